/** What to play after the open puzzle. */

import { showPuzzle, untilUserLeaves } from "../../document/navigation";
import { draft, hidden } from "../../document/store";
import { fromJson } from "../../model/draft";
import { sizeOf } from "../../model/grid";
import { t } from "../../model/messages";
import type { Cell, Draft } from "../../model/types";
import { ask, budget, python } from "../../python/client";
import type { Recipe } from "../../python/protocol";
import { closeDialog } from "../../ui/dialogs";
import { notify } from "../../ui/notices";
import { openLevel, placeInPack, showPack } from "./packs";
import { firstUnfinished } from "./progress";
import { isPlayable } from "./solutions";

export const randomSeed = () => Math.floor(Math.random() * 1_000_000);

/** A scramble that has the gap last keeps the faces of the board that it is `like`. */
export async function shuffle(size: Cell, like?: Draft): Promise<void> {
  const order: Recipe = {
    family: "tiles",
    length: null,
    size,
    pieces: null,
    walls: 0,
    metric: "step",
    seed: randomSeed(),
  };
  if (python.value.phase === "loading") notify(t("Waiting for the solver to load…"), { topic: "link" });
  const made = await ask("generate", { order, ...budget() }, { signal: untilUserLeaves() }).catch(
    ({ message }) => notify(message),
  );
  const next = fromJson(made?.puzzle);
  if (!next) return;
  showPuzzle({ ...next, faces: String(next.goal) === String(like?.goal) ? like?.faces : undefined });
  closeDialog();
}

/** In a pack, the next that is still to do, and the pack's shelf once there is none. */
export async function openNextPuzzle(): Promise<void> {
  const [done, place] = [draft.value, hidden.value ? null : placeInPack.value];
  if (place) {
    const level = firstUnfinished(place.pack.levels, place.index, isPlayable);
    return level ? openLevel(level) : showPack(place.pack.key);
  }
  const stay = untilUserLeaves();
  const next = (await import("./shelves")).nextExample(done);
  if (stay.aborted) return;
  if (next) showPuzzle(next);
  else await shuffle(sizeOf(done.start), done);
}
