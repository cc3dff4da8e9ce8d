/** A text box that marks the places of problems, and the list of those problems. */

import { useId, useRef } from "preact/hooks";
import { plural, t } from "../model/messages";
import type { Problem } from "../python/protocol";

interface Props {
  label: string;
  text: string;
  onInput(text: string): void;
  problems?: Problem[];
  placeholder?: string;
  rows?: number;
}

const MOST_LISTED = 20;

function ProblemItem({ problem: { message, line, column } }: { problem: Problem }) {
  return (
    <li>
      {message}{" "}
      {line && (
        <small>
          {t("See line {line} of the text, at character {column}.", { line, column: column ?? 1 })}
        </small>
      )}
    </li>
  );
}

export function Problems({ problems, most = MOST_LISTED }: { problems: Problem[]; most?: number }) {
  const rest = problems.length - most;
  return (
    <div aria-live="polite" class="problems">
      {problems.length > 0 && (
        <ul>
          {problems.slice(0, most).map((problem, index) => (
            <ProblemItem key={index} problem={problem} />
          ))}
          {rest > 0 && (
            <li class="rest">
              {plural("There is {count} more problem.", "There are {count} more problems.", rest)}
            </li>
          )}
        </ul>
      )}
    </div>
  );
}

function marked(text: string, problems: Problem[]) {
  const last = Math.max(0, ...problems.map((problem) => problem.line ?? 0));
  return text.split("\n", last).map((line, index) => {
    const wanted = problems
      .filter((problem) => problem.line === index + 1)
      .map((problem) => (problem.column ?? 1) - 1);
    if (!wanted.length) return "\n";
    const characters = [...line.padEnd(Math.max(...wanted) + 1)].slice(0, Math.max(...wanted) + 1);
    return [characters.map((char, at) => (wanted.includes(at) ? <mark key={at}>{char}</mark> : char)), "\n"];
  });
}

export function TextArea({ label, text, onInput, problems = [], placeholder, rows = 8 }: Props) {
  const id = useId();
  const marks = useRef<HTMLPreElement>(null);
  return (
    <div class="field">
      <label for={id} class="caption">
        {label}
      </label>
      <div class="marked-text">
        <pre ref={marks} aria-hidden="true">
          {marked(text, problems)}
        </pre>
        <textarea
          id={id}
          rows={rows}
          value={text}
          placeholder={placeholder}
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          aria-invalid={problems.length > 0}
          onInput={(event) => onInput(event.currentTarget.value)}
          onScroll={({ currentTarget: { scrollLeft, scrollTop } }) => {
            if (marks.current) marks.current.style.translate = `${-scrollLeft}px ${-scrollTop}px`;
          }}
        />
      </div>
    </div>
  );
}
