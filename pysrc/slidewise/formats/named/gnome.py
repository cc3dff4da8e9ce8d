"""GNOME Klotski: `#` wall, `*` target, `-` gate, `.` a cell of the goal, and a space or `&` floor."""

import re
from collections.abc import Iterator

from ...board import EMPTY, GATE, WALL, cells_by_label
from ...draft import Draft
from ...errors import Problem, error_at
from ...limits import MAX_SIDE
from ..drafting import empty_draft
from ..source import Reading, Source, each
from ..text import Line, title_from

NAME = "gnome"
QUOTED_ROW = re.compile(r'[^"]*"([^"]*)"[\s+,;)}]*')
MARKS = {"#": WALL, "-": GATE, " ": EMPTY, "&": EMPTY, ".": EMPTY}


def _is_row(line: Line) -> bool:
    return (
        re.fullmatch(r"[\w#*&. -]*", line.text) is not None
        and re.search(r"#.*#|^[ &]*\.[ &.]*$|^&+$", line.text) is not None
    )


def _levels(lines: list[Line]) -> Iterator[tuple[list[Line], list[Line]]]:
    """Each level's captions and rows. A row of nothing but floor counts only in quotes."""
    captions: list[Line] = []
    rows: list[Line] = []
    for line in [*lines, Line(0, "")]:
        quoted = QUOTED_ROW.fullmatch(line.text[:200])
        row = line.cut(*quoted.span(1)) if quoted else line
        if _is_row(row) or (quoted and row.raw.isspace()):
            rows.append(row)
            continue
        if rows:
            yield captions, rows
            captions, rows = [], []
        captions += [row] * (not row.blank)


def _is_level(rows: list[Line]) -> bool:
    """The goal is drawn with as many cells as the target has, and the floor has another mark."""
    text = "".join(row.text for row in rows)
    return (
        0 < text.count("*") == text.count(".") and text.count("#") > 6 and re.search("[ &]", text) is not None
    )


def recognises(source: Source) -> bool:
    return any(_is_level(rows) for _, rows in _levels(source.lines[: 2 * MAX_SIDE]))


def _read_level(captions: list[Line], rows: list[Line]) -> Draft:
    width = max(len(row.text) for row in rows)
    draft = empty_draft("blocks", len(rows), width, rows[0].spot(0), "a GNOME Klotski level")
    cells = [row.text.ljust(width) for row in rows]
    draft.match, draft.metric = "label", "move"
    draft.name = next((title_from(line) for line in captions if not line.numbers()), "")
    draft.start = [[MARKS.get(mark, mark) for mark in row] for row in cells]
    draft.goal = [["*" if mark == "." else EMPTY for mark in row] for row in cells]
    draft.spots = {("start", (at, col)): row.spot(col) for at, row in enumerate(rows) for col in range(width)}
    found = cells_by_label(cells)
    if len(found.get("*", ())) != len(found.get(".", ())):
        draft.faults.append(Problem("The goal, drawn in '.', must have as many cells as the target, '*'."))
    return draft


def read(source: Source) -> Iterator[Reading]:
    levels = [level for level in _levels(source.lines) if len(level[1]) > 1]
    if not levels:
        raise error_at(1, 1, "A GNOME Klotski level is a grid with walls of '#'.")
    return each(levels, lambda level: _read_level(*level))
