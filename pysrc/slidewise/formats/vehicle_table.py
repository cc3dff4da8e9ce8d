"""Rush Hour as a table with a vehicle in each row, counted from 1 (`car`) or from 0 (`id`)."""

import re
from collections.abc import Iterator

from ..board import pieces_in
from ..draft import Draft
from ..errors import Problem, PuzzleError
from .drafting import Block, aim, empty_draft, lay_out, usual_target
from .source import Reading, Source
from .text import Line, is_number, title_from

NAME = "vehicle-table"
FROM_ONE = ["car", "orientation", "col", "row", "length"]
FROM_ZERO = ["id", "x", "y", "orientation", "length"]
SMALLEST_SIDE = 6


def _columns(line: Line) -> list[str] | None:
    """The columns that a header names, or that a row of data implies."""
    fields = [field.lower() for field in line.fields()]
    if sorted(fields) in (sorted(FROM_ONE), sorted(FROM_ZERO)):
        return fields
    for columns in (FROM_ONE, FROM_ZERO):
        if len(fields) == 5 and _is_row(dict(zip(columns, fields, strict=True))):
            return columns
    return None


def _is_row(cells: dict[str, str]) -> bool:
    numbers = (value for name, value in cells.items() if name not in ("car", "id", "orientation"))
    return cells["orientation"].lower() in ("h", "v", "horizontal", "vertical") and all(
        map(is_number, numbers)
    )


def recognises(source: Source) -> bool:
    found = [_columns(line) for line in source.filled[:5]]
    named = any(line.fields()[:1] and "orientation" in line.text.lower() for line in source.filled[:5])
    return any(found) and (named or all(found[1:]))


def read(source: Source) -> Iterator[Reading]:
    lines = [line for line in source.filled if line.fields()]
    first, columns = next(
        ((at, found) for at, line in enumerate(lines) if (found := _columns(line))), (0, None)
    )
    if columns is None:
        raise PuzzleError(f"A vehicle table begins with {','.join(FROM_ONE)} or {','.join(FROM_ZERO)}.")
    origin = 1 if "car" in columns else 0
    label, across, down = ("car", "col", "row") if origin else ("id", "x", "y")
    has_header = "orientation" in lines[first].text.lower()
    blocks, faults = [], []
    for line in lines[first + has_header :]:
        cells = dict(zip(columns, fields := line.fields(), strict=False))
        if len(fields) == 5 and _is_row(cells):
            top, left, length = int(cells[down]) - origin, int(cells[across]) - origin, int(cells["length"])
            blocks.append(
                Block.vehicle(cells[label], top, left, cells["orientation"][0], length, line.spot())
            )
        else:
            message = f"Expected {','.join(columns)}, with H or V for the orientation and whole numbers."
            faults.append(Problem(message, (), "start", *line.spot()))

    draft = _sized(blocks, source.options.filename, lines[first])
    draft.name = title_from(lines[0]) if first and not lines[0].text.lower().startswith("sep=") else ""
    draft.faults += faults
    lay_out(draft, "start", blocks)
    target = "#" if any(block.label == "#" for block in blocks) else usual_target(pieces_in(draft.start))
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
