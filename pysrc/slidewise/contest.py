"""Two contest problems under their own names: TopCoder's SlidingGame and Loyola College's RushHourMove."""

from collections.abc import Sequence
from math import inf

from .core.board import Board, pieces_in
from .core.comparison import compare, comparison_problems, vehicle_problems
from .core.draft import Draft
from .core.jobs import finish
from .core.validation import Subject, grid_problems
from .errors import PuzzleError
from .search.options import SearchOptions
from .service.solving import solve

__all__ = ["RushHourBoard", "RushHourMove", "SlidingGame"]

# For each label of a SlidingGame, the sizes that its brick may have.
_BRICKS = {**dict.fromkeys("1234", ((1, 1),)), **dict.fromkeys("ABC", ((1, 2), (2, 1))), "#": ((2, 2),)}


def _rows(rows: Sequence[Sequence[str]], name: str) -> list[str]:
    try:
        if not isinstance(rows, str) and all(len(cell) == 1 for row in rows for cell in row):
            return ["".join(row) for row in rows]
    except TypeError:
        pass
    raise PuzzleError(f"{name} must be a sequence of rows, each a string or a sequence of characters.")


def _configuration(config: Sequence[str], name: str) -> list[str]:
    rows = _rows(config, name)
    if len(rows) != 4 or any(len(row) != 4 for row in rows):
        raise PuzzleError(f"{name} must have exactly 4 rows of 4 characters.")
    if strange := sorted(set("".join(rows)) - {*_BRICKS, "."}):
        raise PuzzleError(
            f"{name} holds the character {strange[0]!r}; only 1-4, A-C, '#' and '.' are allowed."
        )
    bricks = {piece.label: piece for piece in pieces_in(rows)}
    for label, sizes in _BRICKS.items():
        brick = bricks.get(label)
        if brick is None:
            raise PuzzleError(f"{name} lacks brick {label}.")
        if brick.size not in sizes or len(brick.cells) != brick.size[0] * brick.size[1]:
            wanted = " or ".join(f"{height}×{width}" for height, width in sizes)
            raise PuzzleError(f"Brick {label} of {name} must be one {wanted} block of adjacent cells.")
    return rows


class SlidingGame:
    def solve(self, initialconfig: Sequence[str], finalconfig: Sequence[str]) -> int:
        """The fewest one-cell moves between two configurations, or -1 if the second cannot be reached."""
        start = _configuration(initialconfig, "initialconfig")
        goal = _configuration(finalconfig, "finalconfig")
        puzzle = Draft("blocks", start, goal, match="shape", metric="step").build()
        result = finish(solve(puzzle, SearchOptions(time_limit=inf)))
        return -1 if result.length is None else result.length


class RushHourBoard:
    """A rectangular grid of any size, in which every character but EMPTY belongs to a vehicle."""

    EMPTY = "."

    def __init__(self, rows: Sequence[Sequence[str]]) -> None:
        self._rows = _rows(rows, "The board")
        if problems := list(grid_problems(self._rows, Subject.BOARD, limited=False)):
            raise PuzzleError(*problems)
        self._board = Board(len(self._rows), len(self._rows[0]), pieces_in(self._rows, marks=[self.EMPTY]))
        if problems := list(vehicle_problems(self._board, Subject.START)):
            raise PuzzleError(*problems)

    def getVehicleAt(self, r: int, c: int) -> str:
        if not self._board.holds((r, c)):
            raise _OffBoard(
                f"({r}, {c}) is not on a board of {self.getHeight()} rows and {self.getWidth()} columns."
            )
        return self._rows[r][c]

    def getBoard(self) -> list[str]:
        return list(self._rows)

    def getWidth(self) -> int:
        return self._board.width

    def getHeight(self) -> int:
        return self._board.height


class _OffBoard(PuzzleError, IndexError):
    pass


def _board_of(board: RushHourBoard | Sequence[Sequence[str]]) -> Board:
    if not isinstance(board, RushHourBoard):
        board = RushHourBoard(board)
    return board._board


class RushHourMove:
    def __init__(self, initialBoard: RushHourBoard, finalBoard: RushHourBoard) -> None:
        self._before = _board_of(initialBoard)
        self._after = _board_of(finalBoard)
        if problems := list(comparison_problems(self._before, self._after, exit=None)):
            raise PuzzleError(*problems)

    def isLegal(self) -> bool:
        """Whether the final board follows from the initial one by moving at most one vehicle."""
        return compare(self._before, self._after).legal
