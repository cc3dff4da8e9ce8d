"""What every strategy has in common, and the bounds that they share."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from math import inf

from ..core.budget import Budget
from ..core.jobs import Job, Progress
from ..core.moves import Metric, Move, regroup, without_returns
from .state_space import StateSpace


@dataclass
class Bounds:
    """What is known of the optimum: it is at least `lower_bound`, and at most the length of `best`."""

    metric: Metric
    best: tuple[Move, ...] | None = None
    lower_bound: int = 0
    disproof: str | None = None  # why no solution exists
    beyond_proof: bool = False  # the exact search has ended without an answer, or is on course to

    @property
    def settled(self) -> bool:
        return bool(self.disproof) or (self.best is not None and len(self.best) <= self.lower_bound)

    def offer(self, solution: Sequence[Move]) -> bool:
        """Keeps it if it is the shortest so far, and tells whether it was."""
        return self.offer_counted(tuple(regroup(without_returns(solution), self.metric)))

    def offer_counted(self, moves: tuple[Move, ...]) -> bool:
        """The same, for moves that each cost one in the metric already."""
        if self.best is not None and len(self.best) <= len(moves):
            return False
        self.best = moves
        return True

    def raise_bound(self, proved: int) -> None:
        self.lower_bound = max(self.lower_bound, proved)


class Strategy(ABC):
    """One long job, which takes turns with the other strategies, and may be left waiting for ever.

    It yields whenever `budget.due()`, and has no time limit of its own. `budget.bytes` is the memory that
    the others leave it, and changes from slice to slice.
    """

    bytes_held = 0
    bytes_needed = 0  # it gets no turn until it may have this much
    visited = 0
    work_left = inf  # until it has proved the best solution, as a multiple of its work so far
    is_finishing = False  # it has the answer, and may run past the time limit to trace the path

    def __init__(self, space: StateSpace, bounds: Bounds, budget: Budget) -> None:
        self.space, self.bounds, self.budget = space, bounds, budget
        self.metric = bounds.metric

    @property
    def priority(self) -> float:
        """A factor on its share of the time. It is 0 while there is nothing to do."""
        return 1

    def pause(self) -> Job[None]:
        if self.budget.due():
            yield Progress()

    @abstractmethod
    def run(self) -> Job[None]:
        """It may end by raising LimitReached or MemoryError. It frees its memory in a `finally`."""
