"""The marks of `slidewise verify`, laid out for a person to read."""

from collections.abc import Iterator, Sequence
from shutil import get_terminal_size

from ..errors import PuzzleError
from ..teaching.gradebook import COLUMNS, Marks, gradebook, is_correct, verdict_row
from ..teaching.review import Review
from .terminal import Terminal

LONGEST_TITLE = 16


def show_marks(
    titles: list[str], files: list[str], marks: Sequence[Sequence[Marks]], terminal: Terminal
) -> None:
    """`marks` has a row for each file."""
    first_file = [(title, mark) for title, own in zip(titles, marks[0], strict=True) for mark in own]
    if len(files) > 1 and len(titles) > 1:
        _show_class(titles, files, marks, terminal)
    elif len(files) > 1:
        rows = [
            verdict_row("", file, mark) for file, (own,) in zip(files, marks, strict=True) for mark in own
        ]
        terminal.table(_without(rows, "puzzle", "correct"))
    elif len(first_file) > 1:
        terminal.table(
            _without([verdict_row(title, "", mark) for title, mark in first_file], "file", "correct")
        )
        scores = [is_correct(mark) for _, mark in first_file]
        terminal.say(
            f"Correct: {scores.count(True):,} of {len(scores):,}. Not graded: {scores.count(None):,}."
        )
    elif isinstance(only := first_file[0][1], Review):
        terminal.say(only.message)
        if only.notation:
            lengths = ", ".join(f"{metric}s {length}" for metric, length in only.lengths.items())
            terminal.say(f"Length in {lengths}. Notation: {only.notation}.")


def _without(rows: list[list[str]], *columns: str) -> list[list[str]]:
    """The rows under their header, less some columns."""
    kept = [index for index, name in enumerate(COLUMNS) if name not in columns]
    return [[row[index] for index in kept] for row in (COLUMNS, *rows)]


def _show_class(
    titles: list[str], files: list[str], marks: Sequence[Sequence[Marks]], terminal: Terminal
) -> None:
    short = [each if len(each) <= LONGEST_TITLE else f"{each[: LONGEST_TITLE - 1]}…" for each in titles]
    rows = gradebook(short, files, marks)
    for row, own in zip(rows[1:], marks, strict=False):
        row[1 : len(titles) + 1] = map(_cell, own)
    for index, part in enumerate(_parts(rows, get_terminal_size((120, 24)).columns)):
        if index:
            terminal.say()
        terminal.table(part)


def _cell(marks: Marks) -> str:
    mark, *others = marks
    if others:
        return f"{list(map(is_correct, marks)).count(True)} of {len(marks)}"
    if isinstance(mark, PuzzleError):
        return "unreadable"
    if mark.solved:
        return f"✓ {mark.length} (+{mark.gap})" if mark.gap else f"✓ {mark.length}"
    return "✓ unsolvable" if mark.correct else mark.result


def _parts(rows: list[list[str]], width: int) -> Iterator[list[list[str]]]:
    """A table that is too wide, in parts that each have its first column."""
    widths = [max(map(len, column)) + 2 for column in zip(*rows, strict=True)]
    start = 1
    for stop in range(2, len(widths) + 1):
        if stop == len(widths) or widths[0] + sum(widths[start : stop + 1]) > width + 2:
            yield [[row[0], *row[start:stop]] for row in rows]
            start = stop
