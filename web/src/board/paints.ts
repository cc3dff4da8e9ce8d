/** The colours of a piece. */

import { colourOf, hexOf, isDark, rgbOf } from "../model/colours";
import type { Paint } from "../model/presets";
import { COLOURS, COMMON_SHAPES, SOFT, STRONG } from "../model/presets";
import type { Piece } from "../model/types";
import type { Scene } from "./scene";

const AT_HOME = SOFT[2];

const hash = (text: string) =>
  [...text].reduce((sum, char) => (sum * 31 + (char.codePointAt(0) ?? 0)) % 9973, 0);

/** Red is for the first target, or for the first group where nothing is starred. */
export function teamPaint({ teams }: Scene, label: string | undefined): Paint | undefined {
  const team = teams.findIndex((members) => members.includes(label ?? ""));
  return team < 1 ? STRONG[team] : STRONG[1 + ((team - 1) % (STRONG.length - 1))];
}

/** Blocks of one shape share a colour, as they share a role. Vehicles have one each. */
export function paintOf(piece: Piece, scene: Scene): Paint {
  const own = colourOf(scene, piece.label);
  // A black piece needs a lighter edge, to stand out from a dark floor.
  if (own)
    return [own, hexOf(rgbOf(own).map((part, _, rgb) => (Math.max(...rgb) < 80 ? part + 70 : part * 0.68)))];
  const [strong, { vehicles }] = [teamPaint(scene, piece.label), scene];
  if (strong) return strong;
  if (scene.home.includes(piece.label)) return AT_HOME;
  const common = COMMON_SHAPES.indexOf(String(piece.shape));
  const byShape = common >= 0 ? common : 4 + (hash(String(piece.shape)) % 5);
  return SOFT[(vehicles ? hash(piece.label) : byShape) % SOFT.length] ?? SOFT[0];
}

export function inkOf(piece: Piece, scene: Scene): string {
  const own = colourOf(scene, piece.label);
  if (own) return isDark(own) ? "#fff" : "#000";
  return teamPaint(scene, piece.label) ? "#fff" : COLOURS.ink;
}
