"""Deletes a player or a whole community for good, when the host asks."""

from collections.abc import Collection
from datetime import datetime

from sqlalchemy import Select, Table, delete, exists, func, or_, select, update

from upcard.store import chip_checks, communities, erasure, ledger_rows, schema
from upcard.store.database import Transaction
from upcard.store.ledger_rows import LedgerRow
from upcard.store.opening_chips import IMPORT, START
from upcard.store.schema import channels, facts, ledger, members, players, stamp

NOWHERE = ""  # the community of ledger rows that outlive their own


def delete_player(transaction: Transaction, accounts: Collection[str], now: datetime) -> None:
    """Forgets these accounts of one player, and deletes their ids and chips too."""
    theirs, aside = members.c.player.in_(accounts), func.coalesce(members.c.aside, 0)
    ledger_rows.change_wallets(transaction, theirs, aside, "asideBack", now, aside=None)
    ledger_rows.change_wallets(transaction, theirs, -members.c.chips, "deleted", now)
    for account in accounts:
        erasure.forget(transaction, account, now)
    nobodys = {"account": None, "source": None, "due": None}
    transaction.run(update(ledger).where(ledger.c.account.in_(accounts)).values(nobodys))
    timers, codes = schema.timers, schema.codes
    named = (timers.c.name.endswith(f"/{account}", autoescape=True) for account in accounts)
    transaction.run(delete(timers).where(or_(*named)))
    typed = or_(codes.c.account.in_(accounts), codes.c.other_account.in_(accounts))
    transaction.run(delete(codes).where(typed))
    for table in (members, schema.notes, schema.room_bans):
        transaction.run(delete(table).where(table.c.player.in_(accounts)))
    transaction.run(delete(players).where(players.c.id.in_(accounts)))


def delete_community(
    transaction: Transaction, community: str, places: Collection[str], now: datetime
) -> None:
    """Deletes all that is stored of its places, and everyone who is a member of nothing else.

    The places' and channels' ids stay, with each channel's count of events: a running surface
    knows how far it has delivered, and would drop events that were numbered afresh.
    """
    _keep_other_books_whole(transaction, community, places, now)
    _delete_those_only_here(transaction, community)
    here = channels.c.community == community
    for table in schema.metadata.sorted_tables:
        if table is not channels:
            _delete_rows(transaction, table, places, select(channels.c.id).where(here))
    seats = schema.seats
    transaction.run(delete(seats).where(seats.c.table_id.not_in(select(schema.tables.c.id))))
    for place in places:
        its_own = (facts.c.name.endswith(f"/{place}"), facts.c.name.startswith(f"import/{place}/"))
        transaction.run(delete(facts).where(or_(*its_own)))
        transaction.run(delete(schema.rooms).where("room:" + schema.rooms.c.slug == place))

    for channel in communities.channels_of(transaction, community):
        communities.replace_overlay_token(transaction, channel.id)
    alone = {"community": schema.HOME.element, "home": None, "shares": None}
    fresh = {"title": None, "active_at": 0, "delivered": channels.c.last_event}
    transaction.run(update(channels).where(here).values(alone | fresh))
    blank = {"title": None, "settings": "{}", "messages": "{}", "payday": None, "joined_to": None}
    version = communities.next_settings_version(transaction)
    for place in places:
        communities.update_community(transaction, place, settings_version=version, **blank)


def _delete_rows(
    transaction: Transaction,
    table: Table,
    places: Collection[str],
    its_channels: Select[tuple[str]],
) -> None:
    if "community" in table.c:
        transaction.run(delete(table).where(table.c.community.in_(places)))
    elif "channel" in table.c:
        transaction.run(delete(table).where(table.c.channel.in_(its_channels)))


def _delete_those_only_here(transaction: Transaction, community: str) -> None:
    player = func.coalesce(players.c.linked_to, players.c.id)
    is_member = exists().where(members.c.player == player)
    only_here = select(players.c.id).where(
        is_member.where(members.c.community == community),
        ~is_member.where(members.c.community != community),
    )
    transaction.run(delete(schema.notes).where(schema.notes.c.player.in_(only_here)))
    transaction.run(delete(players).where(players.c.id.in_(only_here)))


def _keep_other_books_whole(
    transaction: Transaction, community: str, places: Collection[str], now: datetime
) -> None:
    """A place that was once joined to this one holds the other halves of some of its rows."""
    halves = chip_checks.unmatched(transaction, community)
    ledger_rows.add(
        transaction,
        [
            LedgerRow(NOWHERE, None, chips, "buyin" if kind == "bank" else kind, stamp(now), 0)
            for kind, chips in halves.items()
            if chips
        ],
    )
    other = ledger.alias()
    also_elsewhere = exists().where(
        other.c.account == ledger.c.account,
        other.c.source == ledger.c.source,
        other.c.community.not_in([community, NOWHERE]),
    )
    its_own = [kind + place for kind in (START, IMPORT) for place in places]
    shared = or_(ledger.c.source.not_in(its_own), also_elsewhere)
    kept = (ledger.c.community == community, ledger.c.account.is_not(None), shared)
    moved = {"community": NOWHERE, "player": None, "actor": None}
    transaction.run(update(ledger).where(*kept).values(moved))
