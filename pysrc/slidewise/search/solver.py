"""Solving a puzzle: quick proofs, then the exact search, and an informed one if that cannot finish."""

from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from typing import Literal

from ..moves import Metric, Move
from ..puzzle import Puzzle
from ..words import counted
from .engines import Engine, open_sweep
from .exact import ExactSearch
from .informed.improver import Improver
from .proofs import impossibility, least_costs, other_goals
from .space import Space, State
from .work import Budget, Limit, LimitReached, Progress, Work

Status = Literal["optimal", "unsolvable", "best-found", "stopped"]

# Shares of the time that is left: the exact search's first turn, then the informed search's.
FIRST_TURN, INFORMED_TURN, INFORMED_TURN_IF_HOPELESS = 0.25, 0.3, 0.8
# After this many turns in a row that gain nothing, more time is unlikely to help the informed search.
PATIENCE = 60
# An exact search of this size is hopeless if, growing as it does, it fills memory within a few layers.
JUDGED_AT, LAYERS_AHEAD = 2_000_000, 8
# That can be wrong, as growth slows. So at first the informed search only fetches something to show.
GLANCE_SECONDS, GLANCE_PATIENCE = 10, 6


@dataclass(frozen=True)
class Result:
    """The answer to a puzzle. `lower_bound` is always proved; `length` is None without a solution."""

    name: str
    metric: Metric
    status: Status
    length: int | None
    lower_bound: int | None
    moves: tuple[Move, ...]
    visited: int
    seconds: float
    message: str


def proved(puzzle: Puzzle, metric: Metric, moves: tuple[Move, ...], visited: int, budget: Budget) -> Result:
    message = f"{counted(len(moves), metric)}, proved shortest."
    return Result(
        puzzle.name, metric, "optimal", len(moves), len(moves), moves, visited, budget.spent, message
    )


class _Attempt:
    """The exact and the informed search, taking turns on one budget."""

    def __init__(self, space: Space, metric: Metric, engine: Engine, budget: Budget) -> None:
        self.space, self.metric, self.budget = space, metric, budget
        self.exact = ExactSearch(open_sweep(engine, space, metric), space.full_goal())
        self.improver = Improver(space, metric, engine)
        self.shortest: list[State] | None = None
        self.limit: Limit | None = None
        self._quick_bound = 0

    def close(self) -> None:
        self.exact.close()

    @property
    def lower_bound(self) -> int:
        return max(self._quick_bound, self.exact.lower_bound)

    @property
    def settled(self) -> bool:
        best = self.improver.best
        return bool(self.shortest or self.exact.exhausted or (best and len(best) - 1 <= self.lower_bound))

    def prove(self, budget: Budget, most: int = 2**62) -> Work[None]:
        longest = len(self.improver.best) - 2 if self.improver.best else 2**62
        try:
            self.shortest = yield from self.exact.run(budget, longest, most)
        except LimitReached as stop:
            self.limit = stop.limit

    def _estimate(self, budget: Budget) -> Work[None]:
        with suppress(LimitReached):
            for cost in least_costs(self.space, self.metric):
                self._quick_bound += cost
                if budget.due():
                    yield Progress("Searching")

    def _is_hopeless(self) -> bool:
        sizes = self.exact.forward.sizes[-3:]
        growth = (sizes[-1] / sizes[0]) ** 0.5
        return bool(self.exact.bytes_held * growth**LAYERS_AHEAD > self.budget.bytes)

    def run(self) -> Work[None]:
        budget = self.budget
        yield from self.prove(budget.part(FIRST_TURN), JUDGED_AT)
        if self.settled:
            return
        yield from self._estimate(budget.part(FIRST_TURN))
        if not self.limit and self._is_hopeless():
            share = min(INFORMED_TURN_IF_HOPELESS, GLANCE_SECONDS / budget.seconds)
            glance = budget.part(share, self.exact.bytes_held)
            yield from self.improver.run(glance, self.lower_bound, GLANCE_PATIENCE)
        if not (self.settled or self.limit):
            yield from self.prove(budget.part(FIRST_TURN))
        if self.settled:
            return
        if self.limit != "memory":
            share = INFORMED_TURN_IF_HOPELESS if self._is_hopeless() else INFORMED_TURN
            yield from self.improver.run(
                budget.part(share, self.exact.bytes_held), self.lower_bound, PATIENCE
            )
            if not self.settled:
                yield from self.prove(budget)
        if self.limit == "memory" and not self.settled:
            self.exact.close()
            yield from self.improver.run(budget, self.lower_bound, PATIENCE)

    def result(self) -> Result:
        puzzle, metric, visited, bound = self.space.puzzle, self.metric, self.exact.visited, self.lower_bound
        path = self.shortest or self.improver.best
        moves = self.space.moves_along(path) if path else ()
        if path and self.settled:
            return proved(puzzle, metric, moves, visited, self.budget)
        blank = Result(puzzle.name, metric, "stopped", None, bound, moves, visited, self.budget.spent, "")
        if path:
            message = f"{counted(len(moves), metric)}; at least {bound} are needed."
            return replace(blank, status="best-found", length=len(moves), message=message)
        for sweep in self.exact.sweeps:
            if sweep.exhausted:
                which = (
                    "reachable positions"
                    if sweep is self.exact.forward
                    else "positions that lead to the goal"
                )
                searched = (
                    f"all {sweep.count:,} {which} were searched" if sweep.count > 1 else "no piece can move"
                )
                searched += " in the goal" * (sweep.count == 1 and sweep is not self.exact.forward)
                return replace(
                    blank, status="unsolvable", lower_bound=None, message=f"No solution exists: {searched}."
                )
        needs = f"Any solution needs at least {counted(bound, metric)}."
        return replace(
            blank, message=f"Stopped at the {self.limit or 'time'} limit, without a solution. {needs}"
        )


def solving(
    puzzle: Puzzle,
    budget: Budget,
    metric: Metric | None = None,
    engine: Engine = "auto",
    *,
    exact_only: bool = False,
    known: Sequence[Move] = (),
) -> Work[Result]:
    """`known` is a solution from an earlier try, which the answer will not be worse than."""
    metric = metric or puzzle.metric
    space = Space(puzzle)
    if reason := impossibility(space):
        message = f"No solution exists. {reason}" + (other_goals(puzzle) if puzzle.goal_assumed else "")
        return Result(puzzle.name, metric, "unsolvable", None, None, (), 0, budget.spent, message)
    with closing(_Attempt(space, metric, engine, budget)) as attempt:
        if known:
            attempt.improver.adopt(known)
        length = len(known) or None
        with closing(attempt.prove(budget) if exact_only else attempt.run()) as work:
            for progress in work:
                length = len(progress.moves) if progress.moves else length
                bound = max(attempt.lower_bound, progress.lower_bound)
                visited = max(attempt.exact.visited, progress.visited)
                yield replace(progress, visited=visited, lower_bound=bound, length=length)
        return attempt.result()
