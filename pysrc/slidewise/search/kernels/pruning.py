"""Drops each move of a solution, and all that then become impossible, wherever the rest still solves.

A plan is a list of links. A link names its piece by its slot at the start, so here, unlike in other
kernels, like pieces are not kept in order.
"""

from ...wasm.machine import field, mem
from .board import MOST_PLACES, Board, Piece, Place
from .keys import copy, is_goal
from .links import piece_of
from .moves import clash, reach, rerank, set_out, stand, toggled


class Pruning(Board):
    key = field()  # the position before the move that is in question
    trial_key = field()
    next = field()  # that move
    plan_end = field()
    trial = field()  # those of the later moves that could still be made
    trial_end = field()


def _can_go(piece: int, place: int, occupied: int) -> int:
    here = mem[piece + Piece.here]
    others = toggled(here, occupied)
    is_taken = clash(mem[piece + Piece.domain] + place * Place.SIZE + Place.covers, others)
    toggled(here, others)
    if not is_taken:
        for reached in range(Board.reached, reach(piece, occupied)):
            if mem[reached] == place:
                return 1
    return 0


def _make(key: int, link: int, occupied: int) -> int:
    piece = piece_of(link)
    place = link & (MOST_PLACES - 1)
    rerank(key, piece, mem[piece + Piece.kind] + place)
    others = toggled(mem[piece + Piece.here], occupied)
    return toggled(stand(piece, place), others)


def _solves_with(early: int) -> int:
    """Tries the plan without its next move. Unless `early` is 0, the move there is made in its place."""
    key = mem[Pruning.trial_key]
    copy(mem[Pruning.key], key)
    occupied = set_out(key)
    end = mem[Pruning.trial]
    for at in range(mem[Pruning.next], mem[Pruning.plan_end]):
        is_first = at == mem[Pruning.next]
        if at == early or (is_first and not early):
            continue
        link = mem[early if is_first else at]
        if _can_go(piece_of(link), link & (MOST_PLACES - 1), occupied):
            occupied = _make(key, link, occupied)
            mem[end] = link
            end += 1
        elif is_first:
            return 0
    mem[Pruning.trial_end] = end
    return is_goal(key)


def _later_move() -> int:
    """The address of the next move of the same piece, or 0."""
    for at in range(mem[Pruning.next] + 1, mem[Pruning.plan_end]):
        if piece_of(mem[at]) == piece_of(mem[mem[Pruning.next]]):
            return at
    return 0


def _can_do_without() -> int:
    """Tries dropping the next move, and then making that piece's following move in its place."""
    # A loop, since every call is inlined and a second one would double the code.
    early = 0
    while not _solves_with(early):
        if early:
            return 0
        early = _later_move()
        if not early:
            return 0
    return 1


def prune(effort: int) -> int:
    """Tells whether the plan's end is reached."""
    for _ in range(effort):
        end = mem[Pruning.next]
        if end == mem[Pruning.plan_end]:
            return 1
        if _can_do_without():
            for made in range(mem[Pruning.trial], mem[Pruning.trial_end]):
                mem[end] = mem[made]
                end += 1
            mem[Pruning.plan_end] = end
        else:
            _make(mem[Pruning.key], mem[end], set_out(mem[Pruning.key]))
            mem[Pruning.next] = end + 1
    return 0
