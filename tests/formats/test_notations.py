"""The many ways to write one solution."""

import pytest

import slidewise
from slidewise.formats.notations.choose import NOTATIONS

PUZZLE = slidewise.read("....../..OA../XXOA../..O.../..BB../......")
MOVES = slidewise.verify(PUZZLE, "B+1 O+2 A-1 X+4").moves
BOARDS = NOTATIONS["boards"](MOVES, PUZZLE).split("\n\n")
SPELLINGS = {
    "a name that looks like a move": "Paul\nB+1 O+2 A-1 X+4",
    "a list of strings": "['B+1', 'O+2', 'A-1', 'X+4']",
    "json strings": '[\n"BR1",\n"OD2",\n"AU1",\n"XR4"\n]',
    "brackets": "[B+1 O+2 A-1 X+4]",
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
    assert slidewise.verify(PUZZLE, "ZUL\nB+1").first_illegal == 0


@pytest.mark.parametrize("gap", [".", "0"])
def test_boards_of_four_numbers_a_row_are_not_corners(gap):
    fifteen = slidewise.read("1 2 3 4\n5 6 7 8\n9 10 0 12\n13 14 11 15")
    boards = NOTATIONS["boards"](slidewise.solve(fifteen).moves, fifteen)
    assert slidewise.verify(fifteen, boards.replace(".", gap)).gap == 0
