/** The open puzzle's figures and map. They are worked out when the Analyse mode is entered. */
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { download } from "../keep/files";
import { budget } from "../python/client";
import { Task } from "../python/task";
import { type Game, game } from "./game";
import { announce } from "./notices";
import { draft, onQuestionChange, puzzleJson, question, view } from "./puzzle";
import { setGameAside } from "./session";
import { goTo, positionKey, shownMoves } from "./shown";

const SECONDS = 60;

export const analyser = new Task("analyze");
export const mapper = new Task("map");
export const exporter = new Task("export");
export const router = new Task("route");
const locator = new Task("locate");
export const pointedNode = signal<number | null>(null);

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

export async function analyse(): Promise<void> {
  const request = { puzzle: puzzleJson.value, ...budget(SECONDS) };
  const found = analyser.result.value ?? (await analyser.run(request));
  if (found) announce(found.message);
  if (found?.positions_exact && !mapper.result.value) mapper.run(request);
}

export function cancelAnalysis(): void {
  for (const task of [analyser, mapper, exporter, router]) task.cancel();
}

let lastJump: Game | null = null;

export async function goToNode(node: number): Promise<void> {
  const position = mapper.result.value?.positions[node];
  const found = position && (await router.run({ puzzle: puzzleJson.value, position, ...budget(SECONDS) }));
  if (!found) return;
  if (game.value.made && game.value !== lastJump) setGameAside();
  goTo(found.moves, found.moves.length, true);
  lastJump = game.value;
  announce("Went to that position.");
}

export async function exportGraph(to: "graphml" | "csv"): Promise<void> {
  const written = await exporter.run({ puzzle: puzzleJson.value, to, ...budget() });
  if (!written) return;
  download(`${draft.value.name} positions`, to, written.text, to === "csv" ? "text/csv" : "application/xml");
  exporter.clear();
}

onQuestionChange(() =>
  batch(() => {
    for (const task of [analyser, mapper, exporter, router, locator]) task.clear();
    pointedNode.value = null;
  }),
);

const analysing = computed(() => view.value === "analyse" && question.value);
effect(() => {
  untracked<unknown>(analysing.value ? analyse : cancelAnalysis);
});

effect(() => {
  const map = mapper.result.value;
  if (!map || !analysing.value || !positionKey.value) return;
  const request = {
    puzzle: puzzleJson.peek(),
    moves: shownMoves.peek(),
    grouped: map.grouped,
    solvable: map.solvable,
  };
  untracked(() => locator.run({ ...request, ...budget(SECONDS) }));
});
