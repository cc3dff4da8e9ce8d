/** Check a move: two boards and a verdict. The editor's start is "before", and its goal is "after". */

import { computed } from "@preact/signals";
import { StoredInput } from "../../document/storedInput";
import { isEditOf } from "../../model/changes";
import { draftFromRows, fromJson, gridFrom, toJson } from "../../model/draft";
import { cellsWhere, EMPTY, exitAhead, findPiece, GATE, markAt, painted, WALL } from "../../model/grid";
import type { Cell, Direction, Draft, Grid } from "../../model/types";
import { SIDE_KEYS } from "../../model/words";
import type { ReadOptions } from "../../python/protocol";
import { Query } from "../../python/query";
import type { Stop } from "../../ui/running";
import { stopAll, watch } from "../../ui/running";

export interface BoardTexts {
  before: string;
  after: string;
  options: ReadOptions;
}

interface MoveInput {
  pair: Draft;
  /** The vehicle that may drive off, and its way out. */
  leaver: { target: string; direction: Direction } | null;
  /** While they, and not the boards, are what the user gave. */
  texts: BoardTexts | null;
}

export const USUAL_LEAVER = { target: "X", direction: "R" } as const;
export const EXAMPLE_BOARD = "AA.B../...B../XX..../..CCCD/.....D/EE....";

export const moveInput = new StoredInput<MoveInput>("check:move", {
  read(record) {
    const pair = fromJson(record?.puzzle);
    if (!pair)
      return {
        pair: draftFromRows("rush-hour", EXAMPLE_BOARD, EXAMPLE_BOARD),
        leaver: USUAL_LEAVER,
        texts: null,
      };
    const { leaver = null, texts } = record as Partial<MoveInput>;
    return {
      pair,
      leaver,
      texts: typeof texts?.before === "string" && typeof texts.after === "string" ? texts : null,
    };
  },
  write: ({ pair, leaver, texts }) => ({ puzzle: toJson(pair), leaver, texts }),
});

export const checkBoards = (pair: Draft, leaver = moveInput.value.leaver) =>
  moveInput.change({ pair, leaver, texts: null });

export const checkTexts = (texts: BoardTexts) => moveInput.change({ texts });

export function typeBoard(side: "before" | "after", text: string, shown: BoardTexts): void {
  if (!isEditOf(shown[side], text)) moveInput.history.endRun();
  moveInput.change({ texts: { ...shown, [side]: text } }, side);
}

export const boardPair = computed(() => moveInput.value.pair);
const typedTexts = computed(() => moveInput.value.texts);

export const moveExit = computed(() => {
  const { pair, leaver } = moveInput.value;
  return exitAhead(findPiece(pair.start, leaver?.target), leaver?.direction);
});

/** Both boards in full: the editor keeps walls and gates once, for the two of them. */
function grids(): { before: Grid; after: Grid } {
  const { start, goal, gates } = boardPair.value;
  const walls = cellsWhere(start, (mark) => mark === WALL);
  const inFull = (grid: Grid) => {
    const isFree = (cell: Cell) => markAt(grid, cell) === EMPTY;
    return painted(painted(grid, walls.filter(isFree), WALL), gates.filter(isFree), GATE);
  };
  return { before: inFull(start), after: inFull(goal) };
}

export const moveChecker = new Query("check", () => typedTexts.value ?? { ...grids(), exit: moveExit.value });

/** What the text boxes hold; undefined until Python has written the boards out. */
export const moveTexts = computed((): BoardTexts | undefined => {
  const [written, exit] = [moveChecker.result.value?.texts, moveExit.value];
  const options: ReadOptions = exit ? { target: exit.target, exit: SIDE_KEYS[exit.direction] } : {};
  return typedTexts.value ?? (written && { before: written[0], after: written[1], options });
});

const pairAsRead = computed(() => {
  const found = typedTexts.value && moveChecker.result.value?.grids;
  return found?.every(gridFrom) ? fromJson({ rules: "rush-hour", start: found[0], goal: found[1] }) : null;
});

/** Whether the boards show what is checked, since some texts cannot be drawn. Undefined until that is known. */
export const isMoveDrawn = computed(() => {
  if (!typedTexts.value) return true;
  return moveChecker.running.value ? undefined : !!pairAsRead.value;
});

function catchUpWithTexts(pair: Draft | null): void {
  if (pair) moveInput.replace({ ...moveInput.value, pair, leaver: moveChecker.result.value?.exit ?? null });
}

export const startMoveCheck = (): Stop =>
  stopAll(
    moveChecker.start(),
    watch(() => pairAsRead.value, catchUpWithTexts),
  );
