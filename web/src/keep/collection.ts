/** "My puzzles", the player's best results, and the file that carries all that the browser keeps. */
import { fromJson, keyOf, METRICS, toStored } from "../model/draft";
import { fingerprint } from "../model/fingerprint";
import type { Draft, Metric } from "../model/types";
import { counted } from "../model/words";
import { addPack, allPacks, loadPack, packFrom, packJson } from "./packs";
import { isSafe, keysOf, newId, rawRecord, readRecord, settled, writeRecord } from "./storage";
import { allWorks, loadWork, storeWork, type Work, workFrom, workRecord } from "./works";

const FILE_FORMAT = "slidewise-collection";
const VERSIONS = [1, 2, 3];

export interface Saved {
  key: string;
  draft: Draft;
  saved: number;
}
type Bests = Partial<Record<Metric, number>>;

export function loadSaved(key: string): Saved | null {
  const record = readRecord(key);
  const draft = fromJson(record?.puzzle);
  return draft && { key, draft, saved: Number(record?.saved) || 0 };
}

export function savedPuzzles(): Saved[] {
  return keysOf("saved")
    .flatMap((key) => loadSaved(key) ?? [])
    .sort((a, b) => b.saved - a.saved);
}

/** Records that cannot be read stay where they are, and go into the export as they are. */
export function damagedKeys(): string[] {
  return [
    ...keysOf("saved").filter((key) => !loadSaved(key)),
    ...keysOf("work").filter((key) => !loadWork(key.slice("work:".length))),
    ...keysOf("pack").filter((key) => !loadPack(key)),
    ...keysOf("best").filter((key) => !readRecord(key)),
  ];
}

const identity = (draft: Draft) => JSON.stringify([draft.name, draft.metric, keyOf(draft)]);

export const writeSaved = (key: string, draft: Draft, saved: number) =>
  writeRecord(key, { puzzle: toStored(draft), saved });

/** Never overwrites: a changed puzzle under an old name is a new entry. */
export function savePuzzle(draft: Draft, saved = Date.now()): { key: string; known: boolean } {
  const entry = savedPuzzles().find((each) => identity(each.draft) === identity(draft));
  const key = entry?.key ?? `saved:${newId()}`;
  const gainsColours =
    (draft.colours.length > 0 && !entry?.draft.colours.length) || (draft.faces && !entry?.draft.faces);
  if (!entry || !isSafe(key) || gainsColours) writeSaved(key, draft, entry?.saved ?? saved);
  return { key, known: entry !== undefined };
}

const bestKey = (draft: Draft) => `best:${fingerprint(keyOf(draft))}`;

function validBests(record: unknown): Bests {
  const entries = METRICS.map((metric) => [metric, (record as Bests | null)?.[metric]] as const);
  return Object.fromEntries(entries.filter(([, count]) => Number.isInteger(count) && Number(count) >= 0));
}

export const bestsOf = (draft: Draft) => validBests(readRecord(bestKey(draft)));

function mergeBests(key: string, offered: Bests): void {
  if (rawRecord(key) !== null && !readRecord(key))
    writeRecord(`${key}-damaged`, { version: 0, text: rawRecord(key) });
  const known = validBests(readRecord(key));
  const better = METRICS.filter((metric) => (offered[metric] ?? Infinity) < (known[metric] ?? Infinity));
  if (better.length)
    writeRecord(key, { ...known, ...Object.fromEntries(better.map((metric) => [metric, offered[metric]])) });
}

export const recordResult = (draft: Draft, lengths: Bests) => mergeBests(bestKey(draft), lengths);

export function exportCollection(): string {
  const readable = keysOf("best").filter(readRecord);
  const file = {
    format: FILE_FORMAT,
    version: VERSIONS.at(-1),
    puzzles: savedPuzzles().map(({ draft, saved }) => ({ puzzle: toStored(draft), saved })),
    packs: allPacks().map(packJson),
    works: allWorks().map(workRecord),
    bests: Object.fromEntries(
      readable.map((key) => [key.slice("best:".length), validBests(readRecord(key))]),
    ),
    damaged: Object.fromEntries(damagedKeys().map((key) => [key, rawRecord(key)])),
  };
  return JSON.stringify(file, null, 1);
}

export const isCollection = (text: string) => text.slice(0, 100).includes(`"${FILE_FORMAT}"`);

const essence = ({ draft, game, typed, hidden }: Work) =>
  JSON.stringify([identity(draft), game.moves, game.made, typed?.text, hidden]);

/** Gives the key of each that was new, and null for each that is damaged. */
function importWorks(records: unknown): (string | null)[] {
  const known = new Set(allWorks().map(essence));
  return (Array.isArray(records) ? records : []).flatMap((record) => {
    const work = workFrom(newId(), record);
    if (work && known.has(essence(work))) return [];
    if (work) storeWork(work);
    return [work && `work:${work.id}`];
  });
}

/** Adds to what is here, and says what it did or why it could not. */
export async function importCollection(text: string, name: string): Promise<string> {
  const refusal = (cause: string) => `${name} was not imported: ${cause}.`;
  let file: {
    format?: unknown;
    version?: unknown;
    puzzles?: unknown;
    packs?: unknown;
    works?: unknown;
    bests?: object;
  } | null;
  try {
    file = JSON.parse(text);
  } catch {
    return refusal("it is not JSON, or it is cut off");
  }
  if (file?.format !== FILE_FORMAT || !Array.isArray(file.puzzles)) {
    return refusal("it is not a Slidewise collection (for a file of puzzles, use Enter a puzzle)");
  }
  if (!VERSIONS.includes(file.version as number)) return refusal("it was made by a newer Slidewise");
  await settled();
  const keys: (string | null)[] = [];
  const outcomes = file.puzzles.map((entry) => {
    const draft = fromJson(entry?.puzzle);
    if (!draft) return "damaged";
    const { key, known } = savePuzzle(draft, Number(entry.saved) || Date.now());
    keys.push(key);
    return known ? "known" : "added";
  });
  for (const [id, bests] of Object.entries(file.bests ?? {})) {
    mergeBests(`best:${id}`, validBests(bests));
    keys.push(`best:${id}`);
  }
  const works = importWorks(file.works);
  const packs = (Array.isArray(file.packs) ? file.packs : []).map((each) => packFrom("", each));
  const added = packs.flatMap((pack) => (pack ? addPack(packJson(pack)) : []));
  const known = outcomes.filter((outcome) => outcome === "known").length;
  const damaged = outcomes.flatMap((outcome, index) => (outcome === "damaged" ? index + 1 : []));
  await settled();
  const unstored = [...keys, ...added, ...works].filter((key) => key && !isSafe(key)).length;
  const games = works.filter(Boolean).length;
  return [
    unstored
      ? `${name} could not be stored whole: the browser has no room for ${counted(unstored, "record")}. Keep the file.`
      : "",
    `Imported ${counted(outcomes.length - known - damaged.length, "puzzle")}.`,
    packs.length ? `${added.length} of its ${counted(packs.length, "pack")} could be read; see Packs.` : "",
    games ? `Added to Recent: ${games}.` : "",
    games < works.length ? `Damaged games, left out: ${works.length - games}.` : "",
    known ? `Already here: ${known}.` : "",
    damaged.length ? `Damaged, and left out: number ${damaged.join(", ")} of the file.` : "",
  ]
    .filter(Boolean)
    .join(" ");
}
