/** Editing the open puzzle: its boards, its text, and what Python finds wrong with either. */
import { computed, effect, untracked } from "@preact/signals";
import { fromJson, toJson } from "../model/draft";
import { exitOf } from "../python/exits";
import { Query } from "../python/query";
import { withExitFollowing } from "./aiming";
import * as desk from "./desk";
import { Editor } from "./editor";

export const editor = new Editor({
  ...desk,
  settle: withExitFollowing,
  goalFollows: () => exitOf(desk.draft.value) !== null,
});

export const inspection = new Query("inspect", () => ({ puzzle: toJson(desk.draft.value) }));
export const problems = computed(
  () => inspection.result.value?.problems ?? inspection.error.value?.problems ?? [],
);

const typedText = computed(() => desk.work.value.typed?.text);
export const typing = new Query(
  "read",
  () => typedText.value !== undefined && { source: { text: typedText.value } },
);
export const typedReading = computed(() => typing.result.value?.readings[0]);

effect(() => {
  const [text, reading] = [typedText.value, typedReading.value];
  if (text === undefined || !reading || !desk.unread.value || typing.result.value?.more) return;
  const read = fromJson(reading.puzzle);
  // A fault that the boards cannot show would be gone from them, and the answer be for another puzzle.
  if (read && reading.whole) untracked(() => desk.takeReading(text, read, reading.note));
});

effect(() => {
  void desk.opened.value;
  untracked(() => editor.reset());
});
