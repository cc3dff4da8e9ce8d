"""What several formats share in making a draft: laying out blocks or a sheet, and drawing its goal."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ..core.board import EMPTY, MARKS, WALL, Cell, Grid, Piece
from ..core.draft import Draft, Spot
from ..core.puzzle import PresetName
from ..core.validation import fits_limits, is_rectangle, too_large
from ..errors import GridName, Problem, PuzzleError, Remedy, error_at
from ..support.limits import MAX_PIECES, MAX_SIDE
from ..support.messages import cell_name, listed, quoted
from .sheet import Sheet

GOAL_APART = Remedy("a goal that comes separately", "goal")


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
        return cls(label, top, left, *((1, length) if axis in "Hh" else (length, 1)), spot)


def empty_draft(rules: PresetName, height: int, width: int, spot: Spot, read_as: str) -> Draft:
    if max(height, width) > MAX_SIDE:
        raise error_at(*spot, too_large(height, width))
    if min(height, width) < 1:
        raise error_at(*spot, f"A board cannot be {height}×{width}.")
    start, goal = ([[EMPTY] * width for _ in range(height)] for _ in range(2))
    return Draft(rules, start, goal, spot=spot, read_as=read_as)


def too_many_pieces(spot: Spot) -> PuzzleError:
    return error_at(*spot, f"There are too many pieces: the limit is {MAX_PIECES:,}.")


def lay_out(draft: Draft, name: GridName, blocks: Sequence[Block]) -> None:
    """Draw blocks on an empty grid of the draft. One that does not fit becomes a fault."""
    if len(blocks) > MAX_PIECES:
        raise too_many_pieces(blocks[MAX_PIECES].spot)
    height, width = len(draft.start), len(draft.start[0])
    grid = [[EMPTY] * width for _ in range(height)]
    seen: set[str] = set()
    for block in blocks:
        subject = f"Piece {block.label}" + " of the goal" * (name == "goal")
        rows, cols = range(block.top, block.top + block.height), range(block.left, block.left + block.width)
        fault, clash = "", list[Cell]()
        if block.label in MARKS:
            fault = f"{quoted(block.label)} cannot be a label."
        elif block.label in seen:
            fault = f"{subject} is listed twice."
        elif min(block.height, block.width) < 1:
            fault = f"{subject} has no cells."
        elif min(block.top, block.left) < 0 or rows.stop > height or cols.stop > width:
            fault = f"{subject} does not fit on the {height}×{width} board."
        elif clash := [(row, col) for row in rows for col in cols if grid[row][col] != EMPTY]:
            fault = f"{subject} overlaps {grid[clash[0][0]][clash[0][1]]} at {cell_name(clash[0])}."
        seen.add(block.label)
        if fault:
            draft.faults.append(Problem(fault, tuple(clash), name, *block.spot))
            continue
        for row in rows:
            for col in cols:
                grid[row][col] = block.label
                draft.spots[name, (row, col)] = block.spot
    setattr(draft, name, grid)


def paint(draft: Draft, name: GridName, label: str, cells: list[Cell], spot: Spot) -> None:
    """Draw one piece or some walls, cell by cell."""
    grid = getattr(draft, name)
    for row, col in cells:
        if not (0 <= row < len(grid) and 0 <= col < len(grid[0])):
            raise error_at(*spot, "This reaches off the board.")
        if grid[row][col] != EMPTY and not grid[row][col] == label == WALL:
            raise error_at(*spot, f"This overlaps something else at {cell_name((row, col))}.")
        grid[row][col], draft.spots[name, (row, col)] = label, spot


def sheet_draft(rules: PresetName, sheet: Sheet, grid: Grid, read_as: str) -> Draft:
    draft = Draft(rules, grid, [], name=sheet.title, spot=sheet.spot, spots=sheet.spots("start"))
    draft.read_as, draft.ignored = read_as, [*sheet.left_out]
    return draft


def words_on(numbers: Iterable[int]) -> tuple[str, ...]:
    """For a note on what was left out."""
    lines = listed(map(str, sorted(set(numbers))))
    return (f"the words on line {lines}",) if lines else ()


def has_board(draft: Draft) -> bool:
    return is_rectangle(draft.start) and fits_limits(draft.start)


def set_goal(draft: Draft, pieces: Iterable[Piece]) -> None:
    owners = {cell: piece.label for piece in pieces for cell in piece.cells}
    draft.goal = [
        [owners.get((row, col), WALL if label == WALL else EMPTY) for col, label in enumerate(labels)]
        for row, labels in enumerate(draft.start)
    ]
