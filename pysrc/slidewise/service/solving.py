"""Solving and hints. No solution leaves this module until it has been replayed under the rules."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import cached_property

from ..core.budget import Budget
from ..core.drawable import Drawable
from ..core.jobs import Job, Progress, map_progress
from ..core.moves import Metric, Move
from ..core.position import Position
from ..core.puzzle import Puzzle
from ..core.replay import is_solution
from ..core.rules import Rules
from ..formats.notations.writing import NOTATIONS
from ..search.options import Method, SearchOptions
from ..search.solver import SearchResult, Solver, Status
from ..support.arguments import check_choice
from ..teaching.explanation import Explanation, Reason, Stage


class InvalidSolution(RuntimeError):
    """A search gave moves that do not solve its puzzle. It is a fault in Slidewise, and never an answer."""


@dataclass(frozen=True)
class Result(Drawable):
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
    puzzle: Puzzle = field(repr=False)
    method: Method = field(default="shortest", repr=False)

    @cached_property
    def reasons(self) -> tuple[Reason | None, ...]:
        """One for each move. Like the stages, they are worked out when they are first asked for."""
        return Explanation(self.puzzle, self.moves, self.method).reasons

    @cached_property
    def stages(self) -> tuple[Stage, ...]:
        return Explanation(self.puzzle, self.moves, self.method).stages


@dataclass(frozen=True)
class Hint:
    """The first move of a solution, and its length. Unless `proved`, the search was cut short."""

    distance: int | None
    move: Move | None
    reason: Reason | None
    proved: bool


def solve(puzzle: Puzzle, options: SearchOptions, *, exact_only: bool = False) -> Job[Result]:
    budget, puzzle = options.budget(), puzzle.counted_in(options.metric)
    found = yield from search(puzzle, budget, options.method, exact_only=exact_only)
    return result_of(found, puzzle, budget, options.method)


def hint(position: Position, options: SearchOptions) -> Job[Hint]:
    result = yield from solve(position.puzzle, options)
    proved = result.status in ("optimal", "unsolvable")
    if not result.moves:
        return Hint(result.length, None, None, proved)
    return Hint(result.length, result.moves[0], Explanation(result.puzzle, result.moves).reason(0), proved)


def search(
    puzzle: Puzzle, budget: Budget, method: Method = "shortest", *, exact_only: bool = False
) -> Job[SearchResult]:
    with closing(Solver(puzzle, method, exact_only=exact_only)) as solver:
        return (yield from run_checked(solver, budget))


def run_checked(solver: Solver, budget: Budget) -> Job[SearchResult]:
    """Replays each solution that is reported on the way, and the one that is the result."""
    rules, checked = solver.space.rules, None
    with closing(solver.run(budget)) as job:
        while True:
            try:
                progress = next(job)
            except StopIteration as end:
                found: SearchResult = end.value
                break
            if progress.moves:
                yield from _check_solution(rules, progress.moves, progress)
                checked = progress.moves
            yield progress
    if found.moves is not None and found.moves is not checked:
        yield from _check_solution(
            rules, found.moves, Progress(visited=found.visited, lower_bound=found.lower_bound)
        )
    if found.moves is not None and (found.disproof or len(found.moves) < found.lower_bound):
        raise InvalidSolution("A search proved a bound that its own solution breaks.")
    return found


def check_solution(puzzle: Puzzle, moves: Sequence[Move]) -> Job[None]:
    return _check_solution(Rules(puzzle), moves, Progress())


def _check_solution(rules: Rules, moves: Sequence[Move], so_far: Progress) -> Job[None]:
    def with_figures(progress: Progress) -> Progress:
        return replace(so_far, activity=progress.activity, moves=None)

    if not (yield from map_progress(is_solution(rules, moves), with_figures)):
        raise InvalidSolution(f"A search gave {len(moves)} moves that do not solve its puzzle.")


def result_of(found: SearchResult, puzzle: Puzzle, budget: Budget, method: Method = "shortest") -> Result:
    """For a search result whose moves have been replayed."""
    return Result(
        name=puzzle.name,
        metric=puzzle.metric,
        status=found.status,
        length=found.length,
        lower_bound=None if found.disproof else found.lower_bound,
        moves=found.moves or (),
        visited=found.visited,
        seconds=budget.spent,
        message=found.describe(puzzle.metric),
        puzzle=puzzle,
        method=method,
    )


def notate(moves: Sequence[Move], puzzle: Puzzle, notation: str) -> str:
    """Raises PuzzleError if that notation cannot hold these moves."""
    check_choice("notation", notation, NOTATIONS)
    return NOTATIONS[notation](moves, puzzle)
