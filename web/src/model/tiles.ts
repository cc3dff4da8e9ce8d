/** Boards of single tiles with one gap, which are played and shown in ways of their own. */

import { blankDraft } from "./draft";
import { blankGrid, EMPTY, isLabel, markAt, rectangle, sameCell, sizeOf } from "./grid";
import type { Cell, Draft, Grid, Piece } from "./types";

function hasOneGap(grid: Grid): boolean {
  const marks = grid.flat();
  return new Set(marks).size === marks.length && marks.filter((mark) => !isLabel(mark)).join() === EMPTY;
}

export function isTiles({ match, start, goal, axes, groups }: Draft): boolean {
  const isPlain =
    match === "label" &&
    !axes.length &&
    !groups.length &&
    start.length > 1 &&
    start.flat().length > start.length;
  return isPlain && hasOneGap(start) && hasOneGap(goal);
}

/** From numbers in reading order, with 0 for the gap. The gap belongs where a number is absent. */
export function tileDraft(numbers: number[], width: number): Draft {
  const gridOf = (order: number[]) =>
    blankGrid([order.length / width, width]).map((cells, row) =>
      cells.map((_, col) => String(order[row * width + col] || EMPTY)),
    );
  const goal = gridOf(numbers.map((_, at) => (numbers.includes(at + 1) ? at + 1 : 0)));
  return { ...blankDraft("blocks", sizeOf(goal)), match: "label", start: gridOf(numbers), goal };
}

export const withLabelsExchanged = (grid: Grid, one: string, other: string): Grid =>
  grid.map((row) => row.map((mark) => (mark === one ? other : mark === other ? one : mark)));

/** The cells of the whole rows and columns that are home, counted inwards from the edges. */
export function settledCells(goal: Grid, pieces: Piece[]): Cell[] {
  const home = new Set(
    pieces.filter(({ label, corner }) => markAt(goal, corner) === label).map(({ corner }) => String(corner)),
  );
  let [open, settled]: [Cell[], Cell[]] = [rectangle(...sizeOf(goal)), []];
  while (open.length) {
    const edges = [open[0], open.at(-1)].flatMap((end) =>
      [0, 1].map((axis) => open.filter((cell) => cell[axis] === end?.[axis])),
    );
    const done = edges.find((edge) => edge.every((cell) => home.has(String(cell))));
    if (!done) break;
    settled = [...settled, ...done];
    open = open.filter((cell) => !done.some((each) => sameCell(each, cell)));
  }
  return settled;
}
