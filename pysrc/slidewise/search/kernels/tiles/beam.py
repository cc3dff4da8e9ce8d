"""A beam that lowers a board's cost: the sum of its tiles' costs, which grow with their distances.

A layer is made in three phases, any of which can be paused: list the children, count them by rank, and admit
the lowest. A board has the number of a Tile for each cell; what it has for the gap's cell is stale.
"""

from ....wasm.machine import (
    ARGUMENT_WORDS,
    Record,
    field,
    halves,
    mem,
    octets,
    unsigned_shift_right,
    wrapping_add,
    wrapping_multiply,
)

TILE_OCTETS = 1  # a setting: 2 where there are too many tiles to number in one octet
DIRECTIONS = 4  # opposite ones add up to 3
MOST_CHILDREN = 3  # of a node; only the root can have one more
NO_CELL = -1
BUCKETS = 256
LISTING = 0
COUNTING = 1
ADMITTING = 2
ENDED = 3
LISTING_EFFORT = 96  # for a node, where counting a child is 1, and admitting one is the words of a node
PENALTY_SHIFT = 16  # penalties are in fixed point, with so many bits of fraction
INFINITE = 1 << 62


class Tile(Record):
    costs = field()  # add a cell's coordinate to get the address of this tile's cost in that cell
    salt = field()


class Cell(Record):
    coordinate = field()
    salt = field()
    neighbours = field(DIRECTIONS)
    penalty = field()  # grows whenever the gap comes here, which drives the beam out of a local minimum


class Child(Record):
    cost = field()
    rank = field()  # the cost, and the penalty of the gap's cell
    signature = field()  # a hash of the board: the sum of each tile's salt times its cell's
    link = field()  # its parent's number, and in the two lowest bits the gap's direction


class Node(Record):
    """The board follows this record."""

    cost = field()
    signature = field()
    gap = field()
    back = field()  # the direction that would undo the last move


class Beam(Record):
    arguments = field(ARGUMENT_WORDS)
    width = field()
    node_words = field()
    most_depth = field()
    penalty = field()  # what each node adds to its gap's cell
    patience = field()  # it ends after so many layers that are no cheaper than the best
    tiles = field()
    cells = field()
    layer = field()
    next_layer = field()
    children = field()
    seen = field()  # recent signatures; a new one overwrites the one in its slot
    seen_shift = field()
    links = field()  # in halves: `width` of them for each layer
    phase = field()
    cursor = field()
    depth = field()
    node_count = field()
    child_count = field()
    lowest = field()
    highest = field()
    bucket_shift = field()
    last_bucket = field()  # the bucket of the highest ranks that are admitted
    last_quota = field()  # how many more of that bucket are admitted
    best_cost = field()
    best_depth = field()
    best_link = field()
    visited = field()
    counts = field(BUCKETS)


def _node(layer: int, number: int) -> int:
    return layer + number * mem[Beam.node_words]


def _cell(number: int) -> int:
    return mem[Beam.cells] + number * Cell.SIZE


def _tile_at(node: int, cell: int) -> int:
    at = 8 * (node + Node.SIZE) + TILE_OCTETS * cell
    return octets[at] if TILE_OCTETS == 1 else octets[at] | octets[at + 1] << 8


def _put_tile(node: int, cell: int, tile: int) -> None:
    for part in range(TILE_OCTETS):
        octets[8 * (node + Node.SIZE) + TILE_OCTETS * cell + part] = tile >> 8 * part & 255


def _is_new(signature: int) -> bool:
    slot = mem[Beam.seen] + unsigned_shift_right(signature, mem[Beam.seen_shift])
    known = mem[slot]
    mem[slot] = signature
    return known != signature


def _list_child(node: int, gap: int, near: int, link: int) -> None:
    cell = _cell(near)
    tile = mem[Beam.tiles] + _tile_at(node, near) * Tile.SIZE
    change = wrapping_multiply(mem[tile + Tile.salt], mem[gap + Cell.salt] - mem[cell + Cell.salt])
    signature = wrapping_add(mem[node + Node.signature], change)
    if _is_new(signature):
        costs = mem[tile + Tile.costs]
        increase = mem[costs + mem[gap + Cell.coordinate]] - mem[costs + mem[cell + Cell.coordinate]]
        cost = mem[node + Node.cost] + increase
        child = mem[Beam.children] + mem[Beam.child_count] * Child.SIZE
        rank = cost + (mem[cell + Cell.penalty] >> PENALTY_SHIFT)
        mem[child + Child.cost] = cost
        mem[child + Child.rank] = rank
        mem[child + Child.signature] = signature
        mem[child + Child.link] = link
        mem[Beam.child_count] += 1
        mem[Beam.lowest] = min(mem[Beam.lowest], rank)
        mem[Beam.highest] = max(mem[Beam.highest], rank)
        if cost < mem[Beam.best_cost]:
            mem[Beam.best_cost] = cost
            mem[Beam.best_depth] = mem[Beam.depth] + 1
            mem[Beam.best_link] = link


def _list_children(number: int) -> None:
    node = _node(mem[Beam.layer], number)
    gap = _cell(mem[node + Node.gap])
    mem[gap + Cell.penalty] += mem[Beam.penalty]
    for direction in range(DIRECTIONS):
        near = mem[gap + Cell.neighbours + direction]
        if near != NO_CELL and direction != mem[node + Node.back]:
            _list_child(node, gap, near, number << 2 | direction)


def _bucket(child: int) -> int:
    return mem[child + Child.rank] - mem[Beam.lowest] >> mem[Beam.bucket_shift]


def _admit(child: int) -> None:
    bucket = _bucket(child)
    if bucket > mem[Beam.last_bucket]:
        return
    if bucket == mem[Beam.last_bucket]:
        if not mem[Beam.last_quota]:
            return
        mem[Beam.last_quota] -= 1
    link = mem[child + Child.link]
    parent = _node(mem[Beam.layer], link >> 2)
    node = _node(mem[Beam.next_layer], mem[Beam.node_count])
    for word in range(Node.SIZE, mem[Beam.node_words]):
        mem[node + word] = mem[parent + word]
    gap = mem[parent + Node.gap]
    near = mem[_cell(gap) + Cell.neighbours + (link & 3)]
    _put_tile(node, gap, _tile_at(parent, near))
    mem[node + Node.cost] = mem[child + Child.cost]
    mem[node + Node.signature] = mem[child + Child.signature]
    mem[node + Node.gap] = near
    mem[node + Node.back] = 3 - (link & 3)
    halves[mem[Beam.links] + mem[Beam.depth] * mem[Beam.width] + mem[Beam.node_count]] = link
    mem[Beam.node_count] += 1


def _after_listing() -> int:
    mem[Beam.visited] += mem[Beam.node_count]
    last_depth = min(mem[Beam.most_depth] - 1, mem[Beam.best_depth] + mem[Beam.patience])
    if not mem[Beam.best_cost] or not mem[Beam.child_count] or mem[Beam.depth] >= last_depth:
        return ENDED
    shift = 0
    while mem[Beam.highest] - mem[Beam.lowest] >> shift >= BUCKETS:
        shift += 1
    mem[Beam.bucket_shift] = shift
    for bucket in range(BUCKETS):
        mem[Beam.counts + bucket] = 0
    return COUNTING


def _after_counting() -> int:
    room = mem[Beam.width]
    bucket = 0
    while bucket < BUCKETS - 1 and mem[Beam.counts + bucket] < room:
        room -= mem[Beam.counts + bucket]
        bucket += 1
    mem[Beam.last_bucket] = bucket
    mem[Beam.last_quota] = room
    mem[Beam.node_count] = 0
    return ADMITTING


def _after_admitting() -> int:
    emptied = mem[Beam.layer]
    mem[Beam.layer] = mem[Beam.next_layer]
    mem[Beam.next_layer] = emptied
    mem[Beam.depth] += 1
    mem[Beam.child_count] = 0
    mem[Beam.lowest] = INFINITE
    mem[Beam.highest] = 0
    return LISTING


def _effort_per_item(phase: int) -> int:
    if phase == LISTING:
        return LISTING_EFFORT
    if phase == COUNTING:
        return 1
    return mem[Beam.node_words]


def _finish_phase(phase: int) -> int:
    """Gives the next phase."""
    if phase == LISTING:
        return _after_listing()
    if phase == COUNTING:
        return _after_counting()
    return _after_admitting()


def advance(effort: int) -> bool:
    """Tells whether the beam has ended."""
    while effort > 0 and mem[Beam.phase] != ENDED:
        phase = mem[Beam.phase]
        first = mem[Beam.cursor]
        total = mem[Beam.node_count] if phase == LISTING else mem[Beam.child_count]
        item_effort = _effort_per_item(phase)
        stop = min(total, first + 1 + effort // item_effort)
        effort -= (stop - first) * item_effort
        if phase == LISTING:
            for number in range(first, stop):
                _list_children(number)
        elif phase == COUNTING:
            for number in range(first, stop):
                mem[Beam.counts + _bucket(mem[Beam.children] + number * Child.SIZE)] += 1
        else:
            for number in range(first, stop):
                _admit(mem[Beam.children] + number * Child.SIZE)
        mem[Beam.cursor] = stop if stop < total else 0
        if stop == total:
            mem[Beam.phase] = _finish_phase(phase)
    return mem[Beam.phase] == ENDED


def trace(start: int) -> int:
    """Writes the directions that lead to the cheapest board as octets, from this word on. Gives how many."""
    link = mem[Beam.best_link]
    for depth in range(mem[Beam.best_depth] - 1, -1, -1):
        octets[8 * start + depth] = link & 3
        if depth:
            link = halves[mem[Beam.links] + (depth - 1) * mem[Beam.width] + (link >> 2)]
    return mem[Beam.best_depth]
