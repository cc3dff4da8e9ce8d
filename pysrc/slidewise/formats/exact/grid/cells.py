"""Cuts the lines of one grid into cells."""

import re
from collections.abc import Sequence

from ...columns import separated
from ...sheet import FLOORS
from ...text import Line, Token, are_sparse_rows

RARE_SEPARATOR = re.compile(r"\s*[\w.]+(( ?)[-:&]\2)[\w.]+(?:\1[\w.]+)+\s*")
DECORATED = re.compile(
    r"^\*\*(.+)\*\*$|^(-?\d+)(?:\.0*|,0+)$"
)  # Markdown's bold, or a whole number's decimals
WORD, CHARACTER = r"""[^\s,;"']+""", r"""[^\s,;"']"""
FLOOR_MARKS = set(FLOORS) - {""}
Cells = list[list[Token]]


def _separates(separator: str, lines: Sequence[Line]) -> bool:
    # One at the end of each line, or as indentation, separates nothing.
    inner = sum(separator in line.text.strip(separator + " ") for line in lines)
    if 2 * inner >= len(lines) or (inner and all(separator in line.text for line in lines)):
        return True
    return separator != "|" and are_sparse_rows(lines, separator)


def separator_of(lines: Sequence[Line]) -> str | None:
    """What parts the cells, if spaces do not. Beside uprights, tabs are only padding."""
    order = "|\t;," if all(line.text.count("|") > 1 for line in lines) else "\t|;,"
    if usual := next((separator for separator in order if _separates(separator, lines)), None):
        return usual
    rare = [found[1].strip() for line in lines if (found := RARE_SEPARATOR.fullmatch(line.text))]
    has_floor = any(re.search(r"[._]|\b0\b", line.text) for line in lines)  # else the dashes are the floor
    return rare[0] if has_floor and 2 * len(rare) > len(lines) else None


def tokens(line: Line, pattern: str) -> list[Token]:
    return [(found[0].strip(), line.spot(found.start())) for found in re.finditer(pattern, line.text)]


def _undecorated(row: list[Token]) -> list[Token]:
    return [(DECORATED.sub(r"\1\2", text).strip("' ") if len(text) > 1 else text, spot) for text, spot in row]


def _are_spaced(words: Cells) -> bool:
    return 2 * sum(len(row) > 1 for row in words) > len(words)


def cells_of(lines: Sequence[Line], *, framed: bool = False) -> Cells:
    """By their separator; or else by spaces; or else a cell for each character."""
    if lines and (separator := separator_of(lines)):
        return _separated_cells(lines, separator)
    words = [tokens(line, WORD) for line in lines]
    if _are_spaced(words) and (not framed or _are_cells(words)):
        return _with_blank_gap(list(map(_undecorated, words)), lines)
    if framed and _has_spaces_for_floor(lines):
        return _as_drawn(lines)
    return [tokens(line, CHARACTER) for line in lines]


def _separated_cells(lines: Sequence[Line], separator: str) -> Cells:
    endings = " ;,".replace(separator, "")
    ended = (line.cut(0, len(line.text.rstrip(endings))) for line in lines)
    rows = [_undecorated(separated(line, separator)) or [("", line.spot())] for line in ended]
    if separator == "|" and all(not row[0][0] and not row[-1][0] for row in rows):
        rows = [row[1:-1] for row in rows]
    if any(text in FLOOR_MARKS for row in rows for text, _ in row):
        return _without_blank_ends(rows)
    if separator == "\t":  # editors and chat programs trim the tabs of empty cells from the ends of lines
        width = max(map(len, rows))
        return [row + [("", row[-1][1])] * (width - len(row)) for row in rows]
    return rows


def _without_blank_ends(rows: Cells) -> Cells:
    """Where the floor has a mark, a blank cell at either end is only a margin."""
    filled = [[col for col, (text, _) in enumerate(row) if text] for row in rows]
    margin = min(cols[0] for cols in filled if cols)
    return [row[margin : cols[-1] + 1] if cols else row[:1] for row, cols in zip(rows, filled, strict=True)]


def _are_cells(words: Cells) -> bool:
    """Within a frame, spaces part the cells only if there is another floor, or these are numbered tiles."""
    texts = [text for row in words for text, _ in row]
    are_tiles = set(texts) == set(map(str, range(1, len(texts) + 1))) and len(texts) > 2 * len(words)
    return are_tiles or not (FLOOR_MARKS - {"00"}).isdisjoint(texts)


def _has_spaces_for_floor(lines: Sequence[Line]) -> bool:
    """Beside another mark for the floor, spaces at the ends of a framed row are only padding."""
    has_floor_mark = any(re.search("[._o-]", line.text) for line in lines)
    return any(" " in (line.text.strip() if has_floor_mark else line.text) for line in lines)


def _as_drawn(lines: Sequence[Line]) -> Cells:
    """A character for each cell; or every other one, if all those between are spaces."""
    rows = [tokens(line, ".") for line in lines]
    for first, between in ((1, 0), (0, 1)):
        if not any(text for row in rows for text, _ in row[between::2]):
            return [row[first::2] for row in rows]
    return rows


def drawn_with_blanks(lines: Sequence[Line], cells: Cells) -> Cells:
    """The rows with a blank cell for each space, if the spaces may be cells and were not taken as such.

    That is so if the rows are unevenly indented, or have spaces that do not part all their cells.
    """
    if len(lines) < 2 or len({line.number for line in lines}) == 1 or separator_of(lines):
        return []
    texts = [text for row in cells for text, _ in row]
    if not all(texts):
        return []
    # The first row of a list is often indented by its bracket instead.
    is_uneven = len({line.indentation for line in lines}) > 1 and len({line.spot()[1] for line in lines}) > 1
    words = [tokens(line, WORD) for line in lines]
    if _are_spaced(words) and len(set(map(len, words))) == 1:
        spread = max(line.indentation for line in lines) - min(line.indentation for line in lines)
        has_blanks = is_uneven and spread > 1 and max(map(len, texts)) == 1
    else:
        has_blanks = is_uneven or any(len(row) > 1 for row in words)
    if not has_blanks:
        return []
    width = max(len(line.text.rstrip()) for line in lines)
    width = max(width, min(len(line.text) for line in lines))
    return _as_drawn([line.saying(line.text[:width].ljust(width)) for line in lines])


def _with_blank_gap(rows: Cells, lines: Sequence[Line]) -> Cells:
    """Among tiles that stand in columns, the gap may be left blank."""
    lengths = list(map(len, rows))
    lacks_one = sum(lengths) == len(rows) * max(lengths) - 1
    if not lacks_one or any(text in FLOOR_MARKS for row in rows for text, _ in row):
        return rows
    short = lengths.index(min(lengths))
    right_edges = [{column + len(text) - 1 for text, (_, column) in row} for row in rows]
    left_edges = [{column for _, (_, column) in row} for row in rows]
    for edges in (right_edges, left_edges):
        columns = sorted(set().union(*edges))
        column = min(set(columns) - edges[short])
        # A row that stops short of the column may only have been cut off.
        if len(columns) == max(lengths) and column <= lines[short].offset + len(lines[short].raw):
            rows[short].insert(columns.index(column), ("", (lines[short].number, column)))
            break
    return rows
