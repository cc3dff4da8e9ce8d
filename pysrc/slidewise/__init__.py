"""Provably shortest solutions to Klotski, Rush Hour and other sliding-block puzzles.

The names below and `slidewise.contest` are the public interface. All else is private.
"""

from .api import analyze, check_move, generate, make_harder, read, read_all, solve, verify, write, write_graph
from .design.analysis import Analysis
from .design.generation import Creation
from .errors import Problem, PuzzleError
from .moves import Move
from .puzzle import Puzzle
from .referee.comparison import Verdict
from .search.solver import Result
from .search.work import Progress
from .verification import Review

__all__ = [
    "Analysis",
    "Creation",
    "Move",
    "Problem",
    "Progress",
    "Puzzle",
    "PuzzleError",
    "Result",
    "Review",
    "Verdict",
    "analyze",
    "check_move",
    "generate",
    "make_harder",
    "read",
    "read_all",
    "solve",
    "verify",
    "write",
    "write_graph",
]
