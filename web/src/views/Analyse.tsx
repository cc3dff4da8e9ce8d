/** A puzzle's whole space: the map, and the figures. */
import { Board } from "../board/Board";
import { Badge } from "../board/marks";
import type { Scene } from "../board/scene";
import { RAMP } from "../map/painting";
import { fromJson, METRICS } from "../model/draft";
import { counted, figure, withoutClaim } from "../model/words";
import type { Analysis, StateMap } from "../python/protocol";
import { openWork, show } from "../state/address";
import * as state from "../state/analysis";
import { draft, metric, unread, workFor } from "../state/desk";
import { shownMoves } from "../state/line";
import { shownScene } from "../state/shown";
import { Button, Working } from "../widgets/controls";
import { DistanceChart } from "./DistanceChart";
import { fetched } from "./late";
import { MetricSwitch } from "./MetricSwitch";

const { analyser, mapper, exporter, router } = state;

function sceneAt(map: StateMap, node: number): Scene {
  const scene = shownScene.value;
  const pieces = scene.pieces.map((piece) => {
    const slot = map.slots.findIndex(({ label }) => label === piece.label);
    return { ...piece, corner: map.slots[slot]?.corners[map.positions[node]?.[slot] ?? 0] ?? piece.corner };
  });
  return { ...scene, pieces };
}

function Preview() {
  const [map, pointed, found] = [mapper.result.value, state.pointedNode.value, analyser.result.value];
  const scene = map && pointed !== null ? sceneAt(map, pointed) : shownScene.value;
  const node = pointed ?? state.currentNode.value;
  const depth = map && node !== null ? counted(map.depths[node] ?? 0, metric.value) : "";
  const group = map?.grouped && pointed !== null ? `, one of ${figure(map.sizes[pointed] ?? 1)}` : "";
  // In a preview, like pieces may have traded labels, so it gets no marks.
  const marked = (labels: string[] | null | undefined) =>
    pointed === null ? scene.pieces.filter((piece) => labels?.includes(piece.label)) : [];
  return (
    <figure class="preview">
      <Board scene={scene} title={pointed === null ? "Current position" : "Position under the pointer"}>
        {marked(found?.immobile).map((piece) => (
          <Badge key={piece.label} piece={piece} kind="fixed" />
        ))}
        {marked(found?.needless).map((piece) => (
          <Badge key={piece.label} piece={piece} kind="spare" />
        ))}
      </Board>
      <figcaption aria-live="polite">
        <b>{pointed === null ? "Current position" : `Preview${group}`}</b>{" "}
        <small>{depth && `${depth} ${map?.solvable ? "to the goal" : "from the start"}`}</small>
      </figcaption>
      {shownMoves.value.length > 0 && <Button label="Play from here" onClick={() => show("play")} />}
    </figure>
  );
}

function Legend({ map }: { map: StateMap }) {
  const leader = map.slots[map.leading]?.label;
  return (
    <p class="note legend">
      <span>
        0 <i style={{ background: `linear-gradient(90deg, ${RAMP})` }} />{" "}
        {counted(map.depths.at(-1) ?? 0, metric.value)}{" "}
        {map.solvable
          ? "to the goal. The line is a shortest solution."
          : "from the start. No goal can be reached."}
      </span>{" "}
      {map.grouped
        ? `With more than ${figure(map.most_nodes)} positions, each dot groups those at one distance with ${leader} in one place, and links come from samples.`
        : "Each dot is a position. Click one to go there."}
    </p>
  );
}

const LateMap = fetched(
  async () => (await import("../map/MapView")).MapView,
  (failure) => (
    <div class="map empty" aria-busy={!failure}>
      {failure}
    </div>
  ),
);

function NoMap() {
  const busy = [analyser, mapper].find((query) => query.running.value);
  const stuck = analyser.result.value?.positions_exact ? mapper : analyser;
  const tooLarge =
    analyser.result.value?.positions_exact === false && "The space is too large to map within the limits.";
  if (unread.value) return <div class="map empty">The text in the editor is not a puzzle yet.</div>;
  return (
    <div class="map empty">
      {busy ? (
        <Working progress={busy.progress.value} onCancel={busy.cancel} />
      ) : (
        <div class="stack">
          <p>{stuck.error.value?.message ?? tooLarge}</p>
          <Button label={tooLarge ? "Try again, for longer" : "Try again"} onClick={stuck.again} />
        </div>
      )}
    </div>
  );
}

export function AnalyseStage() {
  const map = mapper.result.value;
  return (
    <>
      <div class="survey">
        {map ? (
          <LateMap
            map={map}
            current={state.currentNode.value}
            pointed={state.pointedNode.value}
            onPoint={state.pointAt}
            onChoose={state.goToNode}
          />
        ) : (
          <NoMap />
        )}
        <Preview />
      </div>
      {map && <Legend map={map} />}
    </>
  );
}

function Figures({ found }: { found: Analysis }) {
  const optima = METRICS.flatMap((each) => {
    const length = found.lengths[each];
    return length == null ? [] : counted(length, each);
  });
  const unsolvable = found.lengths[found.metric] === null;
  const labels = (list: string[] | null) => list && (list.join(", ") || "None");
  const undecided = found.undecided.length > 0 && `Undecided: ${found.undecided.join(", ")}`;
  const facts: [string, string | null | false][] = [
    ["Positions", `${found.positions_exact ? "" : "At least "}${figure(found.positions)}`],
    ["Optimum", unsolvable ? "Unsolvable" : optima.join(" · ")],
    ["Shortest solutions", found.solutions && figure(BigInt(found.solutions))],
    ["Never move ⚓", labels(found.immobile)],
    ["Needless ⊖", [found.needless.join(", "), undecided].filter(Boolean).join(". ") || "None"],
  ];
  return (
    <dl class="figures">
      {facts.map(([name, fact]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{fact || "Unknown"}</dd>
        </div>
      ))}
    </dl>
  );
}

export function AnalysePanel() {
  const found = analyser.result.value;
  const hardest = fromJson(found?.hardest);
  const busy = [exporter, router].find((task) => task.running.value);
  const refusal = (exporter.error.value ?? router.error.value)?.message;
  return (
    <div class="card stack">
      {found && !found.complete && (
        <div class="refusal row spread">
          Partial figures: a limit of time or memory was reached.{" "}
          {found.positions_exact && !analyser.running.value && (
            <Button label="Try for longer" onClick={analyser.again} />
          )}
        </div>
      )}
      {found && <Figures found={found} />}
      {found?.needless.length ? (
        <small>Removing any one needless piece leaves the optimum as it is.</small>
      ) : null}
      {found && hardest && (
        <>
          <DistanceChart sizes={found.by_distance} start={found.length ?? 0} metric={found.metric} />
          <Button
            label={`Load the hardest start: ${counted(found.by_distance.length - 1, found.metric)}`}
            onClick={() =>
              openWork(
                workFor({
                  ...hardest,
                  colours: draft.value.colours,
                  name: `${withoutClaim(draft.value.name).slice(0, 150) || "Puzzle"}, hardest start`,
                }),
                "play",
                true,
              )
            }
          />
        </>
      )}
      {found?.positions_exact && (
        <div class="row">
          <Button label="Graph as GraphML" onClick={() => state.exportGraph("graphml")} />
          <Button label="Distances as CSV" onClick={() => state.exportGraph("csv")} />
        </div>
      )}
      {busy && (
        <Working
          progress={busy.progress.value}
          onCancel={() => (busy === exporter ? state.exportGraph(null) : state.goToNode(null))}
        />
      )}
      {refusal && (
        <p class="refusal" role="alert">
          {refusal}
        </p>
      )}
      <MetricSwitch />
    </div>
  );
}
