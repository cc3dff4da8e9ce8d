"""The distance to the goal from every position that a puzzle can reach."""

from collections.abc import Callable, ItemsView, Iterator, Mapping, Sequence, ValuesView
from itertools import repeat
from math import inf
from sys import maxsize
from typing import TYPE_CHECKING

from ..core.budget import Budget, LimitReached
from ..core.jobs import Job, finish
from ..core.moves import Move
from ..core.position import Position
from ..core.puzzle import Puzzle
from ..search.engines import open_bfs
from ..search.state_space import State, StateSpace
from ..support.interrupts import Interrupts
from ..support.locks import shared_state

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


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
        return self._distance_at(depth)

    def _layers(self) -> Iterator[tuple[int | None, list[State]]]:
        for depth in range(self._bfs.depth + 1):
            with shared_state:
                states = list(self._bfs.layer(depth))
            yield self._distance_at(depth), states

    def _distance_at(self, depth: int) -> int | None:
        return depth if self._bfs.from_goals else None

    def entries(self) -> Iterator[tuple[Position, int | None]]:
        """What `items` goes through, without a look-up for each."""
        start = Position(self._space.puzzle)
        for distance, states in self._layers():
            for state in states:
                yield start.rearranged(self._space.board_of(state)), distance

    def in_order(self) -> Iterator[int | None]:
        """What `values` goes through, without making any position."""
        for depth, size in enumerate(self._bfs.sizes):
            yield from repeat(self._distance_at(depth), size)

    def __iter__(self) -> Iterator[Position]:
        return (position for position, _ in self.entries())

    def items(self) -> ItemsView[Position, int | None]:
        return _Items(self)

    def values(self) -> ValuesView[int | None]:
        return _Values(self)

    def arrays(self) -> tuple["NDArray[np.int16]", "NDArray[np.int32]"]:
        """The boards, of shape (positions, rows, columns), and their distances, in the order of iteration.

        A board has 0 for floor, -1 for a wall and 1 onwards for the pieces. A distance is -1 where there is
        none.
        """
        import numpy as np  # it is slow to load

        space, board = self._space, self._space.puzzle.start
        places = np.concatenate([np.array(states, np.int16) for _, states in self._layers()])
        boards = np.zeros((len(places), board.height, board.width), np.int16)
        for row, col in board.walls:
            boards[:, row, col] = -1
        numbers = piece_numbers(space.labels)
        for slot, label in enumerate(space.labels):
            corners = np.array([space.rules.cell_at(anchor) for anchor in space.domains[slot].anchors])
            tops, lefts = corners[places[:, slot]].T
            for row, col in board.by_label[label].shape:
                boards[np.arange(len(places)), tops + row, lefts + col] = numbers[label]
        depths = np.repeat(np.arange(len(self._bfs.sizes), dtype=np.int32), self._bfs.sizes)
        return boards, depths if self._bfs.from_goals else np.full_like(depths, -1)

    def __reduce__(self) -> tuple[Callable[[Puzzle], "Distances"], tuple[Puzzle]]:
        """Searching again is much quicker than pickling the positions."""
        return _measured, (self._space.puzzle,)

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


class _Items(ItemsView[Position, int | None]):
    _mapping: Distances

    def __iter__(self) -> Iterator[tuple[Position, int | None]]:
        return self._mapping.entries()


class _Values(ValuesView[int | None]):
    _mapping: Distances

    def __iter__(self) -> Iterator[int | None]:
        return self._mapping.in_order()

    def __contains__(self, distance: object) -> bool:
        return any(each == distance for each in self)


def _measured(puzzle: Puzzle) -> Distances:
    """Its search has fitted a budget before, so it needs none."""
    budget = Budget(inf, inf)
    found = Distances(puzzle, budget)
    finish(found.measure(budget))
    return found


def piece_numbers(labels: Sequence[str]) -> dict[str, int]:
    """From 1, in the order of the labels, shorter ones first, so that numbered tiles keep their numbers."""
    in_order = sorted(labels, key=lambda label: (len(label), label))
    return {label: number for number, label in enumerate(in_order, 1)}
