/** What the page tells the user apart from its screens. */

import { signal } from "@preact/signals";
import { t } from "../model/messages";

export interface Notice {
  text: string;
  /** A notice is dismissed by its topic, and takes the place of an earlier one on that topic. */
  topic?: string;
  action?: { label: string; run(): void };
}

/** The latest news. It goes by itself, or when other news comes. */
export const toast = signal<Notice | null>(null);
/** What the user must not miss. Each stays until it is dismissed. */
export const warnings = signal<Notice[]>([]);
/** For screen readers only. */
export const announcement = signal("");

export function notify(text: string, options: Omit<Notice, "text"> = {}): void {
  toast.value = { text, ...options };
}

export function warn(topic: string, text: string, action?: Notice["action"]): void {
  warnings.value = [...warnings.peek().filter((each) => each.topic !== topic), { topic, text, action }];
}

export function dismiss(...topics: string[]): void {
  const isNamed = (notice: Notice | null) => topics.includes(notice?.topic ?? "");
  if (isNamed(toast.peek())) toast.value = null;
  if (warnings.peek().some(isNamed)) warnings.value = warnings.peek().filter((each) => !isNamed(each));
}

export function notifyWithUndo(topic: string, text: string, undo: () => void): void {
  notify(text, { topic, action: { label: t("Undo that"), run: undo } });
}

export function announce(text: string): void {
  // A live region is read only when its text changes.
  announcement.value = announcement.peek() === text ? `${text}\u00a0` : text;
}
