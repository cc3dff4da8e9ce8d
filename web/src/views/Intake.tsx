/** Takes any text or file, and shows how it was understood before it opens. */
import { useEffect, useRef } from "preact/hooks";
import { Board } from "../board/Board";
import { Faults } from "../board/marks";
import { needsGoalBoard, sceneOf } from "../board/scene";
import { importCollection, isCollection } from "../keep/collection";
import { newWork, type Work } from "../keep/works";
import { fromJson } from "../model/draft";
import { capitalised } from "../model/words";
import { ask, python } from "../python/client";
import type { Content, Problem, Reading, Remedy } from "../python/protocol";
import { show } from "../state/address";
import { workFor } from "../state/desk";
import { type Intake, PAGE_SIZE } from "../state/intake";
import { checkTexts } from "../state/moveCheck";
import { notify } from "../state/notices";
import { addSolutions } from "../state/verification";
import type { View } from "../state/view";
import { Button, FileButton, Select } from "./controls";
import { closeDialog } from "./dialogs";
import { useHeld } from "./held";
import { Problems, TextArea } from "./TextArea";

interface Props {
  intake: Intake;
  onOpen(work: Work, view: View): void;
}

const PLACEHOLDER = `Rush Hour, Klotski, tiles,
a table of vehicles, JSON…
..OOO.
XX..A.`;

const remediesOf = (problems: Problem[]) => problems.flatMap((problem) => problem.remedies ?? []);

function leave(intake: Intake): void {
  intake.clear();
  closeDialog();
}

function checkAsMove(intake: Intake): void {
  ask("split", { text: intake.text.value }).then(
    ({ texts: [before, after] }) => {
      leave(intake);
      show("check", () => checkTexts({ before, after, options: {} }));
    },
    (refusal) => notify(refusal.message),
  );
}

/** The page's advice is a button for each value. A separate goal has a box instead. */
function RemedyButtons({
  intake,
  remedy: { purpose, option, value, offers },
}: {
  intake: Intake;
  remedy: Remedy;
}) {
  const choose = (chosen: string) => () =>
    option === "check"
      ? checkAsMove(intake)
      : intake.change({ options: { ...intake.given.value.options, [option]: chosen } });
  if (option === "goal") return null;
  if (!offers.length) return <Button label={capitalised(purpose)} onClick={choose(value ?? "")} />;
  const words = (offer: string) =>
    option === "exit" ? `The exit is at the ${offer}` : `${offer} is the ${option}`;
  return offers.map((offer) => <Button key={offer} label={words(offer)} onClick={choose(offer)} />);
}

function ReadingCard({
  intake,
  onOpen,
  reading,
  number,
}: Props & { reading: Reading; number: number | null }) {
  const draft = fromJson(reading.puzzle);
  const faulty = reading.problems.length > 0;
  const name = reading.puzzle?.name ?? (number && `Puzzle ${number}`);
  const open = () => {
    if (!draft || intake.reader.running.value) return;
    // What the boards cannot show stays as text, so that nothing is proved about the part that they can.
    const typed = reading.whole ? null : { text: intake.text.value, read: false };
    onOpen(
      typed ? newWork(draft, { typed }) : workFor(draft, { note: reading.note }),
      faulty ? "edit" : "play",
    );
    if (number) closeDialog();
    else leave(intake);
  };
  const sides =
    draft && needsGoalBoard(draft) && !number ? (["start", "goal"] as const) : (["start"] as const);
  return (
    <li class="reading">
      {draft &&
        sides.map((side) => (
          <Board key={side} scene={sceneOf(draft, side)} title={side}>
            <Faults
              cells={reading.problems.flatMap((problem) => (problem.grid === side ? problem.cells : []))}
            />
          </Board>
        ))}
      <div class="stack">
        {name && <h3>{name}</h3>}
        {reading.note && <p>{reading.note}.</p>}
        <Problems problems={reading.problems} />
        <div class="row">
          {remediesOf(reading.problems).map((remedy) => (
            <RemedyButtons key={remedy.purpose} intake={intake} remedy={remedy} />
          ))}
          {draft && (reading.whole || !number) && (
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

/** Files that came together may be several puzzles, a puzzle and its goal, or solutions. */
function SeveralFiles({ intake }: { intake: Intake }) {
  const { files, file, goal } = intake.given.value;
  const options = (unless: unknown) =>
    files.flatMap((each, at): [string, string][] => (each === unless ? [] : [[String(at), each.name ?? ""]]));
  const place = (chosen: Content | null) => String(chosen ? files.indexOf(chosen) : -1);
  const check = () => {
    leave(intake);
    show("verify", () => addSolutions(files));
  };
  if (file) {
    return (
      <div class="columns">
        <Select
          label="The puzzle"
          value={place(file)}
          options={options(null)}
          onChange={(at) => intake.change({ file: files[Number(at)], goal: null, options: {} })}
        />
        <Select
          label="Its goal"
          value={place(goal)}
          options={[["-1", "In the same file"], ...options(file)]}
          onChange={(at) => intake.change({ goal: files[Number(at)] ?? null })}
        />
      </div>
    );
  }
  return (
    <div class="stack">
      <p>
        Which of these {files.length} files is the puzzle? You can then name another as its goal, or come back
        for the rest.
      </p>
      <ul class="row">
        {files.map((each, at) => (
          <li key={at}>
            <Button label={each.name ?? ""} icon="open" onClick={() => intake.change({ file: each })} />
          </li>
        ))}
      </ul>
      <div class="row">
        <Button label="They are solutions to check" look="quiet" onClick={check} />
        <Button label="Start again" look="quiet" onClick={() => intake.replace("")} />
      </div>
    </div>
  );
}

export function IntakeView({ intake, onOpen }: Props) {
  const { files, file, goal, skip } = intake.given.value;
  const [text, busy] = [intake.text.value, intake.reader.running.value];
  const collection = isCollection(text);
  const result = useHeld(busy ? undefined : intake.reader.result.value);
  const readings = collection ? [] : (result?.readings ?? []);
  const many = readings.length > 1 || skip > 0;
  const problems = readings.flatMap((reading) => reading.problems);
  const typedGoal = goal && "text" in goal ? goal.text : "";
  const wantsGoal = typedGoal || (!goal && remediesOf(problems).some(({ option }) => option === "goal"));
  const turnPage = (by: number) => () => intake.change({ skip: skip + by * PAGE_SIZE });
  const addCollection = () => {
    notify(importCollection(text, intake.name.value ?? "The text"), { lasting: true });
    leave(intake);
  };

  const list = useRef<HTMLUListElement>(null);
  useEffect(() => {
    if (!document.activeElement?.matches("textarea"))
      list.current?.firstElementChild?.scrollIntoView({ block: "nearest" });
  }, [result]);

  if (files.length && !file) return <SeveralFiles intake={intake} />;
  return (
    <div class="stack">
      {files.length > 0 && <SeveralFiles intake={intake} />}
      <TextArea
        label={intake.name.value ?? "Or paste it in any format, or drop a file"}
        rows={Math.max(
          4,
          Math.min(matchMedia("(min-height: 700px)").matches ? 12 : 6, text.split("\n").length),
        )}
        text={text}
        placeholder={file ? (busy ? "" : "This file cannot be shown.") : PLACEHOLDER}
        problems={problems.filter((problem) => !goal || problem.grid === "start")}
        onInput={(typed) => intake.type(typed)}
      />
      {wantsGoal && (
        <TextArea
          label="The goal, if it comes separately"
          rows={3}
          text={typedGoal}
          problems={problems.filter((problem) => problem.grid === "goal")}
          onInput={(typed) => intake.change({ goal: typed ? { text: typed } : null })}
        />
      )}
      <div class="row">
        <FileButton label="Choose a file" multiple onFiles={(chosen) => intake.takeFiles(chosen)} />
        {(text || file) && <Button label="Start again" look="quiet" onClick={() => intake.replace("")} />}
        {intake.earlier.value && (
          <Button
            label="Bring back the earlier text"
            look="quiet"
            onClick={() => intake.replace(intake.earlier.value)}
          />
        )}
        {busy && python.value.phase !== "ready" && <small>Waiting for Python…</small>}
        {collection && (
          <Button label="Add this collection to My puzzles" look="primary" onClick={addCollection} />
        )}
        {many && <small>Pick one of the puzzles in this text.</small>}
      </div>
      {intake.reader.error.value && <p class="refusal">{intake.reader.error.value.message}</p>}
      {readings.length > 0 && (
        <ul ref={list} class="readings" aria-live="polite" aria-busy={busy}>
          {readings.map((reading, index) => (
            <ReadingCard
              key={skip + index}
              intake={intake}
              onOpen={onOpen}
              reading={reading}
              number={many || files.length ? skip + index + 1 : null}
            />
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
