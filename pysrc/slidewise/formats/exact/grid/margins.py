"""Takes off what stands beside a grid's rows and is no cell: numbers, a ruler, remarks, blank cells."""

import re
from collections.abc import Sequence
from dataclasses import replace

from ....core.validation import is_rectangle
from ....support.messages import gettext
from ...sheet import USUAL_SIZES, Sheet, gap_count, is_usual
from ...text import Line, dedented
from .cells import separator_of
from .frames import UPRIGHTS, is_rule, unframed

# Such as `1.`, `[2]`, `r3:` or `Row a`. A number that is spaced like a cell is left to `_without_headers`.
NUMBERED = re.compile(
    r"\s*(?P<name>(?i:row|line) ?|[Rr](?=\d)|[\[(])?0?(?P<count>\d\d?|[A-Za-z])"
    rf"(?:[.)\]]:?(?=\s)|:|(?(name) |(?= *[{UPRIGHTS}][^{UPRIGHTS}]{{4}}|\s+\S{{3,}}\s*$)))"
)
BULLET = re.compile(r"\s*(?:[-–*+](?= +\S{3,}\s*$)|•(?![^•]*•))")
SEQUENCES = ([str(n) for n in range(34)], [str(n) for n in range(1, 34)], list("abcdefghijklmnop"))


def _is_counting(words: Sequence[str]) -> bool:
    """From 0, 1 or A, upwards or downwards: `1 2 3`, `c b a`, or `col0 col1 col2`."""
    bare = [re.sub(r"[a-z]+ ?(?=\d)", "", word.lower()) for word in words]
    return len(bare) > 2 and any(sequence[: len(bare)] in (bare, bare[::-1]) for sequence in SEQUENCES)


def _margin_ends(rows: Sequence[Line]) -> list[int]:
    """Where the number or the bullet of each row ends; none unless every row has one."""
    numbers = list(filter(None, (NUMBERED.match(row.text) for row in rows)))
    if len(numbers) == len(rows) and _is_counting([found["count"] for found in numbers]):
        return [found.end() for found in numbers]
    bullets = list(filter(None, (BULLET.match(row.raw) for row in rows)))
    return [found.end() for found in bullets] if len(bullets) == len(rows) > 2 else []


def _unnumbered(lines: Sequence[Line]) -> list[Line] | None:
    """The numbers or bullets give way to spaces, so that a frame stays in line. A ruler goes with them."""
    rulers = [line for line in (lines[0], lines[-1]) if _is_counting(re.findall(r"\w", line.text))]
    rows = [line for line in lines if line not in rulers and not is_rule(line, 3)]
    ends = dict(zip(rows, _margin_ends(rows), strict=False))
    if not ends:
        return None
    kept = (line for line in lines if line not in rulers)
    return [line.saying(line.raw[ends.get(line, 0) :].rjust(len(line.raw))) for line in kept]


def _margins_note() -> tuple[str]:
    return (gettext("the marks beside the rows"),)


def _is_column_header(head: Sequence[str], beneath: Sequence[str]) -> bool:
    """It counts, and is no row of pieces: it is shorter than the next row, or no label continues there."""
    if not _is_counting(head):
        return False
    return len(head) < len(beneath) or all(
        upper != lower for upper, lower in zip(head, beneath, strict=False)
    )


def _without_headers(sheet: Sheet) -> Sheet:
    """Less a first row or column that counts, if a board of a usual size is left.

    A grid whose labels all differ is left alone, since a row of tiles may count by chance.
    """
    cells = sheet.cells()
    labels = [text for row in cells for text in row if text]
    if len(set(labels)) == len(labels) or len(cells) < 2 or min(map(len, cells)) < 3:
        return sheet
    head, rows = [text for text in cells[0] if text], sheet.rows
    if _is_column_header(head, beneath=cells[1]):
        rows = rows[1:]
    if _is_counting([row[0][0] for row in rows]):
        rows = [row[1:] for row in rows]
    if rows is sheet.rows or not is_usual((len(rows), max(map(len, rows)))):
        return sheet
    return replace(sheet, rows=rows, drawn=[], left_out=_margins_note())


def _is_note(text: str) -> bool:
    return len(text) > 3 and text != "None" and re.search(r"[^\W\d]{2}", text) is not None


def _without_notes(sheet: Sheet) -> Sheet:
    """Less a last column of words, beside cells of a character or two."""
    width = sheet.size[1]
    body = [row[: width - 1] for row in sheet.rows]
    notes = [row[-1] for row in sheet.rows if len(row) == width > 3 and row[-1][0]]
    if not notes or not all(_is_note(text) for text, _ in notes):
        return sheet
    if any(len(text) > 2 for row in body for text, _ in row):
        return sheet
    remarks = [Line(line, text, column - 1) for text, (line, column) in notes]
    left_out = (gettext("the notes in column {column}", column=width),)
    return replace(sheet, rows=body, drawn=[], words=remarks, left_out=left_out)


def windows(sheet: Sheet) -> list[Sheet]:
    """Each board of a usual size that lies within a spreadsheet's blank cells; for tiles, the one."""
    filled = [
        (row, col) for row, cells in enumerate(sheet.rows) for col, (text, _) in enumerate(cells) if text
    ]
    if not (sheet.unbounded and filled and is_rectangle(sheet.cells())):
        return []
    rows, cols = zip(*filled, strict=True)
    tight = max(rows) + 1 - min(rows), max(cols) + 1 - min(cols)
    are_tiles = 4 < len(filled) == tight[0] * tight[1] - 1
    return [
        replace(sheet, rows=[row[left : left + width] for row in sheet.rows[top : top + height]])
        for height, width in ([tight] if are_tiles else USUAL_SIZES)
        for top in _window_starts(rows, height, sheet.size[0])
        for left in _window_starts(cols, width, sheet.size[1])
    ]


def _window_starts(filled: Sequence[int], length: int, total: int) -> range:
    """Where a window of this length could begin, to hold all that is filled."""
    return range(max(0, max(filled) + 1 - length), min(min(filled), total - length) + 1)


def sheet_of(lines: Sequence[Line]) -> Sheet:
    """The grid whose rows are all of these lines."""
    bare = _unnumbered(lines)
    sheet = unframed(dedented(bare or list(lines)))
    if bare:
        sheet.left_out = _margins_note()
    sheet = _without_notes(_without_headers(sheet))
    sheet.unbounded = sheet.floors()[:1] == [""] and separator_of(lines) in ("\t", ",", ";")
    return next((each for each in windows(sheet) if gap_count(each.grid()) == 1), sheet)
