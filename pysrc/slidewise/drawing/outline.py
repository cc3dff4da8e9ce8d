"""The path round a set of cells."""

from collections.abc import Iterable, Iterator

from ..core.board import Cell
from .markup import UNIT

Direction = tuple[int, int]  # down and right
Edge = tuple[Cell, Direction]  # one side of a cell: the corner where it begins, and its direction

# The edges of the cell (0, 0), clockwise, so that the cell is on the right of each.
SIDES = (((0, 0), (0, 1)), ((0, 1), (1, 0)), ((1, 1), (0, -1)), ((1, 0), (-1, 0)))


def _plus(cell: Cell, other: Cell, times: int = 1) -> Cell:
    return cell[0] + times * other[0], cell[1] + times * other[1]


def _right_of(direction: Direction) -> Direction:
    return direction[1], -direction[0]


def _left_of(direction: Direction) -> Direction:
    return -direction[1], direction[0]


def _bend(corner: Cell, before: Direction, after: Direction, inset: int, radius: int) -> str:
    inwards = _plus(_right_of(before), _right_of(after))
    tip = _plus((corner[0] * UNIT, corner[1] * UNIT), inwards, inset)
    start_y, start_x = _plus(tip, before, -radius)
    end_y, end_x = _plus(tip, after, radius)
    return f"{start_x} {start_y}Q{tip[1]} {tip[0]} {end_x} {end_y}"


def _take_loop(edges: set[Edge], first: Edge) -> Iterator[tuple[Cell, Direction, Direction]]:
    """Removes the loop that begins with an edge. Yields each corner, with the directions before and after."""
    corner, direction = first
    while (corner, direction) in edges:
        edges.remove((corner, direction))
        corner = _plus(corner, direction)
        options = _right_of(direction), direction, _left_of(direction)
        onward = next(each for each in options if (corner, each) in edges or (corner, each) == first)
        if onward != direction:
            yield corner, direction, onward
        direction = onward


def outline(cells: Iterable[Cell], inset: int, radius: int) -> str:
    """Holes included, drawn `inset` inside the cells, with rounded corners."""
    inside = set(cells)
    edges = {
        (_plus(cell, corner), direction)
        for cell in inside
        for corner, direction in SIDES
        if _plus(cell, _left_of(direction)) not in inside
    }
    path = ""
    for first in sorted(edges):
        if first in edges:
            bends = (_bend(*turn, inset, radius) for turn in _take_loop(edges, first))
            path += f"M{'L'.join(bends)}Z"
    return path
