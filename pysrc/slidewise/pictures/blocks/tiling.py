"""The ways to fill a grid with pieces and floor that best explain its pixels."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from ...core.board import Cell
from ...core.puzzle import PresetName
from .. import weights
from ..arrays import Array, feature_vector
from .features import features_of
from .measurements import Measurements
from .scores import Odds, odds_of, piece_scores, window_sums

HOPELESS = -14.0  # a piece whose relative score is lower is not tried
LARGEST_BLOCKS_SIDE = 7


class Box(NamedTuple):
    """A rectangular piece."""

    top: int
    left: int
    height: int
    width: int

    @property
    def size(self) -> Cell:
        return self.height, self.width

    @property
    def area(self) -> int:
        return self.height * self.width

    @property
    def slices(self) -> tuple[slice, slice]:
        """For an array by row and column."""
        return slice(self.top, self.top + self.height), slice(self.left, self.left + self.width)

    def cells(self) -> list[Cell]:
        return list(
            product(range(self.top, self.top + self.height), range(self.left, self.left + self.width))
        )


class Tiling(NamedTuple):
    score: float
    rules: PresetName
    pieces: tuple[Box, ...]
    floor: Cell  # the cell that was taken to show what the floor looks like

    def gap_count(self, size: Cell) -> int:
        return size[0] * size[1] - sum(box.area for box in self.pieces)


# These are plain tuples, since the search makes very many. Cells are the bits of an integer.
Option = tuple[float, int, Box | None]  # a relative score, the cells that it covers, and the piece if any
Partial = tuple[float, int, tuple[Box, ...]]  # the same for all that has been placed so far


def is_klotski_size(size: Cell) -> bool:
    """Either way up."""
    return sorted(size) == [4, 5]


def likely_rules(size: Cell) -> list[PresetName]:
    if is_klotski_size(size):
        return ["blocks"]
    return ["rush-hour"] if min(size) > LARGEST_BLOCKS_SIDE else ["rush-hour", "blocks"]


def board_features(tiling: Tiling, size: Cell) -> Array:
    """What speaks for or against the board as a whole."""
    gaps = tiling.gap_count(size)
    squares = [box for box in tiling.pieces if box.size == (2, 2)]
    are_blocks, is_classic = tiling.rules == "blocks", is_klotski_size(size)
    return feature_vector(
        odd_sized_blocks=are_blocks and not is_classic,
        classic_sized_vehicles=is_classic and not are_blocks,
        not_one_square=are_blocks and len(squares) != 1,
        not_two_gaps=are_blocks and is_classic and gaps != 2,
        no_gap=gaps == 0,
    )


def best_tilings(
    grid: Measurements, presets: Sequence[PresetName], *, floors: int, breadth: int
) -> list[Tiling]:
    """The best first. With more `floors` to try and more `breadth` it is slower, and has more runners-up."""
    found: dict[tuple[PresetName, tuple[Box, ...]], Tiling] = {}
    for floor in grid.possible_floors(floors):
        odds = odds_of(features_of(grid, floor))
        for rules in presets:
            upper_bound, options = _options(odds, rules)
            for relative_score, _, pieces in _beam_search(options, breadth):
                tiling = Tiling(0, rules, pieces, floor)
                score = (
                    upper_bound + relative_score + float(board_features(tiling, grid.size) @ weights.BOARD)
                )
                if (rules, pieces) not in found or score > found[rules, pieces].score:
                    found[rules, pieces] = tiling._replace(score=score)
    return sorted(found.values(), reverse=True)


def _options(odds: Odds, rules: PresetName) -> tuple[float, list[list[Option]]]:
    """The most that a tiling could score; and for each cell, what could have its top left there.

    An option's score is relative to the most that its cells could give, so that partial tilings can be
    compared though they cover different cells.
    """
    cols = odds.floor.shape[1]
    by_shape = list(piece_scores(odds, rules))
    best = _best_per_cell(odds.floor, by_shape)
    floor_scores = (odds.floor - best).ravel().tolist()
    options: list[list[Option]] = [[(score, 1 << index, None)] for index, score in enumerate(floor_scores)]
    for (height, width), scores in by_shape:
        bits = sum(1 << (row * cols + col) for row in range(height) for col in range(width))
        for top, row_scores in enumerate((scores - window_sums(best, height, width)).tolist()):
            for left, score in enumerate(row_scores):
                if score > HOPELESS:
                    index = top * cols + left
                    options[index].append((score, bits << index, Box(top, left, height, width)))
    return float(best.sum()), options


def _best_per_cell(floor_scores: Array, by_shape: Sequence[tuple[Cell, Array]]) -> Array:
    """The most that each cell could give: as floor, or as its share of any piece that covers it."""
    best = floor_scores.copy()
    for (height, width), scores in by_shape:
        share = scores / (height * width)
        for row, col in product(range(height), range(width)):
            covered = best[row : row + scores.shape[0], col : col + scores.shape[1]]
            np.maximum(covered, share, out=covered)
    return best


def _beam_search(options: Sequence[Sequence[Option]], breadth: int) -> list[Partial]:
    """Fills the cells in reading order."""
    beam: list[Partial] = [(0, 0, ())]
    for index, options_here in enumerate(options):
        grown = []
        for partial in beam:
            score, covered, pieces = partial
            if covered & (1 << index):
                grown.append(partial)
                continue
            for gain, cells, box in options_here:
                if not covered & cells:
                    grown.append((score + gain, covered | cells, (*pieces, box) if box else pieces))
        beam = _pruned(grown, breadth)
    return beam


def _pruned(partials: list[Partial], breadth: int) -> list[Partial]:
    """The best few. For variety, no more than `breadth` of them cover the same cells."""
    beam_width = 8 + 4 * breadth
    kept, counts = [], dict[int, int]()
    for partial in sorted(partials, reverse=True):
        _, covered, _ = partial
        count = counts[covered] = counts.get(covered, 0) + 1
        if count <= breadth:
            kept.append(partial)
            if len(kept) == beam_width:
                break
    return kept
