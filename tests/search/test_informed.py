from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

import slidewise
from slidewise.search import solver
from slidewise.search.informed.guide import Guide
from slidewise.search.informed.shortening import bridged, without_detours
from slidewise.search.proofs import impossibility, least_costs
from slidewise.search.solver import solving
from slidewise.search.space import Space
from slidewise.search.work import Budget, finish
from tests.support import naive
from tests.support.puzzles import FIFTEEN, KLOTSKI, METRICS, small_puzzles


@settings(max_examples=150)
@given(small_puzzles(), st.sampled_from(METRICS))
def test_every_way_gives_a_real_solution_and_the_bound_holds(puzzle, metric):
    space, optimum = Space(slidewise.read(puzzle)), naive.optimum(puzzle, metric)
    if impossibility(space):
        assert optimum is None
    elif optimum != 0:
        found = finish(Guide(space, metric).by_novelty(Budget(), Random(0)))
        assert (found is None) == (optimum is None)
        if found:
            assert sum(least_costs(space, metric)) <= optimum
            pruned = finish(without_detours(space, metric, list(found), Budget()))
            beamed = finish(Guide(space, metric).by_beam(Budget(), 10_000, 99))
            finish(bridged(space, metric, "plain", shortest := list(found), 99, 10**6, Budget()))
            assert len(found) >= len(pruned) >= len(beamed) == optimum + 1
            assert len(shortest) == optimum + 1
            assert all(
                naive.solves(puzzle, space.moves_along(path), metric) for path in (found, pruned, shortest)
            )


def test_out_of_memory_gives_the_best_found_and_a_proved_bound(monkeypatch):
    monkeypatch.setattr(solver, "PATIENCE", 5)
    announced = []
    result = slidewise.solve(
        slidewise.read(FIFTEEN), memory_limit=8, progress=lambda progress: announced.append(progress.moves)
    )
    assert result.status == "best-found" and result.lower_bound < result.length
    assert result.message == f"{result.length} steps; at least {result.lower_bound} are needed."
    solutions = [moves for moves in announced if moves]
    assert all(naive.solves(FIFTEEN, moves, "step") for moves in solutions)
    assert solutions[-1] == result.moves and len(solutions[0]) > result.length


def test_a_search_that_only_looked_hopeless_is_resumed_after_a_first_solution(monkeypatch):
    monkeypatch.setattr(solver, "JUDGED_AT", 100)
    monkeypatch.setattr(solver._Attempt, "_is_hopeless", lambda _: True)
    monkeypatch.setattr(solver, "GLANCE_PATIENCE", 1)
    monkeypatch.setattr(solver, "PATIENCE", None)  # a full turn of the informed search would raise
    announced = []
    result = slidewise.solve(
        slidewise.read(KLOTSKI), metric="move", progress=lambda progress: announced.append(progress.moves)
    )
    assert (result.status, result.length) == ("optimal", 81)
    assert naive.solves(KLOTSKI, next(filter(None, announced)), "move")


def test_a_known_solution_is_kept_or_beaten_and_a_false_one_ignored():
    puzzle = slidewise.read(KLOTSKI)
    steps = slidewise.solve(puzzle, metric="step").moves
    hurried = finish(solving(puzzle, Budget(1e-9), known=steps))
    assert hurried.status == "best-found" and naive.solves(KLOTSKI, hurried.moves, "move")
    assert finish(solving(puzzle, Budget(), known=steps)).length == 81
    assert finish(solving(puzzle, Budget(1e-9), known=steps[:-1])).status == "stopped"
