/** One puzzle of a text as it was understood, or the choice between what it could mean. */

import { Board } from "../../board/Board";
import { Faults } from "../../board/marks";
import { PuzzleCard } from "../../board/PuzzleCard";
import { sceneOf } from "../../board/sceneOf";
import type { View } from "../../document/navigation";
import { show } from "../../document/navigation";
import { documentFor } from "../../document/store";
import { fromJson } from "../../model/draft";
import { needsGoalBoard } from "../../model/goals";
import { t } from "../../model/messages";
import { titleOf } from "../../model/titles";
import type { Draft, GridName } from "../../model/types";
import { exitSentence, SIDE_KEYS, tileGoalNames } from "../../model/words";
import { ask } from "../../python/client";
import type { Choice, Problem, Reading, ReadOptions, Remedy } from "../../python/protocol";
import type { PuzzleDocument } from "../../storage/documents";
import { newDocument } from "../../storage/documents";
import { Button, Segmented } from "../../ui/controls";
import { closeDialog } from "../../ui/dialogs";
import { notify } from "../../ui/notices";
import { Problems } from "../../ui/TextArea";
import { checkTexts } from "../check";
import type { Intake } from "./intake";

export interface IntakeProps {
  intake: Intake;
  onOpen(opened: PuzzleDocument, view: View): void;
}

export const remediesOf = (problems: Problem[]) => problems.flatMap((problem) => problem.remedies ?? []);

export function finishWith(intake: Intake): void {
  intake.clear();
  closeDialog();
}

function checkAsMove(intake: Intake): void {
  ask("split", { text: intake.text.value }).then(
    ({ texts: [before, after] }) => {
      finishWith(intake);
      show("check", () => checkTexts({ before, after, options: {} }));
    },
    (refusal) => notify(refusal.message),
  );
}

function offerText(option: string, offer: string): string {
  const side = (["U", "D", "L", "R"] as const).find((each) => SIDE_KEYS[each] === offer);
  return option === "exit" && side ? exitSentence(side) : t("{piece} must get out.", { piece: offer });
}

/** A button for each value that would settle a problem. A separate goal has a box instead. */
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
  if (option === "goal" || option === "tile_goal") return null;
  if (!offers.length)
    return (
      <Button label={purpose.charAt(0).toUpperCase() + purpose.slice(1)} onClick={choose(value ?? "")} />
    );
  return offers.map((offer) => (
    <Button key={offer} label={offerText(option, offer)} onClick={choose(offer)} />
  ));
}

function Choices({
  choices,
  onChoose,
}: {
  choices: Choice[];
  onChoose(draft: Draft, note: string, place: number): void;
}) {
  return (
    <>
      <b>{choices.length > 1 ? t("Which of these is your puzzle?") : t("Is this your puzzle?")}</b>
      <ul class="choices">
        {choices.map(({ puzzle, note }, at) => {
          const draft = fromJson(puzzle);
          return (
            draft && (
              <li key={at}>
                <PuzzleCard scene={sceneOf(draft)} onClick={() => onChoose(draft, note, at + 1)}>
                  <small>{note}</small>
                </PuzzleCard>
              </li>
            )
          );
        })}
      </ul>
    </>
  );
}

function Preview({ draft, problems, withGoal }: { draft: Draft; problems: Problem[]; withGoal: boolean }) {
  const sides: GridName[] = withGoal ? ["start", "goal"] : ["start"];
  return sides.map((side) => (
    <Board key={side} scene={sceneOf(draft, side)} title={side === "start" ? t("Start") : t("Goal")}>
      <Faults cells={problems.flatMap((problem) => (problem.grid === side ? problem.cells : []))} />
    </Board>
  ));
}

interface Props extends IntakeProps {
  reading: Reading;
  /** Its place among several puzzles or files. */
  number: number | null;
  /** Whether the text has other puzzles too. */
  many: boolean;
}

export function ReadingCard({ intake, onOpen, reading, number, many }: Props) {
  const { choices, problems, note, whole, tile_goal } = reading;
  const draft = fromJson(reading.puzzle);
  const isFaulty = problems.length > 0;
  const { skip, options, goal } = intake.given.value;

  function take(taken: PuzzleDocument, wanted: View): void {
    if (intake.reader.running.value) return;
    onOpen(taken, wanted);
    if (number) closeDialog();
    else finishWith(intake);
  }
  function openDraft(): void {
    // What the boards cannot show stays as text, so that nothing is proved about the part that they can.
    const typed = { text: intake.text.value, read: false };
    if (draft)
      take(whole ? documentFor(draft, { note }) : newDocument(draft, { typed }), isFaulty ? "edit" : "play");
  }
  const setOptions = (more: ReadOptions) => intake.change({ skip, options: { ...options, ...more } });
  // In a text of several puzzles, one choice holds for them all.
  const choose = (chosen: Draft, note: string, place: number) =>
    many ? setOptions({ reading: place }) : take(documentFor(chosen, { note }), "play");

  // Beside its choices, a draft is worth showing only for a fault that lies on its board.
  const shown = !choices.length || problems.some((problem) => problem.cells.length) ? draft : null;
  const remedies = remediesOf(problems).filter(
    ({ option }) => shown || !choices.length || option !== "rules",
  );
  return (
    <li class="stack">
      {reading.puzzle?.name ? (
        <h3>{titleOf(reading.puzzle)}</h3>
      ) : (
        number && <h3>{t("Puzzle {number}", { number })}</h3>
      )}
      {choices.length > 0 && <Choices choices={choices} onChoose={choose} />}
      <div class="reading">
        {shown && (
          <Preview draft={shown} problems={problems} withGoal={!!goal || (needsGoalBoard(shown) && !many)} />
        )}
        <div class="stack">
          {shown && note && <p>{note}</p>}
          {choices.length > 0 && <span class="caption">{t("Why it was not read straight away")}</span>}
          <Problems problems={problems} />
          {tile_goal && !isFaulty && (
            <Segmented
              label={t("Goal")}
              value={String(options.tile_goal ?? tile_goal)}
              options={Object.entries(tileGoalNames())}
              onChange={(chosen) => setOptions({ tile_goal: chosen })}
            />
          )}
          <div class="row">
            {remedies.map((remedy) => (
              <RemedyButtons key={remedy.purpose} intake={intake} remedy={remedy} />
            ))}
            {shown && (whole || !number) && (
              <Button
                label={isFaulty ? t("Mend it in the editor") : t("Open this puzzle")}
                look={isFaulty ? undefined : "primary"}
                onClick={openDraft}
              />
            )}
          </div>
        </div>
      </div>
    </li>
  );
}
