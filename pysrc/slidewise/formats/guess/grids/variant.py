"""A puzzle's grids after some assumptions have been made about them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ....core.board import Grid
from ...sheet import Sheet


class Variant(NamedTuple):
    sheets: Sequence[Sheet]  # the start, and perhaps its goal
    cost: float = 0
    assumed: tuple[str, ...] = ()  # for the note

    @property
    def start(self) -> Sheet:
        return self.sheets[0]

    def changed(self, sheets: Sequence[Sheet], cost: float, *assumed: str) -> "Variant":
        return Variant(sheets, self.cost + cost, (*self.assumed, *assumed))

    def with_start(self, start: Sheet, cost: float, *assumed: str) -> "Variant":
        return self.changed([start, *self.sheets[1:]], cost, *assumed)


def with_labels(sheet: Sheet, grid: Grid) -> Sheet:
    """The sheet with other labels in its cells, which keep their places in the text."""
    rows = []
    for labels, cells in zip(grid, sheet.rows, strict=True):
        rows.append([(label, spot) for label, (_, spot) in zip(labels, cells, strict=True)])
    return replace(sheet, rows=rows)
