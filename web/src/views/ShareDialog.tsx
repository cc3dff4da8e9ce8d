/** Links and exports. */
import { signal, useSignal } from "@preact/signals";
import { copy, download } from "../keep/files";
import { toJson } from "../model/draft";
import { hashOf, type PuzzleLink as Link, puzzleFields } from "../model/links";
import { SIDES } from "../model/words";
import { exitOf } from "../python/exits";
import { Query } from "../python/query";
import { draft, hidden, puzzle, unread } from "../state/desk";
import { dialog, opener } from "../state/dialogs";
import { played } from "../state/game";
import { looking } from "../state/line";
import { countedMoves } from "../state/shown";
import { solution, solutionWords } from "../state/solution";
import { view } from "../state/view";
import { Button, Checkbox, Select } from "../widgets/controls";
import { Dialog } from "./Dialog";
import { SaveButtons } from "./Saving";
import { SharePictures } from "./SharePictures";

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

const fromTheStart = () => (solution.value ? [...solution.value.from, ...solution.value.moves] : []);

const [form, relabel, notation] = [signal("text"), signal(false), signal("words")];
const writer = new Query(
  "write",
  () =>
    dialog.value === "share" && {
      puzzle: toJson(draft.value),
      to: form.value,
      relabel: form.value === "line" && relabel.value,
    },
);
const notator = new Query("notate", () => {
  const moves = fromTheStart();
  return (
    dialog.value === "share" &&
    moves.length > 0 &&
    puzzle.value && {
      puzzle: puzzle.value,
      moves,
      notation: notation.value,
    }
  );
});

function CopyBox(props: { label: string; button: string; text: string; look?: "primary" }) {
  return (
    <div class="row">
      <input
        class="grow"
        readOnly
        aria-label={props.label}
        value={props.text}
        onFocus={(event) => event.currentTarget.select()}
      />
      <Button label={props.button} look={props.look} onClick={() => copy(props.text)} />
    </div>
  );
}

const LinkBox = ({ link }: { link: string }) => (
  <CopyBox label="Link" button="Copy link" look="primary" text={link} />
);

/** The frame is drawn without Python, so its link has the exit, and the moves as the metric counts them. */
function embedCode(link: Omit<Link, "text">): string {
  const moves = (link.moves.length && !looking.value && countedMoves.value) || link.moves;
  const exit = exitOf(draft.value)?.direction;
  const hash = hashOf({
    ...puzzleFields(toJson(draft.value), { ...link, moves }),
    exit: exit && SIDES[exit],
  });
  const frame = document.createElement("iframe");
  const src = new URL(`embed.html${hash}`, location.href).href;
  const title = draft.value.name || "A sliding-block puzzle";
  const attributes = { src, title, width: "400", height: "480", loading: "lazy", frameborder: "0" };
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
  frame.style.maxWidth = "100%";
  return frame.outerHTML;
}

function PuzzleLink() {
  const [withMoves, withSolution] = [useSignal(false), useSignal(false)];
  const [hide, asCode] = [useSignal(hidden.value), useSignal(false)];
  const link = {
    moves: withMoves.value ? played.value : [],
    hidden: hide.value,
    solution: withSolution.value ? fromTheStart() : [],
  };
  const hash = hashOf(puzzleFields(toJson(draft.value), link));
  return (
    <section class="stack">
      <LinkBox link={new URL(hash, location.href).href} />
      <div class="row">
        <Checkbox
          label="As code for my own page"
          checked={asCode.value}
          onChange={(on) => (asCode.value = on)}
        />
        {played.value.length > 0 && (
          <Checkbox
            label="With my moves so far"
            checked={withMoves.value}
            onChange={(on) => (withMoves.value = on)}
          />
        )}
        {solution.value && !hide.value && (
          <Checkbox
            label="With the solution"
            checked={withSolution.value}
            onChange={(on) => (withSolution.value = on)}
          />
        )}
        {!hidden.value && (
          <Checkbox
            label="Hide the solution and hints, for a class"
            checked={hide.value}
            onChange={(on) => (hide.value = on)}
          />
        )}
      </div>
      {asCode.value && <CopyBox label="Code to paste" button="Copy code" text={embedCode(link)} />}
    </section>
  );
}

function Written(props: { query: Query<"write"> | Query<"notate">; noun: string; extension: string }) {
  const [written, error] = [props.query.result.value?.text, props.query.error.value];
  const { faces } = draft.value; // which Python is never given
  const text =
    written && faces && props.extension === "json"
      ? JSON.stringify({ ...JSON.parse(written), faces })
      : written;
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
      <Written query={writer} noun="puzzle" extension={form.value === "json" ? "json" : "txt"} />
    </section>
  );
}

function SolutionText() {
  return (
    <section class="stack">
      <Select
        label="The solution as text"
        value={notation.value}
        options={NOTATIONS}
        onChange={(to) => (notation.value = to)}
      />
      <small>
        {solution.value?.from.length ? "Your moves, and then " : ""}
        {solutionWords.value}.
      </small>
      <Written query={notator} noun="solution" extension={notation.value === "table" ? "csv" : "txt"} />
    </section>
  );
}

export function ShareDialog() {
  const hasSolution = solution.value !== null;
  return (
    <Dialog title="Share and export">
      {view.value === "check" ? (
        <LinkBox link={location.href} />
      ) : (
        <div class="stack roomy">
          {unread.value && (
            <p class="refusal">This shares the boards, not the text in the editor that is no puzzle yet.</p>
          )}
          <PuzzleLink />
          <div class="row">
            {!hidden.value && <SaveButtons label="Save to My puzzles" />}
            {hasSolution && <Button label="Printable sheet" onClick={opener("sheet")} />}
            {!hasSolution && !hidden.value && (
              <small>Solve it first for an animation, a printable sheet, and the solution as text.</small>
            )}
          </div>
          <SharePictures />
          <div class="columns">
            <PuzzleText />
            {hasSolution && <SolutionText />}
          </div>
        </div>
      )}
    </Dialog>
  );
}
