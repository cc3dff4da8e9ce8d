/** Paints the map's nodes and links on a canvas, and finds the node under a pointer. */

import { scaleLinear } from "d3-scale";
import type { StateMap } from "../../../python/protocol";

export type Point = [x: number, y: number];

/** A point of the layout lands at point * scale + shift on the screen. */
export interface Camera {
  scale: number;
  shift: Point;
}

// It darkens steadily from near to far, so the order can be read without seeing hue.
export const RAMP = ["#f5c93c", "#6cc46a", "#2aa198", "#3b74c4", "#7a45b8"];
const MARGIN = 24;
const BATCH = 400; // a canvas slows down sharply on very long paths

export const colourScale = (farthest: number) =>
  scaleLinear<string>(
    RAMP.map((_, at) => (at * Math.max(1, farthest)) / (RAMP.length - 1)),
    RAMP,
  );

export function onScreen(points: Float32Array, node: number, { scale, shift }: Camera): Point {
  return [(points[2 * node] ?? 0) * scale + shift[0], (points[2 * node + 1] ?? 0) * scale + shift[1]];
}

export function fitted(points: Float32Array, size: Point): Camera {
  const spans = [0, 1].map((axis) => {
    const values = points.filter((_, at) => at % 2 === axis);
    return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))] as Point;
  });
  const scale = Math.min(
    2,
    ...spans.map(([low, high], axis) => ((size[axis] ?? 0) - 2 * MARGIN) / (high - low)),
  );
  return {
    scale,
    shift: spans.map(([low, high], axis) => ((size[axis] ?? 0) - (low + high) * scale) / 2) as Point,
  };
}

export function nearestNode(
  points: Float32Array,
  camera: Camera,
  [x, y]: Point,
  reach: number,
): number | null {
  let [best, bestDistance]: [number | null, number] = [null, reach];
  for (let node = 0; node < points.length / 2; node++) {
    const [nodeX, nodeY] = onScreen(points, node, camera);
    const distance = Math.abs(nodeX - x) < reach ? Math.hypot(nodeX - x, nodeY - y) : reach;
    if (distance < bestDistance) [best, bestDistance] = [node, distance];
  }
  return best;
}

export function paint(
  canvas: HTMLCanvasElement,
  size: Point,
  map: StateMap,
  points: Float32Array,
  camera: Camera,
): void {
  [canvas.width, canvas.height] = [size[0] * devicePixelRatio, size[1] * devicePixelRatio];
  const pen = canvas.getContext("2d");
  if (!pen) return;
  pen.scale(devicePixelRatio, devicePixelRatio);
  const visible = ([x, y]: Point) => x > -50 && y > -50 && x < size[0] + 50 && y < size[1] + 50;

  pen.strokeStyle = "#80889255";
  pen.lineWidth = Math.min(1, 1 / devicePixelRatio + camera.scale);
  for (let first = 0; first < map.edges.length; first += BATCH) {
    pen.beginPath();
    for (let at = first; at < Math.min(first + BATCH, map.edges.length); at += 2) {
      const [from, to] = [
        onScreen(points, map.edges[at] ?? 0, camera),
        onScreen(points, map.edges[at + 1] ?? 0, camera),
      ];
      if (!visible(from) && !visible(to)) continue;
      pen.moveTo(...from);
      pen.lineTo(...to);
    }
    pen.stroke();
  }

  const colour = colourScale(map.depths.at(-1) ?? 0);
  const largest = map.sizes.reduce((a, b) => Math.max(a, b));
  const usual = Math.max(1, Math.min(7, 8 * camera.scale));
  // Nodes come in order of depth, so the colour seldom changes.
  map.depths.forEach((depth, node) => {
    if (depth !== map.depths[node - 1]) pen.fillStyle = colour(depth);
    const [x, y] = onScreen(points, node, camera);
    const radius = map.grouped ? usual * (0.7 + 2 * Math.sqrt((map.sizes[node] ?? 1) / largest)) : usual;
    if (!visible([x, y])) return;
    if (radius < 1.6) pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
    else {
      pen.beginPath();
      pen.arc(x, y, radius, 0, 2 * Math.PI);
      pen.fill();
    }
  });
}
