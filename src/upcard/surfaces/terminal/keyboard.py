"""Reads standard input a line at a time, without holding up the event loop."""

import asyncio
import io
import sys
import threading


def read_lines() -> asyncio.Queue[str]:
    """Reads typed lines in the background. An empty string marks the end of the input."""
    lines: asyncio.Queue[str] = asyncio.Queue()
    loop = asyncio.get_running_loop()
    # Not sys.stdin: a thread blocked on that would hold its lock while Python exits.
    # open() rather than FileIO, as it reads a Windows console in Unicode and not in its code page.
    binary = open(sys.stdin.fileno(), "rb", closefd=False)  # noqa: SIM115
    source = io.TextIOWrapper(binary, encoding="utf-8-sig", errors="replace")

    def read() -> None:
        for line in source:
            loop.call_soon_threadsafe(lines.put_nowait, line)
        loop.call_soon_threadsafe(lines.put_nowait, "")

    threading.Thread(target=read, daemon=True).start()
    return lines
