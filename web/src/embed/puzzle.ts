/** The embedded puzzle: the page's own player, on a game that is stored nowhere. */

import type { Signal } from "@preact/signals";
import { signal } from "@preact/signals";
import { reducedMotion } from "../board/Board";
import type { PlayEvent, PlayState } from "../features/play/machine";
import { Player } from "../features/play/player";
import { toQuestion } from "../model/draft";
import type { Game } from "../model/game";
import { newGame } from "../model/game";
import type { PuzzleLink } from "../model/links";
import type { Draft } from "../model/types";
import { python, startPython } from "../python/client";
import type { PositionReply } from "../python/protocol";
import { watch } from "../ui/running";

const SOLVE_SECONDS = 20;

const tellParent = (type: "ready" | "move" | "solved", length: number) =>
  parent.postMessage({ source: "slidewise", type, length }, "*");

function onceInSight(act: () => void): void {
  const observer = new IntersectionObserver(
    (entries) => {
      if (!entries.some(({ intersectionRatio }) => intersectionRatio >= 0.5)) return;
      observer.disconnect();
      act();
    },
    { threshold: 0.5 },
  );
  observer.observe(document.documentElement);
}

export class EmbeddedPuzzle {
  readonly player: Player;
  readonly game: Signal<Game>;
  /** Python is fetched only when the reader first needs it. */
  readonly usesPython = signal(false);
  readonly isLinkWrong = signal(false);
  /** Whether the parent has yet to hear of the reader's last move. */
  private readonly hasNews = signal(false);
  private wasSolved = false;

  constructor(
    readonly draft: Draft,
    readonly link: PuzzleLink,
  ) {
    const puzzle = toQuestion(draft);
    this.game = signal({ ...newGame(), moves: link.moves, made: link.moves.length });
    this.player = new Player({
      subject: () => "",
      puzzle: () => puzzle,
      method: () => undefined,
      game: () => this.game.value,
      setGame: (game) => (this.game.value = game),
      seconds: SOLVE_SECONDS,
      onEvent: (event, before) => this.notice(event, before),
    });
  }

  start(): void {
    const { player, link } = this;
    player.startClock();
    if (link.solution.length && !link.hidden) {
      player.send({ type: "follow", kind: "linked-solution", moves: link.solution });
      onceInSight(
        () =>
          player.playback.value?.index === 0 && !reducedMotion() && player.sendToPlayback({ type: "play" }),
      );
    }
    watch(
      () => player.position.value && { ...player.position.value, hasNews: this.hasNews.value },
      (position) => position && this.report(position),
    );
    if (python.peek().phase === "ready") this.usePython();
    tellParent("ready", link.moves.length);
  }

  usePython(): void {
    const { phase } = python.peek();
    if (phase === "failed" || (phase === "loading" && !this.usesPython.value)) startPython();
    if (!this.usesPython.value) this.player.startAsking();
    this.usesPython.value = true;
  }

  send(event: PlayEvent): void {
    this.usePython();
    this.player.send(event);
  }

  solve = (): void => {
    this.usePython();
    this.player.solve();
  };

  private notice(event: PlayEvent, before: PlayState): void {
    if (event.type === "link-judged") this.isLinkWrong.value = !this.player.variation.value;
    else if (event.type !== "game-judged" && before.game !== this.game.value) this.hasNews.value = true;
  }

  private report({ counted, solved }: PositionReply): void {
    if (this.hasNews.value) {
      this.hasNews.value = false;
      tellParent("move", counted.length);
      if (solved && !this.wasSolved) tellParent("solved", counted.length);
    }
    this.wasSolved = solved;
  }
}
