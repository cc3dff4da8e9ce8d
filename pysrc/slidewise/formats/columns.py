"""Rows of CSV, and tables whose header names the columns, which may come in any order and among others."""

import csv
import re
from dataclasses import dataclass

from ..errors import error_at
from ..support.messages import gettext, number
from .text import Line, Token

SEPARATORS = "\t;,|"  # a header is split at the first of these that it has
LINES_ABOVE = 8  # how far down a header is looked for
LONGEST_ROW = 2000
MOST_PADDING = 40  # spaces and quotes before a cell's text
# A spreadsheet may show a whole number with decimals.
WHOLE_NUMBER = re.compile(r"([-+]?[0-9]{1,18})(?:[.,]0+)?")
WORD = re.compile(r"[^\s,;|]+")


def separated(line: Line, separator: str) -> list[Token]:
    """The cells of a row of CSV, or of the like with another separator, each with its place."""
    text = line.text
    try:
        values = next(csv.reader([text], delimiter=separator, skipinitialspace=True), [])
    except csv.Error:
        raise error_at(*line.spot(), gettext("This row has a cell that is too long.")) from None
    # The csv module gives no places, so each value is looked for after the separator before it.
    cells = []
    at = 0
    for value in values:
        cell = value.strip()
        start = max(at, text.find(cell, at, at + len(value) + MOST_PADDING))
        cells.append((cell, line.spot(start)))
        end = text.find(separator, start + len(cell))
        at = len(text) if end < 0 else end + 1
    return cells


def _cells(line: Line, separator: str) -> list[Token]:
    line = line.cut(0, LONGEST_ROW)
    if separator and separator in line.text:
        return separated(line, separator)
    return [(word[0].strip("\"'"), line.spot(word.start())) for word in WORD.finditer(line.text)]


def _is_rule(line: Line) -> bool:
    """Such as `|---|:--|`, `+===+` or `,,,`."""
    return not line.text.strip(SEPARATORS + ' "-:+=')


@dataclass(frozen=True)
class Header:
    names: list[str]  # in lower case
    separator: str = ""  # none stands for any run of spaces or punctuation

    @classmethod
    def of(cls, line: Line) -> "Header":
        """`Car;Move` has the names "car" and "move", and the separator ";"."""
        inner = line.text.strip(SEPARATORS + " ")
        separator = next((mark for mark in SEPARATORS if mark in inner), "")
        return cls([text.strip("'").lower() for text, _ in _cells(line, separator)], separator)

    def row(self, line: Line) -> dict[str, Token]:
        """The line's cells by column; none if it only rules the table. A cell that it lacks is blank.

        Of two columns with one name, the first counts. Raises PuzzleError for a cell beyond the last column.
        """
        if _is_rule(line):
            return {}
        if len(line.raw) > LONGEST_ROW:
            limit = number(LONGEST_ROW)
            message = gettext("The row is too long: the limit is {limit} characters.", limit=limit)
            raise error_at(*line.spot(), message)
        cells = _cells(line, self.separator)
        for text, spot in cells[len(self.names) :]:
            if text:
                raise error_at(*spot, gettext("This row has more cells than the table has columns."))
        blank = ("", line.spot(len(line.text)))
        row: dict[str, Token] = {}
        for at, name in enumerate(self.names):
            row.setdefault(name, cells[at] if at < len(cells) else blank)
        return row
