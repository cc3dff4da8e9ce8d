"""The one place that decides which format a text is in."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from io import BytesIO, TextIOBase
from itertools import chain
from pathlib import PurePath
from typing import BinaryIO
from urllib.parse import unquote

from ..draft import Draft
from ..errors import Problem, PuzzleError, error_at
from ..limits import MAX_TEXT
from ..puzzle import Puzzle
from ..rules import PRESETS, SIDES
from ..words import quoted
from . import (
    arrows,
    compact,
    jams,
    json_form,
    klotski_code,
    klotski_grid,
    letter_grid,
    marked_exit,
    one_line,
    start_goal,
    text_form,
    tiles,
    tray,
    vehicle_table,
)
from .grids.sheet import Sheet
from .json_text import is_object_per_line
from .sections import read_sections
from .source import Format, Options, Reading, Source, each
from .text import CHUNK, Line, decoded, dedented, numbered_lines

Text = str | bytes | BinaryIO | TextIOBase

# In the order in which they are tried: those with the plainest signs come first.
STRUCTURED: tuple[Format, ...] = (
    json_form,
    text_form,
    vehicle_table,
    jams,
    marked_exit,
    tray,
    compact,
    one_line,
    klotski_code,
    start_goal,
)
SINGLE_GRIDS = (arrows, tiles, klotski_grid, letter_grid)
FORMATS: dict[str, Format] = {
    **{module.NAME: module for module in STRUCTURED},
    **{module.NAME: module for module in SINGLE_GRIDS},
    **dict.fromkeys(tray.DIALECTS, tray),
}
WRITERS: dict[str, Callable[[Puzzle], str]] = {
    "json": json_form.write,
    "text": text_form.write,
    "line": one_line.write,
}
OWN_LINK = re.compile(r"\s*\S*#puzzle=([^&\s]*)\S*\s*")


def options_from(
    format: str | None = None,
    rules: str | None = None,
    target: str | None = None,
    exit: str | None = None,
    filename: str = "",
) -> Options:
    directions = {side: direction for direction, side in SIDES.items()}
    for name, value, allowed in (
        ("format", format, FORMATS),
        ("rules", rules, PRESETS),
        ("exit", exit, directions),
    ):
        if value is not None and value not in allowed:
            raise PuzzleError(f"Unknown {name} {quoted(str(value))}: use one of {', '.join(allowed)}.")
    chosen_rules = next((known for known in PRESETS if known == rules), None)
    return Options(format, chosen_rules, target, directions.get(exit or ""), PurePath(filename).name)


def _lines(text: Text) -> Iterator[Line]:
    if isinstance(text, str):
        return numbered_lines(text[at : at + CHUNK] for at in range(0, len(text), CHUNK))
    if isinstance(text, TextIOBase):
        return numbered_lines(iter(partial(text.read, CHUNK), ""))
    if not (isinstance(text, bytes) or hasattr(text, "read")):
        raise TypeError(f"Expected a string, bytes or an open file, not {type(text).__name__}.")
    return numbered_lines(decoded(BytesIO(text) if isinstance(text, bytes) else text))


def _head(lines: Iterator[Line]) -> tuple[list[Line], bool]:
    """As many lines as one document may hold, and whether that is all of them."""
    head, size = [], 0
    for line in lines:
        head.append(line)
        size += len(line.raw) + 1
        if size > MAX_TEXT + 1 or len(head) > MAX_TEXT // 8:
            return head, False
    return head, True


def _too_long(line: Line, advice: str = "") -> PuzzleError:
    limit = f"{MAX_TEXT:,} characters or {MAX_TEXT // 8:,} lines"
    return error_at(line.number, 1, f"The text is too long: the limit is {limit}{advice}.")


def document(text: Text) -> list[Line]:
    """The cleaned lines of a text that must be read as a whole."""
    head, whole = _head(_lines(text))
    if not whole:
        raise _too_long(head[-1])
    return dedented(head)


def source_text(text: Text) -> str:
    """The text as it was decoded, line for line, for an editor to show."""
    return "\n".join(" " * line.offset + line.raw for line in document(text))


def readings(text: Text, options: Options, goal: Text | None = None) -> Iterator[Reading]:
    """A draft or an error for each puzzle in the text; always at least one."""
    found = False
    try:
        lines = _lines(text)
        head, whole = _head(lines)
        goal_source = None if goal is None else Source(document(goal), options)
        source = Source(dedented(head) if whole else head, options, goal_source)
        for reading in _read_whole(source) if whole else _read_stream(source, lines):
            found = True
            yield _under_options(reading, options) if isinstance(reading, Draft) else reading
        if not found:
            raise error_at(
                1, 1, "There is no puzzle in this text." if source.filled else "The input is empty."
            )
    except PuzzleError as error:
        yield error


def _read_whole(source: Source) -> Iterator[Reading]:
    if len(source.filled) == 1 and (link := OWN_LINK.fullmatch(source.filled[0].raw)):
        source = Source(document(unquote(link[1])), source.options, source.goal)
    if not source.filled:
        return iter(())
    format = FORMATS.get(source.options.format or "")
    if format in (arrows, tiles) and start_goal.recognises(source):
        format = start_goal
    format = format or next((known for known in STRUCTURED if known.recognises(source)), None)
    if format is None:
        return _read_grids(source)
    if source.goal and format not in (tray, start_goal):
        return each(format.read(source), lambda reading: _with_goal(reading, source))
    if format in (vehicle_table, marked_exit, compact):
        return read_sections(format, source)
    return format.read(source)


def _read_grids(source: Source) -> Iterator[Reading]:
    """Grids that are each a whole puzzle; or, where they cannot be, pairs of start and goal."""
    options, sheets = source.options, source.sheets

    def format_of(sheet: Sheet) -> Callable[[Sheet, Options], Draft] | None:
        if options.rules == "rush-hour":
            return letter_grid.read_sheet
        candidates = SINGLE_GRIDS[:-1] if options.rules == "blocks" else SINGLE_GRIDS
        aimed = options.rules is None and (options.target or options.exit)
        fallback = letter_grid.read_sheet if aimed else None
        return next((module.read_sheet for module in candidates if module.fits(sheet)), fallback)

    def read_sheet(sheet: Sheet) -> Draft:
        reader = format_of(sheet)
        return reader(sheet, options) if reader else start_goal.without_goal(sheet)

    if len(sheets) % 2 == 0 and not any(map(format_of, sheets[1::2])):
        return start_goal.read(source)
    return each(sheets, read_sheet)


def _read_stream(source: Source, rest: Iterator[Line]) -> Iterator[Reading]:
    """A file of any length is read in constant memory, if it holds a puzzle on each line."""
    sample = Source(source.filled[:50], source.options)
    read_line: Callable[[Line, Options], Draft]
    if len(sample.lines) > 1 and is_object_per_line(sample.lines):
        read_line = json_form.read_line
    elif len(sample.lines) > 1 and one_line.recognises(sample):
        read_line = one_line.read_line
    elif len(sample.lines) > 1 and klotski_code.recognises(sample):
        read_line = klotski_code.read_line
    else:
        raise _too_long(source.lines[-1], ", unless each line holds one puzzle")
    lines = (line for line in chain(source.lines, rest) if not line.blank)
    return each(lines, lambda line: _with_goal(read_line(line, source.options), source))


def _with_goal(reading: Reading, source: Source) -> Draft:
    """A goal from a second file replaces the one that the format gives or implies."""
    if isinstance(reading, PuzzleError):
        raise reading
    if source.goal:
        sheet = start_goal.goal_sheet(source.goal)
        reading.goal = sheet.grid()
        reading.spots |= sheet.spots("goal")
        reading.assumed = ["goal from the second file"]
    return reading


def _under_options(draft: Draft, options: Options) -> Draft:
    """An option that the reading cannot honour is an error, not something to pass over."""
    if options.rules and draft.rules != options.rules:
        advice = "Convert it to text, and change the rules there."
        draft.faults.append(
            Problem(f"This is {draft.read_as}, which cannot have {options.rules} rules. {advice}")
        )
    elif not draft.preset.vehicles and (options.target or options.exit):
        message = f"A target or an exit can only be given for Rush Hour, and this is {draft.read_as}."
        draft.faults.append(Problem(message))
    return draft


def puzzles(text: Text, options: Options, goal: Text | None = None) -> Iterator[Puzzle | PuzzleError]:
    for reading in readings(text, options, goal):
        try:
            yield reading.build() if isinstance(reading, Draft) else reading
        except PuzzleError as error:
            yield error
