"""The map of a puzzle's positions, and finding one's way on it."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass

from ..core.board import Cell
from ..core.jobs import Job
from ..core.moves import Move
from ..core.puzzle import Puzzle
from ..core.replay import replay
from ..design import state_map
from ..design.state_map import StateMap
from ..errors import PuzzleError
from ..search.engines import open_bfs
from ..search.exact import ExactSearch
from ..search.options import SearchOptions
from ..search.state_space import State, StateSpace
from ..support.messages import gettext
from .playing import position_after
from .solving import InvalidSolution, search


@dataclass(frozen=True)
class Legend:
    """How to draw a state of the map: for each slot its label, and its corner at each place."""

    labels: list[str]
    corners: list[list[Cell]]
    leading: int  # the slot by whose place positions are grouped


def draw_map(puzzle: Puzzle, options: SearchOptions) -> Job[tuple[StateMap, Legend]]:
    space, budget = StateSpace(puzzle), options.budget()
    with open_bfs(space, budget) as bfs:
        drawn = yield from state_map.draw_map(bfs, budget)
    corners = [list(map(space.rules.cell_at, domain.anchors)) for domain in space.domains]
    return drawn, Legend(space.labels, corners, state_map.leading_slot(space))


def route(puzzle: Puzzle, state: State, options: SearchOptions) -> Job[tuple[Move, ...]]:
    """The fewest moves from the start to a position of the map."""
    space, budget = StateSpace(puzzle), options.budget()
    with closing(ExactSearch(open_bfs(space, budget), state)) as exact:
        path = yield from exact.run(budget)
    if path is None:
        raise PuzzleError(gettext("That position cannot be reached."))
    moves = space.moves_along(path)
    played = replay(puzzle, moves, may_drive_off=False)
    if played.fault or space.state_of(played.position) != state:
        raise InvalidSolution("A search gave moves that do not lead to their position.")
    return moves


def locate(puzzle: Puzzle, moves: Sequence[Move]) -> State:
    return StateSpace(puzzle).state_of(position_after(puzzle, moves))


def depth_on_map(
    puzzle: Puzzle, moves: Sequence[Move], options: SearchOptions, *, solvable: bool
) -> Job[int | None]:
    """The distance to the goal; or, on the map of an unsolvable puzzle, from the start."""
    if not solvable:
        return len((yield from route(puzzle, locate(puzzle, moves), options)))
    found = yield from search(position_after(puzzle, moves).puzzle, options.budget(), exact_only=True)
    return found.length
