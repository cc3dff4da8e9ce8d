import { describe, expect, test } from "vitest";
import { initialState, shownMovesOf, transition } from "../../web/src/features/play/machine";
import { movesMade, newGame } from "../../web/src/model/game";
import { movesOf, textOf } from "./page";

const move = (text) => ({ type: "move", moves: movesOf(text) });
const found = (text) => ({ type: "found", moves: movesOf(text) });
const step = (by) => ({ type: "playback", event: { type: "step", by } });
const judged = (solved, first_illegal = null, counted = []) => ({ solved, first_illegal, counted });
const SOLVE = { type: "solve", autoplay: true };
const HINT = [{ type: "hint", level: 1 }, { type: "hint-shown" }];

const after = (...events) => events.reduce(transition, initialState(newGame()));

test("Solve begins from the position on the board, and from the start once the game is over", () => {
  expect(textOf(after(move("XR"), SOLVE).phase.from)).toBe("XR");
  expect(after(move("XR"), { type: "game-judged", judgement: judged(true) }, SOLVE).phase.from).toEqual([]);
});

test("after Restart the hint is gone, and a new first move begins an unaided game", () => {
  const restarted = after(...HINT, move("AD XR BR"), { type: "restart" });
  expect([restarted.phase.hint, restarted.game.helped]).toEqual([0, true]);
  expect(transition(restarted, move("AD")).game.helped).toBe(false);
  expect([{ type: "redo" }, move("XR")].reduce(transition, restarted).game.helped).toBe(true);
});

test("Try again leaves a game to play, with the better move pointed out", () => {
  const [better] = movesOf("ADD");
  const state = after(move("AD XR"), {
    type: "rewind",
    counted: movesOf("AD XR"),
    made: 0,
    suggestion: better,
  });
  expect(state.phase).toEqual({ name: "playing", hint: 0, suggestion: better });
  expect(state.game).toMatchObject({ made: 0, helped: true });
});

test.each([
  ["AD", 1],
  ["ADD", 2],
  ["ADDD", 2],
])("dragging the arrow's piece by %s goes %i along the solution", (drag, index) => {
  const state = after(SOLVE, found("AD AD XRRRR"), move(drag));
  expect([state.phase.playback.index, state.game.moves]).toEqual([index, []]);
  expect(transition(state, move("AU")).phase.playback.index).toBe(index - 1);
});

test("a move off a solution takes it over as a helped game, unless none of it was followed", () => {
  expect(after(SOLVE, found("AD XRRRR"), step(1), move("BR")).game).toEqual({
    moves: movesOf("AD BR"),
    made: 2,
    helped: true,
  });
  expect(after(SOLVE, found("AD XRRRR"), move("BR")).game.helped).toBe(false);
});

test("Solve goes on from where its solution was closed", () => {
  expect(
    after(SOLVE, found("AD XRRRR"), step(1), { type: "close" }, SOLVE, found("AD XRRRR")).phase.playback
      .index,
  ).toBe(1);
});

test("a link's wrong solution is dropped, and its wrong game is cut short", () => {
  const linked = (kind) =>
    after(
      { type: "follow", kind, moves: movesOf("AD XL") },
      { type: "link-judged", judgement: judged(false, 1) },
    );
  expect(linked("linked-solution").phase.name).toBe("playing");
  expect(textOf(shownMovesOf(linked("linked-game")))).toBe("AD");
});

describe("at random", () => {
  function seeded(seed) {
    let state = seed;
    return (count) => (state = (state * 48271) % 2147483647) % count;
  }

  function anyEvent(random, state) {
    const pick = (list) => list[random(list.length)];
    const moves = () =>
      Array.from({ length: random(4) }, () => ({ piece: pick("AB"), path: pick(["L", "R", "RR"]) }));
    const counted = movesMade(state.game);
    return pick([
      () => ({ type: "move", moves: moves(), dragged: !random(2) }),
      () => ({ type: pick(["undo", "redo", "restart", "close", "why", "hint-shown", "question-changed"]) }),
      () => ({ type: "rewind", counted, made: random(counted.length + 1) }),
      () => ({ type: "hint", level: random(4) }),
      () => ({ type: pick(["game-judged", "link-judged"]), judgement: judged(!random(3), null, moves()) }),
      () => ({ type: "solve", autoplay: !random(2), fromStart: !random(4) }),
      () => ({ type: "found", moves: moves() }),
      () => ({ type: "follow", kind: pick(["route", "linked-game", "linked-solution"]), moves: moves() }),
      () => ({
        type: "playback",
        event: { type: pick(["step", "jump", "tick", "toggle"]), by: pick([-1, 1]), index: random(6) - 1 },
      }),
    ])();
  }

  function frozen(value) {
    if (value && typeof value === "object") Object.values(Object.freeze(value)).forEach(frozen);
    return value;
  }

  const CHANGES_GAME = ["move", "undo", "redo", "restart", "rewind", "hint-shown"];

  test.each([1, 2, 3])("every state is whole, and watching never changes the game (seed %i)", (seed) => {
    const random = seeded(seed);
    const phases = new Set();
    let state = after();
    for (let count = 0; count < 3000; count++) {
      const event = anyEvent(random, state);
      const next = transition(frozen(state), event);
      const { game, phase } = next;
      phases.add(phase.name);
      expect(game.made).toBeLessThanOrEqual(game.moves.length);
      if (!CHANGES_GAME.includes(event.type)) expect(game).toBe(state.game);
      else if (game.made !== state.game.made) expect(phase).toMatchObject({ name: "playing", hint: 0 });
      if (phase.name === "playing" || phase.name === "finished")
        expect(shownMovesOf(next)).toEqual(movesMade(game));
      if (phase.name === "following")
        expect(phase.playback.moves.slice(0, phase.playback.index)).toHaveLength(phase.playback.index);
      // Help is forgotten only by a game that begins again from the start.
      if (state.game.helped && !game.helped) expect(game.made).toBeLessThanOrEqual(event.moves.length);
      state = next;
    }
    expect(phases.size).toBe(5);
  });
});
