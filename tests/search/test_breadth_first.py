"""Proofs that go further: halved by a mirror, or with old layers forgotten."""

from random import Random

import pytest

import slidewise
from slidewise.core.budget import Budget
from slidewise.core.jobs import finish
from slidewise.search import breadth_first, exact
from slidewise.search.breadth_first import BreadthFirst
from slidewise.search.compiled import layered
from slidewise.search.compiled.bitboard_layout import BitboardLayout
from slidewise.search.compiled.mirrored_layout import MirroredLayout
from slidewise.search.kernels.breadth_first import Search
from slidewise.search.state_space import StateSpace
from slidewise.search.strategy import Bounds
from slidewise.search.symmetry import reflections
from tests.support import naive
from tests.support.puzzles import (
    BLOCKS,
    KLOTSKI,
    METRICS,
    blocks,
    grid_of,
    random_puzzle,
    scatter,
    shipped,
    space_of,
)


def mirrors_of(puzzle):
    return list(filter(None, reflections(StateSpace(slidewise.read(puzzle)))))


def proved(puzzle, metric, known=None, megabytes=100):
    strategy = BreadthFirst(
        space_of(puzzle, metric), Bounds(metric, known), Budget(60, megabytes, "compiled")
    )
    for _ in strategy.run():
        assert not strategy.bytes_needed, "it ran out of memory"
    return strategy


def with_a_central_goal(random):
    """Its start is seldom symmetric, and often cannot reach its own image."""
    shapes = {"A": [(0, 0), (0, 1)]} | {label: random.choice(BLOCKS[:4]) for label in "BCDE"}
    start = grid_of(3, 4, scatter(random, 3, 4, shapes, frozenset()))
    goal = grid_of(3, 4, {"A": [(2, 1), (2, 2)]})
    return {"rules": "blocks", "match": random.choice(["label", "shape"]), "start": start, "goal": goal}


@pytest.fixture
def forgetful(monkeypatch):
    """Searches forget whenever they can. Gives the depths at which they did."""
    depths, plan = [], layered.CompiledSearch._plan_table

    def planned(self, allowance):
        if self.may_forget and self.depth - 1 > self.first_kept:
            depths.append(self.depth)
            return self._forget(self._bounds[self.depth - 1])
        return plan(self, allowance)

    monkeypatch.setattr(layered, "FEWEST_SLOTS", 1)
    monkeypatch.setattr(layered.CompiledSearch, "_plan_table", planned)
    monkeypatch.setattr(exact, "ONE_ENDED_UP_TO", 0)
    return depths


@pytest.mark.parametrize(
    ("puzzle", "count"),
    [
        (KLOTSKI, 1),
        (blocks("A../.B./..C", ".../.A./...", match="label"), 5),
        (blocks("A../.B./..C", ".../.../..A", match="label"), 1),
        (blocks("A.../.B../...C", "..../..../...A", match="label"), 0),
        (blocks("A@./.B./..C", ".../A../...", match="label"), 0),
        (blocks("A../BB./B..", ".A./.../...", match="label"), 0),
        (blocks("A-./.B./...", ".../..A/...", match="label"), 0),
        (blocks("A../B../.C.", ".A./.../...", match="label", axes={"B": "vertical"}), 0),
    ],
)
def test_a_mirror_must_keep_the_floor_the_goal_and_the_pieces(puzzle, count):
    assert len(mirrors_of(puzzle)) == count


@pytest.mark.parametrize("metric", METRICS)
@pytest.mark.parametrize("kind", [MirroredLayout, BitboardLayout])
def test_a_mirrored_search_keeps_half_and_counts_all(metric, kind):
    space = space_of(KLOTSKI, metric)
    with layered.CompiledSearch(space, space.start, kind(space, Search.SIZE, *mirrors_of(KLOTSKI))) as half:
        finish(half.grow(Budget()))
        assert half.count < 13_100 and half.positions == 25_955


@pytest.mark.parametrize("is_forgetful", [False, True])
def test_a_mirror_changes_no_optimum(is_forgetful, request, monkeypatch):
    depths = request.getfixturevalue("forgetful") if is_forgetful else [0]
    monkeypatch.setattr(breadth_first, "RECONSIDERED_AT", (0, 0))
    monkeypatch.setattr(breadth_first, "FEWEST_IMAGES", 0)
    cases = [(with_a_central_goal(Random(seed)), METRICS[seed % 3]) for seed in range(45)]
    cases = [(puzzle, metric, naive.optimum(puzzle, metric)) for puzzle, metric in cases]
    for puzzle, metric, optimum in [*cases, *zip([KLOTSKI] * 3, METRICS, (116, 90, 81), strict=True)]:
        if optimum:
            strategy = proved(puzzle, metric)
            assert (
                strategy._reflection and len(strategy.bounds.best) == strategy.bounds.lower_bound == optimum
            )
            assert naive.solves(puzzle, strategy.bounds.best, metric)
    assert depths


def test_a_mirror_is_used_only_where_the_start_leads_to_its_image_so_counts_stay_true(monkeypatch):
    monkeypatch.setattr(breadth_first, "RECONSIDERED_AT", (100, 1000))
    for start, is_halved in (("ABBC/DE.F/GG..", True), ("AB.C/DEE./FEE./@@@@/GHH.", False)):
        puzzle = blocks(f"{start}/@@@@/.ZZ.", f".ZZ./{'..../' * start.count('/')}..../....", match="label")
        strategy = proved(puzzle, "step")
        assert bool(strategy._reflection) == is_halved and mirrors_of(puzzle)
        assert f"all {sum(map(len, naive.layers(puzzle, 'step'))):,} " in strategy.bounds.disproof


def test_forgetting_changes_no_optimum(forgetful):
    for seed in range(150):
        puzzle, metric = random_puzzle(Random(seed)), METRICS[seed % 3]
        if optimum := naive.optimum(puzzle, metric):
            best = proved(puzzle, metric).bounds.best
            assert len(best) == optimum and naive.solves(puzzle, best, metric)
    for puzzle in shipped("classics"):
        metric = slidewise.read(puzzle).metric
        best = proved(puzzle, metric).bounds.best
        assert len(best) == puzzle["length"] and naive.solves(puzzle, best, metric)
    assert len(forgetful) > 20


def test_three_layers_prove_a_known_solution_where_all_would_not_fit():
    puzzle = blocks("ABBC/ABBC/DEEF/DGHF/I..J", "..../..../.I../.BB./JBB.", match="label")
    known = slidewise.solve(slidewise.read(puzzle), metric="move")
    megabytes = known.visited * 8 / 1e6
    assert known.status == "optimal"
    strategy = proved(puzzle, "move", known.moves, megabytes)
    assert strategy.bounds.settled and strategy.bounds.best is known.moves
    assert len(proved(puzzle, "move", None, megabytes).bounds.best) == known.length
