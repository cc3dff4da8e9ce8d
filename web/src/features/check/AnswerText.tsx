/** A student's answer as it was written, and the means to mend, replace or remove its file. */

import { useRef } from "preact/hooks";
import { t } from "../../model/messages";
import type { StoredAnswerFile } from "../../storage/answerFiles";
import { Button, FileButton } from "../../ui/controls";
import { Fold } from "../../ui/Fold";
import { mendAnswerFile, removeAnswerFile, replaceAnswerFile } from "./answers";
import { gradedFile, shownMark } from "./grading";

interface Props {
  file: StoredAnswerFile;
  /** The file's, as Python decoded it. */
  text: string;
}

function LineMender({ file, text, number }: Props & { number: number }) {
  const lines = text.split("\n");
  const input = useRef<HTMLInputElement>(null);
  function mend(): void {
    const mended = input.current?.value ?? "";
    if (mended !== lines[number - 1]) mendAnswerFile(file, lines.with(number - 1, mended).join("\n"));
  }
  return (
    <div class="row end">
      <label class="field grow">
        <span class="caption">{t("Line {number} could not be read", { number })}</span>
        <input
          key={text}
          ref={input}
          class="code"
          defaultValue={lines[number - 1]}
          spellcheck={false}
          autocapitalize="off"
          onKeyDown={({ key }) => key === "Enter" && mend()}
        />
      </label>
      <Button label={t("Mend it")} look="primary" onClick={mend} />
    </div>
  );
}

function WholeFile({ file, text }: Props) {
  return (
    <Fold title={t("The whole file")}>
      <textarea
        key={text}
        aria-label={t("The whole file")}
        rows={10}
        defaultValue={text}
        spellcheck={false}
        onChange={(event) => mendAnswerFile(file, event.currentTarget.value)}
      />
      <small>{t("Changes are graded when you leave the box.")}</small>
    </Fold>
  );
}

export function AnswerText({ file }: { file: StoredAnswerFile }) {
  const [mark, text] = [shownMark.value, gradedFile.value?.text];
  const faulty = mark?.error?.line;
  return (
    <div class="card stack">
      {!!mark?.lines.length && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
        <ol class="answer-lines" aria-label={t("The answer as written")} tabIndex={0}>
          {mark.lines.map(([number, line]) => (
            <li key={number} class={number === faulty ? "faulty" : undefined}>
              <small>{number}</small> <span>{line}</span>
            </li>
          ))}
        </ol>
      )}
      {text && faulty && faulty <= text.split("\n").length && (
        <LineMender file={file} text={text} number={faulty} />
      )}
      {text && <WholeFile file={file} text={text} />}
      <div class="row">
        {file.mended !== undefined && (
          <Button label={t("Back to it as handed in")} onClick={() => mendAnswerFile(file, undefined)} />
        )}
        <FileButton
          label={t("Replace this file")}
          onFiles={([chosen]) => chosen && replaceAnswerFile(file, chosen)}
        />
        <Button label={t("Remove this file")} icon="remove" onClick={() => removeAnswerFile(file)} />
      </div>
    </div>
  );
}
