"""Compiles statements, functions and modules. Calls are inlined, and short constant loops are unrolled."""

import ast
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from . import binary as op
from .expressions import CompileError, Expressions, Value, outside
from .machine import ARGUMENT_WORDS

MOST_UNROLLED = 4


@dataclass
class Frame:
    """One inlined call. A name is a local's number, or a constant for as long as that is known."""

    function: ast.FunctionDef
    assigned: set[str]
    locals: dict[str, int] = field(default_factory=dict)
    constants: dict[str, Value] = field(default_factory=dict)


def _assigned(body: Sequence[ast.stmt]) -> set[str]:
    nodes = (node for statement in body for node in ast.walk(statement))
    return {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}


class FunctionCompiler(Expressions):
    def __init__(self, functions: Mapping[str, ast.FunctionDef], constants: Mapping[str, int]) -> None:
        super().__init__()
        self._functions, self._constants = functions, constants
        self._frames: list[Frame] = []
        self._labels: list[str] = []  # what a branch to each enclosing block means

    def name(self, node: ast.Name) -> Value:
        frame = self._frames[-1] if self._frames else None
        if frame and node.id in frame.constants:
            return frame.constants[node.id]
        if frame and node.id in frame.locals:
            return Value(op.get(frame.locals[node.id]))
        if node.id not in self._constants or (frame and node.id in frame.assigned):
            raise CompileError(node.lineno, f"`{node.id}` is not a known number here")
        return Value(offset=self._constants[node.id])

    def inline(self, node: ast.Call, name: str, arguments: list[Value]) -> Value:
        function = self._functions.get(name)
        if function is None:
            raise outside(node, f"the function `{name}`")
        if any(frame.function is function for frame in self._frames):
            raise outside(node, "recursion")
        if len(arguments) != len(function.args.args):
            raise CompileError(node.lineno, f"`{name}` takes {len(function.args.args)} arguments")
        return Value(self.call(function, arguments))

    def call(self, function: ast.FunctionDef, arguments: Sequence[Value]) -> bytes:
        frame, code = Frame(function, _assigned(function.body)), b""
        self._frames.append(frame)
        for parameter, argument in zip(function.args.args, arguments, strict=True):
            if argument.code or parameter.arg in frame.assigned:
                code += argument.wide + op.put(self._local(parameter.arg))
            else:
                frame.constants[parameter.arg] = argument
        with self._inside("return"):
            code += op.BLOCK + op.I64 + self._block(function.body) + op.constant(0) + op.END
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
            case (
                ast.Assign(targets=[target], value=value)
                | ast.AnnAssign(target=target, value=ast.expr() as value)
            ):
                return self._assign(target, self.value(value))
            case ast.AugAssign(target=ast.Subscript(value=ast.Name(id="mem"), slice=index)):
                address, words = self.value(index).address()
                keep, fetch = self.kept(Value(address, is_test=True))
                old = Value(fetch + op.NARROW + op.load(words))
                new = self.arithmetic(node, node.op, old, self.value(node.value))
                return keep + fetch + op.NARROW + new.wide + op.store(words)
            case ast.AugAssign(target=ast.Name() as target):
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
        raise outside(node)

    def _assign(self, target: ast.expr, value: Value) -> bytes:
        match target:
            case ast.Name(id=name) if name != "mem":
                return value.wide + op.put(self._local(name))
            case ast.Subscript(value=ast.Name(id="mem"), slice=index):
                (keep, fetch), (address, words) = self.kept(value), self.value(index).address()
                return keep + address + fetch + op.store(words)  # Python computes the value first
        raise outside(target)

    def _if(self, node: ast.If) -> bytes:
        test = self.value(node.test)
        with self._inside("if"):
            yes, no = self._block(node.body), self._block(node.orelse)
        if not test.code:
            return op.BLOCK + op.NO_RESULT + (yes if test.offset else no) + op.END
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
        start, stop, step = [*[Value()] * (len(bounds) == 1), *bounds, Value(offset=1)][:3]
        if step.code or not step.offset:
            raise outside(node, "a range whose step is zero or not a constant")
        if not start.code and not stop.code and name not in _assigned(node.body):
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

    def _unrolled(self, name: str, rounds: range, body: Sequence[ast.stmt]) -> bytes:
        code, constants = b"", self._frames[-1].constants
        with self._inside("break", "continue"):
            for number in rounds:
                constants[name] = Value(offset=number)
                assignment = op.constant(number) + op.put(self._local(name))
                code += op.BLOCK + op.NO_RESULT + assignment + self._block(body) + op.END
        del constants[name]
        return op.BLOCK + op.NO_RESULT + code + op.END


def _check_signature(function: ast.FunctionDef) -> None:
    extras = function.args
    if extras.posonlyargs or extras.kwonlyargs or extras.vararg or extras.kwarg or extras.defaults:
        raise outside(function, "a parameter that is not plain and positional")
    if function.decorator_list or len(function.args.args) > ARGUMENT_WORDS:
        raise outside(function, f"a decorator, or a function of more than {ARGUMENT_WORDS} parameters,")


def _declarations(
    source: str, settings: Mapping[str, int]
) -> tuple[dict[str, ast.FunctionDef], dict[str, int]]:
    try:
        tree = ast.parse(source)
    except SyntaxError as error:
        raise CompileError(error.lineno or 1, error.msg) from None
    functions: dict[str, ast.FunctionDef] = {}
    constants: dict[str, int] = {}
    for node in tree.body:
        match node:
            case ast.Expr(value=ast.Constant(value=str())):
                pass
            case ast.ImportFrom(module=str(module)) if module.rpartition(".")[2] == "machine":
                pass
            case ast.FunctionDef():
                _check_signature(node)
                functions[node.name] = node
            case ast.Assign(targets=[ast.Name(id=name)]):
                value = FunctionCompiler({}, constants).value(node.value)
                if value.code:
                    raise CompileError(node.lineno, f"`{name}` must be a constant")
                constants[name] = settings.get(name, value.offset)
            case _:
                raise outside(node)
    return functions, constants


def compile_source(source: str, settings: Mapping[str, int]) -> bytes:
    """A module that exports each function without a leading underscore. `settings` replace constants."""
    functions, constants = _declarations(source, settings)
    exported = {}
    for name, function in functions.items():
        if not name.startswith("_"):
            compiler = FunctionCompiler(functions, constants)
            arguments = [Value(op.FALSE_32 + op.load(word)) for word in range(len(function.args.args))]
            code = op.FALSE_32 + compiler.call(function, arguments) + op.store(0)
            exported[name] = compiler.local_count, code
    return op.module(exported)
