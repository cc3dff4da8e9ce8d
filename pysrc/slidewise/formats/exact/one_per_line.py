"""Files with a puzzle on each line, among comments and perhaps under a title.

    Two boards
    # the first
    ooooooooCDooAACDooooCoooooBBoooooooo
    ooBoooooBoooAABooooooooooooooooooooo

Each format says which lines resemble one of its puzzles. Such a line is never a title, so a slip in the first
puzzle gives an error, as it does in any other.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice

from ..text import Line
from .words import Words, has_comment_mark

Resemblance = Callable[[Line], bool]
END_OF_LINK = re.compile(r"\s*#[^#\s]")


def _is_comment(line: Line, resembles_puzzle: Resemblance) -> bool:
    """It begins with `#` or `//`. But a puzzle straight after `#` is the end of a link."""
    return has_comment_mark(line) and not (END_OF_LINK.match(line.raw) and resembles_puzzle(line))


def _uncommented(lines: Iterable[Line], resembles_puzzle: Resemblance) -> Iterator[Line]:
    return (line for line in lines if not _is_comment(line, resembles_puzzle))


def sample(lines: Sequence[Line], resembles_puzzle: Resemblance, count: int) -> list[Line]:
    """The first lines that are no comments, by which to recognise a format."""
    return list(islice(_uncommented(lines, resembles_puzzle), count))


def puzzles_and_words(lines: Sequence[Line], resembles_puzzle: Resemblance) -> tuple[list[Line], Words]:
    """The lines to read as puzzles; and the comments, with any words above the first puzzle.

    A title names a puzzle only if that is alone.
    """
    puzzles = list(_uncommented(lines, resembles_puzzle)) or list(lines)
    first = next((at for at, line in enumerate(puzzles) if resembles_puzzle(line)), 0)
    del puzzles[:first]
    numbers = {line.number for line in puzzles}
    others = [line for line in lines if line.number not in numbers]
    if len(puzzles) == 1:
        above = [line for line in others if line.number < puzzles[0].number]
        return puzzles, Words.around(above, others[len(above) :])
    return puzzles, Words(others, unread=[line for line in puzzles if not resembles_puzzle(line)])
