"""What api.js asks. Its answers are the command's JSON, and like that they are English."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from ..core.jobs import Job
from ..core.moves import Move
from ..core.puzzle import Puzzle
from ..errors import PuzzleError
from ..formats.notations.writing import NOTATIONS, READ_NOTATIONS
from ..formats.options import ReadOptions
from ..search.options import SearchOptions
from ..service import checking, grading, reading, solving
from ..service.records import (
    HintRecord,
    MoveRecord,
    NotedPuzzleRecord,
    ReviewRecord,
    SolutionRecord,
    VerdictRecord,
    hint_record,
    noted_puzzle_record,
    review_record,
    solution_record,
    verdict_record,
)
from ..support.arguments import check_choice, own_fields
from ..support.messages import quoted
from .requests import BudgetRecord, moves_of

OPTION_TYPES: dict[str, tuple[type, ...]] = {
    **dict.fromkeys(("goal", "format", "rules", "target", "exit", "tile_goal", "match"), (str,)),
    **dict.fromkeys(("metric", "method", "notation"), (str,)),
    **dict.fromkeys(("reading", "time_limit", "memory_limit"), (int, float)),
    "explain": (bool,),
}
TYPE_NAMES = {str: "a string", int: "a number", bool: "true or false"}
OTHER_FUNCTIONS = {"check": "use checkMove", "read_all": "give them one at a time"}


class ScriptRequest(BudgetRecord):
    """`options` come from another program, and may be anything. The budget holds where they give none."""

    options: dict[str, object]


class ScriptText(ScriptRequest):
    text: str


class ScriptMoves(ScriptText):
    moves: str | list[MoveRecord]


class ScriptBoards(ScriptRequest):
    before: str
    after: str


class _Options:
    def __init__(self, request: ScriptRequest) -> None:
        given: dict[str, Any] = request["options"]
        for name, value in given.items():
            if name not in OPTION_TYPES:
                raise PuzzleError(f"There is no option {quoted(name)}.")
            if type(value) not in OPTION_TYPES[name]:
                raise PuzzleError(f"The option {name} must be {TYPE_NAMES[OPTION_TYPES[name][0]]}.")
        budget = {"time_limit": request["seconds"], "memory_limit": request["megabytes"]}
        try:
            self.reading = ReadOptions(**own_fields(ReadOptions, given))
            self.search = SearchOptions(**own_fields(SearchOptions, budget | given))
            check_choice("notation", given.get("notation"), READ_NOTATIONS)
        except ValueError as error:
            raise PuzzleError(str(error)) from None
        self.goal: str | None = given.get("goal")
        self.notation: str | None = given.get("notation")
        self.explain: bool = given.get("explain", False)

    def read(self, text: str) -> Puzzle:
        return reading.read(text, self.reading, self.goal).counted_in(self.search.metric)


@contextmanager
def _advising() -> Iterator[None]:
    """Names, in an error's message, the option that would settle it."""
    try:
        yield
    except PuzzleError as error:
        raise error.advised(
            lambda remedy: OTHER_FUNCTIONS.get(remedy.option, f"give the option {remedy.option}")
        ) from None


def _moves(request: ScriptMoves) -> str | list[Move]:
    return request["moves"] if isinstance(request["moves"], str) else moves_of(request["moves"])


def read(request: ScriptText) -> NotedPuzzleRecord:
    with _advising():
        return noted_puzzle_record(_Options(request).read(request["text"]))


def solve(request: ScriptText) -> Job[SolutionRecord]:
    with _advising():
        options = _Options(request)
        if options.notation not in (None, *NOTATIONS):
            raise PuzzleError(f"The notation {options.notation} can be read, but not written.")
        result = yield from solving.solve(options.read(request["text"]), options.search)
        return solution_record(result, explained=options.explain, notation=options.notation)


def hint(request: ScriptMoves) -> Job[HintRecord]:
    with _advising():
        options = _Options(request)
        played = grading.play(options.read(request["text"]), _moves(request), options.notation)
        if played.illegality:
            raise PuzzleError(played.illegality)
        return hint_record((yield from solving.hint(played.position, options.search)))


def check_move(request: ScriptBoards) -> VerdictRecord:
    with _advising():
        options = _Options(request).reading
        before, after = (checking.read_board(text, options) for text in (request["before"], request["after"]))
        return verdict_record(checking.check_move(before, after))


def verify(request: ScriptMoves) -> Job[ReviewRecord]:
    with _advising():
        options = _Options(request)
        puzzle = options.read(request["text"])
        review = yield from grading.verify(puzzle, _moves(request), options.search, options.notation)
        return review_record(review, puzzle)
