"""The many ways to write one solution."""

import json

import pytest

import slidewise
from slidewise.formats.notations.writing import NOTATIONS
from tests.support.puzzles import GRID

PUZZLE = slidewise.read("....../..OA../XXOA../..O.../..BB../......")
MOVES = slidewise.verify(PUZZLE, "B+1 O+2 A-1 X+4").moves
BOARDS = NOTATIONS["boards"](MOVES, PUZZLE).split("\n\n")
SPELLINGS = {
    "a name that looks like a move": "Paul\nB+1 O+2 A-1 X+4",
    "a list of strings": "['B+1', 'O+2', 'A-1', 'X+4']",
    "json strings": '[\n"BR1",\n"OD2",\n"AU1",\n"XR4"\n]',
    "brackets": "[B+1 O+2 A-1 X+4]",
    "any words and a colon": "A solution by Ann, with X last: B+1 O+2 A-1 X+4",
    "a header": "A. R. Example, class 7D\n2027-01-02\nB+1 O+2 A-1 X+4",
    "no plus": "B1 O2 A-1 X4",
    "hyphens": "B-right O-down-2 A-up X-right-4",
    "remarks": "B+1 (to make room)\n# then the truck\nO+2 A-1 X+4 (4 moves)  // done",
    "cells from 1": "B [5,3] -> [5,4]\nO [2,3] -> [4,3]\nA [2,4] -> [1,4]\nX [3,2] -> [3,6]",
    "cells as x and y": "B (2,4) to (3,4), O (2,1) to (2,3), A (3,1) to (3,0), X (0,2) to (4,2)",
    "reasoning": "<think>X+4 fails.\nNo solution?</think>B+1 O+2 A-1 X+4",
    "a lead-in": "Solution: BR1 OD2 AU XR4",
    "spaced counts": "B R 1\nO D 2\nA U 1\nX R 4",
    "numbered moves": "1. B R 2. O DD 3. A U 4. X RRRR",
    "a board on each line": "\n".join(board.replace("\n", "").replace(".", "o") for board in BOARDS),
}


@pytest.mark.parametrize("text", SPELLINGS.values(), ids=SPELLINGS)
def test_spelling(text):
    assert slidewise.verify(PUZZLE, text).moves == MOVES


def test_many_boards_back_to_back():
    rows = ("\n".join(BOARDS[:2]) + "\n") * 20
    review = slidewise.verify(PUZZLE, "\n".join(",".join(row).replace(".", "") for row in rows.split()))
    assert review.legal and len(review.moves) == 39


def test_a_long_line_of_moves_is_not_taken_for_a_row():
    assert slidewise.verify(slidewise.read("XX.."), "XR XL " * 1000).legal


def test_an_unknown_piece_in_the_first_move_is_not_a_title():
    assert slidewise.verify(PUZZLE, "ZUL\nBR").first_illegal == 0


@pytest.mark.parametrize("gap", [".", "0"])
def test_boards_of_four_numbers_a_row_are_not_corners(gap):
    fifteen = slidewise.read("1 2 3 4\n5 6 7 8\n9 10 0 12\n13 14 11 15")
    boards = NOTATIONS["boards"](slidewise.solve(fifteen).moves, fifteen)
    assert slidewise.verify(fifteen, boards.replace(".", gap)).gap == 0


PLAIN = "B+1 O+2 A-1 X+4"
STEPS = [("B", "right", 1), ("O", "down", 2), ("A", "up", 1), ("X", "right", 4)]
WRAPPINGS = [
    f"Try <answer>X+4</answer>? No.\n<answer>\n{PLAIN}\n</answer>\nThat is my final answer.",
    f"<answer>Final answer: {PLAIN}</answer> Put it in <answer></answer> tags.",
    r"X+4 is blocked, so it seems impossible. $\boxed{\text{B+1},\ O+2 \quad A-1 \to X+4}$",
    f"No solution. Wait: O+2!\n**Final answer:** {PLAIN}\n\nI checked that X+4 comes last.",
    f"X+4 fails. The final answer is {PLAIN}. I hope it is correct.",
    f"X+4 fails.\n## Final Answer\nIt takes four moves in all:\n```\n{PLAIN}\n```\nExplanation:\n1. B+1",
    f"X+4 fails.\nAnswer: `{PLAIN}`",
    "B→1 O↓2 A↑ X → 4",
    "B ➡️, O⬇️⬇️, A⬆️, X➡️4",
    "- _B right one space_\n- __O two squares down__\n- *A up by 1 square*\n- X 4 cells to the right",
    "Moves: 4\nB+1\nO+2\nNodes expanded: 1,432\nA-1\nX+4\nTime: 1e-3 s\nSolved in 4 moves (0.01 s)",
    json.dumps([{"vehicle": car, "direction": way.upper(), "steps": far} for car, way, far in STEPS]),
    "I think:\n<answer>" + json.dumps({"moves": [list(step) for step in STEPS]}, indent=1) + "</answer>",
]


@pytest.mark.parametrize("text", WRAPPINGS)
def test_what_surrounds_the_moves_changes_nothing(text):
    review = slidewise.verify(PUZZLE, text)
    assert (review.moves, review.correct) == (MOVES, True)


@pytest.mark.parametrize(
    "text",
    [
        *("No solution", "IMPOSSIBLE!", "unsolvable", "-1", "**Answer:** -1", '{"solvable": false}'),
        "The tiles are out of order. This puzzle is unsolvable.",
        "I tried 8 left and 7 right.\nFinal answer: No solution exists, because the parity is odd.",
        "Ann Lee\nMy verdict: no solution (two tiles are swapped)\nTime: 0.1 s",
        r"\boxed{\text{No solution}}",
    ],
)
def test_a_claim_is_marked(text):
    assert slidewise.verify(slidewise.read("1 2 3/4 5 6/8 7 0"), text).result == "right claim"
    assert slidewise.verify(PUZZLE, text).result == "false claim"


@pytest.mark.parametrize(
    "text",
    [
        "B+1\nNo solution",
        *("unsolvable: false", "No solution found: time limit exceeded", "No solution. Or is there?"),
        *("Z+1 Y+2", "Al\nB+1 O+2", "CS 101\nB+1", "Q1 B+1", "<think>B+1", "B+1\nthe red car right 4"),
        "It is not impossible.",
        "Is it unsolvable?",
        '[{"car": "B", "direction": "right", "by": 2}]',
        "Final answer: B+1\nO dwon 2",
    ],
)
def test_what_is_neither_moves_nor_a_claim_gets_no_mark(text):
    with pytest.raises(slidewise.PuzzleError):
        slidewise.verify(PUZZLE, text)


TILES = slidewise.read("1 2 3/4 0 6/7 5 8")


@pytest.mark.parametrize(
    ("text", "notation"),
    [
        ("Moves:\n5\n8\nTime: 0.2 s", "numbers"),
        ("Moves: 5, 8", "numbers"),
        ("1. Move tile 5\n2. Move tile 8", "numbers"),
        ("5 → 8", "numbers"),
        ("5↑ 8←", "direction"),
        ("↓ →", "gap"),
        ("Ann Lee\nMy answer: U1 L1 (2 moves)", "runs"),
        ("1. **up**\n2. **left**", "tile"),
        ("down → right\nStates explored: 12", "gap"),
    ],
)
def test_the_verdict_names_the_notation_of_tiles(text, notation):
    review = slidewise.verify(TILES, text)
    assert (review.gap, review.notation) == (0, notation)


def test_a_notation_that_is_named_is_the_only_one():
    assert slidewise.verify(TILES, "UL", notation="tile").correct
    assert slidewise.verify(TILES, "UL", notation="gap").correct is False
    with pytest.raises(slidewise.PuzzleError, match="in the words notation"):
        slidewise.verify(PUZZLE, PLAIN, notation="words")


def test_runs_give_the_way_that_the_tiles_go():
    puzzle = slidewise.read("0 2 3 4/1 6 7 8/5 10 11 12/9 13 14 15", tile_goal="gap-last")
    assert NOTATIONS["runs"](slidewise.solve(puzzle).moves, puzzle) == "U3L3\n"
    assert slidewise.verify(puzzle, "U3L3").gap == 0
    with pytest.raises(slidewise.PuzzleError, match="tiles with one gap"):
        NOTATIONS["runs"](MOVES, PUZZLE)


@pytest.mark.parametrize(
    "text", ["Sam went X right 4\nO left 1", "O left 1\nlunch break\nD right 1", "Carr\nOleft"]
)
def test_what_cannot_be_read_is_unreadable_and_not_illegal(text):
    with pytest.raises(slidewise.PuzzleError, match="not a move"):
        slidewise.verify(slidewise.read(GRID), text)


def test_the_verdict_lists_the_lines_without_a_move():
    assert (
        "lines 1 and 3"
        in slidewise.verify(slidewise.read(GRID), "My answer\nO-1 D+1\nTotal: 2 moves").message
    )


@pytest.mark.parametrize("text", ["down, right", "UL", "5 8", "2\nDR", "5\n8"])
def test_tiles_are_moved_by_the_gap_by_their_own_way_or_by_number(text):
    assert slidewise.verify(slidewise.read("1 2 3/4 0 6/7 5 8"), text).gap == 0


def test_a_figure_before_many_empty_cells_is_a_statistic():
    assert slidewise.verify(PUZZLE, "B+1 O+2 A-1 X+4\nMoves: 4" + ", " * 60).gap == 0
