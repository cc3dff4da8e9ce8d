"""What the pixels of a grid say of each cell, and of each border between two cells."""

from typing import NamedTuple

import numpy as np

from .pixels import Array, Corners, Picture, length

CELL = 24  # pixels, once the board is cut out square
MARGIN = 12
SLACK = np.arange(-4, 5)  # how far a border may lie from where the grid has it
REACH = 6  # from a border to the pieces on either side
SHADE = np.array([0.6, 1, 1], np.float32)  # light and shadow change a colour's lightness most


def soft(distances: Array) -> Array:
    return np.asarray(np.log1p(distances / 3))


def _median(values: Array, axis: int) -> Array:
    return np.asarray(np.sort(values, axis).take(values.shape[axis] // 2, axis))


class Borders(NamedTuple):
    """The upright ones, by row and then from the board's left edge to its right."""

    signs: Array
    lines: Array  # the pixels along each, at each offset


class Signs(NamedTuple):
    cells: Array
    upright: Array
    level: Array  # with the board on its side


def either_side(cells: Array) -> tuple[Array, Array]:
    """For each upright border, the value of the cell to its left, and to its right."""
    padded = np.concatenate([cells[:, :1], cells, cells[:, -1:]], axis=1)
    return padded[:, :-1], padded[:, 1:]


def _upright_borders(board: Array, colours: Array) -> Borders:
    rows, cols = colours.shape[:2]
    bands = board[MARGIN:-MARGIN].reshape(rows, CELL, -1, 3)
    slope = np.zeros(bands.shape[:3], np.float32)
    slope[:, :, 1:-1] = length(bands[:, :, 2:] - bands[:, :, :-2])
    slope[:, :, 1:] = np.maximum(slope[:, :, 1:], slope[:, :, :-1])
    # A seam runs the border's whole length, where a glyph or a grain does not.
    ranked = np.sort(slope[:, 4:-4], axis=1)
    steady, usual = soft(ranked[:, 2]), soft(ranked[:, 9])
    places = MARGIN + CELL * np.arange(cols + 1)[:, None] + SLACK
    middles = places[:-1] + CELL // 2
    seam, edge, grain = steady[:, places].max(2), usual[:, places].max(2), steady[:, middles].max(2)

    lines, before, after = (bands[:, ::2, places + shift] for shift in (0, -REACH, REACH))
    ridge = soft(np.minimum(length(lines - before), length(lines - after)))
    left, right = either_side(colours)
    grain = sum(either_side(grain)) / 2
    contrast = soft(length((left - right) * SHADE))
    tint = soft(length((left - right)[..., 1:]))
    (left_a, left_b), (right_a, right_b) = (np.moveaxis(side[..., 1:], -1, 0) for side in (left, right))
    hue = soft(
        np.abs(left_a * right_b - left_b * right_a) / (np.hypot(left_a + right_a, left_b + right_b) / 2 + 5)
    )
    step = soft(length(before[..., len(SLACK) // 2, :] - after[..., len(SLACK) // 2, :]))
    notches = ((ridge[:, :3].max(1) + ridge[:, -3:].max(1)) / 2).max(2)
    signs = [
        seam,
        edge,
        grain,
        contrast,
        tint,
        hue,
        step.mean(1),
        np.sort(step, 1)[:, 3],
        ridge.mean(1).max(2),
        notches,
    ]
    return Borders(np.stack(signs, -1), lines)


class Evidence:
    def __init__(self, picture: Picture, corners: Corners, size: tuple[int, int]) -> None:
        self.corners, self.size = corners, size
        rows, cols = size
        self.board = board = picture.cut(corners, rows * CELL, cols * CELL, MARGIN)
        cells = board[MARGIN:-MARGIN, MARGIN:-MARGIN].reshape(rows, CELL, cols, CELL, 3).swapaxes(1, 2)
        inner = cells[:, :, 4:-4, 4:-4]
        self.samples = inner[:, :, ::2, ::2].reshape(rows, cols, -1, 3)
        self.colours = _median(self.samples, 2)
        self.spread = soft(length(self.samples - self.colours[:, :, None]).mean(2))
        self.patterns = cells[:, :, 1::3, 1::3].reshape(rows, cols, -1, 3)
        self._borders = (
            _upright_borders(board, self.colours),
            _upright_borders(board.swapaxes(0, 1), self.colours.swapaxes(0, 1)),
        )
        seams = np.sort(np.concatenate([each.signs[:, 1:-1, 0].ravel() for each in self._borders]))
        # Where every border has a line, lines tell little. Where few have, a faint one tells much.
        self.faintest, self.clearest = seams[len(seams) // 10], seams[len(seams) * 3 // 4]

    def floors(self, most: int) -> list[tuple[int, int]]:
        """Cells that could show what the floor looks like: unlike one another, the dull and flat first."""
        colours, spread = self.colours.reshape(-1, 3), self.spread.ravel()
        apart = length((colours[:, None] - colours) * SHADE) + 8 * np.abs(spread[:, None] - spread)
        typical = np.sort(apart, 1)[:, 1:3].mean(1)
        order = np.argsort(soft(length(colours[:, 1:])) + 1.5 * spread + 0.5 * soft(typical))
        chosen: list[int] = []
        for at in order.tolist():
            if len(chosen) < most and all(apart[at, other] > 9 for other in chosen):
                chosen.append(at)
        return [divmod(at, self.size[1]) for at in chosen]

    def signs(self, floor: tuple[int, int]) -> Signs:
        """Were that cell floor."""
        colour, unlike = self.colours[floor], self.colours - self.colours[floor]
        distance, chroma = length(unlike * SHADE), soft(length(self.colours[..., 1:]))
        share = np.exp(-length((self.samples - colour) * SHADE) / 10).mean(2)
        borders, showing, seams = [], [], []
        for (signs, lines), axes in zip(self._borders, ((0, 1), (1, 0)), strict=True):
            floor_line = np.exp(-length((lines - colour) * SHADE) / 10).mean(1).max(2)
            seam, contrast, one = signs[..., 0], signs[..., 3], np.ones(signs.shape[:2])
            relative = ((seam - self.faintest) / (self.clearest - self.faintest + 0.3)).clip(0, 1)
            more = [
                floor_line,
                relative,
                np.minimum(seam, 1),
                self.faintest * one,
                self.clearest * one,
                np.minimum(contrast, 1),
            ]
            for values in (share, self.spread):
                more += [
                    combine(*either_side(values.transpose(axes))) for combine in (np.minimum, np.maximum)
                ]
            borders.append(np.concatenate([signs, np.stack(more, -1)], -1))
            showing.append(floor_line.mean())
            seams.append((seam[:, :-1] + seam[:, 1:]).transpose(axes))
        pattern = soft(length((self.patterns - self.patterns[floor]) * SHADE).mean(2))
        cells = [soft(distance), np.minimum(distance / 15, 1), soft(length(unlike[..., 1:])), share, pattern]
        cells += [
            np.abs(self.spread - self.spread[floor]),
            self.spread,
            chroma,
            sum(seams) / 4 - self.clearest,
        ]
        cells += [
            self.spread - self.spread.mean(),
            chroma - chroma.mean(),
            np.full(self.size, sum(showing) / 2),
        ]
        return Signs(np.stack(cells, -1), *borders)
