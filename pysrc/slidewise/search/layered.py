"""The one interface that solving, hints, analysis and generating use, whichever engine runs."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from math import inf
from sys import maxsize
from time import perf_counter
from typing import Self

from ..core.budget import Budget, LimitReached, Pace
from ..core.jobs import Activity, Job, Progress
from .state_space import Placement, State, StateSpace


class LayeredSearch(ABC):
    """A breadth-first search from one position, grown a slice at a time."""

    first_effort: int  # an amount of work that is quick on any machine

    def __init__(self, space: StateSpace, origin: State) -> None:
        self.space = space
        self.origin = origin
        self.may_forget = False  # all layers but the last three, when memory is short
        self.first_kept = 0  # the depth of the first layer that is not forgotten
        self.metric = space.puzzle.metric
        self.sizes = [1]  # of the finished layers
        self.count = 1  # with the layer that is being filled
        self.exhausted = False
        self.from_goals = False  # whether layer 0 is the solved positions, so that depth is distance to go
        # The first solved position that was found, and its depth.
        self.goal: tuple[State, int] | None = (origin, 0) if space.is_goal(origin) else None
        self.most_neighbours = space.most_neighbours(self.metric)
        self._pace = Pace(self.first_effort // max(len(origin), self.most_neighbours // 4))

    @property
    def depth(self) -> int:
        """Every position within this many moves has been found."""
        return len(self.sizes) - 1

    @property
    @abstractmethod
    def bytes_held(self) -> int: ...

    @property
    def positions(self) -> int:
        """How many have been found. It is more than `count` where one entry stands for a mirrored pair."""
        return self.count

    @abstractmethod
    def from_other_origin(self, origin: State) -> "LayeredSearch":
        """A new search that can meet this one."""

    @abstractmethod
    def advance(self, effort: int, allowance: int, depth: int, stop_at_goal: bool) -> int:
        """Expand about `effort` positions at most, finishing no layer beyond `depth`. Gives their number.

        Raises MemoryError rather than hold more than `allowance` bytes.
        """

    @abstractmethod
    def layer(self, depth: int) -> Iterator[State]: ...

    @abstractmethod
    def among(self, positions: Sequence[State], depth: int) -> list[State]:
        """Those of these distinct positions that lie in a finished layer."""

    @abstractmethod
    def depth_of(self, position: State) -> int | None: ...

    def index(self, budget: Budget) -> Job[None]:
        """Make `depth_of` quick, on a search that is exhausted and will not be restarted."""
        yield from ()

    @abstractmethod
    def ancestors(self, position: State, depth: int, most: int) -> list[State]:
        """From a position at this depth, a neighbour in each layer above: from one up to so many."""

    @abstractmethod
    def count_with(self, placement: Placement) -> int:
        """How many positions of an exhausted search include this placement."""

    @abstractmethod
    def restart_from_goals(self) -> None:
        """Forget all but the solved positions, and make them layer 0. Depth then means distance to go."""

    @abstractmethod
    def meetings(self, other: Self) -> Iterator[State | None]:
        """The positions of our last layer that are in the other's, with a None for each slice of work."""

    @abstractmethod
    def close(self) -> None:
        """Give the memory back."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def grow(
        self,
        budget: Budget,
        activity: Activity = Activity.SEARCHING,
        *,
        stop_at_goal: bool = False,
        depth: int = maxsize,
        most: int = maxsize,
        held_elsewhere: int = 0,
    ) -> Job[None]:
        """Advance until exhausted, at the goal, at `depth`, or past `most` positions."""
        while not (
            self.exhausted or (stop_at_goal and self.goal) or self.depth >= depth or self.count > most
        ):
            if budget.due():
                yield Progress(activity, self.count, self.depth + 1 if stop_at_goal else 0)
            budget.hold(self.bytes_held + held_elsewhere)
            effort, began = min(self._pace.effort, max(64, most - self.count)), perf_counter()
            try:
                expanded = self.advance(effort, budget.bytes - held_elsewhere, depth, stop_at_goal)
            except MemoryError:
                raise LimitReached("memory") from None
            self._pace.note(expanded, began)

    def measure_distances(self, budget: Budget, most: int = maxsize) -> Job[None]:
        """Finds every position, and then, if a goal is among them, searches again from all the goals.

        Raises LimitReached beyond `most` positions. After a cancel, it goes on where it was.
        """
        if not self.from_goals:
            yield from self.grow(budget, Activity.ENUMERATING, most=most)
            if not self.exhausted:
                raise LimitReached("memory")
            if self.goal:
                self.restart_from_goals()
        yield from self.grow(budget, Activity.MEASURING)

    def path_back(self, position: State, depth: int) -> Job[list[State]]:
        """From a position at this depth to layer 0, leaping over any that are forgotten.

        No budget applies: the answer is already known.
        """
        clock = Budget(inf)
        path = [position]
        while (level := depth + 1 - len(path)) > self.first_kept:
            path += self.ancestors(path[-1], level, level - self.first_kept)
            if clock.due():
                yield Progress(Activity.TRACING, self.count)
        if self.first_kept:
            path.append(self.origin)
        return path
