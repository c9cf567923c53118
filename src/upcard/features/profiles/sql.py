"""What badges, schedules and the chart of chips ask of the database."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import delete, func, select, tuple_, update

from upcard.engine import Result
from upcard.store.changes import Timer
from upcard.store.database import Transaction
from upcard.store.joining import accounts_of
from upcard.store.schema import facts, ledger, results, rounds, stamp, timers

_ROUNDS_AT_ONCE = 1000


def played_by(
    transaction: Transaction, community: str, game: str, player: str
) -> Iterator[tuple[str, int, Result]]:
    """Oldest first: each round's data, and the player's place in it and result."""
    row, accounts = results.c, accounts_of(transaction, player)
    query = (
        select(row.round_id, rounds.c.data, row.position, row.score, row.win_points, row.net_halves)
        .join_from(results, rounds, rounds.c.id == row.round_id)
        .where(row.player.in_(accounts), row.community == community, row.game == game)
        .order_by(row.round_id, row.position)  # two accounts may have met before they were linked
        .limit(_ROUNDS_AT_ONCE)
    )
    after = (0, 0)
    while found := transaction.rows(query.where(tuple_(row.round_id, row.position) > after)):
        for _, data, place, *figures in found:
            yield data, place, Result(player, *figures)
        after = (found[-1].round_id, found[-1].position)


def timers_of(transaction: Transaction, community: str, kind: str) -> list[Timer]:
    query = select(*(timers.c[name] for name in Timer.__struct_fields__)).where(
        timers.c.community == community, timers.c.name.startswith(f"{kind}/")
    )
    return [Timer(*row) for row in transaction.rows(query.order_by(timers.c.due_at))]


def move_timer(transaction: Transaction, timer: Timer, due: datetime) -> None:
    this = timers.c.community == timer.community, timers.c.name == timer.name
    transaction.run(update(timers).where(*this).values(due_at=stamp(due)))


def facts_under(transaction: Transaction, prefix: str) -> dict[str, str]:
    """By the rest of their names."""
    query = select(facts.c.name, facts.c.value).where(facts.c.name.startswith(prefix))
    if transaction.is_sqlite:  # whose LIKE cannot use the key
        query = query.where(facts.c.name.between(prefix, f"{prefix}~"))
    return {name.removeprefix(prefix): value for name, value in transaction.rows(query)}


def replace_fact(transaction: Transaction, name: str, old: str, new: str | None) -> None:
    """Unless it has changed meanwhile. None deletes it."""
    change = delete(facts) if new is None else update(facts).values(value=new)
    transaction.run(change.where(facts.c.name == name, facts.c.value == old))


def chips_by_reason(transaction: Transaction, community: str, since: datetime) -> Sequence[Any]:
    """Each reason, whether it added, and the sum, as a float so that it cannot overflow."""
    row, adds = ledger.c, (ledger.c.amount > 0).label("adds")
    query = (
        select(row.reason, adds, func.sum(row.amount * 1.0))
        .where(row.id >= _first_entry(transaction, stamp(since)), row.community == community)
        .where(row.at >= stamp(since))
        .group_by(row.reason, adds)
    )
    return transaction.rows(query)


def _first_entry(transaction: Transaction, at: int) -> int:
    """Ids rise with time, so halving finds it without an index that every bet would pay for."""
    low, high = 0, transaction.value(select(func.max(ledger.c.id))) or 0
    while low < high:
        middle = (low + high) // 2
        following = select(ledger.c.at).where(ledger.c.id >= middle).order_by(ledger.c.id).limit(1)
        low, high = (middle + 1, high) if transaction.value(following) < at else (low, middle)
    return low
