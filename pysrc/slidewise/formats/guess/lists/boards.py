"""Puts a layout on a board: which size that has, and from where its rows and columns count."""

import re
from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import PurePath
from typing import NamedTuple

from ....core.board import Cell, Piece
from ....support.limits import MAX_SIDE
from ....support.messages import gettext
from ...sheet import KLOTSKI_SIZE
from .. import costs
from ..clues import Clues
from .layouts import Cells, Layout
from .table import Table

RUSH_HOUR_SIDE = 6
SIZE_IN_NAME = re.compile(r"(?<!\d)(\d\d?)[x×](\d\d?)(?!\d)")


class Placement(NamedTuple):
    """A layout in the board's own rows and columns, from 0 at the top left."""

    cost: float
    size: Cell
    pieces: list[Cells]  # for each of the table's records
    walls: Cells  # for each of its walls
    are_vehicles: bool
    note: str


class Counting(NamedTuple):
    """How a list counts rows and columns."""

    first: int
    is_upwards: bool

    def cells(self, written: Sequence[Cell], board_height: int) -> list[Cell]:
        cells = [(row - self.first, col - self.first) for row, col in written]
        return [(board_height - 1 - row, col) for row, col in cells] if self.is_upwards else cells

    def note(self) -> str:
        if self.is_upwards:
            return gettext("counting starts at {first}, from the bottom left", first=self.first)
        return gettext("counting starts at {first}", first=self.first)


def placements(table: Table, layout: Layout, clues: Clues, filename: str) -> Iterator[Placement]:
    walls = _wall_cells(table, layout)
    rows, cols = zip(*walls, *(cell for cells in layout.pieces for cell in cells), strict=True)
    least = min(*rows, *cols)
    are_vehicles = _are_vehicles(layout.pieces)
    has_singles = any(len(cells) == 1 for cells in layout.pieces)
    for is_upwards, first in product((False, True), (0, 1)):
        if least < first:
            continue
        counting = Counting(first, is_upwards)
        cost = costs.UNUSUAL_PIECES if are_vehicles and has_singles else 0.0
        if least > first:
            cost += costs.EMPTY_EDGES
        if is_upwards:
            cost += costs.ROWS_FROM_BOTTOM
        extent = max(rows) + 1 - first, max(cols) + 1 - first
        sizes = _size_costs(extent, len(layout.pieces), clues, filename, are_vehicles=are_vehicles)
        for size, size_cost in sizes.items():
            if size[0] >= extent[0] and size[1] >= extent[1] and max(size) <= MAX_SIDE:
                pieces = [tuple(sorted(counting.cells(cells, size[0]))) for cells in layout.pieces]
                own_walls = tuple(counting.cells(walls, size[0]))
                yield Placement(cost + size_cost, size, pieces, own_walls, are_vehicles, counting.note())


def _wall_cells(table: Table, layout: Layout) -> list[Cell]:
    """A wall's two numbers are in the same order as a piece's."""
    pairs = [(wall.numbers[0], wall.numbers[1]) for wall in table.walls]
    return pairs if layout.rows_first else [(row, col) for col, row in pairs]


def _are_vehicles(pieces: Sequence[Cells]) -> bool:
    """Fewer than a third may be single cells, which are then walls."""
    longer = [cells for cells in pieces if len(cells) > 1]
    singles = len(pieces) - len(longer)
    return all(Piece("", cells).axis for cells in longer) and 3 * singles < len(pieces)


def _size_costs(
    extent: Cell, piece_count: int, clues: Clues, filename: str, *, are_vehicles: bool
) -> dict[Cell, float]:
    """The usual size, those that the text or its name states, and for blocks the least that holds them."""
    found: dict[Cell, float] = {}
    if are_vehicles:
        side = max(RUSH_HOUR_SIDE, *extent)
        usual = side, side
        found[usual] = costs.UNUSUAL_SIZE if side > RUSH_HOUR_SIDE else 0
    else:
        usual = KLOTSKI_SIZE
        found[extent] = costs.SIZE_CONTRADICTED + costs.UNUSUAL_SIZE
        found[usual] = 0
    stated = clues.sizes or _sizes_in_name(filename)
    if len(stated) == 1 and stated[0][0] == stated[0][1] and stated[0][0] in clues.lone_numbers:
        found[stated[0]] = 0 if stated[0] == usual else _cost_of_lone_side(stated[0][0], piece_count)
    elif stated:
        found[usual] += costs.SIZE_CONTRADICTED
        found |= dict.fromkeys(stated, 0)
    return found


def _cost_of_lone_side(side: int, piece_count: int) -> float:
    """A lone number is as often the level's, or the count of the pieces with or without the target."""
    return 2 * costs.UNUSUAL_SIZE if side in (piece_count, piece_count - 1) else costs.UNUSUAL_SIZE


def _sizes_in_name(filename: str) -> list[Cell]:
    found = SIZE_IN_NAME.search(PurePath(filename).name)
    return [(int(found[1]), int(found[2]))] if found else []
