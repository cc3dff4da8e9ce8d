/** The editor as it works over a picture. There a piece is never moved: a stroke replaces what it covers. */

import { signal } from "@preact/signals";
import type { Gesture } from "../../board/editor/editor";
import { Editor } from "../../board/editor/editor";
import { fits, without } from "../../model/edits";
import {
  blankGrid,
  cellsOf,
  isLabel,
  lengthwise,
  markAt,
  painted,
  pieceFrom,
  sameCell,
} from "../../model/grid";
import { t } from "../../model/messages";
import { hasVehicles } from "../../model/presets";
import { withAxis } from "../../model/settings";
import { shapeOfStroke } from "../../model/strokes";
import type { Cell, Draft, GridName, Piece } from "../../model/types";
import { pieceText } from "../../model/words";
import { announce } from "../../ui/notices";
import { goalOf, targetOf } from "./corrections";
import { endingAt, wayTaken, withTarget } from "./exits";
import {
  boardSize,
  correct,
  offerOverlayUndo,
  overlayHistory,
  redoOverlay,
  tracedDraft,
  undoOverlay,
} from "./reading";

/** The goal follows a target that is traced again, and goes with one that is erased. */
function settle(before: Draft, after: Draft): Draft {
  const [old, now] = [targetOf(before), targetOf(after)];
  if (!now) return { ...after, goal: blankGrid(boardSize.value) };
  const retraced = old?.label === now.label && String(cellsOf(old)) !== String(cellsOf(now));
  return retraced ? withTarget(after, now, wayTaken(before)?.direction) : after;
}

class Tracer extends Editor {
  /** Whether a tap names the target, and a drag its place. */
  readonly aiming = signal(false);

  override begin(side: GridName, point: Cell): Gesture {
    const gesture = super.begin(side, point);
    return this.aiming.value ? gesture : { ...gesture, piece: undefined };
  }

  override stroked(gesture: Gesture): Cell[] {
    if (this.aiming.value) return [];
    if (this.tool.value !== "piece") return super.stroked(gesture);
    const { start } = this.draft.value;
    return shapeOfStroke(gesture.points, hasVehicles(this.draft.value), (cell) => !!markAt(start, cell));
  }

  /** Only a target is ever carried, to where it must end. */
  override dropped(_side: GridName, piece: Piece): Draft | null {
    const aimless = { ...this.draft.value, goal: blankGrid(boardSize.value) };
    return fits(aimless, "goal", piece) ? endingAt(aimless, piece) : null;
  }

  override finish(gesture: Gesture): void {
    const [cells, chosen] = [this.stroked(gesture), this.selected.value];
    if (this.aiming.value) this.aim(gesture);
    else if (this.tool.value !== "piece") super.finish(gesture);
    else if (cells.length > 1) this.trace(cells);
    else if (chosen) announce(t("Selected {piece}.", { piece: pieceText(chosen) }));
    else super.finish(gesture);
  }

  makeTarget(piece: Piece): void {
    const board = this.draft.value;
    if (goalOf(board)?.label === piece.label) return;
    this.change(
      withTarget(board, piece, wayTaken(board)?.direction),
      t("{piece} must get out.", { piece: piece.label }),
    );
  }

  private aim(gesture: Gesture): void {
    const [{ piece }, end] = [gesture, this.carried(gesture)];
    this.selection.value = null;
    if (!piece || !end) return;
    if (sameCell(piece.corner, end.corner)) this.makeTarget(piece);
    else
      this.change(
        this.dropped("goal", end),
        t("The goal is {piece}.", { piece: pieceText(end) }),
        t("{piece} does not fit there.", { piece: end.label }),
      );
  }

  /** A piece that has two of the cells is the same piece, read wrongly, so its label stays. */
  private trace(cells: Cell[]): void {
    const board = this.draft.value;
    const covered = cells.map((cell) => markAt(board.start, cell)).filter(isLabel);
    const cleared = covered.reduce((rest, label) => without(rest, "start", label), board);
    const label = covered.find((each, at) => covered.indexOf(each) < at);
    const piece = label ? pieceFrom(label, cells) : this.labelled("start", pieceFrom("", cells));
    const next = { ...cleared, start: painted(cleared.start, cells, piece.label) };
    const free = hasVehicles(next) && !lengthwise(piece).length;
    this.change(
      withAxis(next, piece.label, free ? "both" : undefined),
      t("Added {piece}.", { piece: pieceText(piece) }),
    );
    this.selection.value = { side: "start", label: piece.label };
  }
}

export const tracer = new Tracer({
  draft: tracedDraft,
  history: overlayHistory,
  draw: correct,
  undo: undoOverlay,
  redo: redoOverlay,
  offerUndo: offerOverlayUndo,
  settle,
});
