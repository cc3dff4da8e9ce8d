/** One of an editor's two boards. The pointer and the keyboard share one gesture: begin, extend, finish. */

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { ARROW_KEYS, cellsOf, includesCell, markAt, plus, SHIFTS } from "../../model/grid";
import { facts, sentences, t } from "../../model/messages";
import { cellUnder } from "../../model/strokes";
import type { Cell, GridName } from "../../model/types";
import { cellName, pieceText } from "../../model/words";
import { announce } from "../../ui/notices";
import type { Look } from "../Board";
import { Board, pointOn } from "../Board";
import { Faults, Ring } from "../marks";
import { translation } from "../outline";
import { PieceArt } from "../PieceArt";
import type { Scene } from "../scene";
import { pieceAt } from "../scene";
import type { Editor, Gesture } from "./editor";

interface Props {
  editor: Editor;
  side: GridName;
  title: string;
  scene: Scene;
  faults: Cell[];
  look?: Look;
  viewBox?: string;
  instructions?: string;
  children?: ComponentChildren;
}

const usualInstructions = () =>
  t(
    "Arrow keys move the cursor. Enter picks up a piece, or begins a new one; arrow keys then move or extend it, and Enter ends. R turns a piece and Delete removes it.",
  );

function cellWords(scene: Scene, cell: Cell): string {
  const piece = pieceAt(scene, cell);
  if (piece) return facts(cellName(cell), pieceText(piece));
  if (includesCell(scene.walls, cell)) return facts(cellName(cell), t("Wall"));
  return facts(cellName(cell), includesCell(scene.gates, cell) ? t("Gate") : t("empty"));
}

export function EditBoard(props: Props) {
  const {
    editor,
    side,
    title,
    scene,
    faults,
    look,
    viewBox,
    instructions = usualInstructions(),
    children,
  } = props;
  const svg = useRef<SVGSVGElement>(null);
  const gesture = useSignal<Gesture | null>(null);
  const pointer = useRef<number | null>(null);
  const typedCursor = useSignal<Cell>([0, 0]);
  const draft = editor.draft.value;
  const cursor: Cell = markAt(draft.start, typedCursor.value) ? typedCursor.value : [0, 0];
  const pointOf = (event: PointerEvent): Cell => (svg.current ? pointOn(svg.current, event) : [0, 0]);
  const cellOf = (event: PointerEvent) => cellUnder(pointOf(event));
  const middleOf = (cell: Cell) => plus(cell, [0.5, 0.5]);

  function begin(point: Cell) {
    gesture.value = editor.begin(side, point);
  }

  function extend(point: Cell) {
    if (gesture.value) gesture.value = { ...gesture.value, points: [...gesture.value.points, point] };
  }

  function finish(keep: boolean) {
    if (gesture.value && keep) editor.finish(gesture.value);
    gesture.value = null;
    pointer.current = null;
  }

  function key(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const direction = ARROW_KEYS[event.key];
    const under = pieceAt(scene, cursor);
    if (direction) {
      const next = plus(cursor, SHIFTS[direction]);
      if (markAt(draft.start, next)) {
        typedCursor.value = next;
        extend(middleOf(next));
        announce(cellWords(scene, next));
      }
    } else if (event.key === "Enter" || event.key === " ") {
      if (gesture.value) finish(true);
      else {
        editor.selection.value = null; // so that Enter, twice, is a piece and not a tap to deselect
        begin(middleOf(cursor));
        announce(
          under
            ? t("Holding {piece}. Use the arrow keys, then Enter.", { piece: under.label })
            : t("A piece is begun. Use the arrow keys, then Enter."),
        );
      }
    } else if (event.key === "Escape" && gesture.value) {
      finish(false);
      announce(t("Cancelled."));
    } else if (event.key === "Escape") {
      editor.selection.value = null;
    } else if (["r", "R", "Delete", "Backspace"].includes(event.key) && !gesture.value) {
      // After a click, the cursor is on the chosen piece.
      if (under) editor.selection.value = { side, label: under.label };
      if (event.key.length > 1) editor.erase(side, cursor);
      else if (under) editor.turn();
    } else return;
    event.preventDefault();
  }

  const now = gesture.value;
  const selection = editor.selection.value;
  const chosen =
    selection?.side === side ? scene.pieces.find((piece) => piece.label === selection.label) : undefined;
  const carried = now && editor.carried(now);
  const offered = editor.offer.value?.side === side ? editor.offer.value.piece : undefined;
  const floating = carried || offered;
  return (
    <Board
      scene={{ ...scene, labelsRoles: true }}
      title={title}
      svgRef={svg}
      look={look}
      pieceProps={(piece) => ({ opacity: piece.label === carried?.label ? 0.25 : undefined })}
      svgProps={{
        class: "board editable",
        role: "application",
        tabindex: 0,
        "aria-label": `${title}: ${sentences(t("{rows} rows and {columns} columns.", { rows: scene.size[0], columns: scene.size[1] }), instructions)}`,
        ...(viewBox && { viewBox }),
        ...{ "data-side": side },
        onKeyDown: key,
        onBlur: () => pointer.current === null && finish(false),
        onPointerDown: (event) => {
          if (event.button !== 0 || pointer.current !== null || !markAt(draft.start, cellOf(event))) return;
          (document.activeElement as HTMLElement | null)?.blur(); // a label being typed belongs to the old selection
          pointer.current = event.pointerId;
          svg.current?.setPointerCapture(event.pointerId);
          typedCursor.value = cellOf(event);
          begin(pointOf(event));
        },
        onPointerMove: (event) => pointer.current === event.pointerId && extend(pointOf(event)),
        onPointerUp: (event) => {
          if (pointer.current !== event.pointerId) return;
          if (markAt(draft.start, cellOf(event))) typedCursor.value = cellOf(event);
          finish(true);
        },
        onPointerCancel: () => finish(false),
      }}
    >
      {children}
      <Faults cells={faults} />
      {chosen && !now && <Ring cells={cellsOf(chosen)} kind="chosen" />}
      {now && !now.piece && <Ring cells={editor.stroked(now)} kind="ghost" />}
      {floating && (
        <g class="floating">
          <g transform={translation(floating.corner)}>
            <PieceArt piece={floating} scene={scene} />
          </g>
          <Ring cells={cellsOf(floating)} kind={editor.dropped(side, floating) ? "chosen" : "refused"} />
        </g>
      )}
      <Ring cells={[cursor]} kind="cursor" />
    </Board>
  );
}
