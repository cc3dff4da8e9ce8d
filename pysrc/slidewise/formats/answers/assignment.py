"""The puzzles that a file answers: what it may call them, and what an answer to one looks like."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property

from ...core.board import ACROSS, MARKS
from ...core.puzzle import Puzzle
from ...core.tiles import has_single_gap
from ...errors import PuzzleError
from ...support.limits import MAX_SIDE
from ..notations.scanner import NotAMove, Scanner
from ..notations.tile_moves import directions_in
from ..text import Line
from . import claims
from .final import is_marked

ORNAMENTS = "#*_=`>\"' \t"
GENERATED_NAME = re.compile(r"([^,]*\d), .*\bseed \d+")
ENDS_IN_NUMBER = re.compile(r"(.*?)(\d{1,9})")
NUMBERED = re.compile(r"((?:[^\W\d]++[ .#_-]*+){0,3})#?(\d{1,9})")
TABLE_HEADER = re.compile(r"(?i)\W*(car|id|piece|vehicle)\W+(move|steps?)\W*")
LONGEST = 2000  # characters of a line that are looked at


def key_of(name: str) -> str:
    """Names match whatever their case, spacing or Markdown."""
    return " ".join(name.strip(ORNAMENTS).casefold().split())


def _names_of(puzzle: Puzzle) -> Iterator[str]:
    yield from filter(None, (puzzle.name, puzzle.id))
    if generated := GENERATED_NAME.fullmatch(puzzle.name):
        yield generated[1]


class Assignment:
    """A puzzle's place is its index among all, faulty ones included."""

    def __init__(self, puzzles: Sequence[Puzzle | PuzzleError]) -> None:
        self.count = len(puzzles)
        self.puzzles = {place: each for place, each in enumerate(puzzles) if isinstance(each, Puzzle)}
        self.labels = {piece.label for puzzle in self.puzzles.values() for piece in puzzle.start.pieces}
        self.by_name = defaultdict[str, set[int]](set)
        self._by_number = defaultdict[int, set[int]](set)  # that ends a name
        self._stems = set[str]()  # what comes before such a number
        for place, puzzle in self.puzzles.items():
            for key in map(key_of, _names_of(puzzle)):
                self.by_name[key].add(place)
                if (found := ENDS_IN_NUMBER.fullmatch(key)) and not GENERATED_NAME.fullmatch(key):
                    self._stems.add(found[1])
                    self._by_number[int(found[2])].add(place)

    def meant(self, name: str) -> set[int]:
        """The places that it could mean. `Puzzle 2` is the second, and also one that is called `Level 2`."""
        key = key_of(name)
        if key in self.by_name:
            return self.by_name[key]
        found = NUMBERED.fullmatch(key)
        if not found:
            return set()
        if found[2] in self.by_name:
            return self.by_name[found[2]]
        number = int(found[2])
        by_name = self._by_number.get(number, set())
        if found[1] and found[1] in self._stems and len(self.puzzles) == self.count:
            return by_name
        return by_name | {number - 1} if 0 < number <= self.count else by_name

    def in_order(self, count: int) -> Sequence[int] | None:
        """The places of so many answers, if there is one for each puzzle, or for each sound one."""
        return next((each for each in (range(self.count), list(self.puzzles)) if len(each) == count), None)

    @cached_property
    def scanner(self) -> Scanner:
        """For the pieces of any of the puzzles."""
        return Scanner(
            {label: ACROSS for each in self.puzzles.values() for label in each.start.by_label}, ACROSS
        )

    @cached_property
    def has_tiles(self) -> bool:
        return any(has_single_gap(puzzle.start) for puzzle in self.puzzles.values())

    @cached_property
    def _widths(self) -> set[int]:
        return {puzzle.start.width for puzzle in self.puzzles.values()}

    def is_row(self, text: str) -> bool:
        """Whether it could be a row of one of the boards."""
        cells = text.split() if " " in text.strip() else list(text.strip())
        labels = self.scanner.labels
        return len(cells) in self._widths and all(cell in labels or cell in MARKS for cell in cells)

    def count_moves(self, text: str) -> int:
        """On one line, as far as they can be read."""
        text = (
            re.sub(r"[*`]|^\s*[-+>] ", " ", text[:LONGEST])
            if "*" not in self.scanner.labels
            else text[:LONGEST]
        )
        if self.has_tiles:
            if directions := directions_in([text]):
                return len(directions)
            if (words := re.findall(r"[^\s,;\[\]]+", text)) and all(
                word in self.scanner.labels for word in words
            ):
                return len(words)
        moves = []
        with suppress(NotAMove):
            for move in self.scanner.moves_in(re.sub("[\"']", " ", text)):
                moves.append(move)
        return len(moves) if moves and moves[0].label in self.scanner.labels else 0

    def is_moves_or_claim(self, text: str) -> bool:
        return self.count_moves(text) > 0 or claims.is_claim(text) or claims.says_nothing_to_do(text)

    def could_be_answer(self, line: Line) -> bool:
        """Whether it could be a line of an answer, rather than a name, a date or a greeting."""
        text = line.text[:LONGEST].strip()
        if not text:
            return False
        is_coordinates = len(numbers := line.numbers()) == 4 and max(numbers) < MAX_SIDE
        return (
            self.is_moves_or_claim(text)
            or (":" in text and self.is_moves_or_claim(text.partition(":")[2]))
            or claims.says_no_answer(text)
            or bool(claims.MENTION.search(text) or TABLE_HEADER.fullmatch(text))
            or is_marked(text)
            or is_coordinates
            or self.is_row(text)
            or re.search(r"\w\.\.|\.\.\w", text) is not None
        )
