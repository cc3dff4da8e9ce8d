"""A list of like records, and its fields lined up in columns."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ..tokens import Word, whole_number

MOST_FIELDS = 32


class Record(NamedTuple):
    """The words from index `start` to `stop` of a text, which may describe one piece."""

    start: int
    stop: int
    name: str  # the key, tag or word that comes before it
    words: list[Word]
    numbers: list[int]

    @property
    def line(self) -> int:
        return self.words[0].line


@dataclass(frozen=True, eq=False)
class Column:
    name: str
    texts: tuple[str, ...]  # empty where a record lacks it

    @cached_property
    def numbers(self) -> tuple[int, ...]:
        """Empty unless every record has one."""
        numbers = tuple(number for number in map(whole_number, self.texts) if number is not None)
        return numbers if len(numbers) == len(self.texts) else ()

    @cached_property
    def values(self) -> list[str]:
        """Its different texts."""
        return list(dict.fromkeys(self.texts))

    @property
    def is_unique(self) -> bool:
        return len(self.values) == len(self.texts)


class FieldId(NamedTuple):
    """Equal for the fields of one column."""

    key: str
    position: int  # among the record's fields that have this key
    is_word: bool = False  # it is counted apart from the numbers


RECORD_NAME = FieldId("record", -1)


@dataclass
class Table:
    records: list[Record]
    other_words: list[Word]  # round it, and in no record
    dropped_lines: Sequence[int] = ()  # on which something among those could be a piece too
    walls: Sequence[Record] = ()  # each with the two numbers of a cell

    @cached_property
    def columns(self) -> list[Column]:
        """The first has the records' names, and may be blank."""
        key_counts = Counter(key for record in self.records for key in {word.key for word in record.words})
        is_ragged = len({len(record.words) for record in self.records}) > 1
        rows = [_fields(record, key_counts, is_ragged=is_ragged) for record in self.records]
        ids = list(dict.fromkeys(field for row in rows for field in row))[:MOST_FIELDS]
        texts = [tuple(row.get(field, "") for row in rows) for field in ids]
        names = self._column_names(texts)
        return [Column(field.key or name, own) for field, name, own in zip(ids, names, texts, strict=True)]

    def _column_names(self, columns: Sequence[Sequence[str]]) -> list[str]:
        """From a header line; or from a word that every record has before a field, as in `A row 2 col 0`."""
        header = [word.text for word in self.other_words if word.line == self.records[0].line - 1]
        if len(header) == len(columns) - 1:
            return ["", *header]
        names = [""] * len(columns)
        for index, texts in enumerate(columns[1:-1], 1):
            if len(set(texts)) == 1 and texts[0].isalpha():
                names[index + 1] = texts[0]
        return names


def _fields(record: Record, key_counts: Counter[str], *, is_ragged: bool) -> dict[FieldId, str]:
    """In `A: 2 0 h`, the key names the record and no field, since no other record has it."""
    first_key = record.words[0].key
    is_own_key = key_counts[first_key] == 1
    names_no_field = is_own_key or all(word.key == first_key for word in record.words)
    fields = {RECORD_NAME: record.name or (first_key if is_own_key else "")}
    counts = Counter[tuple[str, bool]]()
    for word in record.words:
        key = "" if names_no_field and word.key == first_key else word.key
        # Where records differ in length, their words must not push their numbers out of line.
        is_word = is_ragged and not key and word.number is None
        fields[FieldId(key, counts[key, is_word], is_word)] = word.text
        counts[key, is_word] += 1
    return fields
