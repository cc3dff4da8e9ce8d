/** The marks of a class: a row for each file, and with a pack a column for each puzzle. */
import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { download } from "../keep/files";
import { counted, withoutClaim } from "../model/words";
import type { Graded, Mark } from "../python/protocol";
import { draft } from "../state/desk";
import { assignment, chosen, clearSolutions, fileVerifier, solutionFiles } from "../state/verification";
import { Button } from "../widgets/controls";

const COLUMNS_AT_ONCE = 50;
const SIGNS: Record<string, string> = { missing: "–", unreadable: "?", unsettled: "?" };

export const outcomeOf = ({ review }: Mark) => review?.result ?? "unreadable";

function OnePuzzle({ names, graded }: { names: string[]; graded: Graded | null }) {
  return (
    <table>
      <thead>
        <tr>
          {["File", "Result", "Length", "Gap"].map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {names.map((name, file) => {
          const mark = graded?.marks[file]?.[0];
          const review = mark?.review;
          return (
            <tr key={file} aria-current={file === chosen.value.file || undefined}>
              <td>
                <Button label={name} look="quiet" onClick={() => (chosen.value = { file, place: 0 })} />
              </td>
              <td>{mark ? outcomeOf(mark) : "…"}</td>
              <td>{review?.notation && counted(review.lengths[review.metric], review.metric)}</td>
              <td>{review?.gap}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function MarkButton(props: { mark: Mark; about: string; file: number; place: number }) {
  const { mark, about, file, place } = props;
  const { review } = mark;
  const right = review?.solved ? `✓ ${review.lengths[review.metric]}${review.gap === 0 ? "★" : ""}` : "✓";
  return (
    <button
      type="button"
      class={`quiet grade ${review?.correct ? "right" : review?.correct === false ? "wrong" : ""}`}
      aria-label={`${about}: ${outcomeOf(mark)}`}
      title={review?.message ?? mark.error?.message}
      aria-current={(file === chosen.value.file && place === chosen.value.place) || undefined}
      onClick={() => (chosen.value = { file, place })}
    >
      {review?.correct ? right : (SIGNS[outcomeOf(mark)] ?? "✗")}
    </button>
  );
}

export function ByPuzzle(props: { names: string[]; graded: Graded | null; firstFile?: number }) {
  const { names, graded, firstFile = 0 } = props;
  const most = useSignal(COLUMNS_AT_ONCE);
  const levels = assignment.value?.levels ?? [];
  const titles = levels.slice(0, most.value).map(({ draft }) => withoutClaim(draft.name));
  const [totals, rightAt] = [graded?.totals.at(-1), (row?: string[]) => row?.[levels.length + 1] ?? "…"];
  return (
    <>
      <div class="gradebook">
        <table>
          <thead>
            <tr>
              <th>File</th>
              <th>Correct</th>
              {titles.map((title, place) => (
                <th key={place} title={title}>
                  {title.length > 12 ? place + 1 : title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {names.map((name, row) => (
              <tr key={row}>
                <th scope="row">{name}</th>
                <td>{`${rightAt(graded?.totals[row + 1])} / ${levels.length}`}</td>
                {titles.map((title, place) => {
                  const mark = graded?.marks[row]?.[place];
                  const cell = { about: `${name}, ${title}`, file: firstFile + row, place };
                  return <td key={place}>{mark && <MarkButton mark={mark} {...cell} />}</td>;
                })}
              </tr>
            ))}
          </tbody>
          {names.length > 1 && (
            <tfoot>
              <tr>
                <th scope="row">Total</th>
                <td>{rightAt(totals)}</td>
                {titles.map((_, place) => (
                  <td key={place}>{totals?.[place + 1]}</td>
                ))}
              </tr>
            </tfoot>
          )}
        </table>
      </div>
      <small>
        ✓ right, with its length; ★ shortest; ✗ wrong; – missing; ? not graded. Tap one to see it.
      </small>
      {levels.length > most.value && <Button label="Show more puzzles" onClick={() => (most.value *= 2)} />}
    </>
  );
}

export function ClassTable() {
  const [graded, pack] = [fileVerifier.result.value, assignment.value];
  const names = solutionFiles.value.map(({ name = "" }) => name);
  const card = useRef<HTMLDivElement>(null);
  useEffect(() => card.current?.scrollIntoView({ block: "nearest" }), [names.length]);
  const save = (what: string, text?: string) => () =>
    download(`${pack?.name ?? draft.value.name} ${what}`, "csv", `\ufeff${text}`, "text/csv");
  return (
    <div ref={card} class="card stack class-table">
      {pack ? <ByPuzzle names={names} graded={graded} /> : <OnePuzzle names={names} graded={graded} />}
      <div class="row">
        <Button
          label="Download the table as CSV"
          disabled={!graded}
          onClick={save("results", pack ? graded?.gradebook : graded?.csv)}
        />
        {pack && (
          <Button label="Every verdict as CSV" disabled={!graded} onClick={save("verdicts", graded?.csv)} />
        )}
        <Button label="Clear it" onClick={clearSolutions} />
      </div>
    </div>
  );
}
