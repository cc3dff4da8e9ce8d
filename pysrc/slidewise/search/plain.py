"""The plain engine: the reference, and the fallback where WebAssembly cannot be had.

A position is one int: a bit for each occupied cell, a bit for each placement of each kind, and a
random scatter field. Like pieces are thus interchangeable for free, and a move is one XOR.
"""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate, islice
from sys import getsizeof
from typing import Self, TypeVar

from ..moves import Metric
from .sweep import Sweep
from .tables import Placement, Position, Tables
from .tracks import destinations

Code = int
V = TypeVar("V")

# Pyodide hashes ints modulo 2**31 - 1, where bits 31 apart collide; the scatter field hides that.
SCATTER_BITS = 30
SET_BYTES = 50  # for each member, at a set's average load
MEMO_BYTES = 8_000_000


class Memo(dict[int, V]):
    def __init__(self, compute: Callable[[int], V], most: int) -> None:
        self._compute = compute
        self._most = most

    def __missing__(self, key: int) -> V:
        if len(self) >= self._most:
            self.clear()
        value = self[key] = self._compute(key)
        return value


def _bits(number: int) -> Iterator[int]:
    while number:
        lowest = number & -number
        yield lowest.bit_length() - 1
        number ^= lowest


class Coder:
    """Turns positions into codes and back, and finds the neighbours of many codes at once."""

    def __init__(self, tables: Tables, metric: Metric) -> None:
        self._tables, self._metric = tables, metric
        board = tables.puzzle.start
        self._cell_count = board.height * board.width
        self._cells = (1 << self._cell_count) - 1
        # The first placement bit of each kind, and then the first scatter bit.
        self._bases = list(
            accumulate((len(kind.track.masks) for kind in tables.kinds), initial=self._cell_count)
        )
        self.placements = (1 << self._bases[-1]) - 1 ^ self._cells
        self.code_bytes = getsizeof(1 << self._bases[-1] + SCATTER_BITS)
        self._memo_size = max(16, MEMO_BYTES // (8 * self.code_bytes))
        self._codes = Memo(self._code_for, self._memo_size)
        self.expand = self._choose_expansion()

    def bit(self, placement: Placement) -> Code:
        return 1 << self._bases[placement[0]] + placement[1]

    def kind_bits(self, kind: int) -> Code:
        return (1 << self._bases[kind + 1]) - (1 << self._bases[kind])

    def encode(self, position: Position) -> Code:
        code = 0
        for kind, place in zip(self._tables.kind_at, position, strict=True):
            code ^= self._codes[self._bases[kind] + place]
        return code

    def decode(self, code: Code) -> Position:
        bits = _bits(code & self.placements)
        return tuple(bit - self._bases[kind] for kind, bit in zip(self._tables.kind_at, bits, strict=True))

    def _code_for(self, bit: int) -> Code:
        kind = bisect_right(self._bases, bit) - 1
        scatter = pow(bit + 2, 65537, (1 << SCATTER_BITS) - 35)
        mask = self._tables.kinds[kind].track.masks[bit - self._bases[kind]]
        return mask | 1 << bit | scatter << self._bases[-1]

    def _moves(self, view: Code) -> list[Code]:
        """The XOR for each move of the pieces that this part of a position shows."""
        moves = []
        occupied, codes = view & self._cells, self._codes
        for bit in _bits(view & self.placements):
            kind = bisect_right(self._bases, bit) - 1
            base, track = self._bases[kind], self._tables.kinds[kind].track
            reached = destinations(track, bit - base, occupied ^ track.masks[bit - base], self._metric)
            moves += [codes[bit] ^ codes[base + to] for to in reached]
        return moves

    def _choose_expansion(self) -> Callable[[Iterable[Code]], set[Code]]:
        tables = self._tables
        if tables.puzzle.rules == "rush-hour":
            return self._expansion_by_lane()
        shared = 0
        for kind in tables.kinds:
            shared |= kind.track.cover * (len(kind.labels) > 1)
        gaps = (shared & ~tables.occupied(tables.start)).bit_count()
        if gaps <= len(tables.start) and self._bases[-1] < 1000:
            return self._expansion_by_occupancy()
        # On a roomy or very large board the occupied cells rarely repeat, so a memo would not pay.
        return lambda codes: {code ^ move for code in codes for move in self._moves(code)}

    def _expansion_by_lane(self) -> Callable[[Iterable[Code]], set[Code]]:
        views: dict[int, Code] = {}
        for number, kind in enumerate(self._tables.kinds):
            if len(kind.track.masks) > 1:
                cover = kind.track.cover
                views[cover] = views.get(cover, cover) | self.kind_bits(number)
        lanes = [(view, Memo(self._moves, 1 + self._memo_size // len(views))) for view in views.values()]
        return lambda codes: {
            code ^ move for view, memo in lanes for code in codes for move in memo[code & view]
        }

    def _expansion_by_occupancy(self) -> Callable[[Iterable[Code]], set[Code]]:
        cells = self._cells
        # A piece can take a step only if the first of the cells that it would enter is a gap.
        steps_into: list[list[tuple[int, int, Code]]] = [[] for _ in range(self._cell_count)]
        for number, kind in enumerate(self._tables.kinds):
            masks = kind.track.masks
            for place, mask in enumerate(masks):
                for to in kind.track.steps[place]:
                    if entered := masks[to] & ~mask:
                        steps_into[entered.bit_length() - 1].append(
                            (mask | entered, mask, self.bit((number, place)))
                        )

        def movable(occupied: int) -> Code:
            view = cells
            for gap in _bits(cells ^ occupied):
                for both, mask, bit in steps_into[gap]:
                    if occupied & both == mask:
                        view |= bit
            return view

        views, moves = Memo(movable, self._memo_size), Memo(self._moves, self._memo_size)
        return lambda codes: {code ^ move for code in codes for move in moves[code & views[code & cells]]}


class PlainSweep(Sweep):
    first_effort = 2000

    def __init__(self, tables: Tables, metric: Metric, origin: Position) -> None:
        super().__init__(tables, metric, origin)
        self._coder = Coder(tables, metric)
        self._wanted = sum(map(self._coder.bit, tables.demands))
        self._begin({self._coder.encode(origin)})

    def _begin(self, seeds: set[Code]) -> None:
        self._layers = [seeds]
        self._waiting = iter(seeds)
        self._filling: set[Code] = set()
        self.sizes, self.count, self.exhausted = [len(seeds)], len(seeds), not seeds

    @property
    def bytes_held(self) -> int:
        return self.count * (self._coder.code_bytes + SET_BYTES)

    def _solved(self, codes: Iterable[Code]) -> list[Code]:
        wanted = self._wanted
        return [] if self.tables.unreachable else [code for code in codes if code & wanted == wanted]

    def advance(self, effort: int, allowance: int, depth: int, stop_at_goal: bool) -> int:
        left = effort
        while left > 0 and self.depth < depth and not (self.exhausted or (stop_at_goal and self.goal)):
            if self.bytes_held > allowance:
                raise MemoryError
            batch = list(islice(self._waiting, left))
            # Moves can be undone, so a neighbour that is not new lies in one of the last two layers.
            found = self._coder.expand(batch) - self._layers[-1]
            if self.depth:
                found = found - self._layers[-2]
            self.count -= len(self._filling)
            self._filling |= found
            self.count += len(self._filling)
            if not self.goal and (solved := self._solved(found)):
                self.goal = self._coder.decode(solved[0]), self.depth + 1
            if len(batch) < left:
                self._finish_layer()
            left -= len(batch)
        return effort - left

    def _finish_layer(self) -> None:
        if not self._filling:
            self.exhausted = True
            return
        self._layers.append(self._filling)
        self.sizes.append(len(self._filling))
        self._waiting, self._filling = iter(self._filling), set()

    def layer(self, depth: int) -> Iterator[Position]:
        return map(self._coder.decode, self._layers[depth])

    def among(self, positions: Sequence[Position], depth: int) -> list[Position]:
        return [position for position in positions if self._coder.encode(position) in self._layers[depth]]

    def depth_of(self, position: Position) -> int | None:
        code = self._coder.encode(position)
        return next((depth for depth, layer in enumerate(self._layers) if code in layer), None)

    def parent(self, position: Position, depth: int) -> Position:
        return self._coder.decode(
            min(self._coder.expand([self._coder.encode(position)]) & self._layers[depth - 1])
        )

    def count_with(self, placement: Placement) -> int:
        bit = self._coder.bit(placement)
        return sum(1 for layer in self._layers for code in layer if code & bit)

    def restart_from_goals(self) -> None:
        self._begin({code for layer in self._layers for code in self._solved(layer)})

    def meetings(self, other: Self) -> Iterator[Position | None]:
        return map(self._coder.decode, self._layers[-1] & other._layers[-1])

    def close(self) -> None:
        self._layers, self._waiting, self._filling = [], iter(()), set()
