/** The editor's tools, which the puzzle and the move check share. */

import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { extentOf, lengthwise, pieceFrom, piecesOf, rectangle } from "../../model/grid";
import { t } from "../../model/messages";
import { hasVehicles } from "../../model/presets";
import { cellUnder } from "../../model/strokes";
import type { Direction, Draft, GridName, Piece } from "../../model/types";
import { shapeText, sideName } from "../../model/words";
import { Button, HistoryButtons, Segmented, Select } from "../../ui/controls";
import { useShortcuts } from "../../ui/keys";
import { pointOn } from "../Board";
import { outline, UNIT } from "../outline";
import { paintOf } from "../paints";
import { sceneOf } from "../sceneOf";
import type { Editor, Tool } from "./editor";

import "./editor.css";

const bar = (height: number, width: number) => pieceFrom("", rectangle(height, width));
const VEHICLES = [bar(1, 2), bar(2, 1), bar(1, 3), bar(3, 1)];
const BLOCKS = [
  bar(1, 1),
  bar(1, 2),
  bar(2, 1),
  bar(2, 2),
  bar(1, 3),
  pieceFrom("", rectangle(2, 2).slice(0, 3)),
];
const DRAG_PIXELS = 8;

function toolHelp(tool: Tool): string {
  return {
    piece: t("Drag across empty cells to draw a piece. Drag a piece to move it, or tap it for more."),
    wall: t("Tap or drag to build walls. Begin on a wall to take walls away."),
    gate: t(
      "A gate is a cell that only the goal's own pieces may enter, like the doorway of some toys. Tap to lay one.",
    ),
    erase: t("Tap or drag over anything to remove it."),
  }[tool];
}

/** A click adds the shape wherever there is room; a drag puts it where it is dropped. */
function PaletteItem({ editor, shape }: { editor: Editor; shape: Piece }) {
  const press = useRef<{ x: number; y: number; dragged: boolean } | null>(null);
  const [height, width] = extentOf(shape);
  const [face, edge] = paintOf(shape, {
    ...sceneOf(editor.draft.peek()),
    vehicles: false,
    teams: [],
    colours: [],
  });

  function carry(event: PointerEvent) {
    const from = press.current;
    if (!from || !event.buttons) return;
    from.dragged ||= Math.hypot(event.clientX - from.x, event.clientY - from.y) > DRAG_PIXELS;
    const board = document
      .elementFromPoint(event.clientX, event.clientY)
      ?.closest<SVGSVGElement>("svg[data-side]");
    const side = board?.dataset.side as GridName;
    editor.offer.value = board
      ? { side, piece: editor.labelled(side, { ...shape, corner: cellUnder(pointOn(board, event)) }) }
      : null;
  }

  function drop(event: PointerEvent) {
    const offer = editor.offer.value;
    editor.offer.value = null;
    if (offer && event.type === "pointerup") editor.add(offer.side, offer.piece, false);
  }

  return (
    <button
      type="button"
      aria-label={t("Add a piece: {shape}", { shape: shapeText(shape) })}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        press.current = { x: event.clientX, y: event.clientY, dragged: false };
      }}
      onPointerMove={carry}
      onPointerUp={drop}
      onPointerCancel={drop}
      onClick={(event) =>
        (event.detail > 0 && press.current?.dragged) || editor.add(editor.side.value, shape, true)
      }
    >
      <svg viewBox={`${(width - 3) * 50} ${(height - 3) * 50} ${3 * UNIT} ${3 * UNIT}`} aria-hidden="true">
        <path d={outline(shape.shape, 4, 22)} fill={face} stroke={edge} stroke-width="12" />
      </svg>
    </button>
  );
}

export function Palette({ editor }: { editor: Editor }) {
  return (
    <div class="field">
      <span class="caption">{t("Add a piece")}</span>
      <div class="row palette">
        {(hasVehicles(editor.draft.value) ? VEHICLES : BLOCKS).map((shape) => (
          <PaletteItem key={String(shape.shape)} editor={editor} shape={shape} />
        ))}
      </div>
    </div>
  );
}

export const toolNames = (): Record<Tool, string> => ({
  piece: t("Piece"),
  wall: t("Wall"),
  gate: t("Gate"),
  erase: t("Erase"),
});

export function Toolbar({ editor, gates }: { editor: Editor; gates: boolean }) {
  const tools: Tool[] = gates ? ["piece", "wall", "gate", "erase"] : ["piece", "wall", "erase"];
  useShortcuts(() => ({ undo: editor.undo, redo: editor.redo }));
  return (
    <div class="toolbar">
      <Segmented
        label={t("Tool")}
        value={editor.tool.value}
        options={tools.map((tool) => [tool, toolNames()[tool], tool])}
        onChange={(tool) => (editor.tool.value = tool)}
      />
      <HistoryButtons history={editor.host.history} undo={editor.undo} redo={editor.redo} />
    </div>
  );
}

export function SelectionBar({
  editor,
  help,
  children,
}: {
  editor: Editor;
  help?: string | false;
  children?: ComponentChildren;
}) {
  const [piece, selection, tool] = [editor.selected.value, editor.selection.value, editor.tool.value];
  if (!piece || !selection)
    return <p class="selection help">{(tool === "piece" && help) || toolHelp(tool)}</p>;
  return (
    <div class="selection row">
      <label class="inline">
        <span class="caption">{t("Rename")}</span>
        <input
          key={`${selection.side} ${piece.label}`}
          defaultValue={piece.label}
          maxLength={16}
          size={4}
          autocapitalize="off"
          onFocus={(event) => event.currentTarget.select()}
          onChange={({ currentTarget }) => {
            editor.rename(selection, currentTarget.value.trim());
            currentTarget.value = piece.label;
          }}
        />
      </label>
      <Button label={t("Turn")} icon="turn" words="below" onClick={editor.turn} />
      <Button label={t("Delete")} icon="remove" words="below" onClick={editor.remove} />
      {children}
    </div>
  );
}

interface TargetProps {
  draft: Draft;
  exit: { target: string; direction: Direction } | null;
  onChange(target: string, direction?: Direction): void;
}

export function TargetControls({ draft, exit, onChange }: TargetProps) {
  const vehicles = piecesOf(draft.start).filter((piece) => lengthwise(piece).length);
  const target = vehicles.find((piece) => piece.label === exit?.target);
  const labels = vehicles.map(({ label }): [string, string] => [label, label]).sort();
  return (
    <div class="row spread">
      <Select
        label={t("Vehicle to get out")}
        value={target?.label ?? ""}
        options={[["", t("None")], ...labels]}
        onChange={(label) => onChange(label, exit?.direction)}
      />
      {target && exit && (
        <Segmented
          titled
          label={t("Exit")}
          value={exit.direction}
          options={lengthwise(target).map((way) => [way, sideName(way)])}
          onChange={(direction) => onChange(target.label, direction)}
        />
      )}
    </div>
  );
}
