/** A goal of a few pieces is shown on the board itself. A fuller one needs a board of its own. */

import { piecesOf, sameShape } from "./grid";
import { groupOf } from "./settings";
import type { Draft, GridName, Piece } from "./types";

const MOST_MARKED = 2;

/** A place in the goal, and the pieces that it is for; none if any of several like pieces will do. */
export interface Subgoal extends Piece {
  targets: string[];
}

export const needsGoalBoard = (draft: Draft) => piecesOf(draft.goal).length > MOST_MARKED;

/** None for a goal that needs a board. The targets have the labels of that `side`. */
export function subgoalsOf(draft: Draft, side: GridName = "start"): Subgoal[] {
  if (needsGoalBoard(draft)) return [];
  const pieces = piecesOf(draft.start);
  return piecesOf(draft.goal).map((goal) => {
    if (draft.match === "label") return { ...goal, targets: groupOf(draft, goal.label) };
    const [like, ...others] = pieces.filter((piece) => sameShape(piece, goal));
    if (!like || others.length) return { ...goal, targets: [] };
    return { ...goal, targets: [side === "goal" ? goal.label : like.label] };
  });
}
