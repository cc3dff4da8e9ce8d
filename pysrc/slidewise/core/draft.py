"""A puzzle as it was typed or drawn, and the one place that decides whether it is valid."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from ..errors import Problem, PuzzleError
from ..support.limits import MAX_NAME
from ..support.messages import gettext
from .board import EMPTY, GATE, WALL, Board, Cell, Grid, Piece, cells_by_label, pieces_among, pieces_in
from .moves import Metric
from .puzzle import Axis, Match, PresetName, Puzzle
from .rules import PRESETS, Preset, Rules
from .validation import Subject, fits_limits, goal_problems, grid_problems, is_rectangle, start_problems


@dataclass
class Draft:
    rules: PresetName
    start: Grid
    goal: Grid
    match: Match | None = None  # None leaves it to the preset, as for the metric
    metric: Metric | None = None
    name: str = ""
    gates: frozenset[Cell] = frozenset()  # besides those that `start` shows
    axes: dict[str, Axis] = field(default_factory=dict)
    groups: list[list[str]] = field(default_factory=list)
    colours: dict[str, str] = field(default_factory=dict)
    id: str = ""

    @classmethod
    def of(cls, puzzle: Puzzle) -> "Draft":
        board = puzzle.start
        return cls(
            rules=puzzle.rules,
            start=board.grid(),
            goal=Board(board.height, board.width, puzzle.goal, board.walls).grid(),
            match=puzzle.match,
            metric=puzzle.metric,
            name=puzzle.name,
            gates=board.gates.intersection(board.owners()) if board.gates else frozenset(),
            axes=dict(puzzle.axes),
            groups=list(map(list, puzzle.groups)),
            colours={label: colour for label, colour in puzzle.colours if label in board.by_label},
        )

    @property
    def preset(self) -> Preset:
        return PRESETS[self.rules]

    @property
    def has_board(self) -> bool:
        """Whether the start is a rectangle of a size that is allowed."""
        return is_rectangle(self.start) and fits_limits(self.start)

    def board(self) -> Board:
        marked = cells_by_label(self.start)
        walls, gates = frozenset(marked.get(WALL, ())), self.gates.union(marked.get(GATE, ()))
        return Board(len(self.start), len(self.start[0]), pieces_among(marked), walls, gates)

    def set_goal(self, pieces: Iterable[Piece]) -> None:
        """Draws these pieces among the start's walls."""
        owners = {cell: piece.label for piece in pieces for cell in piece.cells}
        self.goal = [
            [owners.get((row, col), WALL if label == WALL else EMPTY) for col, label in enumerate(labels)]
            for row, labels in enumerate(self.start)
        ]

    def build(self) -> Puzzle:
        """Raises PuzzleError with all its problems."""
        puzzle, problems = self.checked()
        if problems or not puzzle:
            raise PuzzleError(*problems)
        return puzzle

    def unchecked(self) -> Puzzle:
        """For asking the rules about a draft that has a board, but may have problems."""
        return Puzzle(
            start=self.board(),
            goal=pieces_in(self.goal),
            rules=self.rules,
            match=self.match or self.preset.match,
            metric=self.metric or self.preset.metric,
            name=self.name,
            axes=tuple(sorted(self.axes.items())),
            groups=tuple(sorted(tuple(sorted(group)) for group in self.groups if len(group) > 1)),
            colours=tuple(self.colours.items()),
            id=self.id,
        )

    def problems(self) -> list[Problem]:
        return self.checked()[1]

    def checked(self, *, with_goal: bool = True) -> tuple[Puzzle | None, list[Problem]]:
        """The puzzle, if it has a board, and its problems. The goal need not be held against the start."""
        problems = list(grid_problems(self.start, Subject.START))
        puzzle = None if problems else self.unchecked()
        if self.goal:
            problems += grid_problems(self.goal, Subject.GOAL)
        if puzzle:
            rules = Rules(puzzle)
            problems += start_problems(rules)
            if with_goal and (not self.goal or is_rectangle(self.goal)):
                problems += goal_problems(rules, self.goal)
        if len(self.name) > MAX_NAME:
            message = gettext("The name is too long: the limit is {limit} characters.", limit=MAX_NAME)
            problems.append(Problem(message))
        return puzzle, problems
