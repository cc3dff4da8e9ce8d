"""Finds the JSON values in a text, each with its place: one object, a list, or an object on each line.

A line may be many megabytes long, as the answer to a hard puzzle is, so all the work here is linear.
"""

import json
import re
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, islice
from statistics import mode
from typing import Any

from ...errors import PuzzleError, error_at
from ...support.limits import MAX_NESTING
from ...support.messages import gettext
from ..reading import Spot
from ..text import Line
from .words import has_comment_mark

STRING = r'"(?:[^"\\\n]++|\\.)*+"'
OPENING = re.compile(
    r"""\s*+\[\s*+\]  # an empty list
    | \s*+\[?\s*+\{\s*+  # or an object, perhaps the first of a list,
      (\} | $ | "[^"\n]*"?\s*(:|$) | '[^'\n]*'\s*: | \w+\s*:)  # up to its end or its first key""",
    re.VERBOSE,
)
ASSIGNMENT = re.compile(r"\s*+(?:(?:var|let|const) )?[\w.]++ ?= ?(?=[\[{])")
LINES_ABOVE = 5  # how far down the JSON is looked for

BARE_KEY = re.compile(r"\b(blocks|shape):")
LAST_SEMICOLON = re.compile(r";(?=\s*+(//.*)?$)", re.MULTILINE)
LONGEST_SCRIPT = 20_000  # json5 is slow

NOT_SPACE = re.compile(r"\S")
# Each match runs up to a bracket that is in no string, or to the end. A string may lack its closing quote.
UP_TO_BRACKET = re.compile(rf'(?:[^"\[\]{{}}]++|{STRING}?)*+([\[\]{{}}]|\Z)')
DEPTH_CHANGES = {"[": 1, "{": 1, "]": -1, "}": -1, "": 0}

Locator = Callable[[int], Spot]  # from an index into a text to the place in the source


class Object(dict[str, Any]):
    """One that knows of a key given twice, in itself or within it. JSON would keep the last in silence."""

    repeated: str | None = None


def _object(pairs: list[tuple[str, Any]]) -> Object:
    made = Object(pairs)
    if len(made) < len(pairs):
        made.repeated = mode(key for key, _ in pairs)
        return made
    for value in made.values():
        if type(value) in (Object, list) and (repeated := _repeated_in(value)):
            made.repeated = repeated
            break
    return made


def _repeated_in(value: Object | list[Any]) -> str | None:
    """Of an object, or of a list of objects."""
    if isinstance(value, Object):
        return value.repeated
    if value and isinstance(value[0], Object):
        return next((item.repeated for item in value if isinstance(item, Object) and item.repeated), None)
    return None


def _number(text: str) -> float:
    """5.0 is 5, as spreadsheets and JavaScript mean it."""
    number = float(text)
    return int(number) if number.is_integer() else number


HOOKS: dict[str, Any] = {"object_pairs_hook": _object, "parse_float": _number}
DECODER = json.JSONDecoder(**HOOKS)


@dataclass(frozen=True)
class Document:
    """A parsed value, and the span of the text that it came from."""

    value: Any
    text: str
    span: tuple[int, int]
    locate: Locator

    def spot(self, key: str = "") -> Spot:
        """Where the value of a key begins; or else where the document does."""
        found = self._find(key) if key else None
        return self.locate(found.end() if found else self.span[0])

    def last_spot(self, key: str) -> Spot:
        """Where a key itself stands for the last time."""
        return self.locate(max(self.span[0], self.text.rfind(f'"{key}"', *self.span)))

    def strings_after(self, key: str) -> Iterator[int]:
        """The index of each string's opening quote, from the value of a key onwards."""
        if found := self._find(key):
            for string in re.compile(STRING).finditer(self.text, found.end(), self.span[1]):
                yield string.start()

    def error(self, message: str, key: str = "") -> PuzzleError:
        return error_at(*self.spot(key), message)

    def _find(self, key: str) -> re.Match[str] | None:
        return re.compile(rf'"{re.escape(key)}"\s*:\s*').search(self.text, *self.span)


def is_pair(value: object) -> bool:
    return isinstance(value, list) and len(value) == 2 and all(type(number) is int for number in value)


def json_lines(lines: Sequence[Line]) -> Sequence[Line]:
    """The lines from where JSON objects begin, below any title and after any `var game =`; or none."""
    for at, line in enumerate(lines[:LINES_ABOVE]):
        assignment = ASSIGNMENT.match(line.text)
        if assignment or line.text.lstrip().startswith(("{", "[")):
            first = line.cut(assignment.end()) if assignment else line
            rest = [first, *lines[at + 1 :]]
            beginning = "\n".join(each.text[:2000] for each in rest[:4])
            return rest if OPENING.match(beginning) else []
    return []


def is_object_per_line(lines: Sequence[Line]) -> bool:
    """Whether the first line begins an object, and about half of the lines or more hold a whole one."""
    texts = list(islice((line.raw.strip() for line in lines if not has_comment_mark(line)), 50))
    if not texts or not texts[0].startswith("{") or texts[0] == "{":
        return False
    whole = sum(text.startswith("{") and text.endswith("}") for text in texts)
    return whole > 0 and 2 * whole >= len(texts) - 1


def documents(lines: Sequence[Line]) -> Iterator[Document | PuzzleError]:
    """Each value of a text, or each item of its list. A bad line of JSON Lines does not stop the rest."""
    if len(lines) > 1 and is_object_per_line(lines):
        for line in lines:
            yield from _parse_leniently([line])
    else:
        yield from _parse_leniently(lines)


def _parse_leniently(lines: Sequence[Line]) -> Sequence[Document | PuzzleError]:
    """As JSON; failing that, as JavaScript or with plain quotes. If all fail, the error is the JSON's."""
    typed = [line.raw for line in lines]
    found = list(_parse("\n".join(typed), _locator(lines, typed)))
    if not _has_error(found):
        return found
    # Curly quotes are made plain only if they must be: inside a string they are part of it.
    plain = [line.text for line in lines]
    text = "\n".join(plain)
    locate = _locator(lines, plain)
    if script := _parse_javascript(text, locate):
        return script
    again = found if plain == typed else list(_parse(text, locate))
    return found if _has_error(again) else again


def _has_error(found: Sequence[Document | PuzzleError]) -> bool:
    """An error is the last thing that `_parse` gives."""
    return bool(found) and isinstance(found[-1], PuzzleError)


def _locator(lines: Sequence[Line], texts: Sequence[str]) -> Locator:
    """For the lines' texts, joined by line ends."""
    starts = list(accumulate((len(text) + 1 for text in texts), initial=0))

    def locate(index: int) -> Spot:
        row = min(bisect_right(starts, index), len(lines)) - 1
        return lines[row].spot(index - starts[row])

    return locate


def _parse(text: str, locate: Locator) -> Iterator[Document | PuzzleError]:
    """The values up to the first error. An outer list is read item by item, so that each has its place."""
    at = 0
    in_list = False
    try:
        _check_nesting(text, locate)
        while found := NOT_SPACE.search(text, at):
            at = found.start()
            if found[0] == ",":
                at += 1
            elif found[0] == ("]" if in_list else "["):
                in_list = not in_list
                at += 1
            else:
                value, end = DECODER.raw_decode(text, at)
                yield Document(value, text, (at, end), locate)
                at = end
        if in_list:
            yield error_at(*locate(len(text)), gettext("The JSON is cut off: its list has no closing ']'."))
    except PuzzleError as error:
        yield error
    except json.JSONDecodeError as error:
        yield error_at(*locate(error.pos), gettext("This is not valid JSON: {cause}.", cause=_cause(error)))
    except ValueError:
        yield error_at(*locate(at), gettext("This JSON holds a number that is too large."))


def _cause(error: json.JSONDecodeError) -> str:
    """Python's "Unterminated string starting at" becomes "unterminated string"."""
    cause = error.msg.removesuffix(" at").removesuffix(" starting")
    return cause[0].lower() + cause[1:]


def _parse_javascript(text: str, locate: Locator) -> list[Document]:
    """The klotski package's puzzles often have bare keys and comments. Any other text gives nothing."""
    if len(text) > LONGEST_SCRIPT or not BARE_KEY.search(text):
        return []
    import json5  # seldom needed

    try:
        _check_nesting(text, locate)
        value = json5.loads(LAST_SEMICOLON.sub(" ", text), **HOOKS)
    except (ValueError, RecursionError):
        return []
    items = value if isinstance(value, list) else [value]
    return [Document(item, text, (0, len(text)), locate) for item in items]


def _check_nesting(text: str, locate: Locator) -> None:
    """The parsers recurse, so this comes first."""
    if text.count("[") + text.count("{") <= MAX_NESTING:
        return
    depth = 0
    for found in UP_TO_BRACKET.finditer(text):
        depth += DEPTH_CHANGES[found[1]]
        if depth > MAX_NESTING:
            message = gettext(
                "The JSON is nested too deeply: the limit is {limit} levels.", limit=MAX_NESTING
            )
            raise error_at(*locate(found.start(1)), message)
