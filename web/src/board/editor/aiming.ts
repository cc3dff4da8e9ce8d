/** Drawing a Rush Hour goal as a target and an exit, and keeping the two together. */

import { without } from "../../model/edits";
import { blankGrid, cellsOf, exitAhead, extentOf, findPiece, painted, sizeOf } from "../../model/grid";
import type { Cell, Direction, Draft } from "../../model/types";
import { exitOf, expectExit } from "../../python/exits";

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
