"""Drives the beam kernel, layer by layer."""

from random import Random

from ...core.jobs import Job
from ..kernels import beam as kernel
from ..kernels.beam import Beam as Fields
from ..kernels.blocking_cost import ONE, SCORE_BITS
from ..kernels.links import MOVE_BITS
from .plans import plan_of_links
from .rounds import InRounds, Workspace
from .tables import Parameters, affordable, write_heuristic

FIRST_WIDTH, MOST_WIDTH = 500, 1 << kernel.WIDTH_BITS
GROWTH = 2.5  # of the width, from round to round
FIRST_DEPTH = 400  # while there is no solution to beat
PARAMETERS = Parameters(fade=(0.8, 0.95), spread=(0.5, 0.7), noise=(0.005, 0.03), bulk_power=(0.1, 0.6))
LAG = (0.35, 0.65)  # the range from which each round draws the kernel's `lag`
STALE_PENALTIES = (0.3, 0.03, 0.45, 0)  # in turn; the first is the surest to find some solution


class Beam(InRounds):
    _width = FIRST_WIDTH
    _branching = 16.0  # a generous estimate of the candidates for each position

    def round(self, random: Random) -> Job[bool]:
        workspace = yield from self.workspace(kernel, Fields.SIZE, affordable(self.space, self.metric))
        yield from write_heuristic(workspace, PARAMETERS, random)
        depth = self._depth()
        # For each unit of width: its links and fingerprints, two keys, and its candidates with room to sort.
        words_each = 1.5 * depth + 2 * workspace.layout.key_words + 2.5 * self._branching
        width = max(1, min(self._width, MOST_WIDTH, int(workspace.spare_words / words_each)))
        can_grow = width == self._width
        self._width = int(GROWTH * width)
        visited_words = width * depth // 2 + 1
        turn = self.rounds % len(STALE_PENALTIES) if self.bounds.best else 0
        workspace.set(
            Fields,
            stale_penalty=round(STALE_PENALTIES[turn] * kernel.SCORES),
            lag=round(ONE * random.uniform(*LAG)),
            visited=workspace.take(visited_words),
            visited_words=visited_words,
        )
        if links := (yield from self._search(workspace, width, depth)):
            plan = yield from plan_of_links(self, links)
            yield from self.offer(plan)
        return can_grow

    def _depth(self) -> int:
        if self.bounds.best:
            return len(self.bounds.best) - 1
        return 4 * FIRST_DEPTH if self.metric == "step" else FIRST_DEPTH

    def _search(self, workspace: Workspace, width: int, depth: int) -> Job[list[int]]:
        """The links of a solution; none if the beam finds no better one."""
        machine = workspace.machine
        parents = workspace.take(width * workspace.layout.key_words)
        children = workspace.take(width * workspace.layout.key_words)
        links = workspace.take(width * depth)
        machine.write(parents, workspace.layout.encode(self.space.start))
        machine.call("begin", parents)
        candidates = workspace.end
        count = 1
        for layer in range(depth):
            if not count or (self.bounds.best and layer + 1 >= len(self.bounds.best)):
                break
            workspace.set(Fields, parents=parents, children=children, links=links + layer * width)
            if (yield from self._propose(workspace, candidates, count)):
                return _trace_back(workspace, links, width, layer)
            yield from self._sort(workspace, candidates)
            yield from workspace.slicer.until("select", width)
            parents, children = children, parents
            count = workspace.get(Fields.kept)
            self.visited += count
        return []

    def _propose(self, workspace: Workspace, candidates: int, count: int) -> Job[bool]:
        """Tells whether a move solves. Sorting needs as much room again as the candidates fill."""
        most = self.space.most_neighbours(self.metric)
        room = int(1.25 * self._branching * count) + most
        workspace.take(max(0, candidates + 2 * (room + most) - workspace.end))
        workspace.set(Fields, room_end=candidates + room)
        workspace.machine.call("open_layer", candidates)
        # If the room is filled, the last positions, which are the furthest behind, are dropped.
        outcome = yield from workspace.slicer.over("propose", 0, count)
        made = workspace.get(Fields.candidates_end) - candidates
        self._branching = max(made / count, 0.9 * self._branching)
        if outcome == kernel.FULL:
            self._branching *= 1.5
        return outcome == kernel.SOLVED

    def _sort(self, workspace: Workspace, start: int) -> Job[None]:
        end = workspace.get(Fields.candidates_end)
        workspace.machine.call("plan_sorting", start)
        by_score = Fields.score_starts, kernel.LINK_BITS, kernel.SCORES - 1
        by_bucket = Fields.bucket_starts, kernel.LINK_BITS + SCORE_BITS, kernel.BUCKETS - 1
        yield from workspace.slicer.over("sort", start, end, *by_score)
        yield from workspace.slicer.over("sort", end, 2 * end - start, *by_bucket)


def _trace_back(workspace: Workspace, links: int, width: int, last_layer: int) -> list[int]:
    """The links from the start to the goal, which a move into `last_layer` has reached."""
    found = [workspace.get(Fields.goal)]
    for layer in reversed(range(last_layer)):
        parent = found[-1] >> MOVE_BITS
        found.append(workspace.get(links + layer * width + parent))
    return found[::-1]
