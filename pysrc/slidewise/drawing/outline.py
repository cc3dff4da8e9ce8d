"""The path round a set of cells."""

from collections.abc import Iterable

from ..core.board import Cell
from .markup import UNIT

# Clockwise round a cell: the corner where each side begins, and the way it runs.
SIDES = (((0, 0), (0, 1)), ((0, 1), (1, 0)), ((1, 1), (0, -1)), ((1, 0), (-1, 0)))


def _plus(cell: Cell, other: Cell, times: int = 1) -> Cell:
    return cell[0] + times * other[0], cell[1] + times * other[1]


def _right_of(way: Cell) -> Cell:
    return way[1], -way[0]


def _left_of(way: Cell) -> Cell:
    return -way[1], way[0]


def _bend(corner: Cell, before: Cell, after: Cell, inset: int, radius: int) -> str:
    tip = _plus((corner[0] * UNIT, corner[1] * UNIT), _plus(_right_of(before), _right_of(after)), inset)
    (y0, x0), (y1, x1) = _plus(tip, before, -radius), _plus(tip, after, radius)
    return f"{x0} {y0}Q{tip[1]} {tip[0]} {x1} {y1}"


def outline(cells: Iterable[Cell], inset: int, radius: int) -> str:
    """Holes included, drawn `inset` inside the cells, with rounded corners."""
    inside = set(cells)
    edges = {
        (_plus(cell, corner), way)
        for cell in inside
        for corner, way in SIDES
        if _plus(cell, _left_of(way)) not in inside
    }
    path = ""
    for first in sorted(edges):
        (at, way), bends = first, []
        while (at, way) in edges:
            edges.remove((at, way))
            at = _plus(at, way)
            ways = _right_of(way), way, _left_of(way)
            onward = next(each for each in ways if (at, each) in edges or (at, each) == first)
            if onward != way:
                bends.append(_bend(at, way, onward, inset, radius))
            way = onward
        path += f"M{'L'.join(bends)}Z" if bends else ""
    return path
