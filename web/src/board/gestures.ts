/** Which moves a drag, a tap or a key makes, among those that Python says are legal. */

import { SHIFTS } from "../model/grid";
import type { Cell, Direction, Move } from "../model/types";
import type { Routes } from "./dragging";
import { followPointer } from "./dragging";

export interface LegalMoves {
  /** For each piece. Null while Python has yet to say. */
  routes: Map<string, Routes> | null;
  /** Among tiles: for each that can slide, the moves that do it, those of the tiles that it pushes first. */
  pushes?: Map<string, Move[]> | null;
}

export type Gesture =
  | { kind: "drag"; label: string; shift: Cell }
  | { kind: "tap"; label: string }
  /** Among tiles a key needs no piece, since only one can go each way. */
  | { kind: "key"; label?: string; direction: Direction };

/** A tile goes where the first of those that it pushes can. */
export const routesOf = ({ routes, pushes }: LegalMoves, label: string): Routes =>
  routes?.get(pushes?.get(label)?.[0]?.piece ?? label) ?? new Map();

/** The moves that take a piece along one of its routes. */
export const movesAlong = ({ pushes }: LegalMoves, label: string, path: string): Move[] =>
  pushes?.get(label) ?? [{ piece: label, path }];

/** Undefined if the gesture makes no legal move. */
export function movesOfGesture(legal: LegalMoves, gesture: Gesture): Move[] | undefined {
  if (gesture.kind === "tap") return legal.pushes?.get(gesture.label);
  if (gesture.kind === "drag") {
    const routes = routesOf(legal, gesture.label);
    const path = routes.get(String(followPointer(routes, [0, 0], gesture.shift).at));
    return path ? movesAlong(legal, gesture.label, path) : undefined;
  }
  const { label, direction } = gesture;
  if (!label) {
    const pushes = [...(legal.pushes?.values() ?? [])];
    return pushes.find((moves) => moves.length === 1 && moves[0]?.path === direction);
  }
  const isOpen = routesOf(legal, label).has(String(SHIFTS[direction]));
  return isOpen ? movesAlong(legal, label, direction) : undefined;
}
