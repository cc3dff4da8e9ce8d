/** Check a solution: typed moves, or a class's files, against the open puzzle. */
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { reducedMotion } from "../board/Board";
import { preference } from "../keep/preferences";
import { budget } from "../python/client";
import type { Content } from "../python/protocol";
import { Query } from "../python/query";
import { draft, puzzle } from "./desk";
import { notify } from "./notices";
import { Playback } from "./playback";
import { view } from "./view";

const OPTIMUM_SECONDS = 20;

export const solutionText = preference<string>("moves", "");
const submittedText = signal<string | null>(null);
/** They stay until they are cleared, and are checked anew for another puzzle or metric. */
export const solutionFiles = signal<Content[]>([]);
export const chosenRow = signal(0);

const typedIsSubmitted = computed(() => submittedText.value === solutionText.value);
const asking = (solutions: () => Content[]) =>
  new Query(
    "verify",
    () =>
      solutions().length > 0 &&
      puzzle.value && { puzzle: { ...puzzle.value, name: draft.value.name }, solutions: solutions() },
    {
      wanted: () => view.value === "verify",
      effort: () => budget(OPTIMUM_SECONDS),
      memory: 3,
    },
  );
export const fileVerifier = asking(() => solutionFiles.value);
const textVerifier = asking(() => (typedIsSubmitted.value ? [{ text: solutionText.value }] : []));

/** Row -1 is the typed moves. */
export const verifier = computed(() => (chosenRow.value < 0 ? textVerifier : fileVerifier));
export const reviewed = computed(() => verifier.value.result.value?.reviews[Math.max(0, chosenRow.value)]);
const subject = computed(() => `${chosenRow.value} ${verifier.value.key.value}`);
export const verifyPlayback = new Playback(
  () => subject.value,
  () => reviewed.value?.review?.moves,
);

export function verifyTyped(): void {
  batch(() => {
    submittedText.value = solutionText.value;
    chosenRow.value = -1;
    if (!textVerifier.result.value) textVerifier.again();
  });
}

export function typeSolution(text: string): void {
  batch(() => {
    solutionText.value = text;
    chosenRow.value = -1;
  });
}

/** Every student may have called theirs solution.txt, so a name that is taken gets a number. */
export function addSolutions(added: Content[]): void {
  const files = [...solutionFiles.value];
  for (const file of added) {
    let name = file.name;
    for (let copy = 2; files.some((other) => other.name === name); copy++) name = `${file.name} (${copy})`;
    files.push({ ...file, name });
  }
  batch(() => {
    chosenRow.value = solutionFiles.value.length;
    solutionFiles.value = files;
  });
}

export function clearSolutions(): void {
  const cleared = solutionFiles.value;
  solutionFiles.value = [];
  notify("Cleared the table.", { action: { label: "Undo", run: () => addSolutions(cleared) } });
}

effect(() => {
  const moves = view.value === "verify" ? reviewed.value?.review?.moves : undefined;
  untracked(() => {
    if (!moves) verifyPlayback.pause();
    else if (reducedMotion()) verifyPlayback.jump(moves.length);
    else verifyPlayback.play(400);
  });
});
