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
from .annealing import MOST_POSITIONS, Annealer
from .census import CensusTaker, Contender, state_of_image
from .images import symmetries_of
from .mutations import Mutator, Stock
from .piece_sets import axis_for, orientations_of

MOST_ARRANGEMENTS = 25_000_000  # of a census that puzzles are drawn from: a few seconds' work
FEWEST_COMPONENTS = 20  # to draw from, so that even one puzzle varies with its seed
MOST_WALK_STEPS = 8  # that the goal's pieces take away from it, before a first layout is filled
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


def check_source(puzzle: Puzzle, turn: bool) -> None:
    """Refuses pieces that lack one which the goal needs, even when they are turned as far as allowed."""
    cause = missing_pieces(puzzle)
    if cause and missing_pieces(_at_goal(puzzle, turn)):
        raise PuzzleError(gettext("No puzzle can be made from these pieces. {cause}", cause=cause))


def _at_goal(puzzle: Puzzle, turn: bool) -> Puzzle:
    """With only the pieces that the goal needs, each in its place there, as far as there are any."""
    rules = Rules(puzzle)
    spare = {piece.label: orientations_of(rules.kind_of(piece), turn) for piece in puzzle.start.pieces}
    pieces, axes = [], []
    for wanted in puzzle.goal:
        labels = [label for label in spare if puzzle.match == "shape" or label == wanted.label]
        fitting = [(label, kind) for label in labels for kind in spare[label] if kind.shape == wanted.shape]
        if not fitting:
            continue
        label, kind = fitting[0]
        del spare[label]
        pieces.append(Piece(label, wanted.cells))
        if axis := axis_for(kind, rules):
            axes.append((label, axis))
    return replace(puzzle.starting_from(puzzle.start.with_pieces(pieces)), axes=tuple(sorted(axes)))


def _after_random_walk(puzzle: Puzzle, random: Random) -> Puzzle:
    space = StateSpace(puzzle)
    state = space.start
    for _ in range(random.randint(1, MOST_WALK_STEPS)):
        neighbours = sorted(space.neighbours(state, "step"))
        if not neighbours:
            break
        state = random.choice(neighbours)
    return puzzle.starting_from(space.board_of(state))


def _for_climbing(puzzle: Puzzle) -> Puzzle:
    """The climb puts pieces back under new labels, which have no group and no colour.

    So it leaves out those that only stand in for the goal's, since they would come back as mere obstacles.
    """
    roles = Rules(puzzle).roles
    named = roles.keys() & {piece.label for piece in puzzle.goal}
    usable = (piece for piece in puzzle.start.pieces if piece.label in named or piece.label not in roles)
    groups = tuple(group for group in puzzle.groups if group[0] in roles)
    colours = tuple((label, colour) for label, colour in puzzle.colours if label in named)
    return replace(puzzle, groups=groups, colours=colours).starting_from(puzzle.start.with_pieces(usable))


def annealer_within(source: Puzzle, turn: bool, wanted: int, random: Random) -> Annealer:
    """Its layouts have the goal's pieces, and some of the others."""
    puzzle = _for_climbing(source)
    rules, board = Rules(puzzle), puzzle.start
    bare = _at_goal(puzzle, turn)
    kinds = [rules.kind_of(piece) for piece in board.pieces if piece.label not in bare.start.by_label]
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
        # Blocks with much room have too many positions to survey. Such a layout is scored by its start, and
        # so must not begin at the goal.
        first = bare if rules.preset.vehicles else _after_random_walk(bare, random)
        return mutator.filled(first, random, usual_count - random.randint(0, 2), budget)

    return Annealer(fresh_layout, mutator, random, wanted, MOST_POSITIONS[puzzle.rules])
