/** What a board view shows of a draft. */
import { afterMoves, cellsWhere, GATE, markAt, piecesOf, sameShape, sizeOf, WALL } from "../model/grid";
import { hasVehicles } from "../model/presets";
import { groupOf } from "../model/settings";
import { isTiles } from "../model/tiles";
import type { Cell, Draft, Exit, GridName, Move, Piece } from "../model/types";

// A goal of up to this many pieces is outlined on the board itself. A fuller one needs a board of its own.
const MOST_OUTLINED = 2;

/** A place in the goal, and the pieces that it is for; none if any like piece will do. */
export interface Outline extends Piece {
  takers: string[];
}

export interface Scene {
  size: Cell;
  pieces: Piece[];
  walls: Cell[];
  gates: Cell[];
  exit: Exit | null;
  vehicles: boolean;
  axes: Draft["axes"];
  colours: Draft["colours"];
  /** The pieces that are starred. */
  targets: string[];
  /** Sets of pieces that each share a strong colour: the targets' first, then the other groups. */
  teams: string[][];
  outlines: Outline[];
  /** The tiles that are in their places. */
  home: string[];
  faces?: Draft["faces"];
}

export const needsGoalBoard = (draft: Draft) => piecesOf(draft.goal).length > MOST_OUTLINED;

function outlinesOf(draft: Draft, side: GridName): Outline[] {
  if (needsGoalBoard(draft)) return [];
  const pieces = piecesOf(draft.start);
  return piecesOf(draft.goal).map((goal) => {
    if (draft.match === "label") return { ...goal, takers: groupOf(draft, goal.label) };
    const like = pieces.filter((piece) => sameShape(piece, goal));
    return {
      ...goal,
      takers: like.length === 1 ? (side === "goal" ? [goal] : like).map(({ label }) => label) : [],
    };
  });
}

export function sceneWith(exit: Exit | null, draft: Draft, side: GridName, moves: Move[]): Scene {
  const marked = (wanted: string) => cellsWhere(draft[side], (mark) => mark === wanted);
  const shared = side === "goal" ? cellsWhere(draft.start, (mark) => mark === WALL) : [];
  const outlines = outlinesOf(draft, side);
  const teams = [...outlines.map(({ takers }) => takers).filter((takers) => takers.length), ...draft.groups];
  const pieces = afterMoves(piecesOf(draft[side]), moves);
  const tiles = isTiles(draft);
  const isHome = ({ label, corner }: Piece) => markAt(draft.goal, corner) === label;
  return {
    size: sizeOf(draft.start),
    pieces,
    home: side === "start" && tiles ? pieces.filter(isHome).map(({ label }) => label) : [],
    faces: tiles ? draft.faces : undefined,
    walls: [...shared, ...marked(WALL)],
    gates: [...draft.gates, ...marked(GATE)],
    exit,
    vehicles: hasVehicles(draft),
    axes: draft.axes,
    colours: draft.colours,
    targets: [...new Set(outlines.flatMap(({ takers }) => takers))],
    teams: [...new Set(teams)],
    outlines: side === "goal" || exit ? [] : outlines,
  };
}
