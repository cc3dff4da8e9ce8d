"""Korf's lists: on each line an index and the tiles, and perhaps some figures. The goal has the gap first."""

from collections.abc import Iterator

from ...core.tiles import TileGoal
from ...errors import error_at
from ..options import ReadOptions
from ..reading import Outcome, Reading
from ..sheet import Sheet, in_rows
from ..source import Source, each
from ..text import Line
from .grid import tiles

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
    titles = [sheet.title for line in source.filled[:4] if len(line.raw) < 400 and (sheet := _sheet(line))]
    return len(set(titles)) == len(titles) > (len(source.filled) > 1)


def _goals(sheets: list[Sheet], options: ReadOptions) -> list[TileGoal]:
    """Anyone may number 8-puzzles, or put a board's side first. Then the tiles must speak for the goal."""
    if options.format or options.named_goal or not sheets:
        return [options.named_goal or "gap-first"]
    side, goals = sheets[0].size[0], tiles.goals_of(sheets, options, "gap-first")
    is_size = len(sheets) == 1 and int(sheets[0].title) in (side, side * side - 1)
    if is_size or (side == 3 and "gap-first" not in tiles.goals_of(sheets, options)):
        return list(dict.fromkeys([*tiles.goals_of(sheets, options), *goals]))
    return goals


def read(source: Source) -> Iterator[Outcome]:
    lines = source.filled if _sheet(source.filled[0]) else source.filled[1:] or source.filled
    goals = _goals(list(filter(None, map(_sheet, lines[: tiles.MOST_COMPARED]))), source.options)
    return each(lines, lambda line: _read_line(line, source.options, goals))


def _read_line(line: Line, options: ReadOptions, goals: list[TileGoal]) -> Reading:
    if not (sheet := _sheet(line)):
        raise error_at(*line.spot(), "Expected an index, and then each tile once, with 0 for the gap.")
    reading = tiles.read_sheet(sheet, options, goals)
    reading.note.read_as = "one of Korf's lists"
    return reading
