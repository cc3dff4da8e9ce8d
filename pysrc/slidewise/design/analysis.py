"""A puzzle's whole space in figures."""

from collections import Counter
from contextlib import closing, suppress
from dataclasses import dataclass, field
from itertools import islice

from ..moves import METRICS, Metric
from ..puzzle import Puzzle
from ..search.engines import Engine, open_sweep
from ..search.exact import ExactSearch
from ..search.proofs import impossibility
from ..search.space import Space, State
from ..search.sweep import Sweep
from ..search.work import Budget, LimitReached, Progress, Work, staged
from ..words import counted

SURVEY_SHARE = 0.7  # of the time; the rest is for the other metrics and the pieces
WAY_BYTES = 150  # of a state's entry in a dictionary, besides its places
LEAST_SHARE = 0.05  # of the time left, for one of many removals: less would all go on setting up
LOOKUPS = 64  # positions whose neighbours are looked up at once


@dataclass
class Analysis:
    """Unless `complete`, a limit was reached, and what is unknown is None or left out."""

    name: str
    metric: Metric
    complete: bool = False
    message: str = ""
    positions: int = 0
    positions_exact: bool = False  # if not, there are at least that many
    length: int | None = None
    lengths: dict[Metric, int | None] = field(default_factory=dict)  # None if unsolvable
    solutions: int | None = None  # shortest ones, as distinct sequences of positions
    by_distance: list[int] = field(default_factory=list)
    hardest: Puzzle | None = None
    immobile: list[str] | None = None
    needless: list[str] = field(default_factory=list)  # removing one leaves the optimum as it is
    undecided: list[str] = field(default_factory=list)  # whether these are needless is not known


def _immobile(sweep: Sweep, budget: Budget) -> Work[list[str]]:
    """Any step leaves a place empty, so a piece never moves if its place is taken in every position."""
    space, labels = sweep.space, []
    for label, crew, place in zip(space.labels, space.crew_at, space.start, strict=True):
        if sweep.count_with((crew, place)) == sweep.count:
            labels.append(label)
        if budget.due():
            yield Progress("Finding pieces that never move", sweep.count)
    return sorted(labels)


def _count_solutions(sweep: Sweep, length: int, budget: Budget) -> Work[int]:
    """On a sweep from the goals, count the ways down from the start, a layer at a time."""
    ways = Counter({sweep.space.start: 1})
    for depth in reversed(range(length)):
        waiting, ways = iter(ways.items()), Counter[State]()
        while batch := list(islice(waiting, LOOKUPS)):
            offered = Counter[State]()
            for position, count in batch:
                offered.update(dict.fromkeys(sweep.space.neighbours(position, sweep.metric), count))
            ways.update({position: offered[position] for position in sweep.among(list(offered), depth)})
            budget.hold(sweep.bytes_held + 2 * len(ways) * (8 * len(sweep.space.start) + WAY_BYTES))
            if budget.due():
                yield Progress("Counting solutions", sweep.count)
    return ways.total()


def _survey(sweep: Sweep, found: Analysis, budget: Budget) -> Work[None]:
    try:
        yield from sweep.grow(budget, "Finding every position")
    finally:
        found.positions, found.positions_exact = sweep.count, sweep.exhausted
        if sweep.goal:
            found.lengths[found.metric] = sweep.goal[1]
    if not sweep.goal:
        found.lengths, found.solutions = dict.fromkeys(METRICS), 0
    found.immobile = yield from _immobile(sweep, budget)
    if sweep.goal:
        length = sweep.goal[1]
        sweep.restart_from_goals()
        yield from sweep.grow(budget, "Measuring distances")
        found.by_distance = list(sweep.sizes)
        farthest = min(islice(sweep.layer(sweep.depth), 10_000))
        found.hardest = sweep.space.puzzle.starting_from(sweep.space.board_of(farthest))
        found.solutions = yield from _count_solutions(sweep, length, budget)


def optimum(
    puzzle: Puzzle, metric: Metric, engine: Engine, budget: Budget, longest: int = 2**62
) -> Work[int | None]:
    if budget.due():  # which also spares the set-up once the time is gone
        yield Progress("Searching")
    space = Space(puzzle)
    if impossibility(space):
        return None
    with closing(ExactSearch(open_sweep(engine, space, metric), space.full_goal())) as search:
        path = yield from search.run(budget, longest)
    return len(path) - 1 if path else None


def without(puzzle: Puzzle, label: str) -> Puzzle:
    return puzzle.starting_from(puzzle.start.with_pieces(p for p in puzzle.start.pieces if p.label != label))


def _try_removals(puzzle: Puzzle, found: Analysis, engine: Engine, budget: Budget) -> Work[None]:
    named = {piece.label for piece in puzzle.goal if puzzle.match == "label"}
    spare = sorted(puzzle.start.by_label.keys() - named)
    if found.length is None:
        found.undecided = [] if found.metric in found.lengths else spare
        return
    for number, label in enumerate(spare):
        if budget.left <= 0:
            found.undecided += spare[number:]
            return
        share = min(1, max(LEAST_SHARE, 2 / (len(spare) - number)))
        search = optimum(without(puzzle, label), found.metric, engine, budget.part(share), found.length)
        try:
            if (yield from staged(f"Trying without {label}", search)) == found.length:
                found.needless.append(label)
        except LimitReached:
            found.undecided.append(label)
        yield Progress(f"Trying without {label}")


def analysing(
    puzzle: Puzzle, budget: Budget, metric: Metric | None = None, engine: Engine = "auto"
) -> Work[Analysis]:
    found = Analysis(puzzle.name, metric or puzzle.metric)
    puzzle = puzzle.counted_in(found.metric)
    with suppress(LimitReached), open_sweep(engine, Space(puzzle), found.metric) as sweep:
        yield from _survey(sweep, found, budget.part(SURVEY_SHARE))
    for each in sorted(METRICS, key=lambda each: each != found.metric):
        if each not in found.lengths:
            with suppress(LimitReached):
                search = optimum(puzzle, each, engine, budget.part(0.35))
                found.lengths[each] = yield from staged(f"Solving in {each}s", search)
    found.lengths = {each: found.lengths[each] for each in METRICS if each in found.lengths}
    found.length = found.lengths.get(found.metric)
    yield from _try_removals(puzzle, found, engine, budget)

    found.complete = (
        found.solutions is not None and len(found.lengths) == len(METRICS) and not found.undecided
    )
    positions = counted(found.positions, "reachable position")
    found.message = f"{positions}." if found.positions_exact else f"At least {positions}."
    if not found.complete:
        found.message = f"Partial: a limit of time or memory was reached. {found.message}"
    return found
