"""Two columns that could go together: as a row and a column, or as a height and a width."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from typing import NamedTuple

from ....core.board import Cell
from ....support.limits import MAX_SIDE
from .. import costs
from .names import Role, cost_of_role, role_of
from .table import Column


class ColumnPair(NamedTuple):
    cost: float
    values: list[Cell]  # for each record
    columns: tuple[Column, Column]
    is_in_order: bool  # the text has them in the order of their roles


def column_pairs(columns: Sequence[Column], first_role: Role, second_role: Role) -> Iterator[ColumnPair]:
    """Columns that are named for these roles, or that are neighbours; each pair both ways round."""
    numeric = [column for column in columns if _has_small_numbers(column)]
    firsts = [column for column in numeric if role_of(column.name) is first_role]
    seconds = [column for column in numeric if role_of(column.name) is second_role]
    pairs = []
    for one, other in (*product(firsts, seconds), *pairwise(numeric)):
        pairs += [(one, other), (other, one)]
    for first, second in dict.fromkeys(pairs):
        cost = cost_of_role(first, first_role) + cost_of_role(second, second_role)
        if cost < costs.NAME_CONTRADICTED:
            values = list(zip(first.numbers, second.numbers, strict=True))
            yield ColumnPair(cost, values, (first, second), columns.index(first) < columns.index(second))


def _has_small_numbers(column: Column) -> bool:
    return bool(column.numbers) and min(column.numbers) >= 0 and max(column.numbers) <= MAX_SIDE
