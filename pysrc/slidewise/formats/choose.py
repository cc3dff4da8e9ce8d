"""The way in: from a text to a reading for each of its puzzles, by an exact reader or else as choices."""

import re
from bisect import bisect
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import chain, islice
from operator import attrgetter
from urllib.parse import unquote

from ..core.draft import Draft
from ..core.puzzle import Puzzle
from ..errors import Problem, PuzzleError, error_at
from .choices import asking, chosen, distinct, is_sure, meaning
from .exact import (
    bricks,
    compact,
    gnome,
    jams,
    jimslide,
    json_form,
    klotski_code,
    korf,
    marked_exit,
    one_line,
    table,
    tatham,
    text_form,
    tray,
)
from .exact.grid import reader as grid
from .exact.grid.sheets import goal_sheet
from .exact.json_text import is_object_per_line
from .exact.sections import read_sections
from .options import ReadOptions
from .source import Format, Reading, Source, each
from .text import Line, Text, dedented, document, first_lines, lines_of, too_long

# These say what they are, so no other reader is asked, and nothing is guessed.
DECLARED: tuple[Format, ...] = (json_form, text_form, jimslide, tatham)
# Where two find faults, those of the earlier are reported.
NAMED = (*DECLARED, gnome, bricks, korf, table, jams, marked_exit, tray, compact, one_line, klotski_code)
READERS: dict[str, Format] = {
    **{module.NAME: module for module in NAMED},
    **dict.fromkeys(tray.DIALECTS, tray),
    **dict.fromkeys(grid.NAMES, grid),
}
LOOKED_AT = 4  # of a text's readings, to tell whether an exact reader has made sense of it
WRITERS: dict[str, Callable[[Puzzle], str]] = {
    "json": json_form.write,
    "text": text_form.write,
    "line": one_line.write,
}
OWN_LINK = re.compile(r"\s*\S*#puzzle=([^&\s]*)\S*\s*")


def readings(text: Text, options: ReadOptions, goal: Text | None = None) -> Iterator[Reading]:
    """A draft or an error for each puzzle in the text; always at least one."""
    try:
        lines = lines_of(text)
        head, whole = first_lines(lines)
        goal_source = None if goal is None else Source(document(goal), options)
        source = Source(dedented(head) if whole else head, options, goal_source)
        found = _read_whole(source) if whole else _read_stream(source, lines)
        first = list(islice(found, 2 if options.reading else 1))
        if not first:
            raise error_at(
                1, 1, "There is no puzzle in this text." if source.filled else "The input is empty."
            )
        for reading in chain(first, found):
            if isinstance(reading, Draft):
                # Among several puzzles, the user's choice is for those that have choices.
                reading = settled(
                    reading, options, options.reading if reading.choices or len(first) < 2 else None
                )
            yield reading
    except PuzzleError as error:
        yield error


def settled(draft: Draft, options: ReadOptions, number: int | None) -> Draft:
    if draft.choices:
        draft.choices = distinct(under_options(choice, options) for choice in draft.choices)
    picked = chosen(draft, number)
    return picked if draft.choices or not draft.start else under_options(picked, options)


def _read_whole(source: Source) -> Iterator[Reading]:
    if len(source.filled) == 1 and (link := OWN_LINK.fullmatch(source.filled[0].raw)):
        source = Source(document(unquote(link[1])), source.options, source.goal)
    if not source.filled:
        return iter(())
    name = source.options.format
    formats = iter([READERS[name]]) if name else (each for each in (*NAMED, grid) if each.recognises(source))
    for format in formats:
        found = _read_exactly(format, source)
        if not (first := list(islice(found, LOOKED_AT))):
            continue
        if format in DECLARED or (format is not grid and (name or source.goal)):
            return chain(first, found)
        if len(first) == 1 and is_sure(first[0]):
            return iter([_unless_disputed(first[0], formats, source)])
        return _with_guesses(first, found, source)
    return _guesses(source)


def _read_exactly(format: Format, source: Source) -> Iterator[Reading]:
    try:
        found = (
            read_sections(format, source) if format in (table, marked_exit, compact) else format.read(source)
        )
        if source.goal and format not in (tray, grid):
            found = each(found, lambda reading: _with_goal(reading, source))
        yield from found
    except PuzzleError as error:
        yield error


def _unless_disputed(reading: Reading, others: Iterator[Format], source: Source) -> Reading:
    for format in others if isinstance(reading, Draft) and len(source.filled) > 1 else ():
        rival = next(_read_exactly(format, source), None)
        if (
            isinstance(rival, Draft)
            and isinstance(reading, Draft)
            and is_sure(rival)
            and meaning(rival) != meaning(reading)
        ):
            return asking(reading, Problem("This is valid in two formats."), [reading, rival])
    return reading


def _guesses(source: Source) -> Iterator[Draft]:
    from .guess import guesses  # most texts never need it

    return guesses(source, goal_sheet(source.goal.lines) if source.goal else None)


def _with_choices(reading: Reading, guess: Draft) -> Reading:
    """The exact reader's error stands."""
    if isinstance(reading, PuzzleError):
        return replace(guess, start=[], faults=list(reading.problems)) if guess.choices else reading
    return replace(reading, choices=distinct([*reading.choices, *guess.choices]))


def _with_own_choices(reading: Reading, source: Source) -> Reading:
    """For one bad puzzle among several, from its own lines."""
    if not isinstance(reading, Draft) or not reading.spots or reading.choices or is_sure(reading):
        return reading
    span = [line for line, _ in reading.spots.values()]
    first, last = (bisect(source.lines, at, key=attrgetter("number")) for at in (min(span) - 1, max(span)))
    guess, *others = islice(_guesses(replace(source, lines=source.lines[first:last])), 2)
    return reading if others else _with_choices(reading, guess)


def _with_guesses(first: list[Reading], rest: Iterator[Reading], source: Source) -> Iterator[Reading]:
    """The guesser is asked about the whole text only if it is one puzzle, or none of it makes sense."""
    if first[1:]:
        first = [_with_own_choices(reading, source) for reading in first]
    asks = [isinstance(reading, Draft) and bool(reading.choices) for reading in first]
    if not (first[1:] and (any(asks) or any(map(is_sure, first)))):
        guess, *others = islice(guesses := _guesses(source), 2)
        if guess.choices and not (others and asks[0]):
            return chain([_with_choices(first[0], guess)], others, guesses)
    return chain(first, (_with_own_choices(reading, source) for reading in rest))


def _read_stream(source: Source, rest: Iterator[Line]) -> Iterator[Reading]:
    """A file of any length is read in constant memory, if it holds a puzzle on each line."""
    sample = Source(source.filled[:50], source.options)
    read_line: Callable[[Line, ReadOptions], Draft]
    if len(sample.lines) > 1 and is_object_per_line(sample.lines):
        read_line = json_form.read_line
    elif len(sample.lines) > 1 and one_line.recognises(sample):
        read_line = one_line.read_line
    elif len(sample.lines) > 1 and klotski_code.recognises(sample):
        read_line = klotski_code.read_line
    else:
        raise too_long(source.lines[-1], ", unless each line holds one puzzle")
    lines = (line for line in chain(source.lines, rest) if not line.blank)
    return each(lines, lambda line: _with_goal(read_line(line, source.options), source))


def _with_goal(reading: Reading, source: Source) -> Draft:
    """A goal from a second file replaces the one that the format gives or implies."""
    if isinstance(reading, PuzzleError):
        raise reading
    if source.goal:
        sheet = goal_sheet(source.goal.lines)
        reading.goal = sheet.grid()
        reading.spots |= sheet.spots("goal")
        reading.assumed = ["goal from the second file"]
        reading.tile_goal, reading.goal_assumed = None, False
        reading.choices = tuple(_with_goal(choice, source) for choice in reading.choices)
    return reading


def under_options(draft: Draft, options: ReadOptions) -> Draft:
    """An option that the reading cannot honour is an error, not something to pass over."""
    if options.preset and draft.rules != options.preset:
        advice = "Convert it to text, and change the rules there."
        draft.faults.append(
            Problem(f"This is {draft.read_as}, which cannot have {options.preset} rules. {advice}")
        )
    elif not draft.preset.vehicles and (options.target or options.direction):
        message = f"A target or an exit can only be given for Rush Hour, and this is {draft.read_as}."
        draft.faults.append(Problem(message))
    elif options.named_goal and not draft.tile_goal and not draft.problems():
        draft.faults.append(
            Problem(f"A tile goal is only for tiles without a goal, and this is {draft.read_as}.")
        )
    if options.matching and options.matching != (draft.match or draft.preset.match):
        draft.match = options.matching
        draft.assumed = [
            *(part for part in draft.assumed if not part.startswith("matched")),
            f"matched by {draft.match}",
        ]
    return draft
