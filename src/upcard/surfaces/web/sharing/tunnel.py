"""Runs one Cloudflare quick tunnel, and asks its metrics port how it is doing."""

import asyncio
import os
import re
import signal
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import aiohttp

from upcard.text.cleaning import clean

_METRICS_LINE = re.compile(r"Starting metrics server on (127\.0\.0\.1:\d+)/metrics")
_TIMEOUT = aiohttp.ClientTimeout(total=3)
_LONGEST_REASON = 200


class Tunnel:
    def __init__(self, output: asyncio.StreamReader) -> None:
        self._metrics = ""
        self.last_line = ""  # when cloudflared gives up, its last line says why
        self.ended = asyncio.create_task(self._read(output))

    async def _read(self, output: asyncio.StreamReader) -> None:
        while not output.at_eof():
            with suppress(ValueError):  # a line that is too long
                line = (await output.readline()).decode(errors="replace")
                if found := _METRICS_LINE.search(line):
                    self._metrics = self._metrics or f"http://{found[1]}"
                # A failed request is logged with its address, which may hold an invitation.
                said = clean(re.sub(r"(://[^/\s]+)/[^\s\"]*", r"\1", line))
                self.last_line = said[:_LONGEST_REASON] or self.last_line

    async def _ask(self, path: str) -> dict[str, object]:
        if self._metrics:
            with suppress(aiohttp.ClientError, TimeoutError, ValueError, TypeError):
                async with aiohttp.request("GET", self._metrics + path, timeout=_TIMEOUT) as answer:
                    return dict(await answer.json(content_type=None))  # it is sent as plain text
        return {}

    async def url(self) -> str | None:
        """Returns the public address, once Cloudflare has given one."""
        name = str((await self._ask("/quicktunnel")).get("hostname") or "")
        return f"https://{name.removeprefix('https://')}" if name else None

    async def is_ready(self) -> bool:
        """Says whether cloudflared is connected to Cloudflare just now."""
        return bool((await self._ask("/ready")).get("readyConnections"))


def _arguments(port: int) -> list[str]:
    return [
        "tunnel",
        "--no-autoupdate",
        *("--config", os.devnull),  # the host's own config.yml could send guests elsewhere
        *("--protocol", "auto"),  # or a quick tunnel tries only UDP, which many networks block
        *("--metrics", "127.0.0.1:0"),
        *("--url", f"http://127.0.0.1:{port}"),
    ]


@asynccontextmanager
async def open_tunnel(program: str, port: int) -> AsyncIterator[Tunnel]:
    """Runs cloudflared towards a port of this computer, until the block is left."""
    # TUNNEL_ variables are cloudflared's options, and ours hold tokens.
    variables = {k: v for k, v in os.environ.items() if not k.startswith(("TUNNEL_", "UPCARD_"))}
    tether = await asyncio.create_subprocess_exec(
        *(sys.executable, "-I", "-S", Path(__file__).with_name("tether.py")),
        *(program, *_arguments(port)),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
        env=variables,
        start_new_session=True,
    )
    assert tether.stdin and tether.stdout
    tunnel = Tunnel(tether.stdout)
    try:
        yield tunnel
    finally:
        tether.stdin.close()
        if not (await asyncio.wait([tunnel.ended], timeout=2))[0] and sys.platform != "win32":
            with suppress(OSError):  # the tether was itself killed, and cloudflared runs on
                os.killpg(tether.pid, signal.SIGKILL)
        tunnel.ended.cancel()
        with suppress(TimeoutError):
            async with asyncio.timeout(2):
                await tether.wait()
