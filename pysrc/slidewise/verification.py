"""Referees a whole answer and measures it against the optimum."""

from dataclasses import dataclass, replace
from typing import Literal

from .moves import METRICS, Metric, Move, regroup
from .referee.replay import Replay
from .search.solver import Result
from .words import counted, listed, needed

Finding = Literal["solved", "unfinished", "illegal", "missing", "right claim", "false claim", "unsettled"]
WHOSE_WAY = {
    "gap": " The directions were read as the gap's.",
    "tile": " The directions were read as the tiles'.",
}


@dataclass(frozen=True)
class Review:
    """Lengths count the legal moves. `optimum` and `gap` are None unless proved; indexes count from 0."""

    legal: bool
    solved: bool
    metric: Metric
    length: int
    lengths: dict[Metric, int]
    optimum: int | None
    gap: int | None
    first_illegal: int | None
    message: str
    moves: tuple[Move, ...]
    correct: bool | None = None  # None for a claim that could not be settled
    result: Finding = "unsettled"
    notation: str | None = None


def _of_claim(best: Result) -> tuple[bool | None, Finding, str]:
    if best.status == "unsolvable":
        return True, "right claim", "Right: the puzzle is unsolvable."
    if best.length is not None:
        return (
            False,
            "false claim",
            f"Wrong: the puzzle can be solved in {counted(best.length, best.metric)}.",
        )
    return None, "unsettled", f"The claim that there is no solution could not be settled. {best.message}"


def _of_moves(played: Replay, found: Review, best: Result) -> tuple[bool, Finding, str]:
    length = counted(found.length, found.metric)
    if played.illegality:
        return False, "illegal", played.illegality
    if not found.solved:
        message = f"The moves are legal, but after {length} the goal is not reached."
        return False, "unfinished", message + " The puzzle is unsolvable." * (best.status == "unsolvable")
    if found.gap is None:
        return True, "solved", f"Solved in {length}; {needed(best.lower_bound or 0)}."
    if found.gap:
        return True, "solved", f"Solved in {length}, {found.gap} more than the optimum of {found.optimum}."
    return True, "solved", f"Solved in {length}, which is optimal."


def unanswered(metric: Metric) -> Review:
    lengths = dict.fromkeys(METRICS, 0)
    return Review(
        True, False, metric, 0, lengths, None, None, None, "There is no answer.", (), False, "missing"
    )


def review(played: Replay, best: Result) -> Review:
    if played.instead == "missing":
        return replace(unanswered(best.metric), optimum=best.length if best.status == "optimal" else None)
    lengths = {each: len(regroup(played.moves, each)) for each in METRICS}
    length, legal = lengths[best.metric], played.fault is None
    solved = legal and played.position.is_solved and not played.instead
    # A solution that meets a proved lower bound is itself the proof.
    optimum = (
        best.length if best.status == "optimal" else length if solved and length == best.lower_bound else None
    )
    gap = length - optimum if solved and optimum is not None else None
    found = Review(
        legal, solved, best.metric, length, lengths, optimum, gap, played.first_illegal, "", played.moves
    )
    correct, result, message = _of_claim(best) if played.instead else _of_moves(played, found, best)
    message += WHOSE_WAY.get(played.notation or "", "")
    if played.skipped:
        message += f" No move was found on line {listed(map(str, played.skipped))}."
    return replace(found, message=message, correct=correct, result=result, notation=played.notation)
