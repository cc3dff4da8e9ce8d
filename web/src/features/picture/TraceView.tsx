/** The board in the picture, set square, with the pieces as outlines that can be traced again. */

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { EditBoard } from "../../board/editor/EditBoard";
import { outline, translation, UNIT } from "../../board/outline";
import { labelPoint } from "../../board/PieceArt";
import { inkOf, paintOf } from "../../board/paints";
import type { Scene } from "../../board/scene";
import { sceneOf } from "../../board/sceneOf";
import { subgoalsOf } from "../../model/goals";
import { extentOf, rectangle, SHIFTS } from "../../model/grid";
import { t } from "../../model/messages";
import { PATHS } from "../../model/presets";
import type { Cell, Piece } from "../../model/types";
import { exitSentence } from "../../model/words";
import { targetOf } from "./corrections";
import type { WayOut } from "./exits";
import { waysOut, wayTaken, withTarget } from "./exits";
import { projection } from "./perspective";
import type { Picture } from "./pixels";
import { squared, urlOf } from "./pixels";
import { boardProblems, boardSize, doubtful, overlay, tracedDraft } from "./reading";
import { tracer } from "./tracer";

const instructions = () =>
  t(
    "Arrow keys move the cursor. Enter begins a piece, arrow keys extend it, and Enter ends. Delete removes one. With the Target tool, Enter twice makes a piece the target.",
  );

/** Round the board, in cells: room for the frame, and for an exit that a finger can hit. */
const marginFor = (size: Cell) => 0.085 * Math.max(...size);

function Traced({ piece, scene }: { piece: Piece; scene: Scene }) {
  const [shape, [x, y], ink] = [outline(piece.shape, 9, 14), labelPoint(piece), inkOf(piece, scene)];
  const target = scene.targets.includes(piece.label);
  const half = target ? 36 : 21;
  return (
    <>
      <path class="traced casing" d={shape} />
      <path class="traced" d={shape} />
      <g transform={`translate(${x} ${y})`} fill={ink}>
        <rect
          class="chip"
          x={-half}
          y="-21"
          width={2 * half}
          height="42"
          rx="21"
          fill={paintOf(piece, scene)[0]}
        />
        {target && <path d={PATHS.star} transform="translate(-15 0) scale(1.3)" />}
        <text x={target ? 14 : 0} y="10" font-size="28">
          {piece.label}
        </text>
      </g>
    </>
  );
}

function ExitButton({ way: { direction, end }, taken }: { way: WayOut; taken: boolean }) {
  const [[down, right], [height, width], margin] = [
    SHIFTS[direction],
    extentOf(end),
    marginFor(boardSize.value),
  ];
  const beyond = 0.25 * margin;
  const middle: Cell = [
    end.corner[0] + height / 2 + down * (height / 2 + beyond),
    end.corner[1] + width / 2 + right * (width / 2 + beyond),
  ];
  const take = (event: Event) => {
    event.stopPropagation();
    event.preventDefault();
    const target = targetOf(tracedDraft.value);
    if (target) tracer.change(withTarget(tracedDraft.value, target, direction), exitSentence(direction));
  };
  return (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no button
    <g
      class="way"
      role="button"
      tabindex={0}
      aria-label={exitSentence(direction)}
      aria-pressed={taken}
      transform={`${translation(middle)} rotate(${90 * "RDLU".indexOf(direction)}) scale(${margin})`}
      onPointerDown={(event) => event.stopPropagation()}
      onClick={take}
      onKeyDown={(event) => ["Enter", " "].includes(event.key) && take(event)}
    >
      <rect x="-45" y="-90" width="120" height="180" fill="transparent" />
      <circle cx="12" r="52" />
      <path d="M2-24l24 24-24 24" />
    </g>
  );
}

export function TraceView({ picture }: { picture: Picture }) {
  const [{ corners }, [rows, cols], board] = [overlay.value, boardSize.value, tracedDraft.value];
  const margin = marginFor(boardSize.value);
  const backdrop = useSignal("");
  useEffect(() => {
    let wanted = true;
    const made = urlOf(squared(picture, projection(corners, [rows, cols]), [rows, cols], margin));
    made.then((url) => wanted && (backdrop.value = url));
    return () => {
      wanted = false;
      made.then(URL.revokeObjectURL);
    };
  }, [picture, corners, rows, cols]);

  const [target, taken] = [targetOf(board), wayTaken(board)];
  const whole = sceneOf(board, "start", [], null);
  // An arrow says all that the goal's outline would.
  const scene = { ...whole, outlines: taken ? [] : subgoalsOf(board) };
  const box = {
    x: -margin * UNIT,
    y: -margin * UNIT,
    width: (cols + 2 * margin) * UNIT,
    height: (rows + 2 * margin) * UNIT,
  };
  const squares = (cells: Cell[]) =>
    cells.map(([row, col]) => `M${col * UNIT} ${row * UNIT}h100v100h-100z`).join("");
  const floor = (
    <>
      <rect {...box} fill="#fff" />
      {backdrop.value && <image href={backdrop.value} {...box} preserveAspectRatio="none" />}
      <path class="gridline casing" d={squares(rectangle(rows, cols))} />
      <path class="gridline" d={squares(rectangle(rows, cols))} />
      {scene.walls.map((wall) => (
        <g key={String(wall)} class="walled" data-wall={String(wall)} transform={translation(wall)}>
          <rect x="5" y="5" width="90" height="90" rx="8" />
          <path d="M28 28l44 44M72 28 28 72" />
        </g>
      ))}
    </>
  );
  const ways = target && tracer.aiming.value ? waysOut(board, target) : taken ? [taken] : [];
  return (
    <EditBoard
      editor={tracer}
      side="start"
      title={t("The board in the picture")}
      scene={scene}
      faults={boardProblems.value.flatMap((problem) => problem.cells)}
      look={{ floor, art: (piece) => <Traced piece={piece} scene={scene} /> }}
      viewBox={Object.values(box).join(" ")}
      instructions={instructions()}
    >
      {doubtful.value.map((cell) => (
        <g key={String(cell)} class="doubtful" data-doubtful={String(cell)} transform={translation(cell)}>
          <circle cx="24" cy="24" r="16" />
          <text x="24" y="33" font-size="25">
            ?
          </text>
        </g>
      ))}
      {ways.map((way) => (
        <ExitButton key={way.direction} way={way} taken={way.direction === taken?.direction} />
      ))}
    </EditBoard>
  );
}
