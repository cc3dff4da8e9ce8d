/** Referees typed moves, or many files of them. */
import { Board } from "../board/Board";
import { Faults, Ring } from "../board/marks";
import { contentOf } from "../keep/files";
import { METRICS } from "../model/draft";
import { cellsOf } from "../model/grid";
import { counted } from "../model/words";
import type { Mark } from "../python/protocol";
import { draft, unread } from "../state/desk";
import { problems as puzzleProblems } from "../state/editing";
import { packs } from "../state/packs";
import { sceneOf } from "../state/scenes";
import {
  addSolutions,
  assignment,
  assignmentKey,
  chosen,
  reviewed,
  reviewedDraft,
  solutionFiles,
  solutionText,
  typeSolution,
  verifier,
  verifyPlayback,
  verifyTyped,
} from "../state/verification";
import { Button, FileButton, Select, Working } from "../widgets/controls";
import { Problems, TextArea } from "../widgets/TextArea";
import { ByPuzzle, ClassTable, outcomeOf } from "./ClassTable";
import { MetricSwitch } from "./MetricSwitch";
import { MoveList, Transport } from "./Transport";

export const addSolutionFiles = async (files: File[]) =>
  addSolutions(await Promise.all(files.map(contentOf)));

const lookOf = (mark: Mark) =>
  mark.review?.correct ? "solved" : mark.review?.result === "false claim" ? "illegal" : outcomeOf(mark);

function Verdict() {
  const [query, shown, pack] = [verifier.value, reviewed.value, assignment.value];
  const review = shown?.review;
  const problems =
    shown?.error?.problems ?? query.error.value?.problems ?? (pack ? [] : puzzleProblems.value);
  const about = [solutionFiles.value[chosen.value.file]?.name, pack && reviewedDraft.value.name];
  return (
    <div class="card lead">
      <div
        class="answer verdict"
        role="status"
        data-status={shown && outcomeOf(shown)}
        data-look={shown && lookOf(shown)}
      >
        {shown && about.some(Boolean) && <b>{about.filter(Boolean).join(" · ")} </b>}
        {review && <span>{review.message} </span>}
        {review?.notation && (
          <small>{METRICS.map((metric) => counted(review.lengths[metric], metric)).join(" · ")}</small>
        )}
        {problems.length > 0 && <Problems problems={problems} most={2} />}
      </div>
      {unread.value && !pack && <p class="refusal">The text in the editor is not a puzzle yet.</p>}
      {query.running.value && <Working progress={query.progress.value} onCancel={query.cancel} />}
      {query.cancelled.value && <Button label="Go on checking" onClick={query.again} />}
      {verifyPlayback.line.value && <Transport playback={verifyPlayback} draft={reviewedDraft.value} />}
    </div>
  );
}

export function SolutionCheck() {
  const [shown, pack, typed] = [reviewed.value, assignment.value, chosen.value.file < 0];
  const scene = sceneOf(reviewedDraft.value, "start", verifyPlayback.made.value);
  const fault = verifyPlayback.next.value ? null : shown?.fault;
  const hasFiles = solutionFiles.value.length > 0;
  const culprit = scene.pieces.find((piece) => piece.label === fault?.pieces[0]);
  return (
    <>
      <div class={`stage ${hasFiles && pack ? "with-table" : ""}`}>
        <div class="single">
          <Board scene={scene} title="Board" glide={verifyPlayback.glide.value}>
            {culprit && <Ring cells={cellsOf(culprit)} kind="refused" />}
            <Faults cells={fault?.cells ?? []} />
          </Board>
        </div>
        {hasFiles && pack && <ClassTable />}
      </div>
      <div class="panel">
        <Verdict />
        <div class="card stack">
          {packs.value.length > 0 && (
            <Select
              label="Assignment"
              value={pack?.key ?? ""}
              options={[
                ["", "The open puzzle"],
                ...packs.value.map(({ key, name }): [string, string] => [key, name]),
              ]}
              onChange={(key) => (assignmentKey.value = key)}
            />
          )}
          <TextArea
            label={pack ? `Answers for ${pack.name}` : `Moves for ${draft.value.name || "the open puzzle"}`}
            rows={pack ? 2 : 4}
            placeholder={pack ? "1: A+2 B-1\n2: no solution" : "A+2 B-1, or XR3, or C down 2…"}
            text={solutionText.value}
            problems={typed ? shown?.error?.problems : []}
            onInput={typeSolution}
          />
          <div class="row">
            <Button label="Check the moves" look="primary" onClick={() => verifyTyped()} />
            <FileButton label="Choose files" multiple onFiles={addSolutionFiles} />
          </div>
          {pack && typed && shown && (
            <ByPuzzle names={["Typed"]} graded={verifier.value.result.value} firstFile={-1} />
          )}
          {!packs.value.length && (
            <small>To grade many puzzles, open their file as a pack under Enter a puzzle.</small>
          )}
        </div>
        {hasFiles && !pack && <ClassTable />}
        {verifyPlayback.line.value && (
          <div class="card">
            <MoveList
              label="Legal moves"
              draft={reviewedDraft.value}
              moves={verifyPlayback.moves.value}
              made={verifyPlayback.index.value}
              onJump={(at) => verifyPlayback.jump(at)}
            />
          </div>
        )}
        {!pack && <MetricSwitch />}
      </div>
    </>
  );
}
