"""The table of strategies. They take turns on one budget, and share the best solution and the lower bound."""

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from time import perf_counter
from typing import NamedTuple

from ..core.budget import Budget, Limit, LimitReached
from ..core.jobs import Activity, Job, Progress
from ..core.moves import Move
from .breadth_first import BreadthFirst
from .heuristic.beam import Beam
from .heuristic.best_first import BestFirst
from .heuristic.shortening import Shortening
from .lower_bounds import QuickBound
from .state_space import StateSpace
from .strategy import Bounds, Strategy
from .tiles.beam import TileBeam
from .tiles.board import is_large_tile_board
from .tiles.ida_star import IdaStar, suits_breadth_first, suits_ida_star
from .tiles.line_by_line import LineByLine


class Entry(NamedTuple):
    strategy: type[Strategy]
    weight: float  # its share of the time
    suits: Callable[[StateSpace], bool] = lambda space: True
    proves: bool = False  # then it has a head start, so that a proof within reach is not slowed


def _needs_general_search(space: StateSpace) -> bool:
    return not is_large_tile_board(space)


STRATEGIES = (
    Entry(BreadthFirst, 2, suits_breadth_first, proves=True),
    Entry(IdaStar, 6, suits_ida_star, proves=True),
    Entry(QuickBound, 100),
    Entry(LineByLine, 100, is_large_tile_board),
    Entry(TileBeam, 2, is_large_tile_board),
    Entry(BestFirst, 2, _needs_general_search),
    Entry(Beam, 4, _needs_general_search),
    Entry(Shortening, 2, _needs_general_search),
)
HEAD_START = 0.1  # the share of the time for which the provers run alone
LONGEST_HEAD_START = 12.0  # seconds
SECONDS_PER_BOOST = 12.0  # a prover's share grows by one for each so many seconds of the time limit
MOST_BOOST = 10.0
FAR_OFF = 5  # a proof is far off if it needs so many times the time that is left
TURN_SECONDS = 0.2
NEWS_SECONDS = 1.0  # between announcements of shorter solutions


@dataclass
class _Runner:
    entry: Entry
    strategy: Strategy
    job: Job[None]
    seconds: float = 0
    weighted_seconds: float = 0  # each turn's, divided by its weight at the time


class Portfolio:
    """After a time limit has stopped it, it can be run again, and goes on where it was."""

    def __init__(self, space: StateSpace, entries: Sequence[Entry]) -> None:
        self.bounds = Bounds(space.puzzle.metric)
        self.limit: Limit = "time"
        self._space = space
        self._unstarted = list(entries)
        self._strategies: list[Strategy] = []  # those that have ended too
        self._runners: list[_Runner] = []
        self._head_start_is_over = False
        self._announced: tuple[Move, ...] | None = None

    @property
    def visited(self) -> int:
        """By the largest search; or, where that is part of a disproof, by the exact one."""
        counted = self._strategies[:1] if self.bounds.disproof else self._strategies
        return max((each.visited for each in counted), default=0)

    @property
    def can_go_on(self) -> bool:
        return any(runner.strategy.priority for runner in self._runners) and not self.bounds.settled

    def close(self) -> None:
        while self._runners:
            self._end(self._runners[0])

    def run(self, budget: Budget) -> Job[None]:
        self._start(budget)
        quiet_until = 0.0
        while not self.bounds.settled and budget.left > 0 and (runner := self._next_runner(budget)):
            with closing(self._turn(runner, budget)) as turn:
                for step in turn:
                    progress = self._progress(step.activity, with_news=budget.spent >= quiet_until)
                    if progress.moves:
                        quiet_until = budget.spent + NEWS_SECONDS
                    yield progress
        self.limit = "memory" if budget.left > 0 else "time"
        if not self.bounds.settled and self.bounds.best is not self._announced:
            yield self._progress(Activity.SEARCHING, with_news=True)

    def _start(self, budget: Budget) -> None:
        for entry in self._unstarted:
            strategy = entry.strategy(self._space, self.bounds, budget.untimed())
            self._strategies.append(strategy)
            self._runners.append(_Runner(entry, strategy, strategy.run()))
        self._unstarted = []

    def _end(self, runner: _Runner) -> None:
        self._runners.remove(runner)
        runner.job.close()

    def _bytes_held(self) -> int:
        return sum(runner.strategy.bytes_held for runner in self._runners)

    def _next_runner(self, budget: Budget) -> _Runner | None:
        """Of those that can run, the one that has had least of its share."""
        if budget.spent > min(HEAD_START * budget.seconds, LONGEST_HEAD_START):
            self._head_start_is_over = True
        ready = self._ready_runners(budget)
        if not (self._head_start_is_over or self.bounds.beyond_proof):
            ready = [runner for runner in ready if runner.entry.proves] or ready
        return min(ready, key=lambda runner: runner.weighted_seconds, default=None)

    def _ready_runners(self, budget: Budget) -> list[_Runner]:
        """Those that have something to do, and the memory for it.

        One that needs more than the whole budget is ended. So is the largest, if all wait for memory.
        """
        while True:
            free = budget.bytes - self._bytes_held()
            for runner in self._runners:
                runner.strategy.budget.bytes = free + runner.strategy.bytes_held
            eager = [runner for runner in self._runners if runner.strategy.priority]
            ready = [each for each in eager if each.strategy.bytes_needed <= each.strategy.budget.bytes]
            hopeless = [runner for runner in eager if runner.strategy.bytes_needed > budget.bytes]
            if not hopeless and (ready or not eager):
                return ready
            self._end(max(hopeless or eager, key=lambda runner: runner.strategy.bytes_held))

    def _boost(self, runner: _Runner, budget: Budget) -> float:
        """A proof gets most of the time if it is on course, or if there is plenty and it is not far off."""
        if not runner.entry.proves or self.bounds.beyond_proof:
            return 1
        seconds_needed = runner.seconds * runner.strategy.work_left
        if seconds_needed < budget.left:
            return MOST_BOOST
        if self.bounds.best and seconds_needed > FAR_OFF * budget.left:
            return 1
        return min(max(1, budget.seconds / SECONDS_PER_BOOST), MOST_BOOST)

    def _turn(self, runner: _Runner, budget: Budget) -> Job[None]:
        began = perf_counter()
        weight = runner.entry.weight * runner.strategy.priority * self._boost(runner, budget)
        runner.strategy.bytes_needed = 0
        try:
            for progress in runner.job:
                budget.hold(min(budget.bytes, self._bytes_held()))
                yield progress
                if self._is_turn_over(runner.strategy, perf_counter() - began, budget):
                    break
            else:
                self._end(runner)
        except (LimitReached, MemoryError):
            self._end(runner)
        seconds = perf_counter() - began
        runner.seconds += seconds
        runner.weighted_seconds += seconds / weight

    def _is_turn_over(self, strategy: Strategy, seconds: float, budget: Budget) -> bool:
        if strategy.is_finishing:
            return False
        is_waiting = strategy.bytes_needed > 0 or not strategy.priority
        return is_waiting or self.bounds.settled or seconds > TURN_SECONDS or budget.left < 0

    def _progress(self, activity: Activity, *, with_news: bool) -> Progress:
        best = self.bounds.best
        if activity is not Activity.TRACING:
            activity = Activity.SHORTENING if best else Activity.SEARCHING
        news = best if with_news and best is not self._announced else None
        self._announced = news or self._announced
        visited = sum(each.visited for each in self._strategies)  # a sum, so that it rises in every turn
        return Progress(activity, visited, self.bounds.lower_bound, news, length=len(best) if best else None)
