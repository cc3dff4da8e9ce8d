"""Two ways to shorten a solution: leave moves out, and search among the positions that are near it."""

from random import Random

from ...moves import Metric
from ...wasm.hosts import packed
from ..kernels import nearby, pruning
from ..kernels.board import MOST_PLACES
from ..kernels.nearby import Nearby
from ..kernels.pruning import Pruning
from ..work import Work
from .plans import Plan, move_in, path_of, plan_of_moves, plan_of_path
from .rounds import InRounds

FIRST_POSITIONS, GROWTH = 30_000, 2.5
SLOTS_PER_POSITION = 2


def pruned(owner: InRounds, plan: Plan, metric: Metric) -> Work[Plan]:
    bench = yield from owner.bench(pruning, Pruning.SIZE, metric)
    start = bench.layout.encode(owner.space.start)
    key, first = (
        bench.holding(start),
        bench.holding(packed(*(slot * MOST_PLACES + place for slot, place in plan))),
    )
    bench.set(
        Pruning,
        key=key,
        trial_key=bench.holding(start),
        trial=bench.take(len(plan)),
        plan_end=first + len(plan),
    )
    length, before = len(plan), None
    while length != before:
        bench.machine.write(key, start)
        bench.set(Pruning, next=first)
        yield from bench.slicer.until("prune")
        length, before = bench.get(Pruning.plan_end) - first, length
    return list(map(move_in, bench.machine.numbers(first, length)))


def shortest_nearby(owner: InRounds, plan: Plan, wanted: int, random: Random) -> Work[tuple[Plan, int]]:
    """The shortest plan among about `wanted` positions, and how many there was room for."""
    bench = yield from owner.bench(nearby, Nearby.SIZE, owner.metric)
    layout, keys = bench.layout, list[bytes]()
    for state in path_of(owner.space, plan):
        keys.append(layout.encode(state))
        yield from owner.pause()
    # The outermost layer is only begun, and should not always be so round the first moves.
    seeds = bench.holding(b"".join([keys[0], *random.sample(keys[1:], len(plan))]))
    seeds_end, node_words = bench.end, layout.key_words + 1
    batch = bench.take((owner.space.most_neighbours(owner.metric) + 1) * layout.key_words)
    count = max(len(keys), min(wanted, bench.spare_words // (node_words + SLOTS_PER_POSITION + 1)))
    store, queue = bench.take(count * node_words), bench.take(count)
    slots = SLOTS_PER_POSITION * count
    bench.set(
        Nearby, table=bench.take(slots), slots=slots, batch=batch, store_end=store, room_end=queue, next=store
    )
    yield from bench.slicer.over("seed", seeds, seeds_end, step=layout.key_words)
    yield from bench.slicer.until("search", True)

    bench.machine.put(store + layout.key_words, store)
    bench.machine.put(queue, store)
    bench.set(Nearby, next=queue, queue_end=queue + 1)
    yield from bench.slicer.until("search", False)
    nodes = [bench.get(Nearby.goal)]
    while nodes[-1] != store:
        nodes.append(bench.get(nodes[-1] + layout.key_words))
        yield from owner.pause()
    path = (next(layout.decode(bench.machine.read(node, layout.key_words))) for node in reversed(nodes))
    return (yield from plan_of_path(owner, path)), count


class Shortening(InRounds):
    patience = 2
    _positions = FIRST_POSITIONS
    _shortened: object = None  # the solution that the last round ended with

    @property
    def promise(self) -> float:
        best = self.findings.best
        return 0 if not best else 1 if best is not self._shortened else super().promise

    def round(self, random: Random) -> Work[bool]:
        best = self.findings.best or ()
        if best is not self._shortened:
            self._positions = FIRST_POSITIONS
        plan, count = yield from shortest_nearby(
            self, plan_of_moves(self.space, best), self._positions, random
        )
        plan = yield from pruned(self, plan, self.metric)
        is_latest = self.findings.best is best
        yield from self.offer(plan)
        self._shortened = self.findings.best if is_latest else None
        can_grow = count >= self._positions
        if len(plan) >= len(best):
            self._positions = int(GROWTH * count)
        return can_grow
