"""Which columns of a list could say how large its pieces are."""

import re
from collections.abc import Iterator, Sequence
from itertools import permutations, product
from typing import NamedTuple

from ....core.board import Cell
from ....support.limits import MAX_SIDE
from ....support.messages import gettext
from ...goals import BOXED_CARS, BOXED_TRUCKS
from .. import costs
from .names import Role, cost_of_role, role_of
from .pairs import column_pairs
from .places import Places
from .table import Column

ACROSS_WORD = re.compile(
    r"(?i:^([-hxlrew]|left|right|east|west|lr|ew|row)$|hor|hrz|wide|横)|[a-z]H$|_[hH]$|^h[A-Z_]"
)
UPRIGHT_WORD = re.compile(
    r"(?i:^([|vyudns]|up|down|north|south|ud|ns|col)$|ver|tall|[竖纵])|[a-z]V$|_[vV]$|^v[A-Z_]"
)
TRUCK_WORD = re.compile(r"truck|bus|lorry|long|big|large|camion|^t$", re.IGNORECASE)
TRUE_WORDS = ("true", "1", "yes", "t")
KLOTSKI_SHAPE_WORDS = {
    (2, 2): re.compile("cao|曹|king|boss|big|large", re.IGNORECASE),
    (1, 1): re.compile(r"[兵卒]|soldier|pawn|bing|zu|small|single|^one(?!.?by.?t)", re.IGNORECASE),
    (2, 1): UPRIGHT_WORD,
    (1, 2): ACROSS_WORD,
}
KLOTSKI_FILLED_CELLS = 18
VEHICLE_SHAPES = ((1, 2), (2, 1), (1, 3), (3, 1))
CAR, TRUCK, LONGEST_USUAL = 2, 3, 4  # lengths


class Sizes(NamedTuple):
    cost: float
    sizes: Sequence[Cell]  # for each record, its height and width
    columns: tuple[Column, ...]  # from which they come
    note: str
    are_lengths: bool = False  # so a vehicle's place may be either of its ends


class Lengths(NamedTuple):
    cost: float
    lengths: Sequence[int]
    column: Column
    note: str


class Directions(NamedTuple):
    cost: float
    are_across: Sequence[bool]
    column: Column


def possible_sizes(columns: Sequence[Column]) -> Iterator[Sizes]:
    yield from _by_height_and_width(columns)
    yield from _by_length_and_direction(columns)
    for column in columns:
        yield from _by_kind(column)


def sizes_by_corners(firsts: Places, lasts: Places) -> Iterator[Sizes]:
    """From (2, 0) to (2, 1) is a car; and so is from (2, 0) to (3, 2), as many programs count."""
    spans = zip(firsts.cells, lasts.cells, strict=True)
    exclusive = [(bottom - top, right - left) for (top, left), (bottom, right) in spans]
    inclusive = [(height + 1, width + 1) for height, width in exclusive]
    yield Sizes(lasts.cost, inclusive, lasts.columns, gettext("each piece has its first and its last cell"))
    note = gettext("each piece has its first cell, and the row and column just past it")
    yield Sizes(lasts.cost + costs.END_EXCLUDED, exclusive, lasts.columns, note)


def _by_height_and_width(columns: Sequence[Column]) -> Iterator[Sizes]:
    for pair in column_pairs(columns, Role.HEIGHT, Role.WIDTH):
        if pair.is_in_order:
            note = gettext("the height comes before the width")
        else:
            note = gettext("the width comes before the height")
        yield Sizes(pair.cost, pair.values, pair.columns, note)


def _by_length_and_direction(columns: Sequence[Column]) -> Iterator[Sizes]:
    all_lengths = filter(None, map(_lengths_in, columns))
    all_directions = [directions for column in columns for directions in directions_in(column)]
    for lengths, directions in product(all_lengths, all_directions):
        # One column can tell both only if it has values such as carH, carV and truckH.
        if lengths.column is directions.column and len(lengths.column.values) <= 2:
            continue
        vehicles = zip(lengths.lengths, directions.are_across, strict=True)
        sizes = [(1, length) if is_across else (length, 1) for length, is_across in vehicles]
        used = lengths.column, directions.column
        yield Sizes(lengths.cost + directions.cost, sizes, used, lengths.note, are_lengths=True)


def _lengths_in(column: Column) -> Lengths | None:
    numbers = column.numbers
    if numbers and min(numbers) > 0 and 1 < max(numbers) <= MAX_SIDE:
        cost = cost_of_role(column, Role.LENGTH)
        if max(numbers) > LONGEST_USUAL:
            cost += costs.UNUSUAL_PIECES
        return Lengths(cost, numbers, column, gettext("each piece has a length and a direction"))

    def with_trucks(trucks: Sequence[str], cost: float, note: str) -> Lengths:
        return Lengths(cost, [TRUCK if text in trucks else CAR for text in column.texts], column, note)

    if trucks := [value for value in column.values if TRUCK_WORD.search(value)]:
        return with_trucks(trucks, 0, gettext("trucks are three cells long, and cars two"))
    if len(column.values) == 2:
        rarer = min(column.values, key=column.texts.count)
        return with_trucks(
            [rarer], costs.SIZE_BY_KIND, gettext("the rarer kind of vehicle is three cells long")
        )
    if "X" in column.values and set(column.values) <= {*BOXED_CARS, *BOXED_TRUCKS}:
        note = gettext("only O, P, Q and R are three cells long, as in the boxed game")
        return with_trucks(list(BOXED_TRUCKS), costs.SIZE_BY_KIND, note)
    return None


def directions_in(column: Column) -> Iterator[Directions]:
    """From words such as H and V, or else from any two values."""
    across = {value for value in column.values if ACROSS_WORD.search(value)}
    upright = {value for value in column.values if UPRIGHT_WORD.search(value)}
    each_is_one_direction = across ^ upright == set(column.values)
    could_be_labels = column.is_unique and len(column.values) > 2
    if each_is_one_direction and not could_be_labels:
        yield Directions(0, [text in across for text in column.texts], column)
        yield Directions(costs.NAME_CONTRADICTED, [text in upright for text in column.texts], column)
    elif _could_be_flag(column):
        for value in column.values:
            # If true means across, the column should not be called "vertical"; and the other way round.
            opposite = UPRIGHT_WORD if value.lower() in TRUE_WORDS else ACROSS_WORD
            cost = costs.NAME_CONTRADICTED if opposite.search(column.name) or value in upright else 0
            yield Directions(cost, [text == value for text in column.texts], column)


def _could_be_flag(column: Column) -> bool:
    # A word that begins each record is taken for the end of the one before, so the last alone lacks it.
    is_from_next_record = column.texts.count("") == 1 and not column.texts[-1]
    is_free = role_of(column.name) in (None, Role.HEIGHT)  # `h` may be short for horizontal
    return len(column.values) == 2 and is_free and not is_from_next_record


def _by_kind(column: Column) -> Iterator[Sizes]:
    """Three or four values may each stand for a shape of Klotski or of Rush Hour."""
    kinds = column.values
    if len(kinds) not in (3, 4) or len(column.texts) <= 5:
        return
    for shapes in (*permutations(KLOTSKI_SHAPE_WORDS, len(kinds)), *permutations(VEHICLE_SHAPES, len(kinds))):
        shape_of = dict(zip(kinds, shapes, strict=True))
        sizes = [shape_of[text] for text in column.texts]
        if _is_klotski_set(sizes):
            cost = 0.0
        elif _is_rush_hour_set(sizes):
            cost = costs.SIZE_BY_KIND
        else:
            continue
        unexplained = [kind for kind, shape in shape_of.items() if not _suggests(kind, shape)]
        cost += costs.TIE_BREAK * len(unexplained)
        yield Sizes(cost, sizes, (column,), gettext("each kind of piece has its own shape"))


def _suggests(kind: str, shape: Cell) -> bool:
    return KLOTSKI_SHAPE_WORDS.get(shape, TRUCK_WORD).search(kind) is not None


def _is_klotski_set(sizes: list[Cell]) -> bool:
    return sizes.count((2, 2)) == 1 and sum(height * width for height, width in sizes) == KLOTSKI_FILLED_CELLS


def _is_rush_hour_set(sizes: list[Cell]) -> bool:
    """All are vehicles, and at most half are trucks."""
    trucks = [size for size in sizes if TRUCK in size]
    return set(sizes) <= set(VEHICLE_SHAPES) and 2 * len(trucks) <= len(sizes)
