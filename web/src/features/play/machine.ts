/**
 * Playing and solving, as a pure function from a state and an event to the next state. The page and the embed
 * share it. Watching a solution never changes the user's own game.
 *
 *     playing ⇄ finished
 *        │ solve
 *     searching ──► failed
 *        │ found
 *     following        From any phase, a move of the user's own leads back to playing.
 */

import type { Glide, Playback, PlaybackEvent } from "../../board/playback";
import { advancePlayback, newPlayback } from "../../board/playback";
import type { Game } from "../../model/game";
import { movesMade, sameMoves } from "../../model/game";
import { reversed, sameCell, shiftOf } from "../../model/grid";
import type { Move } from "../../model/types";
import type { PositionReply } from "../../python/protocol";

/** 0 is none, 1 the idea, 2 which piece, and 3 the whole move. */
export type HintLevel = 0 | 1 | 2 | 3;

/** A variation is a list of moves that is not the user's game. A route comes from the map of positions. */
export type VariationKind = "solution" | "linked-solution" | "linked-game" | "route";

export interface Following {
  name: "following";
  kind: VariationKind;
  /** The moves that lead to the variation's first position. */
  from: Move[];
  playback: Playback;
  /** A link's moves show at once, and are believed only when Python has replayed them. */
  checked: boolean;
  asksWhy: boolean;
}

export type Phase =
  | { name: "playing"; hint: HintLevel; suggestion?: Move }
  | { name: "finished" }
  | { name: "searching"; from: Move[]; autoplay: boolean }
  /** The search has ended with no moves to follow. */
  | { name: "failed"; from: Move[] }
  | Following;

export interface PlayState {
  game: Game;
  phase: Phase;
  /** The move that led to the present game. */
  glide: Glide | null;
  /** Where the last solution was left, so that Solve can go on from there. */
  bookmark: { moves: Move[]; index: number } | null;
}

/** Python's verdict on a list of moves. */
export type Judgement = Pick<PositionReply, "counted" | "solved" | "first_illegal">;

export type PlayEvent =
  /** Tiles that slide together are several moves. */
  | { type: "move"; moves: Move[]; dragged?: boolean }
  | { type: "undo" | "redo" | "restart" }
  /** `counted` is the game so far, as the metric counts it. A `suggestion` is what to try instead. */
  | { type: "rewind"; counted: Move[]; made: number; suggestion?: Move }
  | { type: "game-judged" | "link-judged"; judgement: Judgement }
  | { type: "hint"; level: HintLevel }
  | { type: "hint-shown" }
  | { type: "solve"; autoplay: boolean; fromStart?: boolean }
  /** `moves` is empty if there is no solution to show. */
  | { type: "found"; moves: Move[]; paused?: boolean }
  /** Another metric, or another way of solving. */
  | { type: "question-changed" }
  | { type: "follow"; kind: Exclude<VariationKind, "solution">; moves: Move[]; autoplay?: boolean }
  | { type: "playback"; event: PlaybackEvent }
  | { type: "why" }
  | { type: "close" };

const PLAYING: Phase = { name: "playing", hint: 0 };

export const initialState = (game: Game): PlayState => ({
  game,
  phase: PLAYING,
  glide: null,
  bookmark: null,
});

export const isSolution = (phase: Phase): phase is Following & { kind: "solution" | "linked-solution" } =>
  phase.name === "following" && (phase.kind === "solution" || phase.kind === "linked-solution");

/** The moves that lead to the position on the board. */
export function shownMovesOf({ game, phase }: Pick<PlayState, "game" | "phase">): Move[] {
  if (phase.name === "following")
    return [...phase.from, ...phase.playback.moves.slice(0, phase.playback.index)];
  return "from" in phase ? phase.from : movesMade(game);
}

/** The moves that lead to the position that the solver is asked about, if it is asked. */
export function searchStart(phase: Phase): Move[] | null {
  return phase.name === "searching" || phase.name === "failed" || isSolution(phase) ? phase.from : null;
}

function bookmarkOf({ phase, bookmark }: PlayState): PlayState["bookmark"] {
  return isSolution(phase) ? { moves: phase.playback.moves, index: phase.playback.index } : bookmark;
}

const withPhase = (state: PlayState, phase: Phase): PlayState => ({
  ...state,
  phase,
  glide: null,
  bookmark: bookmarkOf(state),
});

/** Any change to the game ends a hint, a search or a variation. */
const withGame = (state: PlayState, game: Game, glide: Glide | null = null): PlayState => ({
  ...withPhase(state, PLAYING),
  game,
  glide,
});

function following(kind: VariationKind, from: Move[], playback: Playback): Following {
  return {
    name: "following",
    kind,
    from,
    playback,
    checked: kind === "solution" || kind === "route",
    asksWhy: false,
  };
}

/** How far along the variation a move goes, or 0 if it leaves it. Dragging the arrow's piece its way is Next. */
function stepsAlong({ moves, index }: Playback, { piece, path }: Move): number {
  const endsAlike = (move: Move) => move.piece === piece && sameCell(shiftOf(move.path), shiftOf(path));
  const [last, next] = [moves[index - 1], moves[index]];
  const isNext = next?.piece === piece && (next.path[0] === path[0] || endsAlike(next));
  if (!isNext) return last && endsAlike(reversed(last)) ? -1 : 0;
  let steps = 1;
  let covered = next.path;
  for (const later of moves.slice(index + 1)) {
    covered += later.path;
    if (later.piece !== piece || !path.startsWith(covered)) break;
    steps++;
  }
  return steps;
}

/** A move off a variation makes the position on the board the user's game. */
function afterMove(state: PlayState, move: Move, glide: Glide | null): PlayState {
  const { game, phase } = state;
  const steps = phase.name === "following" ? stepsAlong(phase.playback, move) : 0;
  if (phase.name === "following" && steps)
    return afterPlayback(state, { type: "jump", index: phase.playback.index + steps, dragged: !glide });
  const shown = shownMovesOf(state);
  const isBorrowed =
    !sameMoves(shown, movesMade(game).slice(0, shown.length)) ||
    (isSolution(phase) && phase.playback.index > 0);
  // Help is forgotten only with the first move of a fresh attempt from the start.
  const isNewGame = shown.length === 0 && (game.restarted || game.made > 0);
  const helped = isBorrowed || (game.helped && !isNewGame);
  return withGame(state, { moves: [...shown, move], made: shown.length + 1, helped }, glide);
}

function afterAllMoves(state: PlayState, moves: Move[], dragged = false): PlayState {
  const pushed = moves.map(({ piece }) => piece);
  return moves.reduce((now, move) => afterMove(now, move, dragged ? null : { ...move, pushed }), state);
}

function afterPlayback(state: PlayState, event: PlaybackEvent): PlayState {
  const { phase } = state;
  if (phase.name !== "following") return state;
  const playback = advancePlayback(phase.playback, event);
  return playback === phase.playback ? state : { ...state, phase: { ...phase, playback, asksWhy: false } };
}

function afterGameJudged(state: PlayState, { solved, first_illegal }: Judgement): PlayState {
  const { game, phase } = state;
  if (phase.name !== "playing") return state;
  if (first_illegal !== null)
    return withGame(state, { ...game, moves: game.moves.slice(0, first_illegal), made: first_illegal });
  return solved && game.made > 0 ? { ...state, phase: { name: "finished" } } : state;
}

/** A wrong solution is dropped, and a game stops before its illegal move. */
function afterLinkJudged(state: PlayState, { counted, solved, first_illegal }: Judgement): PlayState {
  const { phase } = state;
  if (phase.name !== "following" || phase.checked) return state;
  const { moves, index } = phase.playback;
  let { playback } = phase;
  if (phase.kind === "linked-game") {
    if (first_illegal !== null)
      playback = newPlayback(moves.slice(0, first_illegal), Math.min(index, first_illegal));
  } else if (first_illegal !== null || !solved) return { ...state, phase: PLAYING };
  else if (!sameMoves(counted, moves)) playback = newPlayback(counted);
  return { ...state, phase: { ...phase, playback, checked: true } };
}

function afterSolve(state: PlayState, autoplay: boolean, fromStart = false): PlayState {
  const { phase } = state;
  const from = fromStart || phase.name === "finished" ? [] : (searchStart(phase) ?? shownMovesOf(state));
  return withPhase(state, { name: "searching", from, autoplay });
}

function afterFound(state: PlayState, moves: Move[], paused = false): PlayState {
  const { phase, bookmark } = state;
  const from = searchStart(phase);
  if (!from) return state;
  if (!moves.length) return withPhase(state, { name: "failed", from });
  const resumes = bookmark && sameMoves(bookmark.moves, moves) && bookmark.index < moves.length;
  const autoplay = phase.name === "searching" && phase.autoplay && !paused;
  return withPhase(
    state,
    following("solution", from, newPlayback(moves, resumes ? bookmark.index : 0, autoplay)),
  );
}

export function transition(state: PlayState, event: PlayEvent): PlayState {
  const { game, phase } = state;
  const { moves, made, helped } = game;
  switch (event.type) {
    case "move":
      return afterAllMoves(state, event.moves, event.dragged);
    case "undo": {
      const last = moves[made - 1];
      return last ? withGame(state, { ...game, made: made - 1 }, reversed(last)) : state;
    }
    case "redo": {
      const next = moves[made];
      return next ? withGame(state, { moves, made: made + 1, helped }, { ...next }) : state;
    }
    case "restart":
      return made ? withGame(state, { ...game, made: 0, restarted: true }) : state;
    case "rewind": {
      const { counted, suggestion } = event;
      const rewound = {
        moves: [...counted, ...moves.slice(made)],
        made: event.made,
        helped: helped || !!suggestion,
      };
      return { ...withGame(state, rewound), phase: { name: "playing", hint: 0, suggestion } };
    }
    case "game-judged":
      return afterGameJudged(state, event.judgement);
    case "link-judged":
      return afterLinkJudged(state, event.judgement);
    case "hint":
      return phase.name === "playing" || phase.name === "failed"
        ? withPhase(state, { name: "playing", hint: event.level })
        : state;
    case "hint-shown":
      return helped && !game.restarted ? state : { ...state, game: { moves, made, helped: true } };
    case "solve":
      return afterSolve(state, event.autoplay, event.fromStart);
    case "found":
      return afterFound(state, event.moves, event.paused);
    case "question-changed":
      if (searchStart(phase)) return afterSolve(state, false);
      return phase.name === "playing" ? withPhase(state, PLAYING) : state;
    case "follow": {
      const index = event.kind === "linked-solution" ? 0 : event.moves.length;
      return withPhase(state, following(event.kind, [], newPlayback(event.moves, index, event.autoplay)));
    }
    case "playback":
      return afterPlayback(state, event.event);
    case "why": {
      if (phase.name !== "following") return state;
      const playback = advancePlayback(phase.playback, { type: "pause" });
      return { ...state, phase: { ...phase, playback, asksWhy: !phase.asksWhy } };
    }
    case "close":
      return "from" in phase ? withPhase(state, PLAYING) : state;
  }
}
