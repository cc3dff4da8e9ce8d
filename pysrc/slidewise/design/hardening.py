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
from .annealing import MOST_POSITIONS, Annealer
from .generation import Creation, last_proved
from .mutations import RECTANGLES, VEHICLES, Mutator, Template, without_axes
from .recipes import title_of_variation

LARGEST_SPACE = 1_000_000  # a variation with more positions is not worth surveying
# A goal that names many pieces tells them apart, so even a small board can have this many positions.
ARRANGEMENT_SPACE = 200_000


def make_harder(puzzle: Puzzle, locked: frozenset[str], seed: int, budget: Budget) -> Job[Creation]:
    """Runs for the whole budget. The goal, the walls, the gates and the locked pieces stay as they are."""
    if unknown := sorted(locked - puzzle.start.by_label.keys()):
        raise PuzzleError(gettext("There is no piece {label} to lock.", label=quoted(unknown[0])))
    before = yield from prove(puzzle, budget.part(0.5))
    if before.status in ("stopped", "best-found"):
        message = gettext("The puzzle is too large: its own optimum was not proved within the limits.")
        return Creation(puzzle=None, length=None, reached=False, message=message)

    def only_gains(progress: Progress) -> Progress:
        is_gain = progress.length is None or before.length is None or progress.length > before.length
        return progress if is_gain else Progress(progress.activity)

    variation = replace(puzzle, name=title_of_variation(puzzle.name), id="")
    annealer = _annealer(variation, locked, Random(seed), before.visited)
    found = yield from last_proved(map_progress(annealer.run(budget), only_gains), budget)
    if found is None:
        message = gettext("No harder puzzle was found in time.")
        return Creation(puzzle, before.length, reached=False, message=message)
    harder, length = found
    now = format_length(length, puzzle.metric)
    if before.length is None:
        message = gettext("{length}, proved shortest; it was unsolvable.", length=now)
    else:
        message = gettext("{length}, proved shortest; it was {before}.", length=now, before=before.length)
    return Creation(harder, length, reached=True, message=message)


def _annealer(puzzle: Puzzle, locked: frozenset[str], random: Random, visited: int) -> Annealer:
    mutator = Mutator(_templates(puzzle), kept=locked.union(Rules(puzzle).roles))
    most_positions = max(MOST_POSITIONS[puzzle.rules], min(4 * visited, LARGEST_SPACE))
    if len(puzzle.goal) > 2:
        most_positions = max(most_positions, ARRANGEMENT_SPACE)

    def fresh_layout(budget: Budget) -> Job[Puzzle | None]:
        if annealer.best:
            return annealer.best.puzzle
        if annealer.tried == 1:
            return puzzle
        return (yield from mutator.mutated(puzzle, random, budget))

    locked_pieces = tuple(puzzle.start.by_label[label] for label in sorted(locked))
    annealer: Annealer = Annealer(
        fresh_layout, mutator, random, wanted=maxsize, most_positions=most_positions, locked=locked_pieces
    )
    return annealer


def _templates(puzzle: Puzzle) -> tuple[Template, ...]:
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
    return *usual, *sorted(own, key=lambda template: (template[0], template[1] or ""))
