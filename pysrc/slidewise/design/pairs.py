"""Pairs of 4×4 SlidingGame configurations at a wanted distance."""

from random import Random

from ..board import Board, Piece
from ..puzzle import Puzzle
from ..search.engines import Engine, open_sweep
from ..search.space import Space
from ..search.work import Budget, Progress, Work
from .layouts import free_cells, places_for, shapes

GREATEST_DISTANCE = 123
SQUARE, LYING, STANDING, SINGLE = shapes("xx/xx", "xx", "x/x", "x")


def _configuration(random: Random) -> Board:
    board = Board(4, 4, ())
    for label in "#ABC1234":
        shape = SQUARE if label == "#" else SINGLE if label.isdigit() else random.choice((LYING, STANDING))
        corners = places_for(shape, free_cells(board))
        if not corners:
            return _configuration(random)
        board = board.with_pieces([*board.pieces, Piece(label, shape).shifted(*random.choice(corners))])
    return board


def pairing(distance: int, random: Random, budget: Budget, engine: Engine) -> Work[None]:
    """Yields ever more distant pairs, until one is at the distance."""
    best = -1
    while best < min(distance, GREATEST_DISTANCE):
        board, reach = _configuration(random), -1
        # The far end of one search is a good start for the next.
        while best < distance:
            space = Space(Puzzle(board, board.pieces, "blocks", "shape", "step"))
            with open_sweep(engine, space, "step") as sweep:
                yield from sweep.grow(budget, "Trying pairs", depth=distance)
                if sweep.depth <= reach:
                    break
                reach, far = sweep.depth, space.board_of(random.choice(sorted(sweep.layer(sweep.depth))))
            if reach > best:
                best = reach
                yield Progress("Trying pairs", puzzle=space.puzzle.starting_from(far), length=reach)
            board = far
