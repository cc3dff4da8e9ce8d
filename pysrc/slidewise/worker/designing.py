"""Analysing, mapping and generating."""

from typing import Any, TypedDict

from ..core.board import Cell
from ..core.jobs import Job
from ..core.moves import Metric
from ..design.graph import GraphFormat
from ..design.packs import PackJob
from ..design.recipes import Family, Recipe, recipe_for
from ..errors import PuzzleError
from ..formats.exact.json_form import PuzzleJson
from ..service import designing as service
from ..service import mapping
from ..service.records import (
    CensusRecord,
    CreationRecord,
    FiguresRecord,
    MoveRecord,
    census_record,
    creation_record,
    figures_record,
    move_records,
)
from ..support.messages import gettext, number
from .requests import BudgetRecord, GameRequest, PuzzleRequest, TextReply, moves_of, options_of, puzzle_of

# The page holds an export as one string, several times over on its way to the file.
MOST_EXPORTED_CHARACTERS = 100_000_000


class SurveyRequest(PuzzleRequest, BudgetRecord):
    pass


class AnalysisRecord(FiguresRecord):
    """`solutions` is in digits, since JavaScript would round a large count."""

    solutions: str | None


def analyze(request: SurveyRequest) -> Job[AnalysisRecord]:
    found = yield from service.analyze(puzzle_of(request), options_of(request))
    return {**figures_record(found), "solutions": None if found.solutions is None else str(found.solutions)}


class CensusRequest(SurveyRequest):
    turn: bool
    top: int


def census(request: CensusRequest) -> Job[CensusRecord]:
    puzzle, options = puzzle_of(request), options_of(request)
    found = yield from service.census(
        puzzle, options, turn=request["turn"], diameter=False, top=request["top"]
    )
    return census_record(found)


class SlotRecord(TypedDict):
    label: str
    corners: list[Cell]


class StateMapRecord(TypedDict):
    """A position is a place for each slot. A slot lists its piece's corner at each place."""

    grouped: bool
    solvable: bool
    slots: list[SlotRecord]
    leading: int
    positions: list[tuple[int, ...]]
    depths: list[int]
    sizes: list[int]
    edges: list[int]
    solution: list[int]


def state_map(request: SurveyRequest) -> Job[StateMapRecord]:
    drawn, legend = yield from mapping.draw_map(puzzle_of(request), options_of(request))
    return {
        "grouped": drawn.grouped,
        "solvable": drawn.solvable,
        "slots": [
            {"label": label, "corners": own} for label, own in zip(legend.labels, legend.corners, strict=True)
        ],
        "leading": legend.leading,
        "positions": drawn.positions,
        "depths": drawn.depths,
        "sizes": drawn.sizes,
        "edges": drawn.edges,
        "solution": drawn.solution,
    }


class RouteRequest(SurveyRequest):
    position: list[int]


class MovesReply(TypedDict):
    moves: list[MoveRecord]


def route(request: RouteRequest) -> Job[MovesReply]:
    moves = yield from mapping.route(puzzle_of(request), tuple(request["position"]), options_of(request))
    return {"moves": move_records(moves)}


class LocateRequest(GameRequest, BudgetRecord):
    grouped: bool
    solvable: bool


class LocateReply(TypedDict):
    """Only a grouped map needs the `depth`, which tells the position's group."""

    position: list[int]
    depth: int | None


def locate(request: LocateRequest) -> Job[LocateReply]:
    puzzle, moves, depth = puzzle_of(request), moves_of(request["moves"]), None
    if request["grouped"]:
        depth = yield from mapping.depth_on_map(
            puzzle, moves, options_of(request), solvable=request["solvable"]
        )
    return {"position": list(mapping.locate(puzzle, moves)), "depth": depth}


class ExportRequest(SurveyRequest):
    """`positions` is the analysis's count, by which an export that cannot finish is refused at once."""

    to: GraphFormat
    positions: int


def export(request: ExportRequest) -> Job[TextReply]:
    puzzle, positions = puzzle_of(request), request["positions"]
    text = yield from service.graph_text(
        puzzle, request["to"], positions, MOST_EXPORTED_CHARACTERS, options_of(request)
    )
    if text is None:
        raise PuzzleError(
            gettext(
                "{count} positions are too many to export from the page. The command line can.",
                count=number(positions),
            )
        )
    return {"text": text}


class RecipeRecord(TypedDict):
    family: Family
    length: int | None
    size: Cell
    pieces: int | None
    walls: int
    metric: Metric
    seed: int


class OwnPiecesRecord(TypedDict):
    """A recipe for puzzles with the tray, the goal and the pieces of this one."""

    pieces_from: PuzzleJson
    turn: bool
    length: int | None
    metric: Metric
    seed: int


class GenerateRequest(BudgetRecord):
    order: RecipeRecord | OwnPiecesRecord


def _recipe(order: RecipeRecord | OwnPiecesRecord) -> Recipe:
    given: dict[str, Any] = {"family": None, **order}
    if "pieces_from" in given:
        given["pieces_from"] = puzzle_of({"puzzle": given["pieces_from"]})
    return recipe_for(**given)


def generate(request: GenerateRequest) -> Job[CreationRecord]:
    return creation_record((yield from service.generate(_recipe(request["order"]), options_of(request))))


class PackRequest(GenerateRequest):
    """The order's length is the least. Each level comes as progress."""

    greatest: int
    count: int


class PackReply(TypedDict):
    message: str
    complete: bool


def pack(request: PackRequest) -> PackJob[PackReply]:
    recipe = _recipe(request["order"])
    summary = yield from service.generate_pack(
        recipe, request["greatest"], request["count"], options_of(request)
    )
    return {"message": summary.message, "complete": summary.complete}


class HarderRequest(SurveyRequest):
    locked: list[str]
    seed: int


def harder(request: HarderRequest) -> Job[CreationRecord]:
    job = service.make_harder(puzzle_of(request), request["locked"], request["seed"], options_of(request))
    return creation_record((yield from job))
