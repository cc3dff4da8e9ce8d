"""Reading a picture that the browser has decoded."""

from base64 import b64decode
from typing import TYPE_CHECKING, Literal, TypedDict, cast

from ..core.board import Cell
from ..core.jobs import Job
from ..core.puzzle import PresetName
from ..formats.options import ReadOptions
from .reading import ChoiceRecord, choice_record
from .requests import require

if TYPE_CHECKING:
    from ..pictures.pixels import Picture

Point = tuple[float, float]
Corners = tuple[Point, Point, Point, Point]
TileFormat = Literal["tiles", "picture-tiles"]


class PictureHints(TypedDict, total=False):
    """`corners` are those of the board's cells, clockwise from the top left."""

    format: TileFormat
    corners: Corners
    size: Cell
    rules: PresetName


class PictureRequest(PictureHints):
    """`pixels` are RGBA bytes in base64. They are decoded only if `id` differs from the last request's."""

    id: str
    width: int
    height: int
    pixels: str


class PictureReading(TypedDict):
    """The likeliest of the `readings` comes first."""

    corners: Corners | None
    size: Cell | None
    format: TileFormat | None
    sure: bool
    doubtful: list[Cell]
    readings: list[ChoiceRecord]


_latest: dict[str, "Picture"] = {}  # dragging a corner asks about one picture many times


def picture(request: PictureRequest) -> Job[PictureReading]:
    require("numpy")
    from ..pictures.pixels import Picture
    from ..pictures.recognition import recognise

    if request["id"] not in _latest:
        _latest.clear()
        _latest[request["id"]] = Picture.from_rgba(
            b64decode(request["pixels"]), request["height"], request["width"]
        )
    options = ReadOptions(
        request.get("format"), request.get("rules"), corners=request.get("corners"), size=request.get("size")
    )
    found = yield from recognise(_latest[request["id"]], options)
    return {
        "corners": cast(Corners | None, found.corners),
        "size": found.size,
        "format": cast(TileFormat | None, found.format),
        "sure": bool(found.reading and not found.reading.problems()),
        "doubtful": sorted(found.doubtful),
        "readings": list(map(choice_record, found.on_grid)),
    }
