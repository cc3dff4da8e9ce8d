"""Provably shortest solutions to Klotski, Rush Hour and other sliding-block puzzles.

The names below and `slidewise.contest` are the public interface. All else is private.
"""

from .api import check_move, read, read_all, solve, verify, write
from .errors import Problem, PuzzleError
from .moves import Move
from .puzzle import Puzzle
from .referee.comparison import Verdict
from .search.solver import Result
from .search.work import Progress
from .verification import Review

__all__ = [
    "Move",
    "Problem",
    "Progress",
    "Puzzle",
    "PuzzleError",
    "Result",
    "Review",
    "Verdict",
    "check_move",
    "read",
    "read_all",
    "solve",
    "verify",
    "write",
]
