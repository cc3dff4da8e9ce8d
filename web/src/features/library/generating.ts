/** Asking for one new puzzle. Whatever is made goes under Recent at once. */

import { computed, signal } from "@preact/signals";
import { fromJson } from "../../model/draft";
import { budget } from "../../python/client";
import type { GenerateRequest } from "../../python/protocol";
import { Query } from "../../python/query";
import type { PuzzleDocument } from "../../storage/documents";
import { loadDocument, newDocument, storeDocument } from "../../storage/documents";
import { newId } from "../../storage/records";
import type { Stop } from "../../ui/running";
import { stopAll, watch } from "../../ui/running";

const ordered = signal<{ order: GenerateRequest["order"]; id: string } | null>(null);

export const generator = new Query("generate", () => ordered.value && { order: ordered.value.order }, {
  effort: () => budget(),
});

/** Null drops the last order. */
export function generate(order: GenerateRequest["order"] | null): void {
  ordered.value = order && { order, id: newId() };
  if (generator.cancelled.value) generator.again();
}

const nearest = computed(() => generator.result.value?.puzzle ?? generator.progress.value?.puzzle);

/** The nearest so far, as a document of its own. */
export const generatedDocument = computed(() => {
  const made = fromJson(nearest.value);
  return made && ordered.value && newDocument(made, { id: ordered.value.id, changed: Date.now() });
});

function keepUnlessPlayed(made: PuzzleDocument | null): void {
  if (made && !loadDocument(made.id)?.game.moves.length) storeDocument(made);
}

export const startGenerating = (): Stop =>
  stopAll(
    generator.start(),
    watch(() => generatedDocument.value, keepUnlessPlayed),
    () => generate(null),
  );
