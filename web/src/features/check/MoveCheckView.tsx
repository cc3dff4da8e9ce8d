/** Is this Rush Hour move legal? */

import { BoardPair } from "../../board/BoardPair";
import { EditBoard } from "../../board/editor/EditBoard";
import { Editor } from "../../board/editor/editor";
import { Palette, SelectionBar, TargetControls, Toolbar } from "../../board/editor/tools";
import { Faults, Ring } from "../../board/marks";
import { sceneOf } from "../../board/sceneOf";
import { draft } from "../../document/store";
import { blankDraft, draftFromRows } from "../../model/draft";
import { startAsGoal, swapped } from "../../model/edits";
import { cellsOf, findPiece, sizeOf } from "../../model/grid";
import { sentences, t } from "../../model/messages";
import { hasVehicles } from "../../model/presets";
import type { Draft, GridName } from "../../model/types";
import { exitOf } from "../../python/exits";
import { Button, Select, SizeControls } from "../../ui/controls";
import { Fold } from "../../ui/Fold";
import { notifyWithUndo } from "../../ui/notices";
import { useRunning } from "../../ui/running";
import { TextArea } from "../../ui/TextArea";
import { useStaleValue } from "../../ui/useStaleValue";
import {
  boardPair,
  checkBoards,
  EXAMPLE_BOARD,
  isMoveDrawn,
  moveChecker,
  moveExit,
  moveInput,
  moveTexts,
  startMoveCheck,
  typeBoard,
  USUAL_LEAVER,
} from "./moveCheck";

const examples = (): [name: string, after: string][] => [
  [t("Legal: a slide"), "AA.B../...B../XX..../CCC..D/.....D/EE...."],
  [t("Legal: the red car drives off"), "AA.B../...B../....../..CCCD/.....D/EE...."],
  [t("Illegal: through another vehicle"), "...BAA/...B../XX..../..CCCD/.....D/EE...."],
  [t("Illegal: sideways"), "...B../AA.B../XX..../..CCCD/.....D/EE...."],
  [t("Illegal: a turn"), "AA.B../...B../XX..../..CCCD/E....D/E....."],
  [t("Illegal: two at once"), ".AAB../...B../XX..../..CCCD/.....D/...EE."],
];

const isUntouchedCopy = (boards: Draft) => String(startAsGoal(boards).goal) === String(boards.goal);

const editor = new Editor(
  {
    draft: boardPair,
    history: moveInput.history,
    draw: (next) => checkBoards(next),
    undo: moveInput.undo,
    redo: moveInput.redo,
    offerUndo: (text) => notifyWithUndo("edit", text, moveInput.undo),
    // The After board follows the Before board until it is changed itself.
    settle: (before, after) =>
      isUntouchedCopy(before) && after.start !== before.start ? startAsGoal(after) : after,
    exitFromGoal: () => moveExit.value,
  },
  "goal",
);

const problemsNow = () => moveChecker.result.value?.problems ?? moveChecker.error.value?.problems ?? [];
const problemsOn = (side: GridName) => problemsNow().filter((problem) => problem.grid === side);

function CheckedBoard({ side, title }: { side: GridName; title: string }) {
  const pair = boardPair.value;
  const [verdict, exit] = [moveChecker.result.value?.verdict, moveExit.value];
  const targets = exit ? [exit.target] : [];
  const scene = { ...sceneOf(pair, side, [], exit), targets, teams: [targets], outlines: [] };
  const movers = verdict?.reason === "blocked" ? verdict.pieces.slice(0, 1) : (verdict?.pieces ?? []);
  const faults = problemsOn(side).flatMap((problem) => problem.cells);
  return (
    <EditBoard editor={editor} side={side} title={title} scene={scene} faults={faults}>
      {movers.map((label) => {
        const [before, after] = [findPiece(pair.start, label), findPiece(pair.goal, label)];
        return [
          before && (
            <Ring key="before" cells={cellsOf(before)} kind={side === "start" ? "chosen" : "ghost"} />
          ),
          after && side === "goal" && verdict?.legal && (
            <Ring key="after" cells={cellsOf(after)} kind="hint" />
          ),
        ];
      })}
      {side === "goal" && verdict?.legal === false && <Faults cells={verdict.cells} />}
    </EditBoard>
  );
}

function MoveVerdict() {
  const isBusy = moveChecker.running.value;
  const now = isBusy ? undefined : { verdict: moveChecker.result.value?.verdict, problems: problemsNow() };
  const { verdict, problems = [] } = useStaleValue(now) ?? {};
  const headlines = { legal: t("Legal"), illegal: t("Illegal"), error: t("These boards cannot be compared") };
  let status: keyof typeof headlines | undefined;
  if (verdict) status = verdict.legal ? "legal" : "illegal";
  else if (problems.length) status = "error";
  return (
    <div
      class="card lead answer verdict"
      role="status"
      data-status={isBusy ? undefined : status}
      data-look={status}
      aria-busy={isBusy}
    >
      <strong>{status ? headlines[status] : t("Checking…")}</strong>{" "}
      <span>{sentences(verdict?.message, ...problems.map(({ message }) => message))}</span>
    </div>
  );
}

function Texts() {
  const texts = useStaleValue(moveTexts.value) ?? { before: "", after: "", options: {} };
  return (
    <div class="columns narrow">
      <TextArea
        label={t("Before, as text")}
        rows={7}
        text={texts.before}
        problems={problemsOn("start")}
        onInput={(text) => typeBoard("before", text, texts)}
      />
      <TextArea
        label={t("After, as text")}
        rows={7}
        text={texts.after}
        problems={problemsOn("goal")}
        onInput={(text) => typeBoard("after", text, texts)}
      />
    </div>
  );
}

function Examples() {
  function showExample(after: string): void {
    if (after) checkBoards(draftFromRows("rush-hour", EXAMPLE_BOARD, after), USUAL_LEAVER);
    editor.side.value = "goal";
  }
  const options = examples().map(([name, after]): [string, string] => [after, name]);
  return (
    <Select
      label={t("Examples")}
      value=""
      options={[["", t("Choose one…")], ...options]}
      onChange={showExample}
    />
  );
}

function BoardSettings() {
  const [pair, own] = [boardPair.value, draft.value];
  return (
    <>
      <Palette editor={editor} />
      <TargetControls
        draft={pair}
        exit={moveExit.value}
        onChange={(target, direction = "R") => checkBoards(pair, target ? { target, direction } : null)}
      />
      <SizeControls size={sizeOf(pair.start)} onResize={(size) => editor.resize(size)} />
      <div class="row fill">
        <Button label={t("Copy before to after")} onClick={() => checkBoards(startAsGoal(pair))} />
        <Button label={t("Swap before and after")} onClick={() => checkBoards(swapped(pair))} />
        <Button
          label={t("Clear")}
          onClick={() => checkBoards(blankDraft("rush-hour", sizeOf(pair.start)), USUAL_LEAVER)}
        />
        {hasVehicles(own) && !own.axes.length && (
          <Button
            label={t("Use the open puzzle")}
            onClick={() => checkBoards(startAsGoal(own), exitOf(own) ?? USUAL_LEAVER)}
          />
        )}
      </div>
      {hasVehicles(own) && own.axes.length > 0 && (
        <small>
          {t("The open puzzle cannot be used, since some of its pieces do not slide lengthwise.")}
        </small>
      )}
    </>
  );
}

export function MoveCheckView() {
  useRunning(startMoveCheck);
  const isDrawn = useStaleValue(isMoveDrawn.value);
  const help = t("Drag a vehicle anywhere on the After board, to see whether one move could take it there.");
  return (
    <>
      <div class="stage">
        {isDrawn ? (
          <>
            <BoardPair
              titles={[t("Before"), t("After")]}
              side={editor.side.value}
              onSide={(side) => (editor.side.value = side)}
            >
              <CheckedBoard side="start" title={t("Before")} />
              <CheckedBoard side="goal" title={t("After")} />
            </BoardPair>
            <SelectionBar editor={editor} help={help} />
          </>
        ) : (
          <p class="placeholder">
            {isDrawn === false
              ? t("These two texts cannot be drawn as a pair of boards.")
              : t("Loading the solver…")}
          </p>
        )}
        <Toolbar editor={editor} gates={false} />
      </div>
      <div class="panel">
        <MoveVerdict />
        <div class="card stack">
          <Examples />
          <Texts />
        </div>
        <Fold title={t("Change the boards")}>
          <BoardSettings />
        </Fold>
      </div>
    </>
  );
}
