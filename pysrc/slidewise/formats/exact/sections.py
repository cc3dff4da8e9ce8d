"""Several puzzles in one file, in a format that is meant for one: blank lines part them."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice

from ...core.board import pieces_in
from ...errors import PuzzleError, error_at
from ...support.messages import gettext
from ..choices import is_sure
from ..reading import Outcome, Reading
from ..source import Format, Source
from ..text import Line, paragraphs

LOOKED_AT = 4  # of a text's sections, to tell whether each is a puzzle


def read_sections(format: Format, source: Source) -> Iterator[Outcome]:
    """A puzzle for each section; or one for the whole text, if its blank lines are only spacing."""
    read = ((section, _read_section(format, section)) for section in _sections(format, source))
    first = list(islice(read, LOOKED_AT))
    outcomes = [outcome for _, outcome in first if outcome is not None]
    if len(first) == 1 or not outcomes:
        return iter(outcomes)
    if not _repeat_a_target(outcomes):
        return format.read(source)
    return (outcome or _in_another_format(section) for section, outcome in chain(first, read))


def _sections(format: Format, source: Source) -> Iterator[Source]:
    """A paragraph that is no puzzle, such as a title, belongs to the next."""
    lines: list[Line] = []
    for paragraph in paragraphs(source.lines):
        lines += paragraph
        if format.recognises(Source(paragraph, source.options)):
            yield Source(lines, source.options)
            lines = []
    if lines:
        yield Source(lines, source.options)


def _read_section(format: Format, section: Source) -> Outcome | None:
    """None if the format says "not mine"."""
    try:
        return next(format.read(section), None)
    except PuzzleError as error:
        return error


def _in_another_format(section: Source) -> PuzzleError:
    return error_at(*section.filled[0].spot(), gettext("This is not in the format of the other puzzles."))


def _repeat_a_target(outcomes: Sequence[Outcome]) -> bool:
    """Whether two valid sections have the same target, which the parts of one puzzle cannot have."""
    valid = [each for each in outcomes if isinstance(each, Reading) and (each.choices or is_sure(each))]
    targets = [piece.label for reading in valid for piece in pieces_in(reading.draft.goal)]
    return len(set(targets)) < len(targets)
