"""Marks of ink that could be numbers, and how likely each is to be which."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ..pixels import Array

HEIGHT, WIDTH = 16, 24  # of a mark, as the network sees it
NUMBERS = 37  # 0 to 36; one more output is for anything else
SMALLEST = 5  # pixels high
MOST_BLOBS = 400


class Marks(NamedTuple):
    boxes: Array  # top, left, bottom, right
    odds: Array  # the log probability of each number


def blobs(mask: Array) -> Array:
    """The box and area of each patch that hangs together. Runs of pixels are joined, not single ones."""
    stride = mask.shape[1] + 2
    edges = np.flatnonzero(np.diff(np.pad(mask, ((0, 0), (1, 1))).ravel()))
    starts, stops = edges[::2], edges[1::2]
    first, last = np.searchsorted(stops, starts - stride), np.searchsorted(starts, stops - stride, "right")
    counts = np.maximum(last - first, 0)
    lower = np.repeat(np.arange(len(starts)), counts)
    upper = np.arange(len(lower)) + np.repeat(first - counts.cumsum() + counts, counts)
    roots = np.arange(len(starts))
    while (apart := roots[lower] != roots[upper]).any():
        lower, upper = lower[apart], upper[apart]
        pairs = roots[lower], roots[upper]
        roots[np.maximum(*pairs)] = np.minimum(*pairs)
        while (roots != (higher := roots[roots])).any():
            roots = higher
    order = np.argsort(roots, kind="stable")
    if not len(order):
        return np.zeros((0, 5), int)
    heads = np.flatnonzero(np.diff(roots[order], prepend=-1))
    rows, left = np.divmod(starts[order], stride)
    lengths = (stops - starts)[order]
    lows = (np.minimum.reduceat(each, heads) for each in (rows, left))
    highs = (np.maximum.reduceat(each, heads) for each in (rows + 1, left + lengths))
    return np.column_stack([*lows, *highs, np.add.reduceat(lengths, heads)])


def _grouped(found: Array, tallest: float) -> Array:
    """Boxes of the blobs that are shaped like digits, those side by side as one."""
    height, width = found[:, 2] - found[:, 0], found[:, 3] - found[:, 1]
    fits = (
        (height >= SMALLEST)
        & (height <= tallest)
        & (width < 2.2 * height)
        & (7 * found[:, 4] > height * width)
    )
    boxes = found[fits][np.argsort(-height[fits], kind="stable")[:MOST_BLOBS], :4]
    top, left, bottom, right = boxes.T
    size = np.maximum.outer(bottom - top, bottom - top)
    astray = np.abs(top[:, None] - top) + np.abs(bottom[:, None] - bottom)
    gaps = left - right[:, None]
    beside = (astray < 0.42 * size) & (gaps > -0.15 * size) & (gaps < 0.62 * size) & (left > left[:, None])
    one, other = np.nonzero(beside)
    pairs = np.column_stack(
        [np.minimum(boxes[one], boxes[other])[:, :2], np.maximum(boxes[one], boxes[other])[:, 2:]]
    )
    # A digit with a neighbour may still stand alone: that could be a tile's edge.
    return np.concatenate([pairs, boxes])


@cache
def _shares(source: int, target: int) -> Array:
    """Of each pixel in each new one, when a row of them is stretched or shrunk."""
    middles, reach = (np.arange(target)[:, None] + 0.5) * source / target, max(1, source / target)
    shares = np.maximum(0, 1 - np.abs(np.arange(source) + 0.5 - middles) / reach)
    return np.asarray(shares / shares.sum(1, keepdims=True), np.float32)


def pattern(ink: Array) -> Array:
    """A mark's ink at the network's height, in its own proportions, centred."""
    width = max(1, min(WIDTH, round(HEIGHT * ink.shape[1] / ink.shape[0])))
    scaled = _shares(ink.shape[0], HEIGHT) @ np.maximum(ink, 0) @ _shares(ink.shape[1], width).T
    seen, left = np.zeros((HEIGHT, WIDTH), np.float32), (WIDTH - width) // 2
    seen[:, left : left + width] = (scaled - scaled.min() * 0.7) / (scaled.max() - scaled.min() * 0.7 + 1e-6)
    return seen.ravel()


@cache
def _layers() -> list[Array]:
    """The network that reads numbers. The last row of each layer is its constant."""
    layers = json.loads(Path(__file__).with_name("weights.json").read_bytes())
    return [np.array(layer["rows"], np.float32) * np.float32(layer["unit"]) for layer in layers]


def marks_in(ink: Array, level: float, tallest: float) -> Marks:
    boxes = _grouped(blobs(ink > level), tallest)
    seen = np.array([pattern(ink[top:bottom, left:right]) for top, left, bottom, right in boxes.tolist()])
    hidden, output = _layers()
    scores = (
        np.maximum(seen.reshape(-1, HEIGHT * WIDTH) @ hidden[:-1] + hidden[-1], 0) @ output[:-1] + output[-1]
    )
    odds = (scores - np.logaddexp.reduce(scores, 1, keepdims=True))[:, :NUMBERS]
    likely = odds.max(1, initial=-np.inf) > -5
    return Marks(boxes[likely], odds[likely])


def joined(found: list[Marks]) -> Marks:
    return Marks(*(np.concatenate(part) for part in zip(*found, strict=True)))
