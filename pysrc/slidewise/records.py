"""Results as JSON objects, the same for the command line and the page."""

from dataclasses import asdict
from typing import Any

from .errors import PuzzleError
from .search.solver import Result

Record = dict[str, Any]


def result_record(result: Result) -> Record:
    return asdict(result) | {"seconds": round(result.seconds, 4)}


def error_record(error: PuzzleError) -> Record:
    return {
        "status": "error",
        "message": " ".join(problem.message for problem in error.problems),
        "line": error.line,
        "column": error.column,
        "problems": [asdict(problem) for problem in error.problems],
    }
