"""Talks a host through a sign-in at a terminal."""

import sys
from collections.abc import Iterable
from getpass import getpass

from upcard.status import english
from upcard.text.phrases import Phrase

IF_RUNNING = "If it is running already, press Reconnect on the dashboard."


def print_steps(steps: Iterable[Phrase]) -> None:
    for number, step in enumerate(steps, 1):
        print(f"{number}.", english(step).replace("`", "").replace("\n", "\n   "))
    print()


def ask_secret(prompt: str) -> str:
    """Reads a line without showing it. Returns an empty one if the input has ended."""
    try:
        return _read_hidden(prompt)
    except EOFError:
        return ""


if sys.platform == "win32":
    import ctypes
    import msvcrt
    from ctypes import wintypes

    _ENABLE_ECHO_INPUT = 0x4

    def _read_hidden(prompt: str) -> str:
        """Reads a hidden line with the console's editor, where Ctrl+V pastes; getpass cannot."""
        kernel = ctypes.windll.kernel32
        console = wintypes.HANDLE(msvcrt.get_osfhandle(sys.stdin.fileno()))
        mode = wintypes.DWORD()
        if not kernel.GetConsoleMode(console, ctypes.byref(mode)):
            return input(prompt)  # NUL passes for a terminal
        kernel.SetConsoleMode(console, mode.value & ~_ENABLE_ECHO_INPUT)
        try:
            return input(prompt)
        finally:
            kernel.SetConsoleMode(console, mode)
            print()

else:
    _read_hidden = getpass
