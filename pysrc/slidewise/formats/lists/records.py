"""Finds lists of like records in a text, parted by lines, brackets, tags, or a key that repeats."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby, pairwise
from math import gcd
from operator import eq

from ...limits import MAX_PIECES, MAX_SIDE
from ..tokens import Tokens, Word

FEWEST, MOST_FIELDS = 2, 32
SMALLEST_PIXELS = 10  # of a cell, in a list that gives its places in pixels
# A word that is several fields: '0,1', 2x2, h3, A02H.
PACKED = re.compile(
    r"\(?\d\d?(?:[ ,:x×]+\d\d?){1,5}\)?|[hvHV]\d|\d[hvHV]"
    r"|[A-Za-z]?[hvHV]?\d{2,4}[A-Za-z]\d{0,2}|[A-Za-z]{1,2}\d{3,4}|[A-Z][HV]\d\d"
)


@dataclass(frozen=True)
class Record:
    start: int
    stop: int
    lead: str
    words: tuple[Word, ...]

    @cached_property
    def numbers(self) -> list[int]:
        return [word.number for word in self.words if word.number is not None]


@dataclass(frozen=True, eq=False)
class Column:
    name: str
    texts: tuple[str, ...]  # empty where a record lacks it
    unit: int = 1

    @cached_property
    def numbers(self) -> tuple[int, ...]:
        """Empty unless every record has one."""
        numbers = [Word(text, (0, 0)).number for text in self.texts]
        return () if None in numbers else tuple((number or 0) // self.unit for number in numbers)

    @cached_property
    def kinds(self) -> list[str]:
        return list(dict.fromkeys(self.texts))


@dataclass
class Table:
    records: list[Record]
    rest: list[Word]  # the words round it that are in no record
    strays: int  # how many things among those could be records of it too

    @cached_property
    def columns(self) -> list[Column]:
        uses = Counter(key for record in self.records for key in {word.key for word in record.words})
        uneven = len({len(record.words) for record in self.records}) > 1
        rows = [_fields(record, uses, uneven) for record in self.records]
        names = list(dict.fromkeys(name for row in rows for name in row))[:MOST_FIELDS]
        columns = [Column(name, tuple(row.get((name, at), "") for row in rows)) for name, at in names]
        large = [column for column in columns if len(column.numbers) > 4 and max(column.numbers) > MAX_SIDE]
        if len(large) > 1 and (unit := gcd(*large[0].numbers, *large[1].numbers)) >= SMALLEST_PIXELS:
            columns = [
                replace(each, unit=unit) if each.numbers and not gcd(*each.numbers) % unit else each
                for each in columns
            ]
        # A header line, or a word that every record has before a field, names it.
        above = [word.text for word in self.rest if word.spot[0] == self.records[0].words[0].spot[0] - 1]
        own = columns[1:]
        if len(above) == len(own) and not any(column.name for column in own):
            return [
                columns[0],
                *(Column(name, column.texts) for name, column in zip(above, own, strict=True)),
            ]
        return [columns[0]] + [
            Column(before.texts[0], column.texts)
            if not column.name
            and len(before.kinds) == 1
            and len(before.texts[0]) > 0
            and before.texts[0].isalpha()
            and before is not columns[0]
            else column
            for before, column in pairwise(columns)
        ]


def _fields(record: Record, uses: Counter[str], uneven: bool) -> dict[tuple[str, int], str]:
    """The first is what leads it. A key that only this record has is its name, not a field's."""
    first = record.words[0].key
    own = first if uses[first] == 1 or len({word.key for word in record.words}) == 1 else None
    fields, seen = (
        {("lead", -1): record.lead or (own or "") * (uses[first] == 1)},
        Counter[tuple[str, bool]](),
    )
    for word in record.words:
        name = "" if word.key == own else word.key
        # Where records differ in length, their words must not push their numbers out of line.
        apart = uneven and not name and word.number is None
        fields[name, seen[name, apart] + MOST_FIELDS * apart] = word.text
        seen[name, apart] += 1
    return fields


def _unpacked(word: Word) -> list[Word]:
    if not PACKED.fullmatch(word.text):
        return [word]
    parts = re.findall(r"\d+" if re.search(r"\d[ ,:x×]+\d", word.text) else r"\w", word.text)
    return [word._replace(text=part) for part in parts]


def _runs_of_lines(words: Sequence[Word], starts: list[int]) -> Iterator[list[tuple[int, int, str]]]:
    """A record may take several lines: up to a blank one, or as many as repeat their pattern."""
    ends = [*starts[1:], len(words)]
    firsts = [at for at in starts if not at or words[at].spot[0] > words[at - 1].spot[0] + 1]
    ways = [[*firsts, len(words)]]
    patterns = [
        [word.number is None for word in words[start:stop]] for start, stop in zip(starts, ends, strict=False)
    ]
    for period in range(1, 7) if not any(word.key for word in words[-10:]) else ():
        if sum(map(eq, patterns, patterns[period:])) > 0.8 * len(starts):
            ways.append([*starts, len(words)][len(starts) % period :: period])
            break
    return ([(start, stop, "") for start, stop in pairwise(way)] for way in ways)


def _spans(tokens: Tokens) -> Iterator[list[tuple[int, int, str]]]:
    """Each way to part the words: where each part starts and stops, and what leads it."""
    words = tokens.words
    starts = [at for at, word in enumerate(words) if not at or word.spot[0] != words[at - 1].spot[0]]
    yield [(start, stop, "") for start, stop in pairwise([*starts, len(words)])]
    yield [(group.start, group.stop, group.lead) for group in tokens.groups]
    yield [(at, at + 1, "") for at, word in enumerate(words) if PACKED.fullmatch(word.text)]
    yield from _runs_of_lines(words, starts)
    # As in YAML: of the keys that come most often, the first begins each record.
    firsts = [at for at, word in enumerate(words) if word.key and (not at or word.key != words[at - 1].key)]
    counts = Counter(words[at].key for at in firsts)
    usual = {key for key, times in counts.items() if times > 2 and 2 * times > max(counts.values())}
    if len(usual) > 1:
        key = next(words[at].key for at in firsts if words[at].key in usual)
        starts = [at for at in firsts if words[at].key == key]
        ends = [at + 1 for at, word in enumerate(words) if word.key in usual]
        yield [(start, stop, "") for start, stop in pairwise([*starts, ends[-1]])]
    # Nothing but numbers on one line, so many to a piece, perhaps after a header.
    if len(starts) == 1 and len(words) > 20 and all(word.number is not None for word in words):
        for size in (3, 4, 5):
            yield [(at, at + size, "") for at in range(len(words) % size, len(words), size)]
    # All on one line, each with its name first.
    names = [at for at, word in enumerate(words) if len(word.text) == 1 and word.text.isalpha()]
    if words and words[-1].spot[0] - words[0].spot[0] < 3 and len(names) > 2:
        for starts in (names, names[::2]):
            yield [(start, stop, "") for start, stop in pairwise([*starts, len(words)])]


LIKENESSES: tuple[Callable[[Record], object], ...] = (
    lambda record: len(record.words),
    lambda record: len(record.numbers),
    lambda record: (
        len(record.numbers) % 2 if len(record.numbers) > 1 else len(record.numbers)
    ),  # a list of cells
)


def _outermost(records: Sequence[Record]) -> list[Record]:
    kept: list[Record] = []
    for record in records:
        if not kept or record.start >= kept[-1].stop:
            kept.append(record)
    return kept


def _could_be_among(other: Record, records: Sequence[Record]) -> bool:
    """Whether it could be one of these records, with a slip in it."""
    model = records[0]
    keys, count = {word.key for word in model.words}, len(model.numbers)
    if len(keys) > 1:
        return len(keys.intersection(word.key for word in other.words)) > 1 and len(other.numbers) >= max(
            2, count - 1
        )
    excess = len(other.words) - len(model.words)
    if abs(excess) <= 1 and len(other.numbers) >= max(2 + (count > 2 and excess != 0), count - 1):
        return True
    # Anything terse that touches the list, unless it is a header of numbers above it.
    terse = all(len(word.text) < 4 and not word.key for word in other.words)
    above = other.stop == model.start and other.words[0].number is None and model.words[0].number is None
    return terse and (above or other.start == records[-1].stop) and not model.words[0].path


def _table(
    records: list[Record], others: Sequence[Record], words: Sequence[Word], start: int, stop: int
) -> Table:
    used = {at for record in records for at in range(record.start, record.stop)}
    strays = [
        each
        for each in others
        if used.isdisjoint(range(each.start, each.stop)) and _could_be_among(each, records)
    ]
    among = [
        at
        for at in range(records[0].start, records[-1].stop)
        if at not in used and words[at].number is not None
    ]
    return Table(
        records, [words[at] for at in range(start, stop) if at not in used], len(strays) + len(among) // 2
    )


def _runs(records: list[Record], tokens: Tokens) -> list[list[Record]]:
    """Parted where something more lies between two records than between most."""
    parents = {
        (child.start, child.stop): at for at, group in enumerate(tokens.groups) for child in group.children
    }

    def distance(first: Record, second: Record) -> tuple[bool, int]:
        apart = parents.get((first.start, first.stop)) != parents.get((second.start, second.stop))
        return apart, second.words[0].spot[0] - first.words[-1].spot[0] + second.start - first.stop

    distances = [distance(*pair) for pair in pairwise(records)]
    usual, run = Counter(distances).most_common(1)[0][0], 0
    numbers = [0, *(run := run + (each > usual) for each in distances)]
    return [
        [record for _, record in group]
        for _, group in groupby(zip(numbers, records, strict=True), lambda pair: pair[0])
    ]


def _is_gap(record: Record) -> bool:
    names = (record.lead, *(word.text for word in record.words))
    return len(record.numbers) < 6 and any(
        re.match("empty|blank|space|free|vacant|hole|gap|kong|空", name, re.IGNORECASE) for name in names
    )


def tables(tokens: Tokens) -> Iterator[list[Table]]:
    """Each way to see the text as one list, or as several."""
    seen = set()
    for spans in _spans(tokens):
        words = tokens.words
        found = [
            Record(start, stop, lead, tuple(part for word in words[start:stop] for part in _unpacked(word)))
            for start, stop, lead in spans
            if 0 < stop - start <= MOST_FIELDS
        ]
        found = [record for record in found if len(record.words) > 1 and record.numbers]
        gaps = {at for record in found if _is_gap(record) for at in range(record.start, record.stop)}
        if gaps and len(gaps) < len(words) // 3:  # some lists name the empty cells too
            found = [record for record in found if not _is_gap(record)]
            words = [word._replace(text="") if at in gaps else word for at, word in enumerate(words)]
        for likeness in LIKENESSES:
            for kind, _ in Counter(map(likeness, found)).most_common(2):
                records = _outermost([record for record in found if likeness(record) == kind])
                key = tuple((record.start, record.stop) for record in records)
                if len(records) < FEWEST or key in seen:
                    continue
                seen.add(key)
                if len(records) <= MAX_PIECES:
                    yield [_table(records, found, words, 0, len(words))]
                for header in (1, 2) if FEWEST + 4 < len(records) < 40 else ():  # that looks like a record
                    yield [_table(records[header:], found, words, 0, len(words))]
                runs = [run for run in _runs(records, tokens) if len(run) > FEWEST]
                if runs and len(runs[0]) < len(records):
                    stops = [run[-1].stop for run in runs[:-1]]
                    spans_of_runs = zip(runs, [0, *stops], [*stops, len(words)], strict=True)
                    kept = {record.start for run in runs for record in run}
                    near = _by_start([record for record in found if record.start not in kept])
                    yield [
                        _table(run, near(start, stop + 1), words, start, stop)
                        for run, start, stop in spans_of_runs
                    ]


def _by_start(records: list[Record]) -> Callable[[int, int], list[Record]]:
    starts = [record.start for record in records]
    return lambda start, stop: records[bisect_left(starts, start) : bisect_left(starts, stop)]
