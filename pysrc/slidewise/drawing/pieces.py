"""How a piece looks, with its corner at the origin."""

from math import ceil, hypot

from ..core.board import SHIFTS, Piece
from ..core.rules import AXES
from .art import COLOURS, PATHS
from .markup import UNIT, Point, rect, tag, text, translation
from .outline import outline
from .scene import WHITE, Paint, Scene

GLASS = COLOURS["glass"]
STAR = PATHS["star"]


def _block(piece: Piece, paint: Paint) -> str:
    shape = outline(piece.shape, 6, 15)
    return tag(
        "g",
        tag("path", d=shape, fill=paint.edge, transform="translate(0 3)"),
        tag("path", d=shape, fill=paint.face, transform="translate(0 -3)"),
        tag(
            "path", d=outline(piece.shape, 13, 9), fill=WHITE, fill_opacity=0.14, transform="translate(0 -3)"
        ),
        fill_rule="evenodd",
    )


def _vehicle(piece: Piece, paint: Paint, facing: str) -> str:
    """Drawn with its nose to the right, then turned."""
    long, is_truck = len(piece.cells) * UNIT, len(piece.cells) > 2
    parts = [rect(x, 7, 32, 86, 7, COLOURS["tyre"]) for x in (26, long - 60)]
    parts.append(
        rect(8, 12, long - 16, 76, 15 if is_truck else 27, paint.face, stroke=paint.edge, stroke_width=4)
    )
    if is_truck:
        parts += [
            rect(8, 11, long - 96, 78, 8, paint.face, stroke=paint.edge, stroke_width=4),
            rect(18, 21, long - 116, 58, 4, WHITE, fill_opacity=0.25),
            tag("path", d=f"M{long - 56} 25{PATHS['cab']}", fill=GLASS),
        ]
    else:
        parts += [
            tag("path", d=PATHS["windscreen"], fill=GLASS),
            tag("path", d=PATHS["rear"], fill=GLASS),
            tag("path", d=PATHS["windows"], fill=GLASS, fill_opacity=0.75),
        ]
    parts += [rect(long - 23, y, 7, 14, 3.5, COLOURS["lamp"]) for y in (23, 63)]
    turns = {
        "L": f"rotate(180 {long // 2} 50)",
        "D": "rotate(90 50 50)",
        "U": f"translate(0 {long}) rotate(-90)",
    }
    return tag("g", *parts, transform=turns.get(facing))


def _label_point(piece: Piece) -> Point:
    """The middle of a rectangle, or else of the most central cell."""
    height, width = piece.size
    if len(piece.cells) == height * width:
        return width * UNIT / 2, height * UNIT / 2
    row, col = min(piece.shape, key=lambda cell: hypot(cell[0] + 0.5 - height / 2, cell[1] + 0.5 - width / 2))
    return (col + 0.5) * UNIT, (row + 0.5) * UNIT


def _axis_marks(piece: Piece, directions: str, ink: str) -> str:
    """A small arrowhead at each side towards which the piece may slide."""
    (x, y), marks = _label_point(piece), []
    for way in directions:
        (down, right), row, col = SHIFTS[way], ceil(y / UNIT - 1), ceil(x / UNIT - 1)
        while (row + down, col + right) in piece.shape:
            row, col = row + down, col + right
        tip_x = (col + 0.5) * UNIT + right * 38 if right else x
        tip_y = (row + 0.5) * UNIT + down * 38 if down else y
        place = f"{translation(tip_x, tip_y - 3)} rotate({90 * 'RDLU'.index(way)})"
        marks.append(tag("path", d=PATHS["axis"], transform=place))
    return tag("g", *marks, fill=ink, opacity=0.8)


def _label(piece: Piece, scene: Scene, facing: str) -> str:
    """With a star, on a target."""
    (x, y), paint, count = _label_point(piece), scene.paint(piece), len(piece.cells)
    is_target, size = (
        piece.label in scene.targets,
        min(46 if count > 3 and not facing else 38, 110 / len(piece.label)),
    )
    if facing:
        (down, right), back, to_nose = SHIFTS[facing], 40 if count > 2 else 10, count * 50 - 29
        star, x, y = (x + right * to_nose, y + down * to_nose), x - right * back, y - down * back
    else:
        star, y = (x + 24, y - 27) if count < 4 else (x, y - 33), y - 3 + 6 * is_target
    # The highlight on a piece would lessen the contrast that its ink was chosen for.
    casing = {"stroke": paint.face, "stroke_width": "7", "stroke_linejoin": "round", "paint_order": "stroke"}
    starred = tag("path", d=STAR, fill=paint.ink, transform=translation(*star)) * is_target
    return starred + text(
        piece.label, x, y + size * 0.35, size, paint.ink, **casing if piece.label in scene.colours else {}
    )


def piece_art(piece: Piece, scene: Scene) -> str:
    paint, own_axis = scene.paint(piece), scene.axes.get(piece.label)
    # Only a piece that moves as a vehicle does is drawn as one.
    ends = piece.axis if scene.vehicles and not own_axis else ""
    exit = scene.exit
    facing = exit.direction if exit and exit.target == piece.label and exit.direction in ends else ends[1:]
    body = _vehicle(piece, paint, facing) if facing else _block(piece, paint)
    return (
        body
        + (_axis_marks(piece, AXES[own_axis], paint.ink) if own_axis else "")
        + _label(piece, scene, facing)
    )
