"""From a picture of tiles to the readings that it could be."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from math import dist

from ...core.board import EMPTY, Cell, Grid
from ...core.draft import Draft
from ...core.jobs import Activity, Job, Progress
from ...errors import Problem, PuzzleError
from ...formats.choices import MOST_CHOICES, asking, is_sure
from ...formats.exact.grid import tiles
from ...formats.goals import tile_goals_for
from ...formats.options import ReadOptions
from ...formats.reading import Note, Reading
from ...search.state_space import StateSpace
from ...search.unsolvable import impossibility
from ..pixels import Picture, area
from ..seen import Seen
from .finding import FEWEST_NUMBERS, number_grids
from .marks import NUMBERS
from .numbers import Numbers, read_numbers
from .parts import assemblies, parts_grid

SIZES = [(4, 4), (3, 3), (5, 5), (6, 6), (3, 4), (4, 3), (4, 5), (5, 4)]
PLAIN_SHARE = 0.45  # of the tiles, whose numbers must be plain to see for it to be a board of them
MOST_OBLONG = 2.2  # lines of text also make lattices, but of long cells
MOST_TRIED = 40


def _draft(numbers: Sequence[int], width: int, read_as: str) -> Reading:
    """Its goal has the gap in the place of the number that is absent."""
    homes = [number * (number in numbers) for number in range(1, len(numbers) + 1)]
    rows = range(0, len(numbers), width)
    start, goal = (
        [[str(each or EMPTY) for each in order[at : at + width]] for at in rows] for order in (numbers, homes)
    )
    return Reading(Draft("blocks", start, goal, "label"), Note(read_as))


def _numbered(found: Numbers, options: ReadOptions, goal: Grid | None, *, whole: bool) -> Seen:
    readings = []
    for numbering in found.numberings:
        reading = _draft(numbering.numbers, found.size[1], "a picture of numbered tiles")
        if goal:
            readings.append(reading.varied("goal from the second file", goal=goal))
        elif len(numbering.numbers) in numbering.numbers:
            readings.append(reading.varied("the gap belongs where a number is absent"))
        else:
            names = (
                [options.named_goal]
                if options.named_goal
                else tile_goals_for([tiles.with_goal(reading, "gap-last")])
            )
            aimed = (
                replace(tiles.with_goal(reading, name), goal_assumed=not options.named_goal) for name in names
            )
            readings += islice(aimed, 1 if readings else None)
    is_alone = len(readings) == len(found.numberings) and (readings[0].tile_goal or goal)
    message = "Some numbers are hard to make out." if found.doubtful else "The goal is not certain."
    verdict = (
        readings[0] if is_alone and not found.doubtful else asking(readings[0], Problem(message), readings)
    )
    if not (whole or found.doubtful):
        verdict = asking(readings[0], Problem("The board may have more rows or columns."), readings)
    return Seen(
        found.corners, found.size, verdict, found.doubtful, readings[: 1 + bool(found.doubtful)], tiles.NAME
    )


def _merit(found: Numbers) -> float:
    return found.clear - 0.4 * found.size[0] * found.size[1]


def _is_plain(found: Numbers) -> bool:
    (rows, cols), (first, right, _, below) = found.size, found.corners
    shape = dist(first, below) / rows / (dist(first, right) / cols)
    is_tile_shaped = not found.doubtful or 1 / MOST_OBLONG < shape < MOST_OBLONG
    return is_tile_shaped and found.clear >= max(FEWEST_NUMBERS, PLAIN_SHARE * rows * cols)


def numbered_tiles(picture: Picture, options: ReadOptions, goal: Grid | None) -> Job[Seen | None]:
    """None if it is no such board, unless the user says that it is."""
    corners, size, is_said = options.points, options.board_size, options.format == tiles.NAME
    if size and size[0] * size[1] >= NUMBERS:
        if is_said:
            raise PuzzleError(f"Numbers are read on boards of up to {NUMBERS - 1} cells.")
        return None
    grids: list[tuple[Sequence[tuple[float, float]], Cell]] = []
    if corners:
        grids = [(corners, each) for each in ([size] if size else SIZES)]
    else:
        grids = [grid for grid in (yield from number_grids(picture, size)) if area(grid[0])]
    read = []
    for grid in grids or [(picture.corners, size or SIZES[0])] * is_said:
        read.append(read_numbers(picture, *grid))
        yield Progress(Activity.READING_NUMBERS)
        if not read[-1].doubtful:
            break
    best = max(read, key=_merit, default=None)
    if best and (is_said or _is_plain(best)):
        return _numbered(best, options, goal, whole=bool(corners) or best is read[0])
    return None


def picture_tiles(picture: Picture, options: ReadOptions) -> Seen:
    """It only ever offers. A real puzzle can be solved, so those that cannot come last."""
    corners, size = parts_grid(picture, options.points, options.board_size)
    readings = [
        _draft(
            [(home + 1) * (cell != each.gap) for cell, home in enumerate(each.homes)],
            size[1],
            "tiles of a picture",
        )
        for each in assemblies(picture, corners, size)[:MOST_TRIED]
    ]
    readings = sorted(
        filter(is_sure, readings),
        key=lambda reading: bool(impossibility(StateSpace(reading.draft.unchecked()))),
    )
    for reading in readings:
        reading.note.assumed.append("each is numbered by its place in the finished picture")
    verdict = asking(
        readings[0], Problem("The picture was put together by its edges, which is a guess."), readings
    )
    return Seen(corners, size, verdict, frozenset(), readings[:MOST_CHOICES], "picture-tiles")
