"""Grids in code, in frames, among other text or with a short row. The board is found, or offered."""

import json

import pytest

import slidewise
from tests.support.meaning import first_choice, outcome
from tests.support.puzzles import GRID


@pytest.mark.parametrize("row", range(6))
@pytest.mark.parametrize("slip", [lambda row: row[:-1], lambda row: row + ".", lambda row: "Z" + row[1:]])
def test_a_row_with_a_slip_is_never_dropped(row, slip):
    rows = GRID.split("\n")
    rows[row] = slip(rows[row])
    with pytest.raises(slidewise.PuzzleError):
        slidewise.read("\n".join(rows))


def test_the_note_lists_what_was_skipped():
    puzzle = slidewise.read(f"name: Mine\nmade in the rain\nstart:\n{GRID}\nGood luck!")
    assert puzzle.name == "Mine" and puzzle.note.endswith("ignored the words on lines 2 and 10")


def test_a_board_in_a_long_string_or_a_comment_is_offered_as_it_is_drawn():
    margined = "\n    |".join(GRID.split("\n"))
    for text in (
        f'level = parse("""\n{GRID}\n""", exit=2)\nsolve(level)',
        f'val level = parse(\n """{margined}\n """.stripMargin, 1)',
        f"/*\n{GRID}\n*/\nint level = load(3);",
    ):
        assert outcome(text, GRID) == "first"


def test_a_place_and_a_size_are_not_the_rows_of_a_grid():
    rows = ["AABC", "AA.D", "EEFD", "GGHI", "JJK."]
    blocks = {label: {"pos": [at % 4, at // 4], "size": [1, 1]} for at, label in enumerate("ABCD")}
    text = json.dumps({"picture": rows, "blocks": blocks, "goal_pos": [2, 3]}, indent=1)
    meant = {"rules": "blocks", "match": "label", "start": rows, "goal": [*["...."] * 3, "..AA", "..AA"]}
    assert outcome(text, meant) in ("first", "offered")


def test_the_posts_of_a_frame_part_cells_that_have_no_uprights():
    rule, rows = "+---" * 6 + "+", GRID.replace(".", " ").split("\n")
    lines = [f"| {'   '.join(row)} {' ' if 'X' in row else '|'}" for row in rows]
    text = "\n".join([rule, ("\n" + rule.replace("-", " ") + "\n").join(lines), rule])
    assert outcome(text, GRID) == "right"


def test_a_column_of_spaces_between_uprights_parts_no_two_boards():
    rows = ["NNHHHD", "E..MMD", "E..BBA", "JJUUQA", "LLK.QA", "..KTTT"]
    text = "\n".join(f"|{' | '.join(row)}|".replace(".", "-1") for row in rows)
    assert outcome(text, slidewise.read("\n".join(rows), target="B")) == "right"


@pytest.mark.parametrize("floor", "_-")
def test_an_empty_row_among_long_labels_is_no_divider(floor):
    rows = ["AABC..", "D.BC..", "DEEC..", "DFFF..", "......", "...GGG"]
    cells = ([floor if label == "." else f"car{label}" for label in row] for row in rows)
    assert outcome("\n".join(map(" ".join, cells)), "\n".join(rows)) == "right"


@pytest.mark.parametrize("above", ["", "\n", "\n\n"])
@pytest.mark.parametrize("board", ["AAA..C/.....C/XX...C/....../I...../I.KKK.", "ABBC/ABBC/DEEF/DGHF/I..J"])
def test_a_board_with_one_cell_on_each_line_is_offered_wherever_it_starts(above, board):
    assert outcome(above + "\n".join(board.replace("/", "")), board) == "first"


@pytest.mark.parametrize("gap", [" ", "\u3000"])
def test_spaces_may_be_the_gaps_among_chinese_characters(gap):
    text = "马曹曹黄/马曹曹黄/兵关关兵/赵兵兵张/赵..张".replace("/", "\n").replace(".", gap)
    assert outcome(text, "ABBC/ABBC/DEEF/GHIJ/G..J") == "first"
    assert set(first_choice(text).start.by_label) > set("马曹黄关赵张")


@pytest.mark.parametrize(
    "board", ["AAB.../..B.C./XX..C./....../.DD.../......", "....../..B.C./XXB.C./....../....../DDEE.."]
)
def test_a_short_first_or_last_row_is_offered_with_floor_at_its_end(board):
    rows = board.split("/")
    edge = 0 if rows[0].strip(".") else -1
    rows[edge] = rows[edge].rstrip(".")
    (error,) = slidewise.read_all("\n".join(rows))
    assert error.choices[0] == slidewise.read(board) and "empty cells are added" in error.choices[0].note
    assert all(choice.start.height == 6 or "could be a row" in choice.note for choice in error.choices)


def test_a_ragged_first_row_gains_no_cell_from_outside_the_text():
    boards = ",B,.,C,.,.\nD,.,.,C,.,E\nD,X,X,.,F,E\n.,.,G,.,F,.\n.,.,G,H,H,.\nI,I,.,.,.,.\n" * 4
    assert all(error.line >= 1 for error in slidewise.read_all(boards))


@pytest.mark.parametrize("mark", "o0_")
def test_a_move_is_checked_alike_with_and_without_spaces(mark):
    boards = [f"{mark}{mark}..\nXX..", f".{mark}{mark}.\nXX.."]
    spaced = ["\n".join(map(" ".join, board.split())) for board in boards]
    assert slidewise.check_move(*boards) == slidewise.check_move(*spaced)
    assert slidewise.check_move(*boards).pieces == (mark,)
