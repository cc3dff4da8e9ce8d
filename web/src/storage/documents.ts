/** Each puzzle that was entered, edited or played is a document, with a record of its own. */

import { fromJson, toJson, toStored } from "../model/draft";
import type { Game } from "../model/game";
import { newGame } from "../model/game";
import type { Draft, Move } from "../model/types";
import type { Steps } from "../model/undoHistory";
import type { StoredRecord } from "./records";
import { keysOf, newId, readRecord, writeRecord } from "./records";

/** What Undo brings back. `id` is the document that it belonged to, which has its game. */
export interface Snapshot {
  id: string;
  draft: Draft;
  /** The text view as it was typed. Until it is `read`, the boards are not what the user means. */
  typed: { text: string; read: boolean } | null;
  /** How the puzzle's text was understood. */
  note: string;
  /** The pieces that Make it harder must leave alone. */
  pins: string[];
}

export interface PuzzleDocument extends Snapshot {
  game: Game;
  /** A teacher's link hides everything that would give the solution away. */
  hidden: boolean;
  /** The entry of My puzzles that this is a version of. */
  savedAs: string | null;
  /** The game as Python last judged it. */
  standing: { count: number; solved: boolean } | null;
  /** Whether the user has ever reached the goal. It outlasts Restart. */
  finished: boolean;
  changed: number;
}

// Of the undo history, this much outlasts the page.
const MOST_STEPS = 30;
const MOST_CHARACTERS = 20_000;

export const documentKey = (id: string) => `work:${id}`;

/** The part of a document that goes when its puzzle changes. */
export const unplayed = () => ({ game: newGame(), standing: null, finished: false });

export function newDocument(draft: Draft, more: Partial<PuzzleDocument> = {}): PuzzleDocument {
  const blank = { typed: null, note: "", pins: [], hidden: false, savedAs: null, changed: 0 };
  return { id: newId(), draft, ...blank, ...unplayed(), ...more };
}

const isMove = (move: Partial<Move> | null) =>
  typeof move?.piece === "string" && /^[UDLR]+$/.test(String(move.path));

const textOrNull = (value: unknown) => (typeof value === "string" ? value : null);

function snapshotFrom(id: string, record: StoredRecord | null): Snapshot | null {
  const draft = fromJson(record?.puzzle);
  if (!record || !draft) return null;
  const text = textOrNull(record.typed);
  return {
    id,
    draft,
    typed: text === null ? null : { text, read: false },
    note: textOrNull(record.note) ?? "",
    pins: Array.isArray(record.pins) ? record.pins.map(String) : [],
  };
}

const snapshotRecord = ({ draft, typed, note, pins }: Snapshot) => ({
  puzzle: toJson(draft),
  typed: typed?.read === false ? typed.text : null,
  note: note || undefined,
  pins: pins.length ? pins : undefined,
});

export function documentFrom(id: string, record: StoredRecord | null): PuzzleDocument | null {
  const snapshot = snapshotFrom(id, record);
  if (!record || !snapshot || !Array.isArray(record.moves) || !record.moves.every(isMove)) return null;
  const made = Math.max(0, Math.min(record.moves.length, Math.trunc(Number(record.made)) || 0));
  const standing = record.standing as PuzzleDocument["standing"];
  return {
    ...snapshot,
    game: { moves: record.moves, made, helped: record.helped === true, restarted: record.restarted === true },
    hidden: record.hidden === true,
    savedAs: textOrNull(record.savedAs),
    standing: typeof standing?.count === "number" ? standing : null,
    finished: record.finished === true,
    changed: Number(record.changed) || 0,
  };
}

export function documentRecord(stored: PuzzleDocument): object {
  const { draft, game, hidden, savedAs, standing, finished, changed } = stored;
  return {
    ...snapshotRecord(stored),
    puzzle: toStored(draft),
    ...game,
    hidden,
    savedAs,
    standing,
    finished,
    changed,
  };
}

export const loadDocument = (id: string) => documentFrom(id, readRecord(documentKey(id)));

export function loadSteps(id: string): Steps<Snapshot> {
  const record = readRecord(documentKey(id));
  const snapshots = (list: unknown) =>
    Array.isArray(list) ? list.flatMap((each) => snapshotFrom(String(each?.id), each) ?? []) : [];
  return { past: snapshots(record?.past), future: snapshots(record?.future) };
}

function latestSteps(steps: Snapshot[]): object[] {
  const records = steps
    .slice(-MOST_STEPS)
    .map((snapshot) => ({ id: snapshot.id, ...snapshotRecord(snapshot) }));
  while (records.length > 1 && JSON.stringify(records).length > MOST_CHARACTERS) records.shift();
  return records;
}

export function storeDocument(
  stored: PuzzleDocument,
  steps: Steps<Snapshot> = { past: [], future: [] },
): void {
  const { past, future } = steps;
  writeRecord(documentKey(stored.id), {
    ...documentRecord(stored),
    past: latestSteps(past),
    future: latestSteps(future),
  });
}

/** The latest first. */
export const allDocuments = () =>
  keysOf("work")
    .flatMap((key) => documentFrom(key.slice(documentKey("").length), readRecord(key)) ?? [])
    .sort((a, b) => b.changed - a.changed);
