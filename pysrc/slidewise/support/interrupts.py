"""Keeps a Ctrl-C, which a finaliser would swallow, and which ctypes would turn into another error."""

import signal
import sys
from _thread import interrupt_main

TYPE_CHECKING = False
if TYPE_CHECKING:
    from threading import Timer


class Interrupts:
    """Within it, a Ctrl-C always ends as a KeyboardInterrupt. A program's own handler is left alone."""

    pressed = False

    def __init__(self, *, final: bool = False) -> None:
        self._final = final  # then a second Ctrl-C must not break into the way out
        self._repeats: list[Timer] = []

    def __enter__(self) -> None:
        self._handling = (
            sys.platform != "emscripten" and signal.getsignal(signal.SIGINT) is signal.default_int_handler
        )
        try:
            if self._handling:
                signal.signal(signal.SIGINT, self._on_signal)
                self._hook, sys.unraisablehook = sys.unraisablehook, self._on_swallowed
        except ValueError:  # called from a thread, to which no signal comes
            self._handling = False

    def __exit__(self, _kind: object, error: BaseException | None, _traceback: object) -> None:
        if not self._handling:
            return
        try:
            if self.pressed:
                signal.signal(signal.SIGINT, lambda *_: None)
            for repeat in self._repeats:
                repeat.cancel()
                repeat.join()
        finally:
            sys.unraisablehook = self._hook
            if not (self._final and self.pressed):
                signal.signal(signal.SIGINT, signal.default_int_handler)
        if self.pressed and not isinstance(error, KeyboardInterrupt):
            raise KeyboardInterrupt from None

    def _on_signal(self, *_: object) -> None:
        self.pressed = True
        raise KeyboardInterrupt

    def _on_swallowed(self, swallowed: "sys.UnraisableHookArgs") -> None:
        if not self.pressed:
            self._hook(swallowed)
        elif isinstance(swallowed.exc_value, KeyboardInterrupt):
            from threading import Timer

            repeat = Timer(0.01, interrupt_main)  # by when the finaliser has returned
            repeat.start()
            self._repeats.append(repeat)
