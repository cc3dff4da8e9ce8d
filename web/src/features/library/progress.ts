/** How far the player has come with each puzzle. */

import { keyOf, METRICS } from "../../model/draft";
import { t } from "../../model/messages";
import type { Draft } from "../../model/types";
import { lengthText } from "../../model/words";
import { bestsOf } from "../../storage/bests";
import type { PuzzleDocument } from "../../storage/documents";
import { allDocuments } from "../../storage/documents";

export interface PlayerProgress {
  state: "finished" | "helped" | "begun";
  words: string;
}

/** Reads the records once, for asking about many puzzles. */
export function progressReader(): (draft: Draft, optimum?: number | null) => PlayerProgress | undefined {
  const documents = allDocuments();
  const keysWhere = (test: (each: PuzzleDocument) => boolean) =>
    new Set(documents.filter(test).map(({ draft }) => keyOf(draft)));
  const begun = keysWhere(({ game }) => game.moves.length > 0);
  const finished = keysWhere((each) => each.finished);
  return (draft, optimum) => {
    const bests = bestsOf(draft);
    const metric = [draft.metric, ...METRICS].find((each) => bests[each] !== undefined);
    if (metric === draft.metric && bests[metric] === optimum)
      return { state: "finished", words: `★ ${t("Perfect")}` };
    if (metric)
      return {
        state: "finished",
        words: `✓ ${t("Best: {length}", { length: lengthText(bests[metric] ?? 0, metric) })}`,
      };
    if (finished.has(keyOf(draft))) return { state: "helped", words: `✓ ${t("Finished with help")}` };
    return begun.has(keyOf(draft)) ? { state: "begun", words: `◔ ${t("Begun")}` } : undefined;
  };
}

export const isDone = (progress: PlayerProgress | undefined) => !!progress && progress.state !== "begun";

/** Looks from the one after `current`, round to the one before it. */
export function firstUnfinished<T extends { draft: Draft }>(
  list: T[],
  current = -1,
  suits = (_: T) => true,
): T | undefined {
  const progressOf = progressReader();
  const inTurn = [...list.slice(current + 1), ...list.slice(0, Math.max(0, current))];
  return inTurn.find((each) => suits(each) && !isDone(progressOf(each.draft)));
}
