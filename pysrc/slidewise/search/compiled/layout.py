"""A puzzle's tables as the words that the kernels read, and positions as its keys."""

from collections.abc import Iterator
from functools import lru_cache

from ...core.moves import METRICS, Metric
from ...support.caches import SizedCache
from ...wasm.hosts import Instance, packed
from ..domains import Domain
from ..kernels.board import DIRECTIONS, MOST_PLACES, Board, GoalOption, Piece
from ..state_space import Placement, State, StateSpace

KEY_BITS = 63  # of each word: the first word's sign bit marks a key, and the others' stay clear
MARK = 1 << KEY_BITS
PART_WORDS = 20_000
FIRST_PIECE = Piece.packed(rank=-1)

_records: SizedCache[bytes] = SizedCache(4_000_000)


def _contested_cells(space: StateSpace) -> int:
    """Cells that two pieces could both want. No others need a bit."""
    once = twice = 0
    for domain in space.domains:
        twice |= once & domain.cover
        once |= domain.cover
    return twice


def _domain_records(domain: Domain, cell_words: int, kept_cells: int | None) -> bytes:
    key = domain.generator, domain.anchors[0], cell_words, kept_cells
    if known := _records.get(key):
        return known
    masks = list(map(domain.mask, range(len(domain))))
    if kept_cells is not None:
        masks = [_squeezed(mask, kept_cells) for mask in masks]
    size, records = 8 * cell_words, []
    for place, mask in enumerate(masks):
        onward = [*domain.steps(place), place, place][:DIRECTIONS]
        enters = (
            b"\xff" * size if to == place else (masks[to] & ~mask).to_bytes(size, "little") for to in onward
        )
        records += [packed(*onward), mask.to_bytes(size, "little"), *enters]
    data = b"".join(records)
    return _records.keep(key, data, len(data) + 1000)


def _squeezed(mask: int, kept: int) -> int:
    """The kept bits of a mask, moved down so that they are numbered without gaps."""
    mask, squeezed = mask & kept, 0
    while mask:
        lowest = mask & -mask
        squeezed |= 1 << (kept & lowest - 1).bit_count()
        mask ^= lowest
    return squeezed


@lru_cache(maxsize=4096)
def _piece_record(bit: int, mask: int, domain: int, piece_class: int, tag: int) -> bytes:
    return Piece.packed(
        word=bit // 64, shift=bit % 64, mask=mask, domain=domain, kind=piece_class * MOST_PLACES, tag=tag
    )


class Layout:
    """The pieces lie in the Board; the goal's ways, and then the domains, from `start` on."""

    def __init__(self, space: StateSpace, metric: Metric, start: int) -> None:
        self._space = space
        fits_a_word = all(piece_class.domain.cover < 1 << 64 for piece_class in space.classes)
        self._kept = None if fits_a_word else _contested_cells(space)
        self._cell_words = cell_words = max(1, -(-(self._kept or 0).bit_count() // 64))

        self._fields: list[tuple[int, int]] = []  # for each piece, its first bit in the key and its mask
        bit = 0
        for domain in space.domains:
            width = (len(domain.anchors) - 1).bit_length()
            if bit % 64 + width > KEY_BITS:
                bit += 64 - bit % 64
            self._fields.append((bit, (1 << width) - 1))
            bit += width
        self.key_words = bit // 64 + 1
        if space.in_lanes and metric == "move":
            metric = "slide"  # the same thing here, and quicker
        self.settings = {
            "KEY_WORDS": self.key_words,
            "CELL_WORDS": cell_words,
            "METRIC": METRICS.index(metric),
            "IN_LANES": space.in_lanes,
            "FEW_PLACES": metric == "move" and max(map(len, space.domains)) <= KEY_BITS,
        }

        self._tag_shift = tag_shift = bit % 64
        self.untagged = ~(MARK - (1 << tag_shift))
        reaches_all = metric == "move" or (metric == "slide" and space.in_lanes)
        numbered = (number << tag_shift for number in range(1, len(space.domains) + 1))
        tags = [tag if reaches_all and tag < MARK else 0 for tag in numbered]

        # A subgoal that no piece can get to has one way, with no pieces.
        self._goal_options = b"".join(
            GoalOption.packed(
                first_piece=first, last_piece=last, place=place, ends_subgoal=number == len(options)
            )
            for options in ([*map(self.subgoal, subgoal)] or [(0, 0, 0)] for subgoal in space.subgoals)
            for number, (first, last, place) in enumerate(options, 1)
        )
        self._start = start
        self.end = self._goal_options_end = start + len(self._goal_options) // 8
        self._addresses: dict[Domain, int] = {}
        for domain in dict.fromkeys(space.domains):
            self._addresses[domain] = self.end
            self.end += len(domain.anchors) * (DIRECTIONS + (1 + DIRECTIONS) * cell_words)

        parts = zip(self._fields, space.domains, space.class_at, tags, strict=True)
        records = [
            _piece_record(bit, mask, self._addresses[domain], piece_class, tag)
            for (bit, mask), domain, piece_class, tag in parts
        ]
        self.pieces = b"".join([FIRST_PIECE, *records, Piece.packed(rank=len(space.classes) * MOST_PLACES)])

    def write_pieces(self, machine: Instance) -> None:
        machine.write(Board.before_pieces, self.pieces)
        machine.write(self._start, self._goal_options)
        pieces_end = Board.pieces + Piece.SIZE * len(self._space.domains)
        machine.put(
            Board.pieces_end, pieces_end, self._start, self._goal_options_end, self.untagged, self._tag_shift
        )

    def domain_data(self) -> Iterator[tuple[int, bytes]]:
        """The rest, in parts with their addresses. On a large board it is slow to make, and large."""
        address, parts, size = self._goal_options_end, [], 0
        for domain in self._addresses:
            parts.append(_domain_records(domain, self._cell_words, self._kept))
            size += len(parts[-1]) // 8
            if size > PART_WORDS or address + size == self.end:
                yield address, b"".join(parts)
                address, parts, size = address + size, [], 0

    def subgoal(self, placement: Placement) -> tuple[int, int, int]:
        slots = self._space.classes[placement[0]].slots
        first, last = (Board.pieces + Piece.SIZE * slot for slot in (slots.start, slots.stop))
        return first, last, placement[1]

    def encode(self, position: State) -> bytes:
        key = sum(place << bit for place, (bit, _) in zip(position, self._fields, strict=True))
        return (key | MARK).to_bytes(8 * self.key_words, "little")

    def decode(self, data: bytes) -> Iterator[State]:
        size = 8 * self.key_words
        for at in range(0, len(data), size):
            key = int.from_bytes(data[at : at + size], "little")
            yield tuple([key >> bit & mask for bit, mask in self._fields])
