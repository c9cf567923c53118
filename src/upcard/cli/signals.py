"""Turns each way of ending the program into an orderly stop."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager


@contextmanager
def stopping_on_signals(stop: Callable[[], object]) -> Iterator[None]:
    """Calls `stop`, from any thread, on Ctrl+C, Ctrl+Break, SIGTERM or the window's closing."""
    numbers = [signal.SIGINT, signal.SIGTERM]
    with ExitStack() as undo:
        if sys.platform == "win32":
            numbers.append(signal.SIGBREAK)
            undo.enter_context(_stopping_on_close(stop))
        elif signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # as nohup sets it
            numbers.append(signal.SIGHUP)
        for number in numbers:
            # Not loop.add_signal_handler, which Windows lacks.
            undo.callback(signal.signal, number, signal.signal(number, lambda *_: stop()))
        yield


if sys.platform == "win32":
    import ctypes
    import threading
    from ctypes import wintypes

    _CTRL_CLOSE_EVENT = 2
    _handlers: list[object] = []  # Windows may still be inside one while Python exits

    @contextmanager
    def _stopping_on_close(stop: Callable[[], object]) -> Iterator[None]:
        """Stops the server when its window is closed, for which Windows allows five seconds."""
        stopped = threading.Event()

        def on_event(event: int) -> bool:
            if event != _CTRL_CLOSE_EVENT or stopped.is_set():
                return False
            stop()
            return stopped.wait()

        handler = ctypes.WINFUNCTYPE(wintypes.BOOL, wintypes.DWORD)(on_event)
        _handlers.append(handler)
        ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, True)
        try:
            yield
        finally:
            stopped.set()
