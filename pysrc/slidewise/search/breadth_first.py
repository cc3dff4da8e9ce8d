"""The exact search as a strategy. It halves a mirrored board, and forgets old layers when memory is short."""

from contextlib import closing, suppress
from itertools import islice, pairwise
from math import sqrt
from sys import maxsize

from ..core.budget import LimitReached
from ..core.jobs import Activity, Job, Progress, map_progress
from ..wasm.hosts import Unavailable
from .compiled.layered import CompiledSearch
from .compiled.layout import Layout
from .compiled.layouts import layout_for
from .engines import open_bfs
from .exact import ExactSearch
from .state_space import State
from .strategy import Strategy
from .symmetry import Reflection, quick_reflection, reflections

# A search of this size is beyond proof if, growing as it does, it fills the memory within a few layers.
JUDGED_AT, LAYERS_AHEAD = 2_000_000, 8
KEPT_LAYERS = 3
MOST_FORESEEN = 100  # layers
RECONSIDERED_AT = (150_000, 2_000_000)  # positions
# A mirror is taken up if enough of a sample of the last layer have images that are already known.
SAMPLE, FEWEST_IMAGES = 64, 8


class BreadthFirst(Strategy):
    _reflection: Reflection | None = None

    @property
    def priority(self) -> float:
        return 0.1 if self.bounds.beyond_proof else 1

    def run(self) -> Job[None]:
        try:
            with closing(self._search(self.space.start, self.space.full_goal())) as search:
                path = yield from self._prove(search)
                if path is None and not self.bounds.settled:
                    self.bounds.disproof = search.disproof()
            if path:
                # It is counted in the metric as it stands, and no solution is shorter.
                self.bounds.best = self.space.moves_along((yield from self._walk(path, search)))
        finally:
            self.bounds.beyond_proof = True

    def _search(self, origin: State, end: State | None) -> ExactSearch:
        """With a mirror, if it runs one way, and the board is small enough to find one at once."""
        space = self.space
        reflection = None if end or space.in_lanes else quick_reflection(space)
        forward = open_bfs(space, self.budget, origin, to_goal=end is None, reflection=reflection)
        forward.may_forget = True
        if reflection and isinstance(forward, CompiledSearch):
            self._reflection = reflection
        return ExactSearch(forward, end)

    def _prove(self, search: ExactSearch) -> Job[list[State] | None]:
        """Runs the search, and pauses it at a few sizes to see whether another kernel would do better."""
        for most in RECONSIDERED_AT:
            path = yield from self._run_below_best(search, most)
            if path or self.bounds.settled:
                return path
            if isinstance(search.forward, CompiledSearch):
                yield from self._reconsider(search, search.forward)
            if search.exhausted:
                return None
        return (yield from self._run_below_best(search, maxsize))

    def _reconsider(self, search: ExactSearch, forward: CompiledSearch) -> Job[None]:
        """Starts again if a mirror should be dropped or taken up, or if a kernel of its own would now pay."""
        if self._is_mirror_useless(forward):
            self._restart(search, layout_for(self.space, is_large=not search.exhausted))
        elif not search.exhausted:
            reflection = self._reflection
            if not (reflection or search.backward):
                reflection = yield from self._useful_reflection(forward)
            layout = layout_for(self.space, reflection, is_large=True)
            if layout.settings != forward.layout.settings:
                with suppress(Unavailable, MemoryError):
                    self._restart(search, layout)

    def _restart(self, search: ExactSearch, layout: Layout) -> None:
        fresh = CompiledSearch(self.space, self.space.start, layout)
        fresh.may_forget = True
        search.restart(fresh)
        self._reflection = layout.reflection

    def _is_mirror_useless(self, bfs: CompiledSearch) -> bool:
        """Unless the start leads to its own image, a mirror saves nothing, and spoils the count."""
        mirror, start = self._reflection, self.space.start
        return mirror is not None and not bfs.symmetric and mirror.of(self.space, start) != start

    def _run_below_best(self, search: ExactSearch, most: int) -> Job[list[State] | None]:
        """Searches for a path shorter than the best solution, and starts afresh whenever that improves."""
        bounds = self.bounds
        while True:
            best = bounds.best
            with closing(
                self._run_when_memory_allows(search, len(best) - 1 if best else maxsize, most)
            ) as work:
                try:
                    while bounds.best is best or self.is_finishing:
                        progress = next(work)
                        self._report(search)
                        yield progress
                except StopIteration as end:
                    self._report(search)
                    path: list[State] | None = end.value
                    return path

    def _run_when_memory_allows(
        self, search: ExactSearch, longest: int, most: int = maxsize
    ) -> Job[list[State] | None]:
        """When its memory is full, it waits for the other strategies to give theirs back."""

        def noted(progress: Progress) -> Progress:
            self.bytes_held, self.is_finishing = search.bytes_held, progress.activity is Activity.TRACING
            return progress

        while True:
            try:
                path = yield from map_progress(search.run(self.budget, longest, most), noted)
                self.is_finishing = False
                return path
            except LimitReached:
                self.bytes_held, self.bytes_needed = search.bytes_held, self.budget.bytes + 1
                yield Progress()

    def _report(self, search: ExactSearch) -> None:
        """Tells the portfolio the bound, and forecasts from the last layers whether a proof is in reach."""
        self.visited = search.visited if search.exhausted else max(self.visited, search.visited)
        self.bounds.raise_bound(search.lower_bound)
        sizes = search.forward.sizes[-3:]
        growth = sqrt(sizes[-1] / sizes[0])  # of one layer
        layer_bytes = sum(side.sizes[-1] * side.bytes_held / side.count for side in search.sides)
        bytes_ahead = KEPT_LAYERS * layer_bytes * growth**LAYERS_AHEAD
        self.bounds.beyond_proof = self.visited > JUDGED_AT and bytes_ahead > self.budget.bytes
        if self.bounds.best:
            # Growth slows as a rule, and half the present rate is a fair guess at what is to come.
            later_growth = growth ** (1 / 2 / len(search.sides))
            layers = range(1, min(len(self.bounds.best) - search.lower_bound, MOST_FORESEEN) + 1)
            self.work_left = sum(later_growth**layer for layer in layers) * sizes[-1] / search.forward.count

    def _useful_reflection(self, bfs: CompiledSearch) -> Job[Reflection | None]:
        """A search that has reached the image of a position will reach the images of them all."""
        if self.space.in_lanes or bfs.first_kept:
            return None
        for reflection in reflections(self.space):
            if reflection:
                sample = list(islice(bfs.layer(bfs.depth), 0, 16 * SAMPLE, 16))
                images = [reflection.of(self.space, state) for state in sample]
                if len(bfs.among(images, None)) * SAMPLE >= FEWEST_IMAGES * len(sample):
                    return reflection
            yield from self.pause()
        return None

    def _walk(self, path: list[State], search: ExactSearch) -> Job[list[State]]:
        """The path move by move, where the search gave mirror images, or left out forgotten layers."""
        space, mirror = self.space, self._reflection
        if not search.has_forgotten:
            return mirror.walk(space, self.metric, path) if mirror else path
        if not mirror:
            return (yield from self._fill_gaps(path))
        # The optimum leads either to the path's last position or to its image.
        return (yield from self._between(space.start, path[-1])) or (
            yield from self._between(space.start, mirror.of(space, path[-1]))
        )

    def _fill_gaps(self, path: list[State]) -> Job[list[State]]:
        joined = path[:1]
        for before, after in pairwise(path):
            is_move = after in self.space.neighbours(before, self.metric)
            joined += [after] if is_move else (yield from self._between(before, after))[1:]
        return joined

    def _between(self, origin: State, end: State) -> Job[list[State]]:
        """A shortest path, by a search from both ends; empty if it is longer than the optimum."""
        with closing(self._search(origin, end)) as search:
            path = yield from self._run_when_memory_allows(search, self.bounds.lower_bound)
        return (yield from self._fill_gaps(path or []))
