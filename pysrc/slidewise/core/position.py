"""A puzzle at one moment of play."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property

from ..support.arguments import check_choice
from ..support.messages import N_, cell_name, gettext, quoted
from .board import SHIFTS, Board, Cell, Piece, rows_value
from .drawable import Drawable
from .moves import METRICS, Metric, Move
from .puzzle import Puzzle, check_puzzle
from .rules import Anchor, Bits, MoveGenerator, Rules, solved_among

VEHICLE_CANNOT_GO = {
    "U": N_("{label} cannot go up: a vehicle never moves sideways."),
    "D": N_("{label} cannot go down: a vehicle never moves sideways."),
    "L": N_("{label} cannot go left: a vehicle never moves sideways."),
    "R": N_("{label} cannot go right: a vehicle never moves sideways."),
}
LOCKED_PIECE_CANNOT_GO = {
    "U": N_("{label} cannot go up: it only slides left and right."),
    "D": N_("{label} cannot go down: it only slides left and right."),
    "L": N_("{label} cannot go left: it only slides up and down."),
    "R": N_("{label} cannot go right: it only slides up and down."),
}


@dataclass(frozen=True)
class Fault:
    """Why a move cannot be made. `pieces` and `cells` are those that the message is about."""

    message: str
    pieces: tuple[str, ...] = ()
    cells: tuple[Cell, ...] = ()


class IllegalMove(ValueError):
    def __init__(self, message: str, pieces: tuple[str, ...] = (), cells: tuple[Cell, ...] = ()) -> None:
        super().__init__(message)
        self.fault = Fault(message, pieces, cells)


class Sideways(IllegalMove):
    """The piece can never move in that direction."""


class _Game:
    """What all positions of one game share. A piece's slot is its index in the start."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.rules = Rules(puzzle)
        self.slots = {piece.label: slot for slot, piece in enumerate(puzzle.start.pieces)}
        self.kinds = [self.rules.kind_of(piece) for piece in puzzle.start.pieces]
        self.kind_numbers = [self.rules.kinds[kind] for kind in self.kinds]

    @cached_property
    def generators(self) -> list[MoveGenerator]:
        return [self.rules.generator(kind) for kind in self.kinds]


class Position(Drawable):
    """Immutable and hashable. Two are equal if they differ only in which interchangeable piece is where."""

    __slots__ = ("_anchors", "_game", "_occupied", "_pieces", "_placements")

    def __init__(self, puzzle: Puzzle) -> None:
        check_puzzle(puzzle)
        self._place_pieces(_Game(puzzle), puzzle.start.pieces)

    def _place_pieces(self, game: _Game, pieces: tuple[Piece, ...]) -> None:
        self._game = game
        self._pieces = pieces
        self._anchors = tuple(game.rules.anchor(piece.corner) for piece in pieces)
        self._occupied = game.rules.bits(cell for piece in pieces for cell in piece.cells)
        self._placements = frozenset(zip(game.kind_numbers, self._anchors, strict=True))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        same_game = self._game is other._game or self.rules.identity == other.rules.identity
        return same_game and self._placements == other._placements

    def __hash__(self) -> int:
        return hash(self._placements)

    def __repr__(self) -> str:
        return f"<Position {self.rows!r}>"

    def __reduce__(self) -> tuple[Callable[[Puzzle], "Position"], tuple[Puzzle]]:
        return Position, (self.puzzle,)

    @property
    def is_solved(self) -> bool:
        return bool(solved_among([self._placements], self.rules.subgoals))

    @property
    def rows(self) -> list[str] | list[list[str]]:
        """As "start" is written in a puzzle's JSON."""
        return rows_value(self.board.grid())

    @property
    def puzzle(self) -> Puzzle:
        """The same puzzle, starting here."""
        return self.rules.puzzle.starting_from(self.board)

    def legal_moves(self, metric: Metric | None = None) -> list[Move]:
        """Each move that costs one in the metric; by default, the puzzle's own."""
        check_choice("metric", metric, METRICS)
        metric = metric or self.rules.puzzle.metric
        return [
            Move(piece.label, path)
            for piece, generator, home in zip(self._pieces, self._game.generators, self._anchors, strict=True)
            for path in generator.reach(home, self._occupied ^ generator.footprint << home, metric).values()
        ]

    def after(self, move: Move) -> "Position":
        """Raises a ValueError that says why, if the move cannot be made. Its path may be of any length."""
        if not isinstance(move, Move):
            raise TypeError(f"Expected a Move, not {type(move).__name__}.")
        slot = self._game.slots.get(move.piece)
        if slot is None:
            raise IllegalMove(
                gettext("There is no piece {label} on the board.", label=quoted(str(move.piece)))
            )
        piece = self._pieces[slot]
        generator, home, others = self._surroundings(slot)
        if forbidden := move.path.lstrip(self._game.kinds[slot].directions):
            raise self._wrong_direction(piece, forbidden[0])
        end, steps_taken = generator.travel(home, others, move.path)
        if steps_taken < len(move.path):
            into_obstacle = Move(piece.label, move.path[: steps_taken + 1])
            raise self._obstruction(piece.shifted(*into_obstacle.shift))

        # Only this piece's entries change, which is much quicker than placing every piece again.
        kind = self._game.kind_numbers[slot]
        moved = object.__new__(Position)
        moved._game = self._game
        moved._occupied = others | generator.footprint << end
        moved._pieces = (*self._pieces[:slot], piece.shifted(*move.shift), *self._pieces[slot + 1 :])
        moved._anchors = (*self._anchors[:slot], end, *self._anchors[slot + 1 :])
        moved._placements = self._placements - {(kind, home)} | {(kind, end)}
        return moved

    # The rest is for the package's own use.

    @property
    def rules(self) -> Rules:
        return self._game.rules

    @property
    def pieces(self) -> tuple[Piece, ...]:
        return self._pieces

    @property
    def board(self) -> Board:
        return self.rules.puzzle.start.with_pieces(self._pieces)

    def rearranged(self, board: Board) -> "Position":
        """With the same pieces wherever this board has them."""
        other = object.__new__(Position)
        other._place_pieces(self._game, tuple(board.by_label[label] for label in self._game.slots))
        return other

    def piece(self, label: str) -> Piece | None:
        return self._pieces[self._game.slots[label]] if label in self._game.slots else None

    def placements(self) -> Iterator[tuple[str, int, Anchor]]:
        """Each piece's label, the number of its kind, and its anchor."""
        return zip(self._game.slots, self._game.kind_numbers, self._anchors, strict=True)

    def routes(self, label: str) -> dict[Cell, str]:
        """For each shift that a piece can make while the others stay, the path that costs least."""
        generator, home, others = self._surroundings(self._game.slots[label])
        paths = generator.routes(home, others, in_steps=self.rules.puzzle.metric == "step").values()
        return {Move(label, path).shift: path for path in ("", *paths)}

    def _surroundings(self, slot: int) -> tuple[MoveGenerator, Anchor, Bits]:
        """A piece's move generator, its anchor, and the cells of the other pieces."""
        generator = self.rules.generator(self._game.kinds[slot])
        home = self._anchors[slot]
        return generator, home, self._occupied ^ generator.footprint << home

    def _wrong_direction(self, piece: Piece, letter: str) -> IllegalMove:
        if letter not in SHIFTS:
            message = gettext("{letter} is not a direction: use U, D, L or R.", letter=quoted(letter))
            return IllegalMove(message, (piece.label,))
        is_vehicle = self.rules.preset.vehicles and self.rules.directions(piece) == piece.axis
        messages = VEHICLE_CANNOT_GO if is_vehicle else LOCKED_PIECE_CANNOT_GO
        return Sideways(gettext(messages[letter], label=piece.label), (piece.label,), piece.cells)

    def _obstruction(self, piece: Piece) -> IllegalMove:
        """Names what keeps a piece from standing on these cells."""
        board = self.rules.puzzle.start
        label = piece.label
        owners = {cell: other.label for other in self._pieces if other.label != label for cell in other.cells}
        for cell in piece.cells:
            where = cell_name(cell)
            if cell in owners:
                message = gettext(
                    "{label} is blocked by {other} at {cell}.", label=label, other=owners[cell], cell=where
                )
                return IllegalMove(message, (label, owners[cell]), (cell,))
            if cell in board.walls:
                message = gettext("{label} is blocked by the wall at {cell}.", label=label, cell=where)
                return IllegalMove(message, (label,), (cell,))
            if cell in board.gates and label not in self.rules.roles:
                message = gettext(
                    "{label} is blocked by the gate at {cell}, which only the goal's pieces pass.",
                    label=label,
                    cell=where,
                )
                return IllegalMove(message, (label,), (cell,))
        return IllegalMove(gettext("{label} is blocked by the edge of the board.", label=label), (label,))
