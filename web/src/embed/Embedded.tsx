/** Only the puzzle, its count and its controls. */

import { Board } from "../board/Board";
import { Arrow } from "../board/marks";
import { PlayBoard } from "../board/PlayBoard";
import { BackAndPlay } from "../board/PlaybackButtons";
import { isPlaying, playbackSpeed } from "../board/playback";
import { sceneWith } from "../board/scene";
import { needsGoalBoard } from "../model/goals";
import { facts, t } from "../model/messages";
import { pieceName } from "../model/pieceNames";
import { isTiles } from "../model/tiles";
import { titleOf } from "../model/titles";
import { lengthText } from "../model/words";
import { python } from "../python/client";
import { exitOf } from "../python/exits";
import { Button } from "../ui/controls";
import type { EmbeddedPuzzle } from "./puzzle";

export const FullPage = () => (
  <a
    href={`./${location.search}${location.hash}`}
    target="_blank"
    rel="noopener"
    title={t("Open in Slidewise")}
  >
    Slidewise
  </a>
);

export function Loading() {
  const state = python.value;
  return state.phase === "loading" ? (
    <progress aria-label={t("Loading the solver…")} value={state.share} />
  ) : null;
}

function standing({
  player,
  draft: { metric },
  usesPython,
  isLinkWrong,
  game,
}: EmbeddedPuzzle): [words: string, status?: string] {
  const [phase, answer] = [player.phase.value, player.answer.value];
  const error = player.referee.error.value ?? player.solver.error.value;
  if (usesPython.value && python.value.phase === "failed") return [t("The solver could not start."), "error"];
  if (usesPython.value && python.value.phase === "loading") return [t("Loading the solver…")];
  if (error) return [error.message, "error"];
  if (phase.name === "following") {
    const { index, moves } = phase.playback;
    const place = t("{index} of {length}", { index, length: lengthText(moves.length, metric) });
    if (!player.isProved.value) return [place];
    return [
      facts(place, phase.from.length ? t("Shortest from your position") : t("Proved shortest")),
      "optimal",
    ];
  }
  if (phase.name === "searching") return [t("Searching…")];
  if (phase.name === "failed" && answer) return [answer.message, answer.status];
  const length = lengthText(player.position.value?.counted.length ?? game.value.made, metric);
  if (phase.name === "finished") return [t("Solved in {length}", { length })];
  return [facts(length, isLinkWrong.value && t("The link's solution is wrong."))];
}

/** The last button keeps its key through all its names, and so keeps the focus. */
function Controls({ puzzle }: { puzzle: EmbeddedPuzzle }) {
  const { player, game, link } = puzzle;
  const playback = player.playback.value;
  const close = () => puzzle.send({ type: "close" });
  if (playback)
    return (
      <>
        <BackAndPlay playback={playback} send={player.sendToPlayback} />
        <Button
          label={t("Next")}
          icon="forward"
          words="never"
          disabled={playback.index === playback.moves.length}
          onClick={() => player.sendToPlayback({ type: "step", by: 1 })}
        />
        <Button key="last" label={t("Try it")} onClick={close} />
      </>
    );
  const isSearching = player.phase.value.name === "searching" && python.value.phase !== "failed";
  return (
    <>
      <Button
        label={t("Undo")}
        icon="undo"
        words="never"
        disabled={!game.value.made}
        onClick={() => puzzle.send({ type: "undo" })}
      />
      <Button
        label={t("Restart")}
        icon="restart"
        words="never"
        disabled={!game.value.made}
        onClick={() => puzzle.send({ type: "restart" })}
      />
      {!link.hidden &&
        (isSearching ? (
          <Button key="last" label={t("Cancel")} onClick={close} />
        ) : (
          <Button key="last" label={t("Solve")} action="solve" look="primary" onClick={puzzle.solve} />
        ))}
    </>
  );
}

export function Embedded({ puzzle }: { puzzle: EmbeddedPuzzle }) {
  const { player, draft, usesPython } = puzzle;
  const exit = exitOf(draft);
  const scene = sceneWith(exit, draft, "start", player.shownMoves.value);
  const playback = player.playback.value;
  const next = isPlaying(playback) ? undefined : playback?.moves[playback.index];
  const piece = scene.pieces.find(({ label }) => label === next?.piece);
  const [words, status] = standing(puzzle);
  return (
    <main
      class="embedded"
      data-python={usesPython.value ? python.value.phase : "unasked"}
      aria-label={titleOf(draft)}
    >
      <div class="boards">
        <PlayBoard
          scene={scene}
          nameOf={(label) => pieceName(draft, label)}
          routes={player.routes.value}
          pushes={isTiles(draft) ? player.pushes.value : undefined}
          busy={usesPython.value && player.referee.running.value}
          glide={player.glide.value}
          speed={playback ? playbackSpeed.value : undefined}
          leaving={(player.isAtGoal.value && exit?.target) || null}
          keyed
          onGrab={() => {
            player.pause();
            puzzle.usePython();
          }}
          onMove={(moves, dragged) => player.send({ type: "move", moves, dragged })}
          onGesture={player.queueGesture}
        >
          {piece && next && <Arrow piece={piece} path={next.path} />}
        </PlayBoard>
        {needsGoalBoard(draft) && (
          <figure>
            <Board scene={sceneWith(exit, draft, "goal", [])} title={t("Goal")} />
            <figcaption class="caption">{t("Goal")}</figcaption>
          </figure>
        )}
      </div>
      <div class="bar">
        <p role="status" data-status={status}>
          {words}
        </p>
        {usesPython.value && <Loading />}
        <div class="row">
          <Controls puzzle={puzzle} />
          <FullPage />
        </div>
      </div>
    </main>
  );
}
