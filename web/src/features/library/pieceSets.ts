/** The pieces of the two commonest toys, each as a puzzle that has them all. */

import type { PuzzleJson } from "../../model/types";

export const KLOTSKI_PIECES: PuzzleJson = {
  version: 1,
  rules: "blocks",
  match: "label",
  metric: "move",
  start: ["BAAC", "BAAC", "DFFE", "DGHE", "I..J"],
  goal: ["....", "....", "....", ".AA.", ".AA."],
};

/** Twelve cars and four trucks. */
export const RUSH_HOUR_BOX: PuzzleJson = {
  version: 1,
  rules: "rush-hour",
  match: "label",
  metric: "slide",
  start: ["AABBCC", "DDEEFF", "XXGGHH", "IIJJKK", "OOOPPP", "QQQRRR"],
  goal: ["......", "......", "....XX", "......", "......", "......"],
};
