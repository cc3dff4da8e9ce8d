"""Our own plain text form: `key: value` lines, then the grids under `start:` and `goal:`."""

import json
import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import takewhile

from ...core.board import Grid
from ...core.draft import Draft
from ...core.puzzle import Puzzle
from ...core.validation import too_large
from ...errors import GridName, PuzzleError, error_at
from ...support.limits import MAX_SIDE
from ..drafting import words_on
from ..options import ReadOptions
from ..reading import Outcome, Reading
from ..source import Source, each
from ..text import Line, Token, is_number
from .json_form import FIRST_KEYS, LATER_KEYS, dumps
from .json_text import STRING
from .own import (
    SETTINGS,
    aimed,
    meant_key,
    repeated_key,
    set_axes,
    set_colours,
    settled,
    unknown_key,
    version_for,
)

NAME = "text"
HEADINGS = ("version", "name", "id")
KEY = re.compile(rf"\s*({'|'.join(FIRST_KEYS + LATER_KEYS)})\s*:\s*(.*?)\s*", re.IGNORECASE)
ANY_KEY = re.compile(r"\s*([^\W\d]{3,12})\s*:")
RULES = re.compile(r"\s*\w+\s*:\s*(blocks|rush-hour)\s*")
CELL = re.compile(rf"{STRING}|\S+")
# A label that could be taken for a quote, a key, a code fence or an indented reply is written in quotes.
BARE_LABEL = re.compile(r"""[^\s"`~:>]+""")
LISTED_WORD = r"""[^\s",;:=]+"""
Sections = dict[str, list[Line]]  # for each key, its own line and the lines beneath it


def _key(line: Line) -> str:
    found = KEY.fullmatch(line.raw)
    return found[1].lower() if found else ""


def _near_miss(line: Line, given: Collection[str]) -> PuzzleError | None:
    found = ANY_KEY.match(line.raw) if not _key(line) else None
    meant = found and meant_key(found[1], given)
    return error_at(*line.spot(), unknown_key(found[1], meant)) if found and meant else None


def recognises(source: Source) -> bool:
    lines = source.filled[:100]
    keys = set(map(_key, lines))
    named = any(RULES.fullmatch(line.raw) for line in lines)
    return bool(keys & {"start", "goal"}) and (
        named or ("start" in keys and bool(keys & {"version", *SETTINGS}))
    )


def _chunks(lines: list[Line]) -> Iterator[list[Line]]:
    chunk, keys = list[Line](), set[str]()
    for line in lines:
        key = _key(line)
        if key and (key in keys or (key in HEADINGS and keys >= {"goal", "version"})):
            yield chunk
            chunk, keys = [], set()
        chunk.append(line)
        keys.add(key)
    yield chunk


def _puzzles(lines: list[Line]) -> Iterator[list[Line]]:
    """A repeated key begins the next puzzle, if that has a start of its own and is headed as one."""
    held: list[Line] = []
    has_start = False
    for chunk in _chunks(lines):
        keys = set(map(_key, chunk))
        if has_start and (keys >= {"start", "rules"} or _key(chunk[0]) in HEADINGS):
            yield held
            held, has_start = [], False
        held += chunk
        has_start = has_start or "start" in keys
    yield held


def _sections(lines: list[Line]) -> Sections:
    sections: Sections = {}
    current, given = list[Line](), set(map(_key, lines))
    for line in lines:
        if miss := _near_miss(line, given):
            raise miss
        if (key := _key(line)) in sections:
            raise error_at(*line.spot(), repeated_key(key))
        if key:
            current = sections[key] = []
        current.append(line)
    return sections


def _unquoted(text: str, line: Line) -> str:
    if not re.fullmatch(STRING, text):
        return text
    try:
        return str(json.loads(text))
    except ValueError:
        raise error_at(*line.spot(), "The quoted text has a bad backslash escape.") from None


def _value(line: Line) -> str:
    return line.raw.partition(":")[2].strip()


def row_tokens(line: Line) -> list[Token]:
    text = line.raw.strip()
    if len(text) > 100 * MAX_SIDE:
        raise error_at(*line.spot(), too_large(1, len(text)))
    cells = (CELL if text.startswith('"') or len(text.split()) > 1 else re.compile(r"\S")).finditer(line.raw)
    return [(_unquoted(cell[0], line), line.spot(cell.start())) for cell in cells]


def _grid(reading: Reading, name: GridName, lines: list[Line]) -> Grid:
    if lines and _value(lines[0]):
        raise error_at(*lines[0].spot(), f'The rows go on the lines beneath "{name}:".')
    if len(lines) - 1 > MAX_SIDE:
        raise error_at(*lines[0].spot(), too_large(len(lines) - 1, len(row_tokens(lines[1]))))
    rows = [row_tokens(line) for line in lines[1:]]
    reading.origin.spots |= {
        (name, (r, c)): spot for r, row in enumerate(rows) for c, (_, spot) in enumerate(row)
    }
    return [[label for label, _ in row] for row in rows]


def _lists(line: Line) -> list[list[str]]:
    """The words of a value, in the parts between its commas."""
    parts: list[list[str]] = [[]]
    for word in re.findall(rf"{STRING}|{LISTED_WORD}|[,;]", _value(line)):
        if word in ",;":
            parts.append([])
        else:
            parts[-1].append(_unquoted(word, line))
    return [part for part in parts if part]


def _read_puzzle(lines: list[Line], options: ReadOptions) -> Reading:
    sections = _sections(lines)
    first = next(iter(sections.values()), lines)[0]
    values: dict[str, str | int] = {}
    for key, (line, *strays) in sections.items():
        if strays and key not in ("start", "goal"):
            raise error_at(*strays[0].spot(), 'Expected "key: value", "start:" or "goal:".')
        text = _value(line).lower() if key in SETTINGS else _unquoted(_value(line), line)
        values[key] = int(text) if key == "version" and is_number(text) else text
    reading = settled(values, lambda key: sections.get(key, [first])[0].spot(), options)
    reading.note.read_as = "Slidewise text"
    reading.draft.start = _grid(reading, "start", sections.get("start", []))
    reading.draft.goal = _grid(reading, "goal", sections.get("goal", []))
    if "gates" in sections:
        line = sections["gates"][0]
        numbers = Line(line.number, _value(line)).numbers()
        if not numbers or len(numbers) % 2:
            raise error_at(*line.spot(), 'Gates are listed as row,column from 1, as in "gates: 5,2 5,3".')
        reading.draft.gates = frozenset(
            (row - 1, col - 1) for row, col in zip(numbers[::2], numbers[1::2], strict=True)
        )
    for line in sections.get("axes", ()):
        pairs = _lists(line)
        if any(len(pair) != 2 for pair in pairs):
            raise error_at(*line.spot(), 'Axes are listed as in "axes: B horizontal, D vertical".')
        set_axes(reading, {label: axis.lower() for label, axis in pairs}, line.spot())
    for line in sections.get("colours", ()):
        set_colours(reading, {pair[0]: pair[-1] for pair in _lists(line)})
    for line in sections.get("groups", ()):
        reading.draft.groups = [group for group in _lists(line) if len(group) > 1]
        if len(reading.draft.groups) < len(_lists(line)):
            raise error_at(*line.spot(), 'A group is two or more labels, as in "groups: A B C, E F".')
    reading.note.ignored += words_on(line.number for line in takewhile(lambda line: not _key(line), lines))
    return aimed(reading, options)


def read(source: Source) -> Iterator[Outcome]:
    return each(_puzzles(source.filled), lambda lines: _read_puzzle(lines, source.options))


def grid_lines(grid: Grid) -> list[str]:
    labels = {label for row in grid for label in row}
    if all(len(label) == 1 and BARE_LABEL.fullmatch(label) for label in labels):
        return ["".join(row) for row in grid]
    # A lone word would be read as a cell for each letter.
    alone = any(len(row) == 1 for row in grid)
    words = {label: label if BARE_LABEL.fullmatch(label) and not alone else dumps(label) for label in labels}
    width = max(map(len, words.values()))
    return [" ".join(words[label].ljust(width) for label in row).rstrip() for row in grid]


def _listed_label(label: str) -> str:
    return label if re.fullmatch(LISTED_WORD, label) else dumps(label)


def piece_settings(draft: Draft) -> dict[str, str]:
    return {
        "axes": ", ".join(f"{_listed_label(label)} {axis}" for label, axis in draft.axes.items()),
        "groups": ", ".join(" ".join(map(_listed_label, group)) for group in draft.groups),
    }


def _written(text: str) -> str:
    return text if text.isprintable() and text == text.strip() and not text.startswith('"') else dumps(text)


def write_draft(draft: Draft) -> str:
    values = {
        "version": version_for(draft),
        "name": _written(draft.name),
        "id": _written(draft.id),
        "rules": draft.rules,
        "match": draft.match,
        "metric": draft.metric,
        "gates": " ".join(f"{row + 1},{col + 1}" for row, col in sorted(draft.gates)),
        **piece_settings(draft),
        "colours": ", ".join(f"{_listed_label(label)} {colour}" for label, colour in draft.colours.items()),
    }
    header = [f"{key}: {value}" for key, value in values.items() if value]
    return "\n".join([*header, "start:", *grid_lines(draft.start), "goal:", *grid_lines(draft.goal), ""])


def write(puzzle: Puzzle) -> str:
    return write_draft(replace(Draft.of(puzzle), id=puzzle.id))
