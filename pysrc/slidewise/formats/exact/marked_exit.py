"""Rush Hour with its size, a count and a grid in which P is the target and a K outside marks the exit."""

import re
from collections.abc import Iterator

from ...core.board import pieces_in
from ...core.validation import too_large
from ...errors import Problem, error_at
from ...support.limits import MAX_SIDE
from ..choices import asking
from ..drafting import sheet_reading
from ..goals import aim, by_convention, usual_target
from ..options import ReadOptions
from ..reading import Outcome, Reading
from ..sheet import Gap, Sheet, rush_hour_grid
from ..source import Source
from ..text import Line, Token, title_from

NAME = "marked-exit"
Layout = tuple[list[list[Token]], Gap | None]


def _header(lines: list[Line]) -> int | None:
    shapes = [len(line.numbers()) for line in lines[:6]]
    return next((at for at in range(len(shapes) - 2) if shapes[at : at + 3] == [2, 1, 0]), None)


def recognises(source: Source) -> bool:
    at = _header(source.filled)
    body = "\n".join(line.text for line in source.filled[at + 2 :][:MAX_SIDE]) if at is not None else ""
    return re.search("[Pp]", body) is not None and not re.search(r"[a-z]\d|//", body[:40])


def _is_mark(token: Token) -> bool:
    return token[0] in ("K", "k")


def _layouts(rows: list[list[Token]], height: int, width: int) -> Iterator[Layout]:
    """Each way to take a K from outside the grid. A vehicle inside it may be called K too."""
    for direction, mark, inner in (("U", rows[0], rows[1:]), ("D", rows[-1], rows[:-1])):
        if inner and len(mark) == 1 and _is_mark(mark[0]) and (width > 1 or len(rows) > height):
            columns = [column for _, (_, column) in inner[0]]
            yield (
                inner,
                (direction, min(range(len(columns)), key=lambda at: abs(columns[at] - mark[0][1][1]))),
            )
    for lane, row in enumerate(rows):
        for direction, mark_at, rest in (("R", -1, row[:-1]), ("L", 0, row[1:])):
            if len(row) > width and _is_mark(row[mark_at]):
                yield [*rows[:lane], rest, *rows[lane + 1 :]], (direction, lane)


def _draft(layout: Layout, first: Line, options: ReadOptions) -> Reading:
    sheet = Sheet(layout[0], first.spot())
    reading = sheet_reading("rush-hour", sheet, rush_hour_grid(sheet), "Rush Hour with a marked exit")
    targets = by_convention(pieces_in(reading.draft.start), "P")
    return aim(reading, options, targets[0].label if targets else "P", layout[1])


def read(source: Source) -> Iterator[Outcome]:
    lines, at = source.filled, _header(source.filled)
    if at is None:
        raise error_at(
            *lines[0].spot(), "Expected a line with rows and columns, a line with a count, and a grid."
        )
    (height, width), (claimed,), body = lines[at].numbers(), lines[at + 1].numbers(), lines[at + 2 :]
    longest = max(len(line.raw) for line in body)
    if max(height, width, len(body) - 1, longest // 8) > MAX_SIDE:
        raise error_at(*lines[at].spot(), too_large(max(height, len(body) - 1), max(width, longest // 8)))
    rows = [
        [(cell[0], line.spot(cell.start())) for cell in re.finditer(r"[^\s,;]", line.text)] for line in body
    ]
    rows = [row for row in rows if row] or [[]]
    layouts: list[Layout] = list(_layouts(rows, height, width)) or [(rows, None)]
    reading = min(
        (_draft(layout, body[0], source.options) for layout in layouts), key=lambda one: len(one.problems())
    )
    if layouts[0][1] is None and not (source.options.format or source.options.direction):
        if not reading.draft.has_board or (usual_target(reading.draft.board()) or "").upper() != "P":
            return  # any grid under a size and a count
        reading = asking(reading, Problem("No K marks the exit."))
    reading.draft.name = title_from(lines[0]) if at else ""
    if (len(reading.draft.start), max(map(len, reading.draft.start))) != (height, width):
        found = f"{len(reading.draft.start)}×{max(map(len, reading.draft.start))}"
        message = f"The first line says {height}×{width}, but the grid is {found}."
        reading.faults.append(Problem(message, (), "start", *lines[at].spot()))
    if (others := len(pieces_in(reading.draft.start)) - 1) != claimed:
        reading.note.assumed.append(f"{others} other vehicles, although the file says {claimed}")
    yield reading
