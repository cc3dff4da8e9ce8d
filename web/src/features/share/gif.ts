/** Paints and encodes the frames that pysrc/slidewise/drawing/film.py plans. It is fetched when first needed. */

import { GIFEncoder, nearestColorIndex, quantize } from "gifenc";
import type { Frame } from "../../python/protocol";

const UNCHANGED = 255; // the palette's transparent entry
const LEAVE_IN_PLACE = 1;
const SLICE_MS = 30;

export async function gifBlob(atlas: OffscreenCanvas, frames: Frame[], signal: AbortSignal): Promise<Blob> {
  const [first] = frames;
  const [, , width = 1, height = 1] = first?.[0] ?? [];
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context || !first) throw new Error("the browser gave no canvas");
  const painted = ([[, , wide, tall], copies]: Frame) => {
    for (const [[left, top, across, down], x, y] of copies)
      context.drawImage(atlas, left, top, across, down, x, y, across, down);
    return context.getImageData(0, 0, wide, tall).data;
  };

  const colours = quantize(painted(first), UNCHANGED);
  const palette = Array.from({ length: 256 }, (_, index) => colours[index] ?? [0, 0, 0]);
  // The library's own look-up is by rounded colour, which would make flat areas flicker from frame to frame.
  const known = new Map<number, number>();
  const indexOf = (pixel: number) => {
    if (!known.has(pixel))
      known.set(pixel, nearestColorIndex(colours, [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255]));
    return known.get(pixel) ?? 0;
  };

  const [gif, indices] = [GIFEncoder(), new Uint8Array(width * height)];
  let rested = performance.now();
  for (const frame of frames) {
    const [[left, top, wide], , delay] = frame;
    indices.fill(UNCHANGED);
    new Uint32Array(painted(frame).buffer).forEach((pixel, at) => {
      indices[(top + Math.floor(at / wide)) * width + left + (at % wide)] = indexOf(pixel);
    });
    const colouring = frame === first ? { palette } : { transparent: true, transparentIndex: UNCHANGED };
    gif.writeFrame(indices, width, height, { ...colouring, delay, dispose: LEAVE_IN_PLACE });
    if (performance.now() - rested > SLICE_MS) {
      await new Promise((resolve) => setTimeout(resolve));
      signal.throwIfAborted();
      rested = performance.now();
    }
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}
