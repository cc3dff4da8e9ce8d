"""Which vehicle of a pictured board is the target, and where its exit is."""

from collections.abc import Sequence

import numpy as np

from ...core.board import ACROSS, UPRIGHT, Cell
from ...formats.sheet import exit_row
from .. import weights
from ..arrays import Array, feature_array, length
from ..colours import chroma, colour_distance
from .measurements import CELL, MARGIN, Measurements
from .tiling import Box

RED_HUE = 0.6  # radians, in Lab
FRAME = MARGIN - 3  # pixels, at the outside of the margin
# What counts for an exit, in log odds.
RIGHT_OR_DOWN, USUAL_EXIT, GAP_IN_FRAME, TARGET_ALREADY_THERE = 2.5, 3, 5, -6


def colour_of(grid: Measurements, box: Box) -> Array:
    """Of its body: the more colourful half of it, which leaves out windows, letters and glare."""
    samples = grid.samples[box.slices].reshape(-1, 3)
    chromas = chroma(samples)
    return np.asarray(np.median(samples[chromas >= np.median(chromas) - 8], axis=0))


def _is_across(vehicle: Box) -> bool:
    return vehicle.height == 1


def _usual_exit(vehicle: Box, size: Cell) -> str | None:
    """The way out, if the vehicle lies in the exit's usual lane, however the board is turned."""
    lane, lanes = (vehicle.top, size[0]) if _is_across(vehicle) else (vehicle.left, size[1])
    usual = min(exit_row(lanes), lanes - 3)
    mirrored = lanes - 1 - usual
    if lane not in (usual, mirrored):
        return None
    if _is_across(vehicle):
        return "R" if lane == usual else "L"
    return "D" if lane == mirrored else "U"


def target_features(grid: Measurements, vehicles: Sequence[Box]) -> Array:
    colours = np.array([colour_of(grid, vehicle) for vehicle in vehicles])
    lightness, green_to_red, blue_to_yellow = colours.T
    hue = np.arctan2(blue_to_yellow, green_to_red)
    distances = colour_distance(colours[:, None], colours).astype(float)
    np.fill_diagonal(distances, np.inf)
    own_colour = np.minimum(distances.min(1) / 15, 1)  # 1 if no other vehicle is like it
    are_most_alike = own_colour.mean() < 0.3
    exits = [_usual_exit(vehicle, grid.size) for vehicle in vehicles]
    return feature_array(
        redness=np.exp(-(((hue - RED_HUE) / 0.3) ** 2)) * np.minimum(chroma(colours) / 50, 1),
        green_to_red=green_to_red / 50,
        lightness=lightness / 50,
        own_colour=own_colour,
        only_own_colour=own_colour if are_most_alike else np.zeros(len(vehicles)),
        usual_lane=[direction == "R" for direction in exits],
        turned_lane=[direction is not None for direction in exits],
        across=[_is_across(vehicle) for vehicle in vehicles],
        short=[vehicle.area == 2 for vehicle in vehicles],
    )


def ranked_targets(grid: Measurements, pieces: Sequence[Box]) -> list[tuple[float, Box]]:
    """Each vehicle after how far its score trails the best, the likeliest first."""
    vehicles = [box for box in pieces if box.area > 1]
    if not vehicles:
        return []
    scores = target_features(grid, vehicles) @ weights.TARGET
    return sorted(zip((scores.max() - scores).tolist(), vehicles, strict=True))


def possible_exits(grid: Measurements, target: Box) -> list[tuple[float, str]]:
    """Both directions along the target's lane, each after how far its score trails the better."""
    directions = ACROSS if _is_across(target) else UPRIGHT
    scores = {direction: _exit_score(grid, target, direction) for direction in directions}
    return [(max(scores.values()) - score, direction) for direction, score in scores.items()]


def _exit_score(grid: Measurements, target: Box, direction: str) -> float:
    rows, cols = grid.size
    cells_to_go = {
        "U": target.top,
        "D": rows - target.top - target.height,
        "L": target.left,
        "R": cols - target.left - target.width,
    }[direction]
    lane = target.top if _is_across(target) else target.left
    score = GAP_IN_FRAME * _gap_in_frame(grid, direction, lane)
    if direction in "RD":
        score += RIGHT_OR_DOWN
    if direction == _usual_exit(target, grid.size):
        score += USUAL_EXIT
    return score + (min(cells_to_go, 3) / 2 if cells_to_go else TARGET_ALREADY_THERE)


def _gap_in_frame(grid: Measurements, direction: str, lane: int) -> float:
    """From 0 to 1.5: how much more the frame stands out at the end of this lane than of any other."""
    image = grid.image if direction in ACROSS else grid.image.swapaxes(0, 1)
    side = image[MARGIN:-MARGIN, -FRAME:] if direction in "RD" else image[MARGIN:-MARGIN, :FRAME]
    by_lane = side.reshape(-1, CELL, FRAME, 3)[:, 5:-5].mean(1)
    oddness = length(by_lane - np.median(by_lane, axis=0)).mean(1)
    return float(np.log((oddness[lane] + 2) / (np.delete(oddness, lane).max() + 2)).clip(0, 1.5))
