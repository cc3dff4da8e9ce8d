/** Takes any text or file, and shows how it was understood before it opens. */
import { Board } from "../board/Board";
import { Faults } from "../board/marks";
import { needsGoalBoard, sceneOf } from "../board/scene";
import { importCollection, isCollection } from "../keep/collection";
import { fromJson } from "../model/draft";
import { capitalised } from "../model/words";
import { python } from "../python/client";
import type { Problem, Reading, Remedy } from "../python/protocol";
import * as importer from "../state/importer";
import { checkBoth } from "../state/moveCheck";
import { warn } from "../state/notices";
import { openPuzzle, show } from "../state/session";
import { Button, FileButton } from "./controls";
import { closeDialog } from "./dialogs";
import { Problems, TextArea } from "./TextArea";

const PLACEHOLDER = `Rush Hour, Klotski, numbered tiles, a table of vehicles, JSON…

..OOO.
XX..A.
....A.`;

function choose(option: string, value: string): void {
  if (option !== "check") importer.readImport({ ...importer.importOptions.value, [option]: value });
  else {
    closeDialog();
    show("check", () => checkBoth(importer.importText.value));
  }
}

/** The page's advice is a button for each value. A separate goal has a box instead. */
function RemedyButtons({ remedy: { purpose, option, value, offers } }: { remedy: Remedy }) {
  if (option === "goal") return null;
  if (!offers.length)
    return <Button label={capitalised(purpose)} onClick={() => choose(option, value ?? "")} />;
  const words = (offer: string) =>
    option === "exit" ? `The exit is at the ${offer}` : `${offer} is the ${option}`;
  return offers.map((offer) => (
    <Button key={offer} label={words(offer)} onClick={() => choose(option, offer)} />
  ));
}

const remediesOf = (problems: Problem[]) => problems.flatMap((problem) => problem.remedies ?? []);

function addCollection(): void {
  warn(importCollection(importer.importText.value, importer.importFile.value?.name ?? "The text"));
  importer.clearImport();
  closeDialog();
}

function ReadingCard({ reading, number }: { reading: Reading; number: number | null }) {
  const draft = fromJson(reading.puzzle);
  const faulty = reading.problems.length > 0;
  const name = reading.puzzle?.name ?? (number && `Puzzle ${number}`);
  const open = () => {
    // One of our own links may also hold moves, or hide the solution.
    const link = importer.importText.value.trim().match(/^\S*(#puzzle=\S*&v=\S*)$/)?.[1];
    if (link) location.hash = link;
    else if (draft) openPuzzle(draft, faulty ? "edit" : "play", reading.note);
    importer.clearImport();
    closeDialog();
  };
  return (
    <li class="reading">
      {draft &&
        (needsGoalBoard(draft) && !number ? (["start", "goal"] as const) : (["start"] as const)).map(
          (side) => (
            <Board key={side} scene={sceneOf(draft, side)} title={side}>
              <Faults
                cells={reading.problems.flatMap((problem) => (problem.grid === side ? problem.cells : []))}
              />
            </Board>
          ),
        )}
      <div class="stack">
        {name && <h2>{name}</h2>}
        {reading.note && <p>{reading.note}.</p>}
        <Problems problems={reading.problems} />
        <div class="row">
          {remediesOf(reading.problems).map((remedy) => (
            <RemedyButtons key={remedy.purpose} remedy={remedy} />
          ))}
          {draft && (
            <Button
              label={faulty ? "Mend it in the editor" : "Open this puzzle"}
              look={faulty ? undefined : "primary"}
              onClick={open}
            />
          )}
        </div>
      </div>
    </li>
  );
}

export function Importer() {
  const [text, file, skip] = [
    importer.importText.value,
    importer.importFile.value,
    importer.importSkip.value,
  ];
  const collection = isCollection(text);
  const result = (text.trim() || file) && !collection ? importer.importReader.result.value : null;
  const readings = result?.readings ?? [];
  const many = readings.length > 1 || skip > 0;
  const problems = readings.flatMap((reading) => reading.problems);
  const goalApart = importer.importGoal.value !== "";
  const turnPage = (by: number) => () => importer.readImport(undefined, skip + by * importer.PAGE_SIZE);
  return (
    <div class="stack">
      <TextArea
        label={file?.name ?? "Paste or type a puzzle in any format, or drop a file"}
        text={text}
        placeholder={file ? "This file is too long to show." : PLACEHOLDER}
        problems={problems.filter((problem) => !goalApart || problem.grid === "start")}
        onInput={importer.importTyped}
      />
      {(goalApart || remediesOf(problems).some(({ option }) => option === "goal")) && (
        <TextArea
          label="The goal, if it comes separately"
          rows={3}
          text={importer.importGoal.value}
          problems={problems.filter((problem) => problem.grid === "goal")}
          onInput={(goal) => {
            importer.importGoal.value = goal;
            importer.readImport();
          }}
        />
      )}
      <div class="row">
        <FileButton label="Choose a file" multiple onFiles={importer.importFiles} />
        {importer.importReader.running.value && python.value.phase !== "ready" && (
          <small>Waiting for Python…</small>
        )}
        {collection && (
          <Button label="Add this collection to My puzzles" look="primary" onClick={addCollection} />
        )}
        {many && <small>Pick one of the puzzles in this text.</small>}
      </div>
      {readings.length > 0 && (
        <ul class="readings" aria-live="polite">
          {readings.map((reading, index) => (
            <ReadingCard key={skip + index} reading={reading} number={many ? skip + index + 1 : null} />
          ))}
        </ul>
      )}
      {(skip > 0 || result?.more) && (
        <div class="row">
          <Button label="Earlier puzzles" disabled={skip === 0} onClick={turnPage(-1)} />
          <Button label="More puzzles" disabled={!result?.more} onClick={turnPage(1)} />
        </div>
      )}
    </div>
  );
}
