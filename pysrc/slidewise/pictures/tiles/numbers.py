"""Reads the number on each tile of a grid. Each occurs once, which settles most doubts."""

from typing import NamedTuple

import numpy as np

from ...core.board import Cell
from ..pixels import Array, Corners, Picture, length
from .marks import NUMBERS, joined, marks_in

LEAST_CELL, MOST_CELL = 48, 110  # pixels, once the board is cut out square
LEVELS = (0.3, 0.5, 0.7)  # of a cell's strongest ink
FAINTEST_INK = 6.0
UNREAD = -7.0  # the log odds of any number on a tile where nothing was made out
ODD_ABSENCE = -5.0  # that another number than the last is the one left out


class Numbering(NamedTuple):
    score: float
    numbers: tuple[int, ...]  # for each cell; 0 for the gap


class Numbers(NamedTuple):
    corners: Corners
    size: Cell
    numberings: list[Numbering]  # the likeliest first
    doubtful: frozenset[Cell]
    clear: int  # how many tiles show their number plainly


def _inks(picture: Picture, corners: Corners, size: Cell) -> tuple[list[Array], Cell]:
    """How much lighter, darker and otherwise coloured each pixel is than its tile; and a cell's pixels."""
    (rows, cols), points = size, np.array(corners)
    sides = length(points[3] - points[0]) / rows, length(points[1] - points[0]) / cols
    scale = np.clip(min(sides), LEAST_CELL, MOST_CELL) / min(sides)
    tall, wide = (round(min(side * scale, 3 * MOST_CELL)) for side in sides)
    cells = picture.cut(corners, rows * tall, cols * wide).reshape(rows, tall, cols, wide, 3)
    inner = np.s_[:, tall // 8 : -tall // 8, :, wide // 8 : -wide // 8]
    apart = cells - np.median(cells[inner][:, ::3, :, ::3], axis=(1, 3), keepdims=True)
    middle, inks = np.s_[:, tall // 5 : -tall // 5, :, wide // 5 : -wide // 5], []
    for ink in (apart[..., 0], -apart[..., 0], length(apart)):
        strongest = np.maximum(ink[middle].max((1, 3), keepdims=True), FAINTEST_INK / LEVELS[0])
        inks.append((ink / strongest).reshape(rows * tall, cols * wide))
    return inks, (tall, wide)


def _odds(picture: Picture, corners: Corners, size: Cell) -> Array:
    """For each cell, the log odds of each number, and under 0 of the gap."""
    inks, cell = _inks(picture, corners, size)
    boxes, odds = joined([marks_in(ink, level, 0.92 * cell[0]) for ink in inks for level in LEVELS])
    count = size[0] * size[1]
    table = np.full((count, NUMBERS), UNREAD)
    middles, heights, widths = (boxes[:, :2] + boxes[:, 2:]) / 2 / cell, *(boxes[:, 2:] - boxes[:, :2]).T
    cells, offsets = middles.astype(int) @ (size[1], 1), middles % 1
    belief = np.exp(odds[:, : count + 1].max(1)) * (widths < cell[1])
    # The numbers of one board are of one height, and stand alike on their tiles.
    unlike = (np.log(heights[:, None] / heights) / 0.16) ** 2 + ((offsets[:, None] - offsets) ** 2) @ (90, 30)
    kinds = odds[:, : count + 1].argmax(1)
    votes = belief * np.exp(-unlike / 2)
    support = sum(votes[:, kinds == kind].max(1) for kind in set(kinds.tolist()))
    fit = -np.maximum(0, unlike[np.argmax(support)] / 2 - 1.5) if len(boxes) else belief
    for at in range(count):
        own = np.flatnonzero((cells == at) & (fit > UNREAD) & (widths < cell[1]))
        weight = belief[own] * np.exp(fit[own])
        # Where two digits are plain to see, neither is the number by itself.
        wider = (widths[own] > 1.3 * widths[own][:, None]) * weight * (kinds[own] > 9)
        scores = odds[own] + (fit[own] - 6 * wider.max(1, initial=0))[:, None]
        if len(own):
            mean = np.logaddexp.reduce(scores, 0) - np.log(max(1, np.exp(scores).sum()))
            table[at] = np.maximum(table[at], mean)
        table[at, 0] = np.log(max(1 - np.exp(table[at, 1 : count + 1]).sum(), np.exp(UNREAD)))
    return table[:, : count + 1]


def _numberings(odds: Array) -> list[Numbering]:
    """The best, and those that are one exchange from it. One more row takes the number that is left out."""
    count = len(odds)
    table = np.vstack([odds, [-1e3, *[ODD_ABSENCE] * (count - 1), 0]])
    left, given, everyone = table.copy(), np.zeros(count + 1, int), np.arange(count + 1)
    for _ in everyone:
        cell, number = divmod(int(left.argmax()), count + 1)
        given[cell], left[cell], left[:, number] = number, -np.inf, -np.inf
    while True:
        own = table[everyone, given]
        gains = table[:, given] + table[:, given].T - own - own[:, None]
        if gains.max() < 1e-9:
            break
        pair = list(divmod(int(gains.argmax()), count + 1))
        given[pair] = given[pair[::-1]]
    found = [Numbering(float(own.sum()), tuple(given[:-1].tolist()))]
    pairs = np.column_stack(np.triu_indices(count + 1, 1))
    for one, other in pairs[np.argsort(-gains[tuple(pairs.T)], kind="stable")[:3]].tolist():
        rival = given.copy()
        rival[[one, other]] = given[[other, one]]
        found.append(Numbering(found[0].score + float(gains[one, other]), tuple(rival[:-1].tolist())))
    return found


def read_numbers(picture: Picture, corners: Corners, size: Cell) -> Numbers:
    odds = _odds(picture, corners, size)
    found = _numberings(odds)
    numbers = np.array(found[0].numbers)
    own = odds[np.arange(len(odds)), numbers]
    rivals = (np.array(each.numbers) != numbers for each in found[1:] if found[0].score - each.score < 6)
    unsure = np.logical_or.reduce([own < np.log(0.5), *rivals])
    doubtful = frozenset(divmod(at, size[1]) for at in np.flatnonzero(unsure).tolist())
    return Numbers(corners, size, found, doubtful, int(((own > np.log(0.4)) & (numbers > 0)).sum()))
