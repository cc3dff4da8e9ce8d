"""Where the edges of a board could be: a grid may include a frame or a ruler, or leave out blank cells."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from ....core.board import EMPTY, WALL
from ....support.messages import gettext
from ...exact.grid.margins import windows
from ...sheet import FLOORS, Gap, Sheet, is_usual, renamed
from .. import costs
from .variant import Variant, with_labels

RUSH_HOUR_SIDE = 6
WIDEST_GAP = 2  # in a frame


def edge_variants(variant: Variant) -> Iterator[Variant]:
    """The first is the variant as it is."""
    start = variant.start
    yield variant
    if any(sheet.drawn for sheet in variant.sheets):
        spaced = [sheet.with_blanks_as(EMPTY) for sheet in variant.sheets]
        yield variant.changed(spaced, costs.SPACES_ARE_FLOOR, gettext("spaces are empty cells"))
    if min(map(len, start.rows)) > 2:
        yield from _trimmed(variant)
        if inside := _inside_frame(start):
            yield variant.with_start(inside, costs.TIE_BREAK, gettext("the outermost cells are a frame"))
    for window in windows(start):
        yield variant.with_start(window, costs.RESIZED)
    if start.unbounded and max(start.size) <= RUSH_HOUR_SIDE:
        yield variant.with_start(_padded(start, RUSH_HOUR_SIDE), costs.RESIZED)


def _trimmed(variant: Variant) -> Iterator[Variant]:
    """Without the cells along one or two sides, if that leaves a board of a usual size."""
    sheet = variant.start
    height, width = sheet.size
    if is_usual(sheet.size) and sheet.size != (5, 5):  # that may be Klotski with one column too many
        return
    for top, bottom, left, right in product((0, 1), repeat=4):
        size = height - top - bottom, width - left - right
        if top + bottom + left + right in (1, 2) and is_usual(size):
            rows = [row[left : width - right] for row in sheet.rows[top : height - bottom]]
            left_out = (*sheet.left_out, *_side_names(top, bottom, left, right))
            cost = costs.RESIZED + costs.TIE_BREAK * bottom
            yield variant.with_start(replace(sheet, rows=rows, left_out=left_out), cost)


def _side_names(top: int, bottom: int, left: int, right: int) -> Iterator[str]:
    if top:
        yield gettext("the grid's first row")
    if bottom:
        yield gettext("the grid's last row")
    if left:
        yield gettext("the grid's first column")
    if right:
        yield gettext("the grid's last column")


def _inside_frame(sheet: Sheet) -> Sheet | None:
    """If one symbol runs all round the grid, but for a gap. Further in, that symbol is a wall."""
    height, width = sheet.size
    symbol = sheet.cells()[0][0]
    is_only_floor = sheet.labels().intersection(FLOORS) == {symbol}
    if min(height, width) <= 4 or (is_only_floor and is_usual(sheet.size) and height <= RUSH_HOUR_SIDE):
        return None
    gaps = _gaps_in_frame(sheet, symbol)
    if len(gaps) > WIDEST_GAP:
        return None
    inside = replace(sheet, rows=[row[1 : width - 1] for row in sheet.rows[1:-1]], gaps=gaps)
    return with_labels(inside, renamed(inside.cells(), {symbol: WALL}))


def _gaps_in_frame(sheet: Sheet, symbol: str) -> list[Gap]:
    top, *middle, bottom = sheet.cells()
    sides = {
        "U": top[1:-1],
        "D": bottom[1:-1],
        "L": [row[0] for row in middle],
        "R": [row[-1] for row in middle],
    }
    return [
        (side, lane) for side, cells in sides.items() for lane, cell in enumerate(cells) if cell != symbol
    ]


def _padded(sheet: Sheet, side: int) -> Sheet:
    """A spreadsheet does not save the blank cells at the right and the bottom."""
    blank = ("", sheet.spot)
    rows = [row + [blank] * (side - len(row)) for row in sheet.rows]
    rows += [[blank] * side for _ in range(side - len(rows))]
    return replace(sheet, rows=rows)
