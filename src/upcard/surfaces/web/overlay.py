"""A channel's games, live and read-only, for whoever has its link."""

import asyncio
import time
from contextlib import ExitStack
from functools import partial

from aiohttp import web

from upcard.engine.look import SOURCES, Look
from upcard.features.overlay_answers.view import as_shown
from upcard.pages import watching
from upcard.pages.rendering import notice, page, script_data
from upcard.runtime import views
from upcard.runtime.runtime import Runtime
from upcard.surfaces.web import frames, look_frames
from upcard.surfaces.web.broadcast import Broadcast
from upcard.surfaces.web.overlay_view import OverlayView, read_view
from upcard.surfaces.web.site import SITE
from upcard.surfaces.web.watcher import UNKNOWN_HEADER, CloseCode, Watcher

routes = web.RouteTableDef()

_PATH = "/overlay/{token:[A-Za-z0-9_-]+}"
LEADERS_SECONDS = 2  # at least, between two readings


class OverlayPage(Watcher):
    def __init__(self, request: web.Request, client: str, token: str) -> None:
        super().__init__(request, client)
        self.token = token
        self.only = request.query.get("show")
        self.as_open = ExitStack()  # while the games are told that the screen shows SET's cards
        self._sent: dict[str, bytes] = {}

    def shows(self, look: Look) -> set[str]:
        """Returns the parts that it may draw."""
        if self.only:
            return {self.only}
        shown = {part for part in SOURCES if look.placement(part).spot != "hidden"}
        is_off = look.placement("top").spot == "usual" and not look.backdrop
        return set(shown - {"top"} if is_off else shown)

    def offer(self, kind: str, frame: bytes) -> bool:
        """Sends the frame unless it was the last of its kind, and says whether it did."""
        if is_new := self._sent.get(kind) != frame:
            self._sent[kind] = frame
            self.send(frame)
        return is_new


class OverlayBroadcast(Broadcast[OverlayPage]):
    """Sends every overlay of a channel the same frame, encoded once."""

    busy_rest_seconds = 0.2

    def __init__(self, runtime: Runtime, channel: str) -> None:
        super().__init__(runtime, channel)
        self._known: watching.Channel | None = None
        self._link = runtime.services.overlay_link
        self._view, self._version = OverlayView(), self._link.version
        self._look_frame = self._leaders_frame = b""
        self._leaders_due = 0.0
        self._reminder: asyncio.TimerHandle | None = None
        self._link.overlays.add(self.changed.set)
        self.task.add_done_callback(self._let_go)

    def _let_go(self, _: object) -> None:
        self._link.overlays.discard(self.changed.set)
        self._link.note_drawn(self.channel, {})

    async def refresh(self) -> None:
        overlays = set(self.watchers)
        channel = await watching.by_id(self.runtime, self.channel)
        notices = []
        version = self._link.version
        if channel and (channel != self._known or version != self._version):
            if self._known and self._known.last_event != channel.last_event:
                notices = await self._notices(self._known.last_event, channel.last_event)
            if not self._known or self._known.settings.look != channel.settings.look:
                look = await look_frames.with_logo(
                    self.runtime, self.channel, channel.settings.look
                )
                self._look_frame = frames.encode("look", **look)
            self._view = await read_view(self.runtime, self.channel)
            self._known, self._version = channel, version
        shown = {}
        for overlay in overlays & self.watchers:
            if channel is None or overlay.token != channel.overlay_token:
                overlay.send(CloseCode.UNKNOWN)
            else:
                shown[overlay] = overlay.shows(channel.settings.look)
        self._send_tables(shown)
        for overlay in shown if notices else ():
            if overlay.only in (None, "", "table"):
                overlay.send(frames.encode("notices", lines=notices))
        if with_leaders := [overlay for overlay, parts in shown.items() if "top" in parts]:
            await self._read_leaders()
            for overlay in with_leaders:
                overlay.offer("leaders", self._leaders_frame)

    def _send_tables(self, shown: dict[OverlayPage, set[str]]) -> None:
        is_new = False
        for overlay, parts in shown.items():
            if overlay.offer("look", self._look_frame):
                overlay.as_open.close()
                if "set" in parts:
                    overlay.as_open.enter_context(self.runtime.services.overlay_open(self.channel))
            is_new |= overlay.offer("view", self._view.frame)
        # A hand that is taken for seen can lose its stake, so it must be on screen wherever it is.
        draws_cards = {"hands", "table"} <= set().union(*shown.values())
        self._link.note_drawn(self.channel, self._view.answered if draws_cards else {})
        for channel in {self.channel, *self._view.answered} if is_new and draws_cards else ():
            self.runtime.note_overlay(channel)

    async def _notices(self, after: int, through: int) -> list[str]:
        update = await self.runtime.look(partial(views.for_overlay, self.channel, after, through))
        voice = as_shown(update.voice, self.channel, update.settings)
        return [voice.say(each.event.phrase) for each in update.announcements]

    async def _read_leaders(self) -> None:
        """Reads them now, or comes back for them if they were read a moment ago."""
        if self._reminder:
            self._reminder.cancel()
        if (wait := self._leaders_due - time.monotonic()) > 0:
            self._reminder = asyncio.get_running_loop().call_later(wait + 0.02, self.changed.set)
            return
        self._leaders_frame = await look_frames.leaders(self.runtime, self.channel)
        self._leaders_due = time.monotonic() + LEADERS_SECONDS


@routes.get(_PATH)
async def show(request: web.Request) -> web.Response:
    site = request.app[SITE]
    channel = await watching.by_overlay(site.runtime, request.match_info["token"])
    if channel is None:
        return page("overlay_gone", await site.room_voice(), status=404)
    if (part := request.query.get("show", "")) not in ("", *SOURCES):
        return notice(channel.voice, "web.overlay.unknownPart", 400)
    data = script_data(site.runtime.services, channel.voice)
    return page("overlay", channel.voice, data=data, show=part)


@routes.get(_PATH + "/socket")
async def watch(request: web.Request) -> web.StreamResponse:
    site = request.app[SITE]
    channel = await watching.by_overlay(site.runtime, request.match_info["token"])
    if channel is None:
        raise web.HTTPNotFound(headers=UNKNOWN_HEADER)
    overlay = OverlayPage(request, site.address.client(request), channel.overlay_token)
    async with site.hub.attend(request, OverlayBroadcast, channel.id, overlay):
        with overlay.as_open:
            # An overlay has nothing to say, so any message ends it.
            await overlay.socket.receive()
    return overlay.socket
