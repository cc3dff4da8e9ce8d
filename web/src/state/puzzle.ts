/** The puzzle that is open, and what Python finds wrong with it. */
import { computed, effect, signal, untracked } from "@preact/signals";
import { FIRST_PUZZLE } from "../library/examples";
import { keyOf, toJson } from "../model/draft";
import { Task } from "../python/task";
import { withExitFollowing } from "./aiming";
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

const reactions: (() => void)[] = [];
/** Changes with the puzzle itself or its metric, but not its name; and only once the reactions have run. */
export const question = signal("");

/** For dropping answers that no longer hold. Asking anew should follow `question`, which comes after. */
export const onQuestionChange = (reaction: () => void) => reactions.push(reaction);

effect(() => {
  const asked = `${metric.value} ${puzzleKey.value}`;
  untracked(() => {
    for (const reaction of reactions) reaction();
  });
  question.value = asked;
});
