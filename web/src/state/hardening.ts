/** "Make it harder": each gain appears in the editor as it is found. The original stays under Recent. */
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { fromJson, keyOf, toJson } from "../model/draft";
import { findPiece } from "../model/grid";
import type { Draft } from "../model/types";
import { withoutClaim } from "../model/words";
import { budget } from "../python/client";
import type { Question } from "../python/protocol";
import { Query } from "../python/query";
import * as desk from "./desk";
import { randomSeed } from "./generating";
import { view } from "./view";

const SECONDS = 20;

const pins = signal({ opened: 0, labels: [] as string[] });
export const pinned = computed(() =>
  pins.value.opened === desk.opened.value
    ? pins.value.labels.filter((label) => findPiece(desk.draft.value.start, label))
    : [],
);

export function togglePin(label: string): void {
  const others = pinned.value.filter((other) => other !== label);
  pins.value = {
    opened: desk.opened.value,
    labels: pinned.value.includes(label) ? others : [...others, label],
  };
}

/** It holds for as long as the editor shows the draft that it began from, or made last. */
const order = signal<{ question: Question<"harder">; shown: Draft } | null>(null);
const standing = computed(
  () => order.value?.shown === desk.draft.value && !desk.unread.value && view.value === "edit",
);

export const hardener = new Query("harder", () => standing.value && (order.value?.question ?? null), {
  effort: () => budget(SECONDS),
  memory: 1,
});

export function makeHarder(): void {
  const question = { puzzle: toJson(desk.draft.value), locked: pinned.value, seed: randomSeed() };
  desk.keep();
  order.value = { question, shown: desk.draft.value };
}

const hardest = computed(() => hardener.result.value?.puzzle ?? hardener.progress.value?.puzzle);
effect(() => {
  const [harder, holds] = [fromJson(hardest.value), standing.value];
  untracked(() => {
    const asked = order.value;
    if (!holds) order.value = null;
    if (!holds || !asked || !harder || keyOf(harder) === desk.puzzleKey.value) return;
    const name = `${(withoutClaim(harder.name) || "Puzzle").replace(/, harder$/, "").slice(0, 190)}, harder`;
    batch(() => {
      desk.draw({ ...harder, name }, `harder ${asked.question.seed}`, { apart: true });
      order.value = { ...asked, shown: desk.draft.value };
    });
  });
});
