"""Tracks every open socket, by the channel that it watches."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from aiohttp import web

from upcard.runtime.runtime import Runtime
from upcard.surfaces.web import frames, limits
from upcard.surfaces.web.address import is_loopback
from upcard.surfaces.web.broadcast import Broadcast, W
from upcard.surfaces.web.room_broadcast import RoomBroadcast
from upcard.surfaces.web.watcher import CloseCode, Watcher


class Hub:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._broadcasts: dict[str, dict[type, Broadcast[Any]]] = {}  # by channel and kind
        self.watchers: set[Watcher] = set()
        runtime.watch(lambda update: self.wake(update.place.channel))

    def wake(self, channel: str) -> None:
        for broadcast in self._broadcasts.get(channel, {}).values():
            broadcast.changed.set()

    def tell(self, channel: str, frame: bytes) -> None:
        """Sends this to a room's players, and not to its overlays."""
        if broadcast := self._broadcasts.get(channel, {}).get(RoomBroadcast):
            broadcast.tell(frame)

    @asynccontextmanager
    async def attend(
        self, request: web.Request, kind: type[Broadcast[W]], channel: str, watcher: W
    ) -> AsyncIterator[None]:
        """Opens the socket and keeps it up to date, or closes it at once if it is one too many."""
        await watcher.socket.prepare(request)
        if not self._has_room_for(watcher):
            await watcher.socket.close(code=CloseCode.CROWDED)
            yield
            return

        kinds = self._broadcasts.setdefault(channel, {})
        if kind not in kinds:
            kinds[kind] = kind(self._runtime, channel)
        broadcast = kinds[kind]
        watcher.send(frames.encode("clock", now=self._runtime.services.clock().timestamp() * 1000))
        self.watchers.add(watcher)
        broadcast.watchers.add(watcher)
        broadcast.changed.set()
        delivery = asyncio.create_task(watcher.deliver())
        try:
            yield
        finally:
            self.watchers.remove(watcher)
            broadcast.watchers.remove(watcher)
            broadcast.changed.set()
            if not broadcast.watchers:
                kinds.pop(kind).task.cancel()
            if not kinds:
                del self._broadcasts[channel]
            # It may be in the middle of closing.
            watcher.send(CloseCode.STOPPING)
            if (await asyncio.wait([delivery], timeout=1))[1]:
                delivery.cancel()
                watcher.cut_off()

    def _has_room_for(self, newcomer: Watcher) -> bool:
        neighbours = sum(watcher.client == newcomer.client for watcher in self.watchers)
        tabs = sum(watcher.account == newcomer.account for watcher in self.watchers)
        return (
            len(self.watchers) < limits.SOCKETS
            and (neighbours < limits.SOCKETS_PER_ADDRESS or is_loopback(newcomer.client))
            and (tabs < limits.SOCKETS_PER_PLAYER or not newcomer.account)
        )

    async def close(self, application: web.Application) -> None:
        """Closes the sockets of one listener."""
        for watcher in self.watchers:
            if watcher.application is application:
                watcher.send(CloseCode.STOPPING)
