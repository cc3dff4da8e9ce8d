"""Moves, and how each metric counts them."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from ..support.messages import ngettext
from .board import SHIFTS, Cell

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
        """In the notation `words`, which is English in every language."""
        stretches = (f"{DIRECTION_WORDS[letter]} {distance}" for letter, distance in self.runs())
        return f"{self.piece} {' then '.join(stretches)}"


def straight_path(down: int, right: int) -> str:
    """Up or down first, then across. For (-1, 2) it is "URR"."""
    vertical = "D" if down > 0 else "U"
    horizontal = "R" if right > 0 else "L"
    return vertical * abs(down) + horizontal * abs(right)


def costs_one(path: str, metric: Metric) -> bool:
    if metric == "step":
        return len(path) == 1
    if metric == "slide":
        return len(set(path)) == 1
    return bool(path)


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


def format_length(count: int, metric: Metric) -> str:
    """A length with its unit, such as "12 slides"."""
    if metric == "step":
        return ngettext("{count} step", "{count} steps", count)
    if metric == "slide":
        return ngettext("{count} slide", "{count} slides", count)
    return ngettext("{count} move", "{count} moves", count)
