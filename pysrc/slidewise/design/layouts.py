"""Random changes to a board: pieces come, go and move."""

from dataclasses import dataclass, replace
from random import Random

from ..board import Board, Cell, Piece, fresh_labels, pieces_in
from ..puzzle import Puzzle

Shape = tuple[Cell, ...]


def shapes(*pictures: str) -> tuple[Shape, ...]:
    """A shape that is listed twice is chosen twice as often."""
    return tuple(pieces_in(picture.split("/"))[0].shape for picture in pictures)


VEHICLES = shapes("xx", "x/x") * 3 + shapes("xxx", "x/x/x")
RECTANGLES = shapes("x", "xx", "x/x")
POLYOMINOES = RECTANGLES * 2 + shapes(
    "xx/x.", "xx/.x", "x./xx", ".x/xx", "xxx", "x/x/x", "xxx/.x.", "x./x./xx"
)


def free_cells(board: Board) -> set[Cell]:
    floor = {(row, col) for row in range(board.height) for col in range(board.width)}
    return floor.difference(board.walls, board.gates, *(piece.cells for piece in board.pieces))


def places_for(shape: Shape, free: set[Cell]) -> list[Cell]:
    corners = ((row, col - shape[0][1]) for row, col in sorted(free))
    return [
        (top, left) for top, left in corners if all((top + row, left + col) in free for row, col in shape)
    ]


@dataclass(frozen=True)
class Mutator:
    shapes: tuple[Shape, ...]
    kept: frozenset[str]  # never taken off the board
    pieces: int | None = None  # how many there must be; None leaves it open
    moves_walls: bool = False

    def with_new_piece(self, puzzle: Puzzle, random: Random, wanted: Piece | None = None) -> Puzzle | None:
        board, exit = puzzle.start, puzzle.exit
        free, label = (
            free_cells(board),
            wanted.label if wanted else next(fresh_labels({*board.by_label, *puzzle.named})),
        )
        for shape in [wanted.shape] if wanted else random.sample(self.shapes, len(self.shapes)):
            options = [Piece(label, shape).shifted(*corner) for corner in places_for(shape, free)]
            # A vehicle in the target's own lane either blocks it for ever or does nothing.
            options = [
                piece for piece in options if not (exit and exit.serves(replace(piece, label=exit.target)))
            ]
            # Blocks need a gap to slide into.
            if options and len(free) > len(shape):
                return puzzle.starting_from(board.with_pieces([*board.pieces, random.choice(options)]))
        return None

    def filled(self, puzzle: Puzzle, random: Random, count: int) -> Puzzle | None:
        """With `count` pieces. Where the number is open, with as many of them as fit."""
        while len(puzzle.start.pieces) < count:
            fuller = self.with_new_piece(puzzle, random)
            if fuller is None:
                return None if self.pieces else puzzle
            puzzle = fuller
        return puzzle

    def mutated(self, puzzle: Puzzle, random: Random) -> Puzzle | None:
        board = puzzle.start
        if self.moves_walls and board.walls and random.random() < 0.15 and (free := free_cells(board)):
            walls = board.walls ^ {random.choice(sorted(board.walls)), random.choice(sorted(free))}
            return puzzle.starting_from(replace(board, walls=walls))
        loose = [piece for piece in board.pieces if piece.label not in self.kept]
        if loose and random.random() < 0.5:  # neighbours leave a hole that can be filled in new ways
            top, left = random.choice(loose).corner
            loose.sort(key=lambda piece: abs(piece.corner[0] - top) + abs(piece.corner[1] - left))
        else:
            random.shuffle(loose)
        taken = loose[: random.choice((1, 1, 2, 3) if self.pieces else (0, 1, 1, 1, 2, 2, 3))]
        emptier = puzzle.starting_from(
            board.with_pieces(piece for piece in board.pieces if piece not in taken)
        )
        change = random.choice((-1, 0, 0, 1)) if taken else 1
        return self.filled(emptier, random, self.pieces or len(board.pieces) + change)
