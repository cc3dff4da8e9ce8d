"""Referees a whole solution and measures it against the optimum."""

from dataclasses import dataclass

from .moves import METRICS, Metric, Move, regroup
from .referee.replay import Replay
from .search.solver import Result
from .words import counted, listed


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


def review(played: Replay, best: Result) -> Review:
    metric = best.metric
    lengths = {each: len(regroup(played.moves, each)) for each in METRICS}
    length, legal = lengths[metric], played.fault is None
    solved = legal and played.position.is_solved
    # A solution that meets a proved lower bound is itself the proof.
    optimum = (
        best.length if best.status == "optimal" else length if solved and length == best.lower_bound else None
    )
    gap = length - optimum if solved and optimum is not None else None

    if played.fault and played.first_illegal is not None:
        message = f"Move {played.first_illegal + 1} is illegal: {played.fault.message}"
    elif not solved:
        message = f"The moves are legal, but after {counted(length, metric)} the goal is not reached."
        message += " The puzzle is unsolvable." * (best.status == "unsolvable")
    elif gap is None:
        message = f"Solved in {counted(length, metric)}; at least {best.lower_bound} are needed."
    elif gap:
        message = f"Solved in {counted(length, metric)}, {gap} more than the optimum of {optimum}."
    else:
        message = f"Solved in {counted(length, metric)}, which is optimal."
    if played.skipped:
        message += f" No move was found on line {listed(map(str, played.skipped))}."
    return Review(
        legal, solved, metric, length, lengths, optimum, gap, played.first_illegal, message, played.moves
    )
