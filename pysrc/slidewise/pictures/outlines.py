"""Finds the large quadrilaterals in a photo, so that a board seen at a slant can be looked at squarely."""

from itertools import combinations
from math import cos, dist, pi, sin
from typing import NamedTuple

import numpy as np

from .pixels import Array, Picture, Point, area, length

SIDE = 240  # of the view in which lines are looked for
ANGLES = 180
MOST_LINES, MOST_PAIRS = 26, 90
SMALLEST_SIDE = 0.22 * SIDE


class Line(NamedTuple):
    """Of the points whose distance along the normal at this angle is `offset`."""

    angle: float
    offset: float


def _slopes(view: Array) -> tuple[Array, Array]:
    """How steep the colours are at each pixel, and the angle across which."""
    rows, cols = view[:-2] + 2 * view[1:-1] + view[2:], view[:, :-2] + 2 * view[:, 1:-1] + view[:, 2:]
    dx, dy = (rows[:, 2:] - rows[:, :-2]) / 4, (cols[2:] - cols[:-2]) / 4
    xx, yy, xy = length(dx) ** 2, length(dy) ** 2, (dx * dy).sum(2)
    steep = np.sqrt(np.hypot(xx - yy, 2 * xy))
    return np.pad(steep / (steep + 5), 1), np.pad(np.arctan2(2 * xy, xx - yy) / 2 % np.pi, 1)


def _lines(strength: Array, angle: Array) -> list[Line]:
    """By a Hough transform, in which each pixel votes only near its own angle."""
    y, x = np.nonzero(strength > 0.25)
    reach, own = 2 * SIDE, (angle[y, x] * ANGLES / np.pi).round().astype(int)
    votes = np.zeros(ANGLES * 2 * reach)
    cosines, sines = np.cos(np.arange(ANGLES) * np.pi / ANGLES), np.sin(np.arange(ANGLES) * np.pi / ANGLES)
    for turn in range(-4, 5):
        at = (own + turn) % ANGLES
        offsets = (x * cosines[at] + y * sines[at] + reach + 0.5).astype(int)
        votes += np.bincount(at * 2 * reach + offsets, strength[y, x], len(votes))
    lines: list[Line] = []
    likely = np.flatnonzero(votes > SMALLEST_SIDE / 4)
    middle = strength.shape[1] / 2, strength.shape[0] / 2
    for at in likely[np.argsort(-votes[likely])[:1500]].tolist():
        line = Line(at // (2 * reach) * np.pi / ANGLES, at % (2 * reach) - reach)
        if not any(_turn(line, other) < 0.1 and _gap(line, other, middle) < 4 for other in lines):
            lines.append(line)
            if len(lines) == MOST_LINES:
                break
    return lines


def _turn(first: Line, second: Line) -> float:
    return abs((first.angle - second.angle + pi / 2) % pi - pi / 2)


def _gap(first: Line, second: Line, point: Point) -> float:
    """Between two lines that are nearly parallel, abreast of a point."""
    one, other = (
        line.offset - point[0] * cos(line.angle) - point[1] * sin(line.angle) for line in (first, second)
    )
    return abs(one - other * (1 if abs(first.angle - second.angle) < pi / 2 else -1))


def _crossing(first: Line, second: Line) -> Point:
    scale = sin(second.angle - first.angle)
    x = first.offset * sin(second.angle) - second.offset * sin(first.angle)
    y = second.offset * cos(first.angle) - first.offset * cos(second.angle)
    return x / scale, y / scale


def _upright(corners: list[Point]) -> list[Point]:
    """Clockwise, from the corner that leaves the top side most nearly level."""
    corners = corners if area(corners) else corners[::-1]
    turns = [corners[at:] + corners[:at] for at in range(4)]
    return max(turns, key=lambda each: each[1][0] - each[0][0] + each[2][0] - each[3][0])


def outlines(picture: Picture, most: int) -> list[list[Point]]:
    """Those whose sides have most edge along them come first."""
    scale = SIDE / max(picture.height, picture.width)
    height, width = max(8, round(picture.height * scale)), max(8, round(picture.width * scale))
    strength, angle = _slopes(picture.cut(picture.corners, height, width))
    lines, steps = _lines(strength, angle), np.arange(-2 * SIDE, 2 * SIDE)

    def support(line: Line) -> list[float]:
        """The sum of edge that runs with the line, up to each step along it."""
        found = np.zeros(len(steps))
        for aside in (-1, 0, 1):
            x = (
                ((line.offset + aside) * cos(line.angle) - steps * sin(line.angle))
                .round()
                .astype(int)
                .clip(0, width - 1)
            )
            y = (
                ((line.offset + aside) * sin(line.angle) + steps * cos(line.angle))
                .round()
                .astype(int)
                .clip(0, height - 1)
            )
            found = np.maximum(
                found, np.minimum(2 * strength[y, x], 1) * (np.abs(np.sin(angle[y, x] - line.angle)) < 0.25)
            )
        return list(found.cumsum().tolist())

    sums = {line: support(line) for line in lines}

    def along(line: Line, ends: tuple[Point, Point]) -> tuple[float, int]:
        first, last = sorted(round(y * cos(line.angle) - x * sin(line.angle)) + 2 * SIDE for x, y in ends)
        return sums[line][last] - sums[line][first], last - first

    middle = width / 2, height / 2
    pairs = [
        pair for pair in combinations(lines, 2) if _turn(*pair) < 0.4 and _gap(*pair, middle) > SMALLEST_SIDE
    ]
    found = []
    for (a, c), (b, d) in combinations(pairs[:MOST_PAIRS], 2):
        if min(_turn(a, b), _turn(a, d), _turn(c, b), _turn(c, d)) < 0.9:
            continue
        corners = [_crossing(d, a), _crossing(a, b), _crossing(b, c), _crossing(c, d)]
        if all(-10 < x < width + 10 and -10 < y < height + 10 for x, y in corners):
            sides = [
                along(line, (corners[at], corners[(at + 1) % 4])) for at, line in enumerate((a, b, c, d))
            ]
            lengths = [side for _, side in sides]
            if min(lengths) > max(SMALLEST_SIDE, 0.55 * max(lengths)):
                shares = [edge / side for edge, side in sides]
                found.append(((sum(shares) / 4 + min(shares)) * sum(lengths) ** 0.3, _upright(corners)))
    chosen: list[list[Point]] = []
    for _, corners in sorted(found, reverse=True)[:200]:
        apart = (max(map(dist, corners, other)) for other in chosen)
        if len(chosen) < most and area(corners) and all(distance > 0.04 * SIDE for distance in apart):
            chosen.append(corners)
    return [[((x + 0.5) / scale, (y + 0.5) / scale) for x, y in corners] for corners in chosen]
