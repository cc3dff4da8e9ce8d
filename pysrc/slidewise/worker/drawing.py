"""Images to take away. The browser makes the pixels."""

from typing import NotRequired, TypedDict

from ..drawing.figure import Figure
from ..drawing.film import Frame, film
from ..drawing.svg import PNG_SIDE, svg
from ..formats.exact.json_form import from_value
from ..service.drawing import figure_of, figure_of_solution
from ..service.records import MoveRecord
from .requests import GameRequest, moves_of, position_of


class DrawingRecord(GameRequest):
    """The position after `moves`, and the `solution` from there, if there is one."""

    solution: NotRequired[list[MoveRecord]]
    proved: NotRequired[bool]


def _figure(request: DrawingRecord) -> Figure:
    if solution := request.get("solution"):
        return figure_of_solution(
            position_of(request).puzzle,
            moves_of(solution),
            proved=request.get("proved", False),
            mid_game=bool(request["moves"]),
        )
    if request["moves"]:
        return figure_of(position_of(request))
    return figure_of(from_value(request["puzzle"]).draft.unchecked())  # an unfinished drawing will do


class DrawRequest(DrawingRecord):
    large: bool


class SvgReply(TypedDict):
    svg: str


def draw(request: DrawRequest) -> SvgReply:
    return {"svg": svg(_figure(request), PNG_SIDE if request["large"] else None)}


class FilmReply(TypedDict):
    """`atlas` is an SVG of all the parts, from which each frame copies some."""

    atlas: str
    frames: list[Frame]


def plan_film(request: DrawingRecord) -> FilmReply:
    made = film(_figure(request))
    return {"atlas": made.atlas, "frames": made.frames}
