"""Forgets a player in every community."""

from datetime import datetime

from sqlalchemy import delete, insert, literal, select, update

from upcard.store.database import Transaction
from upcard.store.schema import communities, ledger, members, notes, players, results, stamp
from upcard.store.wallets import LEDGER_COLUMNS


def forget(transaction: Transaction, player: str, now: datetime) -> None:
    """Keeps the id, the balances and the daily timers, so that forgetting mints no chips."""
    theirs = members.c.player == player
    transaction.rows(
        select(communities.c.id)
        .where(communities.c.id.in_(select(members.c.community).where(theirs)))
        .order_by(communities.c.id)
        .with_for_update()
    )
    no_points = {"win_points": None, "net_halves": 0}
    transaction.run(
        update(players).where(players.c.id == player).values(name=None, name_key=None, **no_points)
    )
    transaction.run(
        update(members).where(theirs).values(nickname=None, nickname_key=None, **no_points)
    )
    transaction.run(delete(notes).where(notes.c.player == player))
    transaction.run(
        update(results).where(results.c.player == player).values(player=None, trace=None)
    )

    # Their old rows become nobody's, and a pair of new ones carries each balance across.
    transaction.run(update(ledger).where(ledger.c.player == player).values(player=None))
    for owner, amount in ((literal(None), -members.c.chips), (members.c.player, members.c.chips)):
        carried = select(
            members.c.community, owner, amount, literal("carried"), literal(stamp(now))
        ).where(theirs, members.c.chips > 0)
        transaction.run(insert(ledger).from_select(LEDGER_COLUMNS, carried))
