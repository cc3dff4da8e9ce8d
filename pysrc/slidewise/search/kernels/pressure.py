"""Judges positions for the informed searches: by the goal's distance, and then by pressure.

The distance is in steps on an empty board, summed over the demands, and is 0 only at the goal. The lead is
the piece nearest to the first demand that is not met. The cells of its way have weights, which fade along
the way and spread sideways. A piece's pressure is its cells' weights times its heft, so low pressure means
that large pieces are out of the way and gaps are in it.
"""

from ...wasm.machine import Record, field, halves, mem, unsigned_shift_right, wrapping_shift_left
from .board import DIRECTIONS, MOST_PLACES, PLACE_BITS, Board, Piece, Place
from .keys import long_hash, scaled, stirred

ONE = 256  # of a heft, and of the shares that fade and spread a weight
SCORE_BITS = 13
ALL_WEIGHTS = 1 << 20  # of a way, together
HEAVIEST = 1 << 20  # before they are scaled to that
FAR = 1 << 20
HALF = (1 << 32) - 1


class Crew(Record):
    anchors = field()  # the address of the first cell of each place
    cells = field()  # and of what to add for each cell of the shape
    cells_end = field()
    heft = field()
    first_placement = field()  # a number for its first place, apart from every other crew's
    aims = field()
    aims_end = field()


class Aim(Record):
    """A crew's way to meet a demand."""

    demand = field()
    distances = field()  # for each place; an index into `halves`
    first_row = field()  # a number for its first place, apart from every other aim's


class Demand(Record):
    nearest = field()
    second_nearest = field()
    piece = field()
    aim = field()


class Guide(Board):
    crews = field()
    demands = field()
    demands_end = field()
    row_cells = field()  # in a row of the board
    cell_count = field()
    rows = field()  # of weights, each after a mark of whose it is; an index into `halves`
    row_count = field()  # a power of two
    row_size = field()
    fade = field()
    spread = field()
    noise = field()
    seed = field()
    visited = field()  # a table with two fingerprints in each word, which forgets the older
    visited_words = field()
    # Of the position that is set out:
    distance = field()
    lead = field()
    lead_aim = field()
    row = field()
    pressure = field()
    # Of the neighbour that was last judged:
    next_distance = field()
    next_lead = field()  # a number for the lead's aim and place


def crew_of(piece: int) -> int:
    return mem[Guide.crews] + (mem[piece + Piece.kind] >> PLACE_BITS) * Crew.SIZE


def place_now(piece: int) -> int:
    return mem[piece + Piece.rank] & MOST_PLACES - 1


def _nearer(piece: int, distances: int, place: int) -> int:
    """A step along a shortest way. The seed decides between equals."""
    here = mem[piece + Piece.track] + place * Place.SIZE
    for turn in range(DIRECTIONS):
        onward = mem[here + Place.onward + (turn + mem[Guide.seed] & DIRECTIONS - 1)]
        if halves[distances + onward] < halves[distances + place]:
            return onward
    return place


def _spread(row: int, first: int, stride: int) -> None:
    cell = row + first
    for _ in range(mem[Guide.cell_count] - mem[Guide.row_cells]):
        beside = max(halves[cell - stride], halves[cell - stride * mem[Guide.row_cells]])
        halves[cell] = max(halves[cell], beside * mem[Guide.spread] >> 8)
        cell += stride


def _weigh_way(row: int, piece: int, distances: int, place: int) -> None:
    crew = crew_of(piece)
    cells_end = row + mem[Guide.cell_count]
    for cell in range(row, cells_end):
        halves[cell] = 0
    weight = 1  # which only marks the cells that the piece covers already
    while weight:
        corner = row + mem[mem[crew + Crew.anchors] + place]
        for offset in range(mem[crew + Crew.cells], mem[crew + Crew.cells_end]):
            halves[corner + mem[offset]] = halves[corner + mem[offset]] or weight
        weight = HEAVIEST if weight == 1 else max(2, weight * mem[Guide.fade] >> 8)
        if not halves[distances + place]:
            break
        place = _nearer(piece, distances, place)
    _spread(row, mem[Guide.row_cells], 1)
    _spread(row, mem[Guide.cell_count] - mem[Guide.row_cells] - 1, -1)
    total = HEAVIEST
    for cell in range(row, cells_end):
        total += halves[cell]
    for cell in range(row, cells_end):
        halves[cell] = halves[cell] * ALL_WEIGHTS // total


def _row_for(place: int) -> int:
    """The weights for the lead at a place. They are made when first wanted, and kept while there is room."""
    aim = mem[Guide.lead_aim]
    number = mem[aim + Aim.first_row] + place
    mark = mem[Guide.rows] + (number & mem[Guide.row_count] - 1) * mem[Guide.row_size]
    if halves[mark] != number + 1:
        halves[mark] = number + 1
        _weigh_way(mark + 1, mem[Guide.lead], mem[aim + Aim.distances], place)
    return mark + 1


def _pressure(row: int, crew: int, place: int) -> int:
    corner = row + mem[mem[crew + Crew.anchors] + place]
    total = 0
    for offset in range(mem[crew + Crew.cells], mem[crew + Crew.cells_end]):
        total += halves[corner + mem[offset]]
    return total * mem[crew + Crew.heft]


def _all_pressure(row: int) -> int:
    total = 0
    for piece in range(Board.pieces, mem[Board.pieces_end], Piece.SIZE):
        if piece != mem[Guide.lead]:
            total += _pressure(row, crew_of(piece), place_now(piece))
    return total


def judge() -> None:
    """The position that is set out."""
    for demand in range(mem[Guide.demands], mem[Guide.demands_end], Demand.SIZE):
        mem[demand + Demand.nearest] = FAR
        mem[demand + Demand.second_nearest] = FAR
    for piece in range(Board.pieces, mem[Board.pieces_end], Piece.SIZE):
        crew = crew_of(piece)
        for aim in range(mem[crew + Crew.aims], mem[crew + Crew.aims_end], Aim.SIZE):
            demand = mem[aim + Aim.demand]
            steps = halves[mem[aim + Aim.distances] + place_now(piece)]
            nearest = mem[demand + Demand.nearest]
            mem[demand + Demand.second_nearest] = min(
                mem[demand + Demand.second_nearest], max(steps, nearest)
            )
            if steps < nearest:
                mem[demand + Demand.nearest] = steps
                mem[demand + Demand.piece] = piece
                mem[demand + Demand.aim] = aim
    distance = 0
    for demand in range(mem[Guide.demands], mem[Guide.demands_end], Demand.SIZE):
        if not distance:
            mem[Guide.lead] = mem[demand + Demand.piece]
            mem[Guide.lead_aim] = mem[demand + Demand.aim]
        distance += mem[demand + Demand.nearest]
    mem[Guide.distance] = distance
    mem[Guide.pressure] = _all_pressure(_row_for(place_now(mem[Guide.lead])))


def lift(piece: int) -> int:
    """The pressure of the other pieces, before this one's moves are judged."""
    # Judging the lead's moves may have put other weights in the row's room.
    mem[Guide.row] = _row_for(place_now(mem[Guide.lead]))
    return mem[Guide.pressure] - _pressure(mem[Guide.row], crew_of(piece), place_now(piece))


def score(piece: int, place: int, others: int, salt: int) -> int:
    """Judges a move: sets next_distance and next_lead, and gives its pressure with a little noise."""
    crew = crew_of(piece)
    distance = mem[Guide.distance]
    for aim in range(mem[crew + Crew.aims], mem[crew + Crew.aims_end], Aim.SIZE):
        demand = mem[aim + Aim.demand]
        nearest = mem[demand + Demand.nearest]
        without = mem[demand + Demand.second_nearest] if mem[demand + Demand.piece] == piece else nearest
        distance += min(without, halves[mem[aim + Aim.distances] + place]) - nearest
    mem[Guide.next_distance] = distance
    lead_place = place
    if piece == mem[Guide.lead]:
        pressure = _all_pressure(_row_for(place))
    else:
        pressure = others + _pressure(mem[Guide.row], crew, place)
        lead_place = place_now(mem[Guide.lead])
    mem[Guide.next_lead] = mem[mem[Guide.lead_aim] + Aim.first_row] + lead_place
    noise = scaled(stirred(stirred(salt ^ mem[Guide.seed])), mem[Guide.noise])
    return min((1 << SCORE_BITS) - 1, pressure // (ALL_WEIGHTS * ONE >> SCORE_BITS) + noise)


def is_first_visit(key: int) -> int:
    hashed = long_hash(key)
    slot = mem[Guide.visited] + scaled(hashed, mem[Guide.visited_words])
    fingerprint = stirred(hashed) & HALF | 1
    if mem[slot] & HALF == fingerprint or unsigned_shift_right(mem[slot], 32) == fingerprint:
        return 0
    mem[slot] = wrapping_shift_left(mem[slot], 32) | fingerprint
    return 1
