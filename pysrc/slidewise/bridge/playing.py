"""What a player asks: where can pieces go, how am I doing, and what is the solution?"""

from dataclasses import replace
from functools import lru_cache

from ..coach import Coach
from ..formats.notations.choose import NOTATIONS
from ..moves import Move, regroup, without_returns
from ..puzzle import Puzzle
from ..records import Record, result_record
from ..referee.replay import replay
from ..referee.table import Table
from ..search.solver import proved, solving
from ..search.work import Work
from .values import board_after, budget_of, move_records, moves_of, puzzle_of


@lru_cache(maxsize=1)
def _coach_slot(puzzle: Puzzle) -> list[Coach]:
    """Holds the coach of the latest puzzle, once one has been asked for."""
    return []


def _counted(puzzle: Puzzle, moves: list[Move] | tuple[Move, ...]) -> list[Move]:
    return regroup(without_returns(moves), puzzle.metric)


def position(request: Record) -> Record:
    puzzle = puzzle_of(request)
    played = replay(puzzle, moves_of(request["moves"]), may_drive_off=False)
    table = Table(puzzle.starting_from(played.board))
    routes = [
        [label, [[*shift, path] for shift, path in table.routes(label, puzzle.metric).items()]]
        for label in table.pieces
    ]
    return {
        "routes": routes,
        "counted": move_records(_counted(puzzle, played.moves)),
        "solved": puzzle.is_solved_by(played.board),
        "first_illegal": played.first_illegal,
    }


def coach(request: Record) -> Work[Record]:
    """The distance to the goal at the start and after each counted move, and the best next move."""
    puzzle = puzzle_of(request)
    slot = _coach_slot(replace(puzzle, name=""))
    if not slot:
        slot.append(Coach(puzzle, puzzle.metric))
    yield from slot[0].prepare(budget_of(request))
    if slot[0].too_large:
        return {"too_large": True, "distances": [], "hint": None}
    board_after(puzzle, request)
    table = Table(puzzle)
    distances = [slot[0].distance(puzzle.start)]
    for move in _counted(puzzle, moves_of(request["moves"])):
        table.play(move)
        distances.append(slot[0].distance(table.board()))
    hint = slot[0].hint(table.board())
    return {"too_large": False, "distances": distances, "hint": hint and move_records([hint])[0]}


def solve(request: Record) -> Work[Record]:
    puzzle, budget = puzzle_of(request), budget_of(request)
    here = puzzle.starting_from(board_after(puzzle, request))
    for guide in _coach_slot(replace(puzzle, name="")):
        if guide.ready and (moves := guide.solution(here.start)) is not None:
            return result_record(proved(here, puzzle.metric, moves, guide.positions, budget))
    engine, known = request.get("engine", "auto"), moves_of(request.get("known", []))
    work = solving(here, budget, engine=engine, exact_only=request.get("exact", False), known=known)
    return result_record((yield from work))


def notate(request: Record) -> Record:
    return {"text": NOTATIONS[request["notation"]](moves_of(request["moves"]), puzzle_of(request))}
