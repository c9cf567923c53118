"""Runs the real `upcard` program in another process."""

import asyncio
import os
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryFile

from tests.support.forking import ForkedUpcard

UPCARD = [sys.executable, "-m", "upcard"]


def free_port(preferred=0):
    if preferred:
        with suppress(OSError), socket.create_server(("127.0.0.1", preferred)):
            return preferred
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


# Bound but never listening, so it is ours and refuses every connection.
_dead_end = socket.socket()
_dead_end.bind(("127.0.0.1", 0))
_DEAD_END = f"127.0.0.1:{_dead_end.getsockname()[1]}"

NOWHERE = {
    "UPCARD_CLOUDFLARED": f"{os.devnull}/cloudflared",
    "UPCARD_CLOUDFLARED_DOWNLOAD_URL": f"http://{_DEAD_END}/releases",
    "UPCARD_DISCORD_API_URL": f"http://{_DEAD_END}/api",
    "UPCARD_DISCORD_GATEWAY_URL": f"ws://{_DEAD_END}/gateway",
    "UPCARD_TWITCH_API_URL": f"http://{_DEAD_END}/helix",
    "UPCARD_TWITCH_AUTH_URL": f"http://{_DEAD_END}/oauth2",
    "UPCARD_TWITCH_EVENTSUB_URL": f"ws://{_DEAD_END}/ws",
}


def environment(variables=None):
    """Ours, with outside services pointing nowhere unless `variables` names a stand-in."""
    return {**os.environ, **NOWHERE, **{k: str(v) for k, v in (variables or {}).items()}}


def _start(args, variables, stdin, stdout, stderr):
    """Benchmarks get a new interpreter, and so do variables that only a new one would read."""
    args, env = [*map(str, args)], environment(variables)
    for_python = any(name.startswith(("PYTHON", "LC_")) for name in variables or ())
    if for_python or "PYTEST_CURRENT_TEST" not in os.environ:
        return subprocess.Popen(
            [*UPCARD, *args], env=env, stdin=stdin, stdout=stdout, stderr=stderr
        )
    return ForkedUpcard(args, env, stdin, stdout, stderr)


def upcard(*args, input="", env=None):
    """Runs a command to its end."""
    with ExitStack() as stack:
        files = [stack.enter_context(TemporaryFile("w+", encoding="utf-8")) for _ in range(3)]
        files[0].write(input)
        files[0].seek(0)
        process = _start(args, env, *files)
        try:
            status = process.wait(120)
        finally:
            process.kill()
        for file in files:
            file.seek(0)
        return subprocess.CompletedProcess(args, status, files[1].read(), files[2].read())


class Piped:
    """The program, with a pipe to its `stdin` and one from its `stdout`."""

    def __init__(self, *args):
        (their_input, typed), (printed, their_output) = os.pipe(), os.pipe()
        with os.fdopen(their_input) as stdin, os.fdopen(their_output, "w") as stdout:
            self._process = _start(args, None, stdin, stdout, sys.__stderr__)
        self.stdin = os.fdopen(typed, "w", encoding="utf-8")
        self.stdout = os.fdopen(printed, encoding="utf-8")

    def kill(self):
        self._process.kill()
        self._process.wait(60)
        with self.stdout, suppress(BrokenPipeError):
            self.stdin.close()


async def until(condition, seconds=30):
    """Waits for `condition()` to be true, and returns it. If it never is, says what it last saw."""
    give_up = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > give_up:
            cells = (cell.cell_contents for cell in getattr(condition, "__closure__", None) or ())
            seen = [repr(getattr(each, "output", each))[-1000:] for each in cells]
            raise TimeoutError(f"after {seconds} s, {condition} gave {value!r}; it read {seen}")
        await asyncio.sleep(0.02)
    return value


class Served:
    """`upcard serve`, on the same port across restarts. `output` holds all that it printed."""

    def __init__(self, env=None, args=()):
        self.env, self.args = env, args
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.output = ""
        self.process = None

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.kill()

    async def start(self):
        """Returns once it has printed its address, or has ended."""
        ours, theirs = os.pipe()
        with Path(os.devnull).open("rb") as nothing, os.fdopen(theirs, "wb") as output:
            args = ("serve", "--port", self.port, *self.args)
            self.process = _start(args, self.env, nothing, output, output)
        before = len(self.output)
        self._reader = asyncio.create_task(self._read(ours))
        await until(lambda: "/admin" in self.output[before:] or self._reader.done(), 90)

    async def _read(self, descriptor):
        lines = asyncio.StreamReader()
        with os.fdopen(descriptor, "rb") as pipe:
            await asyncio.get_running_loop().connect_read_pipe(
                lambda: asyncio.StreamReaderProtocol(lines), pipe
            )
            async for line in lines:
                self.output += line.decode()

    async def kill(self):
        self.process.kill()
        return await self.ended()

    async def terminate(self):
        self.process.terminate()
        return await self.ended()

    async def ended(self):
        """The exit status, once all that it printed has been read."""
        await until(lambda: self._reader.done() and self.process.poll() is not None, 60)
        return self.process.poll()
