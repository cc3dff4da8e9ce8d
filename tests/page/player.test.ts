import { expect, test, vi } from "vitest";
import { everythingStored, judge, lastAsked, movesOf, openPage, PUZZLE, prove, report, textOf } from "./page";

test("a solution that plays to its end changes no record, and stays on show", async () => {
  const page = await openPage();
  page.move("XR");
  const before = everythingStored();
  vi.useFakeTimers();
  page.solve();
  await prove("AD XRRR");
  vi.runAllTimers();
  expect(textOf(page.player.shownMoves.value)).toBe("XR AD XRRR");
  page.player.send({ type: "close" });
  expect([everythingStored(), textOf(page.player.shownMoves.value)]).toEqual([before, "XR"]);
});

test("a move off a variation keeps the old game, even one that was taken back", async () => {
  const page = await openPage();
  page.move("BR");
  page.player.send({ type: "undo" });
  page.followLink({ moves: movesOf("AD"), solution: [] });
  page.move("XR");
  expect(page.games().sort()).toEqual(["AD XR", "BR"]);
});

test("only a final answer plays by itself, and none takes the place of one that is being followed", async () => {
  const { player, solve } = await openPage();
  solve();
  report("AD BR BL XRRRR");
  expect(player.phase.value.name).toBe("searching");
  player.followBest();
  await prove("ADD XRRRR");
  expect([textOf(player.solution.value), player.playback.value.playingUntil]).toEqual([
    "AD BR BL XRRRR",
    null,
  ]);
  expect([player.isOutdone.value, player.isProved.value]).toEqual([true, false]);
});

test("a dialog pauses it", async () => {
  const page = await openPage();
  page.solve();
  await prove("AD XRRRR");
  expect(page.player.playback.value.playingUntil).toBe(2);
  page.openDialog("share");
  expect(page.player.playback.value.playingUntil).toBeNull();
});

test("a hint does not come back with its puzzle", async () => {
  const page = await openPage();
  page.player.send({ type: "hint", level: 2 });
  page.draw(page.fromJson({ ...PUZZLE, start: ["XX..A.", "....A.", "......", "BB...."] }));
  page.undoEdit();
  expect(page.player.phase.value.hint).toBe(0);
});

test("a finish outlasts Restart", async () => {
  const page = await openPage();
  page.move("ADD XRRRR");
  await judge("ADD XRRRR", true);
  expect(page.player.phase.value.name).toBe("finished");
  page.player.send({ type: "restart" });
  expect(page.allDocuments()).toMatchObject([{ finished: true, standing: null }]);
});

test.each([true, false])("a reload keeps the best solution and bound (cancelled: %s)", async (cancelled) => {
  const first = await openPage();
  first.solve();
  report("AD BR BL XRRRR", 2);
  if (cancelled) first.player.solver.cancel();
  first.rememberPlace();
  globalThis.asked.length = 0;
  const page = await openPage();
  page.recallPlace();
  expect(page.player.answer.value).toMatchObject({ status: "best-found", length: 4, lower_bound: 2 });
  expect(lastAsked("solve")?.request.known.length).toBe(cancelled ? undefined : 4);
});
