"""A key is a position: a bit field for each piece's place, like pieces in ascending order.

Only `bitboards` packs it otherwise. The sign bit of its first word is always set, so that 0 can mark an empty
slot.

Spare bits of the last word may hold a tag, which is no part of the position. It names the piece that has
just moved, if that piece could reach all its places in one move: moving it again would find nothing new.
"""

from ...wasm.machine import mem, unsigned_shift_right, wrapping_multiply
from .board import BITBOARDS, GENERATOR, KEY_WORDS, Board, Code, GoalOption, Piece

LAST = KEY_WORDS - 1
NO_TAG = -1
GOLDEN = -0x61C8864680B583EB


def word_of(piece: int) -> int:
    return mem[piece + Piece.word] if KEY_WORDS > 1 else 0


def place_of(key: int, piece: int) -> int:
    return mem[key + word_of(piece)] >> mem[piece + Piece.shift] & mem[piece + Piece.mask]


def tag_of(key: int) -> int:
    return mem[key + LAST] & ~mem[Board.untagged] or NO_TAG


def copy(source: int, target: int) -> None:
    for word in range(KEY_WORDS):
        mem[target + word] = mem[source + word]


def bare(bits: int, word: int) -> int:
    return bits & mem[Board.untagged] if word == LAST else bits


def difference(first: int, second: int) -> int:
    bits = 0
    for word in range(KEY_WORDS):
        bits |= bare(mem[first + word] ^ mem[second + word], word)
    return bits


def stirred(bits: int) -> int:
    mixed = wrapping_multiply(bits, GOLDEN)
    return mixed ^ unsigned_shift_right(mixed, 32)


def long_hash(key: int) -> int:
    """Only its high bits are well mixed."""
    mixed = bare(mem[key], 0)
    for word in range(1, KEY_WORDS):
        mixed = stirred(mixed) ^ bare(mem[key + word], word)
    return wrapping_multiply(mixed, GOLDEN)


def scaled(hashed: int, count: int) -> int:
    """A hash's high bits as a number below `count`."""
    return unsigned_shift_right(hashed, 33) * count >> 31


def meets(key: int, option: int) -> int:
    if GENERATOR == BITBOARDS:
        code = mem[option + GoalOption.code]
        differing = 0
        for word in range(KEY_WORDS):
            differing |= (mem[key + word] ^ mem[code + Code.bits + word]) & mem[code + Code.mask + word]
        return differing == 0
    found = 0
    for piece in range(mem[option + GoalOption.first_piece], mem[option + GoalOption.last_piece], Piece.SIZE):
        found |= place_of(key, piece) == mem[option + GoalOption.place]
    return found


def is_goal(key: int) -> int:
    met = 0
    for option in range(mem[Board.goal_options], mem[Board.goal_options_end], GoalOption.SIZE):
        met |= meets(key, option)
        if mem[option + GoalOption.ends_subgoal]:
            if not met:
                return 0
            met = 0
    return 1
