/** Converts what earlier releases stored, once, so that no other code knows its form. */

import { fingerprint } from "../model/fingerprint";
import { watch } from "../ui/running";
import { checkPersistence } from "./persistence";
import type { StoredRecord } from "./records";
import {
  isSafe,
  keysOf,
  largeRecords,
  parseRecord,
  rawRecord,
  readRecord,
  removeRecord,
  settled,
  smallRecords,
  writeRecord,
} from "./records";

/**
 * Version 1 had the game's length in English, and `finished` for a game that stood at the goal. It kept a link's
 * moves as a `shared` game.
 */
export function upgradeDocument({ length, finished, shared, ...record }: StoredRecord): StoredRecord {
  const count = Number.parseInt(String(length).replaceAll(",", ""), 10);
  return {
    ...record,
    helped: record.helped === true || shared === true,
    standing: Number.isNaN(count) ? null : { count, solved: finished === true },
    finished: finished === true && shared !== true,
  };
}

function upgradeDocuments(): void {
  for (const key of keysOf("work")) {
    const old = parseRecord(rawRecord(key), 1);
    if (old) writeRecord(key, upgradeDocument(old));
  }
}

/** Packs were among the small records. One leaves there only when its copy is safe. */
async function movePacks(): Promise<void> {
  for (const key of smallRecords.keys().filter((each) => each.startsWith("pack:"))) {
    if (largeRecords.read(key) === null) largeRecords.write(key, smallRecords.read(key));
    await settled();
    if (isSafe(key)) smallRecords.write(key, null);
  }
}

/** A class's files were all in one record. */
async function splitClass(): Promise<void> {
  const files = readRecord("class:files")?.files;
  if (!Array.isArray(files)) return;
  const keys = files.map((file, index) => {
    const key = `answer:${fingerprint(JSON.stringify([index, file]))}`;
    writeRecord(key, { content: file, added: index });
    return key;
  });
  await settled();
  if (keys.every(isSafe)) removeRecord("class:files");
}

/** The small records can be used as soon as this returns. */
export function startStorage(): void {
  smallRecords.start();
  largeRecords.start();
  upgradeDocuments();
  watch(
    () => largeRecords.state.value,
    (state) => state !== "loading" && movePacks().then(splitClass),
  );
  checkPersistence();
}
