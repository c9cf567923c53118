"""Reads a channel for the web pages, without acting in it."""

from dataclasses import dataclass
from typing import NamedTuple

from upcard.engine.game import Receipt
from upcard.engine.platforms import platform_of
from upcard.engine.settings import Settings
from upcard.runtime.batch import voice_of
from upcard.runtime.messages import Place
from upcard.runtime.runtime import Runtime
from upcard.store import communities, history
from upcard.store.communities import ChannelRow
from upcard.store.database import Transaction
from upcard.text.voice import Voice

HOSTS_ROOM = Place("local", "local:room")


@dataclass(frozen=True)
class Channel:
    """Sums up a channel. While it stays equal, so do the channel's tables and their words."""

    id: str
    last_event: int
    overlay_token: str
    settings: Settings
    voice: Voice


def _from_row(runtime: Runtime, row: ChannelRow | None) -> Channel | None:
    if row is None:
        return None
    settings = runtime.services.schema.load(platform_of(row.community), row.settings)
    voice = voice_of(settings, row.messages, {})
    return Channel(row.id, row.last_event, row.overlay_token, settings, voice)


def channel(runtime: Runtime, transaction: Transaction, channel_id: str) -> Channel | None:
    return _from_row(runtime, communities.channel(transaction, channel_id))


async def by_id(runtime: Runtime, channel_id: str) -> Channel | None:
    return await runtime.read(lambda t: channel(runtime, t, channel_id))


async def by_overlay(runtime: Runtime, token: str) -> Channel | None:
    row = await runtime.read(lambda t: communities.channel_by_overlay(t, token))
    return _from_row(runtime, row)


class GameReceipt(NamedTuple):
    game: str
    receipt: Receipt


async def receipt(runtime: Runtime, round_id: int, place: int) -> GameReceipt | None:
    past = await runtime.read(lambda t: history.by_id(t, round_id))
    game = runtime.services.games.get(past.game) if past else None
    found = game.receipt(past, place) if past and game and game.receipt else None
    return GameReceipt(game.name, found) if game and found else None


async def room_voice(runtime: Runtime) -> Voice:
    """Returns the voice of the host's own room, for a page that belongs to no community."""
    room = await by_id(runtime, HOSTS_ROOM.channel)
    assert room
    return room.voice
