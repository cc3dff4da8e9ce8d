"""Gives each tile of a grid its number. Each number occurs once, which settles most doubts."""

from typing import NamedTuple

import numpy as np

from ...core.board import Cell
from ..arrays import Array
from ..geometry import Corners
from ..pixels import Picture
from .numbers import GAP, number_probabilities

ODD_ABSENCE = -5.0  # the log odds that another number than the last is the one left out
IMPOSSIBLE = -1e3
MOST_RIVALS = 3
CLEAR_LEAD = 6  # in log odds, over a rival numbering
LIKELY, LEGIBLE = 0.5, 0.4  # probabilities of a tile's number


class Numbering(NamedTuple):
    score: float
    numbers: tuple[int, ...]  # for each cell; 0 for the gap


class NumberedGrid(NamedTuple):
    corners: Corners
    size: Cell
    numberings: list[Numbering]  # the likeliest first
    doubtful: frozenset[Cell]
    legible_count: int  # of tiles
    may_be_part: bool = False  # of a larger board

    @property
    def legible_share(self) -> float:
        return self.legible_count / (self.size[0] * self.size[1] - 1)

    @property
    def is_sure(self) -> bool:
        return not self.doubtful and not self.may_be_part


def read_numbers(picture: Picture, corners: Corners, size: Cell) -> NumberedGrid:
    log_probabilities = number_probabilities(picture, corners, size)
    best, *rivals = numberings = _numberings(log_probabilities)
    numbers = np.array(best.numbers)
    of_best = log_probabilities[np.arange(len(numbers)), numbers]
    is_doubtful = of_best < np.log(LIKELY)
    for rival in rivals:
        if best.score - rival.score < CLEAR_LEAD:
            is_doubtful |= np.array(rival.numbers) != numbers
    doubtful = frozenset(divmod(index, size[1]) for index in np.flatnonzero(is_doubtful).tolist())
    legible_count = int(np.count_nonzero((of_best > np.log(LEGIBLE)) & (numbers != GAP)))
    return NumberedGrid(corners, size, numberings, doubtful, legible_count)


def _numberings(log_probabilities: Array) -> list[Numbering]:
    """The best, and the next best that are one exchange from it."""
    count = len(log_probabilities)
    # With the gap there is one more number than cells. A last row takes the one that is left out.
    table = np.vstack([log_probabilities, [IMPOSSIBLE, *[ODD_ABSENCE] * (count - 1), 0]])
    numbers = _greedy_assignment(table)
    gains = _exchange_gains(table, numbers)
    while gains.max() >= 1e-9:
        numbers = _exchanged(numbers, *divmod(int(gains.argmax()), len(table)))
        gains = _exchange_gains(table, numbers)
    score = float(table[np.arange(len(table)), numbers].sum())
    found = [Numbering(score, tuple(numbers[:-1].tolist()))]
    firsts, seconds = np.triu_indices(len(table), 1)
    for pair in np.argsort(-gains[firsts, seconds], kind="stable")[:MOST_RIVALS]:
        first, second = firsts[pair], seconds[pair]
        rival = _exchanged(numbers, first, second)
        found.append(Numbering(score + float(gains[first, second]), tuple(rival[:-1].tolist())))
    return found


def _greedy_assignment(table: Array) -> Array:
    """A different column for each row, taking the highest entries first."""
    remaining, numbers = table.copy(), np.zeros(len(table), int)
    for _ in range(len(table)):
        cell, number = divmod(int(remaining.argmax()), len(table))
        numbers[cell] = number
        remaining[cell, :] = remaining[:, number] = -np.inf
    return numbers


def _exchange_gains(table: Array, numbers: Array) -> Array:
    """For each two cells, by how much the score would rise if they exchanged their numbers."""
    with_number_of = table[:, numbers]
    own = np.diagonal(with_number_of)
    return np.asarray(with_number_of + with_number_of.T - own - own[:, None])


def _exchanged(numbers: Array, first: int, second: int) -> Array:
    result = numbers.copy()
    result[first], result[second] = numbers[second], numbers[first]
    return result
