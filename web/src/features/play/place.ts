/** Someone who follows a solution on a toy keeps their place through a reload, and through Back and Forward. */

import { newPlayback } from "../../board/playback";
import { hidden, metric, puzzleKey } from "../../document/store";
import { locale } from "../../model/messages";
import type { Attempt } from "../../python/query";
import { tabNote } from "../../storage/webStorage";
import type { Phase } from "./machine";
import { method, played, player } from "./play";

const MOST_KEPT = 3;

interface Place {
  about: string;
  phase: Phase;
  attempt?: Attempt<"solve">;
  /** Of the attempt's message. */
  locale: string;
}

const places = tabNote<Place[]>("phases");

const about = () => JSON.stringify([puzzleKey.value, metric.value, method.value, hidden.value, played.value]);

export function rememberPlace(): void {
  let phase = player.phase.value;
  if (phase.name === "following")
    phase = { ...phase, playback: newPlayback(phase.playback.moves, phase.playback.index) };
  const attempt = player.solver.error.value ? undefined : player.solver.attempt.value;
  const here: Place = { about: about(), phase, attempt, locale: locale() };
  const others = (places.read() ?? []).filter((place) => place.about !== here.about);
  places.write("from" in phase ? [here, ...others].slice(0, MOST_KEPT) : others);
}

export function recallPlace(): void {
  const kept = places.read()?.find((place) => place.about === about());
  if (!kept) return;
  const { phase, attempt } = kept;
  if (phase.name === "failed" && (!attempt || kept.locale !== locale())) return;
  player.resume(phase, attempt);
}
