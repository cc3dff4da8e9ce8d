"""Proposes where a text's grids are: wherever some way of cutting it gives a run of rows of one length."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from math import isqrt

from ...core.board import WALL
from ...support.limits import MAX_SIDE
from ..drafting import words_on
from ..exact.grid.cells import tokens as cut
from ..exact.grid.margins import windows
from ..exact.grid.skipping import ROLES
from ..sheet import USUAL_SIZES, Sheet, in_rows, is_usual
from ..source import Source
from ..text import Line, Token
from . import costs
from .clues import Clues
from .games import Proposal, Way, drafts_of
from .tokens import Tokens, tokenised

Row = list[Token]
STRING = re.compile(r"""(?<=")[^"]*(?=" *(?:[^\w\s":]|$))|(?<=')[^']*(?=' *(?:[^\w\s':]|$))""")
PARTED = re.compile(r"[^/|;]+")
SPACED = re.compile(r".*,.*| *\S( \S)+ *| *\d+( +\d+){2,} *")
CHUNK = re.compile(r"""[^\s"'`,;:=|/\\&()\[\]{}]+""")
FLAT_WIDTHS = {height * width: width for height, width in USUAL_SIZES}
MOST_ALONE = 3


def _strings(line: Line) -> Iterator[Row]:
    """Each quoted string, in parts; or else the longest run of marks."""
    found = [each for each in STRING.finditer(line.text) if len(each[0].strip(" ,")) > 2]
    for string in found or sorted(CHUNK.finditer(line.text), key=lambda each: len(each[0]))[-1:]:
        for part in PARTED.finditer(line.text.replace("\\n", "||"), *string.span()):
            yield cut(line.cut(*part.span()), "[^ ,]+" if SPACED.fullmatch(part[0]) else ".")


def _cuttings(lines: Sequence[Line], tokens: Tokens) -> Iterator[list[Row]]:
    words = [(word.text, word.spot) for word in tokens.words]
    yield [words[group.start : group.stop] for group in tokens.groups if not group.children]
    yield [row for line in lines for row in _strings(line)]
    yield [cut(line.cut(max(map(line.text.rfind, ":=")) + 1), CHUNK.pattern) for line in lines]
    yield [cut(line, ".") for line in lines if len(line.raw) <= MAX_SIDE and " " in line.raw]


def _folded(cells: Row) -> list[Row]:
    """A board may be listed whole, perhaps after a few numbers."""
    for header in range(4 if all(text.isdigit() for text, _ in cells) else 1):
        count = max(0, len(cells) - header)
        width = FLAT_WIDTHS.get(count) or isqrt(count)
        if 2 < width <= MAX_SIDE and (count in FLAT_WIDTHS or width * width == count):
            return in_rows(cells[header:], width)
    return []


def _grids(rows: Sequence[Row], *, flat: bool) -> Iterator[list[Row]]:
    runs: list[list[Row]] = []
    for row in filter(None, rows):
        last = runs[-1][-1] if runs else []
        if len(row) != len(last) or row[0][1][0] - last[-1][1][0] >= 2 + (len(row) > 1):
            runs.append([])
        runs[-1].append(row)
    for run in runs:
        width = len(run[0])
        if flat:
            yield from filter(None, map(_folded, run if width > 1 else [[row[0] for row in run]]))
        elif min(len(run), width) > 2:  # several may be stacked
            height = next((each for each in (width, 5) if len(run) % each == 0 and each >= width), len(run))
            yield from (run[at : at + height] for at in range(0, len(run), height))


def reshaped(sheet: Sheet) -> Iterator[tuple[float, Sheet]]:
    """As it is; without a line of cells at some edges, which may be a frame; with more or fewer blanks."""
    yield 0, sheet
    (height, width), rows, blank = sheet.size, sheet.rows, [("", sheet.spot)] * 6
    for top, bottom, left, right in product((0, 1), repeat=4) if min(map(len, rows)) > 2 else ():
        inner = [row[left : width - right] for row in rows[top : height - bottom]]
        edges = top + bottom + left + right
        if edges == 4 and min(height, width) > 4:
            mark, sides = rows[0][0][0], ([row[at] for row in rows[1:-1]] for at in (0, -1))
            ring = zip("UDLR", (rows[0][1:-1], rows[-1][1:-1], *sides), strict=True)
            gaps = [(side, at) for side, cells in ring for at, cell in enumerate(cells) if cell[0] != mark]
            walled = [[(WALL if text == mark else text, spot) for text, spot in row] for row in inner]
            yield from [(costs.NUDGE, replace(sheet, rows=walled, gaps=gaps))] * (len(gaps) < 3)
        elif (
            0 < edges < 3
            and is_usual((len(inner), width - left - right))
            and (sheet.size == (5, 5) or not is_usual(sheet.size))
        ):
            yield costs.RESHAPED + costs.NUDGE * bottom, replace(sheet, rows=inner)
    yield from ((costs.RESHAPED, each) for each in windows(sheet))
    if sheet.unbounded and max(height, width) <= len(blank):
        yield costs.RESHAPED, replace(sheet, rows=[(row + blank)[:6] for row in [*rows, *[blank] * 6][:6]])


def _ways(sheets: list[Sheet], source: Source, tokens: Tokens, goal: Sheet | None) -> Iterator[Way]:
    """Words belong to the grid after them, and the last words to the last grid."""
    spots, done, parts = [word.spot for word in tokens.words], 0, []
    for sheet in sheets:
        cells = [spot for row in sheet.rows for _, spot in row]
        first, last = bisect_left(spots, min(cells)), bisect_right(spots, max(cells))
        before, after = tokens.words[done:first], tokens.words[last:] if sheet is sheets[-1] else []
        own = tokens.words[first - (first == last) : first + 1][:1]
        lead = [word.text for word in before[-4:] if word.spot[0] >= cells[0][0] - 1 and not word.key]
        name = " ".join([*lead, *(word.path + word.key for word in own)])
        skipped = words_on({word.spot[0] for word in before + after} - {line for line, _ in cells})
        is_goal = sheet.is_goal or any(ROLES.findall(name)[-1:])
        words = before + after + tokenised([line for line in sheet.words if line.offset]).words
        parts.append((replace(sheet, is_goal=is_goal, left_out=sheet.left_out or skipped), words))
        done = last

    def proposal(*chosen: int) -> Proposal:
        (start, words), *goals = sorted((parts[at] for at in chosen), key=lambda part: part[0].is_goal)
        ends = [goal] if goal else [sheet for sheet, _ in goals]
        return lambda: drafts_of(reshaped(start), ends, Clues(words), source.options)

    starts = [at for at, (sheet, _) in enumerate(parts) if not sheet.is_goal] or range(len(parts))
    ignoring = costs.BOARD_IGNORED * (len(starts) < len(parts))
    if len(parts) % 2 == 0 and not goal and (len(parts) == 2 or ignoring):
        yield Way(0, [proposal(at, at + 1) for at in range(0, len(parts), 2)])
    if len(starts) > 1:
        yield Way(ignoring + costs.SEVERAL_PUZZLES, [proposal(at) for at in starts])
    yield from (Way(costs.BOARD_IGNORED * (len(parts) > 1), [proposal(at)]) for at in starts[:MOST_ALONE])


def ways(source: Source, tokens: Tokens, drawn: list[Sheet], goal: Sheet | None) -> Iterator[Way]:
    """`drawn` are the grids that the plain grammar finds."""
    yield from _ways(drawn, source, tokens, goal)
    seen = [[], [sheet.rows for sheet in drawn]]
    for rows, flat in product(_cuttings(source.filled, tokens), (False, True)):
        grids = [grid for grid in _grids(rows, flat=flat) if max(len(grid), len(grid[0])) <= MAX_SIDE + 2]
        if grids not in seen:
            seen.append(grids)
            found = _ways([Sheet(grid, grid[0][0][1]) for grid in grids], source, tokens, goal)
            yield from (Way(way.cost + costs.FREELY_CUT, way.puzzles) for way in found)
