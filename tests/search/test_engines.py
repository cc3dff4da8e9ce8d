import re
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import slidewise
from slidewise.core.budget import Budget, LimitReached
from slidewise.core.jobs import finish
from slidewise.search import exact
from slidewise.search.compiled import layered
from slidewise.search.compiled.layout import GeneralLayout
from slidewise.search.engines import open_bfs
from slidewise.search.kernels import breadth_first as kernel
from slidewise.wasm.hosts import Unavailable
from slidewise.wasm.interpreter import Interpreted
from tests.support import naive
from tests.support.puzzles import (
    BLOCKS,
    ENDLESS,
    KLOTSKI,
    LONGEST_PAIR,
    METRICS,
    VEHICLES,
    blocks,
    grid_of,
    scatter,
    shipped,
    small_puzzles,
    space_of,
)

ENGINES = ("plain", "compiled")


def searched(engine, puzzle, metric, **until):
    bfs = open_bfs(space_of(puzzle, metric), Budget(engine=engine))
    finish(bfs.grow(Budget(), **until))
    return bfs


@pytest.mark.parametrize("engine", ENGINES)
@settings(max_examples=120)
@given(small_puzzles(), st.sampled_from(METRICS))
def test_layers_have_the_naive_sizes(engine, puzzle, metric):
    with searched(engine, puzzle, metric) as bfs:
        assert bfs.sizes == [len(layer) for layer in naive.layers(puzzle, metric)]


def crowded_puzzle(random):
    """Up to 12×12 and well filled, so that keys and cell sets take several words."""
    rules, side = random.choice(["blocks", "rush-hour"]), random.choice([8, 9, 12])
    marks = {(random.randrange(side), random.randrange(side)): random.choice("@-") for _ in range(3)}
    palette = VEHICLES if rules == "rush-hour" else BLOCKS
    state = scatter(
        random, side, side, {f"p{n}": random.choice(palette) for n in range(side * 7)}, frozenset(marks)
    )
    goal = {label: state[label] for label in random.sample(sorted(state), random.choice([1, 5]))}
    return {
        "rules": rules,
        "match": "label",
        "start": grid_of(side, side, state, marks),
        "goal": grid_of(side, side, goal),
    }


def test_the_engines_agree_on_boards_that_need_several_words():
    variants = []
    for seed in range(18):
        puzzle, metric = crowded_puzzle(Random(seed)), METRICS[seed % 3]
        with (
            searched("plain", puzzle, metric, depth=2) as plain,
            searched("compiled", puzzle, metric, depth=2) as quick,
        ):
            assert [sorted(quick.layer(at)) for at in range(quick.depth + 1)] == [
                sorted(plain.layer(at)) for at in range(plain.depth + 1)
            ]
            variants.append(GeneralLayout(plain.space, metric, 0).settings)
    assert {each["KEY_WORDS"] for each in variants} >= {2, 3}
    assert {each["CELL_WORDS"] for each in variants} >= {1, 2, 3}


@pytest.mark.parametrize("engine", ENGINES)
def test_known_position_counts(engine):
    assert searched(engine, KLOTSKI, "move").count == 25_955
    assert searched(engine, shipped("classics")[3], "step").count == 181_440
    assert searched(engine, shipped("classics")[4], "slide").count == 4780


@pytest.mark.parametrize("engine", ENGINES)
@settings(max_examples=100)
@given(small_puzzles(), st.sampled_from(METRICS))
def test_searching_from_both_ends(engine, puzzle, metric):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(exact, "ONE_ENDED_UP_TO", 0)
        result = slidewise.solve(slidewise.read(puzzle), metric=metric, engine=engine)
    assert result.length == naive.optimum(puzzle, metric)
    assert result.length is None or naive.solves(puzzle, result.moves, metric)


def test_both_ends_search_far_less():
    assert slidewise.solve(slidewise.read(shipped("classics")[3])).visited < 181_440 / 5


def test_a_table_that_is_rebuilt_all_the_time_loses_nothing(monkeypatch):
    monkeypatch.setattr(layered, "FEWEST_SLOTS", 1)
    monkeypatch.setattr(layered, "REBUILD_WORDS", 100)
    assert searched("compiled", KLOTSKI, "step").sizes == searched("plain", KLOTSKI, "step").sizes


def test_memory_stays_within_its_budget():
    with open_bfs(space_of(ENDLESS), Budget(engine="compiled")) as bfs:
        with pytest.raises(LimitReached, match="memory"):
            finish(bfs.grow(Budget(megabytes=8)))
        assert 6e6 < bfs.bytes_held <= 8e6


def test_the_kernel_is_ordinary_python(monkeypatch):
    """A memoryview of 64-bit words raises if a value overflows."""
    monkeypatch.setattr(layered, "_instance", lambda settings: Interpreted(Path(kernel.__file__), settings))
    monkeypatch.setattr(layered, "_pool", [])
    monkeypatch.setattr(layered, "FEWEST_SLOTS", 1)
    pair = {**LONGEST_PAIR, "goal": ["....", "....", ".##.", ".##."]}
    cars = blocks("AA.B/C..B/C.DD", "..AA/..../....", rules="rush-hour")
    for puzzle, metric in ((pair, "move"), (cars, "slide")):
        result = slidewise.solve(slidewise.read(puzzle), metric=metric, engine="compiled")
        assert result.length == naive.optimum(puzzle, metric)


def test_without_webassembly_auto_falls_back_and_compiled_says_why(monkeypatch):
    def unavailable(*_):
        raise Unavailable("no engine (test)")

    monkeypatch.setattr("slidewise.search.compiled.layered._instance", unavailable)
    assert slidewise.solve(slidewise.read(KLOTSKI)).length == 81
    with pytest.raises(slidewise.PuzzleError, match=re.escape("no engine (test)")):
        slidewise.solve(slidewise.read(KLOTSKI), engine="compiled")
