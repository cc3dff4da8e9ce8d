import type { Paint } from "../model/presets";
import type { Piece } from "../model/types";
import { outline } from "./outline";

export function Block({ piece, paint: [face, edge] }: { piece: Piece; paint: Paint }) {
  const shape = outline(piece.shape, 6, 15);
  return (
    <g fill-rule="evenodd">
      <path d={shape} fill={edge} transform="translate(0 3)" />
      <path d={shape} fill={face} transform="translate(0 -3)" />
      <path d={outline(piece.shape, 13, 9)} fill="#fff" fill-opacity="0.14" transform="translate(0 -3)" />
    </g>
  );
}
