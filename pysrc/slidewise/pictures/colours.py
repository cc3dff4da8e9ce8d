"""Converts between sRGB and Lab, in which distances match the differences that people see.

A colour is its lightness, its green-to-red `a` and its blue-to-yellow `b`. Lightness here is 16 more than
CIE's.
"""

import numpy as np

from .arrays import Array, length

_SRGB = np.arange(256) / 255
TO_LINEAR = np.where(_SRGB > 0.04045, ((_SRGB + 0.055) / 1.055) ** 2.4, _SRGB / 12.92).astype(np.float32)
TO_XYZ = np.array([[0.434, 0.376, 0.190], [0.213, 0.715, 0.072], [0.018, 0.109, 0.873]], np.float32).T
TO_LAB = np.array([[0, 116, 0], [500, -500, 0], [0, 200, -200]], np.float32).T
# Lab's cube root is looked up, which is faster than computing it for each pixel.
STEPS = 4096
_XYZ = np.linspace(0, 1, STEPS + 1)
CUBE_ROOT = np.where(_XYZ > 0.008856, np.cbrt(_XYZ), 7.787 * _XYZ + 16 / 116).astype(np.float32)
CHANNEL_WEIGHTS = np.array([0.6, 1, 1], np.float32)  # light and shadow change a colour's lightness most


def to_lab(rgb: Array) -> Array:
    xyz = TO_LINEAR[rgb] @ TO_XYZ
    return np.asarray(CUBE_ROOT[(xyz * STEPS).astype(np.intp).clip(0, STEPS)] @ TO_LAB)


def to_hex(lab: Array) -> str:
    """One colour, as `#rrggbb`."""
    xyz = np.interp(lab @ np.linalg.inv(TO_LAB), CUBE_ROOT, _XYZ)
    rgb = np.searchsorted(TO_LINEAR, xyz @ np.linalg.inv(TO_XYZ)).clip(0, 255)
    return "#" + bytes(rgb.tolist()).hex()


def chroma(colours: Array) -> Array:
    """How far each is from grey."""
    return length(colours[..., 1:])


def colour_distance(first: Array, second: Array) -> Array:
    """Lightness counts for less than it does in Lab itself."""
    return length((first - second) * CHANNEL_WEIGHTS)
