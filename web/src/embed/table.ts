/** The embedded puzzle: the reader's moves, and a solution to look along. It stores nothing. */
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { reducedMotion } from "../board/Board";
import { glideOf, Playback } from "../board/playback";
import { toJson } from "../model/draft";
import type { PuzzleLink } from "../model/links";
import type { Draft, Move } from "../model/types";
import { budget, python, startPython } from "../python/client";
import { Query } from "../python/query";

const [ASKED_SECONDS, UNASKED_SECONDS] = [20, 5];

const tell = (type: "ready" | "move" | "solved", length: number) =>
  parent.postMessage({ source: "slidewise", type, length }, "*");

function onceInSight(act: () => unknown): void {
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

export function tableFor(draft: Draft, link: PuzzleLink) {
  const puzzle = toJson({ ...draft, name: "", colours: [] });
  const [started, asked] = [signal(python.peek().phase === "ready"), signal(false)];
  const played = signal(link.moves);
  const glide = signal<ReturnType<typeof glideOf> | null>(null);
  const playback = new Playback();
  const shown = computed(() => (playback.line.value ? playback.made.value : played.value));

  const refereeOf = (moves: () => Move[] | false) =>
    new Query("position", () => {
      const given = started.value && moves();
      return given && { puzzle, moves: given };
    });
  const referee = refereeOf(() => shown.value);
  const sent = link.hidden ? [] : link.solution;
  const sentReferee = refereeOf(() => sent.length > 0 && sent);
  const isSentWrong = computed(() => {
    const said = sentReferee.result.value;
    return !!said && (said.first_illegal !== null || !said.solved);
  });
  const solver = new Query(
    "solve",
    () => (asked.value || (started.value && sent.length > 0)) && { puzzle, moves: [] },
    {
      effort: () => ({ ...budget(asked.peek() ? ASKED_SECONDS : UNASKED_SECONDS), known: sent }),
    },
  );

  function start(): void {
    if (!started.value || python.peek().phase === "failed") startPython();
    started.value = true;
  }

  function watch(moves: Move[]): void {
    playback.open({ moves });
    if (!reducedMotion()) playback.play(600);
  }

  let [untold, wasSolved] = [false, false];
  function play(moves: Move[], gliding?: Move[]): void {
    const last = gliding?.at(-1);
    untold = true;
    batch(() => {
      glide.value = last ? { ...glideOf(last, 1.5), pushed: gliding?.map(({ piece }) => piece) } : null;
      played.value = moves;
      asked.value = false; // the count comes back, and no late answer takes the board
      playback.close();
    });
  }

  effect(() => {
    const said = referee.result.value;
    if (!said) return;
    const isNewlySolved = said.solved && !wasSolved;
    wasSolved = said.solved;
    if (playback.line.value) return;
    if (said.first_illegal !== null) played.value = played.peek().slice(0, said.first_illegal);
    else if (untold) {
      untold = false;
      tell("move", said.counted.length);
      if (isNewlySolved) tell("solved", said.counted.length);
    }
  });
  effect(() => {
    if (isSentWrong.value) untracked(() => playback.moves.value === sent && playback.close());
  });
  effect(() => {
    const moves = asked.value ? solver.result.value?.moves : undefined;
    if (moves?.length) untracked(() => watch(moves));
  });
  if (sent.length) {
    playback.open({ moves: sent });
    onceInSight(
      () => playback.index.value || reducedMotion() || playback.moves.value !== sent || playback.play(600),
    );
  }
  tell("ready", played.peek().length);

  return {
    started,
    asked,
    played,
    shown,
    playback,
    referee,
    solver,
    isSentWrong,
    start,
    play,
    glide: computed(() => (playback.line.value ? playback.glide.value : glide.value)),
    /** Only once Python has replayed these very moves, and found none fewer. */
    isProved: computed(() => {
      const [result, moves] = [solver.result.value, playback.moves.value];
      const isBelieved = moves !== sent || (!!sentReferee.result.value && !isSentWrong.value);
      return result?.status === "optimal" && result.length === moves.length && isBelieved;
    }),
    solve(): void {
      start();
      const known = solver.result.value?.moves;
      if (!known?.length) solver.again();
      else if (asked.value) watch(known);
      asked.value = true;
    },
  };
}

export type Table = ReturnType<typeof tableFor>;
