/** The file that carries the user's puzzles, packs, games and marks, for Export and Import. docs/page.md has its format. */

import { fromJson, toStored } from "../model/draft";
import { plural, sentences, t } from "../model/messages";
import type { AnswerFile } from "./answerFiles";
import { allAnswerFiles, answerFileFrom, assignmentChoice, storeAnswerFile } from "./answerFiles";
import { bestsFrom, mergeBests } from "./bests";
import type { PuzzleDocument } from "./documents";
import { allDocuments, documentFrom, documentKey, documentRecord, storeDocument } from "./documents";
import { addPack, allPacks, loadPack, packFrom, packJson } from "./packs";
import { requestPersistence } from "./persistence";
import type { StoredRecord } from "./records";
import { isSafe, keysOf, newId, rawRecord, readRecord, settled } from "./records";
import { entryIdentity, loadSaved, savedPuzzles, savePuzzle } from "./saved";
import { upgradeDocument } from "./upgrades";

const FILE_FORMAT = "slidewise-collection";
const VERSION = 4;

interface CollectionFile {
  format: unknown;
  version: unknown;
  puzzles: unknown;
  packs?: unknown;
  works?: unknown;
  answers?: unknown;
  assignment?: unknown;
  bests?: object;
}

/** Records that cannot be read stay where they are, and go into the export as they are. */
export function damagedKeys(): string[] {
  return [
    ...keysOf("saved").filter((key) => !loadSaved(key)),
    ...keysOf("work").filter((key) => !documentFrom("", readRecord(key))),
    ...keysOf("pack").filter((key) => !loadPack(key)),
    ...keysOf("answer").filter((key) => !answerFileFrom(readRecord(key))),
    ...keysOf("best").filter((key) => !readRecord(key)),
  ];
}

export function exportCollection(): string {
  const bests = keysOf("best").filter(readRecord);
  const packs = allPacks();
  const assignedPack = packs.findIndex(({ key }) => key === assignmentChoice.value);
  const file = {
    format: FILE_FORMAT,
    version: VERSION,
    puzzles: savedPuzzles().map(({ draft, saved }) => ({ puzzle: toStored(draft), saved })),
    packs: packs.map(packJson),
    works: allDocuments().map(documentRecord),
    answers: allAnswerFiles().map(({ key, ...answers }) => answers),
    // A pack's key may differ in another browser, so it goes by its place in this file.
    assignment: assignedPack < 0 ? assignmentChoice.value : assignedPack,
    bests: Object.fromEntries(bests.map((key) => [key.slice("best:".length), bestsFrom(readRecord(key))])),
    damaged: Object.fromEntries(damagedKeys().map((key) => [key, rawRecord(key)])),
  };
  return JSON.stringify(file, null, 1);
}

const FIRST_WITH_STANDING = 4; // the version from which games are stored as they are now

export const isCollection = (text: string) => text.slice(0, 100).includes(`"${FILE_FORMAT}"`);

/** What became of one item of the file. */
type Imported = { key: string; known: boolean } | "damaged";

const listOf = (value: unknown): StoredRecord[] =>
  Array.isArray(value) ? value.map((each) => each ?? {}) : [];

function importPuzzle(entry: StoredRecord): Imported {
  const draft = fromJson(entry.puzzle);
  return draft ? savePuzzle(draft, Number(entry.saved) || Date.now()) : "damaged";
}

function importPack(record: StoredRecord): Imported {
  const pack = packFrom("", record);
  if (!pack) return "damaged";
  const before = keysOf("pack");
  const key = addPack(packJson(pack));
  return { key, known: before.includes(key) };
}

function importDocuments(records: StoredRecord[]): Imported[] {
  const identity = ({ draft, game, typed, hidden }: PuzzleDocument) =>
    JSON.stringify([entryIdentity(draft), game.moves, game.made, typed?.text, hidden]);
  const known = new Map(allDocuments().map((each) => [identity(each), each.id]));
  return records.map((record) => {
    const read = documentFrom(newId(), record);
    if (!read) return "damaged";
    const id = known.get(identity(read));
    if (!id) storeDocument(read);
    return { key: documentKey(id ?? read.id), known: !!id };
  });
}

/** Files that are here already keep their assignment, so answers to another one cannot join them. */
function importAnswers(records: StoredRecord[], assignment: string): Imported[] | "other assignment" {
  const identity = ({ content, mended }: AnswerFile) => JSON.stringify([content, mended]);
  const known = new Map(allAnswerFiles().map((each) => [identity(each), each.key]));
  if (!records.length) return [];
  if (known.size && assignment !== assignmentChoice.value) return "other assignment";
  assignmentChoice.value = assignment;
  return records.map((record) => {
    const file = answerFileFrom(record);
    if (!file) return "damaged";
    const key = known.get(identity(file));
    return { key: key ?? storeAnswerFile(file), known: !!key };
  });
}

function importBests(bests: object): string[] {
  return Object.entries(bests).map(([id, each]) => {
    mergeBests(`best:${id}`, bestsFrom(each));
    return `best:${id}`;
  });
}

const keysIn = (items: Imported[]) => items.flatMap((item) => (item === "damaged" ? [] : item.key));
const countNew = (items: Imported[]) => items.filter((item) => item !== "damaged" && !item.known).length;

async function importAll(file: CollectionFile): Promise<string> {
  await settled();
  requestPersistence();
  const puzzles = listOf(file.puzzles).map(importPuzzle);
  const packs = listOf(file.packs).map(importPack);
  const works = listOf(file.works);
  const documents = importDocuments(
    Number(file.version) < FIRST_WITH_STANDING ? works.map(upgradeDocument) : works,
  );
  const assignment =
    typeof file.assignment === "number" ? keysIn(packs.slice(file.assignment))[0] : file.assignment;
  const joined = importAnswers(listOf(file.answers), String(assignment ?? ""));
  const answers = joined === "other assignment" ? [] : joined;
  const bests = importBests(file.bests ?? {});
  await settled();

  const all = [...puzzles, ...packs, ...documents, ...answers];
  const unstored = [...keysIn(all), ...bests].filter((key) => !isSafe(key)).length;
  const damaged = all.length - keysIn(all).length;
  const known = keysIn(all).length - countNew(all);
  return sentences(
    unstored > 0 && t("The file could not be stored whole, since the browser has no room. Keep the file."),
    plural("Imported {count} puzzle.", "Imported {count} puzzles.", countNew(puzzles)),
    countNew(packs) && t("Added to Packs: {count}.", { count: countNew(packs) }),
    countNew(documents) && t("Added to Recent: {count}.", { count: countNew(documents) }),
    countNew(answers) && t("Answer files added to Check: {count}.", { count: countNew(answers) }),
    joined === "other assignment" &&
      t("Its answer files are for another assignment. Clear the table under Check, and import it again."),
    known && t("Already here: {count}.", { count: known }),
    damaged && t("Damaged, and left out: {count}.", { count: damaged }),
  );
}

/** Adds to what is here, and says what it did or why it could not. */
export async function importCollection(text: string): Promise<string> {
  let file: CollectionFile | null;
  try {
    file = JSON.parse(text);
  } catch {
    return t("Nothing was imported: the file is not JSON, or it is cut off.");
  }
  if (file?.format !== FILE_FORMAT || !Array.isArray(file.puzzles))
    return t(
      "Nothing was imported: this is not a Slidewise collection. For a file of puzzles, use Enter a puzzle.",
    );
  if (!Number.isInteger(file.version) || Number(file.version) > VERSION)
    return t("Nothing was imported: the file was made by a newer Slidewise.");
  return importAll(file);
}
