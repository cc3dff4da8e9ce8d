/** A board as a file: the same drawing as on the page. */
import { render } from "preact";
import { Board, viewOf } from "../board/Board";
import type { Scene } from "../board/scene";

const PNG_SIDE = 1400;

export function svgText(scene: Scene, title: string, scale = 0.8): string {
  const holder = document.createElement("div");
  const { width, height } = viewOf(scene);
  const size = { width: Math.round(width * scale), height: Math.round(height * scale) };
  // XML has no way to write a control character.
  const name = title.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ");
  render(
    <Board scene={scene} title={name} svgProps={size}>
      <title>{name}</title>
    </Board>,
    holder,
  );
  const text = new XMLSerializer().serializeToString(holder.firstChild ?? holder);
  render(null, holder);
  return text;
}

export async function pngBlob(scene: Scene, title: string): Promise<Blob> {
  const { width, height } = viewOf(scene);
  const image = new Image();
  const svg = svgText(scene, title, PNG_SIDE / Math.max(width, height));
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await image.decode();
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob({ type: "image/png" });
}
