"""Asking the user: a draft that is not taken, with the puzzles that it could be."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import islice

from ..core.board import pieces_in
from ..core.draft import Draft
from ..errors import Problem
from ..support.messages import ngettext
from .source import Reading

MOST_CHOICES = 4


def varied(draft: Draft, cost: float = 0, *assumed: str) -> Draft:
    """A copy that can go its own way."""
    return replace(
        draft,
        cost=draft.cost + cost,
        faults=[*draft.faults],
        ignored=[*draft.ignored],
        assumed=[*draft.assumed, *assumed],
    )


def meaning(draft: Draft) -> object:
    """Equal for drafts that differ only in their labels and their notes."""
    board = draft.board()
    owners = {piece.label: piece.cells for piece in board.pieces}
    goal = frozenset((piece.cells, owners.get(piece.label)) for piece in pieces_in(draft.goal))
    settings = draft.rules, draft.match or draft.preset.match, frozenset(draft.axes.items())
    return settings, board.height, board.width, board.walls, frozenset(owners.values()), goal


def is_sure(reading: Reading | None) -> bool:
    return isinstance(reading, Draft) and not reading.faults and not reading.problems()


def distinct(drafts: Iterable[Draft]) -> tuple[Draft, ...]:
    """The first few that are valid and differ."""
    seen: dict[object, Draft] = {}
    fresh = (each for each in drafts if is_sure(each) and seen.setdefault(meaning(each), each) is each)
    return tuple(islice(fresh, MOST_CHOICES))


def asking(draft: Draft, question: Problem, choices: Iterable[Draft] | None = None) -> Draft:
    """Without `choices`, the draft as it stands is the one."""
    offered = distinct([*draft.choices, draft] if choices is None else choices)
    return replace(draft, faults=[*draft.faults, question], choices=offered)


def chosen(reading: Draft, number: int | None) -> Draft:
    """The choice that the user made, counted from 1."""
    if number is None:
        return reading
    options = reading.choices or (reading,)
    if number > len(options) and (reading.choices or is_sure(reading)):
        message = ngettext(
            "There is no reading {number}: this has {count} reading.",
            "There is no reading {number}: this has {count} readings.",
            len(options),
            number=number,
        )
        return replace(reading, faults=[Problem(message)])
    return options[min(number, len(options)) - 1]
