/** What Solve found, and the controls for watching it. */
import { counted } from "../model/words";
import type { Result } from "../python/protocol";
import { view } from "../state/puzzle";
import {
  answer,
  cancelled,
  cancelSolve,
  keepSearching,
  playback,
  solvedFrom,
  solver,
  watching,
} from "../state/solution";
import { Button, Working } from "./controls";
import { Transport } from "./Transport";

function headline({ status, length, metric }: Result): string {
  if (length === null) return status === "unsolvable" ? "Unsolvable" : "Stopped";
  return counted(length, metric) + (solvedFrom.value.length ? " from here" : "");
}

function detail({ status, length, lower_bound, message }: Result): string {
  if (status === "optimal") return length ? "Proved shortest" : "The goal is already reached";
  return status === "best-found" ? `The best found; at least ${lower_bound} are needed` : message;
}

export function Answer() {
  const [result, error, running] = [answer.value, solver.error.value, solver.running.value];
  const status = error ? "error" : (result?.status ?? (cancelled.value ? "stopped" : undefined));
  return (
    <div class="answer" role="status" data-status={status} aria-busy={running}>
      {error && <small>{error.message}</small>}
      {result && (
        <>
          <strong>{headline(result)}</strong> <small>{detail(result)}</small>
        </>
      )}
      {!result && cancelled.value && <strong>Cancelled</strong>}
    </div>
  );
}

export function SolutionPanel() {
  const running = solver.running.value;
  const unproved = answer.value?.status === "best-found" || answer.value?.status === "stopped";
  return (
    <>
      {running && <Working progress={solver.progress.value} onCancel={cancelSolve} />}
      {view.value === "play" &&
        playback.moves.value.length > 0 &&
        (watching.value ? (
          <Transport playback={playback} />
        ) : (
          <Button label="Watch the solution" icon="play" onClick={() => playback.play(300)} />
        ))}
      {!running && unproved && <Button label="Keep searching" onClick={keepSearching} />}
    </>
  );
}
