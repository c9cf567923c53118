"""Declares the row rules of the tables in `schema.py`, and lists every table's rules."""

from collections.abc import Collection, Iterator

from sqlalchemy import Column, ColumnElement, Select, delete, func, null, or_, select, update

from upcard.store import row_rules, schema
from upcard.store.audit import FORGOTTEN
from upcard.store.database import Transaction
from upcard.store.row_rules import (
    OfAccount,
    OfChannel,
    OfCommunity,
    Parting,
    Rule,
    Takeover,
    declare,
)
from upcard.store.schema import (
    BY_ANOTHER,
    audit,
    codes,
    ledger,
    members,
    notes,
    players,
    results,
    timers,
    transfers,
)


def every_rule() -> Iterator[Rule]:
    """Yields these rules, and those of the features' tables."""
    return row_rules.declared()


def communities_of(account: str) -> Select[tuple[str]]:
    """Selects the communities of which the account's player is a member."""
    linked_to = select(players.c.linked_to).where(players.c.id == account).scalar_subquery()
    return select(members.c.community).where(members.c.player == func.coalesce(linked_to, account))


class _MergedFirst(OfAccount):
    """Moves rows that `runtime/member_merge.py` has added together, so that none can clash."""

    def take_over(self, transaction: Transaction, takeover: Takeover) -> None:
        waiting = self.table.c.player == takeover.waiting
        transaction.run(update(self.table).where(waiting).values(player=takeover.player))


class _Members(_MergedFirst):
    @property
    def covered(self) -> set[str]:
        return super().covered | {"account"}  # one of the player's own, which `unlink` clears

    def forget(self, transaction: Transaction, account: str) -> None:
        blank = {"nickname": None, "nickname_key": None, "win_points": None, "net_halves": 0}
        theirs = update(members).where(members.c.player == account)
        transaction.run(theirs.values(outfit=None, **blank))


class _GameData(_MergedFirst):
    def forget(self, transaction: Transaction, account: str) -> None:
        # Boards called `kept.` hold what stops a payout from being collected twice.
        theirs = (notes.c.player == account, ~notes.c.board.startswith("kept."))
        transaction.run(delete(notes).where(*theirs))

    def delete_strangers(self, transaction: Transaction, accounts: Select[tuple[str]]) -> None:
        transaction.run(delete(notes).where(notes.c.player.in_(accounts)))


class _Results(OfAccount):
    def forget(self, transaction: Transaction, account: str) -> None:
        theirs = update(results).where(results.c.player == account)
        transaction.run(theirs.values(player=None, trace=None))


class _Ledger(OfAccount):
    """`ledger_rows.anonymise` has taken a forgotten player's own rows from them already."""

    @property
    def covered(self) -> set[str]:
        return super().covered | {"account", "actor", "other"}

    def forget(self, transaction: Transaction, account: str) -> None:
        _unname(transaction, ledger.c.actor, account, BY_ANOTHER)
        gifts = ledger.c.other.is_not(None) & ledger.c.community.in_(communities_of(account))
        _unname(transaction, ledger.c.other, account, gifts)

    def delete_player(self, transaction: Transaction, accounts: Collection[str]) -> None:
        nobodys = {"account": None, "source": None, "due": None}
        transaction.run(update(ledger).where(ledger.c.account.in_(accounts)).values(nobodys))

    def take_over(self, transaction: Transaction, takeover: Takeover) -> None:
        super().take_over(transaction, takeover)
        waiting = ledger.c.account == takeover.waiting
        transaction.run(update(ledger).where(waiting).values(account=takeover.account))


class _Audit(OfCommunity):
    @property
    def covered(self) -> set[str]:
        return super().covered | {"actor", "target"}

    def forget(self, transaction: Transaction, account: str) -> None:
        for column in (audit.c.actor, audit.c.target):
            _unname(transaction, column, account, audit.c.community.in_(communities_of(account)))


def _unname(
    transaction: Transaction,
    column: Column[str],
    account: str,
    indexed: ColumnElement[bool],
) -> None:
    naming = update(column.table).where(column == account, indexed)
    transaction.run(naming.values({column: FORGOTTEN}))


class _Transfers(OfAccount):
    def forget(self, transaction: Transaction, account: str) -> None:
        """Leaves the id in an unsettled transfer, as in a balance."""
        settled = (transfers.c.account == account, transfers.c.moved.is_not(None))
        blank = {"account": "", "balance_before": null(), "balance_after": null()}
        transaction.run(update(transfers).where(*settled).values(blank))

    def disconnect(self, transaction: Transaction, parting: Parting) -> None:
        """Moves none: they follow the bank, not the player."""


class _Timers(OfCommunity):
    def delete_player(self, transaction: Transaction, accounts: Collection[str]) -> None:
        named = (timers.c.name.endswith(f"/{account}", autoescape=True) for account in accounts)
        transaction.run(delete(timers).where(or_(*named)))


class _Codes(OfChannel):
    """A code lasts ten minutes, and belongs to the accounts that typed it."""

    @property
    def covered(self) -> set[str]:
        return super().covered | {"account", "other_account", "other_channel", "confirmed_by"}

    def delete_player(self, transaction: Transaction, accounts: Collection[str]) -> None:
        typed = or_(codes.c.account.in_(accounts), codes.c.other_account.in_(accounts))
        transaction.run(delete(codes).where(typed))


class _Seats(OfChannel):
    """Nobody is forgotten, linked or deleted while they sit at a table."""

    @property
    def covered(self) -> set[str]:
        return super().covered | {"player"}


class _Channels(Rule):
    """`joining` and `privacy` move them last, as the other rules find rows by them."""

    def connect(self, transaction: Transaction, source: str, target: str) -> None:
        """Moves none."""

    def delete_community(
        self, transaction: Transaction, places: Collection[str], its_channels: Select[tuple[str]]
    ) -> None:
        """Deletes none."""


declare(members, _Members())
declare(notes, _GameData())
declare(results, _Results())
declare(ledger, _Ledger())
declare(transfers, _Transfers("account"))
declare(audit, _Audit("place"))
declare(schema.rounds, OfCommunity("place"))
declare(timers, _Timers("channel"))
declare(codes, _Codes())
declare(schema.seats, _Seats())
declare(schema.channels, _Channels())
for _table in (schema.tables, schema.damaged_tables, schema.events, schema.requests):
    declare(_table, OfChannel())
