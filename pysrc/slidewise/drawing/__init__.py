"""A position, or a solution in motion, as SVG, PNG or GIF."""

from ..position import Position
from ..puzzle import Puzzle
from ..search.solver import Result
from .picture import Picture, Playing
from .svg import svg

FORMS = ("svg", "png", "gif")


def picture_of(subject: object) -> Picture:
    if isinstance(subject, Puzzle):
        return Picture(subject)
    if isinstance(subject, Position):
        return Picture(subject.puzzle)
    if isinstance(subject, Result) and subject._puzzle:
        verdict = "Unsolvable" if subject.status == "unsolvable" else "No solution was found"
        playing = Playing(subject.moves, subject.metric, proved=subject.status == "optimal")
        return Picture(subject._puzzle, verdict if subject.length is None else playing)
    raise TypeError(f"Expected a Puzzle, a Position or the Result of solve, not {type(subject).__name__}.")


def svg_of(subject: object) -> str:
    return svg(picture_of(subject))


def encoded(picture: Picture, form: str) -> bytes:
    if form == "svg":
        return svg(picture).encode()
    from . import bitmaps  # its libraries are slow to load

    return bitmaps.png(picture) if form == "png" else bitmaps.gif(picture)
