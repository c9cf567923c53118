"""The one route by which updates reach Discord.

`take` gets every stored update from the runtime, whatever caused it, and starts a delivery for each
table and for the news. One of them may use the response to the click or slash command behind the
update. Replies are not stored: the asker's handler brings them to `reply`.
"""

import asyncio
import logging
import time
from collections import OrderedDict
from collections.abc import Collection, Coroutine, Hashable
from contextlib import closing, suppress
from functools import partial
from typing import Any, Generic, TypeVar
from weakref import WeakValueDictionary

import discord
from msgspec.structs import replace

from upcard.engine.commands import WORD_PREFIX
from upcard.errors import Unavailable
from upcard.runtime import metrics
from upcard.runtime.messages import Place, TableView, Update
from upcard.surfaces.discord.failures import FAILURES
from upcard.surfaces.discord.outbound import layout
from upcard.surfaces.discord.outbound.responder import Responder
from upcard.surfaces.discord.outbound.rest import RateLimit
from upcard.surfaces.discord.outbound.table_message import Channel, EditableMessage, TableMessage
from upcard.surfaces.discord.session import Session
from upcard.surfaces.tasks import wait_at_most
from upcard.text.command_forms import Slash, Typed
from upcard.text.phrases import Phrase, Value, lines, say
from upcard.text.voice import Voice

logger = logging.getLogger(__name__)
T = TypeVar("T")

WAITING = metrics.WAITING_REPLIES.labels("discord")
REMEMBERED = 2000  # channels, tables and replies; forgetting one costs an upload or a fresh post
NEWS_IN_ONE_MESSAGE = 8
# In one channel, which takes about one post and one edit a second.
MOST_REPLIES, MOST_POSTS, MOST_TABLES = 10, 50, 50
WARN_AGAIN_SECONDS = 600


class LruCache(Generic[T]):
    """Keeps the values last put in, and any others for as long as something uses them."""

    def __init__(self) -> None:
        self._alive: WeakValueDictionary[Hashable, T] = WeakValueDictionary()
        self._latest: OrderedDict[Hashable, T] = OrderedDict()
        self.get, self.items = self._alive.get, self._alive.items

    def put(self, key: Hashable, value: T) -> T:
        self._alive[key] = self._latest[key] = value
        self._latest.move_to_end(key)
        if len(self._latest) > REMEMBERED:
            self._latest.popitem(last=False)
        return value


class Outbox:
    def __init__(self, session: Session) -> None:
        self.channels: LruCache[Channel] = LruCache()
        self.responders: dict[str, Responder] = {}  # by request, until something takes one
        self._session = session
        self._runtime = session.runtime
        self._tables: LruCache[TableMessage] = LruCache()  # by channel and table
        self._replies: LruCache[EditableMessage] = LruCache()  # with pictures, by message id
        commands = self._runtime.services.vocabulary.typed
        self._slash = Slash(frozenset(c.name for c in commands if c.in_picker), WORD_PREFIX)

    def take(self, update: Update) -> None:
        """Takes each stored update from the runtime, and queues what it shows."""
        update = self._worded(update)
        channel, request, news = self._channel_of(update), update.request, _news_in(update)
        responder = None
        # A reply has no other way to its asker, so it gets the response, and at once.
        if request and (update.tables or news) and not (update.replies or update.slow_reply):
            responder = self.responders.pop(request.id, None)
        clicked = request and request.click and request.click.table
        for view in sorted(update.tables, key=lambda view: view.id != clicked):
            table = self._table_of(update, view)
            self._deliver(channel, update, self._show(table, view, update, responder))
            responder = None
        if news:
            self._deliver(channel, update, self._tell(channel, news, update, responder))
        channel.taken = max(channel.taken, update.sequence)
        if not channel.undelivered:
            self._runtime.delivered(update.place.channel, channel.taken)

    def _deliver(self, channel: Channel, update: Update, work: Coroutine[Any, Any, None]) -> None:
        after = update.after

        def ended(task: asyncio.Task[None]) -> None:
            WAITING.dec()
            if not task.cancelled():  # or the next start delivers it
                channel.undelivered.remove(after)
                through = min(channel.undelivered, default=channel.taken)
                self._runtime.delivered(channel.place.channel, through)

        WAITING.inc()
        channel.undelivered.append(after)
        self._session.start(work).add_done_callback(ended)

    async def _show(
        self, table: TableMessage, view: TableView, update: Update, responder: Responder | None
    ) -> None:
        if responder:
            click = update.request and update.request.click
            with closing(responder), suppress(*FAILURES):
                clicked = bool(click and click.table == view.id)
                await table.show_in_response(responder, view.step, clicked=clicked)
                await _conclude(update, responder)
        await table.show_in_channel(view.step)

    async def _tell(
        self, channel: Channel, news: list[Phrase], update: Update, responder: Responder | None
    ) -> None:
        if responder:
            with suppress(*FAILURES):
                await responder.send(layout.text_payload(lines(news), update.voice), private=False)
                await self._note_reached(update)
                return
        for start in range(0, len(news), NEWS_IN_ONE_MESSAGE):
            if channel.waiting_posts >= MOST_POSTS:
                logger.warning("Discord, channel %s: dropped an announcement.", channel.id)
                return
            words = lines(news[start : start + NEWS_IN_ONE_MESSAGE])
            draft = layout.text_draft(words, update.voice)
            await self._post(channel, f"{update.after} {update.sequence} {start}", draft, update)

    async def reply(self, update: Update, responder: Responder) -> None:
        """Answers a click or slash command whose response no delivery has taken."""
        update = self._worded(update)
        click = update.request.click if update.request else None
        if click and update.refused:
            await self._refresh(update.place, click.table, responder)
        # Whoever looks something up from a private message does not expect the channel to see it.
        command = self._runtime.services.vocabulary.by_name.get(update.command or "")
        quiet = bool(responder.clicked_private and command and command.reads_only)
        for private in (False, True):
            replies = [r for r in update.replies if (quiet or r.personal or r.secret) == private]
            if replies:
                voice = update.voice.for_reader(responder.language if private else None)
                draft = layout.replies_draft(replies, replace(update, voice=voice), private=private)
                # A reply's button rewrites its own message, if the same people may see the answer.
                next_page = not (click or update.refused) and responder.clicked_private == private
                if not (next_page and await self._turn_page(draft, responder)):
                    message = EditableMessage(self._runtime)
                    id = await message.write(draft, partial(responder.send, private=private))
                    if draft.pictures:
                        self._replies.put(id, message)
                await self._note_reached(update)
        self._channel_of(update)
        await _conclude(update, responder)

    async def _turn_page(self, draft: layout.Draft, responder: Responder) -> bool:
        if id := responder.clicked:
            message = self._replies.put(id, self._replies.get(id) or EditableMessage(self._runtime))
            async with message.lock:
                with suppress(discord.HTTPException):
                    return bool(await message.write(draft, responder.update))
        return False

    async def _refresh(self, place: Place, table_id: str, responder: Responder) -> None:
        """Lets a refused click bring its message up to date: all its buttons may be stale."""
        known = self._tables.get((place.channel, table_id))
        if known and not known.stuck:
            return
        with suppress(Unavailable):
            update = await self._runtime.view_table(table_id, place.channel)
            if update and update.tables and update.place.channel == place.channel:
                table, step = self._table_of(update, update.tables[0]), update.tables[0].step
                await table.show_in_response(responder, step, clicked=True)
                self._session.start(table.show_in_channel(step))

    async def reply_in_channel(self, update: Update, identity: str) -> None:
        """Answers a typed command."""
        channel, seconds = self._channel_of(update), self._session.timing.reply_lifetime
        if update.replies and channel.waiting_posts <= MOST_REPLIES:
            draft = layout.replies_draft(update.replies, update, private=False)
            with WAITING.track_inprogress():
                await wait_at_most(seconds, self._post(channel, identity, draft, update))

    async def warn_directly(self, update: Update, user: str, words: Value) -> None:
        """Warns a player in a direct message, for a channel that is closed to the bot."""
        channel, rest, limit = self._channel_of(update), self._session.rest, RateLimit()
        if time.monotonic() > channel.warned_until:
            channel.warned_until = time.monotonic() + WARN_AGAIN_SECONDS
            recipient = layout.Payload({"recipient_id": user})
            opening = partial(rest.as_bot, limit, "POST", "/users/@me/channels", recipient)
            direct = await rest.in_turn(limit, opening, seconds=0)
            identity, payload = str(channel.warned_until), layout.text_payload(words, update.voice)
            await rest.in_turn(limit, partial(rest.post, limit, direct["id"], identity, payload), 0)

    async def _post(
        self, channel: Channel, identity: str, draft: layout.Draft, update: Update
    ) -> None:
        rest = self._session.rest
        post = partial(rest.post, channel.posts, channel.id, identity)
        write = partial(EditableMessage(self._runtime).write, draft, post)
        channel.waiting_posts += 1
        try:
            await rest.in_turn(channel.posts, write)
        finally:
            channel.waiting_posts -= 1
        await self._note_reached(update)

    async def _note_reached(self, update: Update) -> None:
        if update.unreached:
            with suppress(Unavailable):  # their next command is answered too
                await self._runtime.reached(update.place.community, update.unreached)

    async def restore(self, channel: str, deleted: Collection[str] = ()) -> None:
        """Shows again the open tables whose message is among these, or was refused."""
        with suppress(Unavailable):  # the table's next change mends it too
            if (update := await self._runtime.view(channel)) is None:
                return
            for view in update.tables:
                known = self._tables.get((channel, view.id))
                gone = (known.id if known else view.message) in deleted and not view.closed
                if gone or (known and known.stuck):
                    table = self._table_of(update, view, deleted=gone)
                    self._session.start(table.show_in_channel(view.step))

    def stuck_channels(self, community: str) -> set[str]:
        places = (table.channel.place for _, table in self._tables.items() if table.stuck)
        return {place.channel for place in places if place.community == community}

    def is_crowded(self, place: Place, *, typed: bool) -> bool:
        """Says whether new play there must wait, which bounds the queue during an outage."""
        channel = self.channels.get(place.channel)
        if channel is None:
            return False
        most_posts = MOST_REPLIES if typed else MOST_POSTS
        return channel.waiting_posts >= most_posts or channel.waiting_tables >= MOST_TABLES

    def known_voice(self, place: Place) -> Voice:
        channel = self.channels.get(place.channel)
        return channel.voice if channel else Voice()

    def _worded(self, update: Update) -> Update:
        """Has advice name slash commands, which always work, unless a line was typed."""
        if update.request and update.request.command is None:
            return update
        return replace(update, voice=replace(update.voice, commands=self._slash))

    def _channel_of(self, update: Update) -> Channel:
        place, voice = update.place, replace(update.voice, names={}, commands=Typed())
        channel = self.channels.get(place.channel) or Channel(place, voice)
        channel.voice = voice
        return self.channels.put(place.channel, channel)

    def _table_of(self, update: Update, view: TableView, *, deleted: bool = False) -> TableMessage:
        key = update.place.channel, view.id
        table = self._tables.get(key) or TableMessage(
            self._session, self._channel_of(update), view, replayed=update.request is None
        )
        if deleted:
            table.note_deleted()
        table.note(view, self._worded(update))
        return self._tables.put(key, table)


def _news_in(update: Update) -> list[Phrase]:
    """Returns the announcements that no table's message shows."""
    shown = {view.id for view in update.tables}
    said = (each for each in update.announcements if each.table not in shown)
    return [each.event.phrase for each in said if not each.event.aside]


async def _conclude(update: Update, responder: Responder) -> None:
    """Makes sure that an interaction is answered, or Discord would show an error."""
    if responder.answered:
        return
    if responder.clicked:
        await responder.acknowledge()
    else:
        said = [each.event.phrase for each in update.announcements if not each.event.aside]
        words = lines(said) if update.announcements or update.tables else say("discord.nothing")
        voice = update.voice.for_reader(responder.language)
        await responder.send(layout.text_payload(words, voice), private=True)
