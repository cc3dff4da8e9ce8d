"""Random changes to a board: pieces come, go and move."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from ..core.board import UPRIGHT, Board, Cell, Piece, fresh_labels, manhattan, pieces_in
from ..core.budget import Budget
from ..core.jobs import Activity, Job, Progress
from ..core.puzzle import Axis, Puzzle
from ..core.rules import Exit, Rules
from .piece_sets import Orientations, axis_for, orientations_of

Shape = tuple[Cell, ...]
Template = tuple[Shape, Axis | None]  # for a new piece; without an axis, it moves as the rules say


def shapes(*pictures: str) -> tuple[Shape, ...]:
    """A shape that is listed twice is chosen twice as often."""
    return tuple(pieces_in(picture.split("/"))[0].shape for picture in pictures)


VEHICLES = shapes("xx", "x/x") * 3 + shapes("xxx", "x/x/x")
RECTANGLES = shapes("x", "xx", "x/x")
POLYOMINOES = RECTANGLES * 2 + shapes(
    "xx/x.", "xx/.x", "x./xx", ".x/xx", "xxx", "x/x/x", "xxx/.x.", "x./x./xx"
)


def without_axes(palette: Iterable[Shape]) -> tuple[Template, ...]:
    return tuple((shape, None) for shape in palette)


def free_cells(board: Board) -> set[Cell]:
    floor = {(row, col) for row in range(board.height) for col in range(board.width)}
    return floor.difference(board.walls, board.gates, *(piece.cells for piece in board.pieces))


def places_for(shape: Shape, free: set[Cell]) -> list[Cell]:
    """The top left corners at which the shape would cover only free cells."""
    corners = ((row, col - shape[0][1]) for row, col in sorted(free))
    return [
        (top, left) for top, left in corners if all((top + row, left + col) in free for row, col in shape)
    ]


def _in_lane(corner: Cell, exit: Exit) -> bool:
    row, col = corner
    return exit.lane == (col if exit.direction in UPRIGHT else row)


class Stock(NamedTuple):
    """The pieces that a board may have, besides those that are kept."""

    counts: Counter[Orientations]
    turn: bool

    def available(self, templates: Iterable[Template], rules: Rules, kept: frozenset[str]) -> list[Template]:
        placed = (rules.kind_of(piece) for piece in rules.puzzle.start.pieces if piece.label not in kept)
        left = self.counts - Counter(orientations_of(kind, self.turn) for kind in placed)
        kinds = {(kind.shape, axis_for(kind, rules)) for orientations in left for kind in orientations}
        return [template for template in templates if template in kinds]


@dataclass(frozen=True)
class Mutator:
    templates: tuple[Template, ...]
    kept: frozenset[str]  # never taken off the board
    piece_count: int | None = None  # None allows any number
    moves_walls: bool = False
    stock: Stock | None = None  # None allows any number of each template

    def with_new_piece(self, puzzle: Puzzle, random: Random) -> Puzzle | None:
        """None if no template fits."""
        board = puzzle.start
        rules = Rules(puzzle)
        free = free_cells(board)
        label = next(fresh_labels({*board.by_label, *rules.roles}))
        templates = self.stock.available(self.templates, rules, self.kept) if self.stock else self.templates
        for shape, axis in random.sample(templates, len(templates)):
            piece = Piece(label, shape)
            corners = places_for(shape, free)
            is_vehicle = rules.preset.directions(piece, axis) == piece.axis
            if rules.exit and is_vehicle and rules.exit.direction in piece.axis:
                # A vehicle in the target's own lane either blocks it for ever or does nothing.
                corners = [corner for corner in corners if not _in_lane(corner, rules.exit)]
            # Blocks need a gap to slide into.
            if corners and len(free) > len(shape):
                fuller = board.with_pieces([*board.pieces, piece.shifted(*random.choice(corners))])
                axes = tuple(sorted([*puzzle.axes, (label, axis)])) if axis else puzzle.axes
                return replace(puzzle, start=fuller, axes=axes)
        return None

    def filled(self, puzzle: Puzzle, random: Random, count: int, budget: Budget) -> Job[Puzzle | None]:
        """With `count` pieces. If any number is allowed, with as many of them as fit."""
        while len(puzzle.start.pieces) < count:
            if budget.due():
                yield Progress(Activity.TRYING_LAYOUTS)
            fuller = self.with_new_piece(puzzle, random)
            if fuller is None:
                return None if self.piece_count else puzzle
            puzzle = fuller
        return puzzle

    def mutated(self, puzzle: Puzzle, random: Random, budget: Budget) -> Job[Puzzle | None]:
        """With one wall moved, or else with a few pieces taken off and about as many put on."""
        board = puzzle.start
        if self.moves_walls and board.walls and random.random() < 0.15 and (free := free_cells(board)):
            old_wall = random.choice(sorted(board.walls))
            new_wall = random.choice(sorted(free))
            return puzzle.starting_from(replace(board, walls=board.walls ^ {old_wall, new_wall}))
        removed = self._pieces_to_remove(board, random)
        others = (piece for piece in board.pieces if piece not in removed)
        emptier = puzzle.starting_from(board.with_pieces(others))
        change = random.choice((-1, 0, 0, 1)) if removed else 1
        count = self.piece_count or len(board.pieces) + change
        return (yield from self.filled(emptier, random, count, budget))

    def _pieces_to_remove(self, board: Board, random: Random) -> list[Piece]:
        removable = [piece for piece in board.pieces if piece.label not in self.kept]
        if removable and random.random() < 0.5:
            # Pieces that are close together leave one large hole, which other shapes can fill.
            centre = random.choice(removable).corner
            removable.sort(key=lambda piece: manhattan(piece.corner, centre))
        else:
            random.shuffle(removable)
        count = random.choice((1, 1, 2, 3) if self.piece_count else (0, 1, 1, 1, 2, 2, 3))
        return removable[:count]
