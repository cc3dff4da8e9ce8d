"""A class's marks as tables. The column names are English in every language, since programs read them."""

from collections.abc import Sequence

from ..core.puzzle import Puzzle
from ..errors import PuzzleError
from ..support.messages import gettext
from .review import Review

Mark = Review | PuzzleError  # an error stands for an answer that could not be read
COLUMNS = ["puzzle", "file", "result", "steps", "slides", "moves", "optimum", "gap", "message", "correct"]
SCORES = {True: "1", False: "0", None: ""}


def is_correct(mark: Mark) -> bool | None:
    return mark.correct if isinstance(mark, Review) else None


def title_of(puzzle: Puzzle, index: int) -> str:
    return puzzle.name or puzzle.id or gettext("Puzzle {number}", number=index + 1)


def verdict_row(title: str, file: str, mark: Mark) -> list[str]:
    """The cells under COLUMNS."""
    cells: dict[str, object] = {"puzzle": title, "file": file, "correct": SCORES[is_correct(mark)]}
    if isinstance(mark, PuzzleError):
        cells |= {"result": "unreadable", "message": str(mark).replace("\n", " ")}
    else:
        cells |= {"result": mark.result, "message": mark.message, "optimum": mark.optimum, "gap": mark.gap}
        if mark.result in ("solved", "unfinished", "illegal"):
            cells |= {f"{metric}s": length for metric, length in mark.lengths.items()}
    return ["" if cells.get(column) is None else str(cells[column]) for column in COLUMNS]


def gradebook(
    titles: Sequence[str], files: Sequence[str], marks: Sequence[Sequence[Mark]]
) -> list[list[str]]:
    """A row for each file and a column for each puzzle: 1, 0, or nothing where it could not be graded."""
    rows = []
    for file, own in zip(files, marks, strict=True):
        scores = [SCORES[is_correct(mark)] for mark in own]
        optimal = sum(isinstance(mark, Review) and mark.gap == 0 for mark in own)
        rows.append([file, *scores, str(scores.count("1")), str(optimal), str(scores.count(""))])
    _, *columns = zip(*rows, strict=True)
    totals = [str(sum(int(cell or 0) for cell in column)) for column in columns]
    return [["file", *titles, "correct", "optimal", "ungraded"], *rows, ["total", *totals]]
