/** The colours that a draft gives its pieces, and the nearest plain name for each. */

import type { Draft, Grid } from "./types";

export type ColourName =
  | "red"
  | "orange"
  | "yellow"
  | "green"
  | "teal"
  | "blue"
  | "purple"
  | "pink"
  | "brown"
  | "olive"
  | "beige"
  | "grey"
  | "black"
  | "white";
export type Shade = "light" | "dark";
type Rgb = [red: number, green: number, blue: number];

// Each name holds up to this many degrees of hue.
const HUES: [below: number, name: ColourName][] = [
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
export function coloursFrom(value: unknown, boards: Grid[]): Draft["colours"] {
  if (!value || typeof value !== "object" || Array.isArray(value)) return [];
  const labels = new Set(boards.flat(2));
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

export function classifyColour(colour: string): { name: ColourName; shade?: Shade } {
  const [red, green, blue] = rgbOf(colour);
  const [most, least] = [Math.max(red, green, blue), Math.min(red, green, blue)];
  const [chroma, lightness] = [most - least, (most + least) / 510];
  const shade = lightness > 0.62 ? "light" : lightness < 0.33 ? "dark" : undefined;
  if (most < 45 || chroma < 14 + 0.08 * most) {
    if (lightness < 0.22 || lightness > 0.85) return { name: lightness < 0.5 ? "black" : "white" };
    return { name: "grey", shade };
  }
  const hue =
    ((Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI + 360) % 360;
  const name = HUES.find(([below]) => hue < below)?.[1] ?? "red";
  const warm = name === "orange" || name === "yellow";
  if (warm && most < 170) return { name: hue < 50 ? "brown" : "olive", shade };
  if (warm && hue < 55 && chroma < 0.42 * most) return { name: "beige" };
  if (name === "orange" && most < 200 && chroma < 0.62 * most) return { name: "brown", shade };
  if (name === "red" && lightness > 0.7) return { name: "pink", shade };
  return { name: name === "pink" && lightness < 0.4 ? "purple" : name, shade };
}
