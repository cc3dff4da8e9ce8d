/** The distance to the goal, a mark for each move, and hints. */
import { computed, effect, signal, untracked } from "@preact/signals";
import { preference } from "../keep/preferences";
import type { Direction, Move } from "../model/types";
import { counted, moveWords, WAYS } from "../model/words";
import { budget } from "../python/client";
import { Task } from "../python/task";
import { game, setGame } from "./game";
import { announce, toast } from "./notices";
import { metric, onQuestionChange, puzzleJson, solutionHidden, view } from "./puzzle";
import { countedMoves, goTo, makeMove, positionKey, shownMoves, solved } from "./shown";
import { answer, solvedFrom, watching } from "./solution";

export type Mark = "closer" | "level" | "further";

const CHEAP_SECONDS = 1.5;
const HINT_SECONDS = 15;
const SURVEY_SECONDS = 30;

export const coachOn = preference("coach", true);
export const survey = new Task("coach");
/** For a puzzle too large to survey: a search from the current position, made when a hint is wanted. */
export const hintSearch = new Task("solve");
/** The optimum from the start, if it is cheap to find. */
export const quickSolve = new Task("solve");
/** 0 none, 1 which piece, 2 which way. */
export const hintGrade = signal(0);

const surveyed = signal("");
const report = computed(() => (surveyed.value === positionKey.value ? survey.result.value : null));
export const tooLarge = computed(() => survey.result.value?.too_large ?? false);
export const coaching = computed(() => coachOn.value && !solutionHidden.value);
export const hint = computed<Move | null>(
  () => report.value?.hint ?? hintSearch.result.value?.moves[0] ?? null,
);

/** Null if the goal cannot be reached; undefined if that is not known. */
export const distance = computed(() => {
  const searched = hintSearch.result.value;
  if (searched?.status === "optimal" || searched?.status === "unsolvable") return searched.length;
  return survey.result.value?.distances.at(-1);
});

export const optimum = computed(() => {
  const fromStart = [quickSolve.result.value, solvedFrom.value.length ? null : answer.value];
  return (
    survey.result.value?.distances[0] ?? fromStart.find((each) => each?.status === "optimal")?.length ?? null
  );
});

export const marks = computed(() => {
  const distances = survey.result.value?.distances ?? [];
  return distances.slice(1).flatMap((after, index): Mark[] => {
    const before = distances[index];
    if (after === null || before == null) return [];
    return [after < before ? "closer" : after > before ? "further" : "level"];
  });
});
export const firstMistake = computed(() => marks.value.findIndex((mark) => mark !== "closer"));

export function backToFirstMistake(): void {
  goTo(countedMoves.value, firstMistake.value);
  announce("Back before the first mistake.");
}

function tellHint(): void {
  const move = hint.value;
  if (!move) {
    if (hintSearch.result.value) toast(hintSearch.result.value.message);
    hintGrade.value = 0;
  } else if (hintGrade.value === 1) announce(`Hint: move ${move.piece}.`);
  else if (hintGrade.value === 2) announce(`Hint: move ${move.piece} ${WAYS[move.path[0] as Direction]}.`);
}

export function nextHint(): void {
  if (solutionHidden.value || watching.value || solved.value || distance.value === null) return;
  if (hint.value && hintGrade.value === 2) {
    const move = hint.value;
    makeMove(move, { helped: true });
    announce(`Played ${moveWords(move)}.`);
    return;
  }
  hintGrade.value = hint.value ? hintGrade.value + 1 : 1;
  setGame({ ...game.value, helped: true });
  if (hint.value) tellHint();
}

export function dropHint(): void {
  hintGrade.value = 0;
  hintSearch.clear();
}

onQuestionChange(() => {
  survey.clear();
  quickSolve.clear();
});

effect(() => {
  void positionKey.value;
  untracked(dropHint);
});

// With the coach off, the survey waits until a hint or the finish needs it.
const surveyWanted = computed(
  () =>
    view.value === "play" &&
    (hintGrade.value > 0 ||
      (!watching.value && (coaching.value || (solved.value && shownMoves.value.length > 0)))),
);

effect(() => {
  const [key, wanted] = [positionKey.value, surveyWanted.value];
  untracked(async () => {
    if (!wanted) return survey.cancel();
    if (surveyed.value === key && survey.result.value) return;
    const result = await survey.run({
      puzzle: puzzleJson.value,
      moves: shownMoves.value,
      ...budget(SURVEY_SECONDS),
    });
    surveyed.value = key;
    const [left, mark] = [result?.distances.at(-1), marks.value.at(-1)];
    if (hintGrade.value && hint.value) tellHint();
    else if (coaching.value && left && mark) {
      const last = shownMoves.value.at(-1);
      announce(`${last ? moveWords(last) : ""}: ${mark}. ${counted(left, metric.value)} to go.`);
    }
  });
});

effect(() => {
  if (hintGrade.value !== 1 || !report.value?.too_large) return;
  untracked(async () => {
    await hintSearch.run({ puzzle: puzzleJson.value, moves: shownMoves.value, ...budget(HINT_SECONDS) });
    tellHint();
  });
});

const quickWanted = computed(() => view.value === "edit" || (tooLarge.value && solved.value));
effect(() => {
  const [key, wanted] = [positionKey.value, quickWanted.value];
  untracked(() => {
    if (!wanted) quickSolve.cancel();
    else if (key && !quickSolve.result.value) {
      quickSolve.run({ puzzle: puzzleJson.value, moves: [], exact: true, ...budget(CHEAP_SECONDS) });
    }
  });
});
