"""Outcome puzzles from a text or a picture, and writing them."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import BinaryIO, cast

from ..core.jobs import finish
from ..core.puzzle import Puzzle
from ..errors import Problem, PuzzleError, Remedy
from ..formats import choose
from ..formats.exact import one_line
from ..formats.exact.grid.sheets import goal_sheet
from ..formats.options import PICTURE_FORMATS, ReadOptions
from ..formats.reading import Outcome, Reading
from ..formats.signatures import sniff
from ..formats.text import Text, document
from ..support.arguments import check_choice
from ..support.limits import MAX_PICTURE_BYTES
from ..support.messages import gettext


def readings(source: Text, options: ReadOptions, goal: Text | None = None) -> Iterator[Outcome]:
    """One for each puzzle of the source, faulty ones too; always at least one."""
    try:
        is_picture, source = sniff(source)
        check_options_suit(options, is_picture=is_picture)
        if is_picture:
            yield read_picture(cast(BinaryIO, source), options, goal)
            return
    except PuzzleError as error:
        yield error
        return
    yield from choose.readings(source, options, goal)


def read_all(source: Text, options: ReadOptions, goal: Text | None = None) -> Iterator[Puzzle | PuzzleError]:
    for reading in readings(source, options, goal):
        try:
            yield reading.build() if isinstance(reading, Reading) else reading
        except PuzzleError as error:
            yield error


def read(source: Text, options: ReadOptions, goal: Text | None = None) -> Puzzle:
    """Raises PuzzleError if the puzzle is bad, ambiguous or not alone."""
    first, *others = islice(read_all(source, options, goal), 2)
    if isinstance(first, PuzzleError):
        raise first
    if others:
        remedy = Remedy(gettext("all of them"), "read_all")
        raise PuzzleError(Problem(gettext("The text holds more than one puzzle."), remedies=(remedy,)))
    return first


def write(puzzle: Puzzle, to: str) -> str:
    """Raises PuzzleError if that form cannot hold the puzzle."""
    check_choice("form", to, choose.WRITERS)
    return choose.WRITERS[to](puzzle)


def relabel(puzzle: Puzzle) -> Puzzle:
    return one_line.relabelled(puzzle)


def check_options_suit(options: ReadOptions, *, is_picture: bool) -> None:
    if is_picture:
        if options.format not in (None, *PICTURE_FORMATS):
            raise PuzzleError(gettext("That format can only be given for a text, and this is a picture."))
    elif options.corners is not None or options.size is not None:
        raise PuzzleError(gettext("Corners and a size can only be given for a picture."))
    elif options.format == "picture-tiles":
        raise PuzzleError(gettext("The format picture-tiles can only be given for a picture."))


def read_picture(stream: BinaryIO, options: ReadOptions, goal: Text | None = None) -> Reading:
    # NumPy and Pillow are slow to load, and only pictures need them.
    from ..pictures.decoding import decoded
    from ..pictures.recognition import recognise

    data = stream.read(MAX_PICTURE_BYTES + 1)
    if len(data) > MAX_PICTURE_BYTES:
        raise PuzzleError(
            gettext(
                "The picture's file is too large: the limit is {limit} MB.", limit=MAX_PICTURE_BYTES // 10**6
            )
        )
    picture, scale = decoded(data)
    corners = options.points and tuple((x * scale, y * scale) for x, y in options.points)
    goal_grid = goal_sheet(document(goal)).grid() if goal else None
    if reading := finish(recognise(picture, replace(options, corners=corners), goal_grid)).reading:
        return choose.settled(reading, options, options.reading)
    remedies = () if corners else (Remedy(gettext("one that is there"), "corners"),)
    raise PuzzleError(Problem(gettext("No board was found in this picture."), remedies=remedies))
