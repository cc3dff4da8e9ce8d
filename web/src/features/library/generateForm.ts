/** What Generate asks, and the order that its answers make. */

import { puzzle } from "../../document/store";
import { StoredInput } from "../../document/storedInput";
import { facts, t } from "../../model/messages";
import type { Cell, Metric, PuzzleJson } from "../../model/types";
import { lengthText } from "../../model/words";
import type { Family, GenerateRequest } from "../../python/protocol";
import type { PackOrder } from "../../storage/packs";
import { openDialog } from "../../ui/dialogs";
import { randomSeed } from "./nextPuzzle";
import { KLOTSKI_PIECES, RUSH_HOUR_BOX } from "./pieceSets";

export type Field = "count" | "greatest" | "length" | "rows" | "columns" | "pieces" | "walls" | "seed";

interface Kind {
  title: string;
  /** A family and its usual size; or a puzzle whose tray, goal and pieces to use. */
  source: { family: Family; size: Cell } | PuzzleJson;
  metric: Metric;
  /** The usual length; none where any will do. */
  length?: number;
  /** The options that bear on it. */
  fields: Field[];
}

const OPEN_PUZZLE = "open-puzzle";

export function kinds(): Map<string, Kind> {
  const fields: Field[] = ["rows", "columns", "pieces", "walls"];
  const ofFamily = (family: Family, size: Cell, kind: Omit<Kind, "source">): [string, Kind] => [
    family,
    { ...kind, source: { family, size } },
  ];
  const ofPieces = (id: string, title: string, source: PuzzleJson, length: number): [string, Kind] => [
    id,
    { title, source, metric: source.metric as Metric, length, fields: [] },
  ];
  const all = [
    ofFamily("rush-hour", [6, 6], { title: t("Rush Hour"), metric: "slide", length: 15, fields }),
    ofPieces("rush-hour-box", t("Rush Hour box (12 cars, 4 trucks)"), RUSH_HOUR_BOX, 20),
    ofPieces("klotski-pieces", t("Klotski's ten pieces"), KLOTSKI_PIECES, 80),
    ofFamily("blocks", [5, 4], { title: t("Klotski-like blocks"), metric: "move", length: 30, fields }),
    ofFamily("polyominoes", [5, 5], { title: t("Polyominoes"), metric: "move", length: 20, fields }),
    ofFamily("sliding-game", [4, 4], {
      title: t("SlidingGame pair"),
      metric: "step",
      length: 30,
      fields: [],
    }),
    ofFamily("tiles", [4, 4], { title: t("Numbered tiles"), metric: "step", fields: ["rows", "columns"] }),
  ];
  if (puzzle.value) all.push(ofPieces(OPEN_PUZZLE, t("The open puzzle's pieces"), puzzle.value, 20));
  return new Map(all);
}

interface Form {
  kind: string;
  isPack: boolean;
  /** Whether given pieces may be put in turned. */
  turn: boolean;
  /** Only the fields that the user has changed. */
  typed: Partial<Record<Field, string>>;
}

export const generateForm = new StoredInput<Form>("input:generate", {
  read: (record) => ({
    kind: String(record?.kind),
    isPack: record?.isPack === true,
    turn: record?.turn !== false,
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

export function generateFromOpenPuzzle(): void {
  chooseKind(OPEN_PUZZLE);
  openDialog("generate");
}

export const usesGivenPieces = () => !("family" in chosenKind()[1].source);

const USUAL_COUNT = 24;
const EASIEST_IN_PACK = 5;

export function fieldText(field: Field): string {
  const { isPack, typed } = generateForm.value;
  const [, { source, length }] = chosenKind();
  const [rows, columns] = "size" in source ? source.size : [];
  const usual: Partial<Record<Field, number>> = {
    count: USUAL_COUNT,
    length: isPack && length ? EASIEST_IN_PACK : length,
    greatest: length,
    rows,
    columns,
    walls: 0,
  };
  return typed[field] ?? String(usual[field] ?? "");
}

/** Null for a field that is empty. */
const fieldValue = (field: Field) => (fieldText(field) ? Math.trunc(Number(fieldText(field))) || 0 : null);

export function recipe(): GenerateRequest["order"] {
  const [, { source, metric, length: usualLength }] = chosenKind();
  const length = fieldValue("length") ?? (usualLength === undefined ? null : 0);
  const seed = fieldValue("seed") ?? randomSeed();
  if (!("family" in source))
    return { pieces_from: source, turn: generateForm.value.turn, metric, length, seed };
  return {
    family: source.family,
    metric,
    length,
    size: [fieldValue("rows") ?? 0, fieldValue("columns") ?? 0],
    pieces: fieldValue("pieces"),
    walls: fieldValue("walls") ?? 0,
    seed,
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
