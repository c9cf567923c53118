"""One page's socket. Frames queue up for it, so that nobody ever waits for a slow reader."""

import asyncio
from contextlib import suppress
from enum import IntEnum

from aiohttp import WSMsgType, web

from upcard.surfaces.web import limits

# On the refusal of a socket, it tells a page to stop trying.
UNKNOWN_HEADER = {"Upcard-Unknown": "1"}


class CloseCode(IntEnum):
    """Tells a page why its socket was closed. It comes back after any code but the last."""

    STOPPING = 1001
    UNREADABLE = 1008
    CROWDED = 4000
    UNKNOWN = 4001  # its player was forgotten or put out, or its overlay link replaced


class Watcher:
    def __init__(
        self, request: web.Request, client: str, *, account: str = "", compress: bool = False
    ) -> None:
        self.client = client
        self.application = request.app  # the host's or the guests'
        self.account = account  # none on an overlay
        self.socket = web.WebSocketResponse(
            timeout=1, heartbeat=30, compress=compress, max_msg_size=limits.MESSAGE_BYTES
        )
        self._transport = request.transport
        self._unread: asyncio.Queue[bytes | CloseCode] = asyncio.Queue(limits.UNREAD_FRAMES)

    def send(self, frame: bytes | CloseCode) -> None:
        try:
            self._unread.put_nowait(frame)
        except asyncio.QueueFull:
            self.cut_off()

    def cut_off(self) -> None:
        if self._transport:
            self._transport.abort()

    async def deliver(self) -> None:
        with suppress(ConnectionError):
            while isinstance(frame := await self._unread.get(), bytes):
                await self.socket.send_frame(frame, WSMsgType.TEXT)
            await self.socket.close(code=frame)
