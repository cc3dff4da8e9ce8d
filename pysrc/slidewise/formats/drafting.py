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
from ..support.messages import N_, cell_name, gettext, listed, ngettext, number, quoted, size_name
from .reading import Note, Origin, Reading, Spot
from .sheet import Sheet

LISTED_TWICE = {
    "start": N_("Piece {piece} is listed twice."),
    "goal": N_("Piece {piece} of the goal is listed twice."),
}
HAS_NO_CELLS = {
    "start": N_("Piece {piece} has no cells."),
    "goal": N_("Piece {piece} of the goal has no cells."),
}
DOES_NOT_FIT = {
    "start": N_("Piece {piece} does not fit on the {size} board."),
    "goal": N_("Piece {piece} of the goal does not fit on the {size} board."),
}
OVERLAPS = {
    "start": N_("Piece {piece} overlaps {other} at {cell}."),
    "goal": N_("Piece {piece} of the goal overlaps {other} at {cell}."),
}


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
        """The axis is H or V, in either case."""
        height, width = (1, length) if axis in "Hh" else (length, 1)
        return cls(label, top, left, height, width, spot)

    @property
    def bottom(self) -> int:
        """The first row beneath it."""
        return self.top + self.height

    @property
    def right(self) -> int:
        """The first column to its right."""
        return self.left + self.width

    def cells(self) -> list[Cell]:
        return list(product(range(self.top, self.bottom), range(self.left, self.right)))


def separate_goal() -> Remedy:
    return Remedy(gettext("a goal that comes separately"), "goal")


def empty_reading(rules: PresetName, height: int, width: int, spot: Spot, read_as: str) -> Reading:
    """Its start and its goal are all floor. Raises PuzzleError if no board can have this size."""
    if max(height, width) > MAX_SIDE:
        raise error_at(*spot, too_large(height, width))
    if min(height, width) < 1:
        raise error_at(*spot, gettext("A board cannot be {size}.", size=size_name(height, width)))
    start = [[EMPTY] * width for _ in range(height)]
    goal = [[EMPTY] * width for _ in range(height)]
    return Reading(Draft(rules, start, goal), Note(read_as), Origin(spot))


def sheet_reading(rules: PresetName, sheet: Sheet, grid: Grid, read_as: str) -> Reading:
    """Its start is the grid, which was made from the sheet. It has no goal yet."""
    note = Note(read_as, ignored=list(sheet.left_out))
    origin = Origin(sheet.spot, find_spots=partial(sheet.spots, "start"))
    return Reading(Draft(rules, grid, [], name=sheet.title), note, origin)


def too_many_pieces(spot: Spot) -> PuzzleError:
    message = gettext("There are too many pieces: the limit is {limit}.", limit=number(MAX_PIECES))
    return error_at(*spot, message)


def _misfit(block: Block, grid: Grid, name: GridName, *, is_repeated: bool) -> str | None:
    """Why a block cannot be drawn on the grid even when that is empty, if it cannot."""
    height, width = len(grid), len(grid[0])
    if block.label in MARKS:
        return gettext("{text} cannot be a label.", text=quoted(block.label))
    if is_repeated:
        return gettext(LISTED_TWICE[name], piece=block.label)
    if block.height < 1 or block.width < 1:
        return gettext(HAS_NO_CELLS[name], piece=block.label)
    if block.top < 0 or block.left < 0 or block.bottom > height or block.right > width:
        return gettext(DOES_NOT_FIT[name], piece=block.label, size=size_name(height, width))
    return None


def _overlap(block: Block, grid: Grid, name: GridName) -> Problem | None:
    taken = [(row, col) for row, col in block.cells() if grid[row][col] != EMPTY]
    if not taken:
        return None
    row, col = taken[0]
    message = gettext(OVERLAPS[name], piece=block.label, other=grid[row][col], cell=cell_name(taken[0]))
    return Problem(message, tuple(taken), name, *block.spot)


def _block_fault(block: Block, grid: Grid, name: GridName, *, is_repeated: bool) -> Problem | None:
    if message := _misfit(block, grid, name, is_repeated=is_repeated):
        return Problem(message, (), name, *block.spot)
    return _overlap(block, grid, name)


def lay_out(reading: Reading, name: GridName, blocks: Sequence[Block]) -> None:
    """Draws blocks as the start or the goal. One that does not fit becomes a fault."""
    if len(blocks) > MAX_PIECES:
        raise too_many_pieces(blocks[MAX_PIECES].spot)
    grid = [[EMPTY] * len(row) for row in reading.draft.start]
    seen: set[str] = set()
    for block in blocks:
        if fault := _block_fault(block, grid, name, is_repeated=block.label in seen):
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
        walls_cross = label == WALL and grid[row][col] == WALL
        if grid[row][col] != EMPTY and not walls_cross:
            message = gettext("This overlaps something else at {cell}.", cell=cell_name((row, col)))
            raise error_at(*spot, message)
        grid[row][col] = label
        reading.origin.spots[name, (row, col)] = spot


def words_on(line_numbers: Iterable[int]) -> tuple[str, ...]:
    """For a note on what was left out. It is empty if there are no lines."""
    lines = list(map(str, sorted(set(line_numbers))))
    if not lines:
        return ()
    words = ngettext(
        "the words on line {lines}", "the words on lines {lines}", len(lines), lines=listed(lines)
    )
    return (words,)
