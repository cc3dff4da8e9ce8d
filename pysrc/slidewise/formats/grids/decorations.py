"""Takes away what people draw between grids and write beside their rows."""

import re
from collections.abc import Sequence

from ..text import Line
from .frames import UPRIGHTS
from .prose import CAPITALISED, is_prose

DIVIDER = re.compile(r"""\s*([-_=~─━═,;"'])(?: ?\1){2,}\s*""")
OTHER_GAPS = re.compile(r"[.0]|o[A-Z]|[A-Z]o(?![a-z])")
GAP_CELL = re.compile(r"(?:^|[,;]) ?[.0] ?(?:[,;]|$)")
MARKED_REMARK = re.compile(
    r"(?<=\S)\s+(#+ +\w*[a-z]{2}|#[a-z]{2,} [a-z]{2}|//|<-|←|\(\w|([-=]+>|→)\s*$|([-=]+>|→)? ?(?i:exit))"
)
LONG_QUOTE = re.compile(r"\"{3}|'{3}|`|(?<!\S)/\*|\*/(?!\S)")
# Only beside capitals: small letters could be cells, or a second grid.
PLAIN_REMARK = re.compile(r"(\s*[A-Z0-9.@#]{3,32})\s+\w[a-z]{2}[^.]*\.?")


def undecorated(lines: Sequence[Line]) -> list[Line]:
    return _without_remarks(_without_dividers(_out_of_long_strings(lines)))


def _out_of_long_strings(lines: Sequence[Line]) -> list[Line]:
    """Where a program holds a board in one long string or comment, its code is only remarks on that."""
    marks = [(at, found) for at, line in enumerate(lines) for found in LONG_QUOTE.finditer(line.text)]
    if len(marks) != 2 or marks[1][0] - marks[0][0] < 2:
        return list(lines)
    (first, opening), (last, closing) = marks
    rows = [lines[first].cut(opening.end()), *lines[first + 1 : last], lines[last].cut(0, closing.start())]
    if re.search("(strip|trim)Margin", lines[last].text):
        rows = [row.cut(row.text.find("|") + 1) for row in rows]
    before = [*lines[:first], lines[first].cut(0, opening.start())]
    after = [lines[last].cut(closing.end()), *lines[last + 1 :]]
    return [*map(_code_as_remark, before), *rows, *map(_code_as_remark, after)]


def _code_as_remark(line: Line) -> Line:
    return Line(line.number, f"// {line.raw}") if re.search(r"[=()]|;$|Margin", line.text) else line


def _without_dividers(lines: Sequence[Line]) -> list[Line]:
    """A line of one mark becomes a blank line, unless it could be a row of empty cells or part of a frame."""
    found = [DIVIDER.fullmatch(line.text) for line in lines]
    others = [line.text.strip() for line, divider in zip(lines, found, strict=True) if not divider]
    if not any(found) or set(UPRIGHTS).intersection("".join(others)):
        return list(lines)
    widths = {len(text) + slip for text in others if not CAPITALISED.search(text) for slip in (-1, 0, 1)}
    counts = {len(text.split()) for text in others} - {1}  # spaced labels may be wider than the floor
    otherwise = sum(bool(OTHER_GAPS.search(text)) for text in others)
    gap_marks = [mark for mark in "-_" if sum(mark in text for text in others) >= otherwise]
    blank_cells = not any(map(GAP_CELL.search, others))

    def is_row(divider: re.Match[str]) -> bool:
        if divider[1] in ",;":
            return blank_cells
        return divider[1] in gap_marks and (
            len(divider[0].strip()) in widths or len(divider[0].split()) in counts
        )

    return [
        Line(line.number, "") if divider and not is_row(divider) else line
        for line, divider in zip(lines, found, strict=True)
    ]


def _without_remarks(lines: list[Line]) -> list[Line]:
    """Words after a row go, if that leaves it as long as a neighbour, or they are a program's comment."""
    rows = [_before_remark(line) for line in lines]
    widths = [0, *(len(row.text.rstrip()) for row in rows), 0]
    return [
        row if width in (above, below) or " //" in line.text else line
        for line, row, above, width, below in zip(lines, rows, widths, widths[1:], widths[2:], strict=False)
    ]


def _before_remark(line: Line) -> Line:
    if (found := MARKED_REMARK.search(line.text, 0, 400)) and found.start() > 2:
        row = line.cut(0, found.start())
        return line if is_prose(row) else row
    found = PLAIN_REMARK.fullmatch(line.text)
    return line.cut(0, found.end(1)) if found and "." in found[1] else line
