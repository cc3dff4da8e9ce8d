"""Our own JSON form."""

import json
from collections.abc import Iterator
from typing import Any

from ..board import Grid
from ..draft import Draft, too_large
from ..errors import GridName, PuzzleError
from ..limits import MAX_SIDE
from ..puzzle import Puzzle
from . import klotski_npm
from .json_text import Document, documents, is_pair, json_lines
from .own import VERSION, aimed, settled
from .source import Options, Reading, Source, each
from .text import Line

NAME = "json"


def recognises(source: Source) -> bool:
    return bool(json_lines(source.filled))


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
    return draft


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


def rows_value(grid: Grid) -> list[str] | list[list[str]]:
    if all(len(label) == 1 for row in grid for label in row):
        return ["".join(row) for row in grid]
    return [list(row) for row in grid]


def to_value(draft: Draft) -> dict[str, Any]:
    value = {
        "version": VERSION,
        "name": draft.name,
        "rules": draft.rules,
        "match": draft.match,
        "metric": draft.metric,
        "start": rows_value(draft.start),
        "goal": rows_value(draft.goal),
        "gates": [list(gate) for gate in sorted(draft.gates)],
    }
    return {key: item for key, item in value.items() if item}


def dumps(value: object) -> str:
    """Readable where the text is printable; escaped where a terminal or a line reader could be misled."""
    text = json.dumps(value, ensure_ascii=False)
    return text if text.isprintable() else json.dumps(value)


def write(puzzle: Puzzle) -> str:
    return dumps(to_value(Draft.of(puzzle))) + "\n"
