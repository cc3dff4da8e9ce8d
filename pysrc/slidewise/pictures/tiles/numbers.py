"""How likely each tile of a grid is to show each number."""

import numpy as np

from ...core.board import Cell
from ..arrays import Array, length
from ..geometry import Corners
from ..pixels import Picture
from .marks import NUMBERS, Marks, marks_in

SMALLEST_CELL, LARGEST_CELL = 48, 110  # pixels along its shorter side, once the board is cut out
INK_THRESHOLDS = (0.3, 0.5, 0.7)  # of a cell's strongest ink
FAINTEST_INK = 6.0
UNREAD = -7.0  # the log probability of any number on a tile where nothing was made out
GAP = 0  # in the place of a number


def number_probabilities(picture: Picture, corners: Corners, size: Cell) -> Array:
    """For each cell in reading order, the log probability of the gap and of each number up to their count."""
    count = size[0] * size[1]
    cell_size = _cell_size(corners, size)
    tallest = 0.92 * cell_size[0]
    inks = _inks(picture, corners, size, cell_size)
    marks = Marks.joined([marks_in(ink, threshold, tallest) for ink in inks for threshold in INK_THRESHOLDS])
    table = np.full((count, NUMBERS), UNREAD)
    if len(marks.boxes):
        _enter_marks(table, marks, size, cell_size)
    for row in table:
        row[GAP] = np.log(max(1 - np.exp(row[1 : count + 1]).sum(), np.exp(UNREAD)))
    return table[:, : count + 1]


def _cell_size(corners: Corners, size: Cell) -> Cell:
    """The height and width in pixels at which a cell is read."""
    top_left, top_right, _, bottom_left = np.array(corners)
    sides = length(bottom_left - top_left) / size[0], length(top_right - top_left) / size[1]
    scale = np.clip(min(sides), SMALLEST_CELL, LARGEST_CELL) / min(sides)
    height, width = (round(min(side * scale, 3 * LARGEST_CELL)) for side in sides)
    return height, width


def _inks(picture: Picture, corners: Corners, size: Cell, cell_size: Cell) -> list[Array]:
    """Three images: how much lighter, darker and otherwise coloured each pixel is than its tile."""
    (rows, cols), (height, width) = size, cell_size
    cells = picture.cut(corners, rows * height, cols * width).reshape(rows, height, cols, width, 3)
    faces = cells[:, height // 8 : -height // 8 : 3, :, width // 8 : -width // 8 : 3]
    difference = cells - np.median(faces, axis=(1, 3), keepdims=True)
    inks = []
    for ink in (difference[..., 0], -difference[..., 0], length(difference)):
        middles = ink[:, height // 5 : -height // 5, :, width // 5 : -width // 5]
        strongest = np.maximum(middles.max((1, 3), keepdims=True), FAINTEST_INK / INK_THRESHOLDS[0])
        inks.append((ink / strongest).reshape(rows * height, cols * width))
    return inks


def _enter_marks(table: Array, marks: Marks, size: Cell, cell_size: Cell) -> None:
    """Raises each cell's log probabilities to those that its marks give together."""
    possible = marks.log_probabilities[:, : len(table) + 1]
    heights, widths = marks.sizes.T
    fits_cell = widths < cell_size[1]
    numbers, probabilities = possible.argmax(1), np.where(fits_cell, np.exp(possible.max(1)), 0)
    places = marks.middles / cell_size
    cells = places.astype(int) @ (size[1], 1)
    typicality = _typicality(heights, places % 1, numbers, probabilities)
    two_digit_weights = np.where(numbers > 9, probabilities * np.exp(typicality), 0)
    for cell in range(len(table)):
        own = np.flatnonzero((cells == cell) & (typicality > UNREAD) & fits_cell)
        if not len(own):
            continue
        # Where two digits are plain to see, neither is the number by itself.
        is_wider = widths[own] > 1.3 * widths[own][:, None]
        penalties = 6 * np.where(is_wider, two_digit_weights[own], 0).max(1)
        scores = marks.log_probabilities[own] + (typicality[own] - penalties)[:, None]
        together = np.logaddexp.reduce(scores, 0) - np.log(max(1, np.exp(scores).sum()))
        table[cell] = np.maximum(table[cell], together)


def _typicality(heights: Array, offsets: Array, numbers: Array, probabilities: Array) -> Array:
    """For each mark, 0 if it is like the board's other numbers in height and in place on its tile; else less.

    The typical mark is the one that the most different numbers resemble.
    """
    height_distances = (np.log(heights[:, None] / heights) / 0.16) ** 2
    distances = height_distances + ((offsets[:, None] - offsets) ** 2) @ (90, 30)
    votes = probabilities * np.exp(-distances / 2)
    support = sum(votes[:, numbers == number].max(1) for number in set(numbers.tolist()))
    return np.asarray(-np.maximum(0, distances[np.argmax(support)] / 2 - 1.5))
