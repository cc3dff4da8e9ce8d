"""What a user may say about how to read an input."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from operator import index
from typing import cast

from ..core.puzzle import MATCHES, Match, PresetName
from ..core.rules import PRESETS, SIDES
from ..core.tiles import TILE_GOALS, TileGoal
from ..errors import PuzzleError
from ..support.messages import gettext, quoted

FORMATS = (
    *(
        "json",
        "text",
        "jimslide",
        "tatham",
        "gnome",
        "bricks",
        "korf",
        "vehicle-table",
        "jams",
        "marked-exit",
    ),
    *("tray", "compact", "line", "klotski-code", "tray-corners", "tray-sizes"),
    *("start-goal", "arrows", "tiles", "klotski-grid", "rush-grid", "picture-tiles"),
)
PICTURE_FORMATS = ("tiles", "picture-tiles")
DIRECTION_OF_SIDE = {side: direction for direction, side in SIDES.items()}
FARTHEST_CORNER = 1e6  # pixels


@dataclass(frozen=True)
class ReadOptions:
    """The fields have the names of the library's keywords. Raises PuzzleError for a bad one."""

    format: str | None = None
    rules: str | None = None
    target: str | None = None
    exit: str | None = None  # a side of the board, such as "left"
    filename: str = ""
    tile_goal: str | None = None
    match: str | None = None
    reading: int | None = None  # which of the choices, from 1
    corners: Sequence[Sequence[float]] | None = None  # of a picture's cells, clockwise
    size: Sequence[int] | None = None  # of a picture's board

    def __post_init__(self) -> None:
        _check_choice("format", self.format, FORMATS)
        _check_choice("rules", self.rules, PRESETS)
        _check_choice("exit", self.exit, DIRECTION_OF_SIDE)
        _check_choice("tile goal", self.tile_goal, TILE_GOALS)
        _check_choice("match", self.match, MATCHES)
        if self.reading is not None and (type(self.reading) is not int or self.reading < 1):
            raise PuzzleError(gettext("The reading must be a whole number, 1 or more."))
        if not self._has_sound_geometry():
            raise PuzzleError(
                gettext("The corners are four pairs of x and y, and the size is rows and columns.")
            )

    @property
    def direction(self) -> str | None:
        """Towards the exit: U, D, L or R."""
        return DIRECTION_OF_SIDE.get(self.exit or "")

    @property
    def preset(self) -> PresetName | None:
        return cast(PresetName | None, self.rules)

    @property
    def matching(self) -> Match | None:
        return cast(Match | None, self.match)

    @property
    def named_goal(self) -> TileGoal | None:
        return cast(TileGoal | None, self.tile_goal)

    @property
    def points(self) -> tuple[tuple[float, float], ...] | None:
        return None if self.corners is None else tuple((float(x), float(y)) for x, y in self.corners)

    @property
    def board_size(self) -> tuple[int, int] | None:
        if self.size is None:
            return None
        rows, columns = self.size
        return index(rows), index(columns)

    def towards(self, direction: str | None) -> "ReadOptions":
        return replace(self, exit=SIDES.get(direction or ""))

    def _has_sound_geometry(self) -> bool:
        try:
            points, _ = self.points, self.board_size
        except (TypeError, ValueError):
            return False
        return points is None or (
            len(points) == 4 and all(abs(x) + abs(y) < FARTHEST_CORNER for x, y in points)
        )


def _check_choice(option: str, value: object, allowed: Collection[str]) -> None:
    if value is not None and value not in tuple(allowed):
        message = gettext(
            "Unknown {option} {value}: use one of {allowed}.",
            option=option,
            value=quoted(str(value)),
            allowed=", ".join(allowed),
        )
        raise PuzzleError(message)
