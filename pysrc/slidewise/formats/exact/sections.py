"""Several puzzles in one file, in a format that is meant for one: blank lines part them."""

from collections.abc import Iterator
from itertools import chain, groupby, islice

from ...errors import PuzzleError
from ..choices import is_sure
from ..reading import Outcome, Reading
from ..source import Format, Source
from ..text import Line

LOOKED_AT = 4


def _sections(format: Format, source: Source) -> Iterator[Source]:
    """A paragraph that is no puzzle, such as a title, belongs to the next."""
    lines: list[Line] = []
    for blank, paragraph in groupby(source.lines, key=lambda line: line.blank):
        if not blank:
            own = Source(list(paragraph), source.options)
            lines += own.lines
            if format.recognises(own):
                yield Source(lines, source.options)
                lines = []
    if lines:
        yield Source(lines, source.options)


def _readings(format: Format, source: Source) -> Iterator[Outcome]:
    for section in _sections(format, source):
        try:
            yield from format.read(section)
        except PuzzleError as error:
            yield error


def read_sections(format: Format, source: Source) -> Iterator[Outcome]:
    """Two valid parts with the same target show that the blank lines are more than spacing."""
    readings = _readings(format, source)
    first = list(islice(readings, LOOKED_AT))
    if len(first) < 2:
        return iter(first)
    targets = [
        frozenset(piece.label for piece in each.build().goal)
        for each in first
        if isinstance(each, Reading) and is_sure(each)
    ]
    return chain(first, readings) if len(set(targets)) < len(targets) else format.read(source)
