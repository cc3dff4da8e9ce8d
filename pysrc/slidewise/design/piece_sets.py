"""A set of pieces in a tray, wherever they stand: the ways to turn them, and to arrange them."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, combinations_with_replacement, product
from math import comb, factorial, prod

from ..core.board import ACROSS, UPRIGHT, Piece
from ..core.budget import Budget
from ..core.jobs import Job
from ..core.puzzle import Axis, Puzzle
from ..core.rules import AXES, Anchor, Kind, Rules
from ..search.domains import Domain, domain_of, domain_through
from ..search.state_space import StateSpace
from .counting import Count, count_arrangements

AXIS_OF: dict[str, Axis] = {directions: axis for axis, directions in AXES.items()}
TURNED_DIRECTIONS = {ACROSS: UPRIGHT, UPRIGHT: ACROSS}
GREATEST_COUNT = 10**15  # that is reported; JavaScript would round a much greater one

Orientations = tuple[Kind, ...]  # the kinds that one piece may be put in as


def _turned(kind: Kind) -> Kind:
    """By a quarter. A piece that is locked to an axis takes it along."""
    height, _ = Piece("", kind.shape).size
    shape = tuple(sorted((col, height - 1 - row) for row, col in kind.shape))
    return Kind(kind.role, shape, TURNED_DIRECTIONS.get(kind.directions, kind.directions))


def orientations_of(kind: Kind, turn: bool) -> Orientations:
    kinds = [kind]
    if turn and not kind.role:
        for _ in range(3):
            kinds.append(_turned(kinds[-1]))
    return tuple(sorted(set(kinds)))


def axis_for(kind: Kind, rules: Rules) -> Axis | None:
    """The setting that a piece of this kind needs, unless it moves as the rules say anyway."""
    is_usual = rules.preset.directions(Piece("", kind.shape)) == kind.directions
    return None if is_usual else AXIS_OF[kind.directions]


class PieceSet:
    def __init__(self, puzzle: Puzzle, *, turn: bool) -> None:
        self._rules = rules = Rules(puzzle)
        # A group that the goal does not name means nothing, and its pieces may be turned differently.
        self.puzzle = replace(
            puzzle, groups=tuple(group for group in puzzle.groups if group[0] in rules.roles)
        )
        self.labels: dict[Orientations, list[str]] = defaultdict(list)
        for piece, kind in zip(puzzle.start.pieces, rules.piece_kinds, strict=True):
            self.labels[orientations_of(kind, turn)].append(piece.label)
        self._goals: dict[int, list[Anchor]] = defaultdict(list)  # by the number of a kind
        for number, anchor in chain(*rules.subgoals):
            self._goals[number].append(anchor)
        self._domains = {kind: self._domain(kind) for kinds in self.labels for kind in kinds}

    def _domain(self, kind: Kind) -> Domain:
        """Wherever it fits; or, if the goal names it, wherever it could reach its goal from."""
        rules, generator = self._rules, self._rules.generator(kind)
        board = self.puzzle.start
        height, width = Piece("", kind.shape).size

        def fits(anchor: Anchor) -> bool:
            return not generator.footprint << anchor & generator.barred

        if not kind.role:
            corners = product(range(board.height - height + 1), range(board.width - width + 1))
            return domain_of(generator, filter(fits, map(rules.anchor, corners)))
        goals = self._goals[rules.kinds[kind]]
        reached = {domain_through(generator, goal) for goal in filter(fits, goals)}
        if len(reached) == 1:
            return reached.pop()
        return domain_of(generator, (anchor for domain in reached for anchor in domain.anchors))

    def _placeable(self, kinds: Orientations) -> list[Kind]:
        return [kind for kind in kinds if self._domains[kind].anchors]

    @property
    def variant_count(self) -> int:
        kinds_and_pieces = (
            (len(self._placeable(kinds)), len(labels)) for kinds, labels in self.labels.items()
        )
        return prod(comb(kinds + pieces - 1, pieces) for kinds, pieces in kinds_and_pieces)

    def variants(self) -> Iterator[StateSpace]:
        """A space for each way to turn the pieces. Its start is no position: the pieces lie in a heap."""
        labels = [label for each in self.labels.values() for label in each]
        choices = (
            combinations_with_replacement(self._placeable(kinds), len(own))
            for kinds, own in self.labels.items()
        )
        for choice in product(*choices):
            kinds = [kind for each in choice for kind in each]
            yield StateSpace(self._with_kinds(dict(zip(labels, kinds, strict=True))), self._domains)

    def _with_kinds(self, kinds: dict[str, Kind]) -> Puzzle:
        pieces, axes = [], []
        for label, kind in kinds.items():
            corner = self._rules.cell_at(self._domains[kind].anchors[0])
            pieces.append(Piece(label, kind.shape).shifted(*corner))
            if axis := axis_for(kind, self._rules):
                axes.append((label, axis))
        return replace(self.puzzle, start=self.puzzle.start.with_pieces(pieces), axes=tuple(sorted(axes)))

    def count(self, budget: Budget) -> Job[Count]:
        # Pieces with the same placements are counted as alike, and then told apart by multiplying.
        sizes: dict[tuple[Domain, ...], list[int]] = defaultdict(list)
        for kinds, labels in self.labels.items():
            sizes[tuple(self._domains[kind] for kind in kinds)].append(len(labels))
        board = self.puzzle.start
        cells = [cell for cell in product(range(board.height), range(board.width)) if cell not in board.walls]
        stock = {domains: sum(own) for domains, own in sizes.items()}
        found = yield from count_arrangements(list(map(self._rules.anchor, cells)), stock, budget)
        labellings = prod(factorial(sum(own)) // prod(map(factorial, own)) for own in sizes.values())
        total = found.arrangements * labellings
        return Count(min(total, GREATEST_COUNT), found.is_exact and total <= GREATEST_COUNT)
