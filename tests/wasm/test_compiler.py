import ast
from array import array
from collections import namedtuple

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from slidewise.wasm import machine
from slidewise.wasm.compiler import compile_source
from slidewise.wasm.expressions import COUNTERS, HELPERS, CompileError
from slidewise.wasm.hosts import load

WORDS = 48
NAMES = ["a", "b", "c"]
CONSTANTS = [0, 1, 2, 3, -1, -7, 63, 64, 1000, 2**31, -(2**40), 2**63 - 1, -(2**63), True]
ITEMS = ["mem[9", "mem[9", "halves[18", "octets[72"]


def expression(random, depth, calls):
    def inner():
        return expression(random, depth - 1, calls)

    forms = [
        lambda: f"({inner()} {random.choice('+-+-*&|^')} {inner()})",
        lambda: f"({inner()} {random.choice(['//', '%'])} ({inner()} | 1))",
        lambda: f"({inner()} {random.choice(['<<', '>>'])} ({inner()} & 7))",
        lambda: f"({random.choice(['-', '~', 'not ', '+'])}{inner()})",
        lambda: f"({inner()} {random.choice(['<', '<=', '==', '!=', '>', '>='])} {inner()})",
        lambda: f"({inner()} < {inner()} <= {inner()})",
        lambda: (
            "(" + random.choice([" and ", " or "]).join(inner() for _ in range(random.randint(2, 3))) + ")"
        ),
        lambda: f"({inner()} if {inner()} else {inner()})",
        lambda: f"{random.choice([*HELPERS, 'min', 'max'])}({inner()}, {inner()})",
        lambda: f"{random.choice([*COUNTERS])}({inner()})",
        lambda: f"({inner()} {random.choice(['//', '%'])} {random.choice([1, 2, 8, 3])})",
        lambda: f"{random.choice(ITEMS)} + ({inner()} & 31)]",
        *[lambda: f"_helper({inner()}, {inner()}, {inner()})"] * calls,
    ]
    if depth and random.random() < 0.8:
        return random.choice(forms)()
    return random.choice([*NAMES * 3, "SETTING", *map(str, CONSTANTS[: random.choice([9, 9, 14])])])


def block(random, depth, calls, in_loop=False):
    def value():
        return expression(random, 2, calls)

    def nested(head, loop=in_loop):
        return [head, *("    " + line for line in block(random, depth - 1, calls, loop))]

    def counted_while():
        lines = nested(f"while rounds{depth} < 3 and {value()}:", True)
        return [f"rounds{depth} = 0", lines[0], f"    rounds{depth} += 1", *lines[1:]]

    bounds = ["3", "6", "0", "5, 1, -2", f"{value()} & 3", f"-2, {value()} & 3, 2", f"{value()} & 3, -1, -1"]
    forms = [
        lambda: [f"{random.choice(NAMES)} {random.choice(['=', '+=', '^=', '-='])} {value()}"],
        lambda: [f"mem[9 + ({value()} & 31)] {random.choice(['=', '+=', '|='])} {value()}"],
        lambda: [f"{random.choice(ITEMS)} + ({value()} & 31)] {random.choice(['=', '^='])} {value()} & 255"],
        lambda: [
            f"if {value()}:",
            "    " + random.choice([f"return {value()}", *["break", "continue"] * in_loop]),
        ],
    ]
    if depth:
        forms += [
            lambda: nested(f"if {value()}:") + nested("else:") * random.randint(0, 1),
            lambda: nested(f"for {random.choice(NAMES)} in range({random.choice(bounds)}):", True),
            counted_while,
        ]
    return [line for _ in range(random.randint(1, 3)) for line in random.choice(forms)()]


def program(random):
    lines = ["SETTING = 5"]
    for name, calls in (("_helper", 0), ("main", 1)):
        body = [*block(random, 1 + calls, calls), "return a ^ b ^ c"]
        lines += [f"def {name}(a: int, b: int, c: int) -> int:", *("    " + line for line in body)]
    return "\n".join(lines)


class OverflowChecks(ast.NodeTransformer):
    """The subset promises CPython's result only while every value fits in 64 bits."""

    def visit_BinOp(self, node):
        return ast.Call(ast.Name("checked", ast.Load()), [self.generic_visit(node)], [])

    visit_UnaryOp = visit_BinOp

    def visit_AugAssign(self, node):
        check = ast.parse(f"checked({node.target.id})").body if isinstance(node.target, ast.Name) else []
        return [self.generic_visit(node), *check]


def run_in_cpython(source, arguments):
    memory = array("q", range(WORDS))
    namespace = {name: getattr(machine, name) for name in (*HELPERS, *COUNTERS)}
    namespace |= {"octets": (octets := memoryview(memory).cast("B")), "halves": octets.cast("I")}
    namespace |= {"mem": memory, "checked": lambda value: array("q", [value])[0]}
    exec(compile(ast.fix_missing_locations(OverflowChecks().visit(ast.parse(source))), "", "exec"), namespace)
    return namespace["main"](*arguments), tuple(memory[machine.ARGUMENT_WORDS :])


@settings(max_examples=400)
@given(st.randoms(use_true_random=True).map(program), st.lists(st.integers(-99, 99), min_size=3, max_size=3))
def test_random_programs_give_what_cpython_gives(source, arguments):
    try:
        expected = run_in_cpython(source, arguments)
        binary = compile_source(source, {})
    except (OverflowError, CompileError) as error:
        assert isinstance(error, OverflowError) or "64 bits" in str(error)
        assume(False)
    instance = load(binary)()
    instance.write(0, array("q", range(WORDS)).tobytes())
    result = instance.call("main", *arguments)
    assert (result, instance.numbers(machine.ARGUMENT_WORDS, WORDS - machine.ARGUMENT_WORDS)) == expected


def test_a_setting_replaces_a_constant_and_what_follows_from_it():
    source = "SIZE = 1\nAREA = SIZE * SIZE\ndef area(): return AREA"
    assert load(compile_source(source, {"SIZE": 7}))().call("area") == 49


def test_loops_over_constant_tuples_are_unrolled_and_lists_become_locals():
    source = """
from typing import NamedTuple
class Term(NamedTuple):
    slot: int
    shifts: tuple[int, ...]
TERMS: tuple[Term, ...] = ()
def _shifted(number, term):
    total = 0
    for shift in term.shifts:
        total += number << shift
    return total if term.shifts else -1
def main(number):
    sums = [0] * 2
    for term in TERMS:
        sums[term.slot] += _shifted(number, term)
    return 1000 * sums[0].bit_count() + sums[1].bit_length()
"""
    term = namedtuple("Term", "slot shifts")
    terms = (term(0, (0, 4)), term(1, (9,)), term(1, ()))
    assert load(compile_source(source, {"TERMS": terms}))().call("main", 4) == 2011
    assert load(compile_source(source, {}))().call("main", 4) == 0


@pytest.mark.parametrize("line", ["return TERMS + 1", "return sums[2]", "return sums[a]", "other = [0] * a"])
def test_tuples_and_lists_are_only_for_what_is_known_when_compiling(line):
    with pytest.raises(CompileError, match=r"^line 4: "):
        compile_source(f"TERMS: tuple = ()\ndef main(a):\n    sums = [0] * 2\n    {line}", {})


def test_memory_grows_and_keeps_its_contents():
    instance = load(compile_source("def swap(at, new):\n old = mem[at]\n mem[at] = new\n return old", {}))()
    instance.call("swap", 100, 7)
    instance.reserve(1_000_000)
    assert [instance.call("swap", at, 1) for at in (100, 999_999, 999_999)] == [7, 0, 1]
    with pytest.raises(MemoryError):
        instance.reserve(2**30)


@pytest.mark.parametrize(
    "line",
    [
        "x = 1.5",
        "x = 'text'",
        "x = [1]",
        "x = a / 2",
        "x = a ** 2",
        "x = a in a",
        "x = a << 64",
        "x = a // 0",
        "x = 2 * 9223372036854775807",
        "x = unknown",
        "x = a.real",
        "x = mem[1:2]",
        "x = y = 1",
        "x, y = 1, 2",
        "print(a)",
        "main(a)",
        "_other(a, a)",
        "_other(b=a)",
        "for x in a: pass",
        "for x in range(0, 9, a): pass",
        "raise a",
        "break",
        "import os",
        "def inner(): pass",
        "x = (",
    ],
)
def test_anything_outside_the_subset_is_rejected_with_its_line(line):
    with pytest.raises(CompileError, match=r"^line 4: "):
        compile_source(f"def _other(b): return b\ndef main(a):\n    a += 1\n    {line}", {})


@pytest.mark.parametrize(
    "line", ["import os", "class A: pass", "X = mem[0]", "def f(a=1): pass", "def f(*a): pass"]
)
def test_the_top_level_is_checked_too(line):
    with pytest.raises(CompileError, match=r"^line 2: "):
        compile_source(f"ONE = 1\n{line}", {})
