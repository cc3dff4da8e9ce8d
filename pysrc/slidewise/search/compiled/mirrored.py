"""A search that keeps one position of each mirrored pair."""

from ..kernels.board import MOST_PLACES, Board, Piece
from ..kernels.breadth_first import Search
from ..state_space import StateSpace
from ..symmetry import Reflection
from .layered import CompiledSearch
from .layout import Layout


class MirroredSearch(CompiledSearch):
    """A position's depth is that of the nearer of its pair, and a path may hold either."""

    def __init__(self, space: StateSpace, reflection: Reflection) -> None:
        super().__init__(space, space.start)
        machine, twins = self._machine, Search.SIZE
        table = twins + len(self._layout.pieces) // 8
        machine.write(twins, self._layout.pieces)
        for number, piece_class in enumerate(space.classes):
            images = (reflection.images[number, place] for place in range(len(piece_class.domain)))
            machine.put(
                table + number * MOST_PLACES, *(other * MOST_PLACES + place for other, place in images)
            )
        size = len(space.classes) * MOST_PLACES
        machine.write(table + 2 * size, bytes(8 * size // 32))
        machine.put(Search.reflections, table, twins - Board.before_pieces, table + 2 * size, table + size, 0)
        machine.call("stand_for_both", self._store)
        self.symmetric = 0  # how many of the expanded positions are their own image

    def _laid_out(self) -> Layout:
        twins, size = (len(self.space.domains) + 2) * Piece.SIZE, len(self.space.classes) * MOST_PLACES
        layout = Layout(self.space, self.metric, Search.SIZE + twins + 2 * size + size // 32)
        layout.settings["MIRRORED"] = 1
        return layout

    @property
    def positions(self) -> int:
        """Exact once it is exhausted, if the start leads to its own image."""
        return 2 * self.count - self.symmetric

    def advance(self, effort: int, allowance: int, depth: int, stop_at_goal: bool) -> int:
        expanded = super().advance(effort, allowance, depth, stop_at_goal)
        (self.symmetric,) = self._machine.numbers(Search.symmetric, 1)
        return expanded
