/** "Make it harder": each gain appears in the editor as it is found, and one Undo takes them all back. */
import { effect, signal, untracked } from "@preact/signals";
import { fromJson } from "../model/draft";
import { findPiece } from "../model/grid";
import type { Draft, PuzzleJson } from "../model/types";
import { budget } from "../python/client";
import { Task } from "../python/task";
import { draft, editor, puzzleJson, view } from "./puzzle";

const SECONDS = 20;

export const hardener = new Task("harder");
export const lockedLabels = signal<string[]>([]);
export const randomSeed = () => Math.floor(Math.random() * 1_000_000);

let ownDraft: Draft | null = null;

export function toggleLock(label: string): void {
  const locked = lockedLabels.value;
  lockedLabels.value = locked.includes(label)
    ? locked.filter((other) => other !== label)
    : [...locked, label];
}

export async function makeHarder(): Promise<void> {
  const seed = randomSeed();
  const adopt = (json: PuzzleJson | null | undefined) => {
    const harder = fromJson(json);
    if (!harder) return;
    ownDraft = harder;
    editor.replace(harder, `harder ${seed}`);
    ownDraft = draft.value;
  };
  ownDraft = draft.value;
  hardener.clear();
  const request = { puzzle: puzzleJson.value, locked: lockedLabels.value, seed, ...budget(SECONDS) };
  adopt((await hardener.run(request, (progress) => adopt(progress.puzzle)))?.puzzle);
}

effect(() => {
  const [now, editing] = [draft.value, view.value === "edit"];
  untracked(() => {
    if (now !== ownDraft || !editing) hardener.clear();
    lockedLabels.value = lockedLabels.value.filter((label) => findPiece(now.start, label));
  });
});
