"""The clean-up that comes ahead of every format: bytes to numbered lines."""

import codecs
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from os.path import commonprefix
from typing import BinaryIO

from ..draft import Spot
from ..errors import error_at
from ..limits import MAX_TEXT

LINE_END = re.compile("\r*\n|[\r\f\v\x85\u2028\u2029]")
# Lines that only wrap the content: code fences, and Excel's word on its separator.
WRAPPER = re.compile(r"""\s*((```|~~~)[\w+-]*|"?sep=.?"?)\s*""")
# One character for one, so that columns stay true.
PLAIN_SPACES = str.maketrans(dict.fromkeys("\xa0\u2002\u2003\u2007\u2009\u202f\u3000", " "))
PLAIN_MARKS = str.maketrans("“”„‟″«»‘’‚‛′−–—·•", '"""""""' + "'''''" + "---..")
INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u2060\x1a]")
CHUNK = 1 << 16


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
        return [word.strip("\"'") for word in re.split(r"[\s,;|]+", self.text) if word.strip("\"'")]

    def numbers(self) -> list[int]:
        """The line's whole numbers, if it holds nothing else."""
        words = self.fields()
        return [int(word) for word in words] if all(map(is_number, words)) else []


def is_number(word: str) -> bool:
    return re.fullmatch("[-+]?[0-9]{1,18}", word) is not None


def encoding_of(head: bytes) -> str:
    if head.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # Without a mark, UTF-16 shows by the zero half of each ASCII character.
    even, odd = head[0:4096:2].count(0), head[1:4096:2].count(0)
    if max(even, odd) > len(head[:4096]) // 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    try:
        codecs.getincrementaldecoder("utf-8")().decode(head, final=len(head) < CHUNK)
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8"


def decoded(stream: BinaryIO) -> Iterator[str]:
    chunk = stream.read(MAX_TEXT)
    decoder = codecs.getincrementaldecoder(encoding_of(chunk))(errors="replace")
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
        raise error_at(number, raw.index("\0") + 1, "This is not a text file: it holds zero bytes.")
    if not raw.isascii() or "\x1a" in raw:
        raw = INVISIBLE.sub("", raw).translate(PLAIN_SPACES)
    return Line(number, "" if WRAPPER.fullmatch(raw) else raw)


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
    return line.raw.strip().lstrip("#/*;% ").rstrip(":*,;\t ")[:100]
