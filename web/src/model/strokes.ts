/** What shape a stroke across the board means. Its points are in cells and their fractions. */

import { includesCell, minus, plus, rectangle, SHIFTS } from "./grid";
import type { Cell } from "./types";

// How far, in cells, a stroke may stray from a straight line. Tracing round a corner strays further.
const [DIAGONAL_SLACK, STRAIGHT_SLACK] = [0.4, 0.9];
// A stroke whose shorter side is this share of its longer one is a diagonal, even among vehicles.
const SQUARISH = 0.75;

export const cellUnder = ([row, col]: Cell): Cell => [Math.floor(row), Math.floor(col)];

/** Cell by cell, so that a quick stroke leaves no holes. */
export function cellsAlong(points: Cell[]): Cell[] {
  const cells = points.slice(0, 1).map(cellUnder);
  for (const target of points.map(cellUnder)) {
    for (let at = cells.at(-1) ?? target; String(at) !== String(target); cells.push(at)) {
      const [down, right] = minus(target, at);
      at = plus(at, Math.abs(down) > Math.abs(right) ? [Math.sign(down), 0] : [0, Math.sign(right)]);
    }
  }
  return cells;
}

function boxBetween(a: Cell, b: Cell): Cell[] {
  const corner: Cell = [Math.min(a[0], b[0]), Math.min(a[1], b[1])];
  return rectangle(Math.abs(a[0] - b[0]) + 1, Math.abs(a[1] - b[1]) + 1).map((cell) => plus(cell, corner));
}

/** The largest free box from one cell towards another. */
function freeBox(from: Cell, to: Cell, isFree: (cell: Cell) => boolean): Cell[] {
  const boxes = boxBetween(from, to)
    .filter(isFree)
    .map((end) => boxBetween(from, end));
  return boxes.sort((a, b) => b.length - a.length).find((box) => box.every(isFree)) ?? [];
}

function strayOf(points: Cell[], first: Cell, [down, right]: Cell): number {
  const length = Math.hypot(down, right);
  const away = ([row, col]: Cell) =>
    length ? Math.abs(row * right - col * down) / length : Math.hypot(row, col);
  return Math.max(...points.map((point) => away(minus(point, first))));
}

export function shapeOfStroke(points: Cell[], vehicles: boolean, isFree: (cell: Cell) => boolean): Cell[] {
  const [first = [0, 0], last = first] = [points[0], points.at(-1)];
  const [from, to, travel] = [cellUnder(first), cellUnder(last), minus(last, first)];
  const [down, right] = [Math.abs(travel[0]), Math.abs(travel[1])];
  if (vehicles) {
    const squarish = Math.min(down, right) > SQUARISH * Math.max(1, down, right);
    return freeBox(from, squarish ? to : down > right ? [to[0], from[1]] : [from[0], to[1]], isFree);
  }
  const inLine = from[0] === to[0] || from[1] === to[1];
  if (strayOf(points, first, travel) < (inLine ? STRAIGHT_SLACK : DIAGONAL_SLACK))
    return freeBox(from, to, isFree);
  const traced: Cell[] = [];
  for (const cell of cellsAlong(points).filter(isFree)) {
    const joins = Object.values(SHIFTS).some((shift) => includesCell(traced, plus(cell, shift)));
    if (!includesCell(traced, cell) && (joins || String(cell) === String(from))) traced.push(cell);
  }
  return traced;
}
