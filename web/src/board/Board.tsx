/** Draws a scene. It knows no rules and holds no state; PlayBoard and EditBoard add the handling. */
import type { ComponentChildren, Ref, SVGAttributes } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { cellsOf, includesCell, minus, plus, rectangle, SHIFTS, shiftOf, trail } from "../model/grid";
import { COLOURS, PATHS } from "../model/presets";
import type { Cell, Exit, Move, Piece } from "../model/types";
import { pieceWords, SIDES } from "../model/words";
import { outline, UNIT } from "./outline";
import { PieceArt, teamPaint } from "./PieceArt";
import type { Outline, Scene } from "./scene";

const RIM = 24;
const EXIT_ROOM = 34;

/** A move that has just been made. Each new object plays once. */
export interface Glide extends Move {
  milliseconds: number;
  /** The tiles that it pushed ahead of it. */
  pushed?: string[];
}

/** Another way to draw a board's floor and pieces. */
export interface Look {
  floor: ComponentChildren;
  art(piece: Piece): ComponentChildren;
}

interface BoardProps {
  scene: Scene;
  title: string;
  glide?: Glide | null;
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
export const translation = ([row, col]: Cell) => `translate(${col * UNIT} ${row * UNIT})`;
const cssTranslation = ([row, col]: Cell) => `translate(${col * UNIT}px, ${row * UNIT}px)`;

function viewOf({ size: [height, width], exit }: Scene) {
  const margin = (side: string) => RIM + (exit?.direction === side ? EXIT_ROOM : 0);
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

function sceneWords({ size, pieces, walls, exit }: Scene): string {
  const parts = [`${size[0]} rows and ${size[1]} columns`, ...pieces.map(pieceWords)];
  if (walls.length) parts.push(`walls: ${walls.length}`);
  if (exit) parts.push(`the exit for ${exit.target} is at the ${SIDES[exit.direction]}`);
  return parts.join("; ");
}

function ExitGap({ exit: { direction, lane }, size: [height, width] }: { exit: Exit; size: Cell }) {
  const along = (lane + 0.5) * UNIT;
  const places = {
    R: `translate(${width * UNIT} ${along})`,
    L: `translate(0 ${along}) rotate(180)`,
    D: `translate(${along} ${height * UNIT}) rotate(90)`,
    U: `translate(${along} 0) rotate(-90)`,
  };
  return (
    <g transform={places[direction]}>
      <rect class="floor" x="-2" y="-46" width={RIM + 3} height="92" fill={COLOURS.floor} />
      <path
        class="exit-arrows"
        d={PATHS.exit}
        fill="none"
        stroke={COLOURS.exit}
        stroke-width="8"
        stroke-linecap="round"
        stroke-linejoin="round"
      />
    </g>
  );
}

function Floor({ scene: { size, walls, gates, exit } }: { scene: Scene }) {
  const [height, width] = [size[0] * UNIT, size[1] * UNIT];
  const tiles = rectangle(...size).map(([row, col]) => `M${col * UNIT + 12} ${row * UNIT + 12}h76v76h-76z`);
  return (
    <g style={{ "--rim": COLOURS.frame, "--floor": COLOURS.floor, "--tiles": COLOURS.tile }}>
      <rect
        class="rim"
        x={-RIM}
        y={-RIM}
        width={width + 2 * RIM}
        height={height + 2 * RIM}
        rx="34"
        fill={COLOURS.frame}
      />
      <rect class="floor" x="-4" y="-4" width={width + 8} height={height + 8} rx="16" fill={COLOURS.floor} />
      {exit && <ExitGap exit={exit} size={size} />}
      <path
        class="tiles"
        d={tiles.join("")}
        fill={COLOURS.tile}
        stroke={COLOURS.tile}
        stroke-width="14"
        stroke-linejoin="round"
      />
      <path class="rim" d={outline(walls, 0, 10)} fill={COLOURS.frame} fill-rule="evenodd" />
      <path d={outline(walls, 14, 6)} fill="#fff" fill-opacity="0.08" fill-rule="evenodd" />
      {gates.map((gate) => (
        <path
          key={String(gate)}
          class="gate"
          transform={translation(gate)}
          d={PATHS.gate}
          stroke={COLOURS.gate}
          stroke-width="9"
          stroke-linecap="round"
        />
      ))}
    </g>
  );
}

const outlineColour = (scene: Scene, { takers }: Outline) =>
  teamPaint(scene, takers[0])?.[0] ?? COLOURS.outline;

/** Where the goal's pieces belong. The line lies under the pieces, and shows in the cracks between them. */
function GoalOutlines({ scene }: { scene: Scene }) {
  return scene.outlines.map((goal) => (
    <path
      key={goal.label}
      d={outline(cellsOf(goal), 1, 18)}
      fill={outlineColour(scene, goal)}
      fill-opacity="0.22"
      fill-rule="evenodd"
      stroke={outlineColour(scene, goal)}
      stroke-width="8"
      stroke-dasharray="16 8"
    />
  ));
}

/** Whose each outline is: a flag in its first corner, above whatever stands there and clear of any label. */
function GoalFlags({ scene }: { scene: Scene }) {
  return scene.outlines.map((goal) => {
    const all = goal.takers.join("/");
    const words = [...all].length > 5 ? `${[...all].slice(0, 4).join("")}…` : all;
    return (
      words && (
        <g
          key={goal.label}
          data-goal={all}
          transform={translation(cellsOf(goal)[0] ?? goal.corner)}
          pointer-events="none"
        >
          <rect
            x="1"
            y="1"
            width={30 + 11 * [...words].length}
            height="25"
            rx="9"
            fill={outlineColour(scene, goal)}
            stroke="#fff"
            stroke-width="2"
          />
          <path d={PATHS.flag} fill="#fff" stroke="#fff" stroke-width="2" stroke-linejoin="round" />
          <text x="24" y="20" font-size="17" text-anchor="start" fill="#fff">
            {words}
          </text>
        </g>
      )
    );
  });
}

function PieceView({ piece, board }: { piece: Piece; board: BoardProps }) {
  const { scene, glide, held, leaving, labelled, look, pieceProps } = board;
  const group = useRef<SVGGElement>(null);
  const corner = held?.labels.includes(piece.label) ? plus(piece.corner, held.shift) : piece.corner;

  const own = glide?.piece === piece.label || glide?.pushed?.includes(piece.label) ? glide : null;
  useLayoutEffect(() => {
    if (!own || reducedMotion()) return;
    const from = minus(piece.corner, shiftOf(own.path));
    const frames = trail(own.path).map((shift) => ({ transform: cssTranslation(plus(from, shift)) }));
    const animation = group.current?.animate(frames, { duration: own.milliseconds, easing: "ease-in-out" });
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
    const timing = { duration: 1500, delay: (own?.milliseconds ?? 0) + 80, fill: "forwards" } as const;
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

export const pieceAt = (scene: Scene, cell: Cell) =>
  scene.pieces.find((piece) => includesCell(cellsOf(piece), cell));
