/** A link whose text is not our own JSON, and so must be read by Python before it can open. */

import { batch, computed, signal } from "@preact/signals";
import type { View } from "../../document/navigation";
import { allowedView, view } from "../../document/navigation";
import { documentFor, load } from "../../document/store";
import { fromJson, fromPlainJson } from "../../model/draft";
import type { PuzzleLink } from "../../model/links";
import { DamagedLink } from "../../model/links";
import type { Reading } from "../../python/protocol";
import type { PuzzleDocument } from "../../storage/documents";
import type { Stop } from "../../ui/running";
import { stopAll, watch } from "../../ui/running";
import { followLink, isSolveWaiting, solve } from "../play";
import { Intake } from "./intake";

/** While there is one, the address names something that is not the open puzzle, and no board is shown. */
export const pendingLink = signal<(PuzzleLink & { view: View }) | DamagedLink | null>(null);

export const linkIntake = new Intake(signal(""));

export const linkState = computed(() => {
  const link = pendingLink.value;
  if (!link) return null;
  if (link instanceof DamagedLink) return "damaged";
  return linkIntake.reader.running.value && linkIntake.text.value === link.text ? "reading" : "unread";
});

export function dropPendingLink(): void {
  pendingLink.value = null;
  isSolveWaiting.value = false;
  linkIntake.clear();
}

/** Opens a reading of the pending link's text, with what else the link holds. */
export function takeLink(
  { draft, note, typed }: Pick<PuzzleDocument, "draft" | "note" | "typed">,
  wanted?: View,
): void {
  const link = pendingLink.value;
  if (!link || link instanceof DamagedLink) return;
  const solves = isSolveWaiting.value;
  batch(() => {
    // The address will drop the link's own text, so what was read from it must be stored at once.
    load({ ...documentFor(draft, { hidden: link.hidden, note }), typed }, { keep: note !== "" || !!typed });
    dropPendingLink();
    view.value = allowedView(wanted ?? link.view);
    followLink(link);
    if (solves) solve();
  });
}

export function openLink(link: PuzzleLink, wanted: View): void {
  pendingLink.value = { ...link, view: wanted };
  const draft = fromPlainJson(link.text);
  if (draft) takeLink({ draft, note: "", typed: null });
  else {
    view.value = "play";
    linkIntake.replace(link.text);
  }
}

/** The link's one faultless reading, unless the user has begun to change its text or options. */
function sureReading(): Reading | undefined {
  const link = pendingLink.value;
  const [reading, ...others] = linkIntake.reader.result.value?.readings ?? [];
  if (!link || link instanceof DamagedLink || linkIntake.text.value !== link.text) return undefined;
  const isSure =
    !others.length && !reading?.problems.length && !Object.keys(linkIntake.given.value.options).length;
  return isSure ? reading : undefined;
}

export const startPendingLink = (): Stop =>
  stopAll(
    linkIntake.reader.start(),
    watch(sureReading, (reading) => {
      const draft = fromJson(reading?.puzzle);
      if (reading && draft) takeLink({ draft, note: reading.note, typed: null });
    }),
  );
