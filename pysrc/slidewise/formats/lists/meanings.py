"""What the columns of a list could mean. Names make some meanings likelier, and overlaps rule most out."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, combinations, islice, pairwise, product
from math import prod
from operator import add
from typing import NamedTuple

from ...board import Cell, connected_parts
from ...limits import MAX_SIDE
from ..games import BOXED_CARS, BOXED_TRUCKS
from .records import Column, Table

Size = tuple[int, int]
Cells = tuple[Cell, ...]


class Meaning(NamedTuple):
    """The pieces, in the text's own coordinates."""

    doubt: float
    pieces: list[Cells]
    words: str


class Guess(NamedTuple):
    doubt: float
    values: Sequence[Cell]  # for each record a corner, or a size
    used: tuple[Column, ...]
    words: str


def _pattern(words: str) -> re.Pattern[str]:
    return re.compile(rf"(?:^|[^a-z])(?:{words})(?:$|[^a-z])")


ROLES = {
    "row": _pattern("row|rows|y|top|line|ligne|fila|linha|posy|ypos|starty"),
    "column": _pattern("col|column|x|left|colonne|columna|coluna|posx|xpos|startx"),
    "height": _pattern("height|h|dy|rowspan|rows"),
    "width": _pattern("width|w|dx|colspan|cols"),
    "length": _pattern("length|len|size|l"),
}
ACROSS = re.compile(
    r"(?i:^(h|-|x|l|r|e|w|left|right|east|west|lr|ew|row)$|hor|hrz|wide|横)|[a-z]H$|_[hH]$|^h[A-Z_]"
)
UPRIGHT = re.compile(
    r"(?i:^(v|\||y|u|d|n|s|up|down|north|south|ud|ns|col)$|ver|vrt|tall|[竖纵])|[a-z]V$|_[vV]$|^v[A-Z_]"
)
LONG = re.compile(r"truck|bus|lorry|long|big|large|camion|^t$", re.IGNORECASE)
KLOTSKI_HINTS = {
    (2, 2): re.compile(r"cao|曹|king|boss|big|large|target", re.IGNORECASE),
    (1, 1): re.compile(r"[兵卒]|soldier|pawn|bing|zu|small|single|^one(?!.?by.?t)", re.IGNORECASE),
    (2, 1): UPRIGHT,
    (1, 2): ACROSS,
}
VEHICLES = ((1, 2), (2, 1), (1, 3), (3, 1))
MOST_PACKED, MOST_PACKINGS, MOST_STEPS = 20, 6, 1500
# Which end of a vehicle its place is: the doubt, whether the lower and the right-hand one, and its words.
ANCHORS = ((0, (0, 0), ""), (1.5, (1, 0), ", by the lower end"), (2, (1, 1), ", by the far end"))


def role_of(column: Column) -> str | None:
    name = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", column.name).lower()
    found = [role for role, pattern in ROLES.items() if pattern.search(name)]
    return found[-1] if found else None


def _against(column: Column, role: str) -> float:
    """Some programs call the row x, and a few the height the width."""
    named, swapped = role_of(column), ({"row", "column"}, {"height", "width"})
    if named is None or named == role:
        return 0
    return (
        0.75
        if {named, role} in swapped
        else 1.5
        if {named, role} & {"length"} and "row" not in (named, role) and "column" not in (named, role)
        else 5
    )


def _pairs(columns: Sequence[Column], first: str, second: str) -> Iterator[Guess]:
    """Neighbours, or columns whose names say so, in either order."""
    numeric = [
        each for each in columns if each.numbers and 0 <= min(each.numbers) <= max(each.numbers) <= MAX_SIDE
    ]
    named = [
        (one, other)
        for one, other in product(numeric, numeric)
        if (role_of(one), role_of(other)) == (first, second)
    ]
    for pair in dict.fromkeys(
        [*named, *pairwise(numeric), *(pair[::-1] for pair in [*named, *pairwise(numeric)])]
    ):
        doubt = _against(pair[0], first) + _against(pair[1], second)
        if doubt < 3:
            order = (first, second) if columns.index(pair[0]) < columns.index(pair[1]) else (second, first)
            yield Guess(
                doubt, list(zip(pair[0].numbers, pair[1].numbers, strict=True)), pair, " ".join(order)
            )


def _corners(columns: Sequence[Column], widths: Sequence[int]) -> Iterator[Guess]:
    yield from _pairs(columns, "row", "column")
    for column, width in product(columns, widths):
        if (
            column.numbers
            and width < max(column.numbers) <= width * (width + 1)
            and len(column.kinds) == len(column.texts)
        ):
            for first in (0, 1) if min(column.numbers) else (0,):
                corners = [divmod(number - first, width) for number in column.numbers]
                yield Guess(2 + first / 2, corners, (column,), "cell number")


def _axes(column: Column) -> Iterator[tuple[float, list[bool]]]:
    """Whether each record lies across."""
    said = {
        text: bool(ACROSS.search(text))
        for text in column.kinds
        if bool(ACROSS.search(text)) != bool(UPRIGHT.search(text))
    }
    if len(said) == len(column.kinds) and (len(said) < len(column.texts) or len(said) < 3):
        yield 0, [said[text] for text in column.texts]
        if len(said) == 2:
            yield 3, [not said[text] for text in column.texts]
    elif len(column.kinds) == 2 and role_of(column) in (None, "height"):
        for across in column.kinds:
            true = across.lower() in ("true", "1", "yes", "t")
            named = next(
                (each for each, pattern in ((True, ACROSS), (False, UPRIGHT)) if pattern.search(column.name)),
                None,
            )
            against = any(said[text] != (text == across) for text in said) or named not in (None, true)
            yield 3 * against, [text == across for text in column.texts]


def _lengths(column: Column) -> Iterator[tuple[float, Sequence[int]]]:
    if (
        column.numbers
        and 1 <= min(column.numbers) <= max(column.numbers) <= MAX_SIDE
        and max(column.numbers) > 1
    ):
        yield _against(column, "length") + 2 * (max(column.numbers) > 4), column.numbers
    elif any(map(LONG.search, column.kinds)):
        yield 0, [2 + bool(LONG.search(text)) for text in column.texts]
    elif len(column.kinds) == 2:
        # The rarer kind is the longer.
        rare = min(column.kinds, key=column.texts.count)
        yield 1.5, [2 + (text == rare) for text in column.texts]
    elif "X" in column.kinds and set(column.kinds) <= {*BOXED_CARS, *BOXED_TRUCKS}:
        yield 1.5, [2 + (text in BOXED_TRUCKS) for text in column.texts]


def _packings(
    column: Column, corners: Sequence[Cell], shapes: Sequence[Size], bounds: Size
) -> Iterator[list[Size]]:
    """Each way to give every kind one of the shapes, so that nothing overlaps."""
    kinds, steps = column.kinds, iter(range(MOST_STEPS))
    top, left = (min(axis) for axis in zip(*corners, strict=True))
    origin = min(top, left, 1)

    def extended(chosen: dict[str, Size], taken: frozenset[Cell]) -> Iterator[list[Size]]:
        if len(chosen) == len(kinds):
            yield [chosen[text] for text in column.texts]
            return
        kind = kinds[len(chosen)]
        hinted = [
            shape
            for shape, hint in KLOTSKI_HINTS.items()
            if shape in shapes and hint.search(kind) and len(kind) > 1
        ][:1]
        for shape in hinted if hinted and (2, 2) in shapes else shapes:
            cells = [
                cell
                for corner, text in zip(corners, column.texts, strict=True)
                if text == kind
                for cell in _box(corner, shape)
            ]
            inside = all(row - origin < bounds[0] and col - origin < bounds[1] for row, col in cells)
            fresh = len(kinds) > len(shapes) or shape not in chosen.values()
            if (
                next(steps, None) is not None
                and inside
                and fresh
                and len(taken.union(cells)) == len(taken) + len(cells)
            ):
                yield from extended({**chosen, kind: shape}, taken.union(cells))

    return extended({}, frozenset())


def _by_ends(free: Sequence[Column], corners: Guess) -> Iterator[Guess]:
    for ends, beyond in product(_pairs(free, "row", "column"), (0, 1)):
        spans = zip(corners.values, ends.values, strict=True)
        sizes = [(row - top + 1 - beyond, col - left + 1 - beyond) for (top, left), (row, col) in spans]
        yield Guess(ends.doubt + beyond, sizes, ends.used, "and the far end")


def _by_length_and_axis(free: Sequence[Column]) -> Iterator[Guess]:
    axes = [(column, *axis) for column in free for axis in _axes(column)]
    for long in free if axes else ():
        for (doubt, lengths), (turned, more, across) in product(_lengths(long), axes):
            if long is not turned or len(long.kinds) > 2:
                sizes = [
                    (1, length) if flat else (length, 1) for length, flat in zip(lengths, across, strict=True)
                ]
                yield Guess(doubt + more, sizes, (long, turned), "length and axis")


def _by_kind(free: Sequence[Column], corners: Guess) -> Iterator[Guess]:
    """A column may name kinds of piece, or the pieces themselves. Then the shapes are whatever fits."""
    for column in free if len(corners.values) <= MOST_PACKED else ():
        count = len(column.kinds)
        if count < 3 or not all(column.texts) or role_of(column) not in (None, "length"):
            continue
        hinted = sum(
            any(len(kind) > 1 and hint.search(kind) for hint in KLOTSKI_HINTS.values())
            for kind in column.kinds
        )
        packings = _packings(column, corners.values, list(KLOTSKI_HINTS), (5, 4))
        full = (sizes for sizes in packings if sizes.count((2, 2)) == 1 and sum(map(prod, sizes)) == 18)
        for sizes in islice(full, MOST_PACKINGS):
            doubt = 0.5 + (count > 4) * (2 - 2 * hinted / count) + 1.5 * (sizes.count((1, 1)) != 4)
            yield Guess(doubt, sizes, (column,), "and kind")
        for sizes in islice(
            _packings(column, corners.values, VEHICLES, (6, 6)),
            4 * MOST_PACKINGS * (count < 6 < len(column.texts)),
        ):
            mostly_trucks = 2 * sum(3 in size for size in sizes) > len(sizes)
            yield Guess(2 + (count != 4) + 1.5 * mostly_trucks, sizes, (column,), "and kind")


def _sizes(columns: Sequence[Column], corners: Guess) -> Iterator[Guess]:
    """Each record's height and width, from the columns that are left."""
    free = [column for column in columns if column not in corners.used]
    guesses = (
        _pairs(free, "height", "width"),
        _by_ends(free, corners),
        _by_length_and_axis(free),
        _by_kind(free, corners),
    )
    return (guess for guess in chain(*guesses) if min(map(min, guess.values)) > 0)


def _box(corner: Cell, size: Size) -> Cells:
    return tuple((corner[0] + row, corner[1] + col) for row in range(size[0]) for col in range(size[1]))


def _apart(pieces: Iterator[Cells]) -> list[Cells]:
    """All of them, unless two overlap or one is off any board."""
    kept, taken = [], set[Cell]()
    for cells in pieces:
        if not taken.isdisjoint(cells) or max(cells[-1]) > MAX_SIDE or min(map(min, cells)) < 0:
            return []
        taken.update(cells)
        kept.append(cells)
    return kept


def _doubt_of_ignoring(column: Column, sizes: Sequence[Size]) -> float:
    """Numbers are there for a reason. They may count the records, flag one, or repeat its shape."""
    tells_more = len(set(zip(sizes, column.texts, strict=True))) - len(set(sizes))
    if not column.name and not all(column.texts) and any(map(str.isdigit, column.texts)):
        return 4  # two records may have run together
    if not column.numbers:
        return 2 * (
            tells_more > 1 and len(column.kinds) == 2 and any(not doubt for doubt, _ in _axes(column))
        )
    if role_of(column):
        return 4 if tells_more else 2
    flag = len(column.kinds) == 2 and 1 in map(column.texts.count, column.kinds)
    return 0 if column.name or len(column.kinds) in (1, len(column.texts)) or flag or tells_more < 2 else 2


def _follows_from(column: Column, used: Sequence[Column]) -> bool:
    """A program may keep a piece's edges as well as its corner and its size."""
    numeric = [each.numbers for each in used if each.numbers]
    sums = (tuple(map(add, *pair)) for pair in combinations(numeric, 2))
    return bool(column.name and column.numbers) and column.numbers in chain(numeric, sums)


def _by_columns(table: Table, widths: Sequence[int]) -> Iterator[Meaning]:
    columns = table.columns
    for corners in _corners(columns, widths):
        for sizes in _sizes(columns, corners) if len(set(corners.values)) == len(corners.values) else ():
            used = corners.used + sizes.used
            unused = [column for column in columns if column not in used and not _follows_from(column, used)]
            words = f"{corners.words}, {sizes.words}".replace(", and", " and")
            for anchoring, (low, far), end in ANCHORS[: 3 if sizes.words == "length and axis" else 1]:
                placed = zip(corners.values, sizes.values, strict=True)
                boxes = (
                    _box((row - low * (h - 1), col - far * (w - 1)), (h, w)) for (row, col), (h, w) in placed
                )
                if pieces := _apart(boxes):
                    ignoring = sum(_doubt_of_ignoring(column, sizes.values) for column in unused)
                    yield Meaning(corners.doubt + sizes.doubt + anchoring + ignoring, pieces, words + end)


def _by_cells(table: Table, widths: Sequence[int]) -> Iterator[Meaning]:
    """Each record lists its piece's cells, as pairs or by number, perhaps after its number and its length."""
    for skipped in (0, 1, 2):
        rows = [record.numbers[skipped:] for record in table.records]
        if not all(rows):
            break
        ways = {
            f"cells numbered in rows of {width}": [[divmod(number, width) for number in row] for row in rows]
            for width in widths
        }
        if all(len(row) % 2 == 0 for row in rows):
            ways["cells as row column"] = [list(zip(row[::2], row[1::2], strict=True)) for row in rows]
            ways["cells as column row"] = [list(zip(row[1::2], row[::2], strict=True)) for row in rows]
        first = next((role for column in table.columns if (role := role_of(column))), None)
        for words, pieces in ways.items():
            if (
                all(len(set(cells)) == len(cells) and len(connected_parts(cells)) == 1 for cells in pieces)
                and max(map(len, pieces)) > 1
            ):
                against = first in ("row", "column") and f"as {first}" not in words
                yield Meaning(
                    0.5 * skipped + 1.5 * against + ("numbered" in words),
                    _apart(tuple(sorted(cells)) for cells in pieces),
                    words,
                )


def meanings(table: Table, widths: Sequence[int]) -> list[Meaning]:
    """The likeliest first. `widths` are those that the board could have, should its cells be numbered."""
    found: dict[tuple[Cells, ...], Meaning] = {}
    for meaning in sorted(
        [*_by_columns(table, widths), *_by_cells(table, widths)], key=lambda each: each.doubt
    ):
        if meaning.pieces:
            found.setdefault(tuple(meaning.pieces), meaning)
    return list(found.values())
