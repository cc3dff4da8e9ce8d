"""The result of parsing one puzzle: its draft, where that came from, how it was understood, and any doubt."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from ..core.board import Cell
from ..core.draft import Draft
from ..core.puzzle import Puzzle
from ..core.tiles import TileGoal
from ..errors import GridName, Problem, PuzzleError
from ..support.messages import gettext, pgettext, size_name

Spot = tuple[int, int]  # a line and a column of the source text, from 1
Spots = dict[tuple[GridName, Cell], Spot]


@dataclass
class Origin:
    """Where a puzzle stands in its text: as a whole, and each cell if the format has cells."""

    spot: Spot | None = None
    spots: Spots = field(default_factory=dict)
    find_spots: Callable[[], Spots] = dict  # for those that are slow to find, and that only problems need

    def cell_spots(self) -> Spots:
        return self.find_spots() | self.spots

    def located(self, problems: Sequence[Problem]) -> list[Problem]:
        """The problems, each with the place of its first cell, unless it has a place already."""
        spots = self.cell_spots() if problems else {}
        placed = []
        for problem in problems:
            of_cells = (spots.get((problem.grid, cell)) for cell in problem.cells)
            spot = next(filter(None, of_cells), self.spot)
            if problem.line is None and spot:
                problem = replace(problem, line=spot[0], column=spot[1])
            placed.append(problem)
        return placed


@dataclass
class Note:
    """What a reader took an input for, what it assumed, and what it left out. All are phrases for people."""

    read_as: str = ""
    assumed: list[str] = field(default_factory=list)
    ignored: list[str] = field(default_factory=list)
    tells_matching: bool = False  # where neither the text nor the game settles it

    def text(self, draft: Draft) -> str:
        if not (self.read_as and draft.start):
            return ""
        size = size_name(len(draft.start), len(draft.start[0]))
        parts = [gettext("Read as {form}, {size}", form=self.read_as, size=size)]
        if self.tells_matching:
            by_label = (draft.match or draft.preset.match) == "label"
            parts.append(gettext("matched by label") if by_label else gettext("matched by shape"))
        parts += self.assumed
        parts += [gettext("ignored {part}", part=part) for part in self.ignored]
        return pgettext("between the parts of a note", "; ").join(parts)


@dataclass
class Reading:
    """It is taken only if it has no problem. A question is a fault too, and comes with `choices`."""

    draft: Draft
    note: Note = field(default_factory=Note)
    origin: Origin = field(default_factory=Origin)
    faults: list[Problem] = field(default_factory=list)  # the problems that only the reader could see
    choices: tuple["Reading", ...] = ()  # the valid readings that the input could mean, the likeliest first
    tile_goal: TileGoal | None = None  # the usual goal that tiles were given, since their text had none
    goal_assumed: bool = False  # nor did the user name that goal
    stated_length: int | None = None

    @classmethod
    def failed(cls, *faults: Problem, spot: Spot | None = None) -> "Reading":
        """Of an input in which no board could be made out."""
        return cls(Draft("blocks", [], []), origin=Origin(spot), faults=list(faults))

    @property
    def note_text(self) -> str:
        return self.note.text(self.draft)

    def varied(self, *assumed: str, **changes: Any) -> "Reading":
        """A copy that shares nothing that is changed later, with more assumptions, or other draft fields."""
        note = replace(self.note, assumed=[*self.note.assumed, *assumed], ignored=[*self.note.ignored])
        origin = replace(self.origin, spots={**self.origin.spots})
        return replace(
            self, draft=replace(self.draft, **changes), note=note, origin=origin, faults=[*self.faults]
        )

    def with_fault(self, *faults: Problem) -> "Reading":
        return replace(self, faults=[*self.faults, *faults])

    def problems(self) -> list[Problem]:
        return self._checked()[1]

    def build(self) -> Puzzle:
        """Raises PuzzleError, with the choices if there are any."""
        puzzle, problems = self._checked()
        if problems or not puzzle:
            raise PuzzleError(*problems, choices=tuple(choice.build() for choice in self.choices))
        return replace(
            puzzle,
            note=self.note_text,
            ignored=tuple(self.note.ignored),
            goal_assumed=self.goal_assumed,
            stated_length=self.stated_length,
        )

    def _checked(self) -> tuple[Puzzle | None, list[Problem]]:
        if self.faults and not self.draft.start:
            return None, self.origin.located(self.faults)
        # After a fault, the goal's problems would only be its consequences.
        puzzle, problems = self.draft.checked(with_goal=not self.faults)
        return puzzle, self.origin.located([*self.faults, *problems])


Outcome = Reading | PuzzleError  # of reading one of a text's puzzles
