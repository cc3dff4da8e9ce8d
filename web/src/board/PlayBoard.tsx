/** A board whose pieces can be dragged, tapped or moved by key to the places that it is handed. */

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ARROW_KEYS, cellsOf, includesCell, minus, plus, sameCell } from "../model/grid";
import { facts, sentences, t } from "../model/messages";
import { axisOf } from "../model/settings";
import { cellUnder } from "../model/strokes";
import type { Axis, Cell, Move, Piece } from "../model/types";
import { exitSentence, pieceText } from "../model/words";
import { Board, pointOn } from "./Board";
import type { Routes } from "./dragging";
import { followPointer } from "./dragging";
import type { Gesture, LegalMoves } from "./gestures";
import { movesAlong, routesOf } from "./gestures";
import { Ring } from "./marks";
import { translation } from "./outline";
import type { Glide } from "./playback";
import type { Scene } from "./scene";
import { pieceAt } from "./scene";

interface Props extends LegalMoves {
  scene: Scene;
  nameOf(label: string): string;
  busy: boolean;
  glide: Glide | null;
  speed?: number;
  leaving: string | null;
  /** Whether the arrow keys move pieces. While a solution is watched, they step through that. */
  keyed: boolean;

  onGrab(): void;
  onMove(moves: Move[], dragged: boolean): void;
  /** For what cannot be turned into moves until the legal ones are known. */
  onGesture(gesture: Gesture): void;
  children?: ComponentChildren;
}

interface Drag {
  pointer: number;
  label: string;
  origin: Cell;
  wanted: Cell;
  at: Cell;
  shown: Cell;
}

const axisText = (axis: Axis) =>
  ({
    horizontal: t("slides left and right"),
    vertical: t("slides up and down"),
    both: t("slides all four ways"),
  })[axis];

function boardLabel({ size: [rows, columns], openings }: Scene, areTiles: boolean): string {
  return sentences(
    t("Board of {rows} rows and {columns} columns.", { rows, columns }),
    ...openings.map(({ direction }) => exitSentence(direction)),
    areTiles ? t("Arrow keys slide a tile into the gap.") : t("Tab goes to a piece, and arrow keys move it."),
  );
}

function pieceLabel(scene: Scene, piece: Piece, name: string): string {
  const axis = axisOf(scene, piece.label);
  return facts(
    pieceText(piece, name),
    scene.targets.includes(piece.label) && t("the target"),
    axis && axisText(axis),
  );
}

const TAP_CELLS = 0.2;

/** Each free cell that the piece can come to cover, with the shortest path that brings it there. */
function destinations(piece: Piece, routes: Routes): Map<string, [Cell, string]> {
  const own = cellsOf(piece);
  const found = new Map<string, [Cell, string]>();
  for (const [shift, path] of [...routes].sort((a, b) => a[1].length - b[1].length)) {
    for (const cell of own.map((each) => plus(each, shift.split(",").map(Number) as Cell))) {
      if (!found.has(String(cell)) && !includesCell(own, cell)) found.set(String(cell), [cell, path]);
    }
  }
  return found;
}

export function PlayBoard(props: Props) {
  const { scene, routes, pushes, glide, leaving, busy, keyed, onGrab, onMove, onGesture, children } = props;
  const areTiles = pushes !== undefined;
  const svg = useRef<SVGSVGElement>(null);
  const drag = useSignal<Drag | null>(null);
  const chosenLabel = useSignal<string | null>(null);
  const legal = { routes, pushes };
  const chosen = scene.pieces.find((piece) => piece.label === chosenLabel.value && !areTiles);
  const reachable = chosen
    ? destinations(chosen, routesOf(legal, chosen.label))
    : new Map<string, [Cell, string]>();
  const point = (event: PointerEvent): Cell => (svg.current ? pointOn(svg.current, event) : [0, 0]);

  function press(event: PointerEvent) {
    if (event.button !== 0 || drag.value) return;
    const origin = point(event);
    const piece = pieceAt(scene, cellUnder(origin));
    const path = reachable.get(String(cellUnder(origin)))?.[1];
    if (!piece && chosen && path) onMove(movesAlong(legal, chosen.label, path), false);
    chosenLabel.value = piece?.label ?? null;
    if (!piece) return;
    svg.current?.setPointerCapture(event.pointerId);
    onGrab();
    drag.value = {
      pointer: event.pointerId,
      label: piece.label,
      origin,
      wanted: [0, 0],
      at: [0, 0],
      shown: [0, 0],
    };
  }

  function track(event: PointerEvent) {
    const held = drag.value;
    if (held?.pointer !== event.pointerId) return;
    const wanted = minus(point(event), held.origin);
    drag.value = { ...held, wanted, ...followPointer(routesOf(legal, held.label), held.at, wanted) };
  }

  function release(event: PointerEvent) {
    if (event.type === "pointerup") track(event);
    const held = drag.value;
    if (held?.pointer !== event.pointerId) return;
    drag.value = null;
    const { label, at, wanted } = held;
    const isTap = Math.hypot(...wanted) <= TAP_CELLS;
    if (!isTap) chosenLabel.value = null;
    const path = routesOf(legal, label).get(String(at));
    if (path && !sameCell(at, [0, 0])) onMove(movesAlong(legal, label, path), true);
    else if (event.type === "pointercancel") return;
    else if (areTiles && isTap) onGesture({ kind: "tap", label });
    else if (!routes && !isTap) onGesture({ kind: "drag", label, shift: wanted });
  }

  function key(event: KeyboardEvent, label?: string) {
    const direction = ARROW_KEYS[event.key];
    if (!keyed || !direction || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    onGrab();
    onGesture({ kind: "key", label, direction });
  }

  // Only one tile can go each way, so none need be chosen.
  useLayoutEffect(() => {
    const anywhere = (event: KeyboardEvent) =>
      (event.target as Element).closest("input, select, textarea, dialog") || key(event);
    if (areTiles) document.addEventListener("keydown", anywhere);
    return () => document.removeEventListener("keydown", anywhere);
  });

  return (
    <Board
      scene={scene}
      title={t("Board")}
      svgRef={svg}
      glide={glide}
      speed={props.speed}
      leaving={leaving}
      held={
        drag.value && {
          labels: movesAlong(legal, drag.value.label, "").map(({ piece }) => piece),
          shift: drag.value.shown,
        }
      }
      svgProps={{
        class: "board playable",
        role: "application",
        "aria-label": boardLabel(scene, areTiles),
        "aria-busy": busy,
        onPointerDown: press,
        onPointerMove: track,
        onPointerUp: release,
        onPointerCancel: release,
      }}
      pieceProps={(piece) => ({
        role: "button",
        tabindex: 0,
        "aria-roledescription": t("piece"),
        "aria-label": pieceLabel(scene, piece, props.nameOf(piece.label)),
        onKeyDown: (event) => areTiles || key(event, piece.label),
        onFocus: () => {
          chosenLabel.value = piece.label;
        },
        onBlur: () => {
          if (!drag.value && chosenLabel.value === piece.label) chosenLabel.value = null;
        },
      })}
    >
      {chosen && !drag.value && <Ring cells={cellsOf(chosen)} kind="chosen" />}
      {[...reachable.values()].map(([cell]) => (
        <circle key={String(cell)} class="destination" transform={translation(cell)} cx="50" cy="50" r="11" />
      ))}
      {children}
    </Board>
  );
}
