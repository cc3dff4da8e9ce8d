import { signal } from "@preact/signals";

export interface Notice {
  text: string;
  action?: { label: string; run(): void };
}

/** Things that the user must not miss. Each stays until it is dismissed. */
export const notices = signal<Notice[]>([]);
/** For screen readers; `shown` also puts it on screen for a moment. */
export const announcement = signal({ text: "", shown: false });

const TOAST_MS = 3500;
let toastTimer: ReturnType<typeof setTimeout>;

export function warn(text: string, action?: Notice["action"]): void {
  notices.value = [...notices.peek().filter((notice) => notice.text !== text), { text, action }];
}

export function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice);
}

export function act(notice: Notice): void {
  dismiss(notice);
  notice.action?.run();
}

export function announce(text: string, shown = false): void {
  // A live region is read only when its text changes.
  announcement.value = { text: announcement.peek().text === text ? `${text}\u00a0` : text, shown };
  clearTimeout(toastTimer);
  if (shown) toastTimer = setTimeout(() => announce(""), TOAST_MS);
}

export const toast = (text: string) => announce(text, true);
