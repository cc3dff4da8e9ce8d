"""The ways to mend a grid that has one slip in it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import mode

from ...core.board import EMPTY
from ...support.messages import cell_name, listed, quoted
from ..exact.grid import tiles
from ..sheet import Sheet, in_rows
from . import costs

Edit = tuple[int, int, list[str]]  # in a row: from which cell, how many go, and what takes their place
MOST_CELLS = 150


def _edits(sheet: Sheet, at: int, width: int, floor: str) -> Iterator[Edit]:
    """The likeliest first."""
    grid = tiles.tile_grid(sheet)
    row, cells = grid[at], [label for each in grid for label in each]
    if tiles.fits(sheet):  # what is missing goes in the place of what does not belong, or else anywhere
        usual = [*tiles.usual_tiles(grid), EMPTY]
        missing = [floor if tile == EMPTY else tile for tile in usual if tile not in cells]
        for col in (col for col, label in enumerate(row) if cells.count(label) > 1 or label not in usual):
            for texts in sorted([missing, missing[::-1]], key=lambda each: "".join(each) != row[col]):
                yield from [(col, 1, texts)] * (len(missing) < 3)
        yield from ((col, 0, missing) for col in range(len(row), -1, -1) if len(missing) == 1)
    else:
        near = {label for each in grid[max(0, at - 1) : at + 2] for label in each} - {EMPTY}
        yield from ((col, 1, []) for col in sorted(range(len(row)), key=lambda col: row[col] != EMPTY))
        yield from ((col, 0, [label]) for label in (floor, *sorted(near)) for col in range(width)[::-1])


def _mended(sheet: Sheet) -> Iterator[tuple[Sheet, str]]:
    rows, width, floor = sheet.rows, mode(map(len, sheet.rows)), [*sheet.floors(), EMPTY][0]
    ragged = [at for at, row in enumerate(rows) if len(row) != width]
    is_list = rows[0][0][1][0] == rows[-1][0][1][0] and ragged == [len(rows) - 1]  # its rows have moved up
    if ragged[1:] or len(rows) * width > MOST_CELLS or not (ragged or tiles.fits(sheet)):
        return
    for at in range(len(rows))[::-1] if is_list or not ragged else ragged:
        for col, gone, texts in _edits(sheet, at, width, floor):
            row = [*rows[at][:col], *((text, rows[at][0][1]) for text in texts), *rows[at][col + gone :]]
            cells = [cell for each in (*rows[:at], row, *rows[at + 1 :]) for cell in each]
            old = f" for {quoted(rows[at][col][0])}" if gone else ""
            words = f"{listed(map(quoted, texts)) or 'nothing'}{old} at {cell_name((at, col))}"
            if len(cells) == len(rows) * width:
                yield replace(sheet, rows=in_rows(cells, width)), words


def repaired(sheets: Sequence[Sheet]) -> Iterator[tuple[float, list[Sheet], tuple[str, ...]]]:
    """As they are, and with each repair to one of them."""
    yield 0, list(sheets), ()
    for at, sheet in enumerate(sheets):
        for mended, words in _mended(sheet):
            yield costs.REPAIRED, [*sheets[:at], mended, *sheets[at + 1 :]], (words,)
