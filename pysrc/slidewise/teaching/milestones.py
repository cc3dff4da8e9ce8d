"""What is gained at the end of each run of a solution, and how well that would serve to end a stage."""

from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from math import sqrt
from typing import NamedTuple

from ..core.board import Cell, Piece
from ..core.puzzle import Puzzle
from ..core.tiles import is_tile_puzzle
from .runs import Run, Timeline

MOST_TARGETS = 2  # a goal with more pieces is an arrangement, which has no single route to clear


class Gain(Enum):
    LINE = auto()  # a row or column of tiles is finished for good
    ADVANCES = auto()  # a target gains ground that it never gives back
    UNBLOCKS = auto()  # a piece leaves the targets' route for good
    ARRIVES = auto()  # a piece comes home for good
    SHIFTS = auto()  # a target moves, without lasting gain
    NEARS = auto()  # a piece of an arrangement comes next to its home
    RESTS = auto()  # a piece moves, and stays for a while
    COMPLETES = auto()  # an arrangement is finished


WORTH = {Gain.LINE: 10, Gain.ADVANCES: 10, Gain.UNBLOCKS: 8, Gain.ARRIVES: 6, Gain.SHIFTS: 6, Gain.NEARS: 3}


class Milestone(NamedTuple):
    run: int  # the index of the run that it ends
    gain: Gain
    worth: float
    line: tuple[Piece, ...] = ()  # the tiles of a finished line


def has_targets(puzzle: Puzzle) -> bool:
    return len(puzzle.goal) <= MOST_TARGETS


def best_milestones(timeline: Timeline) -> list[Milestone]:
    """One for each run."""
    rules = timeline.rules
    found = list(_towards_targets(timeline) if has_targets(rules.puzzle) else _towards_arrangement(timeline))
    if is_tile_puzzle(rules):
        found += _finished_lines(timeline)
    found += _rests(timeline.runs)
    best = {milestone.run: milestone for milestone in sorted(found, key=lambda milestone: milestone.worth)}
    return [best[index] for index in range(len(timeline.runs))]


def _milestone(run: int, gain: Gain) -> Milestone:
    return Milestone(run, gain, WORTH[gain])


def _towards_targets(timeline: Timeline) -> Iterator[Milestone]:
    """It goes backwards, so that what is still to come is known."""
    route: set[Cell] = set()  # what the targets have yet to enter
    farthest_later = dict.fromkeys(timeline.homes, 0)
    cleared: set[str] = set()
    for index, run in reversed(list(enumerate(timeline.runs))):
        if run.label in timeline.homes:
            distance = timeline.distance_home(run.before)
            if run.arrives:
                yield _milestone(index, Gain.ARRIVES)
            else:
                yield _milestone(
                    index, Gain.ADVANCES if distance > farthest_later[run.label] else Gain.SHIFTS
                )
            farthest_later[run.label] = max(farthest_later[run.label], distance)
            route.update(*run.entered)
        elif run.label not in cleared and not route.isdisjoint(run.before.cells):
            cleared.add(run.label)
            # Among blocks, every single cell is in the way at some time, so clearing one means little.
            share = 0.25 if len(run.after.cells) == 1 else 1
            yield Milestone(index, Gain.UNBLOCKS, share * WORTH[Gain.UNBLOCKS])


def _towards_arrangement(timeline: Timeline) -> Iterator[Milestone]:
    last_from_afar: dict[str, int] = {}
    for index, run in enumerate(timeline.runs):
        if run.arrives:
            yield _milestone(index, Gain.ARRIVES)
        if run.label in timeline.homes and timeline.distance_home(run.before) > 1:
            last_from_afar[run.label] = index
    for index in last_from_afar.values():
        if not timeline.runs[index].arrives:
            yield _milestone(index, Gain.NEARS)


def _rests(runs: Sequence[Run]) -> Iterator[Milestone]:
    """Where nothing is gained, a large piece that comes to stay for long is something to remember."""
    next_run_of: dict[str, int] = {}
    for index, run in reversed(list(enumerate(runs))):
        stay = next_run_of.get(run.label, len(runs)) - index
        next_run_of[run.label] = index
        size_factor = min(3, len(run.after.cells)) - 1
        yield Milestone(index, Gain.RESTS, 5 * size_factor * sqrt(stay / len(runs)))


def _finished_lines(timeline: Timeline) -> Iterator[Milestone]:
    board = timeline.rules.puzzle.start
    rows = [[(row, col) for col in range(board.width)] for row in range(board.height)]
    filled = {piece.corner for piece in timeline.rules.puzzle.goal}
    lines = [line for line in (*rows, *zip(*rows, strict=True)) if filled.issuperset(line)]
    return line_milestones(timeline, lines)


def line_milestones(timeline: Timeline, lines: Iterable[Sequence[Cell]]) -> Iterator[Milestone]:
    """Where the last tile of each line arrives. A line that is never disturbed has none."""
    arrivals = {run.after.corner: index for index, run in enumerate(timeline.runs) if run.arrives}
    goal = {piece.corner: piece for piece in timeline.rules.puzzle.goal}
    for line in lines:
        if times := [arrivals[cell] for cell in line if cell in arrivals]:
            yield Milestone(max(times), Gain.LINE, WORTH[Gain.LINE], tuple(goal[cell] for cell in line))
