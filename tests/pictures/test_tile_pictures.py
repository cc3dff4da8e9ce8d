"""Pictures of numbered tiles, and of tiles that are parts of a picture."""

import json
from io import BytesIO
from random import Random

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

import slidewise
from slidewise.pictures import weights
from slidewise.pictures.tiles.blobs import blobs
from tests.pictures.fitting.features import cold_start
from tests.support import naive, tiles
from tests.support.meaning import outcome
from tests.support.tile_painter import numbered, of_a_picture


def scramble(seed, height, width):
    return tiles.shuffled(Random(seed), height, width, tiles.in_order(height * width, height * width - 1))[
        "start"
    ]


def grids(puzzle):
    value = json.loads(slidewise.write(puzzle))
    return [list(map(list, value[side])) for side in ("start", "goal")]


def choices(data, **options):
    with pytest.raises(slidewise.PuzzleError) as asked:
        slidewise.read(data, **options)
    return list(map(grids, asked.value.choices))


@pytest.mark.parametrize(
    ("seed", "size"), list(enumerate([(3, 3), (4, 4), (5, 5), (6, 6), (3, 5), (4, 3), (4, 4)]))
)
def test_numbers_are_read_or_offered_unaided(seed, size):
    start = scramble(seed, *size)
    outcome = next(slidewise.read_all(numbered(start, seed, turn=seed % 3 * 3)[0], tile_goal="gap-last"))
    readings = outcome.choices if isinstance(outcome, slidewise.PuzzleError) else [outcome]
    assert start in [grids(each)[0] for each in readings]


def test_a_number_that_shows_twice_is_a_question():
    start = [["1", "2", "3"], ["4", "5", "5"], ["7", "8", "."]]
    assert [["1", "2", "3"], ["4", "5", "6"], ["7", "8", "."]] in [
        each[0] for each in choices(numbered(start, 1)[0])
    ]


def test_the_gap_belongs_where_a_number_is_absent():
    start = [["1", "2", "4"], ["5", "9", "6"], ["7", "8", "."]]
    assert choices(numbered(start, 1)[0])[0] == [start, [["1", "2", "."], ["4", "5", "6"], ["7", "8", "9"]]]


@pytest.mark.parametrize(("side", "gap"), [(3, 8), (4, 15), (3, 0), (3, 4)])
def test_a_picture_is_put_together_and_only_ever_offered(side, gap):
    goal = [str(place + 1) if place != gap else "." for place in range(side * side)]
    puzzle = tiles.shuffled(Random(gap), side, side, goal)
    data, corners = of_a_picture(puzzle["start"], gap)
    assert choices(data, format="picture-tiles", corners=corners)[0] == [puzzle["start"], puzzle["goal"]]


def numbered_vehicles(rows):
    """A plain diagram with cells of 60 pixels. The target is 1, and the others follow in reading order."""
    image, font = Image.new("RGB", (400, 400), "white"), ImageFont.load_default(26)
    pen = ImageDraw.Draw(image)
    for line in range(20, 400, 60):
        pen.line((20, line, 380, line), "lightgrey")
        pen.line((line, 20, line, 380), "lightgrey")
    pen.rectangle((18, 18, 382, 382), outline="black", width=2)
    vehicles = naive.pieces(rows)
    in_order = [vehicles.pop("X"), *sorted(vehicles.values(), key=min)]
    for number, cells in enumerate(in_order, 1):
        (top, left), (bottom, right) = min(cells), max(cells)
        box = 24 + 60 * left, 24 + 60 * top, 76 + 60 * right, 76 + 60 * bottom
        pen.rectangle(box, "red" if number == 1 else "lightsteelblue", "black")
        pen.text((50 + 60 * left, 50 + 60 * top), str(number), "black", font, "mm")
    image.save(file := BytesIO(), "PNG")
    return file.getvalue()


def test_numbered_vehicles_are_not_lost_to_the_tile_reader():
    board = "A.BB.C/A.DD.C/XXEF../.GEF.H/IGJJKH/ILLLK."
    diagram = numbered_vehicles(board.split("/"))
    assert outcome(diagram, board) == "right"
    # Within given corners, tiles would fill as much of the picture as the vehicles do, so both are offered.
    corners = [(20, 20), (380, 20), (380, 380), (20, 380)]
    assert outcome(diagram, board, corners=corners) == "first"
    assert "numbered tiles" in next(slidewise.read_all(diagram, corners=corners)).choices[-1].note
    assert outcome(diagram, board, format="tiles") == "refused"


def test_blobs_join_what_touches():
    mask = np.array([[char == "#" for char in row] for row in ("#.#..#", "#.#...", "###.#.", "...#..")])
    assert blobs(mask).tolist() == [[0, 0, 4, 5, 9], [0, 5, 1, 6, 1]]


def test_every_weight_has_a_named_feature():
    assert all(getattr(weights, name).shape == table.shape for name, table in cold_start().items())
