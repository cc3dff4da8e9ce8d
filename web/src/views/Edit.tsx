/** Editing the open puzzle. */
import { useMemo } from "preact/hooks";
import { Badge } from "../board/marks";
import * as edits from "../model/edits";
import { blankGrid, findPiece, lengthwise, piecesOf, sizeOf } from "../model/grid";
import { hasVehicles, rulesOptions } from "../model/presets";
import { axisOf } from "../model/settings";
import type { GridName } from "../model/types";
import { counted } from "../model/words";
import { exitOf } from "../python/exits";
import { aimed } from "../state/aiming";
import { quickSolve } from "../state/coach";
import { draft, draw, opened, type, unread, work } from "../state/desk";
import { opener } from "../state/dialogs";
import { editor, inspection, problems, typedReading, typing } from "../state/editing";
import { hardener, makeHarder, pinned, togglePin } from "../state/hardening";
import { entry } from "../state/intake";
import { sceneOf } from "../state/scenes";
import { answer, solvedFrom } from "../state/solution";
import { Button, Segmented, Working } from "../widgets/controls";
import { EditBoard } from "../widgets/EditBoard";
import { advice, SelectionBar, SizeControls, TargetControls, Toolbar } from "../widgets/editing";
import { Problems, TextArea } from "../widgets/TextArea";
import { BoardPair } from "./BoardPair";
import { useHeld } from "./held";
import { MetricSwitch } from "./MetricSwitch";
import { PieceSettings } from "./PieceSettings";
import { SaveButtons } from "./Saving";

function PieceRole() {
  const [piece, puzzle] = [editor.selected.value, draft.value];
  if (!piece || editor.selection.value?.side !== "start" || findPiece(puzzle.goal, piece.label)) return null;
  if (hasVehicles(puzzle) && lengthwise(piece).length && !axisOf(puzzle, piece.label)) {
    return (
      <Button
        label="Make target"
        icon="target"
        words="below"
        onClick={() => editor.change(aimed(puzzle, piece.label), "It is the target.")}
      />
    );
  }
  const add = () => {
    if (!editor.change(edits.placedNear(puzzle, "goal", piece), "Added to the goal.")) return;
    editor.side.value = "goal";
    editor.selection.value = { side: "goal", label: piece.label };
  };
  return <Button label="Add to goal" icon="target" words="below" onClick={add} />;
}

function Pin() {
  const selection = editor.selection.value;
  if (selection?.side !== "start") return null;
  const locked = pinned.value.includes(selection.label);
  return (
    <Button
      label={locked ? "Unpin" : "Pin"}
      icon={locked ? "unlock" : "lock"}
      words="below"
      onClick={() => togglePin(selection.label)}
    />
  );
}

function Harder() {
  const outcome = hardener.result.value ?? hardener.error.value;
  if (problems.value.length || unread.value) return null;
  return (
    <>
      {hardener.running.value ? (
        <Working progress={hardener.progress.value} onCancel={hardener.cancel} />
      ) : (
        <Button label="Make it harder" onClick={makeHarder} />
      )}
      <small aria-live="polite">
        {outcome?.message ?? "Pinned pieces stay as they are. The original stays under Recent."}
      </small>
    </>
  );
}

export function EditStage() {
  const board = (side: GridName, title: string) => (
    <EditBoard
      editor={editor}
      side={side}
      title={title}
      scene={sceneOf(draft.value, side)}
      faults={problems.value.flatMap((problem) => (problem.grid === side ? problem.cells : []))}
    >
      {piecesOf(draft.value[side])
        .filter((piece) => side === "start" && pinned.value.includes(piece.label))
        .map((piece) => (
          <Badge key={piece.label} piece={piece} kind="lock" />
        ))}
    </EditBoard>
  );
  return (
    <>
      <Toolbar editor={editor} gates />
      {/* An exit says all that its goal would. */}
      {exitOf(draft.value) ? (
        <div class="single">{board("start", "Start")}</div>
      ) : (
        <BoardPair
          titles={["Start", "Goal"]}
          side={editor.side.value}
          onSide={(side) => (editor.side.value = side)}
        >
          {board("start", "Start")}
          {board("goal", "Goal")}
        </BoardPair>
      )}
      <SelectionBar editor={editor} help={advice.value.id === work.value.id && advice.value.words}>
        <PieceRole />
        <Pin />
      </SelectionBar>
    </>
  );
}

function summaryNow() {
  if (unread.value)
    return typing.running.value
      ? undefined
      : { problems: typedReading.value?.problems ?? [], words: "The boards do not show this text." };
  if (problems.value.length) return { problems: problems.value, words: "" };
  const result = quickSolve.result.value;
  if (!result)
    return quickSolve.progress.value ? { problems: [], words: "Looking for the optimum…" } : undefined;
  const known = {
    optimal: `Optimum: ${counted(result.length ?? 0, draft.value.metric)}`,
    unsolvable: "No solution as it stands",
  };
  return {
    problems: [],
    words: known[result.status as keyof typeof known] ?? "Too large for a quick answer.",
  };
}

export function EditSummary() {
  const now = summaryNow();
  const shown = useHeld(now);
  const answered = solvedFrom.value?.length === 0 && (answer.value || problems.value.length > 0);
  if (answered && !unread.value) return null;
  return (
    <div class="summary" aria-busy={!now}>
      <Problems problems={shown?.problems ?? []} most={1} />
      <p class="live-optimum" aria-live="polite">
        {!shown?.problems.length && shown?.words}
      </p>
    </div>
  );
}

function TextView() {
  const [reading, typed] = [typedReading.value, work.value.typed];
  const written = useHeld(inspection.result.value?.text);
  const text = typed?.text ?? written ?? "";
  const choose = () => {
    entry.replace(text);
    opener("entry")();
  };
  return (
    <div class="card stack">
      <TextArea
        label="As text"
        rows={12}
        text={text}
        problems={reading?.problems}
        onInput={(next) => type(next, text)}
        placeholder="Loading the solver…"
      />
      <Problems problems={reading?.problems ?? problems.value} />
      {reading?.choices.length ? <Button label="Choose what it means" onClick={choose} /> : null}
      {typing.result.value?.more && (
        <p class="refusal">This is several puzzles. Paste it under Enter a puzzle to pick one.</p>
      )}
      {unread.value && reading && <Button label="Show the boards' text again" onClick={() => type(null)} />}
    </div>
  );
}

/** The red car and its exit stay, or the first vehicle drawn would have to be guessed to be it. */
function clear(): void {
  const [exit, blank] = [exitOf(draft.value), edits.cleared(draft.value)];
  const target = findPiece(draft.value.start, exit?.target);
  const kept = target && edits.placed(blank, "start", target);
  editor.change(kept ? aimed(kept, target.label, exit?.direction) : blank, "Cleared.");
}

export function EditPanel() {
  const puzzle = draft.value;
  // A text that needs mending comes first, and stays there while it is mended.
  const opensAsText = useMemo(() => unread.peek(), [opened.value]);
  return (
    <>
      {opensAsText && <TextView />}
      <div class="card stack">
        {editor.selected.value && editor.selection.value?.side === "start" && (
          <PieceSettings editor={editor} piece={editor.selected.value} />
        )}
        <div class="row spread">
          <Segmented
            titled
            label="Rules"
            value={puzzle.rules}
            options={rulesOptions()}
            onChange={(rules) => editor.change(edits.withRules(puzzle, rules))}
          />
          <Segmented
            titled
            label="Match by"
            value={puzzle.match}
            options={[
              ["shape", "Shape"],
              ["label", "Label"],
            ]}
            onChange={(match) => editor.change({ ...puzzle, match })}
          />
        </div>
        {hasVehicles(puzzle) && (
          <TargetControls
            draft={puzzle}
            exit={exitOf(puzzle)}
            onChange={(target, direction) =>
              draw(
                target
                  ? aimed(puzzle, target, direction)
                  : { ...puzzle, goal: blankGrid(sizeOf(puzzle.goal)) },
              )
            }
          />
        )}
        <SizeControls size={sizeOf(puzzle.start)} onResize={(size) => editor.resize(size)} />
        <MetricSwitch />
        <div class="row">
          <Button
            label="Copy start to goal"
            onClick={() => editor.change(edits.startAsGoal(puzzle), "Copied.")}
          />
          <Button
            label="Swap"
            onClick={() => editor.change(edits.swapped(puzzle), "Swapped start and goal.")}
          />
          <Button label="Clear" onClick={() => clear()} />
        </div>
        <div class="row end">
          <label class="field grow">
            <span class="caption">Name</span>
            <input
              value={puzzle.name}
              maxLength={200}
              onInput={(event) => draw({ ...puzzle, name: event.currentTarget.value }, "name")}
            />
          </label>
          <SaveButtons label="Save" />
        </div>
        <Harder />
      </div>
      {!opensAsText && <TextView />}
    </>
  );
}
