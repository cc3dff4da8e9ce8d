"""Other ways to take a grid whose lines may not be its rows: flattened, run together, or with a margin."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import pairwise
from math import isqrt

from ...draft import is_rectangle
from ...limits import MAX_SIDE
from ..tokens import Token
from .sheet import GAPS, USUAL_SIZES, Sheet, in_rows

Rows = list[list[Token]]
EXIT_MARK = re.compile(r"[KE<>*=!]|(?i:exit)")
FLAT_WIDTHS = {height * width: width for height, width in USUAL_SIZES}


def trimmed(sheet: Sheet) -> list[Sheet]:
    """Blank cells round a spreadsheet's board are a margin if just one board of a usual size lies within."""
    (height, width), rows = sheet.size, sheet.rows
    filled = [(row, col) for row, cells in enumerate(rows) for col, (text, _) in enumerate(cells) if text]
    if (
        not (sheet.in_spreadsheet and filled and is_rectangle(sheet.cells()))
        or height == width
        or max(height, width) > 9
    ):
        return []
    (first_row, last_row), (first_col, last_col) = ((min(at), max(at)) for at in zip(*filled, strict=True))
    windows = [
        [row[left : left + across] for row in rows[top : top + down]]
        for down, across in USUAL_SIZES
        for top in range(max(0, last_row + 1 - down), min(first_row, height - down) + 1)
        for left in range(max(0, last_col + 1 - across), min(first_col, width - across) + 1)
    ]
    return [replace(sheet, rows=windows[0])] if len(windows) == 1 and windows[0] != rows else []


def _as_sheets(sheet: Sheet, parts: list[Rows]) -> list[Sheet]:
    return [replace(sheet, rows=parts[0]), *(Sheet(rows, rows[0][0][1]) for rows in parts[1:])]


def parted(sheet: Sheet) -> list[Sheet]:
    """Grids that touch, stacked or in one spreadsheet: no piece is split, and none is new after the first."""
    (height, width), rows = sheet.size, sheet.rows
    if not is_rectangle(sheet.cells()) or min(height, width) < 3 or not sheet.has_split_piece():
        return []
    down, across = height // 2, width // 2
    ways = [
        [rows[at : at + each] for at in range(0, height, each)]
        for each in range(2 if height < 6 else 3, min(down, MAX_SIDE) + 1)
        if height % each == 0 and height > width and (each == down or each >= width - 1)
    ]
    if height > width and height % 2 and not any(text for text, _ in rows[down]):
        ways.append([rows[:down], rows[-down:]])
    if width > height and width % 2 and not any(row[across][0] for row in rows):
        ways.append([[row[:across] for row in rows], [row[-across:] for row in rows]])
    for way in ways:
        first, *others = parts = _as_sheets(sheet, way)
        known = first.labels().union(GAPS)
        if all(part.labels() <= known for part in others) and not any(
            part.has_split_piece() for part in parts
        ):
            return parts
    return []


def folded(sheet: Sheet) -> list[Sheet]:
    """A board may be listed on one line, and several on a line each."""
    count, cells = sheet.size[1], sheet.cells()
    width = FLAT_WIDTHS.get(count) or isqrt(count)
    if width < 3 or (count not in FLAT_WIDTHS and width * width != count) or not is_rectangle(cells):
        return []
    if len(cells) > 1 and count < 20 and any(len(set(row)) < count for row in cells):
        return []
    if len(cells) > 1 and count <= MAX_SIDE and not sheet.has_split_piece():
        return []
    return _as_sheets(sheet, [in_rows(row, width) for row in sheet.rows])


def without_notes(sheet: Sheet) -> list[Sheet]:
    """A last column of words, beside cells of a character or two."""
    width = sheet.size[1]
    body = [row[: width - 1] for row in sheet.rows]
    notes = [row[-1] for row in sheet.rows if len(row) == width and row[-1][0]]
    wordy = (
        notes
        and all(len(text) > 3 for text, _ in notes)
        and all(len(text) < 3 for row in body for text, _ in row)
    )
    return (
        [replace(sheet, rows=body, left_out=(f"the notes in column {width}",))] if wordy and width > 3 else []
    )


def without_exit_mark(sheet: Sheet) -> list[Sheet]:
    """One row has a cell too many, which is a mark for the exit."""
    longest = [lane for lane, row in enumerate(sheet.rows) if len(row) == sheet.size[1]]
    for lane in longest if len(longest) == 1 < len(sheet.rows) else ():
        row = sheet.rows[lane]
        for direction, (mark, _), rest in (("R", row[-1], row[:-1]), ("L", row[0], row[1:])):
            if EXIT_MARK.fullmatch(mark) and sum(row.count(mark) for row in sheet.cells()) == 1:
                return [
                    replace(
                        sheet,
                        rows=[*sheet.rows[:lane], rest, *sheet.rows[lane + 1 :]],
                        gaps=[(direction, lane)],
                    )
                ]
    return []


def without_ring(sheet: Sheet) -> list[Sheet]:
    """One symbol all round the board, but for an exit, is its frame. Inside the frame it is a wall."""
    cells = sheet.cells()
    if min(sheet.size) < 5 or not is_rectangle(cells) or cells[0][0] in (*GAPS, "@"):
        return []
    mark, middle = cells[0][0], cells[1:-1]
    edges = {
        "U": cells[0][1:-1],
        "D": cells[-1][1:-1],
        "L": [row[0] for row in middle],
        "R": [row[-1] for row in middle],
    }
    gaps = [(side, lane) for side, edge in edges.items() for lane, text in enumerate(edge) if text != mark]
    inner = [[("@" if text == mark else text, spot) for text, spot in row[1:-1]] for row in sheet.rows[1:-1]]
    walls = sum(text == "@" for row in inner for text, _ in row)
    together = all(first[0] == second[0] and first[1] + 1 == second[1] for first, second in pairwise(gaps))
    return (
        [replace(sheet, rows=inner, gaps=gaps)] if len(gaps) <= 2 and together and walls < len(inner) else []
    )


RESHAPINGS: tuple[tuple[float, Callable[[Sheet], list[Sheet]]], ...] = (
    (-1, trimmed),
    (-1.5, folded),
    (0, parted),
    (1, without_notes),
    (1, without_exit_mark),
    (1, without_ring),
)


def reshaped(sheets: list[Sheet]) -> Iterator[tuple[float, list[Sheet]]]:
    """The sheets as they are, and in each other way, with its doubt."""
    ways = [(0.0, sheets)]
    for doubt, reshape in RESHAPINGS:
        parts = [reshape(sheet) for sheet in sheets]
        if all(parts):
            ways.append((doubt, [each for part in parts for each in part]))
    least = min(doubt for doubt, _ in ways)
    return ((doubt - least, way) for doubt, way in ways)
