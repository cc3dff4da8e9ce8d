"""JSON that lists each piece's shape as offsets, and apart from that where the pieces start and end."""

from collections.abc import Iterator
from typing import Any

from ...board import EMPTY, WALL, Cell, fresh_labels
from ...draft import Draft
from ..drafting import empty_draft
from ..judge import Proposal, doubted, judged
from .json_text import Document, is_pair


def _under(value: dict[str, Any], *names: str) -> Any:
    return next((item for key, item in value.items() if key.lower() in names), None)


def _are_pairs(value: object) -> bool:
    return isinstance(value, list) and all(map(is_pair, value))


def _goals(value: object) -> list[tuple[int, list[int]]]:
    """Each as the index of a piece and its place."""
    found = []
    for goal in value if isinstance(value, list) else [value]:
        fields = list(goal.values()) if isinstance(goal, dict) else []
        found += [(at, place) for at in fields if type(at) is int for place in fields if is_pair(place)]
    return found


def _drafts(document: Document) -> Iterator[Draft]:
    value = document.value
    height, width = _under(value, "h", "height", "rows"), _under(value, "w", "width", "cols", "columns")
    shapes, starts = (
        _under(value, "pieces", "shapes", "blocks"),
        _under(value, "start", "positions", "initial"),
    )
    walls, goals = _under(value, "walls") or [], _goals(_under(value, "goals", "goal"))
    if not (
        is_pair([height, width])
        and isinstance(shapes, list)
        and all(map(_are_pairs, [*shapes, starts, walls]))
    ):
        return
    if len(shapes) != len(starts) or not goals or not all(0 <= at < len(shapes) for at, _ in goals):
        return
    labels = [label for label, _ in zip(fresh_labels(), shapes, strict=False)]
    for x_first in (True, False):
        draft = empty_draft("blocks", height, width, document.spot(), "shapes and their places")
        draft.match = "label"
        placed = [("start", WALL, walls, [0, 0])]
        placed += [("start", *each) for each in zip(labels, shapes, starts, strict=True)]
        placed += [("goal", labels[at], shapes[at], place) for at, place in goals]
        if all(
            _paint(getattr(draft, name), label, [_cell(place, each, x_first) for each in shape])
            for name, label, shape, place in placed
        ):
            yield doubted(
                draft, 1 + (not x_first) / 2, f"pairs as {'column row' if x_first else 'row column'}"
            )


def _cell(place: list[int], offset: list[int], x_first: bool) -> Cell:
    first, second = place[0] + offset[0], place[1] + offset[1]
    return (second, first) if x_first else (first, second)


def _paint(grid: list[list[str]], label: str, cells: list[Cell]) -> bool:
    for row, col in cells:
        if not (0 <= row < len(grid) and 0 <= col < len(grid[0])) or grid[row][col] != EMPTY:
            return False
        grid[row][col] = label
    return True


def read_document(document: Document) -> Draft | None:
    return judged([Proposal(0, lambda: _drafts(document))])
