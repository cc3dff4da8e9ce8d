"""What every way of searching has in common, and the findings that they share."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from math import inf

from ..moves import Metric, Move, regroup, without_returns
from .engines import Engine
from .space import Space
from .work import Budget, Progress, Work


@dataclass
class Findings:
    space: Space
    metric: Metric
    engine: Engine
    best: tuple[Move, ...] | None = None
    lower_bound: int = 0
    disproof: str | None = None  # why no solution exists
    beyond_proof: bool = False  # the exact search has ended without an answer, or is on course to

    @property
    def settled(self) -> bool:
        return bool(self.disproof) or (self.best is not None and len(self.best) <= self.lower_bound)

    def offer(self, solution: Sequence[Move]) -> bool:
        """Tells whether it is the shortest so far."""
        moves = tuple(regroup(without_returns(solution), self.metric))
        if better := self.best is None or len(moves) < len(self.best):
            self.best = moves
        return better

    def raise_bound(self, proved: int) -> None:
        self.lower_bound = max(self.lower_bound, proved)


class Strategy(ABC):
    """One long generator, which is stepped in turns with the others' and may be left waiting for ever.

    It yields whenever `budget.due()`, and has no time limit of its own. `budget.bytes` is the memory that
    the others leave it, and changes from slice to slice.
    """

    bytes_held = 0
    bytes_needed = 0  # it is passed over until it may have this much
    visited = 0
    work_left = inf  # until it has proved the best solution, as a multiple of its work so far
    is_finishing = False  # it has the answer, and is let past the time limit to write it out

    def __init__(self, findings: Findings) -> None:
        self.findings, self.space, self.metric = findings, findings.space, findings.metric
        self.budget = Budget(inf)

    @property
    def promise(self) -> float:
        """What its weight is multiplied by. It is 0 while there is nothing to do."""
        return 1

    def pause(self) -> Work[None]:
        if self.budget.due():
            yield Progress("Searching")

    @abstractmethod
    def run(self) -> Work[None]:
        """It may end by raising LimitReached or MemoryError. It frees its memory in a `finally`."""
