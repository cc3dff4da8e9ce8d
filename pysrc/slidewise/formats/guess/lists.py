"""From the lists of a text to their readings: the board's size, origin, labels and target."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import product
from pathlib import PurePath

from ...core.board import ACROSS, EMPTY, MARKS, WALL, Cell, Piece, fresh_labels
from ...core.validation import label_fault
from ...errors import Problem
from ...support.limits import MAX_SIDE
from ...support.messages import cell_name
from ..choices import varied
from ..drafting import empty_reading, words_on
from ..goals import aim, is_klotski
from ..options import ReadOptions
from ..reading import Reading
from ..sheet import KLOTSKI_SIZE, exit_row, gap_count
from . import costs
from .clues import Clues
from .games import Way, as_klotski, as_rush_hour, is_solved
from .meanings import Cells, Meaning, meanings, role_of
from .records import Table, tables
from .tokens import Tokens

TARGET = re.compile(
    r"^[xX#*]$|(?i:(?<![a-z])red|target|main|goal|hero|player|primary|prisoner|master|special)|Red"
)
LIKELY_TARGET = re.compile(r"[ARPrp]|0")
SURE_COUNT = 5  # fewer pieces fit together by chance too often


def _labels(table: Table, target: int | None) -> list[str]:
    """Its own, if it has short ones; else new ones."""
    for column in table.columns:
        own = column.texts
        is_label = not column.numbers or re.fullmatch("id|name|label", column.name, re.IGNORECASE)
        if is_label and len(column.kinds) == len(own) and max(map(len, own)) < 4 and not role_of(column.name):
            spare = fresh_labels(own)
            return [next(spare) if text in MARKS or label_fault(text) else text for text in own]
    spare = fresh_labels("X")
    return ["X" if at == target else next(spare) for at in range(len(table.records))]


def _marked(table: Table) -> int | None:
    """The one record that is called the target, or has a flag that says so."""
    for column in table.columns:
        found = [at for at, text in enumerate(column.texts) if TARGET.search(text)]
        if TARGET.search(column.name) and len(column.name) > 1:
            found = [at for at, text in enumerate(column.texts) if text.lower() in ("true", "1", "yes")]
        if len(found) == 1:
            return found[0]
    return None


def _start(table: Table, pieces: Sequence[Cells], target: int | None, size: Cell, vehicles: bool) -> Reading:
    read_as = f"a list of {'vehicles' if vehicles else 'blocks'}"
    reading = empty_reading(
        "rush-hour" if vehicles else "blocks", *size, table.records[0].words[0].spot, read_as
    )
    grid = [list(row) for row in reading.draft.start]
    for label, cells, record in zip(_labels(table, target), pieces, table.records, strict=True):
        if clash := next(((row, col) for row, col in cells if grid[row][col] != EMPTY), None):
            message = f"Piece {label} overlaps {grid[clash[0]][clash[1]]} at {cell_name(clash)}."
            reading.faults.append(Problem(message, (clash,), "start", *record.words[0].spot))
        for row, col in () if clash else cells:
            grid[row][col] = WALL if vehicles and len(cells) == 1 else label
            reading.origin.spots["start", (row, col)] = record.words[0].spot
    used = {word.spot[0] for record in table.records for word in record.words}
    reading.note.ignored += words_on({word.spot[0] for word in table.rest} - used)
    return reading.varied(start=grid, goal=[], metric=None if vehicles else "move")


def _boards(
    extent: Cell, vehicles: bool, clues: Clues, options: ReadOptions, count: int
) -> dict[Cell, float]:
    """The sizes that the text or its name states, and the usual one."""
    in_name = re.search(r"(?<!\d)(\d\d?)[x×](\d\d?)(?!\d)", PurePath(options.filename).name)
    stated = clues.sizes or ([(int(in_name[1]), int(in_name[2]))] if in_name else [])
    side = max(6, *extent)
    usual = (side, side) if vehicles else KLOTSKI_SIZE
    # A lone number is as often the count of the pieces, or the level's.
    weak = len(stated) == 1 and stated[0][0] == stated[0][1] and f" ={stated[0][0]}" in clues.text.split("\n")
    ways = {extent: float(costs.SIZE_DEFIED + costs.ODD_SIZE)} if not vehicles else {}
    ways[usual] = costs.ODD_SIZE * (side > 6 and vehicles) + costs.SIZE_DEFIED * (bool(stated) and not weak)
    for size in stated:
        ways[size] = costs.ODD_SIZE * (weak and size != usual) * (1 + (size[0] in (count, count - 1)))
    return {
        size: cost
        for size, cost in ways.items()
        if size[0] >= extent[0] and size[1] >= extent[1] and max(size) <= MAX_SIDE
    }


def _targets(table: Table, pieces: Sequence[Cells], height: int) -> dict[int, float]:
    """The target is marked, or first or last in the list; and it lies along the exit's row."""
    shapes = [Piece("", cells) for cells in pieces]
    along = [
        at for at, each in enumerate(shapes) if each.axis == ACROSS and each.corner[0] == exit_row(height)
    ]

    def astray(at: int) -> float:
        return costs.TARGET_OFF_LANE * ((at not in along) + (shapes[at].axis != ACROSS) / 2)

    if (marked := _marked(table)) is not None:
        return {marked: astray(marked)}
    found = {0: costs.TARGET_BY_ORDER + astray(0)}
    naming = [column for column in table.columns if len(column.kinds) == len(pieces)]
    for at in along:
        lettered = any(LIKELY_TARGET.fullmatch(column.texts[at]) for column in naming)
        cost = 0 if lettered or at == 0 else costs.TARGET_BY_ORDER * (1 + (at < len(pieces) - 1) / 2)
        found[at] = cost + costs.TARGET_OFF_LANE * (at != max(along, key=pieces.__getitem__))
    return found


def _with_target_added(start: Reading, clues: Clues, options: ReadOptions) -> Iterator[Reading]:
    """Some games do not list the red car, or give its place apart."""
    row, label = (
        exit_row(len(start.draft.start)),
        next(fresh_labels({*start.draft.board().by_label, *"ABCDEFGHIJKLMNOPQRSTUVW"})),
    )
    pairs = [
        (a - origin, b - origin)
        for origin in (0, 1)
        for *_, a, b in (each for each in clues.numbers if each[1:])
    ]
    for col in range(len(start.draft.start[0]) - 3) if row < len(start.draft.start) else ():
        grid = [list(cells) for cells in start.draft.start]
        if grid[row][col] == grid[row][col + 1] == EMPTY:
            grid[row][col : col + 2] = label, label
            cost = costs.TARGET_UNLISTED + costs.NUDGE * (-1 if {(row, col), (col, row)} & {*pairs} else col)
            yield aim(varied(start.varied(start=grid), cost, "the target is not listed"), options, label)


def _placed(
    table: Table, pieces: list[Cells], size: Cell, vehicles: bool, clues: Clues, options: ReadOptions
) -> Iterator[Reading]:
    start = _start(table, pieces, None, size, vehicles)
    if not vehicles:
        odd = is_klotski(start.draft.start) and gap_count(start.draft.start) != 2 and not start.faults
        yield from [start] if start.faults else as_klotski(varied(start, costs.UNUSUAL_PIECES * odd), clues)
        return
    targets = _targets(table, pieces, size[0])
    if min(targets.values()) >= costs.TARGET_OFF_LANE and _marked(table) is None:
        yield from _with_target_added(start, clues, options)
    for at, cost in targets.items():
        start = _start(table, pieces, at, size, vehicles)
        if len(pieces[at]) > 1:
            yield from as_rush_hour(varied(start, cost), options, clues, _labels(table, at)[at], None)


def _drafts(table: Table, meaning: Meaning, clues: Clues, options: ReadOptions) -> Iterator[Reading]:
    shapes = [Piece("", cells) for cells in meaning.pieces]
    singles = sum(len(cells) == 1 for cells in meaning.pieces)
    vehicles = all(piece.axis or len(piece.cells) == 1 for piece in shapes) and 3 * singles < len(shapes)
    rows, cols = zip(*(cell for cells in meaning.pieces for cell in cells), strict=True)
    for upwards, origin in product((False, True), (0, 1) if min(*rows, *cols) else (0,)):
        extent = max(rows) + 1 - origin, max(cols) + 1 - origin
        for size, cost in _boards(extent, vehicles, clues, options, len(shapes)).items():
            cost += meaning.cost + costs.UNUSUAL_PIECES * (vehicles and singles > 0)
            cost += costs.BARE_EDGES * (min(*rows, *cols) > origin) + costs.FROM_BOTTOM * upwards
            top, down = (size[0] - 1 + origin, -1) if upwards else (-origin, 1)
            pieces = [
                tuple(sorted((top + down * row, col - origin) for row, col in each))
                for each in meaning.pieces
            ]
            words = f"{meaning.words}, from {origin}" + " at the bottom" * upwards
            for reading in _placed(table, pieces, size, vehicles, clues, options):
                yield varied(reading, cost + costs.ALREADY_SOLVED * is_solved(reading), words)


def _all_drafts(table: Table, options: ReadOptions) -> Iterator[Reading]:
    clues = Clues(table.rest)
    for meaning in meanings(table, sorted({6, 4, *(width for _, width in clues.sizes)})):
        yield from _drafts(table, meaning, clues, options)


def _cost(table: Table) -> float:
    named = _marked(table) is not None and sum(bool(role_of(column.name)) for column in table.columns) > 1
    lacking = max(0, SURE_COUNT - len(table.records)) * (not named)
    return costs.LIST + costs.RECORD_DROPPED * table.has_strays + costs.FEW_RECORDS * lacking


def ways(tokens: Tokens, options: ReadOptions) -> Iterator[Way]:
    for first, *others in tables(tokens):
        if not others or (len(others) == 1 and len(first.records) == len(others[0].records)):  # or its goal
            yield Way(
                _cost(first) + costs.BOARD_IGNORED * len(others), [partial(_all_drafts, first, options)]
            )
        if others:  # what is said ahead of the first list may hold for them all
            shared = [word for word in first.rest[:100] if word.key]
            parts = [first, *(replace(table, rest=table.rest + shared) for table in others)]
            yield Way(
                _cost(first) + costs.SEVERAL_PUZZLES, [partial(_all_drafts, each, options) for each in parts]
            )
