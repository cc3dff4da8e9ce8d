"""Takes off what stands beside a grid's rows and is no cell: numbers, a ruler, remarks, blank cells."""

import re
from collections.abc import Sequence
from dataclasses import replace

from ....core.validation import is_rectangle
from ...sheet import USUAL_SIZES, Sheet, gap_count, is_usual
from ...text import Line, dedented
from .cells import separator_of
from .frames import UPRIGHTS, is_rule, unframed

# A number that is spaced like a cell is only known for one once the cells are cut.
NUMBERED = re.compile(
    r"\s*(?P<name>(?i:row|line) ?|[Rr](?=\d)|[\[(])?0?(?P<count>\d\d?|[A-Za-z])"
    rf"(?:[.)\]]:?(?=\s)|:|(?(name) |(?= *[{UPRIGHTS}][^{UPRIGHTS}]{{4}}|\s+\S{{3,}}\s*$)))"
)
BULLET = re.compile(r"\s*(?:[-–*+](?= +\S{3,}\s*$)|•(?![^•]*•))")
COUNTING = [*(" ".join(map(str, range(first, 34))) for first in (0, 1)), " ".join("abcdefghijklmnop")]
MARGINS = ("the marks beside the rows",)


def _counts(words: Sequence[str]) -> bool:
    """From 0, 1 or A, upwards or downwards."""
    texts = (re.sub(r"[a-z]+ ?(?=\d)", "", " ".join(each).lower()) + " " for each in (words, words[::-1]))
    return len(words) > 2 and any(order.startswith(text) for text in texts for order in COUNTING)


def _unnumbered(lines: Sequence[Line]) -> list[Line]:
    """The numbers, or bullets, give way to spaces, so that a frame stays in line. A ruler goes with them."""
    rulers = [line for line in (lines[0], lines[-1]) if _counts(re.findall(r"\w", line.text))]
    rows = [line for line in lines if line not in rulers and not is_rule(line, 3)]
    marks = [NUMBERED.match(line.text) for line in rows]
    if not (all(marks) and _counts([mark["count"] for mark in marks if mark])):
        marks = [BULLET.match(line.raw) for line in rows]
    ends = {line: mark.end() for line, mark in zip(rows, marks, strict=True) if mark}
    kept = [line for line in lines if line not in rulers and len(ends) == len(rows) > 2]
    return [replace(line, raw=line.raw[ends.get(line, 0) :].rjust(len(line.raw))) for line in kept]


def _without_headers(sheet: Sheet) -> Sheet:
    """A first row or column that counts, if a board of a usual size is left. Tiles may count by chance."""
    cells = sheet.cells()
    labels = [text for row in cells for text in row if text]
    if len(set(labels)) == len(labels) or min(map(len, cells)) < 3:
        return sheet
    head, side = [text for text in cells[0] if text], [row[0] for row in cells]
    top = _counts(head) and (len(head) < len(cells[1]) or all(map(str.__ne__, head, cells[1])))
    left = _counts(side[top:])
    rows = [row[left:] for row in sheet.rows[top:]]
    is_board = (top or left) and is_usual((len(rows), max(map(len, rows))))
    return replace(sheet, rows=rows, left_out=MARGINS) if is_board else sheet


def _without_notes(sheet: Sheet) -> Sheet:
    """A last column of words, beside cells of a character or two."""
    width = sheet.size[1]
    body = [row[: width - 1] for row in sheet.rows]
    notes = [row[-1] for row in sheet.rows if len(row) == width > 3 and row[-1][0]]
    wordy = notes and all(re.search(r"[^\W\d]{2}", text) and text[3:] and text != "None" for text, _ in notes)
    if not wordy or any(len(text) > 2 for row in body for text, _ in row):
        return sheet
    remarks = [Line(line, text, column - 1) for text, (line, column) in notes]
    return replace(sheet, rows=body, words=remarks, left_out=(f"the notes in column {width}",))


def windows(sheet: Sheet) -> list[Sheet]:
    """Each board of a usual size that lies within a spreadsheet's blank cells; for tiles, the one."""
    (height, width), rows = sheet.size, sheet.rows
    filled = [(row, col) for row, cells in enumerate(rows) for col, (text, _) in enumerate(cells) if text]
    if not (sheet.unbounded and filled and is_rectangle(sheet.cells())):
        return []
    (first_row, last_row), (first_col, last_col) = ((min(at), max(at)) for at in zip(*filled, strict=True))
    tight = last_row + 1 - first_row, last_col + 1 - first_col
    return [
        replace(sheet, rows=[row[left : left + across] for row in rows[top : top + down]])
        for down, across in ([tight] if 4 < len(filled) == tight[0] * tight[1] - 1 else USUAL_SIZES)
        for top in range(max(0, last_row + 1 - down), min(first_row, height - down) + 1)
        for left in range(max(0, last_col + 1 - across), min(first_col, width - across) + 1)
    ]


def sheet_of(lines: Sequence[Line]) -> Sheet:
    """The grid whose rows are all of these lines."""
    bare = _unnumbered(lines)
    sheet = replace(unframed(dedented(bare or list(lines))), left_out=MARGINS * bool(bare))
    sheet = _without_notes(_without_headers(sheet))
    sheet.unbounded = sheet.floors()[:1] == [""] and separator_of(lines) in ("\t", ",", ";")
    return next((each for each in windows(sheet) if gap_count(each.grid()) == 1), sheet)
