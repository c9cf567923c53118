"""Reads from the ledger what each account has had as starting chips and from imports.

Such a row names its account and its source, and keeps both through `link`, `connect` and
`forgetme`. So whichever wallet holds the chips now, an account is never given them twice.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from sqlalchemy import func, select

from upcard.store import bulk
from upcard.store.database import Transaction
from upcard.store.ledger_rows import LedgerRow
from upcard.store.schema import ledger
from upcard.text.amounts import MAX_CHIPS

START, IMPORT = "start/", "import/"  # a source is one of these, and then a place's id
REPLACED = "startReplaced"  # the reason when an import takes the place of starting chips
_UNWRITTEN = 2**63  # as a row's id


class Opening(NamedTuple):
    """A ledger row of starting chips, or of an import."""

    id: int
    account: str
    source: str
    community: str
    amount: int
    reason: str
    due: int | None


class Adjustment(NamedTuple):
    """A change that is due to an account from one source."""

    amount: int
    reason: str
    source: str
    account: str
    due: int | None = None  # from an import: the account's whole balance in the file


class Openings:
    """The rows of some accounts, in every community, oldest first."""

    def __init__(self, transaction: Transaction, accounts: Iterable[str]) -> None:
        self._rows = defaultdict[str, list[Opening]](list)
        wanted = [(account,) for account in set(accounts)]
        for row in sorted(bulk.get_as(transaction, ledger, Opening, ("account",), wanted)):
            self._rows[row.account].append(row)

    def of(self, account: str) -> Sequence[Opening]:
        return self._rows.get(account, ())

    def add(self, rows: Iterable[LedgerRow]) -> None:
        """Counts rows that are about to be written."""
        for row in rows:
            assert row.account and row.source
            made = (row.account, row.source, row.community, row.amount, row.reason, row.due)
            self._rows[row.account].append(Opening(_UNWRITTEN, *made))

    def move(self, waiting: str, account: str) -> None:
        """Counts a waiting balance's rows as the account's, as a take-over will store them."""
        self._rows[account] = sorted([*self.of(account), *self._rows.pop(waiting, ())])

    def starting_chips(self, account: str, community: str) -> dict[str, int]:
        """Returns the starting chips that the account has not given back, by source."""
        starts = [row for row in self.of(account) if row.source.startswith(START)]
        here = {START + community, *(row.source for row in starts if row.community == community)}
        lots = Counter[str]()
        for row in starts:
            if row.source in here:
                lots[row.source] += row.amount
        return +lots

    def imported(self, account: str, source: str) -> int:
        """Returns the chips that the account has really had from this place's imports."""
        return sum(row.amount for row in self.of(account) if row.source == source)

    def due(self, account: str, source: str, up_to: int | None = None) -> int | None:
        """Returns its balance in the latest file, as of that row. None if it is not imported."""
        rows = (row for row in reversed(self.of(account)) if up_to is None or row.id <= up_to)
        return next((row.due for row in rows if row.source == source), None)

    def has_any(self, account: str, community: str, besides: str = "") -> bool:
        """Tells whether its starting chips, or an import from another source, are there."""
        here = {row.source for row in self.of(account) if row.community == community} - {besides}
        imported = (self.due(account, source) is not None for source in here)
        return bool(self.starting_chips(account, community)) or any(imported)

    def to_import(self, account: str, source: str, community: str, due: int) -> list[Adjustment]:
        """Returns what makes `due` take the place of its starting chips and its last import."""
        lots = self.starting_chips(account, community).items()
        changes = [Adjustment(-chips, REPLACED, lot, account) for lot, chips in lots]
        gain = due - self.imported(account, source)
        if gain or due != self.due(account, source):
            changes.append(Adjustment(gain, "import", source, account, due))
        return changes


def rows_for(
    wallet: tuple[str, str], held: int, changes: Collection[Adjustment], at: int, actor: str
) -> list[LedgerRow]:
    """Returns the rows of these changes, cut so that the wallet stays within its limits.

    `wallet` is a player and a community. What is cut stays due, and a later import makes it up.
    """
    (player, community), rows = wallet, []
    too_many = max(held + sum(change.amount for change in changes) - MAX_CHIPS, 0)
    for change in sorted(changes, key=lambda each: (each.amount <= 0, IMPORT in each.source)):
        cut = min(too_many, max(change.amount, 0))
        moved = max(change.amount - cut, -held)
        held, too_many = held + moved, too_many - cut
        # A row of an import says what is due, even if nothing moves.
        if moved or change.source.startswith(IMPORT):
            row = LedgerRow(community, player, moved, change.reason, at, held, actor)
            rows.append(row._replace(source=change.source, account=change.account, due=change.due))
    return rows


def last_row(transaction: Transaction) -> int:
    """Returns the id of the ledger's latest row, or 0."""
    return transaction.value(select(func.max(ledger.c.id))) or 0


def imported_after(
    transaction: Transaction, source: str, row: int, limit: int
) -> list[tuple[int, str]]:
    """Returns the ids and accounts of the next rows that this place's imports wrote."""
    written = (ledger.c.id > row, ledger.c.source == source, ledger.c.reason == "import")
    query = select(ledger.c.id, ledger.c.account).where(*written).order_by(ledger.c.id)
    return [(id, account) for id, account in transaction.rows(query.limit(limit))]


def not_taken_back(transaction: Transaction, source: str, row: int) -> list[tuple[str, int]]:
    """Returns the accounts that an undo since that row left with too much, the most first."""
    undone = (ledger.c.id > row, ledger.c.source == source, ledger.c.reason == "undoImport")
    earlier = ledger.alias()
    had = select(func.sum(earlier.c.amount)).where(
        earlier.c.account == ledger.c.account, earlier.c.source == source
    )
    excess = had.scalar_subquery() - func.coalesce(ledger.c.due, 0)
    query = select(ledger.c.account, excess).where(*undone, ledger.c.balance == 0, excess > 0)
    found = transaction.rows(query.order_by(excess.desc(), ledger.c.account))
    return [(account, int(chips)) for account, chips in found]
