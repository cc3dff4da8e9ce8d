"""Solving a puzzle: quick proofs, then the exact search."""

from contextlib import closing
from dataclasses import dataclass
from typing import Literal

from ..moves import Metric, Move
from ..puzzle import Puzzle
from ..words import counted
from .engines import Engine, sweep_type
from .exact import ExactSearch
from .proofs import impossibility
from .tables import Tables
from .work import Budget, LimitReached, Work

Status = Literal["optimal", "unsolvable", "best-found", "stopped"]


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


def solving(
    puzzle: Puzzle, budget: Budget, metric: Metric | None = None, engine: Engine = "auto"
) -> Work[Result]:
    metric = metric or puzzle.metric
    tables = Tables(puzzle)
    if reason := impossibility(tables):
        return Result(puzzle.name, metric, "unsolvable", None, None, (), 0, budget.spent, reason)
    kind = sweep_type(engine, tables, metric)
    with closing(ExactSearch(kind, tables, metric, tables.start, tables.full_goal())) as search:
        try:
            path = yield from search.run(budget)
        except LimitReached as stop:
            message = f"Stopped at the {stop.limit} limit; at least {counted(search.lower_bound, metric)}."
            return Result(
                puzzle.name,
                metric,
                "stopped",
                None,
                search.lower_bound,
                (),
                search.visited,
                budget.spent,
                message,
            )
        if path is None:
            message = f"All {search.visited:,} reachable positions were searched."
            return Result(
                puzzle.name, metric, "unsolvable", None, None, (), search.visited, budget.spent, message
            )
        return proved(puzzle, metric, tables.moves_along(path), search.visited, budget)


def proved(puzzle: Puzzle, metric: Metric, moves: tuple[Move, ...], visited: int, budget: Budget) -> Result:
    message = f"{counted(len(moves), metric)}, proved shortest."
    return Result(
        puzzle.name, metric, "optimal", len(moves), len(moves), moves, visited, budget.spent, message
    )
