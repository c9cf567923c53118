"""Makes one community of two."""

import json
import secrets
from dataclasses import dataclass
from typing import Any

from upcard.engine import Refusal
from upcard.engine.look import LOOK
from upcard.engine.platforms import LOCAL, Platform, platform_of
from upcard.engine.settings import BANK, BankLink
from upcard.features.joining import sql, wallet_moves
from upcard.runtime import member_merge
from upcard.runtime.feature_step import BulkWrite
from upcard.runtime.scope import Scope
from upcard.store import aside_chips, changes, communities, joining
from upcard.store.changes import Changes, Community
from upcard.store.database import Transaction
from upcard.text.phrases import Value, counted, listing, say


@dataclass(frozen=True)
class Side:
    """A channel that is to be joined, with its place and its community."""

    channel: str
    place: str
    community: Community
    platforms: frozenset[Platform]  # of all the community's places
    plain_title: str
    joined: tuple[Value, ...]  # the titles of the community's other places
    transaction: Transaction
    in_play: bool

    @property
    def title(self) -> Value:
        return _title(self.place, self.plain_title)

    @property
    def company(self) -> Value:
        """Lists all who come with it, as the other side's owner should know."""
        players = counted("players", sql.count_players(self.transaction, self.community.id))
        if not self.joined:
            return players
        return say("connect.alsoJoined", players=players, places=listing(self.joined))

    @property
    def bank(self) -> BankLink | None:
        return BankLink.among(json.loads(self.community.settings))


def _title(place: str, plain_title: str) -> Value:
    return say("place.room") if place == LOCAL.name else plain_title


def _marked(place: str, title: str | None) -> str:
    mark = platform_of(place).mark
    return f"{title} ({mark})" if title else mark


def side_of(scope: Scope, channel_id: str) -> Side:
    batch = scope.batch
    transaction, channel = batch.flush(), batch.channels.get(channel_id)
    community = batch.communities.get(channel.community) if channel else None
    assert channel and community
    rows = joining.places_of(transaction, community.id)
    titles = {row.id: _marked(row.id, row.title) for row in rows}
    place = channel.home or community.id
    return Side(
        channel=channel_id,
        place=place,
        community=community,
        platforms=frozenset(map(platform_of, titles)),
        plain_title=titles[place],
        joined=tuple(_title(id, title) for id, title in titles.items() if id != place),
        transaction=transaction,
        in_play=joining.has_game_in_play(transaction, community.id),
    )


def larger(first: Side, second: Side) -> Side:
    """Returns the side with more players, or the first if they are level."""
    more = sql.has_more_players(first.transaction, second.community.id, first.community.id)
    return second if more else first


def check(first: Side, second: Side) -> None:
    """Raises `Refusal` if the two cannot be joined now."""
    if first.community.id == second.community.id:
        raise Refusal("cantConnect", problem=say("problem.alreadyConnected"))
    if first.bank and second.bank:
        raise Refusal("cantConnect", problem=say("problem.twoBanks"))
    for side in (first, second):
        if side.in_play:
            raise Refusal("cantConnect", problem=say("problem.inPlay", place=side.title))


@dataclass
class Merger(BulkWrite):
    """Makes one community of two sides, with the chosen side's settings."""

    first: Side
    second: Side
    chosen: Side

    def write(self, scope: Scope, transaction: Transaction) -> None:
        _merge(scope, self.first, self.second, self.chosen)


def _merge(scope: Scope, first: Side, second: Side, chosen: Side) -> None:
    transaction = scope.batch.transaction
    stays = larger(first, second)  # so that fewer rows move
    goes = second if stays is first else first
    source, target = goes.community.id, stays.community.id

    for banked, arriving in ((first, second), (second, first)):
        if banked.bank:
            aside_chips.put_aside(transaction, arriving.community.id, scope.now)
    in_both = sql.members_of_both(transaction, source, target)
    for member in in_both:
        wallet_moves.merge(scope, member, (member.player, target))
    other_data = Changes()
    for player in sql.with_game_data_in_both(transaction, source, target):
        member_merge.merge_game_data(scope, other_data, (player, source), (player, target))
    changes.write(transaction, other_data)
    sql.move_in(transaction, source, target)
    sql.share_tables(transaction, (first.channel, second.channel), secrets.token_hex(8))

    version = communities.next_settings_version(transaction)
    communities.update_community(transaction, source, settings_version=version, payday=None)
    communities.update_community(
        transaction,
        target,
        settings=_settings(scope, chosen, second if chosen is first else first),
        settings_version=version,
        messages=chosen.community.messages,
        live=first.community.live and second.community.live,
        payday=first.community.payday or second.community.payday,
    )
    merged = (each for member in in_both for each in joining.everywhere(transaction, member.player))
    wallet_moves.restart_timers(scope, (each for each in merged if each.community == target))


def _settings(scope: Scope, chosen: Side, other: Side) -> str:
    """Returns the chosen side's settings, but for chips, disabled words and a platform's own."""
    schema = scope.services.schema
    ours, theirs = (
        schema.load(platform_of(side.place), side.community.settings).values
        for side in (chosen, other)
    )
    stored: dict[str, Any] = json.loads(chosen.community.settings)
    stored["chips"] = ours["chips"] or theirs["chips"]
    if look := json.loads(other.community.settings).get(LOOK):
        stored.setdefault(LOOK, look)  # a stream keeps its look beside a place that chose none
    if other.bank:
        stored[BANK] = other.bank.model_dump()
    # Another bot still answers these words in the other place.
    stored["disabledCommands"] = [
        *dict.fromkeys(ours["disabledCommands"] + theirs["disabledCommands"])
    ]
    for setting in schema.settings:
        name = setting.name
        if setting.is_of_place:
            # A side that was once joined may still hold old values of the other's places.
            for side in (chosen, other):
                own = json.loads(side.community.settings)
                for place in joining.places_of(side.transaction, side.community.id):
                    stored.pop(key := setting.key_in(place.id), None)
                    stored |= {key: own[key]} if key in own else {}
            continue
        if not (setting.platform and any(map(setting.applies_on, other.platforms))):
            continue
        if not any(map(setting.applies_on, chosen.platforms)):
            stored[name] = theirs[name]
        elif setting.kind == "list":  # one server's list must not shut the other out
            stored[name] = ours[name] + theirs[name] if ours[name] and theirs[name] else []
    return json.dumps(stored, sort_keys=True)


def channels_left_behind(scope: Scope, side: Side) -> list[str]:
    """Returns the channels that shared tables with the place, or else the one last played in."""
    rows = communities.channels_of(scope.batch.flush(), side.community.id)
    scope.batch.channels.fetch((row.id,) for row in rows)
    every = list(filter(None, (scope.batch.channels.get(row.id) for row in rows)))
    groups = {each.shares for each in every if each.home == side.place} - {None}
    others = [each for each in every if each.home != side.place]
    return [each.id for each in others if each.shares in groups] or [others[0].id]
