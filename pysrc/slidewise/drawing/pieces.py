"""How a piece looks, with its corner at the origin."""

from math import ceil, hypot

from ..core.board import ACROSS, SHIFTS, Piece
from ..core.rules import AXES
from .art import COLOURS, PATHS
from .markup import UNIT, Point, path, rect, rotation_towards, tag, text, translation
from .outline import outline
from .roles import lettering
from .scene import WHITE, Paint, Scene

GLASS = COLOURS["glass"]
STAR = PATHS["star"]


def _block(piece: Piece, paint: Paint) -> str:
    shape = outline(piece.shape, inset=6, radius=15)
    highlight = outline(piece.shape, inset=13, radius=9)
    return tag(
        "g",
        path(shape, fill=paint.edge, transform="translate(0 3)"),
        path(shape, fill=paint.face, transform="translate(0 -3)"),
        path(highlight, fill=WHITE, fill_opacity=0.14, transform="translate(0 -3)"),
        fill_rule="evenodd",
    )


def _truck_body(length: int, paint: Paint) -> list[str]:
    chassis = rect(8, 12, length - 16, 76, rx=15, fill=paint.face, stroke=paint.edge, stroke_width=4)
    load = rect(8, 11, length - 96, 78, rx=8, fill=paint.face, stroke=paint.edge, stroke_width=4)
    highlight = rect(18, 21, length - 116, 58, rx=4, fill=WHITE, fill_opacity=0.25)
    windscreen = path(f"M{length - 56} 25{PATHS['cab']}", fill=GLASS)
    return [chassis, load, highlight, windscreen]


def _car_body(length: int, paint: Paint) -> list[str]:
    return [
        rect(8, 12, length - 16, 76, rx=27, fill=paint.face, stroke=paint.edge, stroke_width=4),
        path(PATHS["windscreen"], fill=GLASS),
        path(PATHS["rear"], fill=GLASS),
        path(PATHS["windows"], fill=GLASS, fill_opacity=0.75),
    ]


def _vehicle(piece: Piece, paint: Paint, facing: str) -> str:
    """Drawn with its nose to the right, then turned."""
    length = len(piece.cells) * UNIT
    tyres = [rect(x, 7, 32, 86, rx=7, fill=COLOURS["tyre"]) for x in (26, length - 60)]
    body = _truck_body(length, paint) if len(piece.cells) > 2 else _car_body(length, paint)
    lamps = [rect(length - 23, y, 7, 14, rx=3.5, fill=COLOURS["lamp"]) for y in (23, 63)]
    turns = {
        "L": f"rotate(180 {length // 2} 50)",
        "D": "rotate(90 50 50)",
        "U": f"translate(0 {length}) rotate(-90)",
    }
    return tag("g", *tyres, *body, *lamps, transform=turns.get(facing))


def _label_point(piece: Piece) -> Point:
    """The middle of a rectangle, or else of the most central cell."""
    height, width = piece.size
    if len(piece.cells) == height * width:
        return width * UNIT / 2, height * UNIT / 2
    row, col = min(piece.shape, key=lambda cell: hypot(cell[0] + 0.5 - height / 2, cell[1] + 0.5 - width / 2))
    return (col + 0.5) * UNIT, (row + 0.5) * UNIT


def _axis_marks(piece: Piece, directions: str, ink: str) -> str:
    """A small arrowhead at each side towards which the piece may slide."""
    x, y = _label_point(piece)
    marks = []
    for direction in directions:
        down, right = SHIFTS[direction]
        row, col = ceil(y / UNIT - 1), ceil(x / UNIT - 1)
        while (row + down, col + right) in piece.shape:
            row, col = row + down, col + right
        tip_x = (col + 0.5) * UNIT + right * 38 if right else x
        tip_y = (row + 0.5) * UNIT + down * 38 if down else y
        transform = f"{translation(tip_x, tip_y - 3)} {rotation_towards(direction)}"
        marks.append(path(PATHS["axis"], transform=transform))
    return tag("g", *marks, fill=ink, opacity=0.8)


def _vehicle_label_and_star(piece: Piece, facing: str) -> tuple[Point, Point]:
    """The label is on the roof, and the star is at the nose."""
    x, y = _label_point(piece)
    down, right = SHIFTS[facing]
    to_roof = -40 if len(piece.cells) > 2 else -10
    to_nose = len(piece.cells) * 50 - 29
    return (x + right * to_roof, y + down * to_roof), (x + right * to_nose, y + down * to_nose)


def _block_label_and_star(piece: Piece, *, is_target: bool) -> tuple[Point, Point]:
    """A target's label is set lower, to make room for the star."""
    x, y = _label_point(piece)
    label = (x, y + 3) if is_target else (x, y - 3)
    star = (x + 24, y - 27) if len(piece.cells) < 4 else (x, y - 33)
    return label, star


def _label(piece: Piece, scene: Scene, facing: str | None) -> str:
    """With a star, on a target."""
    paint = scene.paint(piece)
    is_target = piece.label in scene.targets
    if facing:
        (x, y), star = _vehicle_label_and_star(piece, facing)
        largest = 38
    else:
        (x, y), star = _block_label_and_star(piece, is_target=is_target)
        largest = 46 if len(piece.cells) > 3 else 38
    size = min(largest, 110 / max(1, len(piece.label)))
    halo = {}
    if piece.label in scene.colours:
        # The ink was chosen to contrast with the face, so keep the highlight away from the letters.
        halo = {
            "stroke": paint.face,
            "stroke_width": "7",
            "stroke_linejoin": "round",
            "paint_order": "stroke",
        }
    label = text(piece.label, x, y + size * 0.35, size, paint.ink, **halo)
    if is_target:
        return path(STAR, fill=paint.ink, transform=translation(*star)) + label
    return label


def _facing(piece: Piece, scene: Scene) -> str | None:
    """The direction of a vehicle's nose. None for a piece that does not move as a vehicle does."""
    if not scene.has_vehicles or not piece.axis or piece.label in scene.axes:
        return None
    exit = scene.exit
    if exit and exit.target == piece.label and exit.direction in piece.axis:
        return exit.direction
    return "R" if piece.axis == ACROSS else "D"


def piece_art(piece: Piece, scene: Scene) -> str:
    paint = scene.paint(piece)
    facing = _facing(piece, scene)
    art = _vehicle(piece, paint, facing) if facing else _block(piece, paint)
    if axis := scene.axes.get(piece.label):
        art += _axis_marks(piece, AXES[axis], paint.ink)
    role = scene.cast.get(piece.label)
    return art + (lettering(piece, role) if role else _label(piece, scene, facing))
