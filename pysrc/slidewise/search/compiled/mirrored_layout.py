"""The general move generator's tables, with those that it needs to keep one of each mirrored pair."""

from collections.abc import Iterator

from ...wasm.hosts import packed
from ..kernels.board import MOST_PLACES, Board
from ..kernels.mirror import Mirror
from ..state_space import StateSpace
from ..symmetry import Reflection
from .layout import GeneralLayout, Part


class MirroredLayout(GeneralLayout):
    def __init__(self, space: StateSpace, start: int, reflection: Reflection) -> None:
        super().__init__(space, space.puzzle.metric, start)
        self.settings["MIRRORED"] = True
        self.reflection = reflection
        self._images = reflection.images
        ranks = len(space.classes) * MOST_PLACES
        self._twins = self.end
        self._reflections = self._twins + len(self._pieces) // 8
        self._twin_at = self._reflections + ranks
        self._rank_set = self._twin_at + ranks
        self.end = self._rank_set + ranks // 32

    def parts(self) -> Iterator[Part]:
        yield from super().parts()
        yield self._twins, self._pieces
        for number, piece_class in enumerate(self._space.classes):
            images = (self._images[number, place] for place in range(len(piece_class.domain)))
            ranks = (image_class * MOST_PLACES + place for image_class, place in images)
            yield self._reflections + number * MOST_PLACES, packed(*ranks)
        yield self._rank_set, bytes(8 * (self.end - self._rank_set))
        to_twin = self._twins - Board.before_pieces
        yield Mirror.reflections, packed(self._reflections, to_twin, self._rank_set, self._twin_at)
