/** The position on the board, whether from the game or a solution, and what Python says of it. */
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { Routes } from "../board/follow";
import { sceneOf } from "../board/scene";
import type { Move } from "../model/types";
import { moveWords } from "../model/words";
import { Task } from "../python/task";
import { game, gameGlide, played, setGame } from "./game";
import { announce, warn } from "./notices";
import { draft, puzzleJson, question } from "./puzzle";
import { playback, solvedFrom, watching } from "./solution";

export const shownMoves = computed(() =>
  watching.value ? [...solvedFrom.value, ...playback.made.value] : played.value,
);
export const shownScene = computed(() => sceneOf(draft.value, "start", shownMoves.value));
export const shownGlide = computed(() => (watching.value ? playback.glide.value : gameGlide.value));
/** Changes exactly when an answer about the position stops holding. */
export const positionKey = computed(() => JSON.stringify([question.value, shownMoves.value]));

const referee = new Task("position");
const answered = signal("");
const current = computed(() => (answered.value === positionKey.value ? referee.result.value : null));

export const routes = computed(() => {
  const listed = current.value?.routes;
  const toRoutes = (paths: [number, number, string][]): Routes =>
    new Map(paths.map(([down, right, path]) => [`${down},${right}`, path]));
  return listed ? new Map(listed.map(([label, paths]) => [label, toRoutes(paths)])) : null;
});
/** The moves as the metric counts them. The last count stays until the next arrives, so nothing flickers. */
export const countedMoves = computed(() => referee.result.value?.counted ?? []);
export const solved = computed(() => current.value?.solved ?? false);

effect(() => {
  const key = positionKey.value;
  untracked(async () => {
    const result = await referee.run({ puzzle: puzzleJson.value, moves: shownMoves.value });
    const legal = result?.first_illegal ?? null;
    if (legal === null) answered.value = key;
    else {
      warn(`Move ${legal + 1} of this game is not legal, so the game stops before it.`);
      setGame({ ...game.value, moves: played.value.slice(0, legal), made: legal });
    }
  });
});

/** Leaves the solution for the player's own game. */
export function stopWatching(): void {
  batch(() => {
    playback.pause();
    watching.value = false;
    gameGlide.value = null;
  });
}

/** A move made while watching a solution continues from there. */
export function makeMove(move: Move, { glide = true, helped = false } = {}): void {
  const moves = [...shownMoves.value, move];
  const borrowed = watching.value && playback.index.value > 0;
  const soFar = shownMoves.value.length > 0 && game.value.helped;
  batch(() => {
    stopWatching();
    setGame({ moves, made: moves.length, helped: helped || borrowed || soFar }, glide ? move : null);
  });
  announce(`${moveWords(move)}.`);
}

/** Goes to the position after these moves; the rest can be redone. */
export function goTo(moves: Move[], made = moves.length, helped = game.value.helped): void {
  batch(() => {
    stopWatching();
    setGame({ moves, made, helped });
  });
}

export function restart(): void {
  goTo(game.value.moves, 0);
  announce("Back at the start.");
}
