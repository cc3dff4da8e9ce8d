"""A solution as runs, which are unbroken series of moves by one piece, and where the pieces stand between."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from ..core.board import SHIFTS, Cell, Piece, manhattan
from ..core.moves import Move
from ..core.rules import Rules


class Run(NamedTuple):
    first: int  # the index of its first move
    before: Piece
    after: Piece
    entered: list[set[Cell]]  # by each of its moves
    arrives: bool  # where the goal wants it, for good

    @property
    def label(self) -> str:
        return self.before.label

    @property
    def end(self) -> int:
        """The number of moves made by the end of it."""
        return self.first + len(self.entered)


class Timeline:
    """A time is a number of runs: 0 is the start, and `len(runs)` the end."""

    def __init__(self, rules: Rules, moves: Sequence[Move]) -> None:
        self.rules = rules
        self.runs = list(_runs(rules, moves))
        self.homes = {run.label: run.after for run in self.runs if run.arrives}
        self._runs_of = defaultdict[str, list[int]](list)
        for index, run in enumerate(self.runs):
            self._runs_of[run.label].append(index)

    def piece_at(self, label: str, time: int) -> Piece:
        own = self._runs_of[label]
        made = bisect_left(own, time)
        return self.runs[own[made - 1]].after if made else self.rules.puzzle.start.by_label[label]

    def last_moved(self, label: str, time: int) -> int:
        """The number of moves made when the piece last came to rest, by that time. 0 if it has not moved."""
        own = self._runs_of[label]
        made = bisect_left(own, time)
        return self.runs[own[made - 1]].end if made else 0

    def run_with(self, move: int) -> int:
        """The index of the run that holds a move."""
        return bisect_right(self.runs, move, key=lambda run: run.first) - 1

    def distance_home(self, piece: Piece) -> int:
        return manhattan(piece.corner, self.homes[piece.label].corner)

    def could_play(self, move: int, time: int) -> bool:
        """Whether a later move, with those before it in its run, would already be legal at this time."""
        run = self.runs[self.run_with(move)]
        if self.piece_at(run.label, time) != run.before:
            return False
        route = set[Cell]().union(*run.entered[: move - run.first + 1])
        others = (label for label in self.rules.puzzle.start.by_label if label != run.label)
        return all(route.isdisjoint(self.piece_at(label, time).cells) for label in others)


def _runs(rules: Rules, moves: Sequence[Move]) -> Iterator[Run]:
    pieces = dict(rules.puzzle.start.by_label)
    wanted = {placement for subgoal in rules.subgoals for placement in subgoal}
    last_move = {move.piece: index for index, move in enumerate(moves)}
    first = 0
    for label, own in groupby(moves, key=lambda move: move.piece):
        before = piece = pieces[label]
        entered = []
        for move in own:
            stood, swept = piece.cells, set[Cell]()
            for letter in move.path:
                piece = piece.shifted(*SHIFTS[letter])
                swept.update(piece.cells)
            entered.append(swept.difference(stood))
        end = first + len(entered)
        stays = last_move[label] < end
        arrives = stays and (rules.kinds[rules.kind_of(piece)], rules.anchor(piece.corner)) in wanted
        yield Run(first, before, piece, entered, arrives)
        pieces[label], first = piece, end
