"""Random changes to a board: pieces come, go and move."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from random import Random

from ..core.board import UPRIGHT, Board, Cell, Piece, fresh_labels, pieces_in
from ..core.budget import Budget
from ..core.jobs import Activity, Job, Progress
from ..core.puzzle import Axis, Puzzle
from ..core.rules import Exit, Rules

Shape = tuple[Cell, ...]
Model = tuple[Shape, Axis | None]  # of a new piece; without an axis, it has what the rules give it


def shapes(*pictures: str) -> tuple[Shape, ...]:
    """A shape that is listed twice is chosen twice as often."""
    return tuple(pieces_in(picture.split("/"))[0].shape for picture in pictures)


VEHICLES = shapes("xx", "x/x") * 3 + shapes("xxx", "x/x/x")
RECTANGLES = shapes("x", "xx", "x/x")
POLYOMINOES = RECTANGLES * 2 + shapes(
    "xx/x.", "xx/.x", "x./xx", ".x/xx", "xxx", "x/x/x", "xxx/.x.", "x./x./xx"
)


def without_axes(palette: Iterable[Shape]) -> tuple[Model, ...]:
    return tuple((shape, None) for shape in palette)


def free_cells(board: Board) -> set[Cell]:
    floor = {(row, col) for row in range(board.height) for col in range(board.width)}
    return floor.difference(board.walls, board.gates, *(piece.cells for piece in board.pieces))


def places_for(shape: Shape, free: set[Cell]) -> list[Cell]:
    corners = ((row, col - shape[0][1]) for row, col in sorted(free))
    return [
        (top, left) for top, left in corners if all((top + row, left + col) in free for row, col in shape)
    ]


def _in_lane(corner: Cell, exit: Exit) -> bool:
    row, col = corner
    return exit.lane == (col if exit.direction in UPRIGHT else row)


@dataclass(frozen=True)
class Mutator:
    models: tuple[Model, ...]
    kept: frozenset[str]  # never taken off the board
    pieces: int | None = None  # how many there must be; None leaves it open
    moves_walls: bool = False

    def with_new_piece(self, puzzle: Puzzle, random: Random) -> Puzzle | None:
        board, rules = puzzle.start, Rules(puzzle)
        free, label = free_cells(board), next(fresh_labels({*board.by_label, *rules.roles}))
        for shape, axis in random.sample(self.models, len(self.models)):
            model, corners = Piece(label, shape), places_for(shape, free)
            is_vehicle = rules.preset.directions(model, axis) == model.axis
            if rules.exit and is_vehicle and rules.exit.direction in model.axis:
                # A vehicle in the target's own lane either blocks it for ever or does nothing.
                corners = [corner for corner in corners if not _in_lane(corner, rules.exit)]
            # Blocks need a gap to slide into.
            if corners and len(free) > len(shape):
                fuller = board.with_pieces([*board.pieces, model.shifted(*random.choice(corners))])
                axes = tuple(sorted([*puzzle.axes, (label, axis)])) if axis else puzzle.axes
                return replace(puzzle, start=fuller, axes=axes)
        return None

    def filled(self, puzzle: Puzzle, random: Random, count: int, budget: Budget) -> Job[Puzzle | None]:
        """With `count` pieces. Where the number is open, with as many of them as fit."""
        while len(puzzle.start.pieces) < count:
            if budget.due():
                yield Progress(Activity.TRYING_LAYOUTS)
            fuller = self.with_new_piece(puzzle, random)
            if fuller is None:
                return None if self.pieces else puzzle
            puzzle = fuller
        return puzzle

    def mutated(self, puzzle: Puzzle, random: Random, budget: Budget) -> Job[Puzzle | None]:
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
        return (yield from self.filled(emptier, random, self.pieces or len(board.pieces) + change, budget))
