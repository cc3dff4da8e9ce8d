/** What a puzzle's pieces and moves are called: by colour, if they have one, and else by label. */
import { computed } from "@preact/signals";
import type { Playback } from "../board/playback";
import { pieceNames } from "../model/colours";
import type { Draft, Move } from "../model/types";
import { pathWords } from "../model/words";
import { announce } from "../notices";
import { draft } from "./desk";

const known = new WeakMap<Draft, Map<string, string>>();

export function pieceName(label: string, of = draft.value): string {
  if (!known.has(of)) known.set(of, pieceNames(of));
  return known.get(of)?.get(label) ?? label;
}

/** For Python, which words the explanations. */
export const names = computed(() =>
  [...pieceNames(draft.value)].map(([label, name]): [string, string] => [label, `the ${name}`]),
);

export const moveWords = ({ piece, path }: Move, of = draft.value) =>
  `${pieceName(piece, of)} ${pathWords(path)}`;

export function announcePlace({ made, moves }: Pick<Playback, "made" | "moves">, of = draft.value): void {
  const last = made.value.at(-1);
  announce(last ? `${made.value.length} of ${moves.value.length}: ${moveWords(last, of)}` : "At the start.");
}
