"""Runs a compiled module: on the browser's own engine under Pyodide, and on wasmtime under CPython."""

import atexit
import struct
import sys
import weakref
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any

from .machine import ARGUMENT_WORDS

PAGE_WORDS = 8192
MOST_WORDS = 2**29 - PAGE_WORDS


class Unavailable(Exception):
    """WebAssembly cannot be had here."""


class Instance(ABC):
    """A running module and its `mem`. Addresses are counted in 64-bit words."""

    words = PAGE_WORDS

    @abstractmethod
    def read(self, start: int, count: int) -> bytes: ...

    @abstractmethod
    def write(self, start: int, data: bytes) -> None: ...

    @abstractmethod
    def _run(self, name: str) -> None: ...

    @abstractmethod
    def _grow(self, pages: int) -> None: ...

    @abstractmethod
    def close(self) -> None:
        """Let go of the memory now, whoever still refers to this object."""

    def reserve(self, words: int) -> None:
        """Grow the memory to at least this size, or raise MemoryError."""
        if words > MOST_WORDS:
            raise MemoryError
        if words > self.words:
            pages = (words - self.words + PAGE_WORDS - 1) // PAGE_WORDS
            self._grow(pages)
            self.words += pages * PAGE_WORDS

    def numbers(self, start: int, count: int) -> tuple[int, ...]:
        return struct.unpack(f"<{count}q", self.read(start, count))

    def put(self, start: int, *numbers: int) -> None:
        self.write(start, packed(*numbers))

    def call(self, name: str, *arguments: int) -> int:
        self.write(0, packed(*arguments).ljust(8 * ARGUMENT_WORDS, b"\0"))
        self._run(name)
        return self.numbers(0, ARGUMENT_WORDS)[0]


def packed(*numbers: int) -> bytes:
    return struct.pack(f"<{len(numbers)}q", *numbers)


class BrowserInstance(Instance):
    def __init__(self, module: Any) -> None:
        import js

        self._exports = js.WebAssembly.Instance.new(module).exports
        self._functions: dict[str, Callable[[], object]] = {}
        self._new_bytes = js.Uint8Array.new
        self._view_memory()

    def _view_memory(self) -> None:
        """Each call from Python into JavaScript is slow, so the view that every `call` needs is kept."""
        whole = self._new_bytes(self._exports.mem.buffer)
        self._subarray = whole.subarray
        self._arguments = self._subarray(0, 8 * ARGUMENT_WORDS)

    def _view(self, start: int, size: int) -> Any:
        if start == 0 and size == 8 * ARGUMENT_WORDS:
            return self._arguments
        return self._subarray(8 * start, 8 * start + size)

    def read(self, start: int, count: int) -> bytes:
        return bytes(self._view(start, 8 * count).to_bytes())

    def write(self, start: int, data: bytes) -> None:
        self._view(start, len(data)).assign(data)

    def _run(self, name: str) -> None:
        if name not in self._functions:
            self._functions[name] = getattr(self._exports, name)
        self._functions[name]()

    def close(self) -> None:
        import js
        from pyodide.ffi import JsException

        size = 8 * self.words
        vars(self).clear()  # the memory lives for as long as any proxy of its instance, views or functions
        # Only JavaScript's garbage collector frees it, and that waits until as much again has been allocated.
        # Allocating a buffer that is never touched costs nothing, and triggers it before the next search.
        with suppress(JsException):
            js.ArrayBuffer.new(size)

    def _grow(self, pages: int) -> None:
        from pyodide.ffi import JsException

        # Not called as a method, since Pyodide keeps the object of the last JavaScript method call alive.
        grow = self._exports.mem.grow
        try:
            grow(pages)
        except JsException:
            raise MemoryError from None
        self._view_memory()


class WasmtimeInstance(Instance):
    def __init__(self, engine: Any, module: Any) -> None:
        import wasmtime

        self._store = wasmtime.Store(engine)
        self._free = weakref.finalize(self, self._store.close)
        try:
            self._exports: Any = wasmtime.Instance(self._store, module, []).exports(self._store)
        except wasmtime.WasmtimeError as error:  # under a cap on address space, for one
            raise Unavailable(str(error)) from None
        self._view_memory()

    def _view_memory(self) -> None:
        self._bytes = memoryview(self._exports["mem"].get_buffer_ptr(self._store)).cast("B")

    def read(self, start: int, count: int) -> bytes:
        return bytes(self._bytes[8 * start : 8 * (start + count)])

    def write(self, start: int, data: bytes) -> None:
        self._bytes[8 * start : 8 * start + len(data)] = data

    def _run(self, name: str) -> None:
        self._exports[name](self._store)

    def close(self) -> None:
        self._bytes.release()
        self._free()

    def _grow(self, pages: int) -> None:
        import wasmtime

        try:
            self._exports["mem"].grow(self._store, pages)
        except wasmtime.WasmtimeError:
            raise MemoryError from None
        self._view_memory()


def load(binary: bytes) -> Callable[[], Instance]:
    """Returns a function that makes instances of the module. Raises Unavailable if nothing can run it."""
    return _load_in_browser(binary) if sys.platform == "emscripten" else _load_in_wasmtime(binary)


def _load_in_browser(binary: bytes) -> Callable[[], Instance]:
    import js
    from pyodide.ffi import JsException, to_js

    def guarded(action: Callable[[], Any]) -> Any:
        try:
            return action()
        except JsException as error:
            raise Unavailable(str(error)) from None

    module = guarded(lambda: js.WebAssembly.Module.new(to_js(binary)))
    return lambda: guarded(lambda: BrowserInstance(module))


def _load_in_wasmtime(binary: bytes) -> Callable[[], Instance]:
    try:
        import wasmtime
    except (ImportError, OSError, RuntimeError) as error:  # not installed, or not built for this machine
        raise Unavailable(f"wasmtime cannot be loaded ({error})") from None
    engine = _wasmtime_engine()
    module = wasmtime.Module(engine, binary)

    def instance() -> Instance:
        return WasmtimeInstance(engine, module)

    weakref.finalize(instance, module.close)
    return instance


@cache
def _wasmtime_engine() -> Any:
    import wasmtime

    config = wasmtime.Config()
    # Its pool of threads does not survive a fork, after which a child that compiled would wait for ever.
    config.parallel_compilation = False
    engine = wasmtime.Engine(config)
    # Left to the interpreter's last clean-up, it would be closed after wasmtime itself is gone.
    atexit.register(engine.close)
    return engine
