"""What the pixels of a grid show of each cell, and of each border between two cells.

Only vertical borders are measured. The horizontal ones are those of the transposed board.
"""

from typing import NamedTuple

import numpy as np

from ...core.board import Cell
from ..arrays import Array, feature_array, length
from ..colours import chroma, colour_distance
from ..geometry import Corners
from ..pixels import Picture

CELL = 24  # pixels, once the board is cut out
MARGIN = 12  # pixels round the board
INSET = 4  # pixels at each side of a cell, which may show its border
OFFSETS = np.arange(-4, 5)  # by which a border may lie off the grid's line
INTO_CELL = 6  # pixels from a border to where the pieces on either side are looked at
SAME_FLOOR = 9  # cells that differ by no more would be the same guess at the floor


class Borders(NamedTuple):
    """By row, and then from the board's left edge to its right."""

    features: Array  # those that do not depend on what the floor looks like
    pixels: Array  # along each, at each of the offsets

    @property
    def seam(self) -> Array:
        return self.features[..., 0]

    @property
    def grain(self) -> Array:
        return self.features[..., 2]

    @property
    def contrast(self) -> Array:
        return self.features[..., 3]


class Features(NamedTuple):
    cells: Array
    vertical: Array
    horizontal: Array  # transposed


class Measurements:
    def __init__(self, picture: Picture, corners: Corners, size: Cell) -> None:
        self.corners, self.size = corners, size
        rows, cols = size
        self.image = picture.cut(corners, rows * CELL, cols * CELL, MARGIN)
        cells = self.image[MARGIN:-MARGIN, MARGIN:-MARGIN].reshape(rows, CELL, cols, CELL, 3).swapaxes(1, 2)
        # By row and column: pixels of the cell's inside, their median and their spread; and pixels of it all.
        self.samples = cells[:, :, INSET:-INSET:2, INSET:-INSET:2].reshape(rows, cols, -1, 3)
        self.colours = np.sort(self.samples, 2)[:, :, self.samples.shape[2] // 2]
        self.spread = log_scaled(length(self.samples - self.colours[:, :, None]).mean(2))
        self.patterns = cells[:, :, 1::3, 1::3].reshape(rows, cols, -1, 3)

        self.vertical = _vertical_borders(self.image, self.colours)
        self.horizontal = _vertical_borders(self.image.swapaxes(0, 1), self.colours.swapaxes(0, 1))
        # Where every border has a line, lines tell little. Where few have, a faint one tells much.
        seams = np.sort(inner_borders(self.vertical.seam, self.horizontal.seam))
        self.faint_seam, self.clear_seam = seams[len(seams) // 10], seams[len(seams) * 3 // 4]
        self.features_by_floor: dict[Cell, Features] = {}  # a cache for `features.features_of`

    def possible_floors(self, most: int) -> list[Cell]:
        """Cells that could show what the floor looks like: unlike one another, the dull and flat first."""
        colours, spread = self.colours.reshape(-1, 3), self.spread.ravel()
        distances = colour_distance(colours[:, None], colours) + 8 * np.abs(spread[:, None] - spread)
        rarity = np.sort(distances, 1)[:, 1:3].mean(1)  # how far the two most like cells are
        order = np.argsort(log_scaled(chroma(colours)) + 1.5 * spread + 0.5 * log_scaled(rarity))
        chosen: list[int] = []
        for index in order.tolist():
            if len(chosen) < most and all(distances[index, other] > SAME_FLOOR for other in chosen):
                chosen.append(index)
        return [divmod(index, self.size[1]) for index in chosen]


def log_scaled(distances: Array) -> Array:
    """So that a great difference in colour counts for little more than a clear one."""
    return np.asarray(np.log1p(distances / 3))


def either_side(cells: Array) -> tuple[Array, Array]:
    """For each vertical border, the value of the cell to its left, and of the cell to its right."""
    padded = np.concatenate([cells[:, :1], cells, cells[:, -1:]], axis=1)
    return padded[:, :-1], padded[:, 1:]


def inner_borders(vertical: Array, horizontal: Array) -> Array:
    """The values of all the borders but the board's own edges, in one list."""
    return np.concatenate([each[:, 1:-1].reshape(-1, *each.shape[2:]) for each in (vertical, horizontal)])


def _vertical_borders(image: Array, colours: Array) -> Borders:
    rows, cols = colours.shape[:2]
    bands = image[MARGIN:-MARGIN].reshape(rows, CELL, -1, 3)  # one for each row of cells
    xs = MARGIN + CELL * np.arange(cols + 1)[:, None] + OFFSETS
    seam, edge, grain = _seams(bands, xs)
    on, before, after = (bands[:, ::2, xs + shift] for shift in (0, -INTO_CELL, INTO_CELL))
    ridge = log_scaled(np.minimum(length(on - before), length(on - after)))  # unlike both its sides
    no_offset = len(OFFSETS) // 2
    step = log_scaled(length(before[..., no_offset, :] - after[..., no_offset, :]))
    left, right = either_side(colours)
    features = feature_array(
        seam=seam,
        edge=edge,
        grain=grain,
        contrast=log_scaled(colour_distance(left, right)),
        tint=log_scaled(chroma(left - right)),
        hue=log_scaled(_hue_difference(left, right)),
        step=step.mean(1),
        least_step=np.sort(step, 1)[:, 3],
        ridge=ridge.mean(1).max(2),
        # Rounded corners leave a notch at both ends of a border between two pieces.
        notches=((ridge[:, :3].max(1) + ridge[:, -3:].max(1)) / 2).max(2),
    )
    return Borders(features, on)


def _seams(bands: Array, xs: Array) -> tuple[Array, Array, Array]:
    """The slope along nearly all of each border; along half of it; and along all of the cells' middles.

    A seam between two pieces runs the border's whole length, where a letter or wood grain does not.
    """
    slope = np.zeros(bands.shape[:3], np.float32)
    slope[:, :, 1:-1] = length(bands[:, :, 2:] - bands[:, :, :-2])
    slope[:, :, 1:] = np.maximum(slope[:, :, 1:], slope[:, :, :-1])
    ranked = np.sort(slope[:, INSET:-INSET], axis=1)
    nearly_least, median = log_scaled(ranked[:, 2]), log_scaled(ranked[:, 9])
    left_middle, right_middle = either_side(nearly_least[:, xs[:-1] + CELL // 2].max(2))
    return nearly_least[:, xs].max(2), median[:, xs].max(2), (left_middle + right_middle) / 2


def _hue_difference(first: Array, second: Array) -> Array:
    """Near 0 for two shades of one colour, and for greys."""
    first_a, first_b, second_a, second_b = first[..., 1], first[..., 2], second[..., 1], second[..., 2]
    cross_product = np.abs(first_a * second_b - first_b * second_a)
    return np.asarray(cross_product / (np.hypot(first_a + second_a, first_b + second_b) / 2 + 5))
