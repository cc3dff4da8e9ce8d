"""Arranges marks of one height in rows and columns."""

from collections.abc import Iterator
from itertools import product

import numpy as np

from ...core.board import SHIFTS, Cell
from ..arrays import Array, length
from ..geometry import Corners

Lattice = dict[Cell, int]  # the index of the mark in each cell that has one

MOST_SEEDS = 40
MOST_GROWTH = 5  # cells outwards
SLACK = 0.27  # of a cell, by which a number may stand off its place
SAME_HEIGHT = 0.28  # the logarithm of the greatest ratio


def lattices(middles: Array, heights: Array) -> Iterator[Lattice]:
    """One from each of the first marks, if that has a neighbour in its row and one in its column."""
    for seed in range(min(MOST_SEEDS, len(middles))):
        alike = np.flatnonzero(np.abs(np.log(heights / heights[seed])) < SAME_HEIGHT)
        lattice = {(0, 0): seed}
        for axis in (SHIFTS["D"], SHIFTS["R"]):
            if neighbour := _nearest_along(axis, middles[alike] - middles[seed], heights[seed]):
                cell, index = neighbour
                lattice[cell] = int(alike[index])
        if len(lattice) == 3:
            yield _grown(lattice, middles, alike)


def _nearest_along(axis: Cell, offsets: Array, height: float) -> tuple[Cell, int] | None:
    """The cell and the index of the nearest mark that lies this way from the seed, or the opposite way."""
    along = offsets @ axis
    distances = np.abs(along)
    in_line = np.flatnonzero((distances > 1.15 * height) & (distances > 0.93 * length(offsets)))
    if not len(in_line):
        return None
    nearest = int(in_line[distances[in_line].argmin()])
    return (axis if along[nearest] > 0 else (-axis[0], -axis[1])), nearest


def _affine_fit(lattice: Lattice, middles: Array) -> Array:
    """By least squares: the step to the next row, the step to the next column, and the place of (0, 0)."""
    cells = np.array([(row, col, 1) for row, col in lattice], float)
    return np.linalg.solve(cells.T @ cells, cells.T @ middles[list(lattice.values())])


def _grown(lattice: Lattice, middles: Array, alike: Array) -> Lattice:
    """Outwards among the marks that are alike, diagonally too, so as to pass a cell that has none."""
    for _ in range(MOST_GROWTH):
        fit = _affine_fit(lattice, middles)
        places = (middles[alike] - fit[2]) @ np.linalg.pinv(fit[:2])
        cells, errors = places.round().astype(int).tolist(), np.abs(places - places.round()).max(1)
        nearby = {
            (row + down, col + right) for row, col in lattice for down, right in product((-1, 0, 1), repeat=2)
        }
        found = {}
        for index in np.argsort(-errors).tolist():  # so the best mark for a cell comes last, and stays
            row, col = cells[index]
            if errors[index] < SLACK and (row, col) in nearby:
                found[row, col] = int(alike[index])
        if found.keys() <= lattice.keys():
            break
        lattice = found | lattice
    return lattice


def corners_of(lattice: Lattice, middles: Array, size: Cell) -> Corners:
    """Of a board of this size, by the homography that fits its marks best."""
    cells = (np.array(list(lattice)) + 0.5) / size
    points = middles[list(lattice.values())]
    centre, scale = points.mean(0), np.ptp(points)
    matrix = _fitted_homography(cells, (points - centre) / scale)
    corners = np.array([(0, 0, 1), (0, 1, 1), (1, 1, 1), (1, 0, 1)]) @ matrix.T
    return [(x, y) for y, x in (corners[:, :2] / corners[:, 2:] * scale + centre).tolist()]


def _fitted_homography(sources: Array, targets: Array) -> Array:
    """By least squares. Marks are not quite centred on their tiles, so perspective is penalised."""
    affine = np.column_stack([sources, np.ones(len(sources))])
    zeros = np.zeros_like(affine)
    equations = np.vstack(
        [
            np.hstack([affine, zeros, -sources * targets[:, :1]]),
            np.hstack([zeros, affine, -sources * targets[:, 1:]]),
            np.eye(8)[6:] * 0.12,
        ]
    )
    wanted = np.concatenate([targets[:, 0], targets[:, 1], (0, 0)])
    solution = np.linalg.solve(equations.T @ equations + 1e-9 * np.eye(8), equations.T @ wanted)
    return np.append(solution, 1).reshape(3, 3)
