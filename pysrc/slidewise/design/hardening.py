"""Making a given puzzle harder."""

from dataclasses import replace
from random import Random
from sys import maxsize

from ..core.budget import Budget
from ..core.jobs import Job, Progress, map_progress
from ..core.moves import format_length
from ..core.puzzle import Puzzle
from ..core.rules import Rules
from ..errors import PuzzleError
from ..search.solver import prove
from ..support.messages import gettext, quoted
from .annealing import Annealer
from .generation import MOST_POSITIONS, Creation, last_proved
from .mutations import RECTANGLES, VEHICLES, Model, Mutator, without_axes
from .recipes import title_of_variation

LARGEST_SPACE = 1_000_000  # positions, of a variation that is still worth scoring
ARRANGEMENT_SPACE = (
    200_000  # a goal of many pieces tells them apart, which makes even small spaces this large
)


def make_harder(puzzle: Puzzle, locked: frozenset[str], seed: int, budget: Budget) -> Job[Creation]:
    """Runs for the whole budget. The goal, the walls, the gates and the locked pieces stay as they are."""
    if unknown := sorted(locked - puzzle.start.by_label.keys()):
        raise PuzzleError(gettext("There is no piece {label} to lock.", label=quoted(unknown[0])))
    before = yield from prove(puzzle, budget.part(0.5))
    if before.status in ("stopped", "best-found"):
        return Creation(
            None,
            None,
            False,
            gettext("The puzzle is too large: its own optimum was not proved within the limits."),
        )

    def only_gains(progress: Progress) -> Progress:
        is_gain = progress.length is None or before.length is None or progress.length > before.length
        return progress if is_gain else Progress(progress.activity)

    variation = replace(puzzle, name=title_of_variation(puzzle.name), id="")
    annealer = _annealer(variation, locked, Random(seed), before.visited)
    found = yield from last_proved(map_progress(annealer.run(budget), only_gains), budget)
    if found is None:
        return Creation(puzzle, before.length, False, gettext("No harder puzzle was found in time."))
    harder, length = found
    now = format_length(length, puzzle.metric)
    if before.length is None:
        return Creation(
            harder, length, True, gettext("{length}, proved shortest; it was unsolvable.", length=now)
        )
    return Creation(
        harder,
        length,
        True,
        gettext("{length}, proved shortest; it was {before}.", length=now, before=before.length),
    )


def _annealer(puzzle: Puzzle, locked: frozenset[str], random: Random, visited: int) -> Annealer:
    mutator = Mutator(_models(puzzle), locked.union(Rules(puzzle).roles))
    most_positions = max(MOST_POSITIONS[puzzle.rules], min(4 * visited, LARGEST_SPACE))
    if len(puzzle.goal) > 2:
        most_positions = max(most_positions, ARRANGEMENT_SPACE)

    def fresh_layout(budget: Budget) -> Job[Puzzle | None]:
        if annealer.best:
            return annealer.best.puzzle
        if annealer.tried == 1:
            return puzzle
        return (yield from mutator.mutated(puzzle, random, budget))

    pinned = tuple(puzzle.start.by_label[label] for label in sorted(locked))
    annealer: Annealer = Annealer(fresh_layout, mutator, random, maxsize, most_positions, pinned)
    return annealer


def _models(puzzle: Puzzle) -> tuple[Model, ...]:
    """The usual pieces of the game, and any others that the puzzle has."""
    rules, axes = Rules(puzzle), dict(puzzle.axes)
    own = {
        (piece.shape, axes.get(piece.label))
        for piece in puzzle.start.pieces
        if piece.label not in rules.roles
    }
    if rules.preset.vehicles:
        own = {(shape, axis) for shape, axis in own if axis}
    usual = without_axes(VEHICLES if rules.preset.vehicles else RECTANGLES)
    return *usual, *sorted(own, key=lambda model: (model[0], model[1] or ""))
