"""The plain engine: the reference, and the fallback where WebAssembly cannot be had.

A position is one int: a bit for each occupied cell, a bit for each placement of each class, and a
random scatter field. Like pieces are thus interchangeable for free, and a move is one XOR.
"""

from bisect import bisect_right
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import reduce
from itertools import accumulate, islice
from operator import or_
from sys import getsizeof
from typing import Self, TypeVar

from ..core.moves import Metric
from ..core.rules import solved_among
from .layered import LayeredSearch
from .state_space import Placement, State, StateSpace

Code = int
V = TypeVar("V")

# Pyodide hashes ints modulo 2**31 - 1, where bits 31 apart collide; the scatter field hides that.
SCATTER_BITS = 30
SET_BYTES = 50  # for each member, at a set's average load
MEMO_BYTES = 8_000_000
# Memos of moves are used only for codes with fewer bits than these.
LANE_MEMO_BITS, OCCUPANCY_MEMO_BITS = 4000, 1000


class Memo(dict[int, V]):
    """Computes a missing value on look-up, which is quicker than a cached call. It is emptied when full."""

    def __init__(self, compute: Callable[[int], V], most: int) -> None:
        self._compute = compute
        self._most = most

    def __missing__(self, key: int) -> V:
        if len(self) >= self._most:
            self.clear()
        value = self[key] = self._compute(key)
        return value


def _bits(number: int) -> Iterator[int]:
    """The index of each bit that is set."""
    while number:
        lowest = number & -number
        yield lowest.bit_length() - 1
        number ^= lowest


class Coder:
    """Turns positions into codes and back, and finds the neighbours of many codes at once.

    A view is a code with only some of its bits kept: some of the pieces, and the cells that their moves
    depend on. Many positions have the same view, so moves are memoised by view.
    """

    def __init__(self, space: StateSpace, metric: Metric) -> None:
        self._space = space
        self._metric = metric
        self._cell_count = space.rules.bit_count
        self._cells = (1 << self._cell_count) - 1
        # The first placement bit of each class, and then the first scatter bit.
        self._bases = list(
            accumulate((len(piece_class.domain) for piece_class in space.classes), initial=self._cell_count)
        )
        self.placements = ((1 << self._bases[-1]) - 1) ^ self._cells
        self.code_bytes = getsizeof(1 << (self._bases[-1] + SCATTER_BITS))
        self._memo_size = max(16, MEMO_BYTES // (8 * self.code_bytes))
        self._codes = Memo(self._code_for, self._memo_size)
        self._memoised = self._choose_expansion()

    def bit(self, placement: Placement) -> Code:
        piece_class, place = placement
        return 1 << (self._bases[piece_class] + place)

    def bits(self, placements: Iterable[Placement]) -> Code:
        return sum(map(self.bit, placements))

    def class_bits(self, piece_class: int) -> Code:
        return (1 << self._bases[piece_class + 1]) - (1 << self._bases[piece_class])

    def encode(self, state: State) -> Code:
        code = 0
        for piece_class, place in zip(self._space.class_at, state, strict=True):
            code ^= self._codes[self._bases[piece_class] + place]
        return code

    def placements_in(self, code: Code) -> Iterator[Placement]:
        for bit in _bits(code & self.placements):
            piece_class = bisect_right(self._bases, bit) - 1
            yield piece_class, bit - self._bases[piece_class]

    def decode(self, code: Code) -> State:
        return tuple(place for _, place in self.placements_in(code))

    def expand(self, codes: Iterable[Code]) -> set[Code]:
        if self._memoised:
            return self._memoised(codes)
        return {code ^ move for code in codes for move in self._moves(code)}

    def neighbours(self, code: Code) -> Iterable[Code]:
        """Without a memo they may be many and large, so they are then made one at a time."""
        return self._memoised([code]) if self._memoised else (code ^ move for move in self._moves(code))

    def _code_for(self, bit: int) -> Code:
        """What the placement with this bit contributes to a code."""
        piece_class = bisect_right(self._bases, bit) - 1
        scatter = pow(bit + 2, 65537, (1 << SCATTER_BITS) - 35)  # the modulus is prime
        mask = self._space.classes[piece_class].domain.mask(bit - self._bases[piece_class])
        return mask | 1 << bit | scatter << self._bases[-1]

    def _moves(self, view: Code) -> Iterator[Code]:
        """For each move of the pieces in a view, what to XOR the code with."""
        occupied, codes = view & self._cells, self._codes
        for piece_class, place in self.placements_in(view):
            base, domain = self._bases[piece_class], self._space.classes[piece_class].domain
            for to in domain.destinations(place, occupied ^ domain.mask(place), self._metric):
                yield codes[base + place] ^ codes[base + to]

    def _move_memo(self, most: int) -> Memo[list[Code]]:
        return Memo(lambda view: list(self._moves(view)), most)

    def _choose_expansion(self) -> Callable[[Iterable[Code]], set[Code]] | None:
        """None for a roomy or very large board: its occupied cells rarely repeat, so a memo would not pay."""
        space = self._space
        if space.in_lanes and self._bases[-1] < LANE_MEMO_BITS:
            return self._expansion_by_lane()
        covers = (piece_class.domain.cover for piece_class in space.classes if len(piece_class.labels) > 1)
        gaps = (reduce(or_, covers, 0) & ~space.occupied(space.start)).bit_count()
        if gaps <= len(space.start) and self._bases[-1] < OCCUPANCY_MEMO_BITS:
            return self._expansion_by_occupancy()
        return None

    def _expansion_by_lane(self) -> Callable[[Iterable[Code]], set[Code]]:
        """There is a view for each lane: its cells, and the pieces that slide along it."""
        views: dict[int, Code] = {}
        for number, piece_class in enumerate(self._space.classes):
            if len(piece_class.domain) > 1:
                cover = piece_class.domain.cover
                views[cover] = views.get(cover, cover) | self.class_bits(number)
        lanes = [(view, self._move_memo(1 + self._memo_size // len(views))) for view in views.values()]
        return lambda codes: {
            code ^ move for view, memo in lanes for code in codes for move in memo[code & view]
        }

    def _expansion_by_occupancy(self) -> Callable[[Iterable[Code]], set[Code]]:
        """The view has all the cells, but only the placements from which a step is free."""
        cells = reduce(or_, (piece_class.domain.cover for piece_class in self._space.classes))
        steps_into = self._steps_into()

        def movable(occupied: int) -> Code:
            view = cells
            for gap in _bits(cells ^ occupied):
                for swept, mask, bit in steps_into[gap]:
                    if occupied & swept == mask:
                        view |= bit
            return view

        views = Memo(movable, self._memo_size)
        moves = self._move_memo(self._memo_size)
        return lambda codes: {code ^ move for code in codes for move in moves[code & views[code & cells]]}

    def _steps_into(self) -> list[list[tuple[int, int, Code]]]:
        """Every step, listed under one of the cells that it enters, since it needs a gap there.

        A step is given as the cells that it sweeps, the cells that it starts on, and its placement's bit.
        """
        steps: list[list[tuple[int, int, Code]]] = [[] for _ in range(self._cell_count)]
        for number, piece_class in enumerate(self._space.classes):
            domain = piece_class.domain
            for place in range(len(domain)):
                mask = domain.mask(place)
                for to in domain.steps(place):
                    if entered := domain.mask(to) & ~mask:
                        step = mask | entered, mask, self.bit((number, place))
                        steps[entered.bit_length() - 1].append(step)
        return steps


class PlainSearch(LayeredSearch):
    first_effort = 2000

    def __init__(self, space: StateSpace, origin: State) -> None:
        super().__init__(space, origin)
        self._coder = Coder(space, self.metric)
        self._entry_bytes = self._coder.code_bytes + SET_BYTES
        self._begin({self._coder.encode(origin)})

    def _begin(self, seeds: set[Code]) -> None:
        self._layers = [seeds]
        self._waiting = iter(seeds)
        self._filling: set[Code] = set()
        self.sizes = [len(seeds)]
        self.count = len(seeds)
        self.exhausted = not seeds

    def from_other_origin(self, origin: State) -> "PlainSearch":
        return PlainSearch(self.space, origin)

    @property
    def bytes_held(self) -> int:
        return self.count * self._entry_bytes

    def _solved(self, codes: Collection[Code]) -> Collection[Code]:
        return solved_among(codes, map(self._coder.bits, self.space.subgoals))

    def advance(self, effort: int, allowance: int, depth: int, stop_at_goal: bool) -> int:
        left = effort
        while left > 0 and self.depth < depth and not (self.exhausted or (stop_at_goal and self.goal)):
            fitting = (allowance - self.bytes_held) // (self.most_neighbours * self._entry_bytes)
            if fitting < 1:
                raise MemoryError
            wanted = min(left, fitting)
            batch = list(islice(self._waiting, wanted))
            # Moves can be undone, so a neighbour that is not new lies in one of the last two layers.
            found = self._coder.expand(batch) - self._layers[-1]
            if self.depth:
                found = found - self._layers[-2]
            self.count -= len(self._filling)
            self._filling |= found
            self.count += len(self._filling)
            if not self.goal and (solved := self._solved(found)):
                self.goal = self._coder.decode(min(solved)), self.depth + 1
            if len(batch) < wanted:
                self._finish_layer()
            left -= len(batch)
        return effort - left

    def _finish_layer(self) -> None:
        if not self._filling:
            self.exhausted = True
            return
        self._layers.append(self._filling)
        self.sizes.append(len(self._filling))
        self._waiting = iter(self._filling)
        self._filling = set()

    def layer(self, depth: int) -> Iterator[State]:
        return map(self._coder.decode, self._layers[depth])

    def among(self, positions: Sequence[State], depth: int) -> list[State]:
        return [position for position in positions if self._coder.encode(position) in self._layers[depth]]

    def depth_of(self, position: State) -> int | None:
        code = self._coder.encode(position)
        return next((depth for depth, layer in enumerate(self._layers) if code in layer), None)

    def ancestors(self, position: State, depth: int, most: int) -> list[State]:
        coder = self._coder
        parents = coder.expand([coder.encode(position)]) & self._layers[depth - 1]
        return [coder.decode(min(parents))]

    def count_with(self, placement: Placement) -> int:
        bit = self._coder.bit(placement)
        return sum(1 for layer in self._layers for code in layer if code & bit)

    def restart_from_goals(self) -> None:
        self.from_goals = True
        self._begin({code for layer in self._layers for code in self._solved(layer)})

    def meetings(self, other: Self) -> Iterator[State | None]:
        return map(self._coder.decode, self._layers[-1] & other._layers[-1])

    def close(self) -> None:
        self._layers = []
        self._waiting = iter(())
        self._filling = set()
