"""Puzzles to and from text, and the problems of a draft."""

from base64 import b64decode
from contextlib import suppress
from dataclasses import asdict
from itertools import islice

from ..draft import Draft
from ..errors import PuzzleError
from ..formats import one_line
from ..formats.choose import WRITERS, options_from, readings, source_text
from ..formats.json_form import from_value, to_value
from ..formats.source import Reading
from ..formats.text_form import write_draft
from ..records import Record
from .values import puzzle_of


def content(item: Record) -> str | bytes:
    """Typed text, or a file's bytes, whose encoding is ours to find."""
    return b64decode(item["base64"]) if "base64" in item else str(item["text"])


def inspect(request: Record) -> Record:
    draft = from_value(request["puzzle"])
    return {"problems": [asdict(problem) for problem in draft.problems()], "text": write_draft(draft)}


def _reading_record(reading: Reading) -> Record:
    draft = reading if isinstance(reading, Draft) else None
    problems = reading.problems() if isinstance(reading, Draft) else reading.problems
    return {
        "puzzle": draft and to_value(draft),
        "note": draft.note() if draft else "",
        "problems": [asdict(problem) for problem in problems],
        "choices": [asdict(choice) for choice in reading.choices],
    }


def read(request: Record) -> Record:
    source, goal = content(request["source"]), request.get("goal") and content(request["goal"])
    options = options_from(**request.get("options", {}), filename=request["source"].get("name", ""))
    skip, count = request.get("skip", 0), request.get("count", 1)
    found = list(islice(readings(source, options, goal or None), skip, skip + count + 1))
    text = None
    if isinstance(source, bytes):
        with suppress(PuzzleError):
            text = source_text(source)
    return {
        "readings": [_reading_record(each) for each in found[:count]],
        "more": len(found) > count,
        "text": text,
    }


def write(request: Record) -> Record:
    puzzle = puzzle_of(request)
    return {"text": WRITERS[request["to"]](one_line.relabelled(puzzle) if request.get("relabel") else puzzle)}
