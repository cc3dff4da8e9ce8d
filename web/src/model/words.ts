/** Words for the things that every screen speaks of: lengths, cells, directions and pieces. */

import { extentOf } from "./grid";
import { plural, t, tIn } from "./messages";
import type { TileGoal } from "./python.generated";
import type { Cell, Direction, Metric, Piece, Rules } from "./types";

/** Such as "12 slides". */
export function lengthText(count: number, metric: Metric): string {
  if (metric === "step") return plural("{count} step", "{count} steps", count);
  if (metric === "slide") return plural("{count} slide", "{count} slides", count);
  return plural("{count} move", "{count} moves", count);
}

export const positionsText = (count: number) => plural("{count} position", "{count} positions", count);

export const cellName = ([row, col]: Cell) =>
  t("row {row}, column {column}", { row: row + 1, column: col + 1 });

/** As links and Python's options name the sides of a board. */
export const SIDE_KEYS: Record<Direction, string> = { U: "top", D: "bottom", L: "left", R: "right" };

export const sideName = (side: Direction) =>
  ({ U: t("Top"), D: t("Bottom"), L: t("Left"), R: t("Right") })[side];

export function exitSentence(side: Direction): string {
  return {
    U: t("The exit is at the top."),
    D: t("The exit is at the bottom."),
    L: t("The exit is on the left."),
    R: t("The exit is on the right."),
  }[side];
}

export const tileGoalNames = (): Record<TileGoal, string> => ({
  "gap-last": t("Gap last"),
  "gap-first": t("Gap first"),
  spiral: t("Spiral"),
});

export const rulesOptions = (): [Rules, string][] => [
  ["blocks", t("Blocks")],
  ["rush-hour", t("Rush Hour")],
];

function runText(direction: Direction, cells: number): string {
  if (direction === "U") return t("up {cells}", { cells });
  if (direction === "D") return t("down {cells}", { cells });
  return direction === "L" ? t("left {cells}", { cells }) : t("right {cells}", { cells });
}

/** "LLD" is "left 2, down 1". Check reads these words back, in every language. */
export function pathText(path: string): string {
  const runs = path.match(/(.)\1*/g) ?? [];
  return runs
    .map((run) => runText(run[0] as Direction, run.length))
    .join(tIn("between the parts of a move", ", "));
}

export function shapeText(piece: Piece): string {
  const [height, width] = extentOf(piece);
  const cells = piece.shape.length;
  return cells === height * width
    ? t("{height} tall, {width} wide", { height, width })
    : t("{cells} cells, {height} tall, {width} wide", { cells, height, width });
}

export const pieceText = (piece: Piece, name = piece.label) =>
  t("{piece}, {shape}, at {cell}", { piece: name, shape: shapeText(piece), cell: cellName(piece.corner) });

/** It claims no more than is proved. */
export function solutionText(count: number, metric: Metric, proved: boolean): string {
  const length = lengthText(count, metric);
  return proved ? t("{length}, proved shortest", { length }) : t("{length}, not proved shortest", { length });
}
