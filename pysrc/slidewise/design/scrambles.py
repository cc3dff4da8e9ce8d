"""Scrambles of numbered tiles: any that can be solved, or one of a proved length."""

from collections.abc import Sequence
from itertools import islice
from random import Random

from ..core.board import Board, Piece
from ..core.budget import Budget, LimitReached
from ..core.jobs import Activity, Job, Progress, reported_as
from ..core.position import Position
from ..core.puzzle import Puzzle
from ..search.engines import open_bfs
from ..search.layered import LayeredSearch
from ..search.solver import prove
from ..search.state_space import StateSpace
from ..search.tiles.board import MOST_SMALL_CELLS
from ..search.unsolvable import impossibility
from .recipes import Recipe


def _with_tiles(solved: Puzzle, order: Sequence[int]) -> Puzzle:
    """`order` has the number of the tile in each cell, and 0 for the gap."""
    width = solved.start.width
    tiles = tuple(Piece(str(tile), (divmod(at, width),)) for at, tile in enumerate(order) if tile)
    return solved.starting_from(solved.start.with_pieces(tiles))


def solved_tiles(recipe: Recipe) -> Puzzle:
    height, width = recipe.board_size
    tiles = tuple(Piece(str(cell + 1), (divmod(cell, width),)) for cell in range(height * width - 1))
    return Puzzle(
        Board(height, width, tiles), tiles, rules="blocks", match="label", metric=recipe.metric or "step"
    )


def shuffled(solved: Puzzle, random: Random) -> Puzzle:
    """Every solvable start but the goal is as likely as any other."""
    order = list(range(len(solved.goal) + 1))
    while True:
        random.shuffle(order)
        if (puzzle := _with_tiles(solved, order)) != solved and not impossibility(StateSpace(puzzle)):
            return puzzle


def _walked(position: Position, steps: int, random: Random) -> Position:
    """After a random walk that never undoes its last step."""
    last = ""
    for _ in range(steps):
        move = random.choice([each for each in position.legal_moves() if each.piece != last])
        position = position.after(move)
        last = move.piece
    return position


def find_scramble(solved: Puzzle, length: int, random: Random, budget: Budget) -> Job[None]:
    """Reports puzzles whose proved optima come ever nearer to the length."""
    find = _pick_from_layer if len(solved.goal) < MOST_SMALL_CELLS else _walk_outwards
    return find(solved, length, random, budget)


def _pick_from_layer(solved: Puzzle, length: int, random: Random, budget: Budget) -> Job[None]:
    """For a small board: a random position at that distance, or at the greatest that there is."""
    space = StateSpace(solved.counted_in("step"))
    with open_bfs(space, budget) as bfs:
        yield from bfs.grow(budget, Activity.TRYING_LAYOUTS, depth=length)
        state = next(islice(bfs.layer(bfs.depth), random.randrange(bfs.sizes[-1]), None))
        yield Progress(
            Activity.TRYING_LAYOUTS, puzzle=solved.starting_from(space.board_of(state)), length=bfs.depth
        )


def _walk_outwards(solved: Puzzle, length: int, random: Random, budget: Budget) -> Job[None]:
    """For a large board: walks on from the best scramble so far, and solves it to learn its length."""
    best = Position(solved)
    reached = 0
    while reached < length:
        farther = _walked(best, length - reached + 2 * random.randrange(3), random)
        proof = yield from reported_as(Activity.TRYING_LAYOUTS, prove(farther.puzzle, budget.part(1)))
        if proof.moves is None or proof.optimum is None:
            raise LimitReached("time" if budget.left < 0 else "memory")
        if proof.optimum >= reached:
            # If it went too far, play the first moves back: the rest of a shortest solution is shortest too.
            best = farther
            for move in proof.moves[: max(0, proof.optimum - length)]:
                best = best.after(move)
            reached = min(length, proof.optimum)
            yield Progress(Activity.TRYING_LAYOUTS, puzzle=best.puzzle, length=reached)
        if budget.due():
            yield Progress(Activity.TRYING_LAYOUTS)


def survey_near_goal(bfs: LayeredSearch, enough: int, budget: Budget) -> Job[None]:
    """From the solved tiles: all layers of a small board, and otherwise until one has so many positions."""
    is_small = len(bfs.origin) < MOST_SMALL_CELLS
    while not bfs.exhausted and (is_small or bfs.sizes[-1] < enough):
        yield from bfs.grow(budget, Activity.TRYING_LAYOUTS, depth=bfs.depth + 1)
