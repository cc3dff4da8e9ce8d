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

FIRST_WIDTH, GROWTH, MOST_WIDTH = 500, 2.5, 1 << kernel.WIDTH_BITS
FIRST_DEPTH = 400  # while there is no solution to beat
PARAMETERS = Parameters(fade=(0.8, 0.95), spread=(0.5, 0.7), noise=(0.005, 0.03), bulk_power=(0.1, 0.6))
LAG = (0.35, 0.65)
STALE_PENALTIES = (0.3, 0.03, 0.45, 0)  # in turn; the first is the surest to find some solution


class Beam(InRounds):
    _width = FIRST_WIDTH
    _branching = 16.0  # the most candidates for each position so far

    def round(self, random: Random) -> Job[bool]:
        workspace = yield from self.workspace(kernel, Fields.SIZE, affordable(self.space, self.metric))
        yield from write_heuristic(workspace, PARAMETERS, random)
        best, key_words = self.bounds.best, workspace.layout.key_words
        depth = len(best) - 1 if best else FIRST_DEPTH * (4 if self.metric == "step" else 1)
        words_each = 1.5 * depth + 2 * key_words + 2.5 * self._branching
        width = max(1, min(self._width, MOST_WIDTH, int(workspace.spare_words / words_each)))
        can_grow, self._width = width == self._width, int(GROWTH * width)
        visited_words = width * depth // 2 + 1
        penalty = STALE_PENALTIES[self.rounds % len(STALE_PENALTIES) if best else 0]
        workspace.set(
            Fields,
            stale_penalty=round(penalty * kernel.SCORES),
            lag=round(ONE * random.uniform(*LAG)),
            visited=workspace.take(visited_words),
            visited_words=visited_words,
        )
        if links := (yield from self._search(workspace, width, depth)):
            yield from self.offer((yield from plan_of_links(self, links)))
        return can_grow

    def _search(self, workspace: Workspace, width: int, depth: int) -> Job[list[int]]:
        machine, key_words = workspace.machine, workspace.layout.key_words
        parents, children, links = (workspace.take(width * words) for words in (key_words, key_words, depth))
        machine.write(parents, workspace.layout.encode(self.space.start))
        machine.call("begin", parents)
        candidates, count = workspace.end, 1
        for layer in range(depth):
            if not count or (self.bounds.best and layer + 1 >= len(self.bounds.best)):
                break
            workspace.set(Fields, parents=parents, children=children, links=links + layer * width)
            if (yield from self._propose(workspace, candidates, count)):
                found = [workspace.get(Fields.goal)]
                for earlier in reversed(range(layer)):
                    found.append(workspace.get(links + earlier * width + (found[-1] >> MOVE_BITS)))
                return found[::-1]
            yield from self._sort(workspace, candidates)
            yield from workspace.slicer.until("select", width)
            parents, children, count = children, parents, workspace.get(Fields.kept)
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
        self._branching = max(made / count, 0.9 * self._branching) * (1.5 if outcome == kernel.FULL else 1)
        return outcome == kernel.SOLVED

    def _sort(self, workspace: Workspace, start: int) -> Job[None]:
        end = workspace.get(Fields.candidates_end)
        workspace.machine.call("plan_sorting", start)
        by_score = Fields.score_starts, kernel.LINK_BITS, kernel.SCORES - 1
        by_class = Fields.class_starts, kernel.LINK_BITS + SCORE_BITS, kernel.CLASSES - 1
        yield from workspace.slicer.over("sort", start, end, *by_score)
        yield from workspace.slicer.over("sort", end, 2 * end - start, *by_class)
