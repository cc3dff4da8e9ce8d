"""Finds boards of numbered tiles: a lattice of marks of one height, which read as different numbers."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np

from ...core.board import Cell
from ...core.jobs import Activity, Job, Progress
from ..arrays import Array
from ..geometry import Corners
from ..pixels import Picture
from .lattices import Lattice, corners_of, lattices
from .marks import Marks, marks_in

INK_THRESHOLDS = (5, 14, 30)  # of lightness, against the surroundings
SIDES = range(2, 7)
MOST_MARKS, MOST_GRIDS = 250, 3
MOST_WINDOWS = 2  # of a lattice, since a caption such as "Moves: 12" can pass for a row
FEWEST_NUMBERS = 5
NO_MARK = 99  # in a table of numbers


class Window(NamedTuple):
    """A rectangle of a lattice's cells."""

    score: float
    top: int
    left: int
    height: int
    width: int

    @property
    def size(self) -> Cell:
        return self.height, self.width

    def cut_from(self, lattice: Lattice) -> Lattice:
        """With its own top left as (0, 0)."""
        moved = {(row - self.top, col - self.left): mark for (row, col), mark in lattice.items()}
        return {
            (row, col): mark
            for (row, col), mark in moved.items()
            if 0 <= row < self.height and 0 <= col < self.width
        }


def number_grids(picture: Picture, size: Cell | None) -> Job[list[tuple[Corners, Cell]]]:
    """The likeliest first."""
    marks = _clearest((yield from _all_marks(picture)))
    middles, numbers = marks.middles, marks.log_probabilities.argmax(1)
    grids, tried = {}, set()
    for lattice in lattices(middles, marks.sizes[:, 0]):
        members = frozenset(lattice.values())
        if len(lattice) < FEWEST_NUMBERS or members in tried:
            continue
        tried.add(members)
        for window in sorted(_windows(lattice, numbers, size), reverse=True)[:MOST_WINDOWS]:
            part = window.cut_from(lattice)
            corners = corners_of(part, middles, window.size)
            grids[frozenset(part.values()), window.size] = window.score, corners, window.size
    return [(corners, size) for _, corners, size in sorted(grids.values(), reverse=True)[:MOST_GRIDS]]


def _box_blurred(values: Array, reach: int) -> Array:
    for _ in range(2):  # down the columns, and then transposed
        sums = np.pad(values, ((reach + 1, reach), (0, 0)), "edge").cumsum(0)
        values = ((sums[2 * reach + 1 :] - sums[: -2 * reach - 1]) / (2 * reach + 1)).T
    return values


def _all_marks(picture: Picture) -> Job[Marks]:
    """Small and large, in light ink and in dark."""
    side, found = max(picture.height, picture.width), []
    for reach in (side // 70 + 1, side // 16):
        lighter = picture.lightness - _box_blurred(picture.lightness, reach)
        for ink in (lighter, -lighter):
            found += [marks_in(ink, threshold, min(side / 3, 7 * reach)) for threshold in INK_THRESHOLDS]
            yield Progress(Activity.FINDING_BOARD)
    return Marks.joined(found)


def _clearest(marks: Marks) -> Marks:
    """Those that read well, the best first, without any that a better one overlaps."""
    probabilities, numbers = np.exp(marks.log_probabilities.max(1)), marks.log_probabilities.argmax(1)
    # Two digits should beat either of them alone, and a stray line or ring reads as 1 or 0.
    worth = probabilities + np.select([numbers > 9, numbers < 2], [0.3, -0.2])
    worth[probabilities <= 0.4] = 0
    middles, sizes = marks.middles, marks.sizes
    kept: list[int] = []
    while len(kept) < MOST_MARKS and worth.max(initial=0) > 0:
        best = int(worth.argmax())
        kept.append(best)
        overlaps = (np.abs(middles - middles[best]) < (sizes + sizes[best]) / 2).all(1)
        is_no_taller = sizes[:, 0] < 1.4 * sizes[best, 0]
        worth[overlaps & is_no_taller] = 0
    return Marks(marks.boxes[kept], marks.log_probabilities[kept])


def _windows(lattice: Lattice, numbers: Array, size: Cell | None) -> Iterator[Window]:
    """Those that could be a board. `numbers` has what each mark reads as."""
    cells = np.array(list(lattice))
    first_row, first_col = cells.min(0).tolist()
    table = np.full(np.ptp(cells, axis=0) + 1, NO_MARK)
    table[cells[:, 0] - first_row, cells[:, 1] - first_col] = numbers[list(lattice.values())]
    rows = table.tolist()
    for height, width in [size] if size else product(SIDES, SIDES):
        for top, left in product(range(len(rows) - height + 1), range(len(rows[0]) - width + 1)):
            within = [number for row in rows[top : top + height] for number in row[left : left + width]]
            score = _window_score(within, is_square=height == width)
            if score > 0:
                yield Window(score, first_row + top, first_col + left, height, width)


def _window_score(numbers: list[int], *, is_square: bool) -> float:
    """Higher with more different numbers that such a board has, and with fewer cells that show none."""
    cells = len(numbers)
    different = len({number for number in numbers if number <= cells})
    if different < FEWEST_NUMBERS:
        return 0
    score = different + 0.3 * (cells - numbers.count(NO_MARK)) - 0.5 * cells
    return score + 1 if is_square else score
