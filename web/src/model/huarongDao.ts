/** The characters of Huarong Dao. pysrc/slidewise/drawing/huarong_dao.py casts them in the same way. */

import { extentOf, lengthwise, piecesOf, rectangle } from "./grid";
import { t } from "./messages";
import { GENERALS, LORD, SOLDIER } from "./presets";
import type { Grid, Piece } from "./types";

export interface Role {
  /** What the piece says. */
  lettering: string;
  /** Soldiers are told apart by it. */
  number?: number;
}

/**
 * The role of each piece, if the board has Cao Cao's square labelled 曹, at most five bars of two cells, and
 * otherwise single cells. A general whose label is his surname keeps it; Guan Yu lies across; the rest go by label.
 */
export function castOf(start: Grid): Map<string, Role> {
  if (!start.some((row) => row.includes(LORD.charAt(0)))) return new Map();
  const pieces = piecesOf(start).sort((a, b) => (a.label < b.label ? -1 : 1));
  const square = pieces.find(({ label }) => label === LORD.charAt(0));
  const bars = pieces.filter((piece) => piece.shape.length === 2 && lengthwise(piece).length);
  const singles = pieces.filter(({ shape }) => shape.length === 1);
  const isSquare = String(square?.shape) === String(rectangle(2, 2));
  if (!isSquare || bars.length > GENERALS.length || 1 + bars.length + singles.length < pieces.length)
    return new Map();

  const cast = new Map<string, Role>([[LORD.charAt(0), { lettering: LORD }]]);
  const uncast = new Set(GENERALS);
  const assign = (bar: Piece | undefined, general: string | undefined) => {
    if (bar && general && !cast.has(bar.label) && uncast.delete(general))
      cast.set(bar.label, { lettering: general });
  };
  for (const bar of bars)
    assign(
      bar,
      GENERALS.find((name) => name.charAt(0) === bar.label),
    );
  assign(
    bars.find((bar) => !cast.has(bar.label) && extentOf(bar)[0] === 1),
    GENERALS[0],
  );
  for (const bar of bars) assign(bar, [...uncast][0]);
  singles.forEach(({ label }, index) => {
    cast.set(label, { lettering: SOLDIER, number: index + 1 });
  });
  return cast;
}

export function roleName({ lettering, number }: Role): string {
  if (number) return t("Soldier {number}", { number });
  const names: Record<string, string> = {
    曹操: t("Cao Cao"),
    关羽: t("Guan Yu"),
    张飞: t("Zhang Fei"),
    赵云: t("Zhao Yun"),
    马超: t("Ma Chao"),
    黄忠: t("Huang Zhong"),
  };
  return names[lettering] ?? lettering;
}
