/** The entries of My puzzles. */

import { fromJson, keyOf, toStored } from "../model/draft";
import type { Draft } from "../model/types";
import { isSafe, keysOf, newId, readRecord, writeRecord } from "./records";

export interface Saved {
  key: string;
  draft: Draft;
  saved: number;
}

export function loadSaved(key: string): Saved | null {
  const record = readRecord(key);
  const draft = fromJson(record?.puzzle);
  return draft && { key, draft, saved: Number(record?.saved) || 0 };
}

/** The latest first. */
export const savedPuzzles = () =>
  keysOf("saved")
    .flatMap((key) => loadSaved(key) ?? [])
    .sort((a, b) => b.saved - a.saved);

/** Equal for two drafts that would be the same entry. */
export const entryIdentity = (draft: Draft) => JSON.stringify([draft.name, draft.metric, keyOf(draft)]);

export const writeSaved = (key: string, draft: Draft, saved: number) =>
  writeRecord(key, { puzzle: toStored(draft), saved });

/** Never overwrites: a changed puzzle under an old name is a new entry. */
export function savePuzzle(draft: Draft, saved = Date.now()): { key: string; known: boolean } {
  const entry = savedPuzzles().find((each) => entryIdentity(each.draft) === entryIdentity(draft));
  const key = entry?.key ?? `saved:${newId()}`;
  const gainsLooks =
    (draft.colours.length > 0 && !entry?.draft.colours.length) || (draft.faces && !entry?.draft.faces);
  if (!entry || !isSafe(key) || gainsLooks) writeSaved(key, draft, entry?.saved ?? saved);
  return { key, known: entry !== undefined };
}
