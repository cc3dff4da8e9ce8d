"""Our own JSON form."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import Any, NotRequired, TypedDict, cast

from ...core.board import Cell, Grid, rows_value
from ...core.draft import Draft
from ...core.puzzle import Axis, Puzzle
from ...core.validation import too_large
from ...errors import GridName, Problem, PuzzleError, error_at
from ...support.limits import MAX_SIDE
from ...support.messages import listed, quoted
from ..choices import asking
from ..options import ReadOptions
from ..reading import Outcome, Reading, Spots
from ..source import Source, each
from ..text import Line
from . import klotski_npm
from .json_text import Document, documents, is_pair, json_lines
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

NAME = "json"
FIRST_KEYS = ("version", "name", "id", *SETTINGS, "start", "goal", "gates", "colours")
LATER_KEYS = ("axes", "groups")
GRIDS: tuple[GridName, ...] = ("start", "goal")
OURS = re.compile(
    r"""rules\W+(blocks|rush-hour)|"start"\s*:\s*\[\s*\[?\s*"|"start"\s*:\s*(\[{4}|\[\s*$)|^\W*version\W+\d+\W*$"""
)
GENERATED_KEYS = ("length", "positions", "grade", "seed", "reached", "message", "faces")  # get no remark
KNOWN_KEYS = frozenset(FIRST_KEYS + LATER_KEYS + GENERATED_KEYS)


Rows = Sequence[
    str | list[str]
]  # a string for each row, or a list where a label is longer than one character


class PuzzleJson(TypedDict):
    version: NotRequired[int]
    name: NotRequired[str]
    rules: str
    match: NotRequired[str]
    metric: NotRequired[str]
    start: Rows
    goal: NotRequired[Rows]
    gates: NotRequired[list[Cell]]
    axes: NotRequired[dict[str, Axis]]
    groups: NotRequired[list[list[str]]]
    colours: NotRequired[dict[str, str]]


def recognises(source: Source) -> bool:
    """Ours, or the klotski package's. Any other JSON is for the guesser."""
    text = " ".join(line.text[:20_000] for line in json_lines(source.filled)[:400])
    if OURS.search(text):
        return True
    keys = set(re.findall(r"(\w+)\W? ?:", text))
    return keys >= {"version", "start"} or keys >= {"blocks", "shape", "position"}


def read(source: Source) -> Iterator[Outcome]:
    found = documents(json_lines(source.filled) or source.filled)
    return each(found, lambda document: _read_document(document, source.options))


def read_line(line: Line, options: ReadOptions) -> Reading:
    first, *others = documents([line])
    if others and not isinstance(first, PuzzleError):
        raise first.error("In a file this long, each line must hold exactly one JSON object.")
    return _read_document(first, options)


def from_value(value: object) -> Reading:
    """A reading from JSON that is already parsed, and so has no place in any text."""
    reading = _read_own(Document(value, "", (0, 0), lambda index: (1, 1)), ReadOptions())
    reading.origin.spot = None
    return reading


def _read_document(document: Document | PuzzleError, options: ReadOptions) -> Reading:
    if isinstance(document, PuzzleError):
        raise document
    value = document.value
    if key := getattr(value, "repeated", None):
        raise error_at(*document.last_spot(key), repeated_key(key))
    if isinstance(value, dict) and "blocks" in value and "start" not in value:
        return klotski_npm.read_document(document)
    if isinstance(value, dict) and (slip := _slip(document, options)):
        choices = list[Reading]()
        for mended in slip[1]:
            with suppress(PuzzleError):
                reading = _read_document(replace(document, value=mended), options)
                choices += reading.choices or [reading]
        return asking(Reading.failed(), slip[0], choices)
    return aimed(_read_own(document, options), options)


def _slip(document: Document, options: ReadOptions) -> tuple[Problem, list[dict[str, Any]]] | None:
    """A key that would be passed over, or is missing, and so change the puzzle; with the ways to mend it."""
    value: dict[str, Any] = document.value
    for key in islice((key for key in value if key not in KNOWN_KEYS), 20):
        if meant := meant_key(key, value):
            rest = {other: item for other, item in value.items() if other != key}
            problem = Problem(unknown_key(key, meant), (), "start", *document.last_spot(key))
            return problem, [rest | {meant: value[key]}, *[rest] * (meant not in ("rules", "start"))]
    if value.get("version") == 1 and (
        later := [key for key in LATER_KEYS if isinstance(value.get(key), dict | list) and value[key]]
    ):
        problem = Problem(f'"{later[0]}" needs "version": 2.', (), "start", *document.last_spot(later[0]))
        return problem, [value | {"version": 2}, value | dict.fromkeys(later, "")]
    if "start" in value and not (value.get("rules") or options.preset):
        problem = Problem(
            '"rules" is missing; it must be blocks or rush-hour.', (), "start", *document.spot()
        )
        return problem, [value | {"rules": rules} for rules in ("rush-hour", "blocks")]
    return None


def _read_own(document: Document, options: ReadOptions) -> Reading:
    value = document.value
    if not isinstance(value, dict):
        raise document.error('A puzzle in JSON is an object with "rules", "start" and "goal".')
    reading = settled(value, document.spot, options)
    reading.note.read_as = "Slidewise JSON"
    reading.draft.start = _grid(document, "start")
    reading.draft.goal = [] if value.get("goal") is None else _grid(document, "goal")
    reading.origin.find_spots = partial(_spots, document)
    gates = value.get("gates") or []
    if not isinstance(gates, list) or not all(map(is_pair, gates)):
        raise document.error('"gates" must be a list of [row, column] pairs.', "gates")
    reading.draft.gates = frozenset((row, col) for row, col in gates)
    if value.get("colours"):
        set_colours(reading, value["colours"])
    strange = LATER_KEYS * (value.get("version") == 1)  # a file could then have such keys of its own
    if not (strange or value.keys().isdisjoint(LATER_KEYS)):
        _read_axes_and_groups(document, reading)
    if unknown := [key for key in value if key not in KNOWN_KEYS or key in strange]:
        reading.note.ignored.append(f"the key{'s' * (len(unknown) > 1)} {listed(map(quoted, unknown))}")
    return reading


def _read_axes_and_groups(document: Document, reading: Reading) -> None:
    axes, groups = document.value.get("axes") or {}, document.value.get("groups") or []
    if not isinstance(axes, dict):
        raise document.error('"axes" must be an object such as {"B": "horizontal"}.', "axes")
    set_axes(reading, axes, document.spot("axes"))
    nested = isinstance(groups, list) and all(isinstance(group, list) for group in groups)
    if not nested or not all(type(label) in (str, int) for group in groups for label in group):
        raise document.error('"groups" must be a list of lists of labels, such as [["E", "F"]].', "groups")
    reading.draft.groups = [list(map(str, group)) for group in groups if len(group) > 1]


def _grid(document: Document, name: GridName) -> Grid:
    rows = document.value.get(name)
    if not isinstance(rows, list) or not all(isinstance(row, str | list) for row in rows):
        raise document.error(f'"{name}" must be a list of rows, each a string or a list of strings.', name)
    width = max(map(len, rows), default=0)
    if max(len(rows), width) > MAX_SIDE:
        raise document.error(too_large(len(rows), width), name)
    if not all(isinstance(label, str) for row in rows if isinstance(row, list) for label in row):
        raise document.error(f'Each cell of "{name}" must be a string.', name)
    return list(map(list, rows))


def _spots(document: Document) -> Spots:
    spots: Spots = {}
    for name in GRIDS:
        starts = document.strings_after(name)
        for row, labels in enumerate(document.value.get(name) or ()):
            start = next(starts, None) if isinstance(labels, str) else None
            for col in range(max(len(labels), isinstance(labels, str))):
                if index := (start and start + 1 + col) if isinstance(labels, str) else next(starts, None):
                    spots[name, (row, col)] = document.locate(index)
    return spots


def to_value(draft: Draft) -> PuzzleJson:
    value = {
        "version": version_for(draft),
        "name": draft.name,
        "rules": draft.rules,
        "match": draft.match,
        "metric": draft.metric,
        "start": rows_value(draft.start),
        "goal": rows_value(draft.goal),
        "gates": [list(gate) for gate in sorted(draft.gates)],
        "axes": draft.axes,
        "groups": draft.groups,
        "colours": draft.colours,
    }
    return cast(PuzzleJson, {key: item for key, item in value.items() if item})


def dumps(value: object) -> str:
    """Readable where the text is printable; escaped where a terminal or a line reader could be misled."""
    text = json.dumps(value, ensure_ascii=False)
    return text if text.isprintable() else json.dumps(value)


def write(puzzle: Puzzle) -> str:
    return dumps({**to_value(Draft.of(puzzle)), **({"id": puzzle.id} if puzzle.id else {})}) + "\n"
