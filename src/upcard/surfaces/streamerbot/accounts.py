"""Asks Streamer.bot which YouTube and Kick accounts it has, and whether each is connected."""

import re
from contextlib import suppress
from typing import NamedTuple

from upcard.engine.platforms import KICK, YOUTUBE, Platform
from upcard.surfaces.streamerbot.connection import Connection, Declined, Json
from upcard.surfaces.text_chat.contract import ChatChannel
from upcard.text.cleaning import clean_name

# Where `GetBroadcaster` keeps the streamer's id and name. Twitch has its own connection.
_FIELDS = {
    YOUTUBE: ("broadcastUserId", "broadcastUserName"),
    KICK: ("broadcasterUserId", "broadcasterLogin"),
}
PLATFORMS = tuple(_FIELDS)
_TOLD_OF_STREAMS = (YOUTUBE,)  # no request tells of Kick's


class Account(NamedTuple):
    channel: ChatChannel
    bot_id: str | None  # of a second account to write as

    @property
    def writer_id(self) -> str:
        return self.bot_id or self.channel.id


class AccountState(NamedTuple):
    account: Account
    is_connected: bool
    is_live: bool | None  # None where only an event can say


def read_id(platform: Platform, value: object) -> str | None:
    """Returns an id as text, as it may come as a number, or None if it is not one."""
    return str(value) if value and re.fullmatch(platform.id_pattern, str(value)) else None


async def read_accounts(connection: Connection) -> dict[Platform, AccountState]:
    answer, found = await connection.ask("GetBroadcaster"), {}
    listed, connected = answer.get("platforms"), answer.get("connected")
    for platform, (id_field, name_field) in _FIELDS.items():
        facts = listed.get(platform.name) if isinstance(listed, dict) else None
        if isinstance(facts, dict) and (id := read_id(platform, facts.get(id_field))):
            name = clean_name(str(facts.get(name_field) or "").removeprefix("@")) or id
            bot_id = read_id(platform, facts.get("botUserId"))
            found[platform] = AccountState(
                Account(ChatChannel(platform, id, name), None if bot_id == id else bot_id),
                isinstance(connected, list) and platform.name in connected,
                await _has_broadcast(connection) if platform in _TOLD_OF_STREAMS else None,
            )
    return found


async def _has_broadcast(connection: Connection) -> bool | None:
    """Says whether a YouTube broadcast is on the air, or None if this Streamer.bot cannot say."""
    with suppress(Declined):
        answer: Json = await connection.ask("GetMonitoredYouTubeBroadcasts")
        if isinstance(broadcasts := answer.get("broadcasts"), list):
            return any(isinstance(b, dict) and b.get("status") == "live" for b in broadcasts)
    return None
