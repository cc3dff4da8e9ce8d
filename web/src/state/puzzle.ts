/** The puzzle that is open, and what Python finds wrong with it. */
import { computed, effect, signal, untracked } from "@preact/signals";
import { FIRST_PUZZLE } from "../library/examples";
import { keyOf, toJson } from "../model/draft";
import { withExitFollowing } from "../model/edits";
import { Task } from "../python/task";
import { Editor } from "./editor";

export type View = "play" | "edit" | "analyse" | "library" | "check" | "verify";

export const view = signal<View>("play");
export const editor = new Editor(FIRST_PUZZLE, withExitFollowing);
export const draft = editor.draft;
export const puzzleJson = computed(() => toJson(draft.value));
export const puzzleKey = computed(() => keyOf(draft.value));
export const metric = computed(() => draft.value.metric);
/** A teacher's link hides everything that would give the solution away. */
export const solutionHidden = signal(false);
/** How the puzzle's text was understood. It holds until the puzzle changes. */
export const readingNote = signal({ key: "", text: "" });

export const inspection = new Task("inspect");
export const problems = computed(
  () => inspection.result.value?.problems ?? inspection.error.value?.problems ?? [],
);

effect(() => {
  const puzzle = puzzleJson.value;
  untracked(() => inspection.run({ puzzle }));
});

/** Runs `action` now and after each change to the puzzle itself or to its metric, but not to its name. */
export function onQuestionChange(action: () => void): void {
  effect(() => {
    void puzzleKey.value;
    void metric.value;
    untracked(action);
  });
}
