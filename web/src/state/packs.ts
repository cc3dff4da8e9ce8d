/** Making a pack or reading one from a file, and where the open puzzle stands in one. */
import { computed, signal } from "@preact/signals";
import { addPack, allPacks, type Level, MOST_IN_PACK, type PackJson } from "../keep/packs";
import { preference } from "../keep/preferences";
import { newId, storageChanges, writeRecord } from "../keep/storage";
import { counted, figure } from "../model/words";
import { ask, budget } from "../python/client";
import type { Order, Source } from "../python/protocol";
import { openWork, show } from "./address";
import { puzzleKey, workFor } from "./desk";

const PACK_SECONDS = 24 * 3600;
const MOST_NAMED = 8;

export const shelf = preference<string>("shelf", "classics");
const chosenKey = preference<string>("pack", "");

export const packs = computed(() => {
  void storageChanges.value;
  return allPacks();
});
export const chosenPack = computed(
  () => packs.value.find(({ key }) => key === chosenKey.value) ?? packs.value[0],
);

export function showPack(key: string): void {
  show("library", () => {
    shelf.value = "packs";
    chosenKey.value = key;
  });
}

export const openLevel = ({ draft, note }: Level) => openWork(workFor(draft, { note }));

/** In the pack that was last looked at, if that has it. */
export const placeInPack = computed(() => {
  for (const pack of [chosenPack.value ?? [], packs.value].flat()) {
    const index = pack.levels.findIndex(({ identity }) => identity === puzzleKey.value);
    if (index >= 0) return { pack, index };
  }
  return null;
});

interface Growth {
  key: string;
  made: number;
  wanted: number;
  /** Null once it has ended. */
  controller: AbortController | null;
  message: string;
}

/** The latest pack to be generated. It grows whatever the user turns to. */
export const growth = signal<Growth | null>(null);

export function stopGrowing(): void {
  growth.value?.controller?.abort();
  if (growth.value?.controller) growth.value = { ...growth.value, controller: null, message: "Cancelled." };
}

export function growPack(name: string, order: Order, greatest: number, count: number): void {
  stopGrowing();
  const [key, controller] = [`pack:${newId()}`, new AbortController()];
  const pack: PackJson = { name, made: Date.now(), levels: [] };
  const tell = (message: string, running: boolean) => {
    const made = pack.levels.length;
    growth.value = { key, made, wanted: count, controller: running ? controller : null, message };
    // If the page is closed now, this is what it will say.
    const remark = running ? `It was stopped at ${figure(made)} of ${counted(count, "puzzle")}.` : message;
    if (made) writeRecord(key, { ...pack, remark: made < count ? remark : "" });
  };
  if (count < 1 || count > MOST_IN_PACK) {
    tell(
      `A pack in the page has from 1 to ${figure(MOST_IN_PACK)} puzzles. The command line makes larger ones.`,
      false,
    );
    return;
  }
  tell("", true);
  ask(
    "pack",
    { order, greatest, count, ...budget(PACK_SECONDS) },
    {
      signal: controller.signal,
      onProgress: ({ level }) => {
        // A worker that is replaced begins again, with the same levels.
        if (!level || pack.levels.some(({ puzzle }) => puzzle.name === level.puzzle.name)) return;
        pack.levels.push(level);
        tell("", true);
      },
    },
  ).then(
    ({ message }) => tell(message, false),
    ({ message }) => tell(message, false),
  );
}

export async function shelve(
  source: Source,
  name: string,
  signal: AbortSignal,
): Promise<{ key: string; whole: boolean }> {
  const { levels, left_out, more } = await ask("shelve", { ...source, count: MOST_IN_PACK }, { signal });
  if (!levels.length) throw new Error("None of these puzzles can be read as it stands.");
  const numbers =
    left_out.slice(0, MOST_NAMED).join(", ") +
    (left_out.length > MOST_NAMED ? ` and ${left_out.length - MOST_NAMED} more` : "");
  const remarks = [
    more && `The file has more; these are from its first ${figure(MOST_IN_PACK)}.`,
    numbers && `Left out, as faulty or unsure: number ${numbers}. Enter a puzzle shows why.`,
  ];
  const remark = remarks.filter(Boolean).join(" ");
  return { key: addPack({ name, made: Date.now(), remark, levels }), whole: !remark };
}
