/** The geometry of grids and pieces. What is legal is for Python to say. */

import type { Cell, Direction, Exit, Grid, Move, Piece } from "./types";

export const EMPTY = ".";
export const WALL = "@";
export const GATE = "-";
export const MAX_SIDE = 32;
export const SHIFTS: Record<Direction, Cell> = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };
export const ARROW_KEYS: Record<string, Direction> = {
  ArrowUp: "U",
  ArrowDown: "D",
  ArrowLeft: "L",
  ArrowRight: "R",
};

export const isLabel = (mark: string | undefined): mark is string =>
  !!mark && ![EMPTY, WALL, GATE].includes(mark);
export const plus = (a: Cell, b: Cell): Cell => [a[0] + b[0], a[1] + b[1]];
export const minus = (a: Cell, b: Cell): Cell => [a[0] - b[0], a[1] - b[1]];
export const sameCell = (a: Cell, b: Cell) => a[0] === b[0] && a[1] === b[1];
export const includesCell = (cells: Cell[], cell: Cell) => cells.some((other) => sameCell(other, cell));
export const sizeOf = (grid: Grid): Cell => [grid.length, grid[0]?.length ?? 0];
export const markAt = (grid: Grid, [row, col]: Cell) => grid[row]?.[col];
export const cellsOf = (piece: Piece) => piece.shape.map((cell) => plus(cell, piece.corner));
export const sameShape = (a: Piece, b: Piece) => String(a.shape) === String(b.shape);
export const blankGrid = ([height, width]: Cell): Grid =>
  Array.from({ length: height }, () => Array(width).fill(EMPTY));
export const rectangle = (height: number, width: number) =>
  cellsWhere(blankGrid([height, width]), () => true);

export function cellsWhere(grid: Grid, test: (mark: string) => boolean): Cell[] {
  return grid.flatMap((marks, row) => marks.flatMap((mark, col): Cell[] => (test(mark) ? [[row, col]] : [])));
}

export function pieceFrom(label: string, cells: Cell[]): Piece {
  const corner: Cell = [Math.min(...cells.map(([row]) => row)), Math.min(...cells.map(([, col]) => col))];
  const shape = cells.map((cell) => minus(cell, corner)).sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  return { label, corner, shape };
}

export function piecesOf(grid: Grid): Piece[] {
  const found = new Map<string, Cell[]>();
  for (const cell of cellsWhere(grid, isLabel)) {
    const label = markAt(grid, cell) ?? "";
    found.set(label, [...(found.get(label) ?? []), cell]);
  }
  return [...found].map(([label, cells]) => pieceFrom(label, cells));
}

export const findPiece = (grid: Grid, label: string | undefined) =>
  piecesOf(grid).find((piece) => piece.label === label);

export function extentOf({ shape }: Piece): Cell {
  return [Math.max(...shape.map(([row]) => row)) + 1, Math.max(...shape.map(([, col]) => col)) + 1];
}

/** The two ends of a bar; none for any other shape. */
export function lengthwise(piece: Piece): Direction[] {
  const [height, width] = extentOf(piece);
  if (piece.shape.length < 2 || piece.shape.length !== height * width) return [];
  if (height === 1) return ["L", "R"];
  return width === 1 ? ["U", "D"] : [];
}

/** The gap in the frame at one end of a bar: the wanted one if it has such an end, else right or bottom. */
export function exitAhead(target: Piece | undefined, wanted?: Direction): Exit | null {
  const ends = target ? lengthwise(target) : [];
  const direction = ends.find((way) => way === wanted) ?? ends[1];
  if (!target || !direction) return null;
  return { target: target.label, direction, lane: target.corner[ends[0] === "L" ? 0 : 1] };
}

export function painted(grid: Grid, cells: Cell[], mark: string): Grid {
  const copy = grid.map((row) => [...row]);
  for (const [row, col] of cells) {
    const marks = copy[row];
    if (marks?.[col] !== undefined) marks[col] = mark;
  }
  return copy;
}

export const renamed = (grid: Grid, label: string, to: string) =>
  grid.map((row) => row.map((mark) => (mark === label ? to : mark)));

/** The shift after each cell of a path, from [0, 0] on. */
export function trail(path: string): Cell[] {
  let shift: Cell = [0, 0];
  const shifts = [shift];
  for (const letter of path) {
    shift = plus(shift, SHIFTS[letter as Direction]);
    shifts.push(shift);
  }
  return shifts;
}

export const shiftOf = (path: string): Cell => trail(path).at(-1) ?? [0, 0];

export function reversed({ piece, path }: Move): Move {
  const back = [...path].reverse().map((letter) => "DURL"["UDLR".indexOf(letter)]);
  return { piece, path: back.join("") };
}

export function afterMoves(pieces: Piece[], moves: Move[]): Piece[] {
  const shifts = new Map<string, Cell>();
  for (const { piece, path } of moves) shifts.set(piece, plus(shifts.get(piece) ?? [0, 0], shiftOf(path)));
  return pieces.map((piece) => ({ ...piece, corner: plus(piece.corner, shifts.get(piece.label) ?? [0, 0]) }));
}
