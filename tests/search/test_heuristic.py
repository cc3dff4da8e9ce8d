"""The searches for boards beyond proof, each alone, held to the naive one."""

from itertools import islice
from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from slidewise.core.jobs import finish
from slidewise.search.heuristic.beam import Beam
from slidewise.search.heuristic.best_first import BestFirst
from slidewise.search.heuristic.plans import moves_of, plan_of_path
from slidewise.search.heuristic.shortening import Shortening, pruned, shortest_nearby
from slidewise.search.lower_bounds import least_costs
from slidewise.search.unsolvable import impossibility
from tests.search.test_engines import crowded_puzzle
from tests.support import naive
from tests.support.puzzles import (
    FIRST_DRIVE,
    KLOTSKI,
    METRICS,
    MOTOR_CAR,
    begun,
    blocks,
    grid_of,
    small_puzzles,
    space_of,
)


def after_rounds(kind, puzzle, metric, engine="compiled", rounds=1):
    strategy = begun(kind, puzzle, metric, engine)
    for number in range(rounds):
        finish(strategy.round(Random(number)))
    return strategy.bounds.best


def wandering(strategy, random):
    """A plan that ends at its first solved position, by a random walk."""
    space, path = strategy.space, [strategy.space.start]
    while not space.is_goal(path[-1]):
        path.append(random.choice(space.neighbours(path[-1], strategy.metric)))
    return finish(plan_of_path(strategy, path))


@settings(max_examples=200)
@given(small_puzzles(), st.sampled_from(METRICS))
def test_a_wide_beam_finds_the_optimum_and_best_first_some_solution(puzzle, metric):
    space, optimum = space_of(puzzle, metric), naive.optimum(puzzle, metric)
    if impossibility(space):
        assert optimum is None
    elif optimum != 0:
        beamed, found = (after_rounds(kind, puzzle, metric) for kind in (Beam, BestFirst))
        assert (beamed is None) == (found is None) == (optimum is None)
        if optimum:
            assert sum(least_costs(space, metric)) <= optimum == len(beamed) <= len(found)
            assert naive.solves(puzzle, beamed, metric) and naive.solves(puzzle, found, metric)


@settings(max_examples=100)
@given(small_puzzles(), st.sampled_from(METRICS))
def test_shortening_a_random_walk_gives_the_optimum(puzzle, metric):
    assume(optimum := naive.optimum(puzzle, metric))
    strategy = begun(Shortening, puzzle, metric)
    plan = wandering(strategy, Random(0))
    fewer = finish(pruned(strategy, plan, metric))
    fewest, _ = finish(shortest_nearby(strategy, plan, 50_000, Random(0)))
    assert len(plan) >= len(fewer) >= len(fewest) == optimum
    assert all(naive.solves(puzzle, finish(moves_of(strategy, each)), metric) for each in (fewer, fewest))


@pytest.mark.parametrize("metric", METRICS)
def test_each_way_of_shortening_shortens(metric):
    puzzle = blocks("A.BC/.DE./F..G", "..../..../...A", match="label")
    strategy = begun(Shortening, puzzle, metric)
    plan = max((wandering(strategy, Random(seed)) for seed in range(3)), key=len)
    fewer = finish(pruned(strategy, plan, metric))
    nearby, count = finish(shortest_nearby(strategy, plan, 3 * len(plan), Random(0)))
    assert count == 3 * len(plan) and max(len(fewer), len(nearby)) < 0.8 * len(plan)


@pytest.mark.parametrize("kind", [Beam, BestFirst])
@pytest.mark.parametrize("puzzle", [KLOTSKI, MOTOR_CAR, FIRST_DRIVE])
def test_puzzles_that_need_long_detours_are_solved(kind, puzzle):
    assert naive.solves(puzzle, after_rounds(kind, puzzle, "move", rounds=3), "move")


@pytest.mark.parametrize("kind", [Beam, BestFirst])
def test_so_are_boards_that_need_several_words(kind):
    for seed in range(6):
        puzzle, metric, random = crowded_puzzle(Random(seed)), METRICS[seed % 3], Random(seed)
        state = naive.pieces(puzzle["start"])
        for _ in range(8):
            state = random.choice([*islice(naive.successors(puzzle, state, "step"), 6)])
        side, named = len(puzzle["start"]), naive.pieces(puzzle["goal"])
        moved = {label: where for label, where in state.items() if label in named}
        moved |= dict(state.items() - naive.pieces(puzzle["start"]).items())
        puzzle["goal"] = grid_of(side, side, moved)
        if not naive.is_solved(puzzle, naive.pieces(puzzle["start"])):
            assert naive.solves(puzzle, after_rounds(kind, puzzle, metric), metric)


@pytest.mark.parametrize("kind", [Beam, BestFirst])
def test_without_webassembly_the_kernels_run_as_python(kind):
    puzzle = blocks("AB./CDD", "..A/...", match="label")
    assert after_rounds(kind, puzzle, "step", "plain") == after_rounds(kind, puzzle, "step") is not None
