"""The legal ways to fill a grid with pieces and floor that best explain its evidence."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ..core.board import Cell
from ..core.puzzle import PresetName
from . import weights
from .evidence import Evidence, Signs
from .pixels import Array

Box = tuple[int, int, int, int]  # top, left, height, width
FLOOR = (0, 0)
# Among vehicles, a single cell is a wall.
SHAPES: dict[PresetName, tuple[Cell, ...]] = {
    "rush-hour": ((1, 2), (2, 1), (1, 3), (3, 1), (1, 1), (1, 4), (4, 1)),
    "blocks": ((1, 1), (1, 2), (2, 1), (2, 2), (1, 3), (3, 1), (2, 3), (3, 2), (1, 4), (4, 1), (3, 3)),
}
KINDS = {"rush-hour": ((1, 2), (1, 3), (1, 1)), "blocks": ((1, 1), (1, 2), (2, 2))}
HOPELESS = -14.0


class Tiling(NamedTuple):
    score: float
    rules: PresetName
    pieces: tuple[Box, ...]
    floor: Cell


def cells_of(box: Box) -> list[Cell]:
    top, left, height, width = box
    return [(top + row, left + col) for row in range(height) for col in range(width)]


def kind_of(shape: Cell, rules: PresetName) -> int:
    """Its place in weights.SHAPES: each of the rules has three usual kinds, and the rest."""
    usual, sides = KINDS[rules], (min(shape), max(shape))
    return 4 * (rules == "blocks") + (usual.index(sides) if sides in usual else 3)


def board_signs(tiling: Tiling, size: Cell) -> list[float]:
    """What speaks for or against the board as a whole."""
    gaps = size[0] * size[1] - sum(height * width for _, _, height, width in tiling.pieces)
    squares = sum(box[2:] == (2, 2) for box in tiling.pieces)
    blocks, classic = tiling.rules == "blocks", sorted(size) == [4, 5]
    return [
        blocks and not classic,
        classic and not blocks,
        blocks and squares != 1,
        blocks and classic and gaps != 2,
        gaps == 0,
    ]


def _window_sums(values: Array, height: int, width: int) -> Array:
    rows, cols = values.shape[0] - height + 1, values.shape[1] - width + 1
    return np.asarray(
        sum(values[row : row + rows, col : col + cols] for row in range(height) for col in range(width))
    )


class Odds(NamedTuple):
    """Log odds: that each cell is floor, and that each border lies within a piece or on its outline."""

    floor: Array
    upright: Array
    level: Array


def _weighed(signs: Array, hidden: Array, output: Array) -> Array:
    """Each sign counts by itself, and in a few combinations. The last row of either table is its constant."""
    combined = np.tanh(signs @ hidden[:-1] + hidden[-1])
    return np.asarray(np.concatenate([signs, combined], -1) @ output[:-1] + output[-1])


def odds_of(signs: Signs) -> Odds:
    borders = (_weighed(each, weights.BORDER_HIDDEN, weights.BORDER) for each in signs[1:])
    return Odds(_weighed(signs.cells, weights.CELL_HIDDEN, weights.CELL)[..., 0], *borders)


def _placements(odds: Odds, rules: PresetName) -> Iterator[tuple[Cell, Array]]:
    """The score of each shape at each place."""
    rows, cols = odds.floor.shape
    yield FLOOR, odds.floor
    joins = odds.upright[:, 1:-1, 0], odds.level[:, 1:-1, 0].T
    sides, ends = odds.upright[..., 1].copy(), odds.level[..., 1].T.copy()
    sides[:, [0, -1]] = ends[[0, -1]] = 0  # the frame says nothing of the pieces
    for height, width in SHAPES[rules]:
        if height <= rows and width <= cols:
            beside, beyond = _window_sums(sides, height, 1), _window_sums(ends, 1, width)
            scores = beside[:, :-width] + beside[:, width:] + beyond[:-height] + beyond[height:]
            if width > 1:
                scores += _window_sums(joins[0], height, width - 1)
            if height > 1:
                scores += _window_sums(joins[1], height - 1, width)
            yield (height, width), scores + weights.SHAPES[kind_of((height, width), rules)]


def _options(odds: Odds, rules: PresetName) -> tuple[float, list[list[tuple[float, int, Box | None]]]]:
    """For each cell, what could begin there. Scores are relative to the most that their cells could give."""
    rows, cols = odds.floor.shape
    placements = list(_placements(odds, rules))
    best = placements[0][1].copy()
    for (height, width), scores in placements[1:]:
        for row, col in np.ndindex(height, width):
            window = best[row : row + scores.shape[0], col : col + scores.shape[1]]
            np.maximum(window, scores / (height * width), out=window)
    options: list[list[tuple[float, int, Box | None]]] = [[] for _ in range(rows * cols)]
    for shape, scores in placements:
        height, width = shape if shape != FLOOR else (1, 1)
        stamp = sum(1 << row * cols + col for row in range(height) for col in range(width))
        for top, line in enumerate((scores - _window_sums(best, height, width)).tolist()):
            for left, loss in enumerate(line):
                if shape == FLOOR or loss > HOPELESS:
                    at = top * cols + left
                    options[at].append((loss, stamp << at, None if shape == FLOOR else (top, left, *shape)))
    return float(best.sum()), options


def _search(
    options: list[list[tuple[float, int, Box | None]]], width: int, ways: int
) -> list[tuple[float, tuple[Box, ...]]]:
    """A beam, cell by cell. Of those that cover the same cells, only a few `ways` go on."""
    beam: list[tuple[float, int, tuple[Box, ...]]] = [(0, 0, ())]
    for at, here in enumerate(options):
        grown = []
        for state in beam:
            score, taken, pieces = state
            if taken >> at & 1:
                grown.append(state)
                continue
            grown += [
                (score + loss, taken | mask, (*pieces, box) if box else pieces)
                for loss, mask, box in here
                if not taken & mask
            ]
        grown.sort(reverse=True)
        beam, seen = [], dict[int, int]()
        for state in grown:
            seen[state[1]] = count = seen.get(state[1], 0) + 1
            if count <= ways:
                beam.append(state)
                if len(beam) == width:
                    break
    return [(score, pieces) for score, _, pieces in beam]


def tilings(evidence: Evidence, rules: list[PresetName], *, floors: int, ways: int) -> list[Tiling]:
    """The best first. With more `floors` and `ways` it is slower, and has more runners-up."""
    found: dict[tuple[PresetName, tuple[Box, ...]], Tiling] = {}
    for floor in evidence.floors(floors):
        odds = odds_of(evidence.signs(floor))
        for preset in rules:
            most, options = _options(odds, preset)
            for loss, pieces in _search(options, 8 + 4 * ways, ways):
                tiling = Tiling(0, preset, pieces, floor)
                score = most + loss + float(np.dot(board_signs(tiling, evidence.size), weights.BOARD))
                if (preset, pieces) not in found or score > found[preset, pieces].score:
                    found[preset, pieces] = tiling._replace(score=score)
    return sorted(found.values(), reverse=True)
