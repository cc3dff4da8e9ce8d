"""Finds the grids of a text, each with its title, its heading and the words round it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice, zip_longest
from math import isqrt

from ....core.validation import is_rectangle
from ....errors import Problem, PuzzleError
from ....support.limits import MAX_SIDE
from ...drafting import words_on
from ...sheet import KLOTSKI_SIZE, Sheet, gap_count, in_rows, is_usual, rush_hour_grid, split_count
from ...text import Line, dedented, title_from
from .cells import separator_of, tokens
from .dress import undressed
from .margins import sheet_of
from .prose import ARROW, goal_marks
from .runs import MOST_LINES, Run, runs, single_spaced

POINTER = re.compile(r"\s*(?:<-+|←|[-=]+>|→)?\s*(?:exit|out)?\W*", re.IGNORECASE)
DIMENSIONS = re.compile(r"(?<!\w)(?![12] ?[x×])(\d\d?) ?[x×] ?(\d\d?)(?!\w)")
FIRST_BOARD_WITHIN = 1000  # scraps


def _side_by_side(lines: Run) -> list[Run]:
    """Splits at the widest gutter, if that is plainly wider than those between cells."""
    texts = [ARROW.sub(lambda arrow: " " * len(arrow[0]), line.text).rstrip() for line in lines]
    if all(re.fullmatch(r"\s*\S{3,}( \| |\t)\S{3,}", text) for text in texts):
        texts = [re.sub("[|\t]", " ", text) for text in texts]
    elif separator_of(lines) == "\t":
        return [lines]
    profile = "".join(" #"[set(column) != {" "}] for column in zip_longest(*texts, fillvalue=" "))
    gutters = sorted((each.span() for each in re.finditer("(?<=#) +", profile)), key=lambda at: at[0] - at[1])
    (start, stop), (first, last), *_ = *gutters, (0, 0), (0, 1)
    between_frames = (
        sum(text[start - 1 : start] + text[stop : stop + 1] in ("||", "││") for text in texts) > 1
    )
    spaced = max(len(text.split()) for text in texts) > 2 and not between_frames
    if not gutters or (spaced and stop - start < 2 + max(1, last - first)):
        return [lines]
    plain = [replace(line, raw=text) for line, text in zip(lines, texts, strict=True)]
    parts = [[line.cut(0, start) for line in plain], [line.cut(stop) for line in plain]]
    narrow, wide = sorted(sheet_of(part).size[1] for part in parts)
    return parts if narrow > 1 + (stop - start < 2) and wide - narrow < 2 else [lines]


def _folded(run: Run) -> list[Sheet]:
    """A square of numbered tiles may be listed on one line, and several on a line each."""
    pattern = r"""[^\s,;|"']""" + "+" * any(line.fields()[1:] for line in run[:3])
    lists = [[text for text, _ in tokens(line, pattern)] for line in run[:8]]
    flat = [set(each) for each in lists if len(set(filter(str.isdigit, each))) >= max(7, len(each) - 2)]
    if 2 * len(flat) <= len(lists) or (run[1:] and 2 * len(flat[0] & flat[-1]) <= len(flat[0])):
        return []
    return [Sheet(in_rows(row := tokens(line, pattern), isqrt(len(row) + 2)), line.spot()) for line in run]


def _sizes(line: Line) -> list[int]:
    found = DIMENSIONS.search(line.text, 0, 400)
    return list(map(int, found.groups())) if found else line.numbers()


def _agrees(numbers: Sequence[int], sheet: Sheet) -> bool:
    """As its size, with or without a frame; or as the count of its tiles."""
    height, width = sheet.size
    sizes = [sorted((height + frame, width + frame)) for frame in (0, 2)]
    return (len(numbers) < 3 and sorted([*numbers, *numbers][:2]) in sizes) or numbers == [height * width - 1]


def _sheets_of(run: Run) -> Sequence[Sheet | Line]:
    """A first line of numbers is the size only if it agrees with the grid, and goes on with no piece."""

    def grids(rows: Run) -> list[Sheet]:
        return _folded(rows) or list(map(sheet_of, _side_by_side(dedented(rows))))

    if not run[1:] or all(len(line.raw.strip()) < 3 and line.numbers() for line in run[1:]):
        return _folded(run) or run  # a line by itself, or a few numbers, make no grid
    if 0 < len(numbers := _sizes(run[0])) < 3:
        first, *others = grids(run[1:])
        labels = [text for row in first.cells() for text in row]
        continued = labels[: len(numbers)] == run[0].fields() and labels.count(labels[0]) > 1
        if first.size[1] > 2 and _agrees(numbers, first) and not continued:
            return [run[0], first, *others]
    return grids(run)


def _rejoined(items: list[Run | Line]) -> list[Run | Line]:
    """Stray blank lines or rules may have cut one board apart."""
    places = [at for at, item in enumerate(items) if isinstance(item, list)]
    for skipped, first in enumerate(places[:-1][:2]):
        lines = [line for item in items[first:] if isinstance(item, list) for line in item]
        if places[-1] - first == len(places) - skipped - 1 and len(lines) < MAX_SIDE + 4:
            grid = rush_hour_grid(joined := sheet_of(lines))
            if is_usual(joined.size) and is_rectangle(grid) and not split_count(grid):
                return [*items[:first], lines, *items[places[-1] + 1 :]]
    return items


def _question(line: Line, sheet: Sheet, is_scrap: bool) -> str:
    numbers, cells = _sizes(line), [*chain(*sheet_of([line]).cells())] if is_scrap else []
    one_side = len(numbers) == 1 and numbers[0] in sheet.size and sheet.size != KLOTSKI_SIZE
    if (len(numbers) == 2 or one_side) and not _agrees(numbers, sheet):
        return "These numbers are not the size of the grid, which is {}×{}.".format(*sheet.size)
    known = sum(text in sheet.labels() or text.isdigit() for text in cells)
    could_be_row = 2 * known > len(cells) >= sheet.size[1] - 1 > 1 and not re.match(r"\d+\.\d*$", line.text)
    return "This line could be a row, but it stands apart." * (could_be_row and not _agrees(numbers, sheet))


def _captioned(sheet: Sheet, words: list[Line], remarks: Sequence[Line], scraps: set[Line]) -> Sheet:
    """The first words above it are its title, and the note lists the rest."""
    lanes = {row[0][1][0]: lane for lane, row in enumerate(sheet.rows) if row}
    beside = [line for line in remarks[-MOST_LINES:] if line.number in lanes]
    pointers = [line for line in beside if POINTER.fullmatch(line.text)]
    words = [line for line in words if not goal_marks(line) and re.search(r"[^\s,;=_-]", line.text)]
    asked = ((_question(line, sheet, line in scraps), line.spot()) for line in words[:50])
    questions = tuple(Problem(message, (), "start", *spot) for message, spot in asked if message)
    words = [line for line in words if not (line.numbers() and _agrees(line.numbers(), sheet))]
    above = (line for line in words[:6] if line.number <= sheet.spot[0] and not line.numbers()[1:])
    titles = [line for line in above if title_from(line)][:1]
    others = [line for line in words + beside if line not in titles and line not in pointers]
    sheet.title, sheet.questions = "".join(map(title_from, titles)), questions
    sheet.gaps = sheet.gaps or [("R", lanes[line.number]) for line in pointers]
    sheet.words += titles + others
    sheet.left_out += words_on(line.number for line in others)
    return sheet


def find_sheets(lines: Sequence[Line], *, limited: bool = True, rejoin: bool = True) -> Iterator[Sheet]:
    """Words belong to the grid beneath them, and the last words to the last grid."""
    remarks, words, scraps, marks = list[Line](), list[Line](), set[Line](), list[bool]()
    held: tuple[Sheet, list[Line]] | None = None
    tabbed = any("\t" in line.raw.strip() for line in lines[:200])
    items = runs(undressed(single_spaced(lines), remarks), tabbed=tabbed, limited=limited)
    head = list(islice(items, MOST_LINES))
    for item in chain(_rejoined(head) if rejoin and len(head) < MOST_LINES else head, items):
        if len(scraps) > FIRST_BOARD_WITHIN and not held:
            return
        for part in [item] if isinstance(item, Line) else _sheets_of(item):
            if isinstance(part, Line):
                words.append(part)
                scraps.update([part] * (part is not item))
                marks = goal_marks(part) or marks
            elif any(part.rows):
                yield from [_captioned(*held, remarks, scraps)] if held else ()
                part.is_goal = bool(marks and marks.pop(0))
                held, words = (part, words), []
    if held:
        yield _captioned(held[0], held[1] + words, remarks, scraps)
    elif len(scraps) < 3:  # with no taller grid, a board may be one row
        for sheet in (sheet_of([line]) for line in words if line in scraps):
            if gap_count(sheet.grid()) and not split_count(sheet.grid()):
                yield _captioned(sheet, [line for line in words if line not in scraps], remarks, set())


def goal_sheet(lines: Sequence[Line]) -> Sheet:
    sheets = list(find_sheets(lines))
    if len(sheets) != 1:
        raise PuzzleError(f"The goal file must hold one grid, and it holds {len(sheets)}.")
    return replace(sheets[0], apart=True, is_goal=True)
