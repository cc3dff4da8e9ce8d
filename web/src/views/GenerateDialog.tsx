/** Asks for a new puzzle, and shows it taking shape. */
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Board } from "../board/Board";
import { sceneOf } from "../board/scene";
import type { Family } from "../python/protocol";
import { openWork } from "../state/address";
import { generate, generated, generator, randomSeed } from "../state/generating";
import { Button, Select, Working } from "./controls";
import { Dialog } from "./Dialog";
import { closeDialog } from "./dialogs";

const FAMILIES = {
  "rush-hour": { title: "Rush Hour", metric: "slide", rows: "6", columns: "6", length: "15" },
  blocks: { title: "Klotski-like blocks", metric: "move", rows: "5", columns: "4", length: "30" },
  polyominoes: { title: "Polyominoes", metric: "move", rows: "5", columns: "5", length: "20" },
  "sliding-game": { title: "A 4×4 SlidingGame pair", metric: "step", rows: "4", columns: "4", length: "30" },
} as const;

type Field = "length" | "rows" | "columns" | "pieces" | "walls" | "seed";

const family = signal<Family>("rush-hour");
const typed = signal<Partial<Record<Field, string>>>({});

export function GenerateDialog() {
  useEffect(() => () => generate(null), []);

  const usual = FAMILIES[family.value];
  const values = { pieces: "", walls: "0", seed: "", ...usual, ...typed.value };
  const number = (field: Field) => Math.trunc(Number(values[field])) || 0;
  const input = (field: Field, label: string, placeholder?: string) => (
    <label class="field">
      <span class="caption">{label}</span>
      <input
        type="number"
        inputMode="numeric"
        min={0}
        value={values[field]}
        placeholder={placeholder}
        onInput={(event) => (typed.value = { ...typed.value, [field]: event.currentTarget.value })}
      />
    </label>
  );

  const order = () =>
    generate({
      family: family.value,
      metric: usual.metric,
      length: number("length"),
      size: [number("rows"), number("columns")] as [number, number],
      pieces: values.pieces ? number("pieces") : null,
      walls: number("walls"),
      seed: values.seed ? number("seed") : randomSeed(),
    });

  const [result, running, shown] = [generator.result.value, generator.running.value, generated.value];
  return (
    <Dialog title="Generate a puzzle">
      <div class="stack">
        <Select
          label="Kind"
          value={family.value}
          options={Object.entries(FAMILIES).map(([name, { title }]) => [name as Family, title])}
          onChange={(next) => {
            family.value = next;
            typed.value = {};
            generate(null);
          }}
        />
        <div class="columns narrow">
          {input("length", `Optimum, ${usual.metric}s`)}
          {family.value !== "sliding-game" && [
            input("rows", "Rows"),
            input("columns", "Columns"),
            input("pieces", "Pieces", "any"),
            input("walls", "Walls"),
          ]}
          {input("seed", "Seed", "random")}
        </div>
        <div class="row">
          <Button label="Generate" look={shown ? undefined : "primary"} onClick={order} />
        </div>
        {running && <Working progress={generator.progress.value} onCancel={generator.cancel} />}
        <p aria-live="polite">
          {generator.error.value?.message ?? result?.message ?? (shown && "The nearest so far:")}
        </p>
        {shown && (
          <div class="reading">
            <Board scene={sceneOf(shown.draft)} title="The new puzzle" />
            <div class="stack">
              <h3>{shown.draft.name}</h3>
              <small>It is kept under Recent.</small>
              <div class="row">
                <Button
                  label={result?.reached ? "Play it" : "Play the nearest"}
                  look="primary"
                  onClick={() => {
                    openWork(shown);
                    closeDialog();
                  }}
                />
              </div>
            </div>
          </div>
        )}
      </div>
    </Dialog>
  );
}
