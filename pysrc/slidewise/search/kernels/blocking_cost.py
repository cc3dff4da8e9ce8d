"""Judges positions for the heuristic searches: by the goal's distance, and then by blocking cost.

The distance is in steps on an empty board, summed over the subgoals, and is 0 only at the goal. The lead is
the piece nearest to the first subgoal that is not met. The cells of its route have weights, which fade along
the route and spread sideways. A piece's blocking cost is its cells' weights times its bulk, so a low total
means that large pieces are off the route and gaps are on it.

A weight map has the weight of every cell, for one place of the lead. A lead number names both that place and
the Option that the lead is heading for.
"""

from ...wasm.machine import Record, field, halves, mem, unsigned_shift_right, wrapping_shift_left
from .board import DIRECTIONS, MOST_PLACES, PLACE_BITS, Board, Piece, Place
from .keys import long_hash, scaled, stirred

ONE = 256  # 1 in fixed point: for a bulk, and for the factors that fade and spread a weight
SCORE_BITS = 13
TOTAL_WEIGHT = 1 << 20  # each weight map is scaled so that its sum stays below this
HEAVIEST = 1 << 20  # the weight of the route's first step, before that scaling
FAR = 1 << 20
LOW_HALF = (1 << 32) - 1


class PieceClass(Record):
    anchors = field()  # the address of a list of each place's anchor
    cells = field()  # the address of a list of each cell's offset from the anchor
    cells_end = field()
    bulk = field()
    first_placement = field()  # the number of its first place, where those of all classes count in one run
    options = field()
    options_end = field()


class Option(Record):
    """A piece class that can meet a subgoal."""

    subgoal = field()
    distances = field()  # from each place to the subgoal; an index into `halves`
    first_lead = field()  # the lead number of its first place


class Subgoal(Record):
    """Filled in by `judge`: the distances of the two nearest pieces, and which is the nearest."""

    nearest = field()
    second_nearest = field()
    piece = field()
    option = field()


class Heuristic(Board):
    classes = field()
    subgoals = field()
    subgoals_end = field()
    row_cells = field()  # in a row of the board
    cell_count = field()
    maps = field()  # a cache of weight maps, each after a header of its lead number + 1; in `halves`
    map_count = field()  # a power of two
    map_size = field()
    fade = field()
    spread = field()
    noise = field()
    seed = field()
    visited = field()  # a table with two fingerprints in each word, which forgets the older
    visited_words = field()
    # Of the position that is set out:
    distance = field()
    lead = field()
    lead_option = field()
    weights = field()
    blocking_cost = field()
    # Of the neighbour that was last judged:
    next_distance = field()
    next_lead = field()  # its lead number


def class_of(piece: int) -> int:
    return mem[Heuristic.classes] + (mem[piece + Piece.kind] >> PLACE_BITS) * PieceClass.SIZE


def place_now(piece: int) -> int:
    return mem[piece + Piece.rank] & (MOST_PLACES - 1)


def _nearer(piece: int, distances: int, place: int) -> int:
    """The next place on a shortest route. The seed breaks ties."""
    here = mem[piece + Piece.domain] + place * Place.SIZE
    for turn in range(DIRECTIONS):
        onward = mem[here + Place.onward + ((turn + mem[Heuristic.seed]) & (DIRECTIONS - 1))]
        if halves[distances + onward] < halves[distances + place]:
            return onward
    return place


def _spread(weights: int, first: int, stride: int) -> None:
    """One sweep of the board, forwards or backwards, that passes a share of each weight to its neighbours."""
    cell = weights + first
    for _ in range(mem[Heuristic.cell_count] - mem[Heuristic.row_cells]):
        beside = max(halves[cell - stride], halves[cell - stride * mem[Heuristic.row_cells]])
        halves[cell] = max(halves[cell], beside * mem[Heuristic.spread] >> 8)
        cell += stride


def _weigh_route(weights: int, piece: int, distances: int, place: int) -> None:
    """Each cell gets the weight of the step at which the piece first covers it."""
    piece_class = class_of(piece)
    weight = 1  # negligible: it only keeps later steps from weighing the cells that the piece covers now
    while True:
        corner = weights + mem[mem[piece_class + PieceClass.anchors] + place]
        for offset in range(mem[piece_class + PieceClass.cells], mem[piece_class + PieceClass.cells_end]):
            if not halves[corner + mem[offset]]:
                halves[corner + mem[offset]] = weight
        weight = HEAVIEST if weight == 1 else max(2, weight * mem[Heuristic.fade] >> 8)
        if not halves[distances + place]:
            break
        place = _nearer(piece, distances, place)


def _fill_map(weights: int, piece: int, distances: int, place: int) -> None:
    cells_end = weights + mem[Heuristic.cell_count]
    for cell in range(weights, cells_end):
        halves[cell] = 0
    _weigh_route(weights, piece, distances, place)
    _spread(weights, mem[Heuristic.row_cells], 1)
    _spread(weights, mem[Heuristic.cell_count] - mem[Heuristic.row_cells] - 1, -1)
    total = HEAVIEST
    for cell in range(weights, cells_end):
        total += halves[cell]
    for cell in range(weights, cells_end):
        halves[cell] = halves[cell] * TOTAL_WEIGHT // total


def _weights_for(place: int) -> int:
    """The weight map for the lead at a place. It is made on demand, and kept until its slot is needed."""
    option = mem[Heuristic.lead_option]
    number = mem[option + Option.first_lead] + place
    header = mem[Heuristic.maps] + (number & (mem[Heuristic.map_count] - 1)) * mem[Heuristic.map_size]
    if halves[header] != number + 1:
        halves[header] = number + 1
        _fill_map(header + 1, mem[Heuristic.lead], mem[option + Option.distances], place)
    return header + 1


def _blocking_cost(weights: int, piece_class: int, place: int) -> int:
    corner = weights + mem[mem[piece_class + PieceClass.anchors] + place]
    total = 0
    for offset in range(mem[piece_class + PieceClass.cells], mem[piece_class + PieceClass.cells_end]):
        total += halves[corner + mem[offset]]
    return total * mem[piece_class + PieceClass.bulk]


def _total_blocking_cost(weights: int) -> int:
    total = 0
    for piece in range(Board.pieces, mem[Board.pieces_end], Piece.SIZE):
        if piece != mem[Heuristic.lead]:
            total += _blocking_cost(weights, class_of(piece), place_now(piece))
    return total


def _find_nearest_pieces() -> None:
    for subgoal in range(mem[Heuristic.subgoals], mem[Heuristic.subgoals_end], Subgoal.SIZE):
        mem[subgoal + Subgoal.nearest] = FAR
        mem[subgoal + Subgoal.second_nearest] = FAR
    for piece in range(Board.pieces, mem[Board.pieces_end], Piece.SIZE):
        piece_class = class_of(piece)
        for option in range(
            mem[piece_class + PieceClass.options], mem[piece_class + PieceClass.options_end], Option.SIZE
        ):
            subgoal = mem[option + Option.subgoal]
            steps = halves[mem[option + Option.distances] + place_now(piece)]
            nearest = mem[subgoal + Subgoal.nearest]
            mem[subgoal + Subgoal.second_nearest] = min(
                mem[subgoal + Subgoal.second_nearest], max(steps, nearest)
            )
            if steps < nearest:
                mem[subgoal + Subgoal.nearest] = steps
                mem[subgoal + Subgoal.piece] = piece
                mem[subgoal + Subgoal.option] = option


def judge() -> None:
    """Finds the distance, the lead and the blocking cost of the position that is set out."""
    _find_nearest_pieces()
    distance = 0
    for subgoal in range(mem[Heuristic.subgoals], mem[Heuristic.subgoals_end], Subgoal.SIZE):
        if not distance:
            mem[Heuristic.lead] = mem[subgoal + Subgoal.piece]
            mem[Heuristic.lead_option] = mem[subgoal + Subgoal.option]
        distance += mem[subgoal + Subgoal.nearest]
    mem[Heuristic.distance] = distance
    mem[Heuristic.blocking_cost] = _total_blocking_cost(_weights_for(place_now(mem[Heuristic.lead])))


def cost_without(piece: int) -> int:
    """The blocking cost of the other pieces, before this one's moves are judged."""
    # Judging the lead's moves may have put other weights in this map's slot.
    mem[Heuristic.weights] = _weights_for(place_now(mem[Heuristic.lead]))
    return mem[Heuristic.blocking_cost] - _blocking_cost(
        mem[Heuristic.weights], class_of(piece), place_now(piece)
    )


def score(piece: int, place: int, others_cost: int, salt: int) -> int:
    """Judges a move: sets next_distance and next_lead, and gives its blocking cost with a little noise."""
    piece_class = class_of(piece)
    distance = mem[Heuristic.distance]
    for option in range(
        mem[piece_class + PieceClass.options], mem[piece_class + PieceClass.options_end], Option.SIZE
    ):
        subgoal = mem[option + Option.subgoal]
        nearest = mem[subgoal + Subgoal.nearest]
        # The distance of the nearest piece other than this one.
        without = mem[subgoal + Subgoal.second_nearest] if mem[subgoal + Subgoal.piece] == piece else nearest
        distance += min(without, halves[mem[option + Option.distances] + place]) - nearest
    mem[Heuristic.next_distance] = distance
    lead_place = place
    if piece == mem[Heuristic.lead]:
        blocking_cost = _total_blocking_cost(_weights_for(place))
    else:
        blocking_cost = others_cost + _blocking_cost(mem[Heuristic.weights], piece_class, place)
        lead_place = place_now(mem[Heuristic.lead])
    mem[Heuristic.next_lead] = mem[mem[Heuristic.lead_option] + Option.first_lead] + lead_place
    noise = scaled(stirred(stirred(salt ^ mem[Heuristic.seed])), mem[Heuristic.noise])
    return min((1 << SCORE_BITS) - 1, blocking_cost // (TOTAL_WEIGHT * ONE >> SCORE_BITS) + noise)


def is_first_visit(key: int) -> int:
    hashed = long_hash(key)
    slot = mem[Heuristic.visited] + scaled(hashed, mem[Heuristic.visited_words])
    fingerprint = stirred(hashed) & LOW_HALF | 1
    if mem[slot] & LOW_HALF == fingerprint or unsigned_shift_right(mem[slot], 32) == fingerprint:
        return 0
    mem[slot] = wrapping_shift_left(mem[slot], 32) | fingerprint
    return 1
