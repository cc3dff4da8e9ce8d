/** The open puzzle's text as it is typed. The boards catch up with it once Python has read it. */

import { computed } from "@preact/signals";
import { fromJson } from "../model/draft";
import { Query } from "../python/query";
import type { Stop } from "../ui/running";
import { stopAll, watch } from "../ui/running";
import { openDocument, takeReading, unread } from "./store";

export const typedText = computed(() => openDocument.value.typed?.text);

export const textReader = new Query(
  "read",
  () => typedText.value !== undefined && { source: { text: typedText.value } },
);

export const typedReading = computed(() => textReader.result.value?.readings[0]);

/** What the boards have yet to catch up with. */
const readingToTake = computed(() => {
  const [text, reading] = [typedText.value, typedReading.value];
  if (!unread.value || text === undefined) return null;
  // A fault that the boards cannot show would be gone from them, and the answer be for another puzzle.
  if (!reading?.whole || textReader.result.value?.more) return null;
  const draft = fromJson(reading.puzzle);
  return draft && { text, draft, note: reading.note };
});

/** Whether it is too early to say if the text is a puzzle. */
export const isTextBeingRead = computed(
  () => unread.value && (textReader.running.value || !!readingToTake.value),
);

/** It runs on every screen, since the user may leave the editor before Python has read the text. */
export const startReadingText = (): Stop =>
  stopAll(
    textReader.start(),
    watch(
      () => readingToTake.value,
      (reading) => reading && takeReading(reading.text, reading.draft, reading.note),
    ),
  );
