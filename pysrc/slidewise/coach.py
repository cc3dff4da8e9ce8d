"""One search that answers all of a player's questions: how far is the goal, and which way?"""

from functools import cache

from .board import Board
from .moves import Metric, Move
from .puzzle import Puzzle
from .search.engines import open_sweep
from .search.tables import Tables
from .search.work import Budget, LimitReached, Work, finish

MOST_POSITIONS = 500_000


class Coach:
    def __init__(self, puzzle: Puzzle, metric: Metric) -> None:
        self._tables = Tables(puzzle)
        self._sweep = open_sweep("auto", self._tables, metric)
        self._from_goals = False
        self._depth_of = cache(self._sweep.depth_of)
        self.positions = 0
        self.too_large = False

    @property
    def ready(self) -> bool:
        return self._from_goals and self._sweep.exhausted

    def prepare(self, budget: Budget) -> Work[None]:
        """Find every position, then each one's distance. After a cancel, it goes on where it was."""
        try:
            if not self._from_goals and not self.too_large:
                yield from self._sweep.grow(budget, "Finding every position", most=MOST_POSITIONS)
                if not self._sweep.exhausted:
                    raise LimitReached("memory")
                self.positions, self._from_goals = self._sweep.count, True
                self._sweep.restart_from_goals()
            if not self.too_large:
                yield from self._sweep.grow(budget, "Measuring distances")
        except LimitReached:
            self.too_large = True
            self._sweep.close()

    def distance(self, board: Board) -> int | None:
        """None if the puzzle is unsolvable."""
        return self._depth_of(self._tables.position_of(board))

    def hint(self, board: Board) -> Move | None:
        position, distance = self._tables.position_of(board), self.distance(board)
        if not distance:
            return None
        return self._tables.moves_along([position, self._sweep.parent(position, distance)], board)[0]

    def solution(self, board: Board) -> tuple[Move, ...] | None:
        distance = self.distance(board)
        if distance is None:
            return None
        return self._tables.moves_along(
            finish(self._sweep.path_back(self._tables.position_of(board), distance)), board
        )
