"""Proposes grids: in the picture as it is, or within an outline that is seen at a slant."""

from collections.abc import Iterable, Iterator
from itertools import product
from typing import NamedTuple

import numpy as np

from ...core.board import Cell
from .. import weights
from ..arrays import Array, feature_array
from ..geometry import Corners, Point, are_close, area, mapped, rectangle
from ..pixels import Picture
from .combs import FEWEST_CELLS, Comb, best_combs, edge_maps
from .outlines import outlines
from .windows import LatticeEdges, all_windows, edges_along_lines, window_features

UPRIGHT_SIDE, SLANTED_SIDE = 420, 220  # pixels, of the image in which grids are looked for
MOST_OUTLINES, MOST_LATTICES, MOST_WINDOWS = 5, 12, 3  # in a picture, an image and a lattice
OUTLINE_MARGIN = 0.08  # an outline may be the cells' own, or lie inside them
SAME_GRID = 0.12  # cells, by which the corners of one grid may differ


class GridProposal(NamedTuple):
    score: float
    corners: list[Point]
    size: Cell
    features: Array


def upright_grids(picture: Picture) -> Iterator[GridProposal]:
    scale = UPRIGHT_SIDE / picture.area**0.5
    height, width = max(8, round(picture.height * scale)), max(8, round(picture.width * scale))
    return _grids_in(picture, picture.corners, height, width)


def slanted_grids(picture: Picture) -> Iterator[GridProposal]:
    for outline in outlines(picture, MOST_OUTLINES):
        yield from grids_near(picture, outline)


def grids_near(picture: Picture, outline: Corners) -> Iterator[GridProposal]:
    region = mapped(
        outline, rectangle(-OUTLINE_MARGIN, -OUTLINE_MARGIN, 1 + OUTLINE_MARGIN, 1 + OUTLINE_MARGIN)
    )
    if area(region):
        yield from _grids_in(picture, region, SLANTED_SIDE, SLANTED_SIDE)


def likeliest(grids: Iterable[GridProposal], most: int, size: Cell | None = None) -> list[GridProposal]:
    """The best that differ from one another, and have the size if that is given."""
    chosen: list[GridProposal] = []
    for grid in sorted(grids, key=lambda grid: -grid.score):
        if len(chosen) == most:
            break
        is_known = any(_are_same(grid, other) for other in chosen)
        if not is_known and size in (None, grid.size) and area(grid.corners):
            chosen.append(grid)
    return chosen


def _are_same(first: GridProposal, second: GridProposal) -> bool:
    return first.size == second.size and are_close(first.corners, second.corners, first.size, SAME_GRID)


def _grids_in(picture: Picture, region: Corners, height: int, width: int) -> Iterator[GridProposal]:
    """The region is cut out as an image of this height and width."""
    vertical, horizontal = edge_maps(picture.cut(region, height, width))
    vertical_sums, horizontal_sums = _column_sums(vertical), _column_sums(horizontal)
    for across, down in _lattices(best_combs(vertical), best_combs(horizontal)):
        xs, ys = across.lines(width), down.lines(height)
        if min(len(xs), len(ys)) <= FEWEST_CELLS:
            continue
        on_xs, between_xs = edges_along_lines(vertical_sums, ys, xs, across.pitch)
        on_ys, between_ys = edges_along_lines(horizontal_sums, xs, ys, down.pitch)
        edges = LatticeEdges(on_xs, on_ys.T, (between_xs + between_ys.T) / 2)
        windows = all_windows(len(ys) - 1, len(xs) - 1)
        scale_features = _scale_features(windows, across, down, min(height, width))
        features = np.column_stack([window_features(edges, windows), scale_features])
        scores = features @ weights.WINDOW
        us, vs = (xs + 0.5) / width, (ys + 0.5) / height
        for index in np.argsort(-scores)[:MOST_WINDOWS].tolist():
            top, left, rows, cols = windows[index].tolist()
            corners = mapped(region, rectangle(us[left], vs[top], us[left + cols], vs[top + rows]))
            yield GridProposal(float(scores[index]), corners, (rows, cols), features[index])


def _column_sums(edges: Array) -> Array:
    """Row n has the sum of the first n rows."""
    return np.concatenate([np.zeros((1, edges.shape[1]), np.float32), edges.cumsum(0)])


def _oblongness(across: Comb, down: Comb) -> float:
    """0 for square cells."""
    return float(abs(np.log(across.pitch / down.pitch)))


def _lattices(combs_across: list[Comb], combs_down: list[Comb]) -> list[tuple[Comb, Comb]]:
    """The best pairs whose cells are roughly square. A sparse board may show its pitch only one way."""
    scored = [
        (across.score + down.score - 1.2 * _oblongness(across, down), across, down)
        for across, down in product(combs_across, combs_down)
        if 0.7 < across.pitch / down.pitch < 1.43
    ]
    return [(across, down) for _, across, down in sorted(scored, reverse=True)[:MOST_LATTICES]]


def _scale_features(windows: Array, across: Comb, down: Comb, image_side: int) -> Array:
    _, _, height, width = windows.T
    share = height * width * across.pitch * down.pitch / image_side**2
    return feature_array(
        share_of_view=np.log(np.minimum(share, 1)),
        oblong_cells=np.full(len(windows), _oblongness(across, down)),
    )
