"""The general move generator, which serves any board.

The first word of the occupied cells is handed from function to function, which keeps it in a register.
The others lie in Board.occupied.
"""

from ...wasm.machine import mem, trailing_zeros
from .board import (
    CELL_WORDS,
    DIRECTIONS,
    FEW_PLACES,
    IN_LANES,
    KEY_WORDS,
    METRIC,
    SLIDE,
    STEP,
    Board,
    Piece,
    Place,
)
from .keys import LAST, copy, place_of, word_of

OPEN_DIRECTIONS = 2 if IN_LANES else DIRECTIONS


def clash(cells: int, occupied: int) -> int:
    bits = mem[cells] & occupied
    for word in range(1, CELL_WORDS):
        bits |= mem[cells + word] & mem[Board.occupied + word]
    return bits


def toggled(here: int, occupied: int) -> int:
    """With a piece put on the board, or lifted off it."""
    for word in range(1, CELL_WORDS):
        mem[Board.occupied + word] ^= mem[here + Place.covers + word]
    return occupied ^ mem[here + Place.covers]


def can_step(here: int, direction: int, occupied: int) -> int:
    return clash(here + Place.enters + direction * CELL_WORDS, occupied) == 0


def stand(piece: int, place: int) -> int:
    here = mem[piece + Piece.domain] + place * Place.SIZE
    mem[piece + Piece.rank] = mem[piece + Piece.kind] + place
    mem[piece + Piece.here] = here
    return here


def set_out(key: int) -> int:
    """Put the pieces on the board. Gives the occupied cells."""
    occupied = 0
    for word in range(1, CELL_WORDS):
        mem[Board.occupied + word] = 0
    for piece in range(Board.pieces, mem[Board.pieces_end], Piece.SIZE):
        occupied = toggled(stand(piece, place_of(key, piece)), occupied)
    return occupied


def list_movable(occupied: int, spent: int) -> int:
    """List in Board.movable the pieces with a free side, but not the `spent` one. Gives the list's end."""
    # Which pieces are stuck cannot be predicted, so here and below we count instead of branching.
    end = Board.movable
    for piece in range(Board.pieces, mem[Board.pieces_end], Piece.SIZE):
        here = mem[piece + Piece.here]
        free = 0
        for direction in range(OPEN_DIRECTIONS):
            free |= can_step(here, direction, occupied)
        mem[end] = piece
        end += free & (mem[piece + Piece.tag] != spent)
    return end


def _steps(here: int, home: int, occupied: int) -> int:
    end = Board.reached
    for direction in range(OPEN_DIRECTIONS):
        place = mem[here + Place.onward + direction]
        mem[end] = place
        end += (place != home) & can_step(here, direction, occupied)
    return end


def _slides(domain: int, home: int, occupied: int) -> int:
    end = Board.reached
    for direction in range(OPEN_DIRECTIONS):
        place = home
        here = domain + place * Place.SIZE
        while (mem[here + Place.onward + direction] != place) & can_step(here, direction, occupied):
            place = mem[here + Place.onward + direction]
            here = domain + place * Place.SIZE
            mem[end] = place
            end += 1
    return end


def _flood(domain: int, home: int, occupied: int) -> int:
    stamp = mem[Board.stamp] + 1
    mem[Board.stamp] = stamp
    mem[Board.seen + home] = stamp
    mem[Board.home] = home
    origin = Board.home
    end = Board.reached
    while origin < end:
        here = domain + mem[origin] * Place.SIZE
        origin += 1
        for direction in range(DIRECTIONS):
            place = mem[here + Place.onward + direction]
            mem[end] = place
            end += (mem[Board.seen + place] != stamp) & can_step(here, direction, occupied)
            mem[Board.seen + place] = stamp
    return end


def _flood_in_a_word(domain: int, home: int, occupied: int) -> int:
    place = home
    found = 0
    listed = 1 << home
    end = Board.reached
    while True:
        here = domain + place * Place.SIZE
        for direction in range(DIRECTIONS):
            found |= can_step(here, direction, occupied) << mem[here + Place.onward + direction]
        if not found & ~listed:
            return end
        place = trailing_zeros(found & ~listed)
        listed |= 1 << place
        mem[end] = place
        end += 1


def reach(piece: int, occupied: int) -> int:
    """List in Board.reached where a piece can go at a cost of one. Gives the list's end."""
    here = mem[piece + Piece.here]
    home = mem[piece + Piece.rank] - mem[piece + Piece.kind]
    if METRIC == STEP:
        return _steps(here, home, occupied)
    domain = mem[piece + Piece.domain]
    others = toggled(here, occupied)
    if METRIC == SLIDE:
        end = _slides(domain, home, others)
    else:
        end = _flood_in_a_word(domain, home, others) if FEW_PLACES else _flood(domain, home, others)
    toggled(here, others)
    return end


def rerank(key: int, piece: int, rank: int) -> None:
    mem[key + word_of(piece)] += rank - mem[piece + Piece.rank] << mem[piece + Piece.shift]


def move(source: int, key: int, piece: int, rank: int) -> None:
    """Copy the key that is set out, give a piece a new place, and shift like pieces to keep them in order."""
    copy(source, key)
    while mem[piece - Piece.SIZE + Piece.rank] > rank:
        rerank(key, piece, mem[piece - Piece.SIZE + Piece.rank])
        piece -= Piece.SIZE
    while mem[piece + Piece.SIZE + Piece.rank] < rank:
        rerank(key, piece, mem[piece + Piece.SIZE + Piece.rank])
        piece += Piece.SIZE
    rerank(key, piece, rank)
    mem[key + LAST] = mem[key + LAST] & mem[Board.untagged] | mem[piece + Piece.tag]


def expand(key: int, end: int, spent: int) -> int:
    """Write a key's neighbours from `end` on, but not by the piece tagged `spent`. Gives the new end."""
    occupied = set_out(key)
    for listed in range(Board.movable, list_movable(occupied, spent)):
        piece = mem[listed]
        for reached in range(Board.reached, reach(piece, occupied)):
            move(key, end, piece, mem[piece + Piece.kind] + mem[reached])
            end += KEY_WORDS
    return end
