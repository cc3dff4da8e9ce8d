"""Puzzles for a given tray and goal, from given pieces: drawn from their census, or else climbed to."""

from collections import Counter
from dataclasses import replace
from random import Random

from ..core.board import Piece
from ..core.budget import Budget, LimitReached
from ..core.jobs import Activity, Job, reported_as
from ..core.moves import Metric, format_length
from ..core.puzzle import Puzzle
from ..core.rules import Rules
from ..errors import PuzzleError
from ..search.engines import open_bfs
from ..search.state_space import State, StateSpace
from ..search.unsolvable import missing_pieces
from ..support.messages import gettext
from .annealing import LARGEST_SURVEYED, MOST_POSITIONS, Annealer
from .census import CensusTaker, Contender, state_of_image
from .images import symmetries_of
from .mutations import Mutator, Stock
from .piece_sets import axis_for, orientations_of

MOST_ARRANGEMENTS = 25_000_000  # of a census that puzzles are drawn from: a few seconds' work
FEWEST_COMPONENTS = 20  # to draw from, so that even one puzzle varies with its seed
USUAL_COVER = {"rush-hour": 0.72, "blocks": 0.9}  # the share of the floor that a first layout fills


class CensusDraw:
    """Draws positions from the hardest components of a census, never the same twice, nor its mirror image."""

    def __init__(self, components: list[Contender], random: Random) -> None:
        self.greatest = components[0].length
        self._components = random.sample(components, len(components))
        self._random = random
        self._symmetries = symmetries_of(components[0].space.puzzle)
        self._uses = Counter[int]()
        self._drawn: set[tuple[int, State]] = (
            set()
        )  # the index of a component, and a state in its census space

    def draw(self, length: int, budget: Budget) -> Job[tuple[Puzzle, int] | None]:
        """A puzzle with that optimum, and how many positions it can reach. None if no new one is left.

        It prefers a component that has given none, and of those one in which that length is about the
        greatest.
        """
        deep_enough = [index for index, each in enumerate(self._components) if each.length >= length]
        for index in sorted(
            deep_enough, key=lambda index: (self._uses[index], self._components[index].length)
        ):
            component = self._components[index]
            space = StateSpace(component.arrangement())
            layer = yield from reported_as(Activity.TRYING_LAYOUTS, _layer(space, length, budget))
            self._random.shuffle(layer)
            for state in layer:
                puzzle = space.puzzle.starting_from(space.board_of(state))
                images = {(index, state_of_image(component.space, puzzle, each)) for each in self._symmetries}
                if self._drawn.isdisjoint(images):
                    self._drawn |= {(index, image) for index, image in images if image is not None}
                    self._uses[index] += 1
                    return puzzle, component.size
        return None


def _layer(space: StateSpace, length: int, budget: Budget) -> Job[list[State]]:
    """The positions at that distance from the goal, in an order that does not depend on the engine."""
    with open_bfs(space, budget) as bfs:
        yield from bfs.grow(budget)
        bfs.restart_from_goals()
        yield from bfs.grow(budget, depth=length)
        return sorted(bfs.layer(length))


def census_draw(
    puzzle: Puzzle, turn: bool, count: int, random: Random, budget: Budget
) -> Job[CensusDraw | None]:
    """None if the census is too large, or has nothing to play, as when the pieces fill the tray."""
    taker = CensusTaker(puzzle, budget, turn=turn, diameter=False, top=max(count, FEWEST_COMPONENTS))
    yield from taker.run(MOST_ARRANGEMENTS)
    if taker.limit == "time":
        raise LimitReached("time")
    if taker.limit or not taker.hardest or not taker.hardest[0].length:
        return None
    return CensusDraw(taker.hardest, random)


def beyond_census(greatest: int, metric: Metric) -> str:
    return gettext(
        "No puzzle with all these pieces takes more than {length}.", length=format_length(greatest, metric)
    )


def check_source(puzzle: Puzzle) -> None:
    if cause := missing_pieces(puzzle):
        raise PuzzleError(gettext("No puzzle can be made from these pieces. {cause}", cause=cause))


def _at_goal(puzzle: Puzzle) -> Puzzle:
    """With only the pieces that the goal needs, each in its place there."""
    spare, pieces = list(puzzle.start.pieces), []
    for wanted in puzzle.goal:
        if puzzle.match == "label":
            taken = puzzle.start.by_label[wanted.label]
        else:
            taken = next(piece for piece in spare if piece.shape == wanted.shape)
        spare.remove(taken)
        pieces.append(Piece(taken.label, wanted.cells))
    return puzzle.starting_from(puzzle.start.with_pieces(pieces))


def annealer_within(puzzle: Puzzle, turn: bool, wanted: int, random: Random) -> Annealer:
    """Its layouts have the goal's pieces, and some of the others."""
    rules, board = Rules(puzzle), puzzle.start
    bare = _at_goal(replace(puzzle, colours=tuple(each for each in puzzle.colours if each[0] in rules.roles)))
    spare = [piece for piece in board.pieces if piece.label not in bare.start.by_label]
    kinds = [rules.kind_of(piece)._replace(role="") for piece in spare]
    templates = tuple(
        (each.shape, axis_for(each, rules)) for kind in kinds for each in orientations_of(kind, turn)
    )
    kept = frozenset(bare.start.by_label)
    mutator = Mutator(
        templates, kept, stock=Stock(Counter(orientations_of(kind, turn) for kind in kinds), turn)
    )
    floor = board.height * board.width - len(board.walls)
    mean_size = sum(len(piece.cells) for piece in board.pieces) / len(board.pieces)
    usual_count = min(len(board.pieces), round(floor * USUAL_COVER[puzzle.rules] / mean_size))

    def fresh_layout(budget: Budget) -> Job[Puzzle | None]:
        # Such a layout is scored by its start, and so must not begin at the goal.
        if floor > LARGEST_SURVEYED and not rules.preset.vehicles and random.random() < 0.5:
            return (yield from mutator.mutated(replace(puzzle, colours=bare.colours), random, budget))
        return (yield from mutator.filled(bare, random, usual_count - random.randint(0, 2), budget))

    return Annealer(fresh_layout, mutator, random, wanted, MOST_POSITIONS[puzzle.rules])
