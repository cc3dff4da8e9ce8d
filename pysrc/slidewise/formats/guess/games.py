"""From grids to the games that they could be, and the goals that those could have."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from ...core.board import Cell, Piece, pieces_in
from ...core.tiles import TILE_GOALS
from ...core.validation import fits_limits, is_rectangle
from ...support.messages import cell_name
from ..choices import varied
from ..drafting import sheet_reading
from ..exact.grid import arrows, pairs, tiles
from ..goals import (
    OF_THE_GOAL,
    aim,
    along_exit,
    corner_at_gap,
    is_klotski,
    likely_targets,
    sent,
    usual_target,
)
from ..options import ReadOptions
from ..reading import Reading
from ..sheet import Gap, Sheet, gap_count, is_usual, rush_hour_grid, share_of_vehicles
from . import costs
from .clues import Clues
from .repairs import repaired
from .roles import castings

Proposal = Callable[[], Iterable[Reading]]
SOLID_AREA = 9


class Way(NamedTuple):
    """To take a text as one puzzle or as several."""

    cost: float
    puzzles: Sequence[Proposal]


def as_rush_hour(
    start: Reading, options: ReadOptions, clues: Clues, label: str, gap: Gap | None
) -> Iterator[Reading]:
    """With the exit at the other end too, if anything is said of it."""
    yield aim(varied(start, costs.OTHER_EXIT * (clues.exit in ("L", "U"))), options, label, gap)
    if (
        (clues.exit or clues.places or "exit" in clues.text)
        and not (gap or options.direction)
        and not start.faults
    ):
        other = options.towards(start.draft.board().by_label[label].axis[:1])
        yield aim(varied(start, costs.OTHER_EXIT * (clues.exit not in ("L", "U"))), other, label)


def as_klotski(start: Reading, clues: Clues | None = None, gaps: Sequence[Gap] = ()) -> Iterator[Reading]:
    """The one 2×2, or else the largest piece, goes to the exit. Only Klotski's board has a usual one."""
    board = start.draft.board()
    ranks = [(piece.describe_shape() == "2×2", len(piece.cells)) for piece in board.pieces]
    targets = [piece for piece, rank in zip(board.pieces, ranks, strict=True) if rank == max(ranks) > (0, 1)]
    if len(targets) != 1:
        return
    (target,), classic = targets, is_klotski(start.draft.start)
    last = board.height - target.size[0], board.width - target.size[1]
    usual = last[0], last[1] // 2

    def fits(corner: Cell) -> bool:
        cells = Piece("", target.shape).shifted(*corner).cells
        return all(map(board.holds, cells)) and board.walls.isdisjoint(cells) and corner != target.corner

    if (corner := corner_at_gap(board, target, gaps)) and corner != usual:
        yield sent(varied(start), target, corner, "the gap in the frame")
    places = clues.places if clues else []
    stated = [
        (row - base, col - base) for base in (0, 1) for each in places for row, col in (each, each[::-1])
    ]
    base = costs.NO_USUAL_GOAL * (not classic)
    if classic or fits(usual):
        defied = bool(corner or any(map(fits, stated))) and usual not in (corner, *stated)
        yield sent(varied(start, base + costs.OTHER_GOAL * defied), target, usual, "the bottom centre")
    for rank, place in enumerate(filter(fits, stated), 1):
        yield sent(varied(start, base / 2 + costs.NUDGE * rank), target, place, cell_name(place))
    if not classic and last[0] % 2 == 0 and last[1] > last[0] and fits(side := (last[0] // 2, last[1])):
        yield sent(varied(start, base + costs.OTHER_GOAL / 2), target, side, "the middle of the right side")


def _alone(sheet: Sheet, clues: Clues, options: ReadOptions) -> Iterator[Reading]:
    grid = rush_hour_grid(sheet)
    if tiles.fits(sheet):
        start = tiles.start_of(sheet)
        goals = [] if start.faults else tiles.goals_of([sheet], replace(options, format=None))
        others = list(TILE_GOALS) if OF_THE_GOAL.search(clues.text) and not options.named_goal else []
        for rank, name in enumerate(dict.fromkeys(goals + others)):
            yield varied(tiles.with_goal(start, name), costs.OTHER_GOAL * rank)
    elif share_of_vehicles(grid) == 1:
        start, gap = sheet_reading("rush-hour", sheet, grid, "Rush Hour"), sheet.exit
        board = start.draft.board()
        usual = clues.target if clues.target in board.by_label else usual_target(board, gap)
        for rank, piece in enumerate(likely_targets(board, gap)):
            cost = costs.NUDGE * rank + costs.TARGET_OFF_LANE * (piece not in along_exit(board, gap))
            if piece.label == usual or rank < 3:
                cost = 0 if piece.label == usual else cost + costs.TARGET_BY_ORDER * (1 + 2 * bool(usual))
                yield from as_rush_hour(varied(start, cost), options, clues, piece.label, gap)
    else:
        grid, faults = arrows.labelled(sheet, "start") if arrows.fits(sheet) else (sheet.grid(), [])
        start = sheet_reading("blocks", sheet, grid, "Klotski" if is_klotski(grid) else "blocks")
        yield from as_klotski(start.varied(metric="move").with_fault(*faults), clues, sheet.gaps)


def _paired(start: Sheet, goal: Sheet, options: ReadOptions) -> Iterator[Reading]:
    if start.size != goal.size:
        return
    if share_of_vehicles(rush_hour_grid(start)) == 1 and goal.labels() <= start.labels():
        yield pairs.as_rush_hour(start, goal)
    reading = pairs.as_blocks(start, goal, options)
    have, want = (
        [piece.shape for piece in pieces_in(grid)] for grid in (reading.draft.start, reading.draft.goal)
    )
    if all(have.count(shape) >= want.count(shape) for shape in set(want)) and not reading.faults:
        yield reading


def is_solved(reading: Reading) -> bool:
    return bool(reading.draft.goal) and set(pieces_in(reading.draft.goal)) <= set(
        pieces_in(reading.draft.start)
    )


def _cost_of_sense(reading: Reading, clues: Clues) -> float:
    """What is valid may still be no puzzle that anyone meant."""
    size, pieces = (len(reading.draft.start), len(reading.draft.start[0])), pieces_in(reading.draft.start)
    scrap = size[0] * size[1] < SOLID_AREA or min(size) < 2 or len(pieces) < 2
    odd = not (is_usual(size) or size in clues.sizes)
    return costs.SCRAP * scrap + costs.ODD_SIZE * odd + costs.ALREADY_SOLVED * is_solved(reading)


def drafts_of(
    starts: Iterable[tuple[float, Sheet]], goals: list[Sheet], clues: Clues, options: ReadOptions
) -> Iterator[Reading]:
    """Of each way to take a start, with its goal if it has one."""
    for shaping, sheet in starts:
        for repairing, whole, repairs in repaired([sheet, *goals]):
            if not all(is_rectangle(each.cells()) and fits_limits(each.cells()) for each in whole):
                continue
            for cost, (start, *goal), assumed in islice(castings(whole), 1 if repairs else None):
                for reading in _paired(start, goal[0], options) if goal else _alone(start, clues, options):
                    if gap_count(reading.draft.start) and not reading.faults:
                        total = shaping + repairing + cost + _cost_of_sense(reading, clues)
                        yield varied(reading, total, *repairs, *assumed)
