/** Referees typed moves, or many files of them. */
import { Board } from "../board/Board";
import { Faults, Ring } from "../board/marks";
import { sceneOf } from "../board/scene";
import { download } from "../keep/files";
import { METRICS } from "../model/draft";
import { cellsOf } from "../model/grid";
import { counted } from "../model/words";
import type { Reviewed } from "../python/protocol";
import { draft } from "../state/puzzle";
import {
  addSolutionFiles,
  clearSolutions,
  reviewed,
  shownReview,
  solutionText,
  typeSolution,
  verifier,
  verifyPlayback,
  verifyTyped,
} from "../state/verification";
import { Button, FileButton, Working } from "./controls";
import { Problems, TextArea } from "./TextArea";
import { MoveList, Transport } from "./Transport";

const outcomeOf = ({ review }: Reviewed) =>
  review ? (review.solved ? "solved" : review.legal ? "unfinished" : "illegal") : "unreadable";

function Table({ reviews, csv }: { reviews: Reviewed[]; csv: string }) {
  return (
    <div class="card stack">
      <table>
        <thead>
          <tr>
            {["File", "Result", "Length", "Gap"].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {reviews.map((each, index) => (
            <tr key={index} aria-current={index === shownReview.value || undefined}>
              <td>
                <Button
                  label={each.file || "Typed moves"}
                  look="quiet"
                  onClick={() => (shownReview.value = index)}
                />
              </td>
              <td>{outcomeOf(each)}</td>
              <td>{each.review && counted(each.review.lengths[each.review.metric], each.review.metric)}</td>
              <td>{each.review?.gap}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <div class="row">
        <Button
          label="Download the table as CSV"
          onClick={() => download(`${draft.value.name} results`, "csv", `\ufeff${csv}`, "text/csv")}
        />
        <Button label="Clear it" onClick={clearSolutions} />
      </div>
    </div>
  );
}

export function SolutionCheck() {
  const [result, shown] = [verifier.result.value, reviewed.value];
  const review = shown?.review;
  const problems = shown?.error?.problems ?? verifier.error.value?.problems ?? [];
  const scene = sceneOf(draft.value, "start", verifyPlayback.made.value);
  const fault = verifyPlayback.atEnd.value ? shown?.fault : null;
  const culprit = scene.pieces.find((piece) => piece.label === fault?.pieces[0]);
  return (
    <>
      <div class="stage">
        <div class="single">
          <Board scene={scene} title="Board" glide={verifyPlayback.glide.value}>
            {culprit && <Ring cells={cellsOf(culprit)} kind="refused" />}
            <Faults cells={fault?.cells ?? []} />
          </Board>
        </div>
      </div>
      <div class="panel">
        <div class="card stack">
          <div class="answer verdict" role="status" data-status={review && shown && outcomeOf(shown)}>
            {review && (
              <>
                <span>{review.message}</span>{" "}
                <small>{METRICS.map((metric) => counted(review.lengths[metric], metric)).join(" · ")}</small>
              </>
            )}
          </div>
          {review?.moves.length ? <Transport playback={verifyPlayback} /> : null}
          <TextArea
            label={`Moves for ${draft.value.name || "the open puzzle"}`}
            rows={4}
            placeholder="A+2 B-1, or XR3, or C down 2…"
            text={solutionText.value}
            problems={shown?.file ? [] : problems}
            onInput={typeSolution}
          />
          <div class="row">
            <Button label="Check the moves" look="primary" onClick={verifyTyped} />
            <FileButton label="Choose files" multiple onFiles={addSolutionFiles} />
          </div>
          {verifier.running.value && (
            <Working progress={verifier.progress.value} onCancel={() => verifier.cancel()} />
          )}
          <Problems problems={problems} />
          {review?.moves.length ? (
            <MoveList
              label="Legal moves"
              moves={review.moves}
              made={verifyPlayback.index.value}
              onJump={(at) => verifyPlayback.jump(at)}
            />
          ) : null}
        </div>
        {result?.reviews.some((each) => each.file) && <Table {...result} />}
      </div>
    </>
  );
}
