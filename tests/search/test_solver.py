import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import slidewise
from slidewise.search import solver
from tests.support import naive
from tests.support.puzzles import (
    ENDLESS,
    KLOTSKI,
    LONGEST_PAIR,
    METRICS,
    UNSOLVABLE_PAIR,
    blocks,
    shipped,
    small_puzzles,
)

ENGINES = ("plain", "compiled")


def solve(puzzle, **options):
    return slidewise.solve(slidewise.read(puzzle), **options)


@pytest.mark.parametrize("engine", ENGINES)
@settings(max_examples=250)
@given(small_puzzles(), st.sampled_from(METRICS))
def test_agrees_with_the_naive_search(engine, puzzle, metric):
    result, expected = solve(puzzle, metric=metric, engine=engine), naive.optimum(puzzle, metric)
    assert (result.length, result.lower_bound) == (expected, expected)
    assert result.status == ("unsolvable" if expected is None else "optimal")
    assert expected is None or (len(result.moves) == expected and naive.solves(puzzle, result.moves, metric))


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize(
    ("puzzle", "published"), list(zip(shipped("classics"), [12, 81, 59, 31, 51, 60], strict=True))
)
def test_classics_have_their_published_optima(puzzle, published, engine):
    result = solve(puzzle, engine=engine)
    assert result.length == puzzle["length"] == published
    assert naive.solves(puzzle, result.moves, result.metric)


@pytest.mark.parametrize(("puzzle", "lengths"), [(KLOTSKI, [116, 90, 81]), (LONGEST_PAIR, [123, 90, 79])])
def test_each_metric(puzzle, lengths):
    assert [solve(puzzle, metric=metric).length for metric in METRICS] == lengths


@pytest.mark.parametrize(
    ("puzzle", "reason"),
    [
        (UNSOLVABLE_PAIR, "47 reachable positions"),
        (blocks("AA/..", "A./A."), "goal has 1 2×1 piece (A), the start has 0"),
        (blocks("A.", ".B", match="label"), "piece B"),
        (blocks("AA/..", "A./A.", match="label"), "A differs in shape"),
        (blocks("A@.", "..A"), "otherwise empty board"),
        (blocks("A.@B.", "...AB"), "only B can go"),
        (blocks("1234/5678/9ABC/DFE.", "1234/5678/9ABC/DEF.", match="label"), "parity"),
    ],
)
def test_unsolvable_comes_with_its_reason(puzzle, reason):
    result = solve(puzzle)
    assert (result.status, result.length, result.lower_bound) == ("unsolvable", None, None)
    assert reason in result.message


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize(("limits", "word"), [({"time_limit": 0.2}, "time"), ({"memory_limit": 2}, "memory")])
def test_a_limit_gives_stopped_and_a_proved_bound(engine, limits, word, monkeypatch):
    if engine == "plain":  # its heuristic searches take minutes to give up
        monkeypatch.setattr(solver, "STRATEGIES", solver.STRATEGIES[:1])
    result = solve(ENDLESS, engine=engine, **limits)
    assert (result.status, result.length) == ("stopped", None)
    assert result.lower_bound >= 2 and f"{word} limit" in result.message


@pytest.mark.parametrize("engine", ENGINES)
def test_progress_grows_and_raising_cancels(engine):
    seen = []

    def listener(progress):
        seen.append(progress.visited)
        if len(seen) == 5:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        solve(ENDLESS, engine=engine, progress=listener)
    assert seen == sorted(seen) and seen[-1] > seen[0]


@pytest.mark.parametrize("engine", ENGINES)
def test_the_largest_board(engine):
    empty = ["." * 32] * 30
    puzzle = {
        "rules": "blocks",
        "start": ["AA" + "." * 30, *empty, "." * 32],
        "goal": ["." * 32, *empty, "." * 30 + "AA"],
    }
    assert [solve(puzzle, metric=metric, engine=engine).length for metric in METRICS] == [61, 2, 1]
