/** The distance to the goal, a mark for each move, and the review of a finished game. */

import { computed } from "@preact/signals";
import { view } from "../../document/navigation";
import { draft, hidden, metric, puzzle } from "../../document/store";
import { facts, t } from "../../model/messages";
import { moveText } from "../../model/pieceNames";
import { lengthText } from "../../model/words";
import { budget } from "../../python/client";
import type { Attempt } from "../../python/query";
import { Query } from "../../python/query";
import { preference } from "../../storage/preferences";
import { announce } from "../../ui/notices";
import type { Stop } from "../../ui/running";
import { stopAll, watch } from "../../ui/running";
import { countedMoves, isFinished, method, names, played, player } from "./play";
import { answerOf } from "./searchAnswer";

export type MoveMark = "closer" | "level" | "further";

export const CHEAP_SECONDS = 1.5;
const SURVEY_SECONDS = 30;

export const coachOn = preference("coach", true);
/** Its marks go by the shortest way, so it would call going row by row a mistake. */
export const isCoaching = computed(() => coachOn.value && !hidden.value && !method.value);

export const gameQuestion = computed(() => puzzle.value && { puzzle: puzzle.value, moves: played.value });

export const hintLevel = computed(() =>
  player.phase.value.name === "playing" ? player.phase.value.hint : 0,
);

/** Whether the board shows a finish: the user's own, or that of a solution. */
const isAtFinish = computed(() => isFinished.value || (!!player.solution.value && player.isAtGoal.value));

/** Measures the distance of every position, once for each puzzle. */
export const survey = new Query("coach", () => gameQuestion.value, {
  wanted: () => {
    const isNeeded = isCoaching.value || (hintLevel.value > 0 && !method.value);
    const isAfterGame = isAtFinish.value && player.searchStart.value?.length !== 0;
    return view.value === "play" && ((isNeeded && player.phase.value.name === "playing") || isAfterGame);
  },
  effort: () => budget(SURVEY_SECONDS),
});

export const isAboutThisPuzzle = ({ question }: Attempt<"coach"> | Attempt<"solve">) =>
  JSON.stringify(question.puzzle) === JSON.stringify(puzzle.value);

export const isTooLarge = computed(() =>
  survey.attempts.value.some((each) => each.result?.too_large && isAboutThisPuzzle(each)),
);

/** Whether its answer is so near that the last one should stay on show until then. */
export const isSurveyImminent = computed(
  () => survey.running.value && !survey.progress.value && !isTooLarge.value,
);

const quickSolver = new Query("solve", () => puzzle.value && { puzzle: puzzle.value, moves: [] }, {
  wanted: () => isTooLarge.value && isAtFinish.value,
  effort: () => ({ ...budget(CHEAP_SECONDS), exact: true }),
});

/** From the start. Undefined if it is not known. */
export const optimum = computed(() => {
  const fromStart = [...player.solver.attempts.value, ...quickSolver.attempts.value].filter(
    (attempt) => isAboutThisPuzzle(attempt) && !attempt.question.moves.length,
  );
  const proved = fromStart.map(answerOf).find((answer) => answer?.status === "optimal");
  return survey.result.value?.distances[0] ?? proved?.length ?? undefined;
});

export const marks = computed(() => {
  const distances = survey.result.value?.distances ?? [];
  return distances.slice(1).flatMap((after, index): MoveMark[] => {
    const before = distances[index];
    if (after === null || before == null) return [];
    if (after === before) return ["level"];
    return [after < before ? "closer" : "further"];
  });
});

export const markText = (mark: MoveMark) =>
  ({ closer: t("closer"), level: t("no closer"), further: t("further away") })[mark];

export const firstMistake = computed(() => marks.value.findIndex((mark) => mark !== "closer"));

export function backToFirstMistake(): void {
  if (!countedMoves.value || firstMistake.value < 0) return;
  player.send({ type: "rewind", counted: countedMoves.value, made: firstMistake.value });
  announce(t("Back before the first mistake."));
}

export const reviewer = new Query(
  "mistakes",
  () =>
    isFinished.value &&
    !hidden.value &&
    !method.value &&
    gameQuestion.value && { ...gameQuestion.value, names: names.value },
  { wanted: () => survey.result.value?.too_large === false, effort: () => budget(SURVEY_SECONDS) },
);

function announceMark(): void {
  const [left, mark, last] = [survey.result.value?.distances.at(-1), marks.value.at(-1), played.value.at(-1)];
  if (!isCoaching.value || hintLevel.value || !left || !mark || !last) return;
  announce(
    facts(
      moveText(draft.value, last),
      markText(mark),
      t("{length} to go", { length: lengthText(left, metric.value) }),
    ),
  );
}

export const startCoach = (): Stop =>
  stopAll(
    survey.start(),
    quickSolver.start(),
    reviewer.start(),
    watch(() => survey.result.value, announceMark),
  );
