"""Runs a program of the subset as the Python that it is: where WebAssembly cannot be had, and in tests."""

import ast
from pathlib import Path
from typing import Any, NamedTuple

from . import machine
from .hosts import PAGE_WORDS, Instance
from .modules import Settings, imported_file, parsed_file

FORMATS = {"octets": "B", "halves": "I", "mem": "q"}


class Interpreted(Instance):
    """Its modules are its own copies, so that it has its own settings and memory."""

    def __init__(self, path: Path, settings: Settings) -> None:
        self._settings = settings
        # The globals of each module, by its file. None stands for `machine`.
        self._scopes: dict[Path | None, dict[str, Any]] = {None: vars(machine) | {"NamedTuple": NamedTuple}}
        self._root = self._scope(path)
        self._memory = bytearray()
        self._views: list[memoryview] = []
        self._grow(1)

    def _scope(self, path: Path | None) -> dict[str, Any]:
        if path and path not in self._scopes:
            scope = self._scopes[path] = {"__name__": path.stem}
            for node in parsed_file(path).body:
                match node:
                    case ast.ImportFrom():
                        source = self._scope(imported_file(node, path))
                        scope |= {alias.asname or alias.name: source[alias.name] for alias in node.names}
                    case (
                        ast.Assign(targets=[ast.Name(id=name)]) | ast.AnnAssign(target=ast.Name(id=name))
                    ) if name in self._settings:
                        scope[name] = self._settings[name]
                    case _:
                        exec(compile(ast.Module([node], []), path, "exec"), scope)
        return self._scopes[path]

    def read(self, start: int, count: int) -> bytes:
        return bytes(self._memory[8 * start : 8 * (start + count)])

    def write(self, start: int, data: bytes) -> None:
        self._memory[8 * start : 8 * start + len(data)] = data

    def _run(self, name: str) -> None:
        function = self._root[name]
        mem = self._root["mem"]
        result = function(*mem[: function.__code__.co_argcount])
        mem[0] = 0 if result is None else result

    def _release(self) -> None:
        for view in self._views:
            view.release()

    def _grow(self, pages: int) -> None:
        self._release()  # an array that is being viewed cannot be resized
        self._memory += bytes(8 * PAGE_WORDS * pages)
        views = {name: memoryview(self._memory).cast(code) for name, code in FORMATS.items()}  # type: ignore[call-overload]
        self._views = list(views.values())
        for scope in self._scopes.values():
            scope |= views

    def close(self) -> None:
        self._release()
        self._memory = bytearray()
