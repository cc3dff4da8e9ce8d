/** The picture that is being read, the board as it stands over it, and the way back through each change. */

import { batch, computed, signal } from "@preact/signals";
import { showDocument } from "../../document/navigation";
import { documentFor, openDocument } from "../../document/store";
import { blankDraft, fromJson, hasGoal, toJson } from "../../model/draft";
import { withRules } from "../../model/edits";
import { cellsOf, includesCell, piecesOf, sameCell, sizeOf } from "../../model/grid";
import { t } from "../../model/messages";
import { isTiles } from "../../model/tiles";
import type { Cell, Draft, Rules } from "../../model/types";
import { UndoHistory } from "../../model/undoHistory";
import { budget } from "../../python/client";
import type { Corners, PictureHints, PictureReading, TileFormat } from "../../python/protocol";
import { Query } from "../../python/query";
import { documentKey, loadDocument, newDocument, storeDocument } from "../../storage/documents";
import { base64Of } from "../../storage/files";
import { newId, removeRecord } from "../../storage/records";
import { tabNote } from "../../storage/webStorage";
import { dismiss, notify, notifyWithUndo } from "../../ui/notices";
import type { Stop } from "../../ui/running";
import { stopAll, watch } from "../../ui/running";
import {
  differingCells,
  turnedCells,
  turnedDraft,
  withCorrectedNumbers,
  withCorrectedParts,
  withCorrections,
} from "./corrections";
import { pictureNote } from "./opening";
import { cellsMoved, centredSquare, projection } from "./perspective";
import type { Picture } from "./pixels";
import { colourOver, decode, squared } from "./pixels";

export type PictureKind = Rules | TileFormat;

const TRIAL_SECONDS = 1;

/** All that Undo brings back. */
export interface Overlay {
  corners: Corners;
  draft: Draft;
  /** What Python is told, and does not have to guess. */
  hints: PictureHints;
  /** Whether the user has set the size. */
  sized: boolean;
  /** Null while Python has yet to answer for these hints. */
  found: PictureReading | null;
  /** The cells that the user has put right, which no later reading changes. */
  settled: Cell[];
  /** The record that keeps those corrections under Recent, as it was last written. */
  record: { id: string; changed: number } | null;
}

const blankOverlay = (size: { width: number; height: number }): Overlay => ({
  corners: centredSquare(size),
  draft: blankDraft("rush-hour", [6, 6]),
  hints: {},
  sized: false,
  found: null,
  settled: [],
  record: null,
});

const overlayNote = tabNote<{ id?: string; overlay: Overlay }>("picture-overlay");

export const picture = signal<Picture | null>(null);
export const overlay = signal(blankOverlay({ width: 1, height: 1 }));
export const overlayHistory = new UndoHistory<Overlay>();
export const tracedDraft = computed(() => overlay.value.draft);
export const boardSize = computed(() => sizeOf(tracedDraft.value.start));

/** Of tiles; undefined for blocks and vehicles. */
export const tileFormat = computed(() => overlay.value.found?.format ?? overlay.value.hints.format);

const pixels = computed(() =>
  base64Of(new Uint8Array(picture.value?.image.data.buffer ?? new ArrayBuffer(0))),
);
export const reader = new Query(
  "picture",
  () => {
    const [{ hints, found }, shown] = [overlay.value, picture.value];
    return (
      shown && !found && { id: shown.id, width: shown.image.width, height: shown.image.height, ...hints }
    );
  },
  { effort: () => ({ pixels: pixels.value }) },
);

export const isEmpty = computed(() => piecesOf(tracedDraft.value.start).length === 0);
const inspector = new Query(
  "inspect",
  () => hasGoal(tracedDraft.value) && { puzzle: toJson(tracedDraft.value) },
);
export const boardProblems = computed(() => inspector.result.value?.problems ?? []);

const trial = new Query(
  "solve",
  () => {
    const valid = overlay.value.found && inspector.result.value?.problems.length === 0;
    return valid && { puzzle: toJson({ ...tracedDraft.value, colours: [] }), moves: [] };
  },
  { effort: () => ({ ...budget(TRIAL_SECONDS), exact: true }) },
);
/** Real games can be won, so this is the best sign of a misreading. */
export const isUnsolvable = computed(() => trial.result.value?.status === "unsolvable");

export const doubtful = computed(() => {
  const { found, settled } = overlay.value;
  return (found?.doubtful ?? []).filter((cell) => !includesCell(settled, cell));
});

/** Whether to ask which kind of puzzle it is, before anything else. */
export const isKindInDoubt = computed(() => {
  const { found, hints, settled } = overlay.value;
  return !!found && !found.sure && !hints.rules && !hints.format && !hints.corners && !settled.length;
});

/** A reading with the user's corrections laid over it. Null if they are for a board of another size or kind. */
function withOwnCorrections(read: Draft): Draft | null {
  const { draft: corrected, settled } = overlay.value;
  if (!settled.length) return read;
  if (!sameCell(sizeOf(read.start), boardSize.value) || isTiles(read) !== isTiles(corrected)) return null;
  if (!isTiles(read)) return withCorrections(read, corrected, settled);
  return (tileFormat.value === "picture-tiles" ? withCorrectedParts : withCorrectedNumbers)(
    read,
    corrected,
    settled,
  );
}

/** Python's readings, each with the user's corrections. */
export const readings = computed(() =>
  (overlay.value.found?.readings ?? []).flatMap(({ puzzle }) => {
    const read = fromJson(puzzle);
    return read ? (withOwnCorrections(read) ?? read) : [];
  }),
);

/** A record that has been opened since is the user's, and is left alone. */
const isOurs = (record: Overlay["record"]): record is NonNullable<Overlay["record"]> =>
  !!record && loadDocument(record.id)?.changed === record.changed && openDocument.peek().id !== record.id;

function commit(change: Partial<Overlay>): void {
  const next = { ...overlay.peek(), ...change };
  if (next.settled.length && piecesOf(next.draft.start).length) {
    next.record = { id: isOurs(next.record) ? next.record.id : newId(), changed: Date.now() };
    storeDocument(newDocument(next.draft, { ...next.record, note: t("Read from a picture, and corrected") }));
  }
  overlay.value = next;
  overlayNote.write({ id: picture.peek()?.id, overlay: next });
}

function step(change: Partial<Overlay>): void {
  batch(() => {
    dismiss("picture");
    overlayHistory.record(overlay.peek());
    commit(change);
  });
}

function restore(earlier: Overlay | undefined): void {
  if (!earlier) return;
  dismiss("picture");
  const { record } = overlay.peek();
  commit({
    ...earlier,
    record: earlier.record && earlier.record.id !== record?.id ? earlier.record : record,
  });
}

export const undoOverlay = () => restore(overlayHistory.undo(overlay.peek()));
export const redoOverlay = () => restore(overlayHistory.redo(overlay.peek()));
export const offerOverlayUndo = (text: string) => notifyWithUndo("picture", text, undoOverlay);

/** For a board that the corrections cannot be laid over. The user is told, and can undo it. */
function withoutCorrections(next: Draft): Partial<Overlay> {
  // After the step that this is part of, which clears older notices.
  if (overlay.peek().settled.length)
    queueMicrotask(() => offerOverlayUndo(t("Your corrections were for a board of another size or kind.")));
  return { draft: next, settled: [], record: null };
}

function replacing(next: Draft): Partial<Overlay> {
  const corrected = withOwnCorrections(next);
  return corrected ? { draft: corrected } : withoutCorrections(next);
}

function takeAnswer(answer: PictureReading | null): void {
  if (!answer) return;
  // A grid on which nothing can be read is seldom the board's.
  const found = answer.readings.length ? answer : { ...answer, corners: null, size: null };
  const { hints, corners, draft: before } = overlay.value;
  const read = fromJson(found.readings[0]?.puzzle) ?? blankDraft(before.rules, found.size ?? boardSize.value);
  commit({ found, corners: hints.corners ?? found.corners ?? corners, ...replacing(read) });
}

export const startReading = (): Stop =>
  stopAll(
    reader.start(),
    inspector.start(),
    trial.start(),
    watch(() => reader.result.value, takeAnswer),
  );

function reread(hints: PictureHints, change: Partial<Overlay>): void {
  const { hints: earlier, corners } = overlay.peek();
  step({
    hints: { ...earlier, corners, size: boardSize.peek(), format: tileFormat.peek(), ...hints },
    found: null,
    ...change,
  });
}

/** An unsure size is guessed again once a corner has gone far enough to take in other cells. */
export function placeCorners(corners: Corners): void {
  const { corners: before, found, settled, sized, hints } = overlay.peek();
  const adjusted = (found?.size ?? hints.size) && cellsMoved(before, corners, boardSize.peek()) < 0.6;
  const known = sized || adjusted || found?.sure || settled.length;
  const rules = found?.sure ? tracedDraft.peek().rules : hints.rules;
  reread({ corners, size: known ? boardSize.peek() : undefined, rules }, { corners });
}

export function setKind(kind: PictureKind): void {
  const { hints, sized, found } = overlay.peek();
  const wasTiles = !!tileFormat.peek();
  const size = sized ? boardSize.peek() : undefined;
  if (kind === "tiles" || kind === "picture-tiles") {
    // The grid of another kind of board says little of this one.
    const corners = hints.corners ?? (wasTiles ? found?.corners : undefined) ?? undefined;
    reread(
      { format: kind, rules: undefined, corners, size },
      kind === tileFormat.peek() ? {} : withoutCorrections(tracedDraft.peek()),
    );
  } else if (wasTiles) {
    reread(
      { rules: kind, format: undefined, corners: hints.corners, size },
      withoutCorrections(blankDraft(kind, boardSize.peek())),
    );
  } else {
    const grid = found && !found.corners && !hints.corners ? { corners: undefined, size } : {};
    reread({ rules: kind, format: undefined, ...grid }, { draft: withRules(tracedDraft.peek(), kind) });
  }
}

/** The cells of the picture as it was taken, set square. */
export const photograph = computed(() => {
  const [shown, { corners }] = [picture.value, overlay.value];
  return shown
    ? squared(shown, projection(corners, boardSize.value), boardSize.value, 0).toDataURL("image/jpeg", 0.7)
    : "";
});

/** With the picture's own faces, if its tiles have no numbers. */
const board = computed(
  (): Draft =>
    tileFormat.value === "picture-tiles"
      ? { ...tracedDraft.value, faces: { image: photograph.value, labels: tracedDraft.value.start } }
      : tracedDraft.value,
);

/** Tiles are corrected by exchanging two, which settles the doubt about both. `cells` are where they stand. */
export function correctTiles(next: Draft, cells: Cell[]): void {
  step({ draft: next, settled: [...overlay.peek().settled, ...cells] });
}

export const resize = (wanted: Cell) =>
  reread({ size: wanted }, { sized: true, ...replacing(blankDraft(tracedDraft.peek().rules, wanted)) });
export const chooseReading = (read: Draft) => step(replacing(read));

export function turn(): void {
  const [
    {
      corners: [first, second, third, last],
      settled,
    },
    [rows, cols],
  ] = [overlay.peek(), boardSize.peek()];
  const corners: Corners = [last, first, second, third];
  reread(
    { corners, size: [cols, rows] },
    { corners, draft: turnedDraft(tracedDraft.peek()), settled: turnedCells(settled, rows) },
  );
}

/** A change by hand. A piece that it made takes its colour from the picture. */
export function correct(next: Draft): void {
  const [{ corners, draft: before, hints, settled }, shown] = [overlay.peek(), picture.peek()];
  const changed = differingCells(before, next);
  if (!changed.length || !shown) return;
  const project = projection(corners, boardSize.peek());
  const old = new Map(piecesOf(before.start).map((piece) => [String(cellsOf(piece)), piece.label]));
  const colours = piecesOf(next.start).flatMap((piece): Draft["colours"] => {
    const kept = before.colours.find(([label]) => label === old.get(String(cellsOf(piece))))?.[1];
    const colour = kept ?? colourOver(shown, project, cellsOf(piece));
    return colour ? [[piece.label, colour]] : [];
  });
  step({
    draft: { ...next, colours },
    settled: [...settled, ...changed.filter((cell) => !includesCell(settled, cell))],
    // An answer that is still to come must be for this grid.
    hints: { ...hints, corners, size: boardSize.peek(), rules: next.rules },
  });
}

/** A board that is not a puzzle yet goes to the editor. */
export function openBoard(): void {
  const [{ record }, chosen] = [overlay.peek(), board.peek()];
  if (isOurs(record)) removeRecord(documentKey(record.id));
  showDocument(documentFor(chosen), hasGoal(chosen) && !boardProblems.peek().length ? "play" : "edit", {
    keep: true,
  });
}

function show(next: Picture, over: Overlay): void {
  URL.revokeObjectURL(picture.peek()?.url ?? "");
  batch(() => {
    dismiss("picture");
    overlayHistory.reset();
    overlay.value = over;
    picture.value = next;
  });
}

let latestId = "";

/** The picture before it stays if this one cannot be opened. */
export async function takePicture(file: Blob): Promise<void> {
  const id = (latestId = newId());
  const next = await decode(file, id);
  if (id !== latestId) return;
  if (isOurs(overlay.peek().record)) notify(t("The board that you corrected is kept under Recent."));
  show(next, blankOverlay(next.image));
  pictureNote.write(null); // in case there is no room for this one
  pictureNote.write({ id, data: next.canvas.toDataURL("image/webp", 0.95) });
}

/** After a reload. */
export async function resumePicture(): Promise<void> {
  const [kept, place] = [pictureNote.read(), overlayNote.read()];
  if (picture.peek() || !kept) return;
  const bytes = Uint8Array.from(atob(kept.data.replace(/^.*,/, "")), (character) => character.charCodeAt(0));
  const next = await decode(new Blob([bytes]), kept.id);
  if (!picture.peek()) show(next, place?.id === kept.id ? place.overlay : blankOverlay(next.image));
}
