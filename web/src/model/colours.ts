/** The colours that a draft gives its pieces, and what a player would call those pieces. */
import { lengthwise, piecesOf } from "./grid";
import { hasVehicles } from "./presets";
import type { Draft, Grid, Piece } from "./types";

type Rgb = [red: number, green: number, blue: number];

// Each name holds up to this many degrees of hue.
const HUES: [below: number, name: string][] = [
  [12, "red"],
  [42, "orange"],
  [68, "yellow"],
  [165, "green"],
  [188, "teal"],
  [244, "blue"],
  [300, "purple"],
  [342, "pink"],
];

export const rgbOf = (colour: string) =>
  [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16)) as Rgb;
export const hexOf = (rgb: number[]) =>
  `#${rgb.map((part) => Math.round(part).toString(16).padStart(2, "0")).join("")}`;

export const colourOf = ({ colours }: Pick<Draft, "colours">, label: string | undefined) =>
  colours.find(([owner]) => owner === label)?.[1];

/** Only "#rrggbb" passes, since it ends up in SVG. A puzzle is whole without the rest. */
export function coloursFrom(value: unknown, start: Grid): Draft["colours"] {
  if (!value || typeof value !== "object" || Array.isArray(value)) return [];
  const labels = new Set(start.flat());
  return Object.entries(value).flatMap(([label, colour]): Draft["colours"] =>
    labels.has(label) && typeof colour === "string" && /^#[\da-f]{6}$/i.test(colour)
      ? [[label, colour.toLowerCase()]]
      : [],
  );
}

/** Whether white has more contrast on it than black, as WCAG measures. */
export function isDark(colour: string): boolean {
  const [red = 0, green = 0, blue = 0] = rgbOf(colour).map((part) => ((part / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue < 0.18;
}

function colourName(colour: string): { name: string; shade: string } {
  const [red, green, blue] = rgbOf(colour);
  const [most, least] = [Math.max(red, green, blue), Math.min(red, green, blue)];
  const [chroma, lightness] = [most - least, (most + least) / 510];
  const shade = lightness > 0.62 ? "light" : lightness < 0.33 ? "dark" : "";
  if (most < 45 || chroma < 14 + 0.08 * most) {
    if (lightness < 0.22 || lightness > 0.85) return { name: lightness < 0.5 ? "black" : "white", shade: "" };
    return { name: "grey", shade };
  }
  const hue =
    ((Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI + 360) % 360;
  const name = HUES.find(([below]) => hue < below)?.[1] ?? "red";
  const warm = name === "orange" || name === "yellow";
  if (warm && most < 170) return { name: hue < 50 ? "brown" : "olive", shade };
  if (warm && hue < 55 && chroma < 0.42 * most) return { name: "beige", shade: "" };
  if (name === "orange" && most < 200 && chroma < 0.62 * most) return { name: "brown", shade };
  if (name === "red" && lightness > 0.7) return { name: "pink", shade };
  return { name: name === "pink" && lightness < 0.4 ? "purple" : name, shade };
}

function nounOf(draft: Draft, piece: Piece): string {
  if (!hasVehicles(draft) || !lengthwise(piece).length) return "block";
  return piece.shape.length > 2 ? "truck" : "car";
}

/** "green truck"; where there are two, "dark green truck"; where that does not tell either, "green truck B". */
export function pieceNames(draft: Draft): Map<string, string> {
  const coloured = piecesOf(draft.start).flatMap((piece) => {
    const colour = colourOf(draft, piece.label);
    if (!colour) return [];
    const { name, shade } = colourName(colour);
    const lightness = rgbOf(colour).reduce((sum, part) => sum + part / 765, 0);
    return { label: piece.label, words: `${name} ${nounOf(draft, piece)}`, shade, lightness };
  });
  return new Map(
    coloured.map(({ label, words, shade, lightness }) => {
      const alike = coloured.filter((other) => other.label !== label && other.words === words);
      if (!alike.length) return [label, words];
      const standsOut = alike.every(
        (other) => other.shade !== shade && Math.abs(other.lightness - lightness) > 0.15,
      );
      return [label, shade && standsOut ? `${shade} ${words}` : `${words} ${label}`];
    }),
  );
}
