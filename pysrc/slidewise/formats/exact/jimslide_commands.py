"""The lines of a Jimslide file, as commands. `jimslide` makes a puzzle of them.

Jimslide refuses a line that is neither a comment nor a command that it knows, colon and all. Here such a line
is a `Slip`, to be asked about.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from ...errors import Problem, PuzzleError, error_at
from ...support.messages import alternatives, gettext, quoted
from ..source import problem_at
from ..text import Line
from .keys import near_misses

COMMENT_MARKS = ("!", "#")
# The arguments run up to a comment. A quoted letter may be a comment's mark.
COMMAND = re.compile(r"\s*+(?P<name>[A-Za-z]++)\s*+(?P<colon>:)?(?P<arguments>(?:'.'|[^!#])*+)")
QUOTED_LETTER = re.compile(r"'(.)'")
NUMBER = re.compile(r"-?\d{1,9}")
WORD = re.compile(r"[^\W\d]")

NUMBER_COUNTS = {"xsize": 1, "ysize": 1, "lockx": 1, "locky": 1, "hwall": 3, "vwall": 3}
NUMBERS_BEFORE_PAIRS = {"wall": 0, "piece": 1, "put": 1, "win": 1}
UNSUPPORTED = ("xstep", "ystep")
# These tell Jimslide how to search and what to print, and change no puzzle.
SETTINGS = (
    *("bigmem", "smallmem", "numthreads", "diskthreads", "cachepercent", "useletters", "hexprint"),
    *("winonly", "nograph", "noconcurrent", "cutoff", "directed", "checkfulltree"),
)
NAMES = (*NUMBER_COUNTS, *NUMBERS_BEFORE_PAIRS, *UNSUPPORTED, *SETTINGS)
MOST_SLIPS = 20  # with more, no choice is worth offering


@dataclass(frozen=True)
class Command:
    """`put: 3 (1,0) 'T'` has the name "put", the numbers 3, 1 and 0, and the letter T."""

    name: str
    numbers: list[int]
    letter: str
    line: Line

    def check(self) -> None:
        """Raises PuzzleError if it cannot be carried out."""
        if self.name in UNSUPPORTED:
            message = gettext(
                "{command} is not supported: pieces move a cell at a time.", command=quoted(self.name)
            )
            raise self.error(message)
        if not self._has_right_count():
            raise self.error(gettext("{command} has the wrong count of numbers.", command=quoted(self.name)))

    def error(self, message: str) -> PuzzleError:
        return error_at(*self.line.spot(), message)

    def _has_right_count(self) -> bool:
        if self.name in NUMBERS_BEFORE_PAIRS:
            in_pairs = len(self.numbers) - NUMBERS_BEFORE_PAIRS[self.name]
            return in_pairs > 0 and in_pairs % 2 == 0
        return self.name in SETTINGS or len(self.numbers) == NUMBER_COUNTS[self.name]


@dataclass(frozen=True)
class Slip:
    """A line that is no command, with the commands that it may be meant for; the likeliest first."""

    line: Line
    message: str
    meanings: list[Command]

    @property
    def question(self) -> Problem:
        return problem_at(self.line.spot(), self.message)


@dataclass
class Script:
    """Every line of a file is in one of these."""

    commands: list[Command] = field(default_factory=list)
    words: list[Line] = field(default_factory=list)  # comments, and a title
    slips: list[Slip] = field(default_factory=list)


def parse(lines: Sequence[Line]) -> Script:
    script = Script()
    for line in lines:
        if line.text.lstrip().startswith(COMMENT_MARKS):
            script.words.append(line)
            continue
        parsed = _parse_line(line)
        if isinstance(parsed, Command):
            script.commands.append(parsed)
        elif line is lines[0] and _is_title(parsed):
            script.words.append(line)
        else:
            script.slips.append(parsed)
        if len(script.slips) > MOST_SLIPS:
            raise PuzzleError(script.slips[0].question)
    return script


def _is_title(slip: Slip) -> bool:
    """It is like no command, and gives no place."""
    return not slip.meanings and "(" not in slip.line.text


def _parse_line(line: Line) -> Command | Slip:
    found = COMMAND.match(line.text)
    if not found:
        return _unknown(line, [])
    name = found["name"].lower()
    arguments = found["arguments"]
    if name not in NAMES:
        return _unknown(line, [_command(meant, arguments, line) for meant in near_misses(name, NAMES)])
    command = _command(name, arguments, line)
    if not found["colon"]:
        return Slip(line, gettext("{command} needs a colon after it.", command=quoted(name)), [command])
    if WORD.search(QUOTED_LETTER.sub("", arguments)):
        message = gettext("{command} takes only numbers. A comment begins with '!'.", command=quoted(name))
        return Slip(line, message, [command])
    return command


def _unknown(line: Line, meanings: list[Command]) -> Slip:
    if not meanings:
        return Slip(line, gettext("Jimslide has no such command. A comment begins with '!'."), [])
    meant = alternatives(quoted(command.name) for command in meanings)
    return Slip(line, gettext("Jimslide has no such command. Did you mean {meant}?", meant=meant), meanings)


def _command(name: str, arguments: str, line: Line) -> Command:
    numbers = [int(digits) for digits in NUMBER.findall(QUOTED_LETTER.sub("", arguments))]
    letter = QUOTED_LETTER.search(arguments)
    return Command(name, numbers, letter[1].strip() if letter else "", line)
