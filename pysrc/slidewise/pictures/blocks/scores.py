"""How well floor, and a piece of each shape, would explain each place of a grid."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ...core.board import Cell
from ...core.puzzle import PresetName
from .. import weights
from ..arrays import Array
from .measurements import Features

# Among vehicles, a single cell is a wall.
SHAPES: dict[PresetName, tuple[Cell, ...]] = {
    "rush-hour": ((1, 2), (2, 1), (1, 3), (3, 1), (1, 1), (1, 4), (4, 1)),
    "blocks": ((1, 1), (1, 2), (2, 1), (2, 2), (1, 3), (3, 1), (2, 3), (3, 2), (1, 4), (4, 1), (3, 3)),
}
# Indexes into weights.SHAPES, by a shape's shorter and longer side.
USUAL_SHAPES = {
    "rush-hour": {(1, 2): 0, (1, 3): 1, (1, 1): 2},
    "blocks": {(1, 1): 4, (1, 2): 5, (2, 2): 6},
}
OTHER_SHAPES = {"rush-hour": 3, "blocks": 7}


class BorderOdds(NamedTuple):
    within_piece: Array
    on_outline: Array  # of a piece; it counts twice between two pieces


class Odds(NamedTuple):
    """In log odds."""

    floor: Array
    vertical: BorderOdds
    horizontal: BorderOdds  # transposed


def shape_index(shape: Cell, rules: PresetName) -> int:
    return USUAL_SHAPES[rules].get((min(shape), max(shape)), OTHER_SHAPES[rules])


def odds_of(features: Features) -> Odds:
    floor = _network(features.cells, weights.CELL_HIDDEN, weights.CELL)[..., 0]
    return Odds(floor, _border_odds(features.vertical), _border_odds(features.horizontal))


def _border_odds(features: Array) -> BorderOdds:
    outputs = _network(features, weights.BORDER_HIDDEN, weights.BORDER)
    return BorderOdds(outputs[..., 0], outputs[..., 1])


def _network(features: Array, hidden: Array, output: Array) -> Array:
    """The output layer sees the features as well as the hidden units. The last row of a layer is its bias."""
    units = np.tanh(features @ hidden[:-1] + hidden[-1])
    return np.asarray(np.concatenate([features, units], -1) @ output[:-1] + output[-1])


def window_sums(values: Array, height: int, width: int) -> Array:
    """The sum of each rectangle of this size, by its top left."""
    rows, cols = values.shape[0] - height + 1, values.shape[1] - width + 1
    shifted = (values[top : top + rows, left : left + cols] for top in range(height) for left in range(width))
    return np.asarray(sum(shifted))


def piece_scores(odds: Odds, rules: PresetName) -> Iterator[tuple[Cell, Array]]:
    """Each shape that fits, with its score at each top left: from its outline and its inner borders."""
    rows, cols = odds.floor.shape
    vertical_joins, horizontal_joins = (
        odds.vertical.within_piece[:, 1:-1],
        odds.horizontal.within_piece[:, 1:-1].T,
    )
    sides, ends = odds.vertical.on_outline.copy(), odds.horizontal.on_outline.T.copy()
    sides[:, [0, -1]] = ends[[0, -1]] = 0  # the frame says nothing of the pieces
    for height, width in SHAPES[rules]:
        if height > rows or width > cols:
            continue
        side_sums, end_sums = window_sums(sides, height, 1), window_sums(ends, 1, width)
        scores = side_sums[:, :-width] + side_sums[:, width:] + end_sums[:-height] + end_sums[height:]
        if width > 1:
            scores += window_sums(vertical_joins, height, width - 1)
        if height > 1:
            scores += window_sums(horizontal_joins, height - 1, width)
        yield (height, width), scores + weights.SHAPES[shape_index((height, width), rules)]
