/**
 * The browser's storage, one record to a key, so that a second tab or one damaged record cannot take the others
 * with it. A key is a kind, a colon and an id. Reading is reactive: a view that reads a record follows its changes.
 */

import { signal } from "@preact/signals";
import { LargeRecords } from "./database";
import { SmallRecords } from "./webStorage";

export interface RecordStore {
  start(): void;
  keys(): string[];
  read(key: string): string | null;
  /** Null removes the record. */
  write(key: string, text: string | null): void;
  /** Whether the record will outlast this tab. */
  isSafe(key: string): boolean;
}

export type StoredRecord = Record<string, unknown>;

const changes = signal(0);
const countChange = () => {
  changes.value = changes.peek() + 1;
};

export const smallRecords = new SmallRecords(countChange);
export const largeRecords = new LargeRecords(countChange);

const LARGE_KINDS = ["pack", "answer", "class"];
const kindOf = (key: string) => key.split(":")[0] ?? "";
const storeOf = (key: string): RecordStore =>
  LARGE_KINDS.includes(kindOf(key)) ? largeRecords : smallRecords;
const versionOf = (key: string) => (kindOf(key) === "work" ? 2 : 1);

function watchedStoreOf(key: string): RecordStore {
  void changes.value;
  return storeOf(key);
}

export const rawRecord = (key: string) => watchedStoreOf(key).read(key);

/** For a large record, this is known once storage has `settled`. */
export const isSafe = (key: string) => watchedStoreOf(key).isSafe(key);

/** Waits for the large records to be loaded and written, or for that to fail. */
export const settled = () => largeRecords.sync();

export const keysOf = (kind: string) =>
  watchedStoreOf(kind)
    .keys()
    .filter((key) => kindOf(key) === kind);

export function parseRecord(text: string | null, version: number): StoredRecord | null {
  try {
    const record = JSON.parse(text ?? "null");
    return record?.version === version ? record : null;
  } catch {
    return null;
  }
}

/** Null for a record that is missing, damaged or of another version. */
export const readRecord = (key: string) => parseRecord(rawRecord(key), versionOf(key));

export function writeRecord(key: string, record: object): void {
  storeOf(key).write(key, JSON.stringify({ ...record, version: versionOf(key) }));
}

export function removeRecord(key: string): void {
  storeOf(key).write(key, null);
}

export const newId = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
