/** A place in a list of moves, and playing them one after another. */

import { computed, effect, signal } from "@preact/signals";
import { reversed } from "../model/grid";
import type { Move } from "../model/types";
import type { Stop } from "../ui/running";

export const SPEEDS = [0.5, 1, 2, 4, 8];
export const playbackSpeed = signal(1);

const OPENING_MS = 500;
const REST_MS = 170;

/** A move that has just been made, for the board to animate. Each new object plays once. */
export interface Glide extends Move {
  /** The tiles that it pushed ahead of it. */
  pushed?: string[];
}

export const glideMs = ({ path }: Move, speed: number) => (130 + 85 * path.length) / speed;

export interface Playback {
  moves: Move[];
  /** How many have been made. */
  index: number;
  /** Where it will stop by itself. Null while it is paused. */
  playingUntil: number | null;
  glide: Glide | null;
}

export type PlaybackEvent =
  | { type: "jump"; index: number; dragged?: boolean }
  | { type: "step"; by: number }
  | { type: "play"; from?: number; until?: number }
  | { type: "pause" | "toggle" | "tick" };

export function newPlayback(moves: Move[], index = 0, playing = false): Playback {
  return { moves, index, playingUntil: playing ? moves.length : null, glide: null };
}

export const isPlaying = (playback: Playback | null | undefined) =>
  typeof playback?.playingUntil === "number";

function jump(playback: Playback, wanted: number, glides = true): Playback {
  const { moves, index: from } = playback;
  const index = Math.max(0, Math.min(moves.length, wanted));
  const move = glides && Math.abs(index - from) === 1 ? moves[Math.min(index, from)] : undefined;
  const glide = move && (index > from ? { ...move } : reversed(move));
  return { moves, index, playingUntil: null, glide: glide ?? null };
}

export function advancePlayback(playback: Playback, event: PlaybackEvent): Playback {
  const { moves, index, playingUntil } = playback;
  switch (event.type) {
    case "jump":
      return jump(playback, event.index, !event.dragged);
    case "step":
      return jump(playback, index + event.by);
    case "play": {
      const from = event.from ?? (index < moves.length ? index : 0);
      return { moves, index: from, playingUntil: event.until ?? moves.length, glide: null };
    }
    case "pause":
      return playingUntil === null ? playback : { ...playback, playingUntil: null };
    case "toggle":
      return advancePlayback(playback, { type: playingUntil === null ? "play" : "pause" });
    case "tick":
      if (playingUntil === null || index >= playingUntil) return advancePlayback(playback, { type: "pause" });
      return { ...jump(playback, index + 1), playingUntil };
  }
}

/** Sends a tick whenever the next move is due. */
export function runClock(current: () => Playback | null, send: (event: PlaybackEvent) => void): Stop {
  const watched = computed(current);
  return effect(() => {
    const [playback, speed] = [watched.value, playbackSpeed.peek()];
    if (!isPlaying(playback)) return;
    const wait = playback?.glide ? glideMs(playback.glide, speed) + REST_MS / speed : OPENING_MS;
    const timer = setTimeout(() => send({ type: "tick" }), wait);
    return () => clearTimeout(timer);
  });
}
