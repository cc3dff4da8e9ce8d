/** Drawing a Rush Hour goal as a target and an exit, and keeping the two together. */
import { without } from "../model/edits";
import { blankGrid, cellsOf, extentOf, findPiece, lengthwise, painted, sizeOf } from "../model/grid";
import type { Cell, Direction, Draft, Exit, Piece } from "../model/types";
import { exitOf, expectExit } from "../python/exits";

/** The gap in the frame at one end of a bar: the wanted one if it has such an end, else right or bottom. */
export function exitAhead(target: Piece | undefined, wanted?: Direction): Exit | null {
  const ends = target ? lengthwise(target) : [];
  const direction = ends.find((way) => way === wanted) ?? ends[1];
  if (!target || !direction) return null;
  return { target: target.label, direction, lane: target.corner[ends[0] === "L" ? 0 : 1] };
}

/** Makes the goal one vehicle at the frame. */
export function aimed(draft: Draft, label: string, wanted?: Direction): Draft {
  const target = findPiece(draft.start, label);
  const exit = exitAhead(target, wanted);
  if (!target || !exit) return draft;
  const [[top, left], [height, width], [rows, cols]] = [target.corner, extentOf(target), sizeOf(draft.start)];
  const corners: Record<Direction, Cell> = {
    U: [0, left],
    D: [rows - height, left],
    L: [top, 0],
    R: [top, cols - width],
  };
  const cells = cellsOf({ ...target, corner: corners[exit.direction] });
  return expectExit({ ...draft, match: "label", goal: painted(blankGrid([rows, cols]), cells, label) }, exit);
}

/** The exit follows its target when the start changes. */
export function withExitFollowing(before: Draft, after: Draft): Draft {
  const exit = exitOf(before);
  const goalEdited = after.goal !== before.goal && String(sizeOf(after.goal)) === String(sizeOf(before.goal));
  if (!exit || goalEdited || after.start === before.start) return after;
  return findPiece(after.start, exit.target)
    ? aimed(after, exit.target, exit.direction)
    : without(after, "goal", exit.target);
}
