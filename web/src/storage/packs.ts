/** The user's packs: generated ones, and files of many puzzles. Each is one record. */

import { fromJson, keyOf } from "../model/draft";
import { fingerprint } from "../model/fingerprint";
import type { Draft, PuzzleJson } from "../model/types";
import type { Budget, PackRequest } from "../python/protocol";
import { requestPersistence } from "./persistence";
import { keysOf, rawRecord, readRecord, writeRecord } from "./records";

export type PackOrder = Omit<PackRequest, keyof Budget>;

/** The figures are those of a generated one. */
export interface LevelJson {
  puzzle: PuzzleJson;
  /** By which an answer may name it. */
  id?: string;
  note?: string;
  length?: number | null;
  positions?: number;
  grade?: number | null;
}

export const MOST_IN_PACK = 2000;

export interface PackJson {
  name: string;
  made: number;
  /** Why it has fewer puzzles than were wanted, if it does. */
  remark?: string;
  /** For each level that has none of its own. */
  note?: string;
  /** What it is to become, for as long as it can be continued. */
  unfinished?: PackOrder;
  levels: LevelJson[];
}

export interface PackLevel extends LevelJson {
  draft: Draft;
  /** Equal for equal puzzles. */
  identity: string;
}

export interface Pack extends PackJson {
  key: string;
  levels: PackLevel[];
}

const numberOrNone = (value: unknown) => (typeof value === "number" ? value : undefined);

export function packFrom(key: string, value: unknown): Pack | null {
  const { name, made, remark, note, unfinished, levels: listed } = (value ?? {}) as Partial<PackJson>;
  if (typeof name !== "string" || !Array.isArray(listed)) return null;
  const levels = listed.flatMap((level) => {
    const draft = fromJson(level?.puzzle);
    if (!draft) return [];
    const [length, positions, grade] = [level.length, level.positions, level.grade].map(numberOrNone);
    return {
      puzzle: level.puzzle,
      note: String(level.note ?? note ?? ""),
      id: level.id === undefined ? undefined : String(level.id),
      length,
      positions,
      grade,
      draft,
      identity: keyOf(draft),
    };
  });
  if (levels.length < listed.length) return null;
  const order = typeof unfinished?.count === "number" ? unfinished : undefined;
  return { key, name, made: Number(made) || 0, remark: String(remark ?? ""), unfinished: order, levels };
}

/** The first level's note is written once, for all that share it. */
function withSharedNote(pack: PackJson): PackJson {
  const note = pack.note ?? pack.levels[0]?.note ?? "";
  const levels = pack.levels.map((level) => ({
    ...level,
    note: level.note === note ? undefined : level.note,
  }));
  return { ...pack, note, levels };
}

export function packJson({ key, levels, ...about }: Pack): PackJson {
  return withSharedNote({ ...about, levels: levels.map(({ draft, identity, ...level }) => level) });
}

// Storage changes with every move, and a pack is slow to read.
const read = new Map<string, { text: string | null; pack: Pack | null }>();

export function loadPack(key: string): Pack | null {
  const text = rawRecord(key);
  if (read.get(key)?.text !== text) read.set(key, { text, pack: packFrom(key, readRecord(key)) });
  return read.get(key)?.pack ?? null;
}

/** The latest first. */
export const allPacks = () =>
  keysOf("pack")
    .flatMap((key) => loadPack(key) ?? [])
    .sort((a, b) => b.made - a.made);

/** The same puzzles a second time are the same pack. Gives its key. */
export function addPack(pack: PackJson): string {
  const puzzlesOf = ({ levels }: PackJson) => JSON.stringify(levels.map(({ puzzle }) => puzzle));
  const puzzles = puzzlesOf(pack);
  const known = allPacks().find((each) => puzzlesOf(each) === puzzles);
  const key = known?.key ?? `pack:${fingerprint(puzzles)}`;
  if (!known) writeRecord(key, withSharedNote(pack));
  requestPersistence();
  return key;
}

/** As `slidewise generate --json` writes a pack. */
export const packLines = ({ levels }: Pack) =>
  levels
    .map(
      ({ puzzle, id, length, positions, grade }) =>
        `${JSON.stringify({ ...puzzle, id, length, positions, grade })}\n`,
    )
    .join("");
