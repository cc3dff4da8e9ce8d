"""Proposes grids in an upright view: evenly spaced edges both ways, and windows of cells among them."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np

from ..core.board import Cell
from . import weights
from .pixels import Array, Corners, Picture, Point, length, mapped

FEWEST, MOST = 4, 12  # cells along a side
SMALLEST_CELL = 10  # pixels of the view
PITCH_STEP = 1.015
COMBS, LATTICES, WINDOWS = 9, 12, 3
SIZES = [(side, side) for side in range(FEWEST, MOST + 1)]
SIZES += [(5, 4), (4, 5), (6, 4), (4, 6), (6, 5), (5, 6), (7, 6), (6, 7)]


class Grid(NamedTuple):
    score: float
    corners: list[Point]
    size: Cell
    signs: Array


class Comb(NamedTuple):
    score: float
    pitch: float
    phase: float


def _widened(values: Array, reach: int) -> Array:
    """The greatest within reach, along the last axis."""
    wide = values.copy()
    for step in range(1, reach + 1):
        np.maximum(wide[..., step:], values[..., :-step], out=wide[..., step:])
        np.maximum(wide[..., :-step], values[..., step:], out=wide[..., :-step])
    return wide


def _edges(view: Array) -> tuple[Array, Array]:
    """Upright edges, and level ones with the view on its side. A faint one counts nearly in full."""
    across, down = np.zeros((2, *view.shape[:2]), np.float32)
    across[:, 1:-1], down[1:-1] = length(view[:, 2:] - view[:, :-2]), length(view[2:] - view[:-2])
    upright, level = (across - down).clip(0), (down - across).clip(0).T
    found = []
    for edges in (upright, level):
        edges = _widened(edges / (edges + 7), 1)
        edges[2:-2] = np.minimum(edges[2:-2], np.minimum(edges[4:], edges[:-4]))
        found.append(edges)
    return found[0], found[1]


def _combs(edges: Array) -> list[Comb]:
    """The spacings at which most edges repeat."""
    profile, side = np.sqrt(edges.mean(0)), edges.shape[1]
    profile[:3] = profile[-3:] = np.maximum(
        profile[:3].max(), 0.5 * profile.max()
    )  # a board may fill the view
    places, found = np.arange(side), []
    count = int(np.log(side / (FEWEST - 0.1) / SMALLEST_CELL) / np.log(PITCH_STEP)) + 1 if side > 50 else 0
    for pitch in (SMALLEST_CELL * PITCH_STEP ** np.arange(count)).tolist():
        reach = max(1, round(0.045 * pitch))
        peaks = 0.6 * _widened(profile, reach) + 0.4 * np.convolve(
            profile, np.ones(2 * reach + 1) / (2 * reach + 1), "same"
        )
        between = (
            sum(peaks[(places + round(part * pitch)).clip(0, side - 1)] for part in (-0.5, -0.33, 0.33, 0.5))
            / 4
        )
        teeth = np.append(peaks - between, np.zeros(1))
        at = (places[:, None] + pitch * np.arange(MOST + 1) + 0.5).astype(int)
        at = np.where(at < side + 0.15 * pitch, np.minimum(at, side - 1), side)
        scores = (teeth[at].cumsum(1) / np.sqrt(np.arange(1, MOST + 2)))[:, FEWEST:]
        start, teeth_count = divmod(int(scores.argmax()), scores.shape[1])
        found.append(
            Comb(
                float(scores.max()),
                pitch,
                start + pitch * (teeth_count + FEWEST) / 2 - pitch * (teeth_count % 2) / 2,
            )
        )
    combs: list[Comb] = []
    for comb in sorted(found, reverse=True):
        if len(combs) < COMBS and not any(_are_alike(comb, other) for other in combs):
            combs.append(comb)
    return combs


def _are_alike(first: Comb, second: Comb) -> bool:
    shift = (first.phase - second.phase) / first.pitch
    return abs(first.pitch / second.pitch - 1) < 0.04 and abs(shift - round(shift)) < 0.2


def _lines(comb: Comb, side: int) -> Array:
    first = (comb.phase + 0.2 * comb.pitch) % comb.pitch - 0.2 * comb.pitch
    return np.arange(first, side + 0.2 * comb.pitch, comb.pitch)


def _segments(sums: Array, along: Array, lines: Array, pitch: float) -> tuple[Array, Array]:
    """How much edge lies on each cell's stretch of each line, and how much midway between two lines."""
    ends = (along + 0.5).astype(int).clip(0, len(sums) - 1)
    means = _widened(
        (sums[ends[1:]] - sums[ends[:-1]]) / np.maximum(np.diff(ends), 1)[:, None], max(1, round(0.1 * pitch))
    )
    last = means.shape[1] - 1
    on = means[:, lines.astype(int).clip(0, last)]
    at_edge = (lines < 0.15 * pitch) | (lines > last - 0.15 * pitch)
    on[:, at_edge] = np.maximum(on[:, at_edge], 0.35)
    return on, means[:, (lines[:-1] + pitch / 2).astype(int).clip(0, last)]


def _sums(values: Array) -> Array:
    sums = np.zeros((values.shape[0] + 1, values.shape[1] + 1))
    sums[1:, 1:] = values.cumsum(0).cumsum(1)
    return sums


def _windows(upright: Array, level: Array, middle: Array) -> tuple[Array, Array]:
    """Each window as top, left, rows and columns; and the signs of its being the board."""
    rows, cols = middle.shape
    boxes = np.array(
        [
            (top, left, *size)
            for size in SIZES
            for top in range(rows - size[0] + 1)
            for left in range(cols - size[1] + 1)
        ]
    )
    if not len(boxes):
        return boxes, boxes
    top, left, height, width = boxes.T
    tables = [_sums(np.pad(values, 1)) for values in (upright, level, middle)]

    def total(
        table: int, down: Array | int, right: Array | int, tall: Array | int, wide: Array | int
    ) -> Array:
        sums, row, col = tables[table], top + 1 + down, left + 1 + right
        return np.asarray(
            sums[row + tall, col + wide] - sums[row, col + wide] - sums[row + tall, col] + sums[row, col]
        )

    cells = height * width
    inner = (total(0, 0, 1, height, width - 1) + total(1, 1, 0, height - 1, width)) / (
        2 * cells - height - width
    )
    sides = np.stack(
        [total(0, 0, at, height, 1) / height for at in (0, width)]
        + [total(1, at, 0, 1, width) / width for at in (0, height)]
    )
    # The lines of a board end at its frame.
    beyond = np.stack(
        [total(0, at, 1, 1, width - 1) / (width - 1) for at in (-1, height)]
        + [total(1, 1, at, height - 1, 1) / (height - 1) for at in (-1, width)]
    )
    within = np.stack(
        [total(0, at, 1, 1, width - 1) / (width - 1) for at in (0, height - 1)]
        + [total(1, 1, at, height - 1, 1) / (height - 1) for at in (0, width - 1)]
    )
    midway = total(2, 0, 0, height, width) / cells
    lead = (inner - midway) / (inner + midway + 0.05)
    signs = [
        inner,
        midway,
        lead,
        lead * np.sqrt(cells) / 6,
        sides.mean(0),
        sides.min(0),
        beyond.mean(0),
        beyond.max(0),
        within.min(0),
    ]
    signs += [(height == 6) & (width == 6), (height == 5) & (width == 4), height == width, np.log(cells / 36)]
    return boxes, np.stack(signs, -1)


def grids(picture: Picture, view: Corners, height: int, width: int) -> Iterator[Grid]:
    """In the part of the picture that has these corners, when that is cut out at this size."""
    edges = _edges(picture.cut(view, height, width))
    sums = [np.concatenate([np.zeros((1, each.shape[1]), np.float32), each.cumsum(0)]) for each in edges]
    across, down = map(_combs, edges)
    # A sparse board may show its spacing in one direction only.
    pairs = [
        (x.score + y.score - 1.2 * abs(np.log(x.pitch / y.pitch)), x, y)
        for x, y in product(across, down)
        if 0.7 < x.pitch / y.pitch < 1.43
    ]
    for _, x, y in sorted(pairs, reverse=True)[:LATTICES]:
        xs, ys = _lines(x, width), _lines(y, height)
        if min(len(xs), len(ys)) <= FEWEST:
            continue
        (upright, first), (level, second) = (
            _segments(sums[0], ys, xs, x.pitch),
            _segments(sums[1], xs, ys, y.pitch),
        )
        boxes, signs = _windows(upright, level.T, (first + second.T) / 2)
        if not len(boxes):
            continue
        share = boxes[:, 2] * boxes[:, 3] * x.pitch * y.pitch / min(height, width) ** 2
        signs = np.column_stack(
            [signs, np.log(np.minimum(share, 1)), np.full(len(boxes), abs(np.log(x.pitch / y.pitch)))]
        )
        scores = signs @ weights.WINDOW
        for at in np.argsort(-scores)[:WINDOWS].tolist():
            top, left, rows, cols = boxes[at].tolist()
            ends = ((left, top), (left + cols, top), (left + cols, top + rows), (left, top + rows))
            corners = mapped(view, [((xs[col] + 0.5) / width, (ys[row] + 0.5) / height) for col, row in ends])
            yield Grid(float(scores[at]), corners, (rows, cols), signs[at])
