"""Solving a puzzle: quick proofs that it cannot be done, and then a portfolio of strategies."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from typing import Literal

from ..core.budget import Budget, Limit
from ..core.jobs import Job
from ..core.moves import Metric, Move, format_length
from ..core.puzzle import Puzzle
from ..core.replay import replay
from ..core.tiles import is_tile_puzzle
from ..errors import PuzzleError
from ..support.messages import gettext, ngettext, sentences
from .options import Method
from .portfolio import STRATEGIES, Entry, Portfolio
from .state_space import StateSpace
from .tiles.row_by_row import RowByRow
from .unsolvable import quick_disproof

Status = Literal["optimal", "unsolvable", "best-found", "stopped"]


@dataclass(frozen=True)
class SearchResult:
    """What a search has established. Its moves have not yet been replayed."""

    moves: tuple[Move, ...] | None  # the best solution
    lower_bound: int = 0
    visited: int = 0
    disproof: str | None = None  # why no solution exists
    limit: Limit = "time"  # the one that stopped it, if one did

    @property
    def status(self) -> Status:
        if self.disproof:
            return "unsolvable"
        if self.moves is None:
            return "stopped"
        return "optimal" if len(self.moves) <= self.lower_bound else "best-found"

    @property
    def length(self) -> int | None:
        return None if self.moves is None else len(self.moves)

    @property
    def optimum(self) -> int | None:
        """The length, if it is proved shortest."""
        return self.length if self.status == "optimal" else None

    def describe(self, metric: Metric) -> str:
        if self.disproof:
            return self.disproof
        if self.moves is None:
            return self._describe_stop(metric)
        if self.status == "optimal":
            return describe_optimum(len(self.moves), metric)
        return ngettext(
            "{length}; at least {count} is needed.",
            "{length}; at least {count} are needed.",
            self.lower_bound,
            length=format_length(len(self.moves), metric),
        )

    def _describe_stop(self, metric: Metric) -> str:
        if self.limit == "time":
            stop = gettext("Stopped at the time limit, without a solution.")
        else:
            stop = gettext("Stopped at the memory limit, without a solution.")
        if not self.lower_bound:
            return stop
        bound = format_length(self.lower_bound, metric)
        return sentences(stop, gettext("Any solution needs at least {length}.", length=bound))


def describe_optimum(length: int, metric: Metric) -> str:
    return gettext("{length}, proved shortest.", length=format_length(length, metric))


def _strategies_for(space: StateSpace, method: Method, exact_only: bool) -> list[Entry]:
    if method == "rows":
        if not is_tile_puzzle(space.rules):
            raise PuzzleError(
                gettext("Row by row is for a rectangle of numbered tiles with one gap, and this is not one.")
            )
        # A single row or column has no line to finish first, and only a search tells if it can be solved.
        if min(space.puzzle.start.height, space.puzzle.start.width) > 1:
            return [Entry(RowByRow, 1)]
    return [entry for entry in STRATEGIES if (entry.proves or not exact_only) and entry.suits(space)]


class Solver:
    """Counts in the puzzle's metric. After a time limit has stopped it, it can be run again, and goes on."""

    def __init__(self, puzzle: Puzzle, method: Method = "shortest", *, exact_only: bool = False) -> None:
        """With `exact_only`, it spends no time on solutions that it cannot prove shortest."""
        self.space = StateSpace(puzzle)
        self.method = method
        self._portfolio = Portfolio(self.space, _strategies_for(self.space, method, exact_only))
        self._portfolio.bounds.disproof = quick_disproof(self.space)

    @property
    def can_go_on(self) -> bool:
        return self._portfolio.can_go_on

    def close(self) -> None:
        self._portfolio.close()

    def offer(self, moves: Sequence[Move]) -> None:
        """Takes a solution from elsewhere, to improve on. Moves that are no solution are ignored."""
        played = replay(self.space.puzzle, moves)
        if not played.fault and played.position.is_solved:
            self._portfolio.bounds.offer(played.moves)

    def run(self, budget: Budget) -> Job[SearchResult]:
        portfolio, bounds = self._portfolio, self._portfolio.bounds
        yield from portfolio.run(budget)
        return SearchResult(
            bounds.best, bounds.lower_bound, portfolio.visited, bounds.disproof, portfolio.limit
        )


def prove(puzzle: Puzzle, budget: Budget) -> Job[SearchResult]:
    """For a caller that has no use for a solution unless it is shortest."""
    with closing(Solver(puzzle, exact_only=True)) as solver:
        return (yield from solver.run(budget))
