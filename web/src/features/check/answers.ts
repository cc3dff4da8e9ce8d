/** What is to be graded: typed moves, or a class's files. */

import { batch, computed, signal, untracked } from "@preact/signals";
import { t } from "../../model/messages";
import type { Content } from "../../python/protocol";
import type { AnswerFile, StoredAnswerFile } from "../../storage/answerFiles";
import { allAnswerFiles, assignmentChoice, storeAnswerFile } from "../../storage/answerFiles";
import { contentOf, tellOfUnopenedFile } from "../../storage/files";
import { requestPersistence } from "../../storage/persistence";
import { preference } from "../../storage/preferences";
import { keysOf, rawRecord, removeRecord } from "../../storage/records";
import { notifyWithUndo } from "../../ui/notices";

/** Which answer shows. `file` is a file's key, or null for the typed moves; `place` is the puzzle's in the assignment. */
export const chosenAnswer = signal<{ file: string | null; place: number } | null>(null);

export const typedMoves = preference("moves", "");
/** The typed moves are checked only when the user asks. */
export const submittedMoves = signal<string | null>(null);

// Any change to storage reads the files again, so this keeps the grading still unless they have changed.
const storedFiles = computed(() => JSON.stringify(keysOf("answer").map((key) => [key, rawRecord(key)])));
export const answerFiles = computed(() => (storedFiles.value ? untracked(allAnswerFiles) : []));

export const fileName = ({ content }: AnswerFile) => content.name ?? "";

export function typeMoves(text: string): void {
  batch(() => {
    typedMoves.value = text;
    chosenAnswer.value = { file: null, place: chosenAnswer.value?.place ?? 0 };
  });
}

export function checkTypedMoves(text = typedMoves.value): void {
  batch(() => {
    typeMoves(text);
    submittedMoves.value = text;
  });
}

/** Every student may have called theirs solution.txt, so a name that is taken gets a number. */
function freeName(wanted: string): string {
  const taken = new Set(allAnswerFiles().map(fileName));
  let name = wanted;
  for (let copy = 2; taken.has(name); copy++) name = `${wanted} (${copy})`;
  return name;
}

export function addAnswers(contents: Content[]): void {
  const first = Math.max(Date.now(), ...answerFiles.value.map(({ added }) => added + 1));
  batch(() => {
    const keys = contents.map((content, index) =>
      storeAnswerFile({ content: { ...content, name: freeName(content.name ?? "") }, added: first + index }),
    );
    chosenAnswer.value = { file: keys[0] ?? null, place: 0 };
  });
  requestPersistence();
}

export function addAnswerFiles(files: File[]): void {
  Promise.all(files.map(contentOf)).then(addAnswers, tellOfUnopenedFile);
}

/** Makes a change to some files, and offers to put them back as they were. */
function changeFiles(
  files: StoredAnswerFile[],
  done: string,
  change: (file: StoredAnswerFile) => void,
): void {
  const assignment = assignmentChoice.value;
  batch(() => files.forEach(change));
  notifyWithUndo("answers", done, () =>
    batch(() => {
      if (!answerFiles.value.length) assignmentChoice.value = assignment;
      for (const file of files) storeAnswerFile(file, file.key);
    }),
  );
}

/** Undefined goes back to the file as it was handed in. */
export function mendAnswerFile(file: StoredAnswerFile, mended: string | undefined): void {
  changeFiles([file], t("Changed {name}.", { name: fileName(file) }), () =>
    storeAnswerFile({ ...file, mended }, file.key),
  );
}

/** The row keeps its name, which is the student's. */
export function replaceAnswerFile(file: StoredAnswerFile, replacement: File): void {
  contentOf(replacement).then((content) => {
    const replaced = { content: { ...content, name: fileName(file) }, added: file.added };
    changeFiles([file], t("Changed {name}.", { name: fileName(file) }), () =>
      storeAnswerFile(replaced, file.key),
    );
  }, tellOfUnopenedFile);
}

export function removeAnswerFile(file: StoredAnswerFile): void {
  changeFiles([file], t("Removed {name}.", { name: fileName(file) }), ({ key }) => removeRecord(key));
}

export function clearAnswerFiles(): void {
  changeFiles(answerFiles.value, t("Cleared the table."), ({ key }) => removeRecord(key));
}
