/** Generating packs. They grow whatever the user turns to, and are stored as they do. */

import { signal } from "@preact/signals";
import { fingerprint } from "../../model/fingerprint";
import { figure, t } from "../../model/messages";
import { ask, budget } from "../../python/client";
import type { LevelJson, PackJson, PackOrder } from "../../storage/packs";
import { loadPack, MOST_IN_PACK, packJson } from "../../storage/packs";
import { requestPersistence } from "../../storage/persistence";
import { rawRecord, removeRecord, writeRecord } from "../../storage/records";
import { watch } from "../../ui/running";

const PACK_SECONDS = 24 * 3600;

interface Growth {
  /** Null once it has ended. */
  controller: AbortController | null;
  words: string;
}

/** By the pack's key, for this tab alone. */
export const growths = signal<Record<string, Growth>>({});

export const isGrowing = (key: string) => !!growths.value[key]?.controller;

function report(key: string, words: string, controller: AbortController | null = null): void {
  growths.value = { ...growths.value, [key]: { words, controller } };
}

export function stopGrowing(key: string, why = t("Cancelled.")): void {
  if (!isGrowing(key)) return;
  growths.value[key]?.controller?.abort();
  report(key, why);
}

function storedPack(key: string): PackJson | null {
  const pack = loadPack(key);
  return pack && packJson(pack);
}

function finish(key: string, message: string, remark: string): void {
  const pack = storedPack(key);
  if (pack) writeRecord(key, { ...pack, unfinished: undefined, remark });
  stopGrowing(key, message);
}

function stopIfRemoved(key: string, until: AbortSignal): void {
  let wasStored = false;
  const stop = watch(
    () => rawRecord(key) !== null,
    (isStored) => {
      if (wasStored && !isStored) {
        stopGrowing(key, t("It was removed in another tab."));
        removeRecord(key); // a write of ours may have crossed that removal
      }
      wasStored = isStored;
    },
  );
  until.addEventListener("abort", stop);
}

/** It always begins at the first puzzle, since the seed gives the same ones again. */
export function grow(key: string, name: string, order: PackOrder): void {
  if (isGrowing(key)) return;
  const controller = new AbortController();
  const reportMade = (made: number) =>
    report(key, t("Made {made} of {total}", { made: figure(made), total: figure(order.count) }), controller);
  let received: string[] = [];

  function take(level: LevelJson): void {
    const text = JSON.stringify(level.puzzle);
    if (text === received[0]) received = []; // a worker that is replaced begins again too
    const pack = storedPack(key) ?? { name, made: Date.now(), unfinished: order, levels: [] };
    const known = pack.levels[received.length];
    received.push(text);
    if (!known) {
      writeRecord(key, { ...pack, levels: [...pack.levels, level] });
      reportMade(received.length);
    } else if (JSON.stringify(known.puzzle) === text) {
      report(
        key,
        t("Retracing {number} of the {total} that it has", {
          number: figure(received.length),
          total: figure(pack.levels.length),
        }),
        controller,
      );
    } else {
      const why = t("It cannot be continued: this version of Slidewise makes other puzzles from its seed.");
      finish(key, why, why);
    }
  }

  requestPersistence();
  reportMade(storedPack(key)?.levels.length ?? 0);
  stopIfRemoved(key, controller.signal);
  ask(
    "pack",
    { ...order, ...budget(PACK_SECONDS) },
    { signal: controller.signal, onProgress: ({ level }) => level && take(level) },
  ).then(
    ({ message, complete }) => finish(key, message, complete ? "" : message),
    ({ message }) => stopGrowing(key, message),
  );
}

/** The same order a second time is the same pack. Gives its key. */
export function orderPack(name: string, order: PackOrder): string {
  const key = `pack:${fingerprint(JSON.stringify(order))}`;
  const pack = loadPack(key);
  if (order.count < 1 || order.count > MOST_IN_PACK)
    report(
      key,
      t("A pack in the page has from 1 to {count} puzzles. The command line makes larger ones.", {
        count: figure(MOST_IN_PACK),
      }),
    );
  else if (pack && !pack.unfinished) report(key, t("You have this pack already."));
  else grow(key, name, order);
  return key;
}
