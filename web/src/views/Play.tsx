/** Playing by hand, with the coach. */
import { useSignal } from "@preact/signals";
import { Board } from "../board/Board";
import { Arrow, Faults, Ring } from "../board/marks";
import { PlayBoard } from "../board/PlayBoard";
import { needsGoalBoard, sceneOf } from "../board/scene";
import { bestsOf } from "../keep/collection";
import { storageChanges } from "../keep/storage";
import { METRICS } from "../model/draft";
import { cellsOf } from "../model/grid";
import type { Direction, GridName } from "../model/types";
import { capitalised, counted, WAYS } from "../model/words";
import * as coach from "../state/coach";
import { game, played, redoMove, undoMove } from "../state/game";
import { draft, editor, metric, problems, solutionHidden } from "../state/puzzle";
import { show } from "../state/session";
import * as shown from "../state/shown";
import { playback, solveFrom, watching } from "../state/solution";
import { BoardPair } from "./BoardPair";
import { Button, Checkbox, Segmented, Working } from "./controls";
import { Problems } from "./TextArea";
import { MoveList } from "./Transport";

export function PlayStage() {
  const side = useSignal<GridName>("start");
  const scene = shown.shownScene.value;
  const [hint, grade] = [coach.hint.value, coach.hintGrade.value];
  const hinted = grade > 0 && scene.pieces.find((piece) => piece.label === hint?.piece);
  const finished = shown.solved.value && shown.shownMoves.value.length > 0;
  const board = (
    <PlayBoard
      scene={scene}
      routes={shown.routes.value}
      glide={shown.shownGlide.value}
      leaving={(finished && scene.exit?.target) || null}
      onGrab={playback.pause}
      onMove={(move, dragged) => shown.makeMove(move, { glide: !dragged })}
    >
      <Faults cells={problems.value.flatMap((problem) => (problem.grid === "start" ? problem.cells : []))} />
      {hinted && <Ring cells={cellsOf(hinted)} kind="hint" />}
      {hinted && hint && grade > 1 && <Arrow piece={hinted} path={hint.path.slice(0, 1)} />}
    </PlayBoard>
  );
  if (!needsGoalBoard(draft.value)) return <div class="single">{board}</div>;
  return (
    <BoardPair
      lopsided
      titles={["Board", "Goal"]}
      side={playback.playing.value ? "start" : side.value}
      onSide={(next) => {
        playback.pause();
        side.value = next;
      }}
    >
      {board}
      <Board scene={sceneOf(draft.value, "goal")} title="Goal" />
    </BoardPair>
  );
}

export function MetricSwitch() {
  return (
    <Segmented
      titled
      label="Count in"
      value={metric.value}
      options={METRICS.map((each) => [each, `${capitalised(each)}s`])}
      onChange={(next) => editor.replace({ ...draft.value, metric: next })}
    />
  );
}

const METRIC_MEANINGS = {
  step: "A step is one piece, one cell.",
  slide: "A slide is one piece, any distance in a straight line.",
  move: "A move is one piece, along any path.",
};

function task(): string {
  const { exit, targets, outlines } = shown.shownScene.value;
  if (exit) return `Drag the vehicles to bring ${exit.target}, the red one, to the exit.`;
  if (targets.length) return `Drag the pieces to bring ${targets.join(" and ")} onto the dashed outline.`;
  return `Drag the pieces to ${outlines.length ? "fill the dashed outline" : "match the goal"}.`;
}

function Finish() {
  void storageChanges.value;
  const [count, optimum] = [shown.countedMoves.value.length, coach.optimum.value];
  const best = bestsOf(draft.value)[metric.value];
  return (
    <p class="finish">
      <strong>Finished in {counted(count, metric.value)}!</strong>{" "}
      {optimum !== null && `The optimum is ${optimum}${count === optimum ? ": perfect." : "."}`}{" "}
      {game.value.helped
        ? "Some moves were given to you, so it is not recorded."
        : best !== undefined && best < count && `Your best is ${best}.`}
    </p>
  );
}

function Standing() {
  const [left, mark] = [coach.distance.value, coach.marks.value.at(-1)];
  const coached = coach.coaching.value;
  return (
    <p class="standing">
      <strong>{counted(shown.countedMoves.value.length, metric.value)}</strong>{" "}
      {coached && left === null && <span>The goal cannot be reached.</span>}
      {coached && typeof left === "number" && <span>{left} to go</span>}{" "}
      {coached && mark && <span class={`mark ${mark}`}>{mark}</span>}
    </p>
  );
}

function Hint() {
  const [hint, grade] = [coach.hint.value, coach.hintGrade.value];
  const searching = [coach.hintSearch, coach.survey].find((each) => each.running.value);
  if (!grade) return null;
  if (hint) {
    const unproved = coach.hintSearch.result.value?.status === "best-found";
    return (
      <p class="hint">
        Move {hint.piece + (grade > 1 ? ` ${WAYS[hint.path[0] as Direction]}` : "")}.
        {unproved && " It leads to the goal, though perhaps not by the shortest way."}
      </p>
    );
  }
  return searching ? <Working progress={searching.progress.value} onCancel={coach.dropHint} /> : null;
}

function GameCard() {
  const { made, moves } = game.value;
  const helpful = !solutionHidden.value && !shown.solved.value;
  const hintLabel = coach.hint.value
    ? ["Hint", "Which way?", "Make the move"][coach.hintGrade.value]
    : undefined;
  return (
    <div class="card stack">
      <div aria-live="polite" class="finishing">
        {made > 0 && shown.solved.value && <Finish />}
      </div>
      {made === 0 ? <p>{task()}</p> : !shown.solved.value && <Standing />}
      <div class="row">
        {moves.length > 0 && (
          <>
            <Button label="Undo" icon="undo" words="never" disabled={!made} onClick={undoMove} />
            <Button
              label="Redo"
              icon="redo"
              words="never"
              disabled={made === moves.length}
              onClick={redoMove}
            />
            <Button label="Restart" icon="restart" words="never" disabled={!made} onClick={shown.restart} />
          </>
        )}
        {helpful && (
          <Button
            label={hintLabel ?? "Hint"}
            icon="hint"
            disabled={coach.distance.value === null}
            onClick={coach.nextHint}
          />
        )}
      </div>
      <Hint />
      {made > 0 && (
        <>
          <div class="row">
            {coach.coaching.value && coach.firstMistake.value >= 0 && (
              <Button label="Back to my first mistake" onClick={coach.backToFirstMistake} />
            )}
            {helpful && <Button label="Solve from here" onClick={() => solveFrom(played.value)} />}
          </div>
          <MoveList
            label="Your moves"
            moves={shown.countedMoves.value}
            made={shown.countedMoves.value.length}
            marks={coach.coaching.value ? coach.marks.value : []}
            onJump={(index) => shown.goTo(shown.countedMoves.value, index)}
          />
          {!solutionHidden.value && (
            <Checkbox
              label="Coach: show the distance and mark my moves"
              checked={coach.coachOn.value}
              onChange={(on) => {
                coach.coachOn.value = on;
              }}
            />
          )}
          {coach.coaching.value && coach.tooLarge.value && (
            <small>This puzzle is too large to mark every move. Hint searches when you ask.</small>
          )}
        </>
      )}
    </div>
  );
}

export function PlayPanel() {
  if (problems.value.length) {
    return (
      <div class="card stack">
        <Problems problems={problems.value} />
        <Button label="Mend it in the editor" onClick={() => show("edit")} />
      </div>
    );
  }
  const begun = playback.moves.value.length > 0 || game.value.moves.length > 0;
  return (
    <>
      {watching.value ? (
        <div class="card stack">
          <MoveList
            label="Solution"
            moves={playback.moves.value}
            made={playback.index.value}
            onJump={(at) => playback.jump(at)}
          />
          <Button
            label={game.value.made ? "Back to my game" : "Try it myself"}
            onClick={shown.stopWatching}
          />
        </div>
      ) : (
        <GameCard />
      )}
      <div class={`card stack ${begun ? "" : "subdued"}`}>
        <MetricSwitch />
        {begun && <small>{METRIC_MEANINGS[metric.value]}</small>}
      </div>
    </>
  );
}
