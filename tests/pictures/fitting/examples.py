"""Pictures whose boards are known."""

import json
from dataclasses import dataclass
from math import dist, prod
from random import Random

from slidewise.pictures.decoding import decoded
from slidewise.pictures.pixels import Picture, area
from tests.support import naive
from tests.support.painter import painted, random_blocks, random_jam, random_klotski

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


def _example(data, puzzle, corners, **more):
    picture, scale = decoded(data)
    if not (start := puzzle.get("start")):
        return Example(picture, **more)
    boxes = {
        label: (*min(cells), *(last - first + 1 for first, last in zip(min(cells), max(cells), strict=True)))
        for label, cells in naive.pieces(start).items()
    }
    walls = [
        (row, col, 1, 1) for row, cells in enumerate(start) for col, mark in enumerate(cells) if mark == "@"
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


def real_examples(file):
    for case in map(json.loads, file.read_text(encoding="utf-8").splitlines()):
        yield _example((file.parent / case["file"]).read_bytes(), case, case.get("corners"), real=True)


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
