"""Rush Hour on 6×6, with a word for each vehicle: its label, column, row and axis.

    X02H O21V B24H

As in the boxed game, O, P, Q and R are three cells long, and the others two.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from ...errors import Problem
from ...support.limits import MAX_PIECES
from ...support.messages import gettext, quoted
from ..choices import asking, is_sure
from ..drafting import Block, empty_reading, lay_out, too_many_pieces
from ..goals import BOXED_TRUCKS, aim, is_off_lane, usual_target
from ..options import ReadOptions
from ..reading import Outcome, Reading, Spot
from ..source import Source, problem_at
from ..text import Line, Token
from .words import Words

NAME = "compact"
SIDE = 6
WORD = re.compile(r"""[^\s,;"'\[\]{}]+""")
VEHICLE = re.compile(r"([A-Za-z])([0-9])([0-9])([HVhv])")
BEGINS_AS_VEHICLE = re.compile(r"\W*[A-Za-z][0-9]{2}")
ENDS_AS_VEHICLE = re.compile(r"\S{0,2}[0-9]\S?[HV]")


def recognises(source: Source) -> bool:
    """At least half of the lines have a vehicle."""
    lines = source.filled[:40]
    return 2 * sum(map(_has_vehicle, lines)) >= len(lines)


def read(source: Source) -> Iterator[Outcome]:
    lines = source.filled
    first = 1 if _is_title(lines[0]) else 0
    start = _read_start(lines[first:], lines[0].spot())
    yield Words.around(lines[:first]).beside_assumed_goal(_with_goal(start, source.options), source.options)


def _has_vehicle(line: Line) -> bool:
    return any(map(VEHICLE.fullmatch, WORD.findall(line.text)))


def _is_title(line: Line) -> bool:
    """It has no vehicle, nor one with a slip, such as `X02` or `XO2H`."""
    if _has_vehicle(line) or BEGINS_AS_VEHICLE.match(line.text):
        return False
    return not any(map(ENDS_AS_VEHICLE.fullmatch, WORD.findall(line.text)))


def _tokens(lines: Sequence[Line]) -> list[Token]:
    found = ((word[0], line.spot(word.start())) for line in lines for word in WORD.finditer(line.text))
    tokens = list(islice(found, MAX_PIECES + 1))
    if len(tokens) > MAX_PIECES:
        _, spot = tokens[-1]
        raise too_many_pieces(spot)
    return tokens


def _read_start(lines: Sequence[Line], spot: Spot) -> Reading:
    reading = empty_reading("rush-hour", SIDE, SIDE, spot, gettext("a compact Rush Hour list"))
    blocks = []
    for word, word_spot in _tokens(lines):
        if found := VEHICLE.fullmatch(word):
            label, col, row, axis = found.groups()
            length = 3 if label.upper() in BOXED_TRUCKS else 2
            blocks.append(Block.vehicle(label, int(row), int(col), axis, length, word_spot))
        else:
            message = gettext(
                "{word} is not a vehicle: expected label, column, row and H or V, as in X02H.",
                word=quoted(word),
            )
            reading.faults.append(problem_at(word_spot, message))
    lay_out(reading, "start", blocks)
    return reading


def _with_goal(start: Reading, options: ReadOptions) -> Reading:
    reading = aim(start, options, usual_target(start.draft.board()))
    if is_sure(reading) and is_off_lane(reading) and not (options.format or options.target):
        message = gettext("The target is not in the third row, so the row may come before the column.")
        return asking(reading, Problem(message))
    return reading
