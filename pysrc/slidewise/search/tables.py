"""A puzzle as numbers: kinds of pieces, their tracks, and positions."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from ..board import Board, Piece
from ..moves import Metric, Move
from ..puzzle import Puzzle
from .tracks import Bits, Track, destinations, route, track_of

Position = tuple[int, ...]
Placement = tuple[int, int]  # a kind's number and a place on its track


@dataclass(frozen=True)
class Kind:
    track: Track
    labels: tuple[str, ...]  # in order of their places at the start
    slots: range  # where its pieces' places stand in a position


class Tables:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        groups: dict[tuple[Track, str], list[Piece]] = {}
        for piece in puzzle.start.pieces:
            name = piece.label if piece.label in puzzle.named else ""
            groups.setdefault((track_of(puzzle, piece), name), []).append(piece)

        self.kinds: list[Kind] = []
        self.kind_at: list[int] = []  # for each slot
        # The order depends on the pieces alone, not on where they stand.
        for track, name in sorted(
            groups, key=lambda key: (not key[1], key[1], key[0].shape, key[0].corners[0])
        ):
            labels = tuple(
                piece.label for piece in sorted(groups[track, name], key=lambda piece: piece.corner)
            )
            slots = range(len(self.kind_at), len(self.kind_at) + len(labels))
            self.kind_at += [len(self.kinds)] * len(labels)
            self.kinds.append(Kind(track, labels, slots))
        self.tracks = [self.kinds[kind].track for kind in self.kind_at]
        self.labels = [label for kind in self.kinds for label in kind.labels]
        self.start = self.position_of(puzzle.start)

        placements = [self._placement_for(wanted) for wanted in puzzle.goal]
        self.demands = [placement for placement in placements if placement]
        self.unreachable = [
            wanted for wanted, found in zip(puzzle.goal, placements, strict=True) if not found
        ]

    def _placement_for(self, wanted: Piece) -> Placement | None:
        for number, kind in enumerate(self.kinds):
            may_serve = self.puzzle.match == "shape" or kind.labels[0] == wanted.label
            if may_serve and kind.track.shape == wanted.shape and wanted.corner in kind.track.place_at:
                return number, kind.track.place_at[wanted.corner]
        return None

    def full_goal(self) -> Position | None:
        """The one solved position, if the goal places every piece."""
        if sorted(kind for kind, _ in self.demands) != self.kind_at:
            return None
        return tuple(place for _, place in sorted(self.demands))

    def has(self, position: Position, placement: Placement) -> bool:
        slots = self.kinds[placement[0]].slots
        return placement[1] in position[slots.start : slots.stop]

    def is_goal(self, position: Position) -> bool:
        return not self.unreachable and all(self.has(position, demand) for demand in self.demands)

    def in_order(self, places: Sequence[int]) -> Position:
        return tuple(
            place for kind in self.kinds for place in sorted(places[kind.slots.start : kind.slots.stop])
        )

    def position_of(self, board: Board) -> Position:
        corners = (board.by_label[label].corner for label in self.labels)
        return self.in_order(
            [track.place_at[corner] for track, corner in zip(self.tracks, corners, strict=True)]
        )

    def board_of(self, position: Position) -> Board:
        """Interchangeable pieces take their labels in reading order."""
        pieces = (
            Piece(label, track.shape).shifted(*track.corners[place])
            for label, track, place in zip(self.labels, self.tracks, position, strict=True)
        )
        return self.puzzle.start.with_pieces(pieces)

    def occupied(self, position: Iterable[int]) -> Bits:
        return sum(track.masks[place] for track, place in zip(self.tracks, position, strict=True))

    def moved(self, position: Position, slot: int, place: int) -> Position:
        places = list(position)
        places[slot] = place
        slots = self.kinds[self.kind_at[slot]].slots
        if len(slots) > 1:
            places[slots.start : slots.stop] = sorted(places[slots.start : slots.stop])
        return tuple(places)

    def options(self, position: Position, metric: Metric) -> Iterator[tuple[int, int]]:
        """Every legal move, as a slot and the place that its piece goes to."""
        occupied = self.occupied(position)
        for slot, (track, place) in enumerate(zip(self.tracks, position, strict=True)):
            for to in destinations(track, place, occupied ^ track.masks[place], metric):
                yield slot, to

    def neighbours(self, position: Position, metric: Metric) -> list[Position]:
        return [self.moved(position, slot, place) for slot, place in self.options(position, metric)]

    def change(self, before: Position, after: Position) -> tuple[int, int, int]:
        """Between neighbours: the kind that moved, the place it left and the place it took."""
        kind = next(kind for kind, old, new in zip(self.kind_at, before, after, strict=True) if old != new)
        slots = self.kinds[kind].slots
        old, new = set(before[slots.start : slots.stop]), set(after[slots.start : slots.stop])
        return kind, (old - new).pop(), (new - old).pop()

    def moves_along(self, path: Sequence[Position], board: Board | None = None) -> tuple[Move, ...]:
        """The moves between successive positions, in the labels of the board on which the path begins."""
        pieces = (board or self.puzzle.start).by_label
        label_at = {
            (kind, track.place_at[pieces[label].corner]): label
            for kind, track, label in zip(self.kind_at, self.tracks, self.labels, strict=True)
        }
        occupied = self.occupied(path[0])
        moves = []
        for before, after in pairwise(path):
            kind, source, target = self.change(before, after)
            track = self.kinds[kind].track
            label = label_at[kind, target] = label_at.pop((kind, source))
            others = occupied ^ track.masks[source]
            moves.append(Move(label, route(track, source, target, others)))
            occupied = others | track.masks[target]
        return tuple(moves)
