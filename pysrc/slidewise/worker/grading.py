"""Grading one answer, or a whole class."""

from dataclasses import replace
from typing import TypedDict

from ..core.board import Cell
from ..core.jobs import Job
from ..core.puzzle import Puzzle
from ..errors import PuzzleError
from ..service import grading as service
from ..service.records import ErrorRecord, IdRecord, ReviewRecord, error_record, review_record
from ..support.spreadsheet import to_csv
from ..teaching.gradebook import COLUMNS, Mark, gradebook, title_of, verdict_row
from .requests import BudgetRecord, Content, PuzzleRequest, content_of, options_of, puzzle_of


class AssignedPuzzle(PuzzleRequest, IdRecord):
    pass


class VerifyRequest(BudgetRecord):
    puzzles: list[AssignedPuzzle]
    solutions: list[Content]


class FaultRecord(TypedDict):
    """What the first illegal move ran into."""

    pieces: list[str]
    cells: list[Cell]


class MarkRecord(TypedDict, total=False):
    """It has a review, or else the error of an answer that could not be read."""

    review: ReviewRecord
    fault: FaultRecord
    error: ErrorRecord


class Graded(TypedDict):
    """`marks` has a row for each file, with a mark for each puzzle. `totals` has the cells of `gradebook`."""

    marks: list[list[MarkRecord]]
    totals: list[list[str]]
    csv: str
    gradebook: str


def _mark_record(mark: Mark, puzzle: Puzzle) -> MarkRecord:
    if isinstance(mark, PuzzleError):
        return {"error": error_record(mark)}
    record: MarkRecord = {"review": review_record(mark, puzzle)}
    if mark.fault:
        record["fault"] = {"pieces": list(mark.fault.pieces), "cells": list(mark.fault.cells)}
    return record


def verify(request: VerifyRequest) -> Job[Graded]:
    puzzles = [replace(puzzle_of(each), id=each.get("id", "")) for each in request["puzzles"]]
    files = [solution.get("name", "") for solution in request["solutions"]]
    contents = list(map(content_of, request["solutions"]))
    marks = yield from service.grade_class(puzzles, contents, options_of(request))
    titles = [title_of(puzzle, index) for index, puzzle in enumerate(puzzles)]
    verdicts = [
        verdict_row(title, file, mark)
        for file, row in zip(files, marks, strict=True)
        for title, mark in zip(titles, row, strict=True)
    ]
    totals = gradebook(titles, files, marks)
    return {
        "marks": [list(map(_mark_record, row, puzzles)) for row in marks],
        "totals": totals,
        "csv": to_csv([COLUMNS, *verdicts]),
        "gradebook": to_csv(totals),
    }
