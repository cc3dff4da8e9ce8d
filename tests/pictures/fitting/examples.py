"""Pictures whose boards are known."""

import json
from dataclasses import dataclass
from hashlib import sha1
from io import BytesIO
from math import dist, prod
from pathlib import Path
from random import Random

from PIL import Image

import slidewise
from slidewise.pictures.blocks.tiling import Box
from slidewise.pictures.decoding import decoded
from slidewise.pictures.geometry import UNIT_SQUARE, area
from slidewise.pictures.pixels import Picture
from tests.support import naive
from tests.support.painter import painted, random_blocks, random_jam, random_klotski

REAL = Path(__file__).with_name("real-pictures.jsonl")
FIRST_SEED = 1000  # the tests keep below it


@dataclass
class Example:
    picture: Picture
    real: bool
    slanted: bool = True
    rules: str = ""
    size: tuple = ()
    corners: tuple = ()
    pieces: tuple = ()
    target: tuple = ()

    def error(self, corners, size):
        """Of a grid, in cells."""
        if size != self.size:
            return float("inf")
        return max(map(dist, corners, self.corners)) / (area(self.corners) / prod(size)) ** 0.5


def _box(cells):
    (top, left), (bottom, right) = min(cells), max(cells)
    return Box(top, left, bottom - top + 1, right - left + 1)


def _example(data, puzzle, corners, **more):
    picture, scale = decoded(data)
    scale = max(picture.height, picture.width) / puzzle["side"] if "side" in puzzle else scale
    if not (start := puzzle.get("start")):
        return Example(picture, **more)
    boxes = {label: _box(cells) for label, cells in naive.pieces(start).items()}
    walls = [
        Box(row, col, 1, 1)
        for row, cells in enumerate(start)
        for col, mark in enumerate(cells)
        if mark == "@"
    ]
    size, scaled = (len(start), len(start[0])), tuple((x * scale, y * scale) for x, y in corners)
    pieces = tuple(sorted([*boxes.values(), *walls]))
    return Example(
        picture,
        rules=puzzle["rules"],
        size=size,
        corners=scaled,
        pieces=pieces,
        target=boxes.get("X"),
        **more,
    )


def real_examples(folder):
    contents = (path.read_bytes() for path in folder.iterdir() if path.is_file())
    by_hash = {sha1(b"blob %d\0%s" % (len(data), data)).hexdigest(): data for data in contents}
    cases = list(map(json.loads, REAL.read_text(encoding="utf-8").splitlines()))
    found = [by_hash.get(case.get("shrunk")) or by_hash.get(case["blob"]) for case in cases]
    if missing := [case["source"] for case, data in zip(cases, found, strict=True) if not data]:
        raise SystemExit("\n".join([f"A fit without these would be worse. Put them in {folder}:", *missing]))
    return [
        _example(data, case, case.get("corners"), real=True) for case, data in zip(cases, found, strict=True)
    ]


def drawn_examples(count):
    """As Slidewise itself draws Rush Hour: a rim of 24 round cells of 100, and 34 more for the exit."""
    examples = []
    for number in range(count):
        puzzle = random_jam(Random(2 * FIRST_SEED + number))
        data = slidewise.draw(slidewise.read(puzzle), "png")
        scale = Image.open(BytesIO(data)).height / 648
        corners = [((24 + 600 * x) * scale, (24 + 600 * y) * scale) for x, y in UNIT_SQUARE]
        examples.append(_example(data, puzzle, corners, real=False, slanted=False))
    return examples


def _painted_example(number):
    random, slanted = Random(FIRST_SEED + number), number % 4 == 1
    if number % 6 == 2:
        puzzle = random_blocks(random)
    elif number % 3 == 0:
        puzzle = random_klotski(random)
    else:
        puzzle = random_jam(
            random, random.choice([6, 6, 6, 6, 4, 5, 7, 8, 9, 12]), random.choice([0, 0, 1, 2])
        )
    data, corners = painted(puzzle, FIRST_SEED + number, slanted=slanted)
    return _example(data, puzzle, corners, real=False, slanted=slanted)


def painted_examples(count):
    return list(map(_painted_example, range(count)))
