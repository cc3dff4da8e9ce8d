"""What a player asks during a game: where can the pieces go, how am I doing, and where did I go wrong?"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Literal

from ..core.board import Cell
from ..core.budget import Budget, LimitReached
from ..core.jobs import Activity, Job, Progress
from ..core.moves import METRICS, Metric, Move, regroup, without_returns
from ..core.position import Position
from ..core.puzzle import Puzzle
from ..core.replay import replay
from ..core.rules import Rules
from ..core.tiles import TILE_GOALS, TileGoal, is_tile_puzzle, pushes, tile_goal, tiles_to_swap
from ..errors import PuzzleError
from ..search.options import Method, SearchOptions
from ..search.solver import SearchResult, Solver
from ..search.unsolvable import reachable_tile_goals
from ..teaching.distances import Distances
from ..teaching.explanation import Explanation, Reason
from .solving import Result, check_solution, result_of, run_checked, solve

# The right piece stopped short, or went too far; or it was another move altogether.
MistakeKind = Literal["short", "far", "other"]

MOST_SURVEYED = 500_000  # positions; more would keep the player waiting


@dataclass(frozen=True)
class GameState:
    routes: dict[str, dict[Cell, str]]  # for each piece, the path to each shift that it can make
    pushes: dict[str, list[Move]]  # among tiles, the steps that a tap on each one makes
    counted: list[Move]
    lengths: dict[Metric, int]
    solved: bool
    first_illegal: int | None


@dataclass(frozen=True)
class Mistake:
    index: int  # among the counted moves
    lost: int  # the moves that it added to the total
    kind: MistakeKind
    better: Move
    reason: Reason | None


def counted_moves(moves: Iterable[Move], metric: Metric) -> list[Move]:
    """As a player counts them: each costs one, and a piece that is put back has not moved."""
    return regroup(without_returns(moves), metric)


def position_after(puzzle: Puzzle, moves: Iterable[Move]) -> Position:
    """Raises PuzzleError for an illegal move."""
    played = replay(puzzle, moves)
    if played.fault:
        raise PuzzleError(played.fault.message)
    return played.position


def game_state(puzzle: Puzzle, moves: Iterable[Move]) -> GameState:
    """After as many of the moves as are legal."""
    played = replay(puzzle, moves, may_drive_off=False)
    position = played.position
    return GameState(
        routes={piece.label: position.routes(piece.label) for piece in position.pieces},
        pushes=pushes(position) if is_tile_puzzle(position.rules) else {},
        counted=counted_moves(played.moves, puzzle.metric),
        lengths={metric: len(counted_moves(played.moves, metric)) for metric in METRICS},
        solved=position.is_solved,
        first_illegal=played.first_illegal,
    )


def explain(
    puzzle: Puzzle, solution: Sequence[Move], method: Method, names: Mapping[str, str]
) -> Explanation:
    """For moves that a user supplied. Raises PuzzleError if one is illegal."""
    played = replay(puzzle, solution)
    if played.illegality:
        raise PuzzleError(played.illegality)
    return Explanation(puzzle, played.moves, method, names)


def other_tile_goals(puzzle: Puzzle) -> dict[TileGoal, Puzzle]:
    """For tiles that have one of the usual goals, the same tiles with each that is not out of reach."""
    if not is_tile_puzzle(Rules(puzzle)):
        return {}
    goals = {name: tile_goal(puzzle.start, name) for name in TILE_GOALS}
    if puzzle.goal not in goals.values():
        return {}
    return {name: replace(puzzle, goal=goals[name]) for name in reachable_tile_goals(puzzle)}


def swap_to_make_solvable(puzzle: Puzzle) -> tuple[str, str] | None:
    return tiles_to_swap(puzzle) if is_tile_puzzle(Rules(puzzle)) else None


class Session:
    """What is kept from one of a player's questions to the next.

    That is the distances of the latest puzzle, and the one search that ran out of time.
    """

    def __init__(self) -> None:
        self._surveyed: Puzzle | None = None
        self._distances: Distances | None = None  # None if that puzzle is too large
        self._paused: Solver | None = None

    @property
    def has_paused_search(self) -> bool:
        return self._paused is not None

    def drop_paused_search(self) -> None:
        if self._paused:
            self._paused.close()
        self._paused = None

    def solve(self, puzzle: Puzzle, options: SearchOptions, known: Sequence[Move] = ()) -> Job[Result]:
        """It goes on where the last search of this puzzle stopped, and is never worse than `known`."""
        if options.method == "rows":
            return (yield from solve(puzzle, options))
        budget, solver = options.budget(), self._take_solver(puzzle)
        try:
            if known:
                solver.offer(known)
            found = yield from run_checked(solver, budget)
            if solver.can_go_on:
                self.drop_paused_search()
                self._paused = solver
        finally:
            if self._paused is not solver:
                solver.close()
        return result_of(found, puzzle, budget)

    def known_solution(self, puzzle: Puzzle, position: Position, budget: Budget) -> Job[Result | None]:
        """A shortest solution from the position, if the puzzle's distances are already at hand."""
        distances = self._distances if self._surveyed == replace(puzzle, name="") else None
        moves = distances.solution(position) if distances is not None and distances.measured else None
        if distances is None or moves is None:
            return None
        yield from check_solution(position.puzzle, moves)
        return result_of(SearchResult(moves, len(moves), len(distances)), position.puzzle, budget)

    def distances_along(
        self, puzzle: Puzzle, moves: Sequence[Move], budget: Budget
    ) -> Job[list[int | None] | None]:
        """The distance at the start and after each counted move; None if the puzzle is too large."""
        distances = yield from self._survey(puzzle, budget)
        if distances is None:
            return None
        positions = _counted_game(puzzle, moves)
        return [distances[position] for position in positions]

    def mistakes(
        self, puzzle: Puzzle, moves: Sequence[Move], names: Mapping[str, str], budget: Budget
    ) -> Job[list[Mistake]]:
        """Each counted move that came no nearer to the goal, with one that would have."""
        distances = yield from self._survey(puzzle, budget)
        if distances is None:
            return []
        found = []
        positions = _counted_game(puzzle, moves)
        for index, made in enumerate(counted_moves(moves, puzzle.metric)):
            position = positions[index]
            before, after = distances[position], distances[positions[index + 1]]
            if before and after is not None and after >= before:
                kind, solution = _better_way(distances, position, made)
                yield from check_solution(position.puzzle, solution)
                reason = Explanation(position.puzzle, solution, names=names).reason(0)
                found.append(Mistake(index, after - before + 1, kind, solution[0], reason))
            if budget.due():
                yield Progress(Activity.REVIEWING)
        return found

    def _take_solver(self, puzzle: Puzzle) -> Solver:
        if self._paused and self._paused.space.puzzle == puzzle:
            solver, self._paused = self._paused, None
            return solver
        self.drop_paused_search()
        return Solver(puzzle)

    def _survey(self, puzzle: Puzzle, budget: Budget) -> Job[Distances | None]:
        nameless = replace(puzzle, name="")
        if nameless != self._surveyed:
            self._surveyed, self._distances = nameless, Distances(puzzle, budget)
        distances = self._distances
        if distances is None or distances.measured:
            return distances
        try:
            yield from distances.measure(budget, MOST_SURVEYED)
        except LimitReached:
            if self._distances is distances:
                self._distances = None
            return None
        return distances


def _better_way(distances: Distances, position: Position, made: Move) -> tuple[MistakeKind, Sequence[Move]]:
    """A shortest solution from a position that has one.

    If it can, it begins with a longer or shorter `made`.
    """
    shortest = distances.solution(position) or ()
    for path in position.routes(made.piece).values():
        move = Move(made.piece, path)
        is_alike = path.startswith(made.path) or made.path.startswith(path)
        if path and is_alike and len(regroup([move], position.puzzle.metric)) == 1:
            reached = position.after(move)
            if distances[reached] == len(shortest) - 1:
                return "short" if len(path) > len(made.path) else "far", (
                    move,
                    *(distances.solution(reached) or ()),
                )
    return "other", shortest


def _counted_game(puzzle: Puzzle, moves: Sequence[Move]) -> list[Position]:
    """The start, and the position after each counted move. Raises PuzzleError for an illegal move."""
    played = replay(puzzle, moves)
    if played.fault:
        raise PuzzleError(played.fault.message)
    return list(
        accumulate(counted_moves(played.moves, puzzle.metric), Position.after, initial=Position(puzzle))
    )
