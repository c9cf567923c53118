"""Reads Streamer.bot's events for a line of chat.

YouTube's shape is that of the official client's types. The client does not describe Kick's, which
is taken from the variables in Streamer.bot's documentation and from programs that use the event.
"""

from collections.abc import Callable
from typing import NamedTuple

import msgspec
from msgspec import Struct

from upcard.engine.platforms import KICK, YOUTUBE, Platform
from upcard.runtime.messages import Person
from upcard.surfaces.streamerbot.accounts import Account, read_id
from upcard.surfaces.text_chat.contract import ChatLine
from upcard.text.cleaning import clean

KICK_STAFF = frozenset({"broadcaster", "moderator"})


class UnknownShape(Exception):
    """An event lacks what a line needs. Its text names the field, and never quotes the chat."""


class _YouTubeUser(Struct, rename="camel"):
    id: str
    name: str
    is_owner: bool = False
    is_moderator: bool = False


class _YouTubeMessage(Struct, rename="camel"):
    event_id: str
    message: str
    user: _YouTubeUser


class _KickBadge(Struct):
    id: str | int | None = None
    name: str | None = None


class _KickUser(Struct, rename="camel"):
    id: str | int
    name: str
    login: str | None = None
    badges: list[_KickBadge] | None = None
    is_moderator: bool = False


class _KickPart(Struct):
    type: str | None = None
    text: str | None = None


class _KickMessage(Struct, rename="camel"):
    message_id: str
    text: str
    user: _KickUser
    parts: list[_KickPart] | None = None


class _Heard(NamedTuple):
    id: str
    text: str
    user_id: str | int
    login: str
    name: str
    is_staff: bool
    emotes: frozenset[str] = frozenset()


def _from_youtube(data: object) -> _Heard:
    said = msgspec.convert(data, _YouTubeMessage)
    user, name = said.user, said.user.name.removeprefix("@")
    is_staff = user.is_owner or user.is_moderator
    return _Heard(said.event_id, said.message, user.id, name, name, is_staff)


def _from_kick(data: object) -> _Heard:
    said = msgspec.convert(data, _KickMessage)
    user = said.user
    badges = {str(word).lower() for each in user.badges or () for word in (each.id, each.name)}
    is_staff = user.is_moderator or bool(badges & KICK_STAFF)
    emotes = frozenset(each.text for each in said.parts or () if each.type == "emote" and each.text)
    login = user.login or user.name
    return _Heard(said.message_id, said.text, user.id, login, user.name, is_staff, emotes)


_READERS: dict[Platform, Callable[[object], _Heard]] = {YOUTUBE: _from_youtube, KICK: _from_kick}


def read_chat(account: Account, data: object) -> ChatLine:
    channel, platform = account.channel, account.channel.platform
    try:
        heard = _READERS[platform](data)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise UnknownShape(str(error)) from None
    if not (user_id := read_id(platform, heard.user_id)) or not heard.id:
        raise UnknownShape("it has no id, or its user has none")
    is_staff, is_bot = heard.is_staff or user_id == channel.id, user_id == account.bot_id
    person = Person(f"{platform.name}:{user_id}", heard.login, heard.name, is_staff, bot=is_bot)
    text = clean(heard.text)
    # Both sites start an answer to someone with their name, which is no part of the command.
    first, _, rest = text.partition(" ")
    command = rest if first.startswith("@") and rest else None
    return ChatLine(heard.id, channel.id, person, text, command, heard.emotes)
