"""Takes turns at the ways of finding and shortening, each a little harder than the last time."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from random import Random

from ...moves import Metric, Move, regroup
from ...position import IllegalMove, Position
from ..engines import Engine
from ..space import Space, State
from ..work import Budget, LimitReached, Progress, Work
from .guide import Guide
from .shortening import bridged, without_detours

FIRST_SPAN, FIRST_WIDTH, FIRST_BRIDGE_POSITIONS = 4, 100, 20_000

Method = Callable[[Budget], Work[None]]


class Improver:
    """`best` is the shortest path so far. `run` may be called again, with a new budget."""

    def __init__(self, space: Space, metric: Metric, engine: Engine) -> None:
        self._space, self._metric, self._engine = space, metric, engine
        self.best: list[State] | None = None
        self._announced = 0
        self._random = Random(0)
        self._span, self._width, self._bridge_positions = FIRST_SPAN, FIRST_WIDTH, FIRST_BRIDGE_POSITIONS
        self._seconds: dict[Method, float] = dict.fromkeys([self._bridge, self._start_afresh], 0.0)
        if len(space.demands) > 2:  # with fewer, the estimate is too flat to steer a beam
            self._seconds[self._beam] = 0.0

    def adopt(self, moves: Sequence[Move]) -> None:
        """Start from a solution that is already known. One that is no solution is ignored."""
        path = self._path_of(moves)
        if path and self._space.is_goal(path[-1]):
            self.best = path

    def _path_of(self, moves: Sequence[Move]) -> list[State] | None:
        position, path = Position(self._space.puzzle), [self._space.start]
        for move in regroup(moves, self._metric):
            try:
                position = position.after(move)
            except IllegalMove:
                return None
            if (state := self._space.state_of(position)) != path[-1]:
                path.append(state)
        return path

    def run(self, budget: Budget, lower_bound: int, patience: int) -> Work[None]:
        """Stops early after `patience` turns in a row that gain nothing."""
        with suppress(LimitReached):
            if self.best is None:
                yield from self._start_afresh(budget)
            idle = 0
            while self.best and len(self.best) - 1 > lower_bound and idle < patience and budget.left > 0:
                method, before = min(self._seconds, key=self._seconds.__getitem__), len(self.best)
                turn = budget.part(0.5 if budget.left > 1 else 1)
                with suppress(LimitReached):
                    yield from method(turn)
                self._seconds[method] += turn.spent
                idle = idle + 1 if len(self.best) == before else 0
                yield from self._announce()

    def _announce(self) -> Work[None]:
        if self.best and len(self.best) != self._announced:
            self._announced = len(self.best)
            yield Progress("Found a solution", moves=self._space.moves_along(self.best))

    def _offer(self, path: list[State] | None, budget: Budget) -> Work[None]:
        length = None
        while path and len(path) != length:
            if self.best is None or len(path) < len(self.best):
                self.best = path
                yield from self._announce()
            length = len(path)
            path = yield from without_detours(self._space, self._metric, path, budget)

    def _start_afresh(self, budget: Budget) -> Work[None]:
        # The longest strides find a solution soonest, whatever is being counted.
        found = yield from Guide(self._space, "move").by_novelty(budget, self._random)
        if found:
            yield from self._offer(self._path_of(self._space.moves_along(found)), budget)

    def _beam(self, budget: Budget) -> Work[None]:
        width, self._width = self._width, 2 * self._width
        found = yield from Guide(self._space, self._metric).by_beam(budget, width, len(self.best or ()) - 2)
        yield from self._offer(found, budget)

    def _bridge(self, budget: Budget) -> Work[None]:
        if path := self.best:
            span, most = self._span, self._bridge_positions
            if (yield from bridged(self._space, self._metric, self._engine, path, span, most, budget)):
                self._span += max(1, span // 3)
            else:
                self._bridge_positions *= 4
            yield from self._offer(path, budget)
