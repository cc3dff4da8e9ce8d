"""Rush Hour with a word for each vehicle: `X02H` is label, column, row and axis, on 6×6."""

import re
from collections.abc import Iterator

from ...errors import Problem
from ...support.limits import MAX_PIECES
from ...support.messages import quoted
from ..choices import asking, is_sure
from ..drafting import Block, empty_reading, lay_out, too_many_pieces
from ..goals import BOXED_TRUCKS, aim, is_off_lane, usual_target
from ..reading import Outcome
from ..source import Source
from ..text import title_from

NAME = "compact"
VEHICLE = re.compile(r"([A-Za-z])([0-9])([0-9])([HVhv])")
WORD = re.compile(r"""[^\s,;"'\[\]{}]+""")


def recognises(source: Source) -> bool:
    lines = source.filled[:40]
    return 2 * sum(any(map(VEHICLE.fullmatch, WORD.findall(line.text))) for line in lines) >= len(lines)


def read(source: Source) -> Iterator[Outcome]:
    lines = source.filled
    reading = empty_reading("rush-hour", 6, 6, lines[0].spot(), "a compact Rush Hour list")
    if not re.match(r"\W*[A-Za-z][0-9]{2}", lines[0].text):
        reading.draft.name, lines = title_from(lines[0]), lines[1:]
    blocks: list[Block] = []
    for line in lines:
        for word in WORD.finditer(line.text):
            spot = line.spot(word.start())
            if len(blocks) + len(reading.faults) == MAX_PIECES:
                raise too_many_pieces(spot)
            if found := VEHICLE.fullmatch(word[0]):
                label, col, row, axis = found.groups()
                length = 3 if label.upper() in BOXED_TRUCKS else 2
                blocks.append(Block.vehicle(label, int(row), int(col), axis, length, spot))
            else:
                message = (
                    f"{quoted(word[0])} is not a vehicle: expected label, column, row and H or V, as in X02H."
                )
                reading.faults.append(Problem(message, (), "start", *spot))
    lay_out(reading, "start", blocks)
    reading = aim(reading, source.options, usual_target(reading.draft.board()))
    if is_sure(reading) and is_off_lane(reading) and not (source.options.format or source.options.target):
        reading = asking(
            reading, Problem("The target is not in the third row, so the row may come before the column.")
        )
    yield reading
