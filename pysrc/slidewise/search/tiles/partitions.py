"""Splits the tiles into groups twice over, so that each estimate sees conflicts that the other misses."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import perm
from typing import NamedTuple

from ..kernels.tiles.patterns import LARGEST_GROUP
from .board import Geometry, cells_of, transposed

Group = tuple[int, ...]
MOST_KEYS = 2**27


class View(NamedTuple):
    """One split of the tiles, on the board as it is or on its mirror image."""

    cells: tuple[int, ...]  # the number that it gives each cell, and so each tile
    groups: tuple[Group, ...]


@dataclass(frozen=True)
class Partition:
    """The tables of a search: one for each group of either view."""

    geometry: Geometry
    views: tuple[View, View]

    @cached_property
    def table_words(self) -> dict[Group, int]:
        groups = (group for view in self.views for group in view.groups)
        return {group: (len(self.geometry.cells) ** len(group) + 7) // 8 for group in groups}

    @cached_property
    def table_bytes(self) -> int:
        return 8 * sum(self.table_words.values())

    @cached_property
    def patterns(self) -> int:
        return sum(perm(len(self.geometry.cells), len(group)) for group in self.table_words)


def _compact_groups(geometry: Geometry, size: int, order: list[int], last: int) -> tuple[Group, ...]:
    """Tiles that end near one another hinder one another most. The groups close in on the cell `last`."""
    ungrouped = sorted(
        (tile for tile in order if tile != geometry.home), key=lambda tile: -geometry.distance(tile, last)
    )
    groups: list[list[int]] = []
    while ungrouped:
        if not groups or len(groups[-1]) == size:
            groups.append([])
        nearest = min(ungrouped, key=lambda tile: sum(geometry.distance(tile, other) for other in groups[-1]))
        ungrouped.remove(nearest)
        groups[-1].append(nearest)
    return tuple(tuple(sorted(group)) for group in groups)


def _partition(geometry: Geometry, size: int) -> Partition:
    by_rows = list(geometry.cells)
    by_columns = cells_of(transposed(geometry.grid()))
    first = View(tuple(by_rows), _compact_groups(geometry, size, by_rows, last=geometry.home))
    if geometry.height == geometry.width and by_columns[geometry.home] == geometry.home:
        # The goal is its own mirror image in the diagonal, so the same tables serve twice.
        second = View(tuple(by_columns), first.groups)
    else:
        second = View(first.cells, _compact_groups(geometry, size, by_columns, last=geometry.width - 1))
    return Partition(geometry, (first, second))


@lru_cache(maxsize=16)
def partitions_for(geometry: Geometry) -> tuple[Partition, ...]:
    """From the smallest tables to the largest."""
    sizes = range(1, min(LARGEST_GROUP, len(geometry.cells) - 1) + 1)
    return tuple(_partition(geometry, size) for size in sizes if len(geometry.cells) ** size <= MOST_KEYS)
