"""A table whose header names its columns, with a vehicle or a block in each row.

    car,orientation,col,row,length
    X,H,1,3,2
    O,V,3,2,3

A table does not say whether its rows and columns count from 0 or from 1. That number is called its base here.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import PurePath

from ...core.board import Board, pieces_in
from ...errors import Problem, PuzzleError, error_at
from ...support.limits import MAX_PIECES
from ...support.messages import gettext, listed, ngettext, quoted
from ..choices import asking, is_sure
from ..drafting import Block, empty_reading, lay_out, too_many_pieces
from ..goals import aim, aim_klotski, is_off_lane, usual_target
from ..options import ReadOptions
from ..reading import Outcome, Reading
from ..sheet import KLOTSKI_SIZE
from ..source import Source, problem_at
from ..text import Line
from .table_rows import Table, find_header, parse
from .words import Words, doubting, is_size_of

NAME = "vehicle-table"
# The files of two programs are known by their columns, and each has its base.
USUAL_BASES = {
    frozenset(["car", "orientation", "col", "row", "length"]): 1,
    frozenset(["id", "x", "y", "orientation", "length"]): 0,
}
SMALLEST_SIDE = 6
MOST_LINES = 2 * MAX_PIECES  # with a rule under every row
SQUARE_SIZE = re.compile(r"(?<!\d)(\d{1,9}) ?[x×X] ?\1(?!\d)")
ANY_SIZE = re.compile(r"(?<!\d)(\d{1,9}) ?[x×X] ?(\d{1,9})")


def recognises(source: Source) -> bool:
    return find_header(source.filled) is not None


def read(source: Source) -> Iterator[Outcome]:
    options = source.options
    lines = [line for line in source.filled if line.fields()]
    at = find_header(lines)
    if at is None:
        message = gettext("A vehicle table begins with a header, such as car,orientation,col,row,length.")
        raise error_at(1, 1, message)
    if len(lines) > MOST_LINES:
        raise too_many_pieces(lines[MOST_LINES].spot())
    above = lines[:at]
    table = parse(lines[at], lines[at + 1 :])
    reading = Layout(table, _stated_side(above, options.filename), options).read()
    for question in [*table.questions[:1], *_wrong_sizes(above, reading)]:
        reading = doubting(reading, question)
    headings = [lines[at].saying(name) for name in table.unused]
    words = replace(Words.around(above), unread=headings)
    yield words.beside_assumed_goal(reading, options)


def _stated_side(above: Sequence[Line], filename: str) -> int | None:
    """9, where the title or the file's name has `9x9`."""
    for text in [*(line.text for line in above), PurePath(filename).name]:
        if found := SQUARE_SIZE.search(text):
            return int(found[1])
    return None


def _wrong_sizes(above: Sequence[Line], reading: Reading) -> Iterator[Problem]:
    """Of lines such as `7` and `Level 1 (6x8)`, above a board of another size."""
    for line in above:
        size = ANY_SIZE.search(line.text)
        numbers = [int(size[1]), int(size[2])] if size else line.numbers()
        if numbers and not is_size_of(reading, numbers):
            yield problem_at(line.spot(), gettext("These numbers are not the board's size."))


def _extent(blocks: Sequence[Block]) -> tuple[int, int]:
    """The height and the width of the smallest board that holds them, if they count from 0."""
    height = max((block.top + block.height for block in blocks), default=0)
    width = max((block.left + block.width for block in blocks), default=0)
    return height, width


def _has_target_in_lane(reading: Reading) -> bool:
    """Whether it has a target, and that is on the exit's row."""
    return bool(pieces_in(reading.draft.goal)) and not is_off_lane(reading)


@dataclass(frozen=True)
class Layout:
    """Puts a table's blocks on a board. It decides the game, the size, the base and the target."""

    table: Table
    stated_side: int | None
    options: ReadOptions

    def read(self) -> Reading:
        bases = self._bases()
        is_as_usual = bases == [self._usual_base]
        readings = [self._counted_from(base, tells_base=not is_as_usual) for base in bases]
        readings.sort(key=_has_target_in_lane, reverse=True)
        likeliest = readings[0]
        if len(readings) > 1 and (likeliest.choices or is_sure(likeliest)):
            message = gettext("The rows and columns of this table could count from 0 or from 1.")
            choices = [choice for reading in readings for choice in (reading, *reading.choices)]
            return asking(likeliest, Problem(message), choices)
        if is_sure(likeliest) and self._has_odd_target(likeliest, is_as_usual=is_as_usual):
            message = gettext("The target is not where it usually is, so this table may be misunderstood.")
            return asking(likeliest, Problem(message))
        return likeliest

    @cached_property
    def _is_klotski(self) -> bool:
        return any((block.height, block.width) == (2, 2) for block in self.table.blocks)

    @cached_property
    def _usual_base(self) -> int | None:
        return next((base for names, base in USUAL_BASES.items() if names <= set(self.table.names)), None)

    @property
    def _side(self) -> int:
        return SMALLEST_SIDE if self.stated_side is None else self.stated_side

    def _bases(self) -> list[int]:
        """A 0 settles the base. So does a block that fits only from 1, unless the columns speak for 0.

        Failing those, known columns settle it, unless only the other base puts the target on the exit's row.
        """
        usual = self._usual_base
        if any(0 in (block.top, block.left) for block in self.table.blocks):
            return [0]
        if self._fits_only_from_1():
            return [1, 0] if usual == 0 else [1]
        if usual is None:
            return [1, 0]
        other = 1 - usual
        if not self._puts_target_in_lane(usual) and self._puts_target_in_lane(other):
            return [other, usual]
        return [usual]

    def _puts_target_in_lane(self, base: int) -> bool:
        try:
            return _has_target_in_lane(self._counted_from(base))
        except PuzzleError:  # from this base the board is too large
            return False

    def _fits_only_from_1(self) -> bool:
        height, width = KLOTSKI_SIZE if self._is_klotski else (self._side, self._side)
        needed_height, needed_width = _extent(self.table.blocks)
        return max(needed_height - height, needed_width - width) == 1

    def _counted_from(self, base: int, *, tells_base: bool = False) -> Reading:
        blocks = [replace(each, top=each.top - base, left=each.left - base) for each in self.table.blocks]
        reading = self._empty_board(blocks).with_fault(*self.table.faults)
        if tells_base:
            reading.note.assumed.append(gettext("counted from {base}", base=base))
        if unused := self.table.unused:
            names = listed(map(quoted, unused))
            columns = ngettext("the column {names}", "the columns {names}", len(unused), names=names)
            reading.note.ignored.append(columns)
        lay_out(reading, "start", blocks)
        if self._is_klotski:
            return reading if reading.faults else aim_klotski(reading)
        return self._with_target(reading)

    def _empty_board(self, blocks: Sequence[Block]) -> Reading:
        spot = self.table.spot
        if self._is_klotski:
            reading = empty_reading("blocks", *KLOTSKI_SIZE, spot, gettext("a table of blocks"))
            return reading.varied(metric="move")
        if self.stated_side is None:
            side = max(SMALLEST_SIDE, *_extent(blocks))
            assumption = gettext("the smallest board that holds the vehicles")
        else:
            side = self.stated_side
            assumption = gettext("the size as stated")
        reading = empty_reading("rush-hour", side, side, spot, gettext("a Rush Hour vehicle table"))
        return reading.varied(assumption)

    def _target(self, board: Board) -> str | None:
        labels = [block.label for block in self.table.blocks]
        if self._usual_base == 0 and "#" in labels:  # as that program labels its target
            return "#"
        if len(self.table.marked) == 1 and "X" not in labels:
            return self.table.marked[0]
        return usual_target(board)

    def _with_target(self, start: Reading) -> Reading:
        """A question, if the table marks other vehicles than the one that the labels make the target."""
        marked = self.table.marked
        target = self._target(start.draft.board())
        reading = aim(start, self.options, target)
        if not marked or target in marked or self.options.target or not is_sure(reading):
            return reading
        message = gettext("The table marks another vehicle than {label} as the target.", label=target)
        rivals = [aim(start, self.options, label) for label in marked[:3]]
        return asking(reading, Problem(message), [*rivals, reading])

    def _has_odd_target(self, reading: Reading, *, is_as_usual: bool) -> bool:
        """Whether it is off the exit's row in a table of unknown habits, or only that row singles it out."""
        if self._is_klotski or self.options.target or self.options.direction:
            return False
        is_known = is_as_usual and len(reading.draft.start) == self._side
        if is_off_lane(reading) and not is_known:
            return True
        (target,) = pieces_in(reading.draft.goal)
        is_first = target.label == self.table.blocks[0].label
        return not (self.table.is_labelled or self.table.marked or is_first)
