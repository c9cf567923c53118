"""Takes an account's id out of tables and recent events, which wait a while to be pruned.

Only their text says whom they name, so all must be read. `forgetme` does that a slice of time at a
time, from the newest back, and other players act between the slices.
"""

import json
from collections.abc import Iterator

from sqlalchemy import Column, ColumnElement, Executable, Select, delete, func, or_, select, update

from upcard.store.core_rules import communities_of
from upcard.store.database import Transaction
from upcard.store.schema import channels, damaged_tables, events, tables

ROWS_A_SLICE = 500  # of each kind, at most
_AT_REST = tables.c.deadline.is_(None)


def channels_of(account: str) -> Select[tuple[str]]:
    return select(channels.c.id).where(channels.c.community.in_(communities_of(account)))


def start_of_slice(transaction: Transaction, before: int) -> int:
    """Returns the time at which the slice that ends before this one starts, or 0 for the last."""
    starts = (
        select(time)
        .where(time < before, *which)
        .order_by(time.desc())
        .offset(ROWS_A_SLICE)
        .limit(1)
        for time, *which in ((events.c.at,), (tables.c.updated_at, _AT_REST))
    )
    return max(transaction.value(query) or 0 for query in starts)


def clearing_slice(account: str, start: int, before: int) -> Iterator[Executable]:
    """Yields the statements that clear the events and the resting tables of that time."""
    for form in _forms_of(account):
        naming = (events.c.phrases + events.c.handling).contains(form[1:], autoescape=True)
        then = events.c.at.between(start, before - 1)
        yield (
            update(events)
            .where(then, _near(events.c.channel, account), naming)
            .values(
                phrases=_unnamed(events.c.phrases, form),
                handling=func.replace(events.c.handling, f"/{form[1:]}", '/"'),
            )
        )
    then = tables.c.updated_at.between(start, before - 1)
    yield from _clearing_tables(account, _AT_REST & then)


def clearing_open_tables(account: str) -> Iterator[Executable]:
    """Yields the statements that clear the tables which may still change, and the damaged ones."""
    for changing in (tables.c.slot, tables.c.deadline):
        yield from _clearing_tables(account, changing.is_not(None))
    for form in _forms_of(account):
        holds = _holding(form, damaged_tables.c.snapshot, damaged_tables.c.stakes)
        yield delete(damaged_tables).where(holds)


def _clearing_tables(account: str, which: ColumnElement[bool]) -> Iterator[Executable]:
    for form in _forms_of(account):
        holds = _holding(form, tables.c.snapshot, tables.c.said)
        theirs = (which, _near(tables.c.channel, account), holds)
        yield delete(tables).where(tables.c.closed, *theirs)
        # An open table keeps its last round on show, with the seats of players who have left.
        snapshot = func.replace(tables.c.snapshot, form, '""')
        still_open = update(tables).where(~tables.c.closed, *theirs)
        yield still_open.values(snapshot=snapshot, said=_unnamed(tables.c.said, form))


def _forms_of(account: str) -> set[str]:
    """Returns the ways in which JSON may write the id."""
    return {json.dumps(account), json.dumps(account, ensure_ascii=False)}


def _near(channel: Column[str], account: str) -> ColumnElement[bool]:
    # Not by the channel's index, which would read the whole day.
    return channel.concat("").in_(channels_of(account))


def _holding(form: str, *texts: Column[str]) -> ColumnElement[bool]:
    return or_(*(text.contains(form, autoescape=True) for text in texts))


def _unnamed(phrases: Column[str], form: str) -> ColumnElement[str]:
    return func.replace(phrases, f'["who",{form}', '["who",null')
