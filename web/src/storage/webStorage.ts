/** Small records, in `localStorage`. One for which there is no room waits in the tab until there is. */

import { t } from "../model/messages";
import { dismiss, warn } from "../ui/notices";
import type { RecordStore } from "./records";

const PREFIX = "slidewise:";
const RETRY_MS = 2000;

/** Undefined if that storage is full or blocked. */
function using<T>(area: "localStorage" | "sessionStorage", action: (storage: Storage) => T): T | undefined {
  try {
    return action(window[area]);
  } catch {
    return undefined;
  }
}

function put(area: "localStorage" | "sessionStorage", key: string, text: string): boolean {
  const stored = using(area, (storage) => {
    storage.setItem(PREFIX + key, text);
    return true;
  });
  return stored ?? false;
}

const keysIn = (area: "localStorage" | "sessionStorage") =>
  (using(area, Object.keys) ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));

/** A note that belongs to this tab alone, and outlasts only a reload. */
export function tabNote<T>(name: string) {
  const key = `slidewise-tab:${name}`;
  return {
    read: (): T | null | undefined =>
      using("sessionStorage", (storage) => JSON.parse(storage.getItem(key) ?? "null")),
    write: (note: T | null) =>
      using("sessionStorage", (storage) => storage.setItem(key, JSON.stringify(note))),
  };
}

export class SmallRecords implements RecordStore {
  /** What there was no room for. A copy in `sessionStorage` carries it through a reload. */
  private readonly waiting = new Map<string, string>();
  private retry?: ReturnType<typeof setTimeout>;

  constructor(private readonly onChange: () => void) {}

  start(): void {
    for (const key of keysIn("sessionStorage"))
      this.waiting.set(key, using("sessionStorage", (storage) => storage.getItem(PREFIX + key)) ?? "");
    addEventListener("storage", this.onChange);
    addEventListener("pagehide", this.storeWhatWaits);
    this.storeWhatWaits();
    if (this.waiting.size) this.warnOfNoRoom();
  }

  keys = () => [...new Set([...keysIn("localStorage"), ...this.waiting.keys()])];

  read = (key: string) =>
    this.waiting.get(key) ?? using("localStorage", (storage) => storage.getItem(PREFIX + key)) ?? null;

  isSafe = (key: string) => !this.waiting.has(key);

  write(key: string, text: string | null): void {
    const wasFull = this.waiting.size > 0;
    this.stopWaiting(key);
    if (text === null) using("localStorage", (storage) => storage.removeItem(PREFIX + key));
    else if (!put("localStorage", key, text)) {
      this.waiting.set(key, text);
      put("sessionStorage", key, text);
      if (!wasFull) this.warnOfNoRoom();
    }
    this.storeWhatWaits();
    this.onChange();
  }

  private stopWaiting(key: string): void {
    if (this.waiting.delete(key)) using("sessionStorage", (storage) => storage.removeItem(PREFIX + key));
  }

  private storeWhatWaits = (): void => {
    const before = this.waiting.size;
    for (const [key, text] of this.waiting) if (put("localStorage", key, text)) this.stopWaiting(key);
    clearTimeout(this.retry);
    if (this.waiting.size) this.retry = setTimeout(this.storeWhatWaits, RETRY_MS);
    else dismiss("storage");
    if (this.waiting.size < before) this.onChange();
  };

  private warnOfNoRoom(): void {
    warn(
      "storage",
      t(
        "The browser's storage is full or blocked. Until there is room, new work lasts only as long as this tab.",
      ),
    );
  }
}
