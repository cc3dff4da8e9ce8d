"""Berkeley's trays: rows and columns, then four numbers for each block, in either of two dialects.

    3 3
    0 0 1 1
    2 2 2 2

    1 1 2 2

The goal's blocks come after a blank line or a heading, or in a second file. They match by shape.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from ...core.board import fresh_labels
from ...errors import GridName, Problem, Remedy, error_at
from ...support.limits import MAX_PIECES, MAX_SIDE
from ...support.messages import N_, gettext
from ..choices import asking
from ..drafting import Block, empty_reading, lay_out, separate_goal, too_many_pieces
from ..reading import Outcome, Reading
from ..source import Source, problem_at
from ..text import Line
from .grid.skipping import goal_marks
from .words import Words, doubting

NAME = "tray"
# A line that begins with a number, or has three, is a block, if only a mistyped one.
RESEMBLES_BLOCK = re.compile(r"\s*\d|\D*+\d++\D++\d++\D++\d")
MOST_LINES = 2 * MAX_PIECES + 8  # the start, the goal and their headings
Rectangle = tuple[int, int, int, int]  # top, left, height, width


def _from_corners(top: int, left: int, bottom: int, right: int) -> Rectangle:
    return top, left, bottom - top + 1, right - left + 1


def _from_size(height: int, width: int, top: int, left: int) -> Rectangle:
    return top, left, height, width


@dataclass(frozen=True)
class Dialect:
    rectangle: Callable[[int, int, int, int], Rectangle]
    description: str  # for the note
    expectation: str  # for a line that is no block


DIALECTS = {
    "tray-corners": Dialect(
        _from_corners,
        N_("blocks as top left bottom right"),
        N_("Expected four numbers for a block: top left bottom right."),
    ),
    "tray-sizes": Dialect(
        _from_size,
        N_("blocks as height width row col"),
        N_("Expected four numbers for a block: height width row col."),
    ),
}


@dataclass(frozen=True)
class Tray:
    """The lines of a tray, sorted by what they are for."""

    size: Line
    start: list[Line]
    goal: list[Line]
    words: list[Line]  # below the size


def recognises(source: Source) -> bool:
    """Most lines have four numbers, and few of those exceed the size, as a grid's labels would."""
    at = _find_size(source.filled)
    if at is None:
        return False
    longest_side = max(source.filled[at].numbers())
    rows = [line.numbers() for line in source.filled[at + 1 : at + 1 + MAX_SIDE]]
    blocks = sum(len(row) == 4 for row in rows)
    too_large = sum(number > longest_side for row in rows for number in row)
    return 2 * blocks >= len(rows) and too_large < len(rows)


def read(source: Source) -> Iterator[Outcome]:
    at = _find_size(source.filled)
    if at is None:
        message = gettext("A tray has a line with rows and columns, then four numbers for each block.")
        raise error_at(*source.filled[0].spot(), message)
    for text in (source, source.goal):
        if text and len(text.filled) > MOST_LINES:
            raise too_many_pieces(text.filled[MAX_PIECES + 1].spot())
    size, *lines = source.filled[at:]
    blocks, words = _blocks_and_words(lines, size)
    format = source.options.format
    if source.goal:
        reading = _read_with_goal_file(Tray(size, blocks, [], words), source.goal, format)
    else:
        cut = _start_of_goal(blocks)
        reading = _read_pasted(Tray(size, blocks[:cut], blocks[cut:], words), format)
    yield Words.around(source.filled[:at], words).beside_stated_goal(reading)


def _find_size(lines: Sequence[Line]) -> int | None:
    """The index of the first line of numbers, if it has two and the next line has four."""
    counts = [len(line.numbers()) for line in lines[:6]]
    first = next((at for at, count in enumerate(counts) if count), 0)
    return first if counts[first : first + 2] == [2, 4] else None


def _blocks_and_words(lines: Sequence[Line], size: Line) -> tuple[list[Line], list[Line]]:
    """The size may be repeated, to head the goal."""
    blocks, words = [], []
    for line in lines:
        if not RESEMBLES_BLOCK.match(line.text):
            words.append(line)
        elif line.numbers() != size.numbers():
            blocks.append(line)
    return blocks, words


def _start_of_goal(blocks: Sequence[Line]) -> int:
    """The index of the block after the one widest interval; or past the last, if there is none."""
    intervals = [later.number - earlier.number for earlier, later in pairwise(blocks)]
    widest = max(intervals, default=1)
    if widest > 1 and intervals.count(widest) == 1:
        return intervals.index(widest) + 1
    return len(blocks)


def _read_with_goal_file(tray: Tray, goal_file: Source, format: str | None) -> Reading:
    goal, words = _blocks_and_words(goal_file.filled, tray.size)
    reading = _read_tray(replace(tray, goal=goal), format)
    if words:
        for one in (reading, *reading.choices):
            one.note.ignored.append(gettext("the words in the goal's file"))
    return reading


def _read_pasted(tray: Tray, format: str | None) -> Reading:
    """A start and a goal in one text. Words between them, with no blank line, must call the second a goal."""
    reading = _read_tray(tray, format)
    if not tray.goal:
        return reading
    last, first = tray.start[-1].number, tray.goal[0].number
    between = [line for line in tray.words if last < line.number < first]
    marks = [mark for line in between for mark in goal_marks(line)]
    has_only_words = len(between) == first - last - 1
    if (marks or has_only_words) and not any(marks):
        message = gettext("It is not clear whether the blocks below these words are the goal.")
        return doubting(reading, problem_at(between[0].spot(), message))
    return reading


def _read_tray(tray: Tray, format: str | None) -> Reading:
    """In the dialect that the user named, or else in whichever is valid."""
    if format in DIALECTS:
        return _in_dialect(tray, DIALECTS[format])
    readings = [_in_dialect(tray, dialect) for dialect in DIALECTS.values()]
    best, other = sorted(readings, key=lambda reading: len(reading.faults))
    if other.faults or (best.draft.start, best.draft.goal) == (other.draft.start, other.draft.goal):
        return best
    remedies = tuple(Remedy(gettext(each.description), "format", name) for name, each in DIALECTS.items())
    question = problem_at(tray.size.spot(), gettext("This tray is ambiguous: it is valid in both dialects."))
    return asking(best, replace(question, remedies=remedies), readings)


def _in_dialect(tray: Tray, dialect: Dialect) -> Reading:
    height, width = tray.size.numbers()
    reading = empty_reading("blocks", height, width, tray.size.spot(), gettext("a tray"))
    reading.note.tells_matching = True
    reading.note.assumed.append(gettext(dialect.description))
    _draw(reading, "start", tray.start, dialect)
    _draw(reading, "goal", tray.goal, dialect)
    if not tray.goal:
        message = gettext("The tray has no goal. Add its blocks after a blank line.")
        reading.faults.append(Problem(message, remedies=(separate_goal(),)))
    return reading


def _draw(reading: Reading, name: GridName, lines: Sequence[Line], dialect: Dialect) -> None:
    blocks = []
    for label, line in zip(fresh_labels(), lines, strict=False):
        numbers = line.numbers()
        if len(numbers) == 4:
            blocks.append(Block(label, *dialect.rectangle(*numbers), line.spot()))
        else:
            reading.faults.append(problem_at(line.spot(), gettext(dialect.expectation), name))
    lay_out(reading, name, blocks)
