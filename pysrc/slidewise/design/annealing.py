"""Simulated annealing over layouts, each scored by the hardest position that it can reach.

Every choice depends on the seed and on exact figures alone, never on the clock or the engine.
"""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import accumulate
from random import Random

from ..core.board import Board, Piece
from ..core.budget import Budget
from ..core.jobs import Activity, Job, Progress
from ..core.puzzle import Puzzle
from ..search.engines import open_bfs
from ..search.layered import LayeredSearch
from ..search.state_space import StateSpace
from ..search.unsolvable import impossibility
from .mutations import Mutator

# A change that loses this share of the present length is accepted about one time in three.
TEMPERATURE = 0.04
RESTART_AFTER = 1200  # tries in a row without a new record
# Larger spaces are slow to score and seldom the hard ones.
MOST_POSITIONS = {"rush-hour": 12_000, "blocks": 60_000}
# On a board of more cells, blocks have too many positions to find the hardest. A layout is then scored by
# its start, so the target must start away from its goal.
LARGEST_SURVEYED = 30


@dataclass(frozen=True)
class Candidate:
    puzzle: Puzzle
    length: int
    # Other positions that the puzzle can reach. A mutation may start from any of them.
    relatives: tuple[Board, ...] = ()


@dataclass
class Annealer:
    fresh_layout: Callable[[Budget], Job[Puzzle | None]]  # a layout to begin with, or to begin again
    mutator: Mutator
    random: Random
    wanted: int  # the length to stop at
    most_positions: int
    locked: tuple[Piece, ...] = ()
    best: Candidate | None = None
    tried: int = 0
    _current: Candidate | None = None
    _record: int = -1  # the greatest length since the last restart
    _record_at: int = 0  # the try that reached it

    def _shortfall(self, candidate: Candidate) -> int:
        return abs(self.wanted - candidate.length)

    def _pick(self, bfs: LayeredSearch, depth: int) -> Board | None:
        """A position at this depth that has the locked pieces where they belong."""
        space = bfs.space
        needed = list(filter(None, map(space.placement_of, self.locked)))
        fitting = (state for state in bfs.layer(depth) if all(space.has(state, each) for each in needed))
        state = min(fitting if needed else bfs.layer(depth), default=None)
        if state is None:
            return None
        if not self.locked:
            return space.board_of(state)
        labels = {piece.cells: piece.label for piece in space.board_of(state).pieces}
        for piece in self.locked:  # a like piece may have been given its label, so swap the two
            labelled = next(cells for cells, label in labels.items() if label == piece.label)
            labels[labelled], labels[piece.cells] = labels[piece.cells], piece.label
        return space.puzzle.start.with_pieces(Piece(label, cells) for cells, label in labels.items())

    def _score(self, puzzle: Puzzle, at_least: float, budget: Budget) -> Job[Candidate | None]:
        """The layout's hardest position, up to `wanted`. None if that is shorter than `at_least`."""
        space = StateSpace(puzzle)
        if impossibility(space):
            return None
        with open_bfs(space, budget) as bfs:
            yield from bfs.grow(budget, Activity.TRYING_LAYOUTS, most=self.most_positions)
            if bfs.count > self.most_positions:
                return (yield from self._score_start(bfs, at_least, budget))
            # Any position can reach the goal via the start, so none is farther from it than this sum.
            if not bfs.goal or bfs.depth + bfs.goal[1] < at_least:
                return None
            bfs.restart_from_goals()
            yield from bfs.grow(budget, Activity.TRYING_LAYOUTS, depth=self.wanted)
            return self._hardest(bfs, at_least)

    def _hardest(self, bfs: LayeredSearch, at_least: float) -> Candidate | None:
        for depth in range(bfs.depth, -1, -1):
            if depth < at_least:
                break
            if board := self._pick(bfs, depth):
                others = (self._pick(bfs, self.random.randint(0, depth)) for _ in range(2))
                return Candidate(bfs.space.puzzle.starting_from(board), depth, tuple(filter(None, others)))
        return None

    def _score_start(self, bfs: LayeredSearch, at_least: float, budget: Budget) -> Job[Candidate | None]:
        """A space too large to survey is scored by its start alone, if the goal is near enough to it."""
        nearest = bfs.goal[1] if bfs.goal else bfs.depth + 1
        if nearest < at_least:  # not even the layer that is being filled could hold a goal far enough away
            return None
        if sum(bfs.sizes) <= self.most_positions:
            yield from bfs.grow(budget, Activity.TRYING_LAYOUTS, depth=bfs.depth + 1)
        # The depth of the layer that passes the limit. It is the same however far an engine overshoots.
        horizon = sum(1 for total in accumulate(bfs.sizes) if total <= self.most_positions)
        if bfs.goal and at_least <= bfs.goal[1] <= horizon:
            return Candidate(bfs.space.puzzle, bfs.goal[1])
        return None

    def step(self, budget: Budget) -> Job[Candidate | None]:
        """Tries one change, and gives the new layout if it is accepted."""
        self.tried += 1
        if budget.due():
            yield Progress(Activity.TRYING_LAYOUTS, self.tried)
        if self._current is None or self.tried - self._record_at > RESTART_AFTER:
            puzzle = yield from self.fresh_layout(budget)
            at_least = 0.0
            self._current = None
            self._set_record(-1)
        else:
            current = self._current
            base = self.random.choice((current.puzzle.start, *current.relatives))
            puzzle = yield from self.mutator.mutated(current.puzzle.starting_from(base), self.random, budget)
            setback = self.random.expovariate(1) * TEMPERATURE * current.length
            at_least = min(current.length, self.wanted) - setback
        found = (yield from self._score(puzzle, at_least, budget)) if puzzle else None
        if found:
            self._current = found
            if found.length > self._record or found.length == self.wanted:
                self._set_record(found.length)
        return found

    def _set_record(self, length: int) -> None:
        self._record = length
        self._record_at = self.tried

    def run(self, budget: Budget) -> Job[None]:
        """Until `wanted` is reached. Raises LimitReached when the time is up; `best` then stands."""
        while not (self.best and self.best.length == self.wanted):
            found = yield from self.step(budget)
            if found and (self.best is None or self._shortfall(found) < self._shortfall(self.best)):
                self.best = found
                yield Progress(Activity.TRYING_LAYOUTS, self.tried, puzzle=found.puzzle, length=found.length)
