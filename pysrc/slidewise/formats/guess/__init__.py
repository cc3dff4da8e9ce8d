"""Proposes boards for a text that no exact reader takes. It can only offer them."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain, islice, repeat
from math import inf

from ...errors import Problem, PuzzleError
from ..choices import distinct, is_sure
from ..exact.grid import tiles
from ..exact.grid.sheets import find_sheets
from ..reading import Reading
from ..sheet import Sheet
from ..source import Source
from . import costs, grids, lists, offsets
from .games import Proposal, Way
from .tokens import tokenised

LONGEST, MOST_LIST_WORDS = 100_000, 5_000  # characters in which anything is guessed, and words for a list
MOST_PROPOSALS, MOST_DRAFTS = 16, 40  # the latter of each
LOOKED_AT = 3  # of a text's puzzles, to tell whether it has several
UNSURE = "This is in no form that can be read for certain."
NOTHING = "This is neither a board nor a list of pieces in any form that could be worked out."


def _offer(proposals: Iterable[tuple[float, Proposal]], source: Source) -> Reading:
    """The cheapest valid readings as choices; with the fault that spoils a likelier one, if there is one."""
    found, ceiling = [], float(costs.HOPELESS)
    for base, proposal in sorted(proposals, key=lambda each: each[0])[:MOST_PROPOSALS]:
        for reading in islice(proposal(), MOST_DRAFTS) if base < ceiling else ():
            found.append(replace(reading, cost=base + reading.cost))
            if found[-1].cost + costs.SPREAD < ceiling and is_sure(reading):
                ceiling = found[-1].cost + costs.SPREAD
    ranked = sorted(
        (reading for reading in found if reading.cost < ceiling), key=lambda reading: reading.cost
    )
    choices = distinct(ranked)
    spot, cost = (choices[0].origin.spot, choices[0].cost) if choices else (source.filled[0].spot(), inf)
    unsure = Reading.failed(Problem(UNSURE if choices else NOTHING), spot=spot)
    cause = next((each for each in ranked if each.faults and each.cost < min(cost, costs.SPREAD)), unsure)
    return replace(cause, choices=choices, cost=cost)


def guesses(source: Source, goal: Sheet | None) -> Iterator[Reading]:
    """For each puzzle that the text seems to hold, a faulty reading with its choices; always at least one."""
    lines, drawn = source.lines if source.length <= LONGEST else [], list[Sheet]()
    with suppress(PuzzleError):  # too large for a drawing
        drawn = [sheet for sheet in find_sheets(lines) if all(sheet.rows)]
    tokens = tokenised(lines)
    ways = list(grids.ways(replace(source, lines=lines), tokens, drawn, goal))
    are_tiles = any(min(sheet.size) > 2 and tiles.fits(sheet) for sheet in drawn[:LOOKED_AT])
    if 0 < len(tokens.words) <= MOST_LIST_WORDS and not (goal or are_tiles):
        ways += [*lists.ways(tokens, source.options), Way(0, [lambda: offsets.readings(source)])]
    whole = _offer(((way.cost, way.puzzles[0]) for way in ways if len(way.puzzles) == 1), source)
    least, best = whole.cost, iter([whole])
    for way in sorted((way for way in ways if way.puzzles[1:]), key=lambda way: way.cost)[: 2 * LOOKED_AT]:
        offers = (_offer([each], source) for each in zip(repeat(way.cost), way.puzzles))
        first = list(islice(offers, LOOKED_AT * (way.cost < least)))
        if first and (cost := sorted(each.cost for each in first)[len(first) // 2]) < least:
            least, best = cost, chain(first, offers)
    return best
