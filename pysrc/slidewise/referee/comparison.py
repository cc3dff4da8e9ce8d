"""Does one Rush Hour board follow from another by at most one move?"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from ..board import Board, Cell
from ..draft import shape_fault
from ..errors import GridName, Problem, PuzzleError
from ..moves import Move, describe_travel, straight_path
from ..position import IllegalMove, Position, Sideways
from ..puzzle import Puzzle
from ..rules import RUSH_HOUR, SIDES, Exit, at_exit
from ..words import cell_name, listed

Reason = Literal["unchanged", "slid", "exited", "several-moved", "turned", "sideways", "blocked"]
# Problems name the first board "start" and the second "goal", as for any pair of grids.
BOARDS: dict[GridName, str] = {"start": "the before board", "goal": "the after board"}


@dataclass(frozen=True)
class Verdict:
    """`pieces` and `cells` are those that the message is about; a piece that moved comes first."""

    legal: bool
    reason: Reason
    message: str
    pieces: tuple[str, ...] = ()
    cells: tuple[Cell, ...] = ()


def compare(before: Board, after: Board, exit: Exit | None = None) -> Verdict:
    """Raises PuzzleError for boards that cannot be compared."""
    if problems := list(comparison_problems(before, after, exit)):
        raise PuzzleError(*problems)
    moved = [piece for piece in before.pieces if after.by_label.get(piece.label) != piece]
    if not moved:
        return Verdict(True, "unchanged", "No vehicle moved.")
    labels = tuple(piece.label for piece in moved)
    arrived = [after.by_label[label] for label in labels if label in after.by_label]
    cells = tuple(cell for piece in arrived for cell in piece.cells)
    if len(moved) > 1:
        message = f"Several vehicles moved: {listed(labels)}. Only one may move at a time."
        return Verdict(False, "several-moved", message, labels, cells)

    old = moved[0]
    new = arrived[0] if arrived else at_exit(before, old, exit.direction if exit else "R")
    if new.axis != old.axis:
        return Verdict(False, "turned", f"{old.label} turned. A vehicle never turns.", labels, cells)
    move = Move(old.label, straight_path(new.corner[0] - old.corner[0], new.corner[1] - old.corner[1]))
    goal = tuple(piece for piece in before.pieces if exit and piece.label == exit.target)  # it may pass gates
    try:
        Position(Puzzle(before, goal, "rush-hour", RUSH_HOUR.match, RUSH_HOUR.metric)).after(move)
    except Sideways:
        message = f"{old.label} moved sideways. A vehicle only goes forwards or backwards."
        return Verdict(False, "sideways", message, labels, cells)
    except IllegalMove as illegal:
        return Verdict(False, "blocked", illegal.fault.message, illegal.fault.pieces, illegal.fault.cells)
    if exit and not arrived:
        message = f"{old.label} drove off through the exit at the {SIDES[exit.direction]}."
        return Verdict(True, "exited", message, labels, new.cells)
    return Verdict(True, "slid", f"{old.label} slid {describe_travel(move)}.", labels, cells)


def vehicle_problems(board: Board, grid: GridName, where: str = "") -> Iterator[Problem]:
    for piece in board.pieces:
        if fault := shape_fault(piece, RUSH_HOUR.directions(piece), where):
            yield Problem(fault, piece.cells, grid)


def comparison_problems(before: Board, after: Board, exit: Exit | None) -> Iterator[Problem]:
    if (before.height, before.width) != (after.height, after.width):
        sizes = f"{before.height}×{before.width} before and {after.height}×{after.width} after"
        yield Problem(f"The boards differ in size: {sizes}.", (), "goal")
        return
    yield from vehicle_problems(before, "start", f" of {BOARDS['start']}")
    yield from vehicle_problems(after, "goal", f" of {BOARDS['goal']}")
    if changed := tuple(sorted(before.walls ^ after.walls)):
        yield Problem(f"The walls differ at {cell_name(changed[0])}. A wall never moves.", changed, "goal")
    for old in before.pieces:
        new = after.by_label.get(old.label)
        if new is None and not (exit and exit.serves(old)):
            rule = f"Only the target, {exit.target}, may leave." if exit else "No target or exit is known."
            yield Problem(f"Vehicle {old.label} is missing from {BOARDS['goal']}. {rule}", old.cells)
        elif new and len(new.cells) != len(old.cells):
            lengths = f"{len(old.cells)} cells before, {len(new.cells)} after"
            yield Problem(f"Vehicle {old.label} changed its length: {lengths}.", new.cells, "goal")
    for new in after.pieces:
        if new.label not in before.by_label:
            yield Problem(f"Vehicle {new.label} is not on {BOARDS['start']}.", new.cells, "goal")
