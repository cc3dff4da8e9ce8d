/** Drafts to and from our own JSON, the only format that the page reads for itself. */
import {
  axisOf,
  blankGrid,
  cellsOf,
  cellsWhere,
  EMPTY,
  GATE,
  includesCell,
  isLabel,
  MAX_SIDE,
  markAt,
  painted,
  piecesOf,
  plus,
  renamed,
  SHIFTS,
  sizeOf,
  WALL,
} from "./grid";
import type { Draft, Exit, Grid, Match, Metric, PuzzleJson, Rows, Rules } from "./types";

export const METRICS: Metric[] = ["step", "slide", "move"];
export const DEFAULTS: Record<Rules, { match: Match; metric: Metric }> = {
  blocks: { match: "shape", metric: "step" },
  "rush-hour": { match: "label", metric: "slide" },
};

export function gridFrom(rows: unknown): Grid | null {
  if (!Array.isArray(rows) || !rows.every((row) => typeof row === "string" || Array.isArray(row)))
    return null;
  const grid: unknown[][] = rows.map((row) => [...row]);
  const width = grid[0]?.length ?? 0;
  const fits = width > 0 && Math.max(width, grid.length) <= MAX_SIDE;
  const even = grid.every(
    (row) => row.length === width && row.every((mark) => mark && typeof mark === "string"),
  );
  return fits && even ? (grid as Grid) : null;
}

/** Null for anything that cannot be drawn as it is; Python then says why. */
export function fromJson(value: unknown): Draft | null {
  const json = (value ?? {}) as PuzzleJson;
  const start = gridFrom(json.start);
  if (!start || (json.version ?? 1) !== 1 || !Object.hasOwn(DEFAULTS, json.rules)) return null;
  const rules = json.rules as Rules;
  const { name = "", match = DEFAULTS[rules].match, metric = DEFAULTS[rules].metric, gates = [] } = json;
  const goal = json.goal ? gridFrom(json.goal) : blankGrid(sizeOf(start));
  if (!goal || String(sizeOf(goal)) !== String(sizeOf(start)) || typeof name !== "string") return null;
  if (!["shape", "label"].includes(match) || !METRICS.includes(metric as Metric)) return null;
  const isCell = (gate: unknown) => Array.isArray(gate) && gate.length === 2 && gate.every(Number.isInteger);
  if (!Array.isArray(gates) || !gates.every((gate) => isCell(gate) && markAt(start, gate))) return null;

  const allGates = cellsWhere(painted(start, gates, GATE), (mark) => mark === GATE);
  const repeated = [
    ...cellsWhere(goal, (mark) => mark === WALL).filter((cell) => markAt(start, cell) === WALL),
    ...cellsWhere(goal, (mark) => mark === GATE).filter((cell) => includesCell(allGates, cell)),
  ];
  return {
    name,
    rules,
    match: match as Match,
    metric: metric as Metric,
    start: renamed(start, GATE, EMPTY),
    goal: painted(goal, repeated, EMPTY),
    gates: allGates,
  };
}

export function rowsOf(grid: Grid): Rows {
  return grid.every((row) => row.every((mark) => [...mark].length === 1))
    ? grid.map((row) => row.join(""))
    : grid;
}

export function toJson({ name, rules, match, metric, start, goal, gates }: Draft): PuzzleJson {
  const covered = gates.filter((gate) => markAt(start, gate) !== EMPTY);
  const open = gates.filter((gate) => markAt(start, gate) === EMPTY);
  return {
    version: 1,
    ...(name && { name }),
    rules,
    match,
    metric,
    start: rowsOf(painted(start, open, GATE)),
    goal: rowsOf(goal),
    ...(covered.length > 0 && { gates: covered }),
  };
}

/** Two drafts with the same key are the same puzzle, whatever they are called and however they count. */
export function keyOf({ rules, match, start, goal, gates }: Draft): string {
  return JSON.stringify([rules, match, rowsOf(start), rowsOf(goal), gates.map(String).sort()]);
}

/** Where to draw the gap in the frame. */
export function exitOf({ rules, match, goal }: Draft): Exit | null {
  const [target, ...others] = piecesOf(goal);
  if (rules !== "rush-hour" || match !== "label" || !target || others.length) return null;
  const direction = axisOf(target).findLast((way) =>
    cellsOf(target).some((cell) => !markAt(goal, plus(cell, SHIFTS[way]))),
  );
  return direction
    ? { target: target.label, direction, lane: target.corner["LR".includes(direction) ? 0 : 1] }
    : null;
}

export const hasGoal = (draft: Draft) => draft.goal.some((row) => row.some(isLabel));
