"""Gathers the proposals for a text, and offers their cheapest candidates as choices."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, islice
from math import inf
from statistics import median_high

from ...errors import Problem, PuzzleError
from ...support.messages import gettext
from ..choices import is_sure
from ..exact.grid import tiles
from ..exact.grid.sheets import find_sheets
from ..reading import Reading
from ..sheet import Sheet
from ..source import Source
from . import costs
from .candidates import Candidate, Proposal, cheapest_first, distinct_candidates
from .grids.proposals import grid_proposals
from .json_shapes import json_shape_candidates
from .lists.proposals import list_proposals
from .tokens import tokenised

LONGEST_TEXT = 100_000  # characters
MOST_LIST_WORDS = 5_000
MOST_OF_ONE_PUZZLE, MOST_OF_SEVERAL = 16, 6  # proposals that are tried
MOST_CANDIDATES = 40  # of each proposal
SAMPLED = 3  # a text of several puzzles is judged by this many


def guesses(source: Source, goal: Sheet | None) -> Iterator[Reading]:
    """For each puzzle that the text seems to hold, a faulty reading with its choices; always at least one."""
    proposals = sorted(_proposals(source, goal), key=lambda proposal: proposal.cost)
    of_one = [proposal for proposal in proposals if len(proposal.puzzles) == 1]
    of_several = [proposal for proposal in proposals if len(proposal.puzzles) > 1]
    whole = _question(of_one[:MOST_OF_ONE_PUZZLE], source)
    least_cost, best = whole.cost, iter([whole])
    for proposal in of_several[:MOST_OF_SEVERAL]:
        if proposal.cost >= least_cost:
            break
        questions = _question_for_each(proposal, source)
        sample = list(islice(questions, SAMPLED))
        cost = median_high(question.cost for question in sample)
        if cost < least_cost:
            least_cost, best = cost, chain(sample, questions)
    return (question.reading for question in best)


def _proposals(source: Source, goal: Sheet | None) -> Iterator[Proposal]:
    if source.length > LONGEST_TEXT:
        return
    tokens, plain_grids = tokenised(source.lines), _plain_grids(source)
    yield from grid_proposals(source, tokens, plain_grids, goal)
    are_tiles = any(min(sheet.size) > 2 and tiles.fits(sheet) for sheet in plain_grids[:SAMPLED])
    if 0 < len(tokens.words) <= MOST_LIST_WORDS and not goal and not are_tiles:
        yield from list_proposals(tokens, source.options)
        yield Proposal(0, [partial(json_shape_candidates, source)])


def _plain_grids(source: Source) -> list[Sheet]:
    """Those that the exact reader finds."""
    try:
        return [sheet for sheet in find_sheets(source.lines) if all(sheet.rows)]
    except PuzzleError:  # too large for a grid, but it may still be a list
        return []


def _question_for_each(proposal: Proposal, source: Source) -> Iterator[Candidate]:
    for puzzle in proposal.puzzles:
        yield _question([Proposal(proposal.cost, [puzzle])], source)


def _question(proposals: Sequence[Proposal], source: Source) -> Candidate:
    """A faulty reading with the cheapest valid candidates as its choices, at the cost of the first."""
    ranked = _contenders(proposals)
    choices = distinct_candidates(ranked)
    if choices:
        cost, spot = choices[0].cost, choices[0].reading.origin.spot
        message = gettext("This is in no form that can be read for certain.")
    else:
        cost, spot = inf, source.filled[0].spot()
        message = gettext(
            "This is neither a board nor a list of pieces in any form that could be worked out."
        )
    # If a likelier candidate has a fault, such as an overlap, that tells the user more.
    faulty = (each.reading for each in ranked if each.reading.faults and each.cost < min(cost, costs.SPREAD))
    reading = next(faulty, Reading.failed(Problem(message), spot=spot))
    return Candidate(replace(reading, choices=tuple(choice.reading for choice in choices)), cost)


def _contenders(proposals: Sequence[Proposal]) -> list[Candidate]:
    """The candidates that are not far behind the best valid one. Each proposal is of one puzzle."""
    found = []
    ceiling: float = costs.HOPELESS
    for cost, (propose,) in proposals:
        if cost >= ceiling:
            continue
        for proposed in islice(propose(), MOST_CANDIDATES):
            candidate = proposed.plus(cost)
            found.append(candidate)
            if candidate.cost + costs.SPREAD < ceiling and is_sure(candidate.reading):
                ceiling = candidate.cost + costs.SPREAD
    return cheapest_first(candidate for candidate in found if candidate.cost < ceiling)
