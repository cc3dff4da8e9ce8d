"""Rush Hour "jams": a name, a size, `x y h 2` for each vehicle, and a full stop. The first is the target."""

from collections.abc import Iterator
from itertools import chain, pairwise

from ...core.board import fresh_labels
from ...errors import Problem, error_at
from ...support.limits import MAX_PIECES
from ..drafting import Block, empty_reading, lay_out, too_many_pieces
from ..goals import aim
from ..options import ReadOptions
from ..reading import Outcome, Reading
from ..source import Source, each
from ..text import Line, is_number, title_from

NAME = "jams"


def _is_vehicle(line: Line) -> bool:
    fields = line.fields()
    return len(fields) == 4 and fields[2] in tuple("hvHV") and all(map(is_number, (*fields[:2], fields[3])))


def recognises(source: Source) -> bool:
    lines = source.filled[:20]
    ends = any(line.text.strip(" \t,;") == "." for line in source.filled[: MAX_PIECES + 4])
    return ends and any(len(size.numbers()) == 1 and _is_vehicle(first) for size, first in pairwise(lines))


def _jams(lines: list[Line]) -> Iterator[list[Line]]:
    jam: list[Line] = []
    for line in lines:
        if line.text.strip(" \t,;") != ".":
            jam.append(line)
        elif jam:
            yield jam
            jam = []
    if any(map(_is_vehicle, jam)):
        yield jam


def _read_jam(lines: list[Line], options: ReadOptions) -> Reading:
    if len(lines) > MAX_PIECES:
        raise too_many_pieces(lines[MAX_PIECES].spot())
    first = next(
        (at for at, line in enumerate(lines) if len(line.fields()) > 2 and is_number(line.fields()[0])), 0
    )
    size = lines[first - 1].numbers() if first else []
    if len(size) != 1:
        raise error_at(
            *lines[0].spot(), "A jam has a name, a size, and then a line such as 0 2 h 2 for each vehicle."
        )
    reading = empty_reading("rush-hour", size[0], size[0], lines[first - 1].spot(), "a Rush Hour jam")
    reading.draft.name = title_from(lines[first - 2]) if first > 1 else ""
    blocks = []
    for label, line in zip(chain("X", fresh_labels("X")), lines[first:], strict=False):
        if _is_vehicle(line):
            col, row, axis, length = line.fields()
            blocks.append(Block.vehicle(label, int(row), int(col), axis, int(length), line.spot()))
        else:
            reading.faults.append(
                Problem("Expected x, y, h or v, and a length, as in 0 2 h 2.", (), "start", *line.spot())
            )
    lay_out(reading, "start", blocks)
    return aim(reading, options, "X")


def read(source: Source) -> Iterator[Outcome]:
    return each(_jams(source.filled), lambda lines: _read_jam(lines, source.options))
