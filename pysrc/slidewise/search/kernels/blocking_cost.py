"""Judges positions for the heuristic searches: by the goal's distance, and then by blocking cost.

The distance is in steps on an empty board, summed over the subgoals, and is 0 only at the goal. The lead is
the piece nearest to the first subgoal that is not met. The cells of its route have weights, which fade along
the route and spread sideways. A piece's blocking cost is its cells' weights times its bulk, so a low total
means that large pieces are off the route and gaps are on it.
"""

from ...wasm.machine import Record, field, halves, mem, unsigned_shift_right, wrapping_shift_left
from .board import DIRECTIONS, MOST_PLACES, PLACE_BITS, Board, Piece, Place
from .keys import long_hash, scaled, stirred

ONE = 256  # of a bulk, and of the shares that fade and spread a weight
SCORE_BITS = 13
ALL_WEIGHTS = 1 << 20  # of a way, together
HEAVIEST = 1 << 20  # before they are scaled to that
FAR = 1 << 20
HALF = (1 << 32) - 1


class PieceClass(Record):
    anchors = field()  # the address of the first cell of each place
    cells = field()  # and of what to add for each cell of the shape
    cells_end = field()
    bulk = field()
    first_placement = field()  # a number for its first place, apart from every other class's
    targets = field()
    targets_end = field()


class Target(Record):
    """A class's way to meet a subgoal."""

    subgoal = field()
    distances = field()  # for each place; an index into `halves`
    first_row = field()  # a number for its first place, apart from every other aim's


class Subgoal(Record):
    nearest = field()
    second_nearest = field()
    piece = field()
    target = field()


class Heuristic(Board):
    classes = field()
    subgoals = field()
    subgoals_end = field()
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
    lead_target = field()
    row = field()
    blocking_cost = field()
    # Of the neighbour that was last judged:
    next_distance = field()
    next_lead = field()  # a number for the lead's aim and place


def class_of(piece: int) -> int:
    return mem[Heuristic.classes] + (mem[piece + Piece.kind] >> PLACE_BITS) * PieceClass.SIZE


def place_now(piece: int) -> int:
    return mem[piece + Piece.rank] & MOST_PLACES - 1


def _nearer(piece: int, distances: int, place: int) -> int:
    """A step along a shortest way. The seed decides between equals."""
    here = mem[piece + Piece.domain] + place * Place.SIZE
    for turn in range(DIRECTIONS):
        onward = mem[here + Place.onward + (turn + mem[Heuristic.seed] & DIRECTIONS - 1)]
        if halves[distances + onward] < halves[distances + place]:
            return onward
    return place


def _spread(row: int, first: int, stride: int) -> None:
    cell = row + first
    for _ in range(mem[Heuristic.cell_count] - mem[Heuristic.row_cells]):
        beside = max(halves[cell - stride], halves[cell - stride * mem[Heuristic.row_cells]])
        halves[cell] = max(halves[cell], beside * mem[Heuristic.spread] >> 8)
        cell += stride


def _weigh_way(row: int, piece: int, distances: int, place: int) -> None:
    piece_class = class_of(piece)
    cells_end = row + mem[Heuristic.cell_count]
    for cell in range(row, cells_end):
        halves[cell] = 0
    weight = 1  # which only marks the cells that the piece covers already
    while weight:
        corner = row + mem[mem[piece_class + PieceClass.anchors] + place]
        for offset in range(mem[piece_class + PieceClass.cells], mem[piece_class + PieceClass.cells_end]):
            halves[corner + mem[offset]] = halves[corner + mem[offset]] or weight
        weight = HEAVIEST if weight == 1 else max(2, weight * mem[Heuristic.fade] >> 8)
        if not halves[distances + place]:
            break
        place = _nearer(piece, distances, place)
    _spread(row, mem[Heuristic.row_cells], 1)
    _spread(row, mem[Heuristic.cell_count] - mem[Heuristic.row_cells] - 1, -1)
    total = HEAVIEST
    for cell in range(row, cells_end):
        total += halves[cell]
    for cell in range(row, cells_end):
        halves[cell] = halves[cell] * ALL_WEIGHTS // total


def _row_for(place: int) -> int:
    """The weights for the lead at a place. They are made when first wanted, and kept while there is room."""
    target = mem[Heuristic.lead_target]
    number = mem[target + Target.first_row] + place
    mark = mem[Heuristic.rows] + (number & mem[Heuristic.row_count] - 1) * mem[Heuristic.row_size]
    if halves[mark] != number + 1:
        halves[mark] = number + 1
        _weigh_way(mark + 1, mem[Heuristic.lead], mem[target + Target.distances], place)
    return mark + 1


def _blocking_cost(row: int, piece_class: int, place: int) -> int:
    corner = row + mem[mem[piece_class + PieceClass.anchors] + place]
    total = 0
    for offset in range(mem[piece_class + PieceClass.cells], mem[piece_class + PieceClass.cells_end]):
        total += halves[corner + mem[offset]]
    return total * mem[piece_class + PieceClass.bulk]


def _total_blocking_cost(row: int) -> int:
    total = 0
    for piece in range(Board.pieces, mem[Board.pieces_end], Piece.SIZE):
        if piece != mem[Heuristic.lead]:
            total += _blocking_cost(row, class_of(piece), place_now(piece))
    return total


def judge() -> None:
    """The position that is set out."""
    for subgoal in range(mem[Heuristic.subgoals], mem[Heuristic.subgoals_end], Subgoal.SIZE):
        mem[subgoal + Subgoal.nearest] = FAR
        mem[subgoal + Subgoal.second_nearest] = FAR
    for piece in range(Board.pieces, mem[Board.pieces_end], Piece.SIZE):
        piece_class = class_of(piece)
        for target in range(
            mem[piece_class + PieceClass.targets], mem[piece_class + PieceClass.targets_end], Target.SIZE
        ):
            subgoal = mem[target + Target.subgoal]
            steps = halves[mem[target + Target.distances] + place_now(piece)]
            nearest = mem[subgoal + Subgoal.nearest]
            mem[subgoal + Subgoal.second_nearest] = min(
                mem[subgoal + Subgoal.second_nearest], max(steps, nearest)
            )
            if steps < nearest:
                mem[subgoal + Subgoal.nearest] = steps
                mem[subgoal + Subgoal.piece] = piece
                mem[subgoal + Subgoal.target] = target
    distance = 0
    for subgoal in range(mem[Heuristic.subgoals], mem[Heuristic.subgoals_end], Subgoal.SIZE):
        if not distance:
            mem[Heuristic.lead] = mem[subgoal + Subgoal.piece]
            mem[Heuristic.lead_target] = mem[subgoal + Subgoal.target]
        distance += mem[subgoal + Subgoal.nearest]
    mem[Heuristic.distance] = distance
    mem[Heuristic.blocking_cost] = _total_blocking_cost(_row_for(place_now(mem[Heuristic.lead])))


def lift(piece: int) -> int:
    """The blocking cost of the other pieces, before this one's moves are judged."""
    # Judging the lead's moves may have put other weights in the row's room.
    mem[Heuristic.row] = _row_for(place_now(mem[Heuristic.lead]))
    return mem[Heuristic.blocking_cost] - _blocking_cost(
        mem[Heuristic.row], class_of(piece), place_now(piece)
    )


def score(piece: int, place: int, others: int, salt: int) -> int:
    """Judges a move: sets next_distance and next_lead, and gives its blocking cost with a little noise."""
    piece_class = class_of(piece)
    distance = mem[Heuristic.distance]
    for target in range(
        mem[piece_class + PieceClass.targets], mem[piece_class + PieceClass.targets_end], Target.SIZE
    ):
        subgoal = mem[target + Target.subgoal]
        nearest = mem[subgoal + Subgoal.nearest]
        without = mem[subgoal + Subgoal.second_nearest] if mem[subgoal + Subgoal.piece] == piece else nearest
        distance += min(without, halves[mem[target + Target.distances] + place]) - nearest
    mem[Heuristic.next_distance] = distance
    lead_place = place
    if piece == mem[Heuristic.lead]:
        blocking_cost = _total_blocking_cost(_row_for(place))
    else:
        blocking_cost = others + _blocking_cost(mem[Heuristic.row], piece_class, place)
        lead_place = place_now(mem[Heuristic.lead])
    mem[Heuristic.next_lead] = mem[mem[Heuristic.lead_target] + Target.first_row] + lead_place
    noise = scaled(stirred(stirred(salt ^ mem[Heuristic.seed])), mem[Heuristic.noise])
    return min((1 << SCORE_BITS) - 1, blocking_cost // (ALL_WEIGHTS * ONE >> SCORE_BITS) + noise)


def is_first_visit(key: int) -> int:
    hashed = long_hash(key)
    slot = mem[Heuristic.visited] + scaled(hashed, mem[Heuristic.visited_words])
    fingerprint = stirred(hashed) & HALF | 1
    if mem[slot] & HALF == fingerprint or unsigned_shift_right(mem[slot], 32) == fingerprint:
        return 0
    mem[slot] = wrapping_shift_left(mem[slot], 32) | fingerprint
    return 1
