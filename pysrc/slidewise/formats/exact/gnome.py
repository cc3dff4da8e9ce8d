"""GNOME Klotski: `#` is a wall, `*` the target, `-` a gate, `.` a cell of the goal, and a space or `&` floor.

    Daisy
    ####
    #*a#
    #  #
    ##-#
      .

The rows may be in quotes, as in the game's source. A caption may give the level's name, or its size.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from ...core.board import EMPTY, GATE, WALL, Cell, Piece, cells_by_label
from ...core.validation import Subject, grid_problems
from ...errors import Problem, error_at
from ...support.limits import MAX_SIDE
from ...support.messages import gettext, size_name
from ..drafting import empty_reading
from ..reading import Outcome, Reading
from ..source import Source, each, problem_at
from ..text import Line
from .grid.row_groups import single_spaced
from .grid.skipping import is_prose
from .words import Words, doubting, is_size_of

NAME = "gnome"
TARGET = "*"
GOAL = "."
MARKS = {"#": WALL, "-": GATE, " ": EMPTY, "&": EMPTY, GOAL: EMPTY}
QUOTED_ROW = re.compile(r'[^"]*"([^"]*)"[\s+,;)}]*')
CAPTION = re.compile(
    r"""\s*(/\*|//) | .*\*/\s*$  # a comment, as in C
    | \s*\#+[ ]+[^\W\d]{2}[^\#]*$  # a comment, as in a shell
    | \s*\d+([ ]+\d+\b.*)?\s*$  # a number, or a size""",
    re.VERBOSE,
)
SIZE = re.compile(r"\s*(\d{1,9}) +(\d{1,9})")
# Beyond the walls, a row has only floor, walls and the goal, or else the long pieces of a large level.
OUTER_ROW = re.compile(r"[ &.#*-]*$|[ &]*[.&]|.*(\w)\1\1")


@dataclass
class Level:
    above: list[Line]
    rows: list[Line]  # with any quotes
    below: list[Line] = field(default_factory=list)

    @cached_property
    def is_quoted(self) -> bool:
        return any(map(_is_quoted, self.rows))

    @cached_property
    def width(self) -> int:
        return max(len(row.text) for row in self.rows)

    def could_have_row(self, line: Line) -> bool:
        """Whether a line that was taken for a caption could be pieces beyond the walls, as `ab` could."""
        if self.is_quoted or len(line.text.rstrip()) > self.width or not line.text.isascii():
            return False
        return any(map(str.isalnum, line.text)) and not (CAPTION.match(line.text) or is_prose(line))


def recognises(source: Source) -> bool:
    return any(map(_has_target_and_goal, _levels(source.lines[: 4 * MAX_SIDE])))


def read(source: Source) -> Iterator[Outcome]:
    levels = _levels(source.lines)
    if not levels:
        raise error_at(1, 1, gettext("A GNOME Klotski level is a grid with walls of '#'."))
    return each(levels, _read_level)


def _unquoted(line: Line) -> Line:
    quoted = QUOTED_ROW.fullmatch(line.text[:200])
    return line.cut(*quoted.span(1)) if quoted else line


def _is_quoted(line: Line) -> bool:
    return _unquoted(line) is not line


def _is_row(line: Line, previous: Line | None) -> bool:
    """A row of nothing but spaces counts only in quotes."""
    if line.blank:
        return False
    text = _unquoted(line).text
    if previous and _is_quoted(line) and len(text) == len(_unquoted(previous).text):
        return True
    has_walls = text.count("#") > 1 or ("#" in text and "-" in text)
    return not CAPTION.match(text) and (has_walls or OUTER_ROW.match(text) is not None)


def _levels(lines: Sequence[Line]) -> list[Level]:
    """Each run of two or more rows. Other lines go with the next level, unless they could be a last row."""
    levels: list[Level] = []
    captions: list[Line] = []
    rows: list[Line] = []
    end = Line(0, "")
    for line in [*single_spaced(lines), end]:
        if _is_row(line, rows[-1] if rows else None):
            rows.append(line)
            continue
        caption = _unquoted(line)
        is_below_level = len(rows) > 1
        if is_below_level:
            levels.append(Level(captions, rows))
            captions = []
        else:
            captions += rows
        rows = []
        if is_below_level and levels[-1].could_have_row(caption):
            levels[-1].below.append(caption)
        elif not caption.blank:
            captions.append(caption)
    if levels:
        levels[-1].below += captions
    return levels


def _has_target_and_goal(level: Level) -> bool:
    """The goal is drawn with as many cells as the target has. Where there is floor, one may be a slip."""
    text = "\n".join(_unquoted(row).text.rstrip() for row in level.rows)
    if not ("###" in text and TARGET in text and GOAL in text):
        return False
    most_slips = 1 if " " in text or "&" in text else 0
    return abs(text.count(TARGET) - text.count(GOAL)) <= most_slips


def _bare_rows(level: Level) -> list[Line]:
    """Without their quotes, or without trailing spaces that cannot be floor."""
    if level.is_quoted:
        return list(map(_unquoted, level.rows))
    if _has_visible_floor(level.rows) or all(row.text.endswith("  ") for row in level.rows):
        return [row.cut(0, len(row.text.rstrip())) for row in level.rows]
    return level.rows


def _has_visible_floor(rows: Sequence[Line]) -> bool:
    return any("&" in row.text for row in rows)


def _read_level(level: Level) -> Reading:
    rows = _bare_rows(level)
    reading = _read_rows(rows)
    # Bare spaces may have been trimmed from the end of a row, so only other rows must be equally long.
    if level.is_quoted or _has_visible_floor(rows):
        reading.faults += grid_problems([row.text for row in rows], Subject.START)
    return _with_captions(reading, level)


def _read_rows(rows: Sequence[Line]) -> Reading:
    width = max(len(row.text) for row in rows)
    reading = empty_reading("blocks", len(rows), width, rows[0].spot(0), gettext("a GNOME Klotski level"))
    cells = [row.text.ljust(width) for row in rows]
    start = [[MARKS.get(mark, mark) for mark in row] for row in cells]
    goal = [[TARGET if mark == GOAL else EMPTY for mark in row] for row in cells]
    reading = reading.varied(start=start, goal=goal, match="label", metric="move")
    reading.origin.spots = {
        ("start", (at, col)): row.spot(col) for at, row in enumerate(rows) for col in range(width)
    }
    if _shape_of(TARGET, cells) != _shape_of(GOAL, cells):
        message = gettext("The goal, drawn in '.', must have the shape of the target, '*'.")
        reading.faults.append(Problem(message))
    return reading


def _shape_of(mark: str, rows: Sequence[str]) -> tuple[Cell, ...]:
    cells = cells_by_label(rows).get(mark)
    return Piece(mark, tuple(cells)).shape if cells else ()


def _with_captions(reading: Reading, level: Level) -> Reading:
    """A size, in either of the two lines above the rows, must agree with them. The first words are a name."""
    sizes = {line: size for line in level.above[-2:] if (size := SIZE.match(line.text))}
    for line, size in sizes.items():
        if not is_size_of(reading, [int(size[1]), int(size[2])]):
            actual = size_name(len(reading.draft.start), len(reading.draft.start[0]))
            message = gettext("These numbers are not the size of the level, which is {size}.", size=actual)
            reading = reading.with_fault(problem_at(line.spot(), message))
    above = [line for line in level.above if line not in sizes]
    title = next((line for line in above if not line.numbers()), None)
    words = Words([*above, *level.below], title)
    reading = words.beside_stated_goal(reading)
    if stray := next(filter(level.could_have_row, words.lines), None):
        return doubting(reading, problem_at(stray.spot(), gettext("This line may be a row of the level.")))
    return reading
