"""A picture in Lab colours, from which any quadrilateral can be cut out as a rectangle."""

import numpy as np

from .arrays import Array
from .colours import to_lab
from .geometry import Corners, Point, area, homography, rectangle

SMALLEST_LEVEL = 60  # pixels; a level of the pyramid that is no larger is not halved again


class Picture:
    def __init__(self, rgba: Array) -> None:
        self.height, self.width = rgba.shape[:2]
        # Each level is half as large as the last. Shrinking from the nearest avoids aliasing.
        self._pyramid = [to_lab(_on_white(rgba))]
        while min(self._pyramid[-1].shape[:2]) > SMALLEST_LEVEL:
            self._pyramid.append(_halved(self._pyramid[-1]))

    @classmethod
    def from_rgba(cls, data: bytes, height: int, width: int) -> "Picture":
        return cls(np.frombuffer(data, np.uint8).reshape(height, width, 4))

    @property
    def corners(self) -> list[Point]:
        return rectangle(0, 0, self.width, self.height)

    @property
    def area(self) -> int:
        return int(self.height * self.width)

    @property
    def lightness(self) -> Array:
        return self._pyramid[0][..., 0]

    def cut(self, corners: Corners, height: int, width: int, margin: int = 0) -> Array:
        """So many pixels, and a margin round them. Beyond the picture, its edge repeats."""
        shrinking = (area(corners) / (height * width)) ** 0.5
        level = int(np.clip(np.log2(max(shrinking, 1)) + 0.4, 0, len(self._pyramid) - 1))
        u = ((np.arange(-margin, width + margin, dtype=np.float32) + 0.5) / width)[None, :]
        v = ((np.arange(-margin, height + margin, dtype=np.float32) + 0.5) / height)[:, None]
        x, y, depth = (row[0] * u + (row[1] * v + row[2]) for row in homography(corners).astype(np.float32))
        depth = np.maximum(depth, 1e-3) * 2**level
        return _interpolated(self._pyramid[level], x / depth - 0.5, y / depth - 0.5)


def _on_white(rgba: Array) -> Array:
    rgb, alpha = rgba[..., :3], rgba[..., 3:]
    if alpha.min() == 255:
        return rgb
    return np.asarray(255 - (255 - rgb.astype(np.uint16)) * alpha // 255, np.uint8)


def _halved(image: Array) -> Array:
    even = image[: image.shape[0] // 2 * 2, : image.shape[1] // 2 * 2]
    return np.asarray((even[::2, ::2] + even[1::2, ::2] + even[::2, 1::2] + even[1::2, 1::2]) / 4)


def _interpolated(image: Array, x: Array, y: Array) -> Array:
    """The colour at each point, by bilinear interpolation."""
    rows, cols = image.shape[:2]
    x, y = x.clip(0, cols - 1.001), y.clip(0, rows - 1.001)
    left, top = np.floor(x), np.floor(y)
    across, down = (x - left)[..., None], (y - top)[..., None]
    pixels, index = image.reshape(-1, 3), (top * cols + left).astype(np.intp)
    top_left, top_right, bottom_left, bottom_right = (
        pixels.take(index + step, axis=0) for step in (0, 1, cols, cols + 1)
    )
    upper = top_left + (top_right - top_left) * across
    lower = bottom_left + (bottom_right - bottom_left) * across
    return np.asarray(upper + (lower - upper) * down)
