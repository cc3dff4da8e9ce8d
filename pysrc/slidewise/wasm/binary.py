"""WebAssembly's binary format: the few instructions that we use, and a module around them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

I64, NO_RESULT = b"\x7e", b"\x40"
BLOCK, LOOP, IF, ELSE, END, DROP, SELECT = b"\x02", b"\x03", b"\x04", b"\x05", b"\x0b", b"\x1a", b"\x1b"
EQZ, EQ, NE, LT, GT, LE, GE = b"\x50", b"\x51", b"\x52", b"\x53", b"\x55", b"\x57", b"\x59"
ADD, SUB, MUL, DIV, REM = b"\x7c", b"\x7d", b"\x7e", b"\x7f", b"\x81"
AND, OR, XOR, SHL, SHR, SHR_UNSIGNED = b"\x83", b"\x84", b"\x85", b"\x86", b"\x87", b"\x88"
# Comparisons give, and branches and addresses take, 32 bits.
NOT_32, AND_32, SHL_32, NARROW, WIDEN = b"\x45", b"\x71", b"\x74", b"\xa7", b"\xad"
LEADING_ZEROS, TRAILING_ZEROS, BIT_COUNT = b"\x79", b"\x7a", b"\x7b"
TRUE_32, FALSE_32 = b"\x41\x01", b"\x41\x00"
I32 = b"\x7f"


def unsigned(number: int) -> bytes:
    return bytes([number]) if number < 0x80 else bytes([number & 0x7F | 0x80]) + unsigned(number >> 7)


def signed(number: int) -> bytes:
    return (
        bytes([number & 0x7F]) if -64 <= number < 64 else bytes([number & 0x7F | 0x80]) + signed(number >> 7)
    )


def constant(number: int) -> bytes:
    return b"\x42" + signed(number)


def get(local: int) -> bytes:
    return b"\x20" + unsigned(local)


def put(local: int) -> bytes:
    return b"\x21" + unsigned(local)


def branch(levels: int) -> bytes:
    return b"\x0c" + unsigned(levels)


def branch_if(levels: int) -> bytes:
    return b"\x0d" + unsigned(levels)


class View(NamedTuple):
    """The memory as an array of items of 2**scale bytes."""

    scale: int
    loading: bytes
    storing: bytes

    @property
    def to_address(self) -> bytes:
        return NARROW + (b"\x41" + bytes([self.scale]) + SHL_32 if self.scale else b"")

    def load(self, items: int) -> bytes:
        return self.loading + bytes([self.scale]) + unsigned(items << self.scale)

    def store(self, items: int) -> bytes:
        return self.storing + bytes([self.scale]) + unsigned(items << self.scale)


WORDS = View(3, b"\x29", b"\x37")
VIEWS = {"mem": WORDS, "halves": View(2, b"\x35", b"\x3e"), "octets": View(0, b"\x31", b"\x3c")}


def _sized(content: bytes) -> bytes:
    return unsigned(len(content)) + content


def _vector(items: Sequence[bytes]) -> bytes:
    return unsigned(len(items)) + b"".join(items)


def module(functions: Mapping[str, tuple[int, bytes]]) -> bytes:
    """From each function's count of locals and its code. All are exported, and so is one page of memory."""
    exports = [_sized(name.encode()) + b"\x00" + unsigned(index) for index, name in enumerate(functions)]
    sections = {
        1: [b"\x60\x00\x00"],  # the one type: no parameters, no results
        3: [b"\x00"] * len(functions),
        5: [b"\x00\x01"],
        7: [*exports, _sized(b"mem") + b"\x02\x00"],
        10: [_sized(_vector([unsigned(count) + I64]) + code + END) for count, code in functions.values()],
    }
    return b"\0asm\x01\0\0\0" + b"".join(
        bytes([kind]) + _sized(_vector(items)) for kind, items in sections.items()
    )
