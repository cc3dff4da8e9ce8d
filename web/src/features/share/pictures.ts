/** Python's drawings as files. It gives SVG, and the browser makes the pixels. */

import { ask } from "../../python/client";
import type { Drawing } from "../../python/protocol";

export type PictureFormat = "svg" | "png" | "gif";

const svgBlob = (svg: string) => new Blob([svg], { type: "image/svg+xml" });

async function canvasOf(svg: string): Promise<OffscreenCanvas> {
  const image = new Image();
  image.src = URL.createObjectURL(svgBlob(svg));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext("2d", { willReadFrequently: true })?.drawImage(image, 0, 0);
  return canvas;
}

export async function pictureFile(
  drawing: Drawing,
  format: PictureFormat,
  signal: AbortSignal,
): Promise<Blob> {
  if (format === "gif") {
    const [{ atlas, frames }, { gifBlob }] = await Promise.all([
      ask("film", drawing, { signal }),
      import("./gif"),
    ]);
    return gifBlob(await canvasOf(atlas), frames, signal);
  }
  const { svg } = await ask("draw", { ...drawing, large: format === "png" }, { signal });
  return format === "svg" ? svgBlob(svg) : (await canvasOf(svg)).convertToBlob({ type: "image/png" });
}
