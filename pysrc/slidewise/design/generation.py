"""Making a new puzzle with a wanted optimum."""

from contextlib import closing, suppress
from dataclasses import dataclass, replace
from random import Random

from ..core.board import Board, Piece
from ..core.budget import Budget, LimitReached
from ..core.jobs import Activity, Job, Progress, map_progress
from ..core.moves import format_length
from ..core.puzzle import Puzzle
from ..core.rules import BLOCKS, RUSH_HOUR, Rules, at_exit
from ..search.solver import describe_optimum, prove
from ..support.messages import gettext, sentences
from .annealing import LARGEST_SURVEYED, MOST_POSITIONS, Annealer
from .mutations import POLYOMINOES, RECTANGLES, VEHICLES, Mutator, Shape, free_cells, shapes, without_axes
from .own_pieces import CensusDraw, annealer_within, beyond_census, census_draw, check_source
from .pairs import GREATEST_DISTANCE, beyond_greatest_distance, find_pair
from .recipes import Family, Recipe, named
from .scrambles import find_scramble, shuffled, solved_tiles

# The shapes of each family, and how many pieces a first layout has for each cell of the floor.
PALETTES: dict[Family, tuple[tuple[Shape, ...], float]] = {
    "rush-hour": (VEHICLES, 0.32),
    "blocks": (RECTANGLES, 0.48),
    "polyominoes": (POLYOMINOES, 0.38),
}


@dataclass(frozen=True)
class Creation:
    """`length` is the proved optimum, if one was asked for. Unless `reached`, it is the nearest found."""

    puzzle: Puzzle | None
    length: int | None
    reached: bool
    message: str


def generate(recipe: Recipe, budget: Budget) -> Job[Creation]:
    random = Random(recipe.seed)
    if recipe.length is None:
        puzzle = named(shuffled(solved_tiles(recipe), random), None, recipe)
        return Creation(puzzle, length=None, reached=True, message=gettext("A solvable scramble."))
    drawing = None
    if recipe.source:
        check_source(recipe.source, recipe.turn)
        with suppress(LimitReached):
            drawing = yield from census_draw(recipe.source, recipe.turn, 1, random, budget)
    if drawing:
        search = _drawn(drawing, recipe.length, budget)
    elif recipe.family == "tiles":
        search = find_scramble(solved_tiles(recipe), recipe.length, random, budget)
    elif recipe.family == "sliding-game":
        search = find_pair(recipe.length, random, budget)
    else:
        search = annealer_for(recipe, random).run(budget)

    def with_name(progress: Progress) -> Progress:
        """The job may be cancelled at any puzzle, so each must be fit to keep."""
        if progress.puzzle is None:
            return progress
        return replace(progress, puzzle=named(progress.puzzle, progress.length, recipe))

    found = yield from last_proved(map_progress(search, with_name), budget)
    if found is None:
        message = gettext("No solvable puzzle of that kind was found within the limits.")
        return Creation(puzzle=None, length=None, reached=False, message=message)
    puzzle, length = found
    if length == recipe.length:
        return Creation(puzzle, length, reached=True, message=describe_optimum(length, puzzle.metric))
    nearest = gettext("The nearest found has {length}.", length=format_length(length, puzzle.metric))
    cause = beyond_census(drawing.greatest, puzzle.metric) if drawing else _why_not_reached(recipe, budget)
    return Creation(puzzle, length, reached=False, message=sentences(cause, nearest))


def _drawn(drawing: CensusDraw, length: int, budget: Budget) -> Job[None]:
    """Reports one puzzle, of that length or else of the greatest that there is."""
    length = min(length, drawing.greatest)
    if drawn := (yield from drawing.draw(length, budget)):
        yield Progress(Activity.TRYING_LAYOUTS, puzzle=drawn[0], length=length)


def _why_not_reached(recipe: Recipe, budget: Budget) -> str:
    if recipe.family == "sliding-game" and (recipe.length or 0) > GREATEST_DISTANCE:
        return beyond_greatest_distance()
    if recipe.family == "tiles" and budget.left >= 0:
        return gettext("{length} was not reached.", length=recipe.length)
    return gettext("{length} was not reached in time.", length=recipe.length)


def last_proved(search: Job[None], budget: Budget) -> Job[tuple[Puzzle, int] | None]:
    """The last puzzle that a search reports, with its optimum as the solver proves it."""
    puzzle = length = None
    with suppress(LimitReached), closing(search):
        for progress in search:
            if progress.puzzle:
                puzzle, length = progress.puzzle, progress.length
            yield replace(progress, visited=0, length=length)
    if puzzle is None:
        return None
    # Its space was searched within the budget a moment ago, so this cannot take long.
    proof = yield from prove(puzzle, budget.untimed())
    return None if proof.optimum is None else (puzzle, proof.optimum)


def annealer_for(recipe: Recipe, random: Random) -> Annealer:
    if recipe.source:
        return annealer_within(recipe.source, recipe.turn, recipe.length or 0, random)
    sample = _bare_puzzle(recipe, random)
    palette, density = PALETTES[recipe.family]
    usual_count = round((sample.start.height * sample.start.width - recipe.walls) * density)
    targets = frozenset(Rules(sample).roles)
    mutator = Mutator(without_axes(palette), kept=targets, piece_count=recipe.pieces, moves_walls=True)

    def fresh_layout(budget: Budget) -> Job[Puzzle | None]:
        bare = _bare_puzzle(recipe, random)
        count = recipe.pieces or usual_count + random.randint(-1, 1)
        return mutator.filled(bare, random, count, budget)

    return Annealer(
        fresh_layout, mutator, random, wanted=recipe.length or 0, most_positions=MOST_POSITIONS[sample.rules]
    )


def _bare_puzzle(recipe: Recipe, random: Random) -> Puzzle:
    """The target on or near its goal, and the walls."""
    height, width = recipe.board_size
    empty = Board(height, width, ())
    if recipe.family == "rush-hour":
        target = at_exit(empty, Piece("X", shapes("xx")[0]).shifted((height - 1) // 2, 0), "R")
        puzzle = Puzzle(empty, (target,), "rush-hour", "label", recipe.metric or RUSH_HOUR.metric)
    else:
        target = Piece("A", shapes("xx/xx")[0]).shifted(height - 2, (width - 2) // 2)
        puzzle = Puzzle(empty, (target,), "blocks", "label", recipe.metric or BLOCKS.metric)
        if height * width > LARGEST_SURVEYED:
            target = target.shifted(-random.randint(1, min(3, height - 2)), random.randint(0, 1))
    board = empty.with_pieces([target])
    walls = frozenset(random.sample(sorted(free_cells(board)), recipe.walls))
    return puzzle.starting_from(replace(board, walls=walls))
