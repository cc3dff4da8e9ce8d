/** What the page asks of Python, and what comes back. pysrc/slidewise/bridge is the other side. */
import type * as Api from "../../public/api";
import type { Cell, Exit, GridName, Metric, Move, PuzzleJson, Rows, Rules } from "../model/types";

/** An option that would settle a problem: with this value, one of those offered, or one of the user's. */
export interface Remedy {
  purpose: string;
  option: string;
  value: string | null;
  offers: string[];
}

export interface Problem {
  message: string;
  cells: Cell[];
  grid: GridName;
  line: number | null;
  column: number | null;
  remedies?: Remedy[];
}

export interface Progress {
  stage: string;
  visited: number;
  lower_bound: number;
  length: number | null;
  moves: Move[] | null;
  puzzle: PuzzleJson | null;
  /** The next of a pack. */
  level?: LevelJson;
  /** The share that has arrived of a download that the job waits for. */
  downloaded?: number;
}

export interface Budget {
  seconds: number;
  megabytes: number;
}

export type Result = Omit<Api.Result, "name" | "note" | "reasons" | "stages">;

export type Content = { name?: string } & ({ text: string } | { base64: string });
export type ReadOptions = Record<string, string | number>;

export interface Reading {
  puzzle: PuzzleJson | null;
  note: string;
  /** Whether `puzzle` holds all that the text does, its faults included. */
  whole: boolean;
  problems: Problem[];
  /** What the text could mean, if that is unsure. The likeliest comes first. */
  choices: { puzzle: PuzzleJson; note: string }[];
  /** Which usual goal tiles were given, if their text had none. */
  tile_goal: TileGoal | null;
}

type TileGoal = NonNullable<Api.Options["tile_goal"]>;
export type Verdict = Api.Verdict;

export interface Reviewed {
  review?: Omit<Api.Review, "name">;
  fault?: { pieces: string[]; cells: Cell[] } | null;
  error?: { message: string; problems: Problem[] };
}

export interface Graded {
  /** For each file, a mark for each puzzle. */
  marks: Reviewed[][];
  /** The cells of `gradebook`. */
  totals: string[][];
  csv: string;
  gradebook: string;
}

export interface Analysis {
  complete: boolean;
  message: string;
  metric: Metric;
  positions: number;
  positions_exact: boolean;
  length: number | null;
  lengths: Partial<Record<Metric, number | null>>;
  solutions: string | null;
  by_distance: number[];
  hardest: PuzzleJson | null;
  immobile: string[] | null;
  needless: string[];
  undecided: string[];
}

/** A position is a place number for each slot; a slot lists its piece's corner for each place. */
export interface StateMap {
  grouped: boolean;
  solvable: boolean;
  most_nodes: number;
  slots: { label: string; corners: Cell[] }[];
  leading: number;
  positions: number[][];
  depths: number[];
  sizes: number[];
  edges: number[];
  solution: number[];
}

export type Family = "rush-hour" | "blocks" | "polyominoes" | "sliding-game" | "tiles";

export interface Order {
  family: Family;
  length: number | null;
  size: Cell;
  pieces: number | null;
  walls: number;
  metric: Metric;
  seed: number;
}

interface Creation {
  reached: boolean;
  puzzle: PuzzleJson | null;
  length: number | null;
  message: string;
}

/** The figures are those of a generated one. */
export interface LevelJson {
  puzzle: PuzzleJson;
  /** By which an answer may name it. */
  id?: string;
  note?: string;
  length?: number;
  positions?: number;
  grade?: number;
}

export interface PackOrder {
  order: Order;
  greatest: number;
  count: number;
}

export type Source = { source: Content; goal?: Content; options?: ReadOptions };

/** The position after `moves`, and the `solution` from there, if there is one. */
export type Drawing = Played & { solution?: Move[]; proved?: boolean };
type Box = [x: number, y: number, width: number, height: number];
export type Frame = [area: Box, copies: [part: Box, x: number, y: number][], milliseconds: number];

export type Point = [x: number, y: number];
/** Of a board's cells in a picture: top left, top right, bottom right, bottom left. */
export type Corners = [Point, Point, Point, Point];

/** RGBA bytes, in base64. A question names them by an id instead. */
export interface Pixels {
  pixels: string;
}

export type TileFormat = "tiles" | "picture-tiles";

export interface PictureHints {
  format?: TileFormat;
  corners?: Corners;
  size?: Cell;
  rules?: Rules;
}

export interface PictureReading {
  corners: Corners | null;
  size: Cell | null;
  format: TileFormat | null;
  sure: boolean;
  doubtful: Cell[];
  /** The likeliest comes first. */
  readings: { puzzle: PuzzleJson; note: string }[];
}

/** What bears on how hard Python tries, and not on what is true. */
export type Effort = Budget & { exact?: boolean; coached?: boolean; known?: Move[] };

type Played = { puzzle: PuzzleJson; moves: Move[] };
type Way = { method?: "rows" };
type Named = { names: [label: string, name: string][] };
type Explained = Played & Way & Named & { solution: Move[] };

interface Reason {
  /** The later move that it concerns. */
  move: number | null;
  message: string;
  cells: Cell[];
}

export interface Stage {
  end: number;
  message: string;
  /** How the trick goes, if it ends with one. */
  tip: string;
}

export interface Explanation {
  /** Behind the first move. */
  idea: string;
  stages: Stage[];
  reasons: (Reason | null)[];
}

/** For each operation: its request, then its result. */
export interface Operations {
  inspect: [{ puzzle: PuzzleJson }, { problems: Problem[]; text: string }];
  exit: [{ puzzle: PuzzleJson }, { exit: Exit | null }];
  tile_goals: [{ puzzle: PuzzleJson }, { others: [TileGoal, PuzzleJson][]; swap: [string, string] | null }];
  read: [
    Source & { skip?: number; count?: number },
    { readings: Reading[]; more: boolean; text: string | null },
  ];
  shelve: [Source & { count: number }, { levels: LevelJson[]; left_out: number[]; more: boolean }];
  draw: [Drawing & { large: boolean }, { svg: string }];
  film: [Drawing, { sheet: string; frames: Frame[] }];
  picture: [{ id: string; width: number; height: number } & Pixels & PictureHints, PictureReading];
  write: [{ puzzle: PuzzleJson; to: string; relabel?: boolean }, { text: string }];
  position: [
    Played,
    {
      routes: [label: string, [down: number, right: number, path: string][]][];
      pushes: [label: string, Move[]][];
      counted: Move[];
      lengths: Record<Metric, number>;
      solved: boolean;
      first_illegal: number | null;
    },
  ];
  coach: [Played & Budget, { too_large: boolean; distances: (number | null)[] }];
  solve: [Played & Effort & Way, Result];
  explain: [Explained, Explanation];
  why: [Explained & { index: number }, { message: string; chain: number[] }];
  mistakes: [
    Played & Named & Budget,
    { mistakes: { index: number; lost: number; better: Move; reason: string | null }[] },
  ];
  notate: [Played & { notation: string }, { text: string }];
  check: [
    (
      | { before: string; after: string; options: ReadOptions }
      | { before: string[][]; after: string[][]; exit: Exit | null }
    ),
    {
      grids: [Rows, Rows];
      texts: [string, string];
      exit: Exit | null;
      verdict: Verdict | null;
      problems: Problem[];
    },
  ];
  split: [{ text: string }, { texts: [string, string] }];
  verify: [{ puzzles: Pick<LevelJson, "puzzle" | "id">[]; solutions: Content[] } & Budget, Graded];
  analyze: [{ puzzle: PuzzleJson } & Budget, Analysis];
  map: [{ puzzle: PuzzleJson } & Budget, StateMap];
  route: [{ puzzle: PuzzleJson; position: number[] } & Budget, { moves: Move[] }];
  locate: [
    Played & Budget & { grouped: boolean; solvable: boolean },
    { position: number[]; depth: number | null },
  ];
  export: [{ puzzle: PuzzleJson; to: "graphml" | "csv"; positions: number } & Budget, { text: string }];
  generate: [{ order: Order } & Budget, Creation];
  pack: [PackOrder & Budget, { message: string; complete: boolean }];
  script: [{ call: string; options: object } & Budget, unknown];
  harder: [{ puzzle: PuzzleJson; locked: string[]; seed: number } & Budget, Creation];
}

type WithoutEffort<Request> = Request extends unknown ? Omit<Request, keyof Effort | keyof Pixels> : never;
export type Question<Name extends keyof Operations> = WithoutEffort<Operations[Name][0]>;

export type ToWorker =
  { base: string } | { job: number; operation: string; request: string } | { cancel: number };

export type FromWorker =
  | { loaded: number }
  | { ready: true }
  | { failed: string }
  | { job: number; reply: string; heavy: boolean; dead?: boolean };
