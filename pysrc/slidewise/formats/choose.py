"""The way in: from a text to a reading for each of its puzzles, by an exact reader or else as choices."""

import re
from bisect import bisect
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import chain, islice
from operator import attrgetter
from urllib.parse import unquote

from ..core.puzzle import Puzzle
from ..errors import Problem, PuzzleError, error_at
from ..support.messages import gettext, sentences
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
from .exact.grid.skipping import is_comment
from .exact.json_text import is_object_per_line
from .exact.sections import read_sections
from .options import ReadOptions
from .reading import Outcome, Reading
from .source import Format, Source, each
from .text import ONE_DOCUMENT, Line, Text, dedented, document, first_lines, lines_of, too_long

# These say what they are, so no other reader is asked, and nothing is guessed.
DECLARED: tuple[Format, ...] = (json_form, text_form, jimslide, tatham)
# Where two find faults, those of the earlier are reported.
NAMED = (*DECLARED, gnome, bricks, korf, table, jams, marked_exit, tray, compact, one_line, klotski_code)
READERS: dict[str, Format] = {
    **{module.NAME: module for module in NAMED},
    **dict.fromkeys(tray.DIALECTS, tray),
    **dict.fromkeys(grid.NAMES, grid),
}
FOR_ONE_PUZZLE = (table, marked_exit, compact)  # blank lines may part several of these
READ_A_SECOND_FILE = (tray, grid)
LOOKED_AT = 4  # of a text's readings, to tell whether an exact reader has made sense of it
WRITERS: dict[str, Callable[[Puzzle], str]] = {
    "json": json_form.write,
    "text": text_form.write,
    "line": one_line.write,
}
OWN_LINK = re.compile(r"\s*\S*#puzzle=([^&\s]*)\S*\s*")


def readings(text: Text, options: ReadOptions, goal: Text | None = None) -> Iterator[Outcome]:
    """A reading or an error for each puzzle in the text; always at least one."""
    try:
        lines = lines_of(text)
        head, is_whole = first_lines(lines)
        goal_source = None if goal is None else Source(document(goal), options)
        source = Source(dedented(head) if is_whole else head, options, goal_source)
        found = _read_whole(source) if is_whole else _read_stream(source, lines)
        first = list(islice(found, 2 if options.reading else 1))
        if not first:
            raise _nothing_in(source)
        for outcome in chain(first, found):
            if isinstance(outcome, Reading):
                # Among several puzzles, the user's choice is for those that have choices.
                is_meant = bool(outcome.choices) or len(first) == 1
                outcome = settled(outcome, options, options.reading if is_meant else None)
            yield outcome
    except PuzzleError as error:
        yield error


def _nothing_in(source: Source) -> PuzzleError:
    if source.filled:
        return error_at(1, 1, gettext("There is no puzzle in this text."))
    return error_at(1, 1, gettext("The input is empty."))


def settled(reading: Reading, options: ReadOptions, number: int | None) -> Reading:
    """The reading under the user's options; or the choice with that number."""
    if reading.choices:
        choices = distinct(under_options(choice, options) for choice in reading.choices)
        if choices:
            return chosen(replace(reading, choices=choices), number)
        reading = replace(reading, choices=())
    picked = chosen(reading, number)
    return under_options(picked, options) if reading.draft.start else picked


def under_options(reading: Reading, options: ReadOptions) -> Reading:
    """An option that the reading cannot honour is an error, not something to pass over."""
    if misfit := _misfit_option(reading, options):
        reading = reading.with_fault(Problem(misfit))
    if options.matching and options.matching != (reading.draft.match or reading.draft.preset.match):
        reading = reading.varied(match=options.matching)
        reading.note.tells_matching = True
    return reading


def _misfit_option(reading: Reading, options: ReadOptions) -> str | None:
    draft, form = reading.draft, reading.note.read_as
    if options.preset and draft.rules != options.preset:
        return gettext(
            "This is {form}, which cannot have {rules} rules. "
            "Convert it to text, and change the rules there.",
            form=form,
            rules=options.preset,
        )
    if not draft.preset.vehicles and (options.target or options.direction):
        return gettext("A target or an exit can only be given for Rush Hour, and this is {form}.", form=form)
    if options.named_goal and not reading.tile_goal and not reading.problems():
        return gettext("A tile goal is only for tiles without a goal, and this is {form}.", form=form)
    return None


def _read_whole(source: Source) -> Iterator[Outcome]:
    if len(source.filled) == 1 and (link := OWN_LINK.fullmatch(source.filled[0].raw)):
        source = Source(document(unquote(link[1])), source.options, source.goal)
    if not source.filled:
        return iter(())
    name = source.options.format
    formats = iter([READERS[name]]) if name else (one for one in (*NAMED, grid) if one.recognises(source))
    for format in formats:
        found = _read_exactly(format, source)
        first = list(islice(found, LOOKED_AT))
        if not first:
            continue
        if format in DECLARED or (format is not grid and (name or source.goal)):
            return chain(first, found)
        if len(first) == 1 and isinstance(only := first[0], Reading) and is_sure(only):
            return iter([_unless_disputed(only, formats, source)])
        return _with_guesses(first, found, source)
    return _guesses(source)


def _read_exactly(format: Format, source: Source) -> Iterator[Outcome]:
    try:
        found = read_sections(format, source) if format in FOR_ONE_PUZZLE else format.read(source)
        if source.goal and format not in READ_A_SECOND_FILE:
            found = each(found, lambda outcome: _with_goal(outcome, source))
        yield from found
    except PuzzleError as error:
        yield error


def _unless_disputed(reading: Reading, others: Iterator[Format], source: Source) -> Reading:
    """A question, if another format takes the same lines for another puzzle."""
    if len(source.filled) == 1:
        return reading
    for format in others:
        rival = next(_read_exactly(format, source), None)
        if isinstance(rival, Reading) and is_sure(rival) and meaning(rival) != meaning(reading):
            return asking(reading, Problem(gettext("This is valid in two formats.")), [reading, rival])
    return reading


def _guesses(source: Source) -> Iterator[Reading]:
    from .guess import guesses  # most texts never need it

    return guesses(source, goal_sheet(source.goal.lines) if source.goal else None)


def _has_choices(outcome: Outcome) -> bool:
    return isinstance(outcome, Reading) and bool(outcome.choices)


def _with_choices(outcome: Outcome, guess: Reading) -> Outcome:
    """The exact reader's error stands, and gains the guesser's choices."""
    if isinstance(outcome, Reading):
        return replace(outcome, choices=distinct([*outcome.choices, *guess.choices]))
    if not guess.choices:
        return outcome
    return replace(Reading.failed(*outcome.problems, spot=guess.origin.spot), choices=guess.choices)


def _with_own_choices(outcome: Outcome, source: Source) -> Outcome:
    """For one bad puzzle among several, guesses from its own lines."""
    if not isinstance(outcome, Reading) or outcome.choices or is_sure(outcome):
        return outcome
    numbers = [line for line, _ in outcome.origin.cell_spots().values()]
    if not numbers:
        return outcome
    first = bisect(source.lines, min(numbers) - 1, key=attrgetter("number"))
    last = bisect(source.lines, max(numbers), key=attrgetter("number"))
    guess, *others = islice(_guesses(replace(source, lines=source.lines[first:last])), 2)
    return outcome if others else _with_choices(outcome, guess)


def _with_guesses(first: list[Outcome], rest: Iterator[Outcome], source: Source) -> Iterator[Outcome]:
    """The guesser is asked about the whole text only if it is one puzzle, or none of it makes sense."""
    makes_sense = False
    if len(first) > 1:
        first = [_with_own_choices(outcome, source) for outcome in first]
        makes_sense = any(_has_choices(outcome) or is_sure(outcome) for outcome in first)
    if not makes_sense:
        guesses = _guesses(source)
        guess, *others = islice(guesses, 2)
        if guess.choices and not (others and _has_choices(first[0])):
            return chain([_with_choices(first[0], guess)], others, guesses)
    return chain(first, (_with_own_choices(outcome, source) for outcome in rest))


def _line_reader(sample: Source) -> Callable[[Line, ReadOptions], Reading] | None:
    if len(sample.lines) < 2:
        return None
    if is_object_per_line(sample.lines):
        return json_form.read_line
    if one_line.recognises(sample):
        return one_line.read_line
    return klotski_code.read_line if klotski_code.recognises(sample) else None


def _read_stream(source: Source, rest: Iterator[Line]) -> Iterator[Outcome]:
    """A file of any length is read in constant memory, if it holds a puzzle on each line."""
    read_line = _line_reader(Source(source.filled[:50], source.options))
    if not read_line:
        exception = gettext("A file may be longer only if each line holds one puzzle.")
        raise error_at(source.lines[-1].number, 1, sentences(too_long(ONE_DOCUMENT), exception))
    lines = (line for line in chain(source.lines, rest) if not (line.blank or is_comment(line)))
    return each(lines, lambda line: _with_goal(read_line(line, source.options), source))


def _with_goal(outcome: Outcome, source: Source) -> Reading:
    """A goal from a second file replaces the one that the format gives or implies."""
    if isinstance(outcome, PuzzleError):
        raise outcome
    if not source.goal:
        return outcome
    sheet = goal_sheet(source.goal.lines)
    reading = outcome.varied(goal=sheet.grid())
    reading.origin.spots |= sheet.spots("goal")
    reading.note.assumed = [gettext("goal from the second file")]
    choices = tuple(_with_goal(choice, source) for choice in reading.choices)
    return replace(reading, choices=choices, tile_goal=None, goal_assumed=False)
