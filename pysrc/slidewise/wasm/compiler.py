"""Compiles statements and functions. Calls are inlined, and loops over constants are unrolled."""

import ast
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from . import binary as op
from .expressions import CompileError, Constant, Expressions, Value, outside
from .modules import Function, Module, Program, Settings, assigned_in, parsed

MOST_UNROLLED = 4


@dataclass
class Frame:
    """One inlined call. A name is a local's number, or a constant for as long as that is known."""

    function: Function
    locals: dict[str, int] = field(default_factory=dict)
    constants: dict[str, Value] = field(default_factory=dict)
    lists: dict[str, list[int]] = field(default_factory=dict)  # each item is a local


class FunctionCompiler(Expressions):
    def __init__(self) -> None:
        super().__init__()
        self._frames: list[Frame] = []
        self._labels: list[str] = []  # what a branch to each enclosing block means

    def name(self, node: ast.Name | ast.Attribute | ast.Subscript) -> Value:
        frame = self._frames[-1]
        match node:
            case ast.Subscript():
                return Value(op.get(self._list_item(node)))
            case ast.Name(id=name) if name in frame.constants:
                return frame.constants[name]
            case ast.Name(id=name) if name in frame.locals:
                return Value(op.get(frame.locals[name]))
            case ast.Name(id=name) if name in frame.function.assigned:
                raise CompileError(node.lineno, f"`{name}` is read before it is assigned")
            case ast.Attribute(value=ast.Name(id=name)) if name in frame.constants:
                named_tuple = frame.constants[name].items
                if node.attr in getattr(named_tuple, "_fields", ()):
                    return Value.of(getattr(named_tuple, node.attr))
        return frame.function.module.constant(node)

    def _list_item(self, node: ast.Subscript) -> int:
        """The local that holds it."""
        items = self._frames[-1].lists.get(node.value.id) if isinstance(node.value, ast.Name) else None
        if items is None:
            raise outside(node)
        index = self.value(node.slice)
        if index.code or not 0 <= index.offset < len(items):
            raise outside(node, "an index that is not a constant within its list")
        return items[index.offset]

    def _new_list(self, name: str, length: ast.expr) -> bytes:
        count = self.value(length)
        if count.code:
            raise outside(length, "a list whose length is not a constant")
        if name in self._frames[-1].lists:
            raise outside(length, f"a second list called `{name}`")
        items = self._frames[-1].lists[name] = [self.new_local() for _ in range(count.offset)]
        return b"".join(op.constant(0) + op.put(local) for local in items)

    def inline(self, node: ast.Call, name: str, arguments: list[Value]) -> Value:
        function = self._frames[-1].function.module.functions.get(name)
        if function is None:
            raise outside(node, f"the function `{name}`")
        if any(frame.function is function for frame in self._frames):
            raise outside(node, "recursion")
        if len(arguments) != len(function.node.args.args):
            raise CompileError(node.lineno, f"`{name}` takes {len(function.node.args.args)} arguments")
        return Value(self.call(function, arguments))

    def call(self, function: Function, arguments: Sequence[Value]) -> bytes:
        frame, code = Frame(function), b""
        self._frames.append(frame)
        for parameter, argument in zip(function.node.args.args, arguments, strict=True):
            if argument.items is None and (argument.code or parameter.arg in function.assigned):
                code += argument.wide + op.put(self._local(parameter.arg))
            else:
                frame.constants[parameter.arg] = argument
        with self._inside("return"), function.module.blamed():
            code += op.BLOCK + op.I64 + self._block(function.node.body) + op.constant(0) + op.END
        self._frames.pop()
        return code

    @contextmanager
    def _inside(self, *labels: str) -> Iterator[None]:
        self._labels += labels
        yield
        del self._labels[-len(labels) :]

    def _levels_to(self, label: str) -> int:
        return self._labels[::-1].index(label)

    def _local(self, name: str) -> int:
        known = self._frames[-1].locals
        if name not in known:
            known[name] = self.new_local()
        return known[name]

    def _block(self, statements: Sequence[ast.stmt]) -> bytes:
        return b"".join(map(self._statement, statements))

    def _statement(self, node: ast.stmt) -> bytes:
        match node:
            case ast.Pass() | ast.Expr(value=ast.Constant(value=str())):
                return b""
            case ast.Expr(value=ast.Call()):
                return self.value(node.value).wide + op.DROP
            case ast.Assign(
                targets=[ast.Name(id=name)],
                value=ast.BinOp(left=ast.List(elts=[ast.Constant(value=0)]), op=ast.Mult(), right=length),
            ):
                return self._new_list(name, length)
            case (
                ast.Assign(targets=[target], value=value)
                | ast.AnnAssign(target=target, value=ast.expr() as value)
            ):
                return self._assign(target, self.value(value))
            case ast.AugAssign(target=ast.Subscript(value=ast.Name(id=array), slice=index)) if (
                view := op.VIEWS.get(array)
            ):
                address, items = self.value(index).address(view)
                keep, fetch = self.kept(Value(address, is_test=True))
                old = Value(fetch + op.NARROW + view.load(items))
                new = self.arithmetic(node, node.op, old, self.value(node.value))
                return keep + fetch + op.NARROW + new.wide + view.store(items)
            case ast.AugAssign(target=ast.Name() | ast.Subscript() as target):
                return self._assign(
                    target, self.arithmetic(node, node.op, self.name(target), self.value(node.value))
                )
            case ast.Return(value=value):
                return (self.value(value) if value else Value()).wide + op.branch(self._levels_to("return"))
            case ast.Break() | ast.Continue():
                label = "break" if isinstance(node, ast.Break) else "continue"
                if label not in self._labels or self._levels_to(label) > self._levels_to("return"):
                    raise CompileError(node.lineno, f"`{label}` is not in a loop")
                return op.branch(self._levels_to(label))
            case ast.If():
                return self._if(node)
            case ast.While(orelse=[]):
                return self._loop(self.value(node.test), b"", node.body)
            case ast.For(
                target=ast.Name(id=name), iter=ast.Call(func=ast.Name(id="range"), args=bounds), orelse=[]
            ):
                return self._for(node, name, [self.value(bound) for bound in bounds])
            case ast.For(target=ast.Name(id=name), orelse=[]) if name not in assigned_in(node.body):
                rounds = self.value_or_tuple(node.iter).items
                if rounds is not None:
                    return self._unrolled(name, rounds, node.body)
        raise outside(node)

    def _assign(self, target: ast.expr, value: Value) -> bytes:
        match target:
            case ast.Name(id=name) if name not in op.VIEWS:
                return value.wide + op.put(self._local(name))
            case ast.Subscript(value=ast.Name(id=array), slice=index) if view := op.VIEWS.get(array):
                (keep, fetch), (address, items) = self.kept(value), self.value(index).address(view)
                return keep + address + fetch + view.store(items)  # Python computes the value first
            case ast.Subscript():
                return value.wide + op.put(self._list_item(target))
        raise outside(target)

    def _if(self, node: ast.If) -> bytes:
        test = self.value_or_tuple(node.test)
        if not test.code:
            return self._block(node.body if test.offset else node.orelse)
        with self._inside("if"):
            yes, no = self._block(node.body), self._block(node.orelse)
        return test.test + op.IF + op.NO_RESULT + yes + (op.ELSE + no if no else b"") + op.END

    def _loop(self, test: Value, prologue: bytes, body: Sequence[ast.stmt]) -> bytes:
        """Tests once before the loop and then at its foot, which saves a jump in each round."""
        with self._inside("break", "again", "continue"):
            inner = op.BLOCK + op.NO_RESULT + prologue + self._block(body) + op.END
        loop = op.LOOP + op.NO_RESULT + inner + test.test + op.branch_if(0) + op.END
        return test.test + op.IF + op.NO_RESULT + loop + op.END

    def _for(self, node: ast.For, name: str, bounds: list[Value]) -> bytes:
        if not 1 <= len(bounds) <= 3:
            raise outside(node)
        if len(bounds) == 1:
            bounds = [Value(offset=0), *bounds]
        start, stop = bounds[:2]
        step = bounds[2] if len(bounds) == 3 else Value(offset=1)
        if step.code or not step.offset:
            raise outside(node, "a range whose step is zero or not a constant")
        if not start.code and not stop.code and name not in assigned_in(node.body):
            rounds = range(start.offset, stop.offset, step.offset)
            if rounds and not rounds[MOST_UNROLLED:]:
                return self._unrolled(name, rounds, node.body)
        counter, (keep_stop, fetch_stop) = self.new_local(), self.kept(stop)
        test = Value(op.get(counter) + fetch_stop + (op.LT if step.offset > 0 else op.GT), is_test=True)
        take = (
            op.get(counter)
            + op.put(self._local(name))
            + Value(op.get(counter), step.offset).wide
            + op.put(counter)
        )
        return start.wide + op.put(counter) + keep_stop + self._loop(test, take, node.body)

    def _unrolled(self, name: str, items: Sequence[Constant], body: Sequence[ast.stmt]) -> bytes:
        code, constants = b"", self._frames[-1].constants
        with self._inside("break", "continue"):
            for item in items:
                constants[name] = Value.of(item)
                # A number is also put in a local, where it can still be read after the loop.
                assignment = b"" if isinstance(item, tuple) else op.constant(item) + op.put(self._local(name))
                code += op.BLOCK + op.NO_RESULT + assignment + self._block(body) + op.END
        constants.pop(name, None)
        return op.BLOCK + op.NO_RESULT + code + op.END


def exported(module: Module) -> Iterator[tuple[str, tuple[int, bytes]]]:
    """The parts for `binary.module`, one at a time, so that a caller can pause between them."""
    for name in module.exports:
        compiler, function = FunctionCompiler(), module.functions[name]
        arguments = [Value(op.FALSE_32 + op.WORDS.load(word)) for word in range(len(function.node.args.args))]
        code = op.FALSE_32 + compiler.call(function, arguments) + op.WORDS.store(0)
        yield name, (compiler.local_count, code)


def compile_source(source: str, settings: Settings) -> bytes:
    return op.module(dict(exported(Program(settings).module(parsed(source)))))
