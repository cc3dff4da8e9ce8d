"""Best-first search, for some solution however long.

There is a queue, ordered by blocking cost, for each place of the lead and each degree of novelty. The queue
that has been served least goes next, so one that has just been opened gets all the time until it catches up.
"""

from ...wasm.machine import Record, field, mem
from .blocking_cost import Heuristic, cost_without, is_first_visit, judge, score
from .board import KEY_WORDS, Board
from .keys import scaled, stirred, tag_of
from .links import MOVE_BITS, follow, linked
from .moves import list_movable, reach, set_out
from .novelty import DEGREES, Novelty, note_placements, staleness

NODE_BITS = 26
LINK_BITS = NODE_BITS + MOVE_BITS
NODE_WORDS = KEY_WORDS + 1  # a key, and then its link
LINK_MASK = (1 << LINK_BITS) - 1
MOST_BUCKETS = 1024
MOST_QUEUES = DEGREES * MOST_BUCKETS
SERVED_AT_ONCE = 8

SOLVED = 1
FULL = 2
EXHAUSTED = 3


class Queue(Record):
    """A heap of bounded size, from index 1."""

    heap = field()
    size = field()
    served = field()
    price = field()  # of being served once


class BestFirst(Novelty):
    nodes = field()
    node_count = field()
    most_nodes = field()
    heaps_end = field()
    heap_room = field()
    buckets = field()  # a power of two; each has a queue for each degree of staleness
    distance_stride = field()  # how the goal's distance enters the choice of a bucket
    prices = field(DEGREES)
    goal = field()  # the link of the move that solves
    opened = field()  # how many open_queues there are
    open_queues = field(MOST_QUEUES)
    queues = field(MOST_QUEUES * Queue.SIZE)


def _push(queue: int, entry: int) -> None:
    """A full queue drops the worse of this entry and one of its own last half."""
    heap = mem[queue + Queue.heap]
    at = mem[queue + Queue.size] + 1
    if at < mem[BestFirst.heap_room]:
        mem[queue + Queue.size] = at
    else:
        at -= 1 + scaled(stirred(entry), (at >> 1) - 1)
        if mem[heap + at] < entry:
            return
    while at > 1 and mem[heap + (at >> 1)] > entry:
        mem[heap + at] = mem[heap + (at >> 1)]
        at >>= 1
    mem[heap + at] = entry


def _pop(queue: int) -> int:
    heap = mem[queue + Queue.heap]
    size = mem[queue + Queue.size]
    mem[queue + Queue.size] = size - 1
    least = mem[heap + 1]
    entry = mem[heap + size]
    at = 1
    while 2 * at < size:
        # Adding the comparison picks the lesser child without a branch.
        child = 2 * at + (mem[heap + 2 * at + 1] < mem[heap + 2 * at])
        if mem[heap + child] >= entry:
            break
        mem[heap + at] = mem[heap + child]
        at = child
    mem[heap + at] = entry
    return least


def _queue_for(degree: int) -> int:
    mixed = mem[Heuristic.next_lead] + mem[Heuristic.next_distance] * mem[BestFirst.distance_stride]
    bucket = mixed & (mem[BestFirst.buckets] - 1)
    queue = BestFirst.queues + (DEGREES * bucket + degree) * Queue.SIZE
    if not mem[queue + Queue.heap]:
        mem[queue + Queue.heap] = mem[BestFirst.heaps_end]
        mem[BestFirst.heaps_end] += mem[BestFirst.heap_room]
        mem[queue + Queue.price] = (mem[Heuristic.next_distance] + 1) * mem[BestFirst.prices + degree]
        mem[BestFirst.open_queues + mem[BestFirst.opened]] = queue
        mem[BestFirst.opened] += 1
    return queue


def _expand(key: int) -> int:
    node = mem[BestFirst.node_count]
    mem[BestFirst.node_count] = node + 1
    occupied = set_out(key)
    judge()
    note_placements()
    for listed in range(Board.movable, list_movable(occupied, tag_of(key))):
        piece = mem[listed]
        others_cost = cost_without(piece)
        for reached in range(Board.reached, reach(piece, occupied)):
            link = linked(node, piece, mem[reached])
            move_score = score(piece, mem[reached], others_cost, link)
            if not mem[Heuristic.next_distance]:
                mem[BestFirst.goal] = link
                return SOLVED
            # The link is inverted, so that among equal scores the newest comes first.
            entry = move_score << LINK_BITS | (link ^ LINK_MASK)
            _push(_queue_for(staleness(piece, mem[reached])), entry)
    return 0


def _least_served() -> int:
    best = 0
    for listed in range(BestFirst.open_queues, BestFirst.open_queues + mem[BestFirst.opened]):
        queue = mem[listed]
        if mem[queue + Queue.size] and (not best or mem[queue + Queue.served] < mem[best + Queue.served]):
            best = queue
    return best


def search(effort: int) -> int:
    """The host has put the start in the first node. Gives SOLVED, FULL or EXHAUSTED, or 0 to go on."""
    queue = 0
    for turn in range(effort):
        if mem[BestFirst.node_count] == mem[BestFirst.most_nodes]:
            return FULL
        key = mem[BestFirst.nodes] + mem[BestFirst.node_count] * NODE_WORDS
        if mem[BestFirst.node_count]:
            if not turn & (SERVED_AT_ONCE - 1) or not queue or not mem[queue + Queue.size]:
                queue = _least_served()
                if not queue:
                    return EXHAUSTED
            link = ~_pop(queue) & LINK_MASK
            mem[queue + Queue.served] += mem[queue + Queue.price]
            mem[key + KEY_WORDS] = link
            follow(link, mem[BestFirst.nodes] + (link >> MOVE_BITS) * NODE_WORDS, key)
        if is_first_visit(key) and _expand(key):
            return SOLVED
    return 0
