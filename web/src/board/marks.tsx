/** What is drawn over a board. Each mark has a shape of its own, so that colour is never the only sign. */

import { cellsOf, extentOf, plus, trail } from "../model/grid";
import type { Cell, Piece } from "../model/types";
import { outline, translation, UNIT } from "./outline";

export function Faults({ cells }: { cells: Cell[] }) {
  const distinct = [...new Map(cells.map((cell) => [String(cell), cell])).values()];
  return (
    <g class="faults">
      <path class="area" d={outline(distinct, 4, 14)} />
      {distinct.map((cell) => (
        <g key={String(cell)} data-fault={String(cell)} transform={translation(cell)}>
          <circle cx="78" cy="22" r="15" />
          <path class="sign" d="M78 14v9M78 30v.1" />
        </g>
      ))}
    </g>
  );
}

export function Ring({
  cells,
  kind,
}: {
  cells: Cell[];
  kind: "chosen" | "hint" | "helped" | "freed" | "settled" | "ghost" | "refused" | "cursor";
}) {
  return <path class={`ring ${kind}`} d={outline(cells, 2, 18)} />;
}

/** Along a path, from the piece's leading edge, where it is clear of the label. */
export function Arrow({ piece, path }: { piece: Piece; path: string }) {
  const [height, width] = extentOf(piece);
  const [down, right] = trail(path)[1] ?? [0, 0];
  const front = plus(piece.corner, [(height + down * (height - 1)) / 2, (width + right * (width - 1)) / 2]);
  const points = trail(path).map((shift) => plus(front, shift));
  points[0] = plus(front, [down * 0.33, right * 0.33]);
  const [row, col] = points.at(-1) ?? [0, 0];
  const turn = 90 * "RDLU".indexOf(path.at(-1) ?? "R");
  return (
    <g
      class="arrow"
      fill="#14532d"
      stroke="#14532d"
      stroke-linecap="round"
      stroke-linejoin="round"
      opacity="0.9"
    >
      {["#fff", undefined].map((casing) => (
        <g key={casing ?? "ink"} stroke={casing} stroke-width={casing ? 18 : 10}>
          <polyline points={points.map(([y, x]) => `${x * UNIT},${y * UNIT}`).join(" ")} fill="none" />
          <path d="M12 0-12-15v30z" transform={`translate(${col * UNIT} ${row * UNIT}) rotate(${turn})`} />
        </g>
      ))}
    </g>
  );
}

/** The cell that a tile is to be brought to. */
export function Destination({ label, cell }: { label: string; cell: Cell }) {
  return (
    <g class="aim" data-aim={label} transform={translation(cell)}>
      <rect x="3" y="3" width="94" height="94" rx="16" />
      <circle cx="24" cy="24" r="21" />
      <text x="24" y="32" font-size={Math.min(23, 56 / label.length)}>
        {label}
      </text>
    </g>
  );
}

const BADGES = {
  lock: "M-7-1h14v10h-14zM-4-1v-4a4 4 0 0 1 8 0v4",
  fixed: "M0-9v18M-8 2q8 14 16 0M-5-4h10",
  spare: "M-8 0h16",
};

export function Badge({ piece, kind }: { piece: Piece; kind: keyof typeof BADGES }) {
  const cells = cellsOf(piece);
  const cell = (kind === "spare" ? cells.at(-1) : cells[0]) ?? piece.corner;
  return (
    <g
      class="badge"
      data-badge={kind}
      transform={`${translation(cell)} translate(${kind === "spare" ? "78 76" : "22 22"})`}
    >
      <circle r="17" />
      <path d={BADGES[kind]} />
    </g>
  );
}
