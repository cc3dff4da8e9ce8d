/** The board that is played or watched, with what a hint or a paused solution points to. */

import { useSignal } from "@preact/signals";
import { Board } from "../../board/Board";
import { BoardPair } from "../../board/BoardPair";
import { Arrow, Destination, Faults, Ring } from "../../board/marks";
import { PlayBoard } from "../../board/PlayBoard";
import type { Playback } from "../../board/playback";
import { isPlaying, playbackSpeed } from "../../board/playback";
import { sceneOf } from "../../board/sceneOf";
import { faultsOn } from "../../document/problems";
import { draft } from "../../document/store";
import { needsGoalBoard } from "../../model/goals";
import { cellsOf } from "../../model/grid";
import { t } from "../../model/messages";
import { pieceName } from "../../model/pieceNames";
import { settledCells } from "../../model/tiles";
import type { Cell, GridName, Move } from "../../model/types";
import type { Aim } from "../../python/protocol";
import { preference } from "../../storage/preferences";
import { hintLevel } from "./coach";
import { hint } from "./hints";
import { currentAim, explanation, why } from "./lesson";
import { hasTiles, player, shownScene } from "./play";
import { tilesToSwap } from "./unsolvableTiles";
import "./play.css";

const MOST_RINGED = 4;

export const showNumbers = preference("numbers", false);

interface Pointing {
  /** Its piece is ringed. */
  move?: Move;
  showsArrow?: boolean;
  /** The pieces that it helps, and the cells that it frees. */
  helped?: (string | undefined)[];
  freed?: Cell[];
  aim?: Aim;
}

function hintPointing(): Pointing | undefined {
  if (!hint.value) return undefined;
  const { move, helped, reason, aim } = hint.value;
  if (aim) return { aim, move: hintLevel.value > 1 ? move : undefined, showsArrow: hintLevel.value === 3 };
  if (hintLevel.value === 3) return { move, showsArrow: true, helped: [helped], freed: reason?.cells };
  return { move: hintLevel.value > 1 ? move : undefined, helped: hasTiles.value ? [] : [helped] };
}

function variationPointing({ moves, index }: Playback): Pointing {
  const next = { move: moves[index], showsArrow: true };
  if (currentAim.value && !why.result.value) return { ...next, aim: currentAim.value };
  const reason = explanation.value?.reasons[index];
  const later = why.result.value?.chain.slice(1, 1 + MOST_RINGED) ?? [reason?.move ?? -1];
  return { ...next, helped: later.map((at) => moves[at]?.piece), freed: reason?.cells };
}

function pointing(): Pointing {
  const phase = player.phase.value;
  if (phase.name === "following") return isPlaying(phase.playback) ? {} : variationPointing(phase.playback);
  if (phase.name === "playing") return hintPointing() ?? { move: phase.suggestion, showsArrow: true };
  return { helped: tilesToSwap.value ?? [] };
}

function Pointers() {
  const { move, showsArrow, helped = [], freed, aim } = pointing();
  const { pieces } = shownScene.value;
  const piece = pieces.find(({ label }) => label === move?.piece);
  const ringed = [...helped, ...(aim?.places.map(([label]) => label) ?? [])];
  return (
    // It waits for the piece that is still gliding.
    <g key={player.playback.value?.index} class={player.playback.value ? "upcoming" : undefined}>
      {freed && <Ring cells={freed} kind="freed" />}
      {pieces.map(
        (each) =>
          each !== piece &&
          ringed.includes(each.label) && <Ring key={each.label} cells={cellsOf(each)} kind="helped" />,
      )}
      {aim?.places.map(([label, cell]) => (
        <Destination key={label} label={label} cell={cell} />
      ))}
      {piece && <Ring cells={cellsOf(piece)} kind="hint" />}
      {piece && move && showsArrow && <Arrow piece={piece} path={move.path} />}
    </g>
  );
}

export function PlayStage() {
  const side = useSignal<GridName>("start");
  const [scene, playback] = [shownScene.value, player.playback.value];
  const isNumbered = showNumbers.value || playback || hintLevel.value;
  const board = (
    <div class={isNumbered ? undefined : "unnumbered"}>
      <PlayBoard
        scene={scene}
        nameOf={(label) => pieceName(draft.value, label)}
        routes={player.routes.value}
        pushes={hasTiles.value ? player.pushes.value : undefined}
        busy={player.referee.running.value}
        glide={player.glide.value}
        speed={playback ? playbackSpeed.value : undefined}
        leaving={(player.isAtGoal.value && scene.exit?.target) || null}
        keyed={!playback}
        onGrab={player.pause}
        onMove={(moves, dragged) => player.send({ type: "move", moves, dragged })}
        onGesture={player.queueGesture}
      >
        <Faults cells={faultsOn("start")} />
        {hasTiles.value && <Ring cells={settledCells(draft.value.goal, scene.pieces)} kind="settled" />}
        <Pointers />
      </PlayBoard>
    </div>
  );
  if (!needsGoalBoard(draft.value)) return <div class="single">{board}</div>;
  return (
    <BoardPair
      lopsided
      titles={[t("Board"), t("Goal")]}
      side={isPlaying(playback) ? "start" : side.value}
      onSide={(chosen) => {
        player.pause();
        side.value = chosen;
      }}
    >
      {board}
      <Board scene={sceneOf(draft.value, "goal")} title={t("Goal")} />
    </BoardPair>
  );
}
