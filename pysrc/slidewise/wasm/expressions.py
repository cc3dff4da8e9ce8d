"""Compiles expressions, folding whatever is constant."""

import ast
import operator
from collections.abc import Callable
from typing import NamedTuple

from . import binary as op
from . import machine

Folding = Callable[[int, int], int]
Constant = int | tuple["Constant", ...]

ARITHMETIC: dict[type[ast.AST], tuple[bytes, Folding]] = {
    ast.Add: (op.ADD, operator.add),
    ast.Sub: (op.SUB, operator.sub),
    ast.Mult: (op.MUL, operator.mul),
    ast.FloorDiv: (op.DIV, operator.floordiv),
    ast.Mod: (op.REM, operator.mod),
    ast.LShift: (op.SHL, operator.lshift),
    ast.RShift: (op.SHR, operator.rshift),
    ast.BitAnd: (op.AND, operator.and_),
    ast.BitOr: (op.OR, operator.or_),
    ast.BitXor: (op.XOR, operator.xor),
}
COMPARISONS: dict[type[ast.AST], tuple[bytes, Folding]] = {
    ast.Eq: (op.EQ, operator.eq),
    ast.NotEq: (op.NE, operator.ne),
    ast.Lt: (op.LT, operator.lt),
    ast.LtE: (op.LE, operator.le),
    ast.Gt: (op.GT, operator.gt),
    ast.GtE: (op.GE, operator.ge),
}
HELPERS: dict[str, tuple[bytes, Folding]] = {
    "wrapping_add": (op.ADD, machine.wrapping_add),
    "wrapping_multiply": (op.MUL, machine.wrapping_multiply),
    "wrapping_shift_left": (op.SHL, machine.wrapping_shift_left),
    "unsigned_shift_right": (op.SHR_UNSIGNED, machine.unsigned_shift_right),
}
COUNTERS: dict[str, tuple[bytes, Callable[[int], int]]] = {
    "trailing_zeros": (op.TRAILING_ZEROS, machine.trailing_zeros),
}
EXTREMES: dict[str, tuple[bytes, Folding]] = {"min": (op.LT, min), "max": (op.GT, max)}
BUILT_IN = {*HELPERS, *COUNTERS, *EXTREMES}
ITEMS_IN_REACH = 2**29


class CompileError(ValueError):
    """The source is outside the subset."""

    def __init__(self, line: int, cause: str, file: str = "") -> None:
        super().__init__(f"{file}, line {line}: {cause}" if file else f"line {line}: {cause}")
        self.line, self.cause, self.file = line, cause, file


def outside(node: ast.expr | ast.stmt, what: str = "") -> CompileError:
    return CompileError(
        node.lineno, f"{what or f'`{ast.unparse(node).splitlines()[0]}`'} is outside the subset"
    )


class Value(NamedTuple):
    """What `code` leaves on the stack, plus `offset`. Without code, it is a constant.

    A constant tuple has `items`, and its offset is its truth value.
    """

    code: bytes = b""
    offset: int = 0
    is_test: bool = False  # the code leaves a 32-bit 0 or 1
    items: tuple[Constant, ...] | None = None

    @classmethod
    def of(cls, constant: Constant) -> "Value":
        if isinstance(constant, tuple):
            return cls(offset=int(bool(constant)), items=constant)
        return cls(offset=int(constant))

    @property
    def wide(self) -> bytes:
        if not self.code:
            return op.constant(self.offset)
        code = self.code + op.WIDEN if self.is_test else self.code
        return code + op.constant(self.offset) + op.ADD if self.offset else code

    @property
    def test(self) -> bytes:
        return self.code if self.is_test else self.wide + op.EQZ + op.NOT_32

    def address(self, view: op.View) -> tuple[bytes, int]:
        """As an index: code for the address, and the items that the instruction itself adds."""
        if 0 <= self.offset < ITEMS_IN_REACH:
            return Value(self.code, 0, self.is_test).wide + view.to_address, self.offset
        return self.wide + view.to_address, 0


class Expressions:
    """The half of a function's compiler that gives values. A subclass supplies names and calls."""

    def __init__(self) -> None:
        self.local_count = 0

    def name(self, node: ast.Name | ast.Attribute | ast.Subscript) -> Value:
        raise NotImplementedError

    def inline(self, node: ast.Call, name: str, arguments: list[Value]) -> Value:
        raise NotImplementedError

    def new_local(self) -> int:
        self.local_count += 1
        return self.local_count - 1

    def kept(self, value: Value) -> tuple[bytes, bytes]:
        """For a value that is needed twice: code that computes it, and code that then fetches it."""
        local = self.new_local()
        return value.wide + op.put(local), op.get(local)

    def value(self, node: ast.expr) -> Value:
        """A number."""
        found = self.value_or_tuple(node)
        if found.items is not None:
            raise outside(node, f"the tuple `{ast.unparse(node)}` as a number")
        return found

    def value_or_tuple(self, node: ast.expr) -> Value:
        match node:
            case ast.Constant(value=int() as number):
                return _number(node, number)
            case ast.UnaryOp(op=ast.USub(), operand=ast.Constant(value=int() as number)):
                return _number(node, -number)
            case ast.Subscript(value=ast.Name(id=array)) if view := op.VIEWS.get(array):
                code, items = self.value(node.slice).address(view)
                return Value(code + view.load(items))
            case ast.Name() | ast.Attribute() | ast.Subscript():
                return self.name(node)
            case ast.BinOp():
                return self.arithmetic(node, node.op, self.value(node.left), self.value(node.right))
            case ast.UnaryOp():
                return self._unary(node, self.value(node.operand))
            case ast.Compare():
                return self._comparison(node, self.value(node.left), 0)
            case ast.BoolOp():
                return self._short_circuit(
                    isinstance(node.op, ast.And), [self.value(each) for each in node.values]
                )
            case ast.IfExp():
                test = self.value_or_tuple(node.test)
                if not test.code:
                    return self.value(node.body if test.offset else node.orelse)
                yes, no = self.value(node.body), self.value(node.orelse)
                return Value(test.test + op.IF + op.I64 + yes.wide + op.ELSE + no.wide + op.END)
            case ast.Call(func=ast.Attribute(attr="bit_count" | "bit_length") as method, args=[]):
                return _counted_bits(method.attr, self.value(method.value))
            case ast.Call(func=ast.Name(id=name), keywords=[]) if name in BUILT_IN:
                return self._call(node, name, [self.value(argument) for argument in node.args])
            case ast.Call(func=ast.Name(id=name), keywords=[]):
                return self.inline(node, name, [self.value_or_tuple(argument) for argument in node.args])
        raise outside(node)

    def arithmetic(self, node: ast.expr | ast.stmt, kind: ast.operator, left: Value, right: Value) -> Value:
        if type(kind) not in ARITHMETIC:
            raise outside(node)
        instruction, fold = ARITHMETIC[type(kind)]
        if not right.code:
            if instruction in (op.SHL, op.SHR) and not 0 <= right.offset < 64:
                raise outside(node, f"a shift by {right.offset}")
            if instruction in (op.DIV, op.REM) and not right.offset:
                raise outside(node, "a division by zero")
            if not left.code:
                return _number(node, fold(left.offset, right.offset))
            if instruction in (op.DIV, op.REM) and right.offset > 0 and right.offset.bit_count() == 1:
                bits = op.constant(right.offset.bit_length() - 1) + op.SHR
                return Value(
                    left.wide + (bits if instruction == op.DIV else op.constant(right.offset - 1) + op.AND)
                )
        if instruction in (op.DIV, op.REM):
            return self._floored(instruction, left, right)
        if instruction in (op.ADD, op.SUB) and abs(offset := fold(left.offset, right.offset)) < 2**62:
            # Constant terms gather in the offset, where a load or a store adds them for nothing.
            first, second = (Value(each.code, 0, each.is_test).wide for each in (left, right))
            if not right.code or (not left.code and instruction == op.ADD):
                return Value(second if right.code else first, offset)
            return Value(first + second + instruction, offset)
        return Value(left.wide + right.wide + instruction)

    def _floored(self, instruction: bytes, left: Value, right: Value) -> Value:
        """WebAssembly rounds towards zero and Python downwards. The remainder's sign tells when."""
        (set_left, dividend), (set_right, divisor) = self.kept(left), self.kept(right)
        set_rest, rest = self.kept(Value(dividend + divisor + op.REM))
        differs = (
            rest
            + op.EQZ
            + op.NOT_32
            + rest
            + divisor
            + op.XOR
            + op.constant(0)
            + op.LT
            + op.AND_32
            + op.WIDEN
        )
        quotient = dividend + divisor + op.DIV + differs + op.SUB
        remainder = rest + divisor + differs + op.MUL + op.ADD
        return Value(set_left + set_right + set_rest + (quotient if instruction == op.DIV else remainder))

    def _unary(self, node: ast.UnaryOp, operand: Value) -> Value:
        if isinstance(node.op, ast.Not):
            return (
                Value(operand.test + op.NOT_32, is_test=True)
                if operand.code
                else Value(offset=int(not operand.offset))
            )
        if isinstance(node.op, ast.Invert):
            return self.arithmetic(node, ast.BitXor(), operand, Value(offset=-1))
        return self.arithmetic(
            node, ast.Sub() if isinstance(node.op, ast.USub) else ast.Add(), Value(), operand
        )

    def _comparison(self, node: ast.Compare, left: Value, at: int) -> Value:
        if type(node.ops[at]) not in COMPARISONS:
            raise outside(node)
        (instruction, fold), right = COMPARISONS[type(node.ops[at])], self.value(node.comparators[at])
        if at + 1 < len(node.ops):
            keep, fetch = self.kept(right)
            first = Value(left.wide + keep + fetch + instruction, is_test=True)
            return self._short_circuit(True, [first, self._comparison(node, Value(fetch), at + 1)])
        if left.code or right.code:
            return Value(left.wide + right.wide + instruction, is_test=True)
        return Value(offset=int(fold(left.offset, right.offset)))

    def _short_circuit(self, is_and: bool, operands: list[Value]) -> Value:
        first, *others = operands
        if not others or (not first.code and bool(first.offset) != is_and):
            return first
        rest = self._short_circuit(is_and, others)
        if not first.code:
            return rest
        if first.is_test and rest.is_test:
            yes, no = (rest.code, op.FALSE_32) if is_and else (op.TRUE_32, rest.code)
            return Value(first.code + op.IF + op.I32 + yes + op.ELSE + no + op.END, is_test=True)
        keep, fetch = self.kept(first)
        yes, no = (rest.wide, fetch) if is_and else (fetch, rest.wide)
        return Value(keep + Value(fetch).test + op.IF + op.I64 + yes + op.ELSE + no + op.END)

    def _call(self, node: ast.Call, name: str, arguments: list[Value]) -> Value:
        if name in COUNTERS and len(arguments) == 1:
            (counting, count), (bits,) = COUNTERS[name], arguments
            return Value(bits.wide + counting) if bits.code else Value(offset=count(bits.offset))
        if name in COUNTERS or len(arguments) != 2:
            wanted = "one argument" if name in COUNTERS else "two arguments"
            raise CompileError(node.lineno, f"`{name}` takes {wanted}")
        left, right = arguments
        instruction, fold = (HELPERS | EXTREMES)[name]
        if not left.code and not right.code:
            return Value(offset=fold(left.offset, right.offset))
        if name in HELPERS:
            return Value(left.wide + right.wide + instruction)
        (set_left, first), (set_right, second) = self.kept(left), self.kept(right)
        return Value(set_left + set_right + first + second + first + second + instruction + op.SELECT)


def _counted_bits(method: str, bits: Value) -> Value:
    """`bit_count` or `bit_length`, of a number that is not negative."""
    if method == "bit_count":
        return Value(bits.wide + op.BIT_COUNT)
    return Value(op.constant(0) + bits.wide + op.LEADING_ZEROS + op.SUB, offset=64)


def _number(node: ast.expr | ast.stmt, number: int) -> Value:
    if not -(2**63) <= number < 2**63:
        raise CompileError(node.lineno, f"{number} does not fit in 64 bits")
    return Value(offset=int(number))
