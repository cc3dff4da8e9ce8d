"""The cells that a list's pieces could have. Names make some layouts likelier, and overlaps rule most out."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, product
from typing import NamedTuple

from ....core.board import Cell, connected_parts
from ....support.limits import MAX_SIDE
from ....support.messages import N_, gettext
from .. import costs
from .names import PLACE_ROLES, Role, role_of
from .places import Places, numbering_note, order_note, places_by_cell_number, places_by_row_and_column
from .sizes import Sizes, directions_in, possible_sizes, sizes_by_corners
from .table import Column, Table

Cells = tuple[Cell, ...]  # of one piece, in reading order
MOST_TRIED, MOST_COMPARED, MOST_LAYOUTS = 300, 40, 10


class Layout(NamedTuple):
    cost: float
    pieces: list[Cells]  # for each record, as the text counts rows and columns
    assumed: tuple[str, ...]  # for the note
    rows_first: bool
    unused: Sequence[Column]
    ignored_count: int = 0  # of the unused columns that seem to matter


class Anchor(NamedTuple):
    """Which cell of a piece its place is."""

    is_bottom: bool = False
    is_right: bool = False
    note: str = ""

    def cells(self, place: Cell, size: Cell) -> Cells:
        (row, col), (height, width) = place, size
        top = row - height + 1 if self.is_bottom else row
        left = col - width + 1 if self.is_right else col
        return tuple(product(range(top, top + height), range(left, left + width)))


TOP_LEFT = Anchor()
VEHICLE_ANCHORS = (
    TOP_LEFT,
    Anchor(is_bottom=True, note=N_("a vehicle's place is its left or lower end")),
    Anchor(is_bottom=True, is_right=True, note=N_("a vehicle's place is its right or lower end")),
)


def layouts(table: Table, widths: Sequence[int]) -> list[Layout]:
    """The likeliest first. `widths` are those that the board could have, should its cells be numbered."""
    found = [*islice(_of_rectangles(table.columns, widths), MOST_COMPARED), *_of_cell_lists(table, widths)]
    # Of those that have the same pieces, the cheapest comes last, and so is kept.
    dearest_first = sorted(found, key=lambda layout: -layout.cost)
    different = {tuple(layout.pieces): layout for layout in dearest_first}
    return sorted(different.values(), key=lambda layout: layout.cost)[:MOST_LAYOUTS]


def _checked(pieces: Iterable[Cells], cost: float) -> tuple[list[Cells], int] | None:
    """The pieces, and how many overlap; or None if they fit no board.

    In a layout that assumes little, one overlap may be a slip, which is then the fault to report.
    """
    most_overlaps = 1 if cost <= costs.NAMES_SWAPPED else 0
    kept, taken, overlaps = [], set[Cell](), 0
    for cells in pieces:
        if not taken.isdisjoint(cells):
            overlaps += 1
        if overlaps > most_overlaps or min(cells[0]) < 0 or max(cells[-1]) > MAX_SIDE:
            return None
        taken.update(cells)
        kept.append(cells)
    return kept, overlaps


def _of_rectangles(columns: Sequence[Column], widths: Sequence[int]) -> Iterator[Layout]:
    """Each record has a place and a size."""
    cheapest_first = sorted(_places_and_sizes(columns, widths), key=lambda pair: pair[0].cost + pair[1].cost)
    for places, sizes in cheapest_first[:MOST_TRIED]:
        for anchor in VEHICLE_ANCHORS if sizes.are_lengths else [TOP_LEFT]:
            if layout := _rectangles(places, sizes, anchor, columns):
                yield layout


def _places_and_sizes(columns: Sequence[Column], widths: Sequence[int]) -> Iterator[tuple[Places, Sizes]]:
    coordinates, stated_sizes = list(places_by_row_and_column(columns)), list(possible_sizes(columns))
    for places in (*coordinates, *places_by_cell_number(columns, widths)):
        repeats = len(places.cells) - len(set(places.cells))
        if repeats > 1:
            continue
        spanned_sizes = [sizes for lasts in coordinates for sizes in sizes_by_corners(places, lasts)]
        for sizes in (*stated_sizes, *spanned_sizes):
            if set(places.columns).isdisjoint(sizes.columns) and min(map(min, sizes.sizes)) > 0:
                yield places, sizes


def _rectangles(places: Places, sizes: Sizes, anchor: Anchor, columns: Sequence[Column]) -> Layout | None:
    cost = places.cost + sizes.cost
    assumed = [places.note, sizes.note]
    if anchor is not TOP_LEFT:
        cost += costs.PLACED_BY_OTHER_END
        assumed.append(gettext(anchor.note))
    checked = _checked(map(anchor.cells, places.cells, sizes.sizes), cost)
    if not checked:
        return None
    pieces, overlaps = checked
    # Where the columns are named, an overlap is a slip rather than a sign of a wrong guess.
    cost += overlaps * (costs.TIE_BREAK if role_of(places.columns[0].name) else costs.OVERLAP)
    unused = [column for column in columns if column not in places.columns + sizes.columns]
    ignored = [column for column in unused if _seems_to_matter(column, sizes.sizes)]
    cost += costs.COLUMN_IGNORED * len(ignored)
    return Layout(cost, pieces, tuple(assumed), places.rows_first, unused, len(ignored))


def _seems_to_matter(column: Column, sizes: Sequence[Cell]) -> bool:
    """Numbers are there for a reason, unless they count the records, flag one, or repeat its shape."""
    differs_within_shapes = len(set(zip(sizes, column.texts, strict=True))) > len(set(sizes)) + 1
    has_two_values = len(column.values) == 2
    if not column.numbers:
        is_direction = has_two_values and any(each.cost == 0 for each in directions_in(column))
        return differs_within_shapes and is_direction
    if column.name:
        return role_of(column.name) is not None
    flags_one = has_two_values and any(column.texts.count(value) == 1 for value in column.values)
    return differs_within_shapes and not column.is_unique and not flags_one


class CellLists(NamedTuple):
    """The numbers of each record, taken as the cells of its piece."""

    cost: float
    pieces: list[list[Cell]]
    assumed: tuple[str, ...]
    rows_first: bool = True


def _of_cell_lists(table: Table, widths: Sequence[int]) -> Iterator[Layout]:
    """Each record lists its piece's cells, perhaps after its own number and its length."""
    first_role = next(filter(None, (role_of(column.name) for column in table.columns)), None)
    numeric = [column for column in table.columns if column.numbers]
    for skipped in (0, 1, 2):
        records = [record.numbers[skipped:] for record in table.records]
        unused = [column for column in table.columns if column not in numeric[skipped:]]
        for lists in _cell_lists(records, widths, first_role):
            if not all(map(_is_one_piece, lists.pieces)) or max(map(len, lists.pieces)) == 1:
                continue
            cost = costs.TIE_BREAK * skipped + lists.cost
            if checked := _checked((tuple(sorted(cells)) for cells in lists.pieces), cost):
                pieces, overlaps = checked
                yield Layout(cost + costs.OVERLAP * overlaps, pieces, lists.assumed, lists.rows_first, unused)


def _cell_lists(
    records: list[list[int]], widths: Sequence[int], first_role: Role | None
) -> Iterator[CellLists]:
    """As numbered cells, or as pairs. `first_role` is that of the first column whose name suggests one."""
    note = gettext("each piece lists its cells")
    for width in widths:
        pieces = [[divmod(number, width) for number in numbers] for numbers in records]
        cost = 2 * costs.NAME_STRETCHED if first_role in PLACE_ROLES else costs.NAME_STRETCHED
        yield CellLists(cost, pieces, (note, numbering_note(0, width)))
    if any(len(numbers) % 2 for numbers in records):
        return
    for rows_first, contrary_role in ((True, Role.COLUMN), (False, Role.ROW)):
        pieces = [_paired(numbers, rows_first=rows_first) for numbers in records]
        cost = costs.NAME_STRETCHED if first_role is contrary_role else 0
        yield CellLists(cost, pieces, (note, order_note(rows_first)), rows_first)


def _paired(numbers: Sequence[int], *, rows_first: bool) -> list[Cell]:
    firsts, seconds = numbers[::2], numbers[1::2]
    rows, cols = (firsts, seconds) if rows_first else (seconds, firsts)
    return list(zip(rows, cols, strict=True))


def _is_one_piece(cells: Sequence[Cell]) -> bool:
    return len(set(cells)) == len(cells) and len(connected_parts(cells)) == 1
