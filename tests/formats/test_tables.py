"""Tables of vehicles and of moves, as spreadsheets and programs write them."""

import pytest

import slidewise
from tests.support.puzzles import GRID, SAMPLES


def with_decimals(cell):
    return f"{cell}.0" if cell.lstrip("-").isdigit() else cell


FORMS = {
    "other order": lambda at, row: ",".join(reversed(row)),
    "remarks": lambda at, row: ",".join([*row, '"fine, I think"' if at else "Remarks"]),
    "an index": lambda at, row: ",".join([str(at or ""), *row]),
    "decimals": lambda at, row: ",".join(map(with_decimals, row)),
    "decimal commas": lambda at, row: ";".join(map(with_decimals, row)).replace(".", ","),
    "aligned": lambda at, row: "".join(cell.ljust(13) for cell in row),
    "markdown": lambda at, row: f"| {' | '.join(row)} |" + ("" if at else "\n" + "|---" * len(row) + "|"),
}


def rewritten(name, form):
    rows = [line.split(",") for line in (SAMPLES / name).read_text().splitlines()]
    return "\n".join(form(at, row) for at, row in enumerate(rows))


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
@pytest.mark.parametrize("name", ["vehicles-6x6.csv", "vehicles-from-zero.csv"])
def test_vehicles(name, form):
    assert slidewise.read(rewritten(name, form)) == slidewise.read((SAMPLES / name).read_bytes())


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_moves(form):
    review = slidewise.verify(slidewise.read(GRID), rewritten("solution-table.csv", form))
    assert (review.solved, review.length) == (True, 12)


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("move,car\n-1,O\nn/a,D", "Line 3, column 1: 'n/a' is not a distance"),
        ("move,car\n-1,O,1,D", "Line 2, column 6: This row has more cells"),
    ],
)
def test_a_bad_row_of_moves_is_pointed_at(text, error):
    with pytest.raises(slidewise.PuzzleError, match=error):
        slidewise.verify(slidewise.read(GRID), text)


def test_a_title_is_no_header():
    assert slidewise.verify(slidewise.read(GRID), "How to move the car out\nO left 1").length == 1


FITS_BOTH_WAYS = "car,row,col,length,orientation\nX,{row},1,2,H\nA,1,3,3,V\nD,4,4,2,H"
TWO_CARS = "car,orientation,col,row,length,{}\nX,H,1,3,2,{}\nA,H,4,3,2,{}"


def question(text):
    (error,) = slidewise.read_all(text)
    assert error.choices
    return error


@pytest.mark.parametrize(
    ("text", "bases"),
    [(FITS_BOTH_WAYS.format(row=2), (0, 1)), ("id,x,y,orientation,length\n#,1,3,H,2\nA,4,2,V,2", (1, 0))],
)
def test_a_target_on_the_exits_row_only_by_the_other_count_is_a_question(text, bases):
    choices = question(text).choices[:2]
    assert choices[0].goal[0].corner == (2, 4)
    assert all(f"counted from {base}" in choice.note for base, choice in zip(bases, choices, strict=True))


@pytest.mark.parametrize("row", [3, 5])
def test_otherwise_known_columns_settle_the_count(row):
    assert slidewise.read(FITS_BOTH_WAYS.format(row=row)).goal[0].corner[0] == row - 1


def test_each_table_of_a_file_is_asked_about():
    errors = slidewise.read_all("\n\n".join([FITS_BOTH_WAYS.format(row=2)] * 2))
    assert [len(error.choices) for error in errors] == [2, 2]


def test_the_note_lists_the_columns_that_are_not_read():
    assert slidewise.read(TWO_CARS.format("remarks", "mine", "")).ignored == ("the column 'remarks'",)


@pytest.mark.parametrize(
    ("text", "cause", "target"),
    [
        (TWO_CARS.format("target", "no", "yes"), "marks another vehicle than X", "A"),
        (TWO_CARS.format("goal", "5", ""), "does not say whether", "X"),
        (TWO_CARS.format("fixed", "no", "yes"), "'fixed' marks some pieces", "X"),
        ("Level 1 (6x8)\n" + TWO_CARS.format("", "", ""), "not the board's size", "X"),
        ("B,V,6,1,2\n" + TWO_CARS.format("", "", ""), "figures are not understood", "X"),
    ],
)
def test_what_could_change_the_puzzle_is_a_question(text, cause, target):
    error = question(text)
    assert cause in str(error) and error.choices[0].goal[0].label == target


def test_a_repeated_column_is_an_error():
    with pytest.raises(slidewise.PuzzleError, match="two columns called 'row'"):
        slidewise.read(TWO_CARS.format("row", "1", "2"))


def test_a_header_alone_is_told_so():
    with pytest.raises(slidewise.PuzzleError, match="a header, but no rows"):
        slidewise.read("car,orientation,col,row,length")
