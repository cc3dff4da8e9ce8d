/** The player's own moves. */
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { Glide } from "../board/Board";
import { reversed } from "../model/grid";
import type { Move } from "../model/types";
import { moveWords } from "../model/words";
import { announce } from "./notices";
import { glideOf } from "./playback";
import { puzzleKey } from "./puzzle";

export interface Game {
  /** Moves after `made` have been undone, and can be redone. */
  moves: Move[];
  made: number;
  /** Whether a hint, a solution or a link supplied any of them. */
  helped: boolean;
}

export const NEW_GAME: Game = { moves: [], made: 0, helped: false };

// Kept with its puzzle's key, so that it lapses with an edit and returns when the edit is undone.
const kept = signal({ key: "", game: NEW_GAME });
export const game = computed(() => (kept.value.key === puzzleKey.value ? kept.value.game : NEW_GAME));
export const played = computed(() => game.value.moves.slice(0, game.value.made));
export const gameGlide = signal<Glide | null>(null);

export function setGame(next: Game, glide: Move | null = null): void {
  batch(() => {
    kept.value = { key: puzzleKey.value, game: next };
    gameGlide.value = glide && glideOf(glide, 1.5);
  });
}

export function undoMove(): void {
  const last = played.value.at(-1);
  if (!last) return;
  setGame({ ...game.value, made: game.value.made - 1 }, reversed(last));
  announce(`Took back ${moveWords(last)}.`);
}

export function redoMove(): void {
  const next = game.value.moves[game.value.made];
  if (!next) return;
  setGame({ ...game.value, made: game.value.made + 1 }, next);
  announce(`${moveWords(next)}.`);
}

effect(() => {
  void puzzleKey.value;
  untracked(() => {
    gameGlide.value = null;
  });
});
