"""The search that proves: breadth first, and from both ends when the goal is one position."""

from sys import maxsize

from ..core.budget import Budget
from ..core.jobs import Activity, Job, Progress
from ..support.messages import gettext, number
from .layered import LayeredSearch
from .state_space import State

# A second search costs more to set up than it saves on a space smaller than this.
ONE_ENDED_UP_TO = 4000


class ExactSearch:
    """Can be run again after a limit of time stopped it, and goes on where it was."""

    def __init__(self, forward: LayeredSearch, end: State | None) -> None:
        self._end = end
        self._begin(forward)

    def _begin(self, forward: LayeredSearch) -> None:
        self.forward = forward
        self.backward: LayeredSearch | None = None
        self._unchecked: LayeredSearch | None = None  # the side whose new layer has yet to be compared
        self._unchecked_depth = 0
        self.lower_bound = 0

    @property
    def sides(self) -> list[LayeredSearch]:
        return [self.forward, self.backward] if self.backward else [self.forward]

    @property
    def visited(self) -> int:
        return sum(bfs.positions for bfs in self.sides)

    @property
    def bytes_held(self) -> int:
        return sum(bfs.bytes_held for bfs in self.sides)

    @property
    def exhausted(self) -> bool:
        return any(bfs.exhausted for bfs in self.sides)

    def disproof(self) -> str:
        """Why there is no solution, once a side is exhausted."""
        if self.forward.exhausted:
            if self.forward.positions == 1:
                return gettext("No solution exists: no piece can move.")
            return gettext(
                "No solution exists: all {count} reachable positions were searched.",
                count=number(self.forward.positions),
            )
        count = self.sides[-1].positions
        if count == 1:
            return gettext("No solution exists: no piece can move in the goal.")
        return gettext(
            "No solution exists: all {count} positions that lead to the goal were searched.",
            count=number(count),
        )

    @property
    def has_forgotten(self) -> bool:
        """Whether old layers were dropped. Then a path leaves out the positions that lay in them."""
        return any(bfs.first_kept for bfs in self.sides)

    def close(self) -> None:
        for bfs in self.sides:
            bfs.close()

    def restart(self, forward: LayeredSearch) -> None:
        """Drops all that it has found, and takes this search from the same origin."""
        self.close()
        self._begin(forward)

    def run(self, budget: Budget, longest: int = maxsize, most: int = maxsize) -> Job[list[State] | None]:
        """A shortest path; or None if there is none within `longest` moves, or after `most` positions."""
        if self._end is None:
            return self._run_forward(budget, longest, most)
        return self._run_from_both_ends(self._end, budget, longest, most)

    def _run_forward(self, budget: Budget, longest: int, most: int) -> Job[list[State] | None]:
        forward = self.forward
        try:
            for progress in forward.grow(budget, stop_at_goal=True, depth=longest, most=most):
                self.lower_bound = forward.depth + 1
                yield progress
        finally:
            self.lower_bound = forward.goal[1] if forward.goal else forward.depth + 1
        if not forward.goal:
            return None
        path = yield from forward.path_back(*forward.goal)
        return path[::-1]

    def _run_from_both_ends(
        self, end: State, budget: Budget, longest: int, most: int
    ) -> Job[list[State] | None]:
        forward = self.forward
        if forward.among([end], 0):
            return [end]
        backward = self.backward = self.backward or forward.from_other_origin(end)
        backward.may_forget = forward.may_forget
        self.lower_bound = max(1, self.lower_bound)
        while not self.exhausted and self.lower_bound <= longest and self.visited <= most:
            if meeting := (yield from self._widen(budget, backward)):
                to_start = yield from forward.path_back(meeting, forward.depth)
                to_end = yield from backward.path_back(meeting, backward.depth)
                return to_start[::-1] + to_end[1:]
        return None

    def _widen(self, budget: Budget, backward: LayeredSearch) -> Job[State | None]:
        """Add a layer to the narrower side, and look for it in the last layer of the other."""
        forward = self.forward
        if self._unchecked is None:
            ahead = forward.count < ONE_ENDED_UP_TO or forward.sizes[-1] <= backward.sizes[-1]
            self._unchecked = forward if ahead else backward
            self._unchecked_depth = self._unchecked.depth + 1
        side, other = (forward, backward) if self._unchecked is forward else (backward, forward)
        for _ in side.grow(budget, depth=self._unchecked_depth, held_elsewhere=other.bytes_held):
            yield Progress(Activity.SEARCHING, self.visited, self.lower_bound)
        meetings = () if side.exhausted else side.meetings(other)
        for meeting in meetings:
            if meeting:
                return meeting
            if budget.due():
                yield Progress(Activity.SEARCHING, self.visited, self.lower_bound)
        self._unchecked = None
        self.lower_bound = forward.depth + backward.depth + 1
        return None
