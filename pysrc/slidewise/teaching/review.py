"""Judges one answer that has been replayed, and measures it against the optimum."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from ..core.moves import METRICS, Metric, Move, format_length, regroup
from ..core.position import Fault
from ..core.replay import Replay
from ..search.solver import SearchResult
from ..support.messages import N_, gettext, listed, ngettext, sentences

Finding = Literal["solved", "unfinished", "illegal", "missing", "right claim", "false claim", "unsettled"]
WHOSE_DIRECTIONS = {
    "gap": N_("The directions were read as the gap's."),
    "tile": N_("The directions were read as the tiles'."),
    "runs": N_("The directions were read as the tiles'."),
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
    correct: bool | None  # None for a claim that could not be settled
    result: Finding
    notation: str | None
    fault: Fault | None = field(default=None, repr=False)  # what the first illegal move ran into


CORRECT: dict[Finding, bool | None] = {"solved": True, "right claim": True, "unsettled": None}


def review(played: Replay, best: SearchResult, metric: Metric) -> Review:
    lengths = {each: len(regroup(played.moves, each)) for each in METRICS}
    length, finding = lengths[metric], _finding(played, best)
    solved = finding == "solved"
    # A solution that meets a proved lower bound is itself the proof.
    optimum = length if solved and length == best.lower_bound else best.optimum
    gap = length - optimum if solved and optimum is not None else None
    if played.instead:
        message = _describe_claim(finding, best, metric)
    else:
        message = played.illegality or _describe_moves(format_length(length, metric), solved, gap, best)
    return Review(
        legal=played.fault is None,
        solved=solved,
        metric=metric,
        length=length,
        lengths=lengths,
        optimum=optimum,
        gap=gap,
        first_illegal=played.first_illegal,
        message=sentences(message, *_remarks(played)),
        moves=played.moves,
        correct=CORRECT.get(finding, False),
        result=finding,
        notation=played.notation,
        fault=played.fault,
    )


def _finding(played: Replay, best: SearchResult) -> Finding:
    if played.instead == "missing":
        return "missing"
    if played.instead == "claim":
        if best.status == "stopped":
            return "unsettled"
        return "right claim" if best.status == "unsolvable" else "false claim"
    if played.fault:
        return "illegal"
    return "solved" if played.position.is_solved else "unfinished"


def _describe_claim(finding: Finding, best: SearchResult, metric: Metric) -> str:
    if finding == "missing":
        return gettext("There is no answer.")
    if finding == "right claim":
        return gettext("Right: the puzzle is unsolvable.")
    if best.length is not None:
        return gettext(
            "Wrong: the puzzle can be solved in {length}.", length=format_length(best.length, metric)
        )
    return sentences(
        gettext("The claim that there is no solution could not be settled."), best.describe(metric)
    )


def _describe_moves(length: str, solved: bool, gap: int | None, best: SearchResult) -> str:
    if not solved:
        message = gettext("The moves are legal, but after {length} the goal is not reached.", length=length)
        return sentences(message, gettext("The puzzle is unsolvable.")) if best.disproof else message
    if gap is None:
        return ngettext(
            "Solved in {length}; at least {count} is needed.",
            "Solved in {length}; at least {count} are needed.",
            best.lower_bound,
            length=length,
        )
    if gap:
        return gettext(
            "Solved in {length}, {gap} more than the optimum of {optimum}.",
            length=length,
            gap=gap,
            optimum=best.optimum,
        )
    return gettext("Solved in {length}, which is optimal.", length=length)


def _remarks(played: Replay) -> Iterator[str]:
    """On how the answer's text was read."""
    if played.notation in WHOSE_DIRECTIONS:
        yield gettext(WHOSE_DIRECTIONS[played.notation])
    if played.skipped:
        lines = listed(map(str, played.skipped))
        yield ngettext(
            "No move was found on line {lines}.",
            "No move was found on lines {lines}.",
            len(played.skipped),
            lines=lines,
        )
