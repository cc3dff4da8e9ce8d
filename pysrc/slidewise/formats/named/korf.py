"""Korf's lists: on each line an index and the tiles, and perhaps some figures. The goal has the gap first."""

from collections.abc import Iterator
from dataclasses import replace

from ...draft import Draft
from ...errors import error_at
from ..grids import tiles
from ..grids.sheet import Sheet, in_rows
from ..source import Options, Reading, Source, each
from ..text import Line

NAME = "korf"
SIDES = range(6, 2, -1)
MOST_FIGURES = 4


def _sheet(line: Line) -> Sheet | None:
    fields = Line(line.number, line.text.replace(".", " ", 1).replace(":", " ", 1)).numbers()
    for side in SIDES:
        cells = fields[1 : side * side + 1]
        if sorted(cells) == list(range(side * side)) and len(fields) <= side * side + 1 + MOST_FIGURES:
            rows = in_rows([(str(tile), line.spot()) for tile in cells], side)
            return Sheet(rows, line.spot(), str(fields[0]))
    return None


def recognises(source: Source) -> bool:
    """An index counts the lines. Any other first number is more likely the board's side."""
    titles = [sheet.title for line in source.filled[:4] if len(line.raw) < 400 and (sheet := _sheet(line))]
    return len(set(titles)) == len(titles) > 1 or (
        len(source.filled) == 1 and titles not in ([], ["3"], ["4"], ["5"], ["8"], ["15"])
    )


def read(source: Source) -> Iterator[Reading]:
    lines = source.filled if _sheet(source.filled[0]) else source.filled[1:] or source.filled
    sheets = list(filter(None, map(_sheet, lines[: tiles.MOST_COMPARED])))
    options = tiles.with_common_goal(sheets, source.options, usual="gap-first")
    return each(lines, lambda line: _read_line(line, options))


def _read_line(line: Line, options: Options) -> Draft:
    if not (sheet := _sheet(line)):
        raise error_at(*line.spot(), "Expected an index, and then each tile once, with 0 for the gap.")
    return replace(tiles.read_sheet(sheet, options), read_as="one of Korf's lists")
