/** A hint: first the idea, then the piece, then its move. */

import { batch, computed } from "@preact/signals";
import { draft, hidden, puzzle } from "../../document/store";
import { piecesOf, plus, reversed, shiftOf } from "../../model/grid";
import { facts, t } from "../../model/messages";
import { moveText, nameInSentence } from "../../model/pieceNames";
import type { Cell, Move } from "../../model/types";
import { budget } from "../../python/client";
import type { Effort } from "../../python/protocol";
import { Query } from "../../python/query";
import { announce } from "../../ui/notices";
import type { Stop } from "../../ui/running";
import { stopAll, watch } from "../../ui/running";
import { CHEAP_SECONDS, gameQuestion, hintLevel, isAboutThisPuzzle, isTooLarge, survey } from "./coach";
import { method, names, played, player } from "./play";
import { answerOf } from "./searchAnswer";

const HINT_SECONDS = 15;

/** The solutions that any search has found for this puzzle, each as its moves from the start. */
const knownSolutions = computed(() =>
  [...player.solver.attempts.value, ...hintSearch.attempts.value]
    .filter(isAboutThisPuzzle)
    .flatMap((attempt) => {
      const answer = answerOf(attempt);
      const { moves: before, method } = attempt.question;
      if (!answer?.length) return [];
      return {
        moves: [...before, ...answer.moves],
        solvedFrom: before.length,
        proved: answer.status === "optimal",
        method,
      };
    }),
);

/** Where every piece stands before the moves, and after each of them. */
function arrangements(moves: Move[]): string[] {
  const shifts = new Map(piecesOf(draft.value.start).map(({ label }): [string, Cell] => [label, [0, 0]]));
  const found = [String([...shifts.values()])];
  for (const { piece, path } of moves) {
    shifts.set(piece, plus(shifts.get(piece) ?? [0, 0], shiftOf(path)));
    found.push(String([...shifts.values()]));
  }
  return found;
}

/** The shortest rest of a known solution that passes through the game's position. */
const continuation = computed(() => {
  if (!isTooLarge.value && !hintLevel.value) return undefined;
  const now = arrangements(played.value).at(-1) ?? "";
  const rests = knownSolutions.value
    .filter((solution) => solution.method === method.value)
    .flatMap(({ moves, solvedFrom, proved }) => {
      const at = arrangements(moves).lastIndexOf(now);
      return at >= solvedFrom ? { moves: moves.slice(at), proved } : [];
    });
  return rests.sort((a, b) => a.moves.length - b.moves.length || Number(b.proved) - Number(a.proved))[0];
});

/** With a solution in hand, the way back to the start leads on to it, and only needs a little tidying. */
function hintEffort(): Effort {
  const known = knownSolutions.value[0]?.moves;
  if (!known || method.value) return { ...budget(HINT_SECONDS), coached: true };
  return {
    ...budget(CHEAP_SECONDS),
    coached: true,
    known: [...played.value.map(reversed).reverse(), ...known],
  };
}

export const hintSearch: Query<"solve"> = new Query(
  "solve",
  () => gameQuestion.value && { ...gameQuestion.value, method: method.value },
  {
    wanted: () => hintLevel.value > 0 && !survey.running.value && !continuation.value,
    effort: hintEffort,
    memory: 40,
  },
);

const hintExplainer = new Query("explain", () => {
  const solution = hintLevel.value > 0 && continuation.value?.moves;
  return (
    !!solution &&
    gameQuestion.value && { ...gameQuestion.value, solution, method: method.value, names: names.value }
  );
});

/** The next move, the idea behind it, its reason, and the piece that it helps. */
export const hint = computed(() => {
  const moves = continuation.value?.moves ?? [];
  const [move, found] = [moves[0], hintExplainer.result.value];
  if (!move || !found) return undefined;
  const [reason, aim] = [found.reasons[0], found.aims[0]];
  const isUnproved = !continuation.value?.proved && !method.value;
  return {
    move,
    idea: aim?.message ?? found.idea,
    aim,
    reason,
    helped: moves[reason?.move ?? -1]?.piece,
    isUnproved,
  };
});

export const isHintComing = computed(
  () => hintLevel.value > 0 && [survey, hintSearch, hintExplainer].some((each) => each.running.value),
);

/** From the game's position. Null if the goal cannot be reached, and undefined if that is not known. */
export const distance = computed(() => {
  if (!isTooLarge.value) return survey.result.value?.distances.at(-1);
  if (hintSearch.result.value?.status === "unsolvable") return null;
  return continuation.value?.proved ? continuation.value.moves.length : undefined;
});

/** What the hint says so far. */
export const hintText = computed(() => {
  if (!hint.value) return undefined;
  const { move, idea, reason } = hint.value;
  if (hintLevel.value === 1) return idea;
  if (hintLevel.value === 2) return t("Look at {piece}.", { piece: nameInSentence(draft.value, move.piece) });
  return facts(moveText(draft.value, move), reason?.message);
});

/** After the last level, it makes the move. */
export function nextHint(): void {
  if (hidden.value || distance.value === null || !puzzle.value) return;
  const move = hint.value?.move;
  if (move && hintLevel.value === 3) player.send({ type: "move", moves: [move] });
  else if (move) player.send({ type: "hint", level: hintLevel.value === 1 ? 2 : 3 });
  else
    batch(() => {
      player.send({ type: "hint", level: 1 });
      hintSearch.again();
    });
}

function showHint(text: string | undefined): void {
  if (!text) return;
  announce(t("Hint: {hint}", { hint: text }));
  player.send({ type: "hint-shown" });
}

export const startHints = (): Stop =>
  stopAll(
    hintSearch.start(),
    hintExplainer.start(),
    watch(() => hintText.value, showHint),
  );
