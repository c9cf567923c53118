"""Opens the dashboard in the host's browser."""

import os
import sys
import threading
import webbrowser
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

LAUNCH_SECONDS = 5


def open_dashboard(link: str, home: Path, wanted: bool | None, *, wait: bool = False) -> None:
    """Only ever at a desktop. With no wish either way, once for each data folder."""
    opened_before = home / "dashboard-opened"
    if wanted is False or not is_at_desktop() or (wanted is None and opened_before.exists()):
        return
    with suppress(OSError):
        opened_before.touch()
    # In a thread, as some browsers do not return until they are closed.
    opening = threading.Thread(target=webbrowser.open, args=(link,), daemon=True)
    opening.start()
    if wait:
        opening.join(LAUNCH_SECONDS)


def is_at_desktop() -> bool:
    """Someone is looking at this machine's own screen: it is no service, pipe or remote shell."""
    streams = (sys.stdin, sys.stdout)
    return all(each and each.isatty() for each in streams) and has_screen(sys.platform, os.environ)


def has_screen(platform: str, variables: Mapping[str, str]) -> bool:
    if variables.get("SSH_CONNECTION"):
        return False
    return platform in ("win32", "darwin") or any(
        map(variables.get, ("DISPLAY", "WAYLAND_DISPLAY"))
    )
