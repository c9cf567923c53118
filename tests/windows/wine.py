"""Runs Windows programs in the Wine prefix that scripts/test-windows has made."""

import os
import subprocess
import termios
import time
from pathlib import Path

from tests.support.program import environment
from tests.support.terminal import Terminal

ROOT = Path(__file__).parents[2]
DRIVE = Path(os.environ["WINEPREFIX"]) / "drive_c"
PYTHON = ("wine", DRIVE / "python" / "python.exe")
UPCARD = (*PYTHON, "-m", "upcard")


def windows(path):
    return f"Z:{path}".replace("/", "\\")


def variables(**more):
    ours = environment()
    return ours | {
        "LC_ALL": "C.UTF-8",
        "WINEPATH": r"C:\python;C:\python\Library\bin",
        "PYTHONPATH": rf"{windows(ROOT / 'src')};C:\libraries",
        "UPCARD_HOME": windows(f"{ours['UPCARD_HOME']} do José"),
        **more,
    }


class Console(Terminal):
    """Wine's own console, on a terminal."""

    def __init__(self, *command, cwd=None, **more):
        super().__init__(*command, env=variables(**more), cwd=cwd)

    def type(self, keys, to_a_prompt=True):
        # Until a program first reads, Wine leaves the keys to Linux's line editor.
        give_up = time.monotonic() + 30
        while to_a_prompt and termios.tcgetattr(self._window)[3] & termios.ICANON:
            assert time.monotonic() < give_up, f"Nothing reads the keys:\n{self.screen}"
            time.sleep(0.05)
        super().type(keys)


def run(*command, input="", cwd=None, **more):
    """Runs to its end, on pipes. Both streams are in `stdout`."""
    return subprocess.run(
        list(map(str, command)),
        input=input,
        cwd=cwd,
        env=variables(**more),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        timeout=280,
    )
