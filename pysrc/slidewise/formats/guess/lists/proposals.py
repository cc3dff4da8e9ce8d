"""Groups the lists of a text into puzzles."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from ...options import ReadOptions
from .. import costs
from ..candidates import Proposal
from ..tokens import Tokens
from .finding import tables_in
from .games import list_candidates
from .labels import marked_target
from .names import role_of
from .table import Table

CONVINCING_COUNT = 5  # fewer pieces fit together by chance too often
MOST_SHARED_WORDS = 100


def list_proposals(tokens: Tokens, options: ReadOptions) -> Iterator[Proposal]:
    for first, *others in tables_in(tokens):
        cost = _cost(first)
        if not others:
            if first.dropped_lines:  # between several lists, such lines are likelier to be their headers
                cost += costs.RECORD_DROPPED
            yield Proposal(cost, [partial(list_candidates, first, options)])
            continue
        if len(others) == 1 and len(others[0].records) == len(first.records):  # the second may be its goal
            alone = _ignoring(first, others[0])
            yield Proposal(cost + costs.BOARD_IGNORED, [partial(list_candidates, alone, options)])
        tables = [first, *_with_settings_of(first, others)]
        yield Proposal(
            cost + costs.SEVERAL_PUZZLES, [partial(list_candidates, each, options) for each in tables]
        )


def _cost(table: Table) -> float:
    named_columns = [column for column in table.columns if role_of(column.name)]
    explains_itself = len(named_columns) > 1 and marked_target(table) is not None
    lacking = 0 if explains_itself else max(0, CONVINCING_COUNT - len(table.records))
    return costs.LIST + costs.FEW_RECORDS * lacking


def _ignoring(table: Table, other: Table) -> Table:
    lines = {*table.dropped_lines, *(record.line for record in other.records)}
    return replace(table, dropped_lines=sorted(lines))


def _with_settings_of(first: Table, others: Sequence[Table]) -> list[Table]:
    """What is said ahead of the first list, such as `size: 6`, may hold for them all."""
    settings = [word for word in first.other_words[:MOST_SHARED_WORDS] if word.key]
    return [replace(table, other_words=table.other_words + settings) for table in others]
