/** Editing the open puzzle: its boards, and the card that says how it stands. */

import { BoardPair } from "../../board/BoardPair";
import { aimed } from "../../board/editor/aiming";
import { EditBoard } from "../../board/editor/EditBoard";
import { SelectionBar, Toolbar } from "../../board/editor/tools";
import { Badge } from "../../board/marks";
import { sceneOf } from "../../board/sceneOf";
import { faultsOn, problems, stillToDraw } from "../../document/problems";
import { draft, openDocument, timesOpened, unread } from "../../document/store";
import { textReader, typedReading } from "../../document/typedText";
import { placedNear } from "../../model/edits";
import { findPiece, lengthwise, piecesOf } from "../../model/grid";
import { t } from "../../model/messages";
import { hasVehicles } from "../../model/presets";
import { axisOf } from "../../model/settings";
import type { GridName } from "../../model/types";
import { lengthText } from "../../model/words";
import { python } from "../../python/client";
import { exitOf } from "../../python/exits";
import type { Problem } from "../../python/protocol";
import { Button } from "../../ui/controls";
import { stopAll, useRunning, watch } from "../../ui/running";
import { Problems } from "../../ui/TextArea";
import { useStaleValue } from "../../ui/useStaleValue";
import { templateAdvice } from "../import";
import { Answer, isBroken, player, SolveButton } from "../play";
import { EditPanel } from "./EditPanel";
import { editor } from "./editor";
import { pinned, startHardening } from "./hardening";
import { liveSolver } from "./liveSolver";

function RoleButton() {
  const [piece, drawn] = [editor.selected.value, draft.value];
  if (!piece || editor.selection.value?.side !== "start" || findPiece(drawn.goal, piece.label)) return null;
  if (hasVehicles(drawn) && lengthwise(piece).length && !axisOf(drawn, piece.label))
    return (
      <Button
        label={t("Make target")}
        icon="target"
        words="below"
        onClick={() =>
          editor.change(aimed(drawn, piece.label), t("{piece} must get out.", { piece: piece.label }))
        }
      />
    );
  const add = () => {
    if (!editor.change(placedNear(drawn, "goal", piece), t("Added to the goal."))) return;
    editor.side.value = "goal";
    editor.selection.value = { side: "goal", label: piece.label };
  };
  return <Button label={t("Add to goal")} icon="target" words="below" onClick={add} />;
}

function EditedBoard({ side }: { side: GridName }) {
  const locked =
    side === "start" ? piecesOf(draft.value.start).filter(({ label }) => pinned.value.includes(label)) : [];
  return (
    <EditBoard
      editor={editor}
      side={side}
      title={side === "start" ? t("Start") : t("Goal")}
      scene={sceneOf(draft.value, side)}
      faults={faultsOn(side)}
    >
      {locked.map((piece) => (
        <Badge key={piece.label} piece={piece} kind="lock" />
      ))}
    </EditBoard>
  );
}

function EditStage() {
  const begun = templateAdvice.read();
  return (
    <div class="stage">
      {/* An exit says all that its goal would. */}
      {exitOf(draft.value) ? (
        <div class="single">
          <EditedBoard side="start" />
        </div>
      ) : (
        <BoardPair
          titles={[t("Start"), t("Goal")]}
          side={editor.side.value}
          onSide={(side) => (editor.side.value = side)}
        >
          <EditedBoard side="start" />
          <EditedBoard side="goal" />
        </BoardPair>
      )}
      <SelectionBar editor={editor} help={begun?.id === openDocument.value.id && begun.advice}>
        <RoleButton />
      </SelectionBar>
      <Toolbar editor={editor} gates={!hasVehicles(draft.value) || draft.value.gates.length > 0} />
    </div>
  );
}

/** Undefined while Python's answer is near. */
function summaryNow(): { problems?: Problem[]; words?: string } | undefined {
  if (unread.value) {
    if (python.value.phase === "loading") return { words: t("Waiting for the solver to load…") };
    if (textReader.running.value) return undefined;
    return { problems: typedReading.value?.problems, words: t("The boards do not show this text.") };
  }
  if (stillToDraw()) return { words: stillToDraw() };
  if (problems.value.length) return { problems: problems.value };
  const result = liveSolver.result.value;
  if (!result)
    return liveSolver.progress.value ? { words: t("Looking for the shortest solution…") } : undefined;
  if (result.status === "optimal")
    return {
      words: t("Shortest solution: {length}", { length: lengthText(result.length ?? 0, result.metric) }),
    };
  return {
    words: result.status === "unsolvable" ? t("No solution as it stands") : t("Too large for a quick answer"),
  };
}

function EditCard() {
  const now = summaryNow();
  const { problems = [], words } = useStaleValue(now) ?? {};
  const isRefused = isBroken.value && player.phase.value.name === "failed";
  return (
    <div class="card lead outcome">
      <div class="said" aria-busy={!now}>
        {isRefused ? <Answer /> : <div class="answer" role="status" />}
        {!isRefused && <Problems problems={problems} most={1} />}
        <p class="live-optimum" aria-live="polite">
          {!isRefused && !problems.length && words}
        </p>
      </div>
      <SolveButton />
    </div>
  );
}

export function EditScreen() {
  useRunning(() =>
    stopAll(
      liveSolver.start(),
      startHardening(),
      watch(
        () => timesOpened.value,
        () => editor.reset(),
      ),
    ),
  );
  return (
    <>
      <EditStage />
      <div class="panel">
        <EditCard />
        <EditPanel />
      </div>
    </>
  );
}
