/** A puzzle's whole space: the map of its positions, and the figures. */

import { Board } from "../../board/Board";
import { Badge } from "../../board/marks";
import type { Scene } from "../../board/scene";
import { show } from "../../document/navigation";
import { draft, metric, unread } from "../../document/store";
import { facts, figure, sentences, t } from "../../model/messages";
import { nameInSentence } from "../../model/pieceNames";
import { lengthText, positionsText } from "../../model/words";
import type { StateMap } from "../../python/protocol";
import { Button } from "../../ui/controls";
import { openDialog } from "../../ui/dialogs";
import { lazy } from "../../ui/lazy";
import { useRunning } from "../../ui/running";
import { Working } from "../../ui/Working";
import { player, SolveButton, shownScene } from "../play";
import { analyser, currentNode, mapper, pointedNode, startAnalysis, wantedNode } from "./analysis";
import { Findings } from "./Findings";
import { RAMP } from "./map/painting";
import "./analyse.css";

function sceneAt(map: StateMap, node: number): Scene {
  const scene = shownScene.value;
  const pieces = scene.pieces.map((piece) => {
    const slot = map.slots.findIndex(({ label }) => label === piece.label);
    return { ...piece, corner: map.slots[slot]?.corners[map.positions[node]?.[slot] ?? 0] ?? piece.corner };
  });
  return { ...scene, pieces };
}

function depthText(map: StateMap, depth: number): string {
  const length = lengthText(depth, metric.value);
  return map.solvable ? t("{length} from the goal", { length }) : t("{length} from the start", { length });
}

function Preview() {
  const [map, pointed, found] = [mapper.result.value, pointedNode.value, analyser.result.value];
  const scene = map && pointed !== null ? sceneAt(map, pointed) : shownScene.value;
  const node = pointed ?? currentNode.value;
  const title = pointed === null ? t("Current position") : t("Preview");
  // In a preview, like pieces may have traded labels, so it gets no badges.
  const badges = (labels: string[] | null | undefined, kind: "fixed" | "spare") =>
    scene.pieces.map(
      (piece) =>
        pointed === null &&
        labels?.includes(piece.label) && <Badge key={piece.label} piece={piece} kind={kind} />,
    );
  return (
    <figure class="preview">
      <Board scene={scene} title={title}>
        {badges(found?.immobile, "fixed")}
        {badges(found?.needless, "spare")}
      </Board>
      <figcaption aria-live="polite">
        <b>{title}</b>{" "}
        <small>
          {facts(
            map && node !== null && depthText(map, map.depths[node] ?? 0),
            map?.grouped &&
              pointed !== null &&
              t("one of {count}", { count: figure(map.sizes[pointed] ?? 1) }),
          )}
        </small>
      </figcaption>
      {player.shownMoves.value.length > 0 && (
        <Button label={t("Play from here")} onClick={() => show("play")} />
      )}
    </figure>
  );
}

function Legend({ map }: { map: StateMap }) {
  const piece = nameInSentence(draft.value, map.slots[map.leading]?.label ?? "");
  const dots = map.grouped
    ? t(
        "There are too many positions for a dot each, so a dot stands for all those at one distance with {piece} in one place. Its links come from samples.",
        { piece },
      )
    : t("Each dot is a position. Tap one to go there.");
  return (
    <p class="note legend">
      <span>
        0 <i style={{ background: `linear-gradient(90deg, ${RAMP})` }} />{" "}
        {depthText(map, map.depths.at(-1) ?? 0)}
      </span>
      {sentences(dots, map.solvable ? t("The line is a shortest solution.") : t("No goal can be reached."))}
    </p>
  );
}

const LazyMap = lazy(async () => (await import("./map/MapView")).MapView);

function NoMap() {
  const busy = [analyser, mapper].find((query) => query.running.value);
  const stuck = analyser.result.value?.positions_exact ? mapper : analyser;
  const isTooLarge = analyser.result.value?.positions_exact === false;
  if (unread.value) return t("The text in the editor is not a puzzle yet.");
  if (busy) return <Working progress={busy.progress.value} onCancel={busy.cancel} />;
  return (
    <div class="stack">
      <p>
        {stuck.error.value?.message ??
          (isTooLarge && t("There are too many positions to map within the limits."))}
      </p>
      <Button label={isTooLarge ? t("Try for longer") : t("Try again")} onClick={stuck.again} />
    </div>
  );
}

function AnalyseStage() {
  const map = mapper.result.value;
  return (
    <div class="stage">
      <div class="survey">
        <div class={`map-frame ${map ? "" : "empty"}`}>
          {map ? (
            <LazyMap
              map={map}
              current={currentNode.value}
              pointed={pointedNode.value}
              onPoint={(node) => (pointedNode.value = node)}
              onChoose={(node) => (wantedNode.value = node)}
            />
          ) : (
            <NoMap />
          )}
        </div>
        <Preview />
      </div>
      {map && <Legend map={map} />}
    </div>
  );
}

function Summary() {
  const found = analyser.result.value;
  if (!found) return <p class="note">{t("Counting every position that can be reached from the start.")}</p>;
  const positions = positionsText(found.positions);
  const { length } = found;
  return (
    <p class="standing">
      <strong>{found.positions_exact ? positions : t("At least {positions}", { positions })} </strong>
      <small>
        {found.lengths[found.metric] === null && t("Unsolvable")}
        {length !== null && t("Shortest solution: {length}", { length: lengthText(length, found.metric) })}
      </small>
    </p>
  );
}

export function AnalyseScreen() {
  useRunning(startAnalysis);
  return (
    <>
      <AnalyseStage />
      <div class="panel">
        <div class="card lead outcome">
          <div class="said">
            <Summary />
            <div class="answer" role="status" />
          </div>
          <SolveButton leads={false} />
        </div>
        <Button label={t("Hardest with these pieces")} onClick={() => openDialog("census")} />
        <Findings />
      </div>
    </>
  );
}
