"""A puzzle: a start board, a goal, and the settings from which `rules` works out what is allowed."""

from dataclasses import dataclass, field, replace
from typing import Literal

from .board import Board, Piece
from .drawable import Drawable
from .moves import Metric

PresetName = Literal["blocks", "rush-hour"]
Match = Literal["shape", "label"]
Axis = Literal["horizontal", "vertical", "both"]
MATCHES: tuple[Match, ...] = ("shape", "label")


@dataclass(frozen=True)
class Puzzle(Drawable):
    """A valid puzzle. `read` and `generate` make them."""

    start: Board
    goal: tuple[Piece, ...]
    rules: PresetName
    match: Match
    metric: Metric
    name: str = ""
    note: str = field(default="", compare=False)  # how its text was read, and what was assumed
    # Both are sorted, so that equal puzzles compare equal.
    axes: tuple[tuple[str, Axis], ...] = ()
    groups: tuple[tuple[str, ...], ...] = ()
    ignored: tuple[str, ...] = field(default=(), compare=False)  # the parts of its text that the note lists
    goal_assumed: bool = field(default=False, compare=False)  # of tiles, whose text gave none
    colours: tuple[tuple[str, str], ...] = field(default=(), compare=False)  # label and #rrggbb
    id: str = field(default="", compare=False)  # by which an answer may name it
    stated_length: int | None = field(default=None, compare=False)  # the optimum that its file claims

    def counted_in(self, metric: Metric | None) -> "Puzzle":
        return replace(self, metric=metric, stated_length=None) if metric and metric != self.metric else self

    def starting_from(self, board: Board) -> "Puzzle":
        """A piece that the board lacks also leaves the axes and its group."""
        if not (self.axes or self.groups):
            return replace(self, start=board, stated_length=None)
        axes = tuple(entry for entry in self.axes if entry[0] in board.by_label)
        groups = (tuple(label for label in group if label in board.by_label) for group in self.groups)
        kept_groups = tuple(sorted(group for group in groups if len(group) > 1))
        return replace(self, start=board, axes=axes, groups=kept_groups, stated_length=None)


def check_puzzle(puzzle: object) -> None:
    if not isinstance(puzzle, Puzzle):
        raise TypeError(f"Expected a Puzzle, not {type(puzzle).__name__}. slidewise.read makes one.")
