"""Korf's lists: on each line an index and the tiles, with 0 for the gap, and perhaps some figures.

    1  1 4 2 3 0 5 6 7 8
    2  3 1 2 6 4 5 0 7 8  2 17

The goal has the gap first.
"""

import re
from collections.abc import Iterator, Sequence
from math import isqrt

from ...core.tiles import TileGoal
from ...errors import error_at
from ...support.messages import gettext
from ..choices import asking
from ..options import ReadOptions
from ..reading import Outcome, Reading
from ..sheet import Sheet, in_rows
from ..source import Source, each, problem_at
from ..text import Line
from .grid import tiles
from .one_per_line import puzzles_and_words, sample
from .words import Words

NAME = "korf"
SIDES = (6, 5, 4, 3)
MOST_FIGURES = 4
FEWEST_NUMBERS = 8  # on a line that may be a puzzle with a slip
LONGEST_LINE = 400
NUMBER = re.compile(r"[0-9]+")


def recognises(source: Source) -> bool:
    """A lone puzzle; or, among the first four lines, two or more whose indexes all differ."""
    lines = sample(source.filled, _resembles_puzzle, 4)
    indexes = [sheet.title for sheet in map(_puzzle_sheet, lines) if sheet]
    fewest = 1 if len(lines) == 1 else 2
    return len(indexes) >= fewest and len(set(indexes)) == len(indexes)


def read(source: Source) -> Iterator[Outcome]:
    options = source.options
    goal = None if options.named_goal else _unindexed_tiles(source.filled)
    others = [line for line in source.filled if not (goal and line.spot() == goal.spot)]
    lines, words = puzzles_and_words(others, _resembles_puzzle)
    words = Words(words.lines, unread=words.unread)  # each puzzle is named by its index, and not by a title
    sheets = [sheet for sheet in map(_puzzle_sheet, lines[: tiles.MOST_COMPARED]) if sheet]
    goals = _goals(sheets, options)

    def read_line(line: Line) -> Reading:
        reading = _read_line(line, options, goals)
        if goal:
            reading = _asking_about_goal(reading, goal)
        return words.beside_assumed_goal(reading, options)

    return each(lines, read_line)


def _numbers_in(line: Line) -> list[int]:
    """Whatever stands between them."""
    return [int(digits) for digits in NUMBER.findall(line.text, 0, LONGEST_LINE)]


def _resembles_puzzle(line: Line) -> bool:
    return len(_numbers_in(line)) >= FEWEST_NUMBERS


def _sheet(numbers: Sequence[int], side: int, line: Line) -> Sheet | None:
    """None unless the numbers are each tile of such a board once."""
    if side not in SIDES or sorted(numbers) != list(range(side * side)):
        return None
    return Sheet(in_rows([(str(tile), line.spot()) for tile in numbers], side), line.spot())


def _puzzle_sheet(line: Line) -> Sheet | None:
    """Its title is the index, which may end in a full stop or a colon."""
    text = line.text.strip()
    if len(text) > LONGEST_LINE:
        return None
    numbers = line.saying(text.replace(".", " ", 1).replace(":", " ", 1)).numbers()
    for side in SIDES:
        end = 1 + side * side
        figures = numbers[end:]
        if len(figures) <= MOST_FIGURES and (sheet := _sheet(numbers[1:end], side, line)):
            sheet.title = str(numbers[0])
            sheet.left_out = (gettext("the figures after the tiles"),) if figures else ()
            return sheet
    return None


def _unindexed_tiles(lines: Sequence[Line]) -> Sheet | None:
    """The first line of tiles without an index, such as `# goal: 1 2 3 4 5 6 7 8 0`."""
    for line in lines:
        numbers = _numbers_in(line)
        if sheet := _sheet(numbers, isqrt(len(numbers)), line):
            return sheet
    return None


def _goals(sheets: Sequence[Sheet], options: ReadOptions) -> list[TileGoal]:
    """The goals that the file could have. More than one makes a question.

    Anyone may number 8-puzzles, or put a board's size before its tiles. Such a file need not be Korf's, so
    the goals of a plain grid come first, unless the tiles speak for the gap first.
    """
    if options.format or options.named_goal or not sheets:
        return [options.named_goal or "gap-first"]
    side, _ = sheets[0].size
    korfs = tiles.goals_of(sheets, options, "gap-first")
    index_may_be_size = len(sheets) == 1 and int(sheets[0].title) in (side, side * side - 1)
    if index_may_be_size or side == 3:
        plain = tiles.goals_of(sheets, options)
        if index_may_be_size or "gap-first" not in plain:
            return list(dict.fromkeys([*plain, *korfs]))
    return korfs


def _read_line(line: Line, options: ReadOptions, goals: Sequence[TileGoal]) -> Reading:
    sheet = _puzzle_sheet(line)
    if not sheet:
        message = gettext("Expected an index, and then each tile once, with 0 for the gap.")
        raise error_at(*line.spot(), message)
    reading = tiles.read_sheet(sheet, options, goals)
    for one in (reading, *reading.choices):
        one.note.read_as = gettext("one of Korf's lists")
    return reading


def _asking_about_goal(reading: Reading, goal: Sheet) -> Reading:
    """Offers these tiles as the goal, and then the usual goals."""
    line, _ = goal.spot
    stated = Reading(reading.draft, reading.note, reading.origin).varied(goal=tiles.tile_grid(goal))
    stated.note.assumed = [gettext("the goal is on line {line}", line=line)]
    usual = [choice.varied() for choice in reading.choices or [reading]]
    for choice in usual:
        choice.note.ignored.append(gettext("the tiles on line {line}", line=line))
    question = problem_at(goal.spot, gettext("These tiles have no index, so they may be the goal."))
    return asking(reading, question, [stated, *usual])
