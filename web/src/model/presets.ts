/** What Python told the build, so that the page can draw before Python runs. */

import type { Exit, Match, Metric, PuzzleJson, Rules } from "./types";

interface Preset {
  match: Match;
  metric: Metric;
  /** Pieces are vehicles, and the goal may be an exit. */
  vehicles: boolean;
}

export type Paint = [face: string, edge: string];

declare const PYTHON_FACTS: {
  presets: Record<Rules, Preset>;
  exits: { puzzle: PuzzleJson; exit: Exit }[];
  grades: number[];
  /** From pysrc/slidewise/drawing/art.py. */
  art: {
    COLOURS: Record<
      "ink" | "glass" | "tyre" | "lamp" | "frame" | "floor" | "tile" | "gate" | "exit" | "outline",
      string
    >;
    PATHS: Record<
      "star" | "windscreen" | "rear" | "windows" | "cab" | "axis" | "exit" | "gate" | "grain" | "flag",
      string
    >;
    STRONG: [Paint, ...Paint[]];
    SOFT: [Paint, Paint, Paint, ...Paint[]];
    COMMON_SHAPES: string[];
    WOOD: Record<"frame" | "floor" | "grain" | "face" | "edge", string>;
    /** The lettering of Huarong Dao's pieces, and the ink of each. */
    LORD: string;
    SOLDIER: string;
    GENERALS: string[];
    INKS: Record<string, string>;
  };
};

const told = PYTHON_FACTS; // the build writes it out wherever it is named

export const { presets: PRESETS, exits: SHIPPED_EXITS } = told;
export const { COLOURS, PATHS, STRONG, SOFT, COMMON_SHAPES, WOOD, LORD, SOLDIER, GENERALS, INKS } = told.art;

export const HIGHEST_GRADE = Math.max(...told.grades);
export const gradeOf = (length: number) => told.grades[length] ?? told.grades.at(-1);
export const hasVehicles = ({ rules }: { rules: Rules }) => PRESETS[rules].vehicles;
