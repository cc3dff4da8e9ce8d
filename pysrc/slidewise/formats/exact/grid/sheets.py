"""Finds the grids of a text, each with its title, its heading and the words round it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice
from string import ascii_uppercase

from ....core.validation import is_rectangle
from ....errors import Problem, PuzzleError
from ....support.limits import MAX_SIDE
from ....support.messages import gettext, size_name
from ...drafting import words_on
from ...sheet import KLOTSKI_SIZE, Sheet, gap_count, is_usual, rush_hour_grid, split_count
from ...text import Line, dedented, title_from
from .margins import sheet_of
from .row_groups import MOST_LINES, RowGroup, row_groups, single_spaced
from .row_syntax import bare_rows
from .side_by_side import one_on_each_line, side_by_side
from .skipping import goal_marks

POINTER = re.compile(r"\s*+(?:<-++|←|[-=]+>|→)?\s*+(?:exit|out)?\W*+", re.IGNORECASE)
DIMENSIONS = re.compile(r"(?<!\w)(?![12] ?[x×])(\d\d?) ?[x×] ?(\d\d?)(?!\w)")
FIRST_BOARD_WITHIN = 1000  # scraps


def _sizes(line: Line) -> list[int]:
    """The numbers of `6 6`, or of `a 6x6 board`."""
    found = DIMENSIONS.search(line.text, 0, 400)
    return list(map(int, found.groups())) if found else line.numbers()


def _agrees(numbers: Sequence[int], sheet: Sheet) -> bool:
    """As its size, with or without a frame; or as the count of its tiles."""
    height, width = sheet.size
    if numbers == [height * width - 1]:
        return True
    stated = sorted([numbers[0], numbers[-1]]) if 1 <= len(numbers) <= 2 else None
    return stated in (sorted([height, width]), sorted([height + 2, width + 2]))


def _grids(rows: RowGroup) -> list[Sheet]:
    return one_on_each_line(rows) or list(map(sheet_of, side_by_side(dedented(rows))))


def _is_size_of(line: Line, sheet: Sheet) -> bool:
    """It agrees with the grid beneath it, and is not the top of a piece that goes on there."""
    labels = [text for row in sheet.cells() for text in row]
    fields = line.fields()
    goes_on = labels[: len(fields)] == fields and labels.count(labels[0]) > 1
    return sheet.size[1] > 2 and _agrees(_sizes(line), sheet) and not goes_on


def _sheets_and_scraps(group: RowGroup) -> Sequence[Sheet | Line]:
    """A scrap is a line that is neither words nor part of a grid: a row by itself, a size, a few numbers."""
    first, *rest = group
    if all(len(line.raw.strip()) < 3 and line.numbers() for line in rest):
        return one_on_each_line(group) or group
    if 1 <= len(_sizes(first)) <= 2:
        beneath = _grids(rest)
        if _is_size_of(first, beneath[0]):
            return [first, *beneath]
    return _grids(group)


def _is_one_usual_board(lines: RowGroup) -> bool:
    if len(lines) >= MAX_SIDE + 4:
        return False
    sheet = sheet_of(lines)
    grid = rush_hour_grid(sheet)
    return is_usual(sheet.size) and is_rectangle(grid) and not split_count(grid)


def _rejoined(items: list[RowGroup | Line]) -> list[RowGroup | Line]:
    """Stray blank lines or rules may have cut one board apart. The first group may be a title or a size."""
    places = [at for at, item in enumerate(items) if isinstance(item, list)]
    for joined in (places, places[1:]):
        has_words_between = len(joined) < 2 or joined[-1] - joined[0] >= len(joined)
        if not has_words_between:
            lines = [line for item in items[joined[0] :] if isinstance(item, list) for line in item]
            if _is_one_usual_board(lines):
                return [*items[: joined[0]], lines, *items[joined[-1] + 1 :]]
    return items


def _continues_alphabet(cells: Sequence[str], sheet: Sheet) -> bool:
    """Whether these are one more row of lettered tiles, as `IKJ` is beside a 3×3 grid of A to H."""
    letters = sorted([*cells, *(label for label in sheet.labels() if label.isalpha())])
    return len(cells) == sheet.size[1] and "".join(letters).upper() == ascii_uppercase[: len(letters)]


def _could_be_row(scrap: Line, sheet: Sheet) -> bool:
    """It has a letter for each column; or is about as wide, and mostly the grid's labels or numbers."""
    cells = [text for row in sheet_of([scrap]).cells() for text in row]
    if len(scrap.fields()) == sheet.size[1] > 2 and max(map(len, cells)) == 1:
        return True
    if _continues_alphabet(cells, sheet):
        return True
    known = sum(text in sheet.labels() or text.isdigit() for text in cells)
    is_decimal = re.match(r"\d+\.\d*$", scrap.text)
    return 2 * known > len(cells) >= sheet.size[1] - 1 > 1 and not is_decimal


def _question(line: Line, sheet: Sheet, is_scrap: bool) -> Problem | None:
    """Why this line beside the grid cannot be skipped, if it cannot."""
    numbers = _sizes(line)
    if _agrees(numbers, sheet):
        return None
    is_one_side = len(numbers) == 1 and numbers[0] in sheet.size and sheet.size != KLOTSKI_SIZE
    if len(numbers) == 2 or is_one_side:
        size = size_name(*sheet.size)
        message = gettext("These numbers are not the size of the grid, which is {size}.", size=size)
    elif is_scrap and _could_be_row(line, sheet):
        message = gettext("This line could be a row, but it stands apart.")
    else:
        return None
    return Problem(message, (), "start", *line.spot())


def _title_among(words: Sequence[Line], sheet: Sheet) -> Line | None:
    above = (line for line in words[:6] if line.number <= sheet.spot[0] and len(line.numbers()) < 2)
    return next((line for line in above if title_from(line)), None)


class _Surroundings:
    """What has been seen outside the grids so far."""

    def __init__(self) -> None:
        self.remarks: list[Line] = []  # that stood beside rows
        self.scraps: set[Line] = set()

    def caption(self, sheet: Sheet, lines: Sequence[Line]) -> Sheet:
        """The first words above the grid are its title, and the note lists the rest."""
        words = [line for line in lines if not goal_marks(line) and re.search(r"[^\s,;=_-]", line.text)]
        questions = (_question(line, sheet, line in self.scraps) for line in words[:50])
        sheet.questions = tuple(filter(None, questions))
        sheet.figures = [line for line in words[:50] if line.numbers()]
        words = [line for line in words if not _agrees(line.numbers(), sheet)]
        words += self._remarks_beside(sheet)
        if title := _title_among([line for line in words if line in lines[:50]], sheet):
            sheet.title = title_from(title)
        sheet.words += words
        sheet.left_out += words_on(line.number for line in words if line is not title)
        return sheet

    def _remarks_beside(self, sheet: Sheet) -> list[Line]:
        """Those that only point at the exit become the sheet's gaps instead."""
        lanes = {row[0][1][0]: lane for lane, row in enumerate(sheet.rows) if row}
        beside = [line for line in self.remarks[-MOST_LINES:] if line.number in lanes]
        pointers = [line for line in beside if POINTER.fullmatch(line.text)]
        sheet.gaps = sheet.gaps or [("R", lanes[line.number]) for line in pointers]
        return [line for line in beside if line not in pointers]

    def parts(self, lines: Sequence[Line], *, limited: bool, rejoin: bool) -> Iterator[Sheet | Line]:
        """The text's grids, words and scraps, in order."""
        tabbed = any("\t" in line.raw.strip() for line in lines[:200])
        items = row_groups(bare_rows(single_spaced(lines), self.remarks), tabbed=tabbed, limited=limited)
        head = list(islice(items, MOST_LINES))
        for item in chain(_rejoined(head) if rejoin and len(head) < MOST_LINES else head, items):
            if isinstance(item, Line):
                yield item
                continue
            for part in _sheets_and_scraps(item):
                if isinstance(part, Line):
                    self.scraps.add(part)
                if isinstance(part, Line) or any(part.rows):
                    yield part

    def single_rows(self, lines: Sequence[Line]) -> Iterator[Sheet]:
        """In a text with no taller grid, a board may be one row."""
        if len(self.scraps) > 2:
            return
        words = [line for line in lines if line not in self.scraps]
        for sheet in (sheet_of([line]) for line in lines if line in self.scraps):
            if gap_count(sheet.grid()) and not split_count(sheet.grid()):
                yield self.caption(sheet, words)


def find_sheets(lines: Sequence[Line], *, limited: bool = True, rejoin: bool = True) -> Iterator[Sheet]:
    """Words belong to the grid beneath them, and the last words to the last grid."""
    seen = _Surroundings()
    latest: Sheet | None = None
    above: list[Line] = []  # the words above the latest grid
    since: list[Line] = []  # and those since
    roles: list[bool] = []  # from the last heading, for the grids to come
    for part in seen.parts(lines, limited=limited, rejoin=rejoin):
        if isinstance(part, Line):
            since.append(part)
            roles = goal_marks(part) or roles
            if not latest and len(seen.scraps) > FIRST_BOARD_WITHIN:
                return
            continue
        if latest:
            yield seen.caption(latest, above)
        part.is_goal = bool(roles) and roles.pop(0)
        latest, above, since = part, since, []
    if latest:
        yield seen.caption(latest, above + since)
    else:
        yield from seen.single_rows(since)


def goal_sheet(lines: Sequence[Line]) -> Sheet:
    sheets = list(find_sheets(lines))
    if len(sheets) != 1:
        message = gettext("The goal file must hold one grid, and it holds {count}.", count=len(sheets))
        raise PuzzleError(message)
    return replace(sheets[0], apart=True, is_goal=True)


def blanks_question(sheet: Sheet) -> Problem:
    """For a sheet whose spaces may be cells."""
    spot = next((spot for row in sheet.drawn for text, spot in row if not text), sheet.spot)
    message = gettext(
        "The spaces in this grid could be empty cells, or lie outside the board. "
        "Write '.' for an empty cell, and '@' for a wall."
    )
    return Problem(message, (), "start", *spot)
