"""A room's socket: commands and talk in, and answers out."""

import asyncio
from typing import Annotated

from aiohttp import WSMsgType, web
from pydantic import BaseModel, Field, ValidationError

from upcard.engine import Click, Refusal, Reply
from upcard.errors import Unavailable
from upcard.pages.rendering import in_room_words
from upcard.runtime.messages import Person, Place, Request, Update
from upcard.surfaces.web import frames, talk
from upcard.surfaces.web.room_broadcast import RoomBroadcast
from upcard.surfaces.web.room_page import RoomPage
from upcard.surfaces.web.visitor import Visitor, in_every_room
from upcard.surfaces.web.watcher import CloseCode
from upcard.text.cleaning import clean
from upcard.text.phrases import say

routes = web.RouteTableDef()

SLOW_ANSWER_SECONDS = 0.3

Word = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,64}$")]


class ClientMessage(BaseModel, extra="forbid"):
    """A command line, a button or a line of talk. A page sends it again until it is answered."""

    id: Word
    input: Word | None = None
    text: str = ""
    talk: str | None = None  # a command only if it has the prefix
    command: Word | None = None
    args: str = ""
    table: Word | None = None
    step: int = 0

    def request(self, place: Place, person: Person, language: str | None) -> Request:
        return Request(
            f"{person.id}/{self.id}",
            place,
            person,
            self.talk or self.text,
            addressed=True,
            command=self.command,
            args=self.args,
            click=Click(self.table, self.step) if self.table else None,
            input=self.input or self.id,
            language=language,
            in_private=True,
        )


@in_every_room(routes, "get", "/socket")
async def play(request: web.Request) -> web.StreamResponse:
    visitor = await Visitor.of(request)
    site, room, member = visitor.site, visitor.room, visitor.require_member()
    channel = room.place.channel
    so_far = await site.runtime.view(channel, after=0)
    assert so_far
    page = RoomPage(request, site.address.client(request), member, room)
    heard = page.heard(so_far)
    lines = [line.json for line in heard if line.is_for(member.player, line.table)]
    said = site.talk.so_far(channel, site.runtime.services.clock())
    page.send(frames.encode("history", lines=lines, talk=said))

    loop = asyncio.get_running_loop()
    async with site.hub.attend(request, RoomBroadcast, channel, page):
        async for received in page.socket:
            try:
                text = received.data if received.type is WSMsgType.TEXT else ""
                message = ClientMessage.model_validate_json(text)
            except ValidationError:
                await page.socket.close(code=CloseCode.UNREADABLE)
                break
            # Silence after an order makes a page doubt its connection.
            beat = loop.call_later(SLOW_ANSWER_SECONDS, page.send, frames.encode("beat"))
            try:
                page.send(await _answer(request, visitor, page, message))
            finally:
                beat.cancel()
    return page.socket


async def _answer(
    request: web.Request, visitor: Visitor, page: RoomPage, message: ClientMessage
) -> bytes:
    place, voice = visitor.room.place, page.voice
    try:
        if not visitor.site.rates.commands.allows(page.account):
            raise Refusal("web.tooFast")
        if message.talk is not None and visitor.site.runtime.is_talk(place.community, message.talk):
            _pass_on(visitor, page, message.id, clean(message.talk))
            update = Update(place, voice)
        else:
            update = await _carry_out(request, page, message)
            # A chat tells them only once, but here silence would look like a fault.
            if page.member.blocked_until and not (update.replies or update.tables):
                raise Refusal("youAreBlocked", user=page.member.name)
    except Refusal as refusal:
        update = Update(place, voice, replies=[Reply(refusal.phrase)], refused=True)
    except Unavailable as error:
        update = Update(place, voice, replies=[Reply(say(error.reply))], refused=True)

    # The page keeps its buttons locked until it has a view that is this new.
    awaited = update.sequence if update.tables or update.duplicate else 0
    page.awaited = max(page.awaited, awaited)

    def encode() -> bytes:
        player = update.player or page.member.player
        games = visitor.site.runtime.services.games
        voice = in_room_words(update.voice.for_reader(page.language))
        return frames.encode(
            "answer",
            id=message.id,
            refused=update.refused,
            sequence=awaited,
            games=[view.game for view in update.tables],
            replies=[frames.reply(each, games, voice, player) for each in update.replies],
        )

    has_pictures = any(reply.screen for reply in update.replies)
    return await asyncio.to_thread(encode) if has_pictures else encode()


def _pass_on(visitor: Visitor, page: RoomPage, message_id: str, text: str) -> None:
    """Tells the room what a player said, with no transaction."""
    site, place = visitor.site, visitor.room.place
    line_id = f"{page.account}/{message_id}"
    if not text or page.is_dismissed or site.talk.has(place.channel, line_id):
        return
    if page.member.blocked_until:
        raise Refusal("youAreBlocked", user=page.member.name)
    if len(text) > talk.MAX_TALK:
        raise Refusal("web.talk.tooLong", max=talk.MAX_TALK)
    if not (site.rates.talk.allows(page.account) and site.rates.room_talk.allows(place.channel)):
        raise Refusal("web.talk.tooFast")
    now = site.runtime.services.clock()
    line = talk.Line(line_id, page.member.player, page.member.name, text, page.sequence, now)
    site.hub.tell(place.channel, site.talk.add(place.channel, line))
    speaker = (place, Person(page.account, page.member.name))
    site.runtime.hear_talk(place.community, place.channel, lambda: speaker)


async def _carry_out(request: web.Request, page: RoomPage, message: ClientMessage) -> Update:
    # Looked up afresh, or an open tab would bring back a name that was changed or forgotten.
    try:
        visitor = await Visitor.of(request)
        site, place, person = visitor.site, visitor.room.place, visitor.require_person()
    except web.HTTPClientError:
        raise Refusal("web.name.needed") from None
    update = await site.runtime.submit(message.request(place, person, page.language))
    if not update.command:
        raise Refusal("web.unknownCommand")
    if any(reply.phrase.key == "forgotten" for reply in update.replies):
        site.hub.tell(place.channel, site.talk.erase(place.channel, page.member.player))
    site.hub.wake(place.channel)  # a balance or a setting can change with no event
    return update
