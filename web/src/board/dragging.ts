/** How a dragged piece follows the pointer among the places that Python says it can reach. */

import { minus, plus } from "../model/grid";
import type { Cell } from "../model/types";

/** For each reachable shift, as "down,right", the path to it. */
export type Routes = Map<string, string>;

/** For each piece, from the list that Python gives. */
export const routesFrom = (listed: [label: string, [down: number, right: number, path: string][]][]) =>
  new Map(
    listed.map(([label, paths]): [string, Routes] => [
      label,
      new Map(paths.map(([down, right, path]) => [`${down},${right}`, path])),
    ]),
  );

/** The step towards the pointer along each axis, the longer way first, and how far that way is. */
function leanings(at: Cell, wanted: Cell): [step: Cell, length: number][] {
  const [down, right] = minus(wanted, at);
  const both: [Cell, number][] = [
    [[Math.sign(down), 0], Math.abs(down)],
    [[0, Math.sign(right)], Math.abs(right)],
  ];
  return both.sort((a, b) => b[1] - a[1]);
}

/** The whole-cell shift that the piece is at now, and the exact one at which to draw it. */
export function followPointer(routes: Routes, from: Cell, wanted: Cell): { at: Cell; shown: Cell } {
  const nearest: Cell = [Math.round(wanted[0]), Math.round(wanted[1])];
  // A quick finger cuts corners; the piece has gone round them.
  let at = routes.has(String(nearest)) ? nearest : from;
  for (;;) {
    const here = at;
    const open = leanings(here, wanted).find(
      ([step, length]) => length > 0 && routes.has(String(plus(here, step))),
    );
    if (!open) return { at, shown: at };
    const [step, length] = open;
    if (length <= 0.5) return { at, shown: plus(at, [step[0] * length, step[1] * length]) };
    at = plus(at, step);
  }
}
