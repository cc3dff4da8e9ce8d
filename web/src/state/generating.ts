/** Asking for a new puzzle. Whatever is made goes under Recent at once, with its seed in its name. */
import { computed, effect, signal, untracked } from "@preact/signals";
import { newId } from "../keep/storage";
import { loadWork, newWork, storeWork } from "../keep/works";
import { fromJson } from "../model/draft";
import { budget } from "../python/client";
import type { Recipe } from "../python/protocol";
import { Query } from "../python/query";

export const randomSeed = () => Math.floor(Math.random() * 1_000_000);

const placed = signal<{ order: Recipe; id: string } | null>(null);
export const generator = new Query("generate", () => placed.value && { order: placed.value.order }, {
  effort: () => budget(),
});

export function generate(order: Recipe | null): void {
  placed.value = order && { order, id: newId() };
  if (generator.cancelled.value) generator.again();
}

const made = computed(() => generator.result.value?.puzzle ?? generator.progress.value?.puzzle);
/** The nearest so far, as work of its own. */
export const generated = computed(() => {
  const draft = fromJson(made.value);
  return draft && placed.value && newWork(draft, { id: placed.value.id, changed: Date.now() });
});

effect(() => {
  const work = generated.value;
  untracked(() => work && !loadWork(work.id)?.game.moves.length && storeWork(work));
});
