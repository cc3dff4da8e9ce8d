/** Draws a scene. It knows no rules and holds no state; PlayBoard and EditBoard add the handling. */

import type { ComponentChildren, Ref, SVGAttributes } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { minus, plus, SHIFTS, shiftOf, trail } from "../model/grid";
import { plural, sentences, t } from "../model/messages";
import type { Cell, Piece } from "../model/types";
import { exitSentence, pieceText } from "../model/words";
import { Floor, GoalFlags, GoalOutlines, RIM } from "./Floor";
import { outline, translation, UNIT } from "./outline";
import { PieceArt } from "./PieceArt";
import type { Glide } from "./playback";
import { glideMs } from "./playback";
import type { Scene } from "./scene";

const EXIT_ROOM = 34;
const OWN_MOVE_SPEED = 1.5;

/** Another way to draw a board's floor and pieces. */
export interface Look {
  floor: ComponentChildren;
  art(piece: Piece): ComponentChildren;
}

interface BoardProps {
  scene: Scene;
  title: string;
  glide?: Glide | null;
  /** Of the glide. A move of the user's own is a little quicker than a solution's. */
  speed?: number;
  /** The pieces that are held, and how far they are from their places, in cells. */
  held?: { labels: string[]; shift: Cell } | null;
  /** A piece that leaves through the exit. */
  leaving?: string | null;
  labelled?: boolean;
  look?: Look;
  pieceProps?(piece: Piece): SVGAttributes<SVGGElement>;
  svgProps?: SVGAttributes<SVGSVGElement>;
  svgRef?: Ref<SVGSVGElement>;
  children?: ComponentChildren;
}

export const reducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
const cssTranslation = ([row, col]: Cell) => `translate(${col * UNIT}px, ${row * UNIT}px)`;

function viewOf({ size: [height, width], openings }: Scene) {
  const margin = (side: string) =>
    RIM + (openings.some(({ direction }) => direction === side) ? EXIT_ROOM : 0);
  const [left, top] = [margin("L"), margin("U")];
  return {
    x: -left,
    y: -top,
    width: width * UNIT + left + margin("R"),
    height: height * UNIT + top + margin("D"),
  };
}

/** Where a pointer is on the board, in cells and their fractions. */
export function pointOn(svg: SVGSVGElement, event: { clientX: number; clientY: number }): Cell {
  const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM()?.inverse());
  return [point.y / UNIT, point.x / UNIT];
}

function sceneWords({ size: [rows, columns], pieces, walls, openings }: Scene): string {
  return sentences(
    t("{rows} rows and {columns} columns.", { rows, columns }),
    pieces.length && `${pieces.map((piece) => pieceText(piece)).join("; ")}.`,
    walls.length && plural("There is {count} wall.", "There are {count} walls.", walls.length),
    ...openings.map(({ direction }) => exitSentence(direction)),
  );
}

function PieceView({ piece, board }: { piece: Piece; board: BoardProps }) {
  const { scene, glide, speed = OWN_MOVE_SPEED, held, leaving, labelled, look, pieceProps } = board;
  const group = useRef<SVGGElement>(null);
  const corner = held?.labels.includes(piece.label) ? plus(piece.corner, held.shift) : piece.corner;

  const own = glide?.piece === piece.label || glide?.pushed?.includes(piece.label) ? glide : null;
  useLayoutEffect(() => {
    if (!own || reducedMotion()) return;
    const from = minus(piece.corner, shiftOf(own.path));
    const frames = trail(own.path).map((shift) => ({ transform: cssTranslation(plus(from, shift)) }));
    const animation = group.current?.animate(frames, {
      duration: glideMs(own, speed),
      easing: "ease-in-out",
    });
    return () => animation?.cancel();
  }, [own]);

  const way = leaving === piece.label ? scene.exit?.direction : undefined;
  useLayoutEffect(() => {
    if (!way || reducedMotion()) return;
    const [down, right] = SHIFTS[way];
    const off = cssTranslation(plus(piece.corner, [down * 3, right * 3]));
    const here = cssTranslation(piece.corner);
    // It drives off, and then shows faintly where the puzzle ended.
    const frames = [
      { transform: here, opacity: 1, easing: "ease-in" },
      { transform: off, opacity: 0, offset: 0.55 },
      { transform: here, opacity: 0, offset: 0.56 },
      { transform: here, opacity: 0, offset: 0.75 },
      { transform: here, opacity: 0.55 },
    ];
    const timing = { duration: 1500, delay: (own ? glideMs(own, speed) : 0) + 80, fill: "forwards" } as const;
    const animation = group.current?.animate(frames, timing);
    return () => animation?.cancel();
  }, [way]);

  return (
    <g
      ref={group}
      class="piece"
      data-piece={piece.label}
      transform={translation(corner)}
      {...pieceProps?.(piece)}
    >
      <path class="halo" d={outline(piece.shape, 0, 19)} fill="transparent" fill-rule="evenodd" />
      {look?.art(piece) ?? <PieceArt piece={piece} scene={scene} labelled={labelled} />}
    </g>
  );
}

export function Board(props: BoardProps) {
  const { scene, title, svgProps, svgRef, children } = props;
  const { x, y, width, height } = viewOf(scene);
  return (
    <svg
      ref={svgRef}
      class="board"
      viewBox={`${x} ${y} ${width} ${height}`}
      role="img"
      aria-label={props.labelled === false ? title : `${title}: ${sceneWords(scene)}`}
      font-family="system-ui, sans-serif"
      font-weight="700"
      text-anchor="middle"
      {...svgProps}
    >
      {props.look?.floor ?? <Floor scene={scene} />}
      <GoalOutlines scene={scene} />
      {scene.pieces
        .toSorted((a, b) => a.label.localeCompare(b.label, "en", { numeric: true }))
        .map((piece) => (
          <PieceView key={piece.label} piece={piece} board={props} />
        ))}
      {props.labelled !== false && <GoalFlags scene={scene} />}
      {children}
    </svg>
  );
}
