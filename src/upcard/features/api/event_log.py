"""Stores each place's events under ids that rise by one, and reads them back with names."""

from collections.abc import Sequence
from datetime import timedelta
from operator import methodcaller
from typing import Any

import msgspec
from sqlalchemy import bindparam, delete, exists, select, tuple_

from upcard.features.api import sql
from upcard.features.api.keys import Key
from upcard.runtime.batch import Batch
from upcard.runtime.runtime import Runtime
from upcard.store import bulk
from upcard.store.changes import NewsRow
from upcard.store.database import Transaction
from upcard.store.schema import communities, moment, stamp

KEEP_EVENTS, KEEP_COMMANDS = timedelta(days=1), timedelta(days=30)
READ_AT_ONCE, PRUNE_AT_ONCE = 500, 2000

_FOLLOWED = (
    select(sql.streams.c.place, sql.streams.c.last_id, sql.COMMUNITY_OF_PLACE)
    .join_from(sql.streams, communities, sql.streams.c.place == communities.c.id)
    .where(sql.COMMUNITY_OF_PLACE.in_(bindparam("communities", expanding=True)))
    .where(exists().where(sql.keys.c.place == sql.streams.c.place))
)
_LAST_ID = select(sql.streams.c.last_id).where(sql.streams.c.place == bindparam("place"))
_AFTER = (
    select(sql.events)
    .where(sql.events.c.place == bindparam("place"), sql.events.c.id > bindparam("after"))
    .order_by(sql.events.c.id)
    .limit(READ_AT_ONCE)
)


class Gap(Exception):
    """The event that follows an id is not kept. All that follow `resume_after` are."""

    def __init__(self, resume_after: int) -> None:
        self.resume_after = resume_after


def store(transaction: Transaction, news: Sequence[NewsRow]) -> None:
    """Numbers and writes news. Its community is locked, so ids are committed in their order."""
    rows: list[tuple[Any, ...]] = []
    ends = []
    followed = transaction.rows(_FOLLOWED, communities=list({each.community for each in news}))
    for place, last_id, community in followed:
        theirs = [each for each in news if each.community == community]
        rows += (
            (place, id, each.at, each.channel, each.news.player, _without_player(each))
            for id, each in enumerate(theirs, last_id + 1)
        )
        ends.append((place, last_id + len(theirs)))
    bulk.insert(transaction, sql.events, tuple(sql.events.c.keys()), rows)
    bulk.insert(transaction, sql.streams, ("place", "last_id"), ends, replacing=("last_id",))


def _without_player(row: NewsRow) -> str:
    fields = msgspec.to_builtins(row.news)
    del fields["player"]
    return msgspec.json.encode(fields).decode()


def last_id(transaction: Transaction, place: str) -> int:
    return transaction.value(_LAST_ID, place=place) or 0


def read(batch: Batch, key: Key, after: int) -> list[dict[str, Any]]:
    """Returns some of the events that follow this id, none left out, or raises `Gap`."""
    last = last_id(batch.transaction, key.place)
    if after == last:
        return []
    found = batch.transaction.rows(_AFTER, place=key.place, after=after)
    rows = [row for id, row in enumerate(found, after + 1) if row.id == id]
    if not rows:
        raise Gap(found[0].id - 1 if found else last)
    batch.players.fetch((row.player,) for row in rows if row.player)
    players = {row.player: batch.player_of(row.player) for row in rows if row.player}
    names = batch.names(key.community, {*players.values()})
    return [
        {
            **msgspec.json.decode(row.data),
            "id": row.id,
            "at": moment(row.at),
            "channel": row.played_in,
            "name": name.account if (name := names.get(players.get(row.player, ""))) else None,
        }
        for row in rows
    ]


async def prune(runtime: Runtime) -> None:
    """Deletes old events and commands' ids, a few at a time, and writes only if there are any."""
    for table, kept in ((sql.events, KEEP_EVENTS), (sql.commands, KEEP_COMMANDS)):
        before = stamp(runtime.services.clock() - kept)
        old = select(*table.primary_key).where(table.c.at < before).order_by(table.c.at)
        some = tuple_(*table.primary_key).in_(old.limit(PRUNE_AT_ONCE).correlate(None))
        while await runtime.read(methodcaller("row", old.limit(1))):
            await runtime.act(methodcaller("run", delete(table).where(some)))
