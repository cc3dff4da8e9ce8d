/** Generating packs. They grow whatever the user turns to, and are stored as they do. */
import { signal } from "@preact/signals";
import type { LevelJson, PackOrder } from "../keep/packs";
import { loadPack, MOST_IN_PACK, type PackJson, packJson } from "../keep/packs";
import { removeRecord, whenAnotherTabRemoves, writeRecord } from "../keep/storage";
import { fingerprint } from "../model/fingerprint";
import { counted, figure } from "../model/words";
import { ask, budget } from "../python/client";

const PACK_SECONDS = 24 * 3600;
const REMOVED = "It was removed in another tab.";

interface Growth {
  /** Null once it has ended. */
  controller: AbortController | null;
  words: string;
}

/** By the pack's key, for this tab alone. */
export const growths = signal<Record<string, Growth>>({});
export const isGrowing = (key: string) => !!growths.value[key]?.controller;

function tell(key: string, words: string, controller: AbortController | null = null): void {
  growths.value = { ...growths.value, [key]: { words, controller } };
}

export function stopGrowing(key: string, why = "Cancelled."): void {
  if (!isGrowing(key)) return;
  growths.value[key]?.controller?.abort();
  tell(key, why);
}

whenAnotherTabRemoves((key) => {
  if (!isGrowing(key)) return;
  stopGrowing(key, REMOVED);
  removeRecord(key); // a write of ours may have crossed it
});

/** It always begins at the first puzzle, since the seed gives the same ones again. */
export function grow(key: string, name: string, order: PackOrder): void {
  if (isGrowing(key)) return;
  const controller = new AbortController();
  const report = (words: string) => tell(key, words, controller);
  const madeOf = (made: number) => `Made ${figure(made)} of ${counted(order.count, "puzzle")}`;
  let seen: string[] = [];

  const stored = (): PackJson | null => {
    const pack = loadPack(key);
    return pack && packJson(pack);
  };
  const end = (message: string, remark: string) => {
    const pack = stored();
    if (pack) writeRecord(key, { ...pack, unfinished: undefined, remark });
    stopGrowing(key, message);
  };
  const take = (level: LevelJson) => {
    const text = JSON.stringify(level.puzzle);
    // A worker that is replaced begins again too.
    if (text === seen[0]) seen = [];
    const pack = stored() ?? { name, made: Date.now(), unfinished: order, levels: [] };
    const [known, kept] = [pack.levels[seen.length], pack.levels.length];
    if (kept < seen.length) return stopGrowing(key, REMOVED);
    if (known && JSON.stringify(known.puzzle) !== text) {
      const why = "It cannot be continued: this version of Slidewise makes other puzzles from its seed.";
      return end(why, why);
    }
    seen.push(text);
    if (known) return report(`Retracing ${figure(seen.length)} of the ${figure(kept)} that it has`);
    writeRecord(key, { ...pack, levels: [...pack.levels, level] });
    report(madeOf(seen.length));
  };

  report(madeOf(stored()?.levels.length ?? 0));
  ask(
    "pack",
    { ...order, ...budget(PACK_SECONDS) },
    { signal: controller.signal, onProgress: ({ level }) => level && take(level) },
  ).then(
    ({ message, complete }) => end(message, complete ? "" : message),
    ({ message }) => stopGrowing(key, message),
  );
}

/** The same order a second time is the same pack. Gives its key. */
export function orderPack(name: string, order: PackOrder): string {
  const key = `pack:${fingerprint(JSON.stringify(order))}`;
  const pack = loadPack(key);
  if (order.count < 1 || order.count > MOST_IN_PACK)
    tell(
      key,
      `A pack in the page has from 1 to ${figure(MOST_IN_PACK)} puzzles. The command line makes larger ones.`,
    );
  else if (pack && !pack.unfinished) tell(key, "You have this pack already.");
  else grow(key, name, order);
  return key;
}
