"""Tables for spreadsheets, in which no cell can run as a formula."""

import csv
import io
from collections.abc import Iterable

from .messages import printable

FORMULA_STARTS = tuple("=+-@＝＋－＠")


def inert(cell: str) -> str:
    """Also after a semicolon, where a spreadsheet set up for another locale would begin a cell."""
    if cell.isalnum():  # most are
        return cell
    parts = printable(cell).replace("\n", " ").split(";")
    return ";".join(f"'{part}" if part.lstrip(' "').startswith(FORMULA_STARTS) else part for part in parts)


def to_csv(rows: Iterable[Iterable[str]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(map(inert, row) for row in rows)
    return text.getvalue()
