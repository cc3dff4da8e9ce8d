"""A picture as one SVG file. It moves by SMIL, which needs no script, style sheet or id."""

from collections.abc import Iterable, Sequence

from ..core.board import SHIFTS
from ..support.messages import gettext
from .figure import CLOSING, Figure, Glide, counter_glyph, standing
from .markup import UNIT, Point, document, escaped, number, point_of, tag, translation

SCALE, LONGEST_SIDE = 0.8, 720  # pixels to a unit, and at most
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
    """For each piece that moves: where it sets out, and the end of each straight stretch."""
    found = dict[str, list[Keyframe]]()
    for move, corner, time, ends, _ in glides:
        (x, y), pace = point_of(corner), (ends - time) / len(move.path)
        found.setdefault(move.piece, [(0, (x, y))]).append((time, (x, y)))
        for letter, distance in move.runs():
            x, y = x + SHIFTS[letter][1] * distance * UNIT, y + SHIFTS[letter][0] * distance * UNIT
            found[move.piece].append((time := time + pace * distance, (x, y)))
    return found


def _counter(figure: Figure, glides: Sequence[Glide], duration: float) -> str:
    """Each digit is a strip of glyphs behind a window."""
    windows = []
    for place, (x, y, width, height) in enumerate(figure.digit_boxes()):
        strip = (
            tag("g", figure.digit(glyph), transform=translation(0, at * height))
            for at, glyph in enumerate(GLYPHS)
        )
        keyframes = [
            (glides[count - 1].ends if count else 0, (0, -height * GLYPHS.index(counter_glyph(count, place))))
            for count in range(0, len(glides) + 1, 10**place)
        ]
        wheel = tag(
            "g", *strip, _motion(keyframes, duration, gliding=False), transform=translation(*keyframes[0][1])
        )
        windows.append(tag("svg", wheel, x=x, y=y, width=width, height=height, aria_hidden="true"))
    return "".join(windows)


def svg(figure: Figure, longest_side: int | None = None) -> str:
    """Where SMIL is not played, it shows the start."""
    glides, view = list(figure.glides()), (figure.width, figure.height)
    duration = glides[-1].rests_until + CLOSING if glides else 0
    motions = {label: _motion(each, duration, gliding=True) for label, each in _keyframes(glides).items()}
    pieces = (standing(piece, figure.scene, motions.get(piece.label, "")) for piece in figure.scene.pieces)
    scale = longest_side / max(view) if longest_side else min(SCALE, LONGEST_SIDE / max(view))
    return document(
        tag(
            "title",
            escaped(": ".join(filter(None, [figure.puzzle.name or gettext("Puzzle"), figure.caption]))),
        ),
        figure.backdrop(),
        figure.on_the_board(*pieces),
        figure.overlay(),
        _counter(figure, glides, duration),
        view=view,
        size=(max(1, view[0] * scale), max(1, view[1] * scale)),
    )
