"""A channel's games, live and read-only, for whoever has its link."""

from functools import partial

from aiohttp import web

from upcard.features.breaks.overlay_clearing import read_overlay
from upcard.pages import watching
from upcard.pages.rendering import page, script_data
from upcard.runtime.runtime import Runtime
from upcard.surfaces.web import frames
from upcard.surfaces.web.broadcast import Broadcast
from upcard.surfaces.web.site import SITE
from upcard.surfaces.web.watcher import UNKNOWN_HEADER, CloseCode, Watcher

routes = web.RouteTableDef()

_PATH = "/overlay/{token:[A-Za-z0-9_-]+}"


class OverlayPage(Watcher):
    def __init__(self, request: web.Request, client: str, token: str) -> None:
        super().__init__(request, client)
        self.token = token
        self.showing = b""


class OverlayBroadcast(Broadcast[OverlayPage]):
    """Sends every overlay of a channel the same frame, encoded once."""

    busy_rest_seconds = 0.2

    def __init__(self, runtime: Runtime, channel: str) -> None:
        super().__init__(runtime, channel)
        self._known: watching.Channel | None = None
        self._frame = b""

    async def refresh(self) -> None:
        overlays = set(self.watchers)
        channel = await watching.by_id(self.runtime, self.channel)
        if channel and channel != self._known:
            self._frame, self._known = await self._encode(), channel
        for overlay in overlays:
            if channel is None or overlay.token != channel.overlay_token:
                overlay.send(CloseCode.UNKNOWN)
            elif overlay.showing is not self._frame:
                overlay.showing = self._frame
                overlay.send(self._frame)
                self.runtime.note_overlay(self.channel)

    async def _encode(self) -> bytes:
        update, running = await self.runtime.look(partial(read_overlay, self.channel))
        games, voice = self.runtime.services.games, update.voice
        tables = [
            frames.for_player(frames.table(each, games, voice), None) for each in update.tables
        ]
        ends = round(running.ends_at.timestamp() * 1000) if running and running.ends_at else None
        on_break = {"ends": ends} if running else None
        return frames.encode("view", speech=frames.speech(voice), tables=tables, on_break=on_break)


@routes.get(_PATH)
async def show(request: web.Request) -> web.Response:
    site = request.app[SITE]
    channel = await watching.by_overlay(site.runtime, request.match_info["token"])
    if channel is None:
        return page("overlay_gone", await site.room_voice(), status=404)
    return page("overlay", channel.voice, data=script_data(site.runtime.services, channel.voice))


@routes.get(_PATH + "/socket")
async def watch(request: web.Request) -> web.StreamResponse:
    site = request.app[SITE]
    channel = await watching.by_overlay(site.runtime, request.match_info["token"])
    if channel is None:
        raise web.HTTPNotFound(headers=UNKNOWN_HEADER)
    overlay = OverlayPage(request, site.address.client(request), channel.overlay_token)
    async with site.hub.attend(request, OverlayBroadcast, channel.id, overlay):
        with site.runtime.services.overlay_open(channel.id):
            # An overlay has nothing to say, so any message ends it.
            await overlay.socket.receive()
    return overlay.socket
