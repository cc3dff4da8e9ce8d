"""The clean-up that comes ahead of every format: bytes to numbered lines."""

import codecs
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from io import BytesIO, TextIOBase
from itertools import groupby
from os.path import commonprefix
from typing import BinaryIO, NamedTuple

from ..errors import PuzzleError, error_at
from ..support.limits import MAX_TEXT
from ..support.messages import gettext, number
from .reading import Spot

Text = str | bytes | BinaryIO | TextIOBase
Token = tuple[str, Spot]

# A run of returns is searched for its line feed only once, from its start, so that the time stays linear.
LINE_END = re.compile("(?<!\r)\r*\n|[\r\f\v\x85\u2028\u2029]")
# Lines that only wrap the content: code fences, and Excel's word on its separator.
WRAPPER = re.compile(r"""\s*+((```|~~~)[\w+-]*|"?sep=.?"?)\s*""")
# One character for one, so that columns stay true.
PLAIN_SPACES = str.maketrans(dict.fromkeys("\xa0\u2002\u2003\u2007\u2009\u202f\u3000", " "))
PLAIN_MARKS = str.maketrans("“”„‟″«»‘’‚‛′−–—·•", '"""""""' + "'" * 5 + "---..")
INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u2060\x1a]")
BETWEEN_FIELDS = re.compile(r"[\s,;|]+")
NOT_AMONG_NUMBERS = re.compile(r"""[^-+0-9\s,;|"']""")
CHUNK = 1 << 16
UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
ENCODINGS = (*UNICODE, "cp1252", "gb18030", "big5hkscs", "cp932")


class TextLimit(NamedTuple):
    characters: int
    lines: int


ONE_DOCUMENT = TextLimit(MAX_TEXT, MAX_TEXT // 8)


@dataclass(frozen=True, slots=True)
class Line:
    number: int
    raw: str  # as typed, for the formats in which any character can be a label
    offset: int = 0  # how many characters of the source line come before `raw`

    @property
    def text(self) -> str:
        """With typographic quotes, dashes and dots made plain."""
        return self.raw if self.raw.isascii() else self.raw.translate(PLAIN_MARKS).replace("…", "...")

    @property
    def blank(self) -> bool:
        return not self.raw or self.raw.isspace()

    @property
    def indentation(self) -> int:
        return len(self.raw) - len(self.raw.lstrip())

    def spot(self, index: int | None = None) -> Spot:
        """Where a character stands in the source; by default the first that is not a space."""
        return self.number, self.offset + (self.indentation if index is None else index) + 1

    def cut(self, start: int, stop: int | None = None) -> "Line":
        return Line(self.number, self.text[start:stop], self.offset + start)

    def saying(self, raw: str) -> "Line":
        """Other characters in the same place."""
        return Line(self.number, raw, self.offset)

    def fields(self) -> list[str]:
        """The line's words, whether spaces, tabs, commas or semicolons separate them."""
        return [bare for word in BETWEEN_FIELDS.split(self.text) if (bare := word.strip("\"'"))]

    def numbers(self) -> list[int]:
        """The line's whole numbers, if it holds nothing else."""
        words = [] if NOT_AMONG_NUMBERS.search(self.text) else self.fields()
        return [int(word) for word in words] if all(map(is_number, words)) else []


def is_number(word: str) -> bool:
    return re.fullmatch("[-+]?[0-9]{1,18}", word) is not None


def _not_text(line: int, column: int) -> PuzzleError:
    message = gettext(
        "This is not a text file: it holds zero bytes or control characters. Save it as plain UTF-8 text."
    )
    return error_at(line, column, message)


def _decoded(stream: BinaryIO) -> Iterator[str]:
    import chardet  # it is slow to load, and only bytes need it

    chunk = stream.read(MAX_TEXT)
    # Without ASCII among the encodings, a long file that begins as plain ASCII may go on as UTF-8.
    encoding = chardet.detect(
        chunk, max_bytes=MAX_TEXT, include_encodings=ENCODINGS, compat_names=False, no_match_encoding="utf-8"
    )["encoding"]
    if encoding is None:
        raise _not_text(1, 1)
    decoder = codecs.getincrementaldecoder(encoding)(errors="replace")
    while chunk:
        yield decoder.decode(chunk)
        chunk = stream.read(CHUNK)
    yield decoder.decode(b"", final=True)


def _chunks(text: Text) -> Iterator[str]:
    if isinstance(text, str):
        return (text[at : at + CHUNK] for at in range(0, len(text), CHUNK))
    if isinstance(text, TextIOBase):
        return iter(partial(text.read, CHUNK), "")
    if not (isinstance(text, bytes) or hasattr(text, "read")):
        raise TypeError(f"Expected a string, bytes or an open file, not {type(text).__name__}.")
    return _decoded(BytesIO(text) if isinstance(text, bytes) else text)


def _cleaned(line_number: int, raw: str) -> Line:
    if "\0" in raw:
        raise _not_text(line_number, raw.index("\0") + 1)
    if not raw.isascii() or "\x1a" in raw:
        raw = INVISIBLE.sub("", raw).translate(PLAIN_SPACES)
    return Line(line_number, "" if WRAPPER.fullmatch(raw) else raw)


def _check_length(line_number: int, raw: str) -> None:
    if len(raw) > MAX_TEXT:
        message = gettext("The line is too long: the limit is {limit} characters.", limit=number(MAX_TEXT))
        raise error_at(line_number, 1, message)


def lines_of(text: Text) -> Iterator[Line]:
    """Splits a text of any length at any kind of line end, holding no more than one line and one chunk."""
    return _streamed(_chunks(text))


def _streamed(chunks: Iterable[str]) -> Iterator[Line]:
    count, unfinished, returns = 0, "", ""
    for chunk in chunks:
        text = returns + chunk
        whole = text.rstrip("\r")
        returns = text[len(whole) :]  # at the very end, they may be half of a line end
        raws = LINE_END.split(whole)
        raws[0] = unfinished + raws[0]
        *finished, unfinished = raws
        for raw in finished:
            count += 1
            _check_length(count, raw)
            yield _cleaned(count, raw)
        _check_length(count + 1, unfinished + returns)
    yield _cleaned(count + 1, unfinished)


def first_lines(lines: Iterator[Line]) -> tuple[list[Line], bool]:
    """As many lines as one document may hold, and whether that is all of them."""
    head, size = [], 0
    for line in lines:
        head.append(line)
        size += len(line.raw) + 1
        if size > ONE_DOCUMENT.characters + 1 or len(head) > ONE_DOCUMENT.lines:
            return head, False
    return head, True


def too_long(limit: TextLimit) -> str:
    return gettext(
        "The text is too long: the limit is {characters} characters or {lines} lines.",
        characters=number(limit.characters),
        lines=number(limit.lines),
    )


def document(text: Text, limit: TextLimit = ONE_DOCUMENT) -> list[Line]:
    """The cleaned lines of a text that must be read as a whole. Its size is checked before it is split."""
    chunks, characters, line_ends = [], 0, 0
    for chunk in _chunks(text):
        chunks.append(chunk)
        characters += len(chunk)
        line_ends += max(chunk.count("\n"), chunk.count("\r"))
        if characters > limit.characters or line_ends > limit.lines:
            raise error_at(min(line_ends, limit.lines) + 1, 1, too_long(limit))
    raws = LINE_END.split("".join(chunks), limit.lines + 1)
    if len(raws) > limit.lines + 1:
        raise error_at(limit.lines + 1, 1, too_long(limit))
    return dedented([_cleaned(at, raw) for at, raw in enumerate(raws, 1)])


def as_text(lines: Iterable[Line]) -> str:
    """Line for line and column for column, as an editor should show it."""
    return "\n".join(" " * line.offset + line.raw for line in lines)


def filled(lines: Iterable[Line]) -> list[Line]:
    return [line for line in lines if not line.blank]


def paragraphs(lines: Iterable[Line], gap: int = 1) -> list[list[Line]]:
    """The parts between runs of at least so many blank lines."""
    parts: list[list[Line]] = [[]]
    for is_blank, group in groupby(lines, key=lambda line: line.blank):
        found = list(group)
        if is_blank and len(found) >= gap:
            parts.append([])
        elif parts[-1] or not is_blank:
            parts[-1] += found
    return [part for part in parts if part]


def are_sparse_rows(lines: Sequence[Line], separator: str) -> bool:
    """Rows of a spreadsheet may have no two filled cells to separate, as in a goal of one piece."""
    counts = {line.raw.count(separator) for line in lines}
    return len(counts) == 1 and min(counts) > 1 and any(line.raw.endswith(separator) for line in lines)


def dedented(lines: list[Line]) -> list[Line]:
    """Removes only the indentation that all lines share, and the `> ` of a quoted reply."""
    raws = [line.raw for line in lines if not line.blank]
    shared = commonprefix(raws)  # noqa: RUF071 (these are not paths)
    if not shared.startswith((" ", "\t", ">")):
        return lines
    # Where tabs separate cells, a leading tab is an empty cell.
    tabbed = any("\t" in raw.strip() for raw in raws) or are_sparse_rows(lines, "\t")
    indentation = " " if tabbed else " \t>"
    width = len(shared) - len(shared.lstrip(indentation))
    if not shared[:width].endswith((" ", "\t")):
        width = len(shared) - len(shared.lstrip(indentation.rstrip(">")))
    return [Line(line.number, line.raw[width:], line.offset + width) for line in lines] if width else lines


def title_from(line: Line) -> str:
    """For `# Name: Level 3` it is "Level 3"."""
    text = line.raw.strip().lstrip("#/*;% ").rstrip(":*,;\t ")
    return re.sub(r"(?i)^(name|title) ?: ?", "", text)[:100]
