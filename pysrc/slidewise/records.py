"""Results as JSON objects, the same for the command line and the page."""

from collections.abc import Iterable
from dataclasses import asdict, fields
from typing import Any

from .design.analysis import Analysis
from .design.generation import Creation
from .design.packs import Level
from .draft import Draft
from .errors import Problem, PuzzleError
from .formats.exact.json_form import to_value
from .moves import Move
from .puzzle import Puzzle
from .search.solver import Result
from .verification import Review

Record = dict[str, Any]
RESULT_KEYS = [field.name for field in fields(Result)]


def move_records(moves: Iterable[Move]) -> list[Record]:
    return [{"piece": move.piece, "path": move.path} for move in moves]


def result_record(result: Result) -> Record:
    record = {name: getattr(result, name) for name in RESULT_KEYS}
    return record | {"moves": move_records(result.moves), "seconds": round(result.seconds, 4)}


def solution_record(result: Result, puzzle: Puzzle, *, explained: bool) -> Record:
    record = result_record(result) | {"note": puzzle.note} | id_record(puzzle)
    if explained:
        record["reasons"] = [each and vars(each) for each in result.reasons]
        record["stages"] = list(map(vars, result.stages))
    return record


def id_record(puzzle: Puzzle) -> Record:
    return {"id": puzzle.id} if puzzle.id else {}


def review_record(review: Review) -> Record:
    return vars(review) | {"moves": move_records(review.moves)}


def puzzle_record(puzzle: Puzzle) -> Record:
    return to_value(Draft.of(puzzle))


def analysis_record(found: Analysis) -> Record:
    hardest = found.hardest and puzzle_record(found.hardest) | {"length": len(found.by_distance) - 1}
    return vars(found) | {"hardest": hardest}


def creation_record(creation: Creation) -> Record:
    return vars(creation) | {"puzzle": creation.puzzle and puzzle_record(creation.puzzle)}


def level_record(level: Level) -> Record:
    return {
        "puzzle": puzzle_record(level.puzzle),
        "length": level.length,
        "positions": level.positions,
        "grade": level.grade,
    }


def problem_record(problem: Problem) -> Record:
    """Remedies are left out where a door has worded them into the message."""
    return {key: value for key, value in asdict(problem).items() if key != "remedies" or value}


def error_record(error: PuzzleError) -> Record:
    return {
        "status": "error",
        "message": " ".join(problem.message for problem in error.problems),
        "line": error.line,
        "column": error.column,
        "problems": list(map(problem_record, error.problems)),
    } | (
        {"choices": [puzzle_record(each) | {"note": each.note} for each in error.choices]}
        if error.choices
        else {}
    )
