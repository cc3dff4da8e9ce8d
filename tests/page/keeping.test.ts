import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { openPage, PUZZLE, textOf } from "./page";

const OTHER = { ...PUZZLE, start: ["XX..A.", "....A.", "......", "BB...."] };
const stored = (name) => JSON.parse(readFileSync(`tests/browser/stored-${name}.json`, "utf8"));

test("a game that an edit as text has ended opens as it was, every time", async () => {
  const page = await openPage();
  page.move("XR BR");
  page.typeText("the text");
  page.takeReading("the text", page.fromJson(OTHER), "");
  page.takeOffer();
  expect([page.openDocument.value.typed, textOf(page.played.value)]).toEqual([null, "XR BR"]);
  expect(page.allDocuments()).toHaveLength(2);
});

test("one Undo takes back a typo, and not the board that was typed", async () => {
  const page = await openPage();
  page.typeText("X");
  page.typeText("XX", "X");
  page.takeReading("XX", page.fromJson(OTHER), "");
  page.typeText("XXq", "XX");
  page.undoEdit();
  expect(page.openDocument.value.typed).toEqual({ text: "XX", read: true });
  page.undoEdit();
  expect(page.toJson(page.draft.value).start).toEqual(PUZZLE.start);
});

test("a saved puzzle keeps its game when another tab renames it", async () => {
  const first = await openPage();
  const { key } = first.savePuzzle(first.draft.value);
  first.move("XR");
  const second = await openPage(OTHER);
  const renamed = second.fromJson({ ...PUZZLE, name: "Mine" });
  second.updateSaved(key, renamed);
  expect(textOf(second.documentFor(renamed, { savedAs: key }).game.moves)).toBe("XR");
});

test("a stale Undo leaves a newer save alone", async () => {
  const [first, second] = [await openPage(), await openPage()];
  const { key } = first.savePuzzle(first.draft.value);
  first.updateSaved(key, first.fromJson({ ...PUZZLE, name: "Second" }));
  second.updateSaved(key, second.fromJson({ ...OTHER, name: "Third" }));
  first.takeOffer();
  expect(first.loadSaved(key).draft.name).toBe("Third");
  expect(
    first
      .savedPuzzles()
      .map(({ draft }) => draft.name)
      .sort(),
  ).toEqual(["Short", "Third"]);
});

test("the collection carries games, and a second import adds nothing", async () => {
  const first = await openPage();
  first.move("AD XRRRR");
  first.setGame({ ...first.game.value, helped: true });
  first.annotate({ standing: { count: 2, solved: true }, finished: true });
  const file = first.exportCollection();
  localStorage.clear();
  const page = await openPage();
  expect(await page.importCollection(file)).toContain("Added to Recent: 1");
  await page.importCollection(file);
  expect(page.allDocuments()).toMatchObject([{ game: { made: 2, helped: true }, finished: true }]);
});

test("version 3 of the collection opens whole", async () => {
  const page = await openPage();
  await page.importCollection(JSON.stringify(stored("v3").collection));
  expect(page.games()).toEqual(["BR"]);
  expect(page.allPacks()[0].levels).toMatchObject([{ id: "q1", note: "Read as Slidewise JSON, 2×3" }]);
});

test("an import that could not be stored says so", async () => {
  const page = await openPage();
  vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
    throw new Error("full");
  });
  const message = await page.importCollection(JSON.stringify(stored("v3").collection));
  expect(message).toContain("could not be stored whole");
});

test("the packs of an earlier release move out of the small storage, whole", async () => {
  for (const [key, text] of Object.entries(stored("v2-packs").storage)) localStorage.setItem(key, text);
  const first = await openPage();
  await vi.waitUntil(() => !Object.keys(localStorage).some((key) => key.includes(":pack:")));
  const before = first.allPacks();
  expect((await openPage()).allPacks()).toEqual(before);
  expect(before[0].levels).toHaveLength(2);
});

test("a pack holds a note once", async () => {
  const page = await openPage();
  const levels = ["usual", "usual", "", "odd"].map((note) => ({ puzzle: PUZZLE, note }));
  const key = page.addPack({ name: "Pack", made: 0, levels });
  expect(page.rawRecord(key).split("usual")).toHaveLength(2);
  expect(page.loadPack(key).levels).toMatchObject(levels);
});

test("a document of version 1 is converted once, with its length as a number", async () => {
  const [old] = stored("v3").collection.works;
  localStorage.setItem("slidewise:work:old", JSON.stringify({ ...old, version: 1, length: "1,234 slides" }));
  const page = await openPage();
  expect(page.loadDocument("old")).toMatchObject({ standing: { count: 1234, solved: true }, finished: true });
  expect(JSON.parse(localStorage.getItem("slidewise:work:old"))).not.toHaveProperty("length");
});

test("a class that was one record becomes one for each file", async () => {
  const files = [
    { name: "ann", base64: "QQ==" },
    { name: "bob", base64: "Qg==" },
  ];
  const first = await openPage();
  first.writeRecord("class:files", { files });
  await first.settled();
  const page = await openPage();
  await vi.waitUntil(() => page.rawRecord("class:files") === null);
  expect(page.allAnswerFiles().map(({ content }) => content)).toEqual(files);
});

test("version 4 of the collection brings its class, with its assignment", async () => {
  const page = await openPage();
  await page.importCollection(JSON.stringify(stored("v4").collection));
  expect(page.allAnswerFiles()).toMatchObject([{ content: { name: "ann.txt" }, mended: "q1: B right 1" }]);
  expect(page.loadPack(page.assignmentChoice.value).name).toBe("Kept pack");
  expect(page.allDocuments()).toMatchObject([{ pins: ["C"], finished: true }]);
});

test("nothing is written over a record that could not be read", async () => {
  const first = await openPage();
  first.writeRecord("pack:one", { name: "Whole", levels: [] });
  await first.settled();
  const failure = vi.spyOn(indexedDB, "open").mockImplementation(() => {
    throw new Error("lost");
  });
  const page = await openPage();
  page.writeRecord("pack:one", { name: "Begun again", levels: [] });
  page.writeRecord("pack:two", { name: "New", levels: [] });
  await page.settled();
  failure.mockRestore();
  await page.settled();
  expect(
    (await openPage())
      .allPacks()
      .map(({ name }) => name)
      .sort(),
  ).toEqual(["New", "Whole"]);
});
