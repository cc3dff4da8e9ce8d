/** Slidewise for JavaScript. Each answer is the JSON of the matching command. Python starts at the first call. */

export type Metric = "step" | "slide" | "move";
export type Cell = [row: number, column: number];

/** A piece's label, and U, D, L or R for each cell that it travels. */
export interface Move {
  piece: string;
  path: string;
}

/** The command's flags, by the library's names. */
export interface Options {
  signal?: AbortSignal;
  goal?: string;
  format?: string;
  rules?: "blocks" | "rush-hour";
  target?: string;
  exit?: "left" | "right" | "top" | "bottom";
  tile_goal?: "gap-last" | "gap-first" | "spiral";
  match?: "shape" | "label";
  /** Which of a refusal's `choices`, from 1. */
  reading?: number;
  metric?: Metric;
  method?: "shortest" | "rows";
  explain?: boolean;
  notation?: string;
  /** In seconds. */
  time_limit?: number;
  /** In megabytes. */
  memory_limit?: number;
}

export interface Puzzle {
  version: number;
  name?: string;
  id?: string;
  rules: "blocks" | "rush-hour";
  match: "shape" | "label";
  metric: Metric;
  start: (string | string[])[];
  goal: (string | string[])[];
  gates?: Cell[];
  axes?: Record<string, "horizontal" | "vertical" | "both">;
  groups?: string[][];
  colours?: Record<string, string>;
  /** How the text was read. */
  note: string;
}

export interface Reason {
  kind: "arrives" | "clears" | "passes";
  move: number | null;
  message: string;
}

export interface Result {
  status: "optimal" | "unsolvable" | "best-found" | "stopped";
  name: string;
  id?: string;
  note: string;
  metric: Metric;
  length: number | null;
  lower_bound: number | null;
  moves: Move[];
  visited: number;
  seconds: number;
  message: string;
  /** The moves in the `notation` that was asked for. */
  text?: string | null;
  /** With `explain`, as `stages` is. */
  reasons?: (Reason | null)[];
  stages?: { end: number; message: string; piece: string | null }[];
}

export interface Hint {
  distance: number | null;
  move: Move | null;
  reason: Reason | null;
  proved: boolean;
}

export interface Verdict {
  legal: boolean;
  reason: string;
  message: string;
  pieces: string[];
  cells: Cell[];
}

export interface Review {
  name: string;
  id?: string;
  correct: boolean | null;
  result: string;
  notation: string | null;
  legal: boolean;
  solved: boolean;
  metric: Metric;
  length: number;
  lengths: Record<Metric, number>;
  optimum: number | null;
  gap: number | null;
  first_illegal: number | null;
  message: string;
  moves: Move[];
}

/** What a promise rejects with, for bad or unsure input. */
export interface Refusal extends Error {
  problems: { message: string; line: number | null; column: number | null; cells: Cell[]; grid: string }[];
  choices: Puzzle[];
}

export function read(text: string, options?: Options): Promise<Puzzle>;
export function solve(text: string, options?: Options): Promise<Result>;
/** For the position after the moves. */
export function hint(text: string, moves?: string | Move[], options?: Options): Promise<Hint>;
export function checkMove(before: string, after: string, options?: Options): Promise<Verdict>;
export function verify(text: string, moves: string | Move[], options?: Options): Promise<Review>;
