"""Finds the board: of the grids that the edges suggest, the one that reads best."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from ...core.board import Cell
from ...core.jobs import Activity, Job, Progress
from ...core.puzzle import PresetName
from ...formats.sheet import USUAL_SIZES
from .. import weights
from ..arrays import Array, feature_vector
from ..geometry import Corners, are_close, area
from ..grids.finding import GridProposal, grids_near, likeliest, slanted_grids, upright_grids
from ..pixels import Picture
from .features import features_of
from .measurements import Measurements, inner_borders
from .scores import odds_of
from .tiling import Tiling, best_tilings, board_features, likely_rules

MOST_UPRIGHT, MOST_SLANTED = 10, 14  # grids that are read
CONVINCING = 2.5  # a board that scores this much is not looked for at a slant too
NEAR_CORNERS = 0.6  # cells, by which a grid may miss the corners that the user gave
GREATEST_LEAD = 12
NO_PIECE = -1


class Detection(NamedTuple):
    score: float  # the log odds that it is the board
    grid: Measurements
    tiling: Tiling
    features: Array


def detect_boards(picture: Picture, size: Cell | None, rules: PresetName | None) -> Job[list[Detection]]:
    """The likeliest first."""
    upright = likeliest(upright_grids(picture), MOST_UPRIGHT, size)
    found = yield from _read_each(picture, upright, rules, is_slanted=False)
    if all(detection.score < CONVINCING for detection in _merged(found)):
        slanted = likeliest(slanted_grids(picture), MOST_SLANTED, size)
        found += yield from _read_each(picture, slanted, rules, is_slanted=True)
    return _merged(found)


def detect_size(picture: Picture, corners: Corners, rules: PresetName | None) -> Job[list[Detection]]:
    """Boards with these corners, the likeliest first."""
    proposals = [
        proposal._replace(corners=list(corners))
        for proposal in grids_near(picture, corners)
        if are_close(proposal.corners, corners, proposal.size, NEAR_CORNERS)
    ]
    proposals += [GridProposal(0, list(corners), size, np.zeros(0)) for size in USUAL_SIZES]
    found = yield from _read_each(picture, likeliest(proposals, MOST_UPRIGHT), rules, is_slanted=False)
    return _merged(found)


def _read_each(
    picture: Picture, proposals: Iterable[GridProposal], rules: PresetName | None, *, is_slanted: bool
) -> Job[list[Detection]]:
    found = []
    for proposal in proposals:
        found.append(_detection(picture, proposal, rules, is_slanted=is_slanted))
        yield Progress(Activity.FINDING_BOARD)
    return found


def _merged(detections: list[Detection]) -> list[Detection]:
    """Grids that read alike bear one another out, so their odds are added. The likeliest first."""
    kept: dict[object, Detection] = {}
    for detection in sorted(detections, key=lambda each: -each.score):
        board = detection.grid.size, detection.tiling.pieces
        if better := kept.get(board):
            kept[board] = better._replace(score=float(np.logaddexp(better.score, detection.score)))
        else:
            kept[board] = detection
    return sorted(kept.values(), key=lambda each: -each.score)


def _detection(
    picture: Picture, proposal: GridProposal, rules: PresetName | None, *, is_slanted: bool
) -> Detection:
    size = proposal.size
    grid = Measurements(picture, proposal.corners, size)
    best, *others = best_tilings(grid, [rules] if rules else likely_rules(size), floors=3, breadth=2)
    lead = min(best.score - others[0].score, GREATEST_LEAD) if others else GREATEST_LEAD
    parts = [
        feature_vector(constant=1, window=proposal.score),
        _fit_features(grid, best),
        feature_vector(lead=np.log1p(lead)),
        _piece_features(best, size),
        board_features(best, size)[:-1],  # the last is the same as `full`
        feature_vector(
            slanted=is_slanted,
            share_of_picture=np.log(area(proposal.corners) / picture.area),
            usual_size=size in USUAL_SIZES,
            cells=np.log(size[0] * size[1] / 36),
        ),
    ]
    features = np.concatenate(parts)
    return Detection(float(features @ weights.DETECTION), grid, best, features)


def _piece_features(tiling: Tiling, size: Cell) -> Array:
    cells = size[0] * size[1]
    share_of_singles = len([box for box in tiling.pieces if box.area == 1]) / cells
    share_filled = (cells - tiling.gap_count(size)) / cells
    are_vehicles = tiling.rules == "rush-hour"
    return feature_vector(
        walls=share_of_singles if are_vehicles else 0,
        singles=0 if are_vehicles else share_of_singles,
        pieces=min(len(tiling.pieces), 8),
        filled=min(share_filled, 0.5),
        full=share_filled == 1,
    )


def _fit_features(grid: Measurements, tiling: Tiling) -> Array:
    """How well the borders bear a tiling out: its pieces have outlines, and no seams within."""
    owners = piece_numbers(tiling, grid.size)
    before, after = owners_beside_borders(owners)
    between_pieces, within_piece = before != after, (before == after) & (before != NO_PIECE)
    odds = odds_of(features_of(grid, tiling.floor))
    joined = inner_borders(odds.vertical.within_piece, odds.horizontal.within_piece)
    outlined = inner_borders(odds.vertical.on_outline, odds.horizontal.on_outline)
    joins = np.tanh((joined - 2 * outlined) / 3)
    vertical, horizontal = grid.vertical, grid.horizontal
    seams = np.tanh(inner_borders(vertical.seam - vertical.grain, horizontal.seam - horizontal.grain))
    return feature_vector(
        tiling=tiling.score / owners.size,
        joins_within=_mean(joins[within_piece]),
        joins_between=_mean(joins[between_pieces]),
        seams_between=_mean(seams[between_pieces]),
        seams_within=_mean(seams[within_piece]),
        floor=_mean(np.tanh(odds.floor[owners == NO_PIECE] / 3)),
        spread=_mean(grid.spread),
    )


def piece_numbers(tiling: Tiling, size: Cell) -> Array:
    """For each cell, the index of its piece, or NO_PIECE."""
    owners = np.full(size, NO_PIECE)
    for number, box in enumerate(tiling.pieces):
        owners[box.slices] = number
    return owners


def owners_beside_borders(owners: Array) -> tuple[Array, Array]:
    """In the order of `inner_borders`: the piece to the left of or above each border, and the other."""
    before = np.concatenate([owners[:, :-1].ravel(), owners.T[:, :-1].ravel()])
    after = np.concatenate([owners[:, 1:].ravel(), owners.T[:, 1:].ravel()])
    return before, after


def _mean(values: Array) -> float:
    return float(values.mean()) if values.size else 0
