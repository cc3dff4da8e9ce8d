"""Answers as `slidewise solve` prints them for a person: a name, a note, the boards, a verdict and the moves.

The command always writes English, so its wording is part of this format.
"""

import re
from collections.abc import Sequence

from ...core.moves import Move
from ...support.limits import MAX_LABEL
from ..notations.parsed import Parsed
from ..notations.scanner import DIRECTION, stretch_of
from ..notations.writing import NO_SOLUTION
from ..text import Line, paragraphs
from .answer import MISSING, Answer, Entry

NOTE = "Read as "
SOLVED = re.compile(r"[\d,]+ \w+(, proved shortest|; at least [\d,]+ \w+ needed)\.")
DISPROOF, STOP = "No solution exists", "Stopped at the "
STRETCH = re.compile(rf"({DIRECTION}) (\d\d?)")
MOVE = re.compile(rf"\d+\. (.{{1,{MAX_LABEL}}}?) ({STRETCH.pattern}(?: then {STRETCH.pattern})*)(?: ++# .*)?")


def _solution(lines: Sequence[Line]) -> Answer:
    """Labels stand as they are, so each line is read by its form.

    If one was edited, all are read as usual.
    """
    moves = []
    for line in lines:
        if found := MOVE.fullmatch(line.raw.strip()):
            path = "".join(stretch_of(*stretch) for stretch in STRETCH.findall(found[2]))
            moves.append(Move(found[1], path))
        elif not line.raw.startswith("# "):  # the heading of a stage
            return Answer(lines)
    return Answer(lines, Parsed("words", moves))


def entries(lines: Sequence[Line]) -> list[Entry]:
    """None at all unless the text is such reports, or the verdict and the moves of one."""
    parts, found = paragraphs(lines), []
    for at, (verdict, *moves) in enumerate(parts):
        heading = parts[at - 2] if at > 1 else []
        is_noted = 1 <= len(heading) <= 2 and heading[-1].raw.startswith(NOTE)
        names = (heading[0].raw,) if is_noted and len(heading) == 2 else ()
        if SOLVED.fullmatch(verdict.raw.strip()) and (is_noted or len(parts) <= 2):
            found.append(Entry(names, _solution(moves)))
        elif is_noted and verdict.raw.startswith(DISPROOF):
            found.append(Entry(names, Answer([verdict.saying(NO_SOLUTION)])))
        elif is_noted and verdict.raw.startswith(STOP):
            found.append(Entry(names, MISSING))
    return found
