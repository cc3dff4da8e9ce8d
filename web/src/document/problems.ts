/** What is wrong with the open puzzle, or still missing from it. */

import { computed } from "@preact/signals";
import { hasGoal, toJson } from "../model/draft";
import { piecesOf } from "../model/grid";
import { t } from "../model/messages";
import { hasVehicles } from "../model/presets";
import type { GridName } from "../model/types";
import { Query } from "../python/query";
import { draft, unread } from "./store";

export const inspection = new Query("inspect", () => ({ puzzle: toJson(draft.value) }));

export const problems = computed(
  () => inspection.result.value?.problems ?? inspection.error.value?.problems ?? [],
);

export const faultsOn = (side: GridName) =>
  problems.value.flatMap((problem) => (problem.grid === side ? problem.cells : []));

/** What to draw next, if the drawing is not wrong but only unfinished. */
export function stillToDraw(): string | undefined {
  if (unread.value) return undefined;
  if (!piecesOf(draft.value.start).length) return t("First draw the pieces, as they stand now.");
  if (hasGoal(draft.value)) return undefined;
  return hasVehicles(draft.value)
    ? t("Tap the vehicle that must get out, and press Make target.")
    : t("Now draw the goal: the pieces that must be in place.");
}
