/** A draft, its undo history, and the editing that both the puzzle and the move check offer. */
import { batch, computed, type Signal, signal } from "@preact/signals";
import * as edits from "../model/edits";
import {
  cellsOf,
  EMPTY,
  findPiece,
  includesCell,
  isLabel,
  markAt,
  minus,
  pieceFrom,
  piecesOf,
  plus,
  renamed,
  SHIFTS,
  sameCell,
  WALL,
} from "../model/grid";
import { withSettingsMapped } from "../model/settings";
import type { Cell, Draft, GridName, Piece } from "../model/types";
import { cellName, pieceWords } from "../model/words";
import { announce, toast } from "./notices";

export type Tool = "piece" | "wall" | "gate" | "erase";

/** A stroke or a drag in progress. It changes nothing until it is finished. */
export interface Gesture {
  side: GridName;
  from: Cell;
  at: Cell;
  cells: Cell[];
  /** The piece that is being carried, if any. */
  piece?: Piece;
}

const MOST_UNDONE = 200;

export class Editor {
  readonly draft: Signal<Draft>;
  readonly tool = signal<Tool>("piece");
  /** The board that was used last; on a phone, the one that shows. */
  readonly side = signal<GridName>("start");
  readonly selection = signal<{ side: GridName; label: string } | null>(null);
  /** A piece that is being dragged in from the palette. */
  readonly offer = signal<{ side: GridName; piece: Piece } | null>(null);
  readonly selected = computed(() => {
    const selection = this.selection.value;
    return selection ? findPiece(this.draft.value[selection.side], selection.label) : undefined;
  });
  private readonly past = signal<Draft[]>([]);
  private readonly future = signal<Draft[]>([]);
  readonly canUndo = computed(() => this.past.value.length > 0);
  readonly canRedo = computed(() => this.future.value.length > 0);
  private lastRun = "";

  /** `settle` adds what must follow from a change. */
  constructor(
    draft: Draft,
    private readonly settle: (before: Draft, after: Draft) => Draft,
  ) {
    this.draft = signal(draft);
  }

  reset(draft: Draft): void {
    batch(() => {
      this.draft.value = draft;
      this.past.value = this.future.value = [];
      this.selection.value = null;
      this.tool.value = "piece";
    });
    this.lastRun = "";
  }

  /** Takes a draft exactly as given. Successive changes of one `run`, such as typing, undo together. */
  replace(draft: Draft, run = ""): void {
    if (JSON.stringify(draft) === JSON.stringify(this.draft.value)) return;
    batch(() => {
      if (!run || run !== this.lastRun)
        this.past.value = [...this.past.value.slice(-MOST_UNDONE), this.draft.value];
      this.future.value = [];
      this.draft.value = draft;
    });
    this.lastRun = run;
  }

  change(draft: Draft | null, done = "", refusal = "There is no room for that."): boolean {
    const kept = (label: string) => (draft?.start.some((row) => row.includes(label)) ? label : null);
    if (draft) this.replace(this.settle(this.draft.value, withSettingsMapped(draft, kept)));
    if (draft) announce(done);
    else toast(refusal);
    return draft !== null;
  }

  undo = () => this.shift(this.past, this.future, "Undone.");
  redo = () => this.shift(this.future, this.past, "Redone.");

  private shift(from: Signal<Draft[]>, to: Signal<Draft[]>, done: string): void {
    const draft = from.value.at(-1);
    if (!draft) return;
    batch(() => {
      from.value = from.value.slice(0, -1);
      to.value = [...to.value, this.draft.value];
      this.draft.value = draft;
    });
    this.lastRun = "";
    announce(done);
  }

  begin(side: GridName, cell: Cell): Gesture {
    const grid = this.draft.value[side];
    const piece = this.tool.value === "piece" ? findPiece(grid, markAt(grid, cell)) : undefined;
    this.side.value = side;
    this.selection.value = piece ? { side, label: piece.label } : null;
    return this.extend({ side, from: cell, at: cell, cells: [], piece }, cell);
  }

  extend(gesture: Gesture, cell: Cell): Gesture {
    const { side, cells } = gesture;
    const draft = this.draft.value;
    const free = markAt(draft[side], cell) === EMPTY && markAt(draft.start, cell) !== WALL;
    const touches = Object.values(SHIFTS).some((shift) => includesCell(cells, plus(cell, shift)));
    const joins = cells.length ? touches : sameCell(cell, gesture.from);
    const wanted = this.tool.value === "piece" ? free && joins : markAt(draft.start, cell);
    return { ...gesture, at: cell, cells: wanted && !includesCell(cells, cell) ? [...cells, cell] : cells };
  }

  finish({ side, from, at, cells, piece }: Gesture): void {
    const draft = this.draft.value;
    const tool = this.tool.value;
    if (piece) {
      const moved = { ...piece, corner: plus(piece.corner, minus(at, from)) };
      if (sameCell(at, from)) announce(`Selected ${pieceWords(piece)}.`);
      else
        this.change(
          edits.placed(draft, side, moved),
          `Moved ${pieceWords(moved)}.`,
          `${piece.label} does not fit there.`,
        );
    } else if (tool === "piece") {
      if (cells.length) this.add(side, pieceFrom("", cells), false);
    } else {
      // A stroke that begins on a wall or a gate takes them away.
      const steps = {
        wall: (next: Draft, cell: Cell) => edits.withWall(next, cell, markAt(draft.start, from) !== WALL),
        gate: (next: Draft, cell: Cell) => edits.withGate(next, cell, !includesCell(draft.gates, from)),
        erase: (next: Draft, cell: Cell) => edits.erased(next, side, cell),
      };
      this.change(cells.reduce(steps[tool], draft), `Used the ${tool} tool from ${cellName(from)}.`);
    }
  }

  labelled(side: GridName, shape: Piece): Piece {
    return { ...shape, label: edits.labelFor(this.draft.value, side, shape) };
  }

  add(side: GridName, shape: Piece, anywhere: boolean): void {
    const piece = this.labelled(side, shape);
    const next = (anywhere ? edits.placedNear : edits.placed)(this.draft.value, side, piece);
    if (this.change(next, `Added ${pieceWords((next && findPiece(next[side], piece.label)) ?? piece)}.`)) {
      this.selection.value = { side, label: piece.label };
      this.tool.value = "piece";
    }
  }

  erase(side: GridName, cell: Cell): void {
    this.change(edits.erased(this.draft.value, side, cell), `Cleared ${cellName(cell)}.`);
  }

  private withSelected(action: (piece: Piece, side: GridName, draft: Draft) => void): void {
    const [piece, selection] = [this.selected.value, this.selection.value];
    if (piece && selection) action(piece, selection.side, this.draft.value);
  }

  turn = () =>
    this.withSelected((piece, side, draft) =>
      this.change(
        edits.turned(draft, side, piece),
        `Turned ${piece.label}.`,
        `${piece.label} has no room to turn.`,
      ),
    );

  remove = () => this.withSelected((piece, side) => this.erase(side, cellsOf(piece)[0] ?? piece.corner));

  /** In the start, a new label is also given to the same piece in the goal. */
  rename = (label: string) =>
    this.withSelected((piece, side, draft) => {
      if (label === piece.label) return;
      if (!isLabel(label)) return toast("A label needs a character other than '.', '@' and '-'.");
      if (findPiece(draft[side], label)) return toast(`There is already a piece ${label}.`);
      const both = side === "start" && !findPiece(draft.goal, label);
      const goal = both || side === "goal" ? renamed(draft.goal, piece.label, label) : draft.goal;
      const start = side === "start" ? renamed(draft.start, piece.label, label) : draft.start;
      const to = (old: string) => (side === "start" && old === piece.label ? label : old);
      this.change(withSettingsMapped({ ...draft, start, goal }, to), `Renamed ${piece.label} to ${label}.`);
      this.selection.value = { side, label };
    });

  resize(size: Cell): void {
    const before = piecesOf(this.draft.value.start);
    this.change(edits.resized(this.draft.value, size), `${size[0]} rows and ${size[1]} columns.`);
    const lost = before.filter((piece) => !findPiece(this.draft.value.start, piece.label));
    const moved = before.filter((piece) => {
      const now = findPiece(this.draft.value.start, piece.label);
      return now && !sameCell(now.corner, piece.corner);
    });
    const labels = (pieces: Piece[]) => pieces.map((piece) => piece.label).join(", ");
    if (lost.length) toast(`No room was left for ${labels(lost)}. Undo brings it back.`);
    else if (moved.length) toast(`Moved ${labels(moved)} to stay on the board.`);
  }
}
