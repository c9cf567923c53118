"""Keeps a table's message at the table's newest state. If one did not update, look here.

A state goes out in the response to the click that caused it, which no rate limit counts. Failing
that, it waits for its turn in the channel. Every write shows the newest state and skips those
between. While a state is late, the runtime holds the table's clocks.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import discord

from upcard.engine.platforms import bare_id
from upcard.runtime.messages import Place, TableView, Update
from upcard.runtime.runtime import Runtime
from upcard.surfaces.discord.failures import FAILURES, retry
from upcard.surfaces.discord.outbound import layout
from upcard.surfaces.discord.outbound.layout import Json, Payload
from upcard.surfaces.discord.outbound.responder import Responder
from upcard.surfaces.discord.outbound.rest import RateLimit
from upcard.surfaces.discord.session import Session
from upcard.text.phrases import say
from upcard.text.voice import Voice

UNKNOWN_MESSAGE, THREAD_ARCHIVED = 10008, 50083
SCROLLED_AFTER = 8  # messages

Send = Callable[[Payload], Awaitable[Json]]  # returns the message


@dataclass(eq=False)
class Channel:
    place: Place
    voice: Voice  # as last heard, for when the database cannot be asked
    posts: RateLimit = field(default_factory=RateLimit)
    edits: RateLimit = field(default_factory=RateLimit)
    latest_messages: deque[str] = field(default_factory=lambda: deque(maxlen=SCROLLED_AFTER))
    waiting_posts: int = 0
    waiting_tables: int = 0
    # Where in the log each unfinished delivery starts, and how far the log has been taken.
    undelivered: list[int] = field(default_factory=list)
    taken: int = 0
    warned_until: float = 0  # of missing permissions, by direct message

    @property
    def id(self) -> str:
        return bare_id(self.place.channel)

    def saw(self, message: str) -> None:
        if message not in self.latest_messages:
            self.latest_messages.append(message)

    def link_to(self, message: str) -> str:
        server = bare_id(self.place.community)
        server = server if server.isdecimal() else "@me"
        return f"https://discord.com/channels/{server}/{self.id}/{message}"


class EditableMessage:
    """Uploads only the pictures that it does not hold. Take `lock` to keep writes in order."""

    def __init__(self, runtime: Runtime) -> None:
        self.lock = asyncio.Lock()
        self._runtime = runtime
        self._held: dict[str, str] = {}  # attachment ids by file name

    async def write(self, content: layout.Content, send: Send, *, fresh: bool = False) -> str:
        """Returns the message's id. `fresh` says that `send` makes a new one."""
        # Until Discord answers, nobody knows which pictures the message holds.
        held, self._held = {} if fresh else self._held, {}
        if isinstance(content, layout.Draft) and not content.pictures:
            payload, shown = layout.pack(content, held)
        else:
            payload, shown = await self._runtime.render(partial(layout.pack, content, held))
        try:
            message = await send(payload)
        except discord.HTTPException as error:
            if error.status != 400 or held.keys().isdisjoint(shown):
                raise
            return await self.write(content, send)  # a picture that we meant to keep may be gone

        # Discord lists the attachments of such a message only inside its components.
        stored = zip(shown, _stored_media(message.get("components", [])), strict=False)
        self._held = {name: id for name, media in stored if (id := media.get("attachment_id"))}
        return str(message["id"])


class TableMessage:
    def __init__(
        self, session: Session, channel: Channel, view: TableView, *, replayed: bool
    ) -> None:
        self.channel = channel
        self.id = self._stored_id = view.message
        self._session = session
        self._table = view.id
        self._message = EditableMessage(session.runtime)
        self._unshown: tuple[TableView, Voice] | None = None
        self._newest_step = self._shown_step = -1
        self._unshown_from = 0  # the earliest step that nobody has seen
        self._owed_step = -1  # the newest that no response could show
        self._queued = self._deleted = self._typed = self._awaited = False
        self._left_behind: list[str] = []  # earlier messages that still have buttons
        self._unreached: frozenset[str] = frozenset()
        self._late_timer: asyncio.TimerHandle | None = None
        # The step whose clocks wait for `shown`. An earlier run may have left them waiting.
        self._late_step = view.step if replayed and not view.closed else None
        self._telling = asyncio.Lock()  # keeps `delayed` and `shown` in order

    @property
    def stuck(self) -> bool:
        """Says whether its buttons may all be out of date while nothing is being sent."""
        late = self._unshown is not None and self._late_step is not None
        return late and not self._message.lock.locked()

    def note(self, view: TableView, update: Update) -> None:
        self._unreached |= update.unreached
        # A table comes down to whoever types, but not for each of a crowd's private answers.
        if update.request and update.request.command is None:
            self._typed |= not any(reply.private_only for reply in update.replies)
        if view.step >= self._newest_step and view.step > self._shown_step:
            if self.id and not self._unshown:
                self._unshown_from = view.step
            self._newest_step, self._unshown = view.step, (view, update.voice)
            self._watch_lateness()

    def note_deleted(self) -> None:
        self._deleted, self._shown_step = True, -1

    async def show_in_response(self, responder: Responder, step: int, *, clicked: bool) -> None:
        """Shows the table as an answer: a click rewrites it, and a command posts it if unseen."""
        with suppress(*FAILURES):
            async with self._message.lock:
                if clicked:  # a crash can come between posting a message and storing its id
                    self.id = self.id or responder.clicked
                if clicked and self.id != responder.clicked:
                    await responder.update(self._signpost())
                elif step > self._shown_step and clicked:
                    await self._write(responder.update, fresh=False)
                elif step > self._shown_step and self._needs_posting(nearby=True):
                    await self._write(partial(responder.send, private=False), fresh=True)

    async def show_in_channel(self, step: int) -> None:
        """Does what no response has done, however long that takes, and tells the runtime."""
        await self._tell_shown()
        self._owed_step = max(self._owed_step, step)
        if self._owed_step > self._shown_step and not self._queued:
            self._queued = True
            self.channel.waiting_tables += 1
            try:
                while self._unshown and self._owed_step > self._shown_step:
                    posting = self._needs_posting(nearby=self._typed)
                    limit = self.channel.posts if posting else self.channel.edits
                    await self._session.rest.in_turn(limit, partial(self._send, posting=posting))
                    await self._tell_shown()
            except discord.HTTPException:  # refused for good: not asked again until someone acts
                self._report_late()
            finally:
                self._queued = False
                self.channel.waiting_tables -= 1
        while self._left_behind:
            edit = partial(self._edit, self._left_behind.pop(), self._signpost())
            with suppress(discord.HTTPException):
                await self._session.rest.in_turn(self.channel.edits, edit)

    def _needs_posting(self, *, nearby: bool) -> bool:
        scrolled_away = nearby and self.id not in self.channel.latest_messages
        return self.id is None or self._deleted or scrolled_away

    async def _send(self, *, posting: bool) -> None:
        async with self._message.lock:
            if not self._unshown or posting != self._needs_posting(nearby=self._typed):
                return  # a response came first
            if posting:
                channel, identity = self.channel, f"{self._table} {self._newest_step} {self.id}"
                post = partial(self._session.rest.post, channel.posts, channel.id, identity)
                await self._write(post, fresh=True)
                return
            try:
                await self._write(partial(self._edit, self.id), fresh=False)
            except discord.HTTPException as error:
                if error.code not in (UNKNOWN_MESSAGE, THREAD_ARCHIVED):
                    raise
                self._deleted = True

    async def _edit(self, message: str | None, payload: Payload) -> Json:
        assert message
        return await self._session.rest.edit(self.channel.edits, self.channel.id, message, payload)

    async def _write(self, send: Send, *, fresh: bool) -> None:
        assert self._unshown
        view, _ = self._unshown
        id = await self._message.write(self._unshown, send, fresh=fresh)
        if fresh:
            if self.id and not self._deleted:
                self._left_behind.append(self.id)
            self.id, self._deleted = id, False
            self.channel.saw(id)
        if not self._deleted:
            self._shown_step, self._unshown_from = view.step, view.step + 1
            self._awaited |= view.state.awaits_shown()
        if self._shown_step == self._newest_step:
            self._unshown, self._typed = None, False
        self._stop_late_timer()
        self._watch_lateness()

    def _signpost(self) -> Payload:
        moved = say("discord.moved", link=self.channel.link_to(self.id or ""))
        return layout.text_payload(moved, self.channel.voice)

    def _watch_lateness(self) -> None:
        if self._unshown and not self._late_timer:
            loop = asyncio.get_running_loop()
            self._late_timer = loop.call_later(self._session.timing.late_after, self._report_late)

    def _stop_late_timer(self) -> None:
        if self._late_timer:
            self._late_timer.cancel()
            self._late_timer = None

    def _report_late(self) -> None:
        self._stop_late_timer()
        if self._unshown:
            self._late_step = self._newest_step
            delayed = self._session.runtime.delayed
            where = self.channel.place.channel, self._table
            self._session.start(self._tell(delayed, *where, self._unshown_from))

    async def _tell_shown(self) -> None:
        runtime, place = self._session.runtime, self.channel.place
        if self.id != self._stored_id:
            self._stored_id = self.id
            await self._tell(runtime.set_message, self._table, self.id, place.channel)
        if self._late_step is not None and self._shown_step >= self._late_step:
            self._late_step, self._awaited = None, True
        if self._awaited:
            self._awaited = False
            await self._tell(runtime.shown, place.channel, self._table, self._shown_step)
        if self._unreached and not self._unshown:
            players, self._unreached = self._unreached, frozenset()
            await self._tell(runtime.reached, place.community, players)

    async def _tell(self, method: Callable[..., Awaitable[object]], *args: Any) -> None:
        async with self._telling:
            await retry(partial(method, *args), self._session.timing)


def _stored_media(components: list[Json]) -> Iterator[Json]:
    for component in components:
        if component["type"] == layout.CONTAINER:
            yield from _stored_media(component["components"])
        elif component["type"] == layout.GALLERY:
            yield component["items"][0]["media"]
