"""A possible reading with its cost, and the proposals from which such candidates come."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from ..choices import distinct
from ..reading import Reading


class Candidate(NamedTuple):
    """The lower its cost, the likelier the reading is to be what was meant."""

    reading: Reading
    cost: float = 0

    def plus(self, cost: float, *assumed: str) -> "Candidate":
        """At a higher cost, and with these assumptions in its note."""
        reading = self.reading.varied(*assumed) if assumed else self.reading
        return Candidate(reading, self.cost + cost)


# Makes the candidates for one puzzle. That is slow, so only the likeliest proposers are called.
Proposer = Callable[[], Iterable[Candidate]]


class Proposal(NamedTuple):
    """A division of a text into one puzzle or several. Its cost is added to each of their candidates."""

    cost: float
    puzzles: Sequence[Proposer]


def cheapest_first(candidates: Iterable[Candidate]) -> list[Candidate]:
    return sorted(candidates, key=lambda candidate: candidate.cost)


def distinct_candidates(candidates: Sequence[Candidate]) -> list[Candidate]:
    """The first few whose readings are valid and differ."""
    readings = distinct(candidate.reading for candidate in candidates)
    return [next(each for each in candidates if each.reading is reading) for reading in readings]
