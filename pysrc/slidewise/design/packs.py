"""Packs of distinct puzzles whose lengths spread over a range, easiest first.

Several annealers take turns. Each goes on from the layout that gave its last puzzle, so it climbs to a great
length only once. No choice depends on the clock.
"""

from abc import ABC, abstractmethod
from collections import Counter, deque
from collections.abc import Generator
from dataclasses import dataclass
from math import factorial, inf, isqrt
from operator import itemgetter
from random import Random
from typing import TypeVar

from ..core.budget import Budget, LimitReached
from ..core.jobs import Activity, Job, Progress, reported_as
from ..core.puzzle import Puzzle
from ..core.rules import Rules
from ..errors import PuzzleError
from ..search.engines import open_bfs
from ..search.state_space import StateSpace
from ..support.limits import MAX_PACK
from ..support.messages import gettext, ngettext, number, sentences
from .analysis import optimum, without
from .annealing import Annealer
from .distinct import DistinctPuzzles
from .generation import annealer_for
from .own_pieces import beyond_census, census_draw, check_source
from .pairs import GREATEST_DISTANCE, beyond_greatest_distance, find_pair
from .recipes import Recipe, named
from .scrambles import find_scramble, shuffled, solved_tiles, survey_near_goal

ANNEALERS = 12
CHANGES_BETWEEN = 5  # that an annealer accepts between two of its puzzles, so that they do not look alike
PATIENCE = 15_000  # fruitless tries, after which a length is given up
TRIES_PER_REJECT = 75  # what a rejected puzzle costs of that patience
MOST_COUNTED = 1_000_000  # a puzzle with more positions is rejected
MOST_UNCOUNTED = 15  # after so many such puzzles in a row, the pack is given up
MOST_REPEATS = 200  # scrambles in a row that were made before
HIGHEST_GRADE = 10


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
        return None if self.length is None else grade_of(self.length)


@dataclass(frozen=True)
class PackSummary:
    complete: bool
    message: str


T = TypeVar("T")
PackJob = Generator[Progress | Level, None, T]  # it yields each level as it is made, so a cancel loses none


class _TooManyPositions(Exception):
    """The puzzles have too many positions to count."""


def generate_pack(recipe: Recipe, greatest: int, count: int, budget: Budget) -> PackJob[PackSummary]:
    """The recipe's length is the least. A bad range or count is refused at once, before the job starts."""
    if greatest < (recipe.length or 0):
        raise PuzzleError(
            gettext(
                "The lengths run backwards: give the least first, as in {least}..{greatest}.",
                least=greatest,
                greatest=recipe.length,
            )
        )
    if not 1 <= count <= MAX_PACK:
        raise PuzzleError(gettext("The count must be from 1 to {most}.", most=number(MAX_PACK)))
    if recipe.source:
        check_source(recipe.source, recipe.turn)
        return _OwnPiecesMaker(recipe, greatest, count, budget).run()
    maker = _ScrambleMaker if recipe.family == "tiles" else _LayoutMaker
    return maker(recipe, greatest, count, budget).run()


def spread(least: int, greatest: int, count: int) -> list[int]:
    """So many lengths, evenly over a range. If they are few, both ends are among them."""
    span = greatest - least + 1
    if span < 1:
        return []
    if count >= span:
        return [least + index * span // count for index in range(count)]
    return [least + index * (span - 1) // max(1, count - 1) for index in range(count)]


class _Maker(ABC):
    def __init__(self, recipe: Recipe, greatest: int, count: int, budget: Budget) -> None:
        self._recipe = recipe
        self._greatest = greatest
        self._count = count
        self._budget = budget
        self._random = Random(recipe.seed)
        self._made = 0

    @abstractmethod
    def _levels(self) -> PackJob[str]:
        """Returns why it fell short of the count or of the range, if it did."""

    def run(self) -> PackJob[PackSummary]:
        try:
            shortfall = yield from self._levels()
        except LimitReached as stop:
            if stop.limit == "time":
                shortfall = gettext("Stopped at the time limit.")
            else:
                shortfall = gettext("Stopped at the memory limit.")
        except _TooManyPositions:
            shortfall = gettext(
                "The puzzles found have over {count} positions. Try a smaller board, or walls.",
                count=number(MOST_COUNTED),
            )
        return PackSummary(complete=not shortfall, message=sentences(self._describe_made(), shortfall))

    def _describe_made(self) -> str:
        if self._made == self._count:
            return ngettext("Made {count} puzzle.", "Made {count} puzzles.", self._count)
        return ngettext(
            "Made {made} of {count} puzzle.",
            "Made {made} of {count} puzzles.",
            self._count,
            made=number(self._made),
        )

    def _spread(self, least: int) -> list[int]:
        """The lengths of the puzzles that are still to be made."""
        return spread(least, self._greatest, self._count - self._made)


class _LayoutMaker(_Maker):
    """For every family but tiles."""

    def __init__(self, recipe: Recipe, greatest: int, count: int, budget: Budget) -> None:
        self._makes_pairs = recipe.family == "sliding-game"
        if self._makes_pairs:
            greatest = min(greatest, GREATEST_DISTANCE)
        super().__init__(recipe, greatest, count, budget)
        self._annealers = deque[Annealer]()
        if not self._makes_pairs:
            self._annealers += [annealer_for(recipe, self._random) for _ in range(ANNEALERS)]
        self._distinct = DistinctPuzzles()
        self._last_reached = 0  # the length of the last candidate, even a rejected one
        self._longest_seen = 0
        self._uncounted = 0

    def _levels(self) -> PackJob[str]:
        least = self._recipe.length or 0
        lengths = deque(self._spread(least))
        ran_dry = out_of_range = ""
        while lengths:
            length = lengths.popleft()
            if level := (yield from self._next_level(length)):
                self._made += 1
                least = length
                yield level
                continue
            if self._last_reached == length:  # there are no more of this length, so go on with longer ones
                least = length + 1
                ran_dry = gettext(
                    "The space seems to have run out: a long search found no more that were new, "
                    "with no needless piece."
                )
            else:  # it is out of reach, so spread the rest over shorter ones
                self._greatest = min(self._longest_seen, length - 1)
                out_of_range = self._describe_unreached(length)
            lengths = deque(self._spread(least))
        if self._made == self._count:
            return out_of_range
        return out_of_range or ran_dry or beyond_greatest_distance()

    def _describe_unreached(self, length: int) -> str:
        if self._longest_seen < length:
            return gettext(
                "The space seems to have run out: a long search found none longer than {length}.",
                length=self._longest_seen,
            )
        return gettext(
            "The space seems to have run out: a long search found none of length {length}.", length=length
        )

    def _next_level(self, length: int) -> Job[Level | None]:
        patience = PATIENCE
        while patience > 0:
            if self._makes_pairs:
                puzzle = yield from self._pair(length)
                tries = 1
            else:
                puzzle, tries = yield from self._layout(length, min(patience, PATIENCE // 10))
            if puzzle:
                self._last_reached = length
                if level := (yield from self._as_level(puzzle, length)):
                    return level
            patience -= tries + TRIES_PER_REJECT
        return None

    def _pair(self, length: int) -> Job[Puzzle | None]:
        pair = None
        for progress in find_pair(length, self._random, self._budget):
            if progress.puzzle:
                pair = progress.puzzle
            yield Progress(Activity.TRYING_PAIRS)
        return pair

    def _layout(self, length: int, most_tries: int) -> Job[tuple[Puzzle | None, int]]:
        """A puzzle of that length from the next annealer, and the tries that it took."""
        annealer = self._annealers[0]
        self._annealers.rotate(-1)
        annealer.wanted = length
        changes = 0
        for tries in range(1, most_tries + 1):
            if found := (yield from annealer.step(self._budget)):
                changes += 1
                self._longest_seen = max(self._longest_seen, found.length)
                if found.length == length and changes >= CHANGES_BETWEEN:
                    return found.puzzle, tries
        return None, most_tries

    def _as_level(self, puzzle: Puzzle, length: int) -> Job[Level | None]:
        """None unless the puzzle has the wanted pieces, can be surveyed, and is new."""
        if not self._makes_pairs:
            puzzle = yield from self._without_needless(puzzle, length)
        if self._recipe.pieces not in (None, len(puzzle.start.pieces)):
            return None
        puzzle = named(puzzle, length, self._recipe, self._made + 1)
        with open_bfs(StateSpace(puzzle), self._budget) as bfs:
            yield from bfs.grow(self._budget, Activity.TRYING_LAYOUTS, most=MOST_COUNTED)
            if bfs.count > MOST_COUNTED:
                self._uncounted += 1
                if self._uncounted >= MOST_UNCOUNTED:
                    raise _TooManyPositions
                return None
            self._uncounted = 0
            is_proved = bfs.goal is not None and bfs.goal[1] == length
            if is_proved and self._distinct.admits(bfs):
                return Level(puzzle, length, bfs.count)
            return None

    def _without_needless(self, puzzle: Puzzle, length: int) -> Job[Puzzle]:
        """One pass is enough: a piece that is needed among many is needed among fewer."""
        for label in _obstacles(puzzle):
            fewer = without(puzzle, label)
            shorter = yield from reported_as(
                Activity.TRYING_LAYOUTS, optimum(fewer, self._budget, length - 1)
            )
            if shorter is None:
                puzzle = fewer
        return puzzle


def _obstacles(puzzle: Puzzle) -> list[str]:
    """The pieces that can meet no part of the goal. Without one of them, a solution is never longer."""
    if puzzle.match == "label":
        roles = Rules(puzzle).roles
        return [piece.label for piece in puzzle.start.pieces if piece.label not in roles]
    wanted = {piece.shape for piece in puzzle.goal}
    return [piece.label for piece in puzzle.start.pieces if piece.shape not in wanted]


class _OwnPiecesMaker(_LayoutMaker):
    """It draws from the census of the pieces if there is one, and otherwise climbs within them."""

    def _levels(self) -> PackJob[str]:
        recipe, source = self._recipe, self._recipe.source
        assert source
        drawing = yield from census_draw(source, recipe.turn, self._count, self._random, self._budget)
        if not drawing:
            return (yield from super()._levels())
        shortfall = (
            beyond_census(drawing.greatest, source.metric) if drawing.greatest < self._greatest else ""
        )
        open_lengths = list(range(recipe.length or 0, min(self._greatest, drawing.greatest) + 1))
        drawn: list[tuple[int, Puzzle, int]] = []
        while open_lengths and len(drawn) < self._count:
            indexes = spread(0, len(open_lengths) - 1, self._count - len(drawn))
            # The longest go first, since the fewest components can give them.
            for length in [open_lengths[index] for index in reversed(indexes)]:
                found = yield from drawing.draw(length, self._budget)
                if not found:
                    open_lengths.remove(length)
                    break
                drawn.append((length, *found))
        for length, puzzle, positions in sorted(drawn, key=itemgetter(0)):
            self._made += 1
            yield Level(named(puzzle, length, recipe, self._made), length, positions)
        if self._made < self._count:
            return shortfall or gettext("These pieces allow no more puzzles of those lengths.")
        return shortfall


class _ScrambleMaker(_Maker):
    def __init__(self, recipe: Recipe, greatest: int, count: int, budget: Budget) -> None:
        super().__init__(recipe, greatest, count, budget)
        self._solved = solved_tiles(recipe)
        self._seen = set[int]()

    def _levels(self) -> PackJob[str]:
        least, shortfall = self._recipe.length, ""
        if least is None:
            while self._made < self._count and (yield from self._add_scramble(None)):
                pass
        else:
            shortfall = yield from self._levels_from(least)
        if self._made == self._count or shortfall:
            return shortfall
        return gettext("The space seems to have run out: a long search found no more that were new.")

    def _levels_from(self, least: int) -> PackJob[str]:
        """The lengths near the goal have few scrambles.

        A search tells how few, and the others make up for them.
        """
        shortfall = ""
        with open_bfs(StateSpace(self._solved.counted_in("step")), self._budget) as bfs:
            yield from survey_near_goal(bfs, self._count, self._budget)
            if bfs.exhausted and bfs.depth < self._greatest:
                shortfall = gettext("No scramble of this size takes more than {length}.", length=bfs.depth)
                self._greatest = bfs.depth
            wanted = Counter(self._spread(least))
            planned = _within_supply(wanted, range(least, self._greatest + 1), bfs.sizes)
            for length, count in sorted(planned.items()):
                if planned != wanted and length <= bfs.depth:  # chance would be slow to find the last few
                    for state in self._random.sample(sorted(bfs.layer(length)), count):
                        yield self._level(self._solved.starting_from(bfs.space.board_of(state)), length)
                else:
                    for _ in range(count):
                        yield from self._add_scramble(length)
        return shortfall

    def _level(self, puzzle: Puzzle, length: int | None) -> Level:
        self._seen.add(hash(puzzle.start))
        self._made += 1
        height, width = self._recipe.board_size
        positions = factorial(height * width) // 2  # half of all arrangements have the right parity
        return Level(named(puzzle, length, self._recipe, self._made), length, positions)

    def _add_scramble(self, length: int | None) -> PackJob[bool]:
        """Tells whether a new one came up."""
        for _ in range(MOST_REPEATS):
            puzzle = yield from self._scramble(length)
            if hash(puzzle.start) not in self._seen:
                yield self._level(puzzle, length)
                return True
        return False

    def _scramble(self, length: int | None) -> Job[Puzzle]:
        puzzle = self._solved
        if self._budget.due():
            yield Progress(Activity.TRYING_LAYOUTS)
        if length is None:
            return shuffled(puzzle, self._random)
        for progress in find_scramble(puzzle, length, self._random, self._budget):
            puzzle = progress.puzzle or puzzle
            yield Progress(Activity.TRYING_LAYOUTS)
        return puzzle


def _within_supply(wanted: Counter[int], lengths: range, supply: list[int]) -> Counter[int]:
    """How many of each length to make.

    What one lacks goes to the others in turn. Longer ones have no limit.
    """

    def room(length: int) -> float:
        return supply[length] if length < len(supply) else inf

    planned = Counter({length: int(min(count, room(length))) for length, count in wanted.items()})
    lacking = wanted.total() - planned.total()
    while lacking and (with_room := [length for length in lengths if planned[length] < room(length)]):
        planned.update(with_room[:lacking])
        lacking -= len(with_room[:lacking])
    return planned
