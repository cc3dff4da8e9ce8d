"""The tables from which `kernels/arrangements.py` lists the arrangements of a space's pieces."""

from collections.abc import Iterable
from itertools import product

from ...core.board import SHIFTS, Cell, Piece
from ...wasm.hosts import packed
from ..kernels.arrangements import Listing, Slot, Supply
from ..state_space import StateSpace
from .layout import Layout

OPTION_HEAD_WORDS, OPTION_CELL_SETS = 4, 4  # as the record Option has them


class ListingTables:
    """They lie from `start` to `end`. Writing `data` and `fields` again starts the listing afresh."""

    def __init__(self, space: StateSpace, layout: Layout, start: int) -> None:
        board = space.puzzle.start
        self._space, self._width = space, board.width
        self.floor_words = floor_words(space)
        self._words: list[bytes] = []
        self.end = start
        self._first_options = [0] * (board.height * board.width + 1)

        piece_count = len(space.start)
        class_options = [self._add_class(number) for number in range(len(space.classes))]
        self._add_gaps(range(piece_count, piece_count + space.gap_count))
        slots = [
            Slot.packed(options=class_options[number], codes=self._add_codes(layout, slot))
            for slot, number in enumerate(space.class_at)
        ]
        stack = self._add_zeros(piece_count + space.gap_count)
        self.key = self._add_zeros(layout.key_words)
        self.fields = Listing.packed(
            piece_count=piece_count,
            slots=self._add(b"".join(slots)),
            first_options=self._add(packed(*self._first_options)),
            decided=self._add(self._bits(board.walls)),
            not_gaps=self._add(self._all_cells),
            places=self._add_zeros(piece_count + space.gap_count),
            stack=stack,
            top=stack,
            option=next(filter(None, self._first_options)),
            key=self.key,
            occupied=self._add_zeros(self.floor_words),
            its_places=self._add_zeros(piece_count),
        )
        self.data = b"".join(self._words)

    def _add(self, data: bytes) -> int:
        """Gives the address at which it lies."""
        address = self.end
        self._words.append(data)
        self.end += len(data) // 8
        return address

    def _add_zeros(self, words: int) -> int:
        return self._add(bytes(8 * words))

    def _bits(self, cells: Iterable[Cell]) -> bytes:
        return sum(1 << row * self._width + col for row, col in cells).to_bytes(
            8 * self.floor_words, "little"
        )

    @property
    def _all_cells(self) -> bytes:
        return b"\xff" * 8 * self.floor_words

    def _add_option(self, supply: int, place: int, first_cell: Cell, cell_sets: list[bytes]) -> None:
        cell = first_cell[0] * self._width + first_cell[1]
        head = packed(supply, place, cell, self._first_options[cell])
        self._first_options[cell] = self._add(head + b"".join(cell_sets))

    def _add_class(self, number: int) -> int:
        """Gives the address of its first option."""
        kind, domain, _, slots = self._space.classes[number]
        supply = self._add(Supply.packed(next_slot=slots.start, end_slot=slots.stop))
        first = self.end
        for place, anchor in enumerate(domain.anchors):
            piece = Piece("", kind.shape).shifted(*self._space.rules.cell_at(anchor))
            onward = dict(zip(kind.directions, domain.steps(place), strict=True))
            retreats = [
                self._all_cells
                if onward.get(direction, place) == place
                else self._bits(set(piece.shifted(*SHIFTS[direction]).cells).difference(piece.cells))
                for direction in "UL"
            ]
            self._add_option(
                supply, place, piece.cells[0], [self._bits(piece.cells), self._bits([]), *retreats]
            )
        return first

    def _add_gaps(self, slots: range) -> None:
        board = self._space.puzzle.start
        supply = self._add(Supply.packed(next_slot=slots.start, end_slot=slots.stop))
        for cell in product(range(board.height), range(board.width)):
            if cell not in board.walls:
                bit = self._bits([cell])
                self._add_option(supply, 0, cell, [bit, bit, self._all_cells, self._all_cells])

    def _add_codes(self, layout: Layout, slot: int) -> int:
        codes = (layout.code(slot, place) for place in range(len(self._space.domains[slot])))
        return self._add(b"".join(code.to_bytes(8 * layout.key_words, "little") for code in codes))


def floor_words(space: StateSpace) -> int:
    """With a bit to spare, at which a scan for an open cell stops."""
    return space.puzzle.start.height * space.puzzle.start.width // 64 + 1


def table_bytes(space: StateSpace, layout: Layout) -> int:
    """About what the tables will take, which is mostly each slot's codes."""
    option_words = OPTION_HEAD_WORDS + OPTION_CELL_SETS * floor_words(space)
    options = sum(len(piece_class.domain) for piece_class in space.classes)
    return 8 * (options * option_words + sum(map(len, space.domains)) * layout.key_words)
