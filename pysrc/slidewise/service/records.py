"""Results as JSON objects, the same for the command, the page and api.js."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal, NotRequired, TypedDict, cast

from ..core.board import Cell
from ..core.comparison import Verdict, VerdictReason
from ..core.draft import Draft
from ..core.moves import Metric, Move
from ..core.puzzle import Puzzle
from ..errors import GridName, Problem, PuzzleError
from ..formats.exact.json_form import PuzzleJson, to_value
from ..search.solver import Status
from ..support.messages import sentences
from ..teaching.explanation import Reason, Stage
from ..teaching.reasons import ReasonKind
from ..teaching.review import Finding, Review
from .solving import Hint, Result, notate

if TYPE_CHECKING:  # solving would have no other use for these, and they are slow to import
    from ..design.analysis import Analysis
    from ..design.census import Census
    from ..design.generation import Creation
    from ..design.packs import Level


class MoveRecord(TypedDict):
    """A piece's label, and U, D, L or R for each cell that it travels."""

    piece: str
    path: str


def move_record(move: Move) -> MoveRecord:
    return {"piece": move.piece, "path": move.path}


def move_records(moves: Iterable[Move]) -> list[MoveRecord]:
    return list(map(move_record, moves))


class IdRecord(TypedDict):
    id: NotRequired[str]


def id_record(puzzle: Puzzle) -> IdRecord:
    return {"id": puzzle.id} if puzzle.id else {}


def puzzle_record(puzzle: Puzzle) -> PuzzleJson:
    return to_value(Draft.of(puzzle))


class NotedPuzzleRecord(PuzzleJson, IdRecord):
    """`note` says how its text was read."""

    note: str


def noted_puzzle_record(puzzle: Puzzle) -> NotedPuzzleRecord:
    return {**puzzle_record(puzzle), "note": puzzle.note, **id_record(puzzle)}


class ResultRecord(TypedDict):
    name: str
    metric: Metric
    status: Status
    length: int | None
    lower_bound: int | None
    moves: list[MoveRecord]
    visited: int
    seconds: float
    message: str


def result_record(result: Result) -> ResultRecord:
    return {
        "name": result.name,
        "metric": result.metric,
        "status": result.status,
        "length": result.length,
        "lower_bound": result.lower_bound,
        "moves": move_records(result.moves),
        "visited": result.visited,
        "seconds": round(result.seconds, 4),
        "message": result.message,
    }


class ReasonRecord(TypedDict):
    """`move` is the index of the later move that it concerns."""

    kind: ReasonKind
    move: int | None
    message: str


def reason_record(reason: Reason) -> ReasonRecord:
    return {"kind": reason.kind, "move": reason.move, "message": reason.message}


class StageRecord(TypedDict):
    end: int
    message: str
    piece: str | None


def stage_record(stage: Stage) -> StageRecord:
    return {"end": stage.end, "message": stage.message, "piece": stage.piece}


class SolutionRecord(ResultRecord, IdRecord):
    note: str
    reasons: NotRequired[list[ReasonRecord | None]]
    stages: NotRequired[list[StageRecord]]
    text: NotRequired[str | None]


def solution_record(
    result: Result, *, explained: bool = False, notation: str | None = None
) -> SolutionRecord:
    """Raises PuzzleError if the notation cannot hold the moves."""
    record = cast(
        SolutionRecord, {**result_record(result), "note": result.puzzle.note, **id_record(result.puzzle)}
    )
    if explained:
        record["reasons"] = [reason_record(reason) if reason else None for reason in result.reasons]
        record["stages"] = list(map(stage_record, result.stages))
    if notation:
        record["text"] = None if result.length is None else notate(result.moves, result.puzzle, notation)
    return record


class HintRecord(TypedDict):
    distance: int | None
    move: MoveRecord | None
    reason: ReasonRecord | None
    proved: bool


def hint_record(hint: Hint) -> HintRecord:
    return {
        "distance": hint.distance,
        "move": move_record(hint.move) if hint.move else None,
        "reason": reason_record(hint.reason) if hint.reason else None,
        "proved": hint.proved,
    }


class ReviewRecord(IdRecord):
    name: str
    legal: bool
    solved: bool
    metric: Metric
    length: int
    lengths: dict[Metric, int]
    optimum: int | None
    gap: int | None
    first_illegal: int | None
    message: str
    moves: list[MoveRecord]
    correct: bool | None
    result: Finding
    notation: str | None


def review_record(review: Review, puzzle: Puzzle) -> ReviewRecord:
    return {
        "name": puzzle.name,
        **id_record(puzzle),
        "legal": review.legal,
        "solved": review.solved,
        "metric": review.metric,
        "length": review.length,
        "lengths": review.lengths,
        "optimum": review.optimum,
        "gap": review.gap,
        "first_illegal": review.first_illegal,
        "message": review.message,
        "moves": move_records(review.moves),
        "correct": review.correct,
        "result": review.result,
        "notation": review.notation,
    }


class VerdictRecord(TypedDict):
    legal: bool
    reason: VerdictReason
    message: str
    pieces: list[str]
    cells: list[Cell]


def verdict_record(verdict: Verdict) -> VerdictRecord:
    return {
        "legal": verdict.legal,
        "reason": verdict.reason,
        "message": verdict.message,
        "pieces": list(verdict.pieces),
        "cells": list(verdict.cells),
    }


class MeasuredPuzzleRecord(PuzzleJson):
    length: int


class FiguresRecord(TypedDict):
    """An analysis without its count of solutions, which may be too large for JavaScript's numbers."""

    name: str
    metric: Metric
    complete: bool
    message: str
    positions: int
    positions_exact: bool
    length: int | None
    lengths: dict[Metric, int | None]
    by_distance: list[int]
    hardest: MeasuredPuzzleRecord | None
    immobile: list[str] | None
    needless: list[str]
    undecided: list[str]


def figures_record(found: "Analysis") -> FiguresRecord:
    hardest: MeasuredPuzzleRecord | None = None
    if found.hardest:
        hardest = {**puzzle_record(found.hardest), "length": len(found.by_distance) - 1}
    return {
        "name": found.name,
        "metric": found.metric,
        "complete": found.complete,
        "message": found.message,
        "positions": found.positions,
        "positions_exact": found.positions_exact,
        "length": found.length,
        "lengths": found.lengths,
        "by_distance": found.by_distance,
        "hardest": hardest,
        "immobile": found.immobile,
        "needless": found.needless,
        "undecided": found.undecided,
    }


class CensusRecord(TypedDict):
    name: str
    metric: Metric
    complete: bool
    message: str
    arrangements: int
    arrangements_exact: bool
    components: int
    largest: int
    solvable: int | None
    by_distance: list[int]
    length: int | None
    hardest: list[MeasuredPuzzleRecord]


def census_record(found: "Census") -> CensusRecord:
    hardest = zip(found.hardest, found.lengths, strict=True)
    return {
        "name": found.name,
        "metric": found.metric,
        "complete": found.complete,
        "message": found.message,
        "arrangements": found.arrangements,
        "arrangements_exact": found.arrangements_exact,
        "components": found.components,
        "largest": found.largest,
        "solvable": found.solvable,
        "by_distance": found.by_distance,
        "length": found.length,
        "hardest": [{**puzzle_record(puzzle), "length": length} for puzzle, length in hardest],
    }


class CreationRecord(TypedDict):
    puzzle: PuzzleJson | None
    length: int | None
    reached: bool
    message: str


def creation_record(creation: "Creation") -> CreationRecord:
    return {
        "puzzle": puzzle_record(creation.puzzle) if creation.puzzle else None,
        "length": creation.length,
        "reached": creation.reached,
        "message": creation.message,
    }


class LevelRecord(TypedDict):
    puzzle: PuzzleJson
    length: int | None
    positions: int
    grade: int | None


def level_record(level: "Level") -> LevelRecord:
    return {
        "puzzle": puzzle_record(level.puzzle),
        "length": level.length,
        "positions": level.positions,
        "grade": level.grade,
    }


class RemedyRecord(TypedDict):
    """An option that would settle a problem: with this value, one of those offered, or one of the user's."""

    purpose: str
    option: str
    value: str | None
    offers: list[str]


class ProblemRecord(TypedDict):
    """`remedies` are left out where a front end has written them into the message."""

    message: str
    cells: list[Cell]
    grid: GridName
    line: int | None
    column: int | None
    remedies: NotRequired[list[RemedyRecord]]


def problem_record(problem: Problem) -> ProblemRecord:
    record: ProblemRecord = {
        "message": problem.message,
        "cells": list(problem.cells),
        "grid": problem.grid,
        "line": problem.line,
        "column": problem.column,
    }
    if problem.remedies:
        record["remedies"] = [
            {"purpose": each.purpose, "option": each.option, "value": each.value, "offers": list(each.offers)}
            for each in problem.remedies
        ]
    return record


class ErrorRecord(TypedDict):
    status: Literal["error"]
    message: str
    line: int | None
    column: int | None
    problems: list[ProblemRecord]
    choices: NotRequired[list[NotedPuzzleRecord]]


def error_record(error: PuzzleError) -> ErrorRecord:
    record: ErrorRecord = {
        "status": "error",
        "message": sentences(*(problem.message for problem in error.problems)),
        "line": error.line,
        "column": error.column,
        "problems": list(map(problem_record, error.problems)),
    }
    if error.choices:
        record["choices"] = list(map(noted_puzzle_record, error.choices))
    return record
