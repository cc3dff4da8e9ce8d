"""The clean-up that comes ahead of every format: bytes to numbered lines."""

import codecs
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from io import BytesIO, TextIOBase
from os.path import commonprefix
from typing import BinaryIO

from ..core.draft import Spot
from ..errors import PuzzleError, error_at
from ..support.limits import MAX_TEXT

Text = str | bytes | BinaryIO | TextIOBase
Token = tuple[str, Spot]

LINE_END = re.compile("\r*\n|[\r\f\v\x85\u2028\u2029]")
# Lines that only wrap the content: code fences, and Excel's word on its separator.
WRAPPER = re.compile(r"""\s*((```|~~~)[\w+-]*|"?sep=.?"?)\s*""")
# One character for one, so that columns stay true.
PLAIN_SPACES = str.maketrans(dict.fromkeys("\xa0\u2002\u2003\u2007\u2009\u202f\u3000", " "))
PLAIN_MARKS = str.maketrans("“”„‟″«»‘’‚‛′−–—·•", '"""""""' + "'''''" + "---..")
INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u2060\x1a]")
BETWEEN_FIELDS = re.compile(r"[\s,;|]+")
NOT_AMONG_NUMBERS = re.compile(r"""[^-+0-9\s,;|"']""")
CHUNK = 1 << 16
UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
ENCODINGS = (*UNICODE, "cp1252", "gb18030", "big5hkscs", "cp932")
NOT_TEXT = "This is not a text file: it holds zero bytes or control characters. Save it as plain UTF-8 text."


@dataclass(frozen=True)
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
        return not self.raw.strip()

    def spot(self, index: int | None = None) -> Spot:
        """Where a character stands in the source; by default the first that is not a space."""
        if index is None:
            index = len(self.raw) - len(self.raw.lstrip())
        return self.number, self.offset + index + 1

    def cut(self, start: int, stop: int | None = None) -> "Line":
        return Line(self.number, self.text[start:stop], self.offset + start)

    def fields(self) -> list[str]:
        """The line's words, whether spaces, tabs, commas or semicolons separate them."""
        return [bare for word in BETWEEN_FIELDS.split(self.text) if (bare := word.strip("\"'"))]

    def numbers(self) -> list[int]:
        """The line's whole numbers, if it holds nothing else."""
        words = [] if NOT_AMONG_NUMBERS.search(self.text) else self.fields()
        return [int(word) for word in words] if all(map(is_number, words)) else []


def is_number(word: str) -> bool:
    return re.fullmatch("[-+]?[0-9]{1,18}", word) is not None


def decoded(stream: BinaryIO) -> Iterator[str]:
    import chardet  # it is slow to load, and only bytes need it

    chunk = stream.read(MAX_TEXT)
    # A long file may be plain ASCII as far as it is looked at, and UTF-8 after that.
    encoding = chardet.detect(
        chunk, include_encodings=ENCODINGS, compat_names=False, no_match_encoding="utf-8"
    )["encoding"]
    if encoding is None:
        raise error_at(1, 1, NOT_TEXT)
    decoder = codecs.getincrementaldecoder(encoding)(errors="replace")
    while chunk:
        yield decoder.decode(chunk)
        chunk = stream.read(CHUNK)
    yield decoder.decode(b"", final=True)


def numbered_lines(chunks: Iterable[str]) -> Iterator[Line]:
    """Splits at any kind of line end, holding no more than one line and one chunk."""
    number, rest = 0, ""
    for chunk in chunks:
        # A return at the very end may be half of a line end.
        text = rest + chunk
        whole = text.rstrip("\r")
        *finished, rest = LINE_END.split(whole)
        rest += text[len(whole) :]
        for raw in finished:
            number += 1
            yield _clean(number, raw)
        if len(rest) > MAX_TEXT:
            _clean(number + 1, rest)
    yield _clean(number + 1, rest.rstrip("\r"))


def _clean(number: int, raw: str) -> Line:
    if len(raw) > MAX_TEXT:
        raise error_at(number, 1, f"The line is too long: the limit is {MAX_TEXT:,} characters.")
    if "\0" in raw:
        raise error_at(number, raw.index("\0") + 1, NOT_TEXT)
    if not raw.isascii() or "\x1a" in raw:
        raw = INVISIBLE.sub("", raw).translate(PLAIN_SPACES)
    return Line(number, "" if WRAPPER.fullmatch(raw) else raw)


def lines_of(text: Text) -> Iterator[Line]:
    if isinstance(text, str):
        return numbered_lines(text[at : at + CHUNK] for at in range(0, len(text), CHUNK))
    if isinstance(text, TextIOBase):
        return numbered_lines(iter(partial(text.read, CHUNK), ""))
    if not (isinstance(text, bytes) or hasattr(text, "read")):
        raise TypeError(f"Expected a string, bytes or an open file, not {type(text).__name__}.")
    return numbered_lines(decoded(BytesIO(text) if isinstance(text, bytes) else text))


def first_lines(lines: Iterator[Line], most: int = MAX_TEXT) -> tuple[list[Line], bool]:
    """As many lines as one document may hold, and whether that is all of them."""
    head, size = [], 0
    for line in lines:
        head.append(line)
        size += len(line.raw) + 1
        if size > most + 1 or len(head) > most // 8:
            return head, False
    return head, True


def too_long(line: Line, advice: str = "", most: int = MAX_TEXT) -> PuzzleError:
    limit = f"{most:,} characters or {most // 8:,} lines"
    return error_at(line.number, 1, f"The text is too long: the limit is {limit}{advice}.")


def document(text: Text, parts: int = 1) -> list[Line]:
    """The cleaned lines of a text that must be read as a whole. Each of its parts adds to the limit."""
    head, whole = first_lines(lines_of(text), parts * MAX_TEXT)
    if not whole:
        raise too_long(head[-1], most=parts * MAX_TEXT)
    return dedented(head)


def as_text(lines: Iterable[Line]) -> str:
    """Line for line and column for column, as an editor should show it."""
    return "\n".join(" " * line.offset + line.raw for line in lines)


def are_sparse_rows(lines: Sequence[Line], separator: str) -> bool:
    """Rows of a spreadsheet may have no two filled cells to separate, as in a goal of one piece."""
    counts = {line.raw.count(separator) for line in lines}
    return len(counts) == 1 and min(counts) > 1 and any(line.raw.endswith(separator) for line in lines)


def dedented(lines: list[Line]) -> list[Line]:
    """Removes only the indentation that all lines share: some formats give meaning to the rest."""
    filled = [line.raw for line in lines if not line.blank]
    shared = commonprefix(filled)  # noqa: RUF071 (these are not paths)
    # Where tabs separate cells, a leading tab is an empty cell.
    tabbed = any("\t" in raw.strip() for raw in filled) or are_sparse_rows(lines, "\t")
    indentation = " " if tabbed else " \t>"
    width = len(shared) - len(shared.lstrip(indentation))
    if not shared[:width].endswith((" ", "\t")):
        width = len(shared) - len(shared.lstrip(indentation.rstrip(">")))
    return [Line(line.number, line.raw[width:], line.offset + width) for line in lines] if width else lines


def title_from(line: Line) -> str:
    text = line.raw.strip().lstrip("#/*;% ").rstrip(":*,;\t ")
    return re.sub(r"(?i)^(name|title) ?: ?", "", text)[:100]
