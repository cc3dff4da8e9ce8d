/** The distance to the goal, a mark for each move, and hints. */
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { preference } from "../keep/preferences";
import { piecesOf, plus, reversed, shiftOf } from "../model/grid";
import type { Cell, Move } from "../model/types";
import { counted, pathWords } from "../model/words";
import { announce } from "../notices";
import { budget } from "../python/client";
import { type Attempt, Query } from "../python/query";
import { draft, game, hidden, metric, opened, puzzle } from "./desk";
import { played, rewind, setGame } from "./game";
import { looking } from "./line";
import { moveWords, names, pieceName } from "./naming";
import { countedMoves, makeMove, won } from "./shown";
import { answerOf, solver } from "./solution";
import { view } from "./view";
import { method } from "./way";

export type Mark = "closer" | "level" | "further";

const CHEAP_SECONDS = 1.5;
const HINT_SECONDS = 15;
const SURVEY_SECONDS = 30;

export const coachOn = preference("coach", true);
/** Its marks go by the shortest way, so it would call going row by row a mistake. */
export const coaching = computed(() => coachOn.value && !hidden.value && !method.value);

const here = computed(() => puzzle.value && { puzzle: puzzle.value, moves: played.value });
const hintSubject = computed(() => JSON.stringify([opened.value, here.value, method.value]));
const lastHint = signal({ subject: "", grade: 0 });
/** 0 none, 1 the idea, 2 which piece, 3 the whole move with its reason. */
export const hintGrade = computed(() =>
  lastHint.value.subject === hintSubject.value && !looking.value ? lastHint.value.grade : 0,
);

export const survey = new Query("coach", () => here.value, {
  // With the coach off, it waits until a hint or the finish needs it.
  wanted: () =>
    view.value === "play" &&
    !looking.value &&
    (coaching.value || (hintGrade.value > 0 && !method.value) || won.value),
  effort: () => budget(SURVEY_SECONDS),
});

const aboutThisPuzzle = ({ question }: Attempt<"coach"> | Attempt<"solve">) =>
  JSON.stringify(question.puzzle) === JSON.stringify(puzzle.value);
export const tooLarge = computed(() =>
  survey.attempts.value.some((each) => each.result?.too_large && aboutThisPuzzle(each)),
);

/** The optimum from the start, if it is cheap to find. */
export const quickSolve = new Query("solve", () => puzzle.value && { puzzle: puzzle.value, moves: [] }, {
  wanted: () => view.value === "edit" || (tooLarge.value && won.value),
  effort: () => ({ ...budget(CHEAP_SECONDS), exact: true }),
});

/** The solutions that any search has found for this puzzle, each as its moves from the start. */
const hintAttempts = signal<Attempt<"solve">[]>([]);
const solutions = computed(() =>
  [...solver.attempts.value, ...quickSolve.attempts.value, ...hintAttempts.value]
    .filter(aboutThisPuzzle)
    .flatMap((attempt) => {
      const [answer, from] = [answerOf(attempt), attempt.question.moves];
      return answer?.length
        ? {
            moves: [...from, ...answer.moves],
            from: from.length,
            proved: answer.status === "optimal",
            by: attempt.question.method,
          }
        : [];
    }),
);

/** Where every piece stands after each of the moves, and before them. */
function arrangements(moves: Move[]): string[] {
  const shifts = new Map(piecesOf(draft.value.start).map(({ label }): [string, Cell] => [label, [0, 0]]));
  const arrangement = () => String([...shifts.values()]);
  return [
    arrangement(),
    ...moves.map(({ piece, path }) => {
      shifts.set(piece, plus(shifts.get(piece) ?? [0, 0], shiftOf(path)));
      return arrangement();
    }),
  ];
}

/** The shortest rest of a known solution that passes through this position. */
const wayOn = computed(() => {
  if (!tooLarge.value && !hintGrade.value) return undefined;
  const now = arrangements(played.value).at(-1) ?? "";
  const ways = solutions.value.flatMap(({ moves, from, proved, by }) => {
    const at = by !== method.value ? -1 : arrangements(moves).lastIndexOf(now);
    return at >= from ? { moves: moves.slice(at), proved } : [];
  });
  return ways.sort((a, b) => a.moves.length - b.moves.length || Number(b.proved) - Number(a.proved))[0];
});

export const hintSearch = new Query("solve", () => here.value && { ...here.value, method: method.value }, {
  wanted: () => hintGrade.value > 0 && !survey.running.value && !wayOn.value,
  effort: () => {
    // With a solution in hand, the way back to the start leads on to it, and only needs a little tidying.
    const known = solutions.value[0]?.moves;
    const back = played.value.map(reversed).reverse();
    return known && !method.value
      ? { ...budget(CHEAP_SECONDS), coached: true, known: [...back, ...known] }
      : { ...budget(HINT_SECONDS), coached: true };
  },
  memory: 40,
});
effect(() => {
  hintAttempts.value = hintSearch.attempts.value;
});

const hintExplainer = new Query("explain", () => {
  const solution = hintGrade.value > 0 && wayOn.value?.moves;
  return !!solution && here.value && { ...here.value, solution, method: method.value, names: names.value };
});

/** The next move, the idea behind it, its reason, and the piece that it helps. */
export const hint = computed(() => {
  const [moves = [], found] = [wayOn.value?.moves, hintExplainer.result.value];
  const [move, reason] = [moves[0], found?.reasons[0]];
  return move && found && { move, idea: found.idea, reason, helped: moves[reason?.move ?? -1]?.piece };
});
export const hintIsComing = computed(
  () => hintGrade.value > 0 && [survey, hintSearch, hintExplainer].some((each) => each.running.value),
);
export const hintUnproved = computed(
  () => wayOn.value?.proved === false && !method.value && hintGrade.value === 3,
);

export const reviewer = new Query(
  "mistakes",
  () => won.value && !hidden.value && !method.value && here.value && { ...here.value, names: names.value },
  { wanted: () => survey.result.value?.too_large === false, effort: () => budget(SURVEY_SECONDS) },
);

/** Null if the goal cannot be reached; undefined if that is not known. */
export const distance = computed(() => {
  if (!tooLarge.value) return survey.result.value?.distances.at(-1);
  if (hintSearch.result.value?.status === "unsolvable") return null;
  return wayOn.value?.proved ? wayOn.value.moves.length : undefined;
});

export const optimum = computed(
  () =>
    survey.result.value?.distances[0] ??
    solutions.value.find(({ from, proved }) => proved && !from)?.moves.length,
);

export const marks = computed(() => {
  const distances = survey.result.value?.distances ?? [];
  return distances.slice(1).flatMap((after, index): Mark[] => {
    const before = distances[index];
    if (after === null || before == null) return [];
    return [after < before ? "closer" : after > before ? "further" : "level"];
  });
});

export function backToFirstMistake(): void {
  const mistake = marks.value.findIndex((mark) => mark !== "closer");
  if (!countedMoves.value || mistake < 0) return;
  rewind(countedMoves.value, mistake);
  announce("Back before the first mistake.");
}

export const hintWords = computed(() => {
  if (!hint.value) return undefined;
  const { move, idea, reason } = hint.value;
  const name = pieceName(move.piece) === move.piece ? move.piece : `the ${pieceName(move.piece)}`;
  const whole = [`Move ${name} ${pathWords(move.path)}`, reason?.message].filter(Boolean).join(", ");
  return [idea, `Look at ${name}.`, `${whole}.`][hintGrade.value - 1];
});

export function nextHint(): void {
  if (hidden.value || looking.value || won.value || distance.value === null || !puzzle.value) return;
  const [move, grade] = [hint.value?.move, hintGrade.value];
  if (move && grade === 3) {
    makeMove(move);
    return;
  }
  batch(() => {
    lastHint.value = { subject: hintSubject.value, grade: move ? grade + 1 : 1 };
    if (!move) hintSearch.again();
  });
}

export function dropHint(): void {
  lastHint.value = { subject: "", grade: 0 };
}

// It is help from the moment that it shows.
effect(() => {
  if (!hintWords.value) return;
  announce(`Hint: ${hintWords.value}`);
  untracked(() => {
    const { moves, made, helped, restarted } = game.value;
    if (!helped || restarted) setGame({ moves, made, helped: true });
  });
});

effect(() => {
  const [left, mark] = [survey.result.value?.distances.at(-1), marks.value.at(-1)];
  untracked(() => {
    const last = played.value.at(-1);
    if (coaching.value && !hintGrade.value && left && mark && last)
      announce(`${moveWords(last)}: ${mark}. ${counted(left, metric.value)} to go.`);
  });
});
