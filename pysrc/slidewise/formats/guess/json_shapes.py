"""JSON that lists each piece's shape as offsets, and apart from that where the pieces start and end.

{"h": 2, "w": 3, "pieces": [[[0, 0], [0, 1]]], "start": [[0, 0]], "goal": {"piece": 0, "at": [2, 0]}}
"""

from collections.abc import Iterator, Sequence
from itertools import islice, product
from typing import Any, NamedTuple

from ...core.board import WALL, Cell, fresh_labels
from ...errors import GridName, PuzzleError
from ...support.messages import gettext
from ..drafting import empty_reading, paint
from ..exact.json_text import Document, documents, is_pair, json_lines
from ..reading import Reading, Spot
from ..source import Source
from . import costs
from .candidates import Candidate
from .lists.places import order_note

Pair = Sequence[int]  # a row and a column, in either order


class PlacedShape(NamedTuple):
    grid: GridName
    label: str
    offsets: Sequence[Pair]
    place: Pair

    def cells(self, *, rows_first: bool) -> list[Cell]:
        pairs = [(self.place[0] + first, self.place[1] + second) for first, second in self.offsets]
        return pairs if rows_first else [(row, col) for col, row in pairs]


def json_shape_candidates(source: Source) -> Iterator[Candidate]:
    lines = json_lines(source.filled)
    document = next(documents(lines), None) if lines else None
    if not isinstance(document, Document) or not isinstance(document.value, dict):
        return
    height = _field(document.value, "h", "height", "rows")
    width = _field(document.value, "w", "width", "cols", "columns")
    shapes = _placed_shapes(document.value)
    if not shapes or not is_pair([height, width]):
        return
    for rows_first, cost in ((False, 0), (True, costs.NAMES_SWAPPED)):
        try:
            reading = _painted(shapes, (height, width), document.spot(), rows_first=rows_first)
        except PuzzleError:  # the shapes do not fit this way round
            continue
        yield Candidate(reading).plus(cost, order_note(rows_first))


def _field(value: dict[str, Any], *names: str) -> Any:
    return next((item for key, item in value.items() if key.lower() in names), None)


def _is_list_of_pairs(value: object) -> bool:
    return isinstance(value, list) and all(map(is_pair, value))


def _placed_shapes(value: dict[str, Any]) -> list[PlacedShape]:
    """The walls, the pieces and the goal; or nothing, unless every piece has a shape and a place."""
    shapes = _field(value, "pieces", "shapes", "blocks")
    places = _field(value, "start", "positions", "initial")
    walls = _field(value, "walls") or []
    if not isinstance(shapes, list) or not all(map(_is_list_of_pairs, [*shapes, places, walls])):
        return []
    if len(shapes) != len(places):
        return []
    labels = islice(fresh_labels(), len(shapes))
    pieces = [PlacedShape("start", *piece) for piece in zip(labels, shapes, places, strict=True)]
    goal = _goal(_field(value, "goals", "goal"), pieces)
    return [PlacedShape("start", WALL, walls, (0, 0)), *pieces, *goal]


def _goal(value: object, pieces: Sequence[PlacedShape]) -> Iterator[PlacedShape]:
    """From objects that each hold the index of a piece and a place, under any keys."""
    for item in value if isinstance(value, list) else [value]:
        if not isinstance(item, dict):
            continue
        indexes = [each for each in item.values() if type(each) is int and 0 <= each < len(pieces)]
        for index, place in product(indexes, filter(is_pair, item.values())):
            yield pieces[index]._replace(grid="goal", place=place)


def _painted(shapes: Sequence[PlacedShape], size: Cell, spot: Spot, *, rows_first: bool) -> Reading:
    reading = empty_reading("blocks", *size, spot, gettext("shapes and their places"))
    reading.draft.match = "label"
    for shape in shapes:
        paint(reading, shape.grid, shape.label, shape.cells(rows_first=rows_first), spot)
    return reading
