/** The answer to Solve, and watching it. */
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { reducedMotion } from "../board/Board";
import { tabNote } from "../keep/storage";
import type { Game } from "../keep/works";
import { sameMoves } from "../model/changes";
import type { Move } from "../model/types";
import { counted, proofWords } from "../model/words";
import { budget } from "../python/client";
import type { Result } from "../python/protocol";
import { type Attempt, Query } from "../python/query";
import { draft, game, hidden, puzzle, puzzleKey } from "./desk";
import { played } from "./game";
import { notify } from "./notices";
import { Playback } from "./playback";
import { sentFault, sentMoves, sentUnchecked, setSent, subject } from "./sent";
import { type View, view } from "./view";

const FIRST_SECONDS = 120;
const UNASKED_SECONDS = 5; // for the proof of a link's solution
const MORE_TIME = 4;

export type Answer = Pick<Result, "status" | "length" | "lower_bound" | "moves" | "message">;

/** All that a search has shown, over every time that it ran. */
export function answerOf(attempt: Attempt<"solve"> | undefined): Answer | null {
  if (!attempt) return null;
  const { result, progress, state } = attempt;
  if (result?.status === "optimal" || result?.status === "unsolvable") return result;
  const bound = Math.max(result?.lower_bound ?? 0, progress?.lower_bound ?? 0);
  const found = [result?.length ? result.moves : [], progress?.moves ?? []].filter((moves) => moves.length);
  const [moves] = found.sort((a, b) => a.length - b.length);
  if (moves) {
    const status = moves.length <= bound ? "optimal" : "best-found";
    return { status, length: moves.length, lower_bound: bound, moves, message: "" };
  }
  if (state === "open" || attempt.error) return null;
  const message = state === "cancelled" ? "" : (result?.message ?? "");
  return { status: "stopped", length: null, lower_bound: bound, moves: [], message };
}

const lastAsked = signal<{ subject: string; from: Move[] } | null>(null);
/** The moves before the solution begins; null unless Solve was pressed for this puzzle, and this position. */
export const solvedFrom = computed(() => {
  const asked = lastAsked.value;
  if (asked?.subject !== subject.value || hidden.value) return null;
  return !asked.from.length || sameMoves(asked.from, played.value) ? asked.from : null;
});

/** A link's solution, while the question is the one that it answers. */
export const sentSolution = computed(() =>
  solvedFrom.value?.length === 0 && !sentFault.value ? sentMoves.value : null,
);

export const solver = new Query(
  "solve",
  () => puzzle.value && solvedFrom.value && { puzzle: puzzle.value, moves: solvedFrom.value },
  {
    wanted: () => !sentUnchecked.value,
    effort: (attempt) => ({
      ...budget(
        sentSolution.value && !attempt.round ? UNASKED_SECONDS : FIRST_SECONDS * MORE_TIME ** attempt.round,
      ),
      known: answerOf(attempt)?.moves ?? sentSolution.value ?? undefined,
    }),
    memory: 40,
  },
);
export const answer = computed(() => answerOf(solver.attempt.value));
export const unproved = computed(() => ["best-found", "stopped"].includes(answer.value?.status ?? ""));

/** Tiles that cannot reach one usual goal may have been meant for another. */
export const otherGoals = new Query(
  "tile_goals",
  () => answer.value?.status === "unsolvable" && puzzle.value && { puzzle: puzzle.value },
);

/** The game that the user turned from. Any change to it turns back. */
const watchedDuring = signal<Game | null>(null);
export const playback = new Playback(
  () => solver.key.value,
  () => {
    const [own, sent] = [answer.value?.moves, sentSolution.value];
    return sent && !(own?.length && own.length < sent.length) ? sent : own;
  },
  () => (watchedDuring.value = game.value),
);
/** Whether the board shows the solution rather than the player's game. */
export const watching = computed(() => watchedDuring.value === game.value && playback.moves.value.length > 0);

export const watchedIsProved = computed(
  () =>
    answer.value?.status === "optimal" &&
    answer.value.length === playback.moves.value.length &&
    !sentUnchecked.value,
);

/** The moves being watched, in words that claim no more than is proved. */
export const solutionWords = computed(() => {
  const [length, asked] = [playback.moves.value.length, puzzle.value];
  const from = solvedFrom.value?.length ? " from a game in progress" : "";
  return `${counted(length, asked?.metric ?? "move")}${from}, ${proofWords(watchedIsProved.value)}`;
});

/** Set from a press of Solve until its first solution comes. */
const awaited = signal<{ question: string; game: Game; view: View } | null>(null);

export function solveFrom(from: Move[]): void {
  batch(() => {
    lastAsked.value = { subject: subject.value, from };
    if (!answer.value || unproved.value) solver.again();
    awaited.value = { question: solver.key.value, game: game.value, view: view.value };
  });
}

export function watchSent(moves: Move[]): void {
  if (!moves.length || hidden.value) return;
  setSent(moves);
  if (view.value === "play") solveFrom([]);
}

effect(() => {
  const fault = sentFault.value;
  if (!fault) return;
  untracked(() => {
    notify(`The link's solution is wrong: ${fault}. Solve looks for a right one.`, {
      lasting: true,
      topic: "game",
    });
    playback.forget();
    setSent(null);
    lastAsked.value = null;
  });
});

const place = tabNote<{ about: string; from: Move[]; moves: Move[]; index: number }>("place");

/** Someone who follows a solution on a toy keeps their place when the browser reloads the tab. */
export function keepPlace(): void {
  const about = () => `${puzzleKey.value} ${draft.value.metric} ${JSON.stringify(played.value)}`;
  const kept = place.read();
  if (kept?.about === about() && !hidden.value) {
    lastAsked.value = { subject: subject.value, from: kept.from };
    playback.resume(kept.moves, kept.index);
  }
  effect(() => {
    const [from, moves, index] = [solvedFrom.value, playback.moves.value, playback.index.value];
    const midway = watching.value && from && index > 0 && index < moves.length;
    place.write(midway ? { about: about(), from, moves, index } : null);
  });
}

export function stopWatching(): void {
  watchedDuring.value = null;
}

effect(() => {
  const asked = awaited.value;
  if (!asked || (asked.question === solver.key.value && !playback.moves.value.length)) return;
  untracked(() => {
    awaited.value = null;
    // It does not take the board from someone who has turned to something else.
    if (
      asked.question !== solver.key.value ||
      asked.game !== game.value ||
      ![asked.view, "play"].includes(view.value)
    )
      return;
    view.value = "play";
    if (!watching.value || !playback.next.value) playback.jump(0);
    if (!reducedMotion()) playback.play(500);
  });
});

effect(() => {
  if (view.value !== "play" || !watching.value) playback.pause();
});
