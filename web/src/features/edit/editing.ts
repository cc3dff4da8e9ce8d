/** The open puzzle's text as it is typed, and its optimum as it stands. */

import { computed } from "@preact/signals";
import { openDocument, puzzle, takeReading, unread } from "../../document/store";
import { fromJson } from "../../model/draft";
import { budget } from "../../python/client";
import type { Reading } from "../../python/protocol";
import { Query } from "../../python/query";
import type { Stop } from "../../ui/running";
import { stopAll, watch } from "../../ui/running";

const QUICK_SECONDS = 1.5;

const typedText = computed(() => openDocument.value.typed?.text);

export const textReader = new Query(
  "read",
  () => typedText.value !== undefined && { source: { text: typedText.value } },
);

export const typedReading = computed(() => textReader.result.value?.readings[0]);

/** The optimum, if it is cheap to find. */
export const liveSolver = new Query("solve", () => puzzle.value && { puzzle: puzzle.value, moves: [] }, {
  effort: () => ({ ...budget(QUICK_SECONDS), exact: true }),
});

function catchUpWithText(reading: Reading | undefined): void {
  // A fault that the boards cannot show would be gone from them, and the answer be for another puzzle.
  if (!reading?.whole || textReader.result.value?.more) return;
  const read = fromJson(reading.puzzle);
  if (read && typedText.value !== undefined) takeReading(typedText.value, read, reading.note);
}

/** It runs on every screen, since the user may leave the editor before Python has read the text. */
export const startReadingText = (): Stop =>
  stopAll(
    textReader.start(),
    watch(() => (unread.value ? typedReading.value : undefined), catchUpWithText),
  );
