/** Links and exports. */
import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { copy, download } from "../keep/files";
import { hashOf, puzzleFields } from "../keep/links";
import { pngBlob, svgText } from "../keep/pictures";
import { Task } from "../python/task";
import { played } from "../state/game";
import { draft, puzzleJson, solutionHidden, view } from "../state/puzzle";
import { shownScene } from "../state/shown";
import { playback, solvedFrom } from "../state/solution";
import { Button, Checkbox, Dialog, Select } from "./controls";
import { closeDialog, opener } from "./dialogs";
import { save } from "./Edit";

const FORMS: [string, string][] = [
  ["text", "Plain text"],
  ["json", "JSON"],
  ["line", "One line (Rush Hour)"],
];
const NOTATIONS: [string, string][] = [
  ["words", "Words: C down 1"],
  ["direction", "Directions: CD1"],
  ["signed", "Signed: C+1"],
  ["table", "Table: C,1"],
  ["corners", "Corners: 3 1 4 1"],
  ["boards", "A board for each position"],
];

function LinkBox({ link }: { link: string }) {
  return (
    <div class="row">
      <input
        class="grow"
        readOnly
        aria-label="Link"
        value={link}
        onFocus={(event) => event.currentTarget.select()}
      />
      <Button label="Copy link" look="primary" onClick={() => copy(link)} />
    </div>
  );
}

function PuzzleLink() {
  const withMoves = useSignal(false);
  const hide = useSignal(solutionHidden.value);
  const hash = hashOf(puzzleFields(puzzleJson.value, withMoves.value ? played.value : [], hide.value));
  return (
    <section class="stack">
      <LinkBox link={new URL(hash, location.href).href} />
      <div class="row">
        {played.value.length > 0 && (
          <Checkbox
            label="With my moves so far"
            checked={withMoves.value}
            onChange={(on) => (withMoves.value = on)}
          />
        )}
        {!solutionHidden.value && (
          <Checkbox
            label="Hide the solution and hints, for a class"
            checked={hide.value}
            onChange={(on) => (hide.value = on)}
          />
        )}
      </div>
    </section>
  );
}

function Written(props: { task: Task<"write"> | Task<"notate">; noun: string; extension: string }) {
  const [text, error] = [props.task.result.value?.text, props.task.error.value];
  if (error)
    return (
      <p class="refusal" role="alert">
        {error.message}
      </p>
    );
  return (
    <>
      <textarea readOnly rows={4} aria-label={`The ${props.noun} as text`} value={text ?? ""} />
      <div class="row">
        <Button label={`Copy ${props.noun}`} disabled={!text} onClick={() => copy(text ?? "")} />
        <Button
          label={`Download ${props.noun}`}
          disabled={!text}
          onClick={() => download(`${draft.value.name} ${props.noun}`, props.extension, text ?? "")}
        />
      </div>
    </>
  );
}

function PuzzleText() {
  const form = useSignal("text");
  const relabel = useSignal(false);
  const writer = useMemo(() => new Task("write"), []);
  const renaming = form.value === "line" && relabel.value;
  useEffect(
    () => void writer.run({ puzzle: puzzleJson.value, to: form.value, relabel: renaming }),
    [form.value, renaming],
  );
  return (
    <section class="stack">
      <Select
        label="The puzzle as text"
        value={form.value}
        options={FORMS}
        onChange={(to) => (form.value = to)}
      />
      {form.value === "line" && (
        <Checkbox
          label="Relabel, with A as the target"
          checked={relabel.value}
          onChange={(on) => (relabel.value = on)}
        />
      )}
      <Written task={writer} noun="puzzle" extension={form.value === "json" ? "json" : "txt"} />
    </section>
  );
}

function SolutionText() {
  const notation = useSignal("words");
  const writer = useMemo(() => new Task("notate"), []);
  const moves = [...solvedFrom.value, ...playback.moves.value];
  useEffect(
    () => void writer.run({ puzzle: puzzleJson.value, moves, notation: notation.value }),
    [notation.value],
  );
  return (
    <section class="stack">
      <Select
        label="The solution as text"
        value={notation.value}
        options={NOTATIONS}
        onChange={(to) => (notation.value = to)}
      />
      <Written task={writer} noun="solution" extension={notation.value === "table" ? "csv" : "txt"} />
    </section>
  );
}

export function ShareDialog() {
  const name = draft.value.name || "Puzzle";
  const hasSolution = playback.moves.value.length > 0;
  return (
    <Dialog title="Share and export" onClose={closeDialog}>
      {view.value === "check" ? (
        <LinkBox link={location.href} />
      ) : (
        <div class="stack roomy">
          <PuzzleLink />
          <div class="row">
            {!solutionHidden.value && (
              <Button label="Save to My puzzles" icon="save" onClick={() => save(draft.value)} />
            )}
            <Button
              label="Board as SVG"
              onClick={() => download(name, "svg", svgText(shownScene.value, name), "image/svg+xml")}
            />
            <Button
              label="Board as PNG"
              onClick={async () => download(name, "png", await pngBlob(shownScene.value, name), "image/png")}
            />
            {hasSolution && <Button label="Printable sheet" onClick={opener("sheet")} />}
          </div>
          <div class="columns">
            <PuzzleText />
            {hasSolution && <SolutionText />}
          </div>
        </div>
      )}
    </Dialog>
  );
}
