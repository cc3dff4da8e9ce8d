"""Slidewise's own JSON: one object, a list of them, or one on each line. docs/puzzles.md has the keys.

    {"rules": "blocks", "start": ["AB.", "..."], "goal": ["...", "..A"]}

The JSON of the klotski package comes in here too, and is handed to `klotski_npm`.
"""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from typing import Any, NotRequired, TypedDict, cast

from ...core.board import Cell, Grid, rows_value
from ...core.draft import Draft
from ...core.puzzle import Axis, Puzzle
from ...core.validation import too_large
from ...errors import GridName, Problem, PuzzleError, error_at
from ...support.limits import MAX_SIDE
from ...support.messages import gettext
from ..choices import asking
from ..options import ReadOptions
from ..reading import Outcome, Reading, Spots
from ..source import Source, each, problem_at
from ..text import Line
from . import klotski_npm
from .json_text import Document, documents, is_pair, json_lines
from .keys import keys_named, repeated_key, unknown_key
from .own import (
    KEYS,
    VERSION_2_KEYS,
    meant_key,
    missing_rules,
    read_settings,
    set_axes,
    set_colours,
    version_for,
    with_rush_hour_goal,
)
from .words import Words, has_comment_mark

NAME = "json"
GRIDS: tuple[GridName, ...] = ("start", "goal")
# `generate` and the page add these to a puzzle, so the note does not remark on them.
ADDED_KEYS = ("length", "positions", "grade", "seed", "reached", "message", "faces")
KNOWN_KEYS = frozenset(KEYS + ADDED_KEYS)
MOST_COMPARED = 20  # of an object's unknown keys, to find a near miss
# These are signs of the form even in JSON that is broken, which should get this reader's error.
OWN_SIGNS = re.compile(
    r"""rules\W++(blocks|rush-hour)
    | "start"\s*+:\s*+(\[\s*+\[?\s*+" | \[{4} | \[\s*+$)  # rows of strings; or far too deep; or cut off
    | ^\W*+version\W++\d++\W*+$  # a version and nothing else""",
    re.VERBOSE,
)
ANY_KEY = re.compile(r"\b(\w++)\W? ?:")
END_OF_OBJECT = re.compile(r'["\]]\s*+\}[\s,]*+$')

Rows = Sequence[str | list[str]]  # a row is a list where a label is longer than one character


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


@dataclass(frozen=True)
class Meaning:
    """An object that could be meant, and the keys that were dropped to make it."""

    value: dict[str, Any]
    dropped: tuple[str, ...] = ()


@dataclass(frozen=True)
class Slip:
    """A key that is mistyped, missing or too new for the version, with what could be meant."""

    question: Problem
    meanings: list[Meaning]


# Reading


def recognises(source: Source) -> bool:
    """Ours, or the klotski package's. Any other JSON is for the guesser."""
    lines = json_lines(list(islice(_uncommented(source.filled), 400)))
    text = " ".join(line.text[:20_000] for line in lines)
    if OWN_SIGNS.search(text):
        return True
    keys = set(ANY_KEY.findall(text))
    return keys >= {"version", "start"} or keys >= {"blocks", "shape", "position"}


def read(source: Source) -> Iterator[Outcome]:
    """Comments and the lines above the JSON are skipped, unless such a line ends as a puzzle does."""
    uncommented = list(_uncommented(source.filled))
    lines = json_lines(uncommented) or uncommented
    above = uncommented[: len(uncommented) - len(lines)]
    broken = [line for line in above if END_OF_OBJECT.search(line.text)]
    for line in broken:
        yield error_at(*line.spot(), gettext("This line ends as a JSON object, but does not begin as one."))
    used = {line.number for line in (*broken, *lines)}
    words = Words([line for line in source.filled if line.number not in used])
    yield from each(documents(lines), lambda document: words.noted(_read_document(document, source.options)))


def read_line(line: Line, options: ReadOptions) -> Reading:
    """One line of a file that is too long to be held whole."""
    found = list(documents([line]))
    if not found or (len(found) > 1 and isinstance(found[0], Document)):
        message = gettext("In a file this long, each line must hold exactly one JSON object.")
        raise error_at(*line.spot(), message)
    return _read_document(found[0], options)


def from_value(value: object) -> Reading:
    """A reading from JSON that is already parsed, and so has no place in any text."""
    reading = _read_own(Document(value, "", (0, 0), lambda index: (1, 1)), ReadOptions())
    reading.origin.spot = None
    return reading


def _uncommented(lines: Sequence[Line]) -> Iterator[Line]:
    return (line for line in lines if not has_comment_mark(line))


def _read_document(document: Document | PuzzleError, options: ReadOptions) -> Reading:
    if isinstance(document, PuzzleError):
        raise document
    value = document.value
    if isinstance(value, dict):
        if key := getattr(value, "repeated", None):
            raise error_at(*document.last_spot(key), repeated_key(key))
        if "blocks" in value and "start" not in value:
            return klotski_npm.read_document(document)
        if slip := _mistyped_key(document) or _too_new_key(document) or _missing_rules(document, options):
            return asking(Reading.failed(), slip.question, _choices(document, slip, options))
    return with_rush_hour_goal(_read_own(document, options), options)


def _choices(document: Document, slip: Slip, options: ReadOptions) -> Iterator[Reading]:
    for meaning in slip.meanings:
        with suppress(PuzzleError):
            reading = _read_document(replace(document, value=meaning.value), options)
            for choice in reading.choices or [reading]:
                choice.note.ignored += keys_named(meaning.dropped)
                yield choice


def _mistyped_key(document: Document) -> Slip | None:
    """`metirc` may mean `metric`, or nothing."""
    value = document.value
    for key in islice((key for key in value if key not in KNOWN_KEYS), MOST_COMPARED):
        if meant := meant_key(key, value):
            rest = {other: item for other, item in value.items() if other != key}
            meanings = [Meaning(rest | {meant: value[key]})]
            if meant not in ("rules", "start"):  # a puzzle cannot do without these
                meanings.append(Meaning(rest, dropped=(key,)))
            return Slip(problem_at(document.last_spot(key), unknown_key(key, meant)), meanings)
    return None


def _too_new_key(document: Document) -> Slip | None:
    """Axes or groups under version 1 may be meant, or may be a file's own data from before version 2."""
    value = document.value
    if value.get("version") != 1:
        return None
    keys = [key for key in VERSION_2_KEYS if isinstance(value.get(key), dict | list) and value[key]]
    if not keys:
        return None
    question = problem_at(document.last_spot(keys[0]), gettext('"{key}" needs "version": 2.', key=keys[0]))
    return Slip(question, [Meaning(value | {"version": 2}), Meaning(value | dict.fromkeys(keys, ""))])


def _missing_rules(document: Document, options: ReadOptions) -> Slip | None:
    value = document.value
    if "start" not in value or value.get("rules") or options.preset:
        return None
    meanings = [Meaning(value | {"rules": rules}) for rules in ("rush-hour", "blocks")]
    return Slip(problem_at(document.spot(), missing_rules()), meanings)


def _read_own(document: Document, options: ReadOptions) -> Reading:
    value = document.value
    if not isinstance(value, dict):
        raise document.error(gettext('A puzzle in JSON is an object with "rules", "start" and "goal".'))
    reading = read_settings(value, document.spot, options)
    reading.note.read_as = gettext("Slidewise JSON")
    reading.origin.find_spots = partial(_cell_spots, document)
    reading.draft.start = _grid(document, "start")
    if value.get("goal") is not None:
        reading.draft.goal = _grid(document, "goal")
    if value.get("gates"):
        reading.draft.gates = _gates(document)
    if value.get("colours"):
        set_colours(reading, value["colours"])
    if length := re.fullmatch(r"(\d{1,9})(\.0)?", str(value.get("length"))):
        reading.stated_length = int(length[1])
    # A file of version 1 may use the later keys for data of its own.
    too_new = VERSION_2_KEYS if value.get("version") == 1 else ()
    if value.get("axes") and not too_new:
        set_axes(reading, _axes(document), document.spot("axes"))
    if value.get("groups") and not too_new:
        reading.draft.groups = _groups(document)
    reading.note.ignored += keys_named([key for key in value if key not in KNOWN_KEYS or key in too_new])
    return reading


def _grid(document: Document, name: GridName) -> Grid:
    rows = document.value.get(name)
    if not isinstance(rows, list) or not all(isinstance(row, str | list) for row in rows):
        message = gettext('"{key}" must be a list of rows, each a string or a list of strings.', key=name)
        raise document.error(message, name)
    width = max(map(len, rows), default=0)
    if max(len(rows), width) > MAX_SIDE:
        raise document.error(too_large(len(rows), width), name)
    if not all(isinstance(label, str) for row in rows if isinstance(row, list) for label in row):
        raise document.error(gettext('Each cell of "{key}" must be a string.', key=name), name)
    return list(map(list, rows))


def _gates(document: Document) -> frozenset[Cell]:
    gates = document.value["gates"]
    if not isinstance(gates, list) or not all(map(is_pair, gates)):
        raise document.error(gettext('"gates" must be a list of [row, column] pairs.'), "gates")
    return frozenset((row, col) for row, col in gates)


def _axes(document: Document) -> dict[str, object]:
    axes = document.value["axes"]
    if not isinstance(axes, dict):
        message = gettext('"axes" must be an object such as {example}.', example='{"B": "horizontal"}')
        raise document.error(message, "axes")
    return axes


def _groups(document: Document) -> list[list[str]]:
    """A group of one piece says nothing, and is dropped."""
    groups = document.value["groups"]
    if not isinstance(groups, list) or not all(map(_is_list_of_labels, groups)):
        message = gettext('"groups" must be a list of lists of labels, such as [["E", "F"]].')
        raise document.error(message, "groups")
    return [list(map(str, group)) for group in groups if len(group) > 1]


def _is_list_of_labels(value: object) -> bool:
    return isinstance(value, list) and all(type(label) in (str, int) for label in value)


def _cell_spots(document: Document) -> Spots:
    spots: Spots = {}
    for name in GRIDS:
        quotes = document.strings_after(name)
        for row, labels in enumerate(document.value.get(name) or ()):
            for col, index in enumerate(_cell_indexes(labels, quotes)):
                spots[name, (row, col)] = document.locate(index)
    return spots


def _cell_indexes(row: str | list[str], quotes: Iterator[int]) -> Sequence[int]:
    """Where a row's cells stand in the text, given where its strings and all later ones begin."""
    if isinstance(row, list):
        return list(islice(quotes, len(row)))
    quote = next(quotes, None)
    if quote is None:
        return []
    count = max(1, len(row))  # an empty row needs a place too
    return range(quote + 1, quote + 1 + count)


# Writing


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
    value = dict(to_value(Draft.of(puzzle)))
    if puzzle.id:
        value["id"] = puzzle.id
    return dumps(value) + "\n"
