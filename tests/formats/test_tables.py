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
