/** Changes to a draft. Each gives a new draft, or null where the change has no room. */

import { hasGoal } from "./draft";
import { subgoalsOf } from "./goals";
import {
  blankGrid,
  cellsOf,
  cellsWhere,
  EMPTY,
  includesCell,
  isLabel,
  markAt,
  painted,
  pieceFrom,
  piecesOf,
  rectangle,
  renamed,
  sameCell,
  sameShape,
  sizeOf,
  WALL,
} from "./grid";
import { PRESETS } from "./presets";
import type { Cell, Draft, Grid, GridName, Piece, Rules } from "./types";

const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
const ALPHABET = [...LETTERS, ...LETTERS.map((letter) => letter.toLowerCase())];
const LABELS = [...ALPHABET, ...LETTERS.flatMap((first) => ALPHABET.map((second) => first + second))];

export function fits(draft: Draft, side: GridName, piece: Piece): boolean {
  return cellsOf(piece).every(
    (cell) =>
      [EMPTY, piece.label].includes(markAt(draft[side], cell) ?? "") && markAt(draft.start, cell) !== WALL,
  );
}

/** Puts a piece down, taking it from wherever it was. */
export function placed(draft: Draft, side: GridName, piece: Piece): Draft | null {
  if (!fits(draft, side, piece)) return null;
  return { ...draft, [side]: painted(renamed(draft[side], piece.label, EMPTY), cellsOf(piece), piece.label) };
}

/** A piece that is put squarely on another of its shape changes places with it. */
export function exchanged(draft: Draft, side: GridName, piece: Piece): Draft | null {
  const other = piecesOf(draft[side]).find(
    (each) => sameShape(each, piece) && sameCell(each.corner, piece.corner),
  );
  const traded = (mark: string) =>
    mark === piece.label ? (other?.label ?? mark) : mark === other?.label ? piece.label : mark;
  return other ? { ...draft, [side]: draft[side].map((row) => row.map(traded)) } : null;
}

export function placedNear(draft: Draft, side: GridName, piece: Piece): Draft | null {
  const away = ([row, col]: Cell) => Math.abs(row - piece.corner[0]) + Math.abs(col - piece.corner[1]);
  const corners = rectangle(...sizeOf(draft.start)).sort((a, b) => away(a) - away(b));
  const corner = corners.find((each) => fits(draft, side, { ...piece, corner: each }));
  return corner ? placed(draft, side, { ...piece, corner }) : null;
}

/** A new piece of the goal takes the label of a like piece of the start, if one is left. */
export function labelFor(draft: Draft, side: GridName, shape: Piece): string {
  const taken = new Set(draft[side].flat());
  const like = piecesOf(draft.start).find((piece) => !taken.has(piece.label) && sameShape(piece, shape));
  if (side === "goal" && like) return like.label;
  const used = new Set([...draft.start.flat(), ...draft.goal.flat()]);
  return LABELS.find((label) => !used.has(label) && label !== "X") ?? "?";
}

export function turned(draft: Draft, side: GridName, piece: Piece): Draft | null {
  const { shape } = pieceFrom(
    "",
    piece.shape.map(([row, col]): Cell => [col, -row]),
  );
  return placedNear(draft, side, { ...piece, shape });
}

export const without = (draft: Draft, side: GridName, label: string): Draft => ({
  ...draft,
  [side]: renamed(draft[side], label, EMPTY),
});

export function erased(draft: Draft, side: GridName, cell: Cell): Draft {
  const mark = markAt(draft[side], cell);
  if (isLabel(mark)) return without(draft, side, mark);
  const start = markAt(draft.start, cell) === WALL ? painted(draft.start, [cell], EMPTY) : draft.start;
  const goal = isLabel(markAt(draft.goal, cell)) ? draft.goal : painted(draft.goal, [cell], EMPTY);
  return { ...draft, start, goal, gates: draft.gates.filter((gate) => !sameCell(gate, cell)) };
}

export function withWall(draft: Draft, cell: Cell, wanted: boolean): Draft {
  if (isLabel(markAt(draft.start, cell))) return draft;
  const gates = draft.gates.filter((gate) => !sameCell(gate, cell));
  return { ...draft, gates, start: painted(draft.start, [cell], wanted ? WALL : EMPTY) };
}

export function withGate(draft: Draft, cell: Cell, wanted: boolean): Draft {
  if (!markAt(draft.start, cell) || includesCell(draft.gates, cell) === wanted) return draft;
  const cleared = withWall(draft, cell, false);
  return {
    ...cleared,
    gates: wanted ? [...draft.gates, cell] : draft.gates.filter((gate) => !sameCell(gate, cell)),
  };
}

/** Pieces that no longer fit move to the nearest free place; those that find none are left out. */
export function resized(draft: Draft, size: Cell): Draft {
  const blank = blankGrid(size);
  const walls = cellsWhere(draft.start, (mark) => mark === WALL);
  const gates = draft.gates.filter((gate) => markAt(blank, gate));
  let next = { ...draft, gates, start: painted(blank, walls, WALL), goal: blank };
  for (const side of ["start", "goal"] as const) {
    const outside = (piece: Piece) => Number(!cellsOf(piece).every((cell) => markAt(blank, cell)));
    for (const piece of piecesOf(draft[side]).sort((a, b) => outside(a) - outside(b))) {
      next = placedNear(next, side, piece) ?? next;
    }
  }
  return next;
}

/** The targets stay, with their goal, since they are the same in every puzzle of the kind. */
export function cleared(draft: Draft): Draft {
  const blank = blankGrid(sizeOf(draft.start));
  const targets = subgoalsOf(draft).flatMap(({ targets }) => targets);
  const start = draft.start.map((row) => row.map((mark) => (targets.includes(mark) ? mark : EMPTY)));
  return { ...draft, name: "", start, goal: targets.length ? draft.goal : blank, gates: [] };
}

const piecesOnly = (grid: Grid) => grid.map((row) => row.map((mark) => (isLabel(mark) ? mark : EMPTY)));

export const startAsGoal = (draft: Draft): Draft => ({ ...draft, goal: piecesOnly(draft.start) });

export function swapped(draft: Draft): Draft {
  const walls = cellsWhere(draft.start, (mark) => mark === WALL).filter(
    (cell) => !isLabel(markAt(draft.goal, cell)),
  );
  return { ...draft, start: painted(piecesOnly(draft.goal), walls, WALL), goal: piecesOnly(draft.start) };
}

/** Once there is a goal, nothing else changes with the rules, so that changing back gives the same puzzle. */
export function withRules(draft: Draft, rules: Rules): Draft {
  const { metric, match } = PRESETS[rules];
  return hasGoal(draft) || draft.groups.length ? { ...draft, rules } : { ...draft, rules, metric, match };
}
