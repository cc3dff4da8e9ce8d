/** Asks for a new puzzle, and shows it taking shape. */
import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { Board } from "../board/Board";
import { sceneOf } from "../board/scene";
import { fromJson } from "../model/draft";
import type { Draft } from "../model/types";
import { counted } from "../model/words";
import { budget } from "../python/client";
import type { Family, Progress } from "../python/protocol";
import { Task } from "../python/task";
import { randomSeed } from "../state/hardening";
import { openPuzzle } from "../state/session";
import { Button, Dialog, Select, Working } from "./controls";
import { closeDialog } from "./dialogs";

const FAMILIES = {
  "rush-hour": { title: "Rush Hour", metric: "slide", rows: "6", columns: "6", length: "15" },
  blocks: { title: "Klotski-like blocks", metric: "move", rows: "5", columns: "4", length: "30" },
  polyominoes: { title: "Polyominoes", metric: "move", rows: "5", columns: "5", length: "20" },
  "sliding-game": { title: "A 4×4 SlidingGame pair", metric: "step", rows: "4", columns: "4", length: "30" },
} as const;

type Field = "length" | "rows" | "columns" | "pieces" | "walls" | "seed";

export function GenerateDialog() {
  const generator = useMemo(() => new Task("generate"), []);
  const family = useSignal<Family>("rush-hour");
  const typed = useSignal<Partial<Record<Field, string>>>({});
  const best = useSignal<{ draft: Draft; length: number } | null>(null);
  useEffect(() => () => generator.cancel(), []);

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

  async function generate() {
    const keep = ({ puzzle, length }: Pick<Progress, "puzzle" | "length">) => {
      const draft = fromJson(puzzle);
      if (draft && length !== null) best.value = { draft, length };
    };
    best.value = null;
    generator.clear();
    const order = {
      family: family.value,
      metric: usual.metric,
      length: number("length"),
      size: [number("rows"), number("columns")] as [number, number],
      pieces: values.pieces ? number("pieces") : null,
      walls: number("walls"),
      seed: values.seed ? number("seed") : randomSeed(),
    };
    const created = await generator.run({ order, ...budget() }, keep);
    if (created) keep(created);
  }

  const [result, running, shown] = [generator.result.value, generator.running.value, best.value];
  const soFar = shown && `The nearest so far has ${counted(shown.length, shown.draft.metric)}.`;
  return (
    <Dialog title="Generate a puzzle" onClose={closeDialog}>
      <div class="stack">
        <Select
          label="Kind"
          value={family.value}
          options={Object.entries(FAMILIES).map(([name, { title }]) => [name as Family, title])}
          onChange={(next) => {
            family.value = next;
            typed.value = {};
            best.value = null;
            generator.clear();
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
          <Button label="Generate" look={shown ? undefined : "primary"} onClick={generate} />
        </div>
        {running && <Working progress={generator.progress.value} onCancel={() => generator.cancel()} />}
        <p aria-live="polite">{generator.error.value?.message ?? result?.message ?? soFar}</p>
        {shown && (
          <div class="reading">
            <Board scene={sceneOf(shown.draft)} title="The new puzzle" />
            <Button
              label={result?.reached ? "Play it" : "Play the nearest"}
              look="primary"
              onClick={() => {
                openPuzzle(shown.draft);
                closeDialog();
              }}
            />
          </div>
        )}
      </div>
    </Dialog>
  );
}
