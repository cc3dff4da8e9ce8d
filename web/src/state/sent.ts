/** A solution that came with a link. It is shown at once, and believed only when Python has replayed it. */
import { computed, signal } from "@preact/signals";
import type { Move } from "../model/types";
import { Query } from "../python/query";
import { hidden, opened, puzzle, puzzleKey } from "./desk";

/** Changes whenever the desk holds another puzzle, or the same one anew. */
export const subject = computed(() => `${opened.value} ${puzzleKey.value}`);

const last = signal<{ subject: string; moves: Move[] } | null>(null);
export const setSent = (moves: Move[] | null) => (last.value = moves && { subject: subject.value, moves });

export const asSent = computed(() =>
  last.value?.subject === subject.value && !hidden.value ? last.value.moves : null,
);
const referee = new Query(
  "position",
  () => puzzle.value && asSent.value && { puzzle: puzzle.value, moves: asSent.value },
);

export const sentUnchecked = referee.running;
/** As the metric counts them, once Python has said. */
export const sentMoves = computed(() =>
  referee.error.value ? null : (referee.result.value?.counted ?? asSent.value),
);
export const sentFault = computed(() => {
  const said = referee.result.value;
  if (said && said.first_illegal !== null) return `its move ${said.first_illegal + 1} is not legal`;
  return said && !said.solved ? "it does not reach the goal" : null;
});
