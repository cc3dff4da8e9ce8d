"""Finds the lists in a text: records that are alike."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise
from statistics import mode

from ....support.limits import MAX_PIECES
from ..tokens import Tokens, Word
from .records import is_wall, record_cuttings
from .table import Record, Table

FEWEST_RECORDS = 2
COUNTS_WITH_HEADER = range(7, 40)  # of records, among which the first may be a header that looks like them


def tables_in(tokens: Tokens) -> Iterator[list[Table]]:
    """Each way to see the text as one list, or as several."""
    seen = set()
    for records in record_cuttings(tokens):
        for alike in _like_records(records):
            spans = tuple((record.start, record.stop) for record in alike)
            if len(alike) >= FEWEST_RECORDS and spans not in seen:
                seen.add(spans)
                yield from _as_one_list(alike, records, tokens.words)
                if tables := _as_several_lists(alike, records, tokens.words):
                    yield tables


def _count_fields(record: Record) -> int:
    return len(record.words)


def _count_numbers(record: Record) -> int:
    return len(record.numbers)


def _count_numbers_but_for_pairs(record: Record) -> int:
    """Records that list their cells differ by whole pairs. So 2, 4 and 6 give 2; and 3, 5 and 7 give 3."""
    count = len(record.numbers)
    return min(count, 2 + count % 2)


MEASURES: Sequence[Callable[[Record], int]] = (_count_fields, _count_numbers, _count_numbers_but_for_pairs)


def _like_records(records: Sequence[Record]) -> Iterator[list[Record]]:
    """By each measure, the two largest sets of records that are alike."""
    for measure in MEASURES:
        for value, _ in Counter(map(measure, records)).most_common(2):
            yield _outermost(record for record in records if measure(record) == value)


def _outermost(records: Iterable[Record]) -> list[Record]:
    """Without those that lie within another, as brackets may."""
    kept: list[Record] = []
    for record in records:
        if not kept or record.start >= kept[-1].stop:
            kept.append(record)
    return kept


def _as_one_list(
    alike: list[Record], every: Sequence[Record], words: Sequence[Word]
) -> Iterator[list[Table]]:
    whole_text = range(len(words))
    if len(alike) > MAX_PIECES:
        return
    walls = _walls(alike, every)
    if walls:
        yield [_table(alike, walls, every, words, whole_text)]
    yield [_table(alike, [], every, words, whole_text)]
    if len(alike) in COUNTS_WITH_HEADER:
        yield [_table(alike[1:], walls, every, words, whole_text)]


def _as_several_lists(alike: list[Record], every: Sequence[Record], words: Sequence[Word]) -> list[Table]:
    """Words belong to the list after them, and the last words to the last list."""
    runs = _runs(alike)
    if not runs or len(runs[0]) == len(alike):
        return []
    walls = _walls(alike, every)
    boundaries = [0, *(run[-1].stop for run in runs[:-1]), len(words)]
    tables = []
    for run, (start, stop) in zip(runs, pairwise(boundaries), strict=True):
        own_walls = [wall for wall in walls if start <= wall.start < stop]
        own_records = [record for record in alike if start <= record.start < stop]
        tables.append(_table(run, own_walls, own_records, words, range(start, stop)))
    return tables


def _runs(records: list[Record]) -> list[list[Record]]:
    """The records, parted wherever more lines and words lie between two than between most."""
    distances = [
        (after.line - before.words[-1].line) + (after.start - before.stop)
        for before, after in pairwise(records)
    ]
    usual = mode(distances)
    cuts = [0, *(index for index, distance in enumerate(distances, 1) if distance > usual), len(records)]
    return [records[start:stop] for start, stop in pairwise(cuts) if stop - start > FEWEST_RECORDS]


def _word_indexes(records: Iterable[Record]) -> set[int]:
    return {index for record in records for index in range(record.start, record.stop)}


def _apart_from(used: set[int], records: Iterable[Record]) -> Iterator[Record]:
    return (record for record in records if used.isdisjoint(range(record.start, record.stop)))


def _walls(pieces: Sequence[Record], every: Sequence[Record]) -> list[Record]:
    return _outermost(filter(is_wall, _apart_from(_word_indexes(pieces), every)))


def _table(
    pieces: list[Record], walls: list[Record], every: Sequence[Record], words: Sequence[Word], span: range
) -> Table:
    """`span` has the indexes of the words that belong to this list."""
    used = _word_indexes([*pieces, *walls])
    other_words = [words[index] for index in span if index not in used]
    model = pieces[0]
    dropped = {each.line for each in _apart_from(used, every) if is_wall(each) or _resembles(each, model)}
    dropped |= _lines_with_keys_of(model, other_words)
    return Table(pieces, other_words, sorted(dropped), walls)


def _resembles(record: Record, model: Record) -> bool:
    """Whether it could be a record like the model, with a field too many or too few."""
    is_as_long = len(record.words) > 2 and abs(len(record.words) - len(model.words)) <= 1
    return is_as_long and len(record.numbers) >= max(2, len(model.numbers) - 1)


def _lines_with_keys_of(model: Record, words: Sequence[Word]) -> set[int]:
    """Two of a record's keys outside the list suggest a record that was missed."""
    keys = {word.key for word in model.words if word.key}
    keyed = [word for word in words if word.key in keys]
    return {word.line for word in keyed} if len({word.key for word in keyed}) > 1 else set()
