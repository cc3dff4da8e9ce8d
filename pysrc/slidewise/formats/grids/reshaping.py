"""Grids whose lines are not their rows: cut apart, run together, or flattened."""

from dataclasses import replace
from math import isqrt

from ...limits import MAX_SIDE
from .sheet import GAPS, Sheet


def rejoined(sheets: list[Sheet]) -> list[Sheet]:
    """Mends a grid that stray blank lines cut apart."""
    if not 1 < len(sheets) <= MAX_SIDE or len({sheet.size[1] for sheet in sheets}) > 1:
        return sheets
    whole = Sheet([row for sheet in sheets for row in sheet.rows], sheets[0].spot, sheets[0].title)
    height, width = whole.size
    uneven = len({sheet.size for sheet in sheets}) > 1
    familiar = height == width or (height, width) == (5, 4)
    titled = any(sheet.title for sheet in sheets[1:])
    return [whole] if (uneven or familiar) and not titled and not whole.has_split_piece() else sheets


def halves(sheet: Sheet) -> list[Sheet]:
    """Parts two grids that touch: stacked with no blank line, or in one spreadsheet."""
    (height, width), rows = sheet.size, sheet.rows
    if any(len(row) != width for row in rows) or min(height, width) < 3 or not sheet.has_split_piece():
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
    squares = [[row[at : at + side] for at in range(0, len(row), side)] for row in sheet.rows]
    return [replace(sheet, rows=squares[0]), *(Sheet(rows, rows[0][0][1]) for rows in squares[1:])]
