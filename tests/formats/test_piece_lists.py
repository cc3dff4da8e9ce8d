"""Lists of pieces, a record for each, whose columns have to be worked out."""

import json

import pytest

import slidewise
from tests.support.meaning import first_choice, outcome

OVERLAPPING = [("X", 2, 0, 2, "h"), ("A", 1, 1, 2, "v"), ("B", 0, 3, 3, "h"), ("C", 4, 4, 2, "v")]
VEHICLE_LINES = ["X,1,2,H,2", "A,4,1,V,2", "B,0,4,H,3", "C,3,0,V,3", "D,0,0,H,2"]


@pytest.mark.parametrize("broken", ["4 4 3", "4 4 x v", "4 4", "4 4 3 v0 4 2 v"])
def test_a_record_with_a_slip_is_never_dropped(broken):
    records = ["2 0 2 h", "0 0 2 h", "0 3 2 v", "1 5 2 v", "5 0 3 h", "3 1 2 h"]
    assert "target X" in slidewise.read("\n".join(records), reading=1).note
    for at in (1, 3, 6):
        with pytest.raises(slidewise.PuzzleError):
            slidewise.read("\n".join([*records[:at], broken, *records[at:]]))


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


@pytest.mark.parametrize("record", ["{}{}{}{} ", "{},{},{},{}\n"])
def test_the_boxed_games_letters_give_the_lengths(record):
    vehicles = ["XH02", "AV31", "BH13", "CH45", "OH30", "PV41", "QV51", "RV33"]
    text = "".join(record.format(*vehicle) for vehicle in vehicles)
    assert outcome(text, "...OOO/...APQ/XX.APQ/.BBRPQ/...R../...RCC") == "first"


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


def test_a_move_can_be_checked_between_lists():
    before = "X 2 0 2 h\nA 0 0 2 h\nB 0 3 2 v\nC 1 5 2 v\nD 5 0 3 h"
    assert slidewise.check_move(before, before.replace("A 0 0", "A 0 1"), reading=1).pieces == ("A",)
