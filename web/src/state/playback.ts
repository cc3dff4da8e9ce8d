import { batch, computed, signal } from "@preact/signals";
import type { Glide } from "../board/Board";
import { sharedMoves } from "../model/changes";
import { reversed } from "../model/grid";
import type { Move } from "../model/types";
import { moveWords } from "./naming";
import { announce } from "./notices";

export const SPEEDS = [0.5, 1, 2, 4, 8];
const REST_MS = 170;
const NO_MOVES: Move[] = [];

export const glideOf = (move: Move, speed = 1): Glide => ({
  ...move,
  milliseconds: (130 + 85 * move.path.length) / speed,
});

interface Place {
  question: string;
  moves: Move[];
  index: number;
  glide: Glide | null;
  playing: boolean;
}

/** A place in the moves that answer a question. With another question, it is at the start of that one's. */
export class Playback {
  private readonly lastPlace = signal<Place | null>(null);
  private readonly place = computed(() =>
    this.lastPlace.value?.question === this.question() ? this.lastPlace.value : null,
  );
  private readonly latest = computed(() => this.answer() ?? NO_MOVES);
  readonly speed = signal(1);
  readonly index = computed(() => this.place.value?.index ?? 0);
  readonly playing = computed(() => this.place.value?.playing ?? false);
  readonly glide = computed(() => this.place.value?.glide ?? null);
  /** A better answer takes over only if it has come the same way so far: the user may be following on a toy. */
  readonly moves = computed(() => {
    const [place, latest] = [this.place.value, this.latest.value];
    return place && sharedMoves(place.moves, latest) < place.index ? place.moves : latest;
  });
  readonly outdated = computed(
    () => this.latest.value.length > 0 && this.moves.value.length > this.latest.value.length,
  );
  readonly made = computed(() => this.moves.value.slice(0, this.index.value));
  readonly next = computed(() => this.moves.value[this.index.value]);
  private timer?: ReturnType<typeof setTimeout>;

  /** `onUse` runs whenever the user turns to this playback. */
  constructor(
    private readonly question: () => string,
    private readonly answer: () => Move[] | undefined,
    private readonly onUse: () => void = () => {},
  ) {}

  private show(wanted: number, playing: boolean, gliding = true): void {
    const [moves, from] = [this.moves.value, this.index.value];
    const index = Math.max(0, Math.min(moves.length, wanted));
    const move = gliding && Math.abs(index - from) === 1 ? moves[Math.min(index, from)] : undefined;
    const glide = move ? glideOf(index > from ? move : reversed(move), this.speed.value) : null;
    clearTimeout(this.timer);
    batch(() => {
      this.onUse();
      this.lastPlace.value = { question: this.question(), moves, index, glide, playing };
    });
  }

  /** Takes up moves that were being followed before the page was reloaded. */
  resume(moves: Move[], index: number): void {
    this.onUse();
    this.lastPlace.value = { question: this.question(), moves, index, glide: null, playing: false };
  }

  forget(): void {
    this.lastPlace.value = null;
  }

  jump(index: number): void {
    this.show(index, false);
    const last = this.made.value.at(-1);
    announce(
      last ? `${this.index.value} of ${this.moves.value.length}: ${moveWords(last)}` : "At the start.",
    );
  }

  step = (by: number) => this.jump(this.index.value + by);

  play(delay = 0): void {
    const again = !this.next.value;
    const advance = () => {
      if (!this.playing.value || !this.next.value) return this.pause();
      this.show(this.index.value + 1, true);
      this.timer = setTimeout(advance, (this.glide.value?.milliseconds ?? 0) + REST_MS / this.speed.value);
    };
    this.show(again ? 0 : this.index.value, true, false);
    this.timer = setTimeout(advance, again ? 400 : delay);
  }

  pause = (): void => {
    clearTimeout(this.timer);
    const place = this.lastPlace.peek();
    if (place?.playing) this.lastPlace.value = { ...place, playing: false };
  };

  toggle = () => (this.playing.value ? this.pause() : this.play());
}
