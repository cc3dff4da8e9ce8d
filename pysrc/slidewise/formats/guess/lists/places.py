"""Which columns of a list could say where its pieces are."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from ....core.board import Cell
from ....support.messages import gettext
from .. import costs
from .names import Role
from .pairs import column_pairs
from .table import Column


class Places(NamedTuple):
    cost: float
    cells: Sequence[Cell]  # for each record, as the text counts rows and columns
    columns: tuple[Column, ...]  # from which they come
    note: str
    rows_first: bool = True


def order_note(rows_first: bool) -> str:
    return (
        gettext("the row comes before the column")
        if rows_first
        else gettext("the column comes before the row")
    )


def numbering_note(first: int, width: int) -> str:
    return gettext("the cells are numbered from {first}, in rows of {width}", first=first, width=width)


def places_by_row_and_column(columns: Sequence[Column]) -> Iterator[Places]:
    for pair in column_pairs(columns, Role.ROW, Role.COLUMN):
        yield Places(pair.cost, pair.values, pair.columns, order_note(pair.is_in_order), pair.is_in_order)


def places_by_cell_number(columns: Sequence[Column], widths: Sequence[int]) -> Iterator[Places]:
    """On a board 6 wide, cell 13 is (2, 1); or (2, 0), if the first cell is 1."""
    for column, width, first in product(columns, widths, (0, 1)):
        numbers = column.numbers
        if numbers and min(numbers) >= first and width < max(numbers) <= width * (width + 1):
            cells = [divmod(number - first, width) for number in numbers]
            cost = costs.CELL_NUMBER + costs.TIE_BREAK * first
            yield Places(cost, cells, (column,), numbering_note(first, width))
