"""Moves, and how each metric counts them."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from .board import SHIFTS, Cell
from .words import counted

Metric = Literal["step", "slide", "move"]
METRICS: tuple[Metric, ...] = ("step", "slide", "move")
DIRECTION_WORDS = {"U": "up", "D": "down", "L": "left", "R": "right"}


@dataclass(frozen=True)
class Move:
    """A piece's label, and one of U, D, L and R for each cell that it travels."""

    piece: str
    path: str

    @property
    def shift(self) -> Cell:
        return self.path.count("D") - self.path.count("U"), self.path.count("R") - self.path.count("L")

    def runs(self) -> list[tuple[str, int]]:
        """The straight stretches of the path: a direction and a distance for each."""
        return [(letter, len(list(run))) for letter, run in groupby(self.path)]

    def __str__(self) -> str:
        stretches = (f"{DIRECTION_WORDS[letter]} {distance}" for letter, distance in self.runs())
        return f"{self.piece} {' then '.join(stretches)}"


def straight_path(down: int, right: int) -> str:
    return "U" * -down + "D" * down + "L" * -right + "R" * right


def regroup(moves: Iterable[Move], metric: Metric) -> list[Move]:
    """The same travel, cut so that each item is one step, one slide or one move."""
    regrouped = []
    for label, turns in groupby(moves, key=lambda move: move.piece):
        whole = Move(label, "".join(move.path for move in turns))
        if metric == "step":
            regrouped += [Move(label, letter) for letter in whole.path]
        elif metric == "slide":
            regrouped += [Move(label, letter * distance) for letter, distance in whole.runs()]
        elif whole.path:
            regrouped.append(whole)
    return regrouped


def without_returns(moves: Iterable[Move]) -> list[Move]:
    """The moves as a player counts them: a piece that is put back has not moved."""
    kept: list[Move] = []
    for move in moves:
        earlier = kept.pop().path if kept and kept[-1].piece == move.piece else ""
        if path := _without_loops(earlier + move.path):
            kept.append(Move(move.piece, path))
    return kept


def _without_loops(path: str) -> str:
    visited, letters = [(0, 0)], list[str]()
    for letter in path:
        cell = visited[-1][0] + SHIFTS[letter][0], visited[-1][1] + SHIFTS[letter][1]
        if cell in visited:
            back = visited.index(cell)
            del visited[back + 1 :], letters[back:]
        else:
            visited.append(cell)
            letters.append(letter)
    return "".join(letters)


def describe_travel(move: Move) -> str:
    """For a straight move: "3 cells to the right"."""
    way = DIRECTION_WORDS[move.path[0]]
    return f"{counted(len(move.path), 'cell')} {'to the ' if move.path[0] in 'LR' else ''}{way}"
