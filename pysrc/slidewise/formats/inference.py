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
from .grids.layouts import Layout, coded_layouts, drawn_layouts, find_sheets, likeliest_first
from .grids.sheet import USUAL_SIZES, Sheet
from .judge import (
    LOOKED_AT,
    MARGIN,
    UNSURE,
    Proposal,
    Proposed,
    is_sure,
    judged,
    offering,
    whole_or_divided,
)
from .lists import inference as lists
from .source import Options, Reading, Source
from .tokens import tokenised

# Inference is bounded. Beyond so many characters, or words, only grids are looked for.
LONGEST_LIST, MOST_LIST_WORDS = 300_000, 8_000
LONGEST_DRAWING = 20_000  # of a text that has brackets on most lines
CODE_IS_NO_DRAWING = 2.5  # the doubt of taking a program's lines for rows, where it has arrays
OVERRULING = 2.5  # the most doubt with which inference may overrule a format that others' files resemble
FEWEST_TELLING = 5  # pieces, or rows, without which a rival reading could be chance


def goal_sheet(goal: Source) -> Sheet:
    sheets = find_sheets(goal.lines)
    if len(sheets) != 1:
        raise PuzzleError(f"The goal file must hold one grid, and it holds {len(sheets)}.")
    return replace(sheets[0], apart=True)


def _drawn(source: Source) -> tuple[list[Layout], PuzzleError | None]:
    """A text that is too large for a drawing may still be data, so its refusal waits."""
    try:
        return drawn_layouts(source.lines), None
    except PuzzleError as error:
        return [], error


def _as_data(source: Source, drawn: list[Layout], goal: Sheet | None, *, has_brackets: bool) -> Proposed:
    """As arrays and as lists of pieces, beside the drawings."""
    tokens, options = tokenised(source.lines), source.options
    coded = likeliest_first(coded_layouts(source.lines, tokens))
    if coded and has_brackets:
        drawn = [
            replace(each, doubt=each.doubt + CODE_IS_NO_DRAWING) for each in drawn if len(each.sheets) < 3
        ]
    found = [grids.proposed(coded, options, goal), grids.proposed(drawn, options, goal)]
    if len(tokens.words) <= MOST_LIST_WORDS and not (goal or options.format):
        found.append(lists.proposed(tokens, options))
    return [each for part, _ in found for each in part], [each for _, part in found for each in part]


def _begins_with_grids(source: Source) -> bool:
    sample = [line.cut(0, LONGEST_DRAWING) for line in source.filled[:200]]
    sheets = [sheet for layout in coded_layouts(sample, tokenised(sample))[:1] for sheet in layout.sheets[:2]]
    return bool(sheets) and all(min(sheet.size) > 2 for sheet in sheets)


def _makes_sense(reading: Reading) -> bool:
    """Whether it looks like some game, if only a faulty one."""
    return isinstance(reading, Draft) and (
        reading.read_as != "blocks" or bool(reading.choices) or is_sure(reading)
    )


def inferred(source: Source) -> Iterator[Reading]:
    goal = goal_sheet(source.goal) if source.goal else None
    brackets = sum(len(re.findall(r"[\[{(]", line.raw)) for line in source.filled)
    is_long_code = source.length > LONGEST_DRAWING and 2 * brackets > len(source.filled)
    drawn, refusal = ([], None) if is_long_code else _drawn(source)
    proposals, divisions = grids.proposed(drawn, source.options, goal)
    # Most texts are one plain grid, and need no more than this.
    plain = None if brackets else judged(each for each in proposals if each.doubt < 2 * MARGIN)
    if plain and is_sure(plain) and plain.doubt < MARGIN:
        return whole_or_divided(plain, divisions)
    if source.length <= LONGEST_LIST or (is_long_code and _begins_with_grids(source)):
        proposals, divisions = _as_data(source, drawn, goal, has_brackets=brackets > 0)
    readings = whole_or_divided(judged(proposals), divisions)
    first = list(islice(readings, LOOKED_AT))
    if any(map(_makes_sense, first)):
        return chain(first, readings)
    if refusal or not first:
        return iter([refusal or error_at(*source.filled[0].spot(), grids.NOTHING)])
    # The many faults of what is no board explain nothing.
    problems = first[0].problems() if isinstance(first[0], Draft) else []
    return iter([PuzzleError(problems[0]) if len(problems) > 3 else first[0]])


def _is_odd(draft: Draft, options: Options) -> bool:
    """With the target away from the exit's usual row, the text may only look like its format.

    So it may where a board one too large has a bare top row and left column: its places may count from 1.
    """
    board, targets = draft.board(), {piece.label for piece in pieces_in(draft.goal)}
    guessed = draft.doubt > 0 and not (options.target or options.exit)
    shifted = (board.height - 1, board.width - 1) in USUAL_SIZES and all(
        row and col for piece in board.pieces for row, col in piece.cells
    )
    return (
        guessed
        and len(board.pieces) >= FEWEST_TELLING
        and (shifted or targets.isdisjoint(each.label for each in along_exit(board)))
    )


def _contested(draft: Draft, source: Source) -> Draft:
    """A valid reading by a named format, unless inference finds another that is likelier."""
    rival, *others = islice(inferred(source), 2)
    if others or not (isinstance(rival, Draft) and is_sure(rival) and rival.doubt < 2 * MARGIN):
        return draft
    tied = [replace(draft, doubt=rival.doubt), rival]
    return judged([Proposal(0, lambda: tied)]) or draft


def reconsidered(named: Iterator[Reading], source: Source) -> Iterator[Reading]:
    """A named format's readings, unless none of the first is valid and inference does better."""
    first = list(islice(named, LOOKED_AT))
    found, drafts = chain(first, named), [each for each in first if isinstance(each, Draft)]
    only = drafts[0] if len(first) == len(drafts) == 1 else None
    if source.goal or source.length > LONGEST_LIST or any(draft.choices for draft in drafts):
        return found
    if any(map(is_sure, drafts)):
        return iter([_contested(only, source)]) if only and _is_odd(only, source.options) else found

    others = inferred(source)
    rival, *more = islice(others, LOOKED_AT)
    if not isinstance(rival, Draft):
        return found
    choices = (
        [rival] if is_sure(rival) else [each for each in rival.choices if each.doubt < 2 * UNSURE - MARGIN]
    )
    resembled = only and only.doubt >= MARGIN and not more and len(rival.start) >= FEWEST_TELLING
    # The format's own fault may be a slip in a file that is in it. Then the rival is only offered.
    if only and choices and not (resembled and is_sure(rival) and rival.doubt <= OVERRULING):
        return iter([offering(only, choices)])
    return chain([rival], more, others) if choices and (only or more or not drafts) else found
