"""What a player asks: the legal moves, the distance to go, a solution, and the reasons for it."""

from typing import NotRequired, TypedDict

from ..core.board import Cell
from ..core.jobs import Activity, Job, Progress
from ..core.moves import Metric
from ..core.tiles import TileGoal
from ..formats.exact.json_form import PuzzleJson
from ..search.options import Method
from ..service import playing as service
from ..service import solving
from ..service.records import (
    MoveRecord,
    ReasonRecord,
    ResultRecord,
    StageRecord,
    move_record,
    move_records,
    puzzle_record,
    reason_record,
    result_record,
    stage_record,
)
from ..teaching.explanation import Explanation
from .requests import (
    BudgetRecord,
    GameRequest,
    PuzzleRequest,
    TextReply,
    moves_of,
    options_of,
    position_of,
    puzzle_of,
)

session = service.Session()


class PositionReply(TypedDict):
    """`routes` has, for each piece, the rows down, the columns right and the path of each move it can make.

    Labels are never keys, since one may be any text, such as `constructor`.
    """

    routes: list[tuple[str, list[tuple[int, int, str]]]]
    pushes: list[tuple[str, list[MoveRecord]]]
    counted: list[MoveRecord]
    lengths: dict[Metric, int]
    solved: bool
    first_illegal: int | None


def position(request: GameRequest) -> PositionReply:
    game = service.game_state(puzzle_of(request), moves_of(request["moves"]))
    return {
        "routes": [
            (label, [(*shift, path) for shift, path in own.items()]) for label, own in game.routes.items()
        ],
        "pushes": [(label, move_records(moves)) for label, moves in game.pushes.items()],
        "counted": move_records(game.counted),
        "lengths": game.lengths,
        "solved": game.solved,
        "first_illegal": game.first_illegal,
    }


class CoachRequest(GameRequest, BudgetRecord):
    pass


class CoachReply(TypedDict):
    """The distance to the goal at the start, and after each counted move."""

    too_large: bool
    distances: list[int | None]


def coach(request: CoachRequest) -> Job[CoachReply]:
    budget = options_of(request).budget()
    distances = yield from session.distances_along(puzzle_of(request), moves_of(request["moves"]), budget)
    return {"too_large": distances is None, "distances": distances or []}


class Effort(BudgetRecord):
    """What bears on how hard Python tries, and not on what is true.

    `exact` wants only a proved answer, `coached` takes one from the coach's distances if they are at hand,
    and `known` is a solution to improve on.
    """

    exact: NotRequired[bool]
    coached: NotRequired[bool]
    known: NotRequired[list[MoveRecord]]


class SolveRequest(GameRequest, Effort):
    method: NotRequired[Method]


def solve(request: SolveRequest) -> Job[ResultRecord]:
    here, options = position_of(request), options_of(request, request.get("method", "shortest"))
    result = None
    # Only a hint may come from the coach. Any other answer would depend on which of the two was quicker.
    if request.get("coached") and options.method == "shortest":
        result = yield from session.known_solution(puzzle_of(request), here, options.budget())
    if result is None and request.get("exact"):
        result = yield from solving.solve(here.puzzle, options, exact_only=True)
    if result is None:
        result = yield from session.solve(here.puzzle, options, moves_of(request.get("known", [])))
    return result_record(result)


class NamesRecord(TypedDict):
    """What to call pieces, where not by their labels."""

    names: list[tuple[str, str]]


class ExplainRequest(GameRequest, NamesRecord):
    """The `solution` follows the `moves`."""

    solution: list[MoveRecord]
    method: NotRequired[Method]


def _explanation(request: ExplainRequest) -> Explanation:
    solution, method = moves_of(request["solution"]), request.get("method", "shortest")
    return service.explain(position_of(request).puzzle, solution, method, dict(request["names"]))


class ShownReason(ReasonRecord):
    """`cells` are those to highlight."""

    cells: list[Cell]


class AimRecord(TypedDict):
    """Up to move `end`, the solution is bringing these tiles to these cells."""

    end: int
    message: str
    places: list[tuple[str, Cell]]


class ExplanationRecord(TypedDict):
    """`idea` is what lies behind the first move."""

    idea: str
    stages: list[StageRecord]
    aims: list[AimRecord]
    reasons: list[ShownReason | None]


def explain(request: ExplainRequest) -> Job[ExplanationRecord]:
    found = _explanation(request)
    stages = list(map(stage_record, found.stages))
    aims: list[AimRecord] = [
        {
            "end": aim.end,
            "message": found.advice(aim),
            "places": [(tile.label, tile.corner) for tile in aim.tiles],
        }
        for aim in found.aims
    ]
    yield Progress(Activity.EXPLAINING)
    reasons: list[ShownReason | None] = [
        {**reason_record(reason), "cells": sorted(purpose.cells)} if reason and purpose else None
        for reason, purpose in zip(found.reasons, found.purposes, strict=True)
    ]
    return {"idea": found.idea(), "stages": stages, "aims": aims, "reasons": reasons}


class WhyRequest(ExplainRequest):
    index: int


class WhyReply(TypedDict):
    message: str
    chain: list[int]


def why(request: WhyRequest) -> WhyReply:
    found = _explanation(request)
    return {"message": found.why(request["index"]), "chain": found.chain(request["index"])}


class MistakesRequest(GameRequest, NamesRecord, BudgetRecord):
    pass


class MistakeRecord(TypedDict):
    index: int
    lost: int
    kind: service.MistakeKind
    better: MoveRecord
    reason: str | None


class MistakesReply(TypedDict):
    mistakes: list[MistakeRecord]


def mistakes(request: MistakesRequest) -> Job[MistakesReply]:
    moves, budget = moves_of(request["moves"]), options_of(request).budget()
    found = yield from session.mistakes(puzzle_of(request), moves, dict(request["names"]), budget)
    return {"mistakes": list(map(_mistake_record, found))}


def _mistake_record(mistake: service.Mistake) -> MistakeRecord:
    return {
        "index": mistake.index,
        "lost": mistake.lost,
        "kind": mistake.kind,
        "better": move_record(mistake.better),
        "reason": mistake.reason.message if mistake.reason else None,
    }


class NotateRequest(GameRequest):
    notation: str


def notate(request: NotateRequest) -> TextReply:
    return {"text": solving.notate(moves_of(request["moves"]), puzzle_of(request), request["notation"])}


class TileGoalsReply(TypedDict):
    """For unsolvable tiles: the usual goals that they can reach, and two tiles to swap instead."""

    others: list[tuple[TileGoal, PuzzleJson]]
    swap: tuple[str, str] | None


def tile_goals(request: PuzzleRequest) -> TileGoalsReply:
    puzzle = puzzle_of(request)
    others = [(name, puzzle_record(other)) for name, other in service.other_tile_goals(puzzle).items()]
    return {"others": others, "swap": service.swap_to_make_solvable(puzzle)}
