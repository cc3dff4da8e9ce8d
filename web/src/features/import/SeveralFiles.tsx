import { show } from "../../document/navigation";
import { t } from "../../model/messages";
import type { Content } from "../../python/protocol";
import { Button, Select } from "../../ui/controls";
import { addAnswers } from "../check";
import type { Intake } from "./intake";
import { finishWith } from "./ReadingCard";

/** Files that came together may be several puzzles, a puzzle and its goal, or answers. */
export function SeveralFiles({ intake }: { intake: Intake }) {
  const { files, file, goal } = intake.given.value;
  const optionsWithout = (unwanted: Content | null) =>
    files.flatMap((each, at): [string, string][] =>
      each === unwanted ? [] : [[String(at), each.name ?? ""]],
    );
  const indexOf = (chosen: Content | null) => String(chosen ? files.indexOf(chosen) : -1);
  const check = () => {
    finishWith(intake);
    show("verify", () => addAnswers(files));
  };
  if (file)
    return (
      <div class="columns">
        <Select
          label={t("The puzzle")}
          value={indexOf(file)}
          options={optionsWithout(null)}
          onChange={(at) => intake.change({ file: files[Number(at)], goal: null, options: {} })}
        />
        <Select
          label={t("Its goal")}
          value={indexOf(goal)}
          options={[["-1", t("In the same file")], ...optionsWithout(file)]}
          onChange={(at) => intake.change({ goal: files[Number(at)] ?? null })}
        />
      </div>
    );
  return (
    <div class="stack">
      <p>
        {t(
          "Which of these files is the puzzle? You can then name another as its goal, or come back for the rest.",
        )}
      </p>
      <ul class="row">
        {files.map((each, at) => (
          <li key={at}>
            <Button label={each.name ?? ""} icon="open" onClick={() => intake.change({ file: each })} />
          </li>
        ))}
      </ul>
      <div class="row">
        <Button label={t("They are solutions to check")} look="quiet" onClick={check} />
        <Button label={t("Start again")} look="quiet" onClick={() => intake.replace("")} />
      </div>
    </div>
  );
}
