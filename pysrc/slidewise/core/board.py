"""Boards and their pieces: small immutable values."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import count, product
from operator import attrgetter
from string import ascii_lowercase, ascii_uppercase

from ..support.messages import ngettext, pgettext, size_name

Cell = tuple[int, int]
Grid = Sequence[Sequence[str]]

EMPTY, WALL, GATE = ".", "@", "-"
MARKS = (EMPTY, WALL, GATE)
SHIFTS: dict[str, Cell] = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
ACROSS, UPRIGHT = "LR", "UD"


@dataclass(frozen=True)
class Piece:
    label: str
    cells: tuple[Cell, ...]  # in reading order

    @cached_property
    def corner(self) -> Cell:
        """The top left of the bounding box."""
        return self.cells[0][0], min(col for _, col in self.cells)

    @cached_property
    def shape(self) -> tuple[Cell, ...]:
        top, left = self.corner
        return tuple((row - top, col - left) for row, col in self.cells)

    @cached_property
    def size(self) -> tuple[int, int]:
        """Height and width of the bounding box."""
        return self.shape[-1][0] + 1, max(col for _, col in self.shape) + 1

    @cached_property
    def parts(self) -> list[list[Cell]]:
        """Its connected parts. A valid piece has one."""
        return connected_parts(self.cells)

    @cached_property
    def axis(self) -> str:
        """The two directions along a vehicle; none for a piece of any other shape."""
        length = len(self.cells)
        if length == 1:
            return ""
        return {(1, length): ACROSS, (length, 1): UPRIGHT}.get(self.size, "")

    def shifted(self, down: int, right: int) -> "Piece":
        return shared_piece(self.label, tuple([(row + down, col + right) for row, col in self.cells]))

    def describe_shape(self) -> str:
        height, width = self.size
        if height * width == len(self.cells):
            return size_name(height, width)
        return pgettext("shape of a piece", "{count}-cell", count=len(self.cells))


@dataclass(frozen=True)
class Board:
    height: int
    width: int
    pieces: tuple[Piece, ...]
    walls: frozenset[Cell] = frozenset()
    gates: frozenset[Cell] = frozenset()

    @cached_property
    def by_label(self) -> dict[str, Piece]:
        return {piece.label: piece for piece in self.pieces}

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.height and 0 <= cell[1] < self.width

    def owners(self) -> dict[Cell, str]:
        return {cell: piece.label for piece in self.pieces for cell in piece.cells}

    def with_pieces(self, pieces: Iterable[Piece]) -> "Board":
        in_order = tuple(sorted(pieces, key=attrgetter("cells")))
        return Board(self.height, self.width, in_order, self.walls, self.gates)

    def grid(self) -> list[list[str]]:
        marks = dict.fromkeys(self.gates, GATE) | dict.fromkeys(self.walls, WALL) | self.owners()
        return [[marks.get((row, col), EMPTY) for col in range(self.width)] for row in range(self.height)]


def manhattan(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def format_cells(count: int) -> str:
    return ngettext("{count} cell", "{count} cells", count)


def cells_by_label(grid: Grid) -> dict[str, list[Cell]]:
    found: dict[str, list[Cell]] = {}
    for row, labels in enumerate(grid):
        for col, label in enumerate(labels):
            if label in found:
                found[label].append((row, col))
            else:
                found[label] = [(row, col)]
    return found


def rows_value(grid: Grid) -> list[str] | list[list[str]]:
    """A string for each row, unless a label is longer than one character."""
    if all(len(label) == 1 for row in grid for label in row):
        return ["".join(row) for row in grid]
    return [list(row) for row in grid]


_small_piece = lru_cache(maxsize=4096)(Piece)


def shared_piece(label: str, cells: tuple[Cell, ...]) -> Piece:
    """The same small pieces recur from board to board. Sharing them shares their cached properties too."""
    return _small_piece(label, cells) if len(cells) <= 4 else Piece(label, cells)


def pieces_among(found: dict[str, list[Cell]], marks: Sequence[str] = MARKS) -> tuple[Piece, ...]:
    return tuple([shared_piece(label, tuple(cells)) for label, cells in found.items() if label not in marks])


def pieces_in(grid: Grid, marks: Sequence[str] = MARKS) -> tuple[Piece, ...]:
    return pieces_among(cells_by_label(grid), marks)


def connected_parts(cells: Iterable[Cell]) -> list[list[Cell]]:
    """The edge-connected groups among these cells, each in reading order."""
    left = set(cells)
    parts = []
    for first in sorted(left):
        if first not in left:
            continue
        left.remove(first)
        part = [first]
        for row, col in part:
            touching = left.intersection((row + down, col + right) for down, right in SHIFTS.values())
            left -= touching
            part.extend(touching)
        parts.append(sorted(part))
    return parts


def fresh_labels(taken: Iterable[str] = ()) -> Iterator[str]:
    """Labels for pieces that came without one: A to Z, a to z, then AA, AB and so on."""
    used = set(taken)
    yield from (letter for letter in ascii_uppercase + ascii_lowercase if letter not in used)
    for length in count(2):
        yield from (
            word for word in map("".join, product(ascii_uppercase, repeat=length)) if word not in used
        )
