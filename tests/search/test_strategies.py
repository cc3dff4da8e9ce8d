"""The strategies together: one budget, shared findings, and going on where they were."""

import json
from contextlib import closing
from itertools import count, islice

import pytest

import slidewise
from slidewise import bridge
from slidewise.bridge import paused
from slidewise.search import proving, strategies, work
from slidewise.search.solver import Solver
from slidewise.search.work import Budget, finish
from slidewise.wasm.hosts import Instance
from tests.support import naive
from tests.support.puzzles import ENDLESS, KLOTSKI, ROOMY


@pytest.fixture
def no_head_start(monkeypatch):
    monkeypatch.setattr(strategies, "HEAD_START", 0)


@pytest.fixture
def memory(monkeypatch):
    """Gives the bytes that all new machines held together, whenever one grew."""
    machines, totals, reserve = {}, [], Instance.reserve

    def watched(machine, words):
        reserve(machine, words)
        if machine not in machines:
            close = machine.close
            machine.close = lambda: (machines.pop(machine), close())
        machines[machine] = machine.words
        totals.append(8 * sum(machines.values()))

    monkeypatch.setattr("slidewise.search.compiled.sweep._pool", [])
    monkeypatch.setattr("slidewise.search.compiled.sweep.POOLED_WORDS", 0)
    monkeypatch.setattr(Instance, "reserve", watched)
    return machines, totals


def test_a_board_beyond_proof_gets_ever_shorter_solutions_and_a_proved_bound(memory, monkeypatch):
    monkeypatch.setattr(strategies, "NEWS_SECONDS", 0)
    (machines, totals), announced = memory, []
    result = slidewise.solve(
        slidewise.read(ROOMY), memory_limit=3, progress=lambda progress: announced.append(progress.moves)
    )
    assert result.status == "best-found" and result.lower_bound < result.length
    assert result.message == f"{result.length} steps; at least {result.lower_bound} are needed."
    solutions = list(filter(None, announced))
    assert all(naive.solves(ROOMY, moves, "step") for moves in solutions)
    assert solutions[-1] == result.moves and len(solutions[0]) > result.length
    assert 2e6 < max(totals) < 3.2e6 and not machines


@pytest.mark.parametrize("slices", [3, 20, 45])
def test_cancelling_at_any_point_gives_the_memory_back(slices, memory, no_head_start, monkeypatch):
    monkeypatch.setattr(strategies, "TURN_SECONDS", 0)
    with closing(Solver(slidewise.read(ROOMY), engine="compiled")) as solver:
        assert len(list(islice(solver.run(Budget()), slices))) == slices
        assert memory[0] or slices < 10
    assert not memory[0]


def test_a_solution_from_another_strategy_is_proved_by_the_exact_search(no_head_start, monkeypatch):
    monkeypatch.setattr(proving.BreadthFirst, "promise", property(lambda self: bool(self.findings.best)))
    result = slidewise.solve(slidewise.read(KLOTSKI))
    assert (result.status, result.length) == ("optimal", 81)
    assert naive.solves(KLOTSKI, result.moves, "move")


def test_a_known_solution_is_kept_or_beaten_and_a_false_one_ignored():
    puzzle = slidewise.read(KLOTSKI)
    steps = slidewise.solve(puzzle, metric="step").moves
    hurried = finish(Solver(puzzle).run(Budget(1e-9), steps))
    assert hurried.status == "best-found" and naive.solves(KLOTSKI, hurried.moves, "move")
    assert finish(Solver(puzzle).run(Budget(), steps)).length == 81
    assert finish(Solver(puzzle).run(Budget(1e-9), steps[:-1])).status == "stopped"


def test_keep_searching_goes_on_from_where_it_was(monkeypatch):
    looks = count()
    monkeypatch.setattr(work, "perf_counter", lambda: next(looks) / 100)
    monkeypatch.setattr(strategies, "STRATEGIES", strategies.STRATEGIES[:1])

    def visited(puzzle):
        request = {"puzzle": puzzle, "moves": [], "seconds": 1, "megabytes": 500, "engine": "compiled"}
        bridge.start(1, "solve", json.dumps(request))
        replies = [json.loads(bridge.step(1))]
        while "progress" in replies[-1]:
            replies.append(json.loads(bridge.step(1)))
        return [next(iter(reply.values()))["visited"] for reply in replies]

    first, second = visited(ENDLESS), visited(ENDLESS)
    assert first[0] < first[-1] <= second[0] < second[-1] and paused.is_kept()
    visited(ROOMY)
    assert visited(ENDLESS)[0] < first[-1]
    paused.drop()
