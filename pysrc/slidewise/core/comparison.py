"""Does one Rush Hour board follow from another by at most one move?"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from ..errors import Problem, PuzzleError
from ..support.messages import N_, cell_name, gettext, listed, sentences, size_name
from .board import Board, Cell, Piece, format_cells
from .moves import Move, straight_path
from .position import IllegalMove, Position, Sideways
from .puzzle import Puzzle
from .rules import RUSH_HOUR, Exit, at_exit
from .validation import Subject, shape_fault

VerdictReason = Literal["unchanged", "slid", "exited", "several-moved", "turned", "sideways", "blocked"]
SLID = {
    "U": N_("{label} slid {cells} up."),
    "D": N_("{label} slid {cells} down."),
    "L": N_("{label} slid {cells} to the left."),
    "R": N_("{label} slid {cells} to the right."),
}
DROVE_OFF = {
    "U": N_("{label} drove off through the exit at the top."),
    "D": N_("{label} drove off through the exit at the bottom."),
    "L": N_("{label} drove off through the exit at the left."),
    "R": N_("{label} drove off through the exit at the right."),
}


@dataclass(frozen=True)
class Verdict:
    """`pieces` and `cells` are those that the message is about; a piece that moved comes first."""

    legal: bool
    reason: VerdictReason
    message: str
    pieces: tuple[str, ...] = ()
    cells: tuple[Cell, ...] = ()


def compare(before: Board, after: Board, exit: Exit | None = None) -> Verdict:
    """Raises PuzzleError for boards that cannot be compared."""
    if problems := list(comparison_problems(before, after, exit)):
        raise PuzzleError(*problems)
    moved = [piece for piece in before.pieces if after.by_label.get(piece.label) != piece]
    if not moved:
        return Verdict(True, "unchanged", gettext("No vehicle moved."))
    if len(moved) > 1:
        return _several_moved(tuple(piece.label for piece in moved), after)

    (old,) = moved
    if exit and old.label not in after.by_label:
        return _judge_exit(before, old, exit)
    return _judge_slide(before, old, after.by_label[old.label], exit)


def _several_moved(labels: tuple[str, ...], after: Board) -> Verdict:
    pieces = (after.by_label[label] for label in labels if label in after.by_label)
    cells = tuple(cell for piece in pieces for cell in piece.cells)
    message = gettext("Several vehicles moved: {labels}. Only one may move at a time.", labels=listed(labels))
    return Verdict(False, "several-moved", message, labels, cells)


def _judge_exit(board: Board, target: Piece, exit: Exit) -> Verdict:
    """The target has left the board, which is legal if it can slide as far as the exit."""
    verdict = _judge_slide(board, target, at_exit(board, target, exit.direction), exit)
    if not verdict.legal:
        return verdict
    return replace(verdict, reason="exited", message=gettext(DROVE_OFF[exit.direction], label=target.label))


def _judge_slide(board: Board, old: Piece, new: Piece, exit: Exit | None) -> Verdict:
    label = old.label
    if new.axis != old.axis:
        message = gettext("{label} turned. A vehicle never turns.", label=label)
        return Verdict(False, "turned", message, (label,), new.cells)
    path = straight_path(new.corner[0] - old.corner[0], new.corner[1] - old.corner[1])
    # Naming the target in the goal lets it pass gates.
    goal = tuple(piece for piece in board.pieces if piece.label == exit.target) if exit else ()
    puzzle = Puzzle(board, goal, "rush-hour", RUSH_HOUR.match, RUSH_HOUR.metric)
    try:
        Position(puzzle).after(Move(label, path))
    except Sideways:
        message = gettext("{label} moved sideways. A vehicle only goes forwards or backwards.", label=label)
        return Verdict(False, "sideways", message, (label,), new.cells)
    except IllegalMove as illegal:
        return Verdict(False, "blocked", illegal.fault.message, illegal.fault.pieces, illegal.fault.cells)
    # The path is empty only for a target that drives off from the exit itself.
    message = gettext(SLID[path[0]], label=label, cells=format_cells(len(path))) if path else ""
    return Verdict(True, "slid", message, (label,), new.cells)


def vehicle_problems(board: Board, subject: Subject) -> Iterator[Problem]:
    for piece in board.pieces:
        if fault := shape_fault(piece, RUSH_HOUR.directions(piece), subject):
            yield Problem(fault, piece.cells, subject.grid)


def comparison_problems(before: Board, after: Board, exit: Exit | None) -> Iterator[Problem]:
    """The problems call the first board "start" and the second "goal", as for any pair of grids."""
    if (before.height, before.width) != (after.height, after.width):
        message = gettext(
            "The boards differ in size: {before} before and {after} after.",
            before=size_name(before.height, before.width),
            after=size_name(after.height, after.width),
        )
        yield Problem(message, (), "goal")
        return
    yield from vehicle_problems(before, Subject.BEFORE)
    yield from vehicle_problems(after, Subject.AFTER)
    if changed := tuple(sorted(before.walls ^ after.walls)):
        message = gettext("The walls differ at {cell}. A wall never moves.", cell=cell_name(changed[0]))
        yield Problem(message, changed, "goal")
    for old in before.pieces:
        if problem := _changed_vehicle(old, after.by_label.get(old.label), exit):
            yield problem
    for new in after.pieces:
        if new.label not in before.by_label:
            yield Problem(
                gettext("Vehicle {label} is not on the before board.", label=new.label), new.cells, "goal"
            )


def _changed_vehicle(old: Piece, new: Piece | None, exit: Exit | None) -> Problem | None:
    if new and len(new.cells) != len(old.cells):
        message = gettext(
            "Vehicle {label} changed its length: {before} before, {after} after.",
            label=old.label,
            before=format_cells(len(old.cells)),
            after=len(new.cells),
        )
        return Problem(message, new.cells, "goal")
    if new or (exit and exit.serves(old)):
        return None
    missing = gettext("Vehicle {label} is missing from the after board.", label=old.label)
    if exit:
        reason = gettext("Only the target, {label}, may leave.", label=exit.target)
    else:
        reason = gettext("No target or exit is known.")
    return Problem(sentences(missing, reason), old.cells)
