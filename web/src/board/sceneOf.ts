import type { Draft, GridName, Move } from "../model/types";
import { exitOf } from "../python/exits";
import { sceneWith } from "./scene";

/** With the exit that Python says it has. */
export const sceneOf = (draft: Draft, side: GridName = "start", moves: Move[] = [], exit = exitOf(draft)) =>
  sceneWith(exit, draft, side, moves);
