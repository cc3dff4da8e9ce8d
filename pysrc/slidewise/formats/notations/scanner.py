"""Finds the moves on a line that name their piece: `A+2`, `XR3`, `C down 2`, `C↓`, `C [1,1] -> [2,1]`."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ...core.board import ACROSS, Cell
from ...core.moves import DIRECTION_WORDS
from ...core.puzzle import Puzzle
from ...core.rules import Rules
from ...support.limits import MAX_SIDE
from ..exact.json_text import STRING

NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
UNITS = ("cell", "step", "square", "space", "unit", "position", "place", "spot")
NOUNS = ("piece", "car", "truck", "vehicle", "block", "tile")
LINKING_WORDS = ("first", "then", "next", "finally", "and", "move", "slide", "the", *NOUNS)
VOCABULARY = {
    *DIRECTION_WORDS.values(),
    *NUMBER_WORDS,
    *UNITS,
    *(f"{unit}s" for unit in UNITS),
    *LINKING_WORDS,
    *("moves", "goes", "to", "by", "turn", "solution", "answer", "path", "gap", "blank"),
}
ARROWS = dict(zip("←⇐⬅↑⇑⬆→⇒➡↓⇓⬇", "LLLUUURRRDDD", strict=True))
FARTHEST = 2 * MAX_SIDE  # cells; by then a piece has left any board

END = r"(?=[\s,;\])]|\.?$|\.\s)"
DIRECTION = "|".join(DIRECTION_WORDS.values())
COUNT = rf"\d{{1,9}}|{'|'.join(NUMBER_WORDS)}"
UNIT = rf"(?:[ \t]+(?:{'|'.join(UNITS)})(?:s|\(s\))?)?"
ARROW = rf"[{''.join(ARROWS)}]\ufe0f?"
CELL = r"[\[(]\s*(\d{1,3})\s*,\s*(\d{1,3})\s*[\])]"
# `2 cells to the left`, `left by 2 cells`, `left-2`, or only `left`.
STRETCH = re.compile(
    rf"(?:({COUNT}){UNIT} (?:to the )?({DIRECTION}){END}"
    rf"|({DIRECTION})(?:(?:[ \t]*(?:by )?|[-_])({COUNT}){UNIT}{END}|{END}))",
    re.IGNORECASE,
)
IN_WORDS = re.compile(
    rf"(?:[\s,;:]++|[-_](?=[a-z]))(?:(?:moves?|goes|to|the|by|-|->|→) )*"
    rf"{STRETCH.pattern}"
    rf"(?:(?:\s+(?:then|and)\s+|\s*,\s*(?=(?:{DIRECTION}) \d)){STRETCH.pattern})*",
    re.IGNORECASE,
)
SPACED_COUNT = re.compile(
    rf"(?:[ \t]++([UDLR])|[ \t]*+({ARROW}))[ \t]++(\d{{1,9}})(?![^\s,;\]])", re.IGNORECASE
)
PATH = re.compile(rf"[ \t:]*+((?:[UDLR]\d{{0,9}})++|(?:{ARROW}\d{{0,9}})++){END}", re.IGNORECASE)
FIELD_SEPARATOR = r"(?:\s*+[,;]|[^\S\t]*+\t)\s*+"
SIGNED = re.compile(
    rf"""(?:\s*+(?=[-+])|{FIELD_SEPARATOR}["']?|\s++)([-+]?\d{{1,9}})(?:\.0+|,0+$)?["']?{END}"""
)
WITHOUT_PLUS = re.compile(rf"([1-9]\d?){END}")
CELL_TO_CELL = re.compile(rf"[\s:]*+(?:from )?{CELL}\s*+(?:-+>|=>|→|to)\s*+{CELL}", re.IGNORECASE)

PUNCTUATION = re.compile(r"[\s,;\[\]()]++|\.(?!\S)|[-=]+>|→")
COUNTER = re.compile(r"\d++[.):](?=\s)|(?:move|step|turn) ?\d++ ?[.):-](?=\s|$)", re.IGNORECASE)
LINKING_WORD = re.compile(rf"(?:{'|'.join(LINKING_WORDS)})[,:]?\s+", re.IGNORECASE)
IN_QUOTES = re.compile(rf"{STRING}|'[^']+'")
UNKNOWN_LABEL = re.compile(r"(?![^\W\d][a-z]{2})\w{1,2}")  # "Car" is no piece Ca going right


class WrittenMove(NamedTuple):
    notation: str
    label: str
    path: str = ""
    cells: tuple[Cell, Cell] | None = None  # from and to, in the writer's own coordinates, in place of a path
    sign: str = ""  # of a signed move: "+", "-", or "none" where it is written like B1


class NotAMove(Exception):
    """The text from this index on is no move."""

    def __init__(self, index: int, *, needs_axis: bool = False) -> None:
        self.index, self.needs_axis = index, needs_axis


def stretch_of(direction: str, count: str) -> str:
    """For "left" and "2", or "←" and "two", it is "LL"."""
    distance = NUMBER_WORDS.index(count.lower()) + 1 if count.isalpha() else int(count or 1)
    return ARROWS.get(direction[0], direction[0].upper()) * min(distance, FARTHEST)


def expanded(path: str) -> str:
    """For "R2DL" it is "RRDL"."""
    return "".join(stretch_of(*stretch) for stretch in re.findall(r"(\D)\ufe0f?(\d*)", path))


class Scanner:
    """For pieces with these labels.

    Each has its axis, backwards and forwards, or "" if it has no one axis.
    """

    def __init__(self, axes: Mapping[str, str], unknown_axis: str = "") -> None:
        self.labels = axes.keys()
        self._axes, self._unknown_axis = axes, unknown_axis
        self._lengths = sorted(set(map(len, axes)), reverse=True)
        self._has_numbers = any(label[0].isdigit() for label in axes)
        self._in_lower_case = {label.lower(): label for label in axes}
        if len(self._in_lower_case) < len(axes):  # case tells two pieces apart
            self._in_lower_case = {}

    @classmethod
    def of(cls, puzzle: Puzzle) -> "Scanner":
        rules = Rules(puzzle)
        directions = {piece.label: rules.directions(piece) for piece in puzzle.start.pieces}
        axes = {label: each if len(each) == 2 else "" for label, each in directions.items()}
        return cls(axes, ACROSS if rules.preset.vehicles else "")

    def moves_in(self, text: str, start: int = 0) -> Iterator[WrittenMove]:
        """All the way to the end.

        Raises NotAMove. A piece that is not on the board is left to the referee.
        """
        at = start
        while at < len(text):
            if found := self.move_at(text, at):
                move, at = found
                yield move
            elif (
                filler := PUNCTUATION.match(text, at)
                or COUNTER.match(text, at)
                or LINKING_WORD.match(text, at)
            ):
                at = filler.end()
            else:
                move, at = self._strange_move_at(text, at)
                yield move

    def move_at(self, text: str, at: int) -> tuple[WrittenMove, int] | None:
        """The move of one of our pieces that begins here, and where it ends."""
        for label, end in self._labels_at(text, at):
            if found := self._travel(label, text, end):
                return found
        return None

    def begins_with_move(self, text: str) -> bool:
        try:
            first = next(self.moves_in(text), None)
        except NotAMove:
            return False
        return first is not None and first.label in self.labels

    def holds_move(self, text: str) -> bool:
        """Whether any word begins a move of one of our pieces. `Q1` may be a heading, and does not count."""
        starts = (word.start() for word in re.finditer(r"(?<![\w#*])[\w#*]", text))
        return any(found[0].sign != "none" for at in starts if (found := self.move_at(text, at)))

    def _labels_at(self, text: str, at: int) -> Iterator[tuple[str, int]]:
        """The longest first, each with where it ends."""
        if (in_quotes := _quoted_label(text, at)) and in_quotes[0] in self.labels:
            yield in_quotes
        words = [text[at : at + length] for length in self._lengths if at + length <= len(text)]
        for word in words:
            if word in self.labels:
                yield word, at + len(word)
        for word in words:
            if word not in self.labels and word.lower() in self._in_lower_case:
                yield self._in_lower_case[word.lower()], at + len(word)

    def _strange_move_at(self, text: str, at: int) -> tuple[WrittenMove, int]:
        for _, end in self._labels_at(text, at):
            if SIGNED.match(text, end):
                raise NotAMove(end, needs_axis=True)
        in_quotes, word = _quoted_label(text, at), UNKNOWN_LABEL.match(text, at)
        labels = [in_quotes] if in_quotes else []
        if word:
            labels += [(text[at:end], end) for end in range(word.end(), at, -1)]
        for label, end in labels:
            if found := self._travel(label, text, end):
                return found
        raise NotAMove(at)

    def _travel(self, label: str, text: str, at: int) -> tuple[WrittenMove, int] | None:
        if found := IN_WORDS.match(text, at):
            stretches = STRETCH.findall(found[0])
            path = "".join(
                stretch_of(first or second, before or after) for before, first, second, after in stretches
            )
            return WrittenMove("words", label, path), found.end()
        # Among numbered pieces, the 2 of `1 R 2 D` is the next piece.
        if not self._has_numbers and (found := SPACED_COUNT.match(text, at)):
            return WrittenMove("direction", label, stretch_of(found[1] or found[2], found[3])), found.end()
        if found := PATH.match(text, at):
            return WrittenMove("direction", label, expanded(found[1])), found.end()
        if found := CELL_TO_CELL.match(text, at):
            row, col, to_row, to_col = map(int, found.groups())
            return WrittenMove("cells", label, cells=((row, col), (to_row, to_col))), found.end()
        return self._signed_travel(label, text, at)

    def _signed_travel(self, label: str, text: str, at: int) -> tuple[WrittenMove, int] | None:
        axis = self._axes.get(label, self._unknown_axis)
        if not axis:
            return None
        if found := SIGNED.match(text, at):
            sign = found[1][0] if found[1][0] in "+-" else ""
        elif label in self.labels and not label[-1].isdigit() and (found := WITHOUT_PLUS.match(text, at)):
            sign = "none"
        else:
            return None
        backwards, forwards = axis[0], axis[1]
        distance = int(found[1])
        path = stretch_of(forwards if distance > 0 else backwards, str(abs(distance)))
        return WrittenMove("signed", label, path, sign=sign), found.end()


def _quoted_label(text: str, at: int) -> tuple[str, int] | None:
    found = IN_QUOTES.match(text, at)
    if not found:
        return None
    try:
        return json.loads(found[0]), found.end()
    except ValueError:
        return found[0][1:-1], found.end()
