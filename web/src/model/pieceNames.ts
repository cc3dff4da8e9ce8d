/** What a player calls a piece: by its character in Huarong Dao, by its colour, or else by its label. */

import type { ColourName, Shade } from "./colours";
import { classifyColour, colourOf, rgbOf } from "./colours";
import { lengthwise, piecesOf } from "./grid";
import { castOf, roleName } from "./huarongDao";
import { t, tIn } from "./messages";
import { hasVehicles } from "./presets";
import type { Draft, Move, Piece } from "./types";
import { pathText } from "./words";

const colourNames = (): Record<ColourName, string> => ({
  red: t("red"),
  orange: t("orange"),
  yellow: t("yellow"),
  green: t("green"),
  teal: t("teal"),
  blue: t("blue"),
  purple: t("purple"),
  pink: t("pink"),
  brown: t("brown"),
  olive: t("olive"),
  beige: t("beige"),
  grey: t("grey"),
  black: t("black"),
  white: t("white"),
});

function describe(draft: Draft, piece: Piece, name: ColourName, shade?: Shade): string {
  let colour = colourNames()[name];
  if (shade) colour = shade === "light" ? t("light {colour}", { colour }) : t("dark {colour}", { colour });
  if (!hasVehicles(draft) || !lengthwise(piece).length) return t("{colour} block", { colour });
  return piece.shape.length > 2 ? t("{colour} truck", { colour }) : t("{colour} car", { colour });
}

const DISTINCT_LIGHTNESS = 0.15;

/** "green truck"; where there are two, "dark green truck"; where that does not tell either, "green truck B". */
function namesByColour(draft: Draft): [label: string, name: string][] {
  const coloured = piecesOf(draft.start).flatMap((piece) => {
    const colour = colourOf(draft, piece.label);
    if (!colour) return [];
    const { name, shade } = classifyColour(colour);
    const lightness = rgbOf(colour).reduce((sum, part) => sum + part / (3 * 255), 0);
    return { piece, name, shade, lightness, plain: describe(draft, piece, name) };
  });
  return coloured.map(({ piece, name, shade, lightness, plain }) => {
    const alike = coloured.filter((other) => other.piece !== piece && other.plain === plain);
    if (!alike.length) return [piece.label, plain];
    const standsOut = alike.every(
      (other) => other.shade !== shade && Math.abs(other.lightness - lightness) > DISTINCT_LIGHTNESS,
    );
    return [
      piece.label,
      shade && standsOut ? describe(draft, piece, name, shade) : `${plain} ${piece.label}`,
    ];
  });
}

interface Names {
  /** As a heading or a list has it: "green truck". */
  alone: Map<string, string>;
  /** As a sentence has it: "the green truck". */
  inSentence: Map<string, string>;
}

const known = new WeakMap<Draft, Names>();

function findNames(draft: Draft): Names {
  const roles = new Map([...castOf(draft.start)].map(([label, role]) => [label, roleName(role)]));
  if (roles.size) return { alone: roles, inSentence: roles };
  const colours = namesByColour(draft);
  return {
    alone: new Map(colours),
    inSentence: new Map(colours.map(([label, piece]) => [label, t("the {piece}", { piece })])),
  };
}

/** Pieces that go by their labels are left out. */
export function pieceNames(draft: Draft): Names {
  const names = known.get(draft) ?? findNames(draft);
  known.set(draft, names);
  return names;
}

export const pieceName = (draft: Draft, label: string) => pieceNames(draft).alone.get(label) ?? label;

export const nameInSentence = (draft: Draft, label: string) =>
  pieceNames(draft).inSentence.get(label) ?? label;

/** Such as "B up 2". */
export const moveText = (draft: Draft, { piece, path }: Move) =>
  tIn("a move", "{piece} {path}", { piece: pieceName(draft, piece), path: pathText(path) });
