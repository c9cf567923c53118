"""Forgets a player in every community."""

import json
from datetime import datetime

from sqlalchemy import Select, and_, delete, func, or_, select, update

from upcard.store import ledger_rows, transfers
from upcard.store.audit import FORGOTTEN
from upcard.store.database import Transaction
from upcard.store.schema import (
    BY_ANOTHER,
    audit,
    channels,
    communities,
    damaged_tables,
    events,
    ledger,
    members,
    notes,
    players,
    results,
    tables,
)
from upcard.text.phrases import dump_phrases, say


def forget(transaction: Transaction, player: str, now: datetime) -> None:
    """Keeps the id, balances, daily timers and blocks, so that forgetting gains nothing."""
    theirs = members.c.player == player
    transaction.rows(
        select(communities.c.id)
        .where(communities.c.id.in_(_communities_of(player)))
        .order_by(communities.c.id)
        .with_for_update()
    )
    _unname_in_links(transaction, player)
    no_points = {"win_points": None, "net_halves": 0}
    transaction.run(
        update(players)
        .where(players.c.id == player)
        .values(name=None, name_key=None, name_shown=None, **no_points)
    )
    transaction.run(
        update(members).where(theirs).values(nickname=None, nickname_key=None, **no_points)
    )
    # Boards called `kept.` hold what stops a payout from being collected twice.
    transaction.run(
        delete(notes).where(notes.c.player == player, ~notes.c.board.startswith("kept."))
    )
    transaction.run(
        update(results).where(results.c.player == player).values(player=None, trace=None)
    )

    ledger_rows.anonymise(transaction, player, now)
    _anonymise_records(transaction, player)
    transfers.forget(transaction, player)
    _leave_no_trace_of_play(transaction, player)


def _communities_of(player: str) -> Select[tuple[str]]:
    linked_to = select(players.c.linked_to).where(players.c.id == player).scalar_subquery()
    return select(members.c.community).where(members.c.player == func.coalesce(linked_to, player))


def _anonymise_records(transaction: Transaction, player: str) -> None:
    """Each statement has an index to use, as anyone can ask for this at any time."""
    theirs = _communities_of(player)
    for table, column, within in (
        (ledger, ledger.c.actor, BY_ANOTHER),
        (ledger, ledger.c.other, and_(ledger.c.other.is_not(None), ledger.c.community.in_(theirs))),
        (audit, audit.c.actor, audit.c.community.in_(theirs)),
        (audit, audit.c.target, audit.c.community.in_(theirs)),
    ):
        transaction.run(update(table).where(column == player, within).values({column: FORGOTTEN}))


def _unname_in_links(transaction: Transaction, player: str) -> None:
    """The news of a link is the one event that holds an account's name, and not its id."""
    if name := transaction.value(select(players.c.name).where(players.c.id == player)):
        places = select(channels.c.id).where(channels.c.community.in_(_communities_of(player)))
        named, nameless = (
            dump_phrases([say("link.account", name=each)]).removeprefix("[").removesuffix("}]]")
            for each in (name, say("someone"))
        )
        naming = events.c.phrases.contains(named, autoescape=True)
        renamed = func.replace(events.c.phrases, named, nameless)
        transaction.run(
            update(events).where(events.c.channel.in_(places), naming).values(phrases=renamed)
        )


def _leave_no_trace_of_play(transaction: Transaction, player: str) -> None:
    """Recent events and closed tables hold ids, and wait a while to be pruned."""
    places = select(channels.c.id).where(channels.c.community.in_(_communities_of(player)))
    quoted = {json.dumps(player), json.dumps(player, ensure_ascii=False)}
    for form in quoted:
        naming = (events.c.phrases + events.c.handling).contains(form[1:], autoescape=True)
        transaction.run(
            update(events)
            .where(events.c.channel.in_(places), naming)
            .values(
                phrases=func.replace(events.c.phrases, f'["who",{form}', '["who",null'),
                handling=func.replace(events.c.handling, f"/{form[1:]}", '/"'),
            )
        )
        holds = {
            table: or_(*(text.contains(form, autoescape=True) for text in texts))
            for table, *texts in (
                (tables, tables.c.snapshot, tables.c.said),
                (damaged_tables, damaged_tables.c.snapshot, damaged_tables.c.stakes),
            )
        }
        transaction.run(
            delete(tables).where(tables.c.channel.in_(places), tables.c.closed, holds[tables])
        )
        # An open table keeps its last round on show, with the seats of players who have left.
        transaction.run(
            update(tables)
            .where(tables.c.channel.in_(places), holds[tables])
            .values(
                snapshot=func.replace(tables.c.snapshot, form, '""'),
                said=func.replace(tables.c.said, f'["who",{form}', '["who",null'),
            )
        )
        transaction.run(delete(damaged_tables).where(holds[damaged_tables]))
