"""Finds the ways in which a puzzle is its own mirror image: its floor, its goal and its set of pieces."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from operator import getitem

from ..core.board import Cell, Piece
from ..core.moves import Metric
from ..support.caches import SizedCache
from .state_space import Placement, State, StateSpace

Flip = Callable[[Cell], Cell]
FEW_PLACES = 200


@dataclass(frozen=True)
class Reflection:
    images: dict[Placement, Placement]

    def of(self, space: StateSpace, state: State) -> State:
        placements = zip(space.class_at, state, strict=True)
        return tuple([place for _, place in sorted(map(self.images.__getitem__, placements))])

    def walk(self, space: StateSpace, metric: Metric, path: list[State]) -> list[State]:
        """From the start, taking of each position and its image the one that is a move away."""
        codes = [self._codes[piece_class] for piece_class in space.class_at]
        walked, half = [space.start], len(self.images)
        standing, low = sum(map(getitem, codes, space.start)), (1 << half) - 1
        for state in path[1:]:
            own = sum(map(getitem, codes, state))
            image = own >> half | (own & low) << half
            # A move changes one piece. Only if both differ by one need the move itself be looked for.
            is_move = (own ^ standing).bit_count() == 4 and (
                (image ^ standing).bit_count() != 4
                or image == own
                or state in space.neighbours(walked[-1], metric)
            )
            standing = own if is_move else image
            walked.append(state if is_move else self.of(space, state))
        return walked

    @cached_property
    def _codes(self) -> dict[int, dict[int, int]]:
        """For each class and place, its own bit, and in the upper half that of its image."""
        numbers, codes = {each: at for at, each in enumerate(self.images)}, dict[int, dict[int, int]]()
        for (piece_class, place), image in self.images.items():
            codes.setdefault(piece_class, {})[place] = (
                1 << numbers[piece_class, place] | 1 << len(numbers) + numbers[image]
            )
        return codes


_known: SizedCache[list[Reflection]] = SizedCache(2_000_000)


def _flips(space: StateSpace) -> list[Flip]:
    """Of the rectangle round all that pieces can cover."""
    corners = []
    for piece_class in space.classes:
        rows, cols = zip(*map(space.rules.cell_at, piece_class.domain.anchors), strict=True)
        height, width = Piece("", piece_class.kind.shape).size
        corners += [(min(rows), min(cols)), (max(rows) + height - 1, max(cols) + width - 1)]
    (top, bottom), (left, right) = ((min(axis), max(axis)) for axis in zip(*corners, strict=True))
    flips: list[Flip] = [
        lambda cell: (cell[0], left + right - cell[1]),
        lambda cell: (top + bottom - cell[0], cell[1]),
        lambda cell: (top + bottom - cell[0], left + right - cell[1]),
        lambda cell: (top + cell[1] - left, left + cell[0] - top),
        lambda cell: (top + right - cell[1], left + bottom - cell[0]),
    ]
    return flips if bottom - top == right - left else flips[:3]


def _class_image(
    space: StateSpace, number: int, flip: Flip, taken: set[int]
) -> dict[Placement, Placement] | None:
    """Its places, as those of a like class. Steps are kept, so every move has an image too."""
    piece_class, rules = space.classes[number], space.rules
    shape = Piece("", piece_class.kind.shape)
    pieces = [
        Piece("", tuple(sorted(map(flip, shape.shifted(*rules.cell_at(anchor)).cells))))
        for anchor in piece_class.domain.anchors
    ]
    for other_number, other in enumerate(space.classes):
        if (
            other_number not in taken
            and (other.kind.shape, len(other.labels), len(other.domain))
            == (pieces[0].shape, len(piece_class.labels), len(piece_class.domain))
            and None
            not in (places := [other.domain.place_at.get(rules.anchor(each.corner)) for each in pieces])
        ):
            images = {(number, place): (other_number, image or 0) for place, image in enumerate(places)}
            keeps_steps = all(
                {places[to] for to in (place, *piece_class.domain.steps(place))}
                == {image, *other.domain.steps(image)}
                for (_, place), (_, image) in images.items()
            )
            if keeps_steps and bool(piece_class.kind.role) == bool(other.kind.role):
                return images
    return None


def quick_reflection(space: StateSpace) -> Reflection | None:
    """On a board small enough to look without a pause. One that leaves the start as it is comes first."""
    # Which ones there are depends on the floor, the goal and the kinds of piece alone.
    key = (
        tuple(
            (piece_class.kind, piece_class.domain, len(piece_class.labels)) for piece_class in space.classes
        ),
        tuple(space.subgoals),
    )
    if (known := _known.get(key)) is None:
        places = sum(len(piece_class.domain) for piece_class in space.classes)
        known = list(filter(None, reflections(space))) if places <= FEW_PLACES else []
        _known.keep(key, known, 400 * (1 + len(known)) * places)
    return min(known, key=lambda each: each.of(space, space.start) != space.start, default=None)


def reflections(space: StateSpace) -> Iterator[Reflection | None]:
    """With a None for each slice of work."""
    for flip in _flips(space):
        images: dict[Placement, Placement] = {}
        taken: set[int] = set()
        for number in range(len(space.classes)):
            if not (found := _class_image(space, number, flip, taken)):
                break
            images |= found
            taken.add(found[number, 0][0])
            yield None
        else:
            subgoals = {frozenset(map(images.__getitem__, subgoal)) for subgoal in space.subgoals}
            if subgoals == set(space.subgoals) and all(images[image] == own for own, image in images.items()):
                yield Reflection(images)
