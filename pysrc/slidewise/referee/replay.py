"""Plays a list of moves and reports how far it got."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal

from ..moves import Move
from ..position import Fault, IllegalMove, Position
from ..puzzle import Puzzle
from ..rules import at_exit

# Some notations name a move only by its effect, so it is worked out in its turn. That may raise IllegalMove.
Attempt = Callable[[Position], Move]


@dataclass(frozen=True)
class Replay:
    moves: tuple[Move, ...]  # those that were made
    position: Position  # after them
    fault: Fault | None = None
    first_illegal: int | None = None
    skipped: tuple[int, ...] = ()  # lines of its text that held no move
    notation: str | None = None  # in which its text was read
    instead: Literal["claim", "missing"] | None = None  # of moves; the claim is that there is no solution

    @property
    def illegality(self) -> str | None:
        if self.fault is None or self.first_illegal is None:
            return None
        return f"Move {self.first_illegal + 1} is illegal: {self.fault.message}"


def replay(puzzle: Puzzle, attempts: Iterable[Attempt | Move], *, may_drive_off: bool = True) -> Replay:
    position, listed = Position(puzzle), list(attempts)
    made: list[Move] = []
    for index, attempt in enumerate(listed):
        try:
            move = attempt if isinstance(attempt, Move) else attempt(position)
            if may_drive_off and index == len(listed) - 1:
                move = _up_to_exit(position, move)
            position = position.after(move)
        except IllegalMove as illegal:
            return Replay(tuple(made), position, illegal.fault, index)
        if move.path:
            made.append(move)
    return Replay(tuple(made), position)


def _up_to_exit(position: Position, move: Move) -> Move:
    """The last move may carry the target off the board. Only the cells up to the exit count."""
    exit, piece = position.rules.exit, position.piece(move.piece)
    if not (exit and piece and exit.serves(piece)):
        return move
    axis = exit.direction in "LR"
    room = abs(at_exit(position.board, piece, exit.direction).corner[axis] - piece.corner[axis])
    travel = move.shift[axis] * (1 if exit.direction in "DR" else -1)
    beyond = min(travel - room, len(move.path) - len(move.path.rstrip(exit.direction)))
    return Move(move.piece, move.path[:-beyond]) if beyond > 0 else move
