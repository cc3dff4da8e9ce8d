"""What the symbols of a grid could be: floor, walls, or one mark for several pieces."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import islice, product
from typing import NamedTuple

from ...board import EMPTY, WALL, Cell, Grid, Piece, cells_by_label, connected_parts, fresh_labels, pieces_in
from ...draft import is_rectangle
from ...limits import MAX_SIDE
from ...words import listed, quoted
from ..games import KLOTSKI_SIZE
from ..judge import UNSURE
from ..text import is_number
from .sheet import GAPS, Sheet, in_rows

FLOOR_SIGNS = (
    "-1",
    "__",
    "--",
    "..",
    "00",
    "@",
    "一",
    "空",
    "口",
    "□",
    "&",
    "~",
    "null",
    "none",
    "nil",
    "empty",
    "blank",
)
WALL_SIGNS = ("#", "*", "+", "█", "■", "-1")
SHAPES = ((2, 2), (1, 3), (3, 1), (1, 2), (2, 1), (1, 1))
SOLDIER = re.compile("[卒兵]|soldier|pawn|bing|zu", re.IGNORECASE)  # a kind of piece, of one cell
CAO_CAO = re.compile("曹|cao", re.IGNORECASE)  # the 2×2, of which there is one
MOST_KINDS = 5
MOST_SYMBOLS, MOST_WAYS = 8, 100
Parts = tuple[tuple[Cell, ...], ...]


class Casting(NamedTuple):
    doubt: float
    sheets: list[Sheet]
    assumed: tuple[str, ...] = ()


def x_is_wall(pieces: Collection[Piece]) -> bool:
    """Beside capitals, an x that can be no vehicle is a wall."""
    capitals = any(piece.label.isupper() for piece in pieces)
    return capitals and any(piece.label == "x" and not piece.axis for piece in pieces)


def rush_hour_grid(sheet: Sheet, others: Sequence[Sheet] = ()) -> list[list[str]]:
    """The sheet's cells, with `o` and `x` as gap and wall where they cannot be vehicles."""
    grid = sheet.grid(others)
    pieces = {piece.label: piece for piece in pieces_in(grid)}
    capitals = any(map(str.isupper, pieces))
    only_marks = capitals and not any(map(str.islower, pieces.keys() - {"o", "x"}))
    no_gaps = not any(EMPTY in row for row in grid)
    marks = {}
    if "o" in pieces and (no_gaps or not sheet.exact) and (only_marks + no_gaps + (not pieces["o"].axis) > 1):
        marks["o"] = EMPTY
    if "x" in pieces and (only_marks or marks or x_is_wall(pieces.values())):
        marks["x"] = WALL
    return [[marks.get(label, label) for label in row] for row in grid]


def _with_grid(sheet: Sheet, grid: Grid) -> Sheet:
    rows = [
        [(label, spot) for label, (_, spot) in zip(*pair, strict=True)]
        for pair in zip(grid, sheet.rows, strict=True)
    ]
    return replace(sheet, rows=rows, exact=True)


def _recast(sheets: Sequence[Sheet], grids: Sequence[Grid], roles: dict[str, str]) -> list[Sheet]:
    return [
        _with_grid(sheet, [[roles.get(label, label) for label in row] for row in grid])
        for sheet, grid in zip(sheets, grids, strict=True)
    ]


def _floors(sheets: list[Sheet]) -> Iterator[Casting]:
    """Where the usual marks for an empty cell are missing, any symbol could be it."""
    yield Casting(0, sheets)
    found = cells_by_label(sheets[0].cells())
    if not found.keys().isdisjoint(GAPS):
        return
    strangers = [symbol for symbol in found if not is_number(symbol)]
    all_single = all(len(cells) == 1 for cells in found.values())
    for symbol, cells in sorted(found.items(), key=lambda item: -len(item[1])):
        if symbol.lower() in FLOOR_SIGNS or (
            all_single and strangers == [symbol] and not (symbol.isalnum() and "0" in found)
        ):
            doubt = 0.5
        elif "0" in found:
            continue
        elif all_single:
            doubt = 2 if symbol == str(len(found)) or not symbol.isalnum() else UNSURE * 3
        else:
            doubt = (
                1.5
                if len(connected_parts(cells)) > 1 or not symbol.isalnum()
                else 3
                if len(cells) == 2
                else UNSURE * 3
            )
        doubt += 2 * (doubt > 1 and any(other.lower() in FLOOR_SIGNS for other in found))
        doubt += 2.5 * (doubt > 1 and len(cells) < max(map(len, found.values())) > 4)
        if doubt < UNSURE:
            grids = [sheet.cells() for sheet in sheets]
            yield Casting(doubt, _recast(sheets, grids, {symbol: EMPTY}), (f"{quoted(symbol)} is empty",))


def _has_joined_soldiers(sheet: Sheet) -> bool:
    labels = [label for row in sheet.cells() for label in row if SOLDIER.fullmatch(label)]
    return len(labels) > len(set(labels))


def _walls(casting: Casting) -> Iterator[Casting]:
    doubt, sheets, assumed = casting
    doubt += UNSURE * _has_joined_soldiers(sheets[0])
    yield casting._replace(doubt=doubt)
    grids = [sheet.grid(sheets) for sheet in sheets]
    pieces = {piece.label: piece for piece in pieces_in(grids[0], (EMPTY,))}
    for sign in WALL_SIGNS:
        if sign in pieces and not (pieces[sign].axis and sign != "#"):
            yield Casting(
                doubt + 1, _recast(sheets, grids, {sign: WALL}), (*assumed, f"{quoted(sign)} is a wall")
            )
    if WALL in pieces and (pieces[WALL].axis or pieces[WALL].shape == ((0, 0), (0, 1), (1, 0), (1, 1))):
        label = next(fresh_labels(pieces))
        yield Casting(
            doubt + 2, _recast(sheets, grids, {WALL: label}), (*assumed, f"'@' is a piece, {label}")
        )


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


def _in_runs(cells: Sequence[Cell], down: int, right: int) -> Parts:
    """As vehicles that all lie one way. A run of four is two cars."""
    own, parts = set(cells), list[tuple[Cell, ...]]()
    for row, col in cells:
        if (row - down, col - right) not in own:
            run = [(row, col)]
            while (cell := (run[-1][0] + down, run[-1][1] + right)) in own:
                run.append(cell)
            if not 1 < len(run) < 5:
                return ()
            parts += [(*run[:2],), (*run[2:],)] if len(run) == 4 else [(*run,)]
    return tuple(parts)


def _partitions(piece: Piece, by_kind: bool) -> list[Parts]:
    connected = tuple(map(tuple, connected_parts(piece.cells)))
    if len(connected) == 1 and CAO_CAO.match(piece.label):
        return [connected]
    if len(connected) == 1 and not by_kind and not SOLDIER.fullmatch(piece.label):
        return [connected]
    ways = [_tiled(piece.cells, *shape) for shape in SHAPES] + [
        _in_runs(piece.cells, *way) for way in ((0, 1), (1, 0))
    ]
    if all(len(part) == Piece("", part).size[0] * Piece("", part).size[1] for part in connected):
        ways.append(connected)
    return sorted({tuple(sorted(way)) for way in ways if way}, key=lambda way: (len(way), way))


def _shared_marks(casting: Casting) -> Iterator[Casting]:
    """A symbol may name a kind of piece. A typing slip looks the same, unless there are only a few kinds."""
    doubt, sheets, assumed = casting
    grids = [sheet.grid(sheets) for sheet in sheets]
    pieces = pieces_in(grids[0])
    shares = sheets[0].has_split_piece(grids[0]) or _has_joined_soldiers(sheets[0])
    if not (shares and all(map(is_rectangle, grids))):
        return
    by_kind = len(pieces) <= MOST_KINDS
    options = [_partitions(piece, by_kind) for piece in pieces]
    ranked = []
    for ways in islice(product(*options), MOST_WAYS):
        shapes = [{(len(part), part[-1][0] - part[0][0]) for part in way} for way in ways if len(way) > 1]
        count = sum(map(len, ways))
        cost = 1 + 0.4 * (count - sum(len(each[0]) for each in options))
        cost += 2 * sum(times - 1 for times in Counter(shape for each in shapes for shape in each).values())
        singles = sum(len(part) == 1 for way in ways for part in way)
        classic = sheets[0].size == KLOTSKI_SIZE and singles == 4
        cost += 0 if classic else 1.5 if by_kind and count >= len(pieces) + 3 else UNSURE
        ranked.append((cost, ways))
    for cost, ways in sorted(ranked)[:MOST_SYMBOLS]:
        shared = {
            piece.label: Piece("", way[0]).size
            for piece, way in zip(pieces, ways, strict=True)
            if len(way) > 1
        }
        goals = [
            [
                (piece.label in shared and _tiled(piece.cells, *shared[piece.label])) or (piece.cells,)
                for piece in pieces_in(grid)
            ]
            for grid in grids[1:]
        ]
        parted = [
            _with_grid(*each) for each in zip(sheets, map(_labelled, grids, [ways, *goals]), strict=True)
        ]
        yield Casting(doubt + cost, parted, (*assumed, f"{listed(map(quoted, shared))} for several pieces"))


def _labelled(grid: Grid, ways: Sequence[Parts]) -> Grid:
    rows, labels = [list(row) for row in grid], fresh_labels({"X", *(label for row in grid for label in row)})
    for part in (part for way in ways if len(way) > 1 for part in way):
        label = next(labels)
        for row, col in part:
            rows[row][col] = label
    return rows


def _by_place(sheets: list[Sheet]) -> Iterator[Casting]:
    """Tiles that are called positions may be listed as each tile's place, not as each place's tile."""
    (height, width), inverses = sheets[0].size, []
    for sheet in sheets if re.search("positions|indices", sheets[0].name, re.IGNORECASE) else ():
        cells = [cell for row in sheet.rows for cell in row]
        if sheet.labels() == set(map(str, range(height * width))):
            placed = sorted((int(text), (str(tile), spot)) for tile, (text, spot) in enumerate(cells))
            inverses.append(replace(sheet, rows=in_rows([cell for _, cell in placed], width)))
    if len(inverses) == len(sheets):
        yield Casting(0.5, inverses, ("the list gives each tile's place",))


def castings(sheets: list[Sheet]) -> Iterator[Casting]:
    """Of a start, or of a start and its goal. The first takes every symbol as it usually is."""
    height, width = sheets[0].size
    if max(height, width) > MAX_SIDE or not all(is_rectangle(sheet.cells()) for sheet in sheets):
        yield Casting(0, sheets)
        return
    for floored in islice(_floors(sheets), MOST_SYMBOLS):
        yield from _walls(floored)
        if abs(height - width) < 3 and floored.doubt < 2:  # a list of pieces is longer
            yield from _shared_marks(floored)
    yield from _by_place(sheets)
