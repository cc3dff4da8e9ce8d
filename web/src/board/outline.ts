import { minus, plus } from "../model/grid";
import type { Cell } from "../model/types";

/** The side of a cell, in the units of the board's SVG. */
export const UNIT = 100;

// Clockwise round a cell: the corner where each side begins, and the way it runs.
const SIDES: [from: Cell, way: Cell][] = [
  [
    [0, 0],
    [0, 1],
  ],
  [
    [0, 1],
    [1, 0],
  ],
  [
    [1, 1],
    [0, -1],
  ],
  [
    [1, 0],
    [-1, 0],
  ],
];
const rightOf = ([down, right]: Cell): Cell => [right, -down];
const leftOf = ([down, right]: Cell): Cell => [-right, down];

/** An SVG path round a set of cells, holes included, drawn `inset` inside them with rounded corners. */
export function outline(cells: Cell[], inset: number, radius: number): string {
  const inside = new Set(cells.map(String));
  const edges = new Map<string, [Cell, Cell]>();
  for (const cell of cells) {
    for (const [from, way] of SIDES) {
      if (!inside.has(String(plus(cell, leftOf(way)))))
        edges.set(String([plus(cell, from), way]), [plus(cell, from), way]);
    }
  }
  let path = "";
  for (const first of edges.values()) {
    let loop = "";
    for (let [at, way] = first; edges.delete(String([at, way])); ) {
      at = plus(at, way);
      const corner = at;
      const leadsOn = (next: Cell) =>
        edges.has(String([corner, next])) || String([corner, next]) === String(first);
      const next = [rightOf(way), way, leftOf(way)].find(leadsOn) ?? way;
      if (next !== way) loop += (loop ? "L" : "M") + bend(at, way, next, inset, radius);
      way = next;
    }
    path += `${loop}Z`;
  }
  return path;
}

function bend(corner: Cell, before: Cell, after: Cell, inset: number, radius: number): string {
  const times = ([down, right]: Cell, factor: number): Cell => [down * factor, right * factor];
  const tip = plus(times(corner, UNIT), times(plus(rightOf(before), rightOf(after)), inset));
  const point = ([y, x]: Cell) => `${x} ${y}`;
  return `${point(minus(tip, times(before, radius)))}Q${point(tip)} ${point(plus(tip, times(after, radius)))}`;
}

export const translation = ([row, col]: Cell) => `translate(${col * UNIT} ${row * UNIT})`;
