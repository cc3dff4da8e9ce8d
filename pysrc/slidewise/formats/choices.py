"""Asking the user: a reading that is not taken, with the puzzles that it could be."""

from collections.abc import Iterable
from dataclasses import replace

from ..core.board import pieces_in
from ..errors import Problem
from ..support.messages import ngettext
from .reading import Outcome, Reading

MOST_CHOICES = 4


def meaning(reading: Reading) -> object:
    """Equal for readings that differ only in their labels and their notes."""
    draft, board = reading.draft, reading.draft.board()
    owners = {piece.label: piece.cells for piece in board.pieces}
    goal = frozenset((piece.cells, owners.get(piece.label)) for piece in pieces_in(draft.goal))
    settings = draft.rules, draft.match or draft.preset.match, draft.metric, frozenset(draft.axes.items())
    return settings, board.height, board.width, board.walls, frozenset(owners.values()), goal


def is_sure(outcome: Outcome | None) -> bool:
    return isinstance(outcome, Reading) and not outcome.faults and not outcome.problems()


def distinct(readings: Iterable[Reading]) -> tuple[Reading, ...]:
    """The first few that are valid and differ."""
    found: dict[object, Reading] = {}
    for reading in filter(is_sure, readings):
        found.setdefault(meaning(reading), reading)
        if len(found) == MOST_CHOICES:
            break
    return tuple(found.values())


def asking(reading: Reading, question: Problem, choices: Iterable[Reading] | None = None) -> Reading:
    """Without `choices`, the reading as it stands is the one that is offered."""
    offered = distinct([*reading.choices, reading] if choices is None else choices)
    return replace(reading.with_fault(question), choices=offered)


def chosen(reading: Reading, number: int | None) -> Reading:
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
