"""The ways to mend a grid that has one slip in it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import mode
from typing import NamedTuple

from ....core.board import EMPTY, Grid
from ....support.messages import cell_name, gettext, listed, ngettext, quoted
from ...exact.grid import tiles
from ...sheet import Sheet, in_rows
from .. import costs
from .variant import Variant

MOST_CELLS = 150


class Edit(NamedTuple):
    """Puts new cells in a row: ahead of the cell at `col`, or in its place."""

    row: int
    col: int
    new: Sequence[str]
    replaces: bool = False


def repaired_variants(variant: Variant) -> Iterator[Variant]:
    """With each repair to one of its grids, the likeliest first."""
    for index, sheet in enumerate(variant.sheets):
        width = mode(map(len, sheet.rows))
        for edit in _edits(sheet, width):
            if mended := _edited(sheet, edit, width):
                sheets = [*variant.sheets[:index], mended, *variant.sheets[index + 1 :]]
                yield variant.changed(sheets, costs.REPAIRED, _describe(edit, sheet))


def _floor_of(sheet: Sheet) -> str:
    floors = sheet.floors()
    return floors[0] if floors else EMPTY


def _edits(sheet: Sheet, width: int) -> Iterator[Edit]:
    ragged = [row for row, cells in enumerate(sheet.rows) if len(cells) != width]
    if len(ragged) > 1 or len(sheet.rows) * width > MOST_CELLS or not all(sheet.rows):
        return
    are_tiles = tiles.fits(sheet)
    if not ragged and not are_tiles:
        return
    grid, floor = tiles.tile_grid(sheet), _floor_of(sheet)
    for row in _suspect_rows(sheet, ragged):
        if are_tiles:
            yield from _tile_edits(grid, row, floor)
        else:
            yield from _block_edits(grid, row, width, floor)
    if ragged and not are_tiles and not sheet.drawn:  # if it has spaces, those show where the floor is
        yield from _paddings(grid, ragged[0], width, floor)


def _suspect_rows(sheet: Sheet, ragged: Sequence[int]) -> Sequence[int]:
    """In a board on one line, a slip in any row shifts the later cells, and leaves the last row ragged."""
    _, (first_line, _) = sheet.rows[0][0]
    _, (last_line, _) = sheet.rows[-1][0]
    last_row = len(sheet.rows) - 1
    if not ragged or (first_line == last_line and ragged[0] == last_row):
        return range(last_row, -1, -1)
    return ragged


def _tile_edits(grid: Grid, row: int, floor: str) -> Iterator[Edit]:
    """What is missing goes in the place of what does not belong, or else anywhere."""
    present = [label for cells in grid for label in cells]
    usual = [*tiles.usual_tiles(grid), EMPTY]
    missing = [floor if tile == EMPTY else tile for tile in usual if tile not in present]
    if len(missing) > 2:
        return
    for col, label in enumerate(grid[row]):
        if present.count(label) > 1 or label not in usual:
            orders = [missing, missing[::-1]]
            if "".join(missing[::-1]) == label:  # a missed space, as in 1514
                orders.reverse()
            yield from (Edit(row, col, new, replaces=True) for new in orders)
    if len(missing) == 1:
        yield from (Edit(row, col, missing) for col in range(len(grid[row]), -1, -1))


def _block_edits(grid: Grid, row: int, width: int, floor: str) -> Iterator[Edit]:
    """One cell is taken out, an empty one by preference; or floor or a neighbouring piece is put in."""
    for col in sorted(range(len(grid[row])), key=lambda col: grid[row][col] != EMPTY):
        yield Edit(row, col, [], replaces=True)
    nearby = {label for cells in grid[max(0, row - 1) : row + 2] for label in cells} - {EMPTY}
    for label in (floor, *sorted(nearby)):
        yield from (Edit(row, col, [label]) for col in reversed(range(width)))


def _paddings(grid: Grid, row: int, width: int, floor: str) -> Iterator[Edit]:
    """A row that is short by several cells lacks a run of floor, most likely at its end."""
    lacking = width - len(grid[row])
    longest_label = max(len(label) for cells in grid if len(cells) == width for label in cells)
    could_be_title = any(len(label) > longest_label for label in grid[row])
    if lacking > 1 and not could_be_title:
        yield from (Edit(row, col, [floor] * lacking) for col in range(len(grid[row]), -1, -1))


def _edited(sheet: Sheet, edit: Edit, width: int) -> Sheet | None:
    """None unless the edit leaves just the cells for rows of this width."""
    row = sheet.rows[edit.row]
    _, spot = row[0]
    rest = row[edit.col + 1 :] if edit.replaces else row[edit.col :]
    rows = list(sheet.rows)
    rows[edit.row] = [*row[: edit.col], *((text, spot) for text in edit.new), *rest]
    cells = [cell for each in rows for cell in each]
    return replace(sheet, rows=in_rows(cells, width)) if len(cells) == len(rows) * width else None


def _describe(edit: Edit, sheet: Sheet) -> str:
    cell, new = cell_name((edit.row, edit.col)), listed(map(quoted, edit.new))
    if edit.replaces:
        old = quoted(sheet.cells()[edit.row][edit.col])
        if edit.new:
            return gettext("{old} at {cell} is changed to {new}", old=old, cell=cell, new=new)
        return gettext("{old} at {cell} is taken out", old=old, cell=cell)
    if edit.new[0] == _floor_of(sheet):
        return ngettext(
            "an empty cell is added at {cell}",
            "{count} empty cells are added at {cell}",
            len(edit.new),
            cell=cell,
        )
    return gettext("{new} is added at {cell}", new=new, cell=cell)
