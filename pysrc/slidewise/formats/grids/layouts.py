"""Proposes where a text's grids are. Each guess is one more layout, with its doubt, for the judge."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice, product

from ...draft import is_rectangle
from ...limits import MAX_SIDE
from ..clues import Clues
from ..judge import HOPELESS, UNSURE
from ..text import Line, dedented, title_from
from ..tokens import Tokens, tokenised
from .cells import separator_of
from .coded import coded_sheets
from .frames import is_rule, unframed
from .headings import HEADING, goal_marks, starts_first
from .margins import trimmings
from .paragraphs import paragraphs, side_by_side
from .prose import is_caption, is_lone_title, is_prose
from .reshaping import reshaped
from .sheet import USUAL_SIZES, Sheet

MOST_LAYOUTS = 16
FIRST_BOARD_WITHIN = 1000  # paragraphs that are no prose
FEW_PARAGRAPHS = 4  # with more, each is cut in its likeliest way alone
MANY_PARAGRAPHS = 120  # with more, a title is all that is looked for
MOST_ABOVE, MOST_BELOW = 6, 4
MARGINS = "the marks beside the rows"
BRACKETS = re.compile(r"\s*[\[{(]+([^\[\]{}()]*)[\]})]+[\s,;]*")


@dataclass(frozen=True)
class Cut:
    """Part of a text, in order, as grids and the lines that are none."""

    doubt: float
    items: tuple[Sheet | Line, ...] = ()

    def __add__(self, other: "Cut") -> "Cut":
        return Cut(self.doubt + other.doubt, self.items + other.items)


@dataclass(frozen=True)
class Layout:
    doubt: float
    sheets: list[Sheet]
    oddness: float = 0  # of its sheets' forms. It orders layouts, but a valid reading need not pay it.


def _oddness(items: Sequence[Sheet | Line]) -> float:
    return sum(
        2 * ((sheet.size[0] - 1, sheet.size[1]) in USUAL_SIZES)  # it may have its title for a row
        + 3 * (not is_rectangle(sheet.cells()))
        + 2 * sheet.has_split_piece()
        + 1.5 * (min(sheet.size) == 1)
        for sheet in items
        if isinstance(sheet, Sheet)
    )


def _rank(cut: Cut) -> float:
    return cut.doubt + _oddness(cut.items)


def _width(line: Line) -> int:
    fields = line.fields()
    return len(fields[0]) if len(fields) == 1 else len(fields)


def _doubt_of_skipping(line: Line, rows: Sequence[Line], *, above: bool) -> float:
    """Little for a caption or a header. Any other line could be a row."""
    numbers, row = line.numbers(), rows[len(rows) // 2]
    as_wide = _width(line) == _width(row)
    if is_prose(line) and not (as_wide or row.numbers()):
        return 0.5
    if numbers and (len(numbers) > 1 or abs(numbers[0]) < 100):
        states_size = sorted(numbers) == sorted([len(rows), _width(row)])
        return (
            0.5
            if states_size
            or (
                not (as_wide and row.numbers())
                and (len(numbers) < 4 or not row.numbers() or len(row.fields()) < 2)
            )
            else UNSURE
        )
    ruler = "".join(line.fields()).lower() in "abcdefghijkl" and len(line.fields()) > 3
    return 0.5 + as_wide if ruler or (not is_rule(line) and is_caption(line, rows, above=above)) else UNSURE


def _row_cuts(rows: list[Line]) -> Iterator[tuple[float, list[Sheet]]]:
    """The ways to cut these lines into cells."""
    of_keeping = 0.0
    for trimming in trimmings(rows):
        of_keeping = max(of_keeping, trimming.doubt_of_keeping)
        for doubt, sheets in _cell_cuts(trimming.rows):
            if not doubt:  # one guess on top of another fits by chance too often
                yield trimming.doubt, [replace(sheet, left_out=(MARGINS,)) for sheet in sheets]
    for doubt, sheets in _cell_cuts(rows):
        yield doubt + of_keeping, sheets


def _cell_cuts(rows: list[Line]) -> Iterator[tuple[float, list[Sheet]]]:
    def sheets(lines: list[Line], apart: bool = True) -> list[Sheet]:
        parts = side_by_side(dedented(lines)) if apart else [dedented(lines)]
        found = [
            replace(unframed(part), in_spreadsheet=separator_of(part) not in (None, "|")) for part in parts
        ]
        return [sheet for sheet in found if any(sheet.rows)]

    yield 0, (plain := sheets(rows))
    if len(plain) == 2:  # the gutter may only align the cells
        yield 1, sheets(rows, apart=False)
    if all(bracketed := [BRACKETS.fullmatch(line.text) for line in rows]):
        yield (
            0,
            sheets([line.cut(*found.span(1)) for line, found in zip(rows, bracketed, strict=True) if found]),
        )
    if len({line.spot()[1] for line in rows}) > 1:  # indented unevenly
        yield 1, sheets([line.cut(len(line.text) - len(line.text.lstrip())) for line in rows])
    rows = dedented(rows)
    width = max(len(line.raw) for line in rows)
    if (
        len(rows) > 2
        and width <= MAX_SIDE
        and any(" " in line.raw for line in rows)
        and not any("." in line.text for line in rows)
    ):
        cells = [
            [(char.strip(), line.spot(at)) for at, char in enumerate(line.text.ljust(width))] for line in rows
        ]
        if (len(rows), width) in USUAL_SIZES or len(rows) == width:
            yield 1.5, [Sheet(cells, rows[0].spot(0))]


def _cuts(lines: list[Line], thorough: bool = True) -> Iterator[Cut]:
    """Of one paragraph, with all of its lines as rows first."""
    if len(lines) == 1 and is_prose(lines[0]):
        yield Cut(0, (*lines,))
        return
    underlined = (
        len(lines) == 2
        and re.fullmatch(r"[-=]{3,}", lines[1].text.strip())
        and lines[0].text.strip().isalpha()
    )
    if underlined or all(is_lone_title(line) or 0 < len(line.numbers()) < 4 for line in lines[:MOST_ABOVE]):
        widths = Counter(map(_width, lines))
        could_be_rows = not underlined and any(
            min(width, times) > 1 and width + times > 4 for width, times in widths.items()
        )
        yield Cut(
            UNSURE if could_be_rows or len(lines) > MOST_ABOVE else 0.5 * bool(lines[0].numbers()[1:]),
            (*lines,),
        )
    elif len(lines) < 3 or all(map(is_prose, lines)):
        yield Cut(UNSURE, (*lines,))
    for head, tail in product(range(MOST_ABOVE), range(MOST_BELOW)) if thorough else ((0, 0), (1, 0)):
        stop = len(lines) - tail
        rows = lines[head:stop] if stop > head else []
        if len(rows) < 1 + bool(head + tail) + bool(tail) and not (len(rows) == 1 and len(rows[0].raw) > 8):
            continue
        doubt = sum(_doubt_of_skipping(line, rows, above=True) for line in lines[:head])
        doubt += sum(_doubt_of_skipping(line, rows, above=False) for line in lines[stop:])
        for cutting, sheets in _row_cuts(rows) if doubt < 2 * UNSURE else ():
            for reshaping, parts in reshaped(sheets) if sheets else [(0, [])]:
                yield Cut(doubt + cutting + reshaping, (*lines[:head], *parts, *lines[stop:]))


def _likeliest(lines: list[Line], thorough: bool = True) -> Cut:
    best = (HOPELESS * len(lines), Cut(UNSURE, (*lines,)))
    for cut in _cuts(lines, thorough):
        best = min(best, (_rank(cut), cut), key=lambda ranked: ranked[0])
        if best[0] <= (0 if thorough else 1):
            break
    return best[1]


def _together(cuts: Sequence[Cut]) -> Cut:
    """Many boards are no more doubtful than the worst of them."""
    return Cut(max((cut.doubt for cut in cuts), default=0), tuple(item for cut in cuts for item in cut.items))


def _rejoined(parts: list[list[Line]], inner: list[int]) -> Iterator[Cut]:
    """Stray blank lines may have cut one grid apart. `inner` are the paragraphs that are no prose."""
    for first in inner[:2]:
        run = parts[first : inner[-1] + 1]
        if (
            not 1 < len(run) <= MAX_SIDE
            or len(run) > len(inner)
            or (first != inner[0] and len(parts[inner[0]]) > 1)
        ):
            continue
        around = [_together(list(map(_likeliest, side))) for side in (parts[:first], parts[inner[-1] + 1 :])]
        uneven = len(set(map(len, run))) > 1
        for cut in _cuts([line for part in run for line in part]):
            if len(cut.items) == 1 and isinstance(sheet := cut.items[0], Sheet) and not _oddness([sheet]):
                familiar = sheet.size[0] == sheet.size[1] or sheet.size in USUAL_SIZES
                yield around[0] + Cut(-UNSURE if familiar else -1 if uneven else 3) + cut + around[1]


def _captioned(sheet: Sheet, above: list[Line], below: list[Line], is_goal: bool) -> Sheet:
    """The first caption is the title. The rest are clues, and the note lists them."""
    lines = [
        line
        for line in above + below
        if line.fields() and not (HEADING.fullmatch(line.text) and goal_marks(line.text))
    ]
    sizes = ([sheet.size[0]], [sheet.size[0] * sheet.size[1] - 1])
    titles = [
        line
        for line in lines[: min(len(above), MOST_ABOVE)]
        if line in above and line.numbers() not in sizes and not line.numbers()[1:]
    ]
    titles = [line for line in titles if title_from(line) and not HEADING.fullmatch(line.text)][:1]
    return replace(
        sheet,
        title=title_from(titles[0]) if titles else "",
        is_goal=is_goal or sheet.is_goal,
        clues=Clues(tokenised([*above[-50:], *below[:50]]).words) if above or below else sheet.clues,
        skipped=[line.number for line in lines if line not in titles],
    )


def _layout(cut: Cut) -> Layout:
    sheets: list[Sheet] = []
    above: list[Line] = []
    marks: list[bool] = []
    last = max((at for at, item in enumerate(cut.items) if isinstance(item, Sheet)), default=-1)
    for at, item in enumerate(cut.items[: last + 1]):
        if isinstance(item, Line):
            above.append(item)
            continue
        marks = [
            mark for line in above if HEADING.fullmatch(line.text) for mark in goal_marks(line.text)
        ] or marks
        below = [line for line in cut.items[at + 1 :] if isinstance(line, Line)] if at == last else []
        sheets.append(_captioned(item, above, below, bool(marks and marks.pop(0))))
        above = []
    return Layout(cut.doubt, starts_first(sheets), _oddness(sheets[:FEW_PARAGRAPHS]))


def drawn_layouts(lines: Sequence[Line], *, limited: bool = True, thorough: bool = True) -> list[Layout]:
    """The likeliest first. A row that looks like prose would part its grid, so runs are also taken whole."""
    apart, whole = paragraphs(lines, limited=limited)
    layouts = _layouts(apart)
    if thorough and len(whole) < len(apart) <= MAX_SIDE and len(whole) <= FEW_PARAGRAPHS:
        layouts += [replace(each, doubt=each.doubt + 1) for each in _layouts(whole)]
    return likeliest_first(layouts)


def _layouts(parts: list[list[Line]]) -> list[Layout]:
    inner = [at for at, part in enumerate(parts) if len(part) > 1 or not is_prose(part[0])]
    if not inner:
        return []
    if len(inner) > FEW_PARAGRAPHS:
        each_cut = (_likeliest(part, len(parts) <= MANY_PARAGRAPHS) for part in parts)
        opening = list(islice(each_cut, inner[:FIRST_BOARD_WITHIN][-1] + 1))
        is_barren = not any(isinstance(item, Sheet) for cut in opening for item in cut.items)
        if is_barren and len(inner) > FIRST_BOARD_WITHIN:
            return []
        cuts = [_together([*opening, *each_cut])]
    else:
        cuts, captions = [Cut(0)], list[Line]()
        for part in parts:
            if len(part) == 1 and is_prose(part[0]):
                captions += part
                continue
            ways = [Cut(0, (*captions,)) + way for way in sorted(_cuts(part), key=_rank)[:MOST_LAYOUTS]]
            cuts, captions = sorted((cut + way for cut in cuts for way in ways), key=_rank)[:MOST_LAYOUTS], []
        cuts = [cut + Cut(0, (*captions,)) for cut in cuts]
    cuts += _rejoined(parts, inner)
    least = min(0, *(cut.doubt for cut in cuts))
    return [_layout(cut + Cut(-least)) for cut in cuts]


def coded_layouts(lines: Sequence[Line], tokens: Tokens) -> list[Layout]:
    sheets = coded_sheets(tokens)
    if not sheets:
        return []
    above = [line for line in lines if line.number < sheets[0].spot[0] and not line.blank][:1]
    if (
        above
        and re.fullmatch(r"[^\[\]{}()=<>]*", above[0].text)
        and not HEADING.fullmatch(above[0].text)
        and not above[0].numbers()
    ):
        sheets[0].title = title_from(above[0])
    for sheet in sheets:
        used = {spot[0] for row in sheet.rows for _, spot in row} | {
            line.number for line in above if sheet.title
        }
        sheet.skipped = sorted({word.spot[0] for word in sheet.clues.words} - used)
    ways = [list(reshaped([sheet])) for sheet in sheets]
    if len(sheets) > 2:
        ways = [[min(way, key=lambda each: each[0] + _oddness(each[1]))] for way in ways]
    layouts = []
    for way in product(*ways):
        parts = starts_first([part for _, parts in way for part in parts])
        layouts.append(Layout(max(doubt for doubt, _ in way), parts, _oddness(parts[:FEW_PARAGRAPHS])))
    return layouts


def likeliest_first(layouts: list[Layout]) -> list[Layout]:
    distinct: dict[object, Layout] = {}
    for layout in sorted(layouts, key=lambda each: each.doubt + each.oddness):
        distinct.setdefault(tuple((*map(tuple, sheet.rows),) for sheet in layout.sheets), layout)
    return [layout for layout in distinct.values() if layout.sheets][:MOST_LAYOUTS]


def find_sheets(lines: Sequence[Line], *, limited: bool = True) -> list[Sheet]:
    """By their form alone, for boards that are no puzzles: goals, and a move's or a solution's."""
    coded = (
        coded_layouts(lines, tokenised(lines))
        if any(re.search(r"[\[{(]", line.raw) for line in lines)
        else []
    )
    layouts = likeliest_first(coded + drawn_layouts(lines, limited=limited, thorough=False))
    return layouts[0].sheets if layouts else []
