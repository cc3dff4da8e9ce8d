"""Plays a list of moves and reports how far it got."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from ..support.messages import gettext
from .board import SHIFTS, manhattan
from .jobs import Activity, Job, Progress
from .moves import Move, costs_one
from .position import Fault, IllegalMove, Position
from .puzzle import Puzzle
from .rules import Rules, at_exit, solved_among

# Some notations name a move only by its effect, so it is worked out in its turn. That may raise IllegalMove.
DeferredMove = Callable[[Position], Move]
MOVES_PER_SLICE = 5000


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
        return gettext(
            "Move {number} is illegal: {cause}", number=self.first_illegal + 1, cause=self.fault.message
        )


def replay(puzzle: Puzzle, attempts: Iterable[DeferredMove | Move], *, may_drive_off: bool = True) -> Replay:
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
    room = manhattan(piece.corner, at_exit(position.board, piece, exit.direction).corner)
    (down, right), (exit_down, exit_right) = move.shift, SHIFTS[exit.direction]
    towards_exit = down * exit_down + right * exit_right
    last_stretch = len(move.path) - len(move.path.rstrip(exit.direction))
    beyond = min(towards_exit - room, last_stretch)
    return Move(move.piece, move.path[:-beyond]) if beyond > 0 else move


def is_solution(rules: Rules, moves: Sequence[Move]) -> Job[bool]:
    """Whether the moves are legal, each cost one in the puzzle's metric, and reach the goal.

    Unlike `replay` it makes no positions and names no fault, and so is cheap enough for every answer.
    """
    pieces, metric = rules.puzzle.start.pieces, rules.puzzle.metric
    kinds = {piece.label: kind for piece, kind in zip(pieces, rules.piece_kinds, strict=True)}
    generators = {label: rules.generator(kind) for label, kind in kinds.items()}
    anchors = {piece.label: rules.anchor(piece.corner) for piece in pieces}
    occupied = sum(generators[label].footprint << anchor for label, anchor in anchors.items())
    for made, move in enumerate(moves, 1):
        if move.piece not in anchors or not costs_one(move.path, metric):
            return False
        generator, home = generators[move.piece], anchors[move.piece]
        others = occupied ^ (generator.footprint << home)
        end, taken = generator.travel(home, others, move.path)
        if taken < len(move.path):
            return False
        anchors[move.piece] = end
        occupied = others | (generator.footprint << end)
        if made % MOVES_PER_SLICE == 0:
            yield Progress(Activity.CHECKING_SOLUTION)
    placements = frozenset((rules.kinds[kinds[label]], anchor) for label, anchor in anchors.items())
    return bool(solved_among([placements], rules.subgoals))
