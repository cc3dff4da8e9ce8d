/** The stages and reasons of the solution on show, and the chain behind one move. */

import { computed } from "@preact/signals";
import { puzzle } from "../../document/store";
import { Query } from "../../python/query";
import type { Stop } from "../../ui/running";
import { stopAll } from "../../ui/running";
import { method, names, player } from "./play";

const solutionQuestion = computed(() => {
  const [variation, solution] = [player.variation.value, player.solution.value];
  if (!variation?.checked || !solution || !puzzle.value) return null;
  return { puzzle: puzzle.value, moves: variation.from, solution, method: method.value, names: names.value };
});

const explainer = new Query("explain", () => solutionQuestion.value, { memory: 2 });

export const explanation = explainer.result;

const placeInSolution = computed(() => player.playback.value?.index ?? 0);

/** The index of the stage that the next move belongs to; -1 at the end. */
export const stageIndex = computed(
  () => explanation.value?.stages.findIndex(({ end }) => end > placeInSolution.value) ?? -1,
);

/** Row by row: which tiles the next move is bringing where. */
export const currentAim = computed(() =>
  explanation.value?.aims.find(({ end }) => end > placeInSolution.value),
);

export const why = new Query(
  "why",
  () =>
    !!player.variation.value?.asksWhy &&
    solutionQuestion.value && { ...solutionQuestion.value, index: placeInSolution.value },
  { memory: 1 },
);

export const startLesson = (): Stop => stopAll(explainer.start(), why.start());
