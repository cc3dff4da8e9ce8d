"""Reads the likeliest grids of a picture as blocks, and takes the best reading or asks."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ...core.board import Cell, Grid
from ...core.jobs import Job
from ...errors import Problem
from ...formats.choices import MOST_CHOICES, asking, is_sure
from ...formats.guess.candidates import Candidate, cheapest_first, distinct_candidates
from ...formats.options import ReadOptions
from ...formats.reading import Reading
from ...support.messages import gettext
from ..pixels import Picture
from ..result import Recognition
from .detection import detect_boards, detect_size
from .leads import CLEAR_LEAD, DETECTION_LEAD, HOPELESS, OUT_OF_REACH, TILING_LEAD, UNSURE
from .measurements import Measurements
from .puzzles import puzzles_of
from .tiling import Tiling, best_tilings, likely_rules

NO_BOARD, SURE_BOARD = -1.5, 1.5  # a detection's score must pass the first, and reach the second to be taken
MOST_GRIDS = 3
LONGEST_VEHICLE = 3


class ReadGrid(NamedTuple):
    cost: float
    grid: Measurements
    tilings: list[Tiling]  # the best first


class Rival(NamedTuple):
    """Another board than the best tiling of the best grid."""

    cost: float
    grid: Measurements
    tiling: Tiling


def recognise_blocks(picture: Picture, options: ReadOptions, goal: Grid | None) -> Job[Recognition]:
    grids, is_surely_a_board = yield from _read_grids(picture, options)
    if not grids:
        return Recognition()
    _, grid, tilings = grids[0]
    rivals = list(_rivals(grids))
    leads_clearly = all(rival.cost >= CLEAR_LEAD for rival in rivals)
    candidates = cheapest_first(puzzles_of(grid, tilings[0], options, goal))
    if not (is_surely_a_board and leads_clearly and _has_floor(tilings[0], grid.size)):
        doubt = max(0, UNSURE - candidates[0].cost)
        candidates = [candidate.plus(doubt) for candidate in candidates]
    least_cost = candidates[0].cost
    on_grid = [candidate for candidate in candidates if candidate.cost < least_cost + OUT_OF_REACH]
    for rival in rivals:
        # A rival is only ever offered, even if the best is no valid puzzle.
        cost = max(UNSURE, least_cost) + rival.cost
        own = [candidate.plus(cost) for candidate in puzzles_of(rival.grid, rival.tiling, options, goal)]
        candidates += own
        if rival.grid is grid:
            on_grid.append(cheapest_first(own)[0])
    readings = [candidate.reading for candidate in cheapest_first(on_grid)[:MOST_CHOICES]]
    return Recognition(grid.corners, grid.size, _verdict(candidates), _doubtful_cells(tilings), readings)


def _read_grids(picture: Picture, options: ReadOptions) -> Job[tuple[list[ReadGrid], bool]]:
    """The likeliest first; and whether that one is surely a board."""
    corners, size = options.points, options.board_size
    if corners and size:
        return [_read_closely(0, Measurements(picture, corners, size), options)], True
    if corners:
        found = yield from detect_size(picture, corners, options.preset)
    else:
        found = yield from detect_boards(picture, size, options.preset)
        found = [detection for detection in found if detection.score > NO_BOARD]
    grids = []
    for detection in found[:MOST_GRIDS]:
        cost = (found[0].score - detection.score) / DETECTION_LEAD
        if cost < OUT_OF_REACH:
            grids.append(_read_closely(cost, detection.grid, options))
    return grids, bool(found) and (bool(corners) or found[0].score >= SURE_BOARD)


def _read_closely(cost: float, grid: Measurements, options: ReadOptions) -> ReadGrid:
    presets = [options.preset] if options.preset else likely_rules(grid.size)
    return ReadGrid(cost, grid, best_tilings(grid, presets, floors=5, breadth=5))


def _rivals(grids: Sequence[ReadGrid]) -> Iterator[Rival]:
    """Those that are within reach."""
    best = grids[0].tilings[0]
    best_board = grids[0].grid.size, best.rules, best.pieces
    for grid_cost, grid, tilings in grids:
        for tiling in tilings[: MOST_CHOICES + 1]:
            cost = grid_cost + (tilings[0].score - tiling.score) / TILING_LEAD
            if cost < OUT_OF_REACH and (grid.size, tiling.rules, tiling.pieces) != best_board:
                yield Rival(cost, grid, tiling)


def _has_floor(tiling: Tiling, size: Cell) -> bool:
    """With very few gaps among vehicles, what was taken for the floor may be one more vehicle."""
    return tiling.gap_count(size) > (LONGEST_VEHICLE if tiling.rules == "rush-hour" else 0)


def _doubtful_cells(tilings: Sequence[Tiling]) -> frozenset[Cell]:
    """Those on which the close runners-up differ from the best."""
    best, cells = tilings[0], set[Cell]()
    for tiling in tilings[1:]:
        if best.score - tiling.score < TILING_LEAD:
            for box in set(tiling.pieces) ^ set(best.pieces):
                cells.update(box.cells())
    return frozenset(cells)


def _verdict(candidates: Sequence[Candidate]) -> Reading | None:
    """The reading to take; or else a faulty one, with the cause and whatever choices there are."""
    ranked = cheapest_first(candidate for candidate in candidates if candidate.cost < HOPELESS)
    valid = distinct_candidates(ranked)
    faulty = next((candidate for candidate in ranked if not is_sure(candidate.reading)), None)
    if not valid:
        return faulty.reading if faulty else None
    best, *others = valid
    is_unsure = best.cost >= UNSURE
    if not is_unsure and all(other.cost >= best.cost + CLEAR_LEAD for other in others):
        return best.reading
    ceiling = best.cost + (UNSURE if is_unsure else 2 * CLEAR_LEAD)
    choices = tuple(candidate.reading for candidate in valid if candidate.cost < ceiling)
    if is_unsure and faulty and faulty.cost < UNSURE - CLEAR_LEAD:
        return replace(faulty.reading, choices=choices)
    message = (
        gettext("This can be read in more than one way.") if others else gettext("This reading is unsure.")
    )
    return asking(best.reading, Problem(message), choices)
