"""Breadth first, keeping of each layer only the most promising positions.

A candidate is one word: its bucket, its score and its link. A bucket holds the candidates with one distance
to the goal and one hash of the lead's place. Each bucket has a share of the layer, smaller for each step that
it is behind, and fills it with its lowest scores. Candidates are sorted first, so only those that are kept
are made into keys and looked up.
"""

from ...wasm.machine import field, mem
from .blocking_cost import SCORE_BITS, Heuristic, cost_without, is_first_visit, judge, score
from .board import KEY_WORDS, Board
from .hash_set import clear
from .keys import scaled, stirred, tag_of
from .links import MOVE_BITS, follow, linked
from .moves import list_movable, reach, set_out
from .novelty import Novelty, note_placements, staleness

WIDTH_BITS = 19
LINK_BITS = WIDTH_BITS + MOVE_BITS
SCORES = 1 << SCORE_BITS
LEAD_BITS = 4  # of the hash of the lead's place
DISTANCES = 128  # that have buckets of their own
DISTANCES_AHEAD = 32  # how many of those are less than the last layer's least distance
BUCKETS = DISTANCES << LEAD_BITS
FULL_SHARE = 1 << 16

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
    nearest = field()  # the least distance to the goal in the last layer
    next_nearest = field()
    goal = field()  # the link of the move that solves
    kept = field()  # positions in the layer that is being filled
    next_bucket = field()
    cursor = field()
    bucket_end = field()
    quota = field()  # how many more the open bucket may add
    score_starts = field(SCORES)
    bucket_starts = field(BUCKETS)
    shares = field(BUCKETS)  # for each bucket, the sum of its own FULL_SHARE and all later buckets' shares


def begin(key: int) -> None:
    is_first_visit(key)
    set_out(key)
    judge()
    mem[Beam.next_nearest] = mem[Heuristic.distance]


def open_layer(candidates: int) -> None:
    clear(Beam.score_starts, Beam.bucket_starts + BUCKETS)
    mem[Beam.candidates_end] = candidates
    mem[Beam.nearest] = mem[Beam.next_nearest]
    mem[Beam.next_nearest] += DISTANCES


def _add_candidate(link: int, move_score: int) -> None:
    distance = mem[Heuristic.next_distance]
    mem[Beam.next_nearest] = min(mem[Beam.next_nearest], distance)
    relative_distance = max(0, min(DISTANCES - 1, distance - mem[Beam.nearest] + DISTANCES_AHEAD))
    bucket = relative_distance << LEAD_BITS | scaled(stirred(mem[Heuristic.next_lead]), 1 << LEAD_BITS)
    mem[Beam.score_starts + move_score] += 1
    mem[Beam.bucket_starts + bucket] += 1
    mem[mem[Beam.candidates_end]] = (bucket << SCORE_BITS | move_score) << LINK_BITS | link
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
            others_cost = cost_without(piece)
            for reached in range(Board.reached, reach(piece, occupied)):
                link = linked(parent, piece, mem[reached])
                move_score = score(piece, mem[reached], others_cost, link + mem[Beam.links])
                if not mem[Heuristic.next_distance]:
                    mem[Beam.goal] = link
                    return SOLVED
                if mem[Beam.stale_penalty]:
                    move_score += mem[Beam.stale_penalty] * staleness(piece, mem[reached])
                _add_candidate(link, min(SCORES - 1, move_score))
    return 0


def _accumulate(counts: int, size: int, start: int) -> None:
    """Replaces each count by the address at which its run begins."""
    for address in range(counts, counts + size):
        count = mem[address]
        mem[address] = start
        start += count


def plan_sorting(candidates: int) -> None:
    """Prepares two counting sorts: by score into the room after the candidates, and back by bucket."""
    total = 0
    for bucket in range(BUCKETS - 1, -1, -1):
        if mem[Beam.bucket_starts + bucket] > 0:
            total += FULL_SHARE
        mem[Beam.shares + bucket] = total
        if not bucket & ((1 << LEAD_BITS) - 1):  # the first bucket of its distance
            total = total * mem[Beam.lag] >> 8
    _accumulate(Beam.score_starts, SCORES, mem[Beam.candidates_end])
    _accumulate(Beam.bucket_starts, BUCKETS, candidates)
    mem[Beam.bucket_end] = candidates
    mem[Beam.quota] = 0
    mem[Beam.next_bucket] = 0
    mem[Beam.kept] = 0


def sort(first: int, last: int, starts: int, shift: int, mask: int) -> None:
    """Moves these candidates to their runs, by the field that `shift` and `mask` pick out."""
    for address in range(first, last):
        start = starts + (mem[address] >> shift & mask)
        mem[mem[start]] = mem[address]
        mem[start] += 1


def _open_bucket(width: int) -> int:
    """Gives the quota of the next bucket that has candidates. What earlier ones left is shared out."""
    mem[Beam.cursor] = mem[Beam.bucket_end]
    for bucket in range(mem[Beam.next_bucket], BUCKETS):
        if mem[Beam.bucket_starts + bucket] > mem[Beam.cursor]:
            mem[Beam.next_bucket] = bucket + 1
            mem[Beam.bucket_end] = mem[Beam.bucket_starts + bucket]
            shares = mem[Beam.shares + bucket]
            mem[Beam.quota] = ((width - mem[Beam.kept]) * FULL_SHARE + shares - 1) // shares  # rounded up
            return mem[Beam.quota]
    return 0


def select(effort: int, width: int) -> int:
    """Fill the next layer. Tells whether that is done."""
    for _ in range(effort):
        if (not mem[Beam.quota] or mem[Beam.cursor] == mem[Beam.bucket_end]) and not _open_bucket(width):
            return 1
        link = mem[mem[Beam.cursor]] & ((1 << LINK_BITS) - 1)
        mem[Beam.cursor] += 1
        key = mem[Beam.children] + mem[Beam.kept] * KEY_WORDS
        follow(link, mem[Beam.parents] + (link >> MOVE_BITS) * KEY_WORDS, key)
        if is_first_visit(key):
            mem[mem[Beam.links] + mem[Beam.kept]] = link
            mem[Beam.kept] += 1
            mem[Beam.quota] -= 1
    return 0
