"""The tables of `kernels/vehicles.py`."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from ...core.board import ACROSS, Cell
from ...core.moves import METRICS
from ...wasm.hosts import packed
from ..domains import Domain
from ..kernels.board import VEHICLES, Board
from ..kernels.vehicles import Front
from ..state_space import StateSpace
from .layout import KEY_BITS, FieldLayout, Part, piece_record

MOST_SIDE = 14  # of a board whose lanes surely fit in the kernel's MOST_LANE_WORDS


class LaneBits:
    """Where a board's cells lie among the bits of its lanes. The rows come first, then the columns."""

    def __init__(self, height: int, width: int) -> None:
        rows = [[(row, col) for col in range(width)] for row in range(height)]
        columns = [[(row, col) for row in range(height)] for col in range(width)]
        self.lanes = rows + columns
        self.first_column = height
        # For each lane, the bit of each of its cells: driving right or down, and driving left or up.
        self.forwards: list[dict[Cell, int]] = []
        self.backwards: list[dict[Cell, int]] = []
        bit = 0
        for lane in self.lanes:
            for bits, cells in ((self.forwards, lane), (self.backwards, lane[::-1])):
                if bit % 64 + len(cells) + 1 > KEY_BITS:
                    bit += 64 - bit % 64
                bits.append({cell: bit + index for index, cell in enumerate(cells)})
                bit += len(cells) + 1
        self.words = bit // 64 + 1

    def of(self, cells: Iterable[Cell]) -> int:
        """All four bits of each of these cells."""
        found = 0
        for row, col in cells:
            for lane in (row, self.first_column + col):
                found |= 1 << self.forwards[lane][row, col] | 1 << self.backwards[lane][row, col]
        return found

    def packed(self, *bitboards: int) -> bytes:
        return b"".join(bits.to_bytes(8 * self.words, "little") for bits in bitboards)


_lane_bits = lru_cache(maxsize=16)(LaneBits)


class Places(NamedTuple):
    """Of the vehicles in one domain."""

    records: bytes  # a Vehicle for each place
    fronts: list[tuple[int, int]]  # for each place, the bits of its two fronts


@lru_cache(maxsize=1024)
def _places(domain: Domain, shape: tuple[Cell, ...], lanes: LaneBits, corner: Cell) -> Places:
    """`corner` is that of the domain's first place."""
    top, left = corner
    is_across = domain.generator.strides[0][0] in ACROSS
    lane = top if is_across else lanes.first_column + left
    forwards, backwards = lanes.forwards[lane], lanes.backwards[lane]
    lane_end = max(backwards.values()) + 1
    later = (1 << 64 * lanes.words) - (1 << lane_end)
    crossing = lanes.of(lanes.lanes[lane]) & later
    first = lanes.lanes[lane].index(corner)
    records, fronts = [], []
    for place in range(len(domain)):
        cells = lanes.lanes[lane][first + place : first + place + len(shape)]
        ahead, behind = forwards[cells[-1]], backwards[cells[0]]
        records.append(lanes.packed(lanes.of(cells), 1 << ahead | 1 << behind, later, crossing))
        fronts.append((ahead, behind))
    return Places(b"".join(records), fronts)


@lru_cache(maxsize=64)
def _floor(lanes: LaneBits, walls: frozenset[Cell]) -> bytes:
    return lanes.packed(lanes.of(cell for lane in lanes.lanes for cell in lane if cell not in walls))


@lru_cache(maxsize=1024)
def _front_records(bit: int, tag: int) -> tuple[bytes, bytes]:
    word, step = bit // 64, 1 << bit % 64
    return Front.packed(word=word, step=step, tag=tag), Front.packed(word=word, step=-step, tag=tag)


@lru_cache(maxsize=256)
def _is_vehicle(shape: tuple[Cell, ...], directions: str) -> bool:
    """Whether it is one cell wide, and moves only along its length."""
    if len(directions) != 2:
        return False
    across = 0 if directions == ACROSS else 1
    return all(cell[across] == 0 for cell in shape)


def suits_vehicles(space: StateSpace) -> bool:
    board = space.puzzle.start
    if board.gates or max(board.height, board.width) > MOST_SIDE:
        return False
    return all(_is_vehicle(kind.shape, kind.directions) for kind, _, _, _ in space.classes)


class VehicleLayout(FieldLayout):
    """After the goal's options come the fronts, one Vehicle of zeros, and then each class's places."""

    def __init__(self, space: StateSpace, start: int) -> None:
        super().__init__(space, start)
        board = space.puzzle.start
        lanes = _lane_bits(board.height, board.width)
        self.settings = {
            "GENERATOR": VEHICLES,
            "KEY_WORDS": self.key_words,
            "METRIC": METRICS.index("step" if space.puzzle.metric == "step" else "slide"),
            "LANE_WORD_COUNT": lanes.words,
            "LANE_WORDS": tuple(range(lanes.words)),
        }
        self._lanes = packed(self._goal_end) + _floor(lanes, board.walls)

        nowhere = lanes.packed(0, 0, 0, 0)
        address = self._goal_end + 2 * len(space.start) * Front.SIZE
        pieces, vehicles = [piece_record(0, 0, address, 0, 0)], [nowhere]
        fronts: list[tuple[int, bytes]] = []
        tags = self._tags()
        for kind, domain, _, slots in space.classes:
            address += len(vehicles[-1]) // 8
            places = _places(domain, kind.shape, lanes, space.rules.cell_at(domain.anchors[0]))
            vehicles.append(places.records)
            for slot in slots:
                bit, mask = self._fields[slot]
                pieces.append(piece_record(bit, mask, address, 0, 0))
                fronts += zip(places.fronts[space.start[slot]], _front_records(bit, tags[slot]), strict=True)
        fronts.sort()
        self._pieces = b"".join(pieces)
        self._tables = b"".join([record for _, record in fronts] + vehicles)
        self.end = self._goal_end + len(self._tables) // 8

    def parts(self) -> Iterator[Part]:
        yield from self._common_parts()
        yield Board.generator, self._lanes
        yield Board.before_pieces, self._pieces
        yield self._goal_end, self._tables
