/** The position on the board, whether from the game or a solution, and what Python says of it. */
import { computed, effect, untracked } from "@preact/signals";
import type { Routes } from "../board/follow";
import { sceneOf } from "../board/scene";
import { recordResult } from "../keep/collection";
import type { Move } from "../model/types";
import { counted } from "../model/words";
import { Query } from "../python/query";
import { annotate, draft, game, metric, puzzle, work } from "./desk";
import { gameGlide, played, setGame } from "./game";
import { moveWords } from "./naming";
import { announce, notify } from "./notices";
import { playback, solvedFrom, watching } from "./solution";

export const shownMoves = computed(() =>
  watching.value ? [...(solvedFrom.value ?? []), ...playback.made.value] : played.value,
);
export const shownScene = computed(() => sceneOf(draft.value, "start", shownMoves.value));
export const shownGlide = computed(() => (watching.value ? playback.glide.value : gameGlide.value));

export const referee = new Query(
  "position",
  () => puzzle.value && { puzzle: puzzle.value, moves: shownMoves.value },
);
const verdict = computed(() => (referee.result.value?.first_illegal === null ? referee.result.value : null));

export const routes = computed(() => {
  const toRoutes = (paths: [number, number, string][]): Routes =>
    new Map(paths.map(([down, right, path]) => [`${down},${right}`, path]));
  return verdict.value && new Map(verdict.value.routes.map(([label, paths]) => [label, toRoutes(paths)]));
});
/** The moves as the metric counts them; undefined until Python has. */
export const countedMoves = computed(() => verdict.value?.counted);
export const solved = computed(() => (verdict.value?.solved ?? false) && shownMoves.value.length > 0);
export const won = computed(() => solved.value && !watching.value);

/** A move made while watching a solution continues from there, as a game of its own. */
export function makeMove(move: Move, { glide = true } = {}): void {
  const [moves, { helped, restarted }] = [[...shownMoves.value, move], game.value];
  const borrowed = watching.value && playback.index.value > 0;
  const afresh = moves.length === 1 && (restarted || (watching.value && game.value.made > 0));
  setGame({ moves, made: moves.length, helped: borrowed || (helped && !afresh) }, glide ? move : null);
  announce(`${moveWords(move)}.`);
}

// A solution from the middle of a game, followed to its end, is the end of that game.
effect(() => {
  if (!watching.value || !solvedFrom.value?.length || playback.next.value) return;
  untracked(() => {
    const moves = shownMoves.value;
    setGame({ moves, made: moves.length, helped: true }, playback.glide.value);
  });
});

effect(() => {
  const said = referee.result.value;
  if (!said || watching.value || !played.value.length) return;
  untracked(() => {
    if (said.first_illegal !== null) {
      notify(`Move ${said.first_illegal + 1} of this game is not legal, so the game stops before it.`, {
        lasting: true,
      });
      return setGame(
        { ...game.value, moves: played.value.slice(0, said.first_illegal), made: said.first_illegal },
        null,
        true,
      );
    }
    const standing = { length: counted(said.counted.length, metric.value), finished: said.solved };
    if (JSON.stringify(standing) !== JSON.stringify(work.value.standing)) annotate({ standing });
    if (said.solved && !game.value.helped) recordResult(draft.value, said.lengths);
  });
});
