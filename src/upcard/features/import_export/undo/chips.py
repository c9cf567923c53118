"""Takes back the chips of an import, as the ledger records them."""

from collections import Counter

from upcard.features.import_export import places, sql
from upcard.features.import_export.roster import Holder
from upcard.features.import_export.runs import Run
from upcard.features.import_export.sql import Changes
from upcard.runtime.services import real_time
from upcard.store import audit, opening_chips
from upcard.store.database import Transaction
from upcard.store.opening_chips import IMPORT, REPLACED, START, Adjustment, Openings
from upcard.store.schema import stamp

REASON = "undoImport"


def take_back_chips(transaction: Transaction, run: Run, limit: int, changes: Changes) -> bool:
    """Takes back those of the next `limit` accounts. Returns False once none are left."""
    if run.after_row is None:
        return False
    source, start = IMPORT + run.community, run.undone_to or run.after_row
    if not (rows := opening_chips.imported_after(transaction, source, start, limit)):
        return False
    run.undone_to = rows[-1][0]
    wallets = _Wallets(transaction, run, [*dict.fromkeys(account for _, account in rows)])
    wallets.take_back(changes)
    return True


class _Wallets:
    """Finds the wallets that now hold the chips of some imported accounts."""

    def __init__(self, transaction: Transaction, run: Run, accounts: list[str]) -> None:
        self._transaction, self._run, self._accounts = transaction, run, accounts
        self._source, self._before = IMPORT + run.community, run.after_row or 0
        self._to = places.destination(transaction, run.community)
        found = sql.players_by(transaction, "id", accounts)
        self._player_of = {row.id: row.linked_to or row.id for row in found}
        players = {*self._player_of.values()}
        self._accounts_of = {player: [player] for player in players}
        for account, player in sql.linked_to(transaction, players):
            self._accounts_of[player].append(account)
        linked = (account for each in self._accounts_of.values() for account in each)
        self._openings = Openings(transaction, linked)
        members = sql.members_among(transaction, self._to.community, players)
        self._holders = {member.player: Holder.of(member) for member in members}
        self._never_seen = sql.never_seen(transaction, self._to.community, members)
        self._without_start = self._never_seen | {each.player for each in members if each.emptied}
        self._starting_chips = places.settings_of(transaction, run.community).starting_chips

    def take_back(self, changes: Changes) -> None:
        at, changed = stamp(real_time()), {}
        for account in self._accounts:
            holder = self._holders.get(self._player_of.get(account, ""))
            if holder is None or self._is_undone(account):
                continue
            due = self._openings.due(account, self._source, self._before)
            excess = self._openings.imported(account, self._source) - (due or 0)
            undo = Adjustment(-excess, REASON, self._source, account, due)
            wanted = [undo, *self._start_instead(holder.player, account, due)]
            wallet = (holder.player, self._to.community)
            rows = opening_chips.rows_for(wallet, holder.chips or 0, wanted, at, audit.HOST)
            self._openings.add(rows)
            changes.ledger += rows
            holder.chips = rows[-1].balance
            if holder.player in self._never_seen and due is None:
                holder.chips = holder.chips or None  # to be opened when they come
            changed[holder.player] = holder
        changes.members += [holder.row(self._to) for holder in changed.values()]

    def _is_undone(self, account: str) -> bool:
        """Tells whether the account's import is undone, going by the last of its rows."""
        theirs = [row for row in self._openings.of(account) if row.source == self._source]
        return theirs[-1].reason == REASON

    def _start_instead(self, player: str, account: str, due: int | None) -> list[Adjustment]:
        """Gives back the starting chips that the import replaced, or that it stood in for."""
        openings, community = self._openings, self._to.community
        others = (each for each in self._accounts_of[player] if each != account)
        if any(openings.has_any(other, community) for other in others):
            return []
        lots = [row for row in openings.of(account) if row.source.startswith(START)]
        here = [row for row in lots if row.community == community]
        replaced = Counter[str]()
        for row in here:
            if row.reason == REPLACED and row.id > self._before:
                replaced[row.source] -= row.amount
        own = START + self._to.place
        has_had = here or any(row.source == own for row in lots) or player in self._without_start
        if not (has_had or due is not None or openings.has_any(account, community, self._source)):
            replaced[own] = self._starting_chips
        return [Adjustment(chips, "start", lot, account) for lot, chips in replaced.items()]
