/** A wooden piece of Huarong Dao, with its character's name on it. */

import { extentOf } from "../model/grid";
import type { Role } from "../model/huarongDao";
import { roleName } from "../model/huarongDao";
import { INKS, LORD, STRONG, WOOD } from "../model/presets";
import type { Piece } from "../model/types";
import { Block } from "./Block";
import { UNIT } from "./outline";

const BRUSH_FONTS = "KaiTi, STKaiti, 'Kaiti SC', 'Noto Serif CJK SC', serif";

/** Where each character of the lettering has its middle, and how large it is. */
function layOut(piece: Piece, lift: number): { size: number; middles: [x: number, y: number][] } {
  const [height, width] = extentOf(piece);
  const [x, y] = [(width * UNIT) / 2, (height * UNIT) / 2 - 3 - lift];
  if (height > width)
    return {
      size: 54,
      middles: [
        [x, y - 32],
        [x, y + 32],
      ],
    };
  if (width === 1) return { size: 48, middles: [[x, y]] };
  const size = height > 1 ? 72 : 48;
  return {
    size,
    middles: [
      [x - 0.54 * size, y],
      [x + 0.54 * size, y],
    ],
  };
}

export function RoleArt({ piece, role, showsLabel }: { piece: Piece; role: Role; showsLabel?: boolean }) {
  const [height, width] = extentOf(piece);
  const isLord = role.lettering === LORD;
  const ink = INKS[role.lettering];
  // Readers of Chinese need no second name.
  const spelled = role.number || roleName(role) === role.lettering ? "" : roleName(role);
  const { size, middles } = layOut(piece, spelled ? 8 : 0);
  return (
    <g fill={ink}>
      <Block piece={piece} paint={isLord ? STRONG[0] : [WOOD.face, WOOD.edge]} />
      <rect
        x="13"
        y="10"
        width={width * UNIT - 26}
        height={height * UNIT - 26}
        rx="9"
        fill="none"
        stroke={ink}
        stroke-width="2"
        stroke-opacity="0.55"
      />
      {middles.map(([x, y], at) => (
        <text key={at} x={x} y={y + 0.36 * size} font-size={size} font-family={BRUSH_FONTS}>
          {role.lettering[at]}
        </text>
      ))}
      {spelled && (
        <text
          x={(width * UNIT) / 2}
          y={height * UNIT - (isLord ? 36 : 22)}
          font-size={isLord ? 20 : Math.min(15, (width * 120) / spelled.length)}
        >
          {spelled}
        </text>
      )}
      {role.number && (
        <text x="77" y="79" font-size="20">
          {role.number}
        </text>
      )}
      {showsLabel && !isLord && (
        <text x="24" y="28" font-size="17">
          {piece.label}
        </text>
      )}
    </g>
  );
}
