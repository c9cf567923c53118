"""Holds a restored backup's wallets and transfers until the host says whether they are still owed.

They may have been paid since the backup was made, and no bank can tell us. A held wallet becomes a
payout that no job takes up, so it follows its owner as any unsettled transfer does.
"""

from collections import Counter
from dataclasses import dataclass

from upcard.engine import AuditEntry, CalledOff, LedgerEntry, Step
from upcard.features.banks import accounts, sql, transfer_states
from upcard.features.banks.sql import Transfer
from upcard.runtime.apply_step import apply_step
from upcard.runtime.batch import Batch
from upcard.runtime.feature_step import BulkWrite, FeatureStep
from upcard.runtime.scope import Scope
from upcard.runtime.system_actions import in_community, tell_game
from upcard.store import backup_mark, communities, meta, tables
from upcard.store.database import Transaction


def is_backup(transaction: Transaction) -> bool:
    """Tells whether this database is a backup whose wallets have not been held yet."""
    return meta.get(transaction, backup_mark.NAME) is not None


def hold_if_backup(batch: Batch) -> int:
    """Holds everything if the database has a backup's mark, and takes the mark away."""
    # Another process that starts at the same moment waits here, and then finds no mark.
    batch.lock(communities.banks(batch.transaction))
    if not is_backup(batch.transaction):
        return 0
    return hold_everything(batch)


def hold_everything(batch: Batch) -> int:
    """Holds what every community with a bank owes, and returns all the chips that are now held."""
    batch.lock(banked := communities.banks(batch.transaction))
    scopes = filter(None, (in_community(batch, community) for community in banked))
    total = sum(map(_hold, scopes))
    batch.run_sql(lambda transaction: meta.remove(transaction, backup_mark.NAME))
    return total


@dataclass
class _Hold(BulkWrite):
    """Holds the community's transfers, and these wallets as payouts."""

    wallets: dict[str, int]  # by account

    def write(self, scope: Scope, transaction: Transaction) -> None:
        sql.hold(transaction, scope.community_id, scope.channel_id, self.wallets, scope.now)


def _hold(scope: Scope) -> int:
    batch, community = scope.batch, scope.community_id
    # A hand in the backup has been played since, so its stakes are held with the wallets.
    for channel in communities.channels_of(batch.flush(), community):
        for row in tables.open_in(batch.flush(), channel.id):
            tell_game(channel.id, row.id, CalledOff, batch)
    wallets = sql.holders(batch.flush(), community)
    batch.fetch_people((player, community) for player in wallets)
    by_account = {
        accounts.bank_account(scope, player) or player: chips for player, chips in wallets.items()
    }
    emptied = [LedgerEntry(player, -chips, "cashout") for player, chips in wallets.items()]
    apply_step(scope, (None, FeatureStep(ledger=emptied, writes=[_Hold(by_account)])))
    if total := sql.totals(batch.transaction, community).held:
        apply_step(scope, (None, Step(audit=[AuditEntry("bankHeld", new_value=str(total))])))
    return total


def by_player(batch: Batch, held: list[Transfer]) -> Counter[str]:
    """Adds up the chips of these transfers for each player."""
    batch.players.fetch((each.account,) for each in held)
    chips = Counter[str]()
    for each in held:
        chips[batch.player_of(each.account)] += abs(each.amount)
    return chips


def release(community: str, player: str | None, batch: Batch, *, pay: bool) -> int:
    """Ends the hold for one player, or with None for all, and returns the chips concerned.

    With `pay`, held chips return to their wallets and go to the bank from there. A transfer whose
    call was unconfirmed in the backup is then left to `settle`, as nobody knows that it is owed.
    """
    held = sql.held(batch.flush(), community)
    batch.players.fetch((each.account,) for each in held)
    held = [each for each in held if player in (None, batch.player_of(each.account))]
    if not held or (scope := in_community(batch, community)) is None:
        return 0
    total = sum(abs(each.amount) for each in held)
    action = ("bankHeldPaid" if pay else "bankHeldDropped") + ("One" if player else "")
    step = FeatureStep(audit=[AuditEntry(action, player, new_value=str(total))])
    owed = [each for each in held if pay and each.state == "held"]
    for owner, chips in by_player(batch, owed).items():
        step.ledger.append(LedgerEntry(owner, chips, "cashoutBack"))
        step.timers[f"{transfer_states.IDLE_TIMER}/{owner}"] = (scope.now, "")
    forgotten = {each.account for each in held if transfer_states.is_forgotten(scope, each.account)}
    step.writes += sql.ending_hold([each.id for each in held], pay=pay)
    step.writes += map(sql.forgetting, forgotten)
    apply_step(scope, (None, step))
    return total
