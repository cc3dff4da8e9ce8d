/** What was read from a picture, the means to put it right, and the question whether to use it. */

import type { ComponentChildren } from "preact";
import { PuzzleCard } from "../../board/PuzzleCard";
import { sceneOf } from "../../board/sceneOf";
import { hasGoal, keyOf } from "../../model/draft";
import { piecesOf } from "../../model/grid";
import { plural, sentences, t } from "../../model/messages";
import { hasVehicles } from "../../model/presets";
import { isTiles } from "../../model/tiles";
import type { Draft } from "../../model/types";
import { rulesOptions } from "../../model/words";
import { python } from "../../python/client";
import { Button, HistoryButtons, Segmented, Select, SizeControls } from "../../ui/controls";
import { closeDialog } from "../../ui/dialogs";
import type { IconName } from "../../ui/icons";
import { useShortcuts } from "../../ui/keys";
import { dismiss } from "../../ui/notices";
import { stopAll, useRunning } from "../../ui/running";
import { Problems } from "../../ui/TextArea";
import { ProgressBar } from "../../ui/Working";
import { CornerView } from "./CornerView";
import { goalOf } from "./corrections";
import type { PictureMode } from "./mode";
import { chooseModeForEachPicture, leaveModeOpen, mode, setMode } from "./mode";
import type { Picture } from "./pixels";
import type { PictureKind } from "./reading";
import {
  boardProblems,
  boardSize,
  chooseReading,
  doubtful,
  isEmpty,
  isKindInDoubt,
  isUnsolvable,
  openBoard,
  overlay,
  overlayHistory,
  photograph,
  picture,
  reader,
  readings,
  resize,
  setKind,
  startReading,
  tileFormat,
  tracedDraft,
  turn,
} from "./reading";
import { TileView } from "./TileView";
import { TraceView } from "./TraceView";
import { tracer } from "./tracer";
import "../../board/editor/editor.css";
import "./picture.css";

const SIDES: [least: number, most: number] = [2, 12];

function toolHelp(): string {
  const format = tileFormat.value;
  if (mode.value === "corners")
    return t("Drag each corner to the outer corner of the board's cells, inside any frame.");
  if (format === "tiles") return t("If a number is wrong, tap it, and then the tile that should have it.");
  if (format)
    return mode.value === "piece"
      ? t("This is how the picture should end. Tap two places to swap them, the gap too.")
      : t("This is the board as it is now. Tap its gap, if another cell was taken for that.");
  return {
    piece: t("Drag along a piece that is wrong or missing. Tap one to select it."),
    wall: t("Tap or drag to build walls. Begin on a wall to take walls away."),
    erase: t("Tap or drag over anything to remove it."),
    target: sentences(
      t("Tap the piece that must get out, then an arrow for its exit."),
      !hasVehicles(tracedDraft.value) && t("Or drag it to where it must end."),
    ),
  }[mode.value];
}

function tools(): [PictureMode, string, IconName][] {
  const corners: [PictureMode, string, IconName] = ["corners", t("Corners"), "corners"];
  if (tileFormat.value === "tiles") return [corners, ["piece", t("Numbers"), "piece"]];
  if (tileFormat.value)
    return [corners, ["piece", t("Finished picture"), "picture"], ["erase", t("Gap"), "erase"]];
  return [
    corners,
    ["piece", t("Piece"), "piece"],
    ["wall", t("Wall"), "wall"],
    ["erase", t("Erase"), "erase"],
    ["target", t("Target"), "target"],
  ];
}

const kindOptions = (): [PictureKind, string][] => [
  ...rulesOptions(),
  ["tiles", t("Numbered tiles")],
  ["picture-tiles", t("Picture tiles")],
];

function chooseKind(kind: PictureKind): void {
  if (isKindInDoubt.value) leaveModeOpen();
  else if (mode.value !== "corners" || kind === "tiles" || kind === "picture-tiles") setMode("piece");
  setKind(kind);
}

function verdict(): string {
  const { found, settled, hints } = overlay.value;
  if (isEmpty.value)
    return hints.corners
      ? t("No pieces were made out. Check the corners and size, or trace the pieces.")
      : t("No board was found. Drag the four corners onto it.");
  if (!hasGoal(tracedDraft.value)) return t("Which piece must get out? Tap it with the Target tool.");
  if (isUnsolvable.value)
    return tileFormat.value
      ? t("As read, it has no solution. Check the tiles.")
      : t("As read, it has no solution. Check the pieces and the exit.");
  const [count, size] = [piecesOf(tracedDraft.value.start).length, boardSize.value.join("×")];
  const board = tileFormat.value
    ? plural("{size}, {count} tile.", "{size}, {count} tiles.", count, { size })
    : plural("{size}, {count} piece.", "{size}, {count} pieces.", count, { size });
  if (doubtful.value.length) return sentences(board, t("Check each cell that has a “?”."));
  return sentences(
    board,
    found?.sure || settled.length ? t("Is this your board?") : t("This is a guess: check it."),
  );
}

function ReadingProgress() {
  const downloaded = reader.progress.value?.downloaded;
  const share = downloaded === undefined || downloaded >= 1 ? null : downloaded;
  if (python.value.phase !== "ready") return <ProgressBar progress={null} />;
  return (
    <div class="grow">
      <p>{share === null ? t("Reading the picture…") : t("Fetching the picture reader, this once…")}</p>
      <progress
        key={share === null}
        aria-label={t("Reading the picture…")}
        {...(share !== null && { value: share })}
      />
    </div>
  );
}

function KindQuestion() {
  return (
    <div class="stack">
      <b>{t("Which kind of puzzle is this?")}</b>
      <div class="kinds">
        {kindOptions().map(([kind, label]) => (
          <Button key={kind} label={label} onClick={() => chooseKind(kind)} />
        ))}
      </div>
    </div>
  );
}

function PictureVerdict() {
  if (reader.error.value)
    return (
      <div class="refusal row" role="alert">
        <span class="grow">{reader.error.value.message}</span>
        <Button label={t("Try again")} onClick={reader.again} />
      </div>
    );
  if (reader.running.value) return <ReadingProgress />;
  if (isKindInDoubt.value) return <KindQuestion />;
  return boardProblems.value.length ? (
    <Problems problems={boardProblems.value} most={1} />
  ) : (
    <b>{verdict()}</b>
  );
}

function SelectionTools() {
  const piece = tracer.selected.value;
  if (!piece || tileFormat.value || mode.value !== "piece") return <p class="selection help">{toolHelp()}</p>;
  return (
    <div class="selection row">
      <Button label={t("Delete")} icon="remove" onClick={tracer.remove} />
      <Button
        label={t("Make target")}
        icon="target"
        disabled={goalOf(tracedDraft.value)?.label === piece.label}
        onClick={() => tracer.makeTarget(piece)}
      />
    </div>
  );
}

function OtherReadings() {
  const others = new Map(readings.value.map((each) => [keyOf(each), each]));
  others.delete(keyOf(tracedDraft.value));
  const previewOf = (read: Draft) =>
    tileFormat.value === "picture-tiles"
      ? sceneOf({ ...read, faces: { image: photograph.value, labels: read.start } }, "goal")
      : sceneOf(read);
  if (!others.size) return null;
  return (
    <section class="stack">
      <h3>{t("Or is it one of these?")}</h3>
      <ul class="other-readings">
        {[...others].map(([key, read], at) => (
          <li key={key}>
            <PuzzleCard scene={previewOf(read)} onClick={() => chooseReading(read)}>
              <span class="unseen">{t("Other reading {number}", { number: at + 1 })}</span>
            </PuzzleCard>
          </li>
        ))}
      </ul>
    </section>
  );
}

function PictureStage({ shown, isWaiting }: { shown: Picture; isWaiting: boolean }) {
  const format = tileFormat.value;
  if (mode.value === "corners" || (format && !isTiles(tracedDraft.value)))
    return <CornerView picture={shown} searching={isWaiting && !overlay.value.hints.corners} />;
  if (format)
    return (
      <TileView
        key={`${shown.id} ${mode.value}`}
        assembled={format === "picture-tiles" && mode.value === "piece"}
      />
    );
  return <TraceView key={shown.id} picture={shown} />;
}

/** Its children are the ways to choose another picture. */
export function PictureView({ children }: { children: ComponentChildren }) {
  useRunning(() => stopAll(startReading(), chooseModeForEachPicture(), () => dismiss("picture")));
  useShortcuts(() => ({ undo: tracer.undo, redo: tracer.redo }), { inDialog: true });
  const shown = picture.value;
  if (!shown) return children;
  // Without Python there is no reading to wait for, but a board can still be traced.
  const isWaiting = reader.running.value && python.value.phase !== "failed";
  const useBoard = () => {
    openBoard();
    closeDialog();
  };
  return (
    <div class={`pictured ${isKindInDoubt.value ? "asking" : ""}`}>
      <div class="picture-verdict" aria-live="polite" aria-busy={reader.running.value}>
        <PictureVerdict />
      </div>
      <div class="picture-stage">
        <PictureStage shown={shown} isWaiting={isWaiting} />
      </div>
      <div class="picture-tools stack">
        <Segmented label={t("Tool")} value={mode.value} options={tools()} onChange={setMode} />
        <SelectionTools />
        <SizeControls size={boardSize.value} limits={SIDES} onResize={resize} />
        <div class="row spread">
          <Select
            label={t("Kind")}
            value={tileFormat.value ?? tracedDraft.value.rules}
            options={kindOptions()}
            onChange={chooseKind}
          />
          <Button label={t("Turn")} icon="turn" onClick={turn} />
        </div>
        <OtherReadings />
        {children}
      </div>
      <div class="picture-decision row">
        <HistoryButtons history={overlayHistory} undo={tracer.undo} redo={tracer.redo} />
        <Button
          label={t("Use this board")}
          look={isKindInDoubt.value ? undefined : "primary"}
          disabled={isWaiting || isEmpty.value}
          onClick={useBoard}
        />
      </div>
    </div>
  );
}
