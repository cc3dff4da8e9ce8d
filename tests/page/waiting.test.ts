/** What the user does before Python has answered. */

import { expect, test } from "vitest";
import { judge, lastAsked, openPage, PUZZLE, prove, reply, textOf } from "./page";

const OTHER_START = ["XX..A.", "....A.", "......", "BB...."];
const A_DOWN = [["A", [[1, 0, "D"]]]];
const B_RIGHT = [["B", [[0, 1, "R"]]]];
const key = (label, direction) => ({ kind: "key", label, direction });
const settle = () => new Promise((resolve) => setTimeout(resolve));

async function allow(played, routes, solved = false) {
  await judge(played, solved, routes);
  await settle();
}

test("keys are played in order as the answers come, and an impossible one is passed over", async () => {
  const { player, played } = await openPage();
  for (const gesture of [key("A", "D"), key("X", "U"), key("B", "R")]) player.queueGesture(gesture);
  await allow("", A_DOWN);
  expect(textOf(played.value)).toBe("AD");
  await allow("AD", B_RIGHT);
  expect(textOf(played.value)).toBe("AD BR");
});

test("only the last drag is made, even once the board has left the screen", async () => {
  const page = await openPage();
  page.player.queueGesture({ kind: "drag", label: "A", shift: [1, 0] });
  page.player.queueGesture({ kind: "drag", label: "B", shift: [0, 0.9] });
  page.show("library");
  await allow("", [...A_DOWN, ...B_RIGHT]);
  expect(page.games()).toEqual(["BR"]);
});

test("a key that follows the last move does not hide the finish", async () => {
  const page = await openPage();
  page.move("ADD XRRRR");
  page.player.queueGesture(key("B", "R"));
  await allow("ADD XRRRR", B_RIGHT, true);
  expect([page.games(), page.openDocument.value.finished]).toEqual([["ADD XRRRR BR"], true]);
});

test.each([
  ["Solve", (page) => page.solve(), "XR", "searching"],
  ["Hint", (page) => page.player.send({ type: "hint", level: 1 }), "XR", "playing"],
  ["Undo", (page) => page.player.send({ type: "undo" }), "", "playing"],
  [
    "another puzzle",
    (page) => page.showPuzzle(page.fromJson({ ...PUZZLE, start: OTHER_START })),
    "",
    "playing",
  ],
])("%s drops the keys that still wait", async (_, act, played, phase) => {
  const page = await openPage();
  page.move("XR");
  page.player.queueGesture(key("B", "R"));
  act(page);
  await allow(played, B_RIGHT);
  expect([textOf(page.played.value), page.player.phase.value.name]).toEqual([played, phase]);
});

async function pressSolveAfterTyping() {
  const page = await openPage();
  page.show("edit");
  page.typeText("the text");
  page.solve();
  return page;
}

async function read(whole) {
  await reply("read", { readings: [{ whole, puzzle: { ...PUZZLE, start: OTHER_START }, note: "" }] });
  await settle();
}

test("Solve waits for the typed text to be read, and then solves that", async () => {
  const page = await pressSolveAfterTyping();
  expect(page.player.phase.value.name).toBe("playing");
  await read(true);
  expect(lastAsked("solve").request.puzzle.start).toEqual(page.puzzle.value.start);
  expect(page.draft.value.start[0].join("")).toBe(OTHER_START[0]);
  await prove("ADD XRRRR");
  expect([page.view.value, textOf(page.player.solution.value)]).toEqual(["play", "ADD XRRRR"]);
});

test("Solve fails in the editor if the text turns out to be no puzzle", async () => {
  const page = await pressSolveAfterTyping();
  await read(false);
  expect([page.view.value, page.player.phase.value.name]).toEqual(["edit", "failed"]);
});

test.each([
  ["typing on", (page) => page.typeText("the text, and more")],
  ["going elsewhere", (page) => page.leavePlace()],
])("%s withdraws a Solve that waits", async (_, act) => {
  const page = await pressSolveAfterTyping();
  act(page);
  await read(true);
  expect([page.view.value, lastAsked("solve")]).toEqual(["edit", undefined]);
});
