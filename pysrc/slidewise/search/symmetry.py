"""Finds a puzzle's symmetries: the reflections that keep its floor, its goal and its set of pieces."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from operator import getitem

from ..core.board import Cell, Piece
from ..core.moves import Metric
from ..support.caches import SizedCache
from .domains import Domain
from .state_space import PieceClass, Placement, State, StateSpace

Flip = Callable[[Cell], Cell]
FEW_PLACES = 200  # with no more, looking for reflections is too quick to need a pause
BITS_OF_A_MOVE = 4  # that change in a code: the old place and the new, in each half


@dataclass(frozen=True, eq=False)
class Reflection:
    images: dict[Placement, Placement]

    def of(self, space: StateSpace, state: State) -> State:
        placements = zip(space.class_at, state, strict=True)
        return tuple([place for _, place in sorted(map(self.images.__getitem__, placements))])

    def walk(self, space: StateSpace, metric: Metric, path: list[State]) -> list[State]:
        """Makes a real path of one in which any position may have been replaced by its image."""
        codes = [self._codes[piece_class] for piece_class in space.class_at]
        half = len(self.images)
        lower_half = (1 << half) - 1
        walked = [space.start]
        previous = sum(map(getitem, codes, space.start))
        for state in path[1:]:
            own = sum(map(getitem, codes, state))
            image = (own >> half) | ((own & lower_half) << half)
            # A move changes one piece. Only if both candidates do must we look for the move itself.
            is_move = (own ^ previous).bit_count() == BITS_OF_A_MOVE and (
                (image ^ previous).bit_count() != BITS_OF_A_MOVE
                or image == own
                or state in space.neighbours(walked[-1], metric)
            )
            previous = own if is_move else image
            walked.append(state if is_move else self.of(space, state))
        return walked

    @cached_property
    def _codes(self) -> dict[int, dict[int, int]]:
        """For each class and place, its own bit in the lower half, and its image's in the upper half."""
        numbers = {placement: number for number, placement in enumerate(self.images)}
        codes = dict[int, dict[int, int]]()
        for (piece_class, place), image in self.images.items():
            own_bit = 1 << numbers[piece_class, place]
            image_bit = 1 << (len(numbers) + numbers[image])
            codes.setdefault(piece_class, {})[place] = own_bit | image_bit
        return codes


_known: SizedCache[list[Reflection]] = SizedCache(2_000_000)


def _flips(space: StateSpace) -> list[Flip]:
    """The symmetries that are their own inverses, of the rectangle round all that pieces can cover."""
    corners = []
    for piece_class in space.classes:
        rows, cols = zip(*map(space.rules.cell_at, piece_class.domain.anchors), strict=True)
        height, width = Piece("", piece_class.kind.shape).size
        corners += [(min(rows), min(cols)), (max(rows) + height - 1, max(cols) + width - 1)]
    rows, cols = zip(*corners, strict=True)
    top, bottom = min(rows), max(rows)
    left, right = min(cols), max(cols)
    flips: list[Flip] = [
        lambda cell: (cell[0], left + right - cell[1]),  # left to right
        lambda cell: (top + bottom - cell[0], cell[1]),  # top to bottom
        lambda cell: (top + bottom - cell[0], left + right - cell[1]),  # a half turn
    ]
    if bottom - top == right - left:  # a square has its diagonals too
        flips += [
            lambda cell: (top + cell[1] - left, left + cell[0] - top),
            lambda cell: (top + right - cell[1], left + bottom - cell[0]),
        ]
    return flips


def _class_image(
    space: StateSpace, number: int, flip: Flip, taken: set[int]
) -> dict[Placement, Placement] | None:
    """The image of each placement of a class, if the flip turns it into a class that is not yet taken."""
    piece_class, rules = space.classes[number], space.rules
    piece = Piece("", piece_class.kind.shape)
    flipped = [
        Piece("", tuple(sorted(map(flip, piece.shifted(*rules.cell_at(anchor)).cells))))
        for anchor in piece_class.domain.anchors
    ]
    for other_number, other in enumerate(space.classes):
        if (
            other_number in taken
            or other.kind.shape != flipped[0].shape
            or not _are_alike(piece_class, other)
        ):
            continue
        anchors = (rules.anchor(each.corner) for each in flipped)
        places = [other.domain.place_at[anchor] for anchor in anchors if anchor in other.domain.place_at]
        if len(places) == len(flipped) and _keeps_steps(piece_class.domain, other.domain, places):
            return {(number, place): (other_number, image) for place, image in enumerate(places)}
    return None


def _are_alike(one: PieceClass, other: PieceClass) -> bool:
    """Whether they have as many pieces and places, and either both or neither has a role in the goal."""
    return (
        len(one.labels) == len(other.labels)
        and len(one.domain) == len(other.domain)
        and bool(one.kind.role) == bool(other.kind.role)
    )


def _keeps_steps(domain: Domain, other: Domain, images: list[int]) -> bool:
    """Whether neighbouring places have neighbouring images, so that every move has an image too."""
    return all(
        {images[to] for to in (place, *domain.steps(place))} == {image, *other.steps(image)}
        for place, image in enumerate(images)
    )


def quick_reflection(space: StateSpace) -> Reflection | None:
    """Looks only on a small board. Prefers a reflection that leaves the start as it is."""
    if (known := _known.get(space.structure)) is None:
        places = sum(len(piece_class.domain) for piece_class in space.classes)
        known = list(filter(None, reflections(space))) if places <= FEW_PLACES else []
        _known.keep(space.structure, known, 400 * (1 + len(known)) * places)
    return min(known, key=lambda each: each.of(space, space.start) != space.start, default=None)


def reflections(space: StateSpace) -> Iterator[Reflection | None]:
    """Also yields None after each piece class, so that the caller can pause."""
    for flip in _flips(space):
        images: dict[Placement, Placement] = {}
        taken: set[int] = set()
        for number in range(len(space.classes)):
            if not (found := _class_image(space, number, flip, taken)):
                break
            images |= found
            image_class, _ = found[number, 0]
            taken.add(image_class)
            yield None
        else:
            if _keeps_goal(space, images) and _is_own_inverse(images):
                yield Reflection(images)


def _keeps_goal(space: StateSpace, images: dict[Placement, Placement]) -> bool:
    return {frozenset(map(images.__getitem__, subgoal)) for subgoal in space.subgoals} == set(space.subgoals)


def _is_own_inverse(images: dict[Placement, Placement]) -> bool:
    return all(images[image] == placement for placement, image in images.items())
