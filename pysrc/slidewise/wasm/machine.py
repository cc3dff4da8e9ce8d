"""What a program in the subset may import. CPython runs these definitions; the compiler has its own."""

import struct

ARGUMENT_WORDS = 8  # mem[0:8] carries the arguments and the result of a call from outside

# One memory, seen as signed 64-bit words, as unsigned 32-bit halves, and as bytes. A host makes it larger.
octets = memoryview(bytearray(8 * ARGUMENT_WORDS))
halves = octets.cast("I")
mem = octets.cast("q")


def field(words: int = 1) -> int:
    return words


class Record:
    """Names for the words of a record. Each field becomes its offset, and follows those of the base class."""

    SIZE = 0

    def __init_subclass__(cls) -> None:
        for name, words in list(vars(cls).items()):
            if not name.startswith("_"):
                setattr(cls, name, cls.SIZE)
                cls.SIZE += words

    @classmethod
    def packed(cls, **values: int) -> bytes:
        """For the host: one record. Fields that are not given are 0."""
        words = [0] * cls.SIZE
        for name, value in values.items():
            words[getattr(cls, name)] = value
        return struct.pack(f"<{cls.SIZE}q", *words)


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


def trailing_zeros(value: int) -> int:
    return (value & -value).bit_length() - 1 if value else 64
