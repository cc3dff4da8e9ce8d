/** A board as a file: the same drawing as on the page. */
import { render } from "preact";
import { Board, viewOf } from "../board/Board";
import type { Scene } from "../board/scene";

export type Scenes = [board: Scene, goal?: Scene];

const PNG_SIDE = 1400;

const [GAP, CAPTION, GOAL_SCALE] = [50, 60, 0.5];

/** The board, and beside it the goal if that does not show on the board itself. */
function sizeOf([scene, goal]: Scenes) {
  const { width, height } = viewOf(scene);
  return { width: goal ? width * (1 + GOAL_SCALE) + GAP : width, height };
}

export function svgText(scenes: Scenes, title: string, scale = 0.8): string {
  const [holder, whole, [scene, goal]] = [document.createElement("div"), sizeOf(scenes), scenes];
  const { width, height } = viewOf(scene);
  const small = {
    x: width + GAP,
    y: (height * (1 - GOAL_SCALE) + CAPTION) / 2,
    width: width * GOAL_SCALE,
    height: height * GOAL_SCALE,
  };
  // XML has no way to write a control character.
  const name = title.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ");
  render(
    <svg
      viewBox={`0 0 ${whole.width} ${whole.height}`}
      width={Math.round(whole.width * scale)}
      height={Math.round(whole.height * scale)}
    >
      <title>{name}</title>
      <Board scene={scene} title={name} svgProps={{ width, height }} />
      {goal && <Board scene={goal} title="Goal" svgProps={small} />}
      {goal && (
        <text
          x={small.x + small.width / 2}
          y={small.y - 16}
          font-size="36"
          font-family="system-ui, sans-serif"
          font-weight="700"
          text-anchor="middle"
          fill="#6b7686"
        >
          Goal
        </text>
      )}
    </svg>,
    holder,
  );
  const text = new XMLSerializer().serializeToString(holder.firstChild ?? holder);
  render(null, holder);
  return text;
}

export async function pngBlob(scenes: Scenes, title: string): Promise<Blob> {
  const { width, height } = sizeOf(scenes);
  const image = new Image();
  const svg = svgText(scenes, title, PNG_SIDE / Math.max(width, height));
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await image.decode();
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob({ type: "image/png" });
}
