/** The editor's settings. Those that few puzzles need are folded away. */

import { useMemo } from "preact/hooks";
import { aimed } from "../../board/editor/aiming";
import { Palette, TargetControls } from "../../board/editor/tools";
import { inspection, problems, stillToDraw } from "../../document/problems";
import { draft, draw, openDocument, timesOpened, typeText, unread } from "../../document/store";
import { textReader, typedReading } from "../../document/typedText";
import { cleared, startAsGoal, swapped, withRules } from "../../model/edits";
import { blankGrid, piecesOf, sizeOf } from "../../model/grid";
import { t } from "../../model/messages";
import { hasVehicles } from "../../model/presets";
import type { Direction, Match } from "../../model/types";
import { rulesOptions } from "../../model/words";
import { exitOf } from "../../python/exits";
import { Button, Segmented, Select, SizeControls } from "../../ui/controls";
import { openDialog } from "../../ui/dialogs";
import { Fold } from "../../ui/Fold";
import { Problems, TextArea } from "../../ui/TextArea";
import { useStaleValue } from "../../ui/useStaleValue";
import { Working } from "../../ui/Working";
import { entry } from "../import";
import { SaveButtons } from "../library";
import { isBroken, MetricSwitch } from "../play";
import { editor } from "./editor";
import { hardener, makeHarder, pinned, togglePin } from "./hardening";
import { PieceSettings } from "./PieceSettings";

function TextView() {
  const reading = typedReading.value;
  const written = useStaleValue(inspection.result.value?.text);
  const text = openDocument.value.typed?.text ?? written ?? "";
  const choose = () => {
    entry.replace(text);
    openDialog("entry");
  };
  return (
    <>
      <TextArea
        label={t("The puzzle as text")}
        rows={12}
        text={text}
        problems={reading?.problems}
        onInput={(next) => typeText(next, text)}
        placeholder={t("Loading the solver…")}
      />
      {!!reading?.choices.length && <Button label={t("Choose what it means")} onClick={choose} />}
      <Problems problems={reading?.problems ?? (stillToDraw() ? [] : problems.value)} />
      {textReader.result.value?.more && (
        <p class="refusal">{t("This is several puzzles. Paste it under Enter a puzzle to pick one.")}</p>
      )}
      {unread.value && reading && (
        <Button label={t("Show the boards' text again")} onClick={() => typeText(null)} />
      )}
    </>
  );
}

function RuleSettings() {
  const drawn = draft.value;
  const aim = (target: string, direction?: Direction) =>
    draw(target ? aimed(drawn, target, direction) : { ...drawn, goal: blankGrid(sizeOf(drawn.goal)) });
  return (
    <>
      <Segmented
        titled
        label={t("Rules")}
        value={drawn.rules}
        options={rulesOptions()}
        onChange={(rules) => editor.change(withRules(drawn, rules))}
      />
      {hasVehicles(drawn) && <TargetControls draft={drawn} exit={exitOf(drawn)} onChange={aim} />}
      <Select<Match>
        label={t("A place in the goal is filled by")}
        value={drawn.match}
        options={[
          ["shape", t("Any piece of that shape")],
          ["label", t("The piece with that label")],
        ]}
        onChange={(match) => editor.change({ ...drawn, match })}
      />
      <MetricSwitch />
      <div class="row fill">
        <Button
          label={t("Copy start to goal")}
          onClick={() => editor.change(startAsGoal(drawn), t("Copied."))}
        />
        <Button
          label={t("Swap start and goal")}
          onClick={() => editor.change(swapped(drawn), t("Swapped start and goal."))}
        />
      </div>
    </>
  );
}

function Harder() {
  const outcome = hardener.result.value ?? hardener.error.value;
  const labels = piecesOf(draft.value.start).map(({ label }) => label);
  return (
    <>
      <small>
        {t("Slidewise changes the pieces to lengthen the solution. The original stays under Recent.")}
      </small>
      <fieldset class="field">
        <legend class="caption">{t("Pieces to leave as they are")}</legend>
        <div class="row">
          {labels.sort().map((label) => (
            <button
              key={label}
              type="button"
              aria-pressed={pinned.value.includes(label)}
              onClick={() => togglePin(label)}
            >
              {label}
            </button>
          ))}
        </div>
      </fieldset>
      {hardener.running.value ? (
        <Working progress={hardener.progress.value} onCancel={hardener.cancel} />
      ) : (
        <Button label={t("Make it harder")} disabled={isBroken.value} onClick={makeHarder} />
      )}
      <small aria-live="polite">{outcome?.message}</small>
    </>
  );
}

export function EditPanel() {
  const drawn = draft.value;
  const selected = editor.selection.value?.side === "start" && editor.selected.value;
  // A text that needs mending comes first, and stays there while it is mended.
  const opensAsText = useMemo(() => unread.peek(), [timesOpened.value]);
  return (
    <>
      {opensAsText && (
        <div class="card stack">
          <TextView />
        </div>
      )}
      <div class="card stack">
        {selected && <PieceSettings editor={editor} piece={selected} />}
        <Palette editor={editor} />
        <SizeControls size={sizeOf(drawn.start)} onResize={(size) => editor.resize(size)} />
        <label class="field">
          <span class="caption">{t("Name")}</span>
          <input
            value={drawn.name}
            maxLength={200}
            onInput={(event) => draw({ ...drawn, name: event.currentTarget.value }, { run: "name" })}
          />
        </label>
        <div class="row fill">
          <SaveButtons label={t("Save")} />
          <Button
            label={t("Clear")}
            icon="erase"
            onClick={() => editor.change(cleared(drawn), t("Cleared."))}
          />
        </div>
      </div>
      <div>
        <Fold title={t("Rules and goal")}>
          <RuleSettings />
        </Fold>
        <Fold title={t("A harder version")}>
          <Harder />
        </Fold>
        {!opensAsText && (
          <Fold title={t("As text")} open={unread.value}>
            <TextView />
          </Fold>
        )}
      </div>
    </>
  );
}
