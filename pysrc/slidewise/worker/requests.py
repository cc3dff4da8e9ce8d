"""The parts that many requests share, and how each becomes one of our values."""

import json
from base64 import b64decode
from collections.abc import Iterable
from functools import lru_cache
from importlib.util import find_spec
from typing import Literal, NotRequired, TypedDict, final

from ..core.budget import Engine
from ..core.moves import Move
from ..core.position import Position
from ..core.puzzle import Puzzle
from ..formats.exact.json_form import PuzzleJson, from_value
from ..search.options import Method, SearchOptions
from ..service.playing import position_after
from ..service.records import MoveRecord

Extra = Literal["numpy", "chardet"]  # to read pictures, and to find the encoding of a file


class NeedsExtra(Exception):
    """A library that few visits need, and that the page fetches only on demand, is not here yet."""

    def __init__(self, extra: Extra) -> None:
        self.extra = extra


def require(extra: Extra) -> None:
    if find_spec(extra) is None:
        raise NeedsExtra(extra)


class PuzzleRequest(TypedDict):
    puzzle: PuzzleJson


class GameRequest(PuzzleRequest):
    """A puzzle, and the moves that have been made in it."""

    moves: list[MoveRecord]


class BudgetRecord(TypedDict):
    seconds: float
    megabytes: float
    engine: NotRequired[Engine]


@final
class TypedText(TypedDict):
    name: NotRequired[str]
    text: str


@final
class FileBytes(TypedDict):
    name: NotRequired[str]
    base64: str


Content = TypedText | FileBytes


class TextReply(TypedDict):
    text: str


@lru_cache(maxsize=4)
def _built(text: str) -> Puzzle:
    return from_value(json.loads(text)).build()


def puzzle_of(request: PuzzleRequest) -> Puzzle:
    """The page asks about one puzzle many times, so the last few are kept."""
    return _built(json.dumps(request["puzzle"]))


def moves_of(records: Iterable[MoveRecord]) -> list[Move]:
    return [Move(record["piece"], record["path"]) for record in records]


def position_of(request: GameRequest) -> Position:
    return position_after(puzzle_of(request), moves_of(request["moves"]))


def options_of(request: BudgetRecord, method: Method = "shortest") -> SearchOptions:
    return SearchOptions(
        None, request["seconds"], request["megabytes"], method, request.get("engine", "auto")
    )


def content_of(content: Content) -> str | bytes:
    if "text" in content:
        return content["text"]
    require("chardet")
    return b64decode(content["base64"])
