"""A board without its pieces: what lies under them, and what lies over them."""

from ..core.board import Board
from ..core.rules import Exit
from .art import COLOURS, PATHS
from .markup import UNIT, point_of, rect, tag, text, translation
from .outline import outline
from .scene import WHITE, Scene

RIM, EXIT_ROOM = 24, 34
FRAME, FLOOR, TILE = COLOURS["frame"], COLOURS["floor"], COLOURS["tile"]


def margins(scene: Scene) -> dict[str, int]:
    """Round the cells, for each direction."""
    return {side: RIM + EXIT_ROOM * bool(scene.exit and scene.exit.direction == side) for side in "UDLR"}


def _exit_gap(exit: Exit, board: Board) -> str:
    along = (exit.lane + 0.5) * UNIT
    places = {
        "R": (board.width * UNIT, along),
        "D": (along, board.height * UNIT),
        "L": (0, along),
        "U": (along, 0),
    }
    arrows = PATHS["exit"]
    return tag(
        "g",
        rect(-2, -46, RIM + 3, 92, 0, FLOOR),
        tag(
            "path",
            d=arrows,
            fill="none",
            stroke=COLOURS["exit"],
            stroke_width=8,
            stroke_linecap="round",
            stroke_linejoin="round",
        ),
        transform=f"{translation(*places[exit.direction])} rotate({90 * 'RDLU'.index(exit.direction)})",
    )


def _goal_colour(scene: Scene, takers: tuple[str, ...]) -> str:
    paint = scene.team_paint(takers[0]) if takers else None
    return paint.face if paint else COLOURS["outline"]


def floor(scene: Scene) -> str:
    board = scene.board
    height, width = board.height * UNIT, board.width * UNIT
    tiles = "".join(
        f"M{x + 12} {y + 12}h76v76h-76z" for y in range(0, height, UNIT) for x in range(0, width, UNIT)
    )
    parts = [
        rect(-RIM, -RIM, width + 2 * RIM, height + 2 * RIM, 34, FRAME),
        rect(-4, -4, width + 8, height + 8, 16, FLOOR),
        _exit_gap(scene.exit, board) if scene.exit else "",
        tag("path", d=tiles, fill=TILE, stroke=TILE, stroke_width=14, stroke_linejoin="round"),
    ]
    if board.walls:
        parts += [
            tag("path", d=outline(board.walls, 0, 10), fill=FRAME, fill_rule="evenodd"),
            tag("path", d=outline(board.walls, 14, 6), fill=WHITE, fill_opacity=0.08, fill_rule="evenodd"),
        ]
    for gate in sorted(board.gates):
        stripes, place = PATHS["gate"], translation(*point_of(gate))
        parts.append(
            tag(
                "path",
                d=stripes,
                transform=place,
                stroke=COLOURS["gate"],
                stroke_width=9,
                stroke_linecap="round",
            )
        )
    for goal, takers in scene.outlines:
        colour, line = _goal_colour(scene, takers), {"stroke_width": "8", "stroke_dasharray": "16 8"}
        parts.append(
            tag(
                "path",
                d=outline(goal.cells, 1, 18),
                fill=colour,
                fill_opacity=0.22,
                fill_rule="evenodd",
                stroke=colour,
                **line,
            )
        )
    return "".join(parts)


def flags(scene: Scene) -> str:
    """Whose each outline is."""
    parts = []
    for goal, takers in scene.outlines:
        if words := "/".join(takers):
            words = f"{words[:4]}…" if len(words) > 5 else words
            flag = (
                rect(
                    1,
                    1,
                    30 + 11 * len(words),
                    25,
                    9,
                    _goal_colour(scene, takers),
                    stroke=WHITE,
                    stroke_width=2,
                ),
                tag(
                    "path",
                    d=PATHS["flag"],
                    fill=WHITE,
                    stroke=WHITE,
                    stroke_width=2,
                    stroke_linejoin="round",
                ),
                text(words, 24, 20, 17, WHITE, text_anchor="start"),
            )
            parts.append(tag("g", *flag, transform=translation(*point_of(goal.cells[0]))))
    return "".join(parts)
