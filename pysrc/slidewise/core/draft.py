"""A puzzle as it was typed or drawn, and the one place that decides whether it is valid."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace

from ..errors import GridName, Problem, PuzzleError
from ..support.limits import MAX_NAME
from ..support.messages import gettext
from .board import GATE, WALL, Board, Cell, Grid, cells_by_label, pieces_among, pieces_in
from .moves import Metric
from .puzzle import Axis, Match, PresetName, Puzzle
from .rules import PRESETS, Preset, Rules
from .tiles import TileGoal
from .validation import Subject, goal_problems, grid_problems, is_rectangle, start_problems

Spot = tuple[int, int]  # a line and a column of the source text
Spots = dict[tuple[GridName, Cell], Spot]


@dataclass
class Draft:
    rules: PresetName
    start: Grid
    goal: Grid
    match: Match | None = None
    metric: Metric | None = None
    name: str = ""
    gates: frozenset[Cell] = frozenset()  # besides those that `start` shows
    axes: dict[str, Axis] = field(default_factory=dict)
    groups: list[list[str]] = field(default_factory=list)
    colours: dict[str, str] = field(default_factory=dict)
    id: str = ""
    # Where it was read from: the whole, and each cell if the format has cells.
    spot: Spot | None = None
    spots: Spots = field(default_factory=dict)
    find_spots: Callable[[], Spots] = dict  # for those that are slow to find, and only faults need
    # What the reader took the text for, what it assumed and left out, and the faults that only it could see.
    read_as: str = ""
    assumed: list[str] = field(default_factory=list)
    ignored: list[str] = field(default_factory=list)
    faults: list[Problem] = field(default_factory=list)
    tile_goal: TileGoal | None = None  # the usual goal that it was given
    goal_assumed: bool = False
    cost: float = 0  # of a guess: the likeliest has the least
    choices: tuple["Draft", ...] = ()  # of a faulty draft: the valid ones that the input could mean

    @classmethod
    def of(cls, puzzle: Puzzle) -> "Draft":
        board = puzzle.start
        goal = Board(board.height, board.width, puzzle.goal, board.walls)
        covered = board.gates.intersection(board.owners())
        colours = {label: colour for label, colour in puzzle.colours if label in board.by_label}
        settings = puzzle.match, puzzle.metric, puzzle.name, covered, dict(puzzle.axes)
        return cls(
            puzzle.rules, board.grid(), goal.grid(), *settings, list(map(list, puzzle.groups)), colours
        )

    @property
    def preset(self) -> Preset:
        return PRESETS[self.rules]

    def board(self) -> Board:
        marked = cells_by_label(self.start)
        walls, gates = frozenset(marked.get(WALL, ())), self.gates.union(marked.get(GATE, ()))
        return Board(len(self.start), len(self.start[0]), pieces_among(marked), walls, gates)

    def build(self) -> Puzzle:
        puzzle, problems = self._checked()
        if problems or not puzzle:
            raise PuzzleError(*problems, choices=tuple(choice.unchecked() for choice in self.choices))
        return puzzle

    def unchecked(self) -> Puzzle:
        """For asking the rules about a draft that has a board, but may have problems."""
        match, metric = self.match or self.preset.match, self.metric or self.preset.metric
        groups = tuple(sorted(tuple(sorted(group)) for group in self.groups if len(group) > 1))
        settings = self.rules, match, metric, self.name, self.note(), tuple(sorted(self.axes.items())), groups
        return Puzzle(
            self.board(),
            pieces_in(self.goal),
            *settings,
            tuple(self.ignored),
            self.goal_assumed,
            tuple(self.colours.items()),
            self.id,
        )

    def note(self) -> str:
        if not (self.read_as and self.start):
            return ""
        read_as = f"Read as {self.read_as}, {len(self.start)}×{len(self.start[0])}"
        return "; ".join([read_as, *self.assumed, *(f"ignored {part}" for part in self.ignored)])

    def problems(self) -> list[Problem]:
        return self._checked()[1]

    def _checked(self) -> tuple[Puzzle | None, list[Problem]]:
        if self.faults and not self.start:  # nothing of a board was read
            return None, self.located(self.faults)
        found = [*self.faults, *grid_problems(self.start, Subject.START)]
        puzzle = self.unchecked() if len(found) == len(self.faults) else None
        if self.goal:
            found += grid_problems(self.goal, Subject.GOAL)
        if puzzle:
            rules = Rules(puzzle)
            found += start_problems(rules)
            if not self.faults and (not self.goal or is_rectangle(self.goal)):
                found += goal_problems(rules, self.goal)
        if len(self.name) > MAX_NAME:
            found.append(
                Problem(gettext("The name is too long: the limit is {limit} characters.", limit=MAX_NAME))
            )
        return puzzle, found and self.located(found)

    def located(self, problems: Iterable[Problem]) -> list[Problem]:
        """The problems, each with its place in the source text if there is one."""
        known_spots = self.find_spots() | self.spots
        placed = []
        for problem in problems:
            spots = (known_spots.get((problem.grid, cell)) for cell in problem.cells)
            spot = next(filter(None, spots), self.spot)
            known = problem.line is not None or spot is None
            placed.append(problem if known or not spot else replace(problem, line=spot[0], column=spot[1]))
        return placed
