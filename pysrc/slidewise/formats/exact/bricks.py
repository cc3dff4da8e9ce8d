"""Sliding bricks: `W,H,` and rows in which 1 is a wall, 0 floor, 2 the target, and -1 a gate to cover."""

from collections.abc import Iterator

from ...core.board import EMPTY, GATE, WALL, Piece
from ...errors import Problem, error_at
from ..choices import asking
from ..drafting import empty_reading
from ..reading import Outcome
from ..source import Source
from ..text import title_from

NAME = "bricks"
MARKS = {1: WALL, 0: EMPTY, -1: GATE}


def _header(source: Source) -> int | None:
    rows = [line.numbers() for line in source.filled[:4]]
    return next(
        (
            at
            for at in range(len(rows) - 1)
            if len(rows[at]) == 2
            and len(rows[at + 1]) == rows[at][0] > 2
            and {1} <= set(rows[at + 1]) <= {1, -1}
        ),
        None,
    )


def recognises(source: Source) -> bool:
    return _header(source) is not None and any(-1 in line.numbers() for line in source.filled[:40])


def read(source: Source) -> Iterator[Outcome]:
    if (at := _header(source)) is None:
        raise error_at(1, 1, "Sliding bricks begin with the width and the height, and then a row of walls.")
    header, *lines = source.filled[at:]
    width, height = header.numbers()
    reading = empty_reading("blocks", height, width, header.spot(), "sliding bricks")
    if len(lines) != height or any(len(line.numbers()) != width for line in lines):
        raise error_at(*header.spot(), f"The first line promises {height} rows of {width} numbers.")
    reading.draft.start = [[MARKS.get(number, str(number)) for number in line.numbers()] for line in lines]
    reading.draft.match, reading.draft.name = "label", title_from(source.filled[0]) if at else ""
    board = reading.draft.board()
    target, readings = board.by_label.get("2"), []
    if target and board.gates:
        top, left = min(board.gates)
        for row, col in target.shape:
            goal = Piece("2", target.shape).shifted(top - row, left - col)
            if (
                board.gates.issubset(goal.cells)
                and all(map(board.holds, goal.cells))
                and board.walls.isdisjoint(goal.cells)
            ):
                readings.append(reading.varied("2 must cover the gate"))
                readings[-1].draft.set_goal([goal])
    if len(readings) == 1:
        yield readings[0]
    else:
        yield asking(
            reading, Problem("There must be a brick 2 that can cover every -1, in one way."), readings
        )
