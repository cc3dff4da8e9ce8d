"""Rush Hour "jams": a name, a size, then x, y, axis and length for each vehicle, and a full stop.

    Jam-1
    6
    0 2 h 2
    2 1 v 3
    .

The first vehicle is the target.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, pairwise

from ...core.board import fresh_labels
from ...errors import error_at
from ...support.limits import MAX_PIECES
from ...support.messages import gettext
from ..drafting import Block, empty_reading, lay_out, too_many_pieces
from ..goals import aim
from ..options import ReadOptions
from ..reading import Outcome, Reading
from ..source import Source, each, problem_at
from ..text import Line, is_number
from .words import Words, has_figures

NAME = "jams"
TARGET = "X"
AXES = ("h", "v")


@dataclass
class Jam:
    lines: list[Line]  # without the full stop
    below: list[Line] = field(default_factory=list)  # words after the last jam of a file


def recognises(source: Source) -> bool:
    """A size with a vehicle beneath it, and later a full stop."""
    pairs = pairwise(source.filled[:20])
    if not any(_is_size(line) and _is_vehicle(next_line) for line, next_line in pairs):
        return False
    return any(map(_is_full_stop, source.filled[: MAX_PIECES + 4]))


def read(source: Source) -> Iterator[Outcome]:
    return each(_jams(source.filled), lambda jam: _read_jam(jam, source.options))


def _is_size(line: Line) -> bool:
    return len(line.numbers()) == 1


def _is_vehicle(line: Line) -> bool:
    fields = line.fields()
    if len(fields) != 4:
        return False
    col, row, axis, length = fields
    return axis.lower() in AXES and all(map(is_number, (col, row, length)))


def _resembles_vehicle(line: Line) -> bool:
    """A number and two more fields, as in `0 2 h`."""
    fields = line.fields()
    return len(fields) > 2 and is_number(fields[0])


def _is_full_stop(line: Line) -> bool:
    return line.text.strip(" \t,;") == "."


def _jams(lines: Sequence[Line]) -> list[Jam]:
    """The last jam may lack its full stop."""
    jams = []
    rest: list[Line] = []
    for line in lines:
        if not _is_full_stop(line):
            rest.append(line)
        elif rest:
            jams.append(Jam(rest))
            rest = []
    if jams and not any(map(has_figures, rest)):
        jams[-1].below = rest
    elif rest:
        jams.append(Jam(rest))
    return jams


def _read_jam(jam: Jam, options: ReadOptions) -> Reading:
    lines = jam.lines
    if len(lines) > MAX_PIECES:
        raise too_many_pieces(lines[MAX_PIECES].spot())
    first = next((at for at, line in enumerate(lines) if _resembles_vehicle(line)), 0)
    if first == 0 or not _is_size(lines[first - 1]):
        message = gettext("A jam has a name, a size, and then a line such as 0 2 h 2 for each vehicle.")
        raise error_at(*lines[0].spot(), message)
    *above, size = lines[:first]
    reading = aim(_read_start(size, lines[first:]), options, TARGET)
    words = Words([*above, *jam.below], title=above[-1] if above else None)
    return words.beside_assumed_goal(reading, options)


def _read_start(size: Line, vehicles: Sequence[Line]) -> Reading:
    (side,) = size.numbers()
    reading = empty_reading("rush-hour", side, side, size.spot(), gettext("a Rush Hour jam"))
    blocks = []
    for label, line in zip(chain([TARGET], fresh_labels([TARGET])), vehicles, strict=False):
        if _is_vehicle(line):
            col, row, axis, length = line.fields()
            blocks.append(Block.vehicle(label, int(row), int(col), axis, int(length), line.spot()))
        else:
            message = gettext("Expected x, y, h or v, and a length, as in 0 2 h 2.")
            reading.faults.append(problem_at(line.spot(), message))
    lay_out(reading, "start", blocks)
    return reading
