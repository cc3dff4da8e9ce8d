/** Tiles that cannot be solved may have been meant for another goal, or have had two put back wrongly. */

import { computed } from "@preact/signals";
import { draft, draw, puzzle } from "../../document/store";
import { fromJson, toJson } from "../../model/draft";
import { withLabelsExchanged } from "../../model/tiles";
import type { PuzzleJson } from "../../model/types";
import { Query } from "../../python/query";
import type { Stop } from "../../ui/running";
import { player, solve } from "./play";

const remedies = new Query(
  "tile_goals",
  () => player.answer.value?.status === "unsolvable" && puzzle.value && { puzzle: puzzle.value },
);

export const otherGoals = computed(() => remedies.result.value?.others ?? []);
export const tilesToSwap = computed(() =>
  player.searchStart.value?.length ? null : remedies.result.value?.swap,
);

export function swapAndSolve(): void {
  if (!tilesToSwap.value) return;
  draw(
    { ...draft.value, start: withLabelsExchanged(draft.value.start, ...tilesToSwap.value) },
    { keepOriginal: true },
  );
  solve();
}

export function tryGoal(goal: PuzzleJson["goal"]): void {
  const next = fromJson({ ...toJson(draft.value), goal });
  if (!next) return;
  draw({ ...next, faces: draft.value.faces });
  solve();
}

export const startTileRemedies = (): Stop => remedies.start();
