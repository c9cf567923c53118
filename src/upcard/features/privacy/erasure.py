"""Forgets a player in every community."""

from datetime import datetime

from sqlalchemy import func, select, update

from upcard.features.privacy import traces
from upcard.store import forgetting_time, ledger_rows
from upcard.store.core_rules import communities_of, every_rule
from upcard.store.database import Transaction
from upcard.store.schema import communities, events, players
from upcard.text.phrases import dump_phrases, say


def forget(transaction: Transaction, account: str, now: datetime) -> None:
    """Forgets an account, but for its traces in closed tables and events: see `traces.py`.

    The id, balances, daily timers, blocks and this time stay, so that forgetting gains nothing.
    """
    transaction.rows(
        select(communities.c.id)
        .where(communities.c.id.in_(communities_of(account)))
        .order_by(communities.c.id)
        .with_for_update()
    )
    _unname_in_links(transaction, account)
    nameless = {"name": None, "name_key": None, "name_shown": None}
    theirs = update(players).where(players.c.id == account)
    transaction.run(theirs.values(win_points=None, net_halves=0, **nameless))
    ledger_rows.anonymise(transaction, account, now)
    for rule in every_rule():
        rule.forget(transaction, account)
    forgetting_time.record(transaction, account, now)
    for statement in traces.clearing_open_tables(account):
        transaction.run(statement)


def _unname_in_links(transaction: Transaction, account: str) -> None:
    """Takes the name out of the news of a link, the one event that holds a name and not an id."""
    if name := transaction.value(select(players.c.name).where(players.c.id == account)):
        named, nameless = (
            dump_phrases([say("link.account", name=each)]).removeprefix("[").removesuffix("}]]")
            for each in (name, say("someone"))
        )
        news = (events.c.channel.in_(traces.channels_of(account)), events.c.table_id.is_(None))
        naming = events.c.phrases.contains(named, autoescape=True)
        renamed = func.replace(events.c.phrases, named, nameless)
        transaction.run(update(events).where(*news, naming).values(phrases=renamed))
