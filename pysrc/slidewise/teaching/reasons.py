"""What each move is for, going by the cells that later moves enter."""

from collections.abc import Collection, Sequence
from sys import maxsize
from typing import Literal, NamedTuple

from ..core.board import Cell
from .runs import Run

ReasonKind = Literal["arrives", "clears", "passes"]
NEVER = maxsize


class Purpose(NamedTuple):
    kind: ReasonKind
    move: int | None  # the later move that it makes room for, or gets ahead of
    cells: frozenset[Cell]  # those in which the two meet, or the piece's own where it arrives


class _Future:
    """What is still to come, for a walk backwards through the runs."""

    def __init__(self) -> None:
        # For each cell, the next move into it, and the next by another piece than that one's.
        self._entries: dict[Cell, list[tuple[int, str]]] = {}
        self.next_move_of: dict[str, int] = {}

    def prepend(self, run: Run) -> None:
        self.next_move_of[run.label] = run.first
        for move in reversed(range(run.first, run.end)):
            for cell in run.entered[move - run.first]:
                by_others = [entry for entry in self._entries.get(cell, ()) if entry[1] != run.label]
                self._entries[cell] = [(move, run.label), *by_others[:1]]

    def first_entry(self, cells: Collection[Cell], label: str) -> tuple[int, frozenset[Cell]]:
        """The first move into any of the cells by another piece, and the cells that it enters."""
        firsts = {
            cell: next((move for move, mover in self._entries.get(cell, ()) if mover != label), NEVER)
            for cell in cells
        }
        move = min(firsts.values(), default=NEVER)
        return move, frozenset(cell for cell in cells if firsts[cell] == move)


def _purpose(run: Run, future: _Future) -> Purpose | None:
    if run.arrives:
        return Purpose("arrives", None, frozenset(run.after.cells))
    vacated = set(run.before.cells).difference(run.after.cells)
    move, cells = future.first_entry(vacated, run.label)
    if move < future.next_move_of.get(run.label, NEVER):
        return Purpose("clears", move, cells)
    crossed = set[Cell]().union(*run.entered).difference(run.before.cells)
    move, cells = future.first_entry(crossed, run.label)
    return Purpose("passes", move, cells) if move < NEVER else None


def purposes(runs: Sequence[Run]) -> list[Purpose | None]:
    """One for each move. The moves of a run share theirs."""
    future = _Future()
    found: list[Purpose | None] = []
    for run in reversed(runs):
        found += [_purpose(run, future)] * len(run.entered)
        future.prepend(run)
    return found[::-1]
