"""Numbered tiles, row by row."""

from random import Random
from statistics import mean

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import slidewise
from tests.support import naive, tiles
from tests.support.puzzles import KLOTSKI


def finished_lines(puzzle, moves):
    state, goal = naive.play(puzzle, moves)[0], puzzle["goal"]
    home = {label for label, cells in naive.pieces(goal).items() if state[label] == cells}
    return [set(line) for line in (*goal, *zip(*goal, strict=True)) if home.issuperset(line)]


@settings(max_examples=60)
@given(st.integers(2, 6), st.integers(2, 6), st.randoms(use_true_random=True))
def test_any_rectangle_and_goal_is_solved_and_no_finished_line_is_disturbed(height, width, random):
    puzzle = tiles.shuffled(random, height, width)
    result = slidewise.solve(slidewise.read(puzzle), method="rows")
    assert tiles.solves(puzzle, result.moves)
    assert (result.status == "optimal") == (result.length == result.lower_bound)
    goal, settled = naive.pieces(puzzle["goal"]), set()
    for stage in result.stages[:-1]:
        state = naive.play(puzzle, result.moves[: stage.end])[0]
        still = goal.keys() - {move.piece for move in result.moves[stage.end :]}
        lines = (*puzzle["goal"], *zip(*puzzle["goal"], strict=True))
        finished = {label for line in lines if still.issuperset(line) for label in line}
        assert finished > settled and all(state[label] == goal[label] for label in finished)
        settled = finished


@pytest.mark.parametrize("size", [(3, 3), (4, 4), (5, 7), (8, 3)])
def test_the_usual_goal_is_finished_from_the_top_row_down(size):
    goal = tiles.in_order(size[0] * size[1], size[0] * size[1] - 1)
    puzzle = tiles.shuffled(Random(1), *size, goal)
    result = slidewise.solve(slidewise.read(puzzle), method="rows")
    assert result.stages[0].message.startswith("Finish the top row")
    for row, stage in zip(puzzle["goal"][:-2], result.stages, strict=False):
        assert set(row) in finished_lines(puzzle, result.moves[: stage.end])
        assert not {move.piece for move in result.moves[stage.end :]} & set(row)


def test_it_is_not_much_longer_than_the_optimum():
    puzzles = [
        slidewise.read(tiles.shuffled(Random(seed), 4, 4, tiles.in_order(16, 15))) for seed in range(12)
    ]
    assert (
        mean(slidewise.solve(each, method="rows").length / slidewise.solve(each).length for each in puzzles)
        <= 1.4
    )


def test_the_corner_trick_is_named_where_it_is_used():
    result = slidewise.solve(slidewise.read("1 0 2/4 5 3/7 8 6"), method="rows")
    assert result.stages[0] == slidewise.Stage(
        2, "Finish the top row, with the corner trick for 2 and 3", None
    )


def test_what_it_cannot_do():
    assert slidewise.solve(slidewise.read("1 2 3/4 5 6/8 7 0"), method="rows").status == "unsolvable"
    large = slidewise.read(tiles.shuffled(Random(1), 20, 20))
    assert slidewise.solve(large, method="rows", time_limit=1e-6).status == "stopped"
    with pytest.raises(slidewise.PuzzleError, match="numbered tiles"):
        slidewise.solve(slidewise.read(KLOTSKI), method="rows")


def almost_tiles(random):
    """Small boards of tiles, often with a wall, a larger piece, a single row, two gaps or none."""
    height, width = random.choice([(1, 3), (1, 4), (4, 1), (2, 2), (2, 3), (3, 2)])
    cells = [str(number) for number in range(1, height * width + 1)]
    for _ in range(random.choice([0, 1, 1, 1, 2])):
        cells[random.randrange(len(cells))] = "."
    fixed, flaw = set(), random.choice(["none", "none", "wall", "domino"])
    if flaw == "wall":
        cells[0], fixed = "@", {0}
    elif flaw == "domino":
        cells[:2], fixed = ["D", "D"], {0, 1}
    loose = random.sample(cells[len(fixed) :], len(cells) - len(fixed))
    start, goal = (
        [each[at : at + width] for at in range(0, len(each), width)]
        for each in (cells[: len(fixed)] + loose, cells)
    )
    return {"rules": "blocks", "match": "label", "start": start, "goal": goal}


@settings(max_examples=300)
@given(st.randoms(use_true_random=True))
def test_boards_that_are_almost_tiles_get_a_true_answer_or_a_refusal(random):
    puzzle = almost_tiles(random)
    cells = naive.cells(puzzle["start"])
    assume(naive.pieces(puzzle["start"]))
    is_tiles = not cells.keys() & {"@", "D"} and len(cells.get(".", ())) == 1
    try:
        result = slidewise.solve(slidewise.read(puzzle), method="rows")
    except slidewise.PuzzleError:
        assert not is_tiles
        return
    optimum = naive.optimum(puzzle, "step")
    if optimum is None:
        assert result.status == "unsolvable"
    else:
        assert naive.solves(puzzle, result.moves, "step") and result.lower_bound <= optimum
