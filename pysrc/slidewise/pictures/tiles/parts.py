"""Puts together a picture whose parts are the tiles, by how well their edges go on into one another."""

from itertools import product
from typing import NamedTuple

import numpy as np

from ...core.board import Cell
from ..arrays import Array, length
from ..geometry import Corners, mapped, rectangle
from ..pixels import Picture

FACE = 32  # pixels along the side of a tile
MARGINS = (0.01, 0.03, 0.06, 0.1)  # of a tile: how much of its edge may be a frame is not known
BEAM_WIDTH, MOST_ARRANGEMENTS, MOST_GAPS = 300, 60, 2
GAP_NOT_LAST = 0.25  # the cost of a finished picture whose gap is elsewhere
NEVER = 1e3  # a mismatch that is greater than any real one


class Assembly(NamedTuple):
    """Cells are numbered in reading order."""

    cost: float
    gap: int  # the cell that is empty now
    homes: tuple[int, ...]  # for each cell, where its tile belongs


def assemblies(picture: Picture, corners: Corners, size: Cell) -> list[Assembly]:
    """The likeliest first. The gap is one of the flattest cells."""
    faces_by_margin = [_faces(picture, corners, size, margin) for margin in MARGINS]
    spread = _spread(faces_by_margin[-1])
    found: dict[tuple[int, tuple[int, ...]], Assembly] = {}
    for faces, gap in product(faces_by_margin, np.argsort(spread)[:MOST_GAPS].tolist()):
        across, down = _mismatches(faces, gap), _mismatches(faces.swapaxes(1, 2), gap)
        for cost, tiles in _arrangements(across, down, size[1]):
            cost += 1.5 * (spread[gap] - spread.min()) + (0 if tiles[-1] == gap else GAP_NOT_LAST)
            homes = tuple(map(tiles.index, range(len(tiles))))
            if (gap, homes) not in found or cost < found[gap, homes].cost:
                found[gap, homes] = Assembly(cost, gap, homes)
    return sorted(found.values())


def _faces(picture: Picture, corners: Corners, size: Cell, margin: float) -> Array:
    """The image of each tile, less a margin."""
    rows, cols = size
    face = rectangle(margin, margin, 1 - margin, 1 - margin)
    faces = []
    for row, col in product(range(rows), range(cols)):
        on_board = [((col + u) / cols, (row + v) / rows) for u, v in face]
        faces.append(picture.cut(mapped(corners, on_board), FACE, FACE))
    return np.array(faces)


def _spread(faces: Array) -> Array:
    """The logarithm of how much the colours within each face vary."""
    inner = faces[:, 3:-3, 3:-3]
    return np.asarray(np.log(length(inner - inner.mean((1, 2), keepdims=True)).mean((1, 2)) + 0.5))


def _mismatches(faces: Array, gap: int) -> Array:
    """Of each tile with each other on its right, in proportion to the next best for either edge."""
    right_edges, left_edges = faces[:, :, -2:].mean(2), faces[:, :, :2].mean(2)
    steps = right_edges[:, None] - left_edges
    # Light and shade differ from tile to tile, where the pattern along an edge goes on.
    pattern_steps = steps - steps.mean(2, keepdims=True)
    costs = np.sqrt(length(steps)).mean(2) + np.sqrt(length(pattern_steps)).mean(2)
    np.fill_diagonal(costs, NEVER)
    costs[gap, :] = costs[:, gap] = NEVER
    next_best = np.sort(costs, 1)[:, 1, None] + np.sort(costs, 0)[1]
    relative = np.log((2 * costs + 0.2) / (next_best + 0.2)).clip(-2, 0.5)
    relative[gap, :] = relative[:, gap] = 0
    return np.asarray(relative)


def _arrangements(across: Array, down: Array, width: int) -> list[tuple[float, list[int]]]:
    """The cheapest orders of the tiles, by a beam search that fills the places in reading order."""
    count = len(across)
    # Each has a row for each partial arrangement in the beam.
    placed, costs, is_used = np.zeros((1, 0), int), np.zeros(1), np.zeros((1, count), bool)
    for place in range(count):
        with_tile = np.where(is_used, np.inf, costs[:, None])
        if place % width > 0:
            with_tile += across[placed[:, -1]]
        if place >= width:
            with_tile += down[placed[:, -width]]
        possible = len(costs) * (count - place)
        best = np.argsort(with_tile, None, kind="stable")[: min(BEAM_WIDTH, possible)]
        parents, tiles = np.divmod(best, count)
        placed, costs = np.column_stack([placed[parents], tiles]), with_tile.ravel()[best]
        is_used = is_used[parents]
        is_used[np.arange(len(tiles)), tiles] = True
    return list(zip(costs.tolist(), placed.tolist(), strict=True))[:MOST_ARRANGEMENTS]
