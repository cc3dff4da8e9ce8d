/** Takes any text or file, and shows how it was understood before it opens. */

import { useEffect, useRef } from "preact/hooks";
import type { View } from "../../document/navigation";
import { documentFor } from "../../document/store";
import { withFacesOf } from "../../model/draft";
import { dateAndTime, t } from "../../model/messages";
import { python } from "../../python/client";
import type { Reading } from "../../python/protocol";
import { importCollection, isCollection } from "../../storage/collection";
import type { PuzzleDocument } from "../../storage/documents";
import { Button, FileButton } from "../../ui/controls";
import { closeDialog } from "../../ui/dialogs";
import { notify, warn } from "../../ui/notices";
import { TextArea } from "../../ui/TextArea";
import { useStaleValue } from "../../ui/useStaleValue";
import { useTask } from "../../ui/useTask";
import { ProgressBar, Working } from "../../ui/Working";
import type { Example } from "../library";
import { ExampleCard, examplesCalled, shelve, showPack } from "../library";
import { receiveFiles } from "../picture";
import { type Intake, PAGE_SIZE } from "./intake";
import type { IntakeProps } from "./ReadingCard";
import { finishWith, ReadingCard, remediesOf } from "./ReadingCard";
import { SeveralFiles } from "./SeveralFiles";

const EXAMPLE_ROWS = "..OOO.\nXX..A.";

function AsPack({ intake }: { intake: Intake }) {
  const reading = useTask(intake.reader.key.value);
  function openAsPack(): void {
    const source = intake.reader.attempt.value?.question;
    if (!source) return;
    const name =
      intake.name.value?.replace(/(?<=.)\.\w+$/, "") ??
      t("Pasted on {date}", { date: dateAndTime(Date.now()) });
    const onShelved = ({ key, whole }: { key: string; whole: boolean }) => {
      // What was left out stays in the box, where its faults are shown.
      if (whole) intake.clear();
      closeDialog();
      showPack(key);
    };
    reading.run((signal) => shelve(source, name, signal), onShelved, notify);
  }
  if (reading.running) return <Working progress={{ stage: t("Reading") }} onCancel={reading.cancel} />;
  return (
    <div class="row">
      <Button label={t("Open all as a pack")} look="primary" onClick={openAsPack} />
      <small>{t("Or pick one of the puzzles in this text.")}</small>
    </div>
  );
}

function Texts({ intake, readings }: { intake: Intake; readings: Reading[] }) {
  const { file, goal } = intake.given.value;
  const text = intake.text.value;
  const problems = readings.flatMap((reading) => reading.problems);
  const typedGoal = goal && "text" in goal ? goal.text : "";
  const wantsGoal = typedGoal || (!goal && remediesOf(problems).some(({ option }) => option === "goal"));
  const mostRows = matchMedia("(min-height: 700px) and (min-width: 621px)").matches ? 12 : 6;
  const unshown = intake.reader.running.value ? "" : t("This file cannot be shown.");
  return (
    <>
      <TextArea
        label={intake.name.value ?? t("Or paste it in any format, or drop a file")}
        rows={Math.max(4, Math.min(mostRows, text.split("\n").length))}
        text={text}
        placeholder={file ? unshown : `${t("A grid, a table, or a name…")}\n${EXAMPLE_ROWS}`}
        problems={problems.filter((problem) => !goal || problem.grid === "start")}
        onInput={(typed) => intake.type(typed)}
      />
      {wantsGoal && (
        <TextArea
          label={t("The goal, if it comes separately")}
          rows={3}
          text={typedGoal}
          problems={problems.filter((problem) => problem.grid === "goal")}
          onInput={(typed) => intake.change({ goal: typed ? { text: typed } : null })}
        />
      )}
    </>
  );
}

function OtherInput({ intake }: { intake: Intake }) {
  const { file, options } = intake.given.value;
  const earlier = intake.earlier.value;
  return (
    <div class="row">
      <FileButton
        label={t("Choose a file")}
        multiple
        onFiles={(chosen) => receiveFiles(chosen, (others) => intake.takeFiles(others))}
      />
      {options.reading && (
        <Button label={t("Choose again")} look="quiet" onClick={() => intake.change({ options: {} })} />
      )}
      {(intake.text.value || file) && (
        <Button label={t("Start again")} look="quiet" onClick={() => intake.replace("")} />
      )}
      {earlier && (
        <Button
          label={t("Bring back the earlier text")}
          look="quiet"
          onClick={() => intake.replace(earlier)}
        />
      )}
    </div>
  );
}

/** Those that ask a question come first. */
function Readings({ intake, onOpen, readings, more }: IntakeProps & { readings: Reading[]; more: boolean }) {
  const { files, skip } = intake.given.value;
  const many = readings.length > 1 || skip > 0;
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => {
    if (!document.activeElement?.matches("textarea"))
      list.current?.firstElementChild?.scrollIntoView({ block: "nearest" });
  }, [readings]);
  const numbered = readings.map((reading, index) => ({ reading, number: skip + index + 1 }));
  const asking = numbered.filter(({ reading }) => reading.choices.length);
  const turnPage = (by: number) => () => intake.change({ skip: skip + by * PAGE_SIZE });
  const openWithFaces = (opened: PuzzleDocument, wanted: View) =>
    onOpen({ ...opened, draft: withFacesOf(intake.text.value, opened.draft) }, wanted);
  return (
    <>
      {many && <AsPack intake={intake} />}
      <ul ref={list} class="readings" aria-live="polite" aria-busy={intake.reader.running.value}>
        {[...new Set([...asking, ...numbered])].map(({ reading, number }) => (
          <ReadingCard
            key={number}
            intake={intake}
            onOpen={openWithFaces}
            reading={reading}
            many={many}
            number={many || files.length ? number : null}
          />
        ))}
      </ul>
      {(skip > 0 || more) && (
        <div class="row">
          <Button label={t("Earlier puzzles")} disabled={skip === 0} onClick={turnPage(-1)} />
          <Button label={t("More puzzles")} disabled={!more} onClick={turnPage(1)} />
        </div>
      )}
    </>
  );
}

export function IntakeView({ intake, onOpen }: IntakeProps) {
  const { files, file } = intake.given.value;
  const [text, isBusy] = [intake.text.value, intake.reader.running.value];
  const result = useStaleValue(isBusy ? undefined : intake.reader.result.value);
  if (files.length && !file) return <SeveralFiles intake={intake} />;

  const named = file ? [] : examplesCalled(text);
  const isName = named.length > 0 && !result?.readings.some((reading) => !reading.problems.length);
  const readings = isCollection(text) || isName ? [] : (result?.readings ?? []);
  async function addCollection(): Promise<void> {
    warn("import", await importCollection(text));
    finishWith(intake);
  }
  function openExample({ draft }: Example): void {
    onOpen(documentFor(draft), "play");
    finishWith(intake);
  }
  return (
    <div class="stack">
      {files.length > 0 && <SeveralFiles intake={intake} />}
      <Texts intake={intake} readings={readings} />
      {isBusy && python.value.phase === "loading" && <ProgressBar progress={null} />}
      {isCollection(text) && (
        <Button label={t("Add this collection to My puzzles")} look="primary" onClick={addCollection} />
      )}
      {named.length > 0 && (
        <ul class="shelf" aria-label={t("Puzzles of that name")}>
          {named.map((example) => (
            <ExampleCard key={example.draft.name} example={example} onOpen={() => openExample(example)} />
          ))}
        </ul>
      )}
      {intake.reader.error.value && <p class="refusal">{intake.reader.error.value.message}</p>}
      {readings.length > 0 && (
        <Readings intake={intake} onOpen={onOpen} readings={readings} more={!!result?.more} />
      )}
      <OtherInput intake={intake} />
    </div>
  );
}
