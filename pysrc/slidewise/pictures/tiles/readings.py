"""From a picture of tiles to the readings that it could be."""

from collections.abc import Sequence
from dataclasses import replace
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
from ...support.messages import gettext
from ..geometry import Corners, area
from ..pixels import Picture
from ..result import Recognition
from .finding import FEWEST_NUMBERS, number_grids
from .marks import NUMBERS
from .numberings import NumberedGrid, Numbering, read_numbers
from .numbers import GAP
from .parts import assemblies
from .parts_grid import parts_grid

SIZES = [(4, 4), (3, 3), (5, 5), (6, 6), (3, 4), (4, 3), (4, 5), (5, 4)]  # the commonest first
MOST_CELLS = NUMBERS - 1
FEWEST_LEGIBLE = 0.45  # the share of the cells that must show a number for it to be a board of tiles
MOST_OBLONG = 2.2  # lines of text also make lattices, but of long cells
MOST_ASSEMBLIES = 40


def find_numbered_tiles(picture: Picture, options: ReadOptions) -> Job[NumberedGrid | None]:
    """None if it is no such board, unless the user says that it is."""
    size, is_declared = options.board_size, options.format == tiles.NAME
    if size and size[0] * size[1] > MOST_CELLS:
        if is_declared:
            raise PuzzleError(gettext("Numbers are read on boards of up to {limit} cells.", limit=MOST_CELLS))
        return None
    read = []
    for corners, each_size in (yield from _possible_grids(picture, options)):
        read.append(read_numbers(picture, corners, each_size))
        yield Progress(Activity.READING_NUMBERS)
        if not read[-1].doubtful:
            break
    best = max(read, key=_score, default=None)
    if not best or not (is_declared or _looks_like_tiles(best)):
        return None
    return best._replace(may_be_part=not options.points and best is not read[0])


def _possible_grids(picture: Picture, options: ReadOptions) -> Job[list[tuple[Corners, Cell]]]:
    size = options.board_size
    if corners := options.points:
        return [(corners, each) for each in ([size] if size else SIZES)]
    found = yield from number_grids(picture, size)
    grids = [(its_corners, its_size) for its_corners, its_size in found if area(its_corners)]
    if not grids and options.format == tiles.NAME:
        return [(picture.corners, size or SIZES[0])]
    return grids


def _score(grid: NumberedGrid) -> float:
    return grid.legible_count - 0.4 * grid.size[0] * grid.size[1]


def _looks_like_tiles(grid: NumberedGrid) -> bool:
    (rows, cols), (top_left, top_right, _, bottom_left) = grid.size, grid.corners
    cell_height, cell_width = dist(top_left, bottom_left) / rows, dist(top_left, top_right) / cols
    if grid.doubtful and not 1 / MOST_OBLONG < cell_height / cell_width < MOST_OBLONG:
        return False
    return grid.legible_count >= max(FEWEST_NUMBERS, FEWEST_LEGIBLE * rows * cols)


def recognise_numbered_tiles(grid: NumberedGrid, options: ReadOptions, goal: Grid | None) -> Recognition:
    best, *rivals = (_with_goals(numbering, grid.size[1], options, goal) for numbering in grid.numberings)
    readings = [*best, *(of_rival[0] for of_rival in rivals)]
    has_clear_goal = len(best) == 1 and (goal or best[0].tile_goal)
    if grid.doubtful:
        doubt = gettext("Some numbers are hard to make out.")
    elif grid.may_be_part:
        doubt = gettext("The board may have more rows or columns.")
    elif not has_clear_goal:
        doubt = gettext("The goal is not certain.")
    else:
        doubt = None
    verdict = asking(readings[0], Problem(doubt), readings) if doubt else readings[0]
    on_grid = readings[:2] if grid.doubtful else readings[:1]
    return Recognition(grid.corners, grid.size, verdict, grid.doubtful, on_grid, tiles.NAME)


def _with_goals(numbering: Numbering, width: int, options: ReadOptions, goal: Grid | None) -> list[Reading]:
    """With each goal that these tiles could have, the likeliest first."""
    reading = _tile_reading(numbering.numbers, width, gettext("a picture of numbered tiles"))
    if goal:
        return [reading.varied(gettext("goal from the second file"), goal=goal)]
    has_last_number = len(numbering.numbers) in numbering.numbers
    if has_last_number:
        return [reading.varied(gettext("the gap belongs where a number is absent"))]
    if options.named_goal:
        return [tiles.with_goal(reading, options.named_goal)]
    names = tile_goals_for([tiles.with_goal(reading, "gap-last")])
    return [replace(tiles.with_goal(reading, name), goal_assumed=True) for name in names]


def recognise_picture_tiles(picture: Picture, options: ReadOptions) -> Recognition:
    """It only ever offers. A real puzzle can be solved, so those that cannot come last."""
    corners, size = parts_grid(picture, options.points, options.board_size)
    assumption = gettext("each is numbered by its place in the finished picture")
    readings = []
    for assembly in assemblies(picture, corners, size)[:MOST_ASSEMBLIES]:
        numbers = [GAP if cell == assembly.gap else home + 1 for cell, home in enumerate(assembly.homes)]
        readings.append(_tile_reading(numbers, size[1], gettext("tiles of a picture")).varied(assumption))
    readings = sorted(filter(is_sure, readings), key=_is_unsolvable)
    question = Problem(gettext("The picture was put together by its edges, which is a guess."))
    verdict = asking(readings[0], question, readings)
    return Recognition(corners, size, verdict, on_grid=readings[:MOST_CHOICES], format="picture-tiles")


def _is_unsolvable(reading: Reading) -> bool:
    return bool(impossibility(StateSpace(reading.draft.unchecked())))


def _tile_reading(numbers: Sequence[int], width: int, read_as: str) -> Reading:
    """Its goal is ascending order, with the gap in the place of the number that is absent."""
    in_order = [number if number in numbers else GAP for number in range(1, len(numbers) + 1)]
    return Reading(Draft("blocks", _rows(numbers, width), _rows(in_order, width), "label"), Note(read_as))


def _rows(numbers: Sequence[int], width: int) -> list[list[str]]:
    labels = [EMPTY if number == GAP else str(number) for number in numbers]
    return [labels[start : start + width] for start in range(0, len(labels), width)]
