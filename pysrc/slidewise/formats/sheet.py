"""A grid of cells as it stood in a text, and which of its marks are the floor and the walls."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from ..core.board import EMPTY, MARKS, WALL, Cell, Grid, Piece, cells_by_label, connected_parts, pieces_in
from ..errors import GridName, Problem
from .reading import Spot
from .text import Line, Token

# The first of these that a grid has is its floor. So beside any other, 0 is a piece.
FLOORS = (".", "-1", "_", "__", "-", "--", "..", "None", "none", "null", "nil", "NaN", "blank", "", "0", "00")
KLOTSKI_SIZE = (5, 4)
USUAL_SIZES = ((6, 6), KLOTSKI_SIZE)
Gap = tuple[str, int]  # in the frame: a direction and a lane


@dataclass
class Sheet:
    rows: list[list[Token]]
    spot: Spot
    title: str = ""
    gaps: list[Gap] = field(default_factory=list)
    unbounded: bool = False  # its floor is a spreadsheet's blank cells, so its edges cannot be seen
    is_goal: bool = False  # by its heading
    apart: bool = False  # it came in a file of its own
    words: list[Line] = field(default_factory=list)  # all that stands round it
    figures: list[Line] = field(default_factory=list)  # the lines round it that hold only numbers
    drawn: list[list[Token]] = field(default_factory=list)  # its rows if spaces are cells, where they may be
    left_out: tuple[str, ...] = ()  # for the note
    questions: tuple[Problem, ...] = ()  # reasons why these may not be the board's rows

    def with_blanks_as(self, mark: str) -> "Sheet":
        """As it is drawn, with this mark for each space."""
        if not self.drawn:
            return self
        floor = self.floors()[0] if mark == EMPTY and self.floors() else mark
        rows = [[(text or floor, spot) for text, spot in row] for row in self.drawn]
        return replace(self, rows=rows, drawn=[])

    @property
    def size(self) -> Cell:
        return len(self.rows), max(map(len, self.rows), default=0)

    @property
    def exit(self) -> Gap | None:
        return self.gaps[0] if len(self.gaps) == 1 else None

    def cells(self) -> list[list[str]]:
        return [[text for text, _ in row] for row in self.rows]

    def labels(self) -> set[str]:
        return {text for row in self.rows for text, _ in row}

    def spots(self, name: GridName) -> dict[tuple[GridName, Cell], Spot]:
        return {(name, (r, c)): spot for r, row in enumerate(self.rows) for c, (_, spot) in enumerate(row)}

    def floors(self) -> list[str]:
        """The marks for an empty cell that it uses. 0 is one only if there is no other."""
        labels = self.labels()
        found = [mark for mark in FLOORS if mark in labels]
        return found[:1] + [mark for mark in found[1:] if not mark.isdigit()]

    def grid(self) -> list[list[str]]:
        return renamed(self.cells(), dict.fromkeys(self.floors(), EMPTY))


def renamed(grid: Grid, names: dict[str, str]) -> list[list[str]]:
    return [[names.get(label, label) for label in row] for row in grid]


def in_rows(cells: list[Token], width: int) -> list[list[Token]]:
    return [cells[at : at + width] for at in range(0, len(cells), width)]


def is_usual(size: Cell) -> bool:
    return size == KLOTSKI_SIZE or size[0] == size[1] > 2


def exit_row(height: int) -> int:
    return max(2, (height - 1) // 2)


def gap_count(grid: Grid) -> int:
    return sum(row.count(EMPTY) for row in grid)


def split_count(grid: Grid) -> int:
    """Of labels whose cells fall apart."""
    found = cells_by_label(grid)
    return sum(len(connected_parts(cells)) > 1 for label, cells in found.items() if label not in MARKS)


def share_of_vehicles(grid: Grid) -> float:
    pieces = pieces_in(grid)
    return sum(bool(piece.axis) for piece in pieces) / len(pieces) if pieces else 1


def x_is_wall(pieces: Sequence[Piece]) -> bool:
    """Beside capitals, an x that can be no vehicle is a wall."""
    capitals = any(piece.label.isupper() for piece in pieces)
    return capitals and any(piece.label == "x" and not piece.axis for piece in pieces)


def rush_hour_grid(sheet: Sheet) -> list[list[str]]:
    """Where there is no other floor, `o` is the floor and `x` a wall, as in the one-line form."""
    grid = sheet.grid()
    if not gap_count(grid) and "o" in sheet.labels():
        return renamed(grid, {"o": EMPTY, "x": WALL})
    return renamed(grid, {"x": WALL}) if x_is_wall(pieces_in(grid)) else grid
