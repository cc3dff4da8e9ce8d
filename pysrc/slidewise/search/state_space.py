"""A puzzle's space of positions as numbers: classes of pieces, their domains, and states."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise
from math import factorial, prod
from operator import ne
from typing import NamedTuple

from ..core.board import Board, Piece
from ..core.moves import Metric, Move
from ..core.position import Position
from ..core.puzzle import Puzzle
from ..core.rules import Anchor, Bits, Kind, Rules, solved_among
from .domains import Domain, domain_through

State = tuple[int, ...]
Placement = tuple[int, int]  # a class's number and a place on its domain


def _move(label: str, domain: Domain, source: int, target: int, others: Bits) -> Move:
    return Move(label, domain.route(source, target, others))


# The same few moves recur in the solutions of a batch. Those of large boards would fill the memory.
_remembered_move = lru_cache(maxsize=4096)(_move)
SMALL_BOARD_BITS = 100


class PieceClass(NamedTuple):
    kind: Kind
    domain: Domain
    labels: tuple[str, ...]  # in order of their places at the start
    slots: range  # where its pieces' places stand in a state


class StateSpace:
    def __init__(self, puzzle: Puzzle, domains: Mapping[Kind, Domain] | None = None) -> None:
        """A piece's domain is all that it can reach on the empty board, unless `domains` gives its kind's."""
        self.puzzle = puzzle
        self.rules = rules = Rules(puzzle)
        # A piece's class, as a key that sorts by the pieces alone, not by where they stand.
        found: dict[tuple[object, ...], tuple[Kind, Domain, list[tuple[int, str]]]] = {}
        for piece, kind in zip(puzzle.start.pieces, rules.piece_kinds, strict=True):
            anchor = rules.anchor(piece.corner)
            domain = domains[kind] if domains else domain_through(rules.generator(kind), anchor)
            key = not kind.role, kind.role, kind.shape, domain.anchors[0], kind.directions
            found.setdefault(key, (kind, domain, []))[2].append((domain.place_at[anchor], piece.label))

        self.classes: list[PieceClass] = []
        self.class_at: list[int] = []  # for each slot
        self._classes_of: dict[int, list[int]] = {}  # by the number of their kind
        start: list[int] = []
        for kind, domain, members in map(found.__getitem__, sorted(found)):
            places, labels = zip(*sorted(members), strict=True)
            self._classes_of.setdefault(rules.kinds[kind], []).append(len(self.classes))
            self.class_at += [len(self.classes)] * len(labels)
            self.classes.append(PieceClass(kind, domain, labels, range(len(start), len(start) + len(labels))))
            start += places
        self.start = tuple(start)
        self.domains = [self.classes[piece_class].domain for piece_class in self.class_at]
        self.labels = [label for piece_class in self.classes for label in piece_class.labels]
        # The rules' subgoals, in our numbers. One that no piece can get to is empty.
        self.subgoals = [
            frozenset(filter(None, (self._placement(*option) for option in subgoal)))
            for subgoal in rules.subgoals
        ]

    def _placement(self, kind: int, anchor: Anchor) -> Placement | None:
        for number in self._classes_of[kind]:
            if (place := self.classes[number].domain.place_at.get(anchor)) is not None:
                return number, place
        return None

    def placement_of(self, piece: Piece) -> Placement | None:
        return self._placement(self.rules.kinds[self.rules.kind_of(piece)], self.rules.anchor(piece.corner))

    @cached_property
    def in_lanes(self) -> bool:
        """Whether no piece can turn a corner."""
        return all(len(piece_class.kind.directions) == 2 for piece_class in self.classes)

    @cached_property
    def structure(self) -> Hashable:
        """Equal for spaces that have the same floor, pieces and goal, wherever the pieces start."""
        classes = [(kind.role, domain, len(labels)) for kind, domain, labels, _ in self.classes]
        return tuple(classes), tuple(self.subgoals)

    @property
    def gap_count(self) -> int:
        board = self.puzzle.start
        return (
            board.height * board.width - len(board.walls) - sum([len(piece.cells) for piece in board.pieces])
        )

    def most_arrangements(self) -> int:
        """An upper bound: the order in which the pieces and the gaps first appear fixes an arrangement."""
        counts = [self.gap_count, *(len(piece_class.labels) for piece_class in self.classes)]
        return factorial(sum(counts)) // prod(map(factorial, counts))

    def most_neighbours(self, metric: Metric) -> int:
        board, gaps = self.puzzle.start, self.gap_count
        most = {"step": 4, "slide": board.height + board.width, "move": board.height * board.width}[metric]
        total = sum(
            [
                len(labels) * min(most, len(domain.anchors), gaps + len(kind.shape))
                for kind, domain, labels, _ in self.classes
            ]
        )
        # A straight move brings its piece's front to a gap, which only one piece reaches from that side.
        return max(1, total if metric == "move" else min(total, 4 * gaps))

    def full_goal(self) -> State | None:
        """The one solved state, if the goal places every piece and leaves no choice."""
        if len(self.subgoals) != len(self.start):
            return None
        placements = sorted(placement for subgoal in self.subgoals for placement in subgoal)
        if (
            any(len(subgoal) != 1 for subgoal in self.subgoals)
            or [piece_class for piece_class, _ in placements] != self.class_at
        ):
            return None
        return tuple(place for _, place in placements)

    def has(self, state: State, placement: Placement) -> bool:
        slots = self.classes[placement[0]].slots
        return placement[1] in state[slots.start : slots.stop]

    def is_goal(self, state: Sequence[int]) -> bool:
        return bool(solved_among([frozenset(zip(self.class_at, state, strict=True))], self.subgoals))

    def in_order(self, places: Sequence[int]) -> State:
        return tuple(
            place
            for piece_class in self.classes
            for place in sorted(places[piece_class.slots.start : piece_class.slots.stop])
        )

    def _labels_at(self, position: Position) -> dict[Placement, str]:
        placed = ((self._placement(kind, anchor), label) for label, kind, anchor in position.placements())
        return {placement: label for placement, label in placed if placement}

    def state_of(self, position: Position) -> State:
        """Raises KeyError for a position of another puzzle, or one whose pieces are off their domains."""
        if position.rules.identity == self.rules.identity and len(position.pieces) == len(self.start):
            placements = sorted(self._labels_at(position))
            if [piece_class for piece_class, _ in placements] == self.class_at:
                return tuple(place for _, place in placements)
        raise KeyError(position)

    def board_of(self, state: State) -> Board:
        """Interchangeable pieces take their labels in reading order."""
        pieces = (
            Piece(label, self.classes[piece_class].kind.shape).shifted(
                *self.rules.cell_at(domain.anchors[place])
            )
            for label, piece_class, domain, place in zip(
                self.labels, self.class_at, self.domains, state, strict=True
            )
        )
        return self.puzzle.start.with_pieces(pieces)

    def occupied(self, state: Iterable[int]) -> Bits:
        return sum(domain.mask(place) for domain, place in zip(self.domains, state, strict=True))

    def moved(self, state: State, slot: int, place: int) -> State:
        places = list(state)
        places[slot] = place
        slots = self.classes[self.class_at[slot]].slots
        if len(slots) > 1:
            places[slots.start : slots.stop] = sorted(places[slots.start : slots.stop])
        return tuple(places)

    def neighbours(self, state: State, metric: Metric) -> list[State]:
        occupied = self.occupied(state)
        return [
            self.moved(state, slot, to)
            for slot, (domain, place) in enumerate(zip(self.domains, state, strict=True))
            for to in domain.destinations(place, occupied ^ domain.mask(place), metric)
        ]

    def change(self, before: State, after: State) -> tuple[int, int, int]:
        """Between neighbours: the class that moved, the place it left and the place it took."""
        # Like pieces are in order, so where the states first differ, the lower place is in only one of them.
        slot = list(map(ne, before, after)).index(True)
        rise = sum(after) - sum(before)
        source = before[slot] if rise > 0 else after[slot] - rise
        return self.class_at[slot], source, source + rise

    def moves_along(self, path: Sequence[State], origin: Position | None = None) -> tuple[Move, ...]:
        """The moves between successive states, in the labels of the position at which the path begins."""
        label_at = (
            self._labels_at(origin)
            if origin
            else dict(zip(zip(self.class_at, self.start, strict=True), self.labels, strict=True))
        )
        occupied = self.occupied(path[0])
        move = _remembered_move if self.rules.bit_count <= SMALL_BOARD_BITS else _move
        moves = []
        for before, after in pairwise(path):
            piece_class, source, target = self.change(before, after)
            domain = self.classes[piece_class].domain
            label = label_at[piece_class, target] = label_at.pop((piece_class, source))
            others = 0  # in a lane, the route does not depend on them
            if not self.in_lanes:
                others = occupied ^ domain.mask(source)
                occupied = others | domain.mask(target)
            moves.append(move(label, domain, source, target, others))
        return tuple(moves)
