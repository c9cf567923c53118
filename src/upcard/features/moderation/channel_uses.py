"""Lists the Discord channels that settings and schedules name, for Discord to be asked about."""

import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, suppress
from typing import NamedTuple

from upcard.engine.platforms import DISCORD, bare_id, platform_of
from upcard.engine.settings import BadSetting, Schema
from upcard.features.moderation import named_channels
from upcard.pages.reports import CommunityReport
from upcard.runtime.messages import ChannelPurpose
from upcard.store import communities, joining
from upcard.store.database import Transaction
from upcard.store.timers import SCHEDULED_POST, timers_of
from upcard.store.upgrade import open_database


class ChannelUse(NamedTuple):
    setting: str  # or "schedule"
    purpose: ChannelPurpose
    channel: str  # its id or name
    servers: tuple[int, ...]  # the community's own, in any of which the channel may be
    title: str | None  # as last seen
    community: str = ""  # by name


def asked_for(
    schema: Schema, community: CommunityReport, changes: Mapping[str, str]
) -> Iterator[ChannelUse]:
    """Yields the channels that these typed changes would put to use."""
    servers = _servers_among(place.id for place in community.places)
    titles = {bare_id(each.id): each.title for each in community.channels}
    for name, typed in changes.items():
        with suppress(BadSetting):  # saving it tells of that
            setting = schema.find(name).name
            if purpose := named_channels.purpose_of(setting):
                after = schema.load(DISCORD, schema.change(DISCORD, "{}", {setting: typed}))
                for channel in named_channels.to_check(community.settings, after, setting):
                    yield ChannelUse(setting, purpose, channel, servers, titles.get(channel))


def scheduled_in(community: CommunityReport, channel: str) -> Iterator[ChannelUse]:
    """Yields the use that a scheduled post would make of this channel, if it is on Discord."""
    for each in community.channels:
        if each.id == channel and (servers := _servers_among([each.place])):
            yield ChannelUse("schedule", "schedule", bare_id(channel), servers, each.title)


def stored(url: str) -> list[ChannelUse]:
    """Returns the channels that every community uses. It needs no running runtime."""
    with closing(open_database(url)) as database, database.reading() as transaction:
        everyone = communities.everyone(transaction)
        return [use for each in everyone for use in _stored_in(transaction, each.id)]


def _stored_in(transaction: Transaction, community: str) -> Iterator[ChannelUse]:
    row = communities.community(transaction, community)
    servers = _servers_among(place for place, _ in joining.places_of(transaction, community))
    if row.joined_to or not servers:
        return
    named: list[tuple[str, ChannelPurpose, str]] = []
    with suppress(ValueError, TypeError):  # settings that cannot be read count as the defaults
        for setting, value in dict(json.loads(row.settings)).items():
            if purpose := named_channels.purpose_of(setting):
                named += [(setting, purpose, each) for each in named_channels.as_list(value)]
    for timer in timers_of(transaction, community, SCHEDULED_POST):
        if platform_of(timer.channel).has_channels:
            named.append(("schedule", "schedule", bare_id(timer.channel)))
    titles = {bare_id(c.id): c.title for c in communities.channels_of(transaction, community)}
    for setting, use, channel in dict.fromkeys(named):
        title = titles.get(channel)
        yield ChannelUse(setting, use, channel, servers, title, row.title or community)


def _servers_among(places: Iterable[str]) -> tuple[int, ...]:
    """Returns the ids of the Discord servers. A direct message is a place, but no server."""
    ids = (bare_id(place) for place in places if platform_of(place).has_channels)
    return tuple(int(id) for id in ids if id.isdecimal())
