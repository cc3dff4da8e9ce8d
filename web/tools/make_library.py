"""Makes the page's library of puzzles. It has no time limit, so every run gives the same file.

.venv/bin/python web/tools/make_library.py
"""

import json
import sys
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import slidewise
from slidewise.core.moves import Metric
from slidewise.design.images import images
from slidewise.design.recipes import Family

LIBRARY = Path(__file__).parents[1] / "src" / "features" / "library" / "data" / "puzzles.json"
TILES = LIBRARY.with_name("tiles.json")
SCRAMBLES = {(3, 3): range(6, 31, 4), (3, 4): range(14, 40, 8), (4, 4): range(12, 55, 6)}
LEVELS = ("Beginner", "Intermediate", "Advanced", "Expert")


@dataclass(frozen=True)
class Shelf:
    title: str
    family: Family
    metric: Metric
    lengths: list[int]  # a quarter of them for each level
    walled_every: int = 0


SHELVES = [
    Shelf("Rush Hour", "rush-hour", "slide", [4 + number * 37 // 59 for number in range(60)], walled_every=6),
    Shelf("Klotski", "blocks", "move", [6 + number * 3 for number in range(36)]),
    Shelf("Pair", "sliding-game", "step", [5 + number * 118 // 31 for number in range(32)]),
    Shelf("Polyominoes", "polyominoes", "move", [6 + number * 2 for number in range(32)], walled_every=4),
]


def likenesses(puzzle: slidewise.Puzzle) -> Iterator[object]:
    """The puzzle's shapes, without labels, in each of the eight reflections and turns."""
    for image in images(puzzle):
        ends = (frozenset(piece.cells for piece in pieces) for pieces in (image.start.pieces, image.goal))
        yield frozenset(ends), image.start.walls  # a pair played backwards is the same pair


def unseen_puzzle(shelf: Shelf, number: int, seen: set[object]) -> tuple[slidewise.Puzzle, int]:
    """With the seed that made it."""
    length, seed = shelf.lengths[number - 1], 1000 * number
    walls = int(shelf.walled_every > 0 and number % shelf.walled_every == 0)
    while True:
        made = slidewise.generate(
            shelf.family, length, walls=walls, metric=shelf.metric, seed=seed, time_limit=float("inf")
        )
        if made.reached and made.puzzle and seen.isdisjoint(likenesses(made.puzzle)):
            return replace(made.puzzle, name=f"{shelf.title} {number}"), seed
        seed += 1


def entries() -> Iterator[dict[str, object]]:
    seen: set[object] = set()
    for shelf in SHELVES:
        for number, length in enumerate(shelf.lengths, 1):
            puzzle, seed = unseen_puzzle(shelf, number, seen)
            seen.update(likenesses(puzzle))
            level = LEVELS[(number - 1) * len(LEVELS) // len(shelf.lengths)]
            print(puzzle.name, length, file=sys.stderr)
            yield json.loads(slidewise.write(puzzle)) | {
                "family": shelf.family,
                "level": level,
                "length": length,
                "seed": seed,
            }


def scrambles() -> Iterator[dict[str, object]]:
    orders = [(size, length) for size, lengths in SCRAMBLES.items() for length in lengths]
    for number, (size, length) in enumerate(orders, 1):
        if puzzle := slidewise.generate(
            "tiles", length, size=size, seed=number, time_limit=float("inf")
        ).puzzle:
            start = json.loads(slidewise.write(puzzle))["start"]
            yield {"name": f"Tiles {number}", "start": "/".join(map(" ".join, start)), "length": length}


if __name__ == "__main__":
    TILES.write_text("[\n" + ",\n".join(map(json.dumps, scrambles())) + "\n]\n", encoding="utf-8")
    LIBRARY.write_text("[\n" + ",\n".join(map(json.dumps, entries())) + "\n]\n", encoding="utf-8")
