"""Slidewise's own plain text: `key: value` lines, and grids beneath `start:` and `goal:`.

    rules: blocks
    start:
    AB.
    ...
    goal:
    ...
    ..A

docs/puzzles.md has the keys.
"""

import json
import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from ...core.board import Cell, Grid
from ...core.draft import Draft
from ...core.puzzle import Puzzle
from ...core.validation import too_large
from ...errors import GridName, error_at
from ...support.limits import MAX_SIDE
from ...support.messages import gettext, quoted
from ..drafting import words_on
from ..options import ReadOptions
from ..reading import Outcome, Reading, Spot
from ..source import Source, each
from ..text import Line, Token, is_number
from .json_form import GRIDS, dumps
from .json_text import STRING
from .keys import repeated_key, unknown_key
from .own import (
    KEYS,
    SETTINGS,
    meant_key,
    read_settings,
    set_axes,
    set_colours,
    version_for,
    with_rush_hour_goal,
)

NAME = "text"
OPENING_KEYS = ("version", "name", "id")  # a puzzle is written with these first
KEY = re.compile(rf"\s*({'|'.join(KEYS)})\s*:", re.IGNORECASE)
ANY_KEY = re.compile(r"\s*([^\W\d]{3,12})\s*:")
NAMES_RULES = re.compile(r"\s*\w+\s*:\s*(blocks|rush-hour)\s*")
LONGEST_ROW = 100 * MAX_SIDE
SPACED_CELL = re.compile(rf"{STRING}|\S+")
UNSPACED_CELL = re.compile(r"\S")
# A label that could be taken for a quote, a key, a code fence or an indented reply is written in quotes.
BARE_IN_GRID = re.compile(r"""[^\s"`~:>]+""")
BARE_IN_LIST = re.compile(r"""[^\s",;:=]+""")
# A quote after a backslash opens no string. Else a line of them would be searched once from each.
LIST_TOKEN = re.compile(rf"(?<!\\){STRING}|{BARE_IN_LIST.pattern}|[,;]")

Entries = dict[str, list[Line]]  # for each key, its own line and the lines beneath it


# Reading


def recognises(source: Source) -> bool:
    """A grid and the name of our rules; or a start and another of our settings."""
    lines = source.filled[:100]
    keys = set(map(_key, lines))
    if any(NAMES_RULES.fullmatch(line.raw) for line in lines):
        return not keys.isdisjoint(GRIDS)
    return "start" in keys and not keys.isdisjoint(["version", *SETTINGS])


def read(source: Source) -> Iterator[Outcome]:
    return each(_puzzles(source.filled), lambda lines: _read_puzzle(lines, source.options))


def row_tokens(line: Line) -> list[Token]:
    """A cell for each word of `Hero b .`, and for each character of `AB.`."""
    text = line.raw.strip()
    if len(text) > LONGEST_ROW:
        raise error_at(*line.spot(), too_large(1, len(text)))
    is_spaced = text.startswith('"') or len(text.split()) > 1
    cells = (SPACED_CELL if is_spaced else UNSPACED_CELL).finditer(line.raw)
    return [(_unquoted(cell[0], line), line.spot(cell.start())) for cell in cells]


def _key(line: Line) -> str:
    """In lower case; or "" for a line that has none of our keys."""
    found = KEY.match(line.raw)
    return found[1].lower() if found else ""


def _value(line: Line) -> str:
    return line.raw.partition(":")[2].strip()


def _unquoted(text: str, line: Line) -> str:
    if not re.fullmatch(STRING, text):
        return text
    try:
        return str(json.loads(text))
    except ValueError:
        raise error_at(*line.spot(), gettext("The quoted text has a bad backslash escape.")) from None


def _runs(lines: Sequence[Line]) -> Iterator[list[Line]]:
    """Cuts the lines where a puzzle could begin: at a repeated key, or an opening key after a goal."""
    run: list[Line] = []
    keys: set[str] = set()
    for line in lines:
        key = _key(line)
        if key and (key in keys or (key in OPENING_KEYS and keys >= {"goal", "version"})):
            yield run
            run = []
            keys = set()
        run.append(line)
        keys.add(key)
    yield run


def _puzzles(lines: Sequence[Line]) -> Iterator[list[Line]]:
    """A run begins the next puzzle if it opens as one, or has its own rules and start. Else it is a slip."""
    puzzle: list[Line] = []
    has_start = False
    for run in _runs(lines):
        keys = set(map(_key, run))
        if has_start and (keys >= {"start", "rules"} or _key(run[0]) in OPENING_KEYS):
            yield puzzle
            puzzle = []
            has_start = False
        puzzle += run
        has_start = has_start or "start" in keys
    yield puzzle


def _entries(lines: Sequence[Line]) -> Entries:
    """The lines before the first key are in none."""
    given = set(map(_key, lines))
    entries: Entries = {}
    entry: list[Line] = []
    for line in lines:
        key = _key(line)
        if key in entries:
            raise error_at(*line.spot(), repeated_key(key))
        if key:
            entry = entries[key] = []
        else:
            _refuse_near_miss(line, given)
        entry.append(line)
    return entries


def _refuse_near_miss(line: Line, given: Collection[str]) -> None:
    found = ANY_KEY.match(line.raw)
    if found and (meant := meant_key(found[1], given)):
        raise error_at(*line.spot(), unknown_key(found[1], meant))


def _why_no_entry(line: Line) -> str:
    if found := ANY_KEY.match(line.raw):
        return gettext("There is no key {key}.", key=quoted(found[1]))
    return gettext('Expected "key: value", "start:" or "goal:".')


def _values(entries: Entries) -> dict[str, str | int]:
    """What stands after each key, as JSON would have it."""
    values: dict[str, str | int] = {}
    for key, (line, *beneath) in entries.items():
        if beneath and key not in GRIDS:
            raise error_at(*beneath[0].spot(), _why_no_entry(beneath[0]))
        text = _value(line).lower() if key in SETTINGS else _unquoted(_value(line), line)
        values[key] = int(text) if key == "version" and is_number(text) else text
    return values


def _read_puzzle(lines: Sequence[Line], options: ReadOptions) -> Reading:
    entries = _entries(lines)
    key_lines = {key: entry[0] for key, entry in entries.items()}

    def spot_of(key: str) -> Spot:
        first = next(iter(key_lines.values()), lines[0])
        return key_lines.get(key, first).spot()

    reading = read_settings(_values(entries), spot_of, options)
    reading.note.read_as = gettext("Slidewise text")
    if "start" in entries:
        reading.draft.start = _read_grid(reading, "start", entries["start"])
    if "goal" in entries:
        reading.draft.goal = _read_grid(reading, "goal", entries["goal"])
    if line := key_lines.get("gates"):
        reading.draft.gates = _gates(line)
    if line := key_lines.get("axes"):
        _read_axes(reading, line)
    if line := key_lines.get("colours"):
        set_colours(reading, {words[0]: words[-1] for words in _lists(line)})
    if line := key_lines.get("groups"):
        reading.draft.groups = _groups(line)
    above = takewhile(lambda line: not _key(line), lines)
    reading.note.ignored += words_on(line.number for line in above)
    return with_rush_hour_goal(reading, options)


def _read_grid(reading: Reading, name: GridName, entry: Sequence[Line]) -> Grid:
    """It also gives the reading the place of each cell."""
    heading, *lines = entry
    if _value(heading):
        raise error_at(*heading.spot(), gettext('The rows go on the lines beneath "{key}:".', key=name))
    if len(lines) > MAX_SIDE:
        raise error_at(*heading.spot(), too_large(len(lines), len(row_tokens(lines[0]))))
    rows = [row_tokens(line) for line in lines]
    for row, tokens in enumerate(rows):
        for col, (_, spot) in enumerate(tokens):
            reading.origin.spots[name, (row, col)] = spot
    return [[label for label, _ in tokens] for tokens in rows]


def _gates(line: Line) -> frozenset[Cell]:
    numbers = line.saying(_value(line)).numbers()
    if not numbers or len(numbers) % 2:
        message = gettext('Gates are listed as row,column from 1, as in "gates: 5,2 5,3".')
        raise error_at(*line.spot(), message)
    return frozenset((row - 1, col - 1) for row, col in zip(numbers[::2], numbers[1::2], strict=True))


def _lists(line: Line) -> list[list[str]]:
    """For `groups: A B, C D` it is [["A", "B"], ["C", "D"]]."""
    lists: list[list[str]] = [[]]
    for token in LIST_TOKEN.findall(_value(line)):
        if token in (",", ";"):
            lists.append([])
        else:
            lists[-1].append(_unquoted(token, line))
    return [words for words in lists if words]


def _read_axes(reading: Reading, line: Line) -> None:
    pairs = _lists(line)
    if any(len(pair) != 2 for pair in pairs):
        raise error_at(*line.spot(), gettext('Axes are listed as in "axes: B horizontal, D vertical".'))
    axes = {label: axis.lower() for label, axis in pairs}
    set_axes(reading, axes, line.spot())
    if len(axes) < len(pairs):
        reading.note.ignored.append(gettext("the earlier axis of a piece that is listed twice"))


def _groups(line: Line) -> list[list[str]]:
    groups = _lists(line)
    if any(len(group) < 2 for group in groups):
        raise error_at(*line.spot(), gettext('A group is two or more labels, as in "groups: A B C, E F".'))
    return groups


# Writing


def write(puzzle: Puzzle) -> str:
    return write_draft(replace(Draft.of(puzzle), id=puzzle.id))


def write_draft(draft: Draft) -> str:
    values = {
        "version": version_for(draft),
        "name": _written_text(draft.name),
        "id": _written_text(draft.id),
        "rules": draft.rules,
        "match": draft.match,
        "metric": draft.metric,
        "gates": " ".join(f"{row + 1},{col + 1}" for row, col in sorted(draft.gates)),
        **piece_settings(draft),
        "colours": ", ".join(f"{_listed_label(label)} {colour}" for label, colour in draft.colours.items()),
    }
    header = [f"{key}: {value}" for key, value in values.items() if value]
    return "\n".join([*header, "start:", *grid_lines(draft.start), "goal:", *grid_lines(draft.goal), ""])


def piece_settings(draft: Draft) -> dict[str, str]:
    """The values of `axes` and `groups`, which may be empty."""
    return {
        "axes": ", ".join(f"{_listed_label(label)} {axis}" for label, axis in draft.axes.items()),
        "groups": ", ".join(" ".join(map(_listed_label, group)) for group in draft.groups),
    }


def grid_lines(grid: Grid) -> list[str]:
    write_row = row_writer({label for row in grid for label in row}, min(map(len, grid), default=0))
    return list(map(write_row, grid))


def row_writer(labels: Collection[str], columns: int) -> Callable[[Sequence[str]], str]:
    """It writes a character for each cell if the labels allow it, and otherwise words in columns."""
    if all(len(label) == 1 and BARE_IN_GRID.fullmatch(label) for label in labels):
        return "".join
    # A lone word would be read as a cell for each letter.
    quotes_all = columns == 1
    words = {
        label: dumps(label) if quotes_all or not BARE_IN_GRID.fullmatch(label) else label for label in labels
    }
    width = max(map(len, words.values()))
    return lambda row: " ".join([words[label].ljust(width) for label in row]).rstrip()


def _listed_label(label: str) -> str:
    return label if BARE_IN_LIST.fullmatch(label) else dumps(label)


def _written_text(text: str) -> str:
    """In quotes, unless it would be read back the same without them."""
    is_plain = text.isprintable() and text == text.strip() and not text.startswith('"')
    return text if is_plain else dumps(text)
