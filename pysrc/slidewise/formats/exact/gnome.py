"""GNOME Klotski: `#` wall, `*` target, `-` gate, `.` a cell of the goal, and a space or `&` floor."""

import re
from collections.abc import Iterator

from ...core.board import EMPTY, GATE, WALL, Piece, cells_by_label
from ...core.validation import Subject, grid_problems
from ...errors import Problem, error_at
from ...support.limits import MAX_SIDE
from ..drafting import empty_reading
from ..reading import Outcome, Reading
from ..source import Source, each
from ..text import Line, title_from
from .grid.row_groups import single_spaced

NAME = "gnome"
QUOTED_ROW = re.compile(r'[^"]*"([^"]*)"[\s+,;)}]*')
CAPTION = re.compile(r"\s*(/\*|//|\d+( +\d+\b.*)?\s*$|#+ +[^\W\d]{2}[^#]*$)|.*\*/\s*$")
# Beyond the walls, a row has only floor, walls and the goal, or else the long pieces of a large level.
OUTER_ROW = re.compile(r"[ &.#*-]*$|[ &]*[.&]|.*(\w)\1\1")
MARKS = {"#": WALL, "-": GATE, " ": EMPTY, "&": EMPTY, ".": EMPTY}
Level = tuple[list[Line], list[Line]]  # its captions and its rows


def _unquoted(line: Line) -> Line:
    quoted = QUOTED_ROW.fullmatch(line.text[:200])
    return line.cut(*quoted.span(1)) if quoted else line


def _levels(lines: list[Line]) -> Iterator[Level]:
    """A row of nothing but floor counts only in quotes."""
    captions: list[Line] = []
    rows: list[Line] = []
    for line in [*single_spaced(lines), Line(0, "")]:
        row = _unquoted(line)
        walled = row.text.count("#") > 1 or ("#" in row.text and "-" in row.text)
        goes_on = row != line and rows and len(row.text) == len(_unquoted(rows[-1]).text)
        if not line.blank and (
            goes_on or (not CAPTION.match(row.text) and (walled or OUTER_ROW.match(row.text)))
        ):
            rows.append(line)
            continue
        if len(rows) > 1:
            yield captions, rows
            captions = []
        captions, rows = captions + rows * (len(rows) == 1) + [row] * (not row.blank), []


def _is_level(rows: list[Line]) -> bool:
    """The goal is drawn with as many cells as the target has, but for a slip."""
    text = "\n".join(_unquoted(row).text.rstrip() for row in rows)
    slips = abs(text.count("*") - text.count("."))
    return "###" in text and "*" in text and slips <= (re.search("[ &]", text) is not None) and "." in text


def recognises(source: Source) -> bool:
    return any(_is_level(rows) for _, rows in _levels(source.lines[: 4 * MAX_SIDE]))


def _read_level(captions: list[Line], lines: list[Line]) -> Reading:
    rows = list(map(_unquoted, lines))
    is_quoted = rows != lines
    if not is_quoted and (
        any("&" in row.text for row in rows) or all(row.text.endswith("  ") for row in rows)
    ):
        rows = [row.cut(0, len(row.text.rstrip())) for row in rows]
    width = max(len(row.text) for row in rows)
    reading = empty_reading("blocks", len(rows), width, rows[0].spot(0), "a GNOME Klotski level")
    cells = [row.text.ljust(width) for row in rows]
    reading.draft.match, reading.draft.metric = "label", "move"
    reading.draft.name = next((title_from(line) for line in captions if not line.numbers()), "")
    reading.draft.start = [[MARKS.get(mark, mark) for mark in row] for row in cells]
    reading.draft.goal = [["*" if mark == "." else EMPTY for mark in row] for row in cells]
    reading.origin.spots = {
        ("start", (at, col)): row.spot(col) for at, row in enumerate(rows) for col in range(width)
    }
    found = cells_by_label(cells)
    target, goal = (Piece("", tuple(found[mark])).shape if mark in found else () for mark in "*.")
    if target != goal:
        reading.faults.append(Problem("The goal, drawn in '.', must have the shape of the target, '*'."))
    if is_quoted or any("&" in row for row in cells):  # bare spaces may have been trimmed from a row's end
        reading.faults += grid_problems([row.text for row in rows], Subject.START)
    for line in captions[-2:]:
        if (size := re.match(r"\s*(\d+) +(\d+)", line.text)) and {*map(int, size.groups())} != {
            len(rows),
            width,
        }:
            message = f"These numbers are not the size of the level, which is {len(rows)}×{width}."
            reading.faults.append(Problem(message, (), "start", *line.spot()))
    return reading


def read(source: Source) -> Iterator[Outcome]:
    levels = list(_levels(source.lines))
    if not levels:
        raise error_at(1, 1, "A GNOME Klotski level is a grid with walls of '#'.")
    return each(levels, lambda level: _read_level(*level))
