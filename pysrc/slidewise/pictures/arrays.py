"""Small helpers for NumPy's arrays."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[Any]


def length(vectors: Array) -> Array:
    """Of each vector along the last axis. Between two Lab colours, it is how different they look."""
    return np.asarray(np.sqrt(np.einsum("...i,...i", vectors, vectors)))


def feature_array(**features: ArrayLike) -> Array:
    """Arrays of one shape, side by side along a new last axis. Their names are only for the reader."""
    return np.stack(list(features.values()), -1)


def feature_vector(**features: float) -> Array:
    """Single numbers, in order. Their names are only for the reader."""
    return np.array(list(features.values()), float)


def running_maximum(values: Array, reach: int) -> Array:
    """The greatest within reach, along the last axis: [0, 5, 0, 0] gives [5, 5, 5, 0] with a reach of 1."""
    result = values.copy()
    for step in range(1, reach + 1):
        np.maximum(result[..., step:], values[..., :-step], out=result[..., step:])
        np.maximum(result[..., :-step], values[..., step:], out=result[..., :-step])
    return result
