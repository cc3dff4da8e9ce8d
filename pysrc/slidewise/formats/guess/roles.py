"""What the symbols of a grid could be: floor, walls, or one mark for several pieces."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, product
from operator import sub
from typing import NamedTuple

from ...core.board import (
    EMPTY,
    WALL,
    Cell,
    Grid,
    Piece,
    cells_by_label,
    connected_parts,
    fresh_labels,
    pieces_in,
)
from ...support.messages import listed, quoted
from ..sheet import FLOORS, KLOTSKI_SIZE, Sheet, renamed, split_count
from . import costs

FLOOR_SIGNS = (*FLOORS, "@", "一", "空", "口", "□", "&", "~", "*", "empty", "blank")
WALL_SIGNS = ("#", "*", "+", "█", "■", "-1", "x")
SHAPES = ((2, 2), (1, 3), (3, 1), (1, 2), (2, 1), (1, 1))
SOLDIER = re.compile("[卒兵]|soldier|pawn|bing|zu", re.IGNORECASE)  # a kind of piece, of one cell
MOST_KINDS = 5
MOST_SYMBOLS, MOST_WAYS = 8, 100
Parts = tuple[tuple[Cell, ...], ...]


class Casting(NamedTuple):
    cost: float
    sheets: list[Sheet]
    assumed: tuple[str, ...] = ()


def _with_grid(sheet: Sheet, grid: Grid) -> Sheet:
    rows = [[(grid[r][c], spot) for c, (_, spot) in enumerate(row)] for r, row in enumerate(sheet.rows)]
    return replace(sheet, rows=rows)


def _recast(sheets: Sequence[Sheet], roles: dict[str, str]) -> list[Sheet]:
    return [_with_grid(sheet, renamed(sheet.cells(), roles)) for sheet in sheets]


def _floors(sheets: list[Sheet]) -> Iterator[Casting]:
    """Where the usual marks for an empty cell are missing, any symbol could be it."""
    yield Casting(0, sheets)
    found, floors = cells_by_label(sheets[0].cells()), sheets[0].floors()
    if "0" in found and floors[0] != "0":
        yield Casting(costs.KNOWN_FLOOR, _recast(sheets, {"0": floors[0]}), ("0 is empty too",))
    if floors and floors != ["0"]:
        return
    most = max(map(len, found.values()))
    for symbol, cells in sorted(found.items(), key=lambda item: -len(item[1]))[:40]:
        is_loose = len(connected_parts(cells)) > 1 or not symbol.isalnum()
        if symbol.lower() in FLOOR_SIGNS or (symbol.isalpha() and most == 1 and "1" in found):
            cost = costs.KNOWN_FLOOR
        elif (is_loose or len(cells) == 2 or symbol == str(len(found))) and (
            not floors or len(cells) == most
        ):
            cost = costs.ODD_FLOOR * (
                1 + (not is_loose and most > 1) + (len(cells) < most > 4) + bool(SOLDIER.match(symbol))
            )
        else:
            continue
        if symbol != "0":
            yield Casting(cost, _recast(sheets, {symbol: EMPTY}), (f"{quoted(symbol)} is empty",))


def _tiled(cells: Sequence[Cell], height: int, width: int) -> Parts:
    """With one rectangle, if that can be done."""
    left, parts = set(cells), []
    for top, side in cells:
        if (top, side) in left:
            parts.append(tuple((top + row, side + col) for row in range(height) for col in range(width)))
            if not left.issuperset(parts[-1]):
                return ()
            left.difference_update(parts[-1])
    return tuple(parts)


def _partitions(piece: Piece, by_kind: bool) -> list[Parts]:
    connected = tuple(map(tuple, connected_parts(piece.cells)))
    if SOLDIER.fullmatch(piece.label):
        return [_tiled(piece.cells, 1, 1)]
    if len(connected) == 1 and not by_kind:
        return [connected]
    ways = [_tiled(piece.cells, *shape) for shape in SHAPES]
    if all(len(part) == Piece("", part).size[0] * Piece("", part).size[1] for part in connected):
        ways.append(connected)
    return sorted({tuple(sorted(way)) for way in ways if way}, key=lambda way: (len(way), way))


def _shared_marks(casting: Casting) -> Iterator[Casting]:
    """A symbol may name a kind of piece."""
    base, sheets, assumed = casting
    grids = [sheet.grid() for sheet in sheets]
    pieces = pieces_in(grids[0])
    if not (split_count(grids[0]) or any(SOLDIER.fullmatch(piece.label) for piece in pieces)):
        return
    by_kind = len(pieces) <= MOST_KINDS
    options = [_partitions(piece, by_kind) for piece in pieces]
    ranked = []
    for ways in islice(product(*options), MOST_WAYS):
        shapes = Counter(shape for way in ways if way[1:] for shape in {Piece("", part).size for part in way})
        count = sum(map(len, ways))
        cost = costs.SHARED_MARK + costs.EXTRA_PIECE * (count - sum(len(each[0]) for each in options))
        cost += costs.SHAPE_SHARED * (shapes.total() - len(shapes))
        classic = sheets[0].size == KLOTSKI_SIZE and sum(len(part) == 1 for way in ways for part in way) == 4
        ranked.append((cost + costs.UNUSUAL_PIECES * (not classic) * (2 - by_kind), ways))
    for cost, ways in sorted(ranked)[:MOST_SYMBOLS]:
        shared = {p.label: Piece("", way[0]).size for p, way in zip(pieces, ways, strict=True) if way[1:]}
        ends = ([piece for piece in pieces_in(grid) if piece.label in shared] for grid in grids[1:])
        goals = [[_tiled(piece.cells, *shared[piece.label]) for piece in end] for end in ends]
        parted = list(map(_with_grid, sheets, map(_labelled, grids, [ways, *goals])))
        yield Casting(base + cost, parted, (*assumed, f"{listed(map(quoted, shared))} for several pieces"))


def _labelled(grid: Grid, ways: Sequence[Parts]) -> Grid:
    rows, labels = [list(row) for row in grid], fresh_labels({"X", *(label for row in grid for label in row)})
    for part in (part for way in ways if len(way) > 1 for part in way):
        label = next(labels)
        for row, col in part:
            rows[row][col] = label
    return rows


def castings(sheets: list[Sheet]) -> Iterator[Casting]:
    """Of a start, or of a start and its goal. The first takes every symbol as it usually is."""
    for floored in islice(_floors(sheets), MOST_SYMBOLS):
        yield floored
        for sign in filter(floored.sheets[0].labels().__contains__, WALL_SIGNS):
            assumed = (*floored.assumed, f"{quoted(sign)} is a wall")
            yield Casting(floored.cost + costs.WALLS, _recast(floored.sheets, {sign: WALL}), assumed)
        if WALL in floored.sheets[0].labels():
            car = _recast(floored.sheets, {WALL: "*"})
            yield Casting(floored.cost + costs.WALLS, car, (*floored.assumed, "'@' is a piece, '*'"))
        if abs(sub(*sheets[0].size)) < 3 and floored.cost <= costs.ODD_FLOOR:  # a list is longer
            yield from _shared_marks(floored)
