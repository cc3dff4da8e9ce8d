/** Changes to a draft. Each gives a new draft, or null where the change has no room. */
import { DEFAULTS, exitOf } from "./draft";
import {
  axisOf,
  blankGrid,
  cellsOf,
  cellsWhere,
  EMPTY,
  extentOf,
  findPiece,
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
import type { Cell, Direction, Draft, Grid, GridName, Piece, Rules } from "./types";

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
  if (side === "start" && draft.rules === "rush-hour" && !piecesOf(draft.start).length) return "X";
  const used = new Set([...draft.start.flat(), ...draft.goal.flat()]);
  return LABELS.find((label) => !used.has(label)) ?? "?";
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

export function cleared(draft: Draft): Draft {
  const blank = blankGrid(sizeOf(draft.start));
  return { ...draft, name: "", start: blank, goal: blank, gates: [] };
}

const piecesOnly = (grid: Grid) => grid.map((row) => row.map((mark) => (isLabel(mark) ? mark : EMPTY)));

export const startAsGoal = (draft: Draft): Draft => ({ ...draft, goal: piecesOnly(draft.start) });

export function swapped(draft: Draft): Draft {
  const walls = cellsWhere(draft.start, (mark) => mark === WALL).filter(
    (cell) => !isLabel(markAt(draft.goal, cell)),
  );
  return { ...draft, start: painted(piecesOnly(draft.goal), walls, WALL), goal: piecesOnly(draft.start) };
}

/** Makes the goal one vehicle at the end of its lane. */
export function aimed(draft: Draft, label: string, wanted?: Direction): Draft {
  const target = findPiece(draft.start, label);
  const axis = target ? axisOf(target) : [];
  const direction = wanted && axis.includes(wanted) ? wanted : axis[1];
  if (!target || !direction) return draft;
  const [[top, left], [height, width], [rows, cols]] = [target.corner, extentOf(target), sizeOf(draft.start)];
  const corners: Record<Direction, Cell> = {
    U: [0, left],
    D: [rows - height, left],
    L: [top, 0],
    R: [top, cols - width],
  };
  const goal = painted(blankGrid([rows, cols]), cellsOf({ ...target, corner: corners[direction] }), label);
  return { ...draft, match: "label", goal };
}

export function withRules(draft: Draft, rules: Rules): Draft {
  const changed = { ...draft, rules, metric: DEFAULTS[rules].metric };
  return rules === "rush-hour" ? { ...changed, match: "label" } : changed;
}

/** In Rush Hour the exit follows its target, and a first vehicle called X becomes the target. */
export function withExitFollowing(before: Draft, after: Draft): Draft {
  if (after.rules !== "rush-hour") return after;
  const exit = exitOf(before);
  const goalEdited = after.goal !== before.goal && String(sizeOf(after.goal)) === String(sizeOf(before.goal));
  if (goalEdited || after.start === before.start) return after;
  if (!exit) return piecesOf(after.goal).length || findPiece(before.start, "X") ? after : aimed(after, "X");
  return findPiece(after.start, exit.target)
    ? aimed(after, exit.target, exit.direction)
    : without(after, "goal", exit.target);
}
