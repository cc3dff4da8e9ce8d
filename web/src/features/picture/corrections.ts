/** Corrections by hand, as the cells that they settled, so that they can be laid over another reading. */

import { colourOf } from "../../model/colours";
import { labelFor, placed } from "../../model/edits";
import {
  blankGrid,
  cellsOf,
  cellsWhere,
  EMPTY,
  findPiece,
  includesCell,
  markAt,
  painted,
  piecesOf,
  rectangle,
  sizeOf,
  WALL,
} from "../../model/grid";
import { axisOf } from "../../model/settings";
import { GAP } from "../../model/tileEntry";
import { tileDraft, withLabelsExchanged } from "../../model/tiles";
import type { Axis, Cell, Draft, Grid, Piece } from "../../model/types";

/** A picture's goal is one piece in its place. */
export const goalOf = (draft: Draft) => piecesOf(draft.goal)[0];
export const targetOf = (draft: Draft) => findPiece(draft.start, goalOf(draft)?.label);

/** What stands on a cell, whatever it is called, and where that must go. */
function meaningOf(draft: Draft, cell: Cell): string {
  const mark = markAt(draft.start, cell);
  const piece = findPiece(draft.start, mark);
  return piece ? JSON.stringify([cellsOf(piece), findPiece(draft.goal, mark)?.corner]) : String(mark);
}

export const differingCells = (a: Draft, b: Draft) =>
  rectangle(...sizeOf(a.start)).filter((cell) => meaningOf(a, cell) !== meaningOf(b, cell));

/** `read`, except on the `settled` cells and the pieces that touch them, where it is as `corrected`. */
export function withCorrections(read: Draft, corrected: Draft, settled: Cell[]): Draft {
  if (!settled.length) return read;
  const isSettled = (cell: Cell) => includesCell(settled, cell);
  const touched = (piece: Piece) => cellsOf(piece).some(isSettled);
  const blank = blankGrid(sizeOf(read.start));
  let merged: Draft = { ...read, start: blank, goal: blank, axes: [], colours: [] };
  const take = (from: Draft, piece: Piece) => {
    const label = findPiece(merged.start, piece.label) ? labelFor(merged, "start", piece) : piece.label;
    const next = placed(merged, "start", { ...piece, label });
    if (!next) return;
    const goal = !goalOf(merged) && findPiece(from.goal, piece.label);
    const [axis, colour] = [axisOf(from, piece.label), colourOf(from, piece.label)];
    merged = {
      ...next,
      goal: goal ? painted(blank, cellsOf(goal), label) : next.goal,
      axes: axis ? [...next.axes, [label, axis]] : next.axes,
      colours: colour ? [...next.colours, [label, colour]] : next.colours,
    };
  };
  for (const piece of piecesOf(corrected.start).filter(touched)) take(corrected, piece);
  for (const piece of piecesOf(read.start)) if (!touched(piece)) take(read, piece);
  const walls = cellsWhere(merged.start, (mark) => mark === EMPTY).filter(
    (cell) => markAt((isSettled(cell) ? corrected : read).start, cell) === WALL,
  );
  return { ...merged, start: painted(merged.start, walls, WALL) };
}

/** `read`, with each `settled` cell given its number in `corrected` by an exchange. */
export function withCorrectedNumbers(read: Draft, corrected: Draft, settled: Cell[]): Draft {
  let { start } = read;
  for (const cell of settled) {
    const wanted = markAt(corrected.start, cell) ?? "";
    if (start.flat().includes(wanted)) start = withLabelsExchanged(start, markAt(start, cell) ?? "", wanted);
  }
  return { ...read, start };
}

/** For each cell, in reading order: the index of its tile's place in the finished picture. */
export const homesOf = ({ start, goal }: Draft) => start.flat().map((label) => goal.flat().indexOf(label));

/** The parts of a picture as numbered tiles, from their homes and the index of the gap. */
export const draftOfParts = (homes: number[], gap: number, width: number) =>
  tileDraft(
    homes.map((home, at) => (at === gap ? GAP : home + 1)),
    width,
  );

/** `read`, with the tile on each `settled` cell given its home in `corrected`, and the gap too if that is settled. */
export function withCorrectedParts(read: Draft, corrected: Draft, settled: Cell[]): Draft {
  const [, width] = sizeOf(read.start);
  const indices = settled.map(([row, col]) => row * width + col);
  const wanted = homesOf(corrected);
  let homes = homesOf(read);
  for (const at of indices)
    homes = homes.with(homes.indexOf(wanted[at] ?? 0), homes[at] ?? 0).with(at, wanted[at] ?? 0);
  const correctedGap = corrected.start.flat().indexOf(EMPTY);
  return draftOfParts(
    homes,
    indices.includes(correctedGap) ? correctedGap : read.start.flat().indexOf(EMPTY),
    width,
  );
}

const TURNED_AXES: Record<Axis, Axis> = { horizontal: "vertical", vertical: "horizontal", both: "both" };

/** A quarter turn clockwise. */
export const turnedCells = (cells: Cell[], rows: number) =>
  cells.map(([row, col]): Cell => [col, rows - 1 - row]);

export function turnedDraft(draft: Draft): Draft {
  const turned = (grid: Grid) => (grid[0] ?? []).map((_, col) => grid.map((row) => row[col] ?? "").reverse());
  return {
    ...draft,
    start: turned(draft.start),
    goal: turned(draft.goal),
    gates: turnedCells(draft.gates, draft.start.length),
    axes: draft.axes.map(([label, axis]) => [label, TURNED_AXES[axis]]),
  };
}
