/** Check a move: two boards and a verdict. The editor's start is "before", and its goal is "after". */
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { MOVE_EXAMPLES } from "../library/examples";
import { fromJson, gridFrom } from "../model/draft";
import { startAsGoal } from "../model/edits";
import { cellsWhere, EMPTY, findPiece, GATE, markAt, painted, WALL } from "../model/grid";
import type { Direction, Draft, Rows } from "../model/types";
import { SIDES } from "../model/words";
import type { Operations, ReadOptions } from "../python/protocol";
import { Task } from "../python/task";
import { exitAhead } from "./aiming";
import { Editor } from "./editor";
import { view } from "./puzzle";

const isCopy = (pair: Draft) => String(startAsGoal(pair).goal) === String(pair.goal);
const pairOf = (start: Rows, goal: Rows) => fromJson({ rules: "rush-hour", start, goal });

/** The after board follows the before board for as long as it is an untouched copy. */
export const moveEditor = new Editor(startAsGoal(MOVE_EXAMPLES[0].pair), (before, after) =>
  isCopy(before) && after.start !== before.start ? startAsGoal(after) : after,
);
moveEditor.side.value = "goal";
export const leaver = signal<{ target: string; direction: Direction } | null>({
  target: "X",
  direction: "R",
});
export const checker = new Task("check");
/** The two texts, while they and not the boards are what the user gave. */
export const moveTexts = signal<{ before: string; after: string; options: ReadOptions } | null>(null);
/** Whether the boards show what was checked. Some texts cannot be drawn. */
export const moveDrawn = signal(true);

export const moveExit = computed(() =>
  exitAhead(findPiece(moveEditor.draft.value.start, leaver.value?.target), leaver.value?.direction),
);

export const moveOptions = computed((): ReadOptions => {
  const exit = moveExit.value;
  return exit ? { target: exit.target, exit: SIDES[exit.direction] } : {};
});

/** Both boards in full: the editor keeps walls and gates once, for the two of them. */
export const moveGrids = computed(() => {
  const { start, goal, gates } = moveEditor.draft.value;
  const walls = cellsWhere(start, (mark) => mark === WALL);
  const [before = start, after = goal] = [start, goal].map((grid) => {
    const free = (cell: [number, number]) => markAt(grid, cell) === EMPTY;
    return painted(painted(grid, walls.filter(free), WALL), gates.filter(free), GATE);
  });
  return { before, after };
});

let fromText: Draft | null = null;

async function checkText(request: Operations["check"][0]): Promise<void> {
  const result = await checker.run(request);
  const pair = result?.grids.every(gridFrom) ? pairOf(...result.grids) : null;
  fromText = pair;
  batch(() => {
    moveDrawn.value = pair !== null;
    if (!result) return;
    leaver.value = result.exit;
    if ("both" in request) moveTexts.value = { before: result.texts[0], after: result.texts[1], options: {} };
    if (pair) moveEditor.replace(pair, "typing");
    fromText = moveEditor.draft.value;
  });
}

export function checkTexts(before: string, after: string, options: ReadOptions = {}): void {
  moveTexts.value = { before, after, options };
  checkText({ before, after, options });
}

export function checkBoth(text: string): void {
  moveTexts.value = { before: text, after: "", options: {} };
  checkText({ both: text });
}

export function checkBoards(pair: Draft, exit: typeof leaver.value): void {
  batch(() => {
    moveTexts.value = null;
    leaver.value = exit;
    moveEditor.replace(pair);
  });
}

effect(() => {
  const [pair, exit, texts] = [moveEditor.draft.value, moveExit.value, moveTexts.value];
  if (view.value !== "check") return;
  untracked(() => {
    if (texts && (pair === fromText || checker.running.value || !moveDrawn.value)) return;
    moveDrawn.value = true;
    if (texts) moveTexts.value = null;
    else checker.run({ ...moveGrids.value, exit });
  });
});
