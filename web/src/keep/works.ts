/** Work in progress: each puzzle that was edited or played has a record of its own. */
import { fromJson, toJson } from "../model/draft";
import type { Draft, Move } from "../model/types";
import type { Game } from "../state/game";
import { keysOf, readRecord, writeRecord } from "./storage";

export interface Work {
  id: string;
  draft: Draft;
  game: Game;
  hidden: boolean;
  /** What was typed in the text view, if it could not be read. */
  typed: string | null;
  changed: number;
}

const isMove = (move: Partial<Move> | null) =>
  typeof move?.piece === "string" && /^[UDLR]+$/.test(String(move.path));

export function loadWork(id: string): Work | null {
  const record = readRecord(`work:${id}`);
  const draft = fromJson(record?.puzzle);
  if (!record || !draft || !Array.isArray(record.moves) || !record.moves.every(isMove)) return null;
  const made = Math.max(0, Math.min(record.moves.length, Math.trunc(Number(record.made)) || 0));
  return {
    id,
    draft,
    game: { moves: record.moves, made, helped: record.helped === true },
    hidden: record.hidden === true,
    typed: typeof record.typed === "string" ? record.typed : null,
    changed: Number(record.changed) || 0,
  };
}

export function storeWork({ id, draft, game, hidden, typed, changed }: Work): void {
  writeRecord(`work:${id}`, { puzzle: toJson(draft), ...game, hidden, typed, changed });
}

/** The latest first. */
export function allWorks(): Work[] {
  const works = keysOf("work").flatMap((key) => loadWork(key.slice("work:".length)) ?? []);
  return works.sort((a, b) => b.changed - a.changed);
}
