"""Drives the best-first kernel."""

from random import Random

from ...core.jobs import Job, Progress, map_progress
from ..kernels import best_first as kernel
from ..kernels.best_first import BestFirst as Fields
from ..kernels.links import MOVE_BITS
from ..kernels.novelty import DEGREES
from .plans import Plan, plan_of_links
from .rounds import InRounds, Workspace
from .shortening import pruned
from .tables import Parameters, affordable, power_of_two, write_heuristic

# A round that fails loses all its progress, so a quick try is followed by a long one.
FIRST_NODES, SECOND_NODES, MOST_NODES = 100_000, 3_000_000, 1 << kernel.NODE_BITS
HEAP_WORDS_PER_NODE, LEAST_HEAP = 4, 256
# Broad and noisy: the solution need not be short, but the search must get out of every dead end.
PARAMETERS = Parameters(fade=(0.88, 0.99), spread=(0.7, 0.85), noise=(0.07, 0.13), bulk_power=(0, 0.4))
# What serving a queue costs, for each degree of staleness. Each round draws one of these.
PRICES = ((1, 10, 1000), (1, 1, 8), (1, 1, 1))


class BestFirst(InRounds):
    patience = 12
    _nodes = FIRST_NODES

    @property
    def priority(self) -> float:
        return super().priority * (0.4 if self.bounds.best else 5)

    def _search(self, workspace: Workspace) -> Job[int]:
        earlier = self.visited

        def count_visited(progress: Progress) -> Progress:
            self.visited = earlier + workspace.get(Fields.node_count)
            return progress

        outcome = yield from map_progress(workspace.slicer.until("search"), count_visited)
        self.visited = earlier + workspace.get(Fields.node_count)
        return outcome

    def round(self, random: Random) -> Job[bool]:
        # Moves by any route find a solution soonest, whatever is being counted.
        workspace = yield from self.workspace(kernel, Fields.SIZE, affordable(self.space, "move"))
        leads = yield from write_heuristic(workspace, PARAMETERS, random)
        nodes = self._allocate(workspace, leads)
        workspace.machine.put(Fields.prices, *random.choice(PRICES))
        outcome = yield from self._search(workspace)
        if outcome == kernel.EXHAUSTED:  # it proves nothing, but more room would not help
            return False
        if outcome == kernel.FULL:
            can_grow = nodes == self._nodes and nodes < MOST_NODES
            self._nodes = max(SECOND_NODES, 2 * nodes)
            return can_grow
        plan = yield from self._trace_back(workspace)
        if not self.bounds.best:  # pruning takes time, and any solution is better than none
            yield from self.offer(plan)
        plan = yield from pruned(self, plan, "move")
        yield from self.offer(plan)
        return False

    def _allocate(self, workspace: Workspace, leads: int) -> int:
        """Makes room for the nodes and the queues. Returns how many nodes fit."""
        has_one_subgoal = len(self.space.subgoals) == 1
        buckets = min(kernel.MOST_BUCKETS, power_of_two(leads)) if has_one_subgoal else kernel.MOST_BUCKETS
        node_words = workspace.layout.key_words + 1
        fitting = workspace.spare_words // (node_words + 1 + HEAP_WORDS_PER_NODE)
        nodes = max(2, min(self._nodes, MOST_NODES, fitting))
        heap_room = max(LEAST_HEAP, HEAP_WORDS_PER_NODE * nodes // (DEGREES * buckets))
        first_node = workspace.take(nodes * node_words)
        workspace.machine.write(first_node, workspace.layout.encode(self.space.start))
        workspace.set(
            Fields,
            nodes=first_node,
            most_nodes=nodes,
            heaps_end=workspace.take(DEGREES * buckets * heap_room),
            heap_room=heap_room,
            buckets=buckets,
            # With one subgoal, the lead's place already decides the distance.
            distance_stride=0 if has_one_subgoal else 37,
            visited=workspace.take(nodes),
            visited_words=nodes,
        )
        return nodes

    def _trace_back(self, workspace: Workspace) -> Job[Plan]:
        first_node = workspace.get(Fields.nodes)
        key_words = workspace.layout.key_words
        links = [workspace.get(Fields.goal)]
        while parent := links[-1] >> MOVE_BITS:  # the start is node 0
            links.append(workspace.get(first_node + parent * (key_words + 1) + key_words))
            yield from self.pause()
        return (yield from plan_of_links(self, reversed(links)))
