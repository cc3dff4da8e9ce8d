/** The marks of a class: a row for each file, and a column for each puzzle. */

import { useSignal } from "@preact/signals";
import { figure, sentences, t } from "../../model/messages";
import type { GradedAnswer, GradedFile, Mark } from "../../python/protocol";
import { download } from "../../storage/files";
import { Button } from "../../ui/controls";
import { answerFiles, chosenAnswer, clearAnswerFiles, fileName } from "./answers";
import { assignment } from "./assignment";
import { chosenFile, chosenPlace, fileGrader } from "./grading";

const COLUMNS_AT_ONCE = 50;

export const outcomeOf = ({ review }: Mark) => review?.result ?? "unreadable";

function outcomeText(mark: Mark): string {
  return {
    solved: t("Solved"),
    unfinished: t("Unfinished"),
    illegal: t("Illegal"),
    missing: t("No answer"),
    "right claim": t("Right: no solution"),
    "false claim": t("Wrong: it has a solution"),
    unsettled: t("Not graded"),
    unreadable: t("Not graded"),
  }[outcomeOf(mark)];
}

function signOf({ samples, score }: GradedAnswer): string {
  const review = samples[0]?.review;
  if (score === null) return "?";
  if (samples.length > 1) return `${samples.filter((each) => each.review?.correct).length}/${samples.length}`;
  if (review?.solved) return `✓ ${review.length}${review.gap === 0 ? "★" : ""}`;
  if (review?.result === "missing") return "–";
  return review?.correct ? "✓" : "✗";
}

function lookOf({ score }: GradedAnswer): string {
  if (score === null) return "ungraded";
  return score === 0 ? "wrong" : "right";
}

interface Row {
  /** Null for the typed moves. */
  key: string | null;
  name: string;
  graded?: GradedFile;
}

function MarkButton({ row, place, spelled }: { row: Row; place: number; spelled: boolean }) {
  const answer = row.graded?.answers[place];
  const [mark] = answer?.samples ?? [];
  if (!answer || !mark) return "…";
  const isChosen = row.key === (chosenFile.value?.key ?? null) && place === chosenPlace.value;
  return (
    <button
      type="button"
      class={`quiet grade ${lookOf(answer)}`}
      aria-current={isChosen || undefined}
      onClick={() => {
        chosenAnswer.value = { file: row.key, place };
        // On a phone, the verdict lies below the table.
        document.querySelector(".verdict")?.scrollIntoView({ block: "nearest" });
      }}
    >
      {signOf(answer)}{" "}
      <span class={spelled && answer.samples.length === 1 ? undefined : "unseen"}>{outcomeText(mark)}</span>
    </button>
  );
}

const sumOf = (answers: (GradedAnswer | undefined)[]) =>
  Math.round(100 * answers.reduce((sum, each) => sum + (each?.score ?? 0), 0)) / 100;

/** An answer that was not graded counts neither way. */
function Total({ graded }: { graded?: GradedFile }) {
  if (!graded) return "…";
  const ungraded = graded.answers.filter(({ score }) => score === null).length;
  return (
    <>
      {ungraded < graded.answers.length &&
        `${figure(sumOf(graded.answers))} / ${graded.answers.length - ungraded}`}
      {ungraded > 0 && <small class="ungraded">{t("{count} not graded", { count: ungraded })}</small>}
    </>
  );
}

export function MarksTable({ rows, count }: { rows: Row[]; count: number }) {
  const most = useSignal(COLUMNS_AT_ONCE);
  const places = Array.from({ length: Math.min(count, most.value) }, (_, place) => place);
  const isOne = count === 1;
  return (
    <>
      <div class="gradebook">
        <table>
          <thead>
            <tr>
              <th>{t("File")}</th>
              {!isOne && <th>{t("Correct")}</th>}
              {places.map((place) => (
                <th key={place}>{isOne ? t("Result") : place + 1}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.key}>
                <th scope="row">{row.name}</th>
                {!isOne && (
                  <td>
                    <Total graded={row.graded} />
                  </td>
                )}
                {places.map((place) => (
                  <td key={place}>
                    <MarkButton row={row} place={place} spelled={isOne} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
          {rows.length > 1 && !isOne && (
            <tfoot>
              <tr>
                <th scope="row">{t("Total")}</th>
                <td>{figure(sumOf(rows.flatMap(({ graded }) => graded?.answers ?? [])))}</td>
                {places.map((place) => (
                  <td key={place}>{figure(sumOf(rows.map(({ graded }) => graded?.answers[place])))}</td>
                ))}
              </tr>
            </tfoot>
          )}
        </table>
      </div>
      <small>
        {sentences(
          !isOne &&
            t("✓ is right, with its length; ★ is shortest; ✗ is wrong; – is no answer; ? is not graded."),
          t("Tap a mark to see the answer."),
        )}
      </small>
      {count > most.value && <Button label={t("Show more puzzles")} onClick={() => (most.value *= 2)} />}
    </>
  );
}

export function ClassTable() {
  const [graded, assigned] = [fileGrader.result.value, assignment.value];
  const rows = answerFiles.value.map((file, at) => ({
    key: file.key,
    name: fileName(file),
    graded: graded?.files[at],
  }));
  // The byte order mark tells Excel that it is UTF-8.
  const save = (title: string, text?: string) => () =>
    download(`${assigned?.name} ${title}`, "csv", `\ufeff${text}`, "text/csv");
  return (
    <div class="card stack">
      <MarksTable rows={rows} count={assigned?.puzzles.length ?? 1} />
      <div class="row">
        <Button
          label={t("Marks as CSV")}
          icon="download"
          disabled={!graded}
          onClick={save(t("marks"), assigned?.isPack ? graded?.gradebook : graded?.csv)}
        />
        {assigned?.isPack && (
          <Button
            label={t("Every verdict as CSV")}
            icon="download"
            disabled={!graded}
            onClick={save(t("verdicts"), graded?.csv)}
          />
        )}
        <Button label={t("Clear the table")} look="quiet" onClick={clearAnswerFiles} />
      </div>
    </div>
  );
}
