"""Tables for spreadsheets, in which no cell can run as a formula."""

import csv
import io
from collections.abc import Iterable, Sequence

from .errors import PuzzleError
from .verification import Review
from .words import printable

Reviews = Sequence[tuple[str, Review | PuzzleError]]
REVIEW_COLUMNS = ["puzzle", "file", "result", "steps", "slides", "moves", "optimum", "gap", "message"]


def inert(cell: str) -> str:
    """Also after a semicolon, where a spreadsheet set up for another locale would begin a cell."""
    parts = printable(cell).replace("\n", " ").split(";")
    return ";".join(
        f"'{part}" if part.lstrip(' "').startswith(tuple("=+-@＝＋－＠")) else part for part in parts
    )


def to_csv(rows: Iterable[Iterable[str]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(map(inert, row) for row in rows)
    return text.getvalue()


def review_rows(puzzle_name: str, reviews: Reviews) -> list[list[str]]:
    rows = [REVIEW_COLUMNS]
    for file, found in reviews:
        if isinstance(found, PuzzleError):
            rows.append([puzzle_name, file, "unreadable", *[""] * 5, str(found).replace("\n", " ")])
            continue
        outcome = "solved" if found.solved else "unfinished" if found.legal else "illegal"
        figures = (
            "" if number is None else str(number)
            for number in (*found.lengths.values(), found.optimum, found.gap)
        )
        rows.append([puzzle_name, file, outcome, *figures, found.message])
    return rows


def review_csv(puzzle_name: str, reviews: Reviews, *, header: bool = True) -> str:
    return to_csv(review_rows(puzzle_name, reviews)[not header :])
