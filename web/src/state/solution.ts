/** The answer to Solve, and watching it. */
import { batch, computed, effect, signal } from "@preact/signals";
import { reducedMotion } from "../board/Board";
import type { Move } from "../model/types";
import { budget } from "../python/client";
import type { Progress, Result } from "../python/protocol";
import { Task } from "../python/task";
import { Playback } from "./playback";
import { metric, onQuestionChange, puzzleJson, puzzleKey, view } from "./puzzle";

const FIRST_SECONDS = 120;
const MORE_TIME = 4;

export const solver = new Task("solve");
/** The moves that lead to where the solution begins: none, unless it was asked for from the middle of a game. */
export const solvedFrom = signal<Move[]>([]);
/** A solution that was found on the way, and stands until a better one comes. */
export const interim = signal<Result | null>(null);
export const answer = computed(() => solver.result.value ?? interim.value);
export const cancelled = signal(false);
/** Whether the board shows the solution rather than the player's game. */
export const watching = signal(false);
export const playback = new Playback(() => {
  watching.value = true;
});

let seconds = FIRST_SECONDS;
let askedAbout = "";

function present(moves: Move[], autoplay: boolean): void {
  if (JSON.stringify(moves) === JSON.stringify(playback.moves.value)) return;
  batch(() => {
    playback.load(moves);
    watching.value = true;
    if (view.value === "edit" || view.value === "analyse") view.value = "play";
  });
  if (autoplay && !reducedMotion()) playback.play(500);
}

export function clearAnswer(): void {
  batch(() => {
    solver.clear();
    playback.load([]);
    interim.value = null;
    watching.value = cancelled.value = false;
  });
}

async function search(known: Move[] | undefined, autoplay: boolean): Promise<void> {
  askedAbout = puzzleKey.value;
  const onProgress = ({ moves, lower_bound, visited }: Progress) => {
    if (!moves) return;
    const first = !interim.value;
    const found = { metric: metric.value, length: moves.length, lower_bound, moves, visited };
    interim.value = { ...found, status: "best-found", seconds: 0, message: "" };
    present(moves, autoplay && first);
  };
  const request = { puzzle: puzzleJson.value, moves: solvedFrom.value, known, ...budget(seconds) };
  const result = await solver.run(request, onProgress);
  if (result?.length) present(result.moves, autoplay && !interim.value);
  interim.value = null;
}

export function solveFrom(moves: Move[], autoplay = true): void {
  clearAnswer();
  solvedFrom.value = moves;
  seconds = FIRST_SECONDS;
  search(undefined, autoplay);
}

export function keepSearching(): void {
  const best = answer.value?.length ? answer.value : null;
  batch(() => {
    solver.clear();
    interim.value = best;
    cancelled.value = false;
  });
  seconds *= MORE_TIME;
  search(best?.moves, !best);
}

export function cancelSolve(): void {
  solver.cancel();
  cancelled.value = true;
}

effect(() => {
  if (view.value !== "play") playback.pause();
});

onQuestionChange(() => {
  // Only the metric changed: the question still stands, so it is asked again.
  const again =
    askedAbout === puzzleKey.value && (answer.value || solver.running.value) && view.value === "play";
  if (again) solveFrom(solvedFrom.value, false);
  else clearAnswer();
});
