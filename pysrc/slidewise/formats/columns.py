"""Rows of CSV, and tables whose header names the columns, which may come in any order and among others."""

import csv
import re
from dataclasses import dataclass

from ..errors import error_at
from ..support.messages import gettext, number
from .text import Line, Token

SEPARATORS = "\t;,|"
LINES_ABOVE = 8  # how far down a header is looked for
LONGEST_ROW = 2000
# A spreadsheet may show a whole number with decimals.
WHOLE_NUMBER = re.compile(r"([-+]?[0-9]{1,18})(?:[.,]0+)?")


def separated(line: Line, separator: str) -> list[Token]:
    """The cells of a row of CSV, or of the like with another separator, each with its place."""
    text, cells, at = line.text, [], 0
    try:
        values = next(csv.reader([text], delimiter=separator, skipinitialspace=True), [])
    except csv.Error:
        raise error_at(*line.spot(), gettext("This row has a cell that is too long.")) from None
    for value in values:
        start = max(at, text.find(value.strip(), at, at + len(value) + 40))
        cells.append((value.strip(), line.spot(start)))
        at = text.find(separator, start + len(value.strip())) + 1 or len(text)
    return cells


def _cells(line: Line, separator: str) -> list[Token]:
    line = line.cut(0, LONGEST_ROW)
    if separator and separator in line.text:
        return separated(line, separator)
    return [(word[0].strip("\"'"), line.spot(word.start())) for word in re.finditer(r"[^\s,;|]+", line.text)]


@dataclass(frozen=True)
class Header:
    names: list[str]
    separator: str = ""  # none stands for any run of spaces or punctuation

    @classmethod
    def of(cls, line: Line) -> "Header":
        separator = next((mark for mark in SEPARATORS if mark in line.text.strip(SEPARATORS + " ")), "")
        return cls([text.strip("'").lower() for text, _ in _cells(line, separator)], separator)

    def row(self, line: Line) -> dict[str, Token]:
        """Empty for a line that only rules the table. A cell that the line lacks is blank."""
        if not line.text.strip(SEPARATORS + ' "-:+='):
            return {}
        if len(line.raw) > LONGEST_ROW:
            raise error_at(
                *line.spot(),
                gettext("The row is too long: the limit is {limit} characters.", limit=number(LONGEST_ROW)),
            )
        cells = _cells(line, self.separator)
        if stray := next((spot for text, spot in cells[len(self.names) :] if text), None):
            raise error_at(*stray, gettext("This row has more cells than the table has columns."))
        cells += [("", line.spot(len(line.text)))] * len(self.names)
        return {name: cells[self.names.index(name)] for name in self.names}
