"""What a program in the subset may import. CPython runs these definitions; the compiler has its own."""

from array import array

ARGUMENT_WORDS = 8  # mem[0:8] carries the arguments and the result of a call from outside

mem = array("q")


def _wrapped(value: int) -> int:
    return (value + 2**63) % 2**64 - 2**63


def wrapping_add(left: int, right: int) -> int:
    return _wrapped(left + right)


def wrapping_multiply(left: int, right: int) -> int:
    return _wrapped(left * right)


def wrapping_shift_left(value: int, count: int) -> int:
    return _wrapped(value << count % 64)


def unsigned_shift_right(value: int, count: int) -> int:
    return _wrapped(value % 2**64 >> count % 64)
