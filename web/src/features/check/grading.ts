/** Grades the typed moves and the class's files, and replays the answer that is chosen. */

import { computed, signal } from "@preact/signals";
import { reducedMotion } from "../../board/Board";
import type { Playback, PlaybackEvent } from "../../board/playback";
import { advancePlayback, newPlayback, runClock } from "../../board/playback";
import { unread } from "../../document/store";
import { toQuestion } from "../../model/draft";
import { pieceNames } from "../../model/pieceNames";
import type { Move } from "../../model/types";
import { pathText } from "../../model/words";
import { budget } from "../../python/client";
import type { Content, VerifyRequest } from "../../python/protocol";
import { Query } from "../../python/query";
import { dialog } from "../../ui/dialogs";
import type { Stop } from "../../ui/running";
import { stopAll, watch } from "../../ui/running";
import { announcePlace } from "../play";
import { answerFiles, chosenAnswer, fileName, submittedMoves, typedMoves } from "./answers";
import type { Assignment } from "./assignment";
import { assignment, fixAssignmentOnceThereAreFiles } from "./assignment";

const SECONDS_ALONE = 20;
const SECONDS_IN_PACK = 5;

/** The page's words for pieces and directions, each with what Python calls it. A name that is in doubt is left out. */
function pageWords({ puzzles }: Assignment): Pick<VerifyRequest, "piece_names" | "direction_names"> {
  const pairs = puzzles.flatMap(({ draft }) =>
    [...pieceNames(draft).alone].map(([label, name]): [string, string] => [name, label]),
  );
  const labels = new Map(pairs);
  const doubtful = new Set(pairs.filter(([name, label]) => labels.get(name) !== label).map(([name]) => name));
  return {
    piece_names: [...labels].filter(([name]) => !doubtful.has(name)),
    direction_names: [..."UDLR"].map((letter) => [pathText(letter).replace("1", "").trim(), letter]),
  };
}

function grader(solutions: () => Content[]): Query<"verify"> {
  function question() {
    const assigned = assignment.value;
    if (!assigned || !solutions().length || (assigned.isOpen && unread.value)) return null;
    const puzzles = assigned.puzzles.map(({ draft, id }) => ({
      puzzle: { ...toQuestion(draft), name: draft.name },
      id,
    }));
    return { puzzles, solutions: solutions(), ...pageWords(assigned) };
  }
  return new Query("verify", question, {
    effort: () => budget(assignment.value?.isPack ? SECONDS_IN_PACK : SECONDS_ALONE),
    memory: 3,
  });
}

export const fileGrader = grader(() =>
  answerFiles.value.map((file) =>
    file.mended === undefined ? file.content : { name: fileName(file), text: file.mended },
  ),
);
export const typedGrader = grader(() =>
  submittedMoves.value === typedMoves.value ? [{ text: typedMoves.value }] : [],
);

/** Undefined while the typed moves show. */
export const chosenFile = computed(() => {
  const key = chosenAnswer.value?.file;
  return key === null
    ? undefined
    : (answerFiles.value.find((file) => file.key === key) ?? answerFiles.value[0]);
});

export const chosenGrader = computed(() => (chosenFile.value ? fileGrader : typedGrader));

export const chosenPlace = computed(() => {
  const place = chosenAnswer.value?.place ?? 0;
  return assignment.value?.puzzles[place] ? place : 0;
});

export const gradedFile = computed(
  () =>
    chosenGrader.value.result.value?.files[
      chosenFile.value ? answerFiles.value.indexOf(chosenFile.value) : 0
    ],
);

/** A file may hold several answers to one puzzle. */
export const samples = computed(() => gradedFile.value?.answers[chosenPlace.value]?.samples ?? []);
export const chosenSample = signal(0);
export const shownMark = computed(() => samples.value[chosenSample.value] ?? samples.value[0]);
export const gradedDraft = computed(() => assignment.value?.puzzles[chosenPlace.value]?.draft);

export const replay = signal<Playback | null>(null);

export function sendToReplay(event: PlaybackEvent): void {
  if (!replay.value) return;
  replay.value = advancePlayback(replay.value, event);
  if (gradedDraft.value && (event.type === "jump" || event.type === "step"))
    announcePlace(replay.value, gradedDraft.value);
}

function beginReplay(moves: Move[] | undefined): void {
  replay.value = moves?.length
    ? newPlayback(moves, reducedMotion() ? moves.length : 0, !reducedMotion())
    : null;
}

export const startGrading = (): Stop =>
  stopAll(
    fixAssignmentOnceThereAreFiles(),
    fileGrader.start(),
    typedGrader.start(),
    runClock(() => replay.value, sendToReplay),
    watch(() => shownMark.value?.review?.moves, beginReplay),
    watch(
      () => dialog.value,
      (open) => open && sendToReplay({ type: "pause" }),
    ),
  );
