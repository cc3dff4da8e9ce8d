"""Pairs of 4×4 SlidingGame configurations at a wanted distance."""

from random import Random

from ..core.board import Board, Cell, Piece
from ..core.budget import Budget
from ..core.jobs import Activity, Job, Progress
from ..core.moves import format_length
from ..core.puzzle import Puzzle
from ..search.engines import open_bfs
from ..search.state_space import StateSpace
from ..support.messages import gettext
from .mutations import free_cells, places_for, shapes

GREATEST_DISTANCE = 123
SQUARE, LYING, STANDING, SINGLE = shapes("xx/xx", "xx", "x/x", "x")


def _shape_of(label: str, random: Random) -> tuple[Cell, ...]:
    if label in "ABC":
        return random.choice((LYING, STANDING))
    return SQUARE if label == "#" else SINGLE


def _configuration(random: Random) -> Board:
    board = Board(4, 4, ())
    for label in "#ABC1234":
        shape = _shape_of(label, random)
        corners = places_for(shape, free_cells(board))
        if not corners:
            return _configuration(random)
        board = board.with_pieces([*board.pieces, Piece(label, shape).shifted(*random.choice(corners))])
    return board


def beyond_greatest_distance() -> str:
    return gettext("No pair is more than {length} apart.", length=format_length(GREATEST_DISTANCE, "step"))


def find_pair(distance: int, random: Random, budget: Budget) -> Job[None]:
    """Yields ever more distant pairs, until one is at the distance."""
    best = -1
    while best < min(distance, GREATEST_DISTANCE):
        board = _configuration(random)
        depth = -1
        # The far end of one search is a good start for the next.
        while best < distance:
            space = StateSpace(Puzzle(board, board.pieces, rules="blocks", match="shape", metric="step"))
            with open_bfs(space, budget) as bfs:
                yield from bfs.grow(budget, Activity.TRYING_PAIRS, depth=distance)
                if bfs.depth <= depth:
                    break
                depth = bfs.depth
                far = space.board_of(random.choice(sorted(bfs.layer(depth))))
            if depth > best:
                best = depth
                yield Progress(Activity.TRYING_PAIRS, puzzle=space.puzzle.starting_from(far), length=depth)
            board = far
