import { expect, test } from "vitest";
import { followPointer } from "../../web/src/board/dragging";
import { withCorrectedNumbers, withCorrectedParts } from "../../web/src/features/picture/corrections";
import { costOfResizing, isEditOf } from "../../web/src/model/changes";
import { fromJson, fromPlainJson, keyOf, toJson } from "../../web/src/model/draft";
import { resized } from "../../web/src/model/edits";
import { DamagedLink, fieldsOf, hashOf, puzzleFields, readPuzzleLink } from "../../web/src/model/links";
import { pieceNames } from "../../web/src/model/pieceNames";
import { parseTiles } from "../../web/src/model/tileEntry";
import { tileDraft } from "../../web/src/model/tiles";
import { titleOf } from "../../web/src/model/titles";
import { pathText } from "../../web/src/model/words";
import { hasFaultyWasmGc } from "../../web/src/python/wasmGc";
import { movesOf, PUZZLE } from "./page";

test("a draft comes back from its JSON, and its name and metric are no part of its key", () => {
  const draft = fromJson({ ...PUZZLE, gates: [[0, 0]], axes: { A: "both" }, colours: { X: "#FF0000" } });
  expect(fromJson(toJson(draft))).toEqual(draft);
  expect(keyOf({ ...draft, name: "Other", metric: "step" })).toBe(keyOf(draft));
  expect(keyOf({ ...draft, axes: [] })).not.toBe(keyOf(draft));
});

test.each([
  JSON.stringify({ ...PUZZLE, metirc: "step" }),
  JSON.stringify({ ...PUZZLE, start: ["XX", "."] }),
  JSON.stringify(PUZZLE).replace("{", '{"name": "Twice",'),
])("what is doubtful is left to Python: %s", (text) => expect(fromPlainJson(text)).toBeNull());

test("a link that is cut anywhere after its version is damaged", () => {
  const moves = movesOf("AD XRR");
  const hash = hashOf(puzzleFields(PUZZLE, { moves, solution: moves }));
  expect(readPuzzleLink(fieldsOf(hash))).toMatchObject({ moves, solution: moves });
  for (let end = hash.indexOf("&v=") + 4; end < hash.length; end++)
    expect(() => readPuzzleLink(fieldsOf(hash.slice(0, end)))).toThrow(DamagedLink);
});

test("a smaller board says what it loses", () => {
  const draft = fromJson({ rules: "blocks", start: ["AB", "C@"], goal: ["A.", ".."] });
  expect(costOfResizing(draft, resized(draft, [1, 2]), false)).toBe("No room was left for C and 1 wall.");
});

test("a few keys edit a text, and a paste replaces it", () => {
  expect([isEditOf("XX..\n.A..", "XX..\n.AA."), isEditOf("XX..\n.A..", "1 2\n3 0")]).toEqual([true, false]);
});

test("pieces that look alike keep their labels in their names", () => {
  const names = pieceNames(fromJson({ ...PUZZLE, colours: { X: "#dd2222", A: "#22aa22", B: "#22aa22" } }));
  expect(Object.fromEntries(names.alone)).toEqual({ X: "red car", A: "green car A", B: "green car B" });
  expect(pathText("LLD")).toBe("left 2, down 1");
});

test("a dragged piece stops where its routes do", () => {
  const routes = new Map([
    ["0,0", ""],
    ["0,1", "R"],
  ]);
  expect(followPointer(routes, [0, 0], [0.2, 5])).toEqual({ at: [0, 1], shown: [0, 1] });
});

test.each([
  ["1 2 3\n4 . 5", [1, 2, 3, 4, 0, 5], undefined],
  ["1,2,3,4,0,5", [1, 2, 3, 4, 0, 5], undefined],
  ["1 2 3 4 0", [1, 2, 3, 4, 0, null], undefined],
  ["1 2\n3 4 0", expect.anything(), "Row 1 should have 3 cells, but has 2."],
  ["1 2 2", expect.anything(), "2 is there twice."],
  ["1 3 42", expect.anything(), expect.stringContaining("“42” is no tile")],
])("typed tiles are never completed or shifted in silence: %j", (text, cells, problem) => {
  expect(parseTiles(text, [2, 3])).toEqual({ cells, problem });
});

test("a correction to tiles is laid over a new reading, which still counts elsewhere", () => {
  const [corrected, read] = [tileDraft([2, 1, 3, 4, 5, 0], 3), tileDraft([1, 2, 3, 5, 4, 0], 3)];
  for (const overlay of [withCorrectedNumbers, withCorrectedParts])
    expect(
      overlay(read, corrected, [
        [0, 0],
        [0, 1],
      ])
        .start.flat()
        .join(""),
    ).toBe("21354.");
});

test("a generated name becomes a title, and the user's own stays", () => {
  const names = ["Tiles, seed 913186", "Rush Hour 3, 12 slides, seed 1", "Apple 2, seed 5", "constructor"];
  expect(names.map((name) => titleOf({ name }))).toEqual([
    "Tiles no. 913186",
    "Rush Hour 3",
    ...names.slice(2),
  ]);
});

test.each([
  ["(iPhone; CPU iPhone OS 18_3 like Mac OS X) AppleWebKit/605.1.15 CriOS/133.0", true],
  ["(Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.5 Safari/605.1.15", true],
  ["(iPhone; CPU iPhone OS 18_6 like Mac OS X) AppleWebKit/605.1.15 Version/26.0", false],
  ["(X11; Linux x86_64) AppleWebKit/537.36 Chrome/140.0 Safari/537.36", false],
])("wasm-gc is faulty in %s: %s", (agent, faulty) => expect(hasFaultyWasmGc(agent)).toBe(faulty));
