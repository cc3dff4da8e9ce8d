/** Numbered tiles that are being entered, by taps or as text. */

import { t } from "./messages";
import type { Cell } from "./types";

export const GAP = 0;
/** In reading order: a tile's number, GAP, or null for a cell that is still to be filled. */
export type TileCells = (number | null)[];

const UNKNOWN = "?";
const GAP_MARKS = ["0", ".", "_", "-", "x", "X"];

function cellOf(word: string, highest: number): number | null | undefined {
  if (word === UNKNOWN) return null;
  if (GAP_MARKS.includes(word)) return GAP;
  return /^\d+$/.test(word) && Number(word) <= highest ? Number(word) : undefined;
}

function findProblem(rows: string[][], [height, width]: Cell): string | undefined {
  const words = rows.flat();
  const highest = height * width - 1;
  const cells = words.map((word) => cellOf(word, highest));
  const stranger = words[cells.indexOf(undefined)];
  if (stranger !== undefined)
    return t("“{word}” is no tile of this board. Use 1 to {highest}, and 0 for the gap.", {
      word: stranger,
      highest,
    });
  const twice = cells.find((cell, at) => cell !== null && cells.indexOf(cell) < at);
  if (twice === GAP) return t("There are two gaps.");
  if (twice) return t("{number} is there twice.", { number: twice });
  // One line may hold the whole board. Of several, each is a row, and the last may be unfinished.
  const uneven = rows.findIndex(
    (row, at) => row.length > width || (row.length < width && at < rows.length - 1),
  );
  if (rows.length > 1 && uneven >= 0)
    return t("Row {row} should have {width} cells, but has {found}.", {
      row: uneven + 1,
      width,
      found: rows[uneven]?.length ?? 0,
    });
  return words.length > height * width ? t("There are more numbers than cells.") : undefined;
}

/** Reads "1 2 3 / 4 . 5", on one line or several. Nothing is filled in for a number that was left out. */
export function parseTiles(text: string, size: Cell): { cells: TileCells; problem?: string } {
  const rows = text
    .normalize("NFKC")
    .split(/[\n/]/)
    .map((line) => line.split(/[\s,;、]+/).filter(Boolean))
    .filter((row) => row.length);
  const count = size[0] * size[1];
  const words = rows.flat();
  const cells = Array.from({ length: count }, (_, at) => cellOf(words[at] ?? UNKNOWN, count - 1) ?? null);
  return { cells, problem: findProblem(rows, size) };
}

export function tilesAsText(cells: TileCells, width: number): string {
  const filled = cells.slice(0, cells.findLastIndex((cell) => cell !== null) + 1);
  return filled.map((cell, at) => `${cell ?? UNKNOWN}${(at + 1) % width ? " " : "\n"}`).join("");
}

/** The tiles that have no cell yet, lowest first. */
export const missingTiles = (cells: TileCells) =>
  cells.map((_, number) => number).filter((number) => number !== GAP && !cells.includes(number));

/** A tap on an empty cell puts the lowest missing tile there. A tap on a tile takes it away. */
export function afterTap(cells: TileCells, index: number): TileCells {
  if (cells[index]) return cells.with(index, null);
  const [next, ...others] = missingTiles(cells);
  if (next === undefined) return cells.with(index, GAP);
  const placed = cells.with(index, next);
  return others.length ? placed : placed.map((cell) => cell ?? GAP);
}
