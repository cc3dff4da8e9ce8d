"""What a player asks: where can pieces go, how am I doing, and what is the solution?"""

from contextlib import ExitStack
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate

from ..coach import Coach
from ..explaining.lines import has_one_gap
from ..formats.notations.choose import NOTATIONS
from ..moves import METRICS, Move, regroup, without_returns
from ..position import Position
from ..puzzle import Puzzle
from ..records import Record, move_records, result_record
from ..referee.replay import replay
from ..search.solver import Solver, proved, solving
from ..search.work import Budget, Work
from . import paused
from .values import budget_of, moves_of, position_after, puzzle_of


@lru_cache(maxsize=1)
def _coach_slot(puzzle: Puzzle) -> list[Coach]:
    """Holds the coach of the latest puzzle, once one has been asked for."""
    return []


def counted_moves(puzzle: Puzzle, moves: list[Move] | tuple[Move, ...]) -> list[Move]:
    return regroup(without_returns(moves), puzzle.metric)


def position(request: Record) -> Record:
    puzzle = puzzle_of(request)
    played = replay(puzzle, moves_of(request["moves"]), may_drive_off=False)
    routes = [
        [piece.label, [[*shift, path] for shift, path in played.position.routes(piece.label).items()]]
        for piece in played.position.pieces
    ]
    pushes = played.position.pushes() if has_one_gap(puzzle) else {}
    return {
        "routes": routes,
        "pushes": [[label, move_records(moves)] for label, moves in pushes.items()],
        "counted": move_records(counted_moves(puzzle, played.moves)),
        "lengths": {each: len(regroup(without_returns(played.moves), each)) for each in METRICS},
        "solved": played.position.is_solved,
        "first_illegal": played.first_illegal,
    }


def prepared_coach(puzzle: Puzzle, budget: Budget) -> Work[Coach]:
    slot = _coach_slot(replace(puzzle, name=""))
    if not slot:
        slot.append(Coach(puzzle))
    yield from slot[0].prepare(budget)
    return slot[0]


def coach(request: Record) -> Work[Record]:
    """The distance to the goal at the start and after each counted move."""
    puzzle = puzzle_of(request)
    guide = yield from prepared_coach(puzzle, budget_of(request))
    if guide.too_large:
        return {"too_large": True, "distances": []}
    position_after(puzzle, request)  # which refuses an illegal move
    passed = accumulate(
        counted_moves(puzzle, moves_of(request["moves"])), Position.after, initial=Position(puzzle)
    )
    return {"too_large": False, "distances": [guide.distances[each] for each in passed]}


def solve(request: Record) -> Work[Record]:
    puzzle, budget = puzzle_of(request), budget_of(request)
    here = position_after(puzzle, request)
    if request.get("method") == "rows":
        return result_record((yield from solving(here.puzzle, budget, method="rows")))
    # Only a hint waits for the coach. Any other answer would depend on which of the two came first.
    for guide in _coach_slot(replace(puzzle, name="")) if request.get("coached") else ():
        if guide.distances.measured and (moves := guide.distances.solution(here)) is not None:
            return result_record(proved(puzzle, puzzle.metric, moves, len(guide.distances), budget))
    if request.get("exact"):
        return result_record((yield from solving(here.puzzle, budget, exact_only=True)))
    engine = request.get("engine", "auto")
    solver = paused.take(here.puzzle, engine) or Solver(here.puzzle, engine=engine)
    with ExitStack() as unless_kept:
        unless_kept.callback(solver.close)
        result = yield from solver.run(budget, moves_of(request.get("known", [])))
        if solver.can_go_on:
            paused.keep(here.puzzle, engine, solver)
            unless_kept.pop_all()
    return result_record(result)


def notate(request: Record) -> Record:
    return {"text": NOTATIONS[request["notation"]](moves_of(request["moves"]), puzzle_of(request))}
