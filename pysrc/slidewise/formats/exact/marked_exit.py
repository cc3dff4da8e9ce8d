"""Rush Hour under its rows and columns and a count of the other vehicles. P is the target.

    2 4
    1
     .A..
    K.APP

A K outside the grid marks the exit. A vehicle inside it may be called K too.
"""

import re
from collections.abc import Iterator, Sequence

from ...core.board import Cell, pieces_in
from ...core.validation import too_large
from ...errors import Problem, error_at
from ...support.limits import MAX_SIDE
from ...support.messages import gettext, ngettext, size_name
from ..choices import asking
from ..drafting import sheet_reading
from ..goals import aim, by_convention, usual_target
from ..options import ReadOptions
from ..reading import Outcome, Reading, Spot
from ..sheet import Sheet, rush_hour_grid
from ..source import Source, problem_at
from ..text import Line, Token
from .words import Words

NAME = "marked-exit"
TARGET = "P"
CELL = re.compile(r"[^\s,;]")
CODE = re.compile(r"[a-z]\d|//")  # what a program's text has, and no grid
MOST_PER_CELL = 8  # characters, with the spaces round it
Rows = list[list[Token]]


def recognises(source: Source) -> bool:
    at = _find_size(source.filled)
    if at is None:
        return False
    grid = "\n".join(line.text for line in source.filled[at + 2 : at + 2 + MAX_SIDE])
    return TARGET in grid.upper() and not CODE.search(grid, 0, 40)


def read(source: Source) -> Iterator[Outcome]:
    options = source.options
    at = _find_size(source.filled)
    if at is None:
        message = gettext("Expected a line with rows and columns, a line with a count, and a grid.")
        raise error_at(*source.filled[0].spot(), message)
    size_line, count_line, *grid = source.filled[at:]
    height, width = size_line.numbers()
    rows = _rows(grid, (height, width), size_line.spot())
    marked = list(_marked_sheets(rows, (height, width), grid[0].spot()))
    readings = [_read_sheet(sheet, options) for sheet in marked or [Sheet(rows, grid[0].spot())]]
    reading = min(readings, key=lambda each: len(each.problems()))
    _check_size(reading, size_line)
    _note_count(reading, count_line)
    if not (marked or options.format or options.direction):
        if not _has_usual_target(reading):
            return  # any grid may stand under a size and a count
        reading = asking(reading, Problem(gettext("No K marks the exit.")))
    words = Words.around(source.filled[:at])
    yield words.beside_stated_goal(reading) if marked else words.beside_assumed_goal(reading, options)


def _find_size(lines: Sequence[Line]) -> int | None:
    """The index of a line of two numbers, above a line of one, above a line that is not numbers."""
    counts = [len(line.numbers()) for line in lines[:6]]
    return next((at for at in range(len(counts)) if counts[at : at + 3] == [2, 1, 0]), None)


def _rows(lines: Sequence[Line], stated_size: Cell, spot: Spot) -> Rows:
    height = max(stated_size[0], len(lines) - 1)  # the K may have a line of its own
    width = max(stated_size[1], *(len(line.raw) // MOST_PER_CELL for line in lines))
    if max(height, width) > MAX_SIDE:
        raise error_at(*spot, too_large(height, width))
    rows = [[(cell[0], line.spot(cell.start())) for cell in CELL.finditer(line.text)] for line in lines]
    return [row for row in rows if row] or [[]]


def _is_k(token: Token) -> bool:
    text, _ = token
    return text in ("K", "k")


def _column_of(token: Token) -> int:
    _, (_, column) = token
    return column


def _lane_in_line_with(mark: Token, row: Sequence[Token]) -> int:
    """The cell of the row that is nearest to being straight above or below the mark."""
    return min(range(len(row)), key=lambda lane: abs(_column_of(row[lane]) - _column_of(mark)))


def _marked_sheets(rows: Rows, stated_size: Cell, spot: Spot) -> Iterator[Sheet]:
    """Each way to take a K from outside the grid, with a gap where it stood."""
    height, width = stated_size
    # In a grid of one column, a lone K may be a row.
    if len(rows) > 1 and (width > 1 or len(rows) > height):
        for direction, edge, inner in (("U", rows[0], rows[1:]), ("D", rows[-1], rows[:-1])):
            if len(edge) == 1 and _is_k(edge[0]):
                yield Sheet(inner, spot, gaps=[(direction, _lane_in_line_with(edge[0], inner[0]))])
    for lane, row in enumerate(rows):
        if row and len(row) > width:
            for direction, end, rest in (("R", row[-1], row[:-1]), ("L", row[0], row[1:])):
                if _is_k(end):
                    yield Sheet([*rows[:lane], rest, *rows[lane + 1 :]], spot, gaps=[(direction, lane)])


def _read_sheet(sheet: Sheet, options: ReadOptions) -> Reading:
    grid = rush_hour_grid(sheet)
    reading = sheet_reading("rush-hour", sheet, grid, gettext("Rush Hour with a marked exit"))
    targets = by_convention(pieces_in(grid), TARGET)
    return aim(reading, options, targets[0].label if targets else TARGET, sheet.exit)


def _has_usual_target(reading: Reading) -> bool:
    """Whether P would be the target of this board as a plain grid too."""
    return reading.draft.has_board and usual_target(reading.draft.board()) in (TARGET, TARGET.lower())


def _check_size(reading: Reading, size_line: Line) -> None:
    grid = reading.draft.start
    size = [len(grid), max(map(len, grid))]
    if size != size_line.numbers():
        message = gettext(
            "The first line says {stated}, but the grid is {size}.",
            stated=size_name(*size_line.numbers()),
            size=size_name(*size),
        )
        reading.faults.append(problem_at(size_line.spot(), message))


def _note_count(reading: Reading, count_line: Line) -> None:
    (stated,) = count_line.numbers()
    count = len(pieces_in(reading.draft.start)) - 1
    if count != stated:
        remark = ngettext(
            "{count} other vehicle, although the file says {stated}",
            "{count} other vehicles, although the file says {stated}",
            count,
            stated=stated,
        )
        reading.note.assumed.append(remark)
