"""Measures each window of a lattice, which is a rectangle of its cells that could be the board."""

from typing import NamedTuple

import numpy as np

from ..arrays import Array, feature_array, running_maximum
from .combs import FEWEST_CELLS, MOST_CELLS

SQUARE_SIZES = [(side, side) for side in range(FEWEST_CELLS, MOST_CELLS + 1)]
SIZES = [*SQUARE_SIZES, (5, 4), (4, 5), (6, 4), (4, 6), (6, 5), (5, 6), (7, 6), (6, 7)]
EDGE_AT_IMAGE_SIDE = 0.35  # a line at the side of the image cannot be seen, and counts as this much edge


class LatticeEdges(NamedTuple):
    """How much edge lies along each side of each cell, and through its middle; by row and column."""

    vertical: Array
    horizontal: Array
    midway: Array


def edges_along_lines(sums: Array, crossings: Array, lines: Array, pitch: float) -> tuple[Array, Array]:
    """The mean edge on each line between each two crossings; and the same midway between two lines.

    `sums` are the running sums down each column of an edge map.
    """
    ends = (crossings + 0.5).astype(int).clip(0, len(sums) - 1)
    means = (sums[ends[1:]] - sums[ends[:-1]]) / np.maximum(np.diff(ends), 1)[:, None]
    means = running_maximum(means, max(1, round(0.1 * pitch)))
    last = means.shape[1] - 1
    on_lines = means[:, lines.astype(int).clip(0, last)]
    at_side = (lines < 0.15 * pitch) | (lines > last - 0.15 * pitch)
    on_lines[:, at_side] = np.maximum(on_lines[:, at_side], EDGE_AT_IMAGE_SIDE)
    return on_lines, means[:, (lines[:-1] + pitch / 2).astype(int).clip(0, last)]


def all_windows(rows: int, cols: int) -> Array:
    """The top, left, height and width of each."""
    windows = []
    for height, width in SIZES:
        for top in range(rows - height + 1):
            windows += [(top, left, height, width) for left in range(cols - width + 1)]
    return np.array(windows)


class _SummedArea:
    """Sums any rectangle of a table in constant time. It may reach one cell outside, where all is 0."""

    def __init__(self, values: Array) -> None:
        self._sums = np.zeros((values.shape[0] + 3, values.shape[1] + 3))
        self._sums[1:, 1:] = np.pad(values, 1).cumsum(0).cumsum(1)

    def total(self, top: Array, left: Array, height: Array | int, width: Array | int) -> Array:
        sums, top, left = self._sums, top + 1, left + 1
        bottom, right = np.add(top, height), np.add(left, width)
        return np.asarray(sums[bottom, right] - sums[top, right] - sums[bottom, left] + sums[top, left])


def window_features(edges: LatticeEdges, windows: Array) -> Array:
    """A board has edges on its lines and few between them, and its lines end at its frame."""
    top, left, height, width = windows.T
    bottom, right, cells = top + height, left + width, height * width
    vertical, horizontal, middles = map(_SummedArea, edges)

    def lines_crossing(rows: tuple[Array, Array], cols: tuple[Array, Array]) -> Array:
        """The mean edge where the window's inner lines cross these rows and these columns."""
        in_rows = [vertical.total(row, left + 1, 1, width - 1) / (width - 1) for row in rows]
        in_cols = [horizontal.total(top + 1, col, height - 1, 1) / (height - 1) for col in cols]
        return np.stack(in_rows + in_cols)

    inner = vertical.total(top, left + 1, height, width - 1) + horizontal.total(
        top + 1, left, height - 1, width
    )
    inner = inner / (2 * cells - height - width)
    midway = middles.total(top, left, height, width) / cells
    lead = (inner - midway) / (inner + midway + 0.05)
    left_and_right = [vertical.total(top, col, height, 1) / height for col in (left, right)]
    top_and_bottom = [horizontal.total(row, left, 1, width) / width for row in (top, bottom)]
    sides = np.stack(left_and_right + top_and_bottom)
    just_outside = lines_crossing((top - 1, bottom), (left - 1, right))
    just_inside = lines_crossing((top, bottom - 1), (left, right - 1))
    return feature_array(
        inner_lines=inner,
        midway_lines=midway,
        lead=lead,
        lead_by_size=lead * np.sqrt(cells) / 6,
        sides=sides.mean(0),
        weakest_side=sides.min(0),
        beyond=just_outside.mean(0),
        most_beyond=just_outside.max(0),
        weakest_within=just_inside.min(0),
        six_by_six=(height == 6) & (width == 6),
        five_by_four=(height == 5) & (width == 4),
        square=height == width,
        cells=np.log(cells / 36),
    )
