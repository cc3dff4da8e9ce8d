"""Grids in which one symbol stands for several pieces, as 卒 does for each of Klotski's four soldiers."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice, product

from ....core.board import Cell, Grid, Piece, fresh_labels, pieces_in
from ....support.messages import listed, ngettext, quoted
from ...sheet import KLOTSKI_SIZE, split_count
from .. import costs
from .variant import Variant, with_labels

Part = tuple[Cell, ...]  # the cells of one piece
Partition = tuple[Part, ...]  # of the cells that have one symbol

SHAPES = ((2, 2), (1, 3), (3, 1), (1, 2), (2, 1), (1, 1))
SOLDIER = re.compile("[卒兵]|soldier|pawn|bing|zu", re.IGNORECASE)  # always a piece of one cell
KLOTSKI_SOLDIERS = 4
MOST_KINDS = 5  # with no more symbols than this, each may name a kind of piece
MOST_TRIED, MOST_VARIANTS = 100, 8


def shared_symbol_variants(variant: Variant) -> Iterator[Variant]:
    grid = variant.start.grid()
    symbols = pieces_in(grid)  # each with all the cells that have it
    if not split_count(grid) and not any(SOLDIER.fullmatch(symbol.label) for symbol in symbols):
        return
    are_kinds = len(symbols) <= MOST_KINDS
    options = [_partitions(symbol, is_kind=are_kinds) for symbol in symbols]
    fewest_pieces = sum(len(partitions[0]) for partitions in options if partitions)
    ranked = sorted(
        (_cost(partitions, fewest_pieces, variant.start.size), partitions)
        for partitions in islice(product(*options), MOST_TRIED)
    )
    for cost, partitions in ranked[:MOST_VARIANTS]:
        yield _partitioned(variant, symbols, partitions, cost)


def _size_of(part: Part) -> Cell:
    return Piece("", part).size


def _is_rectangle(part: Part) -> bool:
    height, width = _size_of(part)
    return len(part) == height * width


def _cut_into(cells: Sequence[Cell], height: int, width: int) -> Partition:
    """The cells as rectangles of one size; or nothing, if they cannot be cut so."""
    remaining, parts = set(cells), []
    for top, left in cells:
        if (top, left) in remaining:
            part = tuple(product(range(top, top + height), range(left, left + width)))
            if not remaining.issuperset(part):
                return ()
            remaining.difference_update(part)
            parts.append(part)
    return tuple(parts)


def _partitions(symbol: Piece, *, is_kind: bool) -> list[Partition]:
    """The pieces that a symbol's cells could be, the fewest first."""
    if SOLDIER.fullmatch(symbol.label):
        return [_cut_into(symbol.cells, 1, 1)]
    connected = tuple(map(tuple, symbol.parts))
    if len(connected) == 1 and not is_kind:
        return [connected]
    found = [_cut_into(symbol.cells, *shape) for shape in SHAPES]
    if all(map(_is_rectangle, connected)):
        found.append(connected)
    different = {tuple(sorted(partition)) for partition in found if partition}
    return sorted(different, key=lambda partition: (len(partition), partition))


def _cost(partitions: Sequence[Partition], fewest_pieces: int, board_size: Cell) -> float:
    """There is a partition for each symbol."""
    pieces = [part for partition in partitions for part in partition]
    symbols_by_size = Counter[Cell]()
    for partition in partitions:
        if len(partition) > 1:
            symbols_by_size.update(set(map(_size_of, partition)))
    cost = costs.SHARED_SYMBOL + costs.EXTRA_PIECE * (len(pieces) - fewest_pieces)
    cost += costs.SHAPE_SHARED * sum(count - 1 for count in symbols_by_size.values())
    singles = [part for part in pieces if len(part) == 1]
    if board_size == KLOTSKI_SIZE and len(singles) == KLOTSKI_SOLDIERS:
        return cost
    are_kinds = len(partitions) <= MOST_KINDS
    return cost + (costs.UNUSUAL_PIECES if are_kinds else 2 * costs.UNUSUAL_PIECES)


def _partitioned(
    variant: Variant, symbols: Sequence[Piece], partitions: Sequence[Partition], cost: float
) -> Variant:
    """In the goal, a shared symbol stands for pieces of the same size as at the start."""
    sizes = {
        symbol.label: _size_of(partition[0])
        for symbol, partition in zip(symbols, partitions, strict=True)
        if len(partition) > 1
    }
    sheets = [with_labels(variant.start, _labelled_apart(variant.start.grid(), partitions))]
    for goal in variant.sheets[1:]:
        shared = [symbol for symbol in pieces_in(goal.grid()) if symbol.label in sizes]
        in_goal = [_cut_into(symbol.cells, *sizes[symbol.label]) for symbol in shared]
        sheets.append(with_labels(goal, _labelled_apart(goal.grid(), in_goal)))
    if not sizes:
        return variant.changed(sheets, cost)
    assumption = ngettext(
        "{symbols} stands for several pieces",
        "{symbols} each stand for several pieces",
        len(sizes),
        symbols=listed(map(quoted, sizes)),
    )
    return variant.changed(sheets, cost, assumption)


def _labelled_apart(grid: Grid, partitions: Sequence[Partition]) -> Grid:
    """Pieces that shared a symbol get new labels. None gets X, which would look like the target."""
    rows = [list(row) for row in grid]
    labels = fresh_labels({"X", *(label for row in grid for label in row)})
    parts = [part for partition in partitions if len(partition) > 1 for part in partition]
    for part, label in zip(parts, labels, strict=False):
        for row, col in part:
            rows[row][col] = label
    return rows
