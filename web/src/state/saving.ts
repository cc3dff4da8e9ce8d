/** Putting puzzles in My puzzles, changing them there, and taking records away. Each can be undone. */
import { signal } from "@preact/signals";
import { loadSaved, savePuzzle, writeSaved } from "../keep/collection";
import { isSafe, readRecord, removeRecord, storageChanges, writeRecord } from "../keep/storage";
import { keyOf } from "../model/draft";
import type { Draft } from "../model/types";
import { annotate, draft, draw, work } from "./desk";
import { notify } from "./notices";

const UNSAFE =
  "Not saved yet: the browser's storage is full or blocked. It will be once there is room; Library can export it now.";

/** Whether the browser has promised not to erase our storage. */
export const persisted = signal(false);
navigator.storage?.persisted?.().then(
  (kept) => (persisted.value = kept),
  () => {},
);

function tell(key: string, done: string, options = {}): void {
  navigator.storage?.persist?.().then(
    (kept) => (persisted.value = kept),
    () => {},
  );
  notify(
    isSafe(key) ? done : UNSAFE,
    isSafe(key) ? options : { ...options, topic: "storage", lasting: true },
  );
}

export function save(): void {
  if (!draft.value.name) draw({ ...draft.value, name: `Puzzle of ${new Date().toLocaleString()}` });
  const wasSafe = isSafe(work.value.savedAs ?? "");
  const { key, known } = savePuzzle(draft.value);
  annotate({ savedAs: key });
  tell(key, known && wasSafe ? "It is already in My puzzles." : "Saved to My puzzles.");
}

/** The entry of My puzzles that the open puzzle came from, if it now differs. */
export function outdatedEntry() {
  void storageChanges.value;
  const [entry, now] = [loadSaved(work.value.savedAs ?? ""), draft.value];
  const same =
    entry &&
    entry.draft.name === now.name &&
    entry.draft.metric === now.metric &&
    keyOf(entry.draft) === keyOf(now);
  return same ? null : entry;
}

export function updateSaved(key: string, next: Draft): void {
  const before = readRecord(key);
  writeSaved(key, next, loadSaved(key)?.saved ?? Date.now());
  tell(key, `Updated ${next.name} in My puzzles.`, {
    action: { label: "Undo update", run: () => before && writeRecord(key, before) },
  });
}

export function remove(key: string, name: string): void {
  const record = readRecord(key);
  if (!record) return;
  removeRecord(key);
  notify(`Removed ${name}.`, { action: { label: "Undo", run: () => writeRecord(key, record) } });
}
