"""A board without its pieces: what lies under them, and what lies over them."""

from ..core.board import Board, Cell, Piece
from .art import COLOURS, PATHS, WOOD
from .markup import UNIT, path, point_of, rect, rotation_towards, tag, text, translation
from .outline import outline
from .scene import WHITE, Opening, Scene

RIM, EXIT_ROOM = 24, 34
FRAME, FLOOR, TILE = COLOURS["frame"], COLOURS["floor"], COLOURS["tile"]


def margins(scene: Scene) -> dict[str, int]:
    """The room round the cells, for each direction."""
    room = dict.fromkeys("UDLR", RIM)
    for opening in scene.openings:
        room[opening.direction] = RIM + EXIT_ROOM
    return room


def _gap(opening: Opening, scene: Scene) -> str:
    board = scene.board
    along = (opening.lane + opening.lanes / 2) * UNIT
    half = opening.lanes * UNIT / 2 - 4
    paint = scene.team_paint(opening.target)
    points = {
        "R": (board.width * UNIT, along),
        "D": (along, board.height * UNIT),
        "L": (0, along),
        "U": (along, 0),
    }
    gap = rect(-2, -half, RIM + 3, 2 * half, rx=0, fill=WOOD["floor"] if scene.cast else FLOOR)
    arrows = path(
        PATHS["exit"],
        fill="none",
        stroke=paint.face if paint else COLOURS["exit"],
        stroke_width=8,
        stroke_linecap="round",
        stroke_linejoin="round",
    )
    transform = f"{translation(*points[opening.direction])} {rotation_towards(opening.direction)}"
    return tag("g", gap, arrows, transform=transform)


def _tray(scene: Scene) -> str:
    board = scene.board
    height, width = board.height * UNIT, board.width * UNIT
    rim = -RIM, -RIM, width + 2 * RIM, height + 2 * RIM
    inside = -4, -4, width + 8, height + 8
    corners = [point_of((row, col)) for row in range(board.height) for col in range(board.width)]
    if scene.cast:
        grain = "".join(f"M{x} {y}{PATHS['grain']}" for x, y in corners)
        wood = rect(*rim, rx=14, fill=WOOD["frame"]) + rect(*inside, rx=6, fill=WOOD["floor"])
        return wood + path(grain, fill="none", stroke=WOOD["grain"], stroke_width=2)
    squares = "".join(f"M{x + 12} {y + 12}h76v76h-76z" for x, y in corners)
    plain = rect(*rim, rx=34, fill=FRAME) + rect(*inside, rx=16, fill=FLOOR)
    return plain + path(squares, fill=TILE, stroke=TILE, stroke_width=14, stroke_linejoin="round")


def _walls(board: Board) -> str:
    body = path(outline(board.walls, inset=0, radius=10), fill=FRAME, fill_rule="evenodd")
    highlight = path(
        outline(board.walls, inset=14, radius=6), fill=WHITE, fill_opacity=0.08, fill_rule="evenodd"
    )
    return body + highlight


def _gate(cell: Cell) -> str:
    return path(
        PATHS["gate"],
        transform=translation(*point_of(cell)),
        stroke=COLOURS["gate"],
        stroke_width=9,
        stroke_linecap="round",
    )


def _subgoal_colour(scene: Scene, targets: tuple[str, ...]) -> str:
    paint = scene.team_paint(targets[0]) if targets else None
    return paint.face if paint else COLOURS["outline"]


def _subgoal_outline(subgoal: Piece, colour: str) -> str:
    return path(
        outline(subgoal.cells, inset=1, radius=18),
        fill=colour,
        fill_opacity=0.22,
        fill_rule="evenodd",
        stroke=colour,
        stroke_width=8,
        stroke_dasharray="16 8",
    )


def floor(scene: Scene) -> str:
    board = scene.board
    parts = [_tray(scene), *(_gap(opening, scene) for opening in scene.openings)]
    if board.walls:
        parts.append(_walls(board))
    parts += map(_gate, sorted(board.gates))
    for subgoal, targets in scene.outlines:
        parts.append(_subgoal_outline(subgoal, _subgoal_colour(scene, targets)))
    return "".join(parts)


def _flag(cell: Cell, words: str, colour: str) -> str:
    if len(words) > 5:
        words = f"{words[:4]}…"
    return tag(
        "g",
        rect(1, 1, 30 + 11 * len(words), 25, rx=9, fill=colour, stroke=WHITE, stroke_width=2),
        path(PATHS["flag"], fill=WHITE, stroke=WHITE, stroke_width=2, stroke_linejoin="round"),
        text(words, 24, 20, size=17, fill=WHITE, text_anchor="start"),
        transform=translation(*point_of(cell)),
    )


def flags(scene: Scene) -> str:
    """For each outlined subgoal, a flag that names the pieces that it is for."""
    return "".join(
        _flag(subgoal.cells[0], "/".join(targets), _subgoal_colour(scene, targets))
        for subgoal, targets in scene.outlines
        if any(targets)
    )
