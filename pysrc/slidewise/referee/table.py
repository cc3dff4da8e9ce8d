"""A puzzle on the table: its pieces, moved one cell at a time under the rules."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cache

from ..board import SHIFTS, Board, Cell, Piece
from ..moves import DIRECTION_WORDS, Metric, Move
from ..puzzle import Puzzle
from ..words import cell_name, quoted


@dataclass(frozen=True)
class Fault:
    """Why a move cannot be made."""

    message: str
    pieces: tuple[str, ...] = ()
    cells: tuple[Cell, ...] = ()


def obstruction(
    board: Board, owners: Mapping[Cell, str], named: Collection[str], label: str, cells: Iterable[Cell]
) -> Fault | None:
    """The first thing that keeps a piece from covering these cells."""
    for cell in cells:
        if not board.holds(cell):
            return Fault(f"{label} is blocked by the edge of the board.", (label,))
        other = owners.get(cell, label)
        if other != label:
            return Fault(f"{label} is blocked by {other} at {cell_name(cell)}.", (label, other), (cell,))
        if cell in board.walls:
            return Fault(f"{label} is blocked by the wall at {cell_name(cell)}.", (label,), (cell,))
        if cell in board.gates and label not in named:
            message = (
                f"{label} is blocked by the gate at {cell_name(cell)}, which only the goal's pieces pass."
            )
            return Fault(message, (label,), (cell,))
    return None


class Table:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.pieces = dict(puzzle.start.by_label)
        self._owners = puzzle.start.owners()

    def board(self) -> Board:
        return self.puzzle.start.with_pieces(self.pieces.values())

    def play(self, move: Move) -> Fault | None:
        """Make the move, or leave everything as it is and say why it cannot be made."""
        piece = self.pieces.get(move.piece)
        if piece is None:
            return Fault(f"There is no piece {quoted(move.piece)} on the board.")
        moved = piece
        for letter in move.path:
            if letter not in SHIFTS:
                return Fault(f"{quoted(letter)} is not a direction: use U, D, L or R.", (piece.label,))
            if letter not in self.puzzle.directions(piece):
                message = (
                    f"{piece.label} cannot go {DIRECTION_WORDS[letter]}: a vehicle never moves sideways."
                )
                return Fault(message, (piece.label,), piece.cells)
            moved = moved.shifted(*SHIFTS[letter])
            if fault := self._obstruction(moved):
                return fault
        for cell in piece.cells:
            del self._owners[cell]
        self._owners.update(dict.fromkeys(moved.cells, piece.label))
        self.pieces[piece.label] = moved
        return None

    def routes(self, label: str, metric: Metric = "slide") -> dict[Cell, str]:
        """For each shift that the piece can make while the others stay, its cheapest path."""
        piece = self.pieces[label]
        fits = cache(lambda down, right: not self._obstruction(piece.shifted(down, right)))
        paths = {(0, 0): ""}
        queue = [(0, 0)]
        for origin in queue:
            for letter in self.puzzle.directions(piece):
                (down, right), path = origin, paths[origin]
                while fits(down := down + SHIFTS[letter][0], right := right + SHIFTS[letter][1]):
                    path += letter
                    if (down, right) not in paths:
                        paths[down, right] = path
                        queue.append((down, right))
                    if metric == "step":
                        break
        return paths

    def _obstruction(self, piece: Piece) -> Fault | None:
        return obstruction(self.puzzle.start, self._owners, self.puzzle.named, piece.label, piece.cells)
