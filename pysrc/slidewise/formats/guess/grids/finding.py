"""Finds grids wherever some way of cutting a text into cells gives a run of rows of one length."""

import re
from collections.abc import Iterator, Sequence
from math import isqrt

from ....support.limits import MAX_SIDE
from ...exact.grid.cells import tokens as cells_matching
from ...sheet import KLOTSKI_SIZE, USUAL_SIZES, Sheet, in_rows
from ...text import Line, Token
from ..tokens import Tokens

Row = list[Token]
QUOTED = re.compile(r"""(?<=")[^"]*(?=" *(?:[^\w\s":]|$))|(?<=')[^']*(?=' *(?:[^\w\s':]|$))""")
UNPUNCTUATED = re.compile(r"""[^\s"'`,;:=|/\\&()\[\]{}]+""")
ROW_OF_STRING = re.compile(r"[^/|;]+")
SEPARATED_CELLS = re.compile(r".*,.*| *\S( \S)+ *| *\d+( +\d+){2,} *")  # `A,A,B`, `A A B` or `10 11 12`
USUAL_WIDTHS = {height * width: width for height, width in USUAL_SIZES}  # by the count of cells
MOST_HEADER_NUMBERS = 3
LONGEST_SIDE = MAX_SIDE + 2  # with a frame


def irregular_grids(lines: Sequence[Line], tokens: Tokens, plain: Sequence[Sheet]) -> Iterator[list[Sheet]]:
    """The text's grids, by each way of cutting it that finds others than the plain ones."""
    seen = [[], [sheet.rows for sheet in plain]]
    for rows in _cuttings(lines, tokens):
        runs = _runs(rows)
        for find_grids in (_stacked_grids, _flat_grids):
            grids = [grid for run in runs for grid in find_grids(run) if _fits_limits(grid)]
            if grids not in seen:
                seen.append(grids)
                yield [Sheet(grid, spot=grid[0][0][1]) for grid in grids]


def _fits_limits(grid: Sequence[Row]) -> bool:
    return max(len(grid), len(grid[0])) <= LONGEST_SIDE


def _cuttings(lines: Sequence[Line], tokens: Tokens) -> Iterator[list[Row]]:
    """Each way to cut a text into rows of cells."""
    yield _rows_in_brackets(tokens)
    yield [row for line in lines for row in _rows_in_strings(line)]
    yield [_row_after_key(line) for line in lines]
    yield [cells_matching(line, ".") for line in lines if len(line.raw) <= MAX_SIDE and " " in line.raw]


def _rows_in_brackets(tokens: Tokens) -> list[Row]:
    """`[[1, 2], [3, 0]]` has a row for each innermost pair of brackets."""
    cells = [(word.text, word.spot) for word in tokens.words]
    return [cells[group.start : group.stop] for group in tokens.groups if not group.has_children]


def _rows_in_strings(line: Line) -> Iterator[Row]:
    """`load("AA./.XX")` has two rows. In a line with no string, the longest run of marks is the row."""
    spans = [found.span() for found in QUOTED.finditer(line.text) if len(found[0].strip(" ,")) > 2]
    if not spans:
        by_length = sorted(UNPUNCTUATED.finditer(line.text), key=lambda found: len(found[0]))
        spans = [found.span() for found in by_length[-1:]]
    text = line.text.replace("\\n", "||")  # two characters for two, so that the spans stay true
    for start, stop in spans:
        for row in ROW_OF_STRING.finditer(text, start, stop):
            cell_pattern = "[^ ,]+" if SEPARATED_CELLS.fullmatch(row[0]) else "."
            yield cells_matching(line.cut(*row.span()), cell_pattern)


def _row_after_key(line: Line) -> Row:
    """`row1 = A A B` has three cells."""
    start = max(line.text.rfind(":"), line.text.rfind("=")) + 1
    return cells_matching(line.cut(start), UNPUNCTUATED.pattern)


def _runs(rows: Sequence[Row]) -> list[list[Row]]:
    runs: list[list[Row]] = []
    for row in filter(None, rows):
        if runs and _continues(runs[-1][-1], row):
            runs[-1].append(row)
        else:
            runs.append([row])
    return runs


def _continues(previous: Row, row: Row) -> bool:
    """Rows of one length make a run. One line may lie between them, unless each is a single cell."""
    _, (previous_line, _) = previous[-1]
    _, (line, _) = row[0]
    longest_step = 2 if len(row) > 1 else 1
    return len(row) == len(previous) and line - previous_line <= longest_step


def _stacked_grids(run: list[Row]) -> list[list[Row]]:
    """A run is one grid, or several of a usual height with nothing between them."""
    width = len(run[0])
    if min(len(run), width) <= 2:
        return []
    usual_heights = (height for height in (width, KLOTSKI_SIZE[0]) if height >= width)
    height = next((height for height in usual_heights if len(run) % height == 0), len(run))
    return [run[top : top + height] for top in range(0, len(run), height)]


def _flat_grids(run: list[Row]) -> list[list[Row]]:
    """Each row of the run lists a whole board; or the run does, with one cell in each row."""
    boards = run if len(run[0]) > 1 else [[row[0] for row in run]]
    return [grid for cells in boards if (grid := _folded(cells))]


def _folded(cells: Row) -> list[Row]:
    """The rows of a usual or a square board. Among numbers, a few may come first that are no cells."""
    longest_header = MOST_HEADER_NUMBERS if all(text.isdigit() for text, _ in cells) else 0
    for header in range(longest_header + 1):
        count = max(0, len(cells) - header)
        side = isqrt(count)
        if count in USUAL_WIDTHS:
            return in_rows(cells[header:], USUAL_WIDTHS[count])
        if side * side == count and 2 < side <= MAX_SIDE:
            return in_rows(cells[header:], side)
    return []
