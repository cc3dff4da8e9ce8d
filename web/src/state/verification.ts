/** Check a solution: typed moves, or a class's files, against the open puzzle. */
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { reducedMotion } from "../board/Board";
import { contentOf } from "../keep/files";
import { budget } from "../python/client";
import type { Content } from "../python/protocol";
import { Task } from "../python/task";
import { Playback } from "./playback";
import { onQuestionChange, puzzleJson } from "./puzzle";

const OPTIMUM_SECONDS = 20;

export const verifier = new Task("verify");
export const solutionText = signal("");
export const shownReview = signal(0);
export const reviewed = computed(() => verifier.result.value?.reviews[shownReview.value]);
export const verifyPlayback = new Playback();

let solutions: Content[] = [];

/** Adds to the table. A file replaces an earlier one of its name, and typed moves do not stay. */
function verify(added: Content[]): void {
  const kept = solutions.filter((old) => old.name && added.every((each) => each.name !== old.name));
  solutions = [...kept, ...added];
  batch(() => {
    verifier.clear();
    shownReview.value = kept.length;
  });
  verifier.run({ puzzle: puzzleJson.value, solutions, ...budget(OPTIMUM_SECONDS) });
}

export const verifyTyped = () => verify([{ text: solutionText.value }]);
export const addSolutionFiles = async (files: File[]) => verify(await Promise.all(files.map(contentOf)));

export function typeSolution(text: string): void {
  solutionText.value = text;
  if (!reviewed.value?.file) shownReview.value = -1; // that verdict was for other moves
}

export function clearSolutions(): void {
  solutions = [];
  verifier.clear();
}

onQuestionChange(clearSolutions);

effect(() => {
  const moves = reviewed.value?.review?.moves ?? [];
  untracked(() => {
    verifyPlayback.load(moves);
    if (reducedMotion()) verifyPlayback.index.value = moves.length;
    else verifyPlayback.play(400);
  });
});
