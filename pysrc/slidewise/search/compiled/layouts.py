"""Chooses the move generator of a breadth-first search, and so its layout.

Vehicles have their own. Blocks are quickest on bitboards, but that kernel must be compiled for each board
size and set of shapes, which takes as long as searching some 300,000 positions.
"""

import sys
from collections import Counter
from collections.abc import Hashable

from ...support.caches import SizedCache
from ..kernels.breadth_first import Search
from ..state_space import StateSpace
from ..symmetry import Reflection
from .bitboard_layout import BitboardLayout, Packing, is_small_enough, suits_bitboards
from .layout import GeneralLayout, Layout, key_fields
from .mirrored_layout import MirroredLayout
from .vehicle_layout import VehicleLayout, suits_vehicles

# The first two sets of shapes get their own kernel at once, and any other when it has been searched enough.
# Not in the page, where a link must give the same moves to a whole class, whatever they have solved before.
FIRST_FEW = 0 if sys.platform == "emscripten" else 2
POSITIONS_THAT_PAY = sys.maxsize if sys.platform == "emscripten" else 300_000
MOST_REMEMBERED = 4096
LAYOUT_BYTES = 30_000

_positions_searched: Counter[Hashable] = Counter()  # for each set of shapes
_bitboard_layouts: SizedCache[list[BitboardLayout]] = SizedCache(2_000_000)  # an empty list if none suits


def _shapes(space: StateSpace) -> Hashable:
    """Spaces that agree in this nearly always share a bitboard kernel."""
    board = space.puzzle.start
    kinds = tuple([(kind.shape, kind.directions, bool(kind.role)) for kind, _, _, _ in space.classes])
    return board.height, board.width, space.puzzle.metric, kinds


def note_searched(space: StateSpace, positions: int) -> None:
    if is_small_enough(space) and len(_positions_searched) < MOST_REMEMBERED:
        _positions_searched[_shapes(space)] += positions


def _is_worth_compiling(space: StateSpace) -> bool:
    shapes = _shapes(space)
    if len(_positions_searched) < FIRST_FEW:
        _positions_searched[shapes] = POSITIONS_THAT_PAY
    return _positions_searched[shapes] >= POSITIONS_THAT_PAY


def _has_narrow_keys(space: StateSpace) -> bool:
    """Whether its keys take no more memory on bitboards than the general ones do."""
    _, general_bits = key_fields(space)
    return Packing(space).words <= general_bits // 64 + 1


def _bitboard_layout(space: StateSpace, reflection: Reflection | None) -> BitboardLayout | None:
    key = space.structure, space.puzzle.metric, reflection
    known = _bitboard_layouts.get(key)
    if known is None:
        is_suitable = suits_bitboards(space) and _has_narrow_keys(space)
        known = [BitboardLayout(space, Search.SIZE, reflection)] if is_suitable else []
        _bitboard_layouts.keep(key, known, LAYOUT_BYTES)
    return known[0] if known else None


def layout_for(space: StateSpace, reflection: Reflection | None = None, *, is_large: bool = False) -> Layout:
    """A search that is known to be large repays a kernel of its own."""
    if not reflection and suits_vehicles(space):
        return VehicleLayout(space, Search.SIZE)
    is_wanted = is_small_enough(space) and (is_large or _is_worth_compiling(space))
    if is_wanted and (layout := _bitboard_layout(space, reflection)):
        return layout
    if reflection:
        return MirroredLayout(space, Search.SIZE, reflection)
    return GeneralLayout(space, space.puzzle.metric, Search.SIZE)


def census_layout(space: StateSpace, *, is_large: bool) -> Layout:
    """Vehicles change lanes in a census, so theirs is no use.

    Their components are small, whatever the keys.
    """
    if is_large and suits_bitboards(space) and (space.in_lanes or _has_narrow_keys(space)):
        return BitboardLayout(space, Search.SIZE)
    return GeneralLayout(space, space.puzzle.metric, Search.SIZE)
