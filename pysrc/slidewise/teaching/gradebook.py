"""A class's marks as tables. The column names are English in every language, since programs read them."""

from collections.abc import Sequence
from statistics import fmean

from ..core.puzzle import Puzzle
from ..errors import PuzzleError
from ..support.messages import gettext
from .review import Review

Mark = Review | PuzzleError  # an error stands for an answer that could not be read
Marks = list[Mark]  # of one file's samples for one puzzle; as a rule there is one

COLUMNS = ["puzzle", "file", "result", "steps", "slides", "moves", "optimum", "gap", "message", "correct"]
SAMPLE_COLUMN = "sample"


def is_correct(mark: Mark) -> bool | None:
    return mark.correct if isinstance(mark, Review) else None


def title_of(puzzle: Puzzle, index: int) -> str:
    return puzzle.name or puzzle.id or gettext("Puzzle {number}", number=index + 1)


def _cell(value: object) -> str:
    if isinstance(value, bool | float):
        return f"{round(value, 3):g}"
    return "" if value is None else str(value)


def verdict_row(title: str, file: str, mark: Mark) -> list[str]:
    """The cells under COLUMNS."""
    cells: dict[str, object] = {"puzzle": title, "file": file, "correct": is_correct(mark)}
    if isinstance(mark, PuzzleError):
        cells |= {"result": "unreadable", "message": str(mark).replace("\n", " ")}
    else:
        cells |= {"result": mark.result, "message": mark.message, "optimum": mark.optimum, "gap": mark.gap}
        if mark.result in ("solved", "unfinished", "illegal"):
            cells |= {f"{metric}s": length for metric, length in mark.lengths.items()}
    return [_cell(cells.get(column)) for column in COLUMNS]


def verdict_rows(title: str, file: str, marks: Marks, *, with_samples: bool) -> list[list[str]]:
    """A row for each sample, which can have its number in a last column."""
    rows = [verdict_row(title, file, mark) for mark in marks]
    return [[*row, str(sample)] for sample, row in enumerate(rows, 1)] if with_samples else rows


def score(marks: Marks) -> float | None:
    """The share of the samples that are right; None if none could be graded."""
    if all(is_correct(mark) is None for mark in marks):
        return None
    return fmean(bool(is_correct(mark)) for mark in marks)


def _optimal_share(marks: Marks) -> float:
    return fmean(isinstance(mark, Review) and mark.gap == 0 for mark in marks)


def gradebook(
    titles: Sequence[str], files: Sequence[str], marks: Sequence[Sequence[Marks]]
) -> list[list[str]]:
    """A row for each file and a column for each puzzle, with its score; and the totals of both."""
    figures = []
    for own in marks:
        scores = list(map(score, own))
        correct, optimal = sum(filter(None, scores), 0.0), sum(map(_optimal_share, own), 0.0)
        figures.append([*scores, correct, optimal, float(scores.count(None))])
    totals = [sum(filter(None, column), 0.0) for column in zip(*figures, strict=True)]
    rows = [[name, *map(_cell, row)] for name, row in zip([*files, "total"], [*figures, totals], strict=True)]
    return [["file", *titles, "correct", "optimal", "ungraded"], *rows]
