/** The page's player, which plays the open document. */

import { batch, computed, signal } from "@preact/signals";
import { reducedMotion } from "../../board/Board";
import type { Playback } from "../../board/playback";
import { isPlaying } from "../../board/playback";
import { sceneOf } from "../../board/sceneOf";
import { isAway, untilUserLeaves, view } from "../../document/navigation";
import { problems } from "../../document/problems";
import {
  annotate,
  draft,
  game,
  hidden,
  openDocument,
  puzzle,
  puzzleKey,
  setGame,
  timesOpened,
  unread,
} from "../../document/store";
import { isTextBeingRead, typedText } from "../../document/typedText";
import { movesMade, sameMoves } from "../../model/game";
import type { PuzzleLink } from "../../model/links";
import { t } from "../../model/messages";
import { moveText, pieceNames } from "../../model/pieceNames";
import { isTiles } from "../../model/tiles";
import type { Draft } from "../../model/types";
import type { PositionReply } from "../../python/protocol";
import { recordResult } from "../../storage/bests";
import { preference } from "../../storage/preferences";
import { dialog } from "../../ui/dialogs";
import { announce, warn } from "../../ui/notices";
import type { Stop } from "../../ui/running";
import { stopAll, until, watch } from "../../ui/running";
import type { Judgement, PlayEvent, PlayState } from "./machine";
import { isSolution } from "./machine";
import { Player } from "./player";
import { holdWakeLockWhile, keepScreenOn } from "./wakeLock";

const FIRST_SECONDS = 120;

/** For numbered tiles: the shortest way, or row by row as people do it. */
export const tileMethod = preference<"shortest" | "rows">("way", "shortest");
export const hasTiles = computed(() => isTiles(draft.value));
/** What Python is told. */
export const method = computed((): "rows" | undefined =>
  hasTiles.value && tileMethod.value === "rows" ? "rows" : undefined,
);
export const played = computed(() => movesMade(game.value));
/** For Python, which words the explanations. */
export const names = computed(() => [...pieceNames(draft.value).inSentence]);

export function announcePlace({ moves, index }: Playback, of: Draft): void {
  const last = moves[index - 1];
  announce(
    last
      ? t("{index} of {total}: {move}", { index, total: moves.length, move: moveText(of, last) })
      : t("At the start."),
  );
}

function tellOfWrongLink({ first_illegal, solved }: Judgement, before: PlayState): void {
  const number = (first_illegal ?? 0) + 1;
  if (!isSolution(before.phase)) {
    if (first_illegal !== null)
      warn("link", t("Move {number} of the link is not legal, so its moves stop before it.", { number }));
  } else if (first_illegal !== null)
    warn(
      "link",
      t("The link's solution is wrong: its move {number} is not legal. Solve looks for a right one.", {
        number,
      }),
    );
  else if (!solved)
    warn("link", t("The link's solution is wrong: it does not reach the goal. Solve looks for a right one."));
}

function tell(event: PlayEvent, before: PlayState): void {
  const playback = player.playback.value;
  const last = played.value.at(-1);
  const undone = before.game.moves[before.game.made - 1];
  const isJump =
    event.type === "move" || (event.type === "playback" && ["jump", "step"].includes(event.event.type));
  if (playback && isJump) announcePlace(playback, draft.value);
  else if (last && (event.type === "move" || event.type === "redo")) announce(moveText(draft.value, last));
  else if (undone && event.type === "undo")
    announce(t("Took back {move}.", { move: moveText(draft.value, undone) }));
  else if (event.type === "restart") announce(t("At the start."));
  else if (event.type === "link-judged") tellOfWrongLink(event.judgement, before);
  else if (event.type === "game-judged" && event.judgement.first_illegal !== null)
    warn(
      "game",
      t("Move {number} of this game is not legal, so the game stops before it.", {
        number: event.judgement.first_illegal + 1,
      }),
    );
  if (event.type === "solve" || event.type === "playback") keepScreenOn();
}

export const player: Player = new Player({
  subject: () => `${timesOpened.value} ${puzzleKey.value}`,
  puzzle: () => puzzle.value,
  method: () => method.value,
  game: () => game.value,
  setGame: (next, origin) => setGame(next, origin),
  seconds: FIRST_SECONDS,
  onEvent: tell,
  onImpossibleGesture: () => announce(t("That move is not possible.")),
});

export const isFinished = computed(() => player.phase.value.name === "finished");
/** The moves to the position on the board, as the metric counts them; undefined until Python has. */
export const countedMoves = computed(() => player.position.value?.counted);
export const shownScene = computed(() => sceneOf(draft.value, "start", player.shownMoves.value));
export const isBroken = computed(() => unread.value || problems.value.length > 0);

/** Whether Solve was pressed for a link that is not a puzzle yet. */
export const isSolveWaiting = signal(false);

/** Typing on, or going elsewhere, withdraws the request. */
async function solveOnceRead(): Promise<void> {
  const [text, stay] = [typedText.value, untilUserLeaves()];
  await until(() => !isTextBeingRead.value || typedText.value !== text);
  if (!stay.aborted && typedText.value === text) solve();
}

/** From the position that the user sees. The editor shows the start, and stays while there is something to mend. */
export function solve(): void {
  if (isAway()) isSolveWaiting.value = true;
  if (isAway() || hidden.value) return;
  if (isTextBeingRead.value) {
    solveOnceRead();
    return;
  }
  batch(() => {
    player.solve({ fromStart: view.value === "edit" });
    if (!isBroken.value) view.value = "play";
  });
}

/** Shows what a link holds besides its puzzle. */
export function followLink({ moves, solution }: PuzzleLink): void {
  if (solution.length && !hidden.value) {
    if (method.value) tileMethod.value = "shortest"; // or ours would take its place
    player.send({ type: "follow", kind: "linked-solution", moves: solution, autoplay: !reducedMotion() });
  } else if (moves.length) player.send({ type: "follow", kind: "linked-game", moves });
}

/** The link's moves stay in the address for as long as they show. */
export const linkedMoves = computed((): Partial<PuzzleLink> => {
  const variation = player.variation.value;
  if (variation?.kind === "linked-solution") return { solution: variation.playback.moves };
  return variation?.kind === "linked-game" ? { moves: variation.playback.moves } : {};
});

function recordStanding({ counted, solved, lengths }: PositionReply): void {
  const { standing, finished } = openDocument.value;
  if (standing?.count !== counted.length || standing.solved !== solved)
    annotate({ standing: { count: counted.length, solved }, finished: finished || solved });
  if (solved && !game.value.helped) recordResult(draft.value, lengths);
}

/** Python's verdict on the user's own game, while the board shows that. */
const gameVerdict = computed(() => {
  const isOwn =
    played.value.length > 0 && !player.variation.value && sameMoves(played.value, player.shownMoves.value);
  return isOwn && player.position.value;
});

export const startPlayer = (): Stop =>
  stopAll(
    player.startClock(),
    player.startAsking(),
    watch(
      () => gameVerdict.value && { ...gameVerdict.value, game: game.value },
      (verdict) => verdict && recordStanding(verdict),
    ),
    watch(
      () => isPlaying(player.playback.value) && (view.value !== "play" || !!dialog.value),
      (isUnseen) => isUnseen && player.pause(),
    ),
    holdWakeLockWhile(
      () => view.value === "play" && (player.phase.value.name === "searching" || !!player.solution.value),
    ),
  );
