import { vi } from "vitest";

export const PUZZLE = {
  name: "Short",
  rules: "rush-hour",
  start: ["XX.A..", "...A..", "......", "BB...."],
  goal: ["....XX", "......", "......", "......"],
};

export const movesOf = (text) =>
  text
    .split(" ")
    .filter(Boolean)
    .map((word) => ({ piece: word[0], path: word.slice(1) }));
export const textOf = (moves) => moves.map(({ piece, path }) => piece + path).join(" ");
export const everythingStored = () => JSON.stringify(Object.entries({ ...localStorage }).sort());

const MODULES = [
  "model/draft",
  "ui/dialogs",
  "ui/notices",
  "storage/records",
  "storage/upgrades",
  "storage/documents",
  "storage/saved",
  "storage/packs",
  "storage/answerFiles",
  "storage/collection",
  "document/store",
  "document/navigation",
  "document/typedText",
  "features/library/saving",
  "features/play/play",
  "features/play/place",
  "features/import/pendingLink",
  "app/router",
];

/** A new tab on the same storage, or this one after a reload. With null, it opens what its address names. */
export async function openPage(puzzle = PUZZLE) {
  vi.resetModules();
  const page = {};
  for (const name of MODULES)
    Object.assign(page, await import(/* @vite-ignore */ `../../web/src/${name}.ts`));
  page.startStorage();
  await page.settled();
  if (puzzle) page.load(page.documentFor(page.fromJson(puzzle)));
  else globalThis.running.push(page.startRouter(), page.startPendingLink());
  globalThis.running.push(page.startPlayer(), page.startReadingText());
  return {
    ...page,
    move(text) {
      for (const move of movesOf(text)) page.player.send({ type: "move", moves: [move] });
    },
    games: () => page.allDocuments().map(({ game }) => textOf(game.moves)),
    takeOffer: () => page.toast.value.action.run(),
  };
}

export const lastAsked = (operation) => globalThis.asked.findLast((each) => each.operation === operation);

export async function reply(operation, result) {
  lastAsked(operation).resolve(result);
  await Promise.resolve();
}

export function report(text, lower_bound = 0) {
  lastAsked("solve").onProgress({ stage: "", lower_bound, moves: movesOf(text) });
}

export function prove(text) {
  const moves = movesOf(text);
  return reply("solve", { status: "optimal", length: moves.length, lower_bound: moves.length, moves });
}

export const judge = (text, solved = false, routes = []) =>
  reply("position", {
    counted: movesOf(text),
    solved,
    first_illegal: null,
    lengths: {},
    routes,
    pushes: [],
  });
