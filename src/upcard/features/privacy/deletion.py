"""Deletes a player or a whole community for good, when the host asks."""

from collections.abc import Collection
from datetime import datetime

from sqlalchemy import delete, exists, func, or_, select, update

from upcard.features.privacy import erasure, traces
from upcard.store import chip_checks, communities, ledger_rows, schema
from upcard.store.core_rules import every_rule
from upcard.store.database import Transaction
from upcard.store.ledger_rows import LedgerRow
from upcard.store.opening_chips import IMPORT, START
from upcard.store.schema import channels, facts, ledger, members, players, stamp

NOWHERE = ""  # the community of ledger rows that outlive their own
_END_OF_TIME = 2**62


def delete_player(transaction: Transaction, accounts: Collection[str], now: datetime) -> None:
    """Forgets these accounts of one player, and deletes their ids and chips too."""
    theirs, aside = members.c.player.in_(accounts), func.coalesce(members.c.aside, 0)
    ledger_rows.change_wallets(transaction, theirs, aside, "asideBack", now, aside=None)
    ledger_rows.change_wallets(transaction, theirs, -members.c.chips, "deleted", now)
    for account in accounts:
        erasure.forget(transaction, account, now)
        for statement in traces.clearing_slice(account, 0, _END_OF_TIME):
            transaction.run(statement)
    for rule in every_rule():
        rule.delete_player(transaction, accounts)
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
    for rule in every_rule():
        rule.delete_community(transaction, places, select(channels.c.id).where(here))
    seats = schema.seats
    transaction.run(delete(seats).where(seats.c.table_id.not_in(select(schema.tables.c.id))))
    for place in places:
        its_own = (facts.c.name.endswith(f"/{place}"), facts.c.name.startswith(f"import/{place}/"))
        transaction.run(delete(facts).where(or_(*its_own)))

    for channel in communities.channels_of(transaction, community):
        communities.replace_overlay_token(transaction, channel.id)
    alone = {"community": schema.HOME.element, "home": None, "shares": None}
    fresh = {"title": None, "active_at": 0, "delivered": channels.c.last_event}
    transaction.run(update(channels).where(here).values(alone | fresh))
    blank = {"title": None, "settings": "{}", "messages": "{}", "payday": None, "joined_to": None}
    version = communities.next_settings_version(transaction)
    for place in places:
        communities.update_community(transaction, place, settings_version=version, **blank)


def _delete_those_only_here(transaction: Transaction, community: str) -> None:
    player = func.coalesce(players.c.linked_to, players.c.id)
    is_member = exists().where(members.c.player == player)
    only_here = select(players.c.id).where(
        is_member.where(members.c.community == community),
        ~is_member.where(members.c.community != community),
    )
    for rule in every_rule():
        rule.delete_strangers(transaction, only_here)
    transaction.run(delete(players).where(players.c.id.in_(only_here)))


def _keep_other_books_whole(
    transaction: Transaction, community: str, places: Collection[str], now: datetime
) -> None:
    """Saves the ledger rows whose other halves are in a place that was once joined to this one."""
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
