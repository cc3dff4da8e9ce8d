/** Referees typed moves, or many files of them. */

import { Board } from "../../board/Board";
import { Faults, Ring } from "../../board/marks";
import { playbackSpeed } from "../../board/playback";
import { sceneOf } from "../../board/sceneOf";
import { problems } from "../../document/problems";
import { draft, unread } from "../../document/store";
import { METRICS } from "../../model/draft";
import { cellsOf } from "../../model/grid";
import { facts, t } from "../../model/messages";
import { titleOf } from "../../model/titles";
import type { Draft } from "../../model/types";
import { lengthText, pathText } from "../../model/words";
import type { Mark } from "../../python/protocol";
import { assignmentChoice } from "../../storage/answerFiles";
import { download } from "../../storage/files";
import { Button, FileButton, Select } from "../../ui/controls";
import { Fold } from "../../ui/Fold";
import { useRunning } from "../../ui/running";
import { Problems, TextArea } from "../../ui/TextArea";
import { Working } from "../../ui/Working";
import { packs } from "../library";
import { MetricSwitch, MoveList, Scrubber, Transport } from "../play";
import { AnswerText } from "./AnswerText";
import { addAnswerFiles, answerFiles, checkTypedMoves, fileName, typedMoves, typeMoves } from "./answers";
import type { Assignment } from "./assignment";
import { answerSheet, assignment } from "./assignment";
import { ClassTable, MarksTable, outcomeOf } from "./ClassTable";
import {
  chosenFile,
  chosenGrader,
  chosenSample,
  gradedDraft,
  replay,
  samples,
  sendToReplay,
  shownMark,
  startGrading,
  typedGrader,
} from "./grading";

function lookOf(mark: Mark): string {
  if (mark.review?.correct) return "solved";
  return mark.review?.result === "false claim" ? "illegal" : outcomeOf(mark);
}

function MarkVerdict() {
  const [query, mark, assigned, graded] = [
    chosenGrader.value,
    shownMark.value,
    assignment.value,
    gradedDraft.value,
  ];
  const review = mark?.review;
  const found =
    mark?.error?.problems ?? query.error.value?.problems ?? (assigned?.isOpen ? problems.value : []);
  const about = facts(
    chosenFile.value && fileName(chosenFile.value),
    assigned?.isPack && graded && titleOf(graded),
  );
  return (
    <div class="card lead">
      <div
        class="answer verdict"
        role="status"
        data-status={mark && outcomeOf(mark)}
        data-look={mark && lookOf(mark)}
      >
        {mark && about && <b>{about} </b>}
        {review && <span>{review.message} </span>}
        {review?.notation && (
          <small>{facts(...METRICS.map((each) => lengthText(review.lengths[each], each)))}</small>
        )}
        {found.length > 0 && <Problems problems={found} most={2} />}
      </div>
      {samples.value.length > 1 && (
        <Select
          inline
          label={t("Attempt")}
          value={String(chosenSample.value)}
          options={samples.value.map((_, at) => [String(at), String(at + 1)])}
          onChange={(at) => (chosenSample.value = Number(at))}
        />
      )}
      {!assigned && (
        <p class="refusal">
          {t(
            "The pack that these files answer has been removed, so they are not graded. Choose their assignment.",
          )}
        </p>
      )}
      {assigned?.isOpen && unread.value && (
        <p class="refusal">{t("The text in the editor is not a puzzle yet.")}</p>
      )}
      {query.running.value && <Working progress={query.progress.value} onCancel={query.cancel} />}
      {query.cancelled.value && <Button label={t("Go on checking")} onClick={query.again} />}
      {replay.value && graded && (
        <div class="row actions">
          <Transport playback={replay.value} send={sendToReplay} draft={graded} />
        </div>
      )}
    </div>
  );
}

function ReplayBoard({ graded }: { graded: Draft }) {
  const { moves = [], index = 0, glide } = replay.value ?? {};
  const scene = { ...sceneOf(graded, "start", moves.slice(0, index)), labelsRoles: true };
  const fault = index < moves.length ? null : shownMark.value?.fault;
  const culprit = scene.pieces.find((piece) => piece.label === fault?.pieces[0]);
  return (
    <div class="single">
      <Board scene={scene} title={t("Board")} glide={glide} speed={playbackSpeed.value}>
        {culprit && <Ring cells={cellsOf(culprit)} kind="refused" />}
        <Faults cells={fault?.cells ?? []} />
      </Board>
    </div>
  );
}

function AssignmentSelect() {
  const assigned = assignment.value;
  const options: [string, string][] = [
    ["", t("The open puzzle: {name}", { name: titleOf(draft.value) })],
    ...packs.value.map(({ key, name }): [string, string] => [key, name]),
  ];
  if (!assigned?.isOpen && !assigned?.isPack)
    options.unshift([assignmentChoice.value, assigned?.name ?? t("Choose one…")]);
  if (options.length === 1) return null;
  return (
    <Select
      label={t("Assignment")}
      value={assigned?.isOpen ? "" : assignmentChoice.value}
      options={options}
      onChange={(choice) => (assignmentChoice.value = choice)}
    />
  );
}

function TypedMoves({ assigned }: { assigned: Assignment }) {
  const graded = typedGrader.result.value?.files[0];
  const example = `B ${pathText("UU")}`;
  function check(): void {
    checkTypedMoves();
    if (!typedGrader.result.value) typedGrader.again();
  }
  return (
    <>
      <TextArea
        label={
          assigned.isPack
            ? t("Answers for {name}", { name: assigned.name })
            : t("Moves for {name}", { name: assigned.name })
        }
        rows={3}
        placeholder={assigned.isPack ? `1: ${example}\n2: A+2 B-1` : `${example}, A+2, XR3…`}
        text={typedMoves.value}
        problems={chosenFile.value ? [] : shownMark.value?.error?.problems}
        onInput={typeMoves}
      />
      <Button
        label={t("Check the moves")}
        look={answerFiles.value.length ? undefined : "primary"}
        onClick={check}
      />
      {assigned.isPack && graded && (
        <MarksTable rows={[{ key: null, name: t("Typed"), graded }]} count={assigned.puzzles.length} />
      )}
    </>
  );
}

function ForTeachers() {
  const assigned = assignment.value;
  return (
    <>
      <div class="row fill">
        <FileButton label={t("Grade files of answers")} multiple onFiles={addAnswerFiles} />
        {assigned?.isPack && (
          <Button
            label={t("Answer sheet to hand out")}
            icon="download"
            onClick={() => download(`${assigned.name} ${t("answer sheet")}`, "txt", answerSheet(assigned))}
          />
        )}
      </div>
      {!packs.value.length && (
        <small>{t("To grade many puzzles, open their file as a pack under Enter a puzzle.")}</small>
      )}
    </>
  );
}

export function SolutionCheck() {
  useRunning(startGrading);
  const [assigned, graded, playback] = [assignment.value, gradedDraft.value, replay.value];
  const hasFiles = answerFiles.value.length > 0;
  return (
    <>
      <div class={`stage ${hasFiles ? "with-table" : ""}`}>
        {hasFiles && <ClassTable />}
        {graded && <ReplayBoard graded={graded} />}
      </div>
      <div class="panel">
        <MarkVerdict />
        {chosenFile.value && <AnswerText file={chosenFile.value} />}
        <div class="card stack">
          <AssignmentSelect />
          {assigned && <TypedMoves assigned={assigned} />}
          <ForTeachers />
        </div>
        <div>
          {playback && graded && (
            <Fold title={t("All the moves")}>
              <Scrubber playback={playback} send={sendToReplay} />
              <MoveList
                label={t("Legal moves")}
                draft={graded}
                moves={playback.moves}
                made={playback.index}
                onJump={(index) => sendToReplay({ type: "jump", index })}
              />
            </Fold>
          )}
          {assigned?.isOpen && (
            <Fold title={t("Settings")}>
              <MetricSwitch />
            </Fold>
          )}
        </div>
      </div>
    </>
  );
}
