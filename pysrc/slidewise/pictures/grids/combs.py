"""Fits combs to the edges of an image. A comb is a row of evenly spaced, parallel lines."""

from typing import NamedTuple

import numpy as np

from ..arrays import Array, length, running_maximum

FEWEST_CELLS, MOST_CELLS = 4, 12  # along a side of a board
SMALLEST_PITCH = 10  # pixels
PITCH_RATIO = 1.015  # between one pitch that is tried and the next
NARROWEST_IMAGE = 50  # pixels
MOST_COMBS = 9


class Comb(NamedTuple):
    score: float
    pitch: float  # from one line to the next, in pixels
    phase: float  # where one of its lines is

    def is_like(self, other: "Comb") -> bool:
        shift = (self.phase - other.phase) / self.pitch
        return abs(self.pitch / other.pitch - 1) < 0.04 and abs(shift - round(shift)) < 0.2

    def lines(self, side: int) -> Array:
        """Where all its lines are, in an image of this width or just outside it."""
        slack = 0.2 * self.pitch
        first = (self.phase + slack) % self.pitch - slack
        return np.arange(first, side + slack, self.pitch)


def edge_maps(image: Array) -> tuple[Array, Array]:
    """How much vertical edge is at each pixel; and how much horizontal edge, transposed."""
    across, down = np.zeros((2, *image.shape[:2]), np.float32)
    across[:, 1:-1] = length(image[:, 2:] - image[:, :-2])
    down[1:-1] = length(image[2:] - image[:-2])
    return _long_edges((across - down).clip(0)), _long_edges((down - across).clip(0).T)


def _long_edges(slopes: Array) -> Array:
    """From 0 to 1. A faint edge counts nearly in full, but only if it goes on above and below."""
    edges = running_maximum(slopes / (slopes + 7), 1)
    edges[2:-2] = np.minimum(edges[2:-2], np.minimum(edges[4:], edges[:-4]))
    return edges


def best_combs(edges: Array) -> list[Comb]:
    """Those on whose lines the most vertical edge lies, the best first."""
    profile = np.sqrt(edges.mean(0))
    # A board may fill the image, whose own sides are then lines.
    profile[:3] = profile[-3:] = np.maximum(profile[:3].max(), 0.5 * profile.max())
    chosen: list[Comb] = []
    for comb in sorted((_best_comb(profile, pitch) for pitch in _pitches(len(profile))), reverse=True):
        if len(chosen) < MOST_COMBS and not any(map(comb.is_like, chosen)):
            chosen.append(comb)
    return chosen


def _pitches(side: int) -> list[float]:
    if side <= NARROWEST_IMAGE:
        return []
    largest = side / (FEWEST_CELLS - 0.1)
    count = int(np.log(largest / SMALLEST_PITCH) / np.log(PITCH_RATIO)) + 1
    return list((SMALLEST_PITCH * PITCH_RATIO ** np.arange(count)).tolist())


def _best_comb(profile: Array, pitch: float) -> Comb:
    """Of all first lines and all numbers of cells."""
    side = len(profile)
    line_scores = np.append(_line_scores(profile, pitch), np.zeros(1))  # the last is for lines past the image
    lines = (np.arange(side)[:, None] + pitch * np.arange(MOST_CELLS + 1) + 0.5).astype(int)
    lines = np.where(lines < side + 0.15 * pitch, np.minimum(lines, side - 1), side)
    scores = (line_scores[lines].cumsum(1) / np.sqrt(np.arange(1, MOST_CELLS + 2)))[:, FEWEST_CELLS:]
    first, more_cells = divmod(int(scores.argmax()), scores.shape[1])
    # The middle line is the one that an error in the pitch moves least.
    middle = first + pitch * (more_cells + FEWEST_CELLS) / 2 - pitch * (more_cells % 2) / 2
    return Comb(float(scores.max()), pitch, middle)


def _line_scores(profile: Array, pitch: float) -> Array:
    """For a line at each place: how much more edge is on it than within the cells on either side."""
    side, reach = len(profile), max(1, round(0.045 * pitch))
    smoothed = np.convolve(profile, np.ones(2 * reach + 1) / (2 * reach + 1), "same")
    on_line = 0.6 * running_maximum(profile, reach) + 0.4 * smoothed
    places = np.arange(side)
    within = [on_line[(places + round(part * pitch)).clip(0, side - 1)] for part in (-0.5, -0.33, 0.33, 0.5)]
    return np.asarray(on_line - sum(within) / len(within))
