"""A puzzle's tables as the words that the kernels read, and positions as their keys."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from functools import lru_cache
from itertools import count
from math import ceil

from ...core.moves import METRICS, Metric
from ...support.caches import SizedCache
from ...wasm.expressions import Constant
from ...wasm.hosts import packed
from ..domains import Domain
from ..kernels.board import DIRECTIONS, MOST_PLACES, Board, GoalOption, Piece
from ..state_space import Placement, State, StateSpace
from ..symmetry import Reflection

KEY_BITS = 63  # of each word: the first word's sign bit marks a key, and the others' stay clear
MARK = 1 << KEY_BITS
PART_WORDS = 20_000

Part = tuple[int, bytes]  # an address, and what to write there

_place_records: SizedCache[bytes] = SizedCache(4_000_000)


class Layout(ABC):
    """What a kernel's host needs to know. The tables lie in the Board, and from a given address to `end`."""

    settings: dict[str, Constant]
    key_words: int
    end: int
    reflection: Reflection | None = None  # with one, the lesser of a key and its image stands for both

    @abstractmethod
    def parts(self) -> Iterator[Part]:
        """All its tables. The first is enough for comparing keys.

        On a large board the others are slow to make, so a caller may pause between them.
        """

    @abstractmethod
    def code(self, slot: int, place: int) -> int:
        """The bits that one piece gives to a key."""

    def encode(self, position: State) -> bytes:
        return (MARK + sum(map(self.code, count(), position))).to_bytes(8 * self.key_words, "little")

    @abstractmethod
    def goal_option(self, placement: Placement | None, *, ends_subgoal: bool = True) -> bytes:
        """Without a placement, one that is never met."""

    def _goal_options(self, space: StateSpace) -> bytes:
        records = []
        for subgoal in space.subgoals:
            *others, last = subgoal or [None]
            records += [self.goal_option(other, ends_subgoal=False) for other in others]
            records.append(self.goal_option(last))
        return b"".join(records)


def untagged(tag_shift: int) -> int:
    """The bits of a key's last word that are not its tag."""
    return ~(MARK - (1 << tag_shift))


def key_fields(space: StateSpace) -> tuple[list[tuple[int, int]], int]:
    """For each piece, its first bit in the key and its mask; and the first bit after them all."""
    fields, bit = [], 0
    for domain in space.domains:
        width = (len(domain.anchors) - 1).bit_length()
        if bit % 64 + width > KEY_BITS:
            bit += 64 - bit % 64
        fields.append((bit, (1 << width) - 1))
        bit += width
    return fields, bit


@lru_cache(maxsize=4096)
def piece_record(bit: int, mask: int, domain: int, piece_class: int, tag: int) -> bytes:
    return Piece.packed(
        word=bit // 64, shift=bit % 64, mask=mask, domain=domain, kind=piece_class * MOST_PLACES, tag=tag
    )


class FieldLayout(Layout):
    """Its keys have a field for each piece's place."""

    def __init__(self, space: StateSpace, start: int) -> None:
        self._space = space
        self._start = start
        self._fields, bits = key_fields(space)
        self.key_words = bits // 64 + 1
        self._tag_shift = bits % 64
        self._goal = self._goal_options(space)
        self._goal_end = start + len(self._goal) // 8

    def _tags(self) -> list[int]:
        """Each piece's number, as far as the key has room for it."""
        tags = [number << self._tag_shift for number in range(1, len(self._fields) + 1)]
        return [tag if tag < MARK else 0 for tag in tags]

    def _common_parts(self) -> Iterator[Part]:
        pieces_end = Board.pieces + Piece.SIZE * len(self._fields)
        shift = self._tag_shift
        yield Board.pieces_end, packed(pieces_end, self._start, self._goal_end, untagged(shift), shift)
        yield self._start, self._goal

    def goal_option(self, placement: Placement | None, *, ends_subgoal: bool = True) -> bytes:
        if placement is None:
            return GoalOption.packed(ends_subgoal=ends_subgoal)
        piece_class, place = placement
        slots = self._space.classes[piece_class].slots
        return GoalOption.packed(
            first_piece=Board.pieces + Piece.SIZE * slots.start,
            last_piece=Board.pieces + Piece.SIZE * slots.stop,
            place=place,
            ends_subgoal=ends_subgoal,
        )

    def code(self, slot: int, place: int) -> int:
        return place << self._fields[slot][0]

    def decode(self, data: bytes) -> State:
        key = int.from_bytes(data, "little")
        return tuple([key >> bit & mask for bit, mask in self._fields])


class GeneralLayout(FieldLayout):
    """For the general move generator. The goal's options come first, and then the domains' places."""

    def __init__(self, space: StateSpace, metric: Metric, start: int) -> None:
        super().__init__(space, start)
        fits_a_word = all(piece_class.domain.cover < 1 << 64 for piece_class in space.classes)
        self._kept = None if fits_a_word else _contested_cells(space)
        self._cell_words = max(1, ceil((self._kept or 0).bit_count() / 64))
        if space.in_lanes and metric == "move":
            metric = "slide"  # the same thing here, and quicker
        self.settings = {
            "KEY_WORDS": self.key_words,
            "CELL_WORDS": self._cell_words,
            "METRIC": METRICS.index(metric),
            "IN_LANES": space.in_lanes,
            "FEW_PLACES": metric == "move" and max(map(len, space.domains)) <= KEY_BITS,
        }
        self.end = self._goal_end
        self._addresses: dict[Domain, int] = {}
        for domain in dict.fromkeys(space.domains):
            self._addresses[domain] = self.end
            self.end += len(domain) * (DIRECTIONS + (1 + DIRECTIONS) * self._cell_words)

        tags = self._tags() if reaches_all_at_once(space, metric) else [0] * len(space.domains)
        pieces = zip(self._fields, space.domains, space.class_at, tags, strict=True)
        records = [
            piece_record(bit, mask, self._addresses[domain], piece_class, tag)
            for (bit, mask), domain, piece_class, tag in pieces
        ]
        first, last = Piece.packed(rank=-1), Piece.packed(rank=len(space.classes) * MOST_PLACES)
        self._pieces = b"".join([first, *records, last])

    def parts(self) -> Iterator[Part]:
        yield from self._common_parts()
        yield Board.before_pieces, self._pieces
        for domain, address in self._addresses.items():
            yield address, _places_of(domain, self._cell_words, self._kept)


def reaches_all_at_once(space: StateSpace, metric: Metric) -> bool:
    """Whether a piece that has just moved can reach nothing new by moving again."""
    return metric == "move" or (metric == "slide" and space.in_lanes)


def _contested_cells(space: StateSpace) -> int:
    """Cells that two pieces could both want. No others need a bit."""
    once = twice = 0
    for domain in space.domains:
        twice |= once & domain.cover
        once |= domain.cover
    return twice


def _places_of(domain: Domain, cell_words: int, kept_cells: int | None) -> bytes:
    """A Place record for each."""
    key = domain.generator, domain.anchors, cell_words, kept_cells
    if known := _place_records.get(key):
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
    return _place_records.keep(key, data, len(data) + 1000)


def _squeezed(mask: int, kept: int) -> int:
    """The kept bits of a mask, moved down so that they are numbered without gaps."""
    mask, squeezed = mask & kept, 0
    while mask:
        lowest = mask & -mask
        squeezed |= 1 << (kept & lowest - 1).bit_count()
        mask ^= lowest
    return squeezed
