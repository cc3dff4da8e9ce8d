"""The distance to the goal from every position that a puzzle can reach."""

from collections.abc import Iterator, Mapping
from sys import maxsize

from ..core.budget import Budget, LimitReached
from ..core.jobs import Job, finish
from ..core.moves import Move
from ..core.position import Position
from ..core.puzzle import Puzzle
from ..search.engines import open_bfs
from ..search.state_space import StateSpace
from ..support.interrupts import Interrupts
from ..support.locks import shared_state


class Distances(Mapping[Position, int | None]):
    """For each position that the start leads to, how far the goal is; None if it cannot be reached.

    It is empty of meaning until `measure` has ended. Every look-up passes through the kernel's one scratch
    area, and so takes the lock.
    """

    def __init__(self, puzzle: Puzzle, budget: Budget) -> None:
        self._space = StateSpace(puzzle)
        self._bfs = open_bfs(self._space, budget)
        self.measured = False

    def measure(self, budget: Budget, most: int = maxsize) -> Job[None]:
        """Raises LimitReached beyond `most` positions. After a cancel, it goes on where it was."""
        try:
            yield from self._bfs.measure_distances(budget, most)
            yield from self._bfs.index(budget)
        except LimitReached:
            self._bfs.close()
            raise
        self.measured = True

    def __getitem__(self, position: Position) -> int | None:
        if not isinstance(position, Position):
            raise KeyError(position)
        with shared_state, Interrupts():
            depth = self._bfs.depth_of(self._space.state_of(position))
        if depth is None:
            raise KeyError(position)
        return depth if self._bfs.from_goals else None

    def __iter__(self) -> Iterator[Position]:
        start = Position(self._space.puzzle)
        for depth in range(self._bfs.depth + 1):
            with shared_state:
                states = list(self._bfs.layer(depth))
            yield from (start.rearranged(self._space.board_of(state)) for state in states)

    def __reduce__(self) -> tuple[type[dict[Position, int | None]], tuple[object]]:
        """The kernel's memory cannot be copied, so a pickle holds a plain dict."""
        return dict, (list(self.items()),)

    def __len__(self) -> int:
        return self._bfs.count

    def __repr__(self) -> str:
        return f"<Distances of {len(self):,} positions>"

    def solution(self, position: Position) -> tuple[Move, ...] | None:
        """A shortest one, in the position's own labels."""
        distance = self[position]
        if distance is None:
            return None
        with shared_state:
            path = finish(self._bfs.path_back(self._space.state_of(position), distance))
        return self._space.moves_along(path, position)
