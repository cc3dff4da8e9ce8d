"""Finds the grid of tiles that are parts of a picture, by the seams between them."""

from collections.abc import Iterator, Sequence

import numpy as np

from ...core.board import Cell
from ..arrays import length
from ..geometry import Corners, area
from ..grids.finding import upright_grids
from ..pixels import Picture
from .parts import FACE

SIZES = [(3, 3), (4, 4), (5, 5), (6, 6), (3, 4), (4, 3), (4, 5), (5, 4)]
MOST_GRIDS = 6
OVERHANG = 0.02  # of the picture, by which a grid may reach outside it


def parts_grid(picture: Picture, corners: Corners | None, size: Cell | None) -> tuple[Corners, Cell]:
    """With nothing better to go by, the tiles fill the picture."""
    sizes = [size] if size else SIZES
    grids = [(corners or picture.corners, each) for each in sizes]
    if not corners:
        grids += _grids_within(picture, sizes)
    return max(grids, key=lambda grid: _score(picture, *grid))


def _grids_within(picture: Picture, sizes: Sequence[Cell]) -> Iterator[tuple[Corners, Cell]]:
    """The grid finder knows no 3×3 and may halve the tiles, so only its corners and proportions count."""
    found = (grid for grid in upright_grids(picture) if _is_within(picture, grid.corners))
    for grid in sorted(found, key=lambda grid: -grid.score)[:MOST_GRIDS]:
        for rows, cols in sizes:
            if rows * grid.size[1] == cols * grid.size[0]:
                yield grid.corners, (rows, cols)


def _is_within(picture: Picture, corners: Corners) -> bool:
    shares = np.array(corners) / (picture.width, picture.height)
    return bool(shares.min() > -OVERHANG and shares.max() < 1 + OVERHANG)


def _score(picture: Picture, corners: Corners, size: Cell) -> float:
    """Higher where more changes across the grid's lines than within its cells, and for a larger grid."""
    image = picture.cut(corners, size[0] * FACE, size[1] * FACE)
    seams = []
    for turned in (image, image.swapaxes(0, 1)):
        steps = np.sqrt(length(turned[:, 2:] - turned[:, :-2])).mean(0)
        at_lines = np.array([steps[x - 3 : x + 1].max() for x in range(FACE, len(steps), FACE)])
        seams.append(np.log((at_lines + 0.1) / (np.quantile(steps, 0.85) + 0.1)))
    strengths = np.concatenate(seams)
    return float(strengths.mean() + strengths.min() / 2 + 0.3 * np.log(area(corners) / picture.area + 1e-6))
