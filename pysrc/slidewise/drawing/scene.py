"""What a board shows of a puzzle, and in which colours. web/src/board has the page's copy."""

from typing import NamedTuple

from ..core.board import Board, Piece
from ..core.puzzle import Puzzle
from ..core.rules import Rules
from . import art
from .art import COMMON_SHAPES
from .huarong_dao import cast_of

MOST_OUTLINED = 2  # a goal of more pieces than this is drawn on a board of its own
INK, WHITE = art.COLOURS["ink"], "#fff"


class Paint(NamedTuple):
    face: str
    edge: str
    ink: str = INK


class Opening(NamedTuple):
    """A gap in the frame, `lanes` cells wide from `lane` on."""

    direction: str
    lane: int
    lanes: int
    target: str


STRONG = [Paint(*each, WHITE) for each in art.STRONG]
SOFT = [Paint(*each) for each in art.SOFT]


def _hash(text: str) -> int:
    total = 0
    for char in text:
        total = (total * 31 + ord(char)) % 9973
    return total


def _own_paint(colour: str) -> Paint:
    """For a piece whose colour the puzzle gives, as "#rrggbb"."""
    rgb = bytes.fromhex(colour[1:])
    # A black piece needs a lighter edge.
    edge = bytes(part + 70 if max(rgb) < 80 else int(part * 0.68 + 0.5) for part in rgb)
    red, green, blue = (((part / 255 + 0.055) / 1.055) ** 2.4 for part in rgb)
    luminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue
    return Paint(colour, f"#{edge.hex()}", WHITE if luminance < 0.18 else "#000")


def _paint_of_shape(piece: Piece) -> Paint:
    shape = ",".join(f"{row},{col}" for row, col in piece.shape)
    if shape in COMMON_SHAPES:
        return SOFT[COMMON_SHAPES.index(shape)]
    others = SOFT[len(COMMON_SHAPES) :]
    return others[_hash(shape) % len(others)]


class Scene:
    """A team is a set of pieces that share a strong colour: the targets of one subgoal, or a group."""

    def __init__(self, puzzle: Puzzle, *, of_goal: bool = False) -> None:
        rules = Rules(puzzle)
        self.board = puzzle.start
        self.pieces = puzzle.goal if of_goal else puzzle.start.pieces
        self.exit = rules.exit
        self.has_vehicles = rules.preset.vehicles
        self.axes = dict(puzzle.axes)
        self.colours = dict(puzzle.colours)
        self.needs_goal_board = len(puzzle.goal) > MOST_OUTLINED
        subgoals = () if self.needs_goal_board else puzzle.goal
        marked = [(subgoal, _targets_of(subgoal, puzzle)) for subgoal in subgoals]
        self.openings: list[Opening] = []
        self.outlines: list[tuple[Piece, tuple[str, ...]]] = []
        if self.exit:
            self.openings.append(Opening(self.exit.direction, self.exit.lane, 1, self.exit.target))
        else:
            self._mark_goal(marked)
        self.cast = cast_of(puzzle.start)
        self.targets = {label for _, targets in marked for label in targets}
        teams = [targets for _, targets in marked if targets]
        self._teams = list(dict.fromkeys([*teams, *puzzle.groups]))

    def _mark_goal(self, subgoals: list[tuple[Piece, tuple[str, ...]]]) -> None:
        for subgoal, targets in subgoals:
            # Among vehicles a gap would promise that the target drives off, which only an exit allows.
            if targets and not self.has_vehicles and (opening := _opening(subgoal, targets[0], self.board)):
                self.openings.append(opening)
            else:
                self.outlines.append((subgoal, targets))

    def team_paint(self, label: str) -> Paint | None:
        team = next((at for at, members in enumerate(self._teams) if label in members), None)
        if team is None:
            return None
        red, *others = STRONG
        return red if team == 0 else others[(team - 1) % len(others)]

    def paint(self, piece: Piece) -> Paint:
        """Blocks of one shape share a colour, as they share a role. Vehicles have one each."""
        if role := self.cast.get(piece.label):
            return STRONG[0] if role.lettering == art.LORD else Paint(art.WOOD["face"], art.WOOD["edge"])
        if piece.label in self.colours:
            return _own_paint(self.colours[piece.label])
        if paint := self.team_paint(piece.label):
            return paint
        if self.has_vehicles:
            return SOFT[_hash(piece.label) % len(SOFT)]
        return _paint_of_shape(piece)


def _targets_of(subgoal: Piece, puzzle: Puzzle) -> tuple[str, ...]:
    """The labels of the pieces that a subgoal is for; none if any of several like pieces will do."""
    if puzzle.match == "label":
        return next((group for group in puzzle.groups if subgoal.label in group), (subgoal.label,))
    like = tuple(piece.label for piece in puzzle.start.pieces if piece.shape == subgoal.shape)
    return like if len(like) == 1 else ()


def _opening(subgoal: Piece, target: str, board: Board) -> Opening | None:
    """For a rectangle that lies against the frame. In a corner, the bottom or top is preferred."""
    (top, left), (height, width) = subgoal.corner, subgoal.size
    if len(subgoal.cells) < height * width:
        return None
    # A side that the piece could never leave says nothing about where it must go.
    if height < board.height and top in (0, board.height - height):
        return Opening("D" if top else "U", left, width, target)
    if width < board.width and left in (0, board.width - width):
        return Opening("R" if left else "L", top, height, target)
    return None
