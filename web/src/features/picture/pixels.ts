/** A picture's pixels: decoding and shrinking it, its colours, and the board in it set square. */

import { hexOf } from "../../model/colours";
import { plus, rectangle } from "../../model/grid";
import { t } from "../../model/messages";
import type { Cell } from "../../model/types";
import type { Point } from "../../python/protocol";

const LONGEST_SIDE = 720;
const SHORTEST_SIDE = 24;
const MOST_MEGAPIXELS = 64; // as in pysrc/slidewise/support/limits.py
const SQUARED_SIDE = 640;

export interface Picture {
  id: string;
  canvas: HTMLCanvasElement;
  image: ImageData;
  /** For showing it. */
  url: string;
}

/** Its message is for the user. */
export class BadPicture extends Error {}

function blankCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new BadPicture(t("The browser has no memory left for that picture."));
  context.imageSmoothingQuality = "high";
  return context;
}

export const urlOf = (canvas: HTMLCanvasElement) =>
  new Promise<string>((resolve) => canvas.toBlob((blob) => resolve(blob ? URL.createObjectURL(blob) : "")));

/** From the file's header, so that too large a picture is refused before it is decoded. */
function measure(file: Blob): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  return new Promise<HTMLImageElement>((resolve, reject) => {
    image.onload = () => resolve(image);
    image.onerror = reject;
  }).finally(() => URL.revokeObjectURL(image.src));
}

/** In steps, since some browsers skip pixels when they shrink by more than a half, and thin lines vanish. */
function shrunk(source: ImageBitmap | HTMLCanvasElement): CanvasRenderingContext2D {
  const longer = Math.max(source.width, source.height);
  const side = Math.min(longer, 4 * LONGEST_SIDE, Math.max(LONGEST_SIDE, longer / 2));
  const scaled = (length: number) => Math.max(1, Math.round((length * side) / longer));
  const context = blankCanvas(scaled(source.width), scaled(source.height));
  context.drawImage(source, 0, 0, context.canvas.width, context.canvas.height);
  return side > LONGEST_SIDE ? shrunk(context.canvas) : context;
}

export async function decode(file: Blob, id: string): Promise<Picture> {
  const undecodable = (): never => {
    throw new BadPicture(
      t(
        "That picture is damaged, or in a format that this browser cannot open. PNG, JPEG, WebP and GIF work.",
      ),
    );
  };
  const { naturalWidth: width, naturalHeight: height } = await measure(file).catch(undecodable);
  if (width * height > MOST_MEGAPIXELS * 1e6)
    throw new BadPicture(
      t(
        "That picture has {count} megapixels, and the limit is {limit}. Crop it, or take a screenshot of it.",
        { count: Math.ceil((width * height) / 1e6), limit: MOST_MEGAPIXELS },
      ),
    );
  const bitmap = await createImageBitmap(file).catch(undecodable);
  const context = shrunk(bitmap);
  bitmap.close();
  const { canvas } = context;
  if (Math.min(canvas.width, canvas.height) < SHORTEST_SIDE)
    throw new BadPicture(
      t("That picture, of {width}×{height} pixels, is too small or narrow to show a board.", {
        width,
        height,
      }),
    );
  return {
    id,
    canvas,
    image: context.getImageData(0, 0, canvas.width, canvas.height),
    url: await urlOf(canvas),
  };
}

function offsetOf({ width, height }: ImageData, [x, y]: Point): number | null {
  return x >= 0 && y >= 0 && x < width && y < height ? 4 * (Math.floor(y) * width + Math.floor(x)) : null;
}

const SAMPLES = rectangle(5, 5).map(([row, col]): Cell => [0.26 + 0.12 * row, 0.26 + 0.12 * col]);

/** The median over the middles of some cells. */
export function colourOver(
  { image }: Picture,
  project: (place: Cell) => Point,
  cells: Cell[],
): string | undefined {
  const offsets = cells
    .flatMap((cell) => SAMPLES.flatMap((sample) => offsetOf(image, project(plus(cell, sample))) ?? []))
    .filter((offset) => image.data[offset + 3]);
  const median = (channel: number) =>
    offsets.map((offset) => image.data[offset + channel] ?? 0).sort((a, b) => a - b)[offsets.length >> 1] ??
    0;
  return offsets.length ? hexOf([0, 1, 2].map(median)) : undefined;
}

/** The board as seen from straight above, with a margin of so many cells. */
export function squared({ image }: Picture, project: (place: Cell) => Point, size: Cell, margin: number) {
  const [rows, cols] = plus(size, [2 * margin, 2 * margin]);
  const scale = SQUARED_SIDE / Math.max(rows, cols);
  const result = new ImageData(Math.round(cols * scale), Math.round(rows * scale));
  const [from, to] = [new Uint32Array(image.data.buffer), new Uint32Array(result.data.buffer)];
  for (let y = 0; y < result.height; y++) {
    for (let x = 0; x < result.width; x++) {
      const offset = offsetOf(image, project([y / scale - margin, x / scale - margin]));
      if (offset !== null) to[y * result.width + x] = from[offset / 4] ?? 0;
    }
  }
  const context = blankCanvas(result.width, result.height);
  context.putImageData(result, 0, 0);
  return context.canvas;
}
