/** The answer to Solve, and watching it. */
import { batch, computed, effect, signal } from "@preact/signals";
import { reducedMotion } from "../board/Board";
import type { Move } from "../model/types";
import { budget } from "../python/client";
import type { Progress, Result } from "../python/protocol";
import { Task } from "../python/task";
import { game } from "./game";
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

/** What a solution does when it comes: it plays, or takes the board, or waits to be asked for. */
type Arrival = "play" | "show" | "wait";

function present(moves: Move[], arrival: Arrival): void {
  if (JSON.stringify(moves) === JSON.stringify(playback.moves.value)) return;
  const play = arrival === "play" || playback.playing.value;
  batch(() => {
    playback.load(moves);
    if (arrival === "wait") return;
    watching.value = true;
    view.value = "play";
  });
  if (play && !reducedMotion()) playback.play(500);
}

export function clearAnswer(): void {
  batch(() => {
    solver.clear();
    playback.load([]);
    interim.value = null;
    watching.value = cancelled.value = false;
  });
}

async function search(known: Move[] | undefined, wanted: Arrival): Promise<void> {
  askedAbout = puzzleKey.value;
  const [askedIn, askedDuring] = [view.value, game.value];
  // Only the first solution takes the board, and not from someone who has turned to something else.
  const arrival = () =>
    !interim.value && [askedIn, "play"].includes(view.value) && game.value === askedDuring ? wanted : "wait";
  const onProgress = ({ moves, lower_bound, visited }: Progress) => {
    if (!moves) return;
    const how = arrival();
    const found = { metric: metric.value, length: moves.length, lower_bound, moves, visited };
    interim.value = { ...found, status: "best-found", seconds: 0, message: "" };
    present(moves, how);
  };
  const request = { puzzle: puzzleJson.value, moves: solvedFrom.value, known, ...budget(seconds) };
  const result = await solver.run(request, onProgress);
  if (result?.length) present(result.moves, arrival());
  interim.value = null;
}

export function solveFrom(moves: Move[], arrival: Arrival = "play"): void {
  clearAnswer();
  solvedFrom.value = moves;
  seconds = FIRST_SECONDS;
  search(undefined, arrival);
}

export function keepSearching(): void {
  const best = answer.value?.length ? answer.value : null;
  batch(() => {
    solver.clear();
    interim.value = best;
    cancelled.value = false;
  });
  seconds *= MORE_TIME;
  search(best?.moves, "play");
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
  if (again) solveFrom(solvedFrom.value, watching.value ? "show" : "wait");
  else clearAnswer();
});
