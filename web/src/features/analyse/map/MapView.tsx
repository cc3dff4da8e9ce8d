/** The graph of positions: drag to pan, scroll or pinch to zoom, point to preview, click to go there. */

import { useSignal } from "@preact/signals";
import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { t } from "../../../model/messages";
import type { StateMap } from "../../../python/protocol";
import { Button } from "../../../ui/controls";
import type { Camera, Point } from "./painting";
import { fitted, nearestNode, onScreen, paint } from "./painting";
import { adjacency } from "./scaling";

interface Props {
  map: StateMap;
  current: number | null;
  pointed: number | null;
  onPoint(node: number | null): void;
  onChoose(node: number): void;
}

const REPAINT_MS = 140;
const REACH_PIXELS = 22;
const MARKER_PIXELS = 14;
const CLICK_PIXELS = 5;
const LARGEST_SCALE = 4;

function useLayout(map: StateMap) {
  const layout = useSignal<{ points: Float32Array; settled: boolean } | null>(null);
  const [failed, tries] = [useSignal(false), useSignal(0)];
  useEffect(() => {
    const worker = new Worker(new URL("./layout.worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => (layout.value = data);
    worker.onerror = () => (failed.value = true);
    worker.postMessage({ count: map.depths.length, edges: map.edges });
    return () => {
      worker.terminate();
      layout.value = null;
      failed.value = false;
    };
  }, [map, tries.value]);
  return [layout.value, failed.value && (() => tries.value++)] as const;
}

export function MapView({ map, current, pointed, onPoint, onChoose }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const surface = useRef<SVGSVGElement>(null);
  const size = useSignal<Point>([0, 0]);
  const moved = useSignal(zoomIdentity);
  const zoomer = useMemo(() => zoom<SVGSVGElement, unknown>().clickDistance(CLICK_PIXELS), []);
  const painted = useSignal<Camera | null>(null);
  const [layout, retry] = useLayout(map);
  const points = layout?.points;
  const neighbours = useMemo(() => adjacency(map.depths.length, map.edges), [map]);
  const whole = useMemo(() => points && fitted(points, size.value), [points, size.value]);
  // The user's zoom applies on top of the view that shows the whole.
  const camera = useMemo(
    (): Camera | undefined =>
      whole && { scale: whole.scale * moved.value.k, shift: moved.value.apply(whole.shift) },
    [whole, moved.value],
  );
  const zoomed = () => select(surface.current as SVGSVGElement);

  useEffect(() => {
    zoomed().call(
      zoomer.on("zoom", ({ transform }: D3ZoomEvent<SVGSVGElement, unknown>) => (moved.value = transform)),
    );
    zoomed().on("dblclick.zoom", null);
  }, []);
  zoomer.scaleExtent([0.5, Math.max(2, LARGEST_SCALE / (whole?.scale ?? 1))]);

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
    const timer = setTimeout(
      repaint,
      moved.value !== zoomIdentity && map.depths.length > 2000 ? REPAINT_MS : 0,
    );
    return () => clearTimeout(timer);
  }, [points, camera, size.value]);

  // A pointer's move tells fractions of a pixel and its click does not, so both are cut to whole ones.
  const pixelOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left = 0, top = 0 } = surface.current?.getBoundingClientRect() ?? {};
    return [Math.floor(clientX) - left, Math.floor(clientY) - top];
  };
  /** A marked node wins over the many that lie under its marker. */
  function nodeAt(event: MouseEvent): number | null {
    if (!points || !camera) return null;
    const [x, y] = pixelOf(event);
    const isUnderMarker = (node: number | undefined) => {
      const [left, top] = node === undefined ? [] : onScreen(points, node, camera);
      return left !== undefined && top !== undefined && Math.hypot(left - x, top - y) <= MARKER_PIXELS;
    };
    return (
      [map.solution.at(-1), map.solution[0]].find(isUnderMarker) ??
      nearestNode(points, camera, [x, y], REACH_PIXELS)
    );
  }

  function key(event: KeyboardEvent) {
    const from = pointed ?? current ?? 0;
    const depth = map.depths[from] ?? 0;
    const linked = (by: number) => neighbours[from]?.find((node) => map.depths[node] === depth + by);
    const beside = (by: number) => (map.depths[from + by] === depth ? from + by : undefined);
    const next = { ArrowLeft: linked(-1), ArrowRight: linked(1), ArrowUp: beside(-1), ArrowDown: beside(1) };
    if (event.key === "Enter") onChoose(from);
    else if (event.key in next) onPoint(next[event.key as keyof typeof next] ?? from);
    else return;
    event.preventDefault();
  }

  const at = (node: number): Point => (points && camera ? onScreen(points, node, camera) : [-99, -99]);
  // Each label lies on the side away from the other, so that it cannot be taken for the other's.
  const youAbove = current != null && at(current)[1] < at(map.solution[0] ?? current)[1];
  const below = youAbove ? "start" : "current";
  const marker = (node: number | null | undefined, kind: string, words = "") =>
    node != null && (
      <g class={`marker ${kind}`} transform={`translate(${at(node).join(" ")})`}>
        <circle r={kind === "current" ? 9 : 6} />
        <text y={kind === below ? 24 : -14}>{words}</text>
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
        ref={surface}
        role="application"
        tabindex={0}
        aria-label={t(
          "Map of positions. Left and right arrows go nearer and farther, up and down keep the distance, and Enter goes there.",
        )}
        onKeyDown={key}
        onBlur={() => onPoint(null)}
        onPointerMove={(event) => event.buttons || onPoint(nodeAt(event))}
        onClick={(event) => {
          const node = nodeAt(event);
          if (node !== null) onChoose(node);
        }}
        onPointerLeave={() => onPoint(null)}
      >
        <polyline class="route" points={map.solution.map((node) => at(node)).join(" ")} />
        {marker(map.solution[0], "start", t("Start"))}
        {map.solvable && map.solution.length > 1 && marker(map.solution.at(-1), "goal", t("Goal"))}
        {marker(current, "current", t("You"))}
        {marker(pointed, "pointed")}
      </svg>
      {!layout?.settled && (
        <div class="settling">
          {retry ? (
            <Button label={t("The map could not be arranged. Try again")} onClick={retry} />
          ) : (
            <small>{t("Arranging the map…")}</small>
          )}
        </div>
      )}
      <div class="row zoom">
        <Button
          label={t("Zoom in")}
          icon="more"
          words="never"
          onClick={() => zoomer.scaleBy(zoomed(), 1.6)}
        />
        <Button
          label={t("Zoom out")}
          icon="less"
          words="never"
          onClick={() => zoomer.scaleBy(zoomed(), 1 / 1.6)}
        />
        <Button
          label={t("Show the whole map")}
          icon="restart"
          words="never"
          onClick={() => zoomer.transform(zoomed(), zoomIdentity)}
        />
      </div>
    </div>
  );
}
