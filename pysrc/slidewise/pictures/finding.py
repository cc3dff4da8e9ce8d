"""Finds the board: of the grids that the edges suggest, the one that reads best."""

from collections.abc import Iterable, Iterator
from math import dist, inf, sqrt
from typing import NamedTuple

import numpy as np

from ..core.board import Cell
from ..core.jobs import Activity, Job, Progress
from ..core.puzzle import PresetName
from . import weights
from .evidence import Evidence
from .lattices import Grid, grids
from .outlines import outlines
from .pixels import UNIT, Array, Corners, Picture, area, mapped
from .tiling import Tiling, board_signs, odds_of, tilings

UPRIGHT_VIEW, SLANTED_VIEW = 420, 220  # pixels
MOST_UPRIGHT, MOST_SLANTED, MOST_OUTLINES = 10, 14, 5
AROUND = 0.08  # an outline may be the cells' own, or lie inside them
CONVINCING = 2.5  # a board that scores this much is not looked for at a slant too


class Sighting(NamedTuple):
    score: float  # the log odds that it is the board
    evidence: Evidence
    tiling: Tiling
    signs: Array


def likely_rules(size: Cell) -> list[PresetName]:
    return (
        ["blocks"] if sorted(size) == [4, 5] else ["rush-hour"] if min(size) > 7 else ["rush-hour", "blocks"]
    )


def _sighting(picture: Picture, grid: Grid, rules: PresetName | None, slanted: bool) -> Sighting:
    evidence = Evidence(picture, grid.corners, grid.size)
    best, *others = tilings(evidence, [rules] if rules else likely_rules(grid.size), floors=3, ways=2)
    cells, count = grid.size[0] * grid.size[1], len(best.pieces)
    singles = sum(box[2:] == (1, 1) for box in best.pieces)
    filled = sum(height * width for _, _, height, width in best.pieces) / cells
    lead = min(best.score - others[0].score, 12) if others else 12
    vehicles = best.rules == "rush-hour"
    signs = [
        1,
        grid.score,
        *fit_signs(evidence, best),
        np.log1p(lead),
        singles / cells * vehicles,
        singles / cells * (not vehicles),
    ]
    signs += [min(count, 8), min(filled, 0.5), filled == 1, *board_signs(best, grid.size)[:4], slanted]
    signs += [
        np.log(area(grid.corners) / (picture.height * picture.width)),
        grid.size in ((6, 6), (5, 4)),
        np.log(cells / 36),
    ]
    return Sighting(float(np.dot(signs, weights.SIGHTING)), evidence, best, np.array(signs, float))


def fit_signs(evidence: Evidence, tiling: Tiling) -> list[float]:
    """How well the borders bear a tiling out: its pieces have outlines, and no seams within."""
    owners = np.full(evidence.size, -1)
    for number, (top, left, height, width) in enumerate(tiling.pieces):
        owners[top : top + height, left : left + width] = number
    given = evidence.signs(tiling.floor)
    odds = odds_of(given)
    signs, borders = (
        np.concatenate([each[:, 1:-1].reshape(-1, each.shape[2]) for each in pair])
        for pair in (given[1:], odds[1:])
    )
    before, after = (
        np.concatenate([owners[:, part].ravel(), owners.T[:, part].ravel()])
        for part in (slice(-1), slice(1, None))
    )
    joins, cut = borders[:, 0] - 2 * borders[:, 1], before != after
    seams, grain = signs[:, 0], signs[:, 2]
    floor = odds.floor

    def mean(values: Array) -> float:
        return float(values.mean()) if values.size else 0

    joined = ~cut & (before >= 0)
    return [
        tiling.score / owners.size,
        mean(np.tanh(joins[joined] / 3)),
        mean(np.tanh(joins[cut] / 3)),
        mean(np.tanh(seams[cut] - grain[cut])),
        mean(np.tanh(seams[joined] - grain[joined])),
        mean(np.tanh(floor[owners < 0] / 3)),
        mean(evidence.spread),
    ]


def are_alike(first: Corners, second: Corners, size: Cell, cells: float) -> bool:
    """Whether no corner is further from its fellow than so many cells."""
    return max(map(dist, first, second)) < cells * sqrt(area(first) / (size[0] * size[1]))


def _likeliest(found: Iterable[Grid], most: int, size: Cell | None) -> list[Grid]:
    chosen: list[Grid] = []
    for grid in sorted(found, key=lambda each: -each.score):
        known = any(
            other.size == grid.size and are_alike(grid.corners, other.corners, grid.size, 0.12)
            for other in chosen
        )
        if len(chosen) < most and not known and size in (None, grid.size) and area(grid.corners):
            chosen.append(grid)
    return chosen


def upright_grids(picture: Picture) -> Iterator[Grid]:
    scale = UPRIGHT_VIEW / (picture.height * picture.width) ** 0.5
    return grids(
        picture, picture.corners, max(8, round(picture.height * scale)), max(8, round(picture.width * scale))
    )


def _grids_round(picture: Picture, outline: Corners) -> Iterable[Grid]:
    view = mapped(outline, [(u + (2 * u - 1) * AROUND, v + (2 * v - 1) * AROUND) for u, v in UNIT])
    return grids(picture, view, SLANTED_VIEW, SLANTED_VIEW) if area(view) else ()


def slanted_grids(picture: Picture) -> Iterator[Grid]:
    for outline in outlines(picture, MOST_OUTLINES):
        yield from _grids_round(picture, outline)


def _read(
    picture: Picture, found: Iterable[Grid], rules: PresetName | None, slanted: bool
) -> Job[list[Sighting]]:
    read = []
    for grid in found:
        read.append(_sighting(picture, grid, rules, slanted))
        yield Progress(Activity.FINDING_BOARD)
    return read


def sized(picture: Picture, corners: Corners, rules: PresetName | None) -> Job[list[Sighting]]:
    """Where the corners are known, and only the size is not."""
    near = [
        grid for grid in _grids_round(picture, corners) if are_alike(grid.corners, corners, grid.size, 0.6)
    ]
    found = [grid._replace(corners=list(corners)) for grid in near]
    found += [Grid(0, list(corners), size, np.zeros(0)) for size in ((6, 6), (5, 4))]
    return _merged((yield from _read(picture, _likeliest(found, MOST_UPRIGHT, None), rules, False)))


def _merged(found: list[Sighting]) -> list[Sighting]:
    """Grids that read alike bear one another out. The likeliest first."""
    kept: dict[object, Sighting] = {}
    for each in sorted(found, key=lambda each: -each.score):
        first = kept.setdefault(key := (each.evidence.size, each.tiling.pieces), each._replace(score=-inf))
        kept[key] = first._replace(score=float(np.logaddexp(first.score, each.score)))
    return sorted(kept.values(), key=lambda each: -each.score)


def sightings(picture: Picture, size: Cell | None, rules: PresetName | None) -> Job[list[Sighting]]:
    """The likeliest first."""
    found = yield from _read(picture, _likeliest(upright_grids(picture), MOST_UPRIGHT, size), rules, False)
    if all(each.score < CONVINCING for each in _merged(found)):
        found += yield from _read(
            picture, _likeliest(slanted_grids(picture), MOST_SLANTED, size), rules, True
        )
    return _merged(found)
