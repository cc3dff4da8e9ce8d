"""Grading one answer, or a whole class."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NotRequired, TypedDict

from ..core.board import Cell
from ..core.jobs import Job
from ..core.puzzle import Puzzle
from ..errors import PuzzleError
from ..formats.answers.answer import Answer
from ..formats.answers.wording import Wording
from ..formats.text import as_text, filled
from ..service import grading as service
from ..service.records import ErrorRecord, IdRecord, ReviewRecord, error_record, review_record
from ..support.spreadsheet import to_csv
from ..teaching.gradebook import COLUMNS, SAMPLE_COLUMN, Mark, Marks, gradebook, score, title_of, verdict_rows
from .requests import BudgetRecord, Content, PuzzleRequest, content_of, options_of, puzzle_of

MOST_SHOWN_LINES, MOST_SHOWN_CHARACTERS = 60, 2000  # of an answer, and of each of its lines


class AssignedPuzzle(PuzzleRequest, IdRecord):
    pass


class VerifyRequest(BudgetRecord):
    """The names are the page's words, each with the label or the letter that it stands for."""

    puzzles: list[AssignedPuzzle]
    solutions: list[Content]
    piece_names: NotRequired[list[tuple[str, str]]]
    direction_names: NotRequired[list[tuple[str, str]]]


class FaultRecord(TypedDict):
    """What the first illegal move ran into."""

    pieces: list[str]
    cells: list[Cell]


class MarkRecord(TypedDict):
    """It has a review, or else the error of an answer that could not be read. `lines` are the answer's."""

    lines: list[tuple[int, str]]
    review: NotRequired[ReviewRecord]
    fault: NotRequired[FaultRecord]
    error: NotRequired[ErrorRecord]


class GradedAnswer(TypedDict):
    """One file's samples for one puzzle, and the share that is right; null if none could be graded."""

    samples: list[MarkRecord]
    score: float | None


class GradedFile(TypedDict):
    """`text` is its contents, decoded for the teacher to mend."""

    text: str
    answers: list[GradedAnswer]


class Graded(TypedDict):
    """`totals` has the cells of `gradebook`."""

    files: list[GradedFile]
    totals: list[list[str]]
    csv: str
    gradebook: str


def _mark_record(mark: Mark, answer: Answer, puzzle: Puzzle) -> MarkRecord:
    shown = filled(answer.lines)[:MOST_SHOWN_LINES]
    record: MarkRecord = {
        "lines": [(line.number, line.raw.strip()[:MOST_SHOWN_CHARACTERS]) for line in shown]
    }
    if isinstance(mark, PuzzleError):
        record["error"] = error_record(mark)
        return record
    record["review"] = review_record(mark, puzzle)
    if mark.fault:
        record["fault"] = {"pieces": list(mark.fault.pieces), "cells": list(mark.fault.cells)}
    return record


def _graded_file(file: service.AnswerFile, marks: Sequence[Marks], puzzles: Sequence[Puzzle]) -> GradedFile:
    answers: list[GradedAnswer] = [
        {"samples": list(map(partial(_mark_record, puzzle=puzzle), own, samples)), "score": score(own)}
        for own, samples, puzzle in zip(marks, file.answers, puzzles, strict=True)
    ]
    return {"text": as_text(file.lines), "answers": answers}


def verify(request: VerifyRequest) -> Job[Graded]:
    puzzles = [replace(puzzle_of(each), id=each.get("id", "")) for each in request["puzzles"]]
    names = [solution.get("name", "") for solution in request["solutions"]]
    contents = list(map(content_of, request["solutions"]))
    wording = Wording(dict(request.get("piece_names", [])), dict(request.get("direction_names", [])))
    files, marks = yield from service.grade_class(puzzles, contents, options_of(request), wording)
    titles = [title_of(puzzle, index) for index, puzzle in enumerate(puzzles)]
    with_samples = any(len(own) > 1 for row in marks for own in row)
    verdicts = [[*COLUMNS, SAMPLE_COLUMN] if with_samples else COLUMNS]
    for name, row in zip(names, marks, strict=True):
        for title, own in zip(titles, row, strict=True):
            verdicts += verdict_rows(title, name, own, with_samples=with_samples)
    totals = gradebook(titles, names, marks)
    return {
        "files": [_graded_file(file, row, puzzles) for file, row in zip(files, marks, strict=True)],
        "totals": totals,
        "csv": to_csv(verdicts),
        "gradebook": to_csv(totals),
    }
