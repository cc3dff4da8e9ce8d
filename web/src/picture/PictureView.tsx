/** What was read from a picture, the means to put it right, and the question whether to use it. */
import { batch, effect, signal, untracked } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Board } from "../board/Board";
import { hasGoal, keyOf } from "../model/draft";
import { piecesOf } from "../model/grid";
import { hasVehicles, rulesOptions } from "../model/presets";
import { isTiles } from "../model/tiles";
import type { Rules } from "../model/types";
import { counted } from "../model/words";
import { dismiss } from "../notices";
import { python } from "../python/client";
import type { TileFormat } from "../python/protocol";
import { closeDialog } from "../state/dialogs";
import type { Tool } from "../state/editor";
import { sceneOf } from "../state/scenes";
import { Button, Segmented } from "../widgets/controls";
import { HistoryButtons, SizeControls } from "../widgets/editing";
import type { IconName } from "../widgets/icons";
import { Problems } from "../widgets/TextArea";
import { CornerView } from "./CornerView";
import { goalOf } from "./mends";
import * as reading from "./reading";
import { TileView } from "./TileView";
import { TraceView } from "./TraceView";
import { tracer } from "./tracer";
import "./picture.css";

export { BadPicture } from "./pixels";
export { resumePicture, takePicture } from "./reading";

type Mode = "corners" | "target" | Exclude<Tool, "gate">;

const SIDES: [least: number, most: number] = [2, 12];
const HELP: Record<Mode, string> = {
  corners: "Drag each corner to the outer corner of the board's cells, inside any frame.",
  piece: "Drag along a piece that is wrong or missing. Tap one to select it.",
  wall: "Tap or drag to build walls. Begin on a wall to take walls away.",
  erase: "Tap or drag over pieces and walls to remove them.",
  target: "Tap the piece that must get out, then an arrow for its exit.",
};

const TOOLS: Record<TileFormat | "pieces", [Mode, string, IconName][]> = {
  pieces: [
    ["corners", "Corners", "corners"],
    ["piece", "Piece", "piece"],
    ["wall", "Wall", "wall"],
    ["erase", "Erase", "erase"],
    ["target", "Target", "target"],
  ],
  tiles: [
    ["corners", "Corners", "corners"],
    ["piece", "Numbers", "piece"],
  ],
  "picture-tiles": [
    ["corners", "Corners", "corners"],
    ["piece", "Finished picture", "picture"],
    ["erase", "Gap", "erase"],
  ],
};
const TILE_HELP: Record<string, string> = {
  "tiles piece": "If a number is wrong, tap it, and then the tile that should have it.",
  "picture-tiles piece": "This is how the picture should end. Tap two places to swap them, the gap too.",
  "picture-tiles erase": "This is the board as it is now. Tap its gap, if another cell was taken for that.",
};

const mode = signal<Mode>("corners");
/** The picture for which the mode has been chosen, by the user or by its first reading. */
let modeFor = "";

function setMode(next: Mode): void {
  modeFor = reading.picture.peek()?.id ?? "";
  batch(() => {
    mode.value = next;
    tracer.reset();
    tracer.aiming.value = next === "target";
    if (next === "wall" || next === "erase") tracer.tool.value = next;
  });
}

effect(() => {
  const [id, { found, draft, hints }] = [reading.picture.value?.id, reading.overlay.value];
  if (id === modeFor) return;
  untracked(() => {
    if (!found && !hints.corners) mode.value = "corners";
    else if (!found || reading.isEmpty.value) setMode("corners");
    else setMode(hasGoal(draft) ? "piece" : "target");
  });
});

function verdict(): string {
  const [{ found, settled, draft }, doubts] = [reading.overlay.value, reading.doubtful.value.length];
  if (reading.isEmpty.value)
    return reading.overlay.value.hints.corners
      ? "No pieces were made out. Check the corners and size, or trace the pieces."
      : "No board was found. Drag the four corners onto it, or choose its kind.";
  if (!hasGoal(draft)) return "Which piece must get out? Tap it with the Target tool.";
  const board = `${reading.size.value.join("×")}, ${counted(piecesOf(draft.start).length, reading.format.value ? "tile" : "piece")}.`;
  if (reading.isUnsolvable.value)
    return `As read, it has no solution. Check the ${reading.format.value ? "tiles" : "pieces and the exit"}.`;
  if (doubts) return `${board} Check ${doubts > 1 ? "each" : "the"} “?”.`;
  return `${board} ${found?.sure || settled.length ? "Is this your board?" : "This is a guess: check it."}`;
}

function Verdict() {
  const { reader, problems } = reading;
  const [error, downloaded] = [reader.error.value, reader.progress.value?.downloaded];
  if (error)
    return (
      <div class="refusal row" role="alert">
        <span class="grow">{error.message}</span>
        <Button label="Try again" onClick={reader.again} />
      </div>
    );
  if (reader.running.value) {
    const share = downloaded === undefined || downloaded >= 1 ? null : downloaded;
    const words = share === null ? "Reading the picture…" : "Fetching the picture reader, this once…";
    return (
      <div class="grow">
        <p>{python.value.phase === "ready" ? words : "Loading the solver…"}</p>
        <progress
          key={share === null}
          aria-label="Reading the picture"
          {...(share !== null && { value: share })}
        />
      </div>
    );
  }
  return problems.value.length ? <Problems problems={problems.value} most={1} /> : <b>{verdict()}</b>;
}

function Selection() {
  const [piece, board] = [tracer.selected.value, reading.draft.value];
  const aboutTiles = TILE_HELP[`${reading.format.value} ${mode.value}`];
  if (aboutTiles) return <p class="selection help">{aboutTiles}</p>;
  if (!piece || mode.value !== "piece") {
    const more = mode.value === "target" && !hasVehicles(board) ? " Or drag it to where it must end." : "";
    return <p class="selection help">{HELP[mode.value] + more}</p>;
  }
  return (
    <div class="selection row">
      <Button label="Delete" icon="remove" onClick={tracer.remove} />
      <Button
        label="Make target"
        icon="target"
        disabled={goalOf(board)?.label === piece.label}
        onClick={() => tracer.makeTarget(piece)}
      />
    </div>
  );
}

function OtherReadings() {
  const now = keyOf(reading.draft.value);
  const others = new Map(reading.readings.value.map((draft) => [keyOf(draft), draft]));
  others.delete(now);
  if (!others.size) return null;
  return (
    <section class="stack">
      <h3>Or is it one of these?</h3>
      <ul class="other-readings">
        {[...others].map(([key, draft], at) => (
          <li key={key}>
            <button type="button" class="puzzle-card" onClick={() => reading.choose(draft)}>
              <Board
                scene={
                  reading.format.value === "picture-tiles"
                    ? sceneOf(
                        { ...draft, faces: { image: reading.photograph.value, labels: draft.start } },
                        "goal",
                      )
                    : sceneOf(draft)
                }
                title={`Other reading ${at + 1}`}
              />
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

function onKey(event: KeyboardEvent): void {
  const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
  if (key !== "z" && key !== "y") return;
  event.preventDefault();
  (key === "y" || event.shiftKey ? tracer.redo : tracer.undo)();
}

/** Its children are the ways to choose another picture. */
export function PictureView({ children }: { children: ComponentChildren }) {
  useEffect(() => {
    addEventListener("keydown", onKey);
    return () => {
      removeEventListener("keydown", onKey);
      dismiss("picture");
    };
  }, []);
  const picture = reading.picture.value;
  if (!picture) return children;
  const isParts = reading.format.value === "picture-tiles";
  const busy = reading.reader.running.value;
  // Without Python there is no reading to wait for, but a board can still be traced.
  const waiting = busy && python.value.phase !== "failed";
  return (
    <div class="pictured">
      <div class="picture-verdict" aria-live="polite" aria-busy={busy}>
        <Verdict />
      </div>
      <div class="picture-stage">
        {mode.value === "corners" || (reading.format.value && !isTiles(reading.draft.value)) ? (
          <CornerView picture={picture} searching={waiting && !reading.overlay.value.hints.corners} />
        ) : reading.format.value ? (
          <TileView key={`${picture.id} ${mode.value}`} assembled={isParts && mode.value === "piece"} />
        ) : (
          <TraceView key={picture.id} picture={picture} />
        )}
      </div>
      <div class="picture-tools stack">
        <Segmented
          label="Tool"
          value={mode.value}
          options={TOOLS[reading.format.value ?? "pieces"]}
          onChange={setMode}
        />
        <Selection />
        <SizeControls size={reading.size.value} limits={SIDES} onResize={reading.resize} />
        <div class="row spread">
          <Segmented
            titled
            label="Kind"
            class="wrapping"
            value={reading.format.value ?? reading.draft.value.rules}
            options={[...rulesOptions(), ["tiles", "Numbered tiles"], ["picture-tiles", "Picture tiles"]]}
            onChange={(kind: Rules | TileFormat) => {
              if (mode.value !== "corners" || kind.endsWith("tiles")) setMode("piece");
              reading.setKind(kind);
            }}
          />
          <Button label="Turn" icon="turn" onClick={reading.turn} />
        </div>
        <OtherReadings />
        {children}
      </div>
      <div class="picture-decision row">
        <HistoryButtons editor={tracer} />
        <Button
          label="Use this board"
          look="primary"
          disabled={waiting || reading.isEmpty.value}
          onClick={() => {
            reading.openBoard();
            closeDialog();
          }}
        />
      </div>
    </div>
  );
}
