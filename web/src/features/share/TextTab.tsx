/** The puzzle and its solution as text, in the formats that other programs read. */

import { signal } from "@preact/signals";
import { draft, puzzle } from "../../document/store";
import { toJson } from "../../model/draft";
import { facts, t } from "../../model/messages";
import { titleOf } from "../../model/titles";
import { Query } from "../../python/query";
import { copy, download } from "../../storage/files";
import { Button, Checkbox, Select } from "../../ui/controls";
import { stopAll, useRunning } from "../../ui/running";
import { hasTiles, player } from "../play";
import { SolveFirst, solutionCaption, solutionFromStart } from "./solution";

const format = signal("text");
const relabels = signal(false);
const notation = signal("words");

const writer = new Query("write", () => ({
  puzzle: toJson(draft.value),
  to: format.value,
  relabel: format.value === "line" && relabels.value,
}));

const notator = new Query("notate", () => {
  const moves = solutionFromStart();
  return moves.length > 0 && puzzle.value && { puzzle: puzzle.value, moves, notation: notation.value };
});

interface WrittenProps {
  query: Query<"write"> | Query<"notate">;
  labels: { box: string; copy: string; download: string };
  fileName: string;
  extension: string;
}

function Written({ query, labels, fileName, extension }: WrittenProps) {
  const { faces } = draft.value; // which Python is never given
  let text = query.result.value?.text ?? "";
  if (text && faces && extension === "json") text = JSON.stringify({ ...JSON.parse(text), faces });
  if (query.error.value)
    return (
      <p class="refusal" role="alert">
        {query.error.value.message}
      </p>
    );
  return (
    <>
      <textarea readOnly rows={4} aria-label={labels.box} value={text} />
      <div class="row fill">
        <Button label={labels.copy} disabled={!text} onClick={() => copy(text)} />
        <Button
          label={labels.download}
          disabled={!text}
          onClick={() => download(fileName, extension, text)}
        />
      </div>
    </>
  );
}

function PuzzleText() {
  const formats: [string, string][] = [
    ["text", t("Plain text")],
    ["json", "JSON"],
    ["line", t("One line (Rush Hour)")],
  ];
  const labels = { box: t("The puzzle as text"), copy: t("Copy puzzle"), download: t("Download puzzle") };
  return (
    <section class="stack">
      <Select
        label={t("The puzzle's format")}
        value={format.value}
        options={formats}
        onChange={(to) => (format.value = to)}
      />
      {format.value === "line" && (
        <Checkbox
          label={t("Relabel, with A as the red car")}
          checked={relabels.value}
          onChange={(on) => (relabels.value = on)}
        />
      )}
      <Written
        query={writer}
        labels={labels}
        fileName={titleOf(draft.value)}
        extension={format.value === "json" ? "json" : "txt"}
      />
    </section>
  );
}

function SolutionText() {
  const notations: [string, string][] = [
    ["words", "C down 1"],
    ["direction", "CD1"],
    ["signed", "C+1"],
    ["table", t("A table: C,1")],
    ["corners", t("From and to: 3 1 4 1")],
    ["boards", t("A board for each position")],
  ];
  if (hasTiles.value) notations.push(["runs", "R2DLU3"]);
  const labels = {
    box: t("The solution as text"),
    copy: t("Copy solution"),
    download: t("Download solution"),
  };
  return (
    <section class="stack">
      <Select
        label={t("How moves are written")}
        value={notation.value}
        options={notations}
        onChange={(to) => (notation.value = to)}
      />
      <Written
        query={notator}
        labels={labels}
        fileName={`${titleOf(draft.value)} ${t("solution")}`}
        extension={notation.value === "table" ? "csv" : "txt"}
      />
      <small>
        {facts(solutionCaption(), player.searchStart.value?.length && t("Your own moves come first."))}
      </small>
    </section>
  );
}

export function TextTab() {
  useRunning(() => stopAll(writer.start(), notator.start()));
  return (
    <>
      <div class="columns">
        <PuzzleText />
        {player.solution.value && <SolutionText />}
      </div>
      <SolveFirst />
    </>
  );
}
