/** What Solve found, and the controls for watching it. */
import { fromJson, toJson } from "../model/draft";
import type { PuzzleJson } from "../model/types";
import { counted, TILE_GOALS } from "../model/words";
import { draft, draw, game, metric, unread } from "../state/desk";
import { sentUnchecked } from "../state/sent";
import {
  answer,
  type Answer as Found,
  otherGoals,
  playback,
  sentSolution,
  solvedFrom,
  solveFrom,
  solver,
  stopWatching,
  unproved,
  watching,
} from "../state/solution";
import { view } from "../state/view";
import { Button, Working } from "./controls";
import { Transport } from "./Transport";

function headline({ status, length }: Found): string {
  if (length === null)
    return status === "unsolvable" ? "Unsolvable" : solver.cancelled.value ? "Cancelled" : "Stopped";
  const elsewhere = game.value.made > 0 && !watching.value ? " from the start" : "";
  const here = watching.value && playback.index.value > 0 ? " from your position" : " from here";
  return counted(length, metric.value) + (solvedFrom.value?.length ? here : elsewhere);
}

function detail({ status, length, lower_bound, message }: Found): string {
  const isOutdone = watching.value && playback.outdated.value;
  const shown = isOutdone ? `; the one shown takes ${playback.moves.value.length}` : "";
  if (status === "optimal") return length ? `Proved shortest${shown}` : "The goal is already reached";
  if (status === "best-found") return `The best found; at least ${lower_bound} are needed`;
  return message || (lower_bound ? `Any solution needs at least ${counted(lower_bound, metric.value)}` : "");
}

export function Answer() {
  const result = answer.value;
  const sent = !result && sentSolution.value;
  const error =
    unread.value && solvedFrom.value
      ? "The text is not a puzzle yet, so there is nothing to solve."
      : solver.error.value?.message;
  return (
    <div
      class={`answer ${game.value.made && !watching.value && view.value === "play" ? "beside-game" : ""}`}
      role="status"
      data-status={result?.status ?? (error ? "error" : sent ? "sent" : undefined)}
      aria-busy={solver.running.value}
    >
      {result && (
        <>
          <strong>{headline(result)}</strong> <small>{detail(result)}</small>
        </>
      )}
      {sent && (
        <>
          <strong>{counted(sent.length, metric.value)}</strong>{" "}
          <small>
            {sentUnchecked.value ? "From the link; not checked yet" : "From the link; it reaches the goal"}
          </small>
        </>
      )}
      {error && <small>{error}</small>}
    </div>
  );
}

export function SolutionControls() {
  return (
    <>
      {solver.running.value && <Working progress={solver.progress.value} onCancel={solver.cancel} />}
      {view.value === "play" && watching.value && <Transport playback={playback} />}
    </>
  );
}

function tryGoal(goal: PuzzleJson["goal"]): void {
  const next = fromJson({ ...toJson(draft.value), goal });
  if (!next) return;
  draw(next);
  solveFrom([]);
}

export function SolutionOffers() {
  const [running, playing] = [solver.running.value, view.value === "play"];
  return (
    <>
      {otherGoals.result.value?.others.map(([name, { goal }]) => (
        <Button
          key={name}
          label={`Try the goal: ${TILE_GOALS[name].toLowerCase()}`}
          onClick={() => tryGoal(goal)}
        />
      ))}
      {!running && unproved.value && <Button label="Keep searching" onClick={solver.again} />}
      {playing && watching.value && playback.outdated.value && (
        <Button label="Watch the shorter one" onClick={() => playback.jump(0)} />
      )}
      {playing && watching.value && (
        <Button
          label={game.value.made ? "Back to my game" : "Try it myself"}
          look="quiet"
          onClick={stopWatching}
        />
      )}
      {playing && !watching.value && playback.moves.value.length > 0 && (
        <Button label="Watch the solution" onClick={() => playback.play(300)} />
      )}
    </>
  );
}
