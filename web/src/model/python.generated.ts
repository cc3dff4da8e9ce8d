// Generated from pysrc/slidewise/worker by web/tools/protocol.py. Do not edit.

/** For each operation: its request, then its result. */
export interface Operations {
  inspect: [PuzzleRequest, Inspection];
  exit: [PuzzleRequest, ExitReply];
  read: [ReadRequest, ReadReply];
  shelve: [ShelveRequest, ShelveReply];
  write: [WriteRequest, TextReply];
  picture: [PictureRequest, PictureReading];
  draw: [DrawRequest, SvgReply];
  film: [Drawing, FilmReply];
  position: [GameRequest, PositionReply];
  coach: [CoachRequest, CoachReply];
  solve: [SolveRequest, Result];
  explain: [ExplainRequest, Explanation];
  why: [WhyRequest, WhyReply];
  mistakes: [MistakesRequest, MistakesReply];
  notate: [NotateRequest, TextReply];
  tile_goals: [PuzzleRequest, TileGoalsReply];
  check: [CheckTexts | CheckGrids, CheckReply];
  split: [TypedText, SplitReply];
  verify: [VerifyRequest, Graded];
  analyze: [SurveyRequest, Analysis];
  census: [CensusRequest, Census];
  map: [SurveyRequest, StateMap];
  route: [RouteRequest, MovesReply];
  locate: [LocateRequest, LocateReply];
  export: [ExportRequest, TextReply];
  generate: [GenerateRequest, Creation];
  pack: [PackRequest, PackReply];
  harder: [HarderRequest, Creation];
  script_read: [ScriptText, NotedPuzzle];
  script_solve: [ScriptText, Solution];
  script_hint: [ScriptMoves, Hint];
  script_check_move: [ScriptBoards, Verdict];
  script_verify: [ScriptMoves, Review];
}

export type Axis = "horizontal" | "vertical" | "both";
export type Cell = [number, number];
export type Content = TypedText | FileBytes;
export type Corners = [Point, Point, Point, Point];
export type Extra = "numpy" | "chardet";
export type Family = "rush-hour" | "blocks" | "polyominoes" | "sliding-game" | "tiles";
export type Frame = [area: [x: number, y: number, width: number, height: number], copies: [[x: number, y: number, width: number, height: number], number, number][], milliseconds: number];
export type GridName = "start" | "goal";
export type Metric = "step" | "slide" | "move";
export type Point = [number, number];
export type Reply = ProgressReply | ResultReply | ErrorReply | NeedsReply;
export type Rows = (string | string[])[];
export type Rules = "blocks" | "rush-hour";
export type TileFormat = "tiles" | "picture-tiles";
export type TileGoal = "gap-last" | "gap-first" | "spiral";

/** Up to move `end`, the solution is bringing these tiles to these cells. */
export interface Aim {
  end: number;
  message: string;
  places: [string, Cell][];
}

/** `solutions` is in digits, since JavaScript would round a large count. */
export interface Analysis {
  name: string;
  metric: Metric;
  complete: boolean;
  message: string;
  positions: number;
  positions_exact: boolean;
  length: number | null;
  lengths: Record<Metric, number | null>;
  by_distance: number[];
  hardest: MeasuredPuzzle | null;
  immobile: string[] | null;
  needless: string[];
  undecided: string[];
  solutions: string | null;
}

export interface AssignedPuzzle {
  puzzle: PuzzleJson;
  id?: string;
}

export interface Budget {
  seconds: number;
  megabytes: number;
  engine?: "auto" | "plain" | "compiled";
}

export interface Census {
  name: string;
  metric: Metric;
  complete: boolean;
  message: string;
  arrangements: number;
  arrangements_exact: boolean;
  components: number;
  largest: number;
  solvable: number | null;
  by_distance: number[];
  length: number | null;
  hardest: MeasuredPuzzle[];
}

export interface CensusRequest {
  puzzle: PuzzleJson;
  seconds: number;
  megabytes: number;
  engine?: "auto" | "plain" | "compiled";
  turn: boolean;
  top: number;
}

export interface CheckGrids {
  before: string[][];
  after: string[][];
  exit: Exit | null;
}

/** The boards come back both as grids and as texts, so that the page can keep the two in step. */
export interface CheckReply {
  grids: [Rows, Rows];
  texts: [string, string];
  exit: Exit | null;
  verdict: Verdict | null;
  problems: Problem[];
}

export interface CheckTexts {
  before: string;
  after: string;
  options: Record<string, string | number>;
}

export interface Choice {
  puzzle: PuzzleJson;
  note: string;
}

/** The distance to the goal at the start, and after each counted move. */
export interface CoachReply {
  too_large: boolean;
  distances: (number | null)[];
}

export interface CoachRequest {
  puzzle: PuzzleJson;
  moves: Move[];
  seconds: number;
  megabytes: number;
  engine?: "auto" | "plain" | "compiled";
}

export interface Creation {
  puzzle: PuzzleJson | null;
  length: number | null;
  reached: boolean;
  message: string;
}

export interface DrawRequest {
  puzzle: PuzzleJson;
  moves: Move[];
  solution?: Move[];
  proved?: boolean;
  large: boolean;
}

/** The position after `moves`, and the `solution` from there, if there is one. */
export interface Drawing {
  puzzle: PuzzleJson;
  moves: Move[];
  solution?: Move[];
  proved?: boolean;
}

/** What bears on how hard Python tries, and not on what is true. `exact` wants only a proved answer, `coached` takes one from the coach's distances if they are at hand, and `known` is a solution to improve on. */
export interface Effort {
  seconds: number;
  megabytes: number;
  engine?: "auto" | "plain" | "compiled";
  exact?: boolean;
  coached?: boolean;
  known?: Move[];
}

export interface Error {
  status: "error";
  message: string;
  line: number | null;
  column: number | null;
  problems: Problem[];
  choices?: NotedPuzzle[];
}

export interface ErrorReply {
  kind: "error";
  error: Error;
}

export interface Exit {
  target: string;
  direction: "U" | "D" | "L" | "R";
  lane: number;
}

export interface ExitReply {
  exit: Exit | null;
}

/** The `solution` follows the `moves`. */
export interface ExplainRequest {
  puzzle: PuzzleJson;
  moves: Move[];
  names: [string, string][];
  solution: Move[];
  method?: "shortest" | "rows";
}

/** `idea` is what lies behind the first move. */
export interface Explanation {
  idea: string;
  stages: Stage[];
  aims: Aim[];
  reasons: (ShownReason | null)[];
}

/** `positions` is the analysis's count, by which an export that cannot finish is refused at once. */
export interface ExportRequest {
  puzzle: PuzzleJson;
  seconds: number;
  megabytes: number;
  engine?: "auto" | "plain" | "compiled";
  to: "graphml" | "csv";
  positions: number;
}

/** What the first illegal move ran into. */
export interface Fault {
  pieces: string[];
  cells: Cell[];
}

export interface FileBytes {
  name?: string;
  base64: string;
}

/** `atlas` is an SVG of all the parts, from which each frame copies some. */
export interface FilmReply {
  atlas: string;
  frames: Frame[];
}

/** A puzzle, and the moves that have been made in it. */
export interface GameRequest {
  puzzle: PuzzleJson;
  moves: Move[];
}

export interface GenerateRequest {
  seconds: number;
  megabytes: number;
  engine?: "auto" | "plain" | "compiled";
  order: Recipe | OwnPieces;
}

/** `totals` has the cells of `gradebook`. */
export interface Graded {
  files: GradedFile[];
  totals: string[][];
  csv: string;
  gradebook: string;
}

/** One file's samples for one puzzle, and the share that is right; null if none could be graded. */
export interface GradedAnswer {
  samples: Mark[];
  score: number | null;
}

/** `text` is its contents, decoded for the teacher to mend. */
export interface GradedFile {
  text: string;
  answers: GradedAnswer[];
}

export interface HarderRequest {
  puzzle: PuzzleJson;
  seconds: number;
  megabytes: number;
  engine?: "auto" | "plain" | "compiled";
  locked: string[];
  seed: number;
}

export interface Hint {
  distance: number | null;
  move: Move | null;
  reason: Reason | null;
  proved: boolean;
}

export interface Inspection {
  problems: Problem[];
  text: string;
}

export interface Level {
  puzzle: PuzzleJson;
  length: number | null;
  positions: number;
  grade: number | null;
}

/** Only a grouped map needs the `depth`, which tells the position's group. */
export interface LocateReply {
  position: number[];
  depth: number | null;
}

export interface LocateRequest {
  puzzle: PuzzleJson;
  moves: Move[];
  seconds: number;
  megabytes: number;
  engine?: "auto" | "plain" | "compiled";
  grouped: boolean;
  solvable: boolean;
}

/** It has a review, or else the error of an answer that could not be read. `lines` are the answer's. */
export interface Mark {
  lines: [number, string][];
  review?: Review;
  fault?: Fault;
  error?: Error;
}

export interface MeasuredPuzzle {
  version?: number;
  name?: string;
  rules: string;
  match?: string;
  metric?: string;
  start: Rows;
  goal?: Rows;
  gates?: Cell[];
  axes?: Record<string, Axis>;
  groups?: string[][];
  colours?: Record<string, string>;
  length: number;
}

export interface Mistake {
  index: number;
  lost: number;
  kind: "short" | "far" | "other";
  better: Move;
  reason: string | null;
}

export interface MistakesReply {
  mistakes: Mistake[];
}

export interface MistakesRequest {
  puzzle: PuzzleJson;
  moves: Move[];
  names: [string, string][];
  seconds: number;
  megabytes: number;
  engine?: "auto" | "plain" | "compiled";
}

/** A piece's label, and U, D, L or R for each cell that it travels. */
export interface Move {
  piece: string;
  path: string;
}

export interface MovesReply {
  moves: Move[];
}

/** The job has ended. It should be started again once that library is installed. */
export interface NeedsReply {
  kind: "needs";
  extra: Extra;
}

export interface NotateRequest {
  puzzle: PuzzleJson;
  moves: Move[];
  notation: string;
}

/** `note` says how its text was read. */
export interface NotedPuzzle {
  version?: number;
  name?: string;
  rules: string;
  match?: string;
  metric?: string;
  start: Rows;
  goal?: Rows;
  gates?: Cell[];
  axes?: Record<string, Axis>;
  groups?: string[][];
  colours?: Record<string, string>;
  id?: string;
  note: string;
}

/** A recipe for puzzles with the tray, the goal and the pieces of this one. */
export interface OwnPieces {
  pieces_from: PuzzleJson;
  turn: boolean;
  length: number | null;
  metric: Metric;
  seed: number;
}

export interface PackReply {
  message: string;
  complete: boolean;
}

/** The order's length is the least. Each level comes as progress. */
export interface PackRequest {
  seconds: number;
  megabytes: number;
  engine?: "auto" | "plain" | "compiled";
  order: Recipe | OwnPieces;
  greatest: number;
  count: number;
}

/** `corners` are those of the board's cells, clockwise from the top left. */
export interface PictureHints {
  format?: TileFormat;
  corners?: Corners;
  size?: Cell;
  rules?: Rules;
}

/** The likeliest of the `readings` comes first. */
export interface PictureReading {
  corners: Corners | null;
  size: Cell | null;
  format: TileFormat | null;
  sure: boolean;
  doubtful: Cell[];
  readings: Choice[];
}

/** `pixels` are RGBA bytes in base64. They are decoded only if `id` differs from the last request's. */
export interface PictureRequest {
  format?: TileFormat;
  corners?: Corners;
  size?: Cell;
  rules?: Rules;
  id: string;
  width: number;
  height: number;
  pixels: string;
}

/** `routes` has, for each piece, the rows down, the columns right and the path of each move it can make. Labels are never keys, since one may be any text, such as `constructor`. */
export interface PositionReply {
  routes: [string, [number, number, string][]][];
  pushes: [string, Move[]][];
  counted: Move[];
  lengths: Record<Metric, number>;
  solved: boolean;
  first_illegal: number | null;
}

/** `remedies` are left out where a front end has written them into the message. */
export interface Problem {
  message: string;
  cells: Cell[];
  grid: GridName;
  line: number | null;
  column: number | null;
  remedies?: Remedy[];
}

/** `moves` or `puzzle` has just been found. `level` is the next of a pack. */
export interface Progress {
  stage: string;
  visited: number;
  lower_bound: number;
  length: number | null;
  moves: Move[] | null;
  puzzle: PuzzleJson | null;
  level?: Level;
}

export interface ProgressReply {
  kind: "progress";
  progress: Progress;
}

export interface PuzzleJson {
  version?: number;
  name?: string;
  rules: string;
  match?: string;
  metric?: string;
  start: Rows;
  goal?: Rows;
  gates?: Cell[];
  axes?: Record<string, Axis>;
  groups?: string[][];
  colours?: Record<string, string>;
}

export interface PuzzleRequest {
  puzzle: PuzzleJson;
}

/** `text` is a file's contents, decoded for the user to edit. */
export interface ReadReply {
  readings: Reading[];
  more: boolean;
  text: string | null;
}

export interface ReadRequest {
  source: Content;
  goal?: Content;
  options?: Record<string, string | number>;
  skip?: number;
  count?: number;
}

/** `whole` says whether `puzzle` holds all that the text does, its faults included. `choices` are what an unsure text could mean, the likeliest first. `tile_goal` is the usual goal that tiles were given, if their text had none. */
export interface Reading {
  puzzle: PuzzleJson | null;
  note: string;
  whole: boolean;
  problems: Problem[];
  choices: Choice[];
  tile_goal: TileGoal | null;
}

/** `move` is the index of the later move that it concerns. */
export interface Reason {
  kind: "arrives" | "clears" | "passes";
  move: number | null;
  message: string;
}

export interface Recipe {
  family: Family;
  length: number | null;
  size: Cell;
  pieces: number | null;
  walls: number;
  metric: Metric;
  seed: number;
}

/** An option that would settle a problem: with this value, one of those offered, or one of the user's. */
export interface Remedy {
  purpose: string;
  option: string;
  value: string | null;
  offers: string[];
}

export interface Result {
  name: string;
  metric: Metric;
  status: "optimal" | "unsolvable" | "best-found" | "stopped";
  length: number | null;
  lower_bound: number | null;
  moves: Move[];
  visited: number;
  seconds: number;
  message: string;
}

export interface ResultReply {
  kind: "result";
  result: unknown;
}

export interface Review {
  id?: string;
  name: string;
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
  correct: boolean | null;
  result: "solved" | "unfinished" | "illegal" | "missing" | "right claim" | "false claim" | "unsettled";
  notation: string | null;
}

export interface RouteRequest {
  puzzle: PuzzleJson;
  seconds: number;
  megabytes: number;
  engine?: "auto" | "plain" | "compiled";
  position: number[];
}

export interface ScriptBoards {
  seconds: number;
  megabytes: number;
  engine?: "auto" | "plain" | "compiled";
  options: Record<string, unknown>;
  before: string;
  after: string;
}

export interface ScriptMoves {
  seconds: number;
  megabytes: number;
  engine?: "auto" | "plain" | "compiled";
  options: Record<string, unknown>;
  text: string;
  moves: string | Move[];
}

export interface ScriptText {
  seconds: number;
  megabytes: number;
  engine?: "auto" | "plain" | "compiled";
  options: Record<string, unknown>;
  text: string;
}

/** `left_out` has the numbers of the puzzles that are bad or unsure. */
export interface ShelveReply {
  levels: ShelvedLevel[];
  left_out: number[];
  more: boolean;
}

export interface ShelveRequest {
  source: Content;
  goal?: Content;
  options?: Record<string, string | number>;
  count: number;
}

export interface ShelvedLevel {
  puzzle: PuzzleJson;
  note: string;
  id?: string;
}

/** `cells` are those to highlight. */
export interface ShownReason {
  kind: "arrives" | "clears" | "passes";
  move: number | null;
  message: string;
  cells: Cell[];
}

export interface Slot {
  label: string;
  corners: Cell[];
}

export interface Solution {
  name: string;
  metric: Metric;
  status: "optimal" | "unsolvable" | "best-found" | "stopped";
  length: number | null;
  lower_bound: number | null;
  moves: Move[];
  visited: number;
  seconds: number;
  message: string;
  id?: string;
  note: string;
  reasons?: (Reason | null)[];
  stages?: Stage[];
  text?: string | null;
}

export interface SolveRequest {
  puzzle: PuzzleJson;
  moves: Move[];
  seconds: number;
  megabytes: number;
  engine?: "auto" | "plain" | "compiled";
  exact?: boolean;
  coached?: boolean;
  known?: Move[];
  method?: "shortest" | "rows";
}

/** `options` have the names of the library's keywords. */
export interface Source {
  source: Content;
  goal?: Content;
  options?: Record<string, string | number>;
}

export interface SplitReply {
  texts: [string, string];
}

export interface Stage {
  end: number;
  message: string;
  piece: string | null;
}

/** A position is a place for each slot. A slot lists its piece's corner at each place. */
export interface StateMap {
  grouped: boolean;
  solvable: boolean;
  slots: Slot[];
  leading: number;
  positions: number[][];
  depths: number[];
  sizes: number[];
  edges: number[];
  solution: number[];
}

export interface SurveyRequest {
  puzzle: PuzzleJson;
  seconds: number;
  megabytes: number;
  engine?: "auto" | "plain" | "compiled";
}

export interface SvgReply {
  svg: string;
}

export interface TextReply {
  text: string;
}

/** For unsolvable tiles: the usual goals that they can reach, and two tiles to swap instead. */
export interface TileGoalsReply {
  others: [TileGoal, PuzzleJson][];
  swap: [string, string] | null;
}

export interface TypedText {
  name?: string;
  text: string;
}

export interface Verdict {
  legal: boolean;
  reason: "unchanged" | "slid" | "exited" | "several-moved" | "turned" | "sideways" | "blocked";
  message: string;
  pieces: string[];
  cells: Cell[];
}

/** The names are the page's words, each with the label or the letter that it stands for. */
export interface VerifyRequest {
  seconds: number;
  megabytes: number;
  engine?: "auto" | "plain" | "compiled";
  puzzles: AssignedPuzzle[];
  solutions: Content[];
  piece_names?: [string, string][];
  direction_names?: [string, string][];
}

export interface WhyReply {
  message: string;
  chain: number[];
}

export interface WhyRequest {
  puzzle: PuzzleJson;
  moves: Move[];
  names: [string, string][];
  solution: Move[];
  method?: "shortest" | "rows";
  index: number;
}

export interface WriteRequest {
  puzzle: PuzzleJson;
  to: string;
  relabel?: boolean;
}
