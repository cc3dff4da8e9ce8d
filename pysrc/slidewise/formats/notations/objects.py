"""Answers in JSON: what `solve --json` writes, and the records and moves that other programs do."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ...core.moves import Move
from ...errors import PuzzleError
from ...support.messages import quoted
from ..exact.json_text import Document, documents
from ..text import Line, lines_of
from .marks import NO_ANSWER, NO_SOLUTION

# Its text, the moves themselves, why it cannot be read, or None if it was left out.
Answer = list[Line] | tuple[Move, ...] | PuzzleError | None
Entry = tuple[str, Answer]  # with the name or id that it gives its puzzle, if any

NAMES = ("id", "puzzle_id", "name", "puzzle", "question")
ANSWERS = ("moves", "answer", "final_answer", "solution", "response", "output", "completion", "prediction")
PIECES = ("piece", "car", "vehicle", "block", "tile", "label", "id", "name")
WAYS = ("path", "direction", "dir")
DISTANCES = ("distance", "steps", "amount", "count", "spaces", "squares", "cells")
ORDINALS = ("step", "move", "index", "number", "turn")
NOT_A_MOVE = 'A move in JSON is an object such as {"piece": "C", "direction": "down", "distance": 2}.'


def _first(value: Mapping[str, Any], keys: Sequence[str], *kinds: type) -> Any:
    return next((value[key] for key in keys if type(value.get(key)) in kinds), None)


def _is_move(value: object) -> bool:
    return isinstance(value, dict) and (
        _first(value, WAYS, str) is not None
        or (_first(value, PIECES[:5], str, int) is not None and _first(value, DISTANCES, int) is not None)
    )


def _spoken(item: object, found: Document) -> str:
    """One move, as a text would have it."""
    if type(item) in (str, int):
        return str(item)
    if isinstance(item, list) and all(type(part) in (str, int) for part in item):
        return " ".join(map(str, item))
    if not (isinstance(item, dict) and _is_move(item)):
        raise found.error(NOT_A_MOVE)
    # A number that is passed over could be the distance.
    known = (*PIECES, *DISTANCES, *ORDINALS)
    if strange := [key for key, value in item.items() if type(value) in (int, float) and key not in known]:
        raise found.error(f"The key {quoted(strange[0])} is not known. {NOT_A_MOVE}", strange[0])
    piece, distance = _first(item, PIECES, str, int), _first(item, DISTANCES, int, float, str)
    parts = None if piece is None else json.dumps(str(piece)), _first(item, WAYS, str), distance
    return " ".join(str(part) for part in parts if part is not None)


def _answer(value: object, found: Document) -> Answer:
    if isinstance(value, dict):
        if value.get("status") == "error":
            return found.error("This is an error message, not a solution.")
        if value.get("status") == "unsolvable" or value.get("solvable") is False:
            return _answer(NO_SOLUTION, found)
        if value.get("status") == "stopped":
            return _answer(NO_ANSWER, found)
        given = [value[key] for key in ANSWERS if key in value]
        if not given:
            return found.error(f'This has no answer: give it under a key such as "moves". {NOT_A_MOVE}')
        return _answer(next((each for each in given if isinstance(each, str | list | dict)), given[0]), found)
    if value is None:
        return None
    try:
        if isinstance(value, list):
            if all(isinstance(each, dict) and each.keys() == {"piece", "path"} for each in value):
                return tuple(Move(str(each["piece"]), str(each["path"])) for each in value)
            value = "\n".join(_spoken(item, found) for item in value)
        return [Line(found.spot()[0], line.raw) for line in lines_of(str(value))]
    except PuzzleError as error:
        return error


def _entries(found: Document, value: object) -> Iterator[Entry]:
    if not isinstance(value, dict):
        yield "", _answer(value, found)
    elif repeated := getattr(value, "repeated", None):
        raise found.error(f"The key {quoted(repeated)} is given twice.", repeated)
    elif isinstance(inner := _first(value, ("answers", "results", "solutions"), list, *{type(value)}), list):
        yield from (entry for each in inner for entry in _entries(found, each))
    elif inner is not None:
        yield from _entries(found, inner)
    elif not value or value.keys() & {"status", "solvable", "id", *ANSWERS}:
        name = _first(value, NAMES, str, int)
        yield "" if name is None else str(name), _answer(value, found)
    else:
        yield from ((name, _answer(each, found)) for name, each in value.items())


def entries(lines: Sequence[Line]) -> list[Entry]:
    found = []
    for each in documents(lines):
        if isinstance(each, PuzzleError):
            raise each
        found.append(each)
    if not found:
        return [("", ())]
    if _is_move(found[0].value) and not found[0].value.keys() & ANSWERS:
        return [("", _answer([each.value for each in found], found[0]))]
    return [entry for each in found for entry in _entries(each, each.value)]
