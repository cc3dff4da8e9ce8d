"""The features of a grid's cells and borders, given one cell that shows what the floor looks like."""

import numpy as np

from ...core.board import Cell
from ..arrays import Array, feature_array
from ..colours import chroma, colour_distance
from .measurements import Borders, Features, Measurements, either_side, log_scaled


def features_of(grid: Measurements, floor: Cell) -> Features:
    if floor not in grid.features_by_floor:
        grid.features_by_floor[floor] = _features(grid, floor)
    return grid.features_by_floor[floor]


def _features(grid: Measurements, floor: Cell) -> Features:
    colour = grid.colours[floor]
    in_cells = _likeness(grid.samples, colour).mean(2)
    in_vertical = _likeness(grid.vertical.pixels, colour).mean(1).max(2)
    in_horizontal = _likeness(grid.horizontal.pixels, colour).mean(1).max(2)
    return Features(
        _cell_features(grid, floor, in_cells, (in_vertical.mean() + in_horizontal.mean()) / 2),
        _border_features(grid, grid.vertical, in_vertical, in_cells, grid.spread),
        _border_features(grid, grid.horizontal, in_horizontal, in_cells.T, grid.spread.T),
    )


def _likeness(pixels: Array, colour: Array) -> Array:
    """From 1 for that very colour down to 0."""
    return np.asarray(np.exp(-colour_distance(pixels, colour) / 10))


def _cell_features(grid: Measurements, floor: Cell, floor_in_cells: Array, floor_in_borders: float) -> Array:
    distance = colour_distance(grid.colours, grid.colours[floor])
    own_chroma = log_scaled(chroma(grid.colours))
    vertical, horizontal = grid.vertical.seam, grid.horizontal.seam
    seams_round = (vertical[:, :-1] + vertical[:, 1:]) + (horizontal[:, :-1] + horizontal[:, 1:]).T
    return feature_array(
        colour_distance=log_scaled(distance),
        near_colour=np.minimum(distance / 15, 1),
        tint_distance=log_scaled(chroma(grid.colours - grid.colours[floor])),
        floor_share=floor_in_cells,
        pattern_distance=log_scaled(colour_distance(grid.patterns, grid.patterns[floor]).mean(2)),
        spread_difference=np.abs(grid.spread - grid.spread[floor]),
        spread=grid.spread,
        chroma=own_chroma,
        seams_round=seams_round / 4 - grid.clear_seam,
        spread_over_mean=grid.spread - grid.spread.mean(),
        chroma_over_mean=own_chroma - own_chroma.mean(),
        floor_in_lines=np.full(grid.size, floor_in_borders),
    )


def _border_features(
    grid: Measurements, borders: Borders, floor_in_borders: Array, floor_in_cells: Array, spread: Array
) -> Array:
    seam = borders.seam
    floor_beside, spread_beside = either_side(floor_in_cells), either_side(spread)
    more = feature_array(
        floor_in_line=floor_in_borders,
        relative_seam=((seam - grid.faint_seam) / (grid.clear_seam - grid.faint_seam + 0.3)).clip(0, 1),
        faint_seam=np.minimum(seam, 1),
        faintest_seam=np.full(seam.shape, grid.faint_seam, float),
        clearest_seam=np.full(seam.shape, grid.clear_seam, float),
        faint_contrast=np.minimum(borders.contrast, 1),
        least_floor=np.minimum(*floor_beside),
        most_floor=np.maximum(*floor_beside),
        least_spread=np.minimum(*spread_beside),
        most_spread=np.maximum(*spread_beside),
    )
    return np.concatenate([borders.features, more], -1)
