/** Lays a graph out away from the page's thread, and sends each node's x and y as they settle. */

import { forceLink, forceManyBody, forceSimulation } from "d3-force";
import { adjacency, scaled } from "./scaling";

const LINK = 30;
// Larger graphs get fewer rounds: this bounds rounds times nodes.
const EFFORT = 500_000;

self.onmessage = ({ data: { count, edges } }: MessageEvent<{ count: number; edges: number[] }>) => {
  const [xs, ys] = scaled(adjacency(count, edges));
  const links = Array.from({ length: edges.length / 2 }, (_, at) => ({
    source: edges[2 * at] ?? 0,
    target: edges[2 * at + 1] ?? 0,
  }));
  const spread = Math.sqrt((xs ?? new Float64Array()).reduce((sum, x) => sum + x * x, 0) / count) || 1;
  const scale = (0.55 * LINK * Math.sqrt(count)) / spread;
  // Nodes that the first layout puts on one spot are set a little apart, the same way each time.
  const nodes = Array.from({ length: count }, (_, at) => ({
    x: (xs?.[at] ?? 0) * scale + Math.sin(at * 12.9898) * LINK,
    y: (ys?.[at] ?? 0) * scale + Math.sin(at * 78.233) * LINK,
  }));
  const send = (settled: boolean) =>
    self.postMessage({ points: Float32Array.from(nodes.flatMap(({ x, y }) => [x, y])), settled });

  const rounds = Math.min(300, Math.ceil(EFFORT / count));
  if (rounds < 300) send(false);
  forceSimulation(nodes)
    .stop()
    .alphaDecay(1 - 0.02 ** (1 / rounds))
    .force("links", forceLink(links).distance(LINK))
    .force(
      "apart",
      forceManyBody()
        .theta(1.2)
        .distanceMax(LINK * 14),
    )
    .tick(rounds);
  send(true);
};
