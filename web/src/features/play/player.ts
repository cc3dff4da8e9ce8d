/** Runs the state machine: it holds the state, asks Python what the state needs, and feeds the answers back. */

import type { ReadonlySignal } from "@preact/signals";
import { batch, computed, signal, untracked } from "@preact/signals";
import { reducedMotion } from "../../board/Board";
import { routesFrom } from "../../board/dragging";
import type { Gesture } from "../../board/gestures";
import { movesOfGesture } from "../../board/gestures";
import type { PlaybackEvent } from "../../board/playback";
import { runClock } from "../../board/playback";
import type { GameOrigin } from "../../document/store";
import type { Game } from "../../model/game";
import { movesMade, sameMoves } from "../../model/game";
import type { Move, PuzzleJson } from "../../model/types";
import { budget } from "../../python/client";
import type { Effort, GameRequest } from "../../python/protocol";
import type { Attempt } from "../../python/query";
import { Query } from "../../python/query";
import type { Stop } from "../../ui/running";
import { stopAll, watch } from "../../ui/running";
import type { Phase, PlayEvent, PlayState } from "./machine";
import { initialState, isSolution, searchStart, shownMovesOf, transition } from "./machine";
import { answerOf } from "./searchAnswer";

const LINK_PROOF_SECONDS = 5;
const MORE_TIME = 4;

/** Any other event is a newer request of the user's, which a queued gesture must not overturn. */
const EVENTS_THAT_KEEP_GESTURES: PlayEvent["type"][] = [
  "move",
  "game-judged",
  "link-judged",
  "found",
  "hint-shown",
];

/** What differs between the page and the embed. */
export interface PlayerHost {
  /** Changes whenever there is another puzzle, or the same one anew. */
  subject(): string;
  puzzle(): PuzzleJson | null;
  method(): "rows" | undefined;
  game(): Game;
  setGame(game: Game, origin?: GameOrigin): void;
  /** For the first search. */
  seconds: number;
  /** Runs after each event that changed something. */
  onEvent(event: PlayEvent, before: PlayState): void;
  onImpossibleGesture?(): void;
}

function originOf(event: PlayEvent, before: PlayState): GameOrigin | undefined {
  if (event.type === "rewind" || event.type === "game-judged") return "rewritten";
  return event.type === "move" && !sameMoves(shownMovesOf(before), movesMade(before.game))
    ? "adopted"
    : undefined;
}

export class Player {
  private readonly question = computed(() => `${this.host.puzzle()?.metric} ${this.host.method()}`);
  private readonly last = signal<{ state: PlayState; subject: string; question: string } | null>(null);

  /** Derived, so that nothing of one puzzle or question ever shows with another. */
  private readonly state: ReadonlySignal<PlayState> = computed(() => {
    const [last, game] = [this.last.value, this.host.game()];
    if (last?.subject !== this.host.subject()) return initialState(game);
    const state = { ...last.state, game };
    return last.question === this.question.value ? state : transition(state, { type: "question-changed" });
  });

  readonly phase = computed(() => this.state.value.phase);
  readonly variation = computed(() => (this.phase.value.name === "following" ? this.phase.value : null));
  readonly playback = computed(() => this.variation.value?.playback ?? null);
  readonly shownMoves = computed(() => shownMovesOf(this.state.value));
  readonly glide = computed(() => (this.playback.value ?? this.state.value).glide);
  readonly searchStart = computed(() => searchStart(this.phase.value));

  /** What Python says of the position on the board. */
  readonly referee = new Query("position", () => this.about(this.shownMoves.value));
  readonly position = computed(() =>
    this.referee.result.value?.first_illegal === null ? this.referee.result.value : null,
  );
  readonly routes = computed(() => this.position.value && routesFrom(this.position.value.routes));
  readonly pushes = computed(() => this.position.value && new Map(this.position.value.pushes));
  readonly isAtGoal = computed(() => !!this.position.value?.solved && this.shownMoves.value.length > 0);

  private readonly linkReferee = new Query("position", () => {
    const variation = this.variation.value;
    return variation?.checked === false && this.about(variation.playback.moves);
  });

  readonly solver: Query<"solve"> = new Query(
    "solve",
    () => {
      const asked = this.searchStart.value && this.about(this.searchStart.value);
      return asked && { ...asked, method: this.host.method() };
    },
    {
      wanted: () => this.variation.value?.checked !== false,
      effort: (attempt) => this.effort(attempt),
      memory: 40,
    },
  );
  readonly answer = computed(() => answerOf(this.solver.attempt.value));
  /** The one that is being followed. It stays as it is while the search finds better ones. */
  readonly solution = computed(() => (isSolution(this.phase.value) ? this.phase.value.playback.moves : null));
  readonly isOutdone = computed(
    () => (this.answer.value?.length ?? Infinity) < (this.solution.value?.length ?? 0),
  );
  readonly isProved = computed(() => {
    const answer = this.answer.value;
    return (
      answer?.status === "optimal" &&
      answer.length === this.solution.value?.length &&
      !!this.variation.value?.checked
    );
  });
  /** Whether more time could better the answer. Row by row has only one. */
  readonly isUnproved = computed(() => {
    const status = this.answer.value?.status;
    return status === "stopped" || (status === "best-found" && !this.host.method());
  });

  /** Those that came faster than Python answers. They are played as the answers come. */
  private gestures: Gesture[] = [];

  constructor(private readonly host: PlayerHost) {}

  send = (event: PlayEvent): void =>
    untracked(() => {
      const before = this.state.value;
      const after = transition(before, event);
      if (after === before) return;
      if (!EVENTS_THAT_KEEP_GESTURES.includes(event.type)) this.gestures = [];
      batch(() => {
        if (after.game !== before.game) this.host.setGame(after.game, originOf(event, before));
        this.hold(after);
        this.host.onEvent(event, before);
      });
    });

  queueGesture = (gesture: Gesture): void => {
    // Only the last drag counts: whoever sees nothing move tries again.
    this.gestures = gesture.kind === "drag" ? [gesture] : [...this.gestures, gesture];
    if (this.gestures.length === 1) this.playNextGesture();
  };

  sendToPlayback = (event: PlaybackEvent): void => this.send({ type: "playback", event });

  pause = (): void => this.sendToPlayback({ type: "pause" });

  solve({ fromStart = false } = {}): void {
    batch(() => {
      this.send({ type: "solve", autoplay: !reducedMotion(), fromStart });
      const answer = this.answer.value;
      if (!answer || answer.status === "stopped" || (this.solver.cancelled.value && this.isUnproved.value))
        this.solver.again();
    });
  }

  /** The best solution so far takes the board, though the search may go on. */
  followBest = (): void => this.send({ type: "found", moves: this.answer.value?.moves ?? [], paused: true });

  /** Takes up an earlier visit's phase. A cancelled search stays so, and a running one keeps its solution and bound. */
  resume(phase: Phase, attempt?: Attempt<"solve">): void {
    batch(() => {
      if (attempt) this.solver.restore(attempt);
      this.hold({ ...initialState(this.host.game()), phase });
    });
  }

  /** The clock needs no Python, so the embed starts it alone to play a link's solution. */
  startClock = (): Stop => runClock(() => this.playback.value, this.sendToPlayback);

  startAsking = (): Stop =>
    stopAll(
      // Otherwise an old hint or solution would come back with its puzzle.
      watch(
        () => `${this.host.subject()} ${this.question.value}`,
        () => this.hold(this.state.value),
      ),
      watch(
        () => this.host.subject(),
        () => (this.gestures = []),
      ),
      watch(
        () => this.routes.value,
        // It waits for the other watchers of this position, which may record a finish.
        () => queueMicrotask(this.playNextGesture),
      ),
      this.referee.start(),
      this.linkReferee.start(),
      this.solver.start(),
      watch(
        () => this.phase.value.name === "playing" && this.referee.result.value,
        (judgement) => judgement && this.send({ type: "game-judged", judgement }),
      ),
      watch(
        () => this.linkReferee.result.value,
        (judgement) => judgement && this.send({ type: "link-judged", judgement }),
      ),
      watch(
        () => !this.solver.running.value && this.phase.value.name === "searching" && this.phase.value,
        (ended) =>
          ended &&
          this.send({
            type: "found",
            moves: this.answer.value?.moves ?? [],
            paused: this.solver.cancelled.value,
          }),
      ),
    );

  private playNextGesture = (): void => {
    const legal = { routes: this.routes.value, pushes: this.pushes.value };
    if (!legal.routes) return;
    const gesture = this.gestures.shift();
    if (!gesture) return;
    const moves = movesOfGesture(legal, gesture);
    if (moves) this.send({ type: "move", moves });
    else {
      this.host.onImpossibleGesture?.();
      this.playNextGesture();
    }
  };

  private hold(state: PlayState): void {
    this.last.value = { state, subject: this.host.subject(), question: this.question.value };
  }

  private about(moves: Move[]): GameRequest | null {
    const puzzle = this.host.puzzle();
    return puzzle && { puzzle, moves };
  }

  private effort(attempt: Attempt<"solve">): Effort {
    const linked =
      this.variation.value?.kind === "linked-solution" ? this.variation.value.playback.moves : undefined;
    const seconds =
      linked && !attempt.round ? LINK_PROOF_SECONDS : this.host.seconds * MORE_TIME ** attempt.round;
    return { ...budget(seconds), known: answerOf(attempt)?.moves ?? linked };
  }
}
