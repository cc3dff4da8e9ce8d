/**
 * The one owner of the open document. Whatever was drawn, typed or played is on screen, in the undo history, or
 * under Recent: every change passes through `commit`, which takes a new record rather than overwrite any of it.
 */

import type { ReadonlySignal } from "@preact/signals";
import { batch, computed, signal } from "@preact/signals";
import { isEditOf, isReplaced } from "../model/changes";
import { blankDraft, keyOf, toQuestion } from "../model/draft";
import type { Game } from "../model/game";
import { commonMoves } from "../model/game";
import { t } from "../model/messages";
import { nameAfterEditing } from "../model/titles";
import type { Draft } from "../model/types";
import { UndoHistory } from "../model/undoHistory";
import type { PuzzleDocument, Snapshot } from "../storage/documents";
import {
  allDocuments,
  documentKey,
  loadDocument,
  loadSteps,
  newDocument,
  storeDocument,
  unplayed,
} from "../storage/documents";
import { newId, rawRecord } from "../storage/records";
import { dismiss, notify, notifyWithUndo, warn } from "../ui/notices";
import { showShelf, view } from "./navigation";

// A player who takes back this few moves, and goes another way, does not want them kept.
const MOST_TAKEN_BACK = 3;
const TYPING_PAUSE_MS = 1500;

/** Of a game that does not come from a move: a variation that the user took up, or its own moves counted anew. */
export type GameOrigin = "adopted" | "rewritten";

const current = signal(newDocument(blankDraft("blocks", [1, 1])));
export const openDocument: ReadonlySignal<PuzzleDocument> = current;
/** Counts the times that a document was opened. */
export const timesOpened = signal(0);
export const editHistory = new UndoHistory<Snapshot>();

export const draft = computed(() => current.value.draft);
export const game = computed(() => current.value.game);
export const hidden = computed(() => current.value.hidden);
export const metric = computed(() => draft.value.metric);
export const puzzleKey = computed(() => keyOf(draft.value));
/** Whether there is typed text that has yet to become a puzzle. */
export const unread = computed(() => current.value.typed?.read === false);
/** What Python is asked about. */
export const puzzle = computed(() => (unread.value ? null : toQuestion(draft.value)));

/** When this tab last read or wrote each record. */
const lastSeen = new Map<string, number>();
/** Whether the present step of the history has left a drawing under Recent already. */
let hasSetAside = false;
let lastTyped = 0;

function losesGame(old: PuzzleDocument, next: PuzzleDocument, origin?: GameOrigin): boolean {
  if (origin === "rewritten") return false;
  if (keyOf(old.draft) !== keyOf(next.draft)) return old.game.moves.length > 0;
  const kept = commonMoves(old.game.moves, next.game.moves);
  const dropped = old.game.moves.length - kept;
  return kept < old.game.made || dropped > (origin === "adopted" ? 0 : MOST_TAKEN_BACK);
}

function tellOfKeptGame(old: PuzzleDocument): void {
  const run = () =>
    batch(() => {
      load(loadDocument(old.id) ?? old);
      view.value = "play";
    });
  notify(t("Your game is kept under Recent."), { topic: "game", action: { label: t("Back to it"), run } });
}

function tellOfOtherTab(): void {
  const run = () => showShelf("recent");
  warn("tabs", t("Another tab changed this puzzle too. Both versions are kept, under Recent."), {
    label: t("Open Recent"),
    run,
  });
}

/** `fork` asks for a new record in any case. */
function commit(
  change: Partial<PuzzleDocument>,
  options: { fork?: boolean; origin?: GameOrigin } = {},
): void {
  const next = { ...current.peek(), ...change };
  const stored = loadDocument(next.id);
  const changedElsewhere = stored
    ? stored.changed !== lastSeen.get(next.id)
    : rawRecord(documentKey(next.id)) !== null;
  const endsGame = !!stored && losesGame(stored, next, options.origin);
  if (changedElsewhere) {
    tellOfOtherTab();
    next.id = newId();
  } else if (options.fork || endsGame) {
    if (endsGame && (stored.game.made || keyOf(stored.draft) === keyOf(next.draft))) tellOfKeptGame(stored);
    // The text goes on in the new record. Left in the old one, it would turn that into the new one again.
    if (stored?.typed && stored.typed.text === next.typed?.text)
      storeDocument({ ...stored, typed: null }, loadSteps(stored.id));
    next.id = newId();
  }
  next.changed = Math.max(Date.now(), (stored?.changed ?? 0) + 1);
  lastSeen.set(next.id, next.changed);
  batch(() => {
    storeDocument(next, editHistory.steps.peek());
    current.value = next;
  });
}

/** Makes it the open document. `keep` puts it under Recent even if nothing is done with it. */
export function load(next: PuzzleDocument, { keep = false } = {}): void {
  batch(() => {
    dismiss("game", "edit", "link");
    lastSeen.set(next.id, next.changed);
    editHistory.reset(loadSteps(next.id));
    current.value = next;
    timesOpened.value++;
    if (keep) keepInRecent();
  });
}

/** The user's own document of this very puzzle, in whatever metric, if there is one; else a new one. */
export function documentFor(wanted: Draft, more: Partial<PuzzleDocument> = {}): PuzzleDocument {
  const key = keyOf(wanted);
  const own = allDocuments().filter(
    (old) => old.hidden === !!more.hidden && !old.typed && keyOf(old.draft) === key,
  );
  const isIt = (old: PuzzleDocument) =>
    old.draft.name === wanted.name || (!!more.savedAs && old.savedAs === more.savedAs);
  const begun = own.filter((old) => old.game.moves.length);
  // A game belongs to the board, whatever that is called. One under another name goes on in a copy.
  const [other] = begun;
  const copy =
    other && newDocument(wanted, { game: other.game, standing: other.standing, finished: other.finished });
  const found = begun.find(isIt) ?? copy ?? own.find(isIt) ?? newDocument(wanted);
  const { colours } = wanted.colours.length ? wanted : found.draft;
  return { ...found, ...more, draft: { ...wanted, colours, faces: wanted.faces ?? found.draft.faces } };
}

function snapshot(): Snapshot {
  const { id, draft, typed, note, pins } = current.peek();
  return { id, draft, typed, note, pins };
}

/** A game belongs to its puzzle, and so do the note on how it was read and a name that states its optimum. */
function redraw(next: Draft, more: Partial<PuzzleDocument>, keepOriginal = false): void {
  const before = current.peek().draft;
  if (keyOf(next) === keyOf(before)) {
    commit({ draft: next, ...more });
    return;
  }
  const name = next.name === before.name ? nameAfterEditing(next.name) : next.name;
  const fork = !hasSetAside && (keepOriginal || isReplaced(before, next));
  hasSetAside ||= fork;
  commit(
    { draft: { ...next, name }, ...unplayed(), note: "", ...more, ...(fork && { savedAs: null }) },
    { fork },
  );
}

function beginStep(run = ""): void {
  dismiss("edit");
  const goesOnTyping = run === "typing" && current.peek().typed;
  if (editHistory.record(snapshot(), run) && !goesOnTyping) hasSetAside = false;
}

/** Successive changes of one `run` undo together. `keepOriginal` leaves the earlier drawing under Recent. */
export function draw(next: Draft, { run = "", keepOriginal = false } = {}): void {
  const { draft: before, typed } = current.peek();
  if (JSON.stringify(next) === JSON.stringify(before)) return;
  const keepsText = unread.peek() && keyOf(next) === keyOf(before);
  const dropsText = unread.peek() && !keepsText;
  batch(() => {
    beginStep(run);
    redraw(next, { typed: keepsText ? typed : null }, keepOriginal);
    if (dropsText) offerUndo(t("The drawing took the place of the text that could not be read."));
  });
}

/** `shown` is the text that the user typed over. Null goes back to the boards' own text. */
export function typeText(text: string | null, shown = ""): void {
  // Chromium reports one insertion of several lines many times over.
  if (text === current.peek().typed?.text) return;
  const isNewText = text === null || !isEditOf(shown, text);
  // Undo goes back to the last text that made a board, or to the last pause.
  if (isNewText || current.peek().typed?.read || Date.now() - lastTyped > TYPING_PAUSE_MS)
    editHistory.endRun();
  lastTyped = Date.now();
  hasSetAside &&= !isNewText;
  batch(() => {
    beginStep(text === null ? "" : "typing");
    commit({ typed: text === null ? null : { text, read: false } });
  });
}

/** The boards catch up with the typed text, within the same step. A bare grid does not erase the name. */
export function takeReading(text: string, read: Draft, note: string): void {
  const { faces, name } = draft.peek();
  redraw({ faces, ...read, name: read.name || name }, { typed: { text, read: true }, note });
}

export function setPins(pins: string[]): void {
  batch(() => {
    beginStep();
    commit({ pins });
  });
}

function restore(step: Snapshot | undefined): void {
  if (!step) return;
  const earlier = { ...step, draft: { faces: draft.peek().faces, ...step.draft } }; // stored steps have no faces
  dismiss("edit", "game");
  if (keyOf(earlier.draft) === puzzleKey.peek()) {
    commit({ ...earlier, id: current.peek().id });
    return;
  }
  const stored = loadDocument(earlier.id);
  if (stored && keyOf(stored.draft) === keyOf(earlier.draft)) {
    if (!lastSeen.has(stored.id)) lastSeen.set(stored.id, stored.changed);
    commit({ ...stored, ...earlier });
    return;
  }
  // A record that has gone its own way since is left to it.
  commit({ ...earlier, id: earlier.id === current.peek().id ? earlier.id : newId(), ...unplayed() });
}

export const undoEdit = () => batch(() => restore(editHistory.undo(snapshot())));
export const redoEdit = () => batch(() => restore(editHistory.redo(snapshot())));
export const offerUndo = (text: string) => notifyWithUndo("edit", text, undoEdit);

export const setGame = (game: Game, origin?: GameOrigin) => commit({ game, standing: null }, { origin });

export const keepInRecent = () => commit({});

/** The games on an entry of My puzzles follow it when it is renamed. */
export function renameAlong(savedAs: string, old: string, name: string): void {
  const follows = (each: PuzzleDocument) => each.savedAs === savedAs && each.draft.name === old;
  for (const each of allDocuments().filter(follows))
    storeDocument({ ...each, draft: { ...each.draft, name } }, loadSteps(each.id));
  if (follows(current.peek())) current.value = { ...current.peek(), draft: { ...draft.peek(), name } };
}

/** Facts about the document that are no work of the user's, and so never put it under Recent. */
export function annotate(notes: Partial<Pick<PuzzleDocument, "savedAs" | "standing" | "finished">>): void {
  if (current.peek().changed) commit(notes);
  else current.value = { ...current.peek(), ...notes };
}
