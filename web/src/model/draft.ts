/** Drafts to and from our own JSON, the only format that the page reads for itself. */

import { coloursFrom } from "./colours";
import {
  blankGrid,
  cellsWhere,
  EMPTY,
  GATE,
  includesCell,
  isLabel,
  MAX_SIDE,
  markAt,
  painted,
  renamed,
  sizeOf,
  WALL,
} from "./grid";
import { PRESETS } from "./presets";
import { sortedSettings } from "./settings";
import type { Cell, Draft, Grid, Match, Metric, PuzzleJson, Rows, Rules } from "./types";

export const METRICS: Metric[] = ["step", "slide", "move"];
const AXES = ["horizontal", "vertical", "both"];
const FIRST_KEYS = ["version", "name", "rules", "match", "metric", "start", "goal", "gates", "colours"];

export function blankDraft(rules: Rules, size: Cell): Draft {
  const [{ match, metric }, blank] = [PRESETS[rules], blankGrid(size)];
  return {
    name: "",
    rules,
    match,
    metric,
    start: blank,
    goal: blank,
    gates: [],
    axes: [],
    groups: [],
    colours: [],
  };
}

/** Version 1 let a file have keys of its own under the names that version 2 took. */
const keysRead = (json: PuzzleJson) => (json.version === 1 ? FIRST_KEYS : [...FIRST_KEYS, "axes", "groups"]);

/** The draft of a text, unless it has a key that is unknown or repeated. Python alone can judge those. */
export function fromPlainJson(text: string): Draft | null {
  try {
    const json = JSON.parse(text);
    const keyCount = (each: string) => each.split(/"\s*:/).length;
    const known = Object.keys(json).every((key) => keysRead(json).includes(key));
    return json.goal && known && keyCount(text) === keyCount(JSON.stringify(json)) ? fromJson(json) : null;
  } catch {
    return null;
  }
}

function settingsFrom(json: PuzzleJson) {
  const { axes = {}, groups = [] } = keysRead(json).includes("axes") ? json : {};
  const isGroup = (group: unknown) =>
    Array.isArray(group) && group.every((label) => typeof label === "string");
  if (!axes || typeof axes !== "object" || Array.isArray(axes)) return null;
  if (!Object.values(axes).every((axis) => AXES.includes(axis))) return null;
  return Array.isArray(groups) && groups.every(isGroup)
    ? sortedSettings({ axes: Object.entries(axes), groups })
    : null;
}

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

/** Only a bitmap passes, since it ends up in SVG. A puzzle is whole without it. */
function facesFrom(faces: PuzzleJson["faces"]): Pick<Draft, "faces"> {
  const [image, labels] = [String(faces?.image), gridFrom(faces?.labels)];
  return labels && /^data:image\/(jpeg|png|webp);base64,[\w+/=]+$/.test(image)
    ? { faces: { image, labels } }
    : {};
}

/** Python's reading of a text leaves out the faces that it may have. */
export function withFacesOf(text: string, draft: Draft): Draft {
  try {
    return { ...draft, ...facesFrom(JSON.parse(text).faces) };
  } catch {
    return draft;
  }
}

/** Null for anything that cannot be drawn as it is; Python then says why. */
export function fromJson(value: unknown): Draft | null {
  const json = (value ?? {}) as PuzzleJson;
  const start = gridFrom(json.start);
  if (!start || ![1, 2].includes(json.version ?? 2) || !Object.hasOwn(PRESETS, json.rules)) return null;
  const rules = json.rules as Rules;
  const { name = "", match = PRESETS[rules].match, metric = PRESETS[rules].metric, gates = [] } = json;
  const goal = json.goal ? gridFrom(json.goal) : blankGrid(sizeOf(start));
  if (!goal || String(sizeOf(goal)) !== String(sizeOf(start)) || typeof name !== "string") return null;
  if (!["shape", "label"].includes(match) || !METRICS.includes(metric as Metric)) return null;
  const isCell = (gate: unknown) => Array.isArray(gate) && gate.length === 2 && gate.every(Number.isInteger);
  if (!Array.isArray(gates) || !gates.every((gate) => isCell(gate) && markAt(start, gate))) return null;

  const settings = settingsFrom(json);
  if (!settings) return null;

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
    ...settings,
    colours: coloursFrom(json.colours, [start, goal]),
    ...facesFrom(json.faces),
  };
}

/** For boards in our own source, with a slash between their rows. */
export function draftFromRows(
  rules: Rules,
  start: string,
  goal?: string,
  more: Partial<PuzzleJson> = {},
): Draft {
  return trustedDraft({ rules, start: start.split("/"), goal: goal?.split("/"), ...more });
}

/** For JSON in our own source. */
export function trustedDraft(json: unknown): Draft {
  const draft = fromJson(json);
  if (!draft) throw new Error(`A built-in puzzle cannot be drawn: ${JSON.stringify(json)}`);
  return draft;
}

function rowsOf(grid: Grid): Rows {
  return grid.every((row) => row.every((mark) => [...mark].length === 1))
    ? grid.map((row) => row.join(""))
    : grid;
}

export function toJson({
  name,
  rules,
  match,
  metric,
  start,
  goal,
  gates,
  axes,
  groups,
  colours,
}: Draft): PuzzleJson {
  const covered = gates.filter((gate) => markAt(start, gate) !== EMPTY);
  const open = gates.filter((gate) => markAt(start, gate) === EMPTY);
  return {
    version: axes.length || groups.length ? 2 : 1,
    ...(name && { name }),
    rules,
    match,
    metric,
    start: rowsOf(painted(start, open, GATE)),
    goal: rowsOf(goal),
    ...(covered.length > 0 && { gates: covered }),
    ...(axes.length > 0 && { axes: Object.fromEntries(axes) }),
    ...(groups.length > 0 && { groups }),
    ...(colours.length > 0 && { colours: Object.fromEntries(colours) }),
  };
}

/** For the browser's storage and the user's own files. Faces are too large for a link, and Python needs none. */
export const toStored = (draft: Draft): PuzzleJson => ({ ...toJson(draft), faces: draft.faces });

/** What Python is asked about: without the name and the colours, on which no answer depends. */
export const toQuestion = (draft: Draft): PuzzleJson => toJson({ ...draft, name: "", colours: [] });

/** Two drafts with the same key are the same puzzle, whatever they are called and however they count. */
export function keyOf({ rules, match, start, goal, gates, axes, groups }: Draft): string {
  // Best results are stored under it, so it grows only for the puzzles that need it to.
  const later = axes.length || groups.length ? [axes, groups] : [];
  return JSON.stringify([rules, match, rowsOf(start), rowsOf(goal), gates.map(String).sort(), ...later]);
}

export const hasGoal = (draft: Draft) => draft.goal.some((row) => row.some(isLabel));
