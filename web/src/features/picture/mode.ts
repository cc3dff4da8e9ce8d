/** Which tool is in hand over the picture. */

import { batch, signal } from "@preact/signals";
import type { Tool } from "../../board/editor/editor";
import { hasGoal } from "../../model/draft";
import type { Draft } from "../../model/types";
import type { Stop } from "../../ui/running";
import { watch } from "../../ui/running";
import type { Overlay } from "./reading";
import { isEmpty, isKindInDoubt, overlay, picture } from "./reading";
import { tracer } from "./tracer";

export type PictureMode = "corners" | "target" | Exclude<Tool, "gate">;

export const mode = signal<PictureMode>("corners");

/** The picture for which the mode has been chosen, by the user or by its first reading. */
let chosenFor = "";

export function setMode(next: PictureMode): void {
  chosenFor = picture.peek()?.id ?? "";
  batch(() => {
    mode.value = next;
    tracer.reset();
    tracer.aiming.value = next === "target";
    if (next === "wall" || next === "erase") tracer.tool.value = next;
  });
}

/** Lets the next reading choose it again. */
export function leaveModeOpen(): void {
  chosenFor = "";
}

/** The tool that the reading needs first. While its kind is in doubt, the whole picture shows. */
function chooseMode({ found, draft, hints }: Overlay): void {
  if (picture.value?.id === chosenFor) return;
  if ((!found && !hints.corners) || isKindInDoubt.value) mode.value = "corners";
  else if (found) setMode(firstNeed(draft));
}

function firstNeed(read: Draft): PictureMode {
  if (isEmpty.value) return "corners";
  return hasGoal(read) ? "piece" : "target";
}

export const chooseModeForEachPicture = (): Stop => watch(() => overlay.value, chooseMode);
