"""The way in: from a text to a reading for each of its puzzles, by a named format or by inference."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from operator import index
from pathlib import PurePath
from urllib.parse import unquote

from ..draft import Draft
from ..errors import Problem, PuzzleError, error_at
from ..puzzle import MATCHES, Puzzle
from ..rules import PRESETS, SIDES
from ..tile_goals import TILE_GOALS
from ..words import quoted
from .grids import inference as grids
from .inference import goal_sheet, inferred, reconsidered
from .judge import chosen
from .named import (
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
    tatham,
    text_form,
    tray,
    vehicle_table,
)
from .named.json_text import is_object_per_line
from .named.sections import read_sections
from .source import Format, Options, Reading, Source, each
from .text import Line, Text, dedented, document, first_lines, lines_of, too_long

# In the order in which they are tried: those with the plainest signs come first.
NAMED: tuple[Format, ...] = (
    json_form,
    text_form,
    jimslide,
    tatham,
    gnome,
    bricks,
    korf,
    vehicle_table,
    jams,
    marked_exit,
    tray,
    compact,
    one_line,
    klotski_code,
)
READERS: dict[str, Format] = {
    **{module.NAME: module for module in NAMED},
    **dict.fromkeys(tray.DIALECTS, tray),
}
FORMATS = (*READERS, *grids.NAMES)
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
    tile_goal: str | None = None,
    match: str | None = None,
    reading: int | None = None,
    corners: Sequence[Sequence[float]] | None = None,
    size: Sequence[int] | None = None,
) -> Options:
    directions = {side: direction for direction, side in SIDES.items()}
    for name, value, allowed in (
        ("format", format, FORMATS),
        ("rules", rules, PRESETS),
        ("exit", exit, directions),
        ("tile goal", tile_goal, TILE_GOALS),
        ("match", match, MATCHES),
    ):
        if value is not None and value not in tuple(allowed):
            raise PuzzleError(f"Unknown {name} {quoted(str(value))}: use one of {', '.join(allowed)}.")
    if reading is not None and (type(reading) is not int or reading < 1):
        raise PuzzleError("The reading must be a whole number, 1 or more.")
    try:
        points = None if corners is None else tuple((float(x), float(y)) for x, y in corners)
        cells = None if size is None else (index(size[0]), index(size[1]))
        if (
            points is not None and (len(points) != 4 or not all(abs(x) + abs(y) < 1e6 for x, y in points))
        ) or (size and size[2:]):
            raise ValueError
    except (TypeError, ValueError, IndexError):
        raise PuzzleError(
            "The corners are four pairs of x and y, and the size is rows and columns."
        ) from None
    known_rules = next((known for known in PRESETS if known == rules), None)
    known_match = next((known for known in MATCHES if known == match), None)
    direction, name = directions.get(exit or ""), PurePath(filename).name
    return Options(
        format, known_rules, target, direction, name, tile_goal, known_match, reading, points, cells
    )


def readings(text: Text, options: Options, goal: Text | None = None) -> Iterator[Reading]:
    """A draft or an error for each puzzle in the text; always at least one."""
    found = False
    try:
        lines = lines_of(text)
        head, whole = first_lines(lines)
        goal_source = None if goal is None else Source(document(goal), options)
        source = Source(dedented(head) if whole else head, options, goal_source)
        for reading in _read_whole(source) if whole else _read_stream(source, lines):
            found = True
            reading = chosen(reading, options.reading)
            yield under_options(reading, options) if isinstance(reading, Draft) else reading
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
    name = source.options.format
    format = READERS.get(name) if name else next((known for known in NAMED if known.recognises(source)), None)
    if format is None:
        return inferred(source)
    found = _read_named(format, source)
    certain = (
        name
        or format in (text_form, jimslide, tatham)
        or (format is json_form and json_form.is_known(source))
    )
    return found if certain else reconsidered(found, source)


def _read_named(format: Format, source: Source) -> Iterator[Reading]:
    try:
        if source.goal and format is not tray:
            yield from each(format.read(source), lambda reading: _with_goal(reading, source))
        elif format in (vehicle_table, marked_exit, compact):
            yield from read_sections(format, source)
        else:
            yield from format.read(source)
    except PuzzleError as error:
        yield error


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
        raise too_long(source.lines[-1], ", unless each line holds one puzzle")
    lines = (line for line in chain(source.lines, rest) if not line.blank)
    return each(lines, lambda line: _with_goal(read_line(line, source.options), source))


def _with_goal(reading: Reading, source: Source) -> Draft:
    """A goal from a second file replaces the one that the format gives or implies."""
    if isinstance(reading, PuzzleError):
        raise reading
    if source.goal:
        sheet = goal_sheet(source.goal)
        reading.goal = sheet.grid()
        reading.spots |= sheet.spots("goal")
        reading.assumed = ["goal from the second file"]
        reading.tile_goal, reading.goal_assumed = None, False
    return reading


def under_options(draft: Draft, options: Options) -> Draft:
    """An option that the reading cannot honour is an error, not something to pass over."""
    if options.rules and draft.rules != options.rules:
        advice = "Convert it to text, and change the rules there."
        draft.faults.append(
            Problem(f"This is {draft.read_as}, which cannot have {options.rules} rules. {advice}")
        )
    elif not draft.preset.vehicles and (options.target or options.exit):
        message = f"A target or an exit can only be given for Rush Hour, and this is {draft.read_as}."
        draft.faults.append(Problem(message))
    elif options.tile_goal and not draft.tile_goal and not draft.problems():
        draft.faults.append(
            Problem(f"A tile goal is only for tiles without a goal, and this is {draft.read_as}.")
        )
    if options.match and options.match != (draft.match or draft.preset.match):
        draft.match = options.match
        draft.assumed = [
            *(part for part in draft.assumed if not part.startswith("matched")),
            f"matched by {draft.match}",
        ]
    return draft
