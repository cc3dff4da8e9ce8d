"""Simulated annealing over layouts, each scored by the hardest position that it can reach.

Every choice depends on the seed and on exact figures alone, never on the clock or the engine.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import accumulate
from random import Random

from ..board import Board, Piece
from ..puzzle import Puzzle
from ..search.engines import Engine, open_sweep
from ..search.proofs import impossibility
from ..search.space import Space, State
from ..search.sweep import Sweep
from ..search.work import Budget, Progress, Work
from .layouts import STAGE, Mutator

# A setback of this share of the present length is accepted about one time in three.
TEMPERATURE = 0.04
STALE_AFTER = 1200  # tries without a new best for this climb


@dataclass(frozen=True)
class Candidate:
    puzzle: Puzzle
    length: int
    # Other positions of its space: a change to any of them is a change to the layout.
    relatives: tuple[Board, ...] = ()


@dataclass
class Climb:
    fresh: Callable[[Budget], Work[Puzzle | None]]  # a layout to begin with, or to begin again
    mutator: Mutator
    random: Random
    engine: Engine
    wanted: int  # the length to stop at
    most_positions: int
    locked: tuple[Piece, ...] = ()
    best: Candidate | None = None
    tried: int = 0
    _current: Candidate | None = None
    _record: int = -1
    _record_at: int = 0

    def _shortfall(self, candidate: Candidate) -> int:
        return abs(self.wanted - candidate.length)

    def _pick(self, sweep: Sweep, depth: int) -> Board | None:
        """A position at this depth that has the locked pieces where they belong."""
        space = sweep.space
        needed = list(filter(None, map(space.placement_of, self.locked)))
        fitting: Iterator[State] = sweep.layer(depth)
        fitting = (position for position in fitting if all(space.has(position, each) for each in needed))
        position = min(fitting, default=None)
        if position is None:
            return None
        labels = {piece.cells: piece.label for piece in space.board_of(position).pieces}
        for piece in self.locked:  # like pieces may have changed places
            namesake = next(cells for cells, label in labels.items() if label == piece.label)
            labels[namesake], labels[piece.cells] = labels[piece.cells], piece.label
        return space.puzzle.start.with_pieces(Piece(label, cells) for cells, label in labels.items())

    def _score(self, puzzle: Puzzle, at_least: float, budget: Budget) -> Work[Candidate | None]:
        space = Space(puzzle)
        if impossibility(space):
            return None
        with open_sweep(self.engine, space, puzzle.metric) as sweep:
            yield from sweep.grow(budget, STAGE, most=self.most_positions)
            if sweep.count > self.most_positions:
                return (yield from self._score_start(sweep, at_least, budget))
            if not sweep.goal or sweep.depth + sweep.goal[1] < at_least:
                return None
            sweep.restart_from_goals()
            yield from sweep.grow(budget, STAGE, depth=self.wanted)
            for depth in range(sweep.depth, -1, -1):
                if depth < at_least:
                    break
                if board := self._pick(sweep, depth):
                    others = (self._pick(sweep, self.random.randint(0, depth)) for _ in range(2))
                    return Candidate(puzzle.starting_from(board), depth, tuple(filter(None, others)))
        return None

    def _score_start(self, sweep: Sweep, at_least: float, budget: Budget) -> Work[Candidate | None]:
        """A space too large to survey is scored by its start alone, if the goal is near enough to it."""
        if sum(sweep.sizes) <= self.most_positions:
            yield from sweep.grow(budget, STAGE, depth=sweep.depth + 1)
        horizon = sum(total <= self.most_positions for total in accumulate(sweep.sizes))
        if sweep.goal and at_least <= sweep.goal[1] <= horizon:
            return Candidate(sweep.space.puzzle, sweep.goal[1])
        return None

    def step(self, budget: Budget) -> Work[Candidate | None]:
        """Tries one change, and gives the new layout if it is accepted."""
        self.tried += 1
        if budget.due():
            yield Progress(STAGE, self.tried)
        if self._current is None or self.tried - self._record_at > STALE_AFTER:
            puzzle, at_least, self._current = (yield from self.fresh(budget)), 0.0, None
            self._record, self._record_at = -1, self.tried
        else:
            current = self._current
            base = self.random.choice((current.puzzle.start, *current.relatives))
            puzzle = yield from self.mutator.mutated(current.puzzle.starting_from(base), self.random, budget)
            setback = self.random.expovariate(1) * TEMPERATURE * current.length
            at_least = min(current.length, self.wanted) - setback
        found = (yield from self._score(puzzle, at_least, budget)) if puzzle else None
        self._current = found or self._current
        if found and (found.length > self._record or found.length == self.wanted):
            self._record, self._record_at = found.length, self.tried
        return found

    def run(self, budget: Budget) -> Work[None]:
        """Until `wanted` is reached. Raises LimitReached when the time is up; `best` then stands."""
        while not (self.best and self.best.length == self.wanted):
            found = yield from self.step(budget)
            if found and (self.best is None or self._shortfall(found) < self._shortfall(self.best)):
                self.best = found
                yield Progress(STAGE, self.tried, puzzle=found.puzzle, length=found.length)
