"""Moves among tiles with one gap, which need name only the way or only the tile."""

import re
from collections.abc import Sequence
from functools import partial

from ...board import SHIFTS, Cell
from ...limits import MAX_MOVES
from ...moves import DIRECTION_WORDS, Move
from ...position import IllegalMove, Position
from ...puzzle import Puzzle
from ...referee.replay import Attempt, replay
from ..text import Line

OPPOSITES = {"U": "D", "D": "U", "L": "R", "R": "L"}
WORDS = {word: letter for letter, word in DIRECTION_WORDS.items()}


def _gap(position: Position) -> Cell:
    board = position.board
    taken = board.owners().keys() | board.walls
    return next(
        (row, col) for row in range(board.height) for col in range(board.width) if (row, col) not in taken
    )


def _into_gap(direction: str, position: Position) -> Move:
    (row, col), (down, right) = _gap(position), SHIFTS[direction]
    if label := position.board.owners().get((row - down, col - right)):
        return Move(label, direction)
    raise IllegalMove(f"No tile can move {DIRECTION_WORDS[direction]} into the gap.", (), ((row, col),))


def _tile(label: str, position: Position) -> Move:
    if path := max(position.routes(label).values(), default=""):
        return Move(label, path)
    raise IllegalMove(f"Tile {label} is not beside the gap.", (label,), position.board.by_label[label].cells)


def read(lines: Sequence[Line], puzzle: Puzzle) -> list[Attempt] | None:
    """None unless the text is such a list, perhaps beneath its length."""
    board = puzzle.start
    one_gap = len(board.pieces) + len(board.walls) + 1 == board.height * board.width
    if not one_gap or any(len(piece.cells) > 1 for piece in board.pieces):
        return None
    words = [word for line in lines for word in re.findall(r"\w+|[-+]\d", line.text)]
    ways = "".join(
        WORDS.get(word.lower(), word.upper()) for word in words[bool(lines[0].numbers()) and len(lines) > 1 :]
    )
    if re.fullmatch("[UDLR]+", ways) and board.by_label.keys().isdisjoint("UDLR"):
        if len(ways) > MAX_MOVES:
            return [partial(_into_gap, way) for way in ways]  # for the caller to refuse
        # They are usually the gap's directions, and sometimes the tile's.
        readings = [
            [partial(_into_gap, way) for way in each] for each in (map(OPPOSITES.__getitem__, ways), ways)
        ]
        played = [replay(puzzle, each) for each in readings]
        fit = [(each.position.is_solved, each.fault is None) for each in played]
        return [*readings[fit[1] > fit[0]]]
    in_one_list = len(lines) == 1 or len(lines) == len(words)
    if in_one_list and words and board.by_label.keys() >= set(words) and all(map(str.isdigit, words)):
        return [partial(_tile, word) for word in words]
    return None
