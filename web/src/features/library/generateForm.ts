/** What Generate asks, and the order that its answers make. */

import { StoredInput } from "../../document/storedInput";
import { facts, t } from "../../model/messages";
import type { Cell, Metric } from "../../model/types";
import { lengthText } from "../../model/words";
import type { Family, Recipe } from "../../python/protocol";
import type { PackOrder } from "../../storage/packs";
import { randomSeed } from "./nextPuzzle";

export type Field = "count" | "greatest" | "length" | "rows" | "columns" | "pieces" | "walls" | "seed";

interface Kind {
  title: string;
  family: Family;
  metric: Metric;
  size: Cell;
  /** The usual length; none where any will do. */
  length?: number;
  /** The options that bear on it. */
  fields: Field[];
}

export function kinds(): Map<string, Kind> {
  const fields: Field[] = ["rows", "columns", "pieces", "walls"];
  return new Map<string, Kind>([
    [
      "rush-hour",
      { title: t("Rush Hour"), family: "rush-hour", metric: "slide", size: [6, 6], length: 15, fields },
    ],
    [
      "blocks",
      { title: t("Klotski-like blocks"), family: "blocks", metric: "move", size: [5, 4], length: 30, fields },
    ],
    [
      "polyominoes",
      { title: t("Polyominoes"), family: "polyominoes", metric: "move", size: [5, 5], length: 20, fields },
    ],
    [
      "sliding-game",
      {
        title: t("SlidingGame pair"),
        family: "sliding-game",
        metric: "step",
        size: [4, 4],
        length: 30,
        fields: [],
      },
    ],
    [
      "tiles",
      {
        title: t("Numbered tiles"),
        family: "tiles",
        metric: "step",
        size: [4, 4],
        fields: ["rows", "columns"],
      },
    ],
  ]);
}

interface Form {
  kind: string;
  isPack: boolean;
  /** Only the fields that the user has changed. */
  typed: Partial<Record<Field, string>>;
}

export const generateForm = new StoredInput<Form>("input:generate", {
  read: (record) => ({
    kind: String(record?.kind),
    isPack: record?.isPack === true,
    typed: { ...(record?.typed as Form["typed"]) },
  }),
  write: (form) => form,
});

export function chosenKind(): [id: string, kind: Kind] {
  const all = [...kinds()];
  return all.find(([id]) => id === generateForm.value.kind) ?? (all[0] as [string, Kind]);
}

export function chooseKind(kind: string): void {
  const { count, seed } = generateForm.value.typed; // these suit any kind
  generateForm.change({ kind, typed: { count, seed } });
}

const USUAL_COUNT = 24;
const EASIEST_IN_PACK = 5;

export function fieldText(field: Field): string {
  const { isPack, typed } = generateForm.value;
  const [, { size, length }] = chosenKind();
  const usual: Partial<Record<Field, number>> = {
    count: USUAL_COUNT,
    length: isPack && length ? EASIEST_IN_PACK : length,
    greatest: length,
    rows: size[0],
    columns: size[1],
    walls: 0,
  };
  return typed[field] ?? String(usual[field] ?? "");
}

/** Null for a field that is empty. */
const fieldValue = (field: Field) => (fieldText(field) ? Math.trunc(Number(fieldText(field))) || 0 : null);

export function recipe(): Recipe {
  const [, { family, metric, length }] = chosenKind();
  return {
    family,
    metric,
    length: fieldValue("length") ?? (length === undefined ? null : 0),
    size: [fieldValue("rows") ?? 0, fieldValue("columns") ?? 0],
    pieces: fieldValue("pieces"),
    walls: fieldValue("walls") ?? 0,
    seed: fieldValue("seed") ?? randomSeed(),
  };
}

export function packOrder(): { name: string; order: PackOrder } {
  const [order, [, { title }]] = [recipe(), chosenKind()];
  const least = order.length ?? 0;
  const greatest = fieldValue("greatest") ?? least;
  const length = lengthText(greatest, order.metric);
  const lengths = greatest === least ? length : t("{least} to {length}", { least, length });
  const name = facts(t("{family} no. {seed}", { family: title, seed: order.seed }), least > 0 && lengths);
  return { name, order: { order, greatest, count: fieldValue("count") ?? 0 } };
}
