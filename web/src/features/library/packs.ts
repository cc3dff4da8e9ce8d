/** Reading a pack from a file, and where the open puzzle stands in one. */

import { computed } from "@preact/signals";
import { shelf, show, showDocument } from "../../document/navigation";
import { documentFor, puzzleKey } from "../../document/store";
import { allOf, figure, sentences, t } from "../../model/messages";
import { ask } from "../../python/client";
import type { Source } from "../../python/protocol";
import type { PackLevel } from "../../storage/packs";
import { addPack, allPacks, MOST_IN_PACK } from "../../storage/packs";
import { preference } from "../../storage/preferences";

const MOST_NAMED = 8;

export const chosenPackKey = preference("pack", "");

export const packs = computed(allPacks);

export const chosenPack = computed(
  () => packs.value.find(({ key }) => key === chosenPackKey.value) ?? packs.value[0],
);

export function showPack(key: string): void {
  show("library", () => {
    shelf.value = "packs";
    chosenPackKey.value = key;
  });
}

export const openLevel = ({ draft, note }: PackLevel) => showDocument(documentFor(draft, { note }));

/** In the pack that was last looked at, if that has it. */
export const placeInPack = computed(() => {
  for (const pack of [chosenPack.value ?? [], packs.value].flat()) {
    const index = pack.levels.findIndex(({ identity }) => identity === puzzleKey.value);
    if (index >= 0) return { pack, index };
  }
  return null;
});

function leftOutRemark(numbers: number[]): string {
  const listed = numbers.slice(0, MOST_NAMED).map(String);
  if (numbers.length > MOST_NAMED)
    listed.push(t("{count} more", { count: figure(numbers.length - MOST_NAMED) }));
  return t("These were left out, as faulty or unsure: {numbers}. Enter a puzzle shows why.", {
    numbers: allOf(listed),
  });
}

/** Makes a pack of a text's puzzles. `whole` says whether it has them all. */
export async function shelve(
  source: Source,
  name: string,
  signal: AbortSignal,
): Promise<{ key: string; whole: boolean }> {
  const { levels, left_out, more } = await ask("shelve", { ...source, count: MOST_IN_PACK }, { signal });
  if (!levels.length) throw new Error(t("None of these puzzles can be read as it stands."));
  const remark = sentences(
    more && t("The file has more; these are from its first {count}.", { count: figure(MOST_IN_PACK) }),
    left_out.length && leftOutRemark(left_out),
  );
  return { key: addPack({ name, made: Date.now(), remark, levels }), whole: !remark };
}
