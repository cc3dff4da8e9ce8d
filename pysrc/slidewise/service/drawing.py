"""A position, or a solution in motion, as SVG, PNG or GIF."""

from collections.abc import Sequence

from ..core.moves import Move, regroup
from ..core.position import Position
from ..core.puzzle import Puzzle
from ..core.replay import replay
from ..drawing.figure import Figure, Playing
from ..drawing.svg import svg
from ..errors import PuzzleError
from ..support.arguments import check_choice
from ..support.messages import gettext
from .solving import Result

IMAGE_FORMATS = ("svg", "png", "gif")


def draw(subject: object, to: str) -> bytes:
    check_choice("form", to, IMAGE_FORMATS)
    figure = figure_of(subject)
    if to == "svg":
        return svg(figure).encode()
    from ..drawing import bitmaps  # its libraries are slow to load

    return bitmaps.png(figure) if to == "png" else bitmaps.gif(figure)


def figure_of(subject: object) -> Figure:
    if isinstance(subject, Puzzle):
        return Figure(subject)
    if isinstance(subject, Position):
        return Figure(subject.puzzle)
    if not isinstance(subject, Result):
        raise TypeError(
            f"Expected a Puzzle, a Position or the Result of solve, not {type(subject).__name__}."
        )
    if subject.status == "unsolvable":
        return Figure(subject.puzzle, gettext("Unsolvable"))
    if subject.status == "stopped":
        return Figure(subject.puzzle, gettext("No solution was found"))
    return Figure(subject.puzzle, Playing(subject.moves, subject.metric, proved=subject.status == "optimal"))


def figure_of_solution(
    puzzle: Puzzle, moves: Sequence[Move], *, proved: bool, mid_game: bool = False
) -> Figure:
    """For moves that a user supplied. Raises PuzzleError unless they solve the puzzle."""
    played = replay(puzzle, moves)
    if played.fault or not played.position.is_solved:
        raise PuzzleError(gettext("These moves do not solve the puzzle."))
    return Figure(puzzle, Playing(regroup(played.moves, puzzle.metric), puzzle.metric, proved, mid_game))
