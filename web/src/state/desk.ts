/**
 * The one owner of the user's work. Whatever was drawn, typed or played is on screen, in the undo history, or
 * under Recent: every change passes through `commit`, which takes a new record rather than overwrite any of it.
 */
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { newId, rawRecord } from "../keep/storage";
import {
  allWorks,
  type Game,
  loadWork,
  newGame,
  newWork,
  type Sheet,
  stepsOf,
  storeWork,
  type Work,
} from "../keep/works";
import { FIRST_PUZZLE } from "../library/examples";
import { isEditOf, isReplaced, sharedMoves } from "../model/changes";
import { keyOf, toJson } from "../model/draft";
import type { Draft } from "../model/types";
import { withoutClaim } from "../model/words";
import { dismiss, notify } from "../notices";
import { History } from "./history";
import { shelf, view } from "./view";

// A player who takes back this few moves, and goes another way, does not want them kept.
const MOST_TAKEN_BACK = 3;
const PAUSE_MS = 1500;

/** Of a game that does not come from a move: a line that the user took up, or its own moves counted anew. */
export type Origin = "adopted" | "rewritten";

const current = signal(newWork(FIRST_PUZZLE));
export const work: ReadonlySignal<Work> = current;
/** Counts the times that another work was put on the desk. */
export const opened = signal(0);
export const history = new History<Sheet>();

export const draft = computed(() => current.value.draft);
export const game = computed(() => current.value.game);
export const hidden = computed(() => current.value.hidden);
export const metric = computed(() => draft.value.metric);
export const puzzleKey = computed(() => keyOf(draft.value));
export const unread = computed(() => current.value.typed?.read === false);
/** What Python is asked about. There is none while typed text has yet to become a puzzle. */
export const puzzle = computed(() =>
  unread.value ? null : toJson({ ...draft.value, name: "", colours: [] }),
);

/** When this tab last read or wrote each record. */
const seen = new Map<string, number>();
/** Whether the present step of the history has left a drawing under Recent already. */
let setAside = false;
let lastTyped = 0;

function losesGame({ draft, game }: Work, next: Work, origin?: Origin): boolean {
  if (origin === "rewritten") return false;
  if (keyOf(draft) !== keyOf(next.draft)) return game.moves.length > 0;
  const kept = sharedMoves(game.moves, next.game.moves);
  return kept < game.made || game.moves.length - kept > (origin ? 0 : MOST_TAKEN_BACK);
}

function tellOfGame(old: Work): void {
  const run = () =>
    batch(() => {
      open(loadWork(old.id) ?? old);
      view.value = "play";
    });
  notify("Your game is kept under Recent.", {
    topic: "game",
    action: { label: "Back to it", run },
  });
}

function showRecent(): void {
  shelf.value = "recent";
  view.value = "library";
}

/** `apart` asks for a new record in any case. */
function commit(
  change: Partial<Work>,
  { apart = false, origin }: { apart?: boolean; origin?: Origin } = {},
): void {
  let next = { ...current.peek(), ...change };
  const stored = loadWork(next.id);
  const foreign = stored ? stored.changed !== seen.get(next.id) : rawRecord(`work:${next.id}`) !== null;
  const endsGame = stored && losesGame(stored, next, origin);
  if (foreign)
    notify("Another tab changed this puzzle too. Both versions are kept, under Recent.", {
      topic: "tabs",
      action: { label: "Open Recent", run: showRecent },
    });
  else if (endsGame && (stored.game.made || keyOf(stored.draft) === keyOf(next.draft))) tellOfGame(stored);
  // The text goes on in the new record. Left in the old one, it would turn that into the new one again.
  if (!foreign && (apart || endsGame) && stored?.typed && stored.typed.text === next.typed?.text)
    storeWork({ ...stored, typed: null }, stepsOf(stored.id));
  if (foreign || apart || endsGame) next = { ...next, id: newId() };
  next.changed = Math.max(Date.now(), (stored?.changed ?? 0) + 1);
  seen.set(next.id, next.changed);
  storeWork(next, history.steps.peek());
  current.value = next;
}

export function open(next: Work, { kept = false } = {}): void {
  batch(() => {
    dismiss("game", "edit", "link");
    seen.set(next.id, next.changed);
    const { past, future } = stepsOf(next.id);
    history.reset(past, future);
    current.value = next;
    opened.value++;
    if (kept) keep();
  });
}

/** The user's own work on this very puzzle, in whatever metric, if there is any; else a new one. */
export function workFor(wanted: Draft, more: Partial<Work> = {}): Work {
  const key = keyOf(wanted);
  const own = allWorks().filter(
    (old) => old.hidden === !!more.hidden && !old.shared && !old.typed && keyOf(old.draft) === key,
  );
  const isIt = (old: Work) =>
    old.draft.name === wanted.name || (!!more.savedAs && old.savedAs === more.savedAs);
  const begun = own.filter((old) => old.game.moves.length);
  // A game belongs to the board, whatever that is called. One under another name goes on in a copy.
  const copy = begun[0] && newWork(wanted, { game: begun[0].game, standing: begun[0].standing });
  const found = begun.find(isIt) ?? copy ?? own.find(isIt) ?? newWork(wanted);
  const { colours } = wanted.colours.length ? wanted : found.draft;
  return { ...found, ...more, draft: { ...wanted, colours, faces: wanted.faces ?? found.draft.faces } };
}

function sheetNow(): Sheet {
  const { id, draft, typed, note } = current.peek();
  return { id, draft, typed, note };
}

/** A game belongs to its puzzle, and so do the note on how it was read and a name that states its optimum. */
function redraw(next: Draft, more: Partial<Work>, apart = false): void {
  const before = current.peek();
  if (keyOf(next) === keyOf(before.draft)) {
    commit({ draft: next, ...more });
    return;
  }
  const name = next.name === before.draft.name ? withoutClaim(next.name) : next.name;
  const parting = !setAside && (apart || isReplaced(before.draft, next));
  setAside ||= parting;
  const fresh = { draft: { ...next, name }, game: newGame(), standing: null, shared: false, note: "" };
  commit({ ...fresh, ...more, ...(parting && { savedAs: null }) }, { apart: parting });
}

function beginStep(run: string): void {
  dismiss("edit");
  const goesOn = run === "typing" && current.peek().typed;
  if (history.record(sheetNow(), run) && !goesOn) setAside = false;
}

export function draw(next: Draft, run = "", { apart = false } = {}): void {
  const { draft: before, typed } = current.peek();
  if (JSON.stringify(next) === JSON.stringify(before)) return;
  const keepsText = unread.peek() && keyOf(next) === keyOf(before);
  batch(() => {
    const dropsText = unread.peek() && !keepsText;
    beginStep(run);
    redraw(next, { typed: keepsText ? typed : null }, apart);
    if (dropsText) offerUndo("The drawing took the place of the text that could not be read.");
  });
}

/** `shown` is the text that the user typed over. Null goes back to the boards' own text. */
export function type(text: string | null, shown = ""): void {
  // Chromium reports one insertion of several lines many times over.
  if (text === current.peek().typed?.text) return;
  const isNewText = text === null || !isEditOf(shown, text);
  // Undo goes back to the last text that made a board, or to the last pause.
  if (isNewText || current.peek().typed?.read || Date.now() - lastTyped > PAUSE_MS) history.endRun();
  lastTyped = Date.now();
  setAside &&= !isNewText;
  batch(() => {
    beginStep(text === null ? "" : "typing");
    commit({ typed: text === null ? null : { text, read: false } });
  });
}

/** The boards catch up with the typed text, within the same step. A bare grid does not erase the name. */
export function takeReading(text: string, read: Draft, note: string): void {
  redraw(
    { faces: draft.peek().faces, ...read, name: read.name || draft.peek().name },
    { typed: { text, read: true }, note },
  );
}

function restore(step: Sheet | undefined): void {
  if (!step) return;
  const sheet = { ...step, draft: { faces: draft.peek().faces, ...step.draft } }; // stored steps have none
  dismiss("edit", "game");
  if (keyOf(sheet.draft) === puzzleKey.peek()) {
    commit({ ...sheet, id: current.peek().id });
    return;
  }
  const stored = loadWork(sheet.id);
  if (stored && keyOf(stored.draft) === keyOf(sheet.draft)) {
    if (!seen.has(stored.id)) seen.set(stored.id, stored.changed);
    commit({ ...stored, ...sheet });
    return;
  }
  // A record that has gone its own way since is left to it.
  const id = sheet.id === current.peek().id ? sheet.id : newId();
  commit({ ...sheet, id, game: newGame(), standing: null, shared: false });
}

export const undo = () => batch(() => restore(history.undo(sheetNow())));
export const redo = () => batch(() => restore(history.redo(sheetNow())));
export const offerUndo = (text: string) =>
  notify(text, { topic: "edit", action: { label: "Undo that", run: undo } });

export const play = (game: Game, origin?: Origin) =>
  commit({ game, standing: null, shared: false }, { origin });
/** Puts it under Recent as it stands. */
export const keep = () => commit({});

/** The games on an entry of My puzzles follow it when it is renamed. */
export function renameAlong(savedAs: string, old: string, name: string): void {
  const follows = (each: Work) => each.savedAs === savedAs && each.draft.name === old;
  for (const each of allWorks().filter(follows))
    storeWork({ ...each, draft: { ...each.draft, name } }, stepsOf(each.id));
  if (follows(current.peek())) current.value = { ...current.peek(), draft: { ...draft.peek(), name } };
}

export function annotate(notes: Partial<Pick<Work, "savedAs" | "standing">>): void {
  if (current.peek().changed) commit(notes);
  else current.value = { ...current.peek(), ...notes };
}
