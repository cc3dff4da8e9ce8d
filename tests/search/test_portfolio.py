"""The strategies together: one budget, shared bounds, and going on where they were."""

from contextlib import closing
from itertools import count, islice

import pytest

import slidewise
from slidewise.core import budget
from slidewise.core.budget import Budget
from slidewise.core.jobs import finish
from slidewise.search import breadth_first, portfolio, solver
from slidewise.search.options import SearchOptions
from slidewise.search.solver import Solver
from slidewise.service.playing import Session
from slidewise.wasm.hosts import Instance
from tests.support import naive
from tests.support.puzzles import ENDLESS, KLOTSKI, ROOMY


@pytest.fixture
def no_head_start(monkeypatch):
    monkeypatch.setattr(portfolio, "HEAD_START", 0)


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

    monkeypatch.setattr("slidewise.search.compiled.layered._pool", [])
    monkeypatch.setattr("slidewise.search.compiled.layered.POOLED_WORDS", 0)
    monkeypatch.setattr(Instance, "reserve", watched)
    return machines, totals


def test_a_board_beyond_proof_gets_ever_shorter_solutions_and_a_proved_bound(memory, monkeypatch):
    monkeypatch.setattr(portfolio, "NEWS_SECONDS", 0)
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
    monkeypatch.setattr(portfolio, "TURN_SECONDS", 0)
    with closing(Solver(slidewise.read(ROOMY))) as search:
        assert len(list(islice(search.run(Budget(engine="compiled")), slices))) == slices
        assert memory[0] or slices < 10
    assert not memory[0]


def test_a_solution_from_another_strategy_is_proved_by_the_exact_search(no_head_start, monkeypatch):
    monkeypatch.setattr(breadth_first.BreadthFirst, "priority", property(lambda self: bool(self.bounds.best)))
    result = slidewise.solve(slidewise.read(KLOTSKI))
    assert (result.status, result.length) == ("optimal", 81)
    assert naive.solves(KLOTSKI, result.moves, "move")


def test_a_known_solution_is_kept_or_beaten_and_a_false_one_ignored():
    def improved(known, seconds):
        return finish(Session().solve(puzzle, SearchOptions(time_limit=seconds), known))

    puzzle = slidewise.read(KLOTSKI)
    steps = slidewise.solve(puzzle, metric="step").moves
    hurried = improved(steps, 1e-9)
    assert hurried.status == "best-found" and naive.solves(KLOTSKI, hurried.moves, "move")
    assert improved(steps, 60).length == 81
    assert improved(steps[:-1], 1e-9).status == "stopped"


def test_keep_searching_goes_on_from_where_it_was(monkeypatch):
    looks = count()
    monkeypatch.setattr(budget, "perf_counter", lambda: next(looks) / 100)
    monkeypatch.setattr(solver, "STRATEGIES", solver.STRATEGIES[:1])

    session = Session()

    def visited(puzzle):
        reports, options = [], SearchOptions(time_limit=1, memory_limit=500, engine="compiled")
        reports.append(finish(session.solve(slidewise.read(puzzle), options), reports.append))
        return [report.visited for report in reports]

    first, second = visited(ENDLESS), visited(ENDLESS)
    assert first[0] < first[-1] <= second[0] < second[-1] and session.has_paused_search
    visited(ROOMY)
    assert visited(ENDLESS)[0] < first[-1]
    session.drop_paused_search()
