/** The graph of positions: drag to pan, scroll to zoom, point to preview, click to go there. */
import { type Signal, useSignal } from "@preact/signals";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { StateMap } from "../python/protocol";
import { Button } from "../views/controls";
import { type Camera, fitted, nearestNode, onScreen, type Point, paint } from "./painting";
import { adjacency } from "./scaling";

interface Props {
  map: StateMap;
  current: number | null;
  pointed: Signal<number | null>;
  onChoose(node: number): void;
}

const REPAINT_MS = 140;
const REACH_PIXELS = 22;
const CLICK_PIXELS = 5;

function useLayout(map: StateMap) {
  const layout = useSignal<{ points: Float32Array; settled: boolean } | null>(null);
  useEffect(() => {
    const worker = new Worker(new URL("./layout.worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => (layout.value = data);
    worker.postMessage({ count: map.depths.length, edges: map.edges });
    return () => {
      worker.terminate();
      layout.value = null;
    };
  }, [map]);
  return layout.value;
}

export function MapView({ map, current, pointed, onChoose }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const press = useRef<{ from: Point; camera: Camera; panned: boolean } | null>(null);
  const size = useSignal<Point>([0, 0]);
  const moved = useSignal<Camera | null>(null);
  const painted = useSignal<Camera | null>(null);
  const layout = useLayout(map);
  const points = layout?.points;
  const neighbours = useMemo(() => adjacency(map.depths.length, map.edges), [map]);
  const whole = useMemo(() => points && fitted(points, size.value), [points, size.value]);
  const camera = moved.value ?? whole;

  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry) size.value = [entry.contentRect.width, entry.contentRect.height];
    });
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);

  // While the camera moves, the last picture is only shifted and scaled. It is painted anew at rest.
  useEffect(() => {
    const repaint = () => {
      if (!canvas.current || !points || !camera) return;
      paint(canvas.current, size.value, map, points, camera);
      painted.value = camera;
    };
    const timer = setTimeout(repaint, moved.value && map.depths.length > 2000 ? REPAINT_MS : 0);
    return () => clearTimeout(timer);
  }, [points, camera, size.value]);

  function zoom(factor: number, [x, y]: Point = [size.value[0] / 2, size.value[1] / 2]) {
    if (!camera || !whole) return;
    const scale = Math.max(whole.scale / 2, Math.min(4, camera.scale * factor));
    const ratio = scale / camera.scale;
    moved.value = { scale, shift: [x - (x - camera.shift[0]) * ratio, y - (y - camera.shift[1]) * ratio] };
  }

  const nodeAt = (event: PointerEvent) =>
    points && camera ? nearestNode(points, camera, [event.offsetX, event.offsetY], REACH_PIXELS) : null;

  function track(event: PointerEvent) {
    const held = press.current;
    const [across, down] = held ? [event.offsetX - held.from[0], event.offsetY - held.from[1]] : [0, 0];
    if (held && (held.panned || Math.hypot(across, down) > CLICK_PIXELS)) {
      held.panned = true;
      moved.value = {
        scale: held.camera.scale,
        shift: [held.camera.shift[0] + across, held.camera.shift[1] + down],
      };
    } else pointed.value = nodeAt(event);
  }

  function key(event: KeyboardEvent) {
    const from = pointed.value ?? current ?? 0;
    const depth = map.depths[from] ?? 0;
    const linked = (by: number) => neighbours[from]?.find((node) => map.depths[node] === depth + by);
    const beside = (by: number) => (map.depths[from + by] === depth ? from + by : undefined);
    const next = { ArrowLeft: linked(-1), ArrowRight: linked(1), ArrowUp: beside(-1), ArrowDown: beside(1) };
    if (event.key === "Enter") onChoose(from);
    else if (event.key in next) pointed.value = next[event.key as keyof typeof next] ?? from;
    else return;
    event.preventDefault();
  }

  const at = (node: number): Point => (points && camera ? onScreen(points, node, camera) : [-99, -99]);
  const marker = (node: number | null | undefined, kind: string, words = "") =>
    node != null && (
      <g class={`marker ${kind}`} transform={`translate(${at(node).join(" ")})`}>
        <circle r={kind === "current" ? 9 : 6} />
        <text y={kind === "current" ? 25 : -12}>{words}</text>
      </g>
    );
  const ratio = camera && painted.value ? camera.scale / painted.value.scale : 1;
  const offset = camera?.shift.map(
    (value, axis) => value - (painted.value?.shift[axis] ?? value) * ratio,
  ) ?? [0, 0];
  return (
    <div ref={frame} class="map" aria-busy={!layout?.settled}>
      <canvas ref={canvas} style={{ transform: `matrix(${ratio},0,0,${ratio},${offset})` }} />
      <svg
        role="application"
        tabindex={0}
        aria-label="Map of positions. Left and right arrows follow links, up and down keep the distance, and Enter goes there."
        onKeyDown={key}
        onBlur={() => (pointed.value = null)}
        onWheel={(event) => {
          event.preventDefault();
          zoom(Math.exp(-event.deltaY * (event.deltaMode ? 0.05 : 0.002)), [event.offsetX, event.offsetY]);
        }}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          press.current = camera ? { from: [event.offsetX, event.offsetY], camera, panned: false } : null;
        }}
        onPointerMove={track}
        onPointerUp={(event) => {
          const node = press.current?.panned ? null : nodeAt(event);
          press.current = null;
          if (node !== null) onChoose(node);
        }}
        onPointerCancel={() => (press.current = null)}
        onPointerLeave={() => (pointed.value = null)}
      >
        <polyline class="route" points={map.solution.map((node) => at(node)).join(" ")} />
        {marker(map.solution[0], "start", "Start")}
        {map.solvable && map.solution.length > 1 && marker(map.solution.at(-1), "goal", "Goal")}
        {marker(current, "current", "You")}
        {marker(pointed.value, "pointed")}
      </svg>
      {!layout?.settled && <small class="settling">Arranging the map…</small>}
      <div class="row zoom">
        <Button label="Zoom in" icon="more" words="never" onClick={() => zoom(1.6)} />
        <Button label="Zoom out" icon="less" words="never" onClick={() => zoom(1 / 1.6)} />
        <Button
          label="Show the whole map"
          icon="restart"
          words="never"
          onClick={() => (moved.value = null)}
        />
      </div>
    </div>
  );
}
