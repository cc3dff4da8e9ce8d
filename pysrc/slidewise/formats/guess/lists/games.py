"""From a list of pieces to the games that it could be, and the goals that those could have."""

from collections.abc import Iterator, Sequence
from string import ascii_uppercase

from ....core.board import EMPTY, WALL, Cell, fresh_labels
from ....errors import Problem
from ....support.messages import cell_name, gettext, listed, ngettext
from ...drafting import empty_reading, words_on
from ...goals import aim, is_klotski
from ...options import ReadOptions
from ...reading import Reading, Spot
from ...sheet import KLOTSKI_SIZE, exit_row, gap_count
from .. import costs
from ..candidates import Candidate
from ..clues import Clues, clues_in
from ..exits import block_exits, cost_if_solved, rush_hour_exits
from .boards import RUSH_HOUR_SIDE, Placement, placements
from .labels import marked_target, new_labels, own_labels, target_costs
from .layouts import Layout, layouts
from .table import Table

KLOTSKI_GAPS = 2
BEFORE_X = ascii_uppercase[: ascii_uppercase.index("X")]


def list_candidates(table: Table, options: ReadOptions) -> Iterator[Candidate]:
    clues = clues_in(table.other_words)
    widths = sorted({RUSH_HOUR_SIDE, KLOTSKI_SIZE[1], *(width for _, width in clues.sizes)})
    for layout in layouts(table, widths):
        for placement in placements(table, layout, clues, options.filename):
            if placement.are_vehicles:
                candidates = _as_rush_hour(table, layout, placement, clues, options)
            else:
                candidates = _as_blocks(table, layout, placement, clues)
            for candidate in candidates:
                cost = layout.cost + placement.cost + cost_if_solved(candidate.reading)
                yield candidate.plus(cost, *layout.assumed, placement.note)


def _as_blocks(table: Table, layout: Layout, placement: Placement, clues: Clues) -> Iterator[Candidate]:
    labels = own_labels(table, layout) or new_labels(len(table.records), None)
    start = _start(table, layout, placement, labels)
    if start.faults:
        yield Candidate(start)
        return
    is_unusual = is_klotski(start.draft.start) and gap_count(start.draft.start) != KLOTSKI_GAPS
    for candidate in block_exits(start, clues):
        yield candidate.plus(costs.UNUSUAL_PIECES if is_unusual else 0)


def _as_rush_hour(
    table: Table, layout: Layout, placement: Placement, clues: Clues, options: ReadOptions
) -> Iterator[Candidate]:
    own, count = own_labels(table, layout), len(table.records)
    targets = target_costs(table, placement.pieces, placement.size[0])
    if min(targets.values()) >= costs.TARGET_OFF_LANE and marked_target(table) is None:
        start = _start(table, layout, placement, own or new_labels(count, None))
        yield from _with_target_added(start, clues, options)
    for target, cost in targets.items():
        if len(placement.pieces[target]) > 1:
            labels = own or new_labels(count, target)
            start = _start(table, layout, placement, labels)
            for candidate in rush_hour_exits(start, labels[target], clues, options):
                yield candidate.plus(cost)


def _with_target_added(start: Reading, clues: Clues, options: ReadOptions) -> Iterator[Candidate]:
    """Some games do not list the red car, or give its place apart. It goes in the exit's row, short of it."""
    rows = start.draft.start
    row = exit_row(len(rows))
    if row >= len(rows):
        return
    label = next(fresh_labels({*start.draft.board().by_label, *BEFORE_X}))
    stated = {(first - origin, second - origin) for first, second in clues.last_pairs for origin in (0, 1)}
    for col in range(len(rows[0]) - 3):
        if rows[row][col] == rows[row][col + 1] == EMPTY:
            grid = [list(cells) for cells in rows]
            grid[row][col] = grid[row][col + 1] = label
            rank = -1 if (row, col) in stated or (col, row) in stated else col
            added = start.varied(gettext("the target is not in the list, and was added"), start=grid)
            yield Candidate(aim(added, options, label), costs.TARGET_UNLISTED + costs.TIE_BREAK * rank)


def _start(table: Table, layout: Layout, placement: Placement, labels: Sequence[str]) -> Reading:
    """The pieces and the walls on their board, with no goal yet."""
    spot = table.records[0].words[0].spot
    if placement.are_vehicles:
        reading = empty_reading("rush-hour", *placement.size, spot, gettext("a list of vehicles"))
    else:
        reading = empty_reading("blocks", *placement.size, spot, gettext("a list of blocks"))
        reading.draft.metric = "move"
    reading.draft.goal = []
    for wall, cell in zip(table.walls, placement.walls, strict=True):
        _put(reading, WALL, [cell], wall.words[0].spot)
    for record, label, cells in zip(table.records, labels, placement.pieces, strict=True):
        _put(reading, label, cells, record.words[0].spot, as_wall=placement.are_vehicles and len(cells) == 1)
    if placement.are_vehicles and any(len(cells) == 1 for cells in placement.pieces):
        reading.note.assumed.append(gettext("pieces of one cell are walls"))
    reading.note.ignored += _left_out(table, layout)
    return reading


def _put(reading: Reading, label: str, cells: Sequence[Cell], spot: Spot, *, as_wall: bool = False) -> None:
    """A piece that overlaps another becomes a fault instead."""
    grid = [list(row) for row in reading.draft.start]
    for row, col in cells:
        if grid[row][col] != EMPTY:
            other, cell = grid[row][col], cell_name((row, col))
            message = gettext(
                "Piece {piece} overlaps {other} at {cell}.", piece=label, other=other, cell=cell
            )
            reading.faults.append(Problem(message, ((row, col),), "start", *spot))
            return
        grid[row][col] = WALL if as_wall else label
    reading.draft.start = grid
    reading.origin.spots |= {("start", cell): spot for cell in cells}


def _left_out(table: Table, layout: Layout) -> Iterator[str]:
    """For the note."""
    if table.dropped_lines:
        yield ngettext(
            "what could be a piece or a wall on line {lines}",
            "what could be pieces or walls on lines {lines}",
            len(table.dropped_lines),
            lines=listed(map(str, table.dropped_lines)),
        )
    if layout.ignored_count:
        yield ngettext("one value of each piece", "{count} values of each piece", layout.ignored_count)
    used_lines = {word.line for record in (*table.records, *table.walls) for word in record.words}
    yield from words_on({word.line for word in table.other_words} - used_lines - set(table.dropped_lines))
