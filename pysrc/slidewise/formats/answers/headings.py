"""Finds the lines that say which puzzle is answered next: `Gridlock:`, `Exercise 2`, `Q2`, `#2`, `2.`."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from ...errors import Problem, PuzzleError
from ...support.limits import MAX_NAME
from ...support.messages import gettext, quoted, sentences
from ..text import Line, filled
from .assignment import Assignment, key_of

PUZZLE_WORDS = {"puzzle", "problem", "exercise", "question", "level", "board", "card", "task", "q", "no", "#"}
PUZZLE_WORDS |= {"puzle", "谜题"}  # as the page's answer sheet has it in its other languages
STEP_WORDS = {"move", "step", "turn", "tile", "piece", "car", "truck", "block", "vehicle"}
ORNAMENT = re.compile(r"""(?:[\s*_`>"']|#++(?!\d)|-\s)*+""")
NUMBERED = re.compile(r"(?P<words>(?:[^\W\d_]++[ .]?){0,3}?(?:#|[-_](?<=\w.))?)(?P<number>\d{1,9})(?![\d\w])")
REMARK = re.compile(r"[*_]*\s*\(([^()]{1,100})\)")
MARK = re.compile(r"""[*_"']*[ ]*(?::|=|\)|\.(?![\d.])|\t|-(?=\s)|$)[*_]*""")
NAME_END = re.compile(r"(?<=\S)(?!\w)")


class Kind(Enum):
    NAME = auto()  # a puzzle's name or id
    USUAL = auto()  # a number after a word such as "Puzzle"
    OTHER = auto()  # a number alone, or after any other word


class Heading(NamedTuple):
    row: int  # the index of its line
    kind: Kind
    name: str  # as it is written
    words: str  # before its number, in lower case
    number: int | None
    rest: Line  # of its line
    is_marked: bool  # by a colon, a full stop or the like


def _rest(line: Line, end: int, assignment: Assignment) -> tuple[Line, bool]:
    """What follows a name or a number, and whether punctuation sets it off.

    A remark in brackets is dropped.
    """
    text = line.text
    if (remark := REMARK.match(text, end)) and not assignment.is_moves_or_claim(remark[1]):
        end = remark.end()
    if mark := MARK.match(text, end):
        return line.cut(mark.end()), bool(mark[0].strip("*_\"' "))
    if text.startswith(",", end):  # as in CSV without a header
        rest = line.cut(end + 1)
        is_quoted = rest.raw.count('"') == 2
        return (rest.saying(rest.raw.replace('"', " ")) if is_quoted else rest), False
    return line.cut(end), False


class _Finder:
    def __init__(self, assignment: Assignment) -> None:
        self._assignment = assignment
        self._first_words = {self._first_word(name) for name in assignment.by_name}
        self._longest = max(map(len, assignment.by_name), default=0)

    @staticmethod
    def _first_word(text: str) -> str:
        found = re.search(r"\w+", text[:MAX_NAME])
        return found[0].casefold() if found else ""

    def heading(self, index: int, line: Line) -> Heading | None:
        ornament = ORNAMENT.match(line.text)
        start = ornament.end() if ornament else 0
        found = self._by_name(index, line, start) or self._by_number(index, line, start)
        return found if found and not self._is_part_of_answer(line, found) else None

    def _by_name(self, index: int, line: Line, start: int) -> Heading | None:
        text = line.text
        if self._first_word(text) not in self._first_words:
            return None
        ends = [end.start() for end in NAME_END.finditer(text[: start + 2 * self._longest + 1], start + 1)]
        for end in reversed(ends):
            for written in (text[start:end], line.raw[start:end]):
                key = key_of(written)
                if (
                    key in self._assignment.by_name
                    and not key.isdigit()
                    and not text[end : end + 1].isalnum()
                ):
                    return Heading(index, Kind.NAME, written, "", None, *_rest(line, end, self._assignment))
        return None

    def _by_number(self, index: int, line: Line, start: int) -> Heading | None:
        found = NUMBERED.match(line.text, start)
        if not found:
            return None
        words = found["words"].lower().strip(" ._-")
        words = words.removesuffix("#").strip() or words
        rest, is_marked = _rest(line, found.end(), self._assignment)
        if words in STEP_WORDS or (" " in words and not is_marked):
            return None
        kind = Kind.USUAL if words in PUZZLE_WORDS else Kind.OTHER
        return Heading(index, kind, found[0], words, int(found["number"]), rest, is_marked)

    def _is_part_of_answer(self, line: Line, heading: Heading) -> bool:
        """Whether the line only happens to begin like a heading: `A+2`, `1 2 3`, `U3`, `Row 3 is blocked`."""
        assignment, rest = self._assignment, heading.rest
        is_answered = assignment.is_moves_or_claim(rest.text)
        if assignment.is_row(line.text) or (line.numbers() and not rest.blank):
            return not (heading.is_marked and rest.text.strip() == "-1")
        if heading.is_marked and is_answered:
            return False
        if assignment.count_moves(line.text):
            return not self._could_be_heading_too(heading)
        is_distinctive = heading.kind is Kind.USUAL or (heading.kind is Kind.NAME and len(heading.name) > 3)
        return not (is_distinctive or heading.is_marked or rest.blank or is_answered)

    def _could_be_heading_too(self, heading: Heading) -> bool:
        """`Q2` is also a move of truck Q, `2` one of tile 2, and `2 LLDR` looks like one.

        The file will tell.
        """
        assignment, rest = self._assignment, heading.rest
        if re.fullmatch(r"(?i)q\d+", heading.name):
            return rest.blank or assignment.is_moves_or_claim(rest.text)
        return (
            not heading.words
            and assignment.has_tiles
            and (rest.blank or assignment.count_moves(rest.text) > 2)
            and heading.number is not None
        )


def _bodies(headings: Sequence[Heading], lines: Sequence[Line]) -> list[list[Line]]:
    ends = [*(heading.row for heading in headings[1:]), len(lines)]
    return [[each.rest, *lines[each.row + 1 : end]] for each, end in zip(headings, ends, strict=False)]


def _without_moves_of_q(
    headings: list[Heading], lines: Sequence[Line], assignment: Assignment
) -> list[Heading]:
    """Where other moves are written like `X4`, a `Q2` is a heading only if all are such, and all differ."""
    doubtful = [each for each in headings if re.fullmatch(r"(?i)q\d+", each.name) and not each.is_marked]
    text = "\n".join(line.raw for line in lines) if doubtful else ""
    if (
        assignment.scanner.labels.isdisjoint("Qq")
        or "+" in text
        or not re.search(r"\b[A-PR-Za-pr-z]\d\b", text)
    ):
        return headings
    is_first = not any(map(assignment.could_be_answer, lines[: doubtful[0].row]))
    all_differ = len({each.name for each in doubtful}) == len(doubtful) == len(headings)
    return (
        headings
        if is_first and all_differ and len(doubtful) > 1
        else [h for h in headings if h not in doubtful]
    )


def _without_bare_numbers(
    headings: list[Heading], lines: Sequence[Line], assignment: Assignment
) -> list[Heading]:
    """A number alone on its line may be the count of the moves beneath it, or one of a list of tiles."""
    bodies = dict(zip(headings, _bodies(headings, lines), strict=True))
    bare = [each for each in headings if lines[each.row].text.strip().isdigit()]
    counts = [sum(assignment.count_moves(line.text) for line in bodies[each]) for each in bare]
    are_counts = all(count == each.number for each, count in zip(bare, counts, strict=True))
    are_tiles = assignment.has_tiles and any(not filled(bodies[each]) for each in bare)
    are_under_others = len(bare) < len(headings) and any(each.kind is not Kind.OTHER for each in headings)
    dropped = set(bare) if are_counts or are_tiles or are_under_others else set()
    return [each for each in headings if each not in dropped]


class _StepFinder:
    """Moves are numbered too, from 1 again for each puzzle."""

    def __init__(self, headings: Sequence[Heading], lines: Sequence[Line], assignment: Assignment) -> None:
        self._headings, self._assignment = headings, assignment
        self._bodies = _bodies(headings, lines)

    def without_steps(self) -> list[Heading]:
        kept, at = [], 0
        while at < len(self._headings):
            if steps := self._steps_from(at):
                at += steps
            else:
                kept.append(self._headings[at])
                at += 1
        return kept

    def _counts_on(self, first: int, at: int) -> bool:
        if at == len(self._headings):
            return False
        heading = self._headings[at]
        is_like_first = heading.kind is Kind.OTHER and heading.words == self._headings[first].words
        return is_like_first and heading.number == at - first + 1

    def _moves_under(self, at: int) -> int:
        return sum(self._assignment.count_moves(line.text) for line in self._bodies[at])

    def _steps_from(self, first: int) -> int:
        """How many headings from here on are only the numbers of a list of moves."""
        end = first
        while self._counts_on(first, end) and self._is_step(end, is_first=end == first):
            end += 1
        if end == first:
            return 0
        are_single = all(self._moves_under(at) <= 1 for at in range(first, end))
        is_under_heading = first > 0 and not any(
            map(self._assignment.could_be_answer, self._bodies[first - 1])
        )
        if is_under_heading and (are_single or self._is_sure(first - 1)):
            return end - first
        is_one_for_each = end - first == self._assignment.count == len(self._headings)
        goes_on = self._counts_on(first, end)
        return end - first if are_single and end - first > 1 and not (is_one_for_each or goes_on) else 0

    def _is_step(self, at: int, *, is_first: bool) -> bool:
        """It has a move, or else something that is no answer, such as a mistyped move."""
        text = self._headings[at].rest.text
        if self._assignment.count_moves(text):
            return True
        return (
            not is_first
            and bool(text.strip())
            and not self._assignment.could_be_answer(self._headings[at].rest)
        )

    def _is_sure(self, at: int) -> bool:
        """Whether this heading is one of several like it.

        A lone `Level 2` may be the student's own header.
        """
        heading = self._headings[at]
        like = [each for each in self._headings if (each.kind, each.words) == (heading.kind, heading.words)]
        if heading.kind is Kind.USUAL and len(like) == 1:
            raise unclear(
                gettext(
                    "The numbers after {heading} could be of puzzles or of moves.",
                    heading=quoted(heading.name),
                ),
                heading.rest,
            )
        return heading.kind is Kind.NAME or (len(like) > 1 and bool(heading.words))


def unclear(cause: str, line: Line | None = None) -> PuzzleError:
    consequence = gettext("It is unclear which answer goes with which puzzle, so none was graded.")
    return PuzzleError(
        Problem(sentences(cause, consequence), line=line.number if line else None, column=1 if line else None)
    )


def sections(lines: Sequence[Line], assignment: Assignment) -> list[tuple[Heading, list[Line]]]:
    """Each heading with its lines, the rest of its own first. Raises PuzzleError if that is unclear."""
    finder = _Finder(assignment)
    headings = [
        found for index, line in enumerate(lines) if not line.blank and (found := finder.heading(index, line))
    ]
    headings = _without_bare_numbers(_without_moves_of_q(headings, lines, assignment), lines, assignment)
    headings = _StepFinder(headings, lines, assignment).without_steps()
    return list(zip(headings, _bodies(headings, lines), strict=True))
