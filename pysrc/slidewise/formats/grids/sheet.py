"""A grid of cells as it stood in a text."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ...board import EMPTY, MARKS, Cell, Grid, cells_by_label, connected_parts, pieces_in
from ...draft import Spot
from ...errors import GridName
from ..clues import Clues
from ..tokens import Token

GAPS = ("", ".", "-", "_")
USUAL_SIZES = ((6, 6), (5, 4))


@dataclass
class Sheet:
    rows: list[list[Token]]
    spot: Spot
    title: str = ""
    gaps: list[tuple[str, int]] = field(default_factory=list)  # in a drawn frame: direction and lane
    in_spreadsheet: bool = False  # so blank cells at its edges may be a margin
    is_goal: bool = False  # by its heading
    apart: bool = False  # it came in a file of its own
    exact: bool = False  # its symbols have been given their roles, so only EMPTY is empty
    name: str = ""  # of its key or its variable
    clues: Clues = field(default_factory=Clues)
    skipped: list[int] = field(default_factory=list)  # lines that belong to no grid
    left_out: tuple[str, ...] = ()  # and words for anything else that was

    @property
    def size(self) -> tuple[int, int]:
        return len(self.rows), max(map(len, self.rows), default=0)

    @property
    def exit(self) -> tuple[str, int] | None:
        return self.gaps[0] if len(self.gaps) == 1 else None

    def cells(self) -> list[list[str]]:
        return [[text for text, _ in row] for row in self.rows]

    def labels(self) -> set[str]:
        return {text for row in self.rows for text, _ in row}

    def spots(self, name: GridName) -> dict[tuple[GridName, Cell], Spot]:
        return {(name, (r, c)): spot for r, row in enumerate(self.rows) for c, (_, spot) in enumerate(row)}

    def has_split_piece(self, grid: Grid | None = None) -> bool:
        """In its cells, whatever their roles may be; or else in this reading of them."""
        found = cells_by_label(grid or self.cells())
        unnamed = MARKS if grid else (*GAPS, "0", "-1", "@", "o", "x", "#")
        return any(len(connected_parts(cells)) > 1 for label, cells in found.items() if label not in unnamed)

    def grid(self, others: Sequence["Sheet"] = ()) -> list[list[str]]:
        """The cells, with every spelling of an empty one made EMPTY. `others` share its conventions."""
        if self.exact:
            return self.cells()
        labels = self.labels().union(*(other.labels() for other in others))
        zeros = cells_by_label(self.cells()).get("0", [])
        zero_is_piece = labels.intersection(GAPS) and len(connected_parts(zeros)) < 2
        gaps = GAPS if zero_is_piece else (*GAPS, "0")
        return [[EMPTY if text in gaps else text for text in row] for row in self.cells()]


def in_rows(cells: list[Token], width: int) -> list[list[Token]]:
    return [cells[at : at + width] for at in range(0, len(cells), width)]


def share_of_vehicles(grid: Sequence[Sequence[str]]) -> float:
    pieces = pieces_in(grid)
    return sum(bool(piece.axis) for piece in pieces) / len(pieces) if pieces else 1
