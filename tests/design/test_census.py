"""The census, against published figures and a naive enumeration."""

import json
from collections import Counter
from itertools import product
from random import Random

import pytest

import slidewise
from slidewise.core.budget import Budget
from slidewise.core.jobs import finish
from slidewise.design import census as census_module
from slidewise.design import counting
from slidewise.design.images import images
from slidewise.design.piece_sets import PieceSet
from tests.support import naive
from tests.support.puzzles import ENDLESS, FIFTEEN, KLOTSKI, LONGEST_PAIR, METRICS, blocks, random_puzzle

TURNED_AXES = {"horizontal": "vertical", "vertical": "horizontal", "both": "both"}


def normal(cells):
    top, left = min(r for r, _ in cells), min(c for _, c in cells)
    return frozenset((r - top, c - left) for r, c in cells)


def naive_placements(puzzle, label, turn):
    """Each is a piece's cells and its axis."""
    home, is_named = naive.pieces(puzzle["start"])[label], label in naive.named(puzzle)
    axis = {"LR": "horizontal", "UD": "vertical", "UDLR": "both"}[naive.ways(puzzle, label, home)]
    marks = naive.cells(puzzle["start"])
    floor = (
        set().union(*marks.values()) - marks.get("@", set()) - (set() if is_named else marks.get("-", set()))
    )
    shape, found = normal(home), set()
    for _ in range(4 if turn and not is_named else 1):
        shifted = (
            frozenset((r + down, c + right) for r, c in shape) for down, right in product(range(6), repeat=2)
        )
        found |= {(cells, axis) for cells in shifted if cells <= floor}
        shape, axis = normal({(c, -r) for r, c in shape}), TURNED_AXES[axis]
    if not is_named:
        return found
    goals = {naive.pieces(puzzle["goal"]).get(each) for each in naive.stand_ins(puzzle, label)}
    alone = (naive.layers(puzzle, "step", [{label: cells}]) for cells, _ in found if cells in goals)
    reached = {state[label] for layers in alone for layer in layers for state, _ in layer.values()}
    return {(cells, axis) for cells, axis in found if cells in reached}


def naive_components(puzzle, metric, turn):
    """Each is a puzzle with the right axes, and the states of its component."""
    partial = [({}, {})]
    for label in naive.pieces(puzzle["start"]):
        grown = {}
        for (state, axes), (cells, axis) in product(partial, naive_placements(puzzle, label, turn)):
            if not any(cells & other for other in state.values()):
                more = {**state, label: cells}, {**axes, label: axis}
                grown[naive.key({**puzzle, "axes": more[1]}, more[0])] = more
        partial = list(grown.values())
    seen = set()
    for state, axes in partial:
        own = {**puzzle, "axes": axes}
        if naive.key(own, state) not in seen:
            reached = {
                key: each for layer in naive.layers(own, metric, [state]) for key, (each, _) in layer.items()
            }
            seen.update(reached)
            yield own, list(reached.values())


def small_set(seed):
    """With so few pieces and cells that the naive enumeration is quick."""
    random = Random(seed)
    while True:
        puzzle = random_puzzle(random)
        if len(naive.pieces(puzzle["start"])) <= 4 and len(puzzle["start"]) * len(puzzle["start"][0]) <= 16:
            return puzzle


def assert_hardest_are_true_and_apart(found):
    for puzzle, length in zip(found.hardest, found.lengths, strict=True):
        assert naive.optimum(json.loads(slidewise.write(puzzle)), found.metric) == length
    for one, other in product(found.hardest, repeat=2):
        if one is not other and one.goal == other.goal:
            reached = slidewise.distances(one)
            assert not any(slidewise.Position(image) in reached for image in images(other))


def test_the_census_agrees_with_a_naive_enumeration():
    puzzles = [small_set(seed) for seed in range(72)]
    assert all(any(mark in row for each in puzzles for row in each["start"]) for mark in "@-")
    assert all(any(each.get(key) for each in puzzles) for key in ("axes", "groups"))
    for number, puzzle in enumerate(puzzles):
        metric, turn = METRICS[number % 3], number % 2 == 0
        components = list(naive_components(puzzle, metric, turn))
        by_distance = Counter()
        for own, states in components:
            if goals := [state for state in states if naive.is_solved(own, state)]:
                by_distance.update(dict(enumerate(map(len, naive.layers(own, metric, goals)))))
        sizes = [len(states) for _, states in components]

        found = slidewise.census(slidewise.read(puzzle), turn=turn, metric=metric, top=3)
        assert finish(PieceSet(slidewise.read(puzzle), turn=turn).count(Budget())) == (sum(sizes), True)
        assert (found.arrangements, found.components, found.largest) == (
            sum(sizes),
            len(sizes),
            max(sizes, default=0),
        )
        assert found.by_distance == list(by_distance.values()) and found.solvable == by_distance.total()
        assert found.complete and found.length == max(by_distance, default=None)
        assert_hardest_are_true_and_apart(found)


def test_the_diameter_agrees_with_a_search_from_every_arrangement():
    for seed in range(100, 130):
        puzzle, metric, turn = small_set(seed), METRICS[seed % 3], seed % 2 == 0
        unlabelled = {**puzzle, "match": "shape", "groups": []}
        components = list(naive_components(unlabelled, metric, turn))
        found = slidewise.census(slidewise.read(puzzle), turn=turn, diameter=True, metric=metric, top=2)
        assert (found.arrangements, found.components) == (
            sum(len(each) for _, each in components),
            len(components),
        )
        if 0 < found.largest <= 40:
            depths = (
                len(list(naive.layers(own, metric, [one]))) - 1 for own, all in components for one in all
            )
            assert found.length == max(depths)
        assert_hardest_are_true_and_apart(found)


@pytest.mark.parametrize(
    "puzzle",
    [
        blocks("ABC-", "...A", match="label", gates=[[0, 0]]),
        blocks("EDGBB/EDGAF/ECCAF", ".D.../.D.../.....", rules="rush-hour", gates=[[0, 1], [1, 1]]),
    ],
)
def test_pieces_that_fit_only_by_standing_on_gates_have_no_diameter(puzzle):
    found = slidewise.census(slidewise.read(puzzle), diameter=True)
    assert (found.complete, found.arrangements, found.hardest) == (True, 0, [])


@pytest.mark.parametrize("on_bitboards", [False, True])
def test_published_figures(monkeypatch, on_bitboards):
    """TopCoder's 24,240, and the 65,880 and 363,480 of the literature on Huarong Dao."""
    monkeypatch.setattr(census_module, "LARGE_VARIANT", 0 if on_bitboards else 10**9)
    bricks = slidewise.census(slidewise.read(LONGEST_PAIR), turn=True, diameter=True)
    assert (bricks.arrangements, bricks.length) == (24_240, 123)
    assert slidewise.solve(bricks.hardest[0]).length == 123
    assert slidewise.census(slidewise.read(KLOTSKI)).arrangements == 65_880
    turned = slidewise.census(slidewise.read(KLOTSKI), turn=True, top=5)
    assert (turned.arrangements, turned.largest, turned.length) == (363_480, 81_462, 138)
    assert [slidewise.solve(each).length for each in turned.hardest] == turned.lengths
    assert len(set(turned.lengths)) == 5 and turned.lengths == sorted(turned.lengths, reverse=True)


def test_vehicles_on_bitboards_and_without_webassembly(monkeypatch):
    cars = slidewise.read(blocks("AAB./..B./XX.C/...C", "..../..../..XX/....", rules="rush-hour"))
    expected = slidewise.census(cars, turn=True, top=4)
    assert slidewise.census(cars, turn=True, top=4, engine="plain") == expected
    monkeypatch.setattr(census_module, "LARGE_VARIANT", 0)
    assert slidewise.census(cars, turn=True, top=4) == expected


def test_a_board_of_more_cells_than_a_word():
    roomy = blocks(
        "/".join(["AB......."] + ["........."] * 8),
        "/".join(["........."] * 8 + ["........A"]),
        match="label",
    )
    found = slidewise.census(slidewise.read(roomy), metric="step")
    assert (found.arrangements, found.components, found.length) == (81 * 80, 1, 17)


def test_a_set_that_is_too_large_is_refused_before_any_search(monkeypatch):
    monkeypatch.setattr(census_module, "open_components", None)
    found = slidewise.census(slidewise.read(FIFTEEN))
    assert (found.complete, found.arrangements, found.arrangements_exact) == (False, 20_922_789_888_000, True)
    assert found.length is None and "memory" in found.message
    assert not slidewise.census(slidewise.read(ENDLESS), turn=True).complete
    assert not slidewise.census(slidewise.read(KLOTSKI), memory_limit=0.5).complete


def test_a_count_that_is_cut_short_is_a_lower_bound_and_the_census_corrects_it(monkeypatch):
    monkeypatch.setattr(counting, "MOST_STEPS", 2000)
    count = finish(PieceSet(slidewise.read(KLOTSKI), turn=True).count(Budget()))
    assert not count.is_exact and count.arrangements < 363_480
    found = slidewise.census(slidewise.read(KLOTSKI), turn=True)
    assert (found.arrangements, found.arrangements_exact) == (363_480, True)


def test_at_the_time_limit_the_length_is_only_the_best_seen(monkeypatch):
    budget = Budget()
    taker = census_module.CensusTaker
    offer = taker._offer

    def offer_and_run_out(self, *arguments):
        offer(self, *arguments)
        budget.seconds = 0

    monkeypatch.setattr(taker, "_offer", offer_and_run_out)
    found = finish(census_module.take_census(slidewise.read(KLOTSKI), budget, turn=True))
    assert not found.complete and found.length < 138 and "there may be harder ones" in found.message
    assert slidewise.solve(found.hardest[0]).length == found.length
