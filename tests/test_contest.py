from itertools import combinations

import pytest

import slidewise
from slidewise.contest import RushHourBoard, RushHourMove, SlidingGame
from slidewise.core.budget import Budget
from slidewise.core.jobs import finish
from slidewise.search.plain import PlainSearch
from slidewise.search.state_space import StateSpace
from tests.support import naive
from tests.support.puzzles import grid_of, shipped

GOOD = ["AA12", "BB##", "C.##", "C.34"]


@pytest.mark.parametrize("example", shipped("sliding-game"), ids=lambda example: example["name"])
def test_topcoder_example(example):
    expected = -1 if example["length"] is None else example["length"]
    assert SlidingGame().solve(example["start"], example["goal"]) == expected


def configurations():
    floor = {(r, c) for r in range(4) for c in range(4)}
    squares = [frozenset((r + a, c + b) for a in (0, 1) for b in (0, 1)) for r in range(3) for c in range(3)]
    dominoes = [
        frozenset({(r, c), end}) for r, c in sorted(floor) for end in ((r, c + 1), (r + 1, c)) if end in floor
    ]
    for square in squares:
        for three in combinations(dominoes, 3):
            free = floor.difference(square, *three)
            for singles in combinations(sorted(free), 4) if len(free) == 6 else ():
                yield frozenset({square, *three, *(frozenset({cell}) for cell in singles)})


def test_there_are_24240_configurations_in_602_groups():
    left, groups = set(configurations()), 0
    assert len(left) == 24_240
    while left:
        grid = grid_of(4, 4, dict(zip("ABCDEFGH", next(iter(left)), strict=True)))
        space = StateSpace(slidewise.read({"rules": "blocks", "start": grid, "goal": grid}))
        bfs = PlainSearch(space, space.start)
        finish(bfs.grow(Budget()))
        positions = (position for depth in range(bfs.depth + 1) for position in bfs.layer(depth))
        group = {frozenset(naive.pieces(space.board_of(each).grid()).values()) for each in positions}
        assert group <= left
        left -= group
        groups += 1
    assert groups == 602


@pytest.mark.parametrize(
    ("config", "complaint"),
    [
        (GOOD[:3], "4 rows"),
        (["AA12", "BB##", "C.##", "C.3Z"], "'Z'"),
        (["AA12", "BB##", "C.##", "C.3."], "lacks brick 4"),
        (["A.12", "BB##", "CA##", "C.34"], "Brick A"),
        (["AA12", "BB##", "C.##", "C434"], "Brick 4"),
        (["AA12", "BB#.", "C###", "C.34"], "Brick #"),
        ("AA12", "sequence of rows"),
        (None, "sequence of rows"),
    ],
)
def test_a_broken_constraint_is_named(config, complaint):
    with pytest.raises(ValueError, match=f"{complaint}") as caught:
        SlidingGame().solve(GOOD, config)
    assert "finalconfig" in str(caught.value)


def test_a_board_shows_its_cells():
    board = RushHourBoard(["AA.", "..B", "..B", "..."])
    assert (board.getHeight(), board.getWidth()) == (4, 3)
    assert (board.getVehicleAt(1, 2), board.getVehicleAt(0, 2)) == ("B", RushHourBoard.EMPTY)
    assert board.getBoard() == ["AA.", "..B", "..B", "..."]
    with pytest.raises(ValueError, match="not on a board"):
        board.getVehicleAt(-1, 0)


@pytest.mark.parametrize(
    ("before", "after", "legal"),
    [
        (["@@.", "--."], [".@@", "--."], True),  # here these are vehicles
        (["AABB"], ["BBAA"], False),
        (["AA" + "." * 500], ["." * 500 + "AA"], True),
        (["..."], ["..."], True),
    ],
)
def test_is_legal(before, after, legal):
    assert RushHourMove(RushHourBoard(before), RushHourBoard(after)).isLegal() is legal


@pytest.mark.parametrize(
    ("before", "after", "complaint"),
    [
        (["AA", "."], ["AA"], "Row 2"),
        (["A."], ["A."], "one cell"),
        (["AA", "A."], ["AA"], "bent"),
        (["AA."], ["AAA"], "length"),
        (["AA."], ["..."], "missing"),
        (["AA."], ["AA"], "size"),
    ],
)
def test_boards_that_break_the_contest_rules(before, after, complaint):
    with pytest.raises(ValueError, match=complaint):
        RushHourMove(RushHourBoard(before), RushHourBoard(after))
