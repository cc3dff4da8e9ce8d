/** The editing that both the puzzle and the move check offer. Each brings its own draft and history. */

import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { costOfResizing } from "../../model/changes";
import * as edits from "../../model/edits";
import {
  cellsOf,
  EMPTY,
  findPiece,
  includesCell,
  isLabel,
  lengthwise,
  markAt,
  minus,
  pieceFrom,
  plus,
  renamed,
  SHIFTS,
  sameCell,
  WALL,
} from "../../model/grid";
import { t } from "../../model/messages";
import { hasVehicles } from "../../model/presets";
import { withAxis, withSettingsMapped } from "../../model/settings";
import { cellsAlong, cellUnder, shapeOfStroke } from "../../model/strokes";
import type { Cell, Draft, Exit, GridName, Piece } from "../../model/types";
import { cellName, pieceText } from "../../model/words";
import { announce, notify } from "../../ui/notices";

export type Tool = "piece" | "wall" | "gate" | "erase";

export interface PieceSelection {
  side: GridName;
  label: string;
}

/** A stroke or a drag in progress. It changes nothing until it is finished. */
export interface Gesture {
  side: GridName;
  /** Where the pointer has been, in cells and their fractions. */
  points: Cell[];
  /** The piece that is being carried, if any. */
  piece?: Piece;
  /** Whether it began by putting a selected piece down. */
  deselected: boolean;
}

/** What an editor works on. */
export interface EditorHost {
  draft: ReadonlySignal<Draft>;
  history: { canUndo: ReadonlySignal<boolean>; canRedo: ReadonlySignal<boolean> };
  draw(draft: Draft): void;
  undo(): void;
  redo(): void;
  offerUndo(text: string): void;
  /** Adds what must follow from a change. */
  settle(before: Draft, after: Draft): Draft;
  /** Whether the goal moves by itself, with its target. */
  goalFollows?(): boolean;
  /** A way by which a piece may be dragged off the second board. */
  exitFromGoal?(): Exit | null;
}

export class Editor {
  readonly draft: ReadonlySignal<Draft>;
  readonly tool = signal<Tool>("piece");
  /** The board that was used last; on a phone, the one that shows. */
  readonly side = signal<GridName>("start");
  readonly selection = signal<PieceSelection | null>(null);
  /** A piece that is being dragged in from the palette. */
  readonly offer = signal<{ side: GridName; piece: Piece } | null>(null);
  readonly selected = computed(() => {
    const selection = this.selection.value;
    return selection ? findPiece(this.draft.value[selection.side], selection.label) : undefined;
  });
  private drawn?: PieceSelection;

  constructor(
    readonly host: EditorHost,
    firstSide: GridName = "start",
  ) {
    this.side.value = firstSide;
    this.draft = host.draft;
  }

  reset(): void {
    batch(() => {
      this.selection.value = null;
      this.tool.value = "piece";
      this.side.value = "start";
    });
  }

  change(draft: Draft | null, done = "", refusal = t("There is no room for that.")): boolean {
    if (!draft) notify(refusal);
    else {
      // A piece keeps its axis, group and colour for as long as it is on either board.
      const labels = new Set([...draft.start, ...draft.goal].flat());
      const kept = (label: string) => (labels.has(label) ? label : null);
      this.host.draw(this.host.settle(this.draft.value, withSettingsMapped(draft, kept)));
      announce(done);
    }
    return draft !== null;
  }

  offerUndo = (text: string) => this.host.offerUndo(text);
  undo = (): void => {
    if (!this.host.history.canUndo.value) return;
    this.host.undo();
    announce(t("Undone."));
  };

  redo = (): void => {
    if (!this.host.history.canRedo.value) return;
    this.host.redo();
    announce(t("Redone."));
  };

  begin(side: GridName, point: Cell): Gesture {
    const grid = this.draft.value[side];
    const piece = this.tool.value === "piece" ? findPiece(grid, markAt(grid, cellUnder(point))) : undefined;
    // A piece that was just drawn is selected too, and the next tap is then meant to draw another.
    const deselected = !piece && this.selected.value !== undefined && this.selection.value !== this.drawn;
    this.side.value = side;
    this.selection.value = piece ? { side, label: piece.label } : null;
    return { side, points: [point], piece, deselected };
  }

  /** The piece where the gesture has brought it. */
  carried({ piece, points }: Gesture): Piece | undefined {
    const [from = [0, 0], to = from] = [points[0], points.at(-1)];
    return piece && { ...piece, corner: plus(piece.corner, minus(cellUnder(to), cellUnder(from))) };
  }

  /** The cells that a stroke would change. */
  stroked({ side, points }: Gesture): Cell[] {
    const draft = this.draft.value;
    if (this.tool.value !== "piece") return cellsAlong(points).filter((cell) => markAt(draft.start, cell));
    const isFree = (cell: Cell) => markAt(draft[side], cell) === EMPTY && markAt(draft.start, cell) !== WALL;
    return shapeOfStroke(points, hasVehicles(draft), isFree);
  }

  /** The draft with a carried piece put down, or null if it cannot be. */
  dropped(side: GridName, piece: Piece): Draft | null {
    const [draft, exit] = [this.draft.value, side === "goal" ? this.host.exitFromGoal?.() : null];
    if (exit?.target === piece.label) {
      const [way, cells] = [SHIFTS[exit.direction], cellsOf(piece)];
      const [lane, along] = way[0] ? ([1, 0] as const) : ([0, 1] as const);
      const beyond = cells.some((cell) => !markAt(draft.goal, cell) && cell[along] * way[along] > 0);
      if (beyond && Math.abs(piece.corner[lane] - exit.lane) < 1)
        return edits.without(draft, side, piece.label);
    }
    return edits.placed(draft, side, piece) ?? edits.exchanged(draft, side, piece);
  }

  finish(gesture: Gesture): void {
    const { side, piece, deselected } = gesture;
    const moved = this.carried(gesture);
    const cells = piece ? [] : this.stroked(gesture);
    const tool = this.tool.value;
    if (piece && moved) this.putDown(side, piece, moved);
    else if (!cells.length || (tool === "piece" && cells.length === 1 && deselected))
      announce(t("Nothing is selected."));
    else if (tool === "piece") this.drawPiece(side, cells);
    else this.paint(side, tool, cells);
  }

  private putDown(side: GridName, piece: Piece, moved: Piece): void {
    if (sameCell(piece.corner, moved.corner)) announce(t("Selected {piece}.", { piece: pieceText(piece) }));
    else
      this.change(
        this.dropped(side, moved),
        t("Moved {piece}.", { piece: pieceText(moved) }),
        t("{piece} does not fit there.", { piece: piece.label }),
      );
  }

  private drawPiece(side: GridName, cells: Cell[]): void {
    if (cells.length === 1 && hasVehicles(this.draft.value)) {
      notify(t("Drag across two or three cells to draw a vehicle."));
      return;
    }
    this.add(side, pieceFrom("", cells), false);
    if (cells.length === 1) this.selection.value = null; // so that the next tap adds another
  }

  /** A stroke that begins on a wall or a gate takes them away. */
  private paint(side: GridName, tool: Exclude<Tool, "piece">, cells: Cell[]): void {
    const draft = this.draft.value;
    const [from = [0, 0]] = cells;
    const steps = {
      wall: (next: Draft, cell: Cell) => edits.withWall(next, cell, markAt(draft.start, from) !== WALL),
      gate: (next: Draft, cell: Cell) => edits.withGate(next, cell, !includesCell(draft.gates, from)),
      erase: (next: Draft, cell: Cell) => edits.erased(next, side, cell),
    };
    this.change(
      cells.reduce(steps[tool], draft),
      t("Changed the board from {cell}.", { cell: cellName(from) }),
    );
  }

  labelled(side: GridName, shape: Piece): Piece {
    return { ...shape, label: edits.labelFor(this.draft.value, side, shape) };
  }

  add(side: GridName, shape: Piece, anywhere: boolean): void {
    const piece = this.labelled(side, shape);
    let next = (anywhere ? edits.placedNear : edits.placed)(this.draft.value, side, piece);
    // Among vehicles, a wider piece has no lane of its own.
    if (next && hasVehicles(next) && !lengthwise(piece).length && !this.host.exitFromGoal)
      next = withAxis(next, piece.label, "both");
    if (
      this.change(
        next,
        t("Added {piece}.", { piece: pieceText((next && findPiece(next[side], piece.label)) ?? piece) }),
      )
    ) {
      this.selection.value = this.drawn = { side, label: piece.label };
      this.tool.value = "piece";
    }
  }

  erase(side: GridName, cell: Cell): void {
    this.change(edits.erased(this.draft.value, side, cell), t("Cleared {cell}.", { cell: cellName(cell) }));
  }

  private withSelected(action: (piece: Piece, side: GridName, draft: Draft) => void): void {
    const [piece, selection] = [this.selected.value, this.selection.value];
    if (piece && selection) action(piece, selection.side, this.draft.value);
  }

  turn = () =>
    this.withSelected((piece, side, draft) =>
      this.change(
        edits.turned(draft, side, piece),
        t("Turned {piece}.", { piece: piece.label }),
        t("{piece} has no room to turn.", { piece: piece.label }),
      ),
    );

  remove = () => this.withSelected((piece, side) => this.erase(side, cellsOf(piece)[0] ?? piece.corner));

  /** In the start, a new label is also given to the same piece in the goal. */
  rename({ side, label: old }: PieceSelection, label: string): void {
    const draft = this.draft.value;
    if (label === old || !findPiece(draft[side], old)) return;
    if (!isLabel(label)) {
      notify(t("A label needs a character other than '.', '@' and '-'."));
      return;
    }
    if (findPiece(draft[side], label)) {
      notify(t("There is already a piece {label}.", { label }));
      return;
    }
    const goal =
      side === "goal" || !findPiece(draft.goal, label) ? renamed(draft.goal, old, label) : draft.goal;
    const start = side === "start" ? renamed(draft.start, old, label) : draft.start;
    const to = (each: string) => (side === "start" && each === old ? label : each);
    const selected = this.selection.value?.side === side && this.selection.value.label === old;
    this.change(
      withSettingsMapped({ ...draft, start, goal }, to),
      t("Renamed {old} to {label}.", { old, label }),
    );
    if (selected) this.selection.value = { side, label };
  }

  resize(size: Cell): void {
    const [before, following] = [this.draft.value, this.host.goalFollows?.() ?? false];
    this.change(
      edits.resized(before, size),
      t("{rows} rows and {columns} columns.", { rows: size[0], columns: size[1] }),
    );
    const cost = costOfResizing(before, this.draft.value, following);
    if (cost) this.host.offerUndo(cost);
  }
}
