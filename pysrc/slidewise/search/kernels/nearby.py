"""The shortest path among the positions that are nearest to a known path.

The store begins with that path's keys, the start first, and grows breadth first. A second breadth-first
search, from the start alone, then keeps within it. A node is a key, and then the node that this search
came from.
"""

from ...wasm.machine import field, mem
from .board import KEY_WORDS
from .hash_set import BATCH_KEYS, Hashing, fetch_homes, home, index_slot
from .keys import NO_TAG, copy, is_goal, tag_of
from .moves import expand

NODE_WORDS = KEY_WORDS + 1

SOLVED = 1
DONE = 2


class Nearby(Hashing):
    batch = field()
    store_end = field()
    room_end = field()
    next = field()  # the next node to gather from; in the second search, the head of the queue
    queue_end = field()
    goal = field()


def _gather(key: int, slot: int) -> None:
    if not mem[slot] and mem[Nearby.store_end] < mem[Nearby.room_end]:
        mem[slot] = mem[Nearby.store_end]
        copy(key, mem[slot])
        mem[Nearby.store_end] += NODE_WORDS


def seed(first: int, last: int) -> None:
    for key in range(first, last, KEY_WORDS):
        _gather(key, index_slot(key, home(key, 1)))


def _visit(node: int, parent: int) -> None:
    if node and not mem[node + KEY_WORDS]:
        mem[node + KEY_WORDS] = parent
        mem[mem[Nearby.queue_end]] = node
        mem[Nearby.queue_end] += 1


def _expand_node(node: int, is_gathering: int) -> None:
    # A tag only holds for the search that gave it.
    end = expand(node, mem[Nearby.batch], tag_of(node) if is_gathering else NO_TAG)
    for start in range(mem[Nearby.batch], end, BATCH_KEYS * KEY_WORDS):
        stop = min(end, start + BATCH_KEYS * KEY_WORDS)
        fetch_homes(start, stop, 1)
        listed = Hashing.homes
        for key in range(start, stop, KEY_WORDS):
            slot = index_slot(key, mem[listed])
            listed += 1
            if is_gathering:
                _gather(key, slot)
            else:
                _visit(mem[slot], node)


def search(effort: int, is_gathering: int) -> int:
    """Gathering fills the store, and ends with DONE. The second search ends with SOLVED."""
    for _ in range(effort):
        node = mem[Nearby.next]
        if is_gathering:
            if node == mem[Nearby.store_end] or mem[Nearby.store_end] == mem[Nearby.room_end]:
                return DONE
            mem[Nearby.next] += NODE_WORDS
        else:
            node = mem[node]
            if is_goal(node):
                mem[Nearby.goal] = node
                return SOLVED
            mem[Nearby.next] += 1
        _expand_node(node, is_gathering)
    return 0
