"""Finds boards of numbered tiles: a lattice of marks of one height, which read as different numbers."""

from collections.abc import Iterator
from itertools import product

import numpy as np

from ...core.board import SHIFTS, Cell
from ...core.jobs import Activity, Job, Progress
from ..pixels import Array, Corners, Picture, length
from .marks import joined, marks_in

LEVELS = (5, 14, 30)  # of lightness, against the surroundings
SIDES = range(2, 7)
MOST_MARKS, MOST_SEEDS, MOST_GRIDS = 250, 40, 3
SLACK = 0.27  # of a cell, by which a number may stand off its place
FEWEST_NUMBERS = 5


def _blurred(values: Array, reach: int) -> Array:
    for _ in range(2):
        sums = np.pad(values, ((reach + 1, reach), (0, 0)), "edge").cumsum(0)
        values = ((sums[2 * reach + 1 :] - sums[: -2 * reach - 1]) / (2 * reach + 1)).T
    return values


def _numbers(picture: Picture) -> Job[tuple[Array, Array, Array]]:
    """The middle, height and number of each mark that reads well, where no better one lies over it."""
    light, side, found = picture.lightness, max(picture.height, picture.width), []
    for reach, sign in product((side // 70 + 1, side // 16), (1, -1)):
        ink = sign * (light - _blurred(light, reach))
        found += [marks_in(ink, level, min(side / 3, 7 * reach)) for level in LEVELS]
        yield Progress(Activity.FINDING_BOARD)
    boxes, odds = joined(found)
    belief, numbers = np.exp(odds.max(1)), odds.argmax(1)
    worth = (belief + 0.3 * (numbers > 9) - 0.2 * (numbers < 2)) * (belief > 0.4)
    middles, sizes = (boxes[:, :2] + boxes[:, 2:]) / 2, boxes[:, 2:] - boxes[:, :2]
    kept: list[int] = []
    while len(kept) < MOST_MARKS and worth.max(initial=0) > 0:
        kept.append(at := int(worth.argmax()))
        overlaps = (np.abs(middles - middles[at]) < (sizes + sizes[at]) / 2).all(1)
        worth[overlaps & (sizes[:, 0] < 1.4 * sizes[at, 0])] = 0
    return middles[kept], sizes[kept, 0], numbers[kept]


def _fitted(found: dict[Cell, int], middles: Array) -> Array:
    """From a row, a column and 1 to the place in the picture."""
    cells = np.array([(*cell, 1) for cell in found], float)
    return np.linalg.solve(cells.T @ cells, cells.T @ middles[list(found.values())])


def _grown(found: dict[Cell, int], middles: Array) -> dict[Cell, int]:
    """From three marks outwards, also past a cell that has none."""
    for _ in range(len(SIDES)):
        *steps, origin = _fitted(found, middles)
        places = (middles - origin) @ np.linalg.pinv(np.array(steps))
        cells, errors = places.round().astype(int), np.abs(places - places.round()).max(1)
        near = {
            (row + down, col + right) for row, col in found for down, right in product((-1, 0, 1), repeat=2)
        }
        order = [at for at in np.argsort(-errors).tolist() if errors[at] < SLACK]
        more = {cell: at for at in order if (cell := (int(cells[at, 0]), int(cells[at, 1]))) in near}
        if more.keys() <= found.keys():
            break
        found = more | found
    return found


def _lattices(middles: Array, heights: Array) -> Iterator[tuple[dict[Cell, int], Array]]:
    """Each with the marks that it was made from."""
    for seed in range(min(MOST_SEEDS, len(middles))):
        alike = np.flatnonzero(np.abs(np.log(heights / heights[seed])) < 0.28)
        apart, found = middles[alike] - middles[seed], {(0, 0): int(np.searchsorted(alike, seed))}
        for way in (SHIFTS["D"], SHIFTS["R"]):
            along = np.abs(apart @ way)
            fits = np.flatnonzero((along > 1.15 * heights[seed]) & (along > 0.93 * length(apart)))
            if len(fits):
                sign = int(np.sign(apart[nearest := fits[along[fits].argmin()]] @ way))
                found[way[0] * sign, way[1] * sign] = int(nearest)
        if len(found) == 3:
            yield _grown(found, middles[alike]), alike


def _windows(
    found: dict[Cell, int], numbers: Array, size: Cell | None
) -> Iterator[tuple[float, dict[Cell, int], Cell]]:
    """The parts with the most different numbers, and the fewest cells without; their cells counted from 0.

    There are two, since a caption such as "Moves: 12" can pass for a row.
    """
    (top, left), cells = np.min(list(found), 0).tolist(), np.array(list(found))
    shown = np.full(np.ptp(cells, axis=0) + 1, 99)
    shown[tuple((cells - (top, left)).T)] = numbers[list(found.values())]
    rows, scored = shown.tolist(), []
    for height, width in [size] if size else product(SIDES, SIDES):
        for row, col in product(range(len(rows) - height + 1), range(len(rows[0]) - width + 1)):
            within = [each for line in rows[row : row + height] for each in line[col : col + width]]
            different = len({each for each in within if each <= height * width})
            score = different + 0.3 * (len(within) - within.count(99)) - 0.5 * len(within) + (height == width)
            if different >= FEWEST_NUMBERS and score > 0:
                scored.append((score, row, col, height, width))
    for score, row, col, height, width in sorted(scored, reverse=True)[:2]:
        moved = {(r - top - row, c - left - col): at for (r, c), at in found.items()}
        kept = {cell: at for cell, at in moved.items() if 0 <= cell[0] < height and 0 <= cell[1] < width}
        yield score, kept, (height, width)


def _corners(found: dict[Cell, int], middles: Array, size: Cell) -> Corners:
    """By the homography that fits best, kept near to no slant since the marks are not quite centred."""
    cells = (np.array(list(found)) + 0.5) / size
    points = middles[list(found.values())]
    centre, scale = points.mean(0), np.ptp(points)
    points, known = (points - centre) / scale, np.column_stack([cells, np.ones(len(cells))])
    rows = [np.hstack([known * (1 - axis), known * axis, -cells * points[:, axis, None]]) for axis in (0, 1)]
    rows.append(np.eye(8)[6:] * 0.12)
    matrix, wanted = np.vstack(rows), np.concatenate([*points.T, (0, 0)])
    fit = np.append(np.linalg.solve(matrix.T @ matrix + 1e-9 * np.eye(8), matrix.T @ wanted), 1).reshape(3, 3)
    ends = np.array([(0, 0, 1), (0, 1, 1), (1, 1, 1), (1, 0, 1)]) @ fit.T
    return [(x, y) for y, x in (ends[:, :2] / ends[:, 2:] * scale + centre).tolist()]


def number_grids(picture: Picture, size: Cell | None) -> Job[list[tuple[Corners, Cell]]]:
    """The likeliest first."""
    middles, heights, numbers = yield from _numbers(picture)
    windows, tried = {}, set()
    for lattice, alike in _lattices(middles, heights):
        if (
            len(lattice) >= FEWEST_NUMBERS
            and (key := frozenset(alike[list(lattice.values())].tolist())) not in tried
        ):
            tried.add(key)
            for score, found, shape in _windows(lattice, numbers[alike], size):
                marks = frozenset(alike[list(found.values())].tolist())
                windows[marks, shape] = score, _corners(found, middles[alike], shape), shape
    return [(corners, shape) for _, corners, shape in sorted(windows.values(), reverse=True)[:MOST_GRIDS]]
