"""Provably shortest solutions to Klotski, Rush Hour and other sliding-block puzzles.

The names in `__all__` and `slidewise.contest` are the public interface. All else is private.
"""

# They load on first use, so that the command can catch a Ctrl-C that comes while they do.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from .api import (
        Level,
        Pack,
        analyze,
        census,
        check_move,
        distances,
        draw,
        generate,
        generate_pack,
        hint,
        make_harder,
        read,
        read_all,
        solve,
        verify,
        write,
        write_graph,
    )
    from .core.comparison import Verdict
    from .core.jobs import Progress
    from .core.moves import Move
    from .core.position import Position
    from .core.puzzle import Puzzle
    from .design.analysis import Analysis
    from .design.census import Census
    from .design.generation import Creation
    from .errors import Problem, PuzzleError
    from .service.solving import Hint, Result
    from .teaching.explanation import Reason, Stage
    from .teaching.review import Review
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from . import api

        globals()[name] = getattr(api, name)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


__all__ = [
    "Analysis",
    "Census",
    "Creation",
    "Hint",
    "Level",
    "Move",
    "Pack",
    "Position",
    "Problem",
    "Progress",
    "Puzzle",
    "PuzzleError",
    "Reason",
    "Result",
    "Review",
    "Stage",
    "Verdict",
    "analyze",
    "census",
    "check_move",
    "distances",
    "draw",
    "generate",
    "generate_pack",
    "hint",
    "make_harder",
    "read",
    "read_all",
    "solve",
    "verify",
    "write",
    "write_graph",
]
