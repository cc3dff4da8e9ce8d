"""A puzzle's whole state space in figures."""

from collections import Counter
from contextlib import closing, suppress
from dataclasses import dataclass, field
from itertools import islice
from sys import maxsize

from ..core.budget import Budget, LimitReached
from ..core.jobs import Activity, Job, Progress, reported_as
from ..core.moves import METRICS, Metric
from ..core.puzzle import Puzzle
from ..search.engines import open_bfs
from ..search.exact import ExactSearch
from ..search.layered import LayeredSearch
from ..search.state_space import State, StateSpace
from ..search.unsolvable import impossibility
from ..support.messages import gettext, ngettext, sentences

SURVEY_SHARE = 0.7  # of the time; the rest is for the other metrics and the pieces
METRIC_SHARE = 0.35  # of the time left, for each other metric
LEAST_SHARE = 0.05  # of the time left, for solving without one piece; any less would all go on set-up
ENTRY_BYTES = 150  # of a state's entry in a dictionary, besides its places
LOOKUPS = 64  # positions whose neighbours are looked up at once
MOST_COMPARED = 10_000  # of the farthest positions, to pick the same one on either engine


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


def analyze(puzzle: Puzzle, budget: Budget) -> Job[Analysis]:
    found = Analysis(puzzle.name, puzzle.metric)
    with suppress(LimitReached), open_bfs(StateSpace(puzzle), budget) as bfs:
        yield from _survey(bfs, found, budget.part(SURVEY_SHARE))
    yield from _solve_in_every_metric(puzzle, found, budget)
    yield from _try_removals(puzzle, found, budget)
    found.complete = (
        found.solutions is not None and len(found.lengths) == len(METRICS) and not found.undecided
    )
    found.message = _describe(found)
    return found


def optimum(puzzle: Puzzle, budget: Budget, longest: int = maxsize) -> Job[int | None]:
    """None if there is no solution of at most `longest` moves."""
    if budget.due():  # raises if the time is up, before any is spent on set-up
        yield Progress()
    space = StateSpace(puzzle)
    if impossibility(space):
        return None
    with closing(ExactSearch(open_bfs(space, budget), space.full_goal())) as search:
        path = yield from search.run(budget, longest)
    return len(path) - 1 if path else None


def without(puzzle: Puzzle, label: str) -> Puzzle:
    others = (piece for piece in puzzle.start.pieces if piece.label != label)
    return puzzle.starting_from(puzzle.start.with_pieces(others))


def _survey(bfs: LayeredSearch, found: Analysis, budget: Budget) -> Job[None]:
    """Fills in each figure as soon as it is known, since a limit may end the job at any point."""
    try:
        yield from bfs.grow(budget, Activity.ENUMERATING)
    finally:
        found.positions = bfs.count
        found.positions_exact = bfs.exhausted
        if bfs.goal:
            found.lengths[found.metric] = bfs.goal[1]
    if not bfs.goal:
        found.lengths = dict.fromkeys(METRICS)
        found.solutions = 0
    found.immobile = yield from _immobile(bfs, budget)
    if bfs.goal:
        yield from bfs.measure_distances(budget)
        found.by_distance = list(bfs.sizes)
        farthest = min(islice(bfs.layer(bfs.depth), MOST_COMPARED))
        found.hardest = bfs.space.puzzle.starting_from(bfs.space.board_of(farthest))
        found.solutions = yield from _count_solutions(bfs, bfs.goal[1], budget)


def _immobile(bfs: LayeredSearch, budget: Budget) -> Job[list[str]]:
    """Any step leaves a place empty, so a piece never moves if its place is taken in every position."""
    space = bfs.space
    labels = []
    for label, piece_class, place in zip(space.labels, space.class_at, space.start, strict=True):
        if bfs.count_with((piece_class, place)) == bfs.count:
            labels.append(label)
        if budget.due():
            yield Progress(Activity.FINDING_IMMOBILE, bfs.count)
    return sorted(labels)


def _count_solutions(bfs: LayeredSearch, length: int, budget: Budget) -> Job[int]:
    """On a search from the goals, counts the paths down from the start, a layer at a time."""
    paths_to = Counter({bfs.space.start: 1})
    for depth in reversed(range(length)):
        waiting = iter(paths_to.items())
        paths_to = Counter[State]()
        while batch := list(islice(waiting, LOOKUPS)):
            neighbours = Counter[State]()
            for state, count in batch:
                neighbours.update(dict.fromkeys(bfs.space.neighbours(state, bfs.metric), count))
            paths_to.update({state: neighbours[state] for state in bfs.among(list(neighbours), depth)})
            budget.hold(bfs.bytes_held + 2 * len(paths_to) * (8 * len(bfs.space.start) + ENTRY_BYTES))
            if budget.due():
                yield Progress(Activity.COUNTING_SOLUTIONS, bfs.count)
    return paths_to.total()


def _solve_in_every_metric(puzzle: Puzzle, found: Analysis, budget: Budget) -> Job[None]:
    for metric in dict.fromkeys([puzzle.metric, *METRICS]):
        if metric not in found.lengths:
            activity = Activity.SEARCHING if metric == puzzle.metric else Activity.SOLVING_OTHER_METRICS
            with suppress(LimitReached):
                search = optimum(puzzle.counted_in(metric), budget.part(METRIC_SHARE))
                found.lengths[metric] = yield from reported_as(activity, search)
    found.lengths = {metric: found.lengths[metric] for metric in METRICS if metric in found.lengths}
    found.length = found.lengths.get(puzzle.metric)


def _try_removals(puzzle: Puzzle, found: Analysis, budget: Budget) -> Job[None]:
    """Solves without each piece in turn, to find the needless ones."""
    named = {piece.label for piece in puzzle.goal} if puzzle.match == "label" else set()
    removable = sorted(puzzle.start.by_label.keys() - named)
    if found.length is None:
        is_unsolvable = found.metric in found.lengths
        found.undecided = [] if is_unsolvable else removable
        return
    for tried, label in enumerate(removable):
        if budget.left <= 0:
            found.undecided += removable[tried:]
            return
        share = min(1, max(LEAST_SHARE, 2 / (len(removable) - tried)))
        search = optimum(without(puzzle, label), budget.part(share), found.length)
        try:
            if (yield from reported_as(Activity.TRYING_WITHOUT, search, label=label)) == found.length:
                found.needless.append(label)
        except LimitReached:
            found.undecided.append(label)
        yield Progress(Activity.TRYING_WITHOUT, placeholders={"label": label})


def _describe(found: Analysis) -> str:
    if found.positions_exact:
        count = ngettext("{count} reachable position.", "{count} reachable positions.", found.positions)
    else:
        count = ngettext(
            "At least {count} reachable position.", "At least {count} reachable positions.", found.positions
        )
    if found.complete:
        return count
    return sentences(gettext("Partial: a limit of time or memory was reached."), count)
