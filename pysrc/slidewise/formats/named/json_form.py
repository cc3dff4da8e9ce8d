"""Our own JSON form."""

import json
import re
from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any

from ...board import Grid, rows_value
from ...draft import Draft, too_large
from ...errors import GridName, PuzzleError
from ...limits import MAX_SIDE
from ...puzzle import Puzzle
from ...words import listed, quoted
from ..source import Options, Reading, Source, each
from ..text import Line
from . import klotski_npm, offsets
from .json_text import Document, documents, is_pair, json_lines
from .own import SETTINGS, aimed, set_axes, set_colours, settled, version_for

NAME = "json"
FIRST_KEYS = ("version", "name", *SETTINGS, "start", "goal", "gates", "colours")
LATER_KEYS = ("axes", "groups")
GENERATED_KEYS = ("length", "positions", "grade", "seed", "reached", "message")  # no slip, so no remark


def recognises(source: Source) -> bool:
    return bool(json_lines(source.filled))


def is_known(source: Source) -> bool:
    """Whether it means to be ours, or the klotski package's. Any other JSON is for inference."""
    keys = set(re.findall(r"(\w+)\W? ?:", "".join(line.text[:20_000] for line in source.filled[:2000])))
    return any(
        keys.issuperset(signs)
        for signs in (["rules", "start"], ["version", "start"], ["blocks", "shape", "position"])
    )


def read(source: Source) -> Iterator[Reading]:
    found = documents(json_lines(source.filled) or source.filled)
    return each(found, lambda document: _read_document(document, source.options))


def read_line(line: Line, options: Options) -> Draft:
    first, *others = documents([line])
    if others and not isinstance(first, PuzzleError):
        raise first.error("In a file this long, each line must hold exactly one JSON object.")
    return _read_document(first, options)


def from_value(value: object) -> Draft:
    """A draft from JSON that is already parsed, and so has no place in any text."""
    draft = _read_own(Document(value, "", (0, 0), lambda index: (1, 1)), Options())
    draft.spot = None
    return draft


def _read_document(document: Document | PuzzleError, options: Options) -> Draft:
    if isinstance(document, PuzzleError):
        raise document
    if isinstance(document.value, dict) and "blocks" in document.value and "start" not in document.value:
        return klotski_npm.read_document(document)
    if (
        isinstance(document.value, dict)
        and "rules" not in document.value
        and (draft := offsets.read_document(document))
    ):
        return draft
    return aimed(_read_own(document, options), options)


def _read_own(document: Document, options: Options) -> Draft:
    value = document.value
    if not isinstance(value, dict):
        raise document.error('A puzzle in JSON is an object with "rules", "start" and "goal".')
    draft = settled(value, document.spot, options)
    draft.read_as = "Slidewise JSON"
    draft.start = _grid(document, "start", draft)
    draft.goal = [] if value.get("goal") is None else _grid(document, "goal", draft)
    gates = value.get("gates") or []
    if not isinstance(gates, list) or not all(map(is_pair, gates)):
        raise document.error('"gates" must be a list of [row, column] pairs.', "gates")
    draft.gates = frozenset((row, col) for row, col in gates)
    set_colours(draft, value.get("colours") or {})
    # Version 1 let a file have keys of its own under these names.
    keys = FIRST_KEYS if value.get("version") == 1 else FIRST_KEYS + LATER_KEYS
    if "axes" in keys:
        _read_axes_and_groups(document, draft)
    if unknown := [key for key in value if key not in keys + GENERATED_KEYS]:
        draft.ignored.append(f"the key{'s' * (len(unknown) > 1)} {_with_guesses(unknown)}")
    return draft


def _with_guesses(keys: list[str]) -> str:
    """Likely slips come first, so that a long list does not hide them."""
    guesses = {}
    for key in keys[:100]:
        if key in LATER_KEYS:
            guesses[key] = " (it needs version 2)"
        elif like := get_close_matches(key[:20].lower(), FIRST_KEYS + LATER_KEYS, 1, 0.7):
            guesses[key] = f" (did you mean '{like[0]}'?)"
    return listed(
        quoted(key) + guesses.get(key, "") for key in sorted(keys, key=lambda key: key not in guesses)
    )


def _read_axes_and_groups(document: Document, draft: Draft) -> None:
    axes, groups = document.value.get("axes") or {}, document.value.get("groups") or []
    if not isinstance(axes, dict):
        raise document.error('"axes" must be an object such as {"B": "horizontal"}.', "axes")
    set_axes(draft, axes, document.spot("axes"))
    nested = isinstance(groups, list) and all(isinstance(group, list) for group in groups)
    if not nested or not all(type(label) in (str, int) for group in groups for label in group):
        raise document.error('"groups" must be a list of lists of labels, such as [["E", "F"]].', "groups")
    draft.groups = [list(map(str, group)) for group in groups if len(group) > 1]


def _grid(document: Document, name: GridName, draft: Draft) -> Grid:
    rows = document.value.get(name)
    if not isinstance(rows, list) or not all(isinstance(row, str | list) for row in rows):
        raise document.error(f'"{name}" must be a list of rows, each a string or a list of strings.', name)
    width = max(map(len, rows), default=0)
    if max(len(rows), width) > MAX_SIDE:
        raise document.error(too_large(len(rows), width), name)
    if not all(isinstance(label, str) for row in rows for label in row):
        raise document.error(f'Each cell of "{name}" must be a string.', name)
    starts = document.strings_after(name)
    for row, labels in enumerate(rows):
        start = next(starts, None) if isinstance(labels, str) else None
        for col in range(max(len(labels), isinstance(labels, str))):
            index = (start and start + 1 + col) if isinstance(labels, str) else next(starts, None)
            if index:
                draft.spots[name, (row, col)] = document.locate(index)
    return [list(row) for row in rows]


def to_value(draft: Draft) -> dict[str, Any]:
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
    return {key: item for key, item in value.items() if item}


def dumps(value: object) -> str:
    """Readable where the text is printable; escaped where a terminal or a line reader could be misled."""
    text = json.dumps(value, ensure_ascii=False)
    return text if text.isprintable() else json.dumps(value)


def write(puzzle: Puzzle) -> str:
    return dumps(to_value(Draft.of(puzzle))) + "\n"
