"""Reads who asks and where from Discord's JSON, and hands their request to the runtime."""

import logging
import re
from collections.abc import Iterable
from dataclasses import dataclass, field

import discord
from msgspec.structs import replace

from upcard.engine import Reply
from upcard.engine.platforms import bare_id
from upcard.errors import Unavailable
from upcard.runtime.messages import ChannelPurpose, Person, Place, Request, Update
from upcard.surfaces.discord import permissions
from upcard.surfaces.discord.channel_faults import AnyChannel, called, fault_in
from upcard.surfaces.discord.outbound.layout import Json
from upcard.surfaces.discord.outbound.outbox import LruCache, Outbox
from upcard.surfaces.discord.outbound.rest import RateLimit
from upcard.surfaces.discord.session import Session
from upcard.text.phrases import Phrase, say

logger = logging.getLogger(__name__)

MOST_IN_FLIGHT = 5000  # requests that wait for the database
_CHANNEL_SETTING = re.compile(r"channels?[\s:=＝]+(.+)", re.IGNORECASE)  # logChannel too
_SETTING_PURPOSES: tuple[ChannelPurpose, ...] = ("log", "games")
_CUSTOM_EMOJI = re.compile(r"<a?:\w+:\d+>")


def community_of(event: Json) -> str:
    """Returns a server's community id. A direct message is a community of its own."""
    return f"discord:{event.get('guild_id') or 'dm-' + event['channel_id']}"


def server_of(place: Place) -> int:
    """Returns a place's server id, or 0 for a direct message, which Discord gives to shard 0."""
    community = bare_id(place.community)
    return int(community) if community.isdecimal() else 0


def place_of(
    event: Json, guild: discord.Guild | None, title: str | None, parent: int | None
) -> Place:
    """Returns a channel's place. `parent` is the channel that a thread belongs to."""
    channel = event["channel_id"]
    above = guild.get_channel(parent) if guild and parent else None
    names = (channel, title, parent, above and above.name) if "guild_id" in event else ()
    aliases = frozenset(str(name).lower() for name in names if name)
    server = guild.name if guild else None
    return Place(community_of(event), f"discord:{channel}", server, title, aliases)


def roles_of(member: Json, guild: discord.Guild | None) -> list[discord.Role]:
    found = (guild.get_role(int(id)) for id in member.get("roles", ())) if guild else ()
    return [role for role in found if role]


def person_of(
    user: Json, member: Json, roles: Iterable[discord.Role] = (), *, moderator: bool = False
) -> Person:
    aliases = frozenset(alias for role in roles for alias in (str(role.id), role.name.lower()))
    shown = member.get("nick") or user.get("global_name")
    return Person(f"discord:{user['id']}", user["username"], shown, moderator, aliases)


def mentions_in(text: str, users: Iterable[tuple[Json, Json]]) -> tuple[Person, ...]:
    """Returns those of these users, each given with their member, whom the text names; no bot."""
    return tuple(
        person_of(user, member)
        for user, member in users
        if not user.get("bot") and re.search(f"<@!?{user['id']}>", text)
    )


def places_in(text: str, guild: discord.Guild | None) -> tuple[Place, ...]:
    """Returns this server's channels that a setting's value names, by mention, id or name."""
    found = _channels_named(text, guild).values()
    named = (each[0] for each in found if len(each) == 1)
    return tuple(
        Place(f"discord:{each.guild.id}", f"discord:{each.id}", each.guild.name, each.name)
        for each in named
        if each.type != discord.ChannelType.category
    )


def channel_faults_in(
    text: str, guild: discord.Guild | None, here: str
) -> dict[str, dict[ChannelPurpose, Phrase]] | None:
    """Works out `Request.channel_faults`, only for a line that may set a channel."""
    if not (guild and not guild.unavailable and guild.me and _CHANNEL_SETTING.search(text)):
        return None
    channels, faults = (*guild.channels, *guild.threads), {}
    for word, named in _channels_named(f"{text} {here}", guild).items():
        found = {each: fault_in(named, each, guild.me, channels) for each in _SETTING_PURPOSES}
        faults[word] = {purpose: fault for purpose, fault in found.items() if fault}
        if len(named) == 1:
            faults[str(named[0].id)] = faults[word]
    return faults


def _channels_named(text: str, guild: discord.Guild | None) -> dict[str, list[AnyChannel]]:
    """Returns the server's channels by each word of a setting's value that names any."""
    if not (guild and (setting := _CHANNEL_SETTING.search(text))):
        return {}
    channels = (*guild.channels, *guild.threads)
    words = dict.fromkeys(re.findall(r"[^\s,;<#>]+", setting[1].lower()))
    return {word: named for word in words if (named := called(word, channels))}


def emotes_in(text: str) -> frozenset[str]:
    return frozenset(_CUSTOM_EMOJI.findall(text))


def permissions_phrase(place: Place, lacking: list[str]) -> Phrase:
    names = permissions.named(lacking)
    return say("missingPermissions", channel=place.channel_title or "", permissions=names)


@dataclass
class Inbox:
    """Submits requests for the handlers of interactions and of typed lines alike."""

    client: discord.Client
    session: Session
    outbox: Outbox
    stopping: bool = False
    lookup_limits: LruCache[RateLimit] = field(default_factory=LruCache)  # by server
    _in_flight: int = 0

    async def submit(self, request: Request, lacking: list[str]) -> Update:
        """Submits a request; a failure comes back as a refusal. Play needs a visible table."""
        if self.stopping:
            return self.refusal(request, "discord.stopping")
        if self._in_flight >= MOST_IN_FLIGHT:
            return self.refusal(request, "unavailable")
        if lacking:
            request = replace(request, hold_reason=permissions_phrase(request.place, lacking))
        elif self.outbox.is_crowded(request.place, typed=request.command is None):
            request = replace(request, hold_reason=say("busy"))
        self._in_flight += 1
        try:
            return await self.session.runtime.submit(request)
        except Unavailable as error:
            return self.refusal(request, error.reply)
        except Exception:
            logger.exception("A request in %s failed.", request.place.channel)
            return self.refusal(request, "discord.failed")
        finally:
            self._in_flight -= 1

    def refusal(self, request: Request, key: str) -> Update:
        """Makes a refusal without the database. Talk gets no reply."""
        voice, command = self.outbox.known_voice(request.place), request.command
        if command is None:
            vocabulary = self.session.runtime.services.vocabulary
            call = vocabulary.parse(
                request.text, voice.prefix, addressed=request.addressed, language=voice.language
            )
            command = call.command.name if call else None
        replies = [] if command is None else [Reply(say(key), personal=True)]
        return Update(request.place, voice, replies=replies, command=command, refused=True)
