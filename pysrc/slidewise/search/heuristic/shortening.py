"""Two ways to shorten a solution: leave moves out, and search among the positions that are near it."""

from random import Random

from ...core.jobs import Job
from ...core.moves import Metric
from ...wasm.hosts import packed
from ..kernels import nearby, pruning
from ..kernels.board import MOST_PLACES
from ..kernels.nearby import Nearby
from ..kernels.pruning import Pruning
from .plans import Plan, move_in, path_of, plan_of_moves, plan_of_path
from .rounds import InRounds

FIRST_POSITIONS, GROWTH = 30_000, 2.5
SLOTS_PER_POSITION = 2


def pruned(owner: InRounds, plan: Plan, metric: Metric) -> Job[Plan]:
    workspace = yield from owner.workspace(pruning, Pruning.SIZE, metric)
    start = workspace.layout.encode(owner.space.start)
    key, first = (
        workspace.holding(start),
        workspace.holding(packed(*(slot * MOST_PLACES + place for slot, place in plan))),
    )
    workspace.set(
        Pruning,
        key=key,
        trial_key=workspace.holding(start),
        trial=workspace.take(len(plan)),
        plan_end=first + len(plan),
    )
    length, before = len(plan), None
    while length != before:
        workspace.machine.write(key, start)
        workspace.set(Pruning, next=first)
        yield from workspace.slicer.until("prune")
        length, before = workspace.get(Pruning.plan_end) - first, length
    return list(map(move_in, workspace.machine.numbers(first, length)))


def shortest_nearby(owner: InRounds, plan: Plan, wanted: int, random: Random) -> Job[tuple[Plan, int]]:
    """The shortest plan among about `wanted` positions, and how many there was room for."""
    workspace = yield from owner.workspace(nearby, Nearby.SIZE, owner.metric)
    layout, keys = workspace.layout, list[bytes]()
    for state in path_of(owner.space, plan):
        keys.append(layout.encode(state))
        yield from owner.pause()
    # The outermost layer is only begun, and should not always be so round the first moves.
    seeds = workspace.holding(b"".join([keys[0], *random.sample(keys[1:], len(plan))]))
    seeds_end, node_words = workspace.end, layout.key_words + 1
    batch = workspace.take((owner.space.most_neighbours(owner.metric) + 1) * layout.key_words)
    count = max(len(keys), min(wanted, workspace.spare_words // (node_words + SLOTS_PER_POSITION + 1)))
    store, queue = workspace.take(count * node_words), workspace.take(count)
    slots = SLOTS_PER_POSITION * count
    workspace.set(
        Nearby,
        table=workspace.take(slots),
        slots=slots,
        batch=batch,
        store_end=store,
        room_end=queue,
        next=store,
    )
    yield from workspace.slicer.over("seed", seeds, seeds_end, step=layout.key_words)
    yield from workspace.slicer.until("search", True)

    workspace.machine.put(store + layout.key_words, store)
    workspace.machine.put(queue, store)
    workspace.set(Nearby, next=queue, queue_end=queue + 1)
    yield from workspace.slicer.until("search", False)
    nodes = [workspace.get(Nearby.goal)]
    while nodes[-1] != store:
        nodes.append(workspace.get(nodes[-1] + layout.key_words))
        yield from owner.pause()
    path = (next(layout.decode(workspace.machine.read(node, layout.key_words))) for node in reversed(nodes))
    return (yield from plan_of_path(owner, path)), count


class Shortening(InRounds):
    patience = 2
    _positions = FIRST_POSITIONS
    _shortened: object = None  # the solution that the last round ended with

    @property
    def priority(self) -> float:
        best = self.bounds.best
        return 0 if not best else 1 if best is not self._shortened else super().priority

    def round(self, random: Random) -> Job[bool]:
        best = self.bounds.best or ()
        if best is not self._shortened:
            self._positions = FIRST_POSITIONS
        plan, count = yield from shortest_nearby(
            self, plan_of_moves(self.space, best), self._positions, random
        )
        plan = yield from pruned(self, plan, self.metric)
        is_latest = self.bounds.best is best
        yield from self.offer(plan)
        self._shortened = self.bounds.best if is_latest else None
        can_grow = count >= self._positions
        if len(plan) >= len(best):
            self._positions = int(GROWTH * count)
        return can_grow
