"""From a puzzle's grids to the games that they could be, and the goals that those could have."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ....core.board import pieces_in
from ....core.tiles import TILE_GOALS
from ....core.validation import fits_limits, is_rectangle
from ....support.messages import gettext
from ...drafting import sheet_reading
from ...exact.grid import arrows, pairs, tiles
from ...goals import along_exit, is_klotski, likely_targets, usual_target
from ...options import ReadOptions
from ...reading import Reading
from ...sheet import Sheet, gap_count, is_usual, rush_hour_grid, share_of_vehicles
from .. import costs
from ..candidates import Candidate
from ..clues import Clues
from ..exits import block_exits, cost_if_solved, rush_hour_exits
from .edges import edge_variants
from .repairs import repaired_variants
from .shared_symbols import SOLDIER, shared_symbol_variants
from .symbols import symbol_variants
from .variant import Variant

FEWEST_CELLS = 9  # of a board that is unlikely to be chance
MOST_TARGETS = 3  # besides the usual one


def grid_candidates(sheets: Sequence[Sheet], clues: Clues, options: ReadOptions) -> Iterator[Candidate]:
    """The sheets are a start, or a start and its goal."""
    for variant in _variants(Variant(sheets)):
        for candidate in _games(variant.sheets, clues, options):
            reading = candidate.reading
            if gap_count(reading.draft.start) and not reading.faults:
                yield candidate.plus(variant.cost + _cost_of_oddness(reading, clues), *variant.assumed)


def _variants(written: Variant) -> Iterator[Variant]:
    for variant in edge_variants(written):
        if _has_whole_rows(variant):
            yield from symbol_variants(variant)
        # With other symbols as well, almost any repair would give some board.
        for repaired in filter(_has_whole_rows, repaired_variants(variant)):
            yield repaired
            if not variant.start.floors():  # the slip may only be that spaces were trimmed from a row
                yield from shared_symbol_variants(repaired)


def _has_whole_rows(variant: Variant) -> bool:
    grids = (sheet.cells() for sheet in variant.sheets)
    return all(is_rectangle(grid) and fits_limits(grid) for grid in grids)


def _cost_of_oddness(reading: Reading, clues: Clues) -> float:
    """What is valid may still be no puzzle that anyone meant."""
    start = reading.draft.start
    height, width = size = len(start), len(start[0])
    pieces, cost = pieces_in(start), cost_if_solved(reading)
    if height * width < FEWEST_CELLS or min(size) < 2 or len(pieces) < 2:
        cost += costs.TINY_BOARD
    if not is_usual(size) and size not in clues.sizes:
        cost += costs.UNUSUAL_SIZE
    if any(SOLDIER.fullmatch(piece.label) and len(piece.cells) > 1 for piece in pieces):
        cost += costs.UNUSUAL_PIECES
    return cost


def _has_only_vehicles(sheet: Sheet) -> bool:
    return share_of_vehicles(rush_hour_grid(sheet)) == 1


def _games(sheets: Sequence[Sheet], clues: Clues, options: ReadOptions) -> Iterator[Candidate]:
    start = sheets[0]
    if len(sheets) == 2:
        return _as_start_and_goal(start, sheets[1], options)
    if tiles.fits(start):
        return _as_tiles(start, clues, options)
    if _has_only_vehicles(start):
        return _as_rush_hour(start, clues, options)
    return _as_blocks(start, clues)


def _as_start_and_goal(start: Sheet, goal: Sheet, options: ReadOptions) -> Iterator[Candidate]:
    if start.size != goal.size:
        return
    if _has_only_vehicles(start) and goal.labels() <= start.labels():
        yield Candidate(pairs.as_rush_hour(start, goal))
    reading = pairs.as_blocks(start, goal, options)
    present = Counter(piece.shape for piece in pieces_in(reading.draft.start))
    wanted = Counter(piece.shape for piece in pieces_in(reading.draft.goal))
    if wanted <= present:
        yield Candidate(reading)


def _as_tiles(sheet: Sheet, clues: Clues, options: ReadOptions) -> Iterator[Candidate]:
    start = tiles.start_of(sheet)
    if start.faults:
        return
    goals = tiles.goals_of([sheet], replace(options, format=None))
    if clues.mentions_goal and not options.named_goal:
        goals += [name for name in TILE_GOALS if name not in goals]
    for rank, name in enumerate(goals):
        yield Candidate(tiles.with_goal(start, name), costs.OTHER_GOAL * rank)


def _as_rush_hour(sheet: Sheet, clues: Clues, options: ReadOptions) -> Iterator[Candidate]:
    start = sheet_reading("rush-hour", sheet, rush_hour_grid(sheet), gettext("Rush Hour"))
    board, gap = start.draft.board(), sheet.exit
    usual = clues.target if clues.target in board.by_label else usual_target(board, gap)
    for rank, piece in enumerate(likely_targets(board, gap)):
        if piece.label == usual:
            cost = 0.0
        elif rank < MOST_TARGETS:
            cost = costs.TIE_BREAK * rank
            if piece not in along_exit(board, gap):
                cost += costs.TARGET_OFF_LANE
            cost += 3 * costs.TARGET_BY_ORDER if usual else costs.TARGET_BY_ORDER
        else:
            continue
        for candidate in rush_hour_exits(start, piece.label, clues, options, gap):
            yield candidate.plus(cost)


def _as_blocks(sheet: Sheet, clues: Clues) -> Iterator[Candidate]:
    grid, faults = arrows.labelled(sheet, "start") if arrows.fits(sheet) else (sheet.grid(), [])
    read_as = gettext("Klotski") if is_klotski(grid) else gettext("blocks")
    start = sheet_reading("blocks", sheet, grid, read_as).varied(metric="move").with_fault(*faults)
    return block_exits(start, clues, sheet.gaps)
