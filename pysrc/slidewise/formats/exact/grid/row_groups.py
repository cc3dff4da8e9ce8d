"""Divides a text into groups of rows, and the words between them."""

import re
from collections.abc import Iterator, Sequence
from itertools import compress, groupby, islice, pairwise

from ....errors import error_at
from ....support.limits import MAX_SIDE
from ....support.messages import gettext, number, size_name
from ...text import Line
from .frames import UPRIGHTS, is_rule
from .skipping import ARROW, RowStyle, is_figures, is_prose

RowGroup = list[Line]

DIVIDER = re.compile(r"\s*([-_=~─━═])(?: ?\1){2,}(?: {2,}\1+)?\s*")
EMPTY_CELLS = re.compile(r"""[\s"]*(?:[,;][\s"]*){2,}|\s*""")
FLOOR_CELL = re.compile(r"(^|[,;\t]) ?[._0-] ?([,;\t]|$)")
OTHER_FLOOR = re.compile(r"[.0]|o[A-Z]|[A-Z]o(?![a-z])")
# Room for two framed, ruled and widely spaced boards of the greatest size.
MOST_LINES, MOST_CHARACTERS = 4 * MAX_SIDE + 8, 160 * MAX_SIDE


def single_spaced(lines: Sequence[Line]) -> Sequence[Line]:
    """Some programs put a blank line after every line."""
    is_filled = [bool(line.raw.strip(" ")) for line in lines]
    steps = [after - before for before, after in pairwise(compress(range(200), is_filled))]
    if len(steps) < 2 or min(steps) == 1:
        return lines
    extra = min(steps) - 1
    return [
        line for at, line in enumerate(lines) if is_filled[at] or not any(is_filled[max(0, at - extra) : at])
    ]


def _is_divider(line: Line, rows: Sequence[str], above: Line | None) -> bool:
    """A line of one mark, such as `-----`, unless that is the floor or part of a frame."""
    if EMPTY_CELLS.fullmatch(line.text):
        return any(map(FLOOR_CELL.search, rows))
    found = DIVIDER.fullmatch(line.text)
    if not found or any(mark in row for mark in UPRIGHTS for row in rows):
        return False
    mark, length = found[1], len(found[0].strip())
    with_other_floor = sum(bool(OTHER_FLOOR.search(row)) for row in rows)
    is_floor = mark in "-_" and sum(mark in row for row in rows) >= with_other_floor
    is_underline = above is not None and is_prose(above) and len(above.text.strip()) == length == len(rows)
    return not is_floor or length > max(map(len, rows)) + 1 or is_underline


def _likely_rows(lines: RowGroup) -> list[Line]:
    """The lines by which the others are judged: not rules or prose, nor a few stray figures."""

    def is_plainly_no_row(line: Line) -> bool:
        is_bare = DIVIDER.fullmatch(line.text) or EMPTY_CELLS.fullmatch(line.text)
        return bool(is_bare) or is_rule(line) or is_prose(line)

    likely = [line for line in lines if not is_plainly_no_row(line)]
    without_figures = [line for line in likely if not is_figures(line)]
    return (without_figures if 2 * len(without_figures) > len(likely) else likely)[:MOST_LINES]


def _is_skipped(lines: RowGroup, at: int, likely: Sequence[Line]) -> bool:
    line, above = lines[at], lines[max(0, at - 1) : at]
    if above and above[0].number == line.number and not line.raw.endswith(":"):
        return False  # it is one of several rows on a line
    others = [row for row in likely if row.text.strip() != line.text.strip()]
    return bool(others) and RowStyle(others).skips(line, above + lines[at + 1 : at + 2])


def _divided(lines: RowGroup) -> Iterator[RowGroup | Line]:
    """One paragraph, cut at each divider and at each line that is skipped."""
    likely = _likely_rows(lines)
    if not likely:
        if len(lines) > 1 and all(EMPTY_CELLS.fullmatch(line.text) for line in lines):
            yield lines
        else:
            yield from lines
        return
    texts = [line.text.strip() for line in likely]
    group: RowGroup = []
    for at, line in enumerate(lines):
        divides = _is_divider(line, texts, lines[at - 1] if at else None)
        if not (divides or _is_skipped(lines, at, likely)):
            group.append(line)
            continue
        if group:
            yield group
        if not divides:
            yield line
        group = []
    if group:
        yield group


def _too_large(paragraph: RowGroup) -> str | None:
    """Why this start of a paragraph is more than any board, if it is.

    A list of boards may be of any length.
    """
    largest = size_name(MAX_SIDE, MAX_SIDE)
    is_list = any(is_prose(line) or len(line.numbers()) > 8 for line in paragraph[1:MOST_LINES])
    if len(paragraph) > MOST_LINES and not is_list:
        return gettext(
            "The board is too large: over {count} lines, and the limit is {size}.",
            count=MOST_LINES,
            size=largest,
        )
    width = max(len(line.raw) for line in paragraph)
    widest = MOST_CHARACTERS if len(paragraph) > 2 else 16 * MOST_CHARACTERS  # a line may hold a whole board
    if width > widest:
        return gettext(
            "The board is too large: a line of {count} characters, and the limit is {size}.",
            count=number(width),
            size=largest,
        )
    return None


def row_groups(lines: Iterator[Line], *, tabbed: bool, limited: bool) -> Iterator[RowGroup | Line]:
    """A list is a group of rows, and a line by itself is words.

    Where tabs part cells, tabs alone are a row.
    """

    def is_break(line: Line) -> bool:
        if line.blank:
            return not (tabbed and line.raw.count("\t") > 1)
        return ARROW.fullmatch(line.text.strip()) is not None

    def check_size(paragraph: RowGroup) -> None:
        if limited and (message := _too_large(paragraph)):
            raise error_at(*paragraph[0].spot(), message)

    for broken, group in groupby(lines, key=is_break):
        if not broken:
            paragraph = list(islice(group, MOST_LINES + 1))
            check_size(paragraph)
            if rest := list(group):  # noqa: B031 (only its start has been taken)
                paragraph += rest
                check_size(paragraph)
            yield from _divided(paragraph)
