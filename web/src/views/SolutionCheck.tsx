/** Referees typed moves, or many files of them. */
import { useEffect, useRef } from "preact/hooks";
import { Board } from "../board/Board";
import { Faults, Ring } from "../board/marks";
import { sceneOf } from "../board/scene";
import { contentOf, download } from "../keep/files";
import { METRICS } from "../model/draft";
import { cellsOf } from "../model/grid";
import { counted } from "../model/words";
import type { Reviewed } from "../python/protocol";
import { draft, unread } from "../state/desk";
import {
  addSolutions,
  chosenRow,
  clearSolutions,
  fileVerifier,
  reviewed,
  solutionFiles,
  solutionText,
  typeSolution,
  verifier,
  verifyPlayback,
  verifyTyped,
} from "../state/verification";
import { Button, FileButton, Working } from "./controls";
import { MetricSwitch } from "./MetricSwitch";
import { Problems, TextArea } from "./TextArea";
import { MoveList, Transport } from "./Transport";

const outcomeOf = ({ review }: Reviewed) =>
  review ? (review.solved ? "solved" : review.legal ? "unfinished" : "illegal") : "unreadable";

export const addSolutionFiles = async (files: File[]) =>
  addSolutions(await Promise.all(files.map(contentOf)));

function Results() {
  const { reviews = [], csv } = fileVerifier.result.value ?? {};
  const rows = solutionFiles.value.map(({ name = "" }, index): Reviewed => reviews[index] ?? { file: name });
  const table = useRef<HTMLTableElement>(null);
  useEffect(() => table.current?.scrollIntoView({ block: "center" }), [rows.length]);
  return (
    <div class="card stack">
      <table ref={table}>
        <thead>
          <tr>
            {["File", "Result", "Length", "Gap"].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((each, index) => (
            <tr key={index} aria-current={index === chosenRow.value || undefined}>
              <td>
                <Button label={each.file} look="quiet" onClick={() => (chosenRow.value = index)} />
              </td>
              <td>{csv ? outcomeOf(each) : "…"}</td>
              <td>{each.review && counted(each.review.lengths[each.review.metric], each.review.metric)}</td>
              <td>{each.review?.gap}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <div class="row">
        <Button
          label="Download the table as CSV"
          disabled={!csv}
          onClick={() => download(`${draft.value.name} results`, "csv", `\ufeff${csv}`, "text/csv")}
        />
        <Button label="Clear it" onClick={clearSolutions} />
      </div>
    </div>
  );
}

export function SolutionCheck() {
  const [query, shown] = [verifier.value, reviewed.value];
  const review = shown?.review;
  const problems = shown?.error?.problems ?? query.error.value?.problems ?? [];
  const scene = sceneOf(draft.value, "start", verifyPlayback.made.value);
  const fault = verifyPlayback.next.value ? null : shown?.fault;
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
        <div class="card lead">
          <div
            class="answer verdict"
            role="status"
            data-status={shown && outcomeOf(shown)}
            data-look={shown && outcomeOf(shown)}
          >
            {shown?.file && <b>{shown.file} </b>}
            {review && (
              <>
                <span>{review.message}</span>{" "}
                <small>{METRICS.map((metric) => counted(review.lengths[metric], metric)).join(" · ")}</small>
              </>
            )}
            {problems.length > 0 && <Problems problems={problems} most={2} />}
          </div>
          {unread.value && <p class="refusal">The text in the editor is not a puzzle yet.</p>}
          {query.running.value && <Working progress={query.progress.value} onCancel={query.cancel} />}
          {query.cancelled.value && <Button label="Go on checking" onClick={query.again} />}
          {review?.moves.length ? <Transport playback={verifyPlayback} /> : null}
        </div>
        <div class="card stack">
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
        </div>
        {solutionFiles.value.length > 0 && <Results />}
        {review?.moves.length ? (
          <div class="card">
            <MoveList
              label="Legal moves"
              moves={review.moves}
              made={verifyPlayback.index.value}
              onJump={(at) => verifyPlayback.jump(at)}
            />
          </div>
        ) : null}
        <MetricSwitch />
      </div>
    </>
  );
}
