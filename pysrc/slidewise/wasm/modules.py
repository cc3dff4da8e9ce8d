"""The top level of a program: its imports, constants, records and functions."""

import ast
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path

from .expressions import CompileError, Constant, Expressions, Value, outside
from .machine import ARGUMENT_WORDS

Settings = Mapping[str, Constant]  # they replace the constants of these names, in whichever module


def assigned_in(body: list[ast.stmt]) -> set[str]:
    nodes = (node for statement in body for node in ast.walk(statement))
    return {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}


@dataclass(eq=False)
class Function:
    node: ast.FunctionDef
    module: "Module"

    @cached_property
    def assigned(self) -> set[str]:
        return assigned_in(self.node.body)


@dataclass
class Module:
    file: str
    constants: dict[str, Constant] = field(default_factory=dict)
    records: dict[str, dict[str, int]] = field(default_factory=dict)
    functions: dict[str, Function] = field(default_factory=dict)
    exports: list[str] = field(default_factory=list)  # its own without an underscore, and any `import f as f`

    @contextmanager
    def blamed(self) -> Iterator[None]:
        try:
            yield
        except CompileError as error:
            raise error if error.file else CompileError(error.line, error.cause, self.file) from None

    def constant(self, node: ast.expr) -> Value:
        match node:
            case ast.Name(id=name) if name in self.constants:
                return Value.of(self.constants[name])
            case ast.Attribute(value=ast.Name(id=record), attr=name) if name in self.records.get(record, ()):
                return Value(offset=self.records[record][name])
        raise CompileError(node.lineno, f"`{ast.unparse(node)}` is not a known number here")


class _Constants(Expressions):
    def __init__(self, module: Module) -> None:
        super().__init__()
        self._module = module

    def name(self, node: ast.Name | ast.Attribute | ast.Subscript) -> Value:
        return self._module.constant(node)

    def inline(self, node: ast.Call, name: str, arguments: list[Value]) -> Value:
        raise outside(node, f"a call of `{name}` at the top level")

    def folded(self, node: ast.expr) -> int:
        value = self.value(node)
        if value.code:
            raise CompileError(node.lineno, f"`{ast.unparse(node)}` must be a constant")
        return value.offset


MACHINE = Module("machine.py", {"ARGUMENT_WORDS": ARGUMENT_WORDS}, {"Record": {"SIZE": 0}})


def parsed(source: str) -> ast.Module:
    try:
        return ast.parse(source)
    except SyntaxError as error:
        raise CompileError(error.lineno or 1, error.msg) from None


@cache
def parsed_file(path: Path) -> ast.Module:
    return parsed(path.read_text(encoding="utf-8"))


def imported_file(node: ast.ImportFrom, importer: Path | None) -> Path | None:
    """None for the machine, and for `typing`."""
    *folders, name = (node.module or "").split(".")
    if name in ("machine", "typing"):
        return None
    if importer and name and node.level:
        path = importer.parents[node.level - 1].joinpath(*folders, f"{name}.py")
        if path.is_file():
            return path
    raise outside(node)


def _check_signature(function: ast.FunctionDef) -> None:
    extras = function.args
    if extras.posonlyargs or extras.kwonlyargs or extras.vararg or extras.kwarg or extras.defaults:
        raise outside(function, "a parameter that is not plain and positional")
    if function.decorator_list or len(function.args.args) > ARGUMENT_WORDS:
        raise outside(function, f"a decorator, or a function of more than {ARGUMENT_WORDS} parameters,")


def _record(node: ast.ClassDef, module: Module) -> dict[str, int]:
    match node:
        case ast.ClassDef(bases=[ast.Name(id=base)], keywords=[], decorator_list=[]) if (
            base in module.records
        ):
            fields = dict(module.records[base])
        case _:
            raise outside(node, "a class that is not a record")
    for statement in node.body:
        match statement:
            case ast.Expr(value=ast.Constant(value=str())):
                pass
            case ast.Assign(
                targets=[ast.Name(id=name)], value=ast.Call(func=ast.Name(id="field"), args=[] | [_] as size)
            ) if name not in fields:
                fields[name] = fields["SIZE"]
                fields["SIZE"] += _Constants(module).folded(size[0]) if size else 1
            case _:
                raise outside(statement)
    return fields


class Program:
    """Reads modules, each once."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._modules: dict[Path, Module | None] = {}  # None while it is being read

    def file(self, path: Path) -> Module:
        self._modules[path] = None
        module = self._modules[path] = self.module(parsed_file(path), path)
        return module

    def module(self, tree: ast.Module, path: Path | None = None) -> Module:
        module = Module(path.name if path else "")
        with module.blamed():
            for node in tree.body:
                self._declare(node, module, path)
        return module

    def _declare(self, node: ast.stmt, module: Module, path: Path | None) -> None:
        match node:
            case ast.Expr(value=ast.Constant(value=str())):
                pass
            case ast.ClassDef(bases=[ast.Name(id="NamedTuple")]):
                pass  # only the host makes them, for settings
            case ast.ImportFrom():
                self._import(node, module, path)
            case ast.ClassDef():
                module.records[node.name] = _record(node, module)
            case ast.FunctionDef():
                _check_signature(node)
                module.functions[node.name] = Function(node, module)
                if not node.name.startswith("_"):
                    module.exports.append(node.name)
            case ast.AnnAssign(target=ast.Name(id=name), value=ast.Tuple(elts=[])):
                module.constants[name] = self._settings.get(name, ())
            case ast.Assign(targets=[ast.Name(id=name)]):
                module.constants[name] = self._settings.get(name, _Constants(module).folded(node.value))
            case _:
                raise outside(node)

    def _import(self, node: ast.ImportFrom, module: Module, importer: Path | None) -> None:
        path = imported_file(node, importer)
        if path is not None and path not in self._modules:
            self.file(path)
        source = MACHINE if path is None else self._modules[path]
        if source is None:
            raise outside(node, "a circle of imports")
        for alias in node.names:
            name = alias.asname or alias.name
            if alias.name in source.constants:
                module.constants[name] = source.constants[alias.name]
            elif alias.name in source.records:
                module.records[name] = source.records[alias.name]
            elif alias.name in source.functions:
                module.functions[name] = source.functions[alias.name]
                if alias.asname == alias.name:
                    module.exports.append(name)
            elif source is not MACHINE:
                raise CompileError(node.lineno, f"{source.file} has no `{alias.name}`")
