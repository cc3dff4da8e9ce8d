/** Editing the open puzzle. */
import { EditBoard } from "../board/EditBoard";
import { Badge } from "../board/marks";
import { sceneOf } from "../board/scene";
import { savePuzzle } from "../keep/collection";
import * as edits from "../model/edits";
import { blankGrid, findPiece, piecesOf, sizeOf } from "../model/grid";
import { hasVehicles, PRESETS } from "../model/presets";
import type { Draft, GridName, Rules } from "../model/types";
import { counted } from "../model/words";
import { exitOf } from "../python/exits";
import { aimed } from "../state/aiming";
import { quickSolve } from "../state/coach";
import { hardener, lockedLabels, makeHarder, toggleLock } from "../state/hardening";
import { toast } from "../state/notices";
import { draft, editor, problems } from "../state/puzzle";
import { discardTyped, shownText, type, typedReading, typedUnread } from "../state/typing";
import { BoardPair } from "./BoardPair";
import { Button, Segmented, Working } from "./controls";
import { SelectionBar, SizeControls, TargetControls, Toolbar } from "./editing";
import { PieceSettings } from "./PieceSettings";
import { MetricSwitch } from "./Play";
import { Problems, TextArea } from "./TextArea";

export function save(puzzle: Draft): void {
  const outcome = savePuzzle({ ...puzzle, name: puzzle.name || `Puzzle of ${new Date().toLocaleString()}` });
  if (outcome !== "unsaved")
    toast(outcome === "saved" ? "Saved to My puzzles." : "It is already in My puzzles.");
}

function PieceRole() {
  const [piece, puzzle] = [editor.selected.value, draft.value];
  if (!piece || editor.selection.value?.side !== "start" || findPiece(puzzle.goal, piece.label)) return null;
  if (hasVehicles(puzzle)) {
    return (
      <Button
        label="Make target"
        icon="target"
        words="wide"
        onClick={() => editor.change(aimed(puzzle, piece.label), "It is the target.")}
      />
    );
  }
  const add = () => {
    if (!editor.change(edits.placedNear(puzzle, "goal", piece), "Added to the goal.")) return;
    editor.side.value = "goal";
    editor.selection.value = { side: "goal", label: piece.label };
  };
  return <Button label="Add to goal" icon="target" words="wide" onClick={add} />;
}

function Lock() {
  const selection = editor.selection.value;
  if (selection?.side !== "start") return null;
  const locked = lockedLabels.value.includes(selection.label);
  return (
    <Button
      label={locked ? "Unpin" : "Pin"}
      icon={locked ? "unlock" : "lock"}
      words="wide"
      onClick={() => toggleLock(selection.label)}
    />
  );
}

function Harder() {
  const outcome = hardener.result.value ?? hardener.error.value;
  if (problems.value.length) return null;
  return (
    <>
      {hardener.running.value ? (
        <Working progress={hardener.progress.value} onCancel={() => hardener.cancel()} />
      ) : (
        <Button label="Make it harder" onClick={makeHarder} />
      )}
      <small aria-live="polite">
        {outcome?.message ?? "Pinned pieces stay as they are. One Undo takes it all back."}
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
      scene={{ ...sceneOf(draft.value, side), outlines: [] }}
      faults={problems.value.flatMap((problem) => (problem.grid === side ? problem.cells : []))}
    >
      {piecesOf(draft.value[side])
        .filter((piece) => side === "start" && lockedLabels.value.includes(piece.label))
        .map((piece) => (
          <Badge key={piece.label} piece={piece} kind="lock" />
        ))}
    </EditBoard>
  );
  return (
    <>
      <Toolbar editor={editor} gates />
      <BoardPair
        titles={["Start", "Goal"]}
        side={editor.side.value}
        onSide={(side) => {
          editor.side.value = side;
        }}
      >
        {board("start", "Start")}
        {board("goal", "Goal")}
      </BoardPair>
      <SelectionBar editor={editor}>
        <PieceRole />
        <Lock />
        {editor.selected.value && editor.selection.value?.side === "start" && (
          <PieceSettings editor={editor} piece={editor.selected.value} />
        )}
      </SelectionBar>
    </>
  );
}

function LiveOptimum() {
  const result = quickSolve.result.value;
  const words = {
    optimal: `Optimum: ${counted(result?.length ?? 0, draft.value.metric)}`,
    unsolvable: result?.message,
  }[result?.status as string];
  if (problems.value.length) return <Problems problems={problems.value} />;
  return (
    <p class="live-optimum" aria-live="polite">
      {result
        ? (words ?? "Too large for a quick answer. A full search can take longer.")
        : "Looking for the optimum…"}
    </p>
  );
}

function TextView() {
  const reading = typedReading.value;
  return (
    <div class="card stack">
      <TextArea
        label="As text"
        rows={12}
        text={shownText.value}
        problems={reading?.problems}
        onInput={type}
        placeholder="Waiting for Python…"
      />
      <Problems problems={reading?.problems ?? []} />
      {reading?.note && !reading.note.includes("Slidewise text") && <small>{reading.note}.</small>}
      {typedUnread.value && reading && <Button label="Show the boards' text again" onClick={discardTyped} />}
    </div>
  );
}

export function EditPanel() {
  const puzzle = draft.value;
  return (
    <>
      <div class="card stack">
        <LiveOptimum />
        <Harder />
        <div class="row spread">
          <Segmented
            titled
            label="Rules"
            value={puzzle.rules}
            options={Object.entries(PRESETS).map(([name, { title }]) => [name as Rules, title])}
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
              editor.replace(
                target
                  ? aimed(puzzle, target, direction)
                  : { ...puzzle, goal: blankGrid(sizeOf(puzzle.goal)) },
              )
            }
          />
        )}
        <SizeControls editor={editor} />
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
          <Button label="Clear" onClick={() => editor.change(edits.cleared(puzzle), "Cleared.")} />
        </div>
        <div class="row end">
          <label class="field grow">
            <span class="caption">Name</span>
            <input
              value={puzzle.name}
              maxLength={200}
              onInput={(event) => editor.replace({ ...puzzle, name: event.currentTarget.value }, "name")}
            />
          </label>
          <Button label="Save" icon="save" onClick={() => save(puzzle)} />
        </div>
      </div>
      <TextView />
    </>
  );
}
