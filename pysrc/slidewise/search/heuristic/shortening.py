"""Shortens a solution: by leaving moves out, and by searching among the positions that are near it."""

from random import Random

from ...core.jobs import Job
from ...core.moves import Metric
from ...wasm.hosts import packed
from ..kernels import nearby, pruning
from ..kernels.board import MOST_PLACES
from ..kernels.nearby import Nearby
from ..kernels.pruning import Pruning
from .plans import Plan, move_in, path_of, plan_of_moves, plan_of_path
from .rounds import InRounds, Workspace

FIRST_POSITIONS = 30_000
GROWTH = 2.5  # of the positions, after a round that gains nothing
SLOTS_PER_POSITION = 2
GATHERING, SOLVING = True, False  # the two passes of the kernel's `search`


def pruned(owner: InRounds, plan: Plan, metric: Metric) -> Job[Plan]:
    workspace = yield from owner.workspace(pruning, Pruning.SIZE, metric)
    start = workspace.layout.encode(owner.space.start)
    key = workspace.store(start)
    first = workspace.store(packed(*(slot * MOST_PLACES + place for slot, place in plan)))
    workspace.set(
        Pruning,
        key=key,
        trial_key=workspace.store(start),
        trial=workspace.take(len(plan)),
        plan_end=first + len(plan),
    )
    length = len(plan)
    while True:  # dropping a move may make an earlier one needless
        workspace.machine.write(key, start)
        workspace.set(Pruning, next=first)
        yield from workspace.slicer.until("prune")
        remaining = workspace.get(Pruning.plan_end) - first
        if remaining == length:
            return list(map(move_in, workspace.machine.numbers(first, length)))
        length = remaining


def shortest_nearby(owner: InRounds, plan: Plan, wanted: int, random: Random) -> Job[tuple[Plan, int]]:
    """The shortest plan among about `wanted` positions, and how many there was room for."""
    workspace = yield from owner.workspace(nearby, Nearby.SIZE, owner.metric)
    layout = workspace.layout
    keys = []
    for state in path_of(owner.space, plan):
        keys.append(layout.encode(state))
        yield from owner.pause()
    # Room runs out partway through a layer. Shuffling keeps that from favouring the first moves.
    seeds = workspace.store(b"".join([keys[0], *random.sample(keys[1:], len(plan))]))
    seeds_end = workspace.end
    node_words = layout.key_words + 1
    batch = workspace.take((owner.space.most_neighbours(owner.metric) + 1) * layout.key_words)
    count = max(len(keys), min(wanted, workspace.spare_words // (node_words + SLOTS_PER_POSITION + 1)))
    first_node = workspace.take(count * node_words)
    queue = workspace.take(count)
    slots = SLOTS_PER_POSITION * count
    workspace.set(
        Nearby,
        table=workspace.take(slots),
        slots=slots,
        batch=batch,
        store_end=first_node,
        room_end=queue,
        next=first_node,
    )
    yield from workspace.slicer.over("seed", seeds, seeds_end, step=layout.key_words)
    yield from workspace.slicer.until("search", GATHERING)
    shortest = yield from _search_gathered(workspace, first_node, queue)
    return shortest, count


def _search_gathered(workspace: Workspace, start: int, queue: int) -> Job[Plan]:
    """The shortest plan among the gathered nodes. `start` is the address of the start's node."""
    machine, layout = workspace.machine, workspace.layout
    machine.put(start + layout.key_words, start)  # as its own parent, it counts as visited
    machine.put(queue, start)
    workspace.set(Nearby, next=queue, queue_end=queue + 1)
    yield from workspace.slicer.until("search", SOLVING)
    nodes = [workspace.get(Nearby.goal)]
    while nodes[-1] != start:
        nodes.append(workspace.get(nodes[-1] + layout.key_words))
        yield from workspace.owner.pause()
    path = (layout.decode(machine.read(node, layout.key_words)) for node in reversed(nodes))
    return (yield from plan_of_path(workspace.owner, path))


class Shortening(InRounds):
    patience = 2
    _positions = FIRST_POSITIONS
    _shortened: object = None  # the solution that the last round ended with

    @property
    def priority(self) -> float:
        best = self.bounds.best
        if not best:
            return 0
        return super().priority if best is self._shortened else 1

    def round(self, random: Random) -> Job[bool]:
        best = self.bounds.best or ()
        if best is not self._shortened:
            self._positions = FIRST_POSITIONS
        plan, count = yield from shortest_nearby(
            self, plan_of_moves(self.space, best), self._positions, random
        )
        plan = yield from pruned(self, plan, self.metric)
        is_latest = self.bounds.best is best  # another strategy may have found a better one meanwhile
        yield from self.offer(plan)
        self._shortened = self.bounds.best if is_latest else None
        can_grow = count >= self._positions
        if len(plan) >= len(best):
            self._positions = int(GROWTH * count)
        return can_grow
