"""Marks of ink that could be numbers, and how likely each is to be which."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ..arrays import Array
from .blobs import blobs

HEIGHT, WIDTH = 16, 24  # of a mark, as the network sees it
NUMBERS = 37  # 0 to 36; one more output is for anything else
SHORTEST_DIGIT = 5  # pixels
MOST_BLOBS = 400
NO_NUMBER = -5  # a mark is dropped if no number has a higher log probability


class Marks(NamedTuple):
    boxes: Array  # top, left, bottom, right
    log_probabilities: Array  # of each number

    @classmethod
    def joined(cls, parts: Sequence["Marks"]) -> "Marks":
        boxes, log_probabilities = zip(*parts, strict=True)
        return cls(np.concatenate(boxes), np.concatenate(log_probabilities))

    @property
    def middles(self) -> Array:
        """y and x."""
        return np.asarray((self.boxes[:, :2] + self.boxes[:, 2:]) / 2)

    @property
    def sizes(self) -> Array:
        """Height and width."""
        return np.asarray(self.boxes[:, 2:] - self.boxes[:, :2])


def marks_in(ink: Array, threshold: float, tallest: float) -> Marks:
    """`ink` is how much each pixel stands out from its background."""
    digits = _digit_boxes(blobs(ink > threshold), tallest)
    # A digit with a neighbour may still stand alone: the neighbour could be a tile's edge.
    boxes = np.concatenate([_two_digit_boxes(digits), digits])
    inputs = [network_input(ink[top:bottom, left:right]) for top, left, bottom, right in boxes.tolist()]
    log_probabilities = _classified(np.array(inputs).reshape(-1, HEIGHT * WIDTH))
    likely = log_probabilities.max(1, initial=-np.inf) > NO_NUMBER
    return Marks(boxes[likely], log_probabilities[likely])


def _digit_boxes(found: Array, tallest: float) -> Array:
    """Of the blobs that are shaped like digits, the tallest first."""
    top, left, bottom, right, area = found.T
    height, width = bottom - top, right - left
    has_digit_height = (height >= SHORTEST_DIGIT) & (height <= tallest)
    fits = has_digit_height & (width < 2.2 * height) & (7 * area > height * width)
    return np.asarray(found[fits][np.argsort(-height[fits], kind="stable")[:MOST_BLOBS], :4])


def _two_digit_boxes(digits: Array) -> Array:
    """Round each two that stand side by side."""
    top, left, bottom, right = digits.T
    height = np.maximum.outer(bottom - top, bottom - top)
    are_level = np.abs(top[:, None] - top) + np.abs(bottom[:, None] - bottom) < 0.42 * height
    gap = left - right[:, None]
    are_adjacent = (gap > -0.15 * height) & (gap < 0.62 * height) & (left > left[:, None])
    first, second = (digits[indexes] for indexes in np.nonzero(are_level & are_adjacent))
    return np.column_stack([np.minimum(first, second)[:, :2], np.maximum(first, second)[:, 2:]])


@cache
def _resampling_matrix(old_count: int, new_count: int) -> Array:
    """The share of each old pixel in each new one, when a row of them is stretched or shrunk."""
    middles = (np.arange(new_count)[:, None] + 0.5) * old_count / new_count
    reach = max(1, old_count / new_count)
    shares = np.maximum(0, 1 - np.abs(np.arange(old_count) + 0.5 - middles) / reach)
    return np.asarray(shares / shares.sum(1, keepdims=True), np.float32)


def network_input(ink: Array) -> Array:
    """A mark's ink at the network's height, in its own proportions, centred and flattened."""
    rows, cols = ink.shape
    width = max(1, min(WIDTH, round(HEIGHT * cols / rows)))
    scaled = _resampling_matrix(rows, HEIGHT) @ np.maximum(ink, 0) @ _resampling_matrix(cols, width).T
    background = scaled.min() * 0.7
    image, left = np.zeros((HEIGHT, WIDTH), np.float32), (WIDTH - width) // 2
    image[:, left : left + width] = (scaled - background) / (scaled.max() - background + 1e-6)
    return image.ravel()


@cache
def _layers() -> list[Array]:
    """The network that reads numbers. The last row of each layer is its bias."""
    layers = json.loads(Path(__file__).with_name("weights.json").read_bytes())
    return [np.array(layer["rows"], np.float32) * np.float32(layer["unit"]) for layer in layers]


def _classified(inputs: Array) -> Array:
    """For each input, the log probability of each number."""
    hidden, output = _layers()
    units = np.maximum(inputs @ hidden[:-1] + hidden[-1], 0)
    scores = units @ output[:-1] + output[-1]
    return np.asarray((scores - np.logaddexp.reduce(scores, 1, keepdims=True))[:, :NUMBERS])
