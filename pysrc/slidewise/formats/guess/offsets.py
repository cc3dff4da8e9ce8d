"""JSON that lists each piece's shape as offsets, and apart from that where the pieces start and end."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, product
from typing import Any

from ...core.board import WALL, fresh_labels
from ...errors import PuzzleError
from ..choices import varied
from ..drafting import empty_reading, paint
from ..exact.json_text import Document, documents, is_pair, json_lines
from ..reading import Reading
from ..source import Source
from . import costs


def _under(value: dict[str, Any], names: str) -> Any:
    return next((item for key, item in value.items() if key.lower() in names.split()), None)


def _are_pairs(*lists: object) -> bool:
    return all(isinstance(each, list) and all(map(is_pair, each)) for each in lists)


def readings(source: Source) -> Iterator[Reading]:
    document = next(documents(lines), None) if (lines := json_lines(source.filled)) else None
    if not (isinstance(document, Document) and isinstance(value := document.value, dict)):
        return
    size = [_under(value, "h height rows"), _under(value, "w width cols columns")]
    shapes, starts = _under(value, "pieces shapes blocks"), _under(value, "start positions initial")
    walls, ends = _under(value, "walls") or [], _under(value, "goals goal")
    ends = [
        list(end.values()) for end in (ends if isinstance(ends, list) else [ends]) if isinstance(end, dict)
    ]
    if not (is_pair(size) and isinstance(shapes, list) and _are_pairs(*shapes, starts, walls)):
        return
    labels = list(islice(fresh_labels(), len(shapes)))
    placed = [
        ("start", *each) for each in zip([WALL, *labels], [walls, *shapes], [[0, 0], *starts], strict=False)
    ]
    for at, place in (pair for end in ends for pair in product(end, end)):
        placed += (
            [("goal", labels[at], shapes[at], place)]
            if type(at) is int and 0 <= at < len(labels) and is_pair(place)
            else []
        )
    for order, (down, across) in (("column row", (1, 0)), ("row column", (0, 1))):
        with suppress(PuzzleError):
            reading = empty_reading("blocks", size[0], size[1], document.spot(), "shapes and their places")
            for name, label, shape, at in placed:
                cells = [(at[down] + each[down], at[across] + each[across]) for each in shape]
                paint(reading, "goal" if name == "goal" else "start", label, cells, document.spot())
            reading.draft.match = "label"
            yield varied(reading, costs.NAMES_SWAPPED * across, f"pairs as {order}")
