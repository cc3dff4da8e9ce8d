"""The one judge of what a text or a picture means.

Proposers guess widely, and give each draft a doubt: a little for each assumption, and UNSURE for anything
left out that could be a row or a piece. The rules of the puzzle then weed out most guesses.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice
from math import inf
from typing import NamedTuple

from ..board import pieces_in
from ..draft import Draft
from ..errors import Problem, PuzzleError
from ..words import counted
from .source import Reading

UNSURE = 4.0  # from here on, a reading is only offered
HOPELESS = 9.0  # and from here on, not even that
MARGIN = 1.0  # by which the best must lead
MOST_CHOICES = 4
MOST_TRIED = 120
SOLID_AREA = 9  # a smaller board is too easily found in what is no board
LOOKED_AT = 4  # of a text's puzzles, to tell whether it has several


class Proposal(NamedTuple):
    """Drafts that are only made if they could win: none has less doubt than `doubt`."""

    doubt: float
    drafts: Callable[[], Iterable[Draft]]


@dataclass
class Division:
    """A way to take a text as several puzzles."""

    doubt: float
    readings: Iterator[Reading]


Proposed = tuple[list[Proposal], list[Division]]  # the ways to take a text as one puzzle, and as several


def doubted(draft: Draft, doubt: float, *assumed: str) -> Draft:
    """A copy that can go its own way."""
    lists = {"faults": [*draft.faults], "ignored": [*draft.ignored], "assumed": [*draft.assumed, *assumed]}
    return replace(draft, doubt=draft.doubt + doubt, **lists)  # type: ignore[arg-type]


def meaning(draft: Draft) -> object:
    """Equal for drafts that differ only in their labels and their notes."""
    board = draft.board()
    owners = {piece.label: piece.cells for piece in board.pieces}
    goal = frozenset((piece.cells, owners.get(piece.label)) for piece in pieces_in(draft.goal))
    return draft.rules, board.height, board.width, board.walls, frozenset(owners.values()), goal


def judged(proposals: Iterable[Proposal]) -> Draft | None:
    """The one reading to take; or else a faulty draft, with the cause and whatever choices there are."""
    valid: list[Draft] = []
    faulty: list[Draft] = []
    ceiling = HOPELESS
    for proposal in sorted(proposals, key=lambda each: each.doubt)[:MOST_TRIED]:
        if proposal.doubt >= ceiling:
            break
        for draft in islice(proposal.drafts(), MOST_TRIED):
            if draft.doubt >= ceiling:
                continue
            if draft.faults or draft.problems():
                faulty.append(draft)
            else:
                valid.append(draft)
                ceiling = min(ceiling, draft.doubt + UNSURE)  # no later one can be a choice beside it
        if valid and (best := min(draft.doubt for draft in valid)) < UNSURE:
            ceiling = min(ceiling, best + 2 * MARGIN)
    distinct: dict[object, Draft] = {}
    for draft in sorted(valid, key=lambda draft: draft.doubt):
        distinct.setdefault(meaning(draft), draft)
    ranked, cause = list(distinct.values()), min(faulty, key=lambda draft: draft.doubt, default=None)
    if not ranked:
        return cause
    first, others = ranked[0], ranked[1:]
    if first.doubt < UNSURE and all(other.doubt >= first.doubt + MARGIN for other in others):
        return first
    if cause is None or first.doubt < UNSURE or cause.doubt >= min(first.doubt, UNSURE - MARGIN):
        cause = doubted(first, 0)
        cause.faults.append(
            Problem("This can be read in more than one way." if others else "This reading is unsure.")
        )
    return offering(cause, [each for each in ranked if each.doubt < first.doubt + UNSURE])


def offering(draft: Draft, choices: Sequence[Draft]) -> Draft:
    return replace(draft, choices=tuple(choices[:MOST_CHOICES]))


def is_sure(reading: Reading | None) -> bool:
    return isinstance(reading, Draft) and not reading.problems()


def whole_or_divided(whole: Draft | None, divisions: Iterable[Division]) -> Iterator[Reading]:
    """One puzzle, unless the text makes better sense as several. The likeliest divisions come first."""
    fallback: Iterator[Reading] | None = None
    whole_doubt = whole.doubt if whole and is_sure(whole) else inf
    for division in divisions:
        if whole_doubt <= division.doubt:
            continue
        first = list(islice(division.readings, LOOKED_AT))
        drafts = [each for each in first if isinstance(each, Draft)]
        sure = list(filter(is_sure, drafts))
        # Any text holds some scrap that is valid by chance.
        credible = 2 * len(sure) > len(first) or any(sum(map(len, each.start)) >= SOLID_AREA for each in sure)
        if credible and whole_doubt > division.doubt + max(each.doubt for each in sure):
            return chain(first, division.readings)
        if sum(bool(each.choices) for each in drafts) > 1 or not (fallback or (whole and whole.choices)):
            faulty = [each for each in first if not is_sure(each)]
            fallback = (
                iter(faulty[:1]) if sure and 2 * len(sure) < len(first) else chain(first, division.readings)
            )
    if whole and (whole_doubt < inf or not fallback):
        return iter([whole])
    return fallback or iter(())


def chosen(reading: Reading, number: int | None) -> Reading:
    """The choice that the user made, counted from 1."""
    if number is None or isinstance(reading, PuzzleError):
        return reading
    options = reading.choices or (reading,)
    if number > len(options) and (reading.choices or is_sure(reading)):
        message = f"There is no reading {number}: this has {counted(len(options), 'reading')}."
        return replace(reading, faults=[Problem(message)])
    return options[min(number, len(options)) - 1]
