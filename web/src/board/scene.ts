/** What a board view shows of a draft. */
import { exitOf } from "./draft";
import { afterMoves, cellsWhere, GATE, piecesOf, sameShape, sizeOf, WALL } from "./grid";
import type { Cell, Draft, Exit, GridName, Move, Piece } from "./types";

// A goal of up to this many pieces is outlined on the board itself. A fuller one needs a board of its own.
const MOST_OUTLINED = 2;

export interface Scene {
  size: Cell;
  pieces: Piece[];
  walls: Cell[];
  gates: Cell[];
  exit: Exit | null;
  vehicles: boolean;
  /** The pieces that are drawn red and starred. */
  targets: string[];
  outlines: Piece[];
}

export const needsGoalBoard = (draft: Draft) => piecesOf(draft.goal).length > MOST_OUTLINED;

function targetsOf(draft: Draft, side: GridName): string[] {
  const wanted = piecesOf(draft.goal);
  const pieces = piecesOf(draft.start);
  if (wanted.length > MOST_OUTLINED || (wanted.length > 1 && wanted.length >= pieces.length)) return [];
  if (draft.match === "label") return wanted.map((piece) => piece.label);
  return wanted.flatMap((goal) => {
    const like = pieces.filter((piece) => sameShape(piece, goal));
    return like.length === 1 ? (side === "goal" ? [goal] : like).map((piece) => piece.label) : [];
  });
}

export function sceneOf(draft: Draft, side: GridName = "start", moves: Move[] = []): Scene {
  const exit = exitOf(draft);
  const marked = (wanted: string) => cellsWhere(draft[side], (mark) => mark === wanted);
  const shared = side === "goal" ? cellsWhere(draft.start, (mark) => mark === WALL) : [];
  return {
    size: sizeOf(draft.start),
    pieces: afterMoves(piecesOf(draft[side]), moves),
    walls: [...shared, ...marked(WALL)],
    gates: [...draft.gates, ...marked(GATE)],
    exit,
    vehicles: draft.rules === "rush-hour",
    targets: targetsOf(draft, side),
    outlines: side === "goal" || exit || needsGoalBoard(draft) ? [] : piecesOf(draft.goal),
  };
}
