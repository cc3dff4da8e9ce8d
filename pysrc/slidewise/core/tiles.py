"""Tile puzzles, such as the 15-puzzle: what makes one, their usual goals, and pushing a row of tiles."""

import re
from typing import Literal

from .board import Board, Cell, Piece, manhattan
from .moves import Move
from .position import Position
from .puzzle import Puzzle
from .rules import Rules

TileGoal = Literal["gap-last", "gap-first", "spiral"]
TILE_GOALS: tuple[TileGoal, ...] = ("gap-last", "gap-first", "spiral")


def has_single_gap(board: Board) -> bool:
    """Whether every piece is one cell, and exactly one cell is free. There may be walls."""
    floor = board.height * board.width - len(board.walls)
    return len(board.pieces) == floor - 1 and all(len(piece.cells) == 1 for piece in board.pieces)


def is_tile_puzzle(rules: Rules) -> bool:
    """Whether it is a plain rectangle of tiles with one gap, each free to slide and with its own home."""
    board, goal = rules.puzzle.start, rules.puzzle.goal
    if board.walls or not has_single_gap(board):
        return False
    if any(len(home.cells) > 1 for home in goal) or {home.label for home in goal} != board.by_label.keys():
        return False
    all_differ = len(set(rules.roles.values())) == len(board.pieces)
    return all_differ and all(len(kind.directions) == 4 for kind in rules.piece_kinds)


def tile_goal(board: Board, name: TileGoal) -> tuple[Piece, ...]:
    """The board's pieces in ascending order, by number or else by letter."""
    rows = [[(row, col) for col in range(board.width)] for row in range(board.height)]
    cells = _spiral(rows) if name == "spiral" else [cell for row in rows for cell in row]
    floor = [cell for cell in cells if cell not in board.walls]
    labels = sorted(board.by_label, key=_rank)
    homes = floor[len(floor) - len(labels) :] if name == "gap-first" else floor
    return tuple(Piece(label, (cell,)) for cell, label in sorted(zip(homes, labels, strict=False)))


def _rank(label: str) -> int:
    return int(label) if re.fullmatch(r"[-+]?\d+", label) else ord(label.lower()[0])


def _spiral(rows: list[list[Cell]]) -> list[Cell]:
    """Clockwise: take the top row, turn the rest anticlockwise, and repeat."""
    cells = []
    while rows:
        cells += rows[0]
        rows = [list(column) for column in zip(*rows[1:], strict=True)][::-1]
    return cells


def pushes(position: Position) -> dict[str, list[Move]]:
    """For each tile in line with the gap, the steps of the tiles that it pushes, and then its own.

    In the row `1 2 3 .`, tile 2 has the steps "3 right" and "2 right".
    """
    owners = position.board.owners()
    found = {}
    for first in position.legal_moves("step"):
        down, right = first.shift
        row, col = position.board.by_label[first.piece].corner
        steps: list[Move] = []
        while (row, col) in owners:
            steps.append(Move(owners[row, col], first.path))
            found[owners[row, col]] = list(steps)
            row, col = row - down, col - right
    return found


def tiles_to_swap(puzzle: Puzzle) -> tuple[str, str] | None:
    """For an unsolvable tile puzzle, the two neighbours whose exchange brings them nearest to their homes."""
    if min(puzzle.start.height, puzzle.start.width) < 2:
        return None
    homes = {piece.label: piece.corner for piece in puzzle.goal}
    owners = puzzle.start.owners()

    def added_distance(pair: tuple[Cell, Cell]) -> int:
        one, other = pair
        before = manhattan(one, homes[owners[one]]) + manhattan(other, homes[owners[other]])
        after = manhattan(other, homes[owners[one]]) + manhattan(one, homes[owners[other]])
        return after - before

    pairs = [
        ((row, col), neighbour)
        for row, col in owners
        for neighbour in ((row + 1, col), (row, col + 1))
        if neighbour in owners
    ]
    one, other = min(pairs, key=added_distance)
    return owners[one], owners[other]
