"""Whether a text's grids are puzzles of their own, or starts and their goals."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice
from math import prod

from ....core.board import EMPTY, WALL, pieces_in
from ....core.tiles import TileGoal
from ....core.validation import is_rectangle
from ....errors import Problem, Remedy
from ....support.messages import gettext
from ...choices import asking, is_sure
from ...goals import is_klotski
from ...options import ReadOptions
from ...reading import Outcome, Reading, Spot
from ...sheet import Sheet, gap_count, is_usual, rush_hour_grid, split_count
from ...source import Source
from ...text import Line
from . import arrows, games, pairs, tiles
from .questions import first_question
from .sheets import blanks_question, find_sheets, goal_sheet

NAME = games.RUSH_GRID
NAMES = (pairs.NAME, *games.NAMES)
CODE = re.compile(r"""[{}\[\]]\s*[,;]?\s*$|["']\s*:|\w\(|[^\s,;];\s*$|</|/>|=\s*[\[({"']""")
LOOKED_AT = 40  # of a text's grids, to tell how they go together
USUAL_TILE_GOAL: tuple[TileGoal] = ("gap-last",)


def recognises(source: Source) -> bool:
    """Only reading can tell, but data under keys is soon ruled out."""
    return not any(re.search(r'\w": ?[\w"[{]', line.text[:2000]) for line in source.filled[:20])


def read(source: Source) -> Iterator[Outcome]:
    options = source.options
    found = find_sheets(source.lines, rejoin=options.format != pairs.NAME)
    first = list(islice(found, LOOKED_AT))
    if len(first) > 2:
        first[0] = _with_count_apart(first[0])
    sheets = chain(first, found)
    if any(map(_is_in_code, first)) or not any(_is_board(sheet, options) for sheet in first[:4]):
        return iter(())
    if source.goal:
        goal = goal_sheet(source.goal.lines)
        return (_read([sheet, goal], options) for sheet in sheets)
    if _are_paired(first, options):
        return (_read([sheet, *islice(sheets, 1)], options) for sheet in sheets)
    goals = tiles.goals_of(first, options)
    if not options.format and (spot := _unexplained_figures(first, options)):
        return _asking_about_the_file(sheets, first, spot, options, goals)
    return (_read([sheet], options, goals) for sheet in sheets)


def _with_count_apart(sheet: Sheet) -> Sheet:
    """A lone number on top of the first of many boards is a count, if all the tiles are there without it."""
    if len(sheet.rows) < 3 or len(sheet.rows[0]) != 1:
        return sheet
    text, (line, column) = sheet.rows[0][0]
    if not text.isdigit():
        return sheet
    rest = replace(
        sheet, rows=sheet.rows[1:], drawn=[], figures=[Line(line, text, column - 1), *sheet.figures]
    )
    is_whole = tiles.fits(rest) and is_rectangle(rest.cells()) and not tiles.start_of(rest).faults
    return rest if is_whole else sheet


def _is_in_code(sheet: Sheet) -> bool:
    texts = chain(sheet.labels(), (line.text for line in sheet.words[:200]))
    return any(CODE.search(text, 0, 400) for text in texts)


def _is_stray_text(sheet: Sheet) -> bool:
    """Keys or phrases among short labels; or a grid so small, among so many words, that it may be chance."""
    labels = sheet.labels()
    phrases, short = sum(" " in label for label in labels), sum(len(label) < 3 for label in labels)
    has_keys = any(len(label) > 1 and label.endswith(":") for label in labels)
    has_phrases = 0 < phrases <= short and short > 3
    may_be_chance = prod(sheet.size) < 9 and len(sheet.words) > 2
    return has_keys or has_phrases or may_be_chance


def _is_board(sheet: Sheet, options: ReadOptions) -> bool:
    """Whether it is a board, even a faulty one. In a list of pieces, equal labels seldom touch."""
    if sheet.drawn and _is_board(sheet.with_blanks_as(EMPTY), options):
        return True
    if _is_stray_text(sheet):
        return False
    if options.format or tiles.fits(sheet) or arrows.fits(sheet):
        return True
    grid = rush_hour_grid(sheet)
    count = len(pieces_in(grid))
    most_split = max(3, count) // (3 if is_rectangle(grid) else 2)  # a ragged row splits some
    if count == 0 or split_count(grid) > most_split:
        return False
    has_empty_row = not all(grid)
    return not has_empty_row and (gap_count(grid) > 0 or is_klotski(grid))


def _are_paired(sheets: Sequence[Sheet], options: ReadOptions) -> bool:
    """Whether every other grid is the goal of its neighbour."""
    if options.format == pairs.NAME:
        return True
    if options.format in (games.RUSH_GRID, games.KLOTSKI_GRID) or len(sheets) % 2 == 1:
        return False
    starts, goals = sheets[::2], sheets[1::2]
    first_two_stand_alone = all(games.game_of(sheet, options) for sheet in sheets[:2])
    if not first_two_stand_alone and not any(games.game_of(goal, options) for goal in goals[1:]):
        return True
    if all(start.is_goal != goal.is_goal for start, goal in zip(starts, goals, strict=True)):
        return True
    return len(sheets) == 2 and not pairs.are_two_puzzles(starts[0], goals[0], options)


def _is_figures(sheet: Sheet, model: Sheet, options: ReadOptions) -> bool:
    """Whether this is no board like the model, but some lines with numbers, such as a program's results."""
    is_alike = _is_board(sheet, options) and games.game_of(sheet, options) == games.game_of(model, options)
    return not is_alike and any(label.isdigit() for label in sheet.labels())


def _unexplained_figures(sheets: Sequence[Sheet], options: ReadOptions) -> Spot | None:
    """Where a text of several boards has figures that could make one of them a goal.

    Figures are explained if each board has some, or if they count the boards.
    """
    boards = [sheet for sheet in sheets if not _is_figures(sheet, sheets[0], options)]
    if len(boards) < 2:
        return None
    spots = [line.spot() for sheet in boards for line in sheet.figures]
    others = [sheet.spot for sheet in sheets if not any(sheet is board for board in boards)]
    figures = [line.numbers() for sheet in boards for line in sheet.figures]
    is_count = len(figures) == 1 and (figures[0] == [len(boards)] or len(sheets) == LOOKED_AT)
    is_explained = not others and (is_count or len(figures) >= len(boards))
    return None if is_explained else min([*spots, *others], default=None)


def _asking_about_the_file(
    sheets: Iterator[Sheet],
    first: Sequence[Sheet],
    spot: Spot,
    options: ReadOptions,
    goals: Sequence[TileGoal],
) -> Iterator[Reading]:
    """Two boards may be a start and its goal. Of more, the first may be the goal of the others."""
    model = first[0]
    game = games.game_of(model, options)
    message = gettext(
        "These figures are not understood, so it is not clear whether one of the boards is a goal."
    )
    remedies = (Remedy(gettext("a puzzle for each board"), "format", game),) if game else ()
    question = Problem(message, (), "start", *spot, remedies)
    boards = [sheet for sheet in first if not _is_figures(sheet, model, options)]
    if len(boards) == 2:
        forwards, backwards = _read(boards, options), _read(boards[::-1], options)
        choices = [*forwards.choices, forwards, *backwards.choices, backwards]
        yield asking(replace(forwards, faults=[]), question, choices)
        return
    for sheet in sheets:
        if not _is_figures(sheet, model, options):
            alone, towards_first = _read([sheet], options, goals), _read([sheet, model], options)
            # Each board has its choices in one order, so that one number settles the whole file.
            usual = alone.choices[0] if alone.choices else alone
            choices = [choice for choice in (towards_first, usual) if is_sure(choice)]
            yield replace(alone, faults=[question], choices=tuple(choices))


def _read(
    sheets: Sequence[Sheet], options: ReadOptions, tile_goals: Sequence[TileGoal] = USUAL_TILE_GOAL
) -> Reading:
    """One grid, or a start and its goal."""
    ordered = sorted(sheets, key=lambda sheet: sheet.is_goal)
    ordered[0].title = ordered[0].title or sheets[0].title
    reading = _read_cells(ordered, options, tile_goals)
    if any(sheet.drawn for sheet in ordered):
        return _asking_about_blanks(reading, ordered, options, tile_goals)
    return reading


def _read_cells(sheets: Sequence[Sheet], options: ReadOptions, tile_goals: Sequence[TileGoal]) -> Reading:
    if len(sheets) == 2:
        reading = pairs.read_pair(sheets[0], sheets[1], options)
    else:
        reading = games.read_alone(sheets[0], options, tile_goals)
    if not reading.draft.has_board or (reading.faults and not reading.choices):
        return reading
    if not gap_count(reading.draft.start):
        return asking(reading, Problem(gettext("This board has no empty cell. Write those as '.'.")), ())
    question = first_question(sheets)
    return asking(reading, question) if question else reading


def _asking_about_blanks(
    unspaced: Reading, sheets: Sequence[Sheet], options: ReadOptions, tile_goals: Sequence[TileGoal]
) -> Reading:
    """Offers the spaces as floor, as outside the board, and as nothing, which is how `unspaced` took them."""

    def offers(reading: Reading, assumption: str) -> list[Reading]:
        found = [each.varied(assumption) for each in reading.choices or [reading] if is_sure(each)]
        if not found:
            return []
        by_label = pairs.by_label(found[0]) if len(sheets) == 2 else None
        return [found[0], by_label] if by_label else [found[0]]

    def with_blanks_as(mark: str) -> Reading:
        return _read_cells([sheet.with_blanks_as(mark) for sheet in sheets], options, tile_goals)

    as_floor = offers(with_blanks_as(EMPTY), gettext("spaces are empty cells"))
    as_walls = offers(with_blanks_as(WALL), gettext("spaces are outside the board"))
    as_nothing = offers(unspaced, gettext("spaces mean nothing"))
    if not (as_floor or as_walls or as_nothing):
        return unspaced
    choices = [*as_walls, *as_floor] if sheets[0].floors() else as_floor
    # A stray space is likelier than a usual board that is drawn with an outline.
    choices = [*as_nothing, *choices] if is_usual(sheets[0].size) else [*choices[:3], *as_nothing]
    question = blanks_question(next(sheet for sheet in sheets if sheet.drawn))
    return asking(Reading.failed(spot=sheets[0].spot), question, choices)
