import type { ComponentChildren } from "preact";
import { Board } from "./Board";
import type { Scene } from "./scene";

/** A puzzle as a button: a small board, and some words beneath it. */
export function PuzzleCard(props: {
  scene: Scene;
  labelled?: boolean;
  onClick(): void;
  children?: ComponentChildren;
}) {
  return (
    <button type="button" class="puzzle-card" onClick={props.onClick}>
      <Board
        scene={props.scene}
        title=""
        labelled={props.labelled}
        svgProps={{ role: "presentation", "aria-hidden": true, "aria-label": undefined }}
      />
      {props.children}
    </button>
  );
}
