"""What several formats share in making a reading: laying out blocks, painting cells, or taking a sheet."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import product

from ..core.board import EMPTY, MARKS, WALL, Cell, Grid
from ..core.draft import Draft
from ..core.puzzle import PresetName
from ..core.validation import too_large
from ..errors import GridName, Problem, PuzzleError, Remedy, error_at
from ..support.limits import MAX_PIECES, MAX_SIDE
from ..support.messages import cell_name, gettext, listed, ngettext, number, quoted, size_name
from .reading import Note, Origin, Reading, Spot
from .sheet import Sheet


@dataclass(frozen=True)
class Block:
    """A rectangular piece, given by numbers that nothing has checked yet."""

    label: str
    top: int
    left: int
    height: int
    width: int
    spot: Spot

    @classmethod
    def vehicle(cls, label: str, top: int, left: int, axis: str, length: int, spot: Spot) -> "Block":
        height, width = (1, length) if axis in "Hh" else (length, 1)
        return cls(label, top, left, height, width, spot)

    def cells(self) -> list[Cell]:
        rows, cols = range(self.top, self.top + self.height), range(self.left, self.left + self.width)
        return list(product(rows, cols))


def separate_goal() -> Remedy:
    return Remedy(gettext("a goal that comes separately"), "goal")


def empty_reading(rules: PresetName, height: int, width: int, spot: Spot, read_as: str) -> Reading:
    if max(height, width) > MAX_SIDE:
        raise error_at(*spot, too_large(height, width))
    if min(height, width) < 1:
        raise error_at(*spot, gettext("A board cannot be {size}.", size=size_name(height, width)))
    start, goal = ([[EMPTY] * width for _ in range(height)] for _ in range(2))
    return Reading(Draft(rules, start, goal), Note(read_as), Origin(spot))


def sheet_reading(rules: PresetName, sheet: Sheet, grid: Grid, read_as: str) -> Reading:
    """Its start is the grid, which was made from the sheet. It has no goal yet."""
    note = Note(read_as, ignored=list(sheet.left_out))
    origin = Origin(sheet.spot, find_spots=partial(sheet.spots, "start"))
    return Reading(Draft(rules, grid, [], name=sheet.title), note, origin)


def too_many_pieces(spot: Spot) -> PuzzleError:
    message = gettext("There are too many pieces: the limit is {limit}.", limit=number(MAX_PIECES))
    return error_at(*spot, message)


def _misfit(block: Block, grid: Grid, name: GridName, is_repeated: bool) -> Problem | None:
    """Why a block cannot be drawn on the grid, if it cannot."""
    height, width, clash = len(grid), len(grid[0]), list[Cell]()
    piece = block.label if name == "start" else gettext("{label} of the goal", label=block.label)
    if block.label in MARKS:
        message = gettext("{text} cannot be a label.", text=quoted(block.label))
    elif is_repeated:
        message = gettext("Piece {piece} is listed twice.", piece=piece)
    elif min(block.height, block.width) < 1:
        message = gettext("Piece {piece} has no cells.", piece=piece)
    elif not (0 <= block.top <= height - block.height and 0 <= block.left <= width - block.width):
        size = size_name(height, width)
        message = gettext("Piece {piece} does not fit on the {size} board.", piece=piece, size=size)
    elif clash := [(row, col) for row, col in block.cells() if grid[row][col] != EMPTY]:
        row, col = clash[0]
        message = overlapping(piece, grid[row][col], clash[0])
    else:
        return None
    return Problem(message, tuple(clash), name, *block.spot)


def overlapping(piece: str, other: str, cell: Cell) -> str:
    return gettext(
        "Piece {piece} overlaps {other} at {cell}.", piece=piece, other=other, cell=cell_name(cell)
    )


def lay_out(reading: Reading, name: GridName, blocks: Sequence[Block]) -> None:
    """Draws blocks as the start or the goal. One that does not fit becomes a fault."""
    if len(blocks) > MAX_PIECES:
        raise too_many_pieces(blocks[MAX_PIECES].spot)
    grid = [[EMPTY] * len(row) for row in reading.draft.start]
    seen: set[str] = set()
    for block in blocks:
        if fault := _misfit(block, grid, name, block.label in seen):
            reading.faults.append(fault)
        else:
            for row, col in block.cells():
                grid[row][col] = block.label
                reading.origin.spots[name, (row, col)] = block.spot
        seen.add(block.label)
    setattr(reading.draft, name, grid)


def paint(reading: Reading, name: GridName, label: str, cells: list[Cell], spot: Spot) -> None:
    """Draws one piece or some walls, cell by cell. Raises PuzzleError if they do not fit."""
    grid = getattr(reading.draft, name)
    for row, col in cells:
        if not (0 <= row < len(grid) and 0 <= col < len(grid[0])):
            raise error_at(*spot, gettext("This reaches off the board."))
        if grid[row][col] != EMPTY and not grid[row][col] == label == WALL:
            message = gettext("This overlaps something else at {cell}.", cell=cell_name((row, col)))
            raise error_at(*spot, message)
        grid[row][col] = label
        reading.origin.spots[name, (row, col)] = spot


def words_on(line_numbers: Iterable[int]) -> tuple[str, ...]:
    """For a note on what was left out. It is empty if there are no lines."""
    lines = list(map(str, sorted(set(line_numbers))))
    if not lines:
        return ()
    return (
        ngettext("the words on line {lines}", "the words on lines {lines}", len(lines), lines=listed(lines)),
    )
