/** The puzzles that answers are graded against. Once there are files, only the user can change them. */

import { computed } from "@preact/signals";
import { draft, puzzleKey } from "../../document/store";
import { fromPlainJson, keyOf, toJson } from "../../model/draft";
import { t } from "../../model/messages";
import { titleOf } from "../../model/titles";
import type { Draft } from "../../model/types";
import { assignmentChoice } from "../../storage/answerFiles";
import { loadPack } from "../../storage/packs";
import { largeRecords } from "../../storage/records";
import type { Stop } from "../../ui/running";
import { watch } from "../../ui/running";
import { isBroken } from "../play";
import { answerFiles } from "./answers";

export interface Assignment {
  name: string;
  puzzles: { draft: Draft; id?: string }[];
  isPack: boolean;
  /** Whether it is the puzzle that is open. */
  isOpen: boolean;
}

const isPackKey = (choice: string) => choice.startsWith("pack:");

const ofPuzzle = (one: Draft, isOpen: boolean): Assignment => ({
  name: titleOf(one),
  puzzles: [{ draft: one }],
  isPack: false,
  isOpen,
});

const chosenPack = computed(() =>
  isPackKey(assignmentChoice.value) ? loadPack(assignmentChoice.value) : null,
);

/** Null if it was a pack that has been removed. */
export const assignment = computed((): Assignment | null => {
  const [choice, pack] = [assignmentChoice.value, chosenPack.value];
  if (pack) return { name: pack.name, puzzles: pack.levels, isPack: true, isOpen: false };
  if (!answerFiles.value.length || !choice) return ofPuzzle(draft.value, true);
  const fixed = fromPlainJson(choice);
  if (!fixed) return null;
  return keyOf(fixed) === puzzleKey.value ? ofPuzzle(draft.value, true) : ofPuzzle(fixed, false);
});

/** The open puzzle becomes the assignment for good, so that opening another does not regrade the class. */
export const fixAssignmentOnceThereAreFiles = (): Stop =>
  watch(
    () => {
      const hasFiles = answerFiles.value.length > 0;
      if (!assignment.value?.isOpen || largeRecords.state.value !== "loaded") return undefined;
      return hasFiles && !isBroken.value ? JSON.stringify(toJson(draft.value)) : "";
    },
    (choice) => choice !== undefined && (assignmentChoice.value = choice),
  );

/** A text to hand out, with a heading for each puzzle that the grader will recognise. */
export function answerSheet({ name, puzzles }: Assignment): string {
  const header = [
    name,
    t("Your name:"),
    t("Under each heading, write one move a line: the piece, its direction, and how many cells."),
  ];
  const headings = puzzles.map((_, index) => `${t("Puzzle {number}", { number: index + 1 })}:\n`);
  return `${header.join("\n")}\n\n${headings.join("\n\n")}\n`;
}
