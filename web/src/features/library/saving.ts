/** Putting puzzles in My puzzles, changing them there, and taking records away. Each can be undone. */

import { batch, signal } from "@preact/signals";
import { showDocument } from "../../document/navigation";
import { annotate, documentFor, draft, draw, openDocument, renameAlong } from "../../document/store";
import { keyOf } from "../../model/draft";
import { dateAndTime, t } from "../../model/messages";
import { titleOf } from "../../model/titles";
import type { Draft } from "../../model/types";
import { requestPersistence } from "../../storage/persistence";
import type { StoredRecord } from "../../storage/records";
import { isSafe, newId, rawRecord, readRecord, removeRecord, writeRecord } from "../../storage/records";
import type { Saved } from "../../storage/saved";
import { entryIdentity, loadSaved, savePuzzle, writeSaved } from "../../storage/saved";
import { announce, notify, notifyWithUndo, warn } from "../../ui/notices";

function tellOfSaving(key: string, done: string, undo?: () => void): void {
  requestPersistence();
  if (!isSafe(key))
    warn(
      "storage",
      t(
        "Not saved yet: the browser's storage is full or blocked. It will be once there is room, and My puzzles can export it now.",
      ),
    );
  else if (undo) notifyWithUndo("saved", done, undo);
  else notify(done);
}

export function saveOpenPuzzle(): void {
  if (!draft.value.name)
    draw({ ...draft.value, name: t("Puzzle of {date}", { date: dateAndTime(Date.now()) }) });
  const wasSafe = isSafe(openDocument.value.savedAs ?? "");
  const { key, known } = savePuzzle(draft.value);
  annotate({ savedAs: key });
  tellOfSaving(key, known && wasSafe ? t("It is already in My puzzles.") : t("Saved to My puzzles."));
}

export const openSaved = ({ draft, key }: Saved) => showDocument(documentFor(draft, { savedAs: key }));

/** The entry of My puzzles that the open puzzle came from, if it now differs. */
export function outdatedEntry(): Saved | null {
  const entry = loadSaved(openDocument.value.savedAs ?? "");
  return entry && entryIdentity(entry.draft) !== entryIdentity(draft.value) ? entry : null;
}

export function updateSaved(key: string, next: Draft): void {
  const old = loadSaved(key);
  writeSaved(key, next, old?.saved ?? Date.now());
  if (old) renameAlong(key, old.draft.name, next.name);
  const written = rawRecord(key);
  function undo(): void {
    if (!old) return;
    if (rawRecord(key) === written) {
      writeSaved(key, old.draft, old.saved);
      if (keyOf(old.draft) === keyOf(next)) renameAlong(key, next.name, old.draft.name);
    } else {
      savePuzzle(old.draft, old.saved);
      notify(t("It has been changed again since, so the earlier version came back as a puzzle of its own."));
    }
  }
  tellOfSaving(key, t("Updated {name} in My puzzles.", { name: titleOf(next) }), undo);
}

/** The records that this tab has removed, by key, so that each can be put back. */
export const removedRecords = signal(new Map<string, { name: string; record: StoredRecord }>());

export function removeWithUndo(key: string, name: string): void {
  const record = readRecord(key);
  if (!record) return;
  batch(() => {
    removeRecord(key);
    removedRecords.value = new Map([...removedRecords.value, [key, { name, record }]]);
  });
  announce(t("Removed {name}.", { name }));
}

export function restoreRemoved(key: string): void {
  const record = removedRecords.value.get(key)?.record;
  const [kind] = key.split(":");
  if (!record) return;
  batch(() => {
    // Its key may have been written again since, here or in another tab. A pack's key stands for its contents.
    if (rawRecord(key) === null) writeRecord(key, record);
    else if (kind !== "pack") writeRecord(`${kind}:${newId()}`, record);
    removedRecords.value = new Map([...removedRecords.value].filter(([other]) => other !== key));
  });
}
