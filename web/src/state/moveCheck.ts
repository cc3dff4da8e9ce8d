/** Check a move: two boards and a verdict. The editor's start is "before", and its goal is "after". */
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { readRecord, writeRecord } from "../keep/storage";
import { MOVE_EXAMPLES } from "../library/examples";
import { isEditOf } from "../model/changes";
import { fromJson, gridFrom, toJson } from "../model/draft";
import { startAsGoal } from "../model/edits";
import { cellsWhere, EMPTY, exitAhead, findPiece, GATE, markAt, painted, WALL } from "../model/grid";
import type { Cell, Direction, Draft } from "../model/types";
import { SIDES } from "../model/words";
import { dismiss, notify } from "../notices";
import type { ReadOptions } from "../python/protocol";
import { Query } from "../python/query";
import { Editor } from "./editor";
import { History } from "./history";
import { view } from "./view";

export interface Texts {
  before: string;
  after: string;
  options: ReadOptions;
}

interface Check {
  pair: Draft;
  leaver: { target: string; direction: Direction } | null;
  /** While they, and not the boards, are what the user gave. */
  texts: Texts | null;
}

export const USUAL_LEAVER = { target: "X", direction: "R" } as const;
const RECORD = "check:move";

function stored(): Check {
  const record = readRecord(RECORD) as (Check & { puzzle: unknown }) | null;
  const pair = fromJson(record?.puzzle);
  if (!record || !pair)
    return { pair: startAsGoal(MOVE_EXAMPLES[0].pair), leaver: USUAL_LEAVER, texts: null };
  const typed = typeof record.texts?.before === "string" && typeof record.texts.after === "string";
  return { pair, leaver: record.leaver ?? null, texts: typed ? record.texts : null };
}

const given = signal(stored());
const history = new History<Check>();

function set(next: Check | undefined): void {
  if (!next) return;
  dismiss("edit");
  writeRecord(RECORD, { puzzle: toJson(next.pair), leaver: next.leaver, texts: next.texts });
  given.value = next;
}

function change(next: Partial<Check>, run = ""): void {
  if (JSON.stringify({ ...given.value, ...next }) === JSON.stringify(given.value)) return;
  batch(() => {
    history.record(given.value, run);
    set({ ...given.value, ...next });
  });
}

export const checkBoards = (pair: Draft, leaver = given.value.leaver) =>
  change({ pair, leaver, texts: null });
export const checkTexts = (texts: Texts) => change({ texts });

export function typeBoard(side: "before" | "after", text: string, shown: Texts): void {
  if (!isEditOf(shown[side], text)) history.endRun();
  change({ texts: { ...shown, [side]: text } }, side);
}

export const pair = computed(() => given.value.pair);
const typedTexts = computed(() => given.value.texts);
export const moveExit = computed(() =>
  exitAhead(findPiece(pair.value.start, given.value.leaver?.target), given.value.leaver?.direction),
);

const isCopy = (boards: Draft) => String(startAsGoal(boards).goal) === String(boards.goal);
const undo = () => batch(() => set(history.undo(given.value)));

export const moveEditor = new Editor({
  draft: pair,
  history,
  draw: (next) => checkBoards(next),
  undo,
  redo: () => batch(() => set(history.redo(given.value))),
  offerUndo: (text) => notify(text, { topic: "edit", action: { label: "Undo that", run: undo } }),
  // The after board follows the before board for as long as it is an untouched copy.
  settle: (before, after) => (isCopy(before) && after.start !== before.start ? startAsGoal(after) : after),
  exitFromGoal: () => moveExit.value,
});
moveEditor.side.value = "goal";

/** Both boards in full: the editor keeps walls and gates once, for the two of them. */
function grids() {
  const { start, goal, gates } = pair.value;
  const walls = cellsWhere(start, (mark) => mark === WALL);
  const [before = start, after = goal] = [start, goal].map((grid) => {
    const free = (cell: Cell) => markAt(grid, cell) === EMPTY;
    return painted(painted(grid, walls.filter(free), WALL), gates.filter(free), GATE);
  });
  return { before, after };
}

export const checker = new Query("check", () => typedTexts.value ?? { ...grids(), exit: moveExit.value }, {
  wanted: () => view.value === "check",
});

/** What the text boxes hold; undefined until Python has written the boards out. */
export const moveTexts = computed((): Texts | undefined => {
  const [written, exit] = [checker.result.value?.texts, moveExit.value];
  const options: ReadOptions = exit ? { target: exit.target, exit: SIDES[exit.direction] } : {};
  return typedTexts.value ?? (written && { before: written[0], after: written[1], options });
});

const pairRead = computed(() => {
  const found = typedTexts.value && checker.result.value?.grids;
  return found?.every(gridFrom) ? fromJson({ rules: "rush-hour", start: found[0], goal: found[1] }) : null;
});
/** Whether the boards show what is checked. Some texts cannot be drawn. */
export const moveDrawn = computed(() =>
  typedTexts.value && checker.running.value ? undefined : !typedTexts.value || !!pairRead.value,
);

// The boards catch up with the texts, within the same step.
effect(() => {
  const [read, exit] = [pairRead.value, checker.result.value?.exit ?? null];
  if (read) untracked(() => set({ ...given.value, pair: read, leaver: exit }));
});
