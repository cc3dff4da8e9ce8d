"""Checking a Rush Hour move."""

from typing import TypedDict, final

from ..core.board import rows_value
from ..core.rules import Exit
from ..errors import PuzzleError
from ..formats.exact.json_form import Rows
from ..formats.exact.text_form import grid_lines
from ..formats.move_check import MoveBoard
from ..formats.options import ReadOptions
from ..service import checking as service
from ..service.records import ProblemRecord, VerdictRecord, problem_record, verdict_record
from .reading import ExitRecord, exit_record, read_options
from .requests import TypedText


@final
class CheckTexts(TypedDict):
    before: str
    after: str
    options: dict[str, str | int]


@final
class CheckGrids(TypedDict):
    before: list[list[str]]
    after: list[list[str]]
    exit: ExitRecord | None


class CheckReply(TypedDict):
    """The boards come back both as grids and as texts, so that the page can keep the two in step."""

    grids: tuple[Rows, Rows]
    texts: tuple[str, str]
    exit: ExitRecord | None
    verdict: VerdictRecord | None
    problems: list[ProblemRecord]


def _boards(request: CheckTexts | CheckGrids) -> list[MoveBoard]:
    if "options" in request:
        options = read_options(request["options"])
        return [service.read_board(text, options) for text in (request["before"], request["after"])]
    exit = Exit(**request["exit"]) if request["exit"] else None
    return [MoveBoard(rows, exit) for rows in (request["before"], request["after"])]


def _text(board: MoveBoard) -> str:
    return "\n".join(grid_lines(board.rows))


def check(request: CheckTexts | CheckGrids) -> CheckReply:
    before, after = _boards(request)
    verdict, problems = None, []
    try:
        verdict = verdict_record(service.check_move(before, after))
    except PuzzleError as error:
        problems = list(map(problem_record, error.problems))
    return {
        "grids": (rows_value(before.rows), rows_value(after.rows)),
        "texts": (_text(before), _text(after)),
        "exit": exit_record(before.exit),
        "verdict": verdict,
        "problems": problems,
    }


class SplitReply(TypedDict):
    texts: tuple[str, str]


def split(request: TypedText) -> SplitReply:
    """The two boards of one text."""
    before, after = service.read_both_boards(request["text"], ReadOptions())
    return {"texts": (_text(before), _text(after))}
