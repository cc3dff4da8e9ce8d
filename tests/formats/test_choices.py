"""Files in forms that have no reader of their own, the choices between readings, and what is left out."""

import json
import re
from gettext import NullTranslations

import pytest

import slidewise
from slidewise.support import messages
from tests.support.meaning import meaning, outcome
from tests.support.puzzles import GRID, KLOTSKI, SAMPLES

FOLDER = SAMPLES / "reading"
CASES = [json.loads(line) for line in (FOLDER / "cases.jsonl").read_text(encoding="utf-8").splitlines()]
NO_TARGET = "BB..C./....C./D...../D.EE../..F.GG/..F..."
OVERLAPPING = [("X", 2, 0, 2, "h"), ("A", 1, 1, 2, "v"), ("B", 0, 3, 3, "h"), ("C", 4, 4, 2, "v")]
SPIRAL = "2 8 3\n1 6 4\n7 0 5"


@pytest.mark.parametrize("case", [case for case in CASES if "right" in case], ids=lambda case: case["file"])
def test_a_puzzle_file(case):
    options = {case["options"][0][2:].replace("-", "_"): case["options"][1]} if "options" in case else {}
    options |= {"goal": (FOLDER / case["goal_file"]).read_bytes()} if "goal_file" in case else {}
    data = (FOLDER / case["file"]).read_bytes()
    if "count" in case:
        found = list(slidewise.read_all(data))
        assert len(found) == case["count"] and meaning(found[0]) == meaning(case["right"])
    else:
        allowed = [
            "right",
            *["first", "offered"] * ("sure" not in case),
            *["refused"] * ("may_refuse" in case),
        ]
        assert outcome(data, case["right"], **options) in allowed


@pytest.mark.parametrize(
    "case", [case for case in CASES if case["file"].startswith("solution")], ids=lambda case: case["file"]
)
def test_a_solution_file(case):
    puzzle = slidewise.read((FOLDER / case["command"][1]).read_bytes())
    review = slidewise.verify(puzzle, (FOLDER / case["file"]).read_bytes())
    assert {key: getattr(review, key) for key in case["gives"]} == case["gives"]


def test_each_choice_can_be_picked():
    with pytest.raises(slidewise.PuzzleError, match="No vehicle is clearly the target") as caught:
        slidewise.read(NO_TARGET)
    choices = caught.value.choices
    assert [choice.goal[0].label for choice in choices[:3]] == ["E", "B", "G"]
    assert tuple(slidewise.read(NO_TARGET, reading=number) for number in (1, 2, 3, 4)) == choices
    for text, number in ((NO_TARGET, 5), (GRID, 2)):
        with pytest.raises(slidewise.PuzzleError, match=f"no reading {number}"):
            slidewise.read(text, reading=number)


@pytest.mark.parametrize("row", range(6))
@pytest.mark.parametrize("slip", [lambda row: row[:-1], lambda row: row + ".", lambda row: "Z" + row[1:]])
def test_a_row_with_a_slip_is_never_dropped(row, slip):
    rows = GRID.split("\n")
    rows[row] = slip(rows[row])
    with pytest.raises(slidewise.PuzzleError):
        slidewise.read("\n".join(rows))


@pytest.mark.parametrize("broken", ["4 4 3", "4 4 x v", "4 4", "4 4 3 v0 4 2 v"])
def test_a_record_with_a_slip_is_never_dropped(broken):
    records = ["2 0 2 h", "0 0 2 h", "0 3 2 v", "1 5 2 v", "5 0 3 h", "3 1 2 h"]
    assert "target X" in slidewise.read("\n".join(records), reading=1).note
    for at in (1, 3, 6):
        with pytest.raises(slidewise.PuzzleError):
            slidewise.read("\n".join([*records[:at], broken, *records[at:]]))


@pytest.mark.parametrize("at", range(1, 9))
def test_a_blank_line_does_not_cut_a_list_short(at):
    lines = (FOLDER / "rush-end-points-csv.csv").read_text().splitlines()
    assert (
        outcome("\n".join([*lines[:at], "", *lines[at:]]), slidewise.read("\n".join(lines), reading=1))
        == "first"
    )


def test_the_note_lists_what_was_skipped():
    puzzle = slidewise.read(f"name: Mine\nmade in the rain\nstart:\n{GRID}\nGood luck!")
    assert puzzle.name == "Mine" and puzzle.note.endswith("ignored the words on lines 2 and 10")


@pytest.mark.parametrize(
    ("rows", "target"),
    [
        ("AA..../....../BB....", "B"),
        ("AA..../**..../......", "*"),
        ("....../....../BB.RR.", "R"),
        ("RR..../....../......", None),
        ("**..../....../BB....", None),
    ],
)
def test_the_target_is_taken_only_by_a_convention(rows, target):
    (found,) = slidewise.read_all(rows + "/......" * 3)
    assert (found.goal[0].label if target else None) == target and (target or found.choices)


def test_a_stated_goal_is_not_passed_over():
    text = "\n".join([*KLOTSKI["start"], "goal: 3 0"])
    with pytest.raises(slidewise.PuzzleError) as caught:
        slidewise.read(text)
    assert (3, 0) in [choice.goal[0].corner for choice in caught.value.choices]


def test_an_assumed_goal_that_is_out_of_reach_names_those_that_are_not():
    assert (
        "only assumed. The tile goal spiral" in slidewise.solve(slidewise.read("2 1 3/4 5 6/7 8 0")).message
    )
    assert "assumed" not in slidewise.solve(slidewise.read(SPIRAL, tile_goal="gap-first")).message
    assert slidewise.solve(slidewise.read(SPIRAL, tile_goal="spiral")).length == 5


def test_tiles_much_nearer_to_another_goal_are_a_question():
    (error,) = slidewise.read_all("1 2 5/3 4 0/6 7 8")
    assert [slidewise.solve(choice).length for choice in error.choices] == [3, 21]
    assert slidewise.read("1 2 5/3 4 0/6 7 8", format="tiles") == error.choices[1]


def test_the_boards_of_a_file_are_judged_as_a_whole():
    text = f"{SPIRAL}\n\n1 3 4\n8 6 2\n7 0 5\n\n2 8 1\n0 4 3\n7 6 5"
    assert all(len(each.choices) == 2 for each in slidewise.read_all(text))
    assert [slidewise.solve(puzzle).length for puzzle in slidewise.read_all(text, reading=1)] == [5, 5, 9]


def test_a_reading_is_for_the_puzzles_of_a_file_that_have_choices():
    found = slidewise.read_all("\n\n".join([GRID, NO_TARGET, GRID]), reading=2)
    assert [puzzle.goal[0].label for puzzle in found] == ["X", "B", "X"]


@pytest.mark.parametrize(
    "text",
    [
        "name,row,col,length,axis\nX,2,0,2,h\nA,1,1,2,v",
        json.dumps(
            [dict(zip(("id", "row", "col", "length", "axis"), each, strict=True)) for each in OVERLAPPING]
        ),
        "\n".join(
            "add({{id: '{}', row: {}, col: {}, length: {}, axis: '{}'}});".format(*x) for x in OVERLAPPING
        ),
    ],
)
def test_pieces_that_overlap_are_named_as_the_cause(text):
    with pytest.raises(slidewise.PuzzleError, match="Piece A overlaps X at row 3, column 2"):
        slidewise.read(text)


@pytest.mark.parametrize(
    ("table", "verdict"),
    [
        ("Vehicle;Start row;Start col;Size;Direction\nX;2;0;2;h\nA;1;3;2;v", "right"),
        ("x,y,w,h,red\n4,2,1,2,no\n1,3,2,1,yes", "first"),
        ("id,row,col,len,axis\nX,3,1,2,h\nA,2,4,2,v", "first"),
    ],
)
def test_a_headed_table_is_taken_if_its_numbers_settle_its_origin(table, verdict):
    assert outcome(table, "....../...A../XX.A../....../....../......") == verdict


def test_jimslide_keeps_letters_and_refuses_an_empty_cell_as_a_goal():
    text = "xsize: 3\nysize: 1\npiece: 1 (0,0)\nput: 1 (0,0) 'T'\nput: 1 (1,0)\nwin: 1 (2,0)"
    assert list(slidewise.read(text).start.by_label) == ["T", "A"]
    with pytest.raises(slidewise.PuzzleError, match=r'Line 7.*"win: 0", a cell that must be empty'):
        slidewise.read(text + "\nwin: 0 (0,0)")


def test_a_gnome_level_may_have_any_label_and_pieces_beyond_its_walls():
    rows = [".aaab ", "##-###", "#*;{ #", "######", "  cccd"]
    puzzle = slidewise.read("\n".join(f'"{row}" +' for row in rows))
    assert (puzzle.start.height, set(puzzle.start.by_label)) == (5, set("ab*;{cd"))
    with pytest.raises(slidewise.PuzzleError, match="Row 3 has 5 cells"):
        slidewise.read("\n".join(f'"{row}" +' for row in rows).replace(";", ""))


def test_a_start_and_a_goal_that_differ_only_in_labels_are_a_question():
    text = "AB./...\n\nBA./..."
    (error,) = slidewise.read_all(text)
    assert [slidewise.solve(choice).length for choice in error.choices] == [4, 0]
    assert tuple(slidewise.read(text, match=match) for match in ("label", "shape")) == error.choices
    bricks = ".##1/.##2/AA34/BBCC"
    assert slidewise.solve(slidewise.read(f"{bricks}\n\n.##2/.##1/AA34/BBCC")).length == 0


def test_jimslide_has_groups_and_axes():
    text = (
        "xsize: 3\nysize: 3\npiece: 1 (0,0)\nput: 1 (0,0) (0,1) ! two\nlocky: 1\nhwall: 2 (0,2)\nwin: 1 (2,1)"
    )
    puzzle = slidewise.read(text)
    assert (puzzle.groups, dict(puzzle.axes)["A"], slidewise.solve(puzzle).length) == (
        (("A", "B"),),
        "horizontal",
        1,
    )


def test_mixed_directions_become_axes():
    blocks = [
        {"shape": [2, 2], "position": [0, 1]},
        {"shape": [1, 1], "position": [4, 0], "directions": [0, 2]},
    ]
    assert slidewise.read({"blocks": blocks}).axes == (("B", "vertical"),)


@pytest.mark.parametrize("mark", "o0_")
def test_a_move_is_checked_alike_with_and_without_spaces(mark):
    boards = [f"{mark}{mark}..\nXX..", f".{mark}{mark}.\nXX.."]
    spaced = ["\n".join(map(" ".join, board.split())) for board in boards]
    assert slidewise.check_move(*boards) == slidewise.check_move(*spaced)
    assert slidewise.check_move(*boards).pieces == (mark,)


def test_a_move_can_be_checked_between_lists():
    before = "X 2 0 2 h\nA 0 0 2 h\nB 0 3 2 v\nC 1 5 2 v\nD 5 0 3 h"
    assert slidewise.check_move(before, before.replace("A 0 0", "A 0 1"), reading=1).pieces == ("A",)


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


def test_a_board_in_a_long_string_or_a_comment_is_offered_as_it_is_drawn():
    margined = "\n    |".join(GRID.split("\n"))
    for text in (
        f'level = parse("""\n{GRID}\n""", exit=2)\nsolve(level)',
        f'val level = parse(\n """{margined}\n """.stripMargin, 1)',
        f"/*\n{GRID}\n*/\nint level = load(3);",
    ):
        assert outcome(text, GRID) == "first"


def test_a_title_that_suggests_the_spiral_makes_it_a_choice():
    text = f"# This puzzle is solvable\n3\n{SPIRAL}"
    with pytest.raises(slidewise.PuzzleError) as caught:
        slidewise.read(text)
    spiral = slidewise.read(text, tile_goal="spiral")
    assert [choice.goal == spiral.goal for choice in caught.value.choices] == [True, False]


def test_a_place_and_a_size_are_not_the_rows_of_a_grid():
    rows = ["AABC", "AA.D", "EEFD", "GGHI", "JJK."]
    blocks = {label: {"pos": [at % 4, at // 4], "size": [1, 1]} for at, label in enumerate("ABCD")}
    text = json.dumps({"picture": rows, "blocks": blocks, "goal_pos": [2, 3]}, indent=1)
    meant = {"rules": "blocks", "match": "label", "start": rows, "goal": [*["...."] * 3, "..AA", "..AA"]}
    assert outcome(text, meant) in ("first", "offered")


@pytest.mark.parametrize("record", ["{}{}{}{} ", "{},{},{},{}\n"])
def test_the_boxed_games_letters_give_the_lengths(record):
    vehicles = ["XH02", "AV31", "BH13", "CH45", "OH30", "PV41", "QV51", "RV33"]
    text = "".join(record.format(*vehicle) for vehicle in vehicles)
    assert outcome(text, "...OOO/...APQ/XX.APQ/.BBRPQ/...R../...RCC") == "first"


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


@pytest.mark.parametrize("title", ["", "name: Test\n"])
@pytest.mark.parametrize(("across", "down"), [("h", "v"), ("horizontal", "vertical")])
def test_a_table_without_a_header_may_count_from_one(title, across, down):
    rows = [
        f"X,1,3,{across},2",
        f"A,1,1,{across},3",
        f"C,6,1,{down},3",
        f"I,1,5,{down},2",
        f"K,3,6,{across},3",
    ]
    meant = "AAA..C/.....C/XX...C/....../I...../I.KKK."
    assert outcome(title + "\n".join(rows), meant) in ("right", "first")


@pytest.mark.parametrize("above", ["", "\n", "\n\n"])
@pytest.mark.parametrize("board", ["AAA..C/.....C/XX...C/....../I...../I.KKK.", "ABBC/ABBC/DEEF/DGHF/I..J"])
def test_a_board_with_one_cell_on_each_line_is_offered_wherever_it_starts(above, board):
    assert outcome(above + "\n".join(board.replace("/", "")), board) == "first"


def first_choice(text):
    return next(slidewise.read_all(text)).choices[0]


VEHICLE_LINES = ["X,1,2,H,2", "A,4,1,V,2", "B,0,4,H,3", "C,3,0,V,3", "D,0,0,H,2"]


@pytest.mark.parametrize("wall", ["#,{},{}", "@ {} {}", "wall {} {}"])
@pytest.mark.parametrize("at", [0, 2, 5])
def test_a_list_keeps_its_walls(wall, at):
    lines = [*VEHICLE_LINES[:at], wall.format(5, 0), wall.format(2, 5), *VEHICLE_LINES[at:]]
    assert outcome("\n".join(lines), "DD.C.@/...CA./.XXCA./....../BBB.../..@...") == "first"


def test_a_wall_that_fits_no_board_is_named_in_the_note():
    choice = first_choice("\n".join([*VEHICLE_LINES, "#,50,50"]))
    assert not choice.start.walls and "ignored what could be a piece or a wall on line 6" in choice.note


def test_a_piece_that_is_left_out_of_a_list_on_one_line_is_named_in_the_note():
    text = "[(2,0,2,'h'), (0,0,2,'h'), (0,3,2,'v'), (4,4,'v'), (1,5,2,'v'), (5,0,3,'h'), (3,1,2,'h')]"
    (error,) = slidewise.read_all(text)
    short = [choice for choice in error.choices if len(choice.start.pieces) < 7]
    assert short and all("could be a piece" in choice.note for choice in short)


@pytest.mark.parametrize(
    "labels", [["red", "blue", "green", "pink", "yellow"], ["11", "12", "13", "14", "15"]]
)
def test_a_list_keeps_its_own_labels(labels):
    text = "\n".join(label + line[1:] for label, line in zip(labels, VEHICLE_LINES, strict=True))
    choice = first_choice(text)
    assert set(choice.start.by_label) == set(labels) and choice.goal[0].label == labels[0]


def test_the_note_says_in_words_how_a_list_was_read():
    assert first_choice("\n".join(VEHICLE_LINES)).note.split("; ")[3:] == [
        "the column comes before the row",
        "each piece has a length and a direction",
        "counting starts at 0",
    ]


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


@pytest.mark.parametrize("words", ["Der Ausgang ist links", "# la salida", "出口在左边", "Mind the exit"])
@pytest.mark.parametrize(
    ("board", "corners"),
    [
        ("AA..../...B../.XXB../....../CC..../......", {(2, 0), (2, 4)}),
        ("AA..../...B../XX.B../....../CC..../......", {(2, 0), (2, 4)}),
        ("AA..../...X../.BBX../....../CC..../......", {(0, 3), (4, 3)}),
    ],
)
def test_words_about_the_exit_bring_a_choice_for_each_end_of_the_lane(words, board, corners):
    (error,) = slidewise.read_all("\n".join([words, *board.split("/")]))
    assert {choice.goal[0].corner for choice in error.choices[:2]} == corners
    assert all(choice.start.height == 6 for choice in error.choices)


def test_the_ranking_does_not_depend_on_the_language(monkeypatch):
    class Shouting(NullTranslations):
        def gettext(self, message):
            return re.sub(r"(\{\w+\})|\w+", lambda found: found[1] or found[0].upper(), message)

    files = [(FOLDER / case["file"]).read_bytes() for case in CASES if "right" in case and "sure" not in case]

    def all_choices():
        return [getattr(next(slidewise.read_all(data)), "choices", None) for data in files]

    in_english = all_choices()
    monkeypatch.setattr(messages, "_catalogue", Shouting())
    assert all_choices() == in_english
    assert "THE COLUMN COMES BEFORE THE ROW" in first_choice("\n".join(VEHICLE_LINES)).note


def test_a_ragged_first_row_gains_no_cell_from_outside_the_text():
    boards = ",B,.,C,.,.\nD,.,.,C,.,E\nD,X,X,.,F,E\n.,.,G,.,F,.\n.,.,G,H,H,.\nI,I,.,.,.,.\n" * 4
    assert all(error.line >= 1 for error in slidewise.read_all(boards))
