/** How a piece looks. */

import { colourOf } from "../model/colours";
import { cellsWhere, extentOf, includesCell, lengthwise, SHIFTS, sizeOf } from "../model/grid";
import type { Paint } from "../model/presets";
import { COLOURS, PATHS } from "../model/presets";
import { axisOf } from "../model/settings";
import type { Axis, Cell, Direction, Faces, Piece } from "../model/types";
import { Block } from "./Block";
import { UNIT } from "./outline";
import { inkOf, paintOf } from "./paints";
import { RoleArt } from "./RoleArt";
import type { Scene } from "./scene";

/** Drawn with its nose to the right, then turned. */
function Vehicle({ piece, paint: [face, edge], facing }: { piece: Piece; paint: Paint; facing: Direction }) {
  const long = piece.shape.length * UNIT;
  const turns = {
    R: "",
    L: `rotate(180 ${long / 2} 50)`,
    D: "rotate(90 50 50)",
    U: `translate(0 ${long}) rotate(-90)`,
  };
  const truck = piece.shape.length > 2;
  return (
    <g transform={turns[facing] || undefined}>
      {[26, long - 60].map((x) => (
        <rect key={x} x={x} y="7" width="32" height="86" rx="7" fill={COLOURS.tyre} />
      ))}
      <rect
        x="8"
        y="12"
        width={long - 16}
        height="76"
        rx={truck ? 15 : 27}
        fill={face}
        stroke={edge}
        stroke-width="4"
      />
      {truck ? (
        <>
          <rect
            x="8"
            y="11"
            width={long - 96}
            height="78"
            rx="8"
            fill={face}
            stroke={edge}
            stroke-width="4"
          />
          <rect x="18" y="21" width={long - 116} height="58" rx="4" fill="#fff" fill-opacity="0.25" />
          <path d={`M${long - 56} 25${PATHS.cab}`} fill={COLOURS.glass} />
        </>
      ) : (
        <>
          <path d={PATHS.windscreen} fill={COLOURS.glass} />
          <path d={PATHS.rear} fill={COLOURS.glass} />
          <path d={PATHS.windows} fill={COLOURS.glass} fill-opacity="0.75" />
        </>
      )}
      {[23, 63].map((y) => (
        <rect key={y} x={long - 23} y={y} width="7" height="14" rx="3.5" fill={COLOURS.lamp} />
      ))}
    </g>
  );
}

/** The middle of the piece if it is a rectangle, else the middle of its most central cell. */
export function labelPoint(piece: Piece): [x: number, y: number] {
  const [height, width] = extentOf(piece);
  const away = ([row, col]: [number, number]) => Math.hypot(row + 0.5 - height / 2, col + 0.5 - width / 2);
  const [row, col] = piece.shape.toSorted((a, b) => away(a) - away(b))[0] ?? [0, 0];
  const whole = piece.shape.length === height * width && includesCell(piece.shape, [0, 0]);
  return whole ? [(width * UNIT) / 2, (height * UNIT) / 2] : [(col + 0.5) * UNIT, (row + 0.5) * UNIT];
}

/** A small arrowhead at each side towards which the piece may slide. */
function AxisMarks({ piece, axis, ink }: { piece: Piece; axis: Axis; ink: string }) {
  const [x, y] = labelPoint(piece);
  const middle: Cell = [Math.ceil(y / UNIT - 1), Math.ceil(x / UNIT - 1)];
  const ways = { horizontal: "LR", vertical: "UD", both: "UDLR" }[axis];
  return (
    <g data-axis={axis} fill={ink} opacity="0.8">
      {([...ways] as Direction[]).map((way) => {
        const [down, right] = SHIFTS[way];
        let [row, col] = middle;
        while (includesCell(piece.shape, [row + down, col + right])) [row, col] = [row + down, col + right];
        const tipX = right ? (col + 0.5) * UNIT + right * 38 : x;
        const tipY = (down ? (row + 0.5) * UNIT + down * 38 : y) - 3;
        const turn = 90 * "RDLU".indexOf(way);
        return <path key={way} d={PATHS.axis} transform={`translate(${tipX} ${tipY}) rotate(${turn})`} />;
      })}
    </g>
  );
}

function Face({
  faces: { image, labels },
  cell: [row, col],
  label,
}: {
  faces: Faces;
  cell: Cell;
  label: string;
}) {
  const [height, width] = sizeOf(labels);
  return (
    <>
      <svg x="1" y="1" width={UNIT - 2} height={UNIT - 2} viewBox={`${col} ${row} 1 1`} aria-hidden="true">
        <image href={image} width={width} height={height} preserveAspectRatio="none" />
      </svg>
      <text
        class="face-number"
        x="22"
        y="32"
        font-size="28"
        fill="#fff"
        stroke="#000"
        stroke-width="5"
        paint-order="stroke"
      >
        {label}
      </text>
    </>
  );
}

type Point = [x: number, y: number];

/** The direction of a vehicle's nose. None for a piece that does not move as a vehicle does. */
function facingOf(piece: Piece, scene: Scene): Direction | undefined {
  const ends = scene.vehicles && !axisOf(scene, piece.label) ? lengthwise(piece) : [];
  const { exit } = scene;
  return exit?.target === piece.label && ends.includes(exit.direction) ? exit.direction : ends[1];
}

/** On a vehicle, the label is on the roof and the star at the nose. On a block, the star is above the label. */
function labelAndStar(
  piece: Piece,
  facing: Direction | undefined,
  isTarget: boolean,
): [label: Point, star: Point] {
  const [x, y] = labelPoint(piece);
  const cells = piece.shape.length;
  if (!facing) return [[x, isTarget ? y + 3 : y - 3], cells < 4 ? [x + 24, y - 27] : [x, y - 33]];
  const [down, right] = SHIFTS[facing];
  const toRoof = cells > 2 ? -40 : -10;
  const toNose = cells * 50 - 29;
  return [
    [x + right * toRoof, y + down * toRoof],
    [x + right * toNose, y + down * toNose],
  ];
}

function Label({ piece, scene, facing }: { piece: Piece; scene: Scene; facing?: Direction }) {
  const ink = inkOf(piece, scene);
  const isTarget = scene.targets.includes(piece.label);
  const [[x, y], star] = labelAndStar(piece, facing, isTarget);
  const size = Math.min(piece.shape.length > 3 && !facing ? 46 : 38, 110 / [...piece.label].length);
  // The highlight on a piece would lessen the contrast that its ink was chosen for.
  const own = colourOf(scene, piece.label);
  const halo = own && {
    stroke: own,
    "stroke-width": 7,
    "stroke-linejoin": "round" as const,
    "paint-order": "stroke",
  };
  return (
    <>
      {isTarget && <path d={PATHS.star} fill={ink} transform={`translate(${star.join(" ")})`} />}
      <text x={x} y={y + size * 0.35} font-size={size} fill={ink} {...halo}>
        {piece.label}
      </text>
    </>
  );
}

export function PieceArt({
  piece,
  scene,
  labelled = true,
}: {
  piece: Piece;
  scene: Scene;
  labelled?: boolean;
}) {
  const [pictured] = cellsWhere(scene.faces?.labels ?? [], (mark) => mark === piece.label);
  if (scene.faces && pictured)
    return <Face faces={scene.faces} cell={pictured} label={labelled ? piece.label : ""} />;
  const role = scene.cast.get(piece.label);
  const paint = paintOf(piece, scene);
  const facing = facingOf(piece, scene);
  const axis = axisOf(scene, piece.label);
  return (
    <>
      {role && <RoleArt piece={piece} role={role} showsLabel={scene.labelsRoles} />}
      {!role &&
        (facing ? (
          <Vehicle piece={piece} paint={paint} facing={facing} />
        ) : (
          <Block piece={piece} paint={paint} />
        ))}
      {axis && <AxisMarks piece={piece} axis={axis} ink={inkOf(piece, scene)} />}
      {!role && labelled && <Label piece={piece} scene={scene} facing={facing} />}
    </>
  );
}
