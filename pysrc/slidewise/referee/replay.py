"""Plays a list of moves and reports how far it got."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from ..board import Board
from ..moves import Move
from ..puzzle import Puzzle, at_exit
from .table import Fault, Table

# Some notations name a move only by its effect, so a move is worked out when its turn comes.
Attempt = Callable[[Table], Move | Fault]


@dataclass(frozen=True)
class Replay:
    moves: tuple[Move, ...]  # those that were made
    board: Board  # after them
    fault: Fault | None = None
    first_illegal: int | None = None


def replay(puzzle: Puzzle, attempts: Iterable[Attempt | Move], *, may_drive_off: bool = True) -> Replay:
    table, listed = Table(puzzle), list(attempts)
    made: list[Move] = []
    for index, attempt in enumerate(listed):
        move = attempt if isinstance(attempt, Move) else attempt(table)
        if may_drive_off and isinstance(move, Move) and index == len(listed) - 1:
            move = _up_to_exit(table, move)
        fault = move if isinstance(move, Fault) else table.play(move)
        if fault:
            return Replay(tuple(made), table.board(), fault, index)
        if isinstance(move, Move) and move.path:
            made.append(move)
    return Replay(tuple(made), table.board())


def _up_to_exit(table: Table, move: Move) -> Move:
    """The last move may carry the target off the board. Only the cells up to the exit count."""
    exit, piece = table.puzzle.exit, table.pieces.get(move.piece)
    if not (exit and piece and exit.serves(piece)):
        return move
    axis = exit.direction in "LR"
    room = abs(at_exit(table.puzzle.start, piece, exit.direction).corner[axis] - piece.corner[axis])
    travel = move.shift[axis] * (1 if exit.direction in "DR" else -1)
    beyond = min(travel - room, len(move.path) - len(move.path.rstrip(exit.direction)))
    return Move(move.piece, move.path[:-beyond]) if beyond > 0 else move
