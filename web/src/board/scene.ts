/** What a board view shows of a draft. pysrc/slidewise/drawing/scene.py does the same for exported pictures. */

import type { Subgoal } from "../model/goals";
import { subgoalsOf } from "../model/goals";
import {
  afterMoves,
  cellsOf,
  cellsWhere,
  extentOf,
  GATE,
  includesCell,
  markAt,
  piecesOf,
  sizeOf,
  WALL,
} from "../model/grid";
import type { Role } from "../model/huarongDao";
import { castOf } from "../model/huarongDao";
import { hasVehicles } from "../model/presets";
import { isTiles } from "../model/tiles";
import type { Cell, Direction, Draft, Exit, GridName, Move, Piece } from "../model/types";

/** A gap in the frame, `lanes` cells wide from `lane` on. */
export interface Opening {
  direction: Direction;
  lane: number;
  lanes: number;
  target: string;
}

export interface Scene {
  size: Cell;
  pieces: Piece[];
  walls: Cell[];
  gates: Cell[];
  /** Where a vehicle drives off. */
  exit: Exit | null;
  openings: Opening[];
  vehicles: boolean;
  axes: Draft["axes"];
  colours: Draft["colours"];
  /** The pieces that are starred. */
  targets: string[];
  /** Sets of pieces that each share a strong colour: the targets' first, then the other groups. */
  teams: string[][];
  /** The places in the goal that no opening shows. */
  outlines: Subgoal[];
  /** The tiles that are in their places. */
  home: string[];
  faces?: Draft["faces"];
  /** Empty unless this is Huarong Dao. */
  cast: Map<string, Role>;
  /** Whether a piece that has a role shows its label too. */
  labelsRoles?: boolean;
}

/** For a rectangle that has a target and lies against the frame. In a corner, the bottom or top is preferred. */
function openingFor(subgoal: Subgoal, [rows, cols]: Cell): Opening | undefined {
  const [target] = subgoal.targets;
  const [top, left] = subgoal.corner;
  const [height, width] = extentOf(subgoal);
  if (target === undefined || subgoal.shape.length < height * width) return undefined;
  const across = { lane: left, lanes: width, target };
  const down = { lane: top, lanes: height, target };
  // A side that the piece could never leave says nothing about where it must go.
  if (height < rows && top + height === rows) return { direction: "D", ...across };
  if (height < rows && top === 0) return { direction: "U", ...across };
  if (width < cols && left + width === cols) return { direction: "R", ...down };
  if (width < cols && left === 0) return { direction: "L", ...down };
  return undefined;
}

function goalMarks(
  draft: Draft,
  subgoals: Subgoal[],
  exit: Exit | null,
): Pick<Scene, "openings" | "outlines"> {
  if (exit) return { openings: [{ ...exit, lanes: 1 }], outlines: [] };
  // Among vehicles a gap would promise that the target drives off, which only an exit allows.
  const openings = subgoals.map((each) =>
    hasVehicles(draft) ? undefined : openingFor(each, sizeOf(draft.start)),
  );
  return {
    openings: openings.filter((each) => each !== undefined),
    outlines: subgoals.filter((_, at) => !openings[at]),
  };
}

export function sceneWith(exit: Exit | null, draft: Draft, side: GridName, moves: Move[]): Scene {
  const marked = (wanted: string) => cellsWhere(draft[side], (mark) => mark === wanted);
  const startWalls = side === "goal" ? cellsWhere(draft.start, (mark) => mark === WALL) : [];
  const subgoals = subgoalsOf(draft, side);
  const { openings, outlines } = goalMarks(draft, subgoals, exit);
  const teams = [
    ...subgoals.map(({ targets }) => targets).filter((targets) => targets.length),
    ...draft.groups,
  ];
  const pieces = afterMoves(piecesOf(draft[side]), moves);
  const tiles = isTiles(draft);
  const isHome = ({ label, corner }: Piece) => markAt(draft.goal, corner) === label;
  return {
    size: sizeOf(draft.start),
    pieces,
    walls: [...startWalls, ...marked(WALL)],
    gates: [...draft.gates, ...marked(GATE)],
    exit,
    openings,
    vehicles: hasVehicles(draft),
    axes: draft.axes,
    colours: draft.colours,
    targets: [...new Set(subgoals.flatMap(({ targets }) => targets))],
    teams: [...new Set(teams)],
    outlines: side === "goal" ? [] : outlines,
    home: side === "start" && tiles ? pieces.filter(isHome).map(({ label }) => label) : [],
    faces: tiles ? draft.faces : undefined,
    cast: castOf(draft.start),
  };
}

export const pieceAt = (scene: Scene, cell: Cell) =>
  scene.pieces.find((piece) => includesCell(cellsOf(piece), cell));
