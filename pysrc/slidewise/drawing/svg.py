"""A picture as one SVG file. It moves by SMIL, which needs no script, style sheet or id."""

from collections.abc import Iterable, Sequence

from ..core.board import SHIFTS
from ..support.messages import gettext
from .figure import CLOSING, Figure, Glide, counter_glyph, placed_piece
from .markup import UNIT, Point, document, escaped, number, point_of, tag, translation

SCALE = 0.8  # pixels for each unit of the drawing
LONGEST_SIDE = 720  # pixels
PNG_SIDE = 1400
EASING = ".4 0 .6 1"
GLYPHS = ["", *"0123456789"]

Keyframe = tuple[float, Point]


def _motion(keyframes: Sequence[Keyframe], duration: float, *, gliding: bool) -> str:
    keyframes = [*keyframes, (duration, keyframes[-1][1])]
    return tag(
        "animateTransform",
        attributeName="transform",
        type="translate",
        dur=f"{number(duration / 1000)}s",
        repeatCount="indefinite",
        calcMode="spline" if gliding else "discrete",
        keyTimes=";".join(f"{time / duration:.7f}".rstrip("0").rstrip(".") for time, _ in keyframes),
        values=";".join(f"{number(x)} {number(y)}" for _, (x, y) in keyframes),
        keySplines=";".join([EASING] * (len(keyframes) - 1)) if gliding else None,
    )


def _keyframes(glides: Iterable[Glide]) -> dict[str, list[Keyframe]]:
    """For each piece that moves, a keyframe where each move begins and where each straight run ends."""
    keyframes = dict[str, list[Keyframe]]()
    for glide in glides:
        move, time = glide.move, glide.begins
        time_per_cell = (glide.ends - glide.begins) / len(move.path)
        x, y = point_of(glide.corner)
        own = keyframes.setdefault(move.piece, [(0, (x, y))])
        own.append((time, (x, y)))
        for letter, distance in move.runs():
            down, right = SHIFTS[letter]
            x += right * distance * UNIT
            y += down * distance * UNIT
            time += time_per_cell * distance
            own.append((time, (x, y)))
    return keyframes


def _digit_keyframes(glides: Sequence[Glide], power: int, height: float) -> list[Keyframe]:
    """When the digit for that power of ten changes, and where its strip of glyphs then lies."""
    keyframes: list[Keyframe] = []
    for count in range(0, len(glides) + 1, 10**power):
        time = glides[count - 1].ends if count else 0
        row = GLYPHS.index(counter_glyph(count, power))
        keyframes.append((time, (0, -height * row)))
    return keyframes


def _counter(figure: Figure, glides: Sequence[Glide], duration: float) -> str:
    """Each digit is a strip of glyphs behind a window."""
    windows = []
    for power, (x, y, width, height) in enumerate(figure.digit_boxes()):
        glyphs = (
            tag("g", figure.digit(glyph), transform=translation(0, row * height))
            for row, glyph in enumerate(GLYPHS)
        )
        keyframes = _digit_keyframes(glides, power, height)
        _, start = keyframes[0]
        strip = tag("g", *glyphs, _motion(keyframes, duration, gliding=False), transform=translation(*start))
        windows.append(tag("svg", strip, x=x, y=y, width=width, height=height, aria_hidden="true"))
    return "".join(windows)


def _title(figure: Figure) -> str:
    name = figure.puzzle.name or gettext("Puzzle")
    return gettext("{name}: {caption}", name=name, caption=figure.caption) if figure.caption else name


def svg(figure: Figure, longest_side: int | None = None) -> str:
    """Where SMIL is not played, it shows the start."""
    glides = list(figure.glides())
    duration = glides[-1].rests_until + CLOSING if glides else 0
    motions = {label: _motion(each, duration, gliding=True) for label, each in _keyframes(glides).items()}
    scene = figure.scene
    pieces = (placed_piece(piece, scene, motions.get(piece.label, "")) for piece in scene.pieces)
    view = figure.width, figure.height
    scale = longest_side / max(view) if longest_side else min(SCALE, LONGEST_SIDE / max(view))
    return document(
        tag("title", escaped(_title(figure))),
        figure.backdrop(),
        figure.on_the_board(*pieces),
        figure.overlay(),
        _counter(figure, glides, duration),
        view=view,
        size=(max(1, figure.width * scale), max(1, figure.height * scale)),
    )
