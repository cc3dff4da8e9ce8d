import { batch, computed, signal } from "@preact/signals";
import type { Glide } from "../board/Board";
import { reversed } from "../model/grid";
import type { Move } from "../model/types";
import { moveWords } from "../model/words";
import { announce } from "./notices";

export const SPEEDS = [0.5, 1, 2, 4, 8];
const REST_MS = 170;

export const glideOf = (move: Move, speed = 1): Glide => ({
  ...move,
  milliseconds: (130 + 85 * move.path.length) / speed,
});

/** A list of moves and a place in it. */
export class Playback {
  readonly moves = signal<Move[]>([]);
  readonly index = signal(0);
  readonly playing = signal(false);
  readonly speed = signal(1);
  readonly glide = signal<Glide | null>(null);
  readonly made = computed(() => this.moves.value.slice(0, this.index.value));
  readonly atEnd = computed(() => this.index.value === this.moves.value.length);
  private timer?: ReturnType<typeof setTimeout>;

  /** `onUse` runs whenever the user turns to this playback. */
  constructor(private readonly onUse: () => void = () => {}) {}

  load(moves: Move[]): void {
    batch(() => {
      this.pause();
      this.moves.value = moves;
      this.index.value = 0;
      this.glide.value = null;
    });
  }

  private show(wanted: number): void {
    const [moves, from] = [this.moves.value, this.index.value];
    const index = Math.max(0, Math.min(moves.length, wanted));
    const move = Math.abs(index - from) === 1 ? moves[Math.min(index, from)] : undefined;
    batch(() => {
      this.onUse();
      this.index.value = index;
      this.glide.value = move ? glideOf(index > from ? move : reversed(move), this.speed.value) : null;
    });
  }

  jump(index: number): void {
    this.pause();
    this.show(index);
    const last = this.made.value.at(-1);
    announce(
      last ? `${this.index.value} of ${this.moves.value.length}: ${moveWords(last)}` : "At the start.",
    );
  }

  step = (by: number) => this.jump(this.index.value + by);

  play(delay = 0): void {
    this.pause();
    const again = this.atEnd.value;
    this.show(again ? 0 : this.index.value);
    this.glide.value = null;
    this.playing.value = this.moves.value.length > 0;
    const advance = () => {
      this.show(this.index.value + 1);
      const wait = (this.glide.value?.milliseconds ?? 0) + REST_MS / this.speed.value;
      this.timer = setTimeout(this.atEnd.value ? this.pause : advance, wait);
    };
    if (this.playing.value) this.timer = setTimeout(advance, again ? 400 : delay);
  }

  pause = (): void => {
    clearTimeout(this.timer);
    this.playing.value = false;
  };

  toggle = () => (this.playing.value ? this.pause() : this.play());
}
