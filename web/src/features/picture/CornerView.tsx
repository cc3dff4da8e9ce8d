/** The whole picture, with the grid and the pieces over it, and a handle at each of the grid's corners. */

import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { ARROW_KEYS, cellsOf, includesCell, piecesOf, plus, SHIFTS } from "../../model/grid";
import { t } from "../../model/messages";
import type { Cell, Piece } from "../../model/types";
import type { Corners, Point } from "../../python/protocol";
import { isConvex, projection } from "./perspective";
import type { Picture } from "./pixels";
import { boardSize, doubtful, overlay, placeCorners, tracedDraft } from "./reading";

const cornerNames = () => [
  t("Top left corner"),
  t("Top right corner"),
  t("Bottom right corner"),
  t("Bottom left corner"),
];
// The magnifier shows this share of the picture's longer side.
const MAGNIFIED = 0.11;
const [KEY_STEP, LONG_KEY_STEP] = [2, 12];
// How far, in cells, a piece's outline lies within it.
const INSET = 0.14;

type Line = Cell[];

function gridLines([rows, cols]: Cell): Line[] {
  const upTo = (last: number) => Array.from({ length: last + 1 }, (_, at) => at);
  return [
    ...upTo(rows).map(
      (row): Line => [
        [row, 0],
        [row, cols],
      ],
    ),
    ...upTo(cols).map(
      (col): Line => [
        [0, col],
        [rows, col],
      ],
    ),
  ];
}

/** Each cell's sides that face outwards, drawn a little inside. */
function outlineLines(piece: Piece): Line[] {
  const cells = cellsOf(piece);
  return cells.flatMap((cell) => {
    const reach = (way: Cell) => (includesCell(cells, plus(cell, way)) ? 0.5 : 0.5 - INSET);
    return Object.values(SHIFTS)
      .filter((way) => reach(way) < 0.5)
      .map(([down, right]) =>
        [-1, 1].map((sign): Cell => {
          const along = reach([sign * right, sign * down]) * sign;
          return plus(cell, [
            0.5 + down * (0.5 - INSET) + right * along,
            0.5 + right * (0.5 - INSET) + down * along,
          ]);
        }),
      );
  });
}

const SQUARE: Cell[] = [
  [0, 0],
  [0, 1],
  [1, 1],
  [1, 0],
  [0, 0],
];

function Overlaid({ picture, corners, bare }: { picture: Picture; corners: Corners; bare: boolean }) {
  const project = projection(corners, boardSize.value);
  const path = (lines: Line[]) => lines.map((line) => `M${line.map(project).join("L")}`).join("");
  const grid = path(gridLines(boardSize.value));
  const pieces = bare ? "" : path(piecesOf(tracedDraft.value.start).flatMap(outlineLines));
  const doubts = bare ? [] : doubtful.value.map((cell) => SQUARE.map((corner) => plus(cell, corner)));
  return (
    <>
      <image href={picture.url} width={picture.image.width} height={picture.image.height} />
      <path class="doubt" d={path(doubts)} />
      <path class="gridline casing" d={grid} />
      <path class="gridline" d={grid} />
      <path class="traced casing" d={pieces} />
      <path class="traced" d={pieces} />
    </>
  );
}

/** While Python is `searching` for the board, there is no grid to show. */
export function CornerView({ picture, searching }: { picture: Picture; searching: boolean }) {
  const { width, height } = picture.image;
  const frame = useRef<HTMLDivElement>(null);
  /** While a corner is held, nothing else changes. `grip` is from the pointer to the corner. */
  const held = useSignal<{ at: number; corners: Corners; grip: Point; pointer?: number } | null>(null);
  const corners = held.value?.corners ?? overlay.value.corners;

  function pointOf({ clientX, clientY }: PointerEvent): Point {
    const box = frame.current?.getBoundingClientRect() ?? new DOMRect();
    return [((clientX - box.left) * width) / box.width, ((clientY - box.top) * height) / box.height];
  }

  function move([x, y]: Point) {
    if (!held.value) return;
    const within: Point = [Math.max(0, Math.min(width, x)), Math.max(0, Math.min(height, y))];
    const next = held.value.corners.with(held.value.at, within) as Corners;
    if (isConvex(next)) held.value = { ...held.value, corners: next };
  }

  function release() {
    const placed = held.value?.corners;
    held.value = null;
    if (placed && String(placed) !== String(overlay.value.corners)) placeCorners(placed);
  }

  function nudge(event: KeyboardEvent, at: number) {
    const direction = ARROW_KEYS[event.key];
    if (!direction) return;
    event.preventDefault();
    held.value ??= { at, corners, grip: [0, 0] };
    const [[down, right], [x, y] = [0, 0]] = [SHIFTS[direction], held.value.corners[at]];
    const step = event.shiftKey ? LONG_KEY_STEP : KEY_STEP;
    move([x + right * step, y + down * step]);
  }

  const placeOf = ([x, y]: Point) => ({ "--x": `${(100 * x) / width}%`, "--y": `${(100 * y) / height}%` });
  const [focus, reach] = [held.value && corners[held.value.at], MAGNIFIED * Math.max(width, height)];
  return (
    <div
      ref={frame}
      class={`cornered ${searching ? "searching" : ""}`}
      style={{ "--aspect": width / height }}
    >
      <svg
        viewBox={`0 0 ${width} ${height}`}
        role="img"
        aria-label={t("Your picture, with the board's grid over it")}
      >
        <Overlaid picture={picture} corners={corners} bare={!!focus || !overlay.value.found} />
      </svg>
      {corners.map(([x, y], at) => (
        <button
          key={at}
          type="button"
          class="handle"
          aria-label={cornerNames()[at]}
          aria-description={t("Arrow keys move it; with Shift, further.")}
          style={placeOf([x, y])}
          onPointerDown={(event) => {
            if (event.button !== 0 || held.value) return;
            event.currentTarget.setPointerCapture(event.pointerId);
            const [pointerX, pointerY] = pointOf(event);
            held.value = { at, corners, grip: [x - pointerX, y - pointerY], pointer: event.pointerId };
          }}
          onPointerMove={(event) =>
            held.value?.pointer === event.pointerId && move(plus(pointOf(event), held.value.grip))
          }
          onPointerUp={(event) => held.value?.pointer === event.pointerId && release()}
          onPointerCancel={() => (held.value = null)}
          onKeyDown={(event) => nudge(event, at)}
          onKeyUp={release}
          onBlur={() => held.value?.pointer === undefined && release()}
        />
      ))}
      {focus && (
        <svg
          class={`magnifier ${focus[1] > 0.3 * height ? "above" : focus[0] < width / 2 ? "right" : "left"}`}
          style={placeOf(focus)}
          viewBox={`${focus[0] - reach / 2} ${focus[1] - reach / 2} ${reach} ${reach}`}
          aria-hidden="true"
        >
          <Overlaid picture={picture} corners={corners} bare />
        </svg>
      )}
    </div>
  );
}
