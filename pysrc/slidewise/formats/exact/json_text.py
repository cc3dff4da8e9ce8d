"""Finds the JSON objects in a text, each with its place: one object, a list, or an object on each line."""

import json
import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

from ...errors import PuzzleError, error_at
from ...support.limits import MAX_NESTING
from ..reading import Spot
from ..text import Line

STRING = r'"(?:[^"\\\n]|\\.)*+"'
OPENING = re.compile(r"""\s*(\[\s*\]|\[?\s*\{\s*(\}|$|"[^"\n]*"?\s*(:|$)|'[^'\n]*'\s*:|\w+\s*:))""")
ASSIGNMENT = re.compile(r"\s*(?:(?:var|let|const) )?[\w.]+ ?= ?(?=[\[{])")
BARE_KEY = re.compile(r"\b(blocks|shape):")
LONGEST_SCRIPT = 20_000  # json5 is slow
SPACE = re.compile(r"\s*")


class Object(dict[str, Any]):
    """One that knows which key it was given twice, where JSON would keep the last in silence."""

    repeated: str | None = None


def _object(pairs: list[tuple[str, Any]]) -> Object:
    made = Object(pairs)
    if len(made) < len(pairs):
        made.repeated = Counter(key for key, _ in pairs).most_common(1)[0][0]
    for value in made.values():
        for each in value if type(value) is list and value and type(value[0]) is Object else [value]:
            made.repeated = made.repeated or getattr(each, "repeated", None)
    return made


def _number(text: str) -> float:
    """5.0 is 5, as spreadsheets and JavaScript mean it."""
    return int(number) if (number := float(text)).is_integer() else number


HOOKS: dict[str, Any] = {"object_pairs_hook": _object, "parse_float": _number}
DECODER = json.JSONDecoder(**HOOKS)


def locator(lines: Sequence[Line], texts: Sequence[str]) -> Callable[[int], Spot]:
    """Maps an index into the texts, joined by line ends, to its place in the source."""
    starts = list(accumulate((len(text) + 1 for text in texts), initial=0))

    def spot(index: int) -> Spot:
        row = min(bisect_right(starts, index), len(lines)) - 1
        return lines[row].spot(index - starts[row])

    return spot


@dataclass(frozen=True)
class Document:
    value: Any
    text: str
    span: tuple[int, int]
    locate: Callable[[int], Spot]

    def _find(self, key: str) -> re.Match[str] | None:
        return re.compile(rf'"{re.escape(key)}"\s*:\s*').search(self.text, *self.span)

    def spot(self, key: str = "") -> Spot:
        found = self._find(key) if key else None
        return self.locate(found.end() if found else self.span[0])

    def last_spot(self, key: str) -> Spot:
        """Of the key itself."""
        return self.locate(max(self.span[0], self.text.rfind(f'"{key}"', *self.span)))

    def strings_after(self, key: str) -> Iterator[int]:
        """Where each string begins, from the value of a key onwards."""
        if found := self._find(key):
            yield from (
                each.start() for each in re.compile(STRING).finditer(self.text, found.end(), self.span[1])
            )

    def error(self, message: str, key: str = "") -> PuzzleError:
        return error_at(*self.spot(key), message)


def json_lines(lines: Sequence[Line]) -> Sequence[Line]:
    """The lines from where JSON objects begin, below any title; none if they never do."""
    for at, line in enumerate(lines[:5]):
        assignment = ASSIGNMENT.match(line.text)
        if assignment or line.text.lstrip().startswith(("{", "[")):
            rest = [line.cut(assignment.end()) if assignment else line, *lines[at + 1 :]]
            return rest if OPENING.match("\n".join(line.text[:2000] for line in rest[:4])) else []
    return []


def is_object_per_line(lines: Sequence[Line]) -> bool:
    texts = [line.raw.strip() for line in lines[:50]]
    whole = sum(text.startswith("{") and text.endswith("}") for text in texts)
    return texts[0].startswith("{") and len(texts[0]) > 1 and whole > 0 and 2 * whole >= len(texts) - 1


def documents(lines: Sequence[Line]) -> Iterator[Document | PuzzleError]:
    for part in ([line] for line in lines) if is_object_per_line(lines) else [list(lines)]:
        found = list(_documents(part, [line.raw for line in part]))
        if any(isinstance(each, PuzzleError) for each in found):
            # Curly quotes are made plain only if they must be: inside a string they are part of it.
            plain = [line.text for line in part]
            again = _javascript(part, plain) or list(_documents(part, plain))
            found = found if any(isinstance(each, PuzzleError) for each in again) else again
        yield from found


def _javascript(lines: Sequence[Line], texts: Sequence[str]) -> list[Document | PuzzleError]:
    """The klotski package's puzzles are often written with bare keys and comments."""
    text, locate = "\n".join(texts), locator(lines, texts)
    if len(text) > LONGEST_SCRIPT or not BARE_KEY.search(text):
        return []
    import json5  # seldom needed

    try:
        _check_nesting(text, locate)
        value = json5.loads(re.sub(r";(?=\s*(//.*)?$)", " ", text, flags=re.MULTILINE), **HOOKS)
    except (ValueError, RecursionError):
        return []
    return [
        Document(item, text, (0, len(text)), locate)
        for item in (value if isinstance(value, list) else [value])
    ]


def _documents(lines: Sequence[Line], texts: Sequence[str]) -> Iterator[Document | PuzzleError]:
    text, locate = "\n".join(texts), locator(lines, texts)
    at, in_list = 0, False
    try:
        _check_nesting(text, locate)
        while (at := _skip_space(text, at)) < len(text):
            if text[at] in ("]," if in_list else "[,"):
                in_list, at = in_list != (text[at] != ","), at + 1
                continue
            value, end = DECODER.raw_decode(text, at)
            yield Document(value, text, (at, end), locate)
            at = end
        if in_list:
            yield error_at(*locate(len(text)), "The JSON is cut off: its list has no closing ']'.")
    except PuzzleError as error:
        yield error
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
        yield error_at(*locate(error.pos), f"This is not valid JSON: {cause[0].lower()}{cause[1:]}.")
    except ValueError:
        yield error_at(*locate(at), "This JSON holds a number that is too large.")


def _skip_space(text: str, at: int) -> int:
    found = SPACE.match(text, at)
    return found.end() if found else at


def _check_nesting(text: str, locate: Callable[[int], Spot]) -> None:
    depth, could_be_deep = 0, text.count("[") + text.count("{") > MAX_NESTING
    for token in re.finditer(rf"{STRING}?|[\[\]{{}}]", text) if could_be_deep else ():
        depth += (token[0] in "[{") - (token[0] in "]}")
        if depth > MAX_NESTING:
            raise error_at(
                *locate(token.start()), f"The JSON is nested too deeply: the limit is {MAX_NESTING} levels."
            )


def is_pair(value: object) -> bool:
    return isinstance(value, list) and len(value) == 2 and all(type(number) is int for number in value)
