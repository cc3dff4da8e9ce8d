/** Solves many puzzles, one after another, for as long as a view wants them. */

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { t } from "../../model/messages";
import { gradeOf, HIGHEST_GRADE } from "../../model/presets";
import { ask, budget } from "../../python/client";
import type { Result } from "../../python/protocol";
import type { PackLevel } from "../../storage/packs";

/** The result is null for a puzzle that Python refuses. */
const known = new Map<string, { result: Result | null; seconds: number }>();
const changes = signal(0);
const nameOf = ({ identity, draft }: PackLevel) => `${draft.metric} ${identity}`;

/** Undefined until it is proved, or has had so many seconds. */
export function resultOf(level: PackLevel, seconds: number): Result | null | undefined {
  void changes.value;
  const entry = known.get(nameOf(level));
  const isFinal = entry?.result?.status === "optimal" || entry?.result?.status === "unsolvable";
  return entry && (isFinal || entry.seconds >= seconds) ? entry.result : undefined;
}

const proofOf = (level: PackLevel) => resultOf(level, Number.POSITIVE_INFINITY);

/** A file's own figures are claims, so its puzzles have none until they are solved here. */
export const optimumOf = (level: PackLevel) => level.length ?? proofOf(level)?.length ?? null;

export const isPlayable = (level: PackLevel) =>
  proofOf(level)?.status !== "unsolvable" && optimumOf(level) !== 0;

export function difficultyText(level: PackLevel): string {
  const length = optimumOf(level);
  return length
    ? t("Difficulty {grade} of {highest}", {
        grade: level.grade ?? gradeOf(length) ?? 0,
        highest: HIGHEST_GRADE,
      })
    : "";
}

/** Gives how many are still to be solved. */
export function useSolving(levels: PackLevel[], seconds: number): number {
  const waiting = levels.filter((level) => resultOf(level, seconds) === undefined);
  const [next] = waiting;
  useEffect(() => {
    if (!next) return;
    const controller = new AbortController();
    ask("solve", { puzzle: next.puzzle, moves: [], ...budget(seconds) }, { signal: controller.signal })
      .catch(() => null)
      .then((result) => {
        known.set(nameOf(next), { result, seconds });
        changes.value++;
      });
    return () => controller.abort();
  }, [next && nameOf(next)]);
  return waiting.length;
}
