"""What the columns of a list could mean. Names make some meanings likelier, and overlaps rule most out."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, islice, pairwise, permutations, product
from math import prod
from typing import NamedTuple

from ...core.board import Cell, connected_parts
from ...support.limits import MAX_SIDE
from ..goals import BOXED_CARS, BOXED_TRUCKS
from . import costs
from .records import Column, Table

Cells = tuple[Cell, ...]
ROLES = {
    "row": "row|rows|y|top|line|ligne|fila|linha|posy|ypos|starty",
    "column": "col|column|x|left|colonne|columna|coluna|posx|xpos|startx",
    "height": "height|h|dy|rowspan|rows",
    "width": "width|w|dx|colspan|cols",
    "length": "length|len|size|l",
}
ACROSS = re.compile(
    r"(?i:^([-hxlrew]|left|right|east|west|lr|ew|row)$|hor|hrz|wide|横)|[a-z]H$|_[hH]$|^h[A-Z_]"
)
UPRIGHT = re.compile(
    r"(?i:^([|vyudns]|up|down|north|south|ud|ns|col)$|ver|tall|[竖纵])|[a-z]V$|_[vV]$|^v[A-Z_]"
)
LONG = re.compile(r"truck|bus|lorry|long|big|large|camion|^t$", re.IGNORECASE)
SINGLE = re.compile(r"[兵卒]|soldier|pawn|bing|zu|small|single|^one(?!.?by.?t)", re.IGNORECASE)
HINTS = {
    (2, 2): re.compile("(?i)cao|曹|king|boss|big|large"),
    (1, 1): SINGLE,
    (2, 1): UPRIGHT,
    (1, 2): ACROSS,
}
VEHICLES = ((1, 2), (2, 1), (1, 3), (3, 1))
# Which end of a vehicle its place is: whether the lower and the right-hand one, and its words.
ANCHORS = (((0, 0), ""), ((1, 0), ", by the lower end"), ((1, 1), ", by the far end"))
MOST_TRIED, MOST_MEANINGS = 300, 10


class Meaning(NamedTuple):
    cost: float
    pieces: list[Cells]  # in the text's own coordinates
    words: str


class Guess(NamedTuple):
    cost: float
    values: Sequence[Cell]  # for each record a corner, or a size
    used: tuple[Column, ...]
    words: str


@lru_cache(maxsize=256)
def role_of(name: str) -> str | None:
    words = re.findall("[a-z]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower())
    return next((role for role in reversed(ROLES) if set(words) & set(ROLES[role].split("|"))), None)


def _against(column: Column, role: str) -> float:
    """Some programs call the row x, and a few the height the width."""
    both = {role_of(column.name) or role, role}
    if len(both) == 1 or both in ({"row", "column"}, {"height", "width"}):
        return costs.NAMES_SWAPPED * (len(both) - 1)
    return costs.NAME_STRETCHED if both.isdisjoint(("row", "column")) else costs.HOPELESS


def _pairs(columns: Sequence[Column], first: str, second: str) -> Iterator[Guess]:
    """Neighbours, or columns whose names say so, in either order."""
    numeric = [each for each in columns if each.numbers and all(0 <= n <= MAX_SIDE for n in each.numbers)]
    named = product(*([each for each in numeric if role_of(each.name) == role] for role in (first, second)))
    for one, other in dict.fromkeys(
        way for pair in (*named, *pairwise(numeric)) for way in (pair, pair[::-1])
    ):
        if (cost := _against(one, first) + _against(other, second)) < costs.NAME_DEFIED:
            words = f"{first} {second}" if columns.index(one) < columns.index(other) else f"{second} {first}"
            yield Guess(cost, list(zip(one.numbers, other.numbers, strict=True)), (one, other), words)


def _cell_numbers(columns: Sequence[Column], widths: Sequence[int]) -> Iterator[Guess]:
    for column, width, first in product(columns, widths, (0, 1)):
        if (
            column.numbers
            and first <= min(column.numbers)
            and width < max(column.numbers) <= width**2 + width
        ):
            corners = [divmod(number - first, width) for number in column.numbers]
            yield Guess(costs.CELL_NUMBER + costs.NUDGE * first, corners, (column,), "cell number")


def _is_spill(column: Column) -> bool:
    """A word that begins each record is taken for the end of the one before, so the last alone lacks it."""
    return column.texts.count("") == 1 and not column.texts[-1]


def _axes(column: Column) -> Iterator[tuple[float, list[bool]]]:
    """Whether each record lies across."""
    signs = {text: (bool(ACROSS.search(text)), bool(UPRIGHT.search(text))) for text in column.kinds}
    if all(map(bool.__ne__, *zip(*signs.values(), strict=True))) and len(signs) < max(3, len(column.texts)):
        yield 0, [signs[text][0] for text in column.texts]
        yield costs.NAME_DEFIED, [signs[text][1] for text in column.texts]
    elif len(signs) == 2 and role_of(column.name) in (None, "height") and not _is_spill(column):
        for across in signs:
            true = across.lower() in ("true", "1", "yes", "t")
            against = (UPRIGHT if true else ACROSS).search(column.name) or signs[across][1]
            yield costs.NAME_DEFIED * bool(against), [text == across for text in column.texts]


def _lengths(column: Column) -> Iterator[tuple[float, Sequence[int]]]:
    if column.numbers and min(column.numbers) > 0 and 1 < max(column.numbers) <= MAX_SIDE:
        yield _against(column, "length") + costs.UNUSUAL_PIECES * (max(column.numbers) > 4), column.numbers
    elif any(map(LONG.search, column.kinds)):
        yield 0, [2 + bool(LONG.search(text)) for text in column.texts]
    elif len(column.kinds) == 2:  # the rarer kind is the longer
        yield (
            costs.BY_KIND,
            [2 + (text == min(column.kinds, key=column.texts.count)) for text in column.texts],
        )
    elif "X" in column.kinds and set(column.kinds) <= {*BOXED_CARS, *BOXED_TRUCKS}:
        yield costs.BY_KIND, [2 + (text in BOXED_TRUCKS) for text in column.texts]


def _sizes(columns: Sequence[Column]) -> Iterator[Guess]:
    """Each record's height and width: as such, by length and axis, or by the four kinds of either game."""
    yield from _pairs(columns, "height", "width")
    lengths, axes = ([(each, *way) for each in columns for way in find(each)] for find in (_lengths, _axes))
    for (long, cost, values), (turned, more, across) in product(lengths, axes):
        sizes = [(1, length) if flat else (length, 1) for length, flat in zip(values, across, strict=True)]
        if long is not turned or len(long.kinds) > 2:
            yield Guess(cost + more, sizes, (long, turned), "length and axis")
    for column in (each for each in columns if 2 < len(each.kinds) < 5 and len(each.texts) > 5):
        for shapes in chain(*(permutations(game, len(column.kinds)) for game in (HINTS, VEHICLES))):
            shape_of = dict(zip(column.kinds, shapes, strict=True))
            sizes = [shape_of[text] for text in column.texts]
            unhinted = sum(not HINTS.get(size, LONG).search(kind) for kind, size in shape_of.items())
            classic = sizes.count((2, 2)) == 1 and sum(map(prod, sizes)) == 18
            if classic or (
                set(sizes) <= set(VEHICLES) and 2 * sum(3 in size for size in sizes) <= len(sizes)
            ):
                yield Guess(
                    costs.BY_KIND * (not classic) + costs.NUDGE * unhinted, sizes, (column,), "and kind"
                )


def _by_ends(corners: Guess, ends: Guess) -> Iterator[Guess]:
    for beyond in (0, 1):
        spans = zip(corners.values, ends.values, strict=True)
        sizes = [(row - top + 1 - beyond, col - left + 1 - beyond) for (top, left), (row, col) in spans]
        yield Guess(ends.cost + costs.BARE_EDGES * beyond, sizes, ends.used, "and the far end")


def _box(top: int, left: int, height: int, width: int) -> Cells:
    return tuple(product(range(top, top + height), range(left, left + width)))


def _meaning(cost: float, pieces: Iterable[Cells], words: str, named: bool = False) -> Iterator[Meaning]:
    """None if a piece is off any board. One overlap may be a slip, and is then the cause to report."""
    kept, taken, overlaps = [], set[Cell](), 0
    for cells in pieces:
        overlaps += not taken.isdisjoint(cells)
        if (
            not cells
            or overlaps > (cost <= costs.NAMES_SWAPPED)
            or min(cells[0]) < 0
            or max(cells[-1]) > MAX_SIDE
        ):
            return
        taken.update(cells)
        kept.append(cells)
    yield Meaning(cost + (costs.NUDGE if named else costs.OVERLAP) * overlaps, kept, words)


def _is_telling(column: Column, sizes: Sequence[Cell]) -> bool:
    """Numbers are there for a reason, unless they count the records, flag one, or repeat its shape."""
    tells_more = len(set(zip(sizes, column.texts, strict=True))) - len(set(sizes)) > 1
    if not column.numbers:
        return tells_more and len(column.kinds) == 2 and any(not cost for cost, _ in _axes(column))
    idle = len(column.kinds) == len(sizes) or (
        len(column.kinds) == 2 and 1 in map(column.texts.count, column.kinds)
    )
    return bool(role_of(column.name)) or (tells_more and not (column.name or idle))


def _by_columns(columns: Sequence[Column], widths: Sequence[int]) -> Iterator[Meaning]:
    places, sizings = list(_pairs(columns, "row", "column")), list(_sizes(columns))
    ways = [
        (corners, sizes)
        for corners in (*places, *_cell_numbers(columns, widths))
        if len(set(corners.values)) + 1 >= len(corners.values)
        for sizes in chain(sizings, *(_by_ends(corners, ends) for ends in places))
        if set(corners.used).isdisjoint(sizes.used) and min(map(min, sizes.values)) > 0
    ]
    for corners, sizes in sorted(ways, key=lambda way: way[0].cost + way[1].cost)[:MOST_TRIED]:
        unused = [column for column in columns if column not in corners.used + sizes.used]
        words = f"{corners.words}, {sizes.words}".replace(", and", " and")
        for (low, far), end in ANCHORS[: 3 if sizes.words == "length and axis" else 1]:
            placed = zip(corners.values, sizes.values, strict=True)
            boxes = (_box(row - low * (h - 1), col - far * (w - 1), h, w) for (row, col), (h, w) in placed)
            cost = corners.cost + sizes.cost + costs.BY_OTHER_END * low
            for found in _meaning(cost, boxes, words + end, bool(role_of(corners.used[0].name))):
                ignored = sum(_is_telling(column, sizes.values) for column in unused)
                yield found._replace(cost=found.cost + costs.COLUMN_IGNORED * ignored)


def _by_cells(table: Table, widths: Sequence[int]) -> Iterator[Meaning]:
    """Each record lists its piece's cells, as pairs or by number, perhaps after its number and its length."""
    first = next(filter(None, (role_of(column.name) for column in table.columns)), None)
    for skipped in (0, 1, 2):
        rows = [record.numbers[skipped:] for record in table.records]
        ways = {
            f"cells numbered in rows of {w}": [[divmod(n, w) for n in row] for row in rows] for w in widths
        }
        for words, (down, across) in (("cells as row column", (0, 1)), ("cells as column row", (1, 0))):
            ways[words] = [
                list(zip(row[down::2], row[across::2], strict=False)) * (1 - len(row) % 2) for row in rows
            ]
        for words, pieces in ways.items():
            whole = all(
                len(set(cells)) == len(cells) and len(connected_parts(cells)) == 1 for cells in pieces
            )
            if whole and max(map(len, pieces)) > 1:
                against = (first in ("row", "column") and f"as {first}" not in words) + ("numbered" in words)
                cost = costs.NUDGE * skipped + costs.NAME_STRETCHED * against
                yield from _meaning(cost, (tuple(sorted(cells)) for cells in pieces), words)


def meanings(table: Table, widths: Sequence[int]) -> list[Meaning]:
    """The likeliest first. `widths` are those that the board could have, should its cells be numbered."""
    found = [*islice(_by_columns(table.columns, widths), 4 * MOST_MEANINGS), *_by_cells(table, widths)]
    distinct = {tuple(each.pieces): each for each in sorted(found, key=lambda each: -each.cost)}
    return sorted(distinct.values(), key=lambda each: each.cost)[:MOST_MEANINGS]
