/** Asks for a new puzzle or a pack, and shows it taking shape. */

import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { Board } from "../../board/Board";
import { sceneOf } from "../../board/sceneOf";
import { showDocument } from "../../document/navigation";
import { t } from "../../model/messages";
import { titleOf } from "../../model/titles";
import type { PuzzleDocument } from "../../storage/documents";
import { Button, Checkbox, NumberField, Segmented, Select } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { closeDialog } from "../../ui/dialogs";
import { Fold } from "../../ui/Fold";
import { stopAll, useRunning, watch } from "../../ui/running";
import { Working } from "../../ui/Working";
import type { Field } from "./generateForm";
import {
  chooseKind,
  chosenKind,
  fieldText,
  generateForm,
  kinds,
  packOrder,
  recipe,
  usesGivenPieces,
} from "./generateForm";
import { generate, generatedDocument, generator, startGenerating } from "./generating";
import { growths, isGrowing, orderPack, stopGrowing } from "./growing";
import { Growing } from "./PackShelf";
import { packs, showPack } from "./packs";

const orderedPack = signal("");
const hasOrderedPack = () => packs.value.some(({ key }) => key === orderedPack.value);

function Input({ field, label, placeholder }: { field: Field; label: string; placeholder?: string }) {
  const type = (text: string) =>
    generateForm.change({ typed: { ...generateForm.value.typed, [field]: text } }, field);
  return <NumberField label={label} value={fieldText(field)} placeholder={placeholder} onInput={type} />;
}

function Lengths() {
  const [, { metric, length }] = chosenKind();
  const placeholder = length ? "" : t("any");
  const counting = {
    step: t("A length is the number of steps in the shortest solution: every cell travelled counts."),
    slide: t("A length is the number of slides in the shortest solution: every straight push counts."),
    move: t("A length is the number of moves in the shortest solution: every piece taken up counts."),
  };
  return (
    <>
      {generateForm.value.isPack ? (
        <div class="columns narrow">
          <Input field="count" label={t("Puzzles")} />
          <Input field="length" label={t("Easiest length")} placeholder={placeholder} />
          <Input field="greatest" label={t("Hardest length")} placeholder={placeholder} />
        </div>
      ) : (
        <Input field="length" label={t("Length")} placeholder={placeholder} />
      )}
      <small>{counting[metric]}</small>
    </>
  );
}

function MoreOptions() {
  const labels: Partial<Record<Field, string>> = {
    rows: t("Rows"),
    columns: t("Columns"),
    pieces: t("Pieces"),
    walls: t("Walls"),
  };
  return (
    <Fold title={t("More options")}>
      <div class="columns narrow">
        {chosenKind()[1].fields.map((field) => (
          <Input
            key={field}
            field={field}
            label={labels[field] ?? ""}
            placeholder={field === "pieces" ? t("any") : ""}
          />
        ))}
        <Input field="seed" label={t("Seed")} placeholder={t("random")} />
      </div>
      <small>
        {t(
          "The seed is the number in a puzzle's name. The same seed and options give the same puzzle again.",
        )}
      </small>
    </Fold>
  );
}

function PackOutcome({ packKey }: { packKey: string }) {
  const openPack = () => {
    closeDialog();
    showPack(packKey);
  };
  return (
    <>
      <Growing packKey={packKey} />
      <p aria-live="polite">{!isGrowing(packKey) && growths.value[packKey]?.words}</p>
      {hasOrderedPack() && (
        <div class="row">
          <Button label={t("Open the pack")} look="primary" onClick={openPack} />
          <small>
            {isGrowing(packKey)
              ? t("It is kept under Packs, and goes on growing while you play.")
              : t("It is kept under Packs.")}
          </small>
        </div>
      )}
    </>
  );
}

function PuzzleOutcome() {
  const [result, made] = [generator.result.value, generatedDocument.value];
  const play = (chosen: PuzzleDocument) => {
    showDocument(chosen);
    closeDialog();
  };
  return (
    <>
      {generator.running.value && <Working progress={generator.progress.value} onCancel={generator.cancel} />}
      <p aria-live="polite">
        {generator.error.value?.message ?? result?.message ?? (made && t("This is the nearest so far."))}
      </p>
      {made && (
        <div class="reading">
          <Board scene={sceneOf(made.draft)} title={t("The new puzzle")} />
          <div class="stack">
            <h3>{titleOf(made.draft)}</h3>
            <Button
              label={result?.reached ? t("Play it") : t("Play the nearest")}
              look="primary"
              onClick={() => play(made)}
            />
            <small>{t("It is kept under Recent.")}</small>
          </div>
        </div>
      )}
    </>
  );
}

function placeOrder(): void {
  if (generateForm.value.isPack) {
    // One that has no puzzle yet is on no shelf, so nothing else could stop it.
    if (!hasOrderedPack()) stopGrowing(orderedPack.value);
    const { name, order } = packOrder();
    orderedPack.value = orderPack(name, order);
  } else generate(recipe());
}

export function GenerateDialog() {
  const { isPack } = generateForm.value;
  useRunning(() =>
    stopAll(
      startGenerating(),
      watch(
        () => `${generateForm.value.kind} ${generateForm.value.isPack}`,
        () => generate(null),
      ),
    ),
  );
  const hasOutcome = isPack ? hasOrderedPack() : !!generatedDocument.value;
  const outcome = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (hasOutcome) outcome.current?.scrollIntoView({ block: "nearest" });
  }, [hasOutcome]);
  return (
    <Dialog title={isPack ? t("Generate a pack") : t("Generate a puzzle")}>
      <div class="stack">
        <Segmented
          label={t("How many")}
          value={isPack ? "pack" : "one"}
          options={[
            ["one", t("One puzzle")],
            ["pack", t("A pack")],
          ]}
          onChange={(next) => generateForm.change({ isPack: next === "pack" })}
        />
        <Select
          label={t("Kind")}
          value={chosenKind()[0]}
          options={[...kinds()].map(([id, { title }]) => [id, title])}
          onChange={chooseKind}
        />
        {usesGivenPieces() && (
          <Checkbox
            label={t("Pieces may be put in turned")}
            checked={generateForm.value.turn}
            onChange={(turn) => generateForm.change({ turn })}
          />
        )}
        <Lengths />
        <MoreOptions />
        <Button label={t("Generate")} look={hasOutcome ? undefined : "primary"} onClick={placeOrder} />
        <div ref={outcome} class="stack">
          {isPack ? <PackOutcome packKey={orderedPack.value} /> : <PuzzleOutcome />}
        </div>
      </div>
    </Dialog>
  );
}
