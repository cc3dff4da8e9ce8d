/**
 * The browser's storage, one record to a key, so that a second tab or one damaged record cannot take
 * the others with it. Every record carries its version.
 */
import { signal } from "@preact/signals";
import { warn } from "../state/notices";

export const RECORD_VERSION = 1;
const PREFIX = "slidewise:";

/** Counts changes to storage, from this tab or another. */
export const storageChanges = signal(0);
addEventListener("storage", () => storageChanges.value++);

// What could not be stored still lasts as long as the page does, and can be exported.
const unsaved = new Map<string, string>();

function stored<T>(action: (storage: Storage) => T): T | undefined {
  try {
    return action(localStorage);
  } catch {
    return undefined;
  }
}

export const rawRecord = (key: string) =>
  unsaved.get(key) ?? stored((storage) => storage.getItem(PREFIX + key)) ?? null;

export function keysOf(kind: string): string[] {
  const keys = (stored(Object.keys) ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  return [...new Set([...keys, ...unsaved.keys()])].filter((key) => key.startsWith(`${kind}:`));
}

/** Null for a record that is missing, damaged or of another version. */
export function readRecord(key: string): Record<string, unknown> | null {
  try {
    const record = JSON.parse(rawRecord(key) ?? "null");
    return record?.version === RECORD_VERSION ? record : null;
  } catch {
    return null;
  }
}

export function writeRecord(key: string, record: object): boolean {
  const text = JSON.stringify({ version: RECORD_VERSION, ...record });
  const saved = stored((storage) => {
    storage.setItem(PREFIX + key, text);
    return true;
  });
  if (saved) unsaved.delete(key);
  else {
    if (!unsaved.size || key.startsWith("saved:")) {
      warn(
        "The browser's storage is full or blocked, so your work lasts only until this tab closes. " +
          "The address still holds the puzzle, and Library can export My puzzles.",
      );
    }
    unsaved.set(key, text);
  }
  storageChanges.value = storageChanges.peek() + 1;
  return saved ?? false;
}

export function removeRecord(key: string): void {
  unsaved.delete(key);
  stored((storage) => storage.removeItem(PREFIX + key));
  storageChanges.value = storageChanges.peek() + 1;
}

export const newId = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);

/** A short fingerprint: two 32-bit FNV-1a hashes of the text's UTF-16 units. Links and records depend on it. */
export function fingerprint(text: string): string {
  const hash = (seed: number) => {
    let value = seed;
    for (let index = 0; index < text.length; index++)
      value = Math.imul(value ^ text.charCodeAt(index), 0x01000193);
    return (value >>> 0).toString(36).padStart(7, "0");
  };
  return hash(0x811c9dc5) + hash(0x9e3779b9);
}
