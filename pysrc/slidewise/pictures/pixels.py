"""A picture in Lab colours, from which any quadrilateral can be cut out square."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Point = tuple[float, float]  # x, y
Corners = Sequence[Point]  # top left, top right, bottom right, bottom left

UNIT = ((0, 0), (1, 0), (1, 1), (0, 1))
_LEVELS = np.arange(256) / 255
LINEAR = np.where(_LEVELS > 0.04045, ((_LEVELS + 0.055) / 1.055) ** 2.4, _LEVELS / 12.92).astype(np.float32)
TO_XYZ = np.array([[0.434, 0.376, 0.190], [0.213, 0.715, 0.072], [0.018, 0.109, 0.873]], np.float32).T
TO_LAB = np.array([[0, 116, 0], [500, -500, 0], [0, 200, -200]], np.float32).T
STEPS = 4096
_XYZ = np.linspace(0, 1, STEPS + 1)
CURVE = np.where(_XYZ > 0.008856, np.cbrt(_XYZ), 7.787 * _XYZ + 16 / 116).astype(np.float32)


def to_lab(rgb: Array) -> Array:
    """But for its lightness, which runs from 16."""
    return np.asarray(CURVE[(LINEAR[rgb] @ TO_XYZ * STEPS).astype(np.intp).clip(0, STEPS)] @ TO_LAB)


def to_hex(lab: Array) -> str:
    xyz = np.interp(lab @ np.linalg.inv(TO_LAB), CURVE, _XYZ)
    return "#" + bytes(np.searchsorted(LINEAR, xyz @ np.linalg.inv(TO_XYZ)).clip(0, 255).tolist()).hex()


def length(vectors: Array) -> Array:
    return np.asarray(np.sqrt(np.einsum("...i,...i", vectors, vectors)))


def homography(corners: Corners) -> Array:
    """From the unit square to the corners."""
    rows = []
    for (u, v), (x, y) in zip(UNIT, corners, strict=True):
        rows += [(u, v, 1, 0, 0, 0, -u * x, -v * x), (0, 0, 0, u, v, 1, -u * y, -v * y)]
    return np.append(np.linalg.solve(np.array(rows, float), np.ravel(corners)), 1).reshape(3, 3)


def mapped(corners: Corners, points: Corners) -> list[Point]:
    """Points of the unit square, or round it, as points of the picture."""
    x, y, depth = homography(corners) @ np.column_stack([points, np.ones(len(points))]).T
    return list(zip((x / depth).tolist(), (y / depth).tolist(), strict=True))


def area(corners: Corners) -> float:
    """Zero unless they go clockwise round a convex shape."""
    (ax, ay), (bx, by), (cx, cy), (dx, dy) = corners
    sides = [(bx - ax, by - ay), (cx - bx, cy - by), (dx - cx, dy - cy), (ax - dx, ay - dy)]
    turns = [
        first[0] * second[1] - first[1] * second[0]
        for first, second in zip(sides, sides[1:] + sides[:1], strict=True)
    ]
    return sum(turns) / 4 if min(turns) > 0 else 0


class Picture:
    def __init__(self, rgba: Array) -> None:
        rgb, alpha = rgba[..., :3], rgba[..., 3:]
        if alpha.min() < 255:  # as on a white page
            rgb = (255 - (255 - rgb.astype(np.uint16)) * alpha // 255).astype(np.uint8)
        self.height, self.width = rgb.shape[:2]
        self._levels = [to_lab(rgb)]
        while min((last := self._levels[-1]).shape[:2]) > 60:
            even = last[: last.shape[0] // 2 * 2, : last.shape[1] // 2 * 2]
            self._levels.append((even[::2, ::2] + even[1::2, ::2] + even[::2, 1::2] + even[1::2, 1::2]) / 4)

    @classmethod
    def from_rgba(cls, data: bytes, height: int, width: int) -> "Picture":
        return cls(np.frombuffer(data, np.uint8).reshape(height, width, 4))

    @property
    def corners(self) -> list[Point]:
        return [(u * self.width, v * self.height) for u, v in UNIT]

    @property
    def lightness(self) -> Array:
        return self._levels[0][..., 0]

    def cut(self, corners: Corners, height: int, width: int, margin: int = 0) -> Array:
        """So many pixels, and a margin round them. Beyond the picture, its edge repeats."""
        shrinking = (area(corners) / (height * width)) ** 0.5
        level = int(np.clip(np.log2(max(shrinking, 1)) + 0.4, 0, len(self._levels) - 1))
        source, matrix = self._levels[level], homography(corners).astype(np.float32)
        u = ((np.arange(-margin, width + margin, dtype=np.float32) + 0.5) / width)[None, :]
        v = ((np.arange(-margin, height + margin, dtype=np.float32) + 0.5) / height)[:, None]
        x, y, depth = (row[0] * u + (row[1] * v + row[2]) for row in matrix)
        depth = np.maximum(depth, 1e-3) * 2**level
        rows, cols = source.shape[:2]
        x, y = (x / depth - 0.5).clip(0, cols - 1.001), (y / depth - 0.5).clip(0, rows - 1.001)
        left, top = np.floor(x), np.floor(y)
        across, down = (x - left)[..., None], (y - top)[..., None]
        flat, at = source.reshape(-1, 3), (top * cols + left).astype(np.intp)
        a, b, c, d = (flat.take(at + step, axis=0) for step in (0, 1, cols, cols + 1))
        upper = a + (b - a) * across
        return np.asarray(upper + (c + (d - c) * across - upper) * down)
