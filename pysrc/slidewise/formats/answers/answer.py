"""One answer to one puzzle, as it stood in its file."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ...errors import PuzzleError
from ...support.limits import MAX_MOVES, MAX_TEXT
from ..notations.parsed import Parsed
from ..text import Line, TextLimit, document

# Room for a solution of the most moves, in any form that `solve` prints, on a board of a usual size.
MOST_CHARACTERS, MOST_LINES = 16 * MAX_TEXT, 10 * MAX_MOVES
MOST_DOCUMENTS = 64
LINES_PER_PUZZLE = 100


@dataclass(frozen=True)
class Answer:
    lines: Sequence[Line] = ()
    parsed: Parsed | None = None  # where the file's form has already settled its moves
    error: PuzzleError | None = None  # why it cannot be graded
    is_given: bool = True


MISSING = Answer(is_given=False)


class Entry(NamedTuple):
    """A record or a report, with whatever it calls its puzzle."""

    names: tuple[str, ...]
    answer: Answer


def limit_for(puzzles: int) -> TextLimit:
    """Of a file of answers to so many puzzles."""
    characters = max(MOST_CHARACTERS, min(puzzles, MOST_DOCUMENTS) * MAX_TEXT)
    return TextLimit(characters, max(MOST_LINES, LINES_PER_PUZZLE * puzzles))


def answer_in_cell(text: str, line: int) -> Answer:
    """From a string of JSON or a cell of CSV. All its lines are placed at the record's."""
    try:
        return Answer([Line(line, each.raw) for each in document(text, limit_for(1))])
    except PuzzleError as error:
        return Answer(error=error)
