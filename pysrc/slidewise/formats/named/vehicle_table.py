"""Rush Hour as a table with a vehicle in each row, counted from 1 (`car`) or from 0 (`id`)."""

import re
from collections.abc import Iterator, Sequence

from ...draft import Draft
from ...errors import Problem, PuzzleError, error_at
from ...limits import MAX_PIECES
from ...words import listed, quoted
from ..columns import LINES_ABOVE, WHOLE_NUMBER, Header
from ..drafting import Block, empty_draft, lay_out, too_many_pieces
from ..games import aim, usual_target
from ..source import Reading, Source
from ..text import Line, title_from

NAME = "vehicle-table"
FROM_ONE = ["car", "orientation", "col", "row", "length"]
FROM_ZERO = ["id", "x", "y", "orientation", "length"]
SMALLEST_SIDE = 6


def _dialect(header: Header) -> list[str]:
    return max(FROM_ONE, FROM_ZERO, key=lambda columns: len(set(columns).intersection(header.names)))


def _named_header(line: Line) -> Header | None:
    """One column may be missing: such a table should be told so."""
    header = Header.of(line)
    return header if len(set(_dialect(header)).difference(header.names)) <= 1 else None


def _implied_header(line: Line) -> Header | None:
    for header in (Header(FROM_ONE), Header(FROM_ZERO)) if len(line.fields()) == len(FROM_ONE) else ():
        try:
            if _vehicle(header, line):
                return header
        except PuzzleError:
            continue
    return None


def _vehicle(header: Header, line: Line) -> Block | None:
    cells, from_one = header.row(line), _dialect(header) is FROM_ONE
    if not cells:
        return None

    def refusal(name: str, wanted: str) -> PuzzleError:
        found = quoted(cells[name][0]) if cells[name][0] else "empty"
        return error_at(*cells[name][1], f'The "{name}" is {found}; it must be {wanted}.')

    def number(name: str) -> int:
        if found := WHOLE_NUMBER.fullmatch(cells[name][0]):
            return int(found[1])
        raise refusal(name, "a whole number")

    label, across, down = ("car", "col", "row") if from_one else ("id", "x", "y")
    axis = cells["orientation"][0].lower()
    if not cells[label][0]:
        raise refusal(label, "a label")
    if axis not in ("h", "v", "horizontal", "vertical"):
        raise refusal("orientation", "H or V")
    top, left = number(down) - from_one, number(across) - from_one
    return Block.vehicle(cells[label][0], top, left, axis[0], number("length"), line.spot())


def recognises(source: Source) -> bool:
    implied = [_implied_header(line) for line in source.filled[:5]]
    return any(map(_named_header, source.filled[:LINES_ABOVE])) or (any(implied) and all(implied[1:]))


def _header(lines: Sequence[Line]) -> tuple[Header, int, int]:
    """With the index of the table's first line, and of its first vehicle."""
    for find, rows_below in ((_named_header, 1), (_implied_header, 0)):
        for at, line in enumerate(lines[:LINES_ABOVE]):
            if header := find(line):
                if missing := [f'"{name}"' for name in _dialect(header) if name not in header.names]:
                    raise error_at(*line.spot(), f"The table has no column {listed(missing)}.")
                return header, at, at + rows_below
    raise error_at(1, 1, f"A vehicle table begins with {','.join(FROM_ONE)} or {','.join(FROM_ZERO)}.")


def read(source: Source) -> Iterator[Reading]:
    lines = [line for line in source.filled if line.fields()]
    header, first, body = _header(lines)
    blocks, faults = list[Block](), list[Problem]()
    if len(lines) > 2 * MAX_PIECES:  # with a rule under every row
        raise too_many_pieces(lines[2 * MAX_PIECES].spot())
    for line in lines[body:]:
        try:
            blocks += filter(None, [_vehicle(header, line)])
        except PuzzleError as error:
            faults += error.problems

    draft = _sized(blocks, source.options.filename, lines[first])
    draft.name = title_from(lines[0]) if first else ""
    draft.faults += faults
    draft.doubt = 0.5 if body > first else 1  # others order these columns, or count them, another way
    lay_out(draft, "start", blocks)
    target = "#" if any(block.label == "#" for block in blocks) else usual_target(draft.board())
    yield aim(draft, source.options, target)


def _sized(blocks: list[Block], filename: str, line: Line) -> Draft:
    stated = re.search(r"(?<!\d)(\d{1,9})[x×X]\1(?!\d)", filename)
    edges = (max(block.top + block.height, block.left + block.width) for block in blocks)
    side = int(stated[1]) if stated else max(SMALLEST_SIDE, max(edges, default=0))
    draft = empty_draft("rush-hour", side, side, line.spot(), "a Rush Hour vehicle table")
    draft.assumed.append(
        "size from the file name" if stated else "the smallest board that holds the vehicles"
    )
    return draft
