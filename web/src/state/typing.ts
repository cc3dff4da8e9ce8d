/** The puzzle's text view, kept in step with the boards both ways. */
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { fromJson } from "../model/draft";
import type { Draft } from "../model/types";
import { Task } from "../python/task";
import { draft, editor, inspection } from "./puzzle";

const reader = new Task("read");
/** What the user typed. It stays as typed until the boards are changed some other way. */
export const typed = signal<string | null>(null);
/** Whether the boards lag behind `typed`, which then exists nowhere else. */
export const typedUnread = signal(false);
export const shownText = computed(() => typed.value ?? inspection.result.value?.text ?? "");
export const typedReading = computed(() => (typed.value === null ? null : reader.result.value?.readings[0]));

let fromTyping: Draft | null = null;

export async function type(text: string): Promise<void> {
  batch(() => {
    typed.value = text;
    typedUnread.value = true;
  });
  const reading = (await reader.run({ source: { text } }))?.readings[0];
  const read = fromJson(reading?.puzzle);
  if (!read || reading?.problems.some((problem) => problem.remedies?.some(({ offers }) => offers.length)))
    return;
  fromTyping = read;
  batch(() => {
    typedUnread.value = false;
    editor.replace(read, "typing");
  });
}

export function discardTyped(): void {
  batch(() => {
    reader.clear();
    typed.value = null;
    typedUnread.value = false;
  });
}

effect(() => {
  if (draft.value !== fromTyping && !typedUnread.peek()) untracked(discardTyped);
});
