import type { Axis, Cell, Metric, PuzzleJson as PythonsJson, Rules } from "./python.generated";

export type { Axis, Cell, Exit, GridName, Metric, Move, Rows, Rules } from "./python.generated";
export type Grid = string[][];
export type Match = "shape" | "label";
export type Direction = "U" | "D" | "L" | "R";

export interface Piece {
  label: string;
  /** The top left of the bounding box. */
  corner: Cell;
  /** Cells from the corner, in reading order. */
  shape: Cell[];
}

/** The tiles of a picture, as they lay when it was taken. */
export interface Faces {
  /** A data URL. */
  image: string;
  labels: Grid;
}

/** A puzzle as it is being drawn: both grids have one size, and nothing else is promised. Python judges it. */
export interface Draft {
  name: string;
  rules: Rules;
  match: Match;
  metric: Metric;
  start: Grid;
  goal: Grid;
  /** Kept apart from `start`, so that a piece can stand on one. */
  gates: Cell[];
  /** Pairs, since a label may be any text, such as `constructor`. */
  axes: [label: string, axis: Axis][];
  groups: string[][];
  /** As "#rrggbb". They are no part of what makes two puzzles the same. */
  colours: [label: string, colour: string][];
  faces?: Faces;
}

export interface PuzzleJson extends PythonsJson {
  faces?: Faces;
}
