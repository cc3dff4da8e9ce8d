"""Sliding bricks: width and height, then 1 for a wall, 0 for floor, 2 for the target and -1 for a gate.

    4,3,
    1,1,1,1,
    1,2,0,1,
    1,1,-1,1,

The goal is that the target covers the gate.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from ...core.board import EMPTY, GATE, WALL, Board, Piece
from ...errors import Problem, error_at
from ...support.messages import gettext
from ..choices import asking
from ..drafting import empty_reading
from ..reading import Outcome, Reading
from ..source import Source
from ..text import Line
from .words import Words

NAME = "bricks"
MARKS = {1: WALL, 0: EMPTY, -1: GATE}
TARGET = "2"


def recognises(source: Source) -> bool:
    if _find_size(source.filled) is None:
        return False
    return any(-1 in line.numbers() for line in source.filled[:40])


def read(source: Source) -> Iterator[Outcome]:
    at = _find_size(source.filled)
    if at is None:
        message = gettext("Sliding bricks begin with the width and the height, and then a row of walls.")
        raise error_at(1, 1, message)
    size, *rows = source.filled[at:]
    yield Words.around(source.filled[:at]).beside_stated_goal(_with_goal(_read_start(size, rows)))


def _find_size(lines: Sequence[Line]) -> int | None:
    """The index of a line of two numbers, above a row of walls that is as wide as the first of them."""
    for at, (size, top) in enumerate(pairwise(line.numbers() for line in lines[:4])):
        is_wall = set(top) in ({1}, {1, -1})
        if len(size) == 2 and is_wall and len(top) == size[0] > 2:
            return at
    return None


def _read_start(size: Line, lines: Sequence[Line]) -> Reading:
    width, height = size.numbers()
    reading = empty_reading("blocks", height, width, size.spot(), gettext("sliding bricks"))
    if len(lines) != height or any(len(line.numbers()) != width for line in lines):
        message = gettext(
            "The first line promises {height} rows of {width} numbers.", height=height, width=width
        )
        raise error_at(*size.spot(), message)
    start = [[MARKS.get(number, str(number)) for number in line.numbers()] for line in lines]
    return reading.varied(start=start, match="label")


def _with_goal(start: Reading) -> Reading:
    readings = []
    for goal in _places_over_gate(start.draft.board()):
        reading = start.varied(gettext("2 must cover the gate"))
        reading.draft.set_goal([goal])
        readings.append(reading)
    if len(readings) == 1:
        return readings[0]
    question = Problem(gettext("There must be a brick 2 that can cover every -1, in one way."))
    return asking(start, question, readings)


def _places_over_gate(board: Board) -> Iterator[Piece]:
    """The target, in each place where it covers the whole gate and no wall."""
    target = board.by_label.get(TARGET)
    if not (target and board.gates):
        return
    top, left = min(board.gates)
    for row, col in target.shape:
        placed = Piece(TARGET, target.shape).shifted(top - row, left - col)
        fits = all(map(board.holds, placed.cells)) and board.walls.isdisjoint(placed.cells)
        if fits and board.gates.issubset(placed.cells):
            yield placed
