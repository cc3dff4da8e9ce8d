/** How the player's game stands, and what can be done next. */
import { bestsOf } from "../keep/collection";
import { storageChanges } from "../keep/storage";
import { firstUnfinished, nextPuzzle } from "../library/shelves";
import { sizeOf } from "../model/grid";
import { counted } from "../model/words";
import { python } from "../python/client";
import { openPuzzle, show } from "../state/address";
import * as coach from "../state/coach";
import { draft, game, hidden, metric, unread } from "../state/desk";
import { problems } from "../state/editing";
import { played, redoMove, restart, undoMove } from "../state/game";
import { type Line, line, looking, playback, shownMoves, watching } from "../state/line";
import { openLevel, placeInPack, showPack } from "../state/packs";
import { countedMoves, shownScene, solved, won } from "../state/shown";
import { answer, solvedFrom, solveFrom, solver } from "../state/solution";
import { chain, stageNow } from "../state/teaching";
import { shuffle } from "../state/tiles";
import { hasTiles } from "../state/way";
import { Button, Working } from "../widgets/controls";
import { Problems } from "../widgets/TextArea";
import { useHeld } from "./held";
import { isPlayable } from "./solutions";

const TRICK_MOVES = 6; // before its end, a stage tells how its trick goes

export const LINE_NAMES: Record<Line["kind"], string> = {
  solution: "Solution",
  link: "The link's moves",
  route: "The way to this position",
  retry: "Try again from here",
};

function task(): string {
  const { exit, teams, outlines } = shownScene.value;
  if (python.value.phase !== "ready") return "The pieces can be moved once the solver has loaded.";
  if (exit) return `Drag the vehicles to bring ${exit.target}, the red one, to the exit.`;
  if (hasTiles.value) return "Tap a tile to slide it, until all are in their places.";
  if (!outlines.length) return "Drag the pieces to match the goal.";
  const [only] = outlines.length === 1 && outlines[0]?.takers.length ? teams : [];
  return `Drag the pieces to ${only ? `bring ${only.join(" or ")} onto the dashed outline` : "fill each dashed outline"}.`;
}

function Finish({ count }: { count: number }) {
  void storageChanges.value;
  const [optimum, best] = [coach.optimum.value, bestsOf(draft.value)[metric.value]];
  return (
    <p class="finish">
      <strong>Finished in {counted(count, metric.value)}!</strong>{" "}
      {typeof optimum === "number" &&
        `The fewest possible is ${optimum}${count === optimum ? ": perfect." : "."}`}{" "}
      {game.value.helped
        ? "Some moves were given to you, so it sets no record."
        : best !== undefined && best < count && `Your best is ${best}.`}
    </p>
  );
}

/** The count, the distance and the mark, taken together so that they are always of one position. */
function standingNow() {
  const count = countedMoves.value?.length;
  if (count === undefined) return undefined;
  const coached = coach.coaching.value;
  const [left, mark] = coached ? [coach.distance.value, coach.marks.value.at(-1)] : [];
  const surveying =
    coached && coach.survey.running.value && !coach.survey.progress.value && !coach.tooLarge.value;
  return surveying
    ? undefined
    : { count, left, mark, unit: metric.value, begun: played.value.length > 0, finished: won.value };
}

function Standing() {
  const now = standingNow();
  const shown = useHeld(now);
  if (shown?.finished) return <Finish count={shown.count} />;
  const words = coach.hintWords.value;
  const left =
    shown?.left === null
      ? "The goal cannot be reached."
      : shown?.left !== undefined && `${shown.begun ? shown.left : counted(shown.left, shown.unit)} to go`;
  return (
    <>
      <p class="standing" aria-busy={!now || coach.hintIsComing.value}>
        {shown?.begun && <strong>{counted(shown.count, shown.unit)}</strong>}{" "}
        {left && (shown?.begun || !answer.value) && <span class={shown?.begun ? "" : "opening"}>{left}</span>}{" "}
        {shown?.mark && <span class={`mark ${shown.mark}`}>{shown.mark}</span>}
      </p>
      {words ? (
        <p class="hint">
          {words}{" "}
          {coach.hintUnproved.value && "It leads to the goal, though perhaps not by the shortest way."}
        </p>
      ) : (
        !played.value.length && !answer.value && <p class="task">{task()}</p>
      )}
    </>
  );
}

function LineStanding({ kind }: Line) {
  const count = useHeld(countedMoves.value?.length);
  return (
    <>
      <p class="standing">
        {count !== undefined && <strong>{counted(count, metric.value)}</strong>}{" "}
        <span>{LINE_NAMES[kind]}</span>
      </p>
      <p class="task">Move a piece to play on from here.</p>
    </>
  );
}

/** Where the solution has got to in its plan; or, when asked, what the next move leads to. */
function Lesson() {
  const [stage, why] = [stageNow.value, chain.result.value?.message];
  if (why)
    return (
      <p class="hint" aria-live="polite">
        {why}
      </p>
    );
  if (!stage) return null;
  const isTrickDue = stage.tip && stage.end - playback.index.value <= TRICK_MOVES && !playback.playing.value;
  return (
    <p class="lesson">
      <b>{`${stage.number}/${stage.count}`}</b> {isTrickDue ? stage.tip : stage.message}
    </p>
  );
}

const isBroken = () => unread.value || problems.value.length > 0;

export function GameSummary() {
  if (isBroken()) {
    if (solvedFrom.value) return null; // the answer says it
    return unread.value ? (
      <p class="refusal">The text in the editor is not a puzzle yet.</p>
    ) : (
      <Problems problems={problems.value} most={2} />
    );
  }
  return (
    <div aria-live={won.value ? "polite" : undefined} class="summary">
      {!line.value ? <Standing /> : watching.value ? <Lesson /> : <LineStanding {...line.value} />}
    </div>
  );
}

function HintSearch() {
  if (!coach.hintGrade.value || coach.hint.value) return null;
  const searching = [coach.hintSearch, coach.survey].find((each) => each.running.value);
  if (searching) return <Working progress={searching.progress.value} onCancel={coach.dropHint} />;
  const failure =
    coach.hintSearch.error.value ?? (!coach.hintSearch.result.value?.length && coach.hintSearch.result.value);
  return failure && <p class="refusal">No hint. {failure.message}</p>;
}

/** In a pack, the next that is still to do, and the pack's shelf once there is none. */
function wayToNext(): (() => void) | undefined {
  const place = hidden.value ? null : placeInPack.value;
  if (place) {
    const level = firstUnfinished(place.pack.levels, place.index, isPlayable);
    return () => (level ? openLevel(level) : showPack(place.pack.key));
  }
  const next = nextPuzzle(draft.value);
  if (next) return () => openPuzzle(next);
  return hasTiles.value ? () => shuffle(sizeOf(draft.value.start), draft.value) : undefined;
}

/** Where the puzzle stands in its pack, and a way to pass over it. */
export function PackPlace() {
  const place = placeInPack.value;
  if (!place || hidden.value) return null;
  const { pack, index } = place;
  const next = pack.levels.slice(index + 1).find(isPlayable);
  return (
    <div class="row spread">
      <Button
        label={`Pack: ${index + 1} of ${pack.levels.length}`}
        look="quiet"
        onClick={() => showPack(pack.key)}
      />
      {next && !won.value && <Button label="Next puzzle" look="quiet" onClick={() => openLevel(next)} />}
    </div>
  );
}

export function GameControls() {
  if (isBroken()) return <Button label="Mend it in the editor" onClick={() => show("edit")} />;
  if (looking.value) return null;
  const { made, moves } = game.value;
  const [finished, next] = [won.value, won.value && wayToNext()];
  const helpful = !hidden.value && !finished;
  const hintLabel =
    (coach.hint.value && ["Hint", "Which piece?", "Which way?", "Make the move"][coach.hintGrade.value]) ||
    "Hint";
  return (
    <>
      <div class="row actions">
        <Button label="Undo" icon="undo" words="never" disabled={!made} onClick={undoMove} />
        <Button label="Redo" icon="redo" words="never" disabled={made === moves.length} onClick={redoMove} />
        <Button label="Restart" icon="restart" words="never" disabled={!made} onClick={restart} />
        {next && <Button label="Next puzzle" look="primary" onClick={next} />}
        {helpful && (
          <Button
            label={hintLabel}
            icon="hint"
            look={made ? "primary" : undefined}
            disabled={coach.distance.value === null}
            onClick={coach.nextHint}
          />
        )}
      </div>
      <HintSearch />
    </>
  );
}

export function GameOffers() {
  const askedHere = solvedFrom.value?.length && (answer.value || solver.running.value);
  const isOffered = !isBroken() && !watching.value && !hidden.value && !solved.value && !askedHere;
  const from = shownMoves.value;
  return isOffered && from.length > 0 && <Button label="Solve from here" onClick={() => solveFrom(from)} />;
}
