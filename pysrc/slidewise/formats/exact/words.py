"""The lines round a puzzle in a named format: a title, comments and other words.

The title is the puzzle's name, and the note lists the rest. The user is asked if such a line has figures that
could belong to the puzzle, or speaks of a goal that was only assumed.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from ...errors import Problem
from ...support.messages import gettext
from ..choices import asking, is_sure
from ..drafting import words_on
from ..goals import OF_THE_EXIT, OF_THE_GOAL, heeding
from ..options import ReadOptions
from ..reading import Reading
from ..source import problem_at
from ..text import Line, is_number, title_from

COMMENT_MARKS = ("#", "//")
RULE = re.compile(r"[-=+|#*/_\s]*")
LONGEST = 400  # characters of a line that are looked at


def has_comment_mark(line: Line) -> bool:
    return line.raw.lstrip().startswith(COMMENT_MARKS)


def has_figures(line: Line) -> bool:
    """Three numbers, as in `A,H,1,3,2`; or two and nothing else. `Level 3 of 40` and `7` are only words."""
    fields = line.cut(0, LONGEST).fields()
    count = sum(map(is_number, fields))
    return count >= 3 or count == len(fields) == 2


def is_size_of(reading: Reading, numbers: Sequence[int]) -> bool:
    """Whether the numbers are the board's sides, in either order. One number stands for both."""
    start = reading.draft.start
    return bool(start) and set(numbers) == {len(start), len(start[0])}


def doubting(reading: Reading, question: Problem) -> Reading:
    """Asks whether the reading is meant as it stands. One that has an error keeps only that."""
    return asking(reading, question) if reading.choices or is_sure(reading) else reading


def _speaks_of_goal(line: Line) -> bool:
    text = line.text[:LONGEST].rstrip()
    return bool(OF_THE_EXIT.search(text) or OF_THE_GOAL.search(text))


@dataclass(frozen=True)
class Words:
    """They are examined once, however many puzzles share them."""

    lines: Sequence[Line]
    title: Line | None = None  # one of the lines
    unread: Sequence[Line] = ()  # other lines, which get an error of their own but may speak of the goal

    @classmethod
    def around(cls, above: Sequence[Line], below: Sequence[Line] = ()) -> "Words":
        """Of one puzzle. Its title is the first line above it that is more than a rule."""
        title = next((line for line in above if not RULE.fullmatch(line.text)), None)
        return cls([*above, *below], title)

    def noted(self, reading: Reading) -> Reading:
        """The reading and its choices, named by the title, with the other lines listed as ignored."""
        if not self.lines:
            return reading
        noted = reading.varied(name=title_from(self.title)) if self.title else reading.varied()
        noted.note.ignored += self._ignored
        noted.choices = tuple(map(self.noted, reading.choices))
        return noted

    def beside_stated_goal(self, reading: Reading) -> Reading:
        """As `noted`, and a question if a line has figures other than the board's size."""
        noted = self.noted(reading)
        for line in self._with_figures:
            if not is_size_of(reading, line.numbers()):
                message = gettext("These figures are not understood, and may belong to the puzzle.")
                return doubting(noted, problem_at(line.spot(), message))
        return noted

    def beside_assumed_goal(self, reading: Reading, options: ReadOptions) -> Reading:
        """As `beside_stated_goal`, and a question if a line speaks of the exit or the goal."""
        noted = self.beside_stated_goal(reading)
        if self._about_goal and (noted.choices or is_sure(noted)):
            return heeding(noted, self._about_goal, options)
        return noted

    @cached_property
    def _ignored(self) -> tuple[str, ...]:
        return words_on(line.number for line in self.lines if line is not self.title)

    @cached_property
    def _with_figures(self) -> list[Line]:
        return [line for line in self.lines if _could_be_data(line)]

    @cached_property
    def _about_goal(self) -> list[Line]:
        return list(filter(_speaks_of_goal, [*self.lines, *self.unread]))


def _could_be_data(line: Line) -> bool:
    """A comment is never data; but `#,0,2,H,2` is a vehicle, and no comment."""
    is_comment = has_comment_mark(line) and not line.raw.lstrip().startswith(("#,", "#;", "#\t"))
    return not is_comment and has_figures(line)
