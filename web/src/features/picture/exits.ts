/** The ways out that a picture's target can be given with one tap. */

import { aimed } from "../../board/editor/aiming";
import { blankGrid, cellsOf, extentOf, lengthwise, painted, sameCell, sizeOf } from "../../model/grid";
import { hasVehicles } from "../../model/presets";
import { axisOf } from "../../model/settings";
import type { Cell, Direction, Draft, Piece } from "../../model/types";
import { goalOf, targetOf } from "./corrections";

export interface WayOut {
  direction: Direction;
  /** The target where it would end. */
  end: Piece;
}

const keepsItsLane = (draft: Draft, piece: Piece) =>
  hasVehicles(draft) && lengthwise(piece).length > 0 && !axisOf(draft, piece.label);

/** The ends of a vehicle's lane; for any other piece, the middle of each side. The most usual comes first. */
export function waysOut(draft: Draft, target: Piece): WayOut[] {
  const [[rows, cols], [height, width]] = [sizeOf(draft.start), extentOf(target)];
  const inLane = keepsItsLane(draft, target);
  const [row, col] = inLane ? target.corner : [(rows - height) >> 1, (cols - width) >> 1];
  const corners: Record<Direction, Cell> = {
    U: [0, col],
    D: [rows - height, col],
    L: [row, 0],
    R: [row, cols - width],
  };
  const directions: Direction[] = inLane ? lengthwise(target).reverse() : ["D", "R", "U", "L"];
  return directions.map((direction) => ({ direction, end: { ...target, corner: corners[direction] } }));
}

export function wayTaken(draft: Draft): WayOut | undefined {
  const [target, goal] = [targetOf(draft), goalOf(draft)];
  return target && goal && waysOut(draft, target).find(({ end }) => sameCell(end.corner, goal.corner));
}

export const endingAt = (draft: Draft, end: Piece): Draft => ({
  ...draft,
  match: "label",
  goal: painted(blankGrid(sizeOf(draft.start)), cellsOf(end), end.label),
});

/** By the wanted way if the piece has it, and else by the most usual one that it is not at already. */
export function withTarget(draft: Draft, target: Piece, wanted?: Direction): Draft {
  const ways = waysOut(draft, target);
  const way =
    ways.find(({ direction }) => direction === wanted) ??
    ways.find(({ end }) => !sameCell(end.corner, target.corner));
  if (keepsItsLane(draft, target)) return aimed(draft, target.label, way?.direction);
  return endingAt(draft, way?.end ?? target);
}
