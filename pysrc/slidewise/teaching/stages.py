"""Cuts a solution into stages. What a stage claims is checked against the board at its start and its end."""

from bisect import insort
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from math import sqrt

from ..core.board import Cell, Piece
from ..search.tiles.line_order import rectangles
from .milestones import Gain, Milestone, best_milestones, has_targets, line_milestones
from .runs import Timeline

MOST_STAGES = 12
STAGES_PER_ROOT = 0.85  # times the square root of the number of runs: three for a dozen, eight for eighty
BALANCE = (
    0.7  # at 0 only a milestone's worth would count, and at 1 its distance from other cuts would as much
)


@dataclass(frozen=True)
class Claim:
    """What has changed by the end of a stage."""

    gain: Gain
    end: int  # the number of moves made by then
    pieces: tuple[Piece, ...]  # as they then stand; the one that it is chiefly about comes last
    blockers: tuple[
        Piece, ...
    ] = ()  # those that stood in that one's way at the start, and now stand elsewhere
    trick: tuple[str, ...] = ()  # the last two tiles of a line, if they turn in together

    @property
    def piece(self) -> str | None:
        return None if self.gain is Gain.LINE else self.pieces[-1].label


def _moved(timeline: Timeline, start: int, end: int) -> list[Piece]:
    """The pieces that stand elsewhere at the later of two times, in the order of their last moves."""
    labels = dict.fromkeys(run.label for run in reversed(timeline.runs[start:end]))
    pieces = [timeline.piece_at(label, end) for label in reversed(labels)]
    return [piece for piece in pieces if piece != timeline.piece_at(piece.label, start)]


def stages_by_rows(timeline: Timeline) -> list[Claim]:
    """For a solution that was found row by row: a stage for each line, and one for the rest."""
    runs = timeline.runs
    *lined, rest = rectangles(timeline.rules.puzzle)
    claims, start = [], 0
    for milestone in line_milestones(timeline, [grid[0] for grid in lined]):
        if milestone.run >= start:
            trick = _corner_trick(timeline, milestone)
            claims.append(Claim(Gain.LINE, runs[milestone.run].end, milestone.line, trick=trick))
            start = milestone.run + 1
    if moved := _moved(timeline, start, len(runs)):
        cells = {cell for row in rest for cell in row}
        others = [tile for tile in timeline.rules.puzzle.goal if tile.corner in cells and tile != moved[-1]]
        claims.append(Claim(Gain.COMPLETES, runs[-1].end, (*others, moved[-1])))
    return claims


def _corner_trick(timeline: Timeline, milestone: Milestone) -> tuple[str, ...]:
    pair = [run.after for run in timeline.runs[max(0, milestone.run - 1) : milestone.run + 1]]
    if set(pair) in (set(milestone.line[:2]), set(milestone.line[-2:])):
        return tuple(tile.label for tile in pair)
    return ()


class Planner:
    """For any other solution. A stage runs from one time to a later one, as a Timeline counts them."""

    def __init__(self, timeline: Timeline) -> None:
        self._timeline, self._runs = timeline, timeline.runs
        self._milestones = best_milestones(timeline)
        self._has_targets = has_targets(timeline.rules.puzzle)
        # For each cell of the targets' route, the last run in which one enters it.
        self._last_entry = {
            cell: index
            for index, run in enumerate(self._runs)
            if self._has_targets and run.label in timeline.homes
            for cells in run.entered
            for cell in cells
        }

    def stages(self) -> list[Claim]:
        """None at all if the moves end where they began."""
        if not _moved(self._timeline, 0, len(self._runs)):
            return []
        cuts = [0, len(self._runs)]
        wanted = min(MOST_STAGES, round(STAGES_PER_ROOT * sqrt(len(self._runs))))
        while len(cuts) <= wanted and (cut := self._best_cut(cuts)):
            insort(cuts, cut)
        return [self._claim(start, end) for start, end in pairwise(cuts)]

    def _best_cut(self, cuts: list[int]) -> int | None:
        """The one worth most and farthest from the others, if it leaves both sides something to claim."""
        # An arrangement falls into place at the very end, where one move should not be a stage.
        margin = 0 if self._has_targets else 2
        candidates = [
            (-self._milestones[cut - 1].worth * room**BALANCE, cut, start, end)
            for start, end in pairwise(cuts)
            for cut in range(start + 1, end)
            if self._milestones[cut - 1].worth and (room := min(cut - start, end - cut) - margin) > 0
        ]
        for _, cut, start, end in sorted(candidates):
            if self._has_claim(start, cut) and self._has_claim(cut, end):
                return cut
        return None

    def _has_claim(self, start: int, end: int) -> bool:
        """Whether any piece that the stage would be about ends it somewhere else than it began."""
        if end == len(self._runs):
            pieces: Iterable[Piece] = self._timeline.homes.values()
        else:
            pieces = self._milestones[end - 1].line or [self._runs[end - 1].after]
        return any(piece != self._timeline.piece_at(piece.label, start) for piece in pieces)

    def _claim(self, start: int, end: int) -> Claim:
        if end == len(self._runs):
            return self._last_claim(start)
        milestone, run = self._milestones[end - 1], self._runs[end - 1]
        if milestone.gain is Gain.LINE:
            return Claim(Gain.LINE, run.end, milestone.line)
        gain, pieces = milestone.gain, [run.after]
        if not self._is_true(gain, run.label, start, end):
            gain = Gain.SHIFTS if gain is Gain.ADVANCES else Gain.RESTS
        elif gain in (Gain.UNBLOCKS, Gain.ARRIVES, Gain.NEARS):
            alike = (
                each
                for each in self._milestones[start:end]
                if each.gain is gain and each.worth >= milestone.worth
            )
            labels = (self._runs[each.run].label for each in alike)
            pieces = [
                self._timeline.piece_at(label, end)
                for label in labels
                if self._is_true(gain, label, start, end)
            ]
        return Claim(gain, run.end, tuple(pieces), self._blockers(run.label, start, end))

    def _last_claim(self, start: int) -> Claim:
        end, moves = len(self._runs), self._runs[-1].end
        moved = _moved(self._timeline, start, end)
        arrived = tuple(piece for piece in moved if piece.label in self._timeline.homes)
        if not arrived:
            return Claim(Gain.SHIFTS, moves, (moved[-1],))
        if not self._has_targets:
            return Claim(Gain.COMPLETES, moves, arrived[-1:])
        return Claim(Gain.ARRIVES, moves, arrived, self._blockers(arrived[-1].label, start, end))

    def _is_true(self, gain: Gain, label: str, start: int, end: int) -> bool:
        """A milestone compares the two ends of one run. A stage must show the same gain over all its runs."""
        timeline = self._timeline
        before, after = timeline.piece_at(label, start), timeline.piece_at(label, end)
        if gain is Gain.ADVANCES:
            return timeline.distance_home(after) < timeline.distance_home(before)
        if gain is Gain.NEARS:
            return timeline.distance_home(after) == 1 < timeline.distance_home(before)
        if gain is Gain.UNBLOCKS:
            return before != after and self._is_on_route(before, start) and not self._is_on_route(after, end)
        return before != after

    def _is_on_route(self, piece: Piece, time: int) -> bool:
        return any(self._last_entry.get(cell, -1) >= time for cell in piece.cells)

    def _blockers(self, label: str, start: int, end: int) -> tuple[Piece, ...]:
        if not self._has_targets:
            return ()
        own_runs = (run for run in self._runs[start:end] if run.label == label)
        route: set[Cell] = {cell for run in own_runs for cells in run.entered for cell in cells}
        others = sorted(piece.label for piece in _moved(self._timeline, start, end) if piece.label != label)
        stood = (self._timeline.piece_at(other, start) for other in others)
        return tuple(piece for piece in stood if not route.isdisjoint(piece.cells))
