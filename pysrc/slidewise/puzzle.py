"""A puzzle: a start board, rules and a goal."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

from .board import SHIFTS, Board, Piece
from .moves import Metric

Rules = Literal["blocks", "rush-hour"]
Match = Literal["shape", "label"]
RULES: tuple[Rules, ...] = ("blocks", "rush-hour")
MATCHES: tuple[Match, ...] = ("shape", "label")
DEFAULT_MATCH: dict[Rules, Match] = {"blocks": "shape", "rush-hour": "label"}
DEFAULT_METRIC: dict[Rules, Metric] = {"blocks": "step", "rush-hour": "slide"}
SIDES = {"R": "right", "L": "left", "U": "top", "D": "bottom"}


@dataclass(frozen=True)
class Exit:
    """The gap in the frame through which the target leaves."""

    target: str
    direction: str
    lane: int  # the row of a side exit, or the column of one at the top or bottom

    def serves(self, piece: Piece) -> bool:
        lane = piece.corner[0 if self.direction in "LR" else 1]
        return piece.label == self.target and self.direction in piece.axis and lane == self.lane


@dataclass(frozen=True)
class Puzzle:
    """A valid puzzle. `read` and `generate` make them."""

    start: Board
    goal: tuple[Piece, ...]
    rules: Rules
    match: Match
    metric: Metric
    name: str = ""
    note: str = field(default="", compare=False)  # how its text was read, and what was assumed

    @cached_property
    def named(self) -> frozenset[str]:
        """The pieces that the goal asks for by label. Only they may enter a gate."""
        return frozenset(piece.label for piece in self.goal if self.match == "label")

    @cached_property
    def exit(self) -> Exit | None:
        """A Rush Hour puzzle has an exit where its goal is one vehicle with its nose at the frame."""
        if self.rules != "rush-hour" or len(self.goal) != 1 or self.match != "label":
            return None
        target = self.goal[0]
        for direction in reversed(target.axis):
            if not all(map(self.start.holds, target.shifted(*SHIFTS[direction]).cells)):
                return Exit(target.label, direction, target.corner[0 if direction in "LR" else 1])
        return None

    def directions(self, piece: Piece) -> str:
        return piece.axis if self.rules == "rush-hour" else "UDLR"

    def is_solved_by(self, board: Board) -> bool:
        if self.match == "label":
            return all(board.by_label.get(wanted.label) == wanted for wanted in self.goal)
        return {wanted.cells for wanted in self.goal} <= {piece.cells for piece in board.pieces}

    def counted_in(self, metric: Metric | None) -> "Puzzle":
        return replace(self, metric=metric or self.metric)

    def starting_from(self, board: Board) -> "Puzzle":
        return replace(self, start=board)


def at_exit(board: Board, target: Piece, direction: str) -> Piece:
    """The target, driven along its lane until it touches the frame."""
    (top, left), (height, width) = target.corner, target.size
    shifts = {
        "U": (-top, 0),
        "D": (board.height - height - top, 0),
        "L": (0, -left),
        "R": (0, board.width - width - left),
    }
    return target.shifted(*shifts[direction])
