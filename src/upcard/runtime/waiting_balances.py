"""Hands a balance that an import left under a name to the account that it is for."""

from sqlalchemy import literal

from upcard.runtime import member_merge
from upcard.runtime.scope import Scope
from upcard.store import audit, bulk, changes, opening_chips, people, schema
from upcard.store.changes import Changes, Member
from upcard.store.database import Transaction
from upcard.store.ledger_rows import LedgerRow
from upcard.store.opening_chips import Openings
from upcard.store.row_rules import Takeover


def hand_over(scope: Scope, waiting: str, account: str) -> None:
    """Leaves the account as if the file had listed its id. The account must be stored already.

    So the balance takes the place of any starting chips, or earlier import, that it has.
    """
    player = scope.batch.player_of(account)
    own, imported = scope.member(player), scope.member(waiting)
    assert imported

    def write(transaction: Transaction) -> None:
        if own:
            game_data = Changes()
            member_merge.merge_game_data(scope, game_data, imported.key, own.key)
            changes.write(transaction, game_data)
            bulk.delete(transaction, schema.members, [own.key])
        openings = Openings(transaction, (waiting, account))
        people.take_over(transaction, Takeover(*map(literal, (waiting, player, account))))
        both = member_merge.added(own, imported) if own else imported.replace(player=player)
        held = (imported.chips or 0) + (own.chips or 0 if own else 0)
        if rows := _replacing(scope, openings, both, held, waiting, account):
            both = both.replace(chips=rows[-1].balance)
        changes.write(transaction, Changes(members={both.key: both}, ledger=rows))

    scope.batch.run_sql(write)


def _replacing(
    scope: Scope, openings: Openings, member: Member, held: int, waiting: str, account: str
) -> list[LedgerRow]:
    sources = {row.source for row in openings.of(waiting) if row.due is not None}
    openings.move(waiting, account)
    due = [
        change
        for source in sources
        if (latest := openings.due(account, source)) is not None
        for change in openings.to_import(account, source, member.community, latest)
    ]
    return opening_chips.rows_for(member.key, held, {*due}, scope.batch.at, audit.HOST)
