"""What a board shows of a puzzle, and in which colours. web/src/board has the page's copy."""

from typing import NamedTuple

from ..core.board import Piece
from ..core.puzzle import Puzzle
from ..core.rules import Rules
from . import art
from .art import COMMON_SHAPES

MOST_OUTLINED = 2  # pieces of a goal; a fuller one needs a board of its own
INK, WHITE = art.COLOURS["ink"], "#fff"


class Paint(NamedTuple):
    face: str
    edge: str
    ink: str = INK


STRONG = [Paint(*each, WHITE) for each in art.STRONG]
SOFT = [Paint(*each) for each in art.SOFT]


def _hash(text: str) -> int:
    total = 0
    for char in text:
        total = (total * 31 + ord(char)) % 9973
    return total


def _own_paint(colour: str) -> Paint:
    rgb = bytes.fromhex(colour[1:])
    # A black piece needs a lighter edge.
    edge = bytes(part + 70 if max(rgb) < 80 else int(part * 0.68 + 0.5) for part in rgb)
    red, green, blue = (((part / 255 + 0.055) / 1.055) ** 2.4 for part in rgb)
    is_dark = 0.2126 * red + 0.7152 * green + 0.0722 * blue < 0.18
    return Paint(colour, f"#{edge.hex()}", WHITE if is_dark else "#000")


class Scene:
    def __init__(self, puzzle: Puzzle, *, of_goal: bool = False) -> None:
        rules, self.board = Rules(puzzle), puzzle.start
        self.pieces = puzzle.goal if of_goal else puzzle.start.pieces
        self.exit, self.vehicles = rules.exit, rules.preset.vehicles
        self.axes, self.colours = dict(puzzle.axes), dict(puzzle.colours)
        self.needs_goal_board = len(puzzle.goal) > MOST_OUTLINED
        wanted = [(goal, _takers(puzzle, goal)) for goal in puzzle.goal if not self.needs_goal_board]
        self.outlines = [] if self.exit else wanted
        self.targets = {label for _, takers in wanted for label in takers}
        self._teams = list(dict.fromkeys([*(takers for _, takers in wanted if takers), *puzzle.groups]))

    def team_paint(self, label: str) -> Paint | None:
        team = next((at for at, members in enumerate(self._teams) if label in members), None)
        return None if team is None else STRONG[team and 1 + (team - 1) % (len(STRONG) - 1)]

    def paint(self, piece: Piece) -> Paint:
        """Blocks of one shape share a colour, as they share a role. Vehicles have one each."""
        if piece.label in self.colours:
            return _own_paint(self.colours[piece.label])
        shape = ",".join(f"{row},{col}" for row, col in piece.shape)
        by_shape = COMMON_SHAPES.index(shape) if shape in COMMON_SHAPES else 4 + _hash(shape) % 5
        soft = SOFT[(_hash(piece.label) if self.vehicles else by_shape) % len(SOFT)]
        return self.team_paint(piece.label) or soft


def _takers(puzzle: Puzzle, goal: Piece) -> tuple[str, ...]:
    """The pieces that a place in the goal is for; none if any like piece will do."""
    if puzzle.match == "label":
        return next((group for group in puzzle.groups if goal.label in group), (goal.label,))
    like = tuple(piece.label for piece in puzzle.start.pieces if piece.shape == goal.shape)
    return like if len(like) == 1 else ()
