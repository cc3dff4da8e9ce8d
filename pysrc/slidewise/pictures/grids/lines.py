"""Finds the long straight lines of an image, by a Hough transform."""

from math import cos, pi, sin
from typing import NamedTuple

import numpy as np

from ..arrays import Array, length
from ..geometry import Point

IMAGE_SIDE = 240  # pixels, along the longer side of the image in which lines are looked for
REACH = 2 * IMAGE_SIDE  # no point of the image is further from the origin
ANGLES = 180
MOST_COMPARED, MOST_LINES = 1500, 26


class Line(NamedTuple):
    """Of the points whose distance from the origin, in the direction of this angle, is `offset`."""

    angle: float
    offset: float

    def angle_to(self, other: "Line") -> float:
        return abs((self.angle - other.angle + pi / 2) % pi - pi / 2)

    def gap_to(self, other: "Line", near: Point) -> float:
        """Between two lines that are nearly parallel, measured through a point."""
        own, others = self._distance_from(near), other._distance_from(near)
        face_the_same_way = abs(self.angle - other.angle) < pi / 2
        return abs(own - others) if face_the_same_way else abs(own + others)

    def crossing(self, other: "Line") -> Point:
        scale = sin(other.angle - self.angle)
        x = self.offset * sin(other.angle) - other.offset * sin(self.angle)
        y = other.offset * cos(self.angle) - self.offset * cos(other.angle)
        return x / scale, y / scale

    def position_of(self, point: Point) -> int:
        """How far along the line the point is, as an index into `Gradients.edge_along`."""
        x, y = point
        return round(y * cos(self.angle) - x * sin(self.angle)) + REACH

    def _distance_from(self, point: Point) -> float:
        """With a sign for its side."""
        return self.offset - point[0] * cos(self.angle) - point[1] * sin(self.angle)


class Gradients:
    """At each pixel: how fast the colour changes, from 0 to 1, and in which direction."""

    def __init__(self, image: Array) -> None:
        # Sobel's operator for each channel, and Di Zenzo's way to combine the channels.
        smooth_down = image[:-2] + 2 * image[1:-1] + image[2:]
        smooth_across = image[:, :-2] + 2 * image[:, 1:-1] + image[:, 2:]
        dx, dy = (smooth_down[:, 2:] - smooth_down[:, :-2]) / 4, (smooth_across[2:] - smooth_across[:-2]) / 4
        xx, yy, xy = length(dx) ** 2, length(dy) ** 2, (dx * dy).sum(2)
        slope = np.sqrt(np.hypot(xx - yy, 2 * xy))
        self.strength = np.pad(slope / (slope + 5), 1)
        self.angle = np.pad(np.arctan2(2 * xy, xx - yy) / 2 % np.pi, 1)
        self.height, self.width = image.shape[:2]
        self.middle = self.width / 2, self.height / 2

    def edge_along(self, line: Line) -> Array:
        """At each step along the line, how much edge runs with it, within a pixel either side."""
        steps = np.arange(-REACH, REACH)
        found = np.zeros(len(steps))
        for offset in (line.offset - 1, line.offset, line.offset + 1):
            x = _pixel_indexes(offset * cos(line.angle) - steps * sin(line.angle), self.width)
            y = _pixel_indexes(offset * sin(line.angle) + steps * cos(line.angle), self.height)
            is_parallel = np.abs(np.sin(self.angle[y, x] - line.angle)) < 0.25
            found = np.maximum(found, np.where(is_parallel, np.minimum(2 * self.strength[y, x], 1), 0))
        return found


def _pixel_indexes(places: Array, side: int) -> Array:
    return np.asarray(places.round().astype(int).clip(0, side - 1))


def strongest_lines(gradients: Gradients, fewest_votes: float) -> list[Line]:
    """The strongest first, without those that nearly coincide with a stronger one."""
    votes = _votes(gradients)
    likely = np.flatnonzero(votes > fewest_votes)
    lines: list[Line] = []
    for index in likely[np.argsort(-votes[likely])[:MOST_COMPARED]].tolist():
        angle, offset = divmod(index, 2 * REACH)
        line = Line(angle * np.pi / ANGLES, offset - REACH)
        if not any(
            line.angle_to(other) < 0.1 and line.gap_to(other, gradients.middle) < 4 for other in lines
        ):
            lines.append(line)
            if len(lines) == MOST_LINES:
                break
    return lines


def _votes(gradients: Gradients) -> Array:
    """For each angle and offset, flattened. A pixel votes only within four degrees of its own angle."""
    y, x = np.nonzero(gradients.strength > 0.25)
    strengths = gradients.strength[y, x]
    own_angles = (gradients.angle[y, x] * ANGLES / np.pi).round().astype(int)
    radians = np.arange(ANGLES) * np.pi / ANGLES
    cosines, sines = np.cos(radians), np.sin(radians)
    votes = np.zeros(ANGLES * 2 * REACH)
    for turn in range(-4, 5):
        angles = (own_angles + turn) % ANGLES
        offsets = (x * cosines[angles] + y * sines[angles] + REACH + 0.5).astype(int)
        votes += np.bincount(angles * 2 * REACH + offsets, strengths, len(votes))
    return votes
