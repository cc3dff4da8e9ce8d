"""Files in forms that have no reader of their own, the choices between readings, and what is left out."""

import json

import pytest

import slidewise
from tests.support.meaning import meaning, outcome
from tests.support.puzzles import GRID, KLOTSKI, SAMPLES

FOLDER = SAMPLES / "reading"
CASES = [json.loads(line) for line in (FOLDER / "cases.jsonl").read_text(encoding="utf-8").splitlines()]
NO_TARGET = "BB..C./....C./D...../D.EE../..F.GG/..F..."
SPIRAL = "2 8 3\n1 6 4\n7 0 5"


@pytest.mark.parametrize("case", [case for case in CASES if "right" in case], ids=lambda case: case["file"])
def test_a_puzzle_file(case):
    options = {"tile_goal": case["options"][1]} if "options" in case else {}
    options |= {"goal": (FOLDER / case["goal_file"]).read_bytes()} if "goal_file" in case else {}
    data = (FOLDER / case["file"]).read_bytes()
    if "count" in case:
        found = list(slidewise.read_all(data))
        assert len(found) == case["count"] and meaning(found[0]) == meaning(case["right"])
    else:
        assert outcome(data, case["right"], **options) in ["right", "offered"] + ["refused"] * (
            "may_refuse" in case
        )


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
    assert "target X" in slidewise.read("\n".join(records)).note
    for at in (1, 3, 6):
        with pytest.raises(slidewise.PuzzleError):
            slidewise.read("\n".join([*records[:at], broken, *records[at:]]))


@pytest.mark.parametrize("at", range(1, 9))
def test_a_blank_line_does_not_cut_a_list_short(at):
    lines = (FOLDER / "rush-end-points-csv.csv").read_text().splitlines()
    assert slidewise.read("\n".join([*lines[:at], "", *lines[at:]])) == slidewise.read("\n".join(lines))


def test_the_note_lists_what_was_skipped():
    puzzle = slidewise.read(f"name: Mine\nmade in the rain\nstart:\n{GRID}\nGood luck!")
    assert puzzle.name == "Mine" and puzzle.note.endswith("ignored the words on line 2 and 10")


@pytest.mark.parametrize(
    ("text", "target"),
    [("AA..../....../BB..../....../....../......", "B"), ("AA..../**..../....../....../....../......", "*")],
)
def test_the_exits_row_and_a_mark_come_before_a_letter(text, target):
    assert slidewise.read(text).goal[0].label == target


def test_a_stated_goal_is_not_passed_over():
    text = "\n".join([*KLOTSKI["start"], "goal: 3 0"])
    with pytest.raises(slidewise.PuzzleError) as caught:
        slidewise.read(text)
    assert (3, 0) in [choice.goal[0].corner for choice in caught.value.choices]
    assert slidewise.read(text.replace("3 0", "3 1")).goal[0].corner == (3, 1)


def test_an_assumed_goal_that_is_out_of_reach_names_those_that_are_not():
    assert "only assumed. The tile goal spiral" in slidewise.solve(slidewise.read(SPIRAL)).message
    assert "assumed" not in slidewise.solve(slidewise.read(SPIRAL, tile_goal="gap-first")).message
    assert slidewise.solve(slidewise.read(SPIRAL, tile_goal="spiral")).length == 5


def test_several_boards_settle_their_goal():
    found = list(slidewise.read_all(f"{SPIRAL}\n\n1 3 4\n8 6 2\n7 0 5\n\n2 8 1\n0 4 3\n7 6 5"))
    assert [slidewise.solve(puzzle).length for puzzle in found] == [5, 5, 9]
    assert "spiral (the one usual goal" in found[0].note


def test_matching_can_be_chosen():
    lengths = [
        slidewise.solve(slidewise.read("AB./...\n\nBA./...", match=match)).length for match in (None, "label")
    ]
    assert lengths == [0, 4]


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
    assert slidewise.check_move(before, before.replace("A 0 0", "A 0 1")).pieces == ("A",)


@pytest.mark.parametrize(
    "text", ["Sam went X right 4\nO left 1", "O left 1\nlunch break\nD right 1", "Carr\nOleft"]
)
def test_what_cannot_be_read_is_unreadable_and_not_illegal(text):
    with pytest.raises(slidewise.PuzzleError, match="not a move"):
        slidewise.verify(slidewise.read(GRID), text)


def test_the_verdict_lists_the_lines_without_a_move():
    assert (
        "line 1 and 3" in slidewise.verify(slidewise.read(GRID), "My answer\nO-1 D+1\nTotal: 2 moves").message
    )


@pytest.mark.parametrize("text", ["down, right", "UL", "5 8", "2\nDR", "5\n8"])
def test_tiles_are_moved_by_the_gap_by_their_own_way_or_by_number(text):
    assert slidewise.verify(slidewise.read("1 2 3/4 0 6/7 5 8"), text).gap == 0


def test_a_board_in_a_long_string_or_a_comment_is_read_as_it_is_drawn():
    margined = "\n    |".join(GRID.split("\n"))
    for text in (
        f'level = parse("""\n{GRID}\n""", exit=2)\nsolve(level)',
        f'val level = parse(\n """{margined}\n """.stripMargin, 1)',
        f"/*\n{GRID}\n*/\nint level = load(3);",
    ):
        assert meaning(slidewise.read(text)) == meaning(slidewise.read(GRID))


def test_cells_may_be_objects_and_soldiers_that_touch_are_apart():
    rows = ["A cao cao B", "A cao cao B", "C D D E", "C bing null E", "bing bing bing null"]
    cells = [
        [name if name == "null" else f"{{name: '{name}', id: 1}}" for name in row.split()] for row in rows
    ]
    text = "const layout = [\n" + ",\n".join(f"[{', '.join(row)}]" for row in cells) + "\n]"
    assert meaning(slidewise.read(text)) == meaning(slidewise.read("AXXB/AXXB/CDDE/CF.E/GHI."))


def test_edges_beside_a_corner_and_a_size_are_no_puzzle():
    boxes = [(0, 2, 2, 1), (2, 1, 1, 3), (3, 0, 2, 1), (5, 2, 1, 2), (0, 5, 3, 1)]
    records = [
        {"x": 50 * x, "y": 50 * y, "width": 50 * w, "height": 50 * h, "left": 50 * x, "right": 50 * (x + w)}
        for x, y, w, h in boxes
    ]
    expected = slidewise.read("...BB./..A.../XXA..C/..A..C/....../DDD...")
    assert meaning(slidewise.read(json.dumps(records))) == meaning(expected)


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
    assert outcome(text, meant) == "offered"


def test_two_bare_numbers_do_not_settle_the_goal_of_an_unusual_board():
    rows = ["XXa.b", "XXacc", ".d..f", ".dee."]
    meant = {"rules": "blocks", "match": "label", "start": rows, "goal": [*["....."] * 2, "...XX", "...XX"]}
    assert outcome("\n".join(["3 2", *rows]), meant) == "offered"


@pytest.mark.parametrize("record", ["{}{}{}{} ", "{},{},{},{}\n"])
def test_the_boxed_games_letters_give_the_lengths(record):
    vehicles = ["XH02", "AV31", "BH13", "CH45", "OH30", "PV41", "QV51", "RV33"]
    text = "".join(record.format(*vehicle) for vehicle in vehicles)
    assert outcome(text, "...OOO/...APQ/XX.APQ/.BBRPQ/...R../...RCC") == "right"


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
    assert outcome(title + "\n".join(rows), meant) in ("right", "offered")
