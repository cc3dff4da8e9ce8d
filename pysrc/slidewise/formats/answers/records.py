"""Answers in JSON: what `solve --json` writes, and the records and moves that other programs do."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ...core.moves import Move
from ...errors import PuzzleError, error_at
from ...support.messages import gettext, quoted, sentences
from ..exact.json_text import Document, documents, is_object_per_line
from ..notations.parsed import Parsed
from ..notations.writing import NO_ANSWER, NO_SOLUTION
from ..text import Line
from .answer import MISSING, Answer, Entry, answer_in_cell

NAME_KEYS = ("puzzle_id", "id", "name", "puzzle", "question")
ANSWER_KEYS = (
    "moves",
    "answer",
    "final_answer",
    "solution",
    "response",
    "output",
    "completion",
    "prediction",
)
LIST_KEYS = ("answers", "results", "solutions")
PIECE_KEYS = ("piece", "car", "vehicle", "block", "tile")
LABEL_KEYS = (*PIECE_KEYS, "label", "id", "name")
DIRECTION_KEYS = ("path", "direction", "dir")
DISTANCE_KEYS = ("distance", "steps", "amount", "count", "spaces", "squares", "cells")
ORDINAL_KEYS = ("step", "move", "index", "number", "turn")


def _move_advice() -> str:
    example = '{"piece": "C", "direction": "down", "distance": 2}'
    return gettext("A move in JSON is an object such as {example}.", example=example)


def _first(value: Mapping[str, Any], keys: Sequence[str], *kinds: type) -> Any:
    return next((value[key] for key in keys if type(value.get(key)) in kinds), None)


def _is_move(value: object) -> bool:
    if not isinstance(value, dict):
        return False
    has_piece = _first(value, PIECE_KEYS, str, int) is not None
    has_distance = _first(value, DISTANCE_KEYS, int) is not None
    return _first(value, DIRECTION_KEYS, str) is not None or (has_piece and has_distance)


def _as_text(item: object, found: Document) -> str:
    """One move, as a text would have it."""
    if type(item) in (str, int):
        return str(item)
    if isinstance(item, list) and all(type(part) in (str, int) for part in item):
        return " ".join(map(str, item))
    if not (isinstance(item, dict) and _is_move(item)):
        raise found.error(_move_advice())
    for key, value in item.items():
        # A number that is passed over could be the distance.
        if type(value) in (int, float) and key not in (*LABEL_KEYS, *DISTANCE_KEYS, *ORDINAL_KEYS):
            unknown = gettext("The key {key} is not known.", key=quoted(key))
            raise found.error(sentences(unknown, _move_advice()), key)
    piece = _first(item, LABEL_KEYS, str, int)
    parts = [
        None if piece is None else json.dumps(str(piece)),
        _first(item, DIRECTION_KEYS, str),
        _first(item, DISTANCE_KEYS, int, float, str),
    ]
    return " ".join(str(part) for part in parts if part is not None)


def _answer_of_list(items: list[Any], found: Document) -> Answer:
    line, _ = found.spot()
    if all(isinstance(item, dict) and item.keys() == {"piece", "path"} for item in items):
        moves = [Move(str(item["piece"]), str(item["path"])) for item in items]
        shown = Line(line, ", ".join(f"{move.piece} {move.path}" for move in moves))
        return Answer([shown], Parsed("json", moves))
    try:
        return answer_in_cell("\n".join(_as_text(item, found) for item in items), line)
    except PuzzleError as error:
        return Answer(error=error)


def _answer_of_record(record: dict[str, Any], found: Document) -> Answer:
    status = record.get("status")
    if status == "error":
        return Answer(error=found.error(gettext("This is an error message, not a solution.")))
    if status == "unsolvable" or record.get("solvable") is False:
        return _answer(NO_SOLUTION, found)
    if status == "stopped":
        return _answer(NO_ANSWER, found)
    given = [record[key] for key in ANSWER_KEYS if key in record]
    if not given:
        lack = gettext('This has no answer: give it under a key such as "moves".')
        return Answer(error=found.error(sentences(lack, _move_advice())))
    # "moves" may be only their count, with the list under another key.
    return _answer(next((each for each in given if isinstance(each, str | list | dict)), given[0]), found)


def _answer(value: object, found: Document) -> Answer:
    if isinstance(value, dict):
        return _answer_of_record(value, found)
    if isinstance(value, list):
        return _answer_of_list(value, found)
    return MISSING if value is None else answer_in_cell(str(value), found.spot()[0])


def _entries(value: object, found: Document) -> Iterator[Entry]:
    if not isinstance(value, dict):
        yield Entry((), _answer(value, found))
    elif repeated := getattr(value, "repeated", None):
        raise found.error(gettext("The key {key} is given twice.", key=quoted(repeated)), repeated)
    elif (inner := _first(value, LIST_KEYS, list, type(value))) is not None and not _names(value):
        for each in inner if isinstance(inner, list) else [inner]:
            yield from _entries(each, found)
    elif isinstance(inner, list) and all(isinstance(each, str) for each in inner):  # samples of one puzzle
        yield from (Entry(_names(value), _answer(each, found)) for each in inner)
    elif inner is not None:  # the name is the student's
        yield from _entries({"answers": inner} if isinstance(inner, list) else inner, found)
    elif not value or value.keys() & {"status", "solvable", "id", *ANSWER_KEYS}:
        yield Entry(_names(value), _answer(value, found))
    else:
        yield from (Entry((name,), _answer(each, found)) for name, each in value.items())


def _names(record: Mapping[str, Any]) -> tuple[str, ...]:
    return tuple(
        str(record[key]) for key in NAME_KEYS if type(record.get(key)) in (str, int) and record[key] != ""
    )


def entries(lines: Sequence[Line]) -> list[Entry]:
    """Raises PuzzleError if the JSON is broken. On a line of its own, a broken record is an entry too."""
    found = list(documents(lines))
    sound = [each for each in found if isinstance(each, Document)]
    broken = [each for each in found if isinstance(each, PuzzleError)]
    if not found:
        return [Entry((), Answer(parsed=Parsed("json", [])))]
    are_moves = bool(sound) and _is_move(sound[0].value) and not sound[0].value.keys() & set(ANSWER_KEYS)
    if broken and (are_moves or not sound or not is_object_per_line(lines)):
        raise broken[0]
    if are_moves:
        return [Entry((), _answer([each.value for each in sound], sound[0]))]
    result: list[Entry] = []
    for each in found:
        result += (
            _entries(each.value, each) if isinstance(each, Document) else [Entry((), Answer(error=each))]
        )
    return result


def only_answer(lines: Sequence[Line]) -> Answer:
    """For JSON within one answer."""
    found = entries(lines)
    if len(found) != 1:
        raise error_at(*lines[0].spot(), _move_advice())
    return found[0].answer
