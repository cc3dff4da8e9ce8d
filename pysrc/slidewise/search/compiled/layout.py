"""A puzzle's tables as the words that the kernel reads, and positions as its keys."""

from collections.abc import Iterator
from functools import lru_cache

from ...moves import METRICS, Metric
from ...wasm.hosts import packed
from ..tables import Placement, Position, Tables
from ..tracks import Track
from . import kernel

KEY_BITS = 63  # of each word: the first word's sign bit marks a key, and the others' stay clear
MARK = 1 << KEY_BITS
KIND_STRIDE = 1 << 16


def _contested_cells(tables: Tables) -> int:
    """Cells that two pieces could both want. No others need a bit."""
    once = twice = 0
    for track in tables.tracks:
        twice |= once & track.cover
        once |= track.cover
    return twice


@lru_cache(maxsize=256)
def _track_records(track: Track, cell_words: int, kept_cells: int | None, in_lanes: bool) -> bytes:
    masks = list(track.masks)
    if kept_cells is not None:
        masks = [_squeezed(mask, kept_cells) for mask in masks]
    size, records = 8 * cell_words, []
    sideways_first = in_lanes and track.shape[-1][0] == 0
    for place, (mask, steps) in enumerate(zip(masks, track.steps, strict=True)):
        onward = steps[2:] + steps[:2] if sideways_first else steps
        enters = (
            b"\xff" * size if to == place else (masks[to] & ~mask).to_bytes(size, "little") for to in onward
        )
        records += [packed(*onward), mask.to_bytes(size, "little"), *enters]
    return b"".join(records)


def _squeezed(mask: int, kept: int) -> int:
    """The kept bits of a mask, moved down so that they are numbered without gaps."""
    mask, squeezed = mask & kept, 0
    while mask:
        lowest = mask & -mask
        squeezed |= 1 << (kept & lowest - 1).bit_count()
        mask ^= lowest
    return squeezed


class Layout:
    """Piece records, then tracks, then demands, from kernel.PIECES on."""

    def __init__(self, tables: Tables, metric: Metric) -> None:
        self._tables = tables
        board = tables.puzzle.start
        kept = _contested_cells(tables) if board.height * board.width > 64 else None
        cell_words = max(1, -(-(kept or 0).bit_count() // 64))

        self._fields: list[tuple[int, int]] = []  # for each piece, its first bit in the key and its mask
        bit = 0
        for track in tables.tracks:
            width = (len(track.masks) - 1).bit_length()
            if bit % 64 + width > KEY_BITS:
                bit += 64 - bit % 64
            self._fields.append((bit, (1 << width) - 1))
            bit += width
        self.key_words = bit // 64 + 1
        self.in_lanes = tables.puzzle.rules == "rush-hour"
        if self.in_lanes and metric == "move":
            metric = "slide"  # the same thing here, and quicker
        self.variant = self.key_words, cell_words, METRICS.index(metric)

        tag_shift = bit % 64
        self.untagged = ~(MARK - (1 << tag_shift))
        reaches_all = metric == "move" or (metric == "slide" and self.in_lanes)
        numbered = (number << tag_shift for number in range(1, len(tables.tracks) + 1))
        tags = [tag if reaches_all and tag < MARK else 0 for tag in numbered]

        self.pieces_end = kernel.PIECES + kernel.PIECE_WORDS * len(tables.tracks)
        address, addresses, tracks = self.pieces_end + kernel.PIECE_WORDS, {}, []
        for track in dict.fromkeys(tables.tracks):
            addresses[track] = address
            tracks.append(_track_records(track, cell_words, kept, self.in_lanes))
            address += len(tracks[-1]) // 8
        # A goal that cannot be formed gets a demand that no piece can meet.
        demands = (
            [(0, 0, 0)] if tables.unreachable else [self.demand(placement) for placement in tables.demands]
        )
        self.demands, self.end = address, address + kernel.DEMAND_WORDS * len(demands)

        pieces = (
            packed(bit // 64, bit % 64, mask, addresses[track], kind * KIND_STRIDE, 0, 0, tag)
            for (bit, mask), track, kind, tag in zip(
                self._fields, tables.tracks, tables.kind_at, tags, strict=True
            )
        )
        before, after = (packed(0, 0, 0, 0, 0, rank, 0, 0) for rank in (-1, len(tables.kinds) * KIND_STRIDE))
        self.start = kernel.PIECES - kernel.PIECE_WORDS
        self.data = b"".join([before, *pieces, after, *tracks, *(packed(*demand) for demand in demands)])

        gaps = board.height * board.width - len(board.walls) - sum(len(piece.cells) for piece in board.pieces)
        most = {"step": 4, "slide": board.height + board.width, "move": board.height * board.width}[metric]
        self.most_neighbours = sum(
            min(most, len(track.masks), gaps + len(track.shape)) for track in tables.tracks
        )

    def demand(self, placement: Placement) -> tuple[int, int, int]:
        slots = self._tables.kinds[placement[0]].slots
        first, last = (kernel.PIECES + kernel.PIECE_WORDS * slot for slot in (slots.start, slots.stop))
        return first, last, placement[1]

    def encode(self, position: Position) -> bytes:
        key = sum(place << bit for place, (bit, _) in zip(position, self._fields, strict=True))
        return (key | MARK).to_bytes(8 * self.key_words, "little")

    def decode(self, data: bytes) -> Iterator[Position]:
        size = 8 * self.key_words
        for at in range(0, len(data), size):
            key = int.from_bytes(data[at : at + size], "little")
            yield tuple([key >> bit & mask for bit, mask in self._fields])
