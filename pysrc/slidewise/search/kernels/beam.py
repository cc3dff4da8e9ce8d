"""Breadth first, keeping of each layer only the most promising positions.

A candidate is one word: its class, its score and its link. A class is the goal's distance and the lead's
place. Each class has a share of the layer, smaller for each step that it is behind, and fills it by score.
Candidates are sorted first, so only those that are wanted are made and looked up.
"""

from ...wasm.machine import field, mem
from .blocking_cost import SCORE_BITS, Heuristic, is_first_visit, judge, lift, score
from .board import KEY_WORDS, Board
from .hash_set import clear
from .keys import scaled, stirred, tag_of
from .links import MOVE_BITS, follow, linked
from .moves import list_movable, reach, set_out
from .novelty import Novelty, note_placements, staleness

WIDTH_BITS = 19
LINK_BITS = WIDTH_BITS + MOVE_BITS
SCORES = 1 << SCORE_BITS
LANE_BITS = 4  # that tell apart the lead's places at one distance
RUNGS = 128  # distances that are told apart, of which these are nearer than the last layer's nearest:
RUNGS_AHEAD = 32
CLASSES = RUNGS << LANE_BITS
WHOLE = 1 << 16

SOLVED = 1
FULL = 2


class Beam(Novelty):
    lag = field()  # what a share is multiplied by for each step behind, in 256ths
    stale_penalty = field()
    parents = field()  # the keys of the last layer
    children = field()
    links = field()  # of the layer that is being filled
    candidates_end = field()
    room_end = field()
    nearest = field()
    next_nearest = field()
    goal = field()  # its link
    kept = field()
    next_class = field()
    cursor = field()
    class_end = field()
    quota = field()
    score_starts = field(SCORES)
    class_starts = field(CLASSES)
    claims = field(CLASSES)  # of each class and all behind it, if its own is WHOLE


def begin(key: int) -> None:
    is_first_visit(key)
    set_out(key)
    judge()
    mem[Beam.next_nearest] = mem[Heuristic.distance]


def open_layer(candidates: int) -> None:
    clear(Beam.score_starts, Beam.class_starts + CLASSES)
    mem[Beam.candidates_end] = candidates
    mem[Beam.nearest] = mem[Beam.next_nearest]
    mem[Beam.next_nearest] += RUNGS


def _propose(link: int, blocking_cost: int) -> None:
    distance = mem[Heuristic.next_distance]
    mem[Beam.next_nearest] = min(mem[Beam.next_nearest], distance)
    rung = max(0, min(RUNGS - 1, distance - mem[Beam.nearest] + RUNGS_AHEAD))
    kind = rung << LANE_BITS | scaled(stirred(mem[Heuristic.next_lead]), 1 << LANE_BITS)
    mem[Beam.score_starts + blocking_cost] += 1
    mem[Beam.class_starts + kind] += 1
    mem[mem[Beam.candidates_end]] = (kind << SCORE_BITS | blocking_cost) << LINK_BITS | link
    mem[Beam.candidates_end] += 1


def propose(first: int, last: int) -> int:
    """Make candidates of the moves from these parents."""
    for parent in range(first, last):
        if mem[Beam.candidates_end] > mem[Beam.room_end]:
            return FULL
        key = mem[Beam.parents] + parent * KEY_WORDS
        occupied = set_out(key)
        judge()
        note_placements()
        for listed in range(Board.movable, list_movable(occupied, tag_of(key))):
            piece = mem[listed]
            others = lift(piece)
            for reached in range(Board.reached, reach(piece, occupied)):
                link = linked(parent, piece, mem[reached])
                blocking_cost = score(piece, mem[reached], others, link + mem[Beam.links])
                if not mem[Heuristic.next_distance]:
                    mem[Beam.goal] = link
                    return SOLVED
                if mem[Beam.stale_penalty]:
                    blocking_cost += mem[Beam.stale_penalty] * staleness(piece, mem[reached])
                _propose(link, min(SCORES - 1, blocking_cost))
    return 0


def _accumulate(counts: int, size: int, start: int) -> None:
    for address in range(counts, counts + size):
        count = mem[address]
        mem[address] = start
        start += count


def plan_sorting(candidates: int) -> None:
    """They go by score to the room after them, and back by class."""
    claim = 0
    for kind in range(CLASSES - 1, -1, -1):
        claim += WHOLE * (mem[Beam.class_starts + kind] > 0)
        mem[Beam.claims + kind] = claim
        if not kind & (1 << LANE_BITS) - 1:
            claim = claim * mem[Beam.lag] >> 8
    _accumulate(Beam.score_starts, SCORES, mem[Beam.candidates_end])
    _accumulate(Beam.class_starts, CLASSES, candidates)
    mem[Beam.class_end] = candidates
    mem[Beam.quota] = 0
    mem[Beam.next_class] = 0
    mem[Beam.kept] = 0


def sort(first: int, last: int, starts: int, shift: int, mask: int) -> None:
    for address in range(first, last):
        start = starts + (mem[address] >> shift & mask)
        mem[mem[start]] = mem[address]
        mem[start] += 1


def _open_class(width: int) -> int:
    """The next that has candidates. What the classes ahead did not use is shared among the rest."""
    mem[Beam.cursor] = mem[Beam.class_end]
    for kind in range(mem[Beam.next_class], CLASSES):
        if mem[Beam.class_starts + kind] > mem[Beam.cursor]:
            mem[Beam.next_class] = kind + 1
            mem[Beam.class_end] = mem[Beam.class_starts + kind]
            mem[Beam.quota] = -((mem[Beam.kept] - width) * WHOLE // mem[Beam.claims + kind])
            return mem[Beam.quota]
    return 0


def select(effort: int, width: int) -> int:
    """Fill the next layer. Tells whether that is done."""
    for _ in range(effort):
        if (not mem[Beam.quota] or mem[Beam.cursor] == mem[Beam.class_end]) and not _open_class(width):
            return 1
        link = mem[mem[Beam.cursor]] & (1 << LINK_BITS) - 1
        mem[Beam.cursor] += 1
        key = mem[Beam.children] + mem[Beam.kept] * KEY_WORDS
        follow(link, mem[Beam.parents] + (link >> MOVE_BITS) * KEY_WORDS, key)
        if is_first_visit(key):
            mem[mem[Beam.links] + mem[Beam.kept]] = link
            mem[Beam.kept] += 1
            mem[Beam.quota] -= 1
    return 0
