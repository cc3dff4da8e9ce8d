"""Reads a text of no known format: gathers what the proposers make of it, and puts that before the judge."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice

from ..board import pieces_in
from ..draft import Draft
from ..errors import PuzzleError, error_at
from .games import along_exit
from .grids import inference as grids
from .grids.layouts import coded_layouts, drawn_layouts, find_sheets, likeliest_first
from .grids.sheet import Sheet
from .judge import (
    LOOKED_AT,
    MARGIN,
    UNSURE,
    Proposal,
    is_sure,
    judged,
    meaning,
    offering,
    whole_or_divided,
)
from .lists import inference as lists
from .source import Reading, Source
from .tokens import tokenised

# Beyond so many characters, or words, only grids are looked for.
LONGEST_LIST, MOST_LIST_WORDS = 300_000, 8_000
LONGEST_DRAWN_CODE = 20_000  # a longer text with brackets on most lines is data
OVERRULING = 2.5  # the most doubt with which inference may overrule a format that others' files resemble


def goal_sheet(goal: Source) -> Sheet:
    sheets = find_sheets(goal.lines)
    if len(sheets) != 1:
        raise PuzzleError(f"The goal file must hold one grid, and it holds {len(sheets)}.")
    return replace(sheets[0], apart=True)


def inferred(source: Source) -> Iterator[Reading]:
    options, goal = source.options, goal_sheet(source.goal) if source.goal else None
    text = "\n".join(line.raw for line in source.filled)
    is_code = 2 * len(re.findall(r"[\[{(]|<\w", text)) > (
        len(source.filled) if len(text) > LONGEST_DRAWN_CODE else 0
    )
    try:
        drawn, refusal = (
            [] if is_code and len(text) > LONGEST_DRAWN_CODE else drawn_layouts(source.lines),
            None,
        )
    except PuzzleError as error:  # too large for a drawing, but it may be data
        drawn, refusal = [], error
    proposals, divisions = grids.proposed(drawn, options, goal)
    whole = None if is_code else judged(each for each in proposals if each.doubt < 2 * MARGIN)
    plain = whole and is_sure(whole) and whole.doubt < MARGIN
    if not plain and (len(text) <= LONGEST_LIST or (is_code and re.search(r"[\[{(]", text))):
        tokens = tokenised(source.lines)
        coded = coded_layouts(source.lines, tokens)
        if coded and is_code:  # then its lines are hardly rows
            proposals, divisions = (
                grids.proposed([replace(each, doubt=each.doubt + 2.5) for each in drawn], options, goal)[0],
                [],
            )
        more = [grids.proposed(likeliest_first(coded), options, goal)]
        if len(tokens.words) <= MOST_LIST_WORDS and not (goal or options.format):
            more.append(lists.proposed(tokens, options))
        proposals += [each for found, _ in more for each in found]
        divisions += [each for _, found in more for each in found]
        whole = judged(proposals)
    readings = whole_or_divided(whole, divisions)
    first = list(islice(readings, LOOKED_AT))
    if (
        (len(first) > 1 and not any(map(_makes_sense, first)))
        or not first
        or (refusal and not _makes_sense(first[0]))
    ):
        return iter([refusal or (first[0] if first else error_at(*source.filled[0].spot(), grids.NOTHING))])
    if (
        isinstance(only := first[0], Draft)
        and len(first) == 1
        and not _makes_sense(only)
        and len(only.problems()) > 3
    ):
        return iter([PuzzleError(*only.problems()[:1])])  # the faults of what is no board explain nothing
    return chain(first, readings)


def _makes_sense(reading: Reading) -> bool:
    return isinstance(reading, Draft) and (
        bool(reading.choices) or reading.read_as != "blocks" or is_sure(reading)
    )


def _is_odd(draft: Draft) -> bool:
    """Valid, but with the target away from the exit's usual row: the text may only look like its format."""
    board = draft.board()
    along = {piece.label for piece in along_exit(board)}
    return (
        draft.doubt > 0
        and len(board.pieces) > 4
        and along.isdisjoint(each.label for each in pieces_in(draft.goal))
    )


def reconsidered(named: Iterator[Reading], source: Source) -> Iterator[Reading]:
    """A named format's readings, unless none of the first is valid and inference does better."""
    first = list(islice(named, LOOKED_AT))
    found, only = chain(first, named), first[0] if len(first) == 1 else None
    odd = (
        isinstance(only, Draft)
        and is_sure(only)
        and _is_odd(only)
        and not (source.options.target or source.options.exit)
    )
    final = any(isinstance(each, Draft) and each.choices for each in first)
    if (
        final
        or source.goal
        or sum(len(line.raw) for line in source.filled) > LONGEST_LIST
        or (any(map(is_sure, first)) and not odd)
    ):
        return found
    others = inferred(source)
    rivals = list(islice(others, LOOKED_AT))
    rival = rivals[0]
    if not isinstance(rival, Draft):
        return found
    if odd and isinstance(only, Draft):
        if is_sure(rival) and rival.doubt < 2 and len(rivals) == 1 and meaning(rival) != meaning(only):
            return iter([judged([Proposal(0, lambda: [replace(only, doubt=rival.doubt), rival])]) or only])
        return found
    is_foreign = not any(isinstance(each, Draft) for each in first)
    guessed = isinstance(only, Draft) and only.doubt >= 1 and len(rivals) == 1 and len(rival.start) > 4
    if is_sure(rival) and (is_foreign or (guessed and rival.doubt <= OVERRULING)):
        return chain(rivals, others)
    choices = [rival] if is_sure(rival) else [each for each in rival.choices if each.doubt < UNSURE + 3]
    if choices and is_foreign:
        return chain(rivals, others)
    if choices and isinstance(only, Draft):
        return iter([offering(only, choices)])
    return chain(rivals, others) if choices and len(rivals) > 1 else found
