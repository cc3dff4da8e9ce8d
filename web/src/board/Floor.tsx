/** A board without its pieces: what lies under them, and what lies over them. */

import type { Subgoal } from "../model/goals";
import { cellsOf, rectangle } from "../model/grid";
import { COLOURS, PATHS, WOOD } from "../model/presets";
import { outline, translation, UNIT } from "./outline";
import { teamPaint } from "./paints";
import type { Opening, Scene } from "./scene";

export const RIM = 24;

function Gap({ opening, scene }: { opening: Opening; scene: Scene }) {
  const [height, width] = scene.size;
  const middle = (opening.lane + opening.lanes / 2) * UNIT;
  const half = (opening.lanes * UNIT) / 2 - 4;
  const places = {
    R: `translate(${width * UNIT} ${middle})`,
    L: `translate(0 ${middle}) rotate(180)`,
    D: `translate(${middle} ${height * UNIT}) rotate(90)`,
    U: `translate(${middle} 0) rotate(-90)`,
  };
  const floor = scene.cast.size ? { fill: WOOD.floor } : { class: "floor", fill: COLOURS.floor };
  return (
    <g transform={places[opening.direction]} data-exit={opening.direction}>
      <rect x="-2" y={-half} width={RIM + 3} height={2 * half} {...floor} />
      <path
        d={PATHS.exit}
        fill="none"
        stroke={teamPaint(scene, opening.target)?.[0] ?? COLOURS.exit}
        stroke-width="8"
        stroke-linecap="round"
        stroke-linejoin="round"
      />
    </g>
  );
}

function Tray({ scene }: { scene: Scene }) {
  const [height, width] = [scene.size[0] * UNIT, scene.size[1] * UNIT];
  const rim = { x: -RIM, y: -RIM, width: width + 2 * RIM, height: height + 2 * RIM };
  const floor = { x: -4, y: -4, width: width + 8, height: height + 8 };
  const cells = rectangle(...scene.size).map(([row, col]) => [col * UNIT, row * UNIT] as const);
  if (scene.cast.size)
    return (
      <>
        <rect {...rim} rx="14" fill={WOOD.frame} />
        <rect {...floor} rx="6" fill={WOOD.floor} />
        <path
          d={cells.map(([x, y]) => `M${x} ${y}${PATHS.grain}`).join("")}
          fill="none"
          stroke={WOOD.grain}
          stroke-width="2"
        />
      </>
    );
  return (
    <>
      <rect class="rim" {...rim} rx="34" fill={COLOURS.frame} />
      <rect class="floor" {...floor} rx="16" fill={COLOURS.floor} />
      <path
        class="tiles"
        d={cells.map(([x, y]) => `M${x + 12} ${y + 12}h76v76h-76z`).join("")}
        fill={COLOURS.tile}
        stroke={COLOURS.tile}
        stroke-width="14"
        stroke-linejoin="round"
      />
    </>
  );
}

export function Floor({ scene }: { scene: Scene }) {
  const { walls, gates, openings } = scene;
  return (
    <g style={{ "--rim": COLOURS.frame, "--floor": COLOURS.floor, "--tiles": COLOURS.tile }}>
      <Tray scene={scene} />
      {openings.map((opening) => (
        <Gap key={opening.direction + opening.lane} opening={opening} scene={scene} />
      ))}
      <path class="rim" d={outline(walls, 0, 10)} fill={COLOURS.frame} fill-rule="evenodd" />
      <path d={outline(walls, 14, 6)} fill="#fff" fill-opacity="0.08" fill-rule="evenodd" />
      {gates.map((gate) => (
        <path
          key={String(gate)}
          class="gate"
          transform={translation(gate)}
          d={PATHS.gate}
          stroke={COLOURS.gate}
          stroke-width="9"
          stroke-linecap="round"
        />
      ))}
    </g>
  );
}

const outlineColour = (scene: Scene, { targets }: Subgoal) =>
  teamPaint(scene, targets[0])?.[0] ?? COLOURS.outline;

/** Where the goal's pieces belong. The line lies under the pieces, and shows in the cracks between them. */
export function GoalOutlines({ scene }: { scene: Scene }) {
  return scene.outlines.map((goal) => (
    <path
      key={goal.label}
      d={outline(cellsOf(goal), 1, 18)}
      fill={outlineColour(scene, goal)}
      fill-opacity="0.22"
      fill-rule="evenodd"
      stroke={outlineColour(scene, goal)}
      stroke-width="8"
      stroke-dasharray="16 8"
    />
  ));
}

/** Whose each outline is: a flag in its first corner, above whatever stands there and clear of any label. */
export function GoalFlags({ scene }: { scene: Scene }) {
  return scene.outlines.map((goal) => {
    const all = goal.targets.join("/");
    const words = [...all].length > 5 ? `${[...all].slice(0, 4).join("")}…` : all;
    return (
      words && (
        <g
          key={goal.label}
          data-goal={all}
          transform={translation(cellsOf(goal)[0] ?? goal.corner)}
          pointer-events="none"
        >
          <rect
            x="1"
            y="1"
            width={30 + 11 * [...words].length}
            height="25"
            rx="9"
            fill={outlineColour(scene, goal)}
            stroke="#fff"
            stroke-width="2"
          />
          <path d={PATHS.flag} fill="#fff" stroke="#fff" stroke-width="2" stroke-linejoin="round" />
          <text x="24" y="20" font-size="17" text-anchor="start" fill="#fff">
            {words}
          </text>
        </g>
      )
    );
  });
}
