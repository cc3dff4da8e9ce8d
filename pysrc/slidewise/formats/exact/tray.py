"""Berkeley trays: a size, then four numbers for each block, in either of two dialects."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise

from ...core.board import fresh_labels
from ...errors import GridName, Problem, Remedy, error_at
from ...support.limits import MAX_PIECES, MAX_SIDE
from ..choices import asking
from ..drafting import Block, empty_reading, lay_out, separate_goal, too_many_pieces
from ..reading import Outcome, Reading
from ..source import Source
from ..text import Line, title_from

NAME = "tray"
Rectangle = tuple[int, int, int, int]  # top, left, height, width
DIALECTS: dict[str, tuple[str, Callable[[int, int, int, int], Rectangle]]] = {
    "tray-corners": (
        "top left bottom right",
        lambda top, left, low, right: (top, left, low - top + 1, right - left + 1),
    ),
    "tray-sizes": ("height width row col", lambda height, width, top, left: (top, left, height, width)),
}


def _header(lines: list[Line]) -> int | None:
    shapes = [len(line.numbers()) for line in lines[:6]]
    first = next((at for at, shape in enumerate(shapes) if shape), 0)
    return first if shapes[first : first + 2] == [2, 4] else None


def recognises(source: Source) -> bool:
    if (at := _header(source.filled)) is None:
        return False
    height, width = source.filled[at].numbers()
    rows = [line.numbers() for line in source.filled[at + 1 :][:MAX_SIDE]]
    beyond = sum(number > max(height, width) for row in rows for number in row)
    return 2 * sum(len(row) == 4 for row in rows) >= len(rows) > beyond  # else it is a grid under its size


def _parts(source: Source, header: Line) -> dict[GridName, list[Line]]:
    body = [line for line in source.filled if line.number > header.number]
    if source.goal:
        goal = source.goal.filled
        headed = goal and (not goal[0].text.strip()[0].isdigit() or goal[0].numbers() == header.numbers())
        return {"start": body, "goal": goal[1:] if headed else goal}
    # Pasted as one text, the goal follows a blank line or a heading.
    blocks = [
        line
        for line in body
        if re.search(r"^\s*\d|\d\D+\d+\D+\d", line.text) and line.numbers() != header.numbers()
    ]
    gaps = [later.number - earlier.number for earlier, later in pairwise(blocks)]
    widest = max(gaps, default=0)
    cut = gaps.index(widest) + 1 if widest > 1 and gaps.count(widest) == 1 else len(blocks)
    return {"start": blocks[:cut], "goal": blocks[cut:]}


def _draft(source: Source, header: Line, dialect: str) -> Reading:
    (order, rectangle), (height, width) = DIALECTS[dialect], header.numbers()
    reading = empty_reading("blocks", height, width, header.spot(), "a tray")
    reading.note.assumed += [f"blocks as {order}", "matched by shape"]
    for name, lines in _parts(source, header).items():
        blocks = []
        for label, line in zip(fresh_labels(), lines, strict=False):
            if len(numbers := line.numbers()) == 4:
                blocks.append(Block(label, *rectangle(*numbers), line.spot()))
            else:
                message = f"Expected four numbers for a block of the {name}: {order}."
                reading.faults.append(Problem(message, (), name, *line.spot()))
        lay_out(reading, name, blocks)
        if not lines:
            reading.faults.append(
                Problem(
                    "The tray has no goal. Add its blocks after a blank line.", remedies=(separate_goal(),)
                )
            )
    return reading


def read(source: Source) -> Iterator[Outcome]:
    lines, at = source.filled, _header(source.filled)
    if at is None:
        raise error_at(
            *lines[0].spot(), "A tray has a line with rows and columns, then four numbers for each block."
        )
    for text in filter(None, (source, source.goal)):
        if len(text.filled) > 2 * MAX_PIECES + 8:  # the start, the goal and their headings
            raise too_many_pieces(text.filled[MAX_PIECES + 1].spot())
    dialects = [name for name in DIALECTS if name == source.options.format] or list(DIALECTS)
    readings = sorted(
        (_draft(source, lines[at], name) for name in dialects), key=lambda reading: len(reading.faults)
    )
    best, worst = readings[0], readings[-1]
    if not worst.faults and (best.draft.start, best.draft.goal) != (worst.draft.start, worst.draft.goal):
        remedies = tuple(
            Remedy(f"blocks as {order}", "format", name) for name, (order, _) in DIALECTS.items()
        )
        message = "This tray is ambiguous: it is valid in both dialects."
        fault = Problem(message, (), "start", *lines[at].spot(), remedies)
        best = asking(best, fault, readings)
    best.draft.name = title_from(lines[0]) if at else ""
    yield best
