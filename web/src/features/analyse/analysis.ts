/** The open puzzle's figures and map. They are worked out while the Analyse screen shows. */

import { computed, signal } from "@preact/signals";
import { draft, puzzle } from "../../document/store";
import { t } from "../../model/messages";
import { titleOf } from "../../model/titles";
import type { Move } from "../../model/types";
import { budget } from "../../python/client";
import { Query } from "../../python/query";
import { download } from "../../storage/files";
import type { Preference } from "../../storage/preferences";
import { announce } from "../../ui/notices";
import type { Stop } from "../../ui/running";
import { stopAll, watch } from "../../ui/running";
import { player } from "../play";

const SECONDS = 60;
const MORE_TIME = 4;

export const PATIENT = {
  effort: ({ round }: { round: number }) => budget(SECONDS * MORE_TIME ** round),
  memory: 2,
};

const asked = computed(() => puzzle.value && { puzzle: puzzle.value });

export const analyser = new Query("analyze", () => asked.value, PATIENT);
export const mapper = new Query(
  "map",
  () => !!analyser.result.value?.positions_exact && asked.value,
  PATIENT,
);

/** A choice on a map, which lapses with it. */
function choiceOnMap<T>(): Preference<T | null> {
  const last = signal<{ about: string; value: T | null } | null>(null);
  return {
    get value() {
      return last.value?.about === analyser.key.value ? last.value.value : null;
    },
    set value(value) {
      last.value = { about: analyser.key.peek(), value };
    },
  };
}

export const pointedNode = choiceOnMap<number>();
export const wantedNode = choiceOnMap<number>();
export const wantedExport = choiceOnMap<"graphml" | "csv">();

const locator = new Query(
  "locate",
  () => {
    const map = mapper.result.value;
    return (
      map &&
      asked.value && {
        ...asked.value,
        moves: player.shownMoves.value,
        grouped: map.grouped,
        solvable: map.solvable,
      }
    );
  },
  PATIENT,
);

export const currentNode = computed(() => {
  const [map, here] = [mapper.result.value, locator.result.value];
  if (!map || !here) return null;
  const matches = (position: number[], node: number) =>
    map.grouped
      ? map.depths[node] === here.depth && position[map.leading] === here.position[map.leading]
      : position.every((place, slot) => place === here.position[slot]);
  const node = map.positions.findIndex(matches);
  return node < 0 ? null : node;
});

export const routeFinder = new Query(
  "route",
  () => {
    const position = mapper.result.value?.positions[wantedNode.value ?? -1];
    return !!position && asked.value && { ...asked.value, position };
  },
  PATIENT,
);

function goAlong(moves: Move[] | undefined): void {
  if (!moves) return;
  player.send({ type: "follow", kind: "route", moves });
  wantedNode.value = null;
  announce(t("Went to that position."));
}

export const exporter = new Query(
  "export",
  () => {
    const [to, found] = [wantedExport.value, analyser.result.value];
    return (
      to &&
      found &&
      puzzle.value && { puzzle: { ...puzzle.value, name: draft.value.name }, to, positions: found.positions }
    );
  },
  { effort: () => budget(), memory: 1 },
);

function saveExport(text: string | undefined): void {
  const to = wantedExport.value;
  if (!to || text === undefined) return;
  download(
    `${titleOf(draft.value)} ${t("Positions")}`,
    to,
    text,
    to === "csv" ? "text/csv" : "application/xml",
  );
  wantedExport.value = null;
}

export function dropRequests(): void {
  wantedNode.value = null;
  wantedExport.value = null;
}

export const startAnalysis = (): Stop =>
  stopAll(
    ...[analyser, mapper, locator, routeFinder, exporter].map((query) => query.start()),
    watch(() => routeFinder.result.value?.moves, goAlong),
    watch(() => exporter.result.value?.text, saveExport),
    watch(
      () => analyser.result.value?.message,
      (message) => message && announce(message),
    ),
    dropRequests,
  );
