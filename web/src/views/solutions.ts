/** Solves many puzzles, one after another, for as long as a view wants them. */
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Level } from "../keep/packs";
import { ask, budget } from "../python/client";
import type { Result } from "../python/protocol";

/** The result is null for a puzzle that Python refuses. */
const known = new Map<string, { result: Result | null; seconds: number }>();
const changes = signal(0);
const nameOf = ({ identity, draft }: Level) => `${draft.metric} ${identity}`;

/** Undefined until it is proved, or has had so many seconds. */
export function resultOf(level: Level, seconds: number): Result | null | undefined {
  void changes.value;
  const entry = known.get(nameOf(level));
  const isFinal = entry?.result?.status === "optimal" || entry?.result?.status === "unsolvable";
  return entry && (isFinal || entry.seconds >= seconds) ? entry.result : undefined;
}

/** Gives how many are still to be solved. */
export function useSolving(levels: Level[], seconds: number): number {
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
