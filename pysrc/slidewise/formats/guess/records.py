"""Finds lists of like records in a text, parted by lines, brackets, tags, or a key that repeats."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from statistics import mode
from typing import NamedTuple

from ...support.limits import MAX_PIECES
from .tokens import Tokens, Word

FEWEST, MOST_FIELDS = 2, 32
# A word that is several fields: '0,1', 2x2, h3, A02H.
PACKED = re.compile(
    r"\(?\d\d?(?:[ ,:x×]+\d\d?){1,5}\)?|[hvHV]\d|\d[hvHV]"
    r"|[A-Za-z]?[hvHV]?\d{2,4}[A-Za-z]\d{0,2}|[A-Za-z]{1,2}\d{3,4}|[A-Z][HV]\d\d"
)
GAP = re.compile("empty|blank|space|free|vacant|hole|gap|kong|空", re.IGNORECASE)  # some lists name them too


class Record(NamedTuple):
    start: int
    stop: int
    lead: str  # the key, tag or word that comes before it
    words: list[Word]
    numbers: list[int]


@dataclass(frozen=True, eq=False)
class Column:
    name: str
    texts: tuple[str, ...]  # empty where a record lacks it

    @cached_property
    def numbers(self) -> tuple[int, ...]:
        """Empty unless every record has one."""
        numbers = [Word(text, (0, 0)).number for text in self.texts]
        return () if None in numbers else tuple(number or 0 for number in numbers)

    @cached_property
    def kinds(self) -> list[str]:
        return list(dict.fromkeys(self.texts))


@dataclass
class Table:
    records: list[Record]
    rest: list[Word]  # the words round it that are in no record
    has_strays: bool  # something among those could be a record of it too

    @cached_property
    def columns(self) -> list[Column]:
        """A header line, or a word that every record has before a field, names it."""
        uses = Counter(key for record in self.records for key in {word.key for word in record.words})
        uneven = len({len(record.words) for record in self.records}) > 1
        rows = [_fields(record, uses, uneven) for record in self.records]
        keys = list(dict.fromkeys(key for row in rows for key in row))[:MOST_FIELDS]
        texts = [tuple(row.get(key, "") for row in rows) for key in keys]
        above = [word.text for word in self.rest if word.spot[0] == self.records[0].words[0].spot[0] - 1]
        before = ["", "", *(each[0] * (len(set(each)) == 1 and each[0].isalpha()) for each in texts[1:])]
        names = ["", *above] if len(above) == len(keys) - 1 else before
        return [Column(key[0] or name, each) for key, name, each in zip(keys, names, texts, strict=False)]


def _fields(record: Record, uses: Counter[str], uneven: bool) -> dict[tuple[str, int], str]:
    """The first is what leads it. A key that only this record has is its name, not a field's."""
    first, seen = record.words[0].key, Counter[tuple[str, bool]]()
    own = first if uses[first] == 1 or len({word.key for word in record.words}) == 1 else None
    fields = {("lead", -1): record.lead or first * (uses[first] == 1)}
    for word in record.words:
        name = "" if word.key == own else word.key
        # Where records differ in length, their words must not push their numbers out of line.
        apart = uneven and not name and word.number is None
        fields[name, seen[name, apart] + MOST_FIELDS * apart] = word.text
        seen[name, apart] += 1
    return fields


def _record(words: Sequence[Word], start: int, stop: int, lead: str = "") -> Record:
    parts = []
    for word in words[start:stop]:
        pattern = r"\d+" if re.search(r"\d[ ,:x×]+\d", word.text) else r"\w"
        texts = re.findall(pattern, word.text) if PACKED.fullmatch(word.text) else [word.text]
        parts += [word._replace(text=text) for text in texts]
    return Record(start, stop, lead, parts, [word.number for word in parts if word.number is not None])


def _starts(words: Sequence[Word]) -> Iterator[Sequence[int]]:
    """Each way to part the words but by brackets: where the parts begin, and where the last ends."""
    steps = [word.spot[0] - words[at - 1].spot[0] if at else 2 for at, word in enumerate(words)]
    lines = [*(at for at, step in enumerate(steps) if step), len(words)]
    yield lines
    yield [*(at for at, step in enumerate(steps) if step > 1), len(words)]
    yield range(len(words) + 1)
    # As in YAML: of the keys that come most often, the first begins each record.
    firsts = [at for at, word in enumerate(words) if word.key and (not at or word.key != words[at - 1].key)]
    counts = Counter(words[at].key for at in firsts)
    if usual := [key for key, times in counts.items() if times > 2 and 2 * times > max(counts.values())]:
        end = max(at + 1 for at, word in enumerate(words) if word.key in usual)
        yield [*(at for at in firsts if words[at].key == usual[0]), end]
    if len(lines) < 5 or len(lines) > len(words):  # so many words to a piece, perhaps after a header
        yield from (range(len(words) % size, len(words) + 1, size) for size in (3, 4, 5))


def _table(records: list[Record], others: Sequence[Record], words: Sequence[Word], span: range) -> Table:
    used, model = {at for record in records for at in range(record.start, record.stop)}, records[0]
    near = (each for each in others if each.start in span and used.isdisjoint(range(each.start, each.stop)))
    like = (each for each in near if abs(len(each.words) - len(model.words)) < 2 and len(each.words) > 2)
    has_strays = any(len(each.numbers) >= max(2, len(model.numbers) - 1) for each in like)
    rest, keys = [words[at] for at in span if at not in used], {word.key for word in model.words} - {""}
    return Table(records, rest, has_strays or len(keys.intersection(word.key for word in rest)) > 1)


def _lists(records: list[Record]) -> list[list[Record]]:
    """Parted where more lies between two records than between most."""
    steps = [b.words[0].spot[0] - a.words[-1].spot[0] + b.start - a.stop for a, b in pairwise(records)]
    usual = mode(steps)
    cuts = [0, *(at for at, step in enumerate(steps, 1) if step > usual), len(records)]
    return [records[start:stop] for start, stop in pairwise(cuts) if stop - start > FEWEST]


def tables(tokens: Tokens) -> Iterator[list[Table]]:
    """Each way to see the text as one list, or as several."""
    words, seen = tokens.words, set()
    partings = [[(*pair, "") for pair in pairwise(starts)] for starts in _starts(words)]
    for spans in (*partings, [(group.start, group.stop, group.lead) for group in tokens.groups]):
        found = [_record(words, *span) for span in spans if 0 < span[1] - span[0] <= MOST_FIELDS]
        found = [each for each in found if len(each.words) > 1 and each.numbers]
        found = [
            each for each in found if not any(map(GAP.match, (each.lead, *(w.text for w in each.words))))
        ]
        counts = [len(each.numbers) for each in found]
        # The last is for lists of cells.
        for likeness in ([len(each.words) for each in found], counts, [min(n, 2 + n % 2) for n in counts]):
            for kind, _ in Counter(likeness).most_common(2):
                records: list[Record] = []
                for record, its_kind in zip(found, likeness, strict=True):
                    records += [record] * (
                        its_kind == kind and (not records or record.start >= records[-1].stop)
                    )
                if len(records) < FEWEST or (key := tuple(each[:2] for each in records)) in seen:
                    continue
                seen.add(key)
                for header in range(2 if FEWEST + 4 < len(records) < 40 else len(records) <= MAX_PIECES):
                    yield [_table(records[header:], found, words, range(len(words)))]
                if (runs := _lists(records)) and len(runs[0]) < len(records):
                    stops = pairwise([0, *(run[-1].stop for run in runs[:-1]), len(words)])
                    yield [
                        _table(run, (), words, range(*span)) for run, span in zip(runs, stops, strict=True)
                    ]
