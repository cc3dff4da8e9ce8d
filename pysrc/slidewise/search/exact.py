"""The search that proves: breadth first, and from both ends when the goal is one position."""

from sys import maxsize

from .space import State
from .sweep import Sweep
from .work import Budget, Progress, Work

# A second sweep costs more to set up than it saves on a space smaller than this.
ONE_ENDED_UP_TO = 4000


class ExactSearch:
    """Can be run again after a limit of time stopped it, and goes on where it was."""

    def __init__(self, forward: Sweep, end: State | None) -> None:
        self.forward = forward
        self.backward: Sweep | None = None
        self._end = end
        self._unchecked: Sweep | None = None  # the side whose new layer has yet to be compared
        self._unchecked_depth = 0
        self.lower_bound = 0

    @property
    def sweeps(self) -> list[Sweep]:
        return [self.forward, self.backward] if self.backward else [self.forward]

    @property
    def visited(self) -> int:
        return sum(sweep.positions for sweep in self.sweeps)

    @property
    def bytes_held(self) -> int:
        return sum(sweep.bytes_held for sweep in self.sweeps)

    @property
    def exhausted(self) -> bool:
        return any(sweep.exhausted for sweep in self.sweeps)

    def disproof(self) -> str:
        """In words, once a side is exhausted."""
        sweep = next(sweep for sweep in self.sweeps if sweep.exhausted)
        if sweep.positions == 1:
            return f"No solution exists: no piece can move{' in the goal' * (sweep is self.backward)}."
        which = "reachable positions" if sweep is self.forward else "positions that lead to the goal"
        return f"No solution exists: all {sweep.positions:,} {which} were searched."

    @property
    def has_forgotten(self) -> bool:
        """Then its path leaps from position to position."""
        return any(sweep.first_kept for sweep in self.sweeps)

    def close(self) -> None:
        for sweep in self.sweeps:
            sweep.close()

    def run(self, budget: Budget, longest: int = maxsize, most: int = maxsize) -> Work[list[State] | None]:
        """A shortest path; or None if there is none within `longest` moves, or after `most` positions."""
        forward = self.forward
        if self._end is None:
            try:
                for progress in forward.grow(budget, stop_at_goal=True, depth=longest, most=most):
                    self.lower_bound = forward.depth + 1
                    yield progress
            finally:
                self.lower_bound = forward.goal[1] if forward.goal else forward.depth + 1
            return (yield from forward.path_back(*forward.goal))[::-1] if forward.goal else None

        if forward.among([self._end], 0):
            return [self._end]
        backward = self.backward = self.backward or type(forward)(forward.space, forward.metric, self._end)
        backward.may_forget = forward.may_forget
        self.lower_bound = max(1, self.lower_bound)
        while not self.exhausted and self.lower_bound <= longest and self.visited <= most:
            if meeting := (yield from self._widen(budget, backward)):
                there = yield from forward.path_back(meeting, forward.depth)
                return there[:0:-1] + (yield from backward.path_back(meeting, backward.depth))
        return None

    def _widen(self, budget: Budget, backward: Sweep) -> Work[State | None]:
        """Add a layer to the narrower side, and look for it in the last layer of the other."""
        forward = self.forward
        if self._unchecked is None:
            ahead = forward.count < ONE_ENDED_UP_TO or forward.sizes[-1] <= backward.sizes[-1]
            self._unchecked = forward if ahead else backward
            self._unchecked_depth = self._unchecked.depth + 1
        side, other = (forward, backward) if self._unchecked is forward else (backward, forward)
        for _ in side.grow(budget, depth=self._unchecked_depth, held_elsewhere=other.bytes_held):
            yield Progress("Searching", self.visited, self.lower_bound)
        for meeting in () if side.exhausted else side.meetings(other):
            if meeting:
                return meeting
            if budget.due():
                yield Progress("Searching", self.visited, self.lower_bound)
        self._unchecked = None
        self.lower_bound = forward.depth + backward.depth + 1
        return None
