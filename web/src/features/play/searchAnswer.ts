import type { Result } from "../../python/protocol";
import type { Attempt } from "../../python/query";

export type SearchAnswer = Pick<Result, "status" | "length" | "lower_bound" | "moves" | "message">;

/** All that a search has shown, over every time that it ran. Null until it has shown something. */
export function answerOf(attempt: Attempt<"solve"> | undefined): SearchAnswer | null {
  if (!attempt) return null;
  const { result, progress, state } = attempt;
  if (result?.status === "optimal" || result?.status === "unsolvable") return result;
  const bound = Math.max(result?.lower_bound ?? 0, progress?.lower_bound ?? 0);
  const found = [result?.moves ?? [], progress?.moves ?? []].filter((moves) => moves.length);
  const [moves] = found.sort((a, b) => a.length - b.length);
  if (moves) {
    const status = moves.length <= bound ? "optimal" : "best-found";
    return { status, length: moves.length, lower_bound: bound, moves, message: "" };
  }
  if (state === "open" || attempt.error) return null;
  const message = state === "cancelled" ? "" : (result?.message ?? "");
  return { status: "stopped", length: null, lower_bound: bound, moves: [], message };
}
