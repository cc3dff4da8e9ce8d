"""Puts together a picture whose parts are the tiles, by how well their edges go on into one another."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np

from ...core.board import Cell
from ..finding import upright_grids
from ..pixels import Array, Corners, Picture, area, length, mapped

FACE = 32  # pixels
MARGINS = (0.01, 0.03, 0.06, 0.1)  # of a tile: how much of its edge may be a frame is not known
BEAM, MOST_GAPS, MOST_GRIDS = 300, 2, 6
SIZES = [(side, side) for side in range(3, 7)] + [(3, 4), (4, 3), (4, 5), (5, 4)]


class Assembly(NamedTuple):
    cost: float
    gap: int  # the cell that is empty now
    homes: tuple[int, ...]  # for each cell, where its tile belongs


def _faces(picture: Picture, corners: Corners, size: Cell, margin: float) -> Array:
    ends = (margin, margin), (1 - margin, margin), (1 - margin, 1 - margin), (margin, 1 - margin)
    cells = ([((col + u) / size[1], (row + v) / size[0]) for u, v in ends] for row, col in np.ndindex(size))
    return np.array([picture.cut(mapped(corners, cell), FACE, FACE) for cell in cells])


def _mismatches(faces: Array, gap: int) -> Array:
    """Of each tile with each other on its right, in proportion to the next best for either edge."""
    before, after = faces[:, :, -2:].mean(2), faces[:, :, :2].mean(2)
    steps = before[:, None] - after
    # Light and shade differ from tile to tile, where the pattern along an edge goes on.
    costs = np.sqrt(length(steps)).mean(2) + np.sqrt(length(steps - steps.mean(2, keepdims=True))).mean(2)
    costs[np.diag_indices(len(faces))] = costs[gap] = costs[:, gap] = 1e3
    usual = np.sort(costs, 1)[:, 1, None] + np.sort(costs, 0)[1]
    relative = np.log((2 * costs + 0.2) / (usual + 0.2)).clip(-2, 0.5)
    relative[gap] = relative[:, gap] = 0
    return np.asarray(relative)


def _arrangements(across: Array, down: Array, width: int) -> Iterator[tuple[float, list[int]]]:
    """A beam, place by place in reading order."""
    count = len(across)
    placed, costs, used = np.zeros((1, 0), int), np.zeros(1), np.zeros((1, count), bool)
    for place in range(count):
        grown = np.where(used, np.inf, costs[:, None])
        grown += across[placed[:, -1]] if place % width else 0
        grown += down[placed[:, -width]] if place >= width else 0
        best = np.argsort(grown, None, kind="stable")[: min(BEAM, len(costs) * (count - place))]
        parents, tiles = np.divmod(best, count)
        placed, costs, used = np.column_stack([placed[parents], tiles]), grown.ravel()[best], used[parents]
        used[np.arange(len(tiles)), tiles] = True
    return zip(costs.tolist(), placed.tolist(), strict=True)


def assemblies(picture: Picture, corners: Corners, size: Cell) -> list[Assembly]:
    """The likeliest first. The gap is the flattest cell, and its home is most often the last."""
    views = [_faces(picture, corners, size, margin) for margin in MARGINS]
    inner = views[-1][:, 3:-3, 3:-3]
    spread = np.log(length(inner - inner.mean((1, 2), keepdims=True)).mean((1, 2)) + 0.5)
    count, found = len(spread), dict[tuple[int, ...], Assembly]()
    for faces, gap in product(views, np.argsort(spread)[:MOST_GAPS].tolist()):
        across, down = _mismatches(faces, gap), _mismatches(faces.swapaxes(1, 2), gap)
        for cost, tiles in list(_arrangements(across, down, size[1]))[:60]:
            cost += 1.5 * (spread[gap] - spread.min()) + 0.25 * (tiles[-1] != gap)
            homes = tuple(tiles.index(cell) for cell in range(count))
            made = Assembly(cost, gap, homes)
            found[gap, *homes] = min(made, found.get((gap, *homes), made))
    return sorted(found.values())


def _seaminess(picture: Picture, corners: Corners, size: Cell) -> float:
    """How much more changes across the grid's lines than within its cells."""
    board, found = picture.cut(corners, size[0] * FACE, size[1] * FACE), []
    for view in (board, board.swapaxes(0, 1)):
        steps = np.sqrt(length(view[:, 2:] - view[:, :-2])).mean(0)
        lines = np.array([steps[at - 3 : at + 1].max() for at in range(FACE, len(steps), FACE)])
        found.append(np.log((lines + 0.1) / (np.quantile(steps, 0.85) + 0.1)))
    return float(np.concatenate(found).mean() + min(map(np.min, found)) / 2)


def _is_within(picture: Picture, corners: Corners) -> bool:
    return bool((np.abs(np.array(corners) / (picture.width, picture.height) - 0.5) < 0.52).all())


def parts_grid(picture: Picture, corners: Corners | None, size: Cell | None) -> tuple[Corners, Cell]:
    """With no better sign, the tiles fill the picture."""
    grids = [(corners or picture.corners, each) for each in ([size] if size else SIZES)]
    if not corners:
        found = (grid for grid in upright_grids(picture) if _is_within(picture, grid.corners))
        # The finder knows no 3×3, and may halve the tiles, so only its corners are believed.
        grids += [
            (grid.corners, each)
            for grid in sorted(found, key=lambda grid: -grid.score)[:MOST_GRIDS]
            for each in ([size] if size else SIZES)
            if each[0] * grid.size[1] == each[1] * grid.size[0]
        ]
    share = picture.height * picture.width
    return max(
        grids, key=lambda grid: _seaminess(picture, *grid) + 0.3 * np.log(area(grid[0]) / share + 1e-6)
    )
