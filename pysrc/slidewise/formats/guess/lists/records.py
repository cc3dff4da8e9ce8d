"""The ways to cut a text into records: by lines, paragraphs, brackets, a key that repeats, or counting."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from ..tokens import Tokens, Word
from .table import MOST_FIELDS, Record

# A word that is several fields: '0,1', 2x2, h3, A02H.
PACKED = re.compile(
    r"\(?\d\d?(?:[ ,:x×]+\d\d?){1,5}\)?|[hvHV]\d|\d[hvHV]"
    r"|[A-Za-z]?[hvHV]?\d{2,4}[A-Za-z]\d{0,2}|[A-Za-z]{1,2}\d{3,4}|[A-Z][HV]\d\d"
)
SEPARATED_NUMBERS = re.compile(r"\d[ ,:x×]+\d")
EMPTY_CELL = re.compile("empty|blank|space|free|vacant|hole|gap|kong|空", re.IGNORECASE)
WALL_WORD = re.compile(r"[#@]|walls?|obstacles?|墙", re.IGNORECASE)
USUAL_FIELD_COUNTS = (3, 4, 5)


def record_cuttings(tokens: Tokens) -> Iterator[list[Record]]:
    words = tokens.words
    for boundaries in _boundaries(words):
        yield _records(words, ((start, stop, "") for start, stop in pairwise(boundaries)))
    yield _records(words, ((group.start, group.stop, group.name) for group in tokens.groups))


def is_wall(record: Record) -> bool:
    """Such as `#,3,0`, `wall 3 0`, or a pair in `walls: [[3, 0]]`."""
    first = record.words[0]
    names = [record.name, first.key, *first.path.split(), *(word.text for word in record.words)]
    return len(record.numbers) == 2 and any(map(WALL_WORD.fullmatch, names))


def _boundaries(words: Sequence[Word]) -> Iterator[Sequence[int]]:
    """Each way to cut but by brackets: the indexes at which the records begin, and at which the last ends."""
    lines = _line_boundaries(words, least_step=1)
    yield lines
    yield _line_boundaries(words, least_step=2)
    yield range(len(words) + 1)
    if by_key := _key_boundaries(words):
        yield by_key
    line_count = len(lines) - 1
    if line_count < 4 or line_count == len(words):  # the lines say nothing of the records
        for count in USUAL_FIELD_COUNTS:
            header = len(words) % count
            yield range(header, len(words) + 1, count)


def _line_boundaries(words: Sequence[Word], least_step: int) -> list[int]:
    """A step of 1 cuts at each line, and a step of 2 at each blank line."""
    steps = (word.line - previous.line for previous, word in pairwise(words))
    return [0, *(index for index, step in enumerate(steps, 1) if step >= least_step), len(words)]


def _key_boundaries(words: Sequence[Word]) -> list[int]:
    """As in YAML: of the keys that come most often, the first begins each record."""
    previous_keys = ["", *(word.key for word in words)]
    starts = [index for index, word in enumerate(words) if word.key and word.key != previous_keys[index]]
    counts = Counter(words[index].key for index in starts)
    greatest = max(counts.values(), default=0)
    common = [key for key, count in counts.items() if count > 2 and 2 * count > greatest]
    if not common:
        return []
    last = max(index for index, word in enumerate(words) if word.key in common)
    return [*(index for index in starts if words[index].key == common[0]), last + 1]


def _records(words: Sequence[Word], spans: Iterable[tuple[int, int, str]]) -> list[Record]:
    """Each span is a start, a stop and a name. Those that cannot be a piece are left out."""
    records = []
    for start, stop, name in spans:
        if stop - start > MOST_FIELDS:
            continue
        fields = [field for word in words[start:stop] for field in _unpacked(word)]
        numbers = [number for field in fields if (number := field.number) is not None]
        is_empty_cell = EMPTY_CELL.match(name) or any(EMPTY_CELL.match(field.text) for field in fields)
        if len(fields) > 1 and numbers and not is_empty_cell:
            records.append(Record(start, stop, name, fields, numbers))
    return records


def _unpacked(word: Word) -> list[Word]:
    """`A02H` is A, 0, 2 and H, and `10x2` is 10 and 2."""
    if not PACKED.fullmatch(word.text):
        return [word]
    field = r"\d+" if SEPARATED_NUMBERS.search(word.text) else r"\w"
    return [word._replace(text=text) for text in re.findall(field, word.text)]
