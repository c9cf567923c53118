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
    """Opens the dashboard in a browser, at a desktop only, and by default once a data folder."""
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
    """Says whether someone is at this machine's screen, unlike in a service, pipe or shell."""
    streams = (sys.stdin, sys.stdout)
    return all(each and each.isatty() for each in streams) and has_screen(sys.platform, os.environ)


def has_screen(platform: str, variables: Mapping[str, str]) -> bool:
    if variables.get("SSH_CONNECTION"):
        return False
    return platform in ("win32", "darwin") or any(
        map(variables.get, ("DISPLAY", "WAYLAND_DISPLAY"))
    )
