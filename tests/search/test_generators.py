"""The move generators for vehicles and for bitboards, against the naive search."""

from pathlib import Path
from random import Random

import pytest

from slidewise.core.budget import Budget
from slidewise.core.jobs import finish
from slidewise.search.compiled import layered, layouts
from slidewise.search.compiled.bitboard_layout import BitboardLayout, suits_bitboards
from slidewise.search.compiled.layout import GeneralLayout
from slidewise.search.compiled.vehicle_layout import MOST_SIDE, VehicleLayout, suits_vehicles
from slidewise.search.exact import ExactSearch
from slidewise.search.kernels import breadth_first as kernel
from slidewise.search.kernels.breadth_first import Search
from slidewise.search.plain import PlainSearch
from slidewise.search.symmetry import quick_reflection
from slidewise.wasm.interpreter import Interpreted
from tests.support import naive
from tests.support.puzzles import (
    BLOCKS,
    KLOTSKI,
    METRICS,
    VEHICLES,
    blocks,
    grid_of,
    random_puzzle,
    scatter,
    space_of,
)


@pytest.fixture
def interpreted(monkeypatch):
    """Quicker than compiling a kernel for each small board, and it raises if a value overflows."""
    monkeypatch.setattr(layered, "_instance", lambda settings: Interpreted(Path(kernel.__file__), settings))
    monkeypatch.setattr(layered, "POOLED_WORDS", 0)
    monkeypatch.setattr(layered, "FEWEST_SLOTS", 1)


def assert_agrees_with_naive(puzzle, metric, layout_of):
    space = space_of(puzzle, metric)
    layout = layout_of(space)
    with layered.CompiledSearch(space, space.start, layout) as bfs:
        path = finish(ExactSearch(bfs, None).run(Budget()))
        assert (len(path) - 1 if path else None) == naive.optimum(puzzle, metric)
        if path:
            path = layout.reflection.walk(space, metric, path) if layout.reflection else path
            assert naive.solves(puzzle, space.moves_along(path), metric)
        if not layout.reflection:
            finish(bfs.grow(Budget()))
            assert bfs.sizes == [len(layer) for layer in naive.layers(puzzle, metric)]


def on_bitboards(space):
    return BitboardLayout(space, Search.SIZE)


def mirrored(space):
    return BitboardLayout(space, Search.SIZE, quick_reflection(space))


def test_bitboards_with_walls_gates_axes_and_groups(interpreted):
    puzzles = [random_puzzle(Random(seed)) for seed in range(150)]
    for feature in ("@", "-"):
        assert any(feature in row for puzzle in puzzles for row in puzzle["start"])
    assert all(any(puzzle.get(key) for puzzle in puzzles) for key in ("axes", "groups"))
    for number, puzzle in enumerate(puzzles):
        assert_agrees_with_naive(puzzle, METRICS[number % 3], on_bitboards)


def test_compiled_bitboards_plain_and_mirrored():
    mirrors = 0
    for seed in range(24):
        random = Random(seed)
        shapes = {"A": [(0, 0), (0, 1)]} | {label: random.choice(BLOCKS[:4]) for label in "BCDE"}
        marks = dict.fromkeys([(2, 0), (2, 3)], random.choice("@-."))
        start = grid_of(3, 4, scatter(random, 3, 4, shapes, frozenset(marks)), marks)
        goal = grid_of(3, 4, {"A": [(2, 1), (2, 2)]})
        puzzle = {"rules": "blocks", "match": "label", "start": start, "goal": goal}
        mirrors += bool(quick_reflection(space_of(puzzle)))
        assert_agrees_with_naive(puzzle, METRICS[seed % 3], mirrored if seed % 2 else on_bitboards)
    assert mirrors > 20


@pytest.mark.parametrize("metric", METRICS)
def test_a_hollow_piece_slides_through_the_cells_that_it_leaves(interpreted, metric):
    puzzle = blocks("A.A.../AAA.../.B...C", "...A.A/...AAA/......", match="label")
    assert_agrees_with_naive(puzzle, metric, on_bitboards)


def assert_same_first_layers(space, layout):
    with (
        PlainSearch(space, space.start) as plain,
        layered.CompiledSearch(space, space.start, layout) as quick,
    ):
        finish(plain.grow(Budget(), most=1500))
        finish(quick.grow(Budget(), depth=plain.depth))
        assert quick.sizes == plain.sizes
        assert sorted(quick.layer(quick.depth)) == sorted(plain.layer(plain.depth))


def filled(random, height, width, rules, palette):
    walls = {(random.randrange(height), random.randrange(width)): "@" for _ in range(random.randrange(3))}
    shapes = {f"p{number}": random.choice(palette) for number in range(height * width * 2 // 3)}
    state = scatter(random, height, width, shapes, frozenset(walls))
    goal = grid_of(height, width, {"p0": state["p0"]})
    return {"rules": rules, "match": "label", "start": grid_of(height, width, state, walls), "goal": goal}


@pytest.mark.parametrize(("height", "width"), [(7, 9), (9, 7), (6, 6), (2, 31)])
def test_bitboards_that_fill_the_word_and_keys_of_several(interpreted, height, width):
    for number, metric in enumerate(METRICS):
        space = space_of(filled(Random(number), height, width, "blocks", BLOCKS), metric)
        assert suits_bitboards(space) and on_bitboards(space).key_words > 1
        assert_same_first_layers(space, on_bitboards(space))


def test_vehicles_against_the_naive_search():
    puzzles = [random_puzzle(Random(seed), "rush-hour") for seed in range(200)]
    puzzles = [puzzle for puzzle in puzzles if suits_vehicles(space_of(puzzle))]
    assert len(puzzles) > 80
    for number, puzzle in enumerate(puzzles):
        assert_agrees_with_naive(puzzle, METRICS[number % 3], lambda space: VehicleLayout(space, Search.SIZE))


@pytest.mark.parametrize("size", [(6, 6), (7, 7), (8, 8), (4, 11), (MOST_SIDE, MOST_SIDE)])
def test_leaving_out_moves_that_commute_loses_no_position(size):
    for seed in range(8):
        space = space_of(filled(Random(seed), *size, "rush-hour", VEHICLES), METRICS[seed % 2])
        assert_same_first_layers(space, VehicleLayout(space, Search.SIZE))


def test_a_set_of_shapes_gets_its_own_kernel_once_it_has_been_searched_enough(monkeypatch):
    monkeypatch.setattr(layouts, "FIRST_FEW", 0)
    monkeypatch.setattr(layouts, "POSITIONS_THAT_PAY", 30_000)
    monkeypatch.setattr(layouts, "_positions_searched", layouts.Counter())
    space, kinds = space_of(KLOTSKI), []
    assert isinstance(layouts.layout_for(space, is_large=True), BitboardLayout)
    for _ in range(3):
        with layered.CompiledSearch(space, space.start, layouts.layout_for(space)) as bfs:
            finish(bfs.grow(Budget()))
            kinds.append(type(bfs.layout))
    assert kinds == [GeneralLayout, GeneralLayout, BitboardLayout]
