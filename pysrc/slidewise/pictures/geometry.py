"""Quadrilaterals in a picture, and the perspective that maps a square onto one."""

from collections.abc import Sequence
from math import dist, sqrt

import numpy as np

from ..core.board import Cell
from .arrays import Array

Point = tuple[float, float]  # x, y
Corners = Sequence[Point]  # top left, top right, bottom right, bottom left

UNIT_SQUARE = ((0, 0), (1, 0), (1, 1), (0, 1))


def rectangle(left: float, top: float, right: float, bottom: float) -> list[Point]:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def homography(corners: Corners) -> Array:
    """The matrix that maps the unit square to the corners."""
    equations = []
    for (u, v), (x, y) in zip(UNIT_SQUARE, corners, strict=True):
        equations += [(u, v, 1, 0, 0, 0, -u * x, -v * x), (0, 0, 0, u, v, 1, -u * y, -v * y)]
    return np.append(np.linalg.solve(np.array(equations, float), np.ravel(corners)), 1).reshape(3, 3)


def mapped(corners: Corners, points: Corners) -> list[Point]:
    """Points of the unit square, or round it, as points of the picture: (0.5, 0.5) gives the middle."""
    x, y, depth = homography(corners) @ np.column_stack([points, np.ones(len(points))]).T
    return list(zip((x / depth).tolist(), (y / depth).tolist(), strict=True))


def area(corners: Corners) -> float:
    """Zero unless they go clockwise round a convex shape."""
    (ax, ay), (bx, by), (cx, cy), (dx, dy) = corners
    sides = [(bx - ax, by - ay), (cx - bx, cy - by), (dx - cx, dy - cy), (ax - dx, ay - dy)]
    next_sides = sides[1:] + sides[:1]
    cross_products = [x1 * y2 - y1 * x2 for (x1, y1), (x2, y2) in zip(sides, next_sides, strict=True)]
    return sum(cross_products) / 4 if min(cross_products) > 0 else 0


def are_close(first: Corners, second: Corners, size: Cell, cells: float) -> bool:
    """Whether each corner of a board of this size is less than so many cells from its counterpart."""
    cell_side = sqrt(area(first) / (size[0] * size[1]))
    return max(map(dist, first, second)) < cells * cell_side
