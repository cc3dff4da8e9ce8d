"""Packs of distinct puzzles whose lengths spread over a range, easiest first.

Several climbs take turns. Each goes on from the layout that gave its last puzzle, so it climbs to a great
length only once. As in `climbing`, no choice depends on the clock.
"""

from collections.abc import Generator, Iterator
from dataclasses import dataclass
from math import factorial, isqrt
from random import Random

from ..errors import PuzzleError
from ..limits import MAX_PACK
from ..puzzle import Puzzle
from ..rules import Rules
from ..search.engines import Engine, open_sweep
from ..search.space import Space
from ..search.work import Budget, LimitReached, Listener, Progress, Work, staged
from ..words import counted
from .analysis import optimum, without
from .distinct import Register
from .generation import Order, climbing, named
from .layouts import STAGE
from .pairs import GREATEST_DISTANCE, pairing
from .scrambles import scrambling, shuffled

CLIMBS = 12
CHANGES_BETWEEN = 5  # that a climb accepts between two of its puzzles, so that they do not look alike
# A length is given up after so many fruitless tries. A puzzle that is no use counts as several.
PATIENCE, TRIES_PER_REJECT = 15_000, 75
MOST_COUNTED, MOST_UNCOUNTED = 1_000_000, 15  # positions; and puzzles in a row that have more
HIGHEST_GRADE = 10
MOST_REPEATS = 200  # of scrambles in a row
RUN_OUT = "The space seems to have run out: a long search found"


class _TooRoomy(Exception):
    pass


def grade_of(length: int) -> int:
    return min(HIGHEST_GRADE, isqrt(2 * length))


@dataclass(frozen=True)
class Level:
    """`length` is the proved optimum, if one was asked for, and `positions` the number it can reach."""

    puzzle: Puzzle
    length: int | None
    positions: int

    @property
    def grade(self) -> int | None:
        return self.length and grade_of(self.length)


def _without_needless(puzzle: Puzzle, length: int, budget: Budget, engine: Engine) -> Work[Puzzle]:
    """One pass is enough: a piece that is needed among many is needed among fewer."""
    roles = Rules(puzzle).roles
    for label in [piece.label for piece in puzzle.start.pieces if piece.label not in roles]:
        fewer = without(puzzle, label)
        if (yield from staged(STAGE, optimum(fewer, puzzle.metric, engine, budget, length - 1))) is None:
            puzzle = fewer
    return puzzle


class Packing:
    """The order's length is the least. Once `levels` has ended, `message` says how it went."""

    def __init__(self, order: Order, greatest: int, count: int, engine: Engine = "auto") -> None:
        order.check()
        if greatest < (order.length or 0):
            raise PuzzleError(
                f"The lengths run backwards: give the least first, as in {greatest}..{order.length}."
            )
        if not 1 <= count <= MAX_PACK:
            raise PuzzleError(f"The count must be from 1 to {MAX_PACK:,}.")
        self._order, self._count, self._engine = order, count, engine
        self._is_pair = order.family == "sliding-game"
        self._greatest = min(greatest, GREATEST_DISTANCE) if self._is_pair else greatest
        self._random, self._register = Random(order.seed), Register()
        climbs = 0 if self._is_pair or order.family == "tiles" else CLIMBS
        self._climbs = [climbing(order, self._random, engine) for _ in range(climbs)]
        self._has_reached = False  # the present length, be it with a puzzle that was no use
        self._longest_seen = self._uncounted = 0
        self.made, self.message, self.complete = 0, "", False

    def _candidate(self, length: int, budget: Budget, most_tries: int) -> Work[tuple[Puzzle | None, int]]:
        """A puzzle of that length, and the tries that it took."""
        if self._is_pair:
            for progress in pairing(length, self._random, budget, self._engine):
                yield Progress(STAGE)
                pair = progress.puzzle
            return pair, 1
        climb, changes = self._climbs[0], 0
        self._climbs = [*self._climbs[1:], climb]
        climb.wanted = length
        for tries in range(1, most_tries + 1):
            found = yield from climb.step(budget)
            changes += bool(found)
            self._longest_seen = max(self._longest_seen, found.length if found else 0)
            if found and found.length == length and changes >= CHANGES_BETWEEN:
                return found.puzzle, tries
        return None, most_tries

    def _level(self, puzzle: Puzzle, length: int, budget: Budget) -> Work[Level | None]:
        if not self._is_pair:
            puzzle = yield from _without_needless(puzzle, length, budget, self._engine)
        if self._order.pieces not in (None, len(puzzle.start.pieces)):
            return None
        puzzle = named(puzzle, length, self._order, self.made + 1)
        with open_sweep(self._engine, Space(puzzle), puzzle.metric) as sweep:
            yield from sweep.grow(budget, STAGE, most=MOST_COUNTED)
            self._uncounted = self._uncounted + 1 if sweep.count > MOST_COUNTED else 0
            if self._uncounted >= MOST_UNCOUNTED:
                raise _TooRoomy
            is_proved = not self._uncounted and sweep.goal and sweep.goal[1] == length
            return Level(puzzle, length, sweep.count) if is_proved and self._register.admits(sweep) else None

    def _next_of(self, length: int, budget: Budget) -> Work[Level | None]:
        patience = PATIENCE
        while patience > 0:
            puzzle, tries = yield from self._candidate(length, budget, min(patience, PATIENCE // 10))
            self._has_reached |= bool(puzzle)
            if puzzle and (level := (yield from self._level(puzzle, length, budget))):
                return level
            patience -= tries + TRIES_PER_REJECT
        return None

    def _spread(self, least: int) -> Iterator[int]:
        """The lengths of the puzzles that are still to be made."""
        left, span = self._count - self.made, self._greatest - least + 1
        for number in range(left if span > 0 else 0):
            yield least + (number * span // left if left >= span else number * (span - 1) // max(1, left - 1))

    def _fill(self, budget: Budget) -> Generator[Progress | Level, None, str]:
        """Gives the reason why it fell short of the count or of the range, if it did."""
        least, last = self._order.length or 0, 0
        lengths, cause, ceiling = self._spread(least), "", ""
        while length := next(lengths, 0):
            self._has_reached, last = self._has_reached and length == last, length
            if level := (yield from self._next_of(length, budget)):
                self.made, least = self.made + 1, length
                yield level
                continue
            if self._has_reached:
                least, cause = length + 1, f"{RUN_OUT} no more that were new, with no needless piece."
            else:
                self._greatest = min(self._longest_seen, length - 1)
                ceiling = f"{RUN_OUT} none of length {length}."
                if self._longest_seen < length:
                    ceiling = f"{RUN_OUT} none longer than {self._longest_seen}."
            lengths = self._spread(least)
        if self.made == self._count:
            return ceiling
        return ceiling or cause or f"No pair is more than {GREATEST_DISTANCE} steps apart."

    def _one_scramble(
        self, length: int | None, budget: Budget
    ) -> Generator[Progress, None, tuple[Puzzle, int | None]]:
        """With the length that it reached, which is None where none was asked for."""
        puzzle, reached = self._order.solved_tiles, None
        if not length:
            return shuffled(puzzle, self._random), None
        for progress in scrambling(puzzle, length, self._random, budget, self._engine):
            if progress.puzzle:
                puzzle, reached = progress.puzzle, progress.length
            yield Progress(STAGE)
        return puzzle, reached

    def _scramble(self, budget: Budget) -> Generator[Progress | Level, None, str]:
        seen = set[int]()
        positions = factorial(len(self._order.solved_tiles.goal) + 1) // 2
        for length in list(self._spread(self._order.length)) if self._order.length else [None] * self._count:
            for _ in range(MOST_REPEATS):
                puzzle, reached = yield from self._one_scramble(length, budget)
                if reached != length:
                    return f"No scramble of this size takes more than {reached}."
                budget.due()
                if (key := hash(puzzle.start)) not in seen:
                    seen.add(key)
                    self.made += 1
                    yield Level(named(puzzle, length, self._order, self.made), length, positions)
                    break
            else:
                if not length:
                    break
        return "" if self.made == self._count else f"{RUN_OUT} no more that were new."

    def levels(self, budget: Budget) -> Generator[Progress | Level, None, None]:
        try:
            cause = yield from (self._scramble if self._order.family == "tiles" else self._fill)(budget)
        except LimitReached as stop:
            cause = f"Stopped at the {stop.limit} limit."
        except _TooRoomy:
            cause = f"The puzzles found have over {MOST_COUNTED:,} positions. Try a smaller board, or walls."
        share = "" if self.made == self._count else f"{self.made:,} of "
        self.complete = not cause
        self.message = f"Made {share}{counted(self._count, 'puzzle')}. {cause}".strip()


def next_level(work: Iterator[Progress | Level], listener: Listener | None) -> Level | None:
    for step in work:
        if isinstance(step, Level):
            return step
        if listener:
            listener(step)
    return None
