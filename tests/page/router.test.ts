import { expect, test } from "vitest";
import { fieldsOf, hashOf, puzzleFields } from "../../web/src/model/links";
import { lastAsked, movesOf, openPage, PUZZLE, reply, textOf } from "./page";

const linkTo = (puzzle, more = {}, fields = {}) => hashOf({ ...puzzleFields(puzzle, more), ...fields });

function openAt(hash) {
  history.replaceState(null, "", hash);
  return openPage(null);
}

test("a link opens its puzzle and view, and the address follows an edit", async () => {
  const page = await openAt(linkTo(PUZZLE, {}, { view: "edit", lang: "es" }));
  expect([page.draft.value.name, page.view.value]).toEqual(["Short", "edit"]);
  page.draw({ ...page.draft.value, name: "Mine" });
  expect(JSON.parse(fieldsOf(location.hash).get("puzzle")).name).toBe("Mine");
  expect(location.hash).not.toContain("lang");
});

test("a teacher's link cannot open the editor, or show a solution", async () => {
  const page = await openAt(linkTo(PUZZLE, { hidden: true }, { view: "edit" }));
  page.solve();
  expect([page.view.value, lastAsked("solve")]).toEqual(["play", undefined]);
});

test("a link's moves stay in the address only while they show", async () => {
  const page = await openAt(linkTo(PUZZLE, { moves: movesOf("AD") }));
  expect([textOf(page.player.shownMoves.value), fieldsOf(location.hash).get("moves")]).toEqual(["AD", "A:D"]);
  page.player.send({ type: "close" });
  expect(location.hash).not.toContain("moves");
});

test("a damaged link is left in the address", async () => {
  const hash = linkTo(PUZZLE).slice(0, -1);
  const page = await openAt(hash);
  expect([page.linkState.value, location.hash]).toEqual(["damaged", hash]);
});

test("Solve waits for a link that Python must read", async () => {
  const page = await openAt("#puzzle=XX.A");
  page.solve();
  expect([page.linkState.value, lastAsked("solve")]).toEqual(["reading", undefined]);
  await reply("read", { readings: [{ puzzle: PUZZLE, note: "Read", problems: [] }] });
  expect(lastAsked("solve").request.puzzle.start).toEqual(PUZZLE.start);
});

test("going elsewhere aborts slow work, and makes an entry in the history", async () => {
  const page = await openAt(linkTo(PUZZLE));
  const [stay, entries] = [page.untilUserLeaves(), history.length];
  page.show("edit");
  expect([stay.aborted, history.length]).toEqual([false, entries]);
  page.show("library");
  expect([stay.aborted, history.length]).toEqual([true, entries + 1]);
});
