import pytest

import slidewise
from tests.support.puzzles import blocks


def problems(puzzle):
    with pytest.raises(slidewise.PuzzleError) as caught:
        slidewise.read(puzzle)
    return caught.value.problems


def test_all_problems_are_listed_with_their_cells():
    found = problems(
        {
            "rules": "rush-hour",
            "start": ["A.A.", "BB.C", ".B..", "XX.."],
            "goal": ["....", "...@", "....", "..XX"],
        }
    )
    assert [(problem.grid, problem.cells) for problem in found] == [
        ("start", ((0, 0), (0, 2))),
        ("start", ((1, 0), (1, 1), (2, 1))),
        ("start", ((1, 3),)),
        ("goal", ((1, 3),)),
    ]


@pytest.mark.parametrize(
    ("puzzle", "complaint"),
    [
        (blocks("A./..", "../.."), "goal is empty"),
        (blocks("A./..", "A.."), "goal is 1×3"),
        (blocks("A-", ".A"), "matching by label"),
        (blocks("AB.", "..A", match="label", gates=[[0, 1]]), "B stands on a gate"),
        (blocks("A.", ".A", match="label", gates=[[5, 5]]), "not on the floor"),
        (blocks("A\x1b", ".A"), "cannot be a label"),
        (blocks("A" + "." * 32, "." * 32 + "A"), "limit is 32×32"),
        (blocks("A.", ".A", version=2), "format version 2"),
        (blocks("A.", ".A", metric="hops"), "step, slide or move"),
    ],
)
def test_problem_is_named(puzzle, complaint):
    assert complaint in problems(puzzle)[0].message


def test_unknown_keys_are_ignored_and_rows_may_be_lists():
    puzzle = slidewise.read({"rules": "blocks", "start": [["red", "."]], "goal": [[".", "red"]], "colour": 1})
    assert slidewise.solve(puzzle).moves == (slidewise.Move("red", "R"),)
