"""Puzzles to and from text, and the problems of a drawing."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import asdict
from itertools import islice
from math import inf
from typing import Any, Literal, NotRequired, TypedDict, cast

from ..core.board import pieces_in
from ..core.budget import Budget
from ..core.jobs import Activity, Job, Progress
from ..core.rules import Exit, Rules
from ..core.tiles import TileGoal
from ..errors import PuzzleError
from ..formats.exact.json_form import PuzzleJson, from_value, to_value
from ..formats.exact.text_form import write_draft
from ..formats.options import ReadOptions
from ..formats.reading import Outcome, Reading
from ..formats.text import as_text, document
from ..service import reading as service
from ..service.records import IdRecord, ProblemRecord, id_record, problem_record
from ..teaching.gradebook import title_of
from .requests import Content, PuzzleRequest, TextReply, content_of, puzzle_of


class Inspection(TypedDict):
    problems: list[ProblemRecord]
    text: str


def inspect(request: PuzzleRequest) -> Inspection:
    reading = from_value(request["puzzle"])
    return {"problems": list(map(problem_record, reading.problems())), "text": write_draft(reading.draft)}


class ExitRecord(TypedDict):
    target: str
    direction: Literal["U", "D", "L", "R"]
    lane: int


def exit_record(exit: Exit | None) -> ExitRecord | None:
    return cast(ExitRecord, asdict(exit)) if exit else None


class ExitReply(TypedDict):
    exit: ExitRecord | None


def exit(request: PuzzleRequest) -> ExitReply:
    return {"exit": exit_record(Rules(from_value(request["puzzle"]).draft.unchecked()).exit)}


class SourceRecord(TypedDict):
    """`options` have the names of the library's keywords."""

    source: Content
    goal: NotRequired[Content]
    options: NotRequired[dict[str, str | int]]


def read_options(given: Mapping[str, Any], filename: str = "") -> ReadOptions:
    return ReadOptions(**given, filename=filename)


def _readings(request: SourceRecord) -> Iterator[Outcome]:
    options = read_options(request.get("options", {}), request["source"].get("name", ""))
    goal = content_of(request["goal"]) if "goal" in request else None
    return service.readings(content_of(request["source"]), options, goal or None)


class ChoiceRecord(TypedDict):
    puzzle: PuzzleJson
    note: str


def choice_record(reading: Reading) -> ChoiceRecord:
    return {"puzzle": to_value(reading.draft), "note": reading.note_text}


class ReadingRecord(TypedDict):
    """`whole` says whether `puzzle` holds all that the text does, its faults included.

    `choices` are what an unsure text could mean, the likeliest first. `tile_goal` is the usual goal that
    tiles were given, if their text had none.
    """

    puzzle: PuzzleJson | None
    note: str
    whole: bool
    problems: list[ProblemRecord]
    choices: list[ChoiceRecord]
    tile_goal: TileGoal | None


def _is_whole(reading: Reading) -> bool:
    if not reading.draft.start or any(fault.line for fault in reading.faults):
        return False
    return not (reading.faults and pieces_in(reading.draft.goal))


def _reading_record(outcome: Outcome) -> ReadingRecord:
    reading = outcome if isinstance(outcome, Reading) else Reading.failed(*outcome.problems)
    return {
        "puzzle": to_value(reading.draft) if reading.draft.start else None,
        "note": reading.note_text,
        "whole": _is_whole(reading),
        "problems": list(map(problem_record, reading.problems())),
        "choices": list(map(choice_record, reading.choices)),
        "tile_goal": reading.tile_goal,
    }


class ReadRequest(SourceRecord):
    skip: NotRequired[int]
    count: NotRequired[int]


class ReadReply(TypedDict):
    """`text` is a file's contents, decoded for the user to edit."""

    readings: list[ReadingRecord]
    more: bool
    text: str | None


def read(request: ReadRequest) -> ReadReply:
    skip, count = request.get("skip", 0), request.get("count", 1)
    found = list(islice(_readings(request), skip, skip + count + 1))
    source, text = content_of(request["source"]), None
    if isinstance(source, bytes):
        with suppress(PuzzleError):
            text = as_text(document(source))
    return {"readings": list(map(_reading_record, found[:count])), "more": len(found) > count, "text": text}


class ShelveRequest(SourceRecord):
    count: int


class ShelvedLevel(ChoiceRecord, IdRecord):
    pass


class ShelveReply(TypedDict):
    """`left_out` has the numbers of the puzzles that are bad or unsure."""

    levels: list[ShelvedLevel]
    left_out: list[int]
    more: bool


def shelve(request: ShelveRequest) -> Job[ShelveReply]:
    """The first `count` of a text's puzzles, for a pack."""
    found, clock = _readings(request), Budget(inf)
    levels: list[ShelvedLevel] = []
    left_out = []
    for index, reading in enumerate(islice(found, request["count"])):
        if isinstance(reading, Reading) and not reading.problems():
            puzzle = reading.build()
            named = reading.varied(name=title_of(puzzle, index))
            levels.append({**choice_record(named), **id_record(puzzle)})
        else:
            left_out.append(index + 1)
        if clock.due():
            yield Progress(Activity.READING)
    return {"levels": levels, "left_out": left_out, "more": next(found, None) is not None}


class WriteRequest(PuzzleRequest):
    to: str
    relabel: NotRequired[bool]


def write(request: WriteRequest) -> TextReply:
    puzzle = puzzle_of(request)
    return {
        "text": service.write(service.relabel(puzzle) if request.get("relabel") else puzzle, request["to"])
    }
