"""Finds the connected patches of a mask. It joins whole runs of pixels, which is fast in NumPy."""

import numpy as np

from ..arrays import Array


def blobs(mask: Array) -> Array:
    """The top, left, bottom, right and area of each patch. Pixels that touch at a corner are connected."""
    stride = mask.shape[1] + 2  # a blank pixel at each end keeps a run within its row
    changes = np.flatnonzero(np.diff(np.pad(mask, ((0, 0), (1, 1))).ravel()))
    starts, stops = changes[::2], changes[1::2]
    if not len(starts):
        return np.zeros((0, 5), int)
    roots = _roots(len(starts), *_touching_runs(starts, stops, stride))
    order = np.argsort(roots, kind="stable")
    first_runs = np.flatnonzero(np.diff(roots[order], prepend=-1))  # of each patch
    rows, lefts = np.divmod(starts[order], stride)
    lengths = (stops - starts)[order]
    top, bottom = np.minimum.reduceat(rows, first_runs), np.maximum.reduceat(rows + 1, first_runs)
    left, right = np.minimum.reduceat(lefts, first_runs), np.maximum.reduceat(lefts + lengths, first_runs)
    return np.column_stack([top, left, bottom, right, np.add.reduceat(lengths, first_runs)])


def _touching_runs(starts: Array, stops: Array, stride: int) -> tuple[Array, Array]:
    """Each pair of a run and one that touches it in the row above, as two arrays of indexes."""
    first_above = np.searchsorted(stops, starts - stride)
    past_above = np.searchsorted(starts, stops - stride, "right")
    counts = np.maximum(past_above - first_above, 0)
    lower = np.repeat(np.arange(len(starts)), counts)
    first_pairs = counts.cumsum() - counts
    upper = np.arange(len(lower)) + np.repeat(first_above - first_pairs, counts)
    return lower, upper


def _roots(count: int, lower: Array, upper: Array) -> Array:
    """For each run, the first run of its patch. This is union-find, on all the pairs at once."""
    roots = np.arange(count)
    while (are_apart := roots[lower] != roots[upper]).any():
        lower, upper = lower[are_apart], upper[are_apart]
        pairs = roots[lower], roots[upper]
        roots[np.maximum(*pairs)] = np.minimum(*pairs)
        while (roots != (grandparents := roots[roots])).any():
            roots = grandparents
    return roots
