"""Tables whose header names the columns, which may come in any order and among others."""

import re
from dataclasses import dataclass

from ..errors import error_at
from .text import Line

SEPARATORS = "\t;,|"
LINES_ABOVE = 8  # how far down a header is looked for
LONGEST_ROW = 2000
# A spreadsheet may show a whole number with decimals.
WHOLE_NUMBER = re.compile(r"([-+]?[0-9]{1,18})(?:[.,]0+)?")


def _cells(line: Line, separator: str) -> list[Line]:
    """Each cell as a piece of its line, so that it knows its place. A quoted cell keeps its quotes."""
    text = line.text[:LONGEST_ROW]
    if not separator or separator not in text:
        return [line.cut(*word.span()) for word in re.finditer(r"[^\s,;|]+", text)]
    cell = rf'(?:^|(?<=[{separator}])) *+("(?:[^"\\]|\\.|"")*+"(?= *+(?:[{separator}]|$))|[^{separator}]*)'
    return [line.cut(*found.span(1)) for found in re.finditer(cell, text)]


def value_of(cell: Line) -> str:
    return cell.text.strip().strip("\"'").strip()


@dataclass(frozen=True)
class Header:
    names: list[str]
    separator: str = ""  # none stands for any run of spaces or punctuation

    @classmethod
    def of(cls, line: Line) -> "Header":
        separator = next((mark for mark in SEPARATORS if mark in line.text.strip(SEPARATORS + " ")), "")
        return cls([value_of(cell).lower() for cell in _cells(line, separator)], separator)

    def row(self, line: Line) -> dict[str, Line]:
        """Empty for a line that only rules the table. A cell that the line lacks is blank."""
        if not line.text.strip(SEPARATORS + ' "-:+='):
            return {}
        if len(line.raw) > LONGEST_ROW:
            raise error_at(*line.spot(), f"The row is too long: the limit is {LONGEST_ROW:,} characters.")
        cells = _cells(line, self.separator)
        if stray := next(filter(value_of, cells[len(self.names) :]), None):
            raise error_at(*stray.spot(), "This row has more cells than the table has columns.")
        cells += [line.cut(len(line.text))] * len(self.names)
        return {name: cells[self.names.index(name)] for name in self.names}
