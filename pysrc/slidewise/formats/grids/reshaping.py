"""Grids whose lines are not their rows: cut apart, run together, flattened, or in a margin."""

from dataclasses import replace
from math import isqrt

from ...draft import is_rectangle
from ...limits import MAX_SIDE
from .sheet import GAPS, USUAL_SIZES, Sheet, Token, in_rows


def _cut_to_usual_size(rows: list[list[Token]]) -> list[list[Token]]:
    """Blank cells round a board are a margin, not floor, if just one board of a usual size lies within."""
    height, width = len(rows), len(rows[0])
    filled = [(row, col) for row, cells in enumerate(rows) for col, (text, _) in enumerate(cells) if text]
    if height == width or not filled or max(height, width) > 9:
        return rows
    (first_row, last_row), (first_col, last_col) = ((min(at), max(at)) for at in zip(*filled, strict=True))
    windows = [
        [row[left : left + across] for row in rows[top : top + down]]
        for down, across in USUAL_SIZES
        for top in range(max(0, last_row + 1 - down), min(first_row, height - down) + 1)
        for left in range(max(0, last_col + 1 - across), min(first_col, width - across) + 1)
    ]
    return windows[0] if len(windows) == 1 else rows


def trimmed(sheets: list[Sheet]) -> list[Sheet]:
    """Without a spreadsheet's blank margins. A start and its goal lose theirs together or not at all."""
    cut = [
        replace(sheet, rows=_cut_to_usual_size(sheet.rows))
        if sheet.in_spreadsheet and is_rectangle(sheet.cells())
        else sheet
        for sheet in sheets
    ]
    parted = len(sheets) == 2 and sheets[0].size == sheets[1].size and cut[0].size != cut[1].size
    return sheets if parted else cut


def rejoined(sheets: list[Sheet]) -> list[Sheet]:
    """Mends a grid that stray blank lines cut apart."""
    if not 1 < len(sheets) <= MAX_SIDE or len({sheet.size[1] for sheet in sheets}) > 1:
        return sheets
    whole = Sheet([row for sheet in sheets for row in sheet.rows], sheets[0].spot, sheets[0].title)
    height, width = whole.size
    uneven = len({sheet.size for sheet in sheets}) > 1
    familiar = height == width or (height, width) in USUAL_SIZES
    titled = any(sheet.title for sheet in sheets[1:])
    return [whole] if (uneven or familiar) and not titled and not whole.has_split_piece() else sheets


def halves(sheet: Sheet) -> list[Sheet]:
    """Parts two grids that touch: stacked with no blank line, or in one spreadsheet."""
    (height, width), rows = sheet.size, sheet.rows
    if not is_rectangle(sheet.cells()) or min(height, width) < 3 or not sheet.has_split_piece():
        return [sheet]
    down, across = height // 2, width // 2
    pairs = []
    if height > width and (height % 2 == 0 or not any(text for text, _ in rows[down])):
        pairs.append((rows[:down], rows[-down:]))
    if width > height and width % 2 and not any(row[across][0] for row in rows):
        pairs.append(([row[:across] for row in rows], [row[-across:] for row in rows]))
    for first, second in pairs:
        parts = [
            Sheet(first, sheet.spot, sheet.title, is_goal=sheet.is_goal),
            Sheet(second, second[0][0][1], ignored=sheet.ignored),
        ]
        shared = (parts[0].labels() & parts[1].labels()).difference(GAPS)
        if parts[1].labels().difference(GAPS) == shared and not any(part.has_split_piece() for part in parts):
            return parts
    return [sheet]


def folded(sheet: Sheet) -> list[Sheet]:
    """A square of numbered tiles may be listed on one line, and several on a line each."""
    side, tiles = isqrt(sheet.size[1]), sheet.labels()
    numbered = all(tile.isdigit() or tile in GAPS for tile in tiles)
    if side < 3 or not numbered or len(tiles) != side * side:
        return [sheet]
    if any(len(row) != len(tiles) or set(row) != tiles for row in sheet.cells()):
        return [sheet]
    squares = [in_rows(row, side) for row in sheet.rows]
    return [replace(sheet, rows=squares[0]), *(Sheet(rows, rows[0][0][1]) for rows in squares[1:])]
