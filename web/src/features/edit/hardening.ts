/** "Make it harder": each gain appears in the editor as it is found. The original stays under Recent. */

import { batch, computed, signal } from "@preact/signals";
import { draft, draw, keepInRecent, openDocument, puzzleKey, setPins, unread } from "../../document/store";
import { fromJson, keyOf, toJson } from "../../model/draft";
import { findPiece } from "../../model/grid";
import { t } from "../../model/messages";
import { shortTitle } from "../../model/titles";
import type { Draft, PuzzleJson } from "../../model/types";
import { budget } from "../../python/client";
import type { Question } from "../../python/protocol";
import { Query } from "../../python/query";
import type { Stop } from "../../ui/running";
import { stopAll, watch } from "../../ui/running";
import { randomSeed } from "../library";

const SECONDS = 20;
const LONGEST_TITLE = 180;

export const pinned = computed(() =>
  openDocument.value.pins.filter((label) => findPiece(draft.value.start, label)),
);

export function togglePin(label: string): void {
  const others = pinned.value.filter((other) => other !== label);
  setPins(pinned.value.includes(label) ? others : [...others, label]);
}

/** An order holds for as long as the editor shows the draft that it began from, or made last. */
const order = signal<{ question: Question<"harder">; shown: Draft } | null>(null);
const standingOrder = computed(() =>
  order.value?.shown === draft.value && !unread.value ? order.value : null,
);

export const hardener = new Query("harder", () => standingOrder.value?.question ?? null, {
  effort: () => budget(SECONDS),
  memory: 1,
});

export function makeHarder(): void {
  const question = { puzzle: toJson(draft.value), locked: pinned.value, seed: randomSeed() };
  keepInRecent();
  order.value = { question, shown: draft.value };
}

function harderName(name: string): string {
  const isHarderAlready = name.includes(t("{name}, harder", { name: "" }));
  return isHarderAlready
    ? name
    : t("{name}, harder", { name: (shortTitle(name) || t("Puzzle")).slice(0, LONGEST_TITLE) });
}

function showGain(json: PuzzleJson | null | undefined): void {
  const [harder, asked] = [fromJson(json), standingOrder.value];
  if (!asked || !harder || keyOf(harder) === puzzleKey.value) return;
  batch(() => {
    draw(
      { ...harder, name: harderName(draft.value.name) },
      { run: `harder ${asked.question.seed}`, keepOriginal: true },
    );
    order.value = { ...asked, shown: draft.value };
  });
}

const dropOrder = () => {
  order.value = null;
};

export const startHardening = (): Stop =>
  stopAll(
    hardener.start(),
    watch(() => hardener.result.value?.puzzle ?? hardener.progress.value?.puzzle, showGain),
    watch(
      () => standingOrder.value,
      (standing) => standing || dropOrder(),
    ),
    dropOrder,
  );
