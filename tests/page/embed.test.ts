import { expect, test, vi } from "vitest";
import { everythingStored, judge, lastAsked, movesOf, PUZZLE, reply } from "./page";

async function embed(link = {}) {
  const { EmbeddedPuzzle } = await import("../../web/src/embed/puzzle");
  const { fromJson } = await import("../../web/src/model/draft");
  const heard = [];
  vi.spyOn(parent, "postMessage").mockImplementation(({ type, length }) => heard.push(`${type} ${length}`));
  const puzzle = new EmbeddedPuzzle(fromJson(PUZZLE), { moves: [], solution: [], hidden: false, ...link });
  puzzle.start();
  return { puzzle, heard };
}

test("the parent hears of each move and of the finish, and nothing is stored", async () => {
  const { puzzle, heard } = await embed({ moves: movesOf("ADD") });
  await judge("ADD");
  puzzle.send({ type: "move", moves: movesOf("XRRRR") });
  await judge("ADD XRRRR", true);
  puzzle.send({ type: "undo" });
  expect(heard).toEqual(["ready 1", "move 2", "solved 2", "move 1"]);
  expect(everythingStored()).toBe("[]");
});

test("a move cancels the search", async () => {
  const { puzzle } = await embed();
  puzzle.solve();
  const search = lastAsked("solve");
  puzzle.send({ type: "move", moves: movesOf("BR") });
  expect([search.signal.aborted, puzzle.player.phase.value.name]).toEqual([true, "playing"]);
});

test("a link's wrong solution is never sent to be proved", async () => {
  const { puzzle } = await embed({ solution: movesOf("XRRRR") });
  await reply("position", { counted: [], solved: false, first_illegal: 0 });
  expect([puzzle.isLinkWrong.value, lastAsked("solve")]).toEqual([true, undefined]);
});
