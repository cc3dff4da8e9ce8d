"""Drives the best-first kernel."""

from random import Random

from ...core.jobs import Job, Progress, map_progress
from ..kernels import best_first as kernel
from ..kernels.best_first import BestFirst as Fields
from ..kernels.links import MOVE_BITS
from ..kernels.novelty import DEGREES
from .plans import plan_of_links
from .rounds import InRounds, Workspace
from .shortening import pruned
from .tables import Parameters, affordable, power_of_two, write_heuristic

# A round that fails loses all its progress, so a quick try is followed by a long one.
FIRST_NODES, SECOND_NODES, MOST_NODES = 100_000, 3_000_000, 1 << kernel.NODE_BITS
HEAP_WORDS_PER_NODE, LEAST_HEAP = 4, 256
# Broad and noisy: it need not be short, but must get out of every dead end.
PARAMETERS = Parameters(fade=(0.88, 0.99), spread=(0.7, 0.85), noise=(0.07, 0.13), bulk_power=(0, 0.4))
PRICES = ((1, 10, 1000), (1, 1, 8), (1, 1, 1))  # for each degree of staleness


class BestFirst(InRounds):
    patience = 12
    _nodes = FIRST_NODES

    @property
    def priority(self) -> float:
        return super().priority * (0.4 if self.bounds.best else 5)

    def _search(self, workspace: Workspace) -> Job[int]:
        earlier = self.visited

        def noted(progress: Progress) -> Progress:
            self.visited = earlier + workspace.get(Fields.node_count)
            return progress

        outcome = yield from map_progress(workspace.slicer.until("search"), noted)
        self.visited = earlier + workspace.get(Fields.node_count)
        return outcome

    def round(self, random: Random) -> Job[bool]:
        # The longest strides find a solution soonest, whatever is being counted.
        workspace = yield from self.workspace(kernel, Fields.SIZE, affordable(self.space, "move"))
        leads = yield from write_heuristic(workspace, PARAMETERS, random)
        is_single = len(self.space.subgoals) == 1
        kinds = min(kernel.MOST_KINDS, power_of_two(leads) if is_single else kernel.MOST_KINDS)
        node_words = workspace.layout.key_words + 1
        nodes = max(
            2, min(self._nodes, MOST_NODES, workspace.spare_words // (node_words + 1 + HEAP_WORDS_PER_NODE))
        )
        heap_room = max(LEAST_HEAP, HEAP_WORDS_PER_NODE * nodes // (DEGREES * kinds))
        first = workspace.take(nodes * node_words)
        workspace.machine.write(first, workspace.layout.encode(self.space.start))
        workspace.set(
            Fields,
            nodes=first,
            most_nodes=nodes,
            heaps_end=workspace.take(DEGREES * kinds * heap_room),
            heap_room=heap_room,
            kinds=kinds,
            distance_stride=0 if is_single else 37,
            visited=workspace.take(nodes),
            visited_words=nodes,
        )
        workspace.machine.put(Fields.prices, *random.choice(PRICES))
        outcome = yield from self._search(workspace)
        if outcome == kernel.EXHAUSTED:  # it proves nothing, but more room would not help
            return False
        if outcome == kernel.FULL:
            can_grow, self._nodes = nodes == self._nodes < MOST_NODES, max(SECOND_NODES, 2 * nodes)
            return can_grow
        links = [workspace.get(Fields.goal)]
        while node := links[-1] >> MOVE_BITS:
            links.append(workspace.get(first + (node + 1) * node_words - 1))
            yield from self.pause()
        plan = yield from plan_of_links(self, reversed(links))
        if not self.bounds.best:
            yield from self.offer(plan)
        yield from self.offer((yield from pruned(self, plan, "move")))
        return False
